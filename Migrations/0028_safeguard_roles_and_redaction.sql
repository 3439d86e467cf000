-- The minimum role that can remove each safeguard. A value applies only while its safeguard is set.
ALTER TABLE accounts
    ADD freeze_role text NOT NULL DEFAULT 'admin' CHECK (freeze_role IN ('support', 'admin')),
    ADD hold_role   text NOT NULL DEFAULT 'admin' CHECK (hold_role IN ('support', 'admin')),
    ADD flag_role   text NOT NULL DEFAULT 'admin' CHECK (flag_role IN ('support', 'admin'));

-- Earlier releases recorded only the operator's name, and recorded a repeated request only in the audit trail. A
-- safeguard gets 'support' if its latest event and every later successful request to set it came from a support operator.
-- Any other keeps 'admin', including one that a restore replayed, whose event has no operator.
WITH safeguards AS (
    SELECT accounts.id AS account_id, action,
           (SELECT max(id) FROM events WHERE account_id = accounts.id AND type = event_type) AS event_id
    FROM accounts, LATERAL (VALUES (frozen_at, 'account.frozen', 'account.freeze'),
                                   (held_at, 'account.held', 'account.hold'),
                                   (flagged_at, 'account.flagged', 'account.flag')) AS kinds (set_at, event_type, action)
    WHERE num_nonnulls(frozen_at, held_at, flagged_at) > 0 AND set_at IS NOT NULL
), set_by_support AS (
    SELECT account_id, array_agg(action) AS actions FROM safeguards
    WHERE (SELECT bool_and(coalesce((
                      SELECT bool_and(role = 'support') FROM operators
                      WHERE name = events.operator AND at BETWEEN created_at AND coalesce(revoked_at, 'infinity')), false))
           FROM events
           WHERE events.account_id = safeguards.account_id AND id >= event_id
             AND (id = event_id
                  OR type = 'operator.request' AND data->>'action' = action AND data->>'outcome' = 'done'))
    GROUP BY account_id
)
UPDATE accounts
SET freeze_role = CASE WHEN 'account.freeze' = ANY(actions) THEN 'support' ELSE 'admin' END,
    hold_role   = CASE WHEN 'account.hold' = ANY(actions) THEN 'support' ELSE 'admin' END,
    flag_role   = CASE WHEN 'account.flag' = ANY(actions) THEN 'support' ELSE 'admin' END
FROM set_by_support WHERE id = account_id;

-- Staff text is checked for recovery keys, including those that an undo could revive.
CREATE INDEX ended_recovery_keys_by_hash ON ended_recovery_keys (key_hash);

-- Redaction is the only permitted update of a note or reason.
DROP TRIGGER event_texts_never_change ON event_texts;
CREATE TRIGGER event_texts_are_never_truncated BEFORE TRUNCATE ON event_texts
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER event_texts_change_only_by_redaction BEFORE UPDATE ON event_texts
    FOR EACH ROW WHEN ((NEW.event_id, NEW.account_id, NEW.text) IS DISTINCT FROM (OLD.event_id, OLD.account_id, '[redacted]'))
    EXECUTE FUNCTION refuse_change();
