-- The `this_copy.id` of the database that may be served. Restoring a dump generates a new id, and `airmail restore finish`
-- clears this column when it starts and sets it when it completes. Failover, pg_upgrade and CREATE DATABASE ... TEMPLATE
-- copy data files, so they preserve both values.
ALTER TABLE installation ADD servable_copy_id uuid;

-- Validation plans with enable_seqscan off, where a sequential scan's penalty would trigger JIT compilation.
CREATE UNIQUE INDEX this_copy_by_id ON this_copy (id);

-- Has one row while a restore is unfinished, and no row otherwise.
CREATE VIEW pending_restore AS
SELECT FROM installation WHERE is_only_row AND NOT EXISTS (SELECT FROM this_copy WHERE id = servable_copy_id);

-- Earlier releases did not record the end of a restore, so this distinguishes their just-restored dump from an in-place
-- upgrade. A restore loads each table in one transaction, which gives all of its rows the same xmin.
WITH evidence AS (
    SELECT
        table_id = tableoid AND copy_id IS NOT DISTINCT FROM (SELECT id FROM this_copy) AS has_matching_ids,
        -- Both `restore finish` and a sweep of a restored dump set this halt.
        halt IS NOT DISTINCT FROM 'restored' AS has_restore_halt,
        last_good_at IS NOT NULL AS has_swept,
        -- Migrations commit separately.
        (SELECT count(DISTINCT xmin::text) = 1 FROM schema_migrations WHERE name < '0003') AS is_from_dump,
        (SELECT xmin::text FROM events ORDER BY id LIMIT 1)
            IS DISTINCT FROM (SELECT xmin::text FROM events ORDER BY id DESC LIMIT 1) AS has_new_events,
        -- `restore finish` updates this row. A restore loads the row before it builds the index.
        (SELECT age(xmin) FROM feed_state)
            < (SELECT age(xmin) FROM pg_class WHERE oid = 'feed_state_pkey'::regclass) AS has_new_feed_state
    FROM sweep_state
)
UPDATE installation SET servable_copy_id = (SELECT id FROM this_copy)
FROM evidence
WHERE CASE
    WHEN NOT has_restore_halt AND NOT has_matching_ids THEN false
    WHEN NOT has_restore_halt AND has_swept THEN true
    ELSE NOT is_from_dump OR has_new_events OR has_new_feed_state
END;

-- VOLATILE, so that it reads with a new snapshot and not with that of the statement being planned.
CREATE FUNCTION read_restore_pending() RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM pending_restore);
END
$$;

-- Returns true, or raises an error while a restore is unfinished.
--
-- Declared IMMUTABLE so that the planner folds it into validation's cached plan. Reading `pending_restore` in every
-- execution would add a quarter to the query's time. A restored dump has no cached plans, and the trigger below
-- invalidates them when the result changes.
CREATE FUNCTION require_finished_restore() RETURNS boolean LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    IF read_restore_pending() THEN
        RAISE '`airmail restore finish` has not completed' USING ERRCODE = '57R01';
    END IF;
    RETURN true;
END
$$;

-- Altering a function invalidates the plans that call it, in every session. Only its owner may alter it.
CREATE FUNCTION invalidate_validation_plans() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT AS $$
BEGIN
    ALTER FUNCTION require_finished_restore() IMMUTABLE;
    RETURN NULL;
END
$$;
REVOKE EXECUTE ON FUNCTION invalidate_validation_plans FROM PUBLIC;

CREATE TRIGGER restore_state_invalidates_plans AFTER INSERT OR UPDATE OF servable_copy_id ON installation
    FOR EACH ROW EXECUTE FUNCTION invalidate_validation_plans();

-- Adds the call of require_finished_restore.
CREATE OR REPLACE FUNCTION look_up_tokens_and_plans(token_hashes bytea[], key_hashes bytea[])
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
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL AND require_finished_restore();
END
$$;
