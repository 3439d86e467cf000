-- Whether completing the case removes all other members.
ALTER TABLE recovery_cases
    ADD revokes_others boolean NOT NULL DEFAULT false,
    ADD CONSTRAINT only_admin_revokes_others CHECK (approved_by_admin OR NOT revokes_others);

-- Earlier releases signed out every device unless the approver opted out. An admin's pending approval keeps that effect.
UPDATE recovery_cases SET revokes_others = true
WHERE outcome IS NULL AND completed_at IS NULL AND approved_by_admin AND NOT keeps_devices;

-- The self-recovery time that the app is shown. Unlike `self_claim_at`, a flag or an objection does not clear it.
ALTER TABLE recovery_cases ADD announced_claim_at timestamptz;
UPDATE recovery_cases SET announced_claim_at = self_claim_at WHERE outcome IS NULL AND self_claim_at IS NOT NULL;

CREATE INDEX recovery_cases_by_member ON recovery_cases (member_id);

-- A key that an undo restored counts as replaced, which already requires an admin.
ALTER TABLE recovery_keys DROP is_revived;
