-- A pgbench script that reads the columns that validation needs for one random token.
\set n random(1, :devices)
SELECT account_id, devices.id, revoked_at, frozen_at, removed_at, expires_at, grace_ends_at, last_seen_at
FROM devices JOIN accounts ON accounts.id = account_id
WHERE token_hash = sha256(('amd_' || lpad(:n::text, 64, '0'))::bytea);
