CREATE TABLE promo_codes (
    id             uuid PRIMARY KEY,
    position       bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    -- Shared by codes that were made together, so that a list that has leaked can be disabled whole.
    batch_id       uuid NOT NULL,
    code_mac       bytea NOT NULL UNIQUE,
    length_seconds bigint NOT NULL CHECK (length_seconds > 0),
    uses           bigint NOT NULL,
    used           bigint NOT NULL DEFAULT 0 CHECK (used <= uses),
    created_at     timestamptz NOT NULL,
    created_by     text NOT NULL,
    expires_at     timestamptz,
    disabled_at    timestamptz
);
CREATE INDEX promo_codes_by_batch ON promo_codes (batch_id);

CREATE TABLE campaigns (
    -- In lower case, so that a second run cannot pass for a new campaign.
    name           text PRIMARY KEY,
    length_seconds bigint NOT NULL CHECK (length_seconds > 0),
    created_at     timestamptz NOT NULL,
    revoked_at     timestamptz
);

-- A grant is an entry whose source is 'promo'. These say where it came from.
ALTER TABLE ledger_entries
    ADD granted_by        text,
    -- What it takes of support's yearly allowance for the account. Null unless support granted it.
    ADD allowance_seconds bigint,
    ADD promo_code_id     uuid REFERENCES promo_codes,
    -- Not a foreign key, whose check would run once for each of a million rows.
    ADD campaign          text;

-- An account gets each once, whatever races.
CREATE UNIQUE INDEX ledger_entries_by_promo_code ON ledger_entries (promo_code_id, account_id)
    WHERE promo_code_id IS NOT NULL;
CREATE UNIQUE INDEX ledger_entries_by_campaign ON ledger_entries (campaign, account_id) WHERE campaign IS NOT NULL;
