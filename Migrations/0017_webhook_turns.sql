-- Set when the endpoint has answered 410, and when it has asked for a pause, with the lanes that brought that on.
ALTER TABLE webhooks
    ADD COLUMN disabled_at timestamptz, ADD COLUMN paused_until timestamptz,
    ADD COLUMN paused_by uuid[] NOT NULL DEFAULT '{}';

-- The event's account. Lanes take turns, so that one account's burst holds up no other. Deliveries that an earlier
-- release makes during an upgrade share the default lane.
ALTER TABLE webhook_deliveries ADD COLUMN lane uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000';
UPDATE webhook_deliveries SET lane = events.account_id
FROM feed JOIN events ON events.id = feed.event_id
WHERE feed.position = feed_position AND events.account_id IS NOT NULL;

CREATE INDEX webhook_deliveries_by_lane ON webhook_deliveries (webhook_id, lane, feed_position, due_at)
    WHERE due_at IS NOT NULL;
