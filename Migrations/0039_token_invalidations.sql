-- The log that keeps the instances' token caches current. Triggers append to it in the writer's transaction.
CREATE TABLE token_invalidations (
    -- Readers select by snapshot, because sequence numbers commit out of order.
    transaction_id xid8 NOT NULL DEFAULT pg_current_xact_id(),
    -- Null if the row invalidates every account, or if `pruned_through` is set.
    account_id     uuid,
    -- Set in a row that records a deletion from this table: the highest `transaction_id` that was deleted.
    pruned_through xid8,
    created_at     timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX token_invalidations_by_transaction ON token_invalidations (transaction_id);
-- Lets a database that is published for logical replication delete rows, although the table has no primary key.
ALTER TABLE token_invalidations REPLICA IDENTITY FULL;

-- The start time of the transaction that inserted the row. Null for a row that predates this column.
ALTER TABLE accounts ADD inserted_at timestamptz;
ALTER TABLE accounts ALTER inserted_at SET DEFAULT now();

-- SECURITY DEFINER lets a role that may change only `accounts` or `devices` append to the log.
CREATE FUNCTION invalidate_account_tokens() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO token_invalidations (account_id) VALUES (OLD.id);
    RETURN NULL;
END
$$;

CREATE FUNCTION invalidate_device_token() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO token_invalidations (account_id) VALUES (OLD.account_id);
    RETURN NULL;
END
$$;

CREATE FUNCTION invalidate_all_tokens() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO token_invalidations DEFAULT VALUES;
    RETURN NULL;
END
$$;

CREATE FUNCTION record_pruned_invalidations() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO token_invalidations (pruned_through)
    SELECT transaction_id FROM deleted ORDER BY transaction_id DESC LIMIT 1;
    RETURN NULL;
END
$$;

REVOKE EXECUTE ON FUNCTION
    invalidate_account_tokens, invalidate_device_token, invalidate_all_tokens, record_pruned_invalidations FROM PUBLIC;

-- Inserting an account, a device or a service key needs no trigger, because unknown tokens and keys are not cached.
-- For the same reason, the update trigger skips an account that the current transaction inserted, as an import does.
CREATE TRIGGER token_cache_account_update
    AFTER UPDATE OF id, expires_at, grace_ends_at, frozen_at, removed_at, plans, plan_ends ON accounts FOR EACH ROW
    WHEN ((OLD.inserted_at IS DISTINCT FROM now() OR OLD.xmin <> pg_current_xact_id()::xid)
          AND (OLD.id, OLD.expires_at, OLD.grace_ends_at, OLD.frozen_at, OLD.removed_at, OLD.plans, OLD.plan_ends)
              IS DISTINCT FROM
              (NEW.id, NEW.expires_at, NEW.grace_ends_at, NEW.frozen_at, NEW.removed_at, NEW.plans, NEW.plan_ends))
    EXECUTE FUNCTION invalidate_account_tokens();
CREATE TRIGGER token_cache_account_delete AFTER DELETE ON accounts
    FOR EACH ROW EXECUTE FUNCTION invalidate_account_tokens();
CREATE TRIGGER token_cache_device_change
    AFTER DELETE OR UPDATE OF id, account_id, member_id, token_hash, revoked_at ON devices
    FOR EACH ROW EXECUTE FUNCTION invalidate_device_token();
-- Truncating `accounts` requires truncating `devices` too.
CREATE TRIGGER token_cache_device_truncate AFTER TRUNCATE ON devices
    FOR EACH STATEMENT EXECUTE FUNCTION invalidate_all_tokens();
-- Cached devices hold the name of the default plan.
CREATE TRIGGER token_cache_plan_change AFTER INSERT OR DELETE OR UPDATE OF name, rank ON plans
    FOR EACH ROW EXECUTE FUNCTION invalidate_all_tokens();
CREATE TRIGGER token_cache_plan_truncate AFTER TRUNCATE ON plans
    FOR EACH STATEMENT EXECUTE FUNCTION invalidate_all_tokens();
CREATE TRIGGER token_cache_key_change AFTER DELETE OR UPDATE OF key_hash, revoked_at ON service_keys
    FOR EACH ROW EXECUTE FUNCTION invalidate_all_tokens();
CREATE TRIGGER token_cache_key_truncate AFTER TRUNCATE ON service_keys
    FOR EACH STATEMENT EXECUTE FUNCTION invalidate_all_tokens();
CREATE TRIGGER token_cache_log_delete AFTER DELETE ON token_invalidations REFERENCING OLD TABLE AS deleted
    FOR EACH STATEMENT EXECUTE FUNCTION record_pruned_invalidations();
-- A truncation hides rows even from a snapshot that cannot see the truncating transaction, so it cannot be logged.
CREATE TRIGGER token_cache_log_rewrite BEFORE UPDATE OR TRUNCATE ON token_invalidations
    FOR EACH STATEMENT EXECUTE FUNCTION reject_modification();

-- ALWAYS makes the triggers fire under `session_replication_role = replica` too.
ALTER TABLE accounts ENABLE ALWAYS TRIGGER token_cache_account_update, ENABLE ALWAYS TRIGGER token_cache_account_delete;
ALTER TABLE devices ENABLE ALWAYS TRIGGER token_cache_device_change, ENABLE ALWAYS TRIGGER token_cache_device_truncate;
ALTER TABLE plans ENABLE ALWAYS TRIGGER token_cache_plan_change, ENABLE ALWAYS TRIGGER token_cache_plan_truncate;
ALTER TABLE service_keys ENABLE ALWAYS TRIGGER token_cache_key_change, ENABLE ALWAYS TRIGGER token_cache_key_truncate;
ALTER TABLE token_invalidations
    ENABLE ALWAYS TRIGGER token_cache_log_delete, ENABLE ALWAYS TRIGGER token_cache_log_rewrite;

-- Returns a value that differs between any two databases or postmasters whose snapshots cannot be compared.
--
-- A standby is rejected, because it may lack a revocation, and a pooler hides it from the connection. A primary
-- changes its timeline only by restarting, so the postmaster's start time covers the timeline.
--
-- Declared IMMUTABLE so that each backend evaluates it once, when it plans `read_token_barrier`. Only a restore changes
-- the result during a backend's life, and a restore invalidates that plan (see `require_finished_restore`).
CREATE FUNCTION identify_database() RETURNS text LANGUAGE plpgsql IMMUTABLE SET jit = off AS $$
BEGIN
    IF pg_is_in_recovery() THEN
        RAISE 'a standby cannot validate tokens' USING ERRCODE = 'read_only_sql_transaction';
    END IF;
    RETURN concat_ws(
        ' ', extract(epoch FROM pg_postmaster_start_time()),
        (SELECT oid FROM pg_database WHERE datname = current_database()), (SELECT id FROM this_copy));
END
$$;

-- Returns five values: `database_id`, the current snapshot, the test clock's offset, the reason to empty the cache (or
-- an empty value), and the concatenated ids of the accounts that were invalidated since the snapshot `previous`.
CREATE FUNCTION fetch_token_invalidations(database_id text, previous_database_id text, previous pg_snapshot)
RETURNS bytea[] LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off
SET enable_bitmapscan = off
SET jit = off
AS $$
DECLARE
    row_limit CONSTANT integer := 50000;
    current CONSTANT pg_snapshot := pg_current_snapshot();
    flush_reason text;
    account_ids bytea;
