-- Sequence numbers commit out of order, so a reader that followed events.id would skip some. An event gets its place in
-- the feed only after it has committed: it waits in the backlog until a reader, holding the lock on feed_state, moves it.
CREATE TABLE feed_backlog (
    commit_order bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event_id     bigint NOT NULL
);

CREATE TABLE feed (
    position  bigint PRIMARY KEY,
    event_id  bigint NOT NULL,
    -- What readers know the event by. Numbers would be used again after a restore.
    public_id uuid NOT NULL DEFAULT gen_random_uuid()
);

CREATE TABLE feed_state (
    is_only_row   boolean PRIMARY KEY DEFAULT true CHECK (is_only_row),
    -- Part of every cursor. Changing it makes them all invalid.
    epoch         uuid NOT NULL DEFAULT gen_random_uuid(),
    last_position bigint NOT NULL DEFAULT 0
);
INSERT INTO feed_state DEFAULT VALUES;

CREATE FUNCTION add_to_feed_backlog() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO feed_backlog (event_id) VALUES (NEW.id);
    RETURN NULL;
END
$$;

-- Deferred, so that the backlog is in the order in which transactions come to commit.
CREATE CONSTRAINT TRIGGER events_join_the_feed AFTER INSERT ON events DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW WHEN (NEW.type <> 'operator.request' AND NEW.account_id IS NOT NULL)
    EXECUTE FUNCTION add_to_feed_backlog();

CREATE TABLE webhooks (
    id            uuid PRIMARY KEY,
    url           text NOT NULL,
    -- Empty for every type.
    types         text[] NOT NULL,
    sealed_secret bytea NOT NULL,
    created_at    timestamptz NOT NULL,
    -- How far the feed has been turned into deliveries.
    feed_position bigint NOT NULL
);

-- A row goes once its endpoint has accepted it.
CREATE TABLE webhook_deliveries (
    webhook_id    uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    feed_position bigint NOT NULL,
    failures      int NOT NULL DEFAULT 0,
    -- Put off while an instance is sending it, so that another takes over if that one dies.
    due_at        timestamptz,
    failed_at     timestamptz,
    last_error    text,
    PRIMARY KEY (webhook_id, feed_position),
    CONSTRAINT is_given_up_only_after_failing CHECK (due_at IS NOT NULL OR failed_at IS NOT NULL)
);
CREATE INDEX webhook_deliveries_by_due_time ON webhook_deliveries (webhook_id, due_at, feed_position);
CREATE INDEX webhook_deliveries_given_up ON webhook_deliveries (failed_at) WHERE due_at IS NULL;
