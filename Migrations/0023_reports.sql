-- Each list of what needs someone today has an index that holds only its own rows.
CREATE INDEX frozen_accounts ON accounts (position) WHERE frozen_at IS NOT NULL;
CREATE INDEX held_accounts ON accounts (position) WHERE held_at IS NOT NULL;
CREATE INDEX renewing_accounts ON accounts (renews_at) WHERE will_renew AND removed_at IS NULL;
CREATE INDEX undecided_cases ON recovery_cases ((verified_by IS NOT NULL), lapses_at)
    WHERE outcome IS NULL AND approved_by IS NULL AND self_claim_at IS NULL;
CREATE INDEX cases_on_their_way ON recovery_cases (lapses_at)
    WHERE outcome IS NULL AND (approved_by IS NOT NULL OR self_claim_at IS NOT NULL);
CREATE INDEX disputed_purchases ON purchases (position) WHERE incidents @> '[{"kind": "open_dispute"}]';
CREATE INDEX purchases_with_no_account ON purchases ((CASE WHEN will_renew OR ends_at IS NULL THEN 'infinity' ELSE ends_at END))
    WHERE account_id IS NULL AND paid_at IS NOT NULL;
CREATE INDEX failed_webhook_deliveries ON webhook_deliveries (webhook_id, failed_at) WHERE failures > 0;

-- Purchases that were running when their account was removed, or that were paid afterwards. No index can tell those,
-- since it takes both tables. Triggers keep this one, because the release before this migration writes both too.
CREATE TABLE stranded_purchases (
    position   bigint PRIMARY KEY,
    -- Infinity while it renews, or if it has no end.
    runs_until timestamptz NOT NULL
);

CREATE INDEX stranded_purchases_by_end ON stranded_purchases (runs_until);

CREATE FUNCTION purchases_outlasting_their_account()
RETURNS TABLE ("position" bigint, removed_account uuid, runs_until timestamptz) LANGUAGE sql STABLE AS $$
    SELECT purchases.position, account_id, CASE WHEN purchases.will_renew OR ends_at IS NULL THEN 'infinity' ELSE ends_at END
    FROM purchases JOIN accounts ON accounts.id = account_id
    WHERE removed_at IS NOT NULL AND paid_at IS NOT NULL
      AND (ends_at IS NULL OR ends_at > removed_at OR purchases.will_renew)
$$;

CREATE FUNCTION strand_purchases_of_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO stranded_purchases
    SELECT position, runs_until FROM purchases_outlasting_their_account() WHERE removed_account = NEW.id
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;

CREATE TRIGGER removal_strands_purchases AFTER UPDATE OF removed_at ON accounts
    FOR EACH ROW WHEN (NEW.removed_at IS NOT NULL) EXECUTE FUNCTION strand_purchases_of_account();

CREATE FUNCTION strand_purchase() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM stranded_purchases WHERE position = NEW.position;
    INSERT INTO stranded_purchases
    SELECT position, runs_until FROM purchases_outlasting_their_account() WHERE position = NEW.position
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;

CREATE TRIGGER purchases_may_be_stranded AFTER INSERT OR UPDATE OF account_id, paid_at ON purchases
    FOR EACH ROW EXECUTE FUNCTION strand_purchase();

INSERT INTO stranded_purchases SELECT position, runs_until FROM purchases_outlasting_their_account();

-- A report reads sums for each day, so that its cost follows neither the number of accounts nor their history.
-- This table holds what each account adds to them, so that a change to its ledger can take that back.
CREATE TABLE milestones (
    account_id uuid NOT NULL,
    -- It may lie ahead: paid time runs out by the clock.
    at         timestamptz NOT NULL,
    figure     text NOT NULL,
    -- 1, or -1 where the account stops paying.
    change     int NOT NULL,
    -- Of the ledger entry that it is counted under, or empty. The plan follows from these when a report is read.
    source     text NOT NULL,
    plan       text NOT NULL,
    products   text[] NOT NULL
);
CREATE INDEX milestones_by_account ON milestones (account_id);
CREATE INDEX milestones_by_time ON milestones (at);

CREATE TABLE daily_figures (
    -- Midnight in UTC.
    day      timestamptz NOT NULL,
    figure   text NOT NULL,
    source   text NOT NULL,
    plan     text NOT NULL,
    products text[] NOT NULL,
    change   bigint NOT NULL,
    PRIMARY KEY (day, figure, source, plan, products)
);

