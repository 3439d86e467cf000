-- Spreads the creation dates of :accounts accounts over two years, in position order. 10% still pay monthly, 10% paid
-- for three months, and 10% pay yearly. 1% each are frozen, are on hold, have a pending erasure, are overdue, had a
-- recovery case, and have an open case.
SET session_replication_role = replica;
SET work_mem = '256MB';
SET maintenance_work_mem = '512MB';

-- Accounts with the same creation day and payment pattern have identical ledgers. `model` is the first account of each
-- group, and the template for the others.
CREATE UNLOGGED TABLE lives AS
SELECT *, first_value(id) OVER (PARTITION BY made_at, kind, product ORDER BY position) AS model
FROM (
    SELECT md5('account ' || n)::uuid AS id, n AS position, n % 100 AS scenario,
           CASE WHEN n % 10 <= 3 THEN n % 10 ELSE 0 END AS kind,
           CASE WHEN n % 10 IN (1, 2, 3) THEN n % 100 % 3 END AS product,
           date_trunc('second', now()) - (15 + 715 * (:accounts - n)::bigint / :accounts) * interval '24 hours' AS made_at
    FROM generate_series(1, :accounts) AS n
) AS numbered;

CREATE TEMPORARY TABLE model_ledgers AS
SELECT model, entry.* FROM lives, LATERAL (
    SELECT 'trial', made_at, made_at + '14 days', false, NULL, '{}'::text[]
    UNION ALL
    SELECT CASE WHEN kind = 1 THEN 'app_store' ELSE 'stripe' END, start, start + term, true, start::text,
           ARRAY['product ' || product]
    FROM (SELECT CASE WHEN kind = 3 THEN interval '365 days' ELSE '30 days' END) AS terms (term),
         generate_series(made_at + '10 days', least(now(), CASE WHEN kind = 2 THEN made_at + '99 days' END), term) AS start
    WHERE kind > 0
) AS entry (source, starts_at, ends_at, earns_grace, key, products)
WHERE id = model;
ANALYZE lives, model_ledgers;

-- Rebuilding the indexes after the load is much faster than updating them for each row.
CREATE TEMPORARY TABLE dropped_indexes AS
SELECT indexname, indexdef FROM pg_indexes
WHERE tablename IN ('accounts', 'ledger_entries') AND indexname NOT IN (SELECT conname FROM pg_constraint);
SELECT format('DROP INDEX %I', indexname) FROM dropped_indexes \gexec

-- The first accounts are reinserted with the same IDs, so they keep their devices.
DELETE FROM ledger_entries;
DELETE FROM accounts;
VACUUM accounts, ledger_entries;

INSERT INTO accounts (id, position, created_at, expires_at, grace_ends_at, removal_at, sources, source_ends, frozen_at,
                      held_at, erasure_at, will_renew, renews_at)
OVERRIDING SYSTEM VALUE
SELECT id, position, made_at, ends_at, ends_at, ends_at + '1000 days', ARRAY[source], ARRAY[extract(epoch FROM ends_at)],
       CASE WHEN scenario = 14 THEN now() END, CASE WHEN scenario = 15 THEN now() END,
       CASE WHEN scenario = 16 THEN now() + '7 days' END, scenario = 12, CASE WHEN scenario = 12 THEN ends_at END
FROM lives JOIN (SELECT model, max(ends_at) AS ends_at, min(source) AS source FROM model_ledgers GROUP BY 1) AS ledgers
    USING (model)
ORDER BY position;

INSERT INTO ledger_entries (id, account_id, source, starts_at, ends_at, earns_grace, purchase, key, products)
SELECT lpad(to_hex(row_number() OVER ()), 32, '0')::uuid, id, source, starts_at, ends_at, earns_grace,
       CASE WHEN earns_grace THEN id::text END, key, products
FROM lives JOIN model_ledgers USING (model);

SELECT indexdef FROM dropped_indexes \gexec

-- The validation load expects every token to be valid, so move the devices off frozen accounts.
UPDATE devices SET account_id = md5('account ' || lives.position - 1)::uuid FROM lives WHERE lives.id = account_id AND scenario = 14;
UPDATE members SET account_id = md5('account ' || lives.position - 1)::uuid FROM lives WHERE lives.id = account_id AND scenario = 14;

INSERT INTO uncounted_accounts (account_id) SELECT id FROM lives WHERE id = model;

-- Re-enable the triggers, which maintain each case's outcome.
SET session_replication_role = DEFAULT;
INSERT INTO members (id, account_id, joined_at) SELECT id, id, made_at FROM lives WHERE scenario IN (17, 18);
INSERT INTO recovery_keys (id, account_id, member_id, key_hash, effective_at)
SELECT id, id, id, sha256(id::text::bytea), made_at FROM lives WHERE scenario IN (17, 18);
INSERT INTO recovery_cases (id, account_id, member_id, key_id, opened_at, opened_by, lapses_at)
SELECT gen_random_uuid(), id, id, id, opened_at, 'someone', opened_at + '14 days'
FROM lives, LATERAL (SELECT CASE WHEN scenario = 17 THEN made_at ELSE date_trunc('second', now()) END) AS times (opened_at)
WHERE scenario IN (17, 18);

VACUUM (ANALYZE);
