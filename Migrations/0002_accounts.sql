-- Holds all that a validation needs to know of an account. Every change to an account locks its row first.
CREATE TABLE accounts (
    id            uuid PRIMARY KEY,
    -- Lists go by this, since ids are random.
    position      bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    created_at    timestamptz NOT NULL,
    -- Null while the account is covered forever.
    expires_at    timestamptz,
    grace_ends_at timestamptz,
    removal_at    timestamptz,
    frozen_at     timestamptz,
    erasure_at    timestamptz,
    -- The row outlives removal, so that its tokens can be told why they stopped working.
    removed_at    timestamptz,
    CONSTRAINT dates_are_all_set_or_all_null CHECK (num_nulls(expires_at, grace_ends_at, removal_at) IN (0, 3)),
    CONSTRAINT dates_are_in_order CHECK (expires_at <= grace_ends_at AND grace_ends_at <= removal_at)
);

-- Room is left on each page so that writing last_seen_at touches no index.
CREATE TABLE devices (
    id           uuid PRIMARY KEY,
    account_id   uuid NOT NULL REFERENCES accounts,
    -- Orders devices that joined within one second.
    position     bigint GENERATED ALWAYS AS IDENTITY,
    token_hash   bytea NOT NULL UNIQUE CHECK (length(token_hash) = 32),
    name         text,
    invited_by   uuid,
    created_at   timestamptz NOT NULL,
    last_seen_at timestamptz NOT NULL,
    revoked_at   timestamptz,
    -- Null when support or a recovery revoked it.
    revoked_by   uuid CHECK (revoked_by IS NULL OR revoked_at IS NOT NULL)
) WITH (fillfactor = 90);
CREATE INDEX devices_by_account ON devices (account_id);

CREATE TABLE invitations (
    id           uuid PRIMARY KEY,
    account_id   uuid NOT NULL REFERENCES accounts,
    position     bigint GENERATED ALWAYS AS IDENTITY,
    code_mac     bytea NOT NULL UNIQUE,
    -- Null when support issued it. Devices can neither see nor cancel those.
    created_by   uuid REFERENCES devices,
    expires_at   timestamptz NOT NULL,
    used_at      timestamptz,
    cancelled_at timestamptz,
    CONSTRAINT ends_one_way CHECK (used_at IS NULL OR cancelled_at IS NULL)
);
CREATE INDEX invitations_by_account ON invitations (account_id, position);

CREATE TABLE notices (
    id           uuid PRIMARY KEY,
    account_id   uuid NOT NULL REFERENCES accounts,
    position     bigint GENERATED ALWAYS AS IDENTITY,
    kind         text NOT NULL,
    created_at   timestamptz NOT NULL,
    -- Ids and times only, never personal text.
    details      jsonb NOT NULL DEFAULT '{}',
    -- Null for every device, also those that join later.
    audience     uuid[],
    dismissed_by uuid[] NOT NULL DEFAULT '{}'
);
CREATE INDEX notices_by_account ON notices (account_id);