-- Accounts whose milestones must be derived again. Triggers fill it, since the release before this migration writes
-- ledgers too. An account may be in it many times, so that no writer waits for whoever is counting.
CREATE TABLE uncounted_accounts (
    position   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id uuid NOT NULL
);

CREATE FUNCTION count_new_accounts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO uncounted_accounts (account_id) SELECT id FROM changed;
    RETURN NULL;
END
$$;

CREATE FUNCTION count_removed_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO uncounted_accounts (account_id) VALUES (NEW.id);
    RETURN NULL;
END
$$;

-- A campaign's grant is spent after all that the account has already, so it moves no paid time.
CREATE FUNCTION count_changed_ledgers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO uncounted_accounts (account_id)
    SELECT DISTINCT account_id FROM changed WHERE campaign IS NULL OR TG_OP <> 'INSERT';
    RETURN NULL;
END
$$;

CREATE TRIGGER new_accounts_are_counted AFTER INSERT ON accounts
    REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_new_accounts();
CREATE TRIGGER removed_accounts_are_counted AFTER UPDATE OF removed_at ON accounts
    FOR EACH ROW EXECUTE FUNCTION count_removed_account();
CREATE TRIGGER new_entries_are_counted AFTER INSERT ON ledger_entries
    REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_changed_ledgers();
CREATE TRIGGER changed_entries_are_counted AFTER UPDATE ON ledger_entries
    REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_changed_ledgers();
CREATE TRIGGER deleted_entries_are_counted AFTER DELETE ON ledger_entries
    REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_changed_ledgers();

INSERT INTO uncounted_accounts (account_id) SELECT id FROM accounts;

-- How each recovery case ended. The case itself goes with its account, or after 90 days, and lapses with no event.
CREATE TABLE case_outcomes (
    case_id   uuid PRIMARY KEY,
    opened_at timestamptz NOT NULL,
    -- An open case has 'lapsed', with the time at which it would.
    outcome   text NOT NULL,
    ended_at  timestamptz NOT NULL,
    undone_at timestamptz
);

-- The first outcome stands, also if a completed case is opened again to reissue its code.
CREATE FUNCTION keep_case_outcome() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO case_outcomes AS kept
    SELECT NEW.id, NEW.opened_at, coalesce(NEW.outcome, 'lapsed'),
           CASE WHEN coalesce(NEW.outcome, 'lapsed') = 'lapsed' THEN NEW.lapses_at
                ELSE coalesce(NEW.completed_at, date_trunc('second', now()) + make_interval(secs => clock_offset)) END,
           NEW.undone_at
    FROM installation
    ON CONFLICT (case_id) DO UPDATE
    SET outcome = CASE WHEN kept.outcome = 'lapsed' THEN excluded.outcome ELSE kept.outcome END,
        ended_at = CASE WHEN kept.outcome = 'lapsed' THEN excluded.ended_at ELSE kept.ended_at END,
        undone_at = excluded.undone_at;
    RETURN NULL;
END
$$;

CREATE TRIGGER case_outcomes_are_kept AFTER INSERT OR UPDATE OF outcome, lapses_at, undone_at ON recovery_cases
    FOR EACH ROW EXECUTE FUNCTION keep_case_outcome();

-- Earlier cases are read from their events, since their rows may be gone.
INSERT INTO case_outcomes
SELECT case_id, steps.opened_at, coalesce(steps.outcome, 'lapsed'),
       coalesce(ended_at, lapses_at, steps.opened_at + interval '14 days'), undone_at
FROM (
    SELECT (data ->> 'case_id')::uuid AS case_id, min(at) AS opened_at,
           (array_agg(coalesce(data ->> 'outcome', 'completed') ORDER BY id) FILTER (WHERE type <> 'recovery.opened'))[1] AS outcome,
           min(at) FILTER (WHERE type <> 'recovery.opened') AS ended_at
    FROM events WHERE type IN ('recovery.opened', 'recovery.closed', 'recovery.completed') AND data ? 'case_id'
    GROUP BY 1
) AS steps LEFT JOIN recovery_cases ON recovery_cases.id = case_id;
