-- Marks the events that end a device's access, whose accounts are served before a backlog.
ALTER TABLE webhook_deliveries ADD COLUMN is_urgent boolean NOT NULL DEFAULT false;
UPDATE webhook_deliveries SET is_urgent = true
FROM feed JOIN events ON events.id = feed.event_id
WHERE feed.position = feed_position AND events.type IN ('device.revoked', 'account.frozen', 'account.removed');
CREATE INDEX urgent_webhook_deliveries ON webhook_deliveries (webhook_id, lane, due_at)
    WHERE is_urgent AND due_at IS NOT NULL;

-- PBKDF2-HMAC-SHA256 of all the account's current facts together, with at least as many rounds as any one of them.
ALTER TABLE fact_salts ADD COLUMN list_hash bytea;