BEGIN
    IF database_id IS DISTINCT FROM previous_database_id THEN
        flush_reason := 'database_changed';
    ELSE
        SELECT CASE WHEN pg_snapshot_xmax(current) < pg_snapshot_xmax(previous)
                      OR EXISTS (SELECT FROM pg_snapshot_xip(current) AS id WHERE pg_visible_in_snapshot(id, previous))
                    THEN 'snapshot_regressed'
                    WHEN count(*) > row_limit THEN 'too_many_changes'
                    WHEN bool_or(pruned_through >= pg_snapshot_xmin(previous)) THEN 'log_pruned'
                    WHEN bool_or(account_id IS NULL AND pruned_through IS NULL) THEN 'global_change' END,
               string_agg(uuid_send(account_id), '')
        INTO flush_reason, account_ids
        FROM (
            -- Both branches use the index, so a long transaction does not widen the scan. The upper bound excludes rows
            -- that a dump brought from a cluster with higher transaction ids.
            SELECT account_id, pruned_through FROM token_invalidations
            WHERE transaction_id >= pg_snapshot_xmax(previous) AND transaction_id < pg_snapshot_xmax(current)
            UNION ALL
            SELECT account_id, pruned_through FROM token_invalidations
            WHERE transaction_id = ANY (ARRAY(SELECT pg_snapshot_xip(previous)))
            LIMIT row_limit + 1
        ) AS committed;
    END IF;
    RETURN ARRAY[
        textsend(database_id), textsend(current::text), int8send(clock_offset), textsend(coalesce(flush_reason, '')),
        coalesce(CASE WHEN flush_reason IS NULL THEN account_ids END, '')]
    FROM installation WHERE is_only_row;
