-- One person's devices and recovery keys. A removed member's row is kept, because its keys still open recovery cases.
CREATE TABLE members (
    id            uuid PRIMARY KEY,
    account_id    uuid NOT NULL REFERENCES accounts,
    position      bigint GENERATED ALWAYS AS IDENTITY,
    name          text,
    joined_at     timestamptz NOT NULL,
    -- The device whose invitation created the member. Not a foreign key, so that revoked devices can be deleted.
    invited_by    uuid,
    -- Owns the account's imported tokens and the devices that joined through the previous system's login.
    is_imported   boolean NOT NULL DEFAULT false,
    -- The latest `last_seen_at` of the member's revoked devices, copied at revocation. The member's last use is the
    -- maximum of this value and its unrevoked devices' `last_seen_at`, so validation never writes this table.
    last_seen_at  timestamptz,
    -- The three removal columns are cleared when a recovery reinstates the member.
    removed_at    timestamptz,
    removal_cause text CHECK (removal_cause IN ('left', 'member', 'support', 'recovery', 'undo')),
    -- The member that removed this one. Not a foreign key: after a restore, that member may be newer than the backup.
    removed_by    uuid,
    CONSTRAINT removal_has_cause CHECK (num_nulls(removed_at, removal_cause) IN (0, 2))
);

ALTER TABLE devices ADD member_id uuid;
-- The member that a `kind: device` invitation adds a device to. Null for every other invitation.
ALTER TABLE invitations ADD member_id uuid;
ALTER TABLE recovery_keys
    ADD member_id     uuid,
    -- When the key was replaced, if no later key of the same member implies it. Such a key is never current.
    ADD superseded_at timestamptz;
ALTER TABLE ended_recovery_keys ADD member_id uuid;
ALTER TABLE recovery_cases ADD member_id uuid;
-- The member that the event is about. Null in events recorded before this migration.
ALTER TABLE events ADD member_id uuid;
-- If set, only this member's devices see the notice, including those that join later.
ALTER TABLE notices ADD audience_member_id uuid;
-- An admin's erasure needs no member's consent.
ALTER TABLE accounts ADD erasure_is_by_admin boolean NOT NULL DEFAULT false;

-- Each device's latest request to erase its account.
CREATE TABLE erasure_requests (
    account_id   uuid NOT NULL REFERENCES accounts,
    device_id    uuid NOT NULL,
    member_id    uuid NOT NULL,
    requested_at timestamptz NOT NULL,
    PRIMARY KEY (account_id, device_id)
);

-- Each device becomes a member with the device's id, so migrating a restored backup yields the ids in the saved feed.
-- Imported tokens and devices from the previous system's login share the member of the first of them. Such a device
-- has no inviter, and came from neither a recovery nor the account's creation.
CREATE UNLOGGED TABLE device_members AS
SELECT id AS device_id, has_imported_member,
       CASE WHEN has_imported_member
            THEN first_value(id) OVER (PARTITION BY account_id, has_imported_member ORDER BY position)
            ELSE id END AS member_id
FROM (
    SELECT devices.id, devices.account_id, devices.position,
           is_imported OR invited_by IS NULL AND recovered.device_id IS NULL
               AND (imported_at IS NOT NULL
                    OR row_number() OVER (PARTITION BY devices.account_id ORDER BY devices.position) > 1)
               AS has_imported_member
    FROM devices JOIN accounts ON accounts.id = devices.account_id
    LEFT JOIN (SELECT DISTINCT (data->>'device_id')::uuid AS device_id FROM events WHERE type = 'recovery.completed')
        AS recovered ON recovered.device_id = devices.id
) AS classified;
ANALYZE device_members;

UPDATE devices SET member_id = device_members.member_id FROM device_members WHERE device_id = id;

