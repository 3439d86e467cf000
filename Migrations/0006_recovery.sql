-- An account's keys in order: each is replaced when the next takes effect. A dead or cancelled key is deleted.
CREATE TABLE recovery_keys (
    id           uuid PRIMARY KEY,
    account_id   uuid NOT NULL REFERENCES accounts,
    position     bigint GENERATED ALWAYS AS IDENTITY,
    key_hash     bytea NOT NULL UNIQUE CHECK (length(key_hash) = 32),
    -- May lie ahead, so that a pending key takes over by the clock, with no sweep.
    effective_at timestamptz NOT NULL,
    -- Set only for a key that was asked for without the old one.
    requested_by uuid REFERENCES devices
);
CREATE INDEX recovery_keys_by_account ON recovery_keys (account_id, position);

CREATE TABLE recovery_cases (
    id               uuid PRIMARY KEY,
    account_id       uuid NOT NULL REFERENCES accounts,
    position         bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    -- Not a foreign key: a case outlives the key that opened it.
    key_id           uuid NOT NULL,
    opened_at        timestamptz NOT NULL,
    opened_by        text,
    case_code_mac    bytea,
    claim_token_hash bytea,
    wait_until       timestamptz,
    lapses_at        timestamptz NOT NULL,
    failures         int NOT NULL DEFAULT 0 CHECK (failures <= 3),
    verified_by      text,
    consented_at     timestamptz,
    objected_at      timestamptz,
    approved_by      text,
    keeps_devices    boolean NOT NULL DEFAULT false,
    invitation_id    uuid,
    completed_at     timestamptz,
    -- The device that joined.
    device_id        uuid REFERENCES devices,
    -- Null while it is open, and after it has lapsed.
    outcome          text CHECK (outcome IN ('completed', 'denied', 'failed', 'cancelled')),
    -- An operator opened it or an app did. No code exists for an app's case, so no operator can take it over.
    CONSTRAINT is_opened_one_way CHECK (
        CASE WHEN opened_by IS NULL THEN num_nulls(case_code_mac, claim_token_hash) = 0 AND invitation_id IS NULL
             ELSE num_nulls(case_code_mac, claim_token_hash) = 2 END),
    CONSTRAINT completes_only_if_approved CHECK (completed_at IS NULL OR approved_by IS NOT NULL)
);
CREATE INDEX recovery_cases_by_account ON recovery_cases (account_id);
CREATE INDEX recovery_cases_by_code ON recovery_cases (case_code_mac);

-- One salt for an account, so that an answer is stretched once, not once for each of 200 values.
CREATE TABLE fact_salts (
    account_id  uuid PRIMARY KEY REFERENCES accounts,
    sealed_salt bytea NOT NULL
);

CREATE TABLE facts (
    account_id  uuid NOT NULL REFERENCES fact_salts,
    kind        text NOT NULL,
    -- PBKDF2-HMAC-SHA256 of the folded text.
    hash        bytea NOT NULL,
    rounds      int NOT NULL CHECK (rounds > 0),
    replaced_at timestamptz,
    PRIMARY KEY (account_id, kind, hash)
);

CREATE TABLE former_device_names (
    account_id uuid NOT NULL REFERENCES accounts,
    -- They are limited for each device, so that renaming one again and again cannot keep another's name out.
    device_id  uuid NOT NULL REFERENCES devices,
    name       text NOT NULL,
    PRIMARY KEY (account_id, name)
);

CREATE TABLE support_codes (
    code_mac   bytea PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES accounts,
    device_id  uuid NOT NULL REFERENCES devices,
    expires_at timestamptz NOT NULL
);
CREATE INDEX support_codes_by_account ON support_codes (account_id);
