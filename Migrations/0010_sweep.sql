ALTER TABLE accounts
    ADD held_at timestamptz,
    ADD erasure_asked_at timestamptz,
    -- The devices that asked for the pending erasure. Empty if only an admin did.
    ADD erasure_askers uuid[],
    -- The last notice of the present lapse. New time clears it.
    ADD lapse_notice text CHECK (lapse_notice IN ('expiring_soon', 'grace_started', 'expired', 'removal_warning')),
    ADD lapse_noticed_at timestamptz,
    -- Lets a sweep find its work without reading every account. It must agree with `Lapse.noticeDue`.
    -- Only in a fixed zone is a time's arithmetic immutable.
    ADD next_notice_at timestamptz GENERATED ALWAYS AS (
        CASE
            WHEN removed_at IS NOT NULL OR lapse_notice = 'removal_warning' THEN NULL
            WHEN lapse_notice = 'expired' AND will_renew THEN NULL
            WHEN lapse_notice = 'expired'
                THEN greatest(grace_ends_at, timezone('UTC', timezone('UTC', removal_at) - interval '30 days'))
            WHEN lapse_notice = 'grace_started' THEN grace_ends_at
            WHEN will_renew THEN least(grace_ends_at, timezone('UTC', timezone('UTC', expires_at) + interval '1 day'))
            WHEN lapse_notice = 'expiring_soon' THEN expires_at
            ELSE timezone('UTC', timezone('UTC', expires_at) - interval '7 days')
        END) STORED,
    -- A warning with no date could not be shown to have stood for 30 days.
    ADD CONSTRAINT lapse_notice_has_a_date CHECK (num_nulls(lapse_notice, lapse_noticed_at) IN (0, 2));

CREATE INDEX accounts_by_next_notice ON accounts (next_notice_at, position) WHERE next_notice_at IS NOT NULL;
CREATE INDEX accounts_by_lapse_notice ON accounts (lapse_notice, lapse_noticed_at, position)
    WHERE lapse_notice IS NOT NULL;
CREATE INDEX accounts_by_erasure ON accounts (erasure_at, position) WHERE erasure_at IS NOT NULL;

-- Every removal locks this row, so the guards and the daily cap hold however many sweeps run.
CREATE TABLE sweep_state (
    is_only_row  boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    -- Null until the first sweep.
    last_good_at timestamptz,
    -- Why removals have stopped. Only `airmail sweep --confirm-clock` clears it.
    halt         text,
    -- This table's own id. A restored dump gives it another, so removals halt even before `airmail restore finish`.
    table_id     oid NOT NULL
);
INSERT INTO sweep_state (table_id) VALUES ('sweep_state'::regclass);

CREATE TABLE removals (
    -- Taken under the lock on sweep_state, so that a reader never sees a later one before an earlier.
    position   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id uuid NOT NULL UNIQUE REFERENCES accounts,
    removed_at timestamptz NOT NULL
);
CREATE INDEX removals_by_time ON removals (removed_at);

-- A consumer has purged every removal up to `purged_through`, and those after it that have a receipt.
CREATE TABLE purge_consumers (
    name           text PRIMARY KEY,
    purged_through bigint NOT NULL DEFAULT 0
);

CREATE TABLE purge_receipts (
    consumer text   NOT NULL REFERENCES purge_consumers,
    position bigint NOT NULL REFERENCES removals,
    PRIMARY KEY (consumer, position)
);

-- For removal and the clear-out, which must not read a whole table to find nothing.
CREATE INDEX saved_replies_by_account ON saved_replies (account_id);
CREATE INDEX rate_limit_uses_by_expiry ON rate_limit_uses (expires_at);
CREATE INDEX support_codes_by_expiry ON support_codes (expires_at);
CREATE INDEX invitations_by_expiry ON invitations (expires_at);
CREATE INDEX recovery_cases_by_lapse ON recovery_cases (lapses_at);
CREATE INDEX facts_by_replacement ON facts (replaced_at) WHERE replaced_at IS NOT NULL;
CREATE INDEX passing_notices_by_age ON notices (created_at)
    WHERE kind NOT IN ('expiring_soon', 'grace_started', 'expired', 'removal_warning', 'erasure_pending');

-- True while an older key of the account may still be stored.
ALTER TABLE recovery_keys ADD follows_another boolean NOT NULL DEFAULT false;
CREATE INDEX recovery_keys_that_follow ON recovery_keys (effective_at) WHERE follows_another;

CREATE FUNCTION unix_seconds(moment timestamptz) RETURNS bigint LANGUAGE sql STABLE
    AS 'SELECT floor(extract(epoch FROM moment))::bigint';
