-- Gives every tenth account a row in each of the other tables that `account find` and `account show` read.

SET session_replication_role = replica;
CREATE TEMPORARY TABLE chosen AS
SELECT md5('account ' || n)::uuid AS id, md5('device ' || 2 * n)::uuid AS device, sha256(n::text::bytea) AS hash, n
FROM generate_series(1, (SELECT count(*) FROM accounts), 10) AS n;

INSERT INTO recovery_keys (id, account_id, member_id, key_hash, effective_at)
SELECT gen_random_uuid(), id, device, hash, now() FROM chosen;
INSERT INTO recovery_cases (id, account_id, member_id, key_id, opened_at, case_code_mac, claim_token_hash, lapses_at)
SELECT gen_random_uuid(), id, device, id, now(), hash, hash, now() + '14 days' FROM chosen;
INSERT INTO invitations (id, account_id, code_mac, expires_at) SELECT gen_random_uuid(), id, hash, now() FROM chosen;
INSERT INTO notices (id, account_id, kind, created_at) SELECT gen_random_uuid(), id, 'device_joined', now() FROM chosen;
INSERT INTO former_device_names (account_id, device_id, name) SELECT id, device, 'Kitchen' FROM chosen;
INSERT INTO support_codes (code_mac, account_id, device_id, expires_at) SELECT hash, id, device, now() FROM chosen;
INSERT INTO payment_references (account_id, source, reference, folded)
SELECT id, 'manual', 'INV-' || n, 'inv' || n FROM chosen;
INSERT INTO manual_payments (key, reference, account_id, length_seconds, entry_id)
SELECT 'inv' || n, 'INV-' || n, id, 86400, md5('trial ' || id)::uuid FROM chosen;

-- These salts cannot be decrypted. The first account, which the benchmark queries, gets its facts through the API.
INSERT INTO fact_salts (account_id, sealed_salt) SELECT id, hash FROM chosen WHERE n > 1;
INSERT INTO facts (account_id, kind, hash, rounds) SELECT id, 'envelope_name', hash, 1 FROM chosen WHERE n > 1;

INSERT INTO events (type, at, account_id)
SELECT type, now(), id FROM chosen, unnest('{account.created,device.joined,account.noted}'::text[]) AS type ORDER BY n;
INSERT INTO event_texts (event_id, account_id, text)
SELECT id, account_id, 'Called about a receipt' FROM events WHERE type = 'account.noted';

VACUUM (ANALYZE);
