-- Upgrades are offline, so these triggers no longer have an older binary's writes to correct.
DROP FUNCTION note_stale_plans, forget_purchase_state, learn_device_name, forget_device_names, forget_external_ids,
    keep_imported_account CASCADE;
ALTER TABLE webhook_deliveries ALTER lane DROP DEFAULT;

-- One-time data conversions that require Swift code. `airmail serve` completes and deletes them before it listens.
CREATE TABLE pending_backfills (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind    text NOT NULL CHECK (kind IN ('purchase_holder', 'account_plans')),
    -- The provider of a purchase. Null for an account.
    source  text,
    -- The id of the purchase or account.
    subject text NOT NULL
);

INSERT INTO pending_backfills (kind, source, subject)
SELECT 'purchase_holder', source, purchases.id FROM purchases JOIN accounts ON accounts.id = account_id
WHERE state IS NULL AND derivations = 0 AND removed_at IS NULL ORDER BY purchases.position;
ALTER TABLE purchases DROP derivations;

-- `stale_plans` lists accounts whose ledger entries were written without a plan during a rolling upgrade.
UPDATE ledger_entries SET plan = expected.plan
FROM (
    SELECT id, coalesce((SELECT plan FROM promo_codes WHERE id = promo_code_id),
                        (SELECT plan FROM campaigns WHERE name = campaign),
                        (SELECT plan FROM manual_payments WHERE entry_id = entry.id)) AS plan
    FROM ledger_entries AS entry JOIN stale_plans USING (account_id)
    WHERE source IN ('promo', 'manual') AND plan IS NULL
) AS expected
WHERE ledger_entries.id = expected.id AND expected.plan IS NOT NULL;
INSERT INTO pending_backfills (kind, subject) SELECT 'account_plans', account_id FROM stale_plans;
DROP TABLE stale_plans;

DROP FUNCTION look_up_tokens, look_up_tokens_and_plans;

-- Returns one row for each known token, with its 1-based index in `token_hashes`, and one for each valid service key,
-- with its negated index in `key_hashes`. `plan_schedule` is null unless the account's plan changes over time.
--
-- Planning this query takes longer than executing it. PostgreSQL caches a function's plan in the backend, so unlike a
-- prepared statement it works through a transaction-mode pooler. The planner settings permit only index lookups, so a
-- plan cached while the tables were small stays efficient as they grow.
--
-- A backend that waits for a lock does not detect a client disconnect. `lock_timeout` prevents such backends from
-- exhausting the connection limit.
CREATE FUNCTION fetch_token_records(token_hashes bytea[], key_hashes bytea[])
RETURNS TABLE (
    input_index bigint, account_id uuid, device_id uuid, is_revoked boolean, is_frozen boolean, is_removed boolean,
    expires_at timestamptz, grace_ends_at timestamptz, last_seen_at timestamptz,
    plan text, plan_schedule text[], plan_ends bigint[]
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
    SELECT input.ordinal, accounts.id, devices.id, devices.revoked_at IS NOT NULL, accounts.frozen_at IS NOT NULL,
           accounts.removed_at IS NOT NULL, accounts.expires_at, accounts.grace_ends_at, devices.last_seen_at,
           coalesce(nullif(accounts.plans[1], ''), (SELECT name FROM plans ORDER BY rank LIMIT 1)),
           CASE WHEN cardinality(accounts.plan_ends) > 0
                THEN array_replace(accounts.plans, '', coalesce((SELECT name FROM plans ORDER BY rank LIMIT 1), '')) END,
           CASE WHEN cardinality(accounts.plan_ends) > 0 THEN accounts.plan_ends END
    FROM unnest(token_hashes) WITH ORDINALITY AS input (token_hash, ordinal)
    JOIN devices USING (token_hash) JOIN accounts ON accounts.id = devices.account_id
    UNION ALL
    SELECT -input.ordinal, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM unnest(key_hashes) WITH ORDINALITY AS input (key_hash, ordinal)
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL AND require_finished_restore();
END
$$;

-- The `enqueue_` functions add accounts to `uncounted_accounts`, the work queue for reports.
ALTER FUNCTION refuse_change RENAME TO reject_modification;
ALTER FUNCTION count_new_accounts RENAME TO enqueue_new_accounts;
ALTER FUNCTION count_removed_account RENAME TO enqueue_removed_account;
ALTER FUNCTION count_changed_ledgers RENAME TO enqueue_changed_ledgers;
ALTER FUNCTION keep_case_outcome RENAME TO upsert_case_outcome;
ALTER FUNCTION refuse_unless_account_is_removed RENAME TO require_removed_account;
ALTER FUNCTION purchases_outlasting_their_account RENAME TO list_orphaned_purchases;
ALTER FUNCTION strand_purchases_of_account RENAME TO record_orphaned_purchases;
ALTER FUNCTION strand_purchase RENAME TO update_orphan_status;

CREATE OR REPLACE FUNCTION require_removed_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM accounts WHERE id = OLD.account_id AND removed_at IS NOT NULL) THEN
        RAISE EXCEPTION 'rows of % can be deleted only after their account is removed', TG_TABLE_NAME
            USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN OLD;
END
$$;

-- A PL/pgSQL body refers to functions by name, so both callers of list_orphaned_purchases are redefined.
CREATE OR REPLACE FUNCTION record_orphaned_purchases() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO stranded_purchases
    SELECT position, runs_until FROM list_orphaned_purchases() WHERE removed_account = NEW.id
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION update_orphan_status() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM stranded_purchases WHERE position = NEW.position;
    INSERT INTO stranded_purchases
    SELECT position, runs_until FROM list_orphaned_purchases() WHERE position = NEW.position
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;

ALTER TRIGGER events_are_append_only ON events RENAME TO events_reject_modification;
ALTER TRIGGER event_texts_are_never_truncated ON event_texts RENAME TO event_texts_reject_truncate;
ALTER TRIGGER event_texts_change_only_by_redaction ON event_texts RENAME TO event_texts_reject_update;
ALTER TRIGGER event_texts_go_only_with_their_account ON event_texts RENAME TO event_texts_require_removed_account;
ALTER TRIGGER events_join_the_feed ON events RENAME TO events_add_to_feed_backlog;
ALTER TRIGGER new_accounts_are_counted ON accounts RENAME TO accounts_enqueue_insert;
ALTER TRIGGER removed_accounts_are_counted ON accounts RENAME TO accounts_enqueue_removal;
ALTER TRIGGER new_entries_are_counted ON ledger_entries RENAME TO ledger_entries_enqueue_insert;
ALTER TRIGGER changed_entries_are_counted ON ledger_entries RENAME TO ledger_entries_enqueue_update;
ALTER TRIGGER deleted_entries_are_counted ON ledger_entries RENAME TO ledger_entries_enqueue_delete;
ALTER TRIGGER case_outcomes_are_kept ON recovery_cases RENAME TO recovery_cases_upsert_outcome;
ALTER TRIGGER removal_strands_purchases ON accounts RENAME TO accounts_record_orphaned_purchases;
ALTER TRIGGER purchases_may_be_stranded ON purchases RENAME TO purchases_update_orphan_status;
