CREATE TABLE installation (
    -- There is one row.
    is_only_row  boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    -- Fixed by the first migration, so that no setting can later move a production database's time.
    test_clock   boolean NOT NULL,
    clock_offset bigint  NOT NULL DEFAULT 0 CHECK (test_clock OR clock_offset = 0)
);

-- The key for MACs and encryption, sealed under each secret key that may open this database. Rotating the secret key
-- changes these rows and no others.
CREATE TABLE sealed_data_keys (
    fingerprint bytea PRIMARY KEY,
    sealed_key  bytea NOT NULL,
    -- Tells the newer key, so that a machine with only the older cannot retire it.
    position    bigint GENERATED ALWAYS AS IDENTITY
);
