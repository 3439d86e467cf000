ALTER TABLE purchases
    -- What the provider last said. Anything but 'ended' keeps the account from removal, and so does null, which
    -- means that the purchase has yet to be derived by a release that knows states.
    ADD state       text,
    ADD derivations bigint NOT NULL DEFAULT 0,
    -- Refunds, disputes, declined payments and the like, for support.
    ADD incidents   jsonb NOT NULL DEFAULT '[]',
    -- Why it gives no time, or too little.
    ADD problem     text,
    -- Ids that a search takes but a recovery does not, such as a customer's. They are folded like `folded`.
    ADD search_ids  text[] NOT NULL DEFAULT '{}',
    -- When the provider means to charge next, also where the current period gives no time.
    ADD renews_at   timestamptz,
    -- What its messages leave out, and what they left out when the provider was last asked.
    ADD gap         text,
    ADD asked_gap   text,
    -- The provider is not asked about it again before this.
    ADD next_ask_at timestamptz;

CREATE INDEX purchases_by_search_id ON purchases USING gin (search_ids);
CREATE INDEX purchases_to_derive ON purchases (source, position) WHERE state IS NULL;
CREATE INDEX purchases_with_a_gap ON purchases (source) WHERE gap IS NOT NULL AND gap IS DISTINCT FROM asked_gap;
CREATE INDEX open_purchases_by_end ON purchases (source, ends_at)
    WHERE NOT is_sandbox AND state IS DISTINCT FROM 'ended';

-- While an upgrade rolls, the release before this migration rewrites purchases by its own rules, and does not count
-- its derivations. The state that it leaves behind may be stale, so it is forgotten until it is derived again.
CREATE FUNCTION forget_purchase_state() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.state = NULL;
    RETURN NEW;
END
$$;

CREATE TRIGGER purchases_forget_a_stale_state BEFORE UPDATE OF paid_at ON purchases
    FOR EACH ROW WHEN (NEW.derivations = OLD.derivations) EXECUTE FUNCTION forget_purchase_state();

-- The work that the servers do by themselves for each provider, one instance at a time.
CREATE TABLE billing_jobs (
    source     text NOT NULL,
    job        text NOT NULL,
    -- The runner keeps putting this off, so another instance takes over only if that one dies.
    due_at     timestamptz NOT NULL,
    runner     uuid,
    -- When the last run that finished began, in real time, which the providers go by.
    done_up_to timestamptz,
    -- Null unless the last run failed.
    failure    text,
    PRIMARY KEY (source, job)
);
