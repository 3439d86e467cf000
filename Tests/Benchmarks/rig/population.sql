-- Inserts :devices devices, two per account, last seen :'last_seen' ago. Device n's token is "amd_" followed by n
-- padded to 64 digits, so that the load generators can compute any token. IDs and hashes are uniformly distributed,
-- like real ones.

-- Skips the foreign-key checks, which would double the time.
SET session_replication_role = replica;

INSERT INTO accounts (id, created_at, expires_at, grace_ends_at, removal_at, sources, source_ends)
SELECT md5('account ' || n)::uuid, now(), now() + '14 days', now() + '14 days', now() + '104 days', '{trial}',
       ARRAY[extract(epoch FROM now() + '14 days')]
FROM generate_series(1, (:devices + 1) / 2) AS n;

INSERT INTO ledger_entries (id, account_id, source, starts_at, ends_at, earns_grace)
SELECT md5('trial ' || id)::uuid, id, 'trial', created_at, expires_at, false FROM accounts;

-- Each device is a member with the device's id. The schema of an AIRMAIL_BASELINE_BINARY may have no members.
SELECT to_regclass('members') IS NOT NULL AS has_members \gset
\if :has_members
    INSERT INTO members (id, account_id, joined_at)
    SELECT md5('device ' || n)::uuid, md5('account ' || (n + 1) / 2)::uuid, now() - :'last_seen'::interval
    FROM generate_series(1, :devices) AS n;
    \set member_column 'member_id,'
    \set member_value 'md5(''device '' || n)::uuid,'
\else
    \set member_column ''
    \set member_value ''
\endif

INSERT INTO devices (id, :member_column account_id, token_hash, name, created_at, last_seen_at)
SELECT md5('device ' || n)::uuid, :member_value md5('account ' || (n + 1) / 2)::uuid,
       sha256(('amd_' || lpad(n::text, 64, '0'))::bytea), 'Device ' || n, now() - :'last_seen'::interval,
       now() - :'last_seen'::interval
FROM generate_series(1, :devices) AS n;

-- Prevents autovacuum and checkpoint work from running during the measurement.
VACUUM (FREEZE, ANALYZE);
CHECKPOINT;
