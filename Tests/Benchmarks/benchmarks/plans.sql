-- A quarter of the accounts buy Basic and a quarter buy Family. A quarter of the Family purchases cover only half of
-- the trial, so that those accounts have a schedule of plans and validation must select one by the current time.
SET session_replication_role = replica;

INSERT INTO ledger_entries (id, account_id, source, starts_at, ends_at, purchase, key, products)
SELECT md5('purchase ' || id)::uuid, id, 'app_store', created_at,
       CASE WHEN lot < 112 THEN expires_at ELSE created_at + '7 days' END, id, id,
       ARRAY[CASE WHEN lot < 64 THEN 'basic' ELSE 'family' END]
FROM accounts, get_byte(uuid_send(id), 15) AS lot WHERE lot < 128
ON CONFLICT DO NOTHING;

ANALYZE;
