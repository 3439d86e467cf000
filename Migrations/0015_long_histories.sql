-- A member can give an account any amount of history. These let each read find its few rows without passing the rest.
CREATE INDEX live_devices ON devices (account_id, position) WHERE revoked_at IS NULL;
CREATE INDEX revoked_devices ON devices (account_id, revoked_at, position) WHERE revoked_at IS NOT NULL;
CREATE INDEX evicted_devices ON devices (account_id, revoked_at) WHERE revoked_by <> id;
CREATE INDEX unused_invitations ON invitations (account_id, expires_at) WHERE used_at IS NULL AND cancelled_at IS NULL;
CREATE INDEX notices_by_kind ON notices (account_id, kind, position);
CREATE INDEX requested_recovery_keys ON recovery_keys (account_id) WHERE requested_by IS NOT NULL;
-- The history on an account's screen.
CREATE INDEX notable_events ON events (account_id, id)
    WHERE type NOT LIKE 'notice.%' AND type <> 'facts.changed' AND type <> 'operator.request';

-- The oldest 1,000 names that an account's devices have had, which are the right answers in a recovery.
CREATE TABLE known_device_names (
    account_id uuid NOT NULL REFERENCES accounts,
    device_id  uuid NOT NULL,
    name       text NOT NULL,
    -- SHA-256 of the folded name, or empty for one that anyone could guess. SQL cannot fold, so it is null until a
    -- server has.
    digest     bytea CHECK (length(digest) IN (0, 32)),
    PRIMARY KEY (account_id, name)
);
CREATE INDEX answerable_device_names ON known_device_names (account_id) WHERE digest <> '';
CREATE INDEX unfolded_device_names ON known_device_names (account_id) WHERE digest IS NULL;

-- Triggers keep the table, because the release before this migration names devices and removes accounts too while
-- an upgrade rolls. One device adds at most 200 names, so that renaming it cannot keep another's name out.
CREATE FUNCTION learn_device_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO known_device_names (account_id, device_id, name)
    SELECT NEW.account_id, NEW.id, NEW.name FROM known_device_names WHERE account_id = NEW.account_id
    HAVING count(*) < 1000 AND count(*) FILTER (WHERE device_id = NEW.id) < 200
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE TRIGGER device_names_become_known AFTER INSERT OR UPDATE OF name ON devices
    FOR EACH ROW WHEN (NEW.name IS NOT NULL) EXECUTE FUNCTION learn_device_name();

CREATE FUNCTION forget_device_names() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM known_device_names WHERE account_id = NEW.id;
    RETURN NULL;
END
$$;
CREATE TRIGGER device_names_go_with_their_account AFTER UPDATE OF removed_at ON accounts
    FOR EACH ROW WHEN (NEW.removed_at IS NOT NULL) EXECUTE FUNCTION forget_device_names();

-- Former names have no date, so a name is as old as the first device that had it.
INSERT INTO known_device_names (account_id, device_id, name)
SELECT account_id, device_id, name
FROM (
    SELECT *, row_number() OVER (PARTITION BY account_id ORDER BY position, is_former) AS rank
    FROM (
        SELECT DISTINCT ON (account_id, name) *
        FROM (
            SELECT account_id, id AS device_id, name, position, false AS is_former FROM devices WHERE name IS NOT NULL
            UNION ALL
            SELECT former.account_id, device_id, former.name, position, true
            FROM former_device_names AS former JOIN devices ON devices.id = device_id
        ) AS names
        ORDER BY account_id, name, position
    ) AS first_uses
) AS ranked
WHERE rank <= 1000;
