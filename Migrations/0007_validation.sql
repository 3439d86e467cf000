-- A hash index finds a row in one page where a B-tree takes three or four, and a validation's time goes mostly in
-- fetching those pages from memory.
CREATE INDEX devices_by_token_hash ON devices USING hash (token_hash);
CREATE INDEX accounts_by_id ON accounts USING hash (id);

-- Gives a row for each known token, by its place in the array, and one for each good key, by its place made negative.
--
-- Planning this takes longer than running it for 30 tokens. A function's plan is kept by the database's own process,
-- so unlike a prepared statement it works through a transaction-mode pooler. The settings allow only index lookups,
-- so that a plan made while the tables were small stays right as they grow.
--
-- A process that waits for a lock does not notice that its client has given up. Without the timeout, a long migration
-- would leave one behind for every query, until the database had no connections left.
CREATE FUNCTION look_up_tokens(token_hashes bytea[], key_hashes bytea[])
RETURNS TABLE (
    place bigint, account_id uuid, device_id uuid, is_revoked boolean, is_frozen boolean, is_removed boolean,
    expires_at timestamptz, grace_ends_at timestamptz, last_seen_at timestamptz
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
           accounts.removed_at IS NOT NULL, accounts.expires_at, accounts.grace_ends_at, devices.last_seen_at
    FROM unnest(token_hashes) WITH ORDINALITY AS wanted (token_hash, place)
    JOIN devices USING (token_hash) JOIN accounts ON accounts.id = devices.account_id
    UNION ALL
    SELECT -wanted.place, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM unnest(key_hashes) WITH ORDINALITY AS wanted (key_hash, place)
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL;
END
$$;
