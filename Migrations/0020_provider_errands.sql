-- What must still be fetched from a provider, or acknowledged to it. A row is written together with the message that
-- calls for it, and deleted once the work is done.
CREATE TABLE provider_errands (
    source     text NOT NULL,
    id         text NOT NULL,
    subject    jsonb NOT NULL,
    created_at timestamptz NOT NULL,
    -- A runner puts this off while it works, so another instance takes over only if that one dies.
    due_at     timestamptz NOT NULL,
    runner     uuid,
    -- It was asked for again during the run, which may have fetched too early to see why.
    is_stale   boolean NOT NULL DEFAULT false,
    failures   integer NOT NULL DEFAULT 0,
    failure    text,
    PRIMARY KEY (source, id)
);
CREATE INDEX provider_errands_by_time ON provider_errands (source, due_at);
