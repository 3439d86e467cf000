-- Support expects a recovery that the members would dispute.
ALTER TABLE accounts ADD flagged_at timestamptz;

-- Whether it joined under a name that counts as a recovery's answer. Null until it is first renamed.
ALTER TABLE devices ADD joined_named boolean;

ALTER TABLE recovery_cases
    -- Only an admin's approval outlasts a new reason for needing one.
    ADD approved_by_admin boolean NOT NULL DEFAULT false,
    -- From when the app can claim it with no operator.
    ADD self_claim_at     timestamptz,
    -- The device that it first let in. An undo revokes that one and all that joined later.
    ADD first_device_id   uuid REFERENCES devices,
    ADD undone_at         timestamptz;

-- It was ended by a case, and brought back when that was undone.
ALTER TABLE recovery_keys ADD is_revived boolean NOT NULL DEFAULT false;

-- Keys that a case has ended, kept so that an undo can bring them back. They open nothing while they are here.
CREATE TABLE ended_recovery_keys (
    id         uuid PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES accounts,
    -- The one that it had among the account's keys.
    position   bigint NOT NULL,
    key_hash   bytea NOT NULL,
    -- The completion that ended it. Both are null for a pending key that was cancelled by a case's opening, until
    -- some case completes.
    case_id    uuid,
    ended_at   timestamptz
);

CREATE INDEX ended_recovery_keys_by_account ON ended_recovery_keys (account_id, case_id, position);
CREATE INDEX ended_recovery_keys_by_age ON ended_recovery_keys (ended_at) WHERE ended_at IS NOT NULL;

-- A member can give an account any number of events and devices, and a case must not have to read through them.
CREATE INDEX events_by_account_and_type ON events (account_id, type, id);
CREATE INDEX devices_in_order ON devices (account_id, position);