INSERT INTO members (id, account_id, joined_at, invited_by, is_imported, last_seen_at)
SELECT id, account_id, created_at, invited_by, has_imported_member, revoked.last_seen_at
FROM devices JOIN device_members ON device_id = id
LEFT JOIN (SELECT member_id, max(last_seen_at) AS last_seen_at FROM devices WHERE revoked_at IS NOT NULL GROUP BY 1)
    AS revoked ON revoked.member_id = id
WHERE devices.member_id = id ORDER BY position;

-- A key belongs to the member whose device was shown it: the actor of the key's event, or the account's first
-- non-imported device for a first key, which has no event. An event without `previous_key_id` is for a placeholder
-- key, which nobody was shown.
CREATE UNLOGGED TABLE key_members AS
SELECT keys.id AS key_id, coalesce(shown_to.member_id, first_device.member_id) AS member_id,
       coalesce(issued.is_placeholder, false) AS is_placeholder
FROM (SELECT id, account_id FROM recovery_keys UNION SELECT id, account_id FROM ended_recovery_keys
      UNION SELECT key_id, account_id FROM recovery_cases) AS keys
LEFT JOIN (
    SELECT DISTINCT ON (1) (data->>'key_id')::uuid AS key_id, actor_device_id,
           type = 'recovery_key.replaced' AND NOT data ? 'previous_key_id' AS is_placeholder
    FROM events WHERE type IN ('recovery_key.replaced', 'recovery_key.requested') ORDER BY 1, id
) AS issued ON issued.key_id = keys.id
LEFT JOIN devices AS shown_to ON shown_to.id = issued.actor_device_id
LEFT JOIN (SELECT DISTINCT ON (account_id) account_id, member_id FROM devices ORDER BY account_id, is_imported, position)
    AS first_device ON first_device.account_id = keys.account_id;
ANALYZE key_members;

-- A restore can leave a placeholder key on an account that has no device, and therefore no member.
DELETE FROM recovery_keys USING key_members WHERE key_id = id AND key_members.member_id IS NULL;

-- A key that another member's key has replaced must not become current again.
UPDATE recovery_keys SET member_id = converted.member_id, superseded_at = converted.superseded_at
FROM (
    SELECT keys.id, key_members.member_id,
           coalesce(
               min(effective_at) FILTER (WHERE requested_by IS NULL OR effective_at <= least(clock.now, frozen_at))
                   OVER (PARTITION BY account_id ORDER BY keys.position DESC
                         ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING),
               CASE WHEN is_placeholder THEN effective_at END) AS superseded_at
    FROM recovery_keys AS keys JOIN key_members ON key_id = keys.id JOIN accounts ON accounts.id = account_id
    LEFT JOIN (SELECT now() + clock_offset * interval '1 second' AS now FROM installation) AS clock ON true
) AS converted
WHERE recovery_keys.id = converted.id;

UPDATE ended_recovery_keys SET member_id = key_members.member_id FROM key_members WHERE key_id = id;
DELETE FROM ended_recovery_keys WHERE member_id IS NULL;

-- A completed case belongs to the member that it admitted, whose device and key a reissue or an undo replaces.
UPDATE recovery_cases AS cases
SET member_id = coalesce((SELECT member_id FROM devices WHERE id = cases.device_id), key_members.member_id)
FROM key_members WHERE key_members.key_id = cases.key_id;

-- A member with no unrevoked device is removed, unless it signed out and has a key with which to return.
UPDATE members
SET removed_at = last_device.revoked_at,
    removal_cause = CASE WHEN revoker.member_id = members.id THEN 'left'
                         WHEN last_device.revoked_by IS NOT NULL THEN 'member'
                         WHEN recoveries.account_id IS NOT NULL THEN 'recovery'
                         ELSE 'support' END,
    removed_by = nullif(revoker.member_id, members.id)
FROM (SELECT DISTINCT ON (member_id) * FROM devices ORDER BY member_id, revoked_at DESC NULLS FIRST, position DESC)
    AS last_device
