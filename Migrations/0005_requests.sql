-- Replies kept for retries. All three values derive from the idempotency key, which is not stored, so the database and
-- the secret key together reveal none of the secrets inside.
CREATE TABLE saved_replies (
    key_mac      bytea PRIMARY KEY,
    request_mac  bytea NOT NULL,
    sealed_reply bytea NOT NULL,
    account_id   uuid NOT NULL REFERENCES accounts,
    -- Once it is revoked, the reply is no longer given out.
    device_id    uuid REFERENCES devices,
    expires_at   timestamptz NOT NULL
);
CREATE INDEX saved_replies_by_expiry ON saved_replies (expires_at);

-- One row for each use of a rate limit, shared by all instances.
CREATE TABLE rate_limit_uses (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- A MAC of the limit's name and the client's address.
    bucket     bytea NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX rate_limit_uses_by_bucket ON rate_limit_uses (bucket, expires_at);
