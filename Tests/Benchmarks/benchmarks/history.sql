-- Adds :cycles cycles to account :'account'. In each cycle, device :'founder' invites a device with a long name and
-- revokes it. The rows match those that the three API requests would write, except that the digests are placeholders of
-- the correct length.
CREATE TEMPORARY TABLE cycles AS
SELECT n, gen_random_uuid() AS device, gen_random_uuid() AS invitation, gen_random_uuid() AS notice,
       repeat(U&'\FDFA', 90) || n AS name, now() - interval '1 hour' AS at
FROM generate_series(1, :cycles) AS n;

INSERT INTO known_device_names (account_id, device_id, name, digest)
SELECT :'account', device, name, sha256(uuid_send(device)) FROM cycles WHERE n < 1000 ON CONFLICT DO NOTHING;

-- Skips the triggers and foreign-key checks.
SET session_replication_role = replica;

INSERT INTO members (id, account_id, joined_at, invited_by, last_seen_at, removed_at, removal_cause, removed_by)
SELECT device, :'account', at, :'founder', at, at, 'member', (SELECT member_id FROM devices WHERE id = :'founder')
FROM cycles ORDER BY n;

INSERT INTO devices (id, member_id, account_id, token_hash, name, invited_by, created_at, last_seen_at, revoked_at,
                     revoked_by)
SELECT device, device, :'account', sha256(uuid_send(device)), name, :'founder', at, at, at, :'founder'
FROM cycles ORDER BY n;

INSERT INTO invitations (id, account_id, code_mac, created_by, expires_at, used_at)
SELECT invitation, :'account', sha256(uuid_send(invitation)), :'founder', at + '1 day', at FROM cycles ORDER BY n;

INSERT INTO notices (id, account_id, kind, created_at, details, audience)
SELECT notice, :'account', 'device_joined', at, jsonb_build_object('device_id', device), ARRAY[:'founder'::uuid]
FROM cycles ORDER BY n;

INSERT INTO events (type, at, account_id, device_id, actor_device_id, data)
SELECT type, at, :'account', subject, actor, data
FROM cycles, LATERAL (VALUES
    (1, 'invitation.created', NULL::uuid, :'founder'::uuid,
     jsonb_build_object('invitation_id', invitation, 'expires_at', unix_seconds(at + '1 day'))),
    (2, 'device.joined', device, device, jsonb_build_object('invited_by', :'founder')),
    (3, 'notice.created', NULL, device,
     jsonb_build_object('notice_id', notice, 'kind', 'device_joined', 'device_id', device)),
    (4, 'device.revoked', device, :'founder', jsonb_build_object('revoked_by', :'founder'))
) AS steps (step, type, subject, actor, data)
ORDER BY n, step;

VACUUM ANALYZE;
CHECKPOINT;
