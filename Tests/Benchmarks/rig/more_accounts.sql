-- Adds :accounts trial accounts without devices. Neither a sweep nor a campaign reads devices.
SET session_replication_role = replica;

WITH added AS (
    INSERT INTO accounts (id, created_at, expires_at, grace_ends_at, removal_at, sources, source_ends)
    SELECT md5('further account ' || n)::uuid, now(), now() + '14 days', now() + '14 days', now() + '104 days',
           '{trial}', ARRAY[extract(epoch FROM now() + '14 days')]
    FROM generate_series(1, :accounts) AS n
    RETURNING id, created_at, expires_at)
INSERT INTO ledger_entries (id, account_id, source, starts_at, ends_at, earns_grace)
SELECT md5('trial ' || id)::uuid, id, 'trial', created_at, expires_at, false FROM added;

VACUUM (FREEZE, ANALYZE);
CHECKPOINT;