END
$$;

-- The read barrier. Returns null, without reading a table, if no transaction has ended since `previous_snapshot`.
-- Otherwise returns the result of `fetch_token_invalidations`. Both arguments are null in an instance's first call.
--
-- A backend that waits for a lock does not detect a client disconnect. `lock_timeout` prevents such backends from
-- exhausting the connection limit.
CREATE FUNCTION read_token_barrier(previous_database_id text, previous_snapshot text)
RETURNS bytea[] LANGUAGE plpgsql STABLE
SET lock_timeout = '4s'
AS $$
DECLARE
    -- Crash recovery can reuse transaction ids under the same postmaster. It also resets the statistics.
    database_id CONSTANT text := concat(
        CASE WHEN require_finished_restore() THEN identify_database() END, ' ',
        extract(epoch FROM pg_stat_get_bgwriter_stat_reset_time()));
BEGIN
    IF database_id = previous_database_id AND pg_current_snapshot()::text = previous_snapshot THEN
        RETURN NULL;
    END IF;
    RETURN fetch_token_invalidations(database_id, previous_database_id, previous_snapshot::pg_snapshot);
END
$$;

DROP FUNCTION fetch_token_records;

-- Returns the read barrier and the cache misses, all from one snapshot. The first row has only `barrier`. Then there is
-- one row for each known token, with its 1-based index in `token_hashes`, and one for each valid service key, with its
-- negated index in `key_hashes`. `plan_schedule` is null unless the account's plan changes over time.
--
-- Migration 0034 explains the settings. Every column that this function reads needs a `token_cache_` trigger, except
-- `last_seen_at`.
CREATE FUNCTION fetch_token_records(
    previous_database_id text, previous_snapshot text, token_hashes bytea[], key_hashes bytea[])
RETURNS TABLE (
    barrier bytea[], input_index bigint, account_id uuid, device_id uuid, is_revoked boolean, is_frozen boolean,
    is_removed boolean, expires_at timestamptz, grace_ends_at timestamptz, last_seen_at timestamptz,
    plan text, plan_schedule text[], plan_ends bigint[], member_id uuid
)
LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off
SET enable_hashjoin = off
SET enable_mergejoin = off
SET lock_timeout = '4s'
AS $$
BEGIN
    barrier := read_token_barrier(previous_database_id, previous_snapshot);
    RETURN NEXT;
    RETURN QUERY
    SELECT NULL::bytea[], input.ordinal, accounts.id, devices.id, devices.revoked_at IS NOT NULL,
           accounts.frozen_at IS NOT NULL, accounts.removed_at IS NOT NULL, accounts.expires_at, accounts.grace_ends_at,
           devices.last_seen_at, coalesce(nullif(accounts.plans[1], ''), (SELECT name FROM plans ORDER BY rank LIMIT 1)),
           CASE WHEN cardinality(accounts.plan_ends) > 0
                THEN array_replace(accounts.plans, '', coalesce((SELECT name FROM plans ORDER BY rank LIMIT 1), '')) END,
           CASE WHEN cardinality(accounts.plan_ends) > 0 THEN accounts.plan_ends END, devices.member_id
    FROM unnest(token_hashes) WITH ORDINALITY AS input (token_hash, ordinal)
    JOIN devices USING (token_hash) JOIN accounts ON accounts.id = devices.account_id
    UNION ALL
    SELECT NULL, -input.ordinal, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM unnest(key_hashes) WITH ORDINALITY AS input (key_hash, ordinal)
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL;
END
$$;