LEFT JOIN devices AS revoker ON revoker.id = last_device.revoked_by
LEFT JOIN (SELECT DISTINCT account_id, at FROM events WHERE type = 'recovery.completed') AS recoveries
    ON (recoveries.account_id, recoveries.at) = (last_device.account_id, last_device.revoked_at)
LEFT JOIN (SELECT DISTINCT member_id FROM recovery_keys) AS key_owners ON key_owners.member_id = last_device.member_id
WHERE members.id = last_device.member_id AND last_device.revoked_at IS NOT NULL
  AND (revoker.member_id IS DISTINCT FROM members.id OR key_owners.member_id IS NULL);

UPDATE notices SET audience_member_id = keys.member_id FROM recovery_keys AS keys
WHERE kind = 'recovery_key_pending' AND keys.account_id = notices.account_id AND details->>'key_id' = keys.id::text;

INSERT INTO erasure_requests (account_id, device_id, member_id, requested_at)
SELECT accounts.id, devices.id, member_id, erasure_asked_at
FROM accounts JOIN devices ON devices.id = ANY(erasure_askers) WHERE erasure_at IS NOT NULL;

UPDATE accounts SET erasure_is_by_admin = true
WHERE erasure_at IS NOT NULL
  AND (coalesce(erasure_askers, '{}') = '{}'
       OR (SELECT operator IS NOT NULL FROM events WHERE account_id = accounts.id AND type = 'erasure.requested'
           ORDER BY id DESC LIMIT 1));
ALTER TABLE accounts DROP erasure_askers;

DROP TABLE device_members, key_members;

ALTER TABLE devices ALTER member_id SET NOT NULL, ADD FOREIGN KEY (member_id) REFERENCES members;
ALTER TABLE invitations ADD FOREIGN KEY (member_id) REFERENCES members;
ALTER TABLE recovery_keys ALTER member_id SET NOT NULL, ADD FOREIGN KEY (member_id) REFERENCES members;
ALTER TABLE ended_recovery_keys ALTER member_id SET NOT NULL, ADD FOREIGN KEY (member_id) REFERENCES members;
ALTER TABLE recovery_cases ALTER member_id SET NOT NULL, ADD FOREIGN KEY (member_id) REFERENCES members;
ALTER TABLE erasure_requests ADD FOREIGN KEY (member_id) REFERENCES members;

CREATE INDEX members_by_account ON members (account_id, position);
CREATE INDEX current_members ON members (account_id, position) WHERE removed_at IS NULL;
CREATE INDEX removed_members ON members (account_id, removed_at) WHERE removed_at IS NOT NULL;
CREATE UNIQUE INDEX imported_members ON members (account_id) WHERE is_imported;
CREATE INDEX devices_by_member ON devices (member_id, position);
CREATE INDEX recovery_keys_by_member ON recovery_keys (member_id, position);
CREATE INDEX superseded_recovery_keys ON recovery_keys (superseded_at) WHERE superseded_at IS NOT NULL;

DROP FUNCTION fetch_token_records;

-- Adds `member_id` to the result. Migration 0034 explains the settings.
CREATE FUNCTION fetch_token_records(token_hashes bytea[], key_hashes bytea[])
RETURNS TABLE (
    input_index bigint, account_id uuid, device_id uuid, is_revoked boolean, is_frozen boolean, is_removed boolean,
    expires_at timestamptz, grace_ends_at timestamptz, last_seen_at timestamptz,
    plan text, plan_schedule text[], plan_ends bigint[], member_id uuid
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
           CASE WHEN cardinality(accounts.plan_ends) > 0 THEN accounts.plan_ends END, devices.member_id
    FROM unnest(token_hashes) WITH ORDINALITY AS input (token_hash, ordinal)
    JOIN devices USING (token_hash) JOIN accounts ON accounts.id = devices.account_id
    UNION ALL
    SELECT -input.ordinal, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM unnest(key_hashes) WITH ORDINALITY AS input (key_hash, ordinal)
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL AND require_finished_restore();
END
$$;
