-- A recovery, an undo and a restore store that a case has lapsed, so that no wrong clock can open it again.
-- The rows that are there met the narrower check, so they are not read again.
ALTER TABLE recovery_cases
    DROP CONSTRAINT recovery_cases_outcome_check,
    ADD CONSTRAINT recovery_cases_outcome_check
        CHECK (outcome IN ('completed', 'denied', 'failed', 'cancelled', 'lapsed')) NOT VALID;
