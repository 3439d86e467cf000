-- Writes in one statement the rows that a sweep writes for each due `expiring_soon` notice: the account's
-- `lapse_notice`, the notice and its event. Returns the number of notices.
WITH marked AS (
    UPDATE accounts SET lapse_notice = 'expiring_soon', lapse_noticed_at = now() WHERE next_notice_at <= now()
    RETURNING id, expires_at
), issued AS (
    INSERT INTO notices (id, account_id, kind, created_at, details)
    SELECT gen_random_uuid(), id, 'expiring_soon', now(), jsonb_build_object('effective_at', unix_seconds(expires_at))
    FROM marked RETURNING id, account_id, kind, details
), recorded AS (
    INSERT INTO events (type, at, account_id, data)
    SELECT 'notice.created', now(), account_id, details || jsonb_build_object('notice_id', id, 'kind', kind) FROM issued)
SELECT count(*) FROM issued;
