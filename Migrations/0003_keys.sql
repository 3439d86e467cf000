CREATE TABLE service_keys (
    key_hash   bytea PRIMARY KEY CHECK (length(key_hash) = 32),
    name       text NOT NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);
-- A name is free again once its key is revoked.
CREATE UNIQUE INDEX service_keys_by_name ON service_keys (name) WHERE revoked_at IS NULL;

-- Records name an operator, not a key, so a person who is given a new key is still the same person.
CREATE TABLE operators (
    key_hash   bytea PRIMARY KEY CHECK (length(key_hash) = 32),
    name       text NOT NULL,
    role       text NOT NULL CHECK (role IN ('viewer', 'support', 'admin')),
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);
CREATE UNIQUE INDEX operators_by_name ON operators (name) WHERE revoked_at IS NULL;
