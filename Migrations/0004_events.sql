-- What happened, written in the transaction that did it. Rows of the type 'operator.request' are the audit trail.
CREATE TABLE events (
    -- In order within one account, whose lock its writers hold. Across accounts, ids commit out of order.
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    type            text NOT NULL,
    at              timestamptz NOT NULL,
    account_id      uuid,
    -- The device that it is about.
    device_id       uuid,
    actor_device_id uuid,
    operator        text,
    -- Ids, times and codes only: nothing here can be erased.
    data            jsonb NOT NULL DEFAULT '{}'
);
CREATE INDEX events_by_account ON events (account_id, id);
CREATE INDEX audit_trail ON events (id) WHERE type = 'operator.request';
CREATE INDEX audit_trail_by_operator ON events (operator, id) WHERE type = 'operator.request';

-- Reasons and notes. They may name people, so they stand beside the log, where an account's removal can erase them.
CREATE TABLE event_texts (
    event_id   bigint PRIMARY KEY REFERENCES events,
    account_id uuid REFERENCES accounts,
    text       text NOT NULL
);
CREATE INDEX event_texts_by_account ON event_texts (account_id);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END
$$;

CREATE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER event_texts_never_change BEFORE UPDATE OR TRUNCATE ON event_texts
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE FUNCTION refuse_unless_account_is_removed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM accounts WHERE id = OLD.account_id AND removed_at IS NOT NULL) THEN
        RAISE EXCEPTION '% go only with their account', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN OLD;
END
$$;

CREATE TRIGGER event_texts_go_only_with_their_account BEFORE DELETE ON event_texts
    FOR EACH ROW EXECUTE FUNCTION refuse_unless_account_is_removed();
