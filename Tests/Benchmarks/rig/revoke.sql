-- A pgbench script that revokes one random device.
\set n random(1, :devices)
UPDATE devices SET revoked_at = now() WHERE token_hash = sha256(('amd_' || lpad(:n::text, 64, '0'))::bytea);
