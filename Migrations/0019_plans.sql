-- What an app sells. The plan with the lowest rank is the default.
CREATE TABLE plans (
    name        text PRIMARY KEY,
    rank        bigint NOT NULL UNIQUE,
    -- Null leaves the limit to the servers' setting.
    max_devices bigint
);

CREATE TABLE plan_products (
    source  text NOT NULL,
    product text NOT NULL,
    plan    text NOT NULL REFERENCES plans ON DELETE CASCADE,
    PRIMARY KEY (source, product)
);

-- Counts the changes to the plans, and how many of them have reached every account.
CREATE TABLE plan_state (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    changes  bigint NOT NULL DEFAULT 0,
    applied  bigint NOT NULL DEFAULT 0
);
INSERT INTO plan_state DEFAULT VALUES;

-- No `plan` below is a foreign key: the name outlasts a plan's removal, and counts again if the plan is set again.
ALTER TABLE ledger_entries
    -- The provider's ids of what was bought, as far as they are known.
    ADD products text[] NOT NULL DEFAULT '{}',
    -- The plan that an operator chose.
    ADD plan     text;
ALTER TABLE promo_codes ADD plan text;
ALTER TABLE campaigns ADD plan text;
ALTER TABLE manual_payments ADD plan text;

ALTER TABLE accounts
    -- The account's plans in turn, and the Unix second at which each but the last gives way to the next. An empty name
    -- or list stands for the default. So where a release that knows no plans adds time, the last plan carries on.
    ADD plans     text[] NOT NULL DEFAULT '{}',
    ADD plan_ends bigint[] NOT NULL DEFAULT '{}';

-- While an upgrade rolls, the release before gives and ends time without working out plans. So every such write is
-- noted here. This release clears its own notes as it goes, and the servers see to the rest. Purchases need no note,
-- since they are derived again.
CREATE TABLE stale_plans (account_id uuid PRIMARY KEY);

CREATE FUNCTION note_stale_plans() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO stale_plans
    SELECT account_id FROM written
    WHERE source IN ('promo', 'manual') AND (TG_OP = 'INSERT' OR ended_at IS NOT NULL) AND EXISTS (SELECT FROM plans)
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;

CREATE TRIGGER new_entries_make_plans_stale AFTER INSERT ON ledger_entries
    REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION note_stale_plans();
CREATE TRIGGER ended_entries_make_plans_stale AFTER UPDATE ON ledger_entries
    REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION note_stale_plans();

-- The products for which a purchase gives no more time, because the provider's setting does not list them.
ALTER TABLE purchases ADD refused_products text[] NOT NULL DEFAULT '{}';
CREATE INDEX purchases_with_refused_products ON purchases (source, position) WHERE refused_products <> '{}';

-- Deriving a purchase again gives its entries their products.
UPDATE purchases SET state = NULL WHERE state IS NOT NULL;

-- `look_up_tokens` with the plans, and with its settings for the same reasons. That one stays for the release before.
--
-- The default plan is read once for the whole batch. An account's plans go as lists only if the clock decides among
-- them, since most accounts have one and a list costs the server an allocation.
CREATE FUNCTION look_up_tokens_and_plans(token_hashes bytea[], key_hashes bytea[])
RETURNS TABLE (
    place bigint, account_id uuid, device_id uuid, is_revoked boolean, is_frozen boolean, is_removed boolean,
    expires_at timestamptz, grace_ends_at timestamptz, last_seen_at timestamptz,
    plan text, plans_in_turn text[], plan_ends bigint[]
)
LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off
SET enable_hashjoin = off
SET enable_mergejoin = off
SET lock_timeout = '4s'
AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.place, accounts.id, devices.id, devices.revoked_at IS NOT NULL, accounts.frozen_at IS NOT NULL,
           accounts.removed_at IS NOT NULL, accounts.expires_at, accounts.grace_ends_at, devices.last_seen_at,
           coalesce(nullif(accounts.plans[1], ''), (SELECT name FROM plans ORDER BY rank LIMIT 1)),
           CASE WHEN cardinality(accounts.plan_ends) > 0
                THEN array_replace(accounts.plans, '', coalesce((SELECT name FROM plans ORDER BY rank LIMIT 1), '')) END,
           CASE WHEN cardinality(accounts.plan_ends) > 0 THEN accounts.plan_ends END
    FROM unnest(token_hashes) WITH ORDINALITY AS wanted (token_hash, place)
    JOIN devices USING (token_hash) JOIN accounts ON accounts.id = devices.account_id
    UNION ALL
    SELECT -wanted.place, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM unnest(key_hashes) WITH ORDINALITY AS wanted (key_hash, place)
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL;
END
$$;
