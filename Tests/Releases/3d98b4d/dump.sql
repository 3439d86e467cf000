SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
COMMENT ON SCHEMA public IS '';
CREATE FUNCTION public.add_to_feed_backlog() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO feed_backlog (event_id) VALUES (NEW.id);
    RETURN NULL;
END
$$;
CREATE FUNCTION public.count_changed_ledgers() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO uncounted_accounts (account_id)
    SELECT DISTINCT account_id FROM changed WHERE campaign IS NULL OR TG_OP <> 'INSERT';
    RETURN NULL;
END
$$;
CREATE FUNCTION public.count_new_accounts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO uncounted_accounts (account_id) SELECT id FROM changed;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.count_removed_account() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO uncounted_accounts (account_id) VALUES (NEW.id);
    RETURN NULL;
END
$$;
CREATE FUNCTION public.forget_device_names() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM known_device_names WHERE account_id = NEW.id;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.forget_external_ids() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM external_ids WHERE account_id = NEW.id;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.forget_purchase_state() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.state = NULL;
    RETURN NEW;
END
$$;
CREATE FUNCTION public.keep_case_outcome() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.keep_imported_account() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.removal_at = NEW.kept_until;
    RETURN NEW;
END
$$;
CREATE FUNCTION public.learn_device_name() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO known_device_names (account_id, device_id, name)
    SELECT NEW.account_id, NEW.id, NEW.name FROM known_device_names WHERE account_id = NEW.account_id
    HAVING count(*) < 1000 AND count(*) FILTER (WHERE device_id = NEW.id) < 200
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.look_up_tokens(token_hashes bytea[], key_hashes bytea[]) RETURNS TABLE(place bigint, account_id uuid, device_id uuid, is_revoked boolean, is_frozen boolean, is_removed boolean, expires_at timestamp with time zone, grace_ends_at timestamp with time zone, last_seen_at timestamp with time zone)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET lock_timeout TO '4s'
    AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.place, accounts.id, devices.id, devices.revoked_at IS NOT NULL, accounts.frozen_at IS NOT NULL,
           accounts.removed_at IS NOT NULL, accounts.expires_at, accounts.grace_ends_at, devices.last_seen_at
    FROM unnest(token_hashes) WITH ORDINALITY AS wanted (token_hash, place)
    JOIN devices USING (token_hash) JOIN accounts ON accounts.id = devices.account_id
    UNION ALL
    SELECT -wanted.place, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM unnest(key_hashes) WITH ORDINALITY AS wanted (key_hash, place)
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL;
END
$$;
CREATE FUNCTION public.look_up_tokens_and_plans(token_hashes bytea[], key_hashes bytea[]) RETURNS TABLE(place bigint, account_id uuid, device_id uuid, is_revoked boolean, is_frozen boolean, is_removed boolean, expires_at timestamp with time zone, grace_ends_at timestamp with time zone, last_seen_at timestamp with time zone, plan text, plans_in_turn text[], plan_ends bigint[])
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET lock_timeout TO '4s'
    AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.place, accounts.id, devices.id, devices.revoked_at IS NOT NULL, accounts.frozen_at IS NOT NULL,
           accounts.removed_at IS NOT NULL, accounts.expires_at, accounts.grace_ends_at, devices.last_seen_at,
           coalesce(nullif(accounts.plans[1], ''), (SELECT name FROM plans ORDER BY rank LIMIT 1)),
           CASE WHEN cardinality(accounts.plan_ends) > 0
                THEN array_replace(accounts.plans, '', coalesce((SELECT name FROM plans ORDER BY rank LIMIT 1), '')) END,
           CASE WHEN cardinality(accounts.plan_ends) > 0 THEN accounts.plan_ends END
    FROM unnest(token_hashes) WITH ORDINALITY AS wanted (token_hash, place)
    JOIN devices USING (token_hash) JOIN accounts ON accounts.id = devices.account_id
    UNION ALL
    SELECT -wanted.place, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM unnest(key_hashes) WITH ORDINALITY AS wanted (key_hash, place)
    JOIN service_keys USING (key_hash) WHERE service_keys.revoked_at IS NULL;
END
$$;
CREATE FUNCTION public.note_stale_plans() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO stale_plans
    SELECT account_id FROM written
    WHERE source IN ('promo', 'manual') AND (TG_OP = 'INSERT' OR ended_at IS NOT NULL) AND EXISTS (SELECT FROM plans)
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.purchases_outlasting_their_account() RETURNS TABLE("position" bigint, removed_account uuid, runs_until timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
    SELECT purchases.position, account_id, CASE WHEN purchases.will_renew OR ends_at IS NULL THEN 'infinity' ELSE ends_at END
    FROM purchases JOIN accounts ON accounts.id = account_id
    WHERE removed_at IS NOT NULL AND paid_at IS NOT NULL
      AND (ends_at IS NULL OR ends_at > removed_at OR purchases.will_renew)
$$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END
$$;
CREATE FUNCTION public.refuse_unless_account_is_removed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM accounts WHERE id = OLD.account_id AND removed_at IS NOT NULL) THEN
        RAISE EXCEPTION '% go only with their account', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN OLD;
END
$$;
CREATE FUNCTION public.strand_purchase() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM stranded_purchases WHERE position = NEW.position;
    INSERT INTO stranded_purchases
    SELECT position, runs_until FROM purchases_outlasting_their_account() WHERE position = NEW.position
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.strand_purchases_of_account() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO stranded_purchases
    SELECT position, runs_until FROM purchases_outlasting_their_account() WHERE removed_account = NEW.id
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.unix_seconds(moment timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$SELECT floor(extract(epoch FROM moment))::bigint$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    grace_ends_at timestamp with time zone,
    removal_at timestamp with time zone,
    frozen_at timestamp with time zone,
    erasure_at timestamp with time zone,
    removed_at timestamp with time zone,
    will_renew boolean DEFAULT false NOT NULL,
    renews_at timestamp with time zone,
    sources text[] DEFAULT '{}'::text[] NOT NULL,
    source_ends bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    held_at timestamp with time zone,
    erasure_asked_at timestamp with time zone,
    erasure_askers uuid[],
    lapse_notice text,
    lapse_noticed_at timestamp with time zone,
    next_notice_at timestamp with time zone GENERATED ALWAYS AS (
CASE
    WHEN ((removed_at IS NOT NULL) OR (lapse_notice = 'removal_warning'::text)) THEN NULL::timestamp with time zone
    WHEN ((lapse_notice = 'expired'::text) AND will_renew) THEN NULL::timestamp with time zone
    WHEN (lapse_notice = 'expired'::text) THEN GREATEST(grace_ends_at, timezone('UTC'::text, (timezone('UTC'::text, removal_at) - '30 days'::interval)))
    WHEN (lapse_notice = 'grace_started'::text) THEN grace_ends_at
    WHEN will_renew THEN LEAST(grace_ends_at, timezone('UTC'::text, (timezone('UTC'::text, expires_at) + '1 day'::interval)))
    WHEN (lapse_notice = 'expiring_soon'::text) THEN expires_at
    ELSE timezone('UTC'::text, (timezone('UTC'::text, expires_at) - '7 days'::interval))
END) STORED,
    flagged_at timestamp with time zone,
    plans text[] DEFAULT '{}'::text[] NOT NULL,
    plan_ends bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    imported_at timestamp with time zone,
    kept_until timestamp with time zone,
    has_creation_date boolean DEFAULT true NOT NULL,
    import_is_closed boolean DEFAULT false NOT NULL,
    CONSTRAINT accounts_lapse_notice_check CHECK ((lapse_notice = ANY (ARRAY['expiring_soon'::text, 'grace_started'::text, 'expired'::text, 'removal_warning'::text]))),
    CONSTRAINT dates_are_all_set_or_all_null CHECK ((num_nulls(expires_at, grace_ends_at, removal_at) = ANY (ARRAY[0, 3]))),
    CONSTRAINT dates_are_in_order CHECK (((expires_at <= grace_ends_at) AND (grace_ends_at <= removal_at))),
    CONSTRAINT lapse_notice_has_a_date CHECK ((num_nulls(lapse_notice, lapse_noticed_at) = ANY (ARRAY[0, 2])))
);
ALTER TABLE public.accounts ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.accounts_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.billing_jobs (
    source text NOT NULL,
    job text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    runner uuid,
    done_up_to timestamp with time zone,
    failure text
);
CREATE TABLE public.campaigns (
    name text NOT NULL,
    length_seconds bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    plan text,
    "position" bigint NOT NULL,
    CONSTRAINT campaigns_length_seconds_check CHECK ((length_seconds > 0))
);
ALTER TABLE public.campaigns ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.campaigns_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.case_outcomes (
    case_id uuid NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    outcome text NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    undone_at timestamp with time zone
);
CREATE TABLE public.daily_figures (
    day timestamp with time zone NOT NULL,
    figure text NOT NULL,
    source text NOT NULL,
    plan text NOT NULL,
    products text[] NOT NULL,
    change bigint NOT NULL
);
CREATE TABLE public.devices (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    "position" bigint NOT NULL,
    token_hash bytea NOT NULL,
    name text,
    invited_by uuid,
    created_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    revoked_by uuid,
    joined_named boolean,
    is_imported boolean DEFAULT false NOT NULL,
    CONSTRAINT devices_check CHECK (((revoked_by IS NULL) OR (revoked_at IS NOT NULL))),
    CONSTRAINT devices_token_hash_check CHECK ((length(token_hash) = 32))
)
WITH (fillfactor='90');
ALTER TABLE public.devices ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.devices_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ended_recovery_keys (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    "position" bigint NOT NULL,
    key_hash bytea NOT NULL,
    case_id uuid,
    ended_at timestamp with time zone
);
CREATE TABLE public.event_texts (
    event_id bigint NOT NULL,
    account_id uuid,
    text text NOT NULL
);
CREATE TABLE public.events (
    id bigint NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL,
    account_id uuid,
    device_id uuid,
    actor_device_id uuid,
    operator text,
    data jsonb DEFAULT '{}'::jsonb NOT NULL
);
ALTER TABLE public.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.external_ids (
    mac bytea NOT NULL,
    account_id uuid NOT NULL,
    kind text NOT NULL,
    CONSTRAINT external_ids_kind_check CHECK ((kind = ANY (ARRAY['own'::text, 'anonymous'::text, 'hint'::text])))
);
CREATE TABLE public.fact_salts (
    account_id uuid NOT NULL,
    sealed_salt bytea NOT NULL
);
CREATE TABLE public.facts (
    account_id uuid NOT NULL,
    kind text NOT NULL,
    hash bytea NOT NULL,
    rounds integer NOT NULL,
    replaced_at timestamp with time zone,
    CONSTRAINT facts_rounds_check CHECK ((rounds > 0))
);
CREATE TABLE public.feed (
    "position" bigint NOT NULL,
    event_id bigint NOT NULL,
    public_id uuid DEFAULT gen_random_uuid() NOT NULL
);
CREATE TABLE public.feed_backlog (
    commit_order bigint NOT NULL,
    event_id bigint NOT NULL
);
ALTER TABLE public.feed_backlog ALTER COLUMN commit_order ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.feed_backlog_commit_order_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.feed_saved_position (
    is_only_row boolean DEFAULT true NOT NULL,
    epoch uuid NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT feed_saved_position_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.feed_state (
    is_only_row boolean DEFAULT true NOT NULL,
    epoch uuid DEFAULT gen_random_uuid() NOT NULL,
    last_position bigint DEFAULT 0 NOT NULL,
    CONSTRAINT feed_state_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.former_device_names (
    account_id uuid NOT NULL,
    device_id uuid NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.imported_terms (
    source text NOT NULL,
    reference text NOT NULL,
    key text NOT NULL,
    purchase text,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone,
    refunded_at timestamp with time zone,
    renews boolean,
    product text,
    plan text,
    chain text,
    stated_at timestamp with time zone
);
CREATE TABLE public.installation (
    is_only_row boolean DEFAULT true NOT NULL,
    test_clock boolean NOT NULL,
    clock_offset bigint DEFAULT 0 NOT NULL,
    CONSTRAINT installation_check CHECK ((test_clock OR (clock_offset = 0))),
    CONSTRAINT installation_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.invitations (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    "position" bigint NOT NULL,
    code_mac bytea NOT NULL,
    created_by uuid,
    expires_at timestamp with time zone NOT NULL,
    used_at timestamp with time zone,
    cancelled_at timestamp with time zone,
    for_import boolean DEFAULT false NOT NULL,
    database_deadline timestamp with time zone,
    CONSTRAINT ends_one_way CHECK (((used_at IS NULL) OR (cancelled_at IS NULL)))
);
ALTER TABLE public.invitations ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.invitations_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.known_device_names (
    account_id uuid NOT NULL,
    device_id uuid NOT NULL,
    name text NOT NULL,
    digest bytea,
    CONSTRAINT known_device_names_digest_check CHECK ((length(digest) = ANY (ARRAY[0, 32])))
);
CREATE TABLE public.ledger_entries (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    "position" bigint NOT NULL,
    source text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone,
    length_seconds bigint,
    ended_at timestamp with time zone,
    earns_grace boolean DEFAULT true NOT NULL,
    will_renew boolean DEFAULT false NOT NULL,
    is_sandbox boolean DEFAULT false NOT NULL,
    purchase text,
    key text,
    granted_by text,
    allowance_seconds bigint,
    promo_code_id uuid,
    campaign text,
    products text[] DEFAULT '{}'::text[] NOT NULL,
    plan text,
    CONSTRAINT has_a_key_only_in_a_purchase CHECK (((key IS NULL) OR (purchase IS NOT NULL))),
    CONSTRAINT is_a_period_or_a_credit CHECK (((ends_at IS NULL) OR (length_seconds IS NULL))),
    CONSTRAINT ledger_entries_length_seconds_check CHECK ((length_seconds >= 0))
);
ALTER TABLE public.ledger_entries ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_entries_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.manual_payments (
    key text NOT NULL,
    reference text NOT NULL,
    account_id uuid NOT NULL,
    length_seconds bigint,
    until timestamp with time zone,
    entry_id uuid NOT NULL,
    plan text,
    CONSTRAINT has_a_length_or_an_end CHECK ((num_nulls(length_seconds, until) = 1))
);
CREATE TABLE public.milestones (
    account_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    figure text NOT NULL,
    change integer NOT NULL,
    source text NOT NULL,
    plan text NOT NULL,
    products text[] NOT NULL
);
CREATE TABLE public.notices (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    "position" bigint NOT NULL,
    kind text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    audience uuid[],
    dismissed_by uuid[] DEFAULT '{}'::uuid[] NOT NULL
);
ALTER TABLE public.notices ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notices_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.operators (
    key_hash bytea NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    email text,
    CONSTRAINT operators_key_hash_check CHECK ((length(key_hash) = 32)),
    CONSTRAINT operators_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'support'::text, 'admin'::text])))
);
CREATE TABLE public.payment_references (
    account_id uuid NOT NULL,
    source text NOT NULL,
    reference text NOT NULL,
    folded text NOT NULL,
    CONSTRAINT payment_references_folded_check CHECK ((folded <> ''::text))
);
CREATE TABLE public.plan_products (
    source text NOT NULL,
    product text NOT NULL,
    plan text NOT NULL
);
CREATE TABLE public.plan_state (
    only_row boolean DEFAULT true NOT NULL,
    changes bigint DEFAULT 0 NOT NULL,
    applied bigint DEFAULT 0 NOT NULL,
    CONSTRAINT plan_state_only_row_check CHECK (only_row)
);
CREATE TABLE public.plans (
    name text NOT NULL,
    rank bigint NOT NULL,
    max_devices bigint
);
CREATE TABLE public.promo_codes (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    batch_id uuid NOT NULL,
    code_mac bytea NOT NULL,
    length_seconds bigint NOT NULL,
    uses bigint NOT NULL,
    used bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone NOT NULL,
    created_by text NOT NULL,
    expires_at timestamp with time zone,
    disabled_at timestamp with time zone,
    plan text,
    is_chosen boolean DEFAULT false NOT NULL,
    label text,
    CONSTRAINT promo_codes_check CHECK ((used <= uses)),
    CONSTRAINT promo_codes_length_seconds_check CHECK ((length_seconds > 0))
);
ALTER TABLE public.promo_codes ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.promo_codes_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.provider_errands (
    source text NOT NULL,
    id text NOT NULL,
    subject jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    runner uuid,
    is_stale boolean DEFAULT false NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    failure text
);
CREATE TABLE public.provider_messages (
    source text NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    received_at timestamp with time zone NOT NULL,
    channel text NOT NULL,
    purchase text,
    handles text[] NOT NULL,
    body jsonb NOT NULL,
    CONSTRAINT provider_messages_channel_check CHECK ((channel = ANY (ARRAY['notification'::text, 'device'::text, 'api'::text])))
);
CREATE TABLE public.purchase_links (
    "position" bigint NOT NULL,
    source text NOT NULL,
    purchase text NOT NULL,
    account_id uuid NOT NULL,
    since timestamp with time zone NOT NULL,
    cause text NOT NULL,
    CONSTRAINT purchase_links_cause_check CHECK ((cause = ANY (ARRAY['restore'::text, 'transfer'::text, 'match'::text, 'operator'::text])))
);
ALTER TABLE public.purchase_links ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.purchase_links_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.purchases (
    source text NOT NULL,
    id text NOT NULL,
    "position" bigint NOT NULL,
    account_id uuid,
    paid_at timestamp with time zone,
    ends_at timestamp with time zone,
    will_renew boolean NOT NULL,
    is_sandbox boolean NOT NULL,
    is_shared boolean NOT NULL,
    receipts text[] NOT NULL,
    folded text[] NOT NULL,
    state text,
    derivations bigint DEFAULT 0 NOT NULL,
    incidents jsonb DEFAULT '[]'::jsonb NOT NULL,
    problem text,
    search_ids text[] DEFAULT '{}'::text[] NOT NULL,
    renews_at timestamp with time zone,
    gap text,
    asked_gap text,
    next_ask_at timestamp with time zone,
    refused_products text[] DEFAULT '{}'::text[] NOT NULL,
    is_unchecked boolean DEFAULT false NOT NULL
);
ALTER TABLE public.purchases ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.purchases_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.purge_consumers (
    name text NOT NULL,
    purged_through bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.purge_receipts (
    consumer text NOT NULL,
    "position" bigint NOT NULL
);
CREATE TABLE public.rate_limit_uses (
    id bigint NOT NULL,
    bucket bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE public.rate_limit_uses ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.rate_limit_uses_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.recovery_cases (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    "position" bigint NOT NULL,
    key_id uuid NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    opened_by text,
    case_code_mac bytea,
    claim_token_hash bytea,
    wait_until timestamp with time zone,
    lapses_at timestamp with time zone NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    verified_by text,
    consented_at timestamp with time zone,
    objected_at timestamp with time zone,
    approved_by text,
    keeps_devices boolean DEFAULT false NOT NULL,
    invitation_id uuid,
    completed_at timestamp with time zone,
    device_id uuid,
    outcome text,
    approved_by_admin boolean DEFAULT false NOT NULL,
    self_claim_at timestamp with time zone,
    first_device_id uuid,
    undone_at timestamp with time zone,
    CONSTRAINT completes_only_if_approved CHECK (((completed_at IS NULL) OR (approved_by IS NOT NULL))),
    CONSTRAINT is_opened_one_way CHECK (
CASE
    WHEN (opened_by IS NULL) THEN ((num_nulls(case_code_mac, claim_token_hash) = 0) AND (invitation_id IS NULL))
    ELSE (num_nulls(case_code_mac, claim_token_hash) = 2)
END),
    CONSTRAINT recovery_cases_failures_check CHECK ((failures <= 3))
);
ALTER TABLE public.recovery_cases ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.recovery_cases_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.recovery_keys (
    id uuid NOT NULL,
    account_id uuid NOT NULL,
    "position" bigint NOT NULL,
    key_hash bytea NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    requested_by uuid,
    follows_another boolean DEFAULT false NOT NULL,
    is_revived boolean DEFAULT false NOT NULL,
    CONSTRAINT recovery_keys_key_hash_check CHECK ((length(key_hash) = 32))
);
ALTER TABLE public.recovery_keys ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.recovery_keys_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.removals (
    "position" bigint NOT NULL,
    account_id uuid NOT NULL,
    removed_at timestamp with time zone NOT NULL
);
ALTER TABLE public.removals ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.removals_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.replayed_redemptions (
    promo_code_id uuid NOT NULL,
    account_id uuid NOT NULL
);
CREATE TABLE public.saved_replies (
    key_mac bytea NOT NULL,
    request_mac bytea NOT NULL,
    sealed_reply bytea NOT NULL,
    account_id uuid NOT NULL,
    device_id uuid,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.schema_migrations (
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sealed_data_keys (
    fingerprint bytea NOT NULL,
    sealed_key bytea NOT NULL,
    "position" bigint NOT NULL
);
ALTER TABLE public.sealed_data_keys ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sealed_data_keys_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.service_keys (
    key_hash bytea NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    for_import boolean DEFAULT false NOT NULL,
    CONSTRAINT service_keys_key_hash_check CHECK ((length(key_hash) = 32))
);
CREATE TABLE public.sign_ins (
    token_hash bytea NOT NULL,
    "position" bigint NOT NULL,
    operator_key bytea NOT NULL,
    is_link boolean NOT NULL,
    on_real_time boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT sign_ins_token_hash_check CHECK ((length(token_hash) = 32))
);
ALTER TABLE public.sign_ins ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sign_ins_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.stale_plans (
    account_id uuid NOT NULL
);
CREATE TABLE public.stranded_purchases (
    "position" bigint NOT NULL,
    runs_until timestamp with time zone NOT NULL
);
CREATE TABLE public.submissions (
    sign_in bytea NOT NULL,
    id text NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    sealed_result bytea
);
CREATE TABLE public.support_codes (
    code_mac bytea NOT NULL,
    account_id uuid NOT NULL,
    device_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    database_deadline timestamp with time zone
);
CREATE TABLE public.sweep_state (
    is_only_row boolean DEFAULT true NOT NULL,
    last_good_at timestamp with time zone,
    halt text,
    table_id oid NOT NULL,
    copy_id uuid,
    CONSTRAINT sweep_state_is_only_row_check CHECK (is_only_row)
);
CREATE MATERIALIZED VIEW public.this_copy AS
 SELECT gen_random_uuid() AS id
  WITH NO DATA;
CREATE TABLE public.uncounted_accounts (
    "position" bigint NOT NULL,
    account_id uuid NOT NULL
);
ALTER TABLE public.uncounted_accounts ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.uncounted_accounts_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.webhook_deliveries (
    webhook_id uuid NOT NULL,
    feed_position bigint NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    failed_at timestamp with time zone,
    last_error text,
    lane uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    CONSTRAINT is_given_up_only_after_failing CHECK (((due_at IS NOT NULL) OR (failed_at IS NOT NULL)))
);
CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    url text NOT NULL,
    types text[] NOT NULL,
    sealed_secret bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    feed_position bigint NOT NULL,
    disabled_at timestamp with time zone,
    paused_until timestamp with time zone,
    paused_by uuid[] DEFAULT '{}'::uuid[] NOT NULL
);
COPY public.accounts (id, "position", created_at, expires_at, grace_ends_at, removal_at, frozen_at, erasure_at, removed_at, will_renew, renews_at, sources, source_ends, held_at, erasure_asked_at, erasure_askers, lapse_notice, lapse_noticed_at, flagged_at, plans, plan_ends, imported_at, kept_until, has_creation_date, import_is_closed) FROM stdin;
5f341917-f93c-4693-bb3d-9496c5405efc	1	2026-08-23 08:55:51+00	2027-08-23 08:55:51+00	2027-09-06 08:55:51+00	2027-12-05 08:55:51+00	\N	\N	2026-09-07 08:55:52+00	f	\N	{stripe}	{1819011351}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
601a5fc3-080e-4e73-841e-ef2fb20ec2f1	3	2026-08-23 08:55:52+00	2026-09-06 08:55:52+00	2026-09-06 08:55:52+00	2026-12-05 08:55:52+00	\N	\N	2026-09-07 08:55:52+00	f	\N	{trial}	{1788684952}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	4	2026-08-23 08:55:52+00	2026-09-06 08:55:52+00	2026-09-06 08:55:52+00	2026-12-05 08:55:52+00	\N	\N	\N	f	\N	{trial}	{1788684952}	2026-08-23 08:55:52+00	\N	\N	removal_warning	2026-11-11 08:55:52+00	\N	{}	{}	\N	\N	t	f
11e6b7c7-29a9-4c3d-911e-f76636429ad3	5	2026-11-11 08:55:52+00	2026-11-25 08:55:52+00	2026-11-25 08:55:52+00	2027-02-23 08:55:52+00	\N	\N	\N	f	\N	{trial}	{1795596952}	\N	\N	\N	expired	2027-01-10 08:55:52+00	\N	{}	{}	\N	\N	t	f
47fef16b-ca62-4bef-88c2-7a0a193a4adb	6	2026-11-11 08:55:52+00	2027-01-04 08:55:52+00	2027-01-18 08:55:52+00	2027-04-18 08:55:52+00	\N	\N	\N	f	\N	{trial,manual}	{1795596952,1799052952}	\N	\N	\N	grace_started	2027-01-10 08:55:52+00	\N	{}	{}	\N	\N	t	f
ad183468-06ea-4ac8-ad75-3e1bffeaba36	2	2026-08-23 08:55:52+00	2026-09-06 08:55:52+00	2026-09-06 08:55:52+00	2026-12-05 08:55:52+00	\N	\N	2027-01-10 08:55:52+00	f	\N	{trial}	{1788684952}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
3af8196d-883f-4616-bd05-1a5083514e5f	7	2027-01-10 08:55:53+00	2027-02-24 08:55:53+00	2027-03-10 08:55:53+00	2027-06-08 08:55:53+00	\N	\N	\N	f	\N	{trial,promo}	{1800780953,1803459353}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
614a19f9-de6c-460c-acab-b27d482e3695	10	2027-01-10 08:55:56+00	2027-01-30 08:55:56+00	2027-02-13 08:55:56+00	2027-05-14 08:55:56+00	\N	\N	\N	t	2027-01-30 08:55:56+00	{stripe}	{1801299356}	\N	\N	\N	\N	\N	\N	{}	{}	2027-01-10 08:55:56+00	2027-04-10 08:55:56+00	f	f
da841055-986f-4324-8086-ca4b8de93ade	8	2021-03-04 00:00:00+00	2027-07-29 08:55:56+00	2027-08-12 08:55:56+00	2027-11-10 08:55:56+00	\N	\N	\N	f	\N	{import}	{1816851356}	\N	\N	\N	\N	\N	\N	{family}	{}	2027-01-10 08:55:56+00	2027-04-10 08:55:56+00	t	f
f185bc32-f0da-42d5-bfd0-386d92b6da13	9	2027-01-10 08:55:56+00	\N	\N	\N	\N	\N	\N	f	\N	{import}	{}	\N	\N	\N	\N	\N	\N	{}	{}	2027-01-10 08:55:56+00	2027-04-10 08:55:56+00	f	f
5d657f68-2e59-4475-892a-2f69758536f4	11	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	2027-01-24 08:55:57+00	2027-04-24 08:55:57+00	\N	\N	\N	f	\N	{trial}	{1800780957}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	13	2027-01-10 08:55:57+00	\N	\N	\N	\N	\N	\N	f	\N	{promo}	{}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	12	2027-01-10 08:55:57+00	2027-06-11 08:55:57+00	2027-06-25 08:55:57+00	2027-09-23 08:55:57+00	\N	\N	\N	f	\N	{trial,promo}	{1800780957,1812704157}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	16	2027-01-10 08:55:57+00	2028-01-25 08:55:57+00	2028-02-08 08:55:57+00	2028-05-08 08:55:57+00	\N	\N	\N	f	\N	{trial,manual}	{1800780957,1832403357}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
ce9d35b9-4588-4f2a-92bb-ea0530da69d5	17	2027-01-10 08:55:57+00	2027-06-11 08:55:57+00	2027-06-25 08:55:57+00	2027-09-23 08:55:57+00	\N	\N	\N	f	\N	{promo}	{1812704157}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
58036afa-1c0b-45ea-9be7-cd5082128318	14	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	2027-01-24 08:55:57+00	2027-04-24 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	f	\N	{trial}	{1800780957}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
4d786b1c-e349-4dea-8408-49791955bfff	15	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	2027-01-24 08:55:57+00	2027-04-24 08:55:57+00	\N	2027-01-24 08:55:57+00	\N	f	\N	{trial}	{1800780957}	\N	2027-01-10 08:55:57+00	{c709f71b-b848-44c3-8235-ba92251ddb29}	\N	\N	\N	{}	{}	\N	\N	t	f
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	18	2027-01-10 08:55:57+00	2027-04-11 08:55:57+00	2027-04-25 08:55:57+00	2027-07-24 08:55:57+00	\N	\N	\N	f	\N	{trial,promo,manual,promo}	{1800780957,1801644957,1804236957,1807433757}	\N	\N	\N	\N	\N	\N	{"",family}	{1800780957}	\N	\N	t	f
c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	19	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	2027-01-24 08:55:58+00	2027-04-24 08:55:58+00	\N	\N	\N	f	\N	{trial}	{1800780958}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
6dea0649-1a26-4867-a496-8f6eb6411f09	20	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	2027-01-24 08:55:58+00	2027-04-24 08:55:58+00	\N	\N	\N	f	\N	{trial}	{1800780958}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
adf7a186-5bea-465e-8a60-636e573ff0ab	21	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	2027-01-24 08:55:58+00	2027-04-24 08:55:58+00	\N	\N	\N	f	\N	{trial}	{1800780958}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
f2e96725-acb0-423f-8f6b-a61daefc81e7	22	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	2027-01-24 08:55:58+00	2027-04-24 08:55:58+00	\N	\N	\N	f	\N	{trial}	{1800780958}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
304bbe45-935e-47dc-8f2b-1033e7c28520	23	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	2027-01-24 08:55:58+00	2027-04-24 08:55:58+00	\N	\N	\N	f	\N	{trial}	{1800780958}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
628992ce-42b8-4e34-8b19-f0455ead52a3	24	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	2027-01-24 08:55:58+00	2027-04-24 08:55:58+00	\N	\N	\N	f	\N	{trial}	{1800780958}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	25	2027-01-10 08:55:59+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{app_store}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
5a68eeb5-8974-45e9-85ac-7bb6178c40a3	27	2027-01-10 08:55:59+00	2027-01-30 08:55:59+00	2027-01-30 08:55:59+00	2027-04-30 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{app_store}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
9ba6837a-31d5-4169-a5ec-4b45268db08f	28	2027-01-10 08:55:59+00	2027-01-28 08:55:59+00	2027-02-11 08:55:59+00	2027-05-12 08:55:59+00	\N	\N	\N	t	2027-01-28 08:55:59+00	{app_store}	{1801126559}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
3f13697d-5bc0-4b1e-94a3-831019fc547c	29	2027-01-10 08:55:59+00	2028-01-05 08:55:59+00	2028-01-19 08:55:59+00	2028-04-18 08:55:59+00	\N	\N	\N	t	2028-01-05 08:55:59+00	{app_store}	{1830675359}	\N	\N	\N	\N	\N	\N	{"",family}	{1799139359}	\N	\N	t	f
970abb81-2d90-4426-ab2f-12ae9f0b167b	31	2027-01-10 08:56:00+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{app_store}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
dfb98bc9-fe60-4a17-b00b-d15616e2c763	33	2027-01-10 08:56:00+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{app_store}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	34	2027-01-10 08:56:00+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
b16c5065-d05c-4d9f-8113-7609a91d2b7c	26	2027-01-10 08:55:59+00	2027-01-05 08:55:59+00	2027-01-14 08:55:59+00	2027-04-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{app_store}	{1799139359}	\N	\N	\N	grace_started	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
0597885f-f829-4979-88af-b7333c116a95	37	2027-01-10 08:56:01+00	2027-01-30 08:55:59+00	2027-01-30 08:55:59+00	2027-04-30 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
3f081107-4b80-4a51-9394-54173c845fb6	38	2027-01-10 08:56:01+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	f	\N	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
1b731fcf-61ef-4506-8b4f-dc58afc204d3	39	2027-01-10 08:56:01+00	2028-01-09 08:55:59+00	2028-01-23 08:55:59+00	2028-04-22 08:55:59+00	\N	\N	\N	f	\N	{stripe}	{1831020959}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
bdcfbef1-0a61-45d9-834b-ec8595dfee99	40	2027-01-10 08:56:01+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	42	2027-01-10 08:56:01+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
27974281-834d-4473-82af-4e8ae94cbffc	43	2027-01-10 08:56:02+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
d2ee9300-8794-4e58-a644-22300e87969d	46	2027-01-10 08:56:02+00	2027-01-30 08:55:59+00	2027-01-30 08:55:59+00	2027-04-30 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	47	2027-01-10 08:56:03+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	f	\N	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
2a8cf959-a024-4819-b58d-f1c035fb1b84	48	2027-01-10 08:56:03+00	2028-01-09 08:55:59+00	2028-01-23 08:55:59+00	2028-04-22 08:55:59+00	\N	\N	\N	f	\N	{stripe}	{1831020959}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	49	2027-01-10 08:56:03+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
47044786-d809-4c00-b599-a39844268a91	51	2027-01-10 08:56:03+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
3a7c2000-6d76-4f29-a021-cd623d25885c	52	2027-01-10 08:56:04+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{google_play}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
7dea3189-eef0-4ea2-bc6f-4a6718c55584	53	2027-01-10 08:56:04+00	2027-01-30 08:55:59+00	2027-02-13 08:55:59+00	2027-05-14 08:55:59+00	\N	\N	\N	f	\N	{google_play}	{1801299359}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	56	2027-01-10 08:56:05+00	2027-12-21 08:55:59+00	2028-01-04 08:55:59+00	2028-04-03 08:55:59+00	\N	\N	\N	t	2027-12-21 08:55:59+00	{google_play}	{1829379359}	\N	\N	\N	\N	\N	\N	{"",family}	{1797843359}	\N	\N	t	f
dff4cc83-00ab-468e-8025-d6d114232af5	57	2027-01-10 08:56:05+00	2027-04-08 08:55:59+00	2027-04-22 08:55:59+00	2027-07-21 08:55:59+00	\N	\N	\N	f	\N	{google_play}	{1807174559}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
c6b61a53-8738-44f6-9415-6e482fc7212d	30	2027-01-10 08:56:00+00	2026-12-31 08:55:59+00	2026-12-31 08:55:59+00	2027-04-10 08:56:00+00	\N	\N	\N	f	\N	{app_store}	{1798707359}	\N	\N	\N	expired	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
b88925fb-8308-4ba2-9e22-c889b09a9609	32	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	2027-04-10 08:56:00+00	\N	\N	\N	f	\N	{app_store}	{1799571360}	\N	\N	\N	expired	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	35	2027-01-10 08:56:00+00	2027-01-05 08:55:59+00	2027-01-14 08:55:59+00	2027-04-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1799139359}	\N	\N	\N	grace_started	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
ad8aada4-a4cc-40da-93cb-875e53960569	36	2027-01-10 08:56:00+00	2027-01-05 08:55:59+00	2027-01-14 08:55:59+00	2027-04-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1799139359}	\N	\N	\N	grace_started	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
13158978-aaa0-4894-9a27-b823236f56d3	41	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	2027-04-10 08:56:01+00	\N	\N	\N	f	\N	{stripe}	{1799571361}	\N	\N	\N	expired	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
a7998371-13cb-4902-a102-62adec3a19fe	44	2027-01-10 08:56:02+00	2027-01-05 08:55:59+00	2027-01-14 08:55:59+00	2027-04-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1799139359}	\N	\N	\N	grace_started	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
dce29820-2614-42fe-8a4c-2d1b52cc6282	45	2027-01-10 08:56:02+00	2027-01-05 08:55:59+00	2027-01-14 08:55:59+00	2027-04-14 08:55:59+00	\N	\N	\N	t	2027-01-30 08:55:59+00	{stripe}	{1799139359}	\N	\N	\N	grace_started	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
462b26ae-123d-432e-b38e-0d62eb90a49c	50	2027-01-10 08:56:03+00	2027-01-10 08:56:03+00	2027-01-10 08:56:03+00	2027-04-10 08:56:03+00	\N	\N	\N	f	\N	{stripe}	{1799571363}	\N	\N	\N	expired	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	54	2027-01-10 08:56:04+00	2026-12-31 08:55:59+00	2027-01-14 08:55:59+00	2027-04-14 08:55:59+00	\N	\N	\N	t	2026-12-31 08:55:59+00	{google_play}	{1798707359}	\N	\N	\N	grace_started	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
17bc07ce-8776-4633-8d60-e75f02de44c9	55	2027-01-10 08:56:04+00	2027-01-05 08:55:59+00	2027-01-14 08:55:59+00	2027-04-14 08:55:59+00	\N	\N	\N	f	\N	{google_play}	{1799139359}	\N	\N	\N	grace_started	2027-01-10 08:56:05+00	\N	{}	{}	\N	\N	t	f
5781390e-8702-4adb-87cf-78e9a1739eee	59	2027-01-10 08:56:08+00	2027-01-24 08:56:08+00	2027-01-24 08:56:08+00	2027-04-24 08:56:08+00	\N	\N	\N	f	\N	{trial}	{1800780968}	\N	\N	\N	\N	\N	\N	{}	{}	\N	\N	t	f
37d1b0aa-2417-4d6c-9431-924c0af9d51d	58	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	2027-04-10 08:56:05+00	\N	\N	\N	f	\N	{}	{}	2027-01-10 08:56:19+00	\N	\N	expired	2027-01-10 08:56:07+00	\N	{}	{}	\N	\N	t	f
\.
COPY public.billing_jobs (source, job, due_at, runner, done_up_to, failure) FROM stdin;
app_store	deriving	2027-01-10 09:01:07+00	\N	2027-01-10 08:56:07+00	\N
stripe	deriving	2027-01-10 09:01:07+00	\N	2027-01-10 08:56:07+00	\N
google_play	deriving	2027-01-10 09:01:07+00	\N	2027-01-10 08:56:07+00	\N
google_play	history	2027-01-11 08:56:07+00	\N	2027-01-10 08:56:07+00	\N
google_play	imports	2027-01-10 08:56:07+00	\N	2027-01-10 08:56:07+00	\N
google_play	asking	2027-01-10 09:01:07+00	\N	2027-01-10 08:56:07+00	\N
\.
COPY public.campaigns (name, length_seconds, created_at, revoked_at, plan, "position") FROM stdin;
outage	1209600	2027-01-10 08:55:57+00	\N	\N	1
mistake	1209600	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	2
launch	604800	2027-01-10 08:55:57+00	\N	family	3
\.
COPY public.case_outcomes (case_id, opened_at, outcome, ended_at, undone_at) FROM stdin;
18a678f1-a99d-408c-8aac-4a6c55047963	2027-01-10 08:55:58+00	lapsed	2027-01-24 08:55:58+00	\N
ba964785-33f5-4b01-9ff7-edef96e2b722	2027-01-10 08:55:58+00	completed	2027-01-10 08:55:58+00	\N
df6514d7-ad2f-4fa8-9bb9-049c02eca53c	2027-01-10 08:55:58+00	completed	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00
81569c6f-86b2-40a0-b996-fe39c1629c65	2027-01-10 08:55:58+00	denied	2027-01-10 08:55:58+00	\N
75104172-a92b-4a8e-bc37-fd9fa9060b10	2027-01-10 08:55:58+00	completed	2027-01-10 08:55:58+00	\N
89e619fc-5d3a-4e43-90e0-99007645e768	2027-01-10 08:55:58+00	lapsed	2027-01-24 08:55:58+00	\N
734b422b-4f6a-4b7d-a032-f7d5821c2367	2027-01-10 08:55:58+00	lapsed	2027-01-24 08:55:58+00	\N
\.
COPY public.daily_figures (day, figure, source, plan, products, change) FROM stdin;
2027-04-11 00:00:00+00	paying	google_play		{pass}	-1
2027-01-05 00:00:00+00	refunded	google_play		{monthly,monthly:standard}	1
2027-01-10 00:00:00+00	paying	google_play		{yearly,yearly:standard}	1
2027-01-10 00:00:00+00	paying	app_store		{monthly}	3
2028-01-12 00:00:00+00	paying	stripe		{}	-2
2028-01-12 00:00:00+00	lapsed	stripe		{}	2
2027-04-11 00:00:00+00	lapsed	google_play		{pass}	1
2027-08-01 00:00:00+00	paying	import	family	{}	-1
2027-01-10 00:00:00+00	paying	app_store		{yearly}	1
2021-03-04 00:00:00+00	new_accounts	import	family	{}	1
2027-01-10 00:00:00+00	refunded	manual		{}	1
2027-01-31 00:00:00+00	lapsed	app_store		{monthly}	1
2028-01-08 00:00:00+00	lapsed	app_store		{yearly}	1
2027-01-10 00:00:00+00	paying	manual	family	{}	1
2027-02-02 00:00:00+00	paying	google_play		{monthly,monthly:standard}	-2
2027-01-31 00:00:00+00	paying	app_store		{monthly}	-1
2026-11-11 00:00:00+00	new_accounts	trial		{}	2
2027-01-10 00:00:00+00	new_accounts	import		{}	1
2027-01-10 00:00:00+00	removed	trial		{}	1
2027-03-08 00:00:00+00	paying	manual	family	{}	-1
2027-02-02 00:00:00+00	lapsed	app_store		{monthly}	2
2027-01-05 00:00:00+00	refunded	app_store		{monthly}	1
2027-02-02 00:00:00+00	lapsed	google_play		{monthly,monthly:standard}	2
2026-08-23 00:00:00+00	trials_converted	stripe		{}	1
2027-01-10 00:00:00+00	paying	stripe		{}	11
2027-08-01 00:00:00+00	lapsed	import	family	{}	1
2027-01-10 00:00:00+00	trials_converted	manual		{}	1
2027-01-10 00:00:00+00	new_accounts			{}	34
2027-01-10 00:00:00+00	trials_converted	manual	family	{}	1
2027-01-07 00:00:00+00	paying	manual		{}	-1
2026-09-07 00:00:00+00	paying	stripe		{}	-1
2027-01-10 00:00:00+00	paying	import		{}	1
2027-01-10 00:00:00+00	new_accounts	promo		{}	1
2027-01-10 00:00:00+00	paying	import	family	{}	1
2027-02-02 00:00:00+00	lapsed	stripe		{}	9
2027-01-10 00:00:00+00	paying	manual		{}	1
2027-02-02 00:00:00+00	paying	app_store		{monthly}	-2
2026-11-11 00:00:00+00	paying	manual		{}	1
2027-01-05 00:00:00+00	refunded	stripe		{}	4
2027-12-24 00:00:00+00	paying	google_play		{yearly,yearly:standard}	-1
2028-01-08 00:00:00+00	paying	app_store		{yearly}	-1
2026-09-07 00:00:00+00	removed	stripe		{}	1
2026-08-23 00:00:00+00	paying	stripe		{}	1
2027-03-08 00:00:00+00	lapsed	manual	family	{}	1
2028-01-28 00:00:00+00	lapsed	manual		{}	1
2027-01-10 00:00:00+00	paying	google_play		{monthly,monthly:standard}	2
2027-01-10 00:00:00+00	new_accounts	stripe		{}	1
2026-09-07 00:00:00+00	removed	trial		{}	1
2028-01-28 00:00:00+00	paying	manual		{}	-1
2026-11-11 00:00:00+00	trials_converted	manual		{}	1
2027-02-02 00:00:00+00	paying	stripe		{}	-9
2026-08-23 00:00:00+00	new_accounts	trial		{}	4
2027-01-10 00:00:00+00	new_accounts	trial		{}	15
2027-01-07 00:00:00+00	lapsed	manual		{}	1
2027-01-10 00:00:00+00	paying	google_play		{pass}	1
2027-12-24 00:00:00+00	lapsed	google_play		{yearly,yearly:standard}	1
\.
COPY public.devices (id, account_id, "position", token_hash, name, invited_by, created_at, last_seen_at, revoked_at, revoked_by, joined_named, is_imported) FROM stdin;
d25ef63d-a3e5-4c30-a947-8d6709a27565	5f341917-f93c-4693-bb3d-9496c5405efc	1	\\xb8ea8c9b148cfc1ce8fa03717f41325ab2f3001771bc146ce10843ae6b3f5ec0	\N	\N	2026-08-23 08:55:51+00	2026-08-23 08:55:51+00	\N	\N	\N	f
854e0a7a-33b5-41bf-baa5-04e811ce7a93	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	3	\\x5e47516ba486f9d15d770f993455474aa64afc38e48fc9b3871a68ff7476a026	\N	\N	2026-08-23 08:55:52+00	2026-08-23 08:55:52+00	\N	\N	\N	f
59b72a34-1c4d-49f8-85f6-d87b721e238b	ad183468-06ea-4ac8-ad75-3e1bffeaba36	2	\\x3dfeccd32871b37966e0f0f5d1611bfa245b55e1416d391ba9ee2f4882a0820f	\N	\N	2026-08-23 08:55:52+00	2026-08-23 08:55:52+00	\N	\N	\N	f
d6d99493-7042-49c0-93ab-72f755cc8e30	3af8196d-883f-4616-bd05-1a5083514e5f	7	\\x515ca9da48abae9ea8cbafc5585ab093c3c72d5ddeb482f0c05f1a0f08958a46	Adam’s Phone	\N	2027-01-10 08:55:53+00	2027-01-10 08:55:53+00	\N	\N	\N	f
3d4e310b-4c8a-4d77-8549-13427c4e8138	da841055-986f-4324-8086-ca4b8de93ade	8	\\xb6da57d57ee636c88bdbcdacdab1018fdad69e6757c206d1d976c920a81ee1d8	\N	\N	2027-01-10 08:55:56+00	2027-01-10 08:55:56+00	\N	\N	\N	t
aa16426a-628f-484a-817d-5f5c6cd4d18b	f185bc32-f0da-42d5-bfd0-386d92b6da13	9	\\xa202a2c8182e6630a7c8ba3916ef72db1ff84a39931c3d6b70f6f831070b710d	\N	\N	2027-01-10 08:55:56+00	2027-01-10 08:55:56+00	\N	\N	\N	t
50d91a65-58e8-4355-85b6-329fe587301c	614a19f9-de6c-460c-acab-b27d482e3695	10	\\xf6c2a4d2a21539c0ca727311252d64afdd54ccfa16293a5ee29b548eb31e79f1	\N	\N	2027-01-10 08:55:56+00	2027-01-10 08:55:56+00	\N	\N	\N	t
0956be79-4b7b-490c-a192-4f9aa2a8c540	5d657f68-2e59-4475-892a-2f69758536f4	12	\\x1b81ec2a350bca54cbe2007519dd54e7d963abe4f77e5eb45107653efd290044	Betty’s Tablet	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	\N	f
b30e040a-b572-48ea-bd2f-6e33cc6da38e	5d657f68-2e59-4475-892a-2f69758536f4	13	\\xf5e73f207d9488b98aaaa486ed97389b7680751b1af7cccf515049b577863f02	O'Neil's \\ "old"; 📱	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	26802da4-2a02-44e9-8733-47363c11bc6f	\N	f
ff89aa6e-2873-4a3d-bfc0-f18bf001e6fe	11e6b7c7-29a9-4c3d-911e-f76636429ad3	5	\\x5e5fe569ab58fe800bb86a479d3000b571488815bb974bca5beaeff0a38c1795	Adam’s Phone	\N	2026-11-11 08:55:52+00	2027-01-10 08:56:09+00	\N	\N	\N	f
26802da4-2a02-44e9-8733-47363c11bc6f	5d657f68-2e59-4475-892a-2f69758536f4	11	\\x4d48e9bcb6234a86e302b9b683440ba281a8b1c4e6c11a35d1ed659b6561325d	Küche	\N	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	t	f
b8be3c25-ca94-43be-9773-a1ab7b579f45	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	14	\\x6c349edb753744e10797243d567cb6ea89dd0e48969b22ffe2b8013dc90b7af7	Adam’s Phone	\N	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	\N	f
5c526aa0-1357-48d0-b4c3-73e42d32a929	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	15	\\x7b775c9200da3c3d86ae15277d84174f196e407b4b7d1a8dc59fe9513ef3445e	Adam’s Phone	\N	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	\N	f
0343b025-9a8d-462a-900a-f6ab0123ae1a	58036afa-1c0b-45ea-9be7-cd5082128318	16	\\x36b1b6da9c99cf74a233acad900562a6f9f842180848364725f2445e0c24d2f6	Adam’s Phone	\N	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	\N	f
c709f71b-b848-44c3-8235-ba92251ddb29	4d786b1c-e349-4dea-8408-49791955bfff	17	\\xc0d517df15980c3736312c4632c93c65edb112847a4d9f4a5563be10e1e30a37	Adam’s Phone	\N	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	\N	f
c5c145ea-8f92-4956-a256-40313d511829	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	18	\\x74f030c7e9859dcb148f7613d1a1c63a7e208aa7f084ef6b4af9dfe894ef0770	Adam’s Phone	\N	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	\N	f
d3b3a365-6d28-4c0d-953d-92219a8bb7f1	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	19	\\x9d3482d51cc152affa83dbd9f976e64a6abf04122a43cc28cc68c480996ce8b6	Adam’s Phone	\N	2027-01-10 08:55:57+00	2027-01-10 08:55:57+00	\N	\N	\N	f
34571da4-d0d8-4107-ab5f-a8396fc334d7	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	21	\\x43a8c78e17bdf66ab0b813963a92ee161f4c3214370fbe36213b6d90034c8b4e	Betty’s Tablet	be391bf6-54dc-4008-a141-b19f1a607596	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	\N	f
be391bf6-54dc-4008-a141-b19f1a607596	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	20	\\x4359ac9e090bd3107468b6047a28251cfdcf60803304c605ba20222fa1312c94	Adam’s Phone	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	34571da4-d0d8-4107-ab5f-a8396fc334d7	\N	f
b0e812ec-6217-4713-b5ab-a7c39cd4d1c4	6dea0649-1a26-4867-a496-8f6eb6411f09	22	\\x1e061a1b57bd78c3d14a14286e0c81bd62081269f0545b2d28e1f6a7462f6d4e	Adam’s Phone	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	f
b8f222d1-7924-4513-8b43-892305e06a85	6dea0649-1a26-4867-a496-8f6eb6411f09	23	\\x6965e95a8fba3c3bf0766c8918d93ad46adb2470ad1df8d8c1365f700b0aa97f	Betty’s Tablet	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	\N	f
c64aa89c-8fa9-4bfc-96f1-6a737c83908f	adf7a186-5bea-465e-8a60-636e573ff0ab	24	\\x15d1f711848ceb61564b9159725c686747dd2838b542c13e9b9ff5d4147406af	Adam’s Phone	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	f
5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	adf7a186-5bea-465e-8a60-636e573ff0ab	25	\\xfb0b60fb1a48091d566b3cadf0b8b269e998e635d735948a091afcfe082d7ec7	Betty’s Tablet	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	f
324164ff-1559-493b-92c4-944562bd93ef	304bbe45-935e-47dc-8f2b-1033e7c28520	27	\\x8f82977dc239f466c6cd6803a5fab42b0fdb0c81ed23b58c59b4b24588502c47	Adam’s Phone	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	\N	f
ec66f207-be87-4007-acd4-2911f4b7b243	628992ce-42b8-4e34-8b19-f0455ead52a3	28	\\x281a908564795021fed1fa0b1ba5f3f69f96a501eef394f1373acc3bd2cd292c	Adam’s Phone	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	\N	f
41f998eb-2ce7-45ce-aab3-19b3ef9859cd	f2e96725-acb0-423f-8f6b-a61daefc81e7	26	\\xd0fa6863db3ce189c1a280473657af5dabc6767538c6bb32c26727c0cf6af3da	Adam’s Phone	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	f
91e4b6bf-d7b7-466d-829a-da486f2dba02	f2e96725-acb0-423f-8f6b-a61daefc81e7	29	\\xbaa0ba9bf156d8e84a457586b019561d5521d6b3fc2ead17e7892178456b9ee4	Betty’s Tablet	\N	2027-01-10 08:55:58+00	2027-01-10 08:55:58+00	\N	\N	\N	f
735e268a-847c-492a-a08e-68da98220cc4	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	30	\\x13c921e349fda47f6b6ae07053c9bde6ac39b213c5bc35e9246ed09bf9940063	Adam’s Phone	\N	2027-01-10 08:55:59+00	2027-01-10 08:55:59+00	\N	\N	\N	f
a3964084-c74f-4a66-a244-9a3cde316e45	b16c5065-d05c-4d9f-8113-7609a91d2b7c	31	\\x3a81a8af99de6122c6bb55c70c404574b1b573956880c02260f2da76faa9c0e5	Adam’s Phone	\N	2027-01-10 08:55:59+00	2027-01-10 08:55:59+00	\N	\N	\N	f
7e86c1c5-f94a-478a-899c-b096e2aa524f	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	32	\\xeddf5f3151bb626373caeadd57953c4a3fabc002a91c2afe82417bb1e81addde	Adam’s Phone	\N	2027-01-10 08:55:59+00	2027-01-10 08:55:59+00	\N	\N	\N	f
17f2775f-b52c-4b84-a145-e99b59017531	9ba6837a-31d5-4169-a5ec-4b45268db08f	33	\\x0d46b6dcdbb93cf57b457b3b5a02e281164c947c8771310ef457b4a353b9c89d	Adam’s Phone	\N	2027-01-10 08:55:59+00	2027-01-10 08:55:59+00	\N	\N	\N	f
ee01c95d-7c50-40de-a2ca-b03f9599e5ef	3f13697d-5bc0-4b1e-94a3-831019fc547c	34	\\x69845d92c1afe31919f89437f61d62be33838f8c01ba824f62309e77d0665beb	Adam’s Phone	\N	2027-01-10 08:55:59+00	2027-01-10 08:55:59+00	\N	\N	\N	f
56e6d7f3-21c8-4469-9ae4-ea03b258eb27	c6b61a53-8738-44f6-9415-6e482fc7212d	35	\\x7bb13935818aa770bac6bfef17c892e9f4020a39250d92a665752f4679e377a4	Adam’s Phone	\N	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	\N	\N	\N	f
35f99af1-507d-4027-b938-5301d40a6c21	970abb81-2d90-4426-ab2f-12ae9f0b167b	36	\\xec2cfd27c04615ed3329aa8064fad16084657f0b4fd4bbf811fcd83b37d10455	Adam’s Phone	\N	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	\N	\N	\N	f
a3ec673e-2476-4bc0-ae00-0bb01968befd	b88925fb-8308-4ba2-9e22-c889b09a9609	37	\\x79fd9211d7fe6147856e0374d307c1fcedfdae27896f21059f48e88a9cfe8270	Adam’s Phone	\N	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	\N	\N	\N	f
c2348590-732f-4034-b224-ada4cec71db8	dfb98bc9-fe60-4a17-b00b-d15616e2c763	38	\\x53c141dfa55557ebcb3d396b8c64b958bde02e6c9de4467f99d6ea2d279e4486	Adam’s Phone	\N	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	\N	\N	\N	f
79622b1e-c776-4f77-bc9a-11d7440c8f80	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	39	\\xfffb5e814bfacc6fda12d26ddca46906ef0e8a097d1adc1b7bdb42775a8c9a51	Adam’s Phone	\N	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	\N	\N	\N	f
a57ca2d8-a776-472b-90ea-4d1463722735	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	40	\\x42a2a6f073094a0f4528170c0d77412531110fd01c86bbb16354fcc8c81a263c	Adam’s Phone	\N	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	\N	\N	\N	f
6e7928d5-e1f4-4003-b2c4-1ce911e49c69	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	4	\\xecb8a3836189328ced71e1d754236d547e66194b19dace2f43f2f00b0216b570	Adam’s Phone	\N	2026-08-23 08:55:52+00	2027-01-10 08:56:09+00	\N	\N	\N	f
4ba96c99-c04a-4bed-9d0c-0bb055abf5e9	47fef16b-ca62-4bef-88c2-7a0a193a4adb	6	\\x5cc4ec7f6f6a0778726821beca886a8632b1bf815e9c73861c1f4133c197464f	Adam’s Phone	\N	2026-11-11 08:55:52+00	2027-01-10 08:56:09+00	\N	\N	\N	f
337ad086-9461-42a8-887a-43df122b0f2c	ad8aada4-a4cc-40da-93cb-875e53960569	41	\\xb1919acdb7d2f2b1e8478f09406c128b8beb2cd464d52c7441ce2db9b7ec41a9	Adam’s Phone	\N	2027-01-10 08:56:00+00	2027-01-10 08:56:00+00	\N	\N	\N	f
89d88761-a416-45ea-9ae9-ebd8021c7036	0597885f-f829-4979-88af-b7333c116a95	42	\\x90a2070a468fd5f5dbf45c23ed7d315b217dba702f3b5d628d8d7c8295082cf7	Adam’s Phone	\N	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	\N	\N	\N	f
021c5c2c-cb90-4ba6-8989-169ef9a1aab3	3f081107-4b80-4a51-9394-54173c845fb6	43	\\x263a0a13ea8b7c3796e5647ecc0fbf5080a856e5ebd1fa22226b4ad00d4ac220	Adam’s Phone	\N	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	\N	\N	\N	f
d7ad4a52-d00b-4673-bffe-9d48e542e83f	1b731fcf-61ef-4506-8b4f-dc58afc204d3	44	\\x93eab85d8bf19b85f74f7b6ccf7c0bc8bcb13a37e189dd232332c0e5741d01b5	Adam’s Phone	\N	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	\N	\N	\N	f
648c7b70-8f5b-4d33-bd16-fbf85bd6d02a	bdcfbef1-0a61-45d9-834b-ec8595dfee99	45	\\xaae389673b92d63c549fda74fefb785a0cfe193a97641f7a361a2690b7425a1c	Adam’s Phone	\N	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	\N	\N	\N	f
b5508644-8f95-44a2-a1c6-ac12c8818c23	13158978-aaa0-4894-9a27-b823236f56d3	46	\\xb143974b7ae83a7a2f68275a28a2d9914c20824671fc3aab596d2bb9c37d0aa9	Adam’s Phone	\N	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	\N	\N	\N	f
2bd9b9b3-abcf-4a6f-bf12-67797e37ea09	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	47	\\x51a08722c5e8e7624b72fb726fd191e113aa2aefa07f16c33b094acbf76a30ec	Adam’s Phone	\N	2027-01-10 08:56:01+00	2027-01-10 08:56:01+00	\N	\N	\N	f
dd527ec7-e46a-4554-b7a3-3621f7be5feb	27974281-834d-4473-82af-4e8ae94cbffc	48	\\xb5ec3a5a414514a9441e05087dc16a2879d9095defc154644b7cedd09457eca2	Adam’s Phone	\N	2027-01-10 08:56:02+00	2027-01-10 08:56:02+00	\N	\N	\N	f
329637dd-cc1c-4a87-b179-b6a762aaec3e	a7998371-13cb-4902-a102-62adec3a19fe	49	\\x45ed88edfe1c882688eefee7851ecbfc7f694636be08c93127d99f914bc0c37d	Adam’s Phone	\N	2027-01-10 08:56:02+00	2027-01-10 08:56:02+00	\N	\N	\N	f
a077e8fd-b7c9-4bde-9fd0-35fc7b1f8ac2	dce29820-2614-42fe-8a4c-2d1b52cc6282	50	\\x31819be9af769f96022c54a2d0c71a8fbcff47f820736def83d29b16b497d88d	Adam’s Phone	\N	2027-01-10 08:56:02+00	2027-01-10 08:56:02+00	\N	\N	\N	f
811e0327-e2f3-497c-8d95-c9e24bf64f68	d2ee9300-8794-4e58-a644-22300e87969d	51	\\xb84c05d289a768f6483777944f1ec8a890ace0f6b1e013b1ade4609dfe27a116	Adam’s Phone	\N	2027-01-10 08:56:02+00	2027-01-10 08:56:02+00	\N	\N	\N	f
671b3985-6e4d-4ddd-88cb-f066d7d8e860	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	52	\\x8d9211629a1a8f5fb7c510900cb21d5deda12ea28eb0a506467d0773ec85b036	Adam’s Phone	\N	2027-01-10 08:56:03+00	2027-01-10 08:56:03+00	\N	\N	\N	f
6b23ddae-b8ee-4460-b2aa-fc2b2400b573	2a8cf959-a024-4819-b58d-f1c035fb1b84	53	\\x60f6374dd5410d33828a56edacac1da153a93bfda9999fabea6bb2c6853058ed	Adam’s Phone	\N	2027-01-10 08:56:03+00	2027-01-10 08:56:03+00	\N	\N	\N	f
faf5ad04-eeae-41fb-a456-06508979d19c	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	54	\\x24aa1b9f8ba7a8aca80f36bc4538d4df101767cdbe84518d77794a64c152e4fb	Adam’s Phone	\N	2027-01-10 08:56:03+00	2027-01-10 08:56:03+00	\N	\N	\N	f
55676f00-30fa-41b0-bfb4-360c3c92dcf3	462b26ae-123d-432e-b38e-0d62eb90a49c	55	\\x91bd2a925ca682bc0605db161e40d02fbf7b5ab8adcfb9de87e2025a087e24a7	Adam’s Phone	\N	2027-01-10 08:56:03+00	2027-01-10 08:56:03+00	\N	\N	\N	f
22d0de7a-b60c-4813-b7de-b9e60794e63f	47044786-d809-4c00-b599-a39844268a91	56	\\xca76427af80256586926f3d19081a922a0685d6ba2231a58467541ff448c5a26	Adam’s Phone	\N	2027-01-10 08:56:03+00	2027-01-10 08:56:03+00	\N	\N	\N	f
9e52f6c1-f2fd-4580-b0d3-c2308dfffde4	3a7c2000-6d76-4f29-a021-cd623d25885c	57	\\x1cff6a985492c34fcfcd6c0468f31f8a0a3d964a1305239f4cae3fb51ec995ea	Adam’s Phone	\N	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	\N	\N	\N	f
df18155b-ff16-4ee5-8961-e99e0468a2a9	7dea3189-eef0-4ea2-bc6f-4a6718c55584	58	\\x1d6fb7240a0f22e33ae246dd22c8867fa85522f3c612e77b2a3258dfb2427d7d	Adam’s Phone	\N	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	\N	\N	\N	f
4f820598-8e32-4b71-8cfd-9cdb2bc248bf	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	59	\\xd832fd3038605166fa3c42609252c2f55c38b7f74530d7ba333d226715e72b7b	Adam’s Phone	\N	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	\N	\N	\N	f
5d7f5afc-d676-47b5-ad1d-43f39c0439ce	17bc07ce-8776-4633-8d60-e75f02de44c9	60	\\x9e7d538b97f7d0f42fdfbbc22a2642f26fa131f843328e09895a1d2e4dc0bed3	Adam’s Phone	\N	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	\N	\N	\N	f
af85bcd3-5c8e-406a-bb1b-b0bdb3b7883d	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	61	\\x1e8fdf791c809b7fb6034cdc79a808d69fa3fbc8afc79a4794f43e722a27c7b8	Adam’s Phone	\N	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	\N	\N	\N	f
46a7e41c-9aa2-4039-98c3-3a1dabaf1cc7	dff4cc83-00ab-468e-8025-d6d114232af5	62	\\x11df03e10c3b1e3472cc914fb68431aecbaf193f3336a3d083cc7c8d11f96ca1	Adam’s Phone	\N	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	\N	\N	\N	f
a6c83a6a-0173-4925-b7cf-ed4ed7c74cc3	37d1b0aa-2417-4d6c-9431-924c0af9d51d	63	\\xc3789d823f5416059ef9f3f52bf86b01805e824948fa0e8113deb0165d7248c7	Adam’s Phone	\N	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	\N	\N	\N	f
13cf90bc-931e-4dfa-99eb-d0e57185f0fa	5781390e-8702-4adb-87cf-78e9a1739eee	64	\\xa15f50097488113bace7730b142bcf6d2e87fd7a91be5c4105c540e926495324	Adam’s Phone	\N	2027-01-10 08:56:08+00	2027-01-10 08:56:08+00	\N	\N	\N	f
\.
COPY public.ended_recovery_keys (id, account_id, "position", key_hash, case_id, ended_at) FROM stdin;
46c213ee-e75f-4fbd-ac83-a5194a75e2a1	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	17	\\x3dce4aaeb51c528f13989388dd00374f41427ed4641cb10285a9e83ef0b2d24b	\N	\N
6bdedb01-7352-45fd-9ef6-9faa902546aa	6dea0649-1a26-4867-a496-8f6eb6411f09	18	\\x7c21f25d321a41c20a104b7d2bb0dced9b847359b8a11e825755823e227d42eb	ba964785-33f5-4b01-9ff7-edef96e2b722	2027-01-10 08:55:58+00
603bea50-bb8e-4210-806b-8b20ed860b39	f2e96725-acb0-423f-8f6b-a61daefc81e7	24	\\x528125a5f5e05e76cebd5bfb76c0c948c0ede50096daaa5a6fe1a0fdc8c627cd	75104172-a92b-4a8e-bc37-fd9fa9060b10	2027-01-10 08:55:58+00
\.
COPY public.event_texts (event_id, account_id, text) FROM stdin;
1	\N	Launch
2	\N	Launch
3	\N	Launch
4	\N	Launch
24	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	Ticket 4411
25	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	Ticket 4411
39	47fef16b-ca62-4bef-88c2-7a0a193a4adb	Ticket 4411
41	47fef16b-ca62-4bef-88c2-7a0a193a4adb	Ticket 4411
48	\N	Ticket 4411
78	5d657f68-2e59-4475-892a-2f69758536f4	Will call back on Monday
79	5d657f68-2e59-4475-892a-2f69758536f4	Ticket 4411
98	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
100	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
101	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	Ticket 4411
103	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	Ticket 4411
104	\N	Ticket 4411
107	\N	Ticket 4411
108	\N	Ticket 4411
110	\N	Ticket 4411
112	\N	Ticket 4411
114	\N	Ticket 4411
115	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
117	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
118	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
120	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
121	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
123	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
126	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	Ticket 4411
128	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	Ticket 4411
130	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
135	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	Ticket 4411
136	58036afa-1c0b-45ea-9be7-cd5082128318	Ticket 4411
137	58036afa-1c0b-45ea-9be7-cd5082128318	Ticket 4411
145	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	Ticket 4411
147	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	Ticket 4411
148	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	Ticket 4411
150	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	Ticket 4411
152	\N	Ticket 4411
153	\N	Ticket 4411
166	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	Ticket 4411
167	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	Ticket 4411
168	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	Ticket 4411
169	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	Ticket 4411
170	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	Ticket 4411
171	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	Ticket 4411
177	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
178	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
179	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
180	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
181	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
182	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
183	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
184	6dea0649-1a26-4867-a496-8f6eb6411f09	Ticket 4411
193	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
194	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
195	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
196	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
197	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
198	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
199	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
200	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
205	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
206	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
207	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
208	adf7a186-5bea-465e-8a60-636e573ff0ab	Ticket 4411
221	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
222	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
223	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
224	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
225	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
226	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
227	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
228	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
229	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
230	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
231	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
232	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
233	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
234	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
235	f2e96725-acb0-423f-8f6b-a61daefc81e7	Ticket 4411
240	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
241	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
242	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
243	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
244	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
245	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
246	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
247	628992ce-42b8-4e34-8b19-f0455ead52a3	Ticket 4411
253	5d657f68-2e59-4475-892a-2f69758536f4	Written in the console
254	5d657f68-2e59-4475-892a-2f69758536f4	Ticket 4411
339	bdcfbef1-0a61-45d9-834b-ec8595dfee99	Ticket 4411
341	bdcfbef1-0a61-45d9-834b-ec8595dfee99	Ticket 4411
353	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	Ticket 4411
355	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	Ticket 4411
393	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	Ticket 4411
395	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	Ticket 4411
407	47044786-d809-4c00-b599-a39844268a91	Ticket 4411
409	47044786-d809-4c00-b599-a39844268a91	Ticket 4411
455	\N	Ticket 4411
537	37d1b0aa-2417-4d6c-9431-924c0af9d51d	Ticket 4411
538	37d1b0aa-2417-4d6c-9431-924c0af9d51d	Ticket 4411
\.
COPY public.events (id, type, at, account_id, device_id, actor_device_id, operator, data) FROM stdin;
1	operator.request	2026-08-23 08:55:51+00	\N	\N	\N	ada	{"action": "plan.set", "change": true, "outcome": "done", "subject": "basic: rank 1"}
2	operator.request	2026-08-23 08:55:51+00	\N	\N	\N	ada	{"action": "plan.apply", "change": true, "outcome": "done"}
3	operator.request	2026-08-23 08:55:51+00	\N	\N	\N	ada	{"action": "plan.set", "change": true, "outcome": "done", "subject": "family: rank 2, 12 devices, app_store:yearly, google_play:yearly"}
4	operator.request	2026-08-23 08:55:51+00	\N	\N	\N	ada	{"action": "plan.apply", "change": true, "outcome": "done"}
5	account.created	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	\N	\N	{}
6	subscription.changed	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "8021b0c2-98aa-478a-a76d-3a24501556e1", "expires_at": 1788684951, "will_renew": false, "grace_ends_at": 1788684951}
7	device.joined	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	d25ef63d-a3e5-4c30-a947-8d6709a27565	d25ef63d-a3e5-4c30-a947-8d6709a27565	\N	{"invited_by": null}
8	purchase.linked	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	\N	\N	{"source": "stripe", "purchase": "sub_61ac2c9b57f2"}
9	subscription.changed	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_61ac2c9b57f2", "expires_at": 1819011351, "will_renew": false, "grace_ends_at": 1819011351}
10	subscription.changed	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "stripe", "provider": "stripe", "purchase": "sub_61ac2c9b57f2", "expires_at": 1819011351, "will_renew": false, "grace_ends_at": 1820220951}
11	erasure.requested	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	d25ef63d-a3e5-4c30-a947-8d6709a27565	d25ef63d-a3e5-4c30-a947-8d6709a27565	\N	{"effective_at": 1788684951}
12	notice.created	2026-08-23 08:55:51+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	d25ef63d-a3e5-4c30-a947-8d6709a27565	\N	{"kind": "erasure_pending", "device_id": "d25ef63d-a3e5-4c30-a947-8d6709a27565", "notice_id": "c8dcbd0c-9f0a-4418-9cb6-f7283ca2a6b7", "effective_at": 1788684951}
13	account.created	2026-08-23 08:55:52+00	ad183468-06ea-4ac8-ad75-3e1bffeaba36	\N	\N	\N	{}
14	subscription.changed	2026-08-23 08:55:52+00	ad183468-06ea-4ac8-ad75-3e1bffeaba36	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "90cbd526-177c-4436-b0e0-b9a38e87ded5", "expires_at": 1788684952, "will_renew": false, "grace_ends_at": 1788684952}
15	device.joined	2026-08-23 08:55:52+00	ad183468-06ea-4ac8-ad75-3e1bffeaba36	59b72a34-1c4d-49f8-85f6-d87b721e238b	59b72a34-1c4d-49f8-85f6-d87b721e238b	\N	{"invited_by": null}
16	account.created	2026-08-23 08:55:52+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	\N	\N	\N	{}
17	subscription.changed	2026-08-23 08:55:52+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "fe0382d1-18ee-4884-8492-39a1642f4586", "expires_at": 1788684952, "will_renew": false, "grace_ends_at": 1788684952}
18	device.joined	2026-08-23 08:55:52+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	854e0a7a-33b5-41bf-baa5-04e811ce7a93	854e0a7a-33b5-41bf-baa5-04e811ce7a93	\N	{"invited_by": null}
19	account.created	2026-08-23 08:55:52+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	\N	\N	\N	{}
20	subscription.changed	2026-08-23 08:55:52+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "e657c1aa-9cf0-4090-9d35-4ac91afcfa6b", "expires_at": 1788684952, "will_renew": false, "grace_ends_at": 1788684952}
21	device.joined	2026-08-23 08:55:52+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	6e7928d5-e1f4-4003-b2c4-1ce911e49c69	6e7928d5-e1f4-4003-b2c4-1ce911e49c69	\N	{"invited_by": null}
22	erasure.requested	2026-08-23 08:55:52+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	854e0a7a-33b5-41bf-baa5-04e811ce7a93	854e0a7a-33b5-41bf-baa5-04e811ce7a93	\N	{"effective_at": 1788684952}
23	notice.created	2026-08-23 08:55:52+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	\N	854e0a7a-33b5-41bf-baa5-04e811ce7a93	\N	{"kind": "erasure_pending", "device_id": "854e0a7a-33b5-41bf-baa5-04e811ce7a93", "notice_id": "7949d5cd-fe97-4914-b711-72a202b051a6", "effective_at": 1788684952}
24	account.held	2026-08-23 08:55:52+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	\N	\N	ada	{}
25	operator.request	2026-08-23 08:55:52+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	\N	\N	ada	{"action": "account.hold", "change": true, "outcome": "done"}
26	notice.created	2026-09-07 08:55:52+00	ad183468-06ea-4ac8-ad75-3e1bffeaba36	\N	\N	\N	{"kind": "expired", "notice_id": "6637f9ac-8617-4964-932c-348b2e5c22a9", "effective_at": 1788684952}
27	notice.created	2026-09-07 08:55:52+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	\N	\N	\N	{"kind": "expired", "notice_id": "926290d5-c23e-4007-906d-276075781727", "effective_at": 1788684952}
28	notice.created	2026-09-07 08:55:52+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	\N	\N	\N	{"kind": "expired", "notice_id": "9b3c4997-01be-4af5-9ac7-934170af9dda", "effective_at": 1788684952}
29	account.removed	2026-09-07 08:55:52+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	\N	\N	{"cause": "erasure"}
30	account.removed	2026-09-07 08:55:52+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	\N	\N	\N	{"cause": "erasure"}
31	notice.created	2026-11-11 08:55:52+00	ad183468-06ea-4ac8-ad75-3e1bffeaba36	\N	\N	\N	{"kind": "removal_warning", "notice_id": "b9156a9d-6129-483e-a57d-f79213ddac6c", "effective_at": 1796979352}
32	notice.created	2026-11-11 08:55:52+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	\N	\N	\N	{"kind": "removal_warning", "notice_id": "eebef3b8-9cae-4f50-94c6-d9d0f36b66d9", "effective_at": 1796979352}
33	account.created	2026-11-11 08:55:52+00	11e6b7c7-29a9-4c3d-911e-f76636429ad3	\N	\N	\N	{}
34	subscription.changed	2026-11-11 08:55:52+00	11e6b7c7-29a9-4c3d-911e-f76636429ad3	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "7812c354-5de3-4080-bef7-764dec1f8944", "expires_at": 1795596952, "will_renew": false, "grace_ends_at": 1795596952}
35	device.joined	2026-11-11 08:55:52+00	11e6b7c7-29a9-4c3d-911e-f76636429ad3	ff89aa6e-2873-4a3d-bfc0-f18bf001e6fe	ff89aa6e-2873-4a3d-bfc0-f18bf001e6fe	\N	{"invited_by": null}
36	account.created	2026-11-11 08:55:52+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	\N	\N	\N	{}
37	subscription.changed	2026-11-11 08:55:52+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "c8b70ff1-ea0a-40d9-baf8-f2c809ec3858", "expires_at": 1795596952, "will_renew": false, "grace_ends_at": 1795596952}
38	device.joined	2026-11-11 08:55:52+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	4ba96c99-c04a-4bed-9d0c-0bb055abf5e9	4ba96c99-c04a-4bed-9d0c-0bb055abf5e9	\N	{"invited_by": null}
39	payment.recorded	2026-11-11 08:55:52+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	\N	\N	ada	{"entry_id": "e4cac797-de28-473b-bbe6-3f66e2fac449"}
40	subscription.changed	2026-11-11 08:55:52+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	\N	\N	ada	{"plan": "basic", "cause": "payment", "source": "trial", "entry_id": "e4cac797-de28-473b-bbe6-3f66e2fac449", "expires_at": 1799052952, "will_renew": false, "grace_ends_at": 1800262552}
41	operator.request	2026-11-11 08:55:52+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	\N	\N	ada	{"action": "payment.record", "change": true, "outcome": "done"}
42	notice.created	2027-01-10 08:55:52+00	11e6b7c7-29a9-4c3d-911e-f76636429ad3	\N	\N	\N	{"kind": "expired", "notice_id": "ac517ed2-b75f-4b74-b50d-51f3387feb62", "effective_at": 1795596952}
43	notice.created	2027-01-10 08:55:52+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	\N	\N	\N	{"kind": "grace_started", "notice_id": "ad9771ea-2266-44e9-879d-f45a6df4c876", "effective_at": 1800262552}
44	account.removed	2027-01-10 08:55:52+00	ad183468-06ea-4ac8-ad75-3e1bffeaba36	\N	\N	\N	{"cause": "lapse"}
45	account.created	2027-01-10 08:55:53+00	3af8196d-883f-4616-bd05-1a5083514e5f	\N	\N	\N	{}
46	subscription.changed	2027-01-10 08:55:53+00	3af8196d-883f-4616-bd05-1a5083514e5f	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "664ba0ad-e520-49aa-84c6-fe60949ed4ad", "expires_at": 1800780953, "will_renew": false, "grace_ends_at": 1800780953}
47	device.joined	2027-01-10 08:55:53+00	3af8196d-883f-4616-bd05-1a5083514e5f	d6d99493-7042-49c0-93ab-72f755cc8e30	d6d99493-7042-49c0-93ab-72f755cc8e30	\N	{"invited_by": null}
48	operator.request	2027-01-10 08:55:53+00	\N	\N	\N	ada	{"action": "promo_code.create", "change": true, "outcome": "done"}
49	grant.created	2027-01-10 08:55:56+00	3af8196d-883f-4616-bd05-1a5083514e5f	\N	\N	\N	{"plan": null, "until": null, "length": 2678400, "grant_id": "57b300b8-844e-48b0-9eab-40c0a1464467", "promo_code_id": "08693f04-ebed-487c-b9eb-e6974e94074d"}
50	subscription.changed	2027-01-10 08:55:56+00	3af8196d-883f-4616-bd05-1a5083514e5f	\N	\N	\N	{"plan": "basic", "cause": "promo_code", "source": "trial", "entry_id": "57b300b8-844e-48b0-9eab-40c0a1464467", "expires_at": 1803459353, "will_renew": false, "grace_ends_at": 1804668953}
51	operator.request	2027-01-10 08:55:56+00	\N	\N	\N	ada	{"action": "import.dry_run", "outcome": "done"}
52	operator.request	2027-01-10 08:55:56+00	\N	\N	\N	ada	{"action": "import.dry_run", "outcome": "done"}
53	account.created	2027-01-10 08:55:56+00	da841055-986f-4324-8086-ca4b8de93ade	\N	\N	ada	{"imported": true}
54	account.created	2027-01-10 08:55:56+00	f185bc32-f0da-42d5-bfd0-386d92b6da13	\N	\N	ada	{"imported": true}
55	account.created	2027-01-10 08:55:56+00	614a19f9-de6c-460c-acab-b27d482e3695	\N	\N	ada	{"imported": true}
56	device.joined	2027-01-10 08:55:56+00	da841055-986f-4324-8086-ca4b8de93ade	3d4e310b-4c8a-4d77-8549-13427c4e8138	\N	ada	{"invited_by": null}
57	device.joined	2027-01-10 08:55:56+00	f185bc32-f0da-42d5-bfd0-386d92b6da13	aa16426a-628f-484a-817d-5f5c6cd4d18b	\N	ada	{"invited_by": null}
58	device.joined	2027-01-10 08:55:56+00	614a19f9-de6c-460c-acab-b27d482e3695	50d91a65-58e8-4355-85b6-329fe587301c	\N	ada	{"invited_by": null}
59	purchase.linked	2027-01-10 08:55:56+00	614a19f9-de6c-460c-acab-b27d482e3695	\N	\N	ada	{"source": "stripe", "purchase": "sub_imported7"}
60	subscription.changed	2027-01-10 08:55:56+00	614a19f9-de6c-460c-acab-b27d482e3695	\N	\N	ada	{"plan": "basic", "cause": "import", "source": "stripe", "expires_at": 1801299356, "will_renew": true, "grace_ends_at": 1802508956}
61	subscription.changed	2027-01-10 08:55:56+00	da841055-986f-4324-8086-ca4b8de93ade	\N	\N	ada	{"plan": "family", "cause": "import", "source": "import", "expires_at": 1816851356, "will_renew": false, "grace_ends_at": 1818060956}
62	subscription.changed	2027-01-10 08:55:56+00	f185bc32-f0da-42d5-bfd0-386d92b6da13	\N	\N	ada	{"plan": "basic", "cause": "import", "source": "import", "expires_at": null, "will_renew": false, "grace_ends_at": null}
63	operator.request	2027-01-10 08:55:56+00	\N	\N	\N	ada	{"action": "import.run", "change": true, "outcome": "done"}
64	account.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	\N	{}
65	subscription.changed	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "0dfc82ff-3f8f-4449-bd59-17d69d64a66e", "expires_at": 1800780957, "will_renew": false, "grace_ends_at": 1800780957}
66	device.joined	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{"invited_by": null}
67	invitation.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{"expires_at": 1799574957, "invitation_id": "9be1fa7a-9237-43c0-930c-63ae137f06c9"}
68	device.joined	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	0956be79-4b7b-490c-a192-4f9aa2a8c540	0956be79-4b7b-490c-a192-4f9aa2a8c540	\N	{"invited_by": "26802da4-2a02-44e9-8733-47363c11bc6f"}
69	notice.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	0956be79-4b7b-490c-a192-4f9aa2a8c540	\N	{"kind": "device_joined", "device_id": "0956be79-4b7b-490c-a192-4f9aa2a8c540", "notice_id": "ff49dfde-ddf0-4baf-be6b-d40b55f57a36"}
70	invitation.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{"expires_at": 1799574957, "invitation_id": "37931577-367c-4738-8cb2-c2024b2a1fff"}
71	device.joined	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	b30e040a-b572-48ea-bd2f-6e33cc6da38e	b30e040a-b572-48ea-bd2f-6e33cc6da38e	\N	{"invited_by": "26802da4-2a02-44e9-8733-47363c11bc6f"}
72	notice.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	b30e040a-b572-48ea-bd2f-6e33cc6da38e	\N	{"kind": "device_joined", "device_id": "b30e040a-b572-48ea-bd2f-6e33cc6da38e", "notice_id": "e36bd5d5-7577-433b-ab6e-6797e675e7b9"}
73	device.revoked	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	b30e040a-b572-48ea-bd2f-6e33cc6da38e	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{"revoked_by": "26802da4-2a02-44e9-8733-47363c11bc6f"}
74	notice.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{"kind": "device_revoked", "device_id": "b30e040a-b572-48ea-bd2f-6e33cc6da38e", "notice_id": "597265ec-5758-4363-88a3-d173663804eb"}
75	device.renamed	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{}
76	facts.changed	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	\N	{"added": 1}
77	facts.changed	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	\N	{"added": 2}
78	account.noted	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{}
79	operator.request	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.note", "change": true, "outcome": "done"}
80	notice.dismissed	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{"notice_id": "e36bd5d5-7577-433b-ab6e-6797e675e7b9"}
81	invitation.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{"expires_at": 1799574957, "invitation_id": "75de88d6-cdee-4309-95f0-ba193bcd5239"}
82	support_code.created	2027-01-10 08:55:57+00	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	26802da4-2a02-44e9-8733-47363c11bc6f	\N	{}
83	account.created	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	\N	{}
84	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "67448fdf-6445-4b6c-beac-7359319ef7f1", "expires_at": 1800780957, "will_renew": false, "grace_ends_at": 1800780957}
85	device.joined	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	b8be3c25-ca94-43be-9773-a1ab7b579f45	b8be3c25-ca94-43be-9773-a1ab7b579f45	\N	{"invited_by": null}
86	account.created	2027-01-10 08:55:57+00	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	\N	\N	\N	{}
87	subscription.changed	2027-01-10 08:55:57+00	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "9d4dd19c-c979-4e8c-b759-0884822780a3", "expires_at": 1800780957, "will_renew": false, "grace_ends_at": 1800780957}
88	device.joined	2027-01-10 08:55:57+00	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	5c526aa0-1357-48d0-b4c3-73e42d32a929	5c526aa0-1357-48d0-b4c3-73e42d32a929	\N	{"invited_by": null}
89	account.created	2027-01-10 08:55:57+00	58036afa-1c0b-45ea-9be7-cd5082128318	\N	\N	\N	{}
90	subscription.changed	2027-01-10 08:55:57+00	58036afa-1c0b-45ea-9be7-cd5082128318	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "816fc572-d4b8-4752-93e1-beb49dcbb7c4", "expires_at": 1800780957, "will_renew": false, "grace_ends_at": 1800780957}
91	device.joined	2027-01-10 08:55:57+00	58036afa-1c0b-45ea-9be7-cd5082128318	0343b025-9a8d-462a-900a-f6ab0123ae1a	0343b025-9a8d-462a-900a-f6ab0123ae1a	\N	{"invited_by": null}
92	account.created	2027-01-10 08:55:57+00	4d786b1c-e349-4dea-8408-49791955bfff	\N	\N	\N	{}
93	subscription.changed	2027-01-10 08:55:57+00	4d786b1c-e349-4dea-8408-49791955bfff	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "964f3a5f-d1ff-4533-a00c-5617adf132f1", "expires_at": 1800780957, "will_renew": false, "grace_ends_at": 1800780957}
94	device.joined	2027-01-10 08:55:57+00	4d786b1c-e349-4dea-8408-49791955bfff	c709f71b-b848-44c3-8235-ba92251ddb29	c709f71b-b848-44c3-8235-ba92251ddb29	\N	{"invited_by": null}
95	account.created	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	\N	\N	{}
148	payment.recorded	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"entry_id": "30cd0fe7-aec1-443a-b234-12d6add0d91c"}
96	subscription.changed	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "21ac169f-f37f-4631-b5b6-756301826709", "expires_at": 1800780957, "will_renew": false, "grace_ends_at": 1800780957}
97	device.joined	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	c5c145ea-8f92-4956-a256-40313d511829	c5c145ea-8f92-4956-a256-40313d511829	\N	{"invited_by": null}
105	grant.created	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	b8be3c25-ca94-43be-9773-a1ab7b579f45	\N	{"plan": null, "until": null, "length": 8035200, "grant_id": "94c7ac44-9214-449b-bead-5cd5592aece1", "promo_code_id": "e648d05a-5973-46c4-a41a-3d0d2000ba46"}
106	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	b8be3c25-ca94-43be-9773-a1ab7b579f45	\N	{"plan": "basic", "cause": "promo_code", "source": "trial", "entry_id": "94c7ac44-9214-449b-bead-5cd5592aece1", "expires_at": 1811494557, "will_renew": false, "grace_ends_at": 1812704157}
138	erasure.requested	2027-01-10 08:55:57+00	4d786b1c-e349-4dea-8408-49791955bfff	c709f71b-b848-44c3-8235-ba92251ddb29	c709f71b-b848-44c3-8235-ba92251ddb29	\N	{"effective_at": 1800780957}
139	notice.created	2027-01-10 08:55:57+00	4d786b1c-e349-4dea-8408-49791955bfff	\N	c709f71b-b848-44c3-8235-ba92251ddb29	\N	{"kind": "erasure_pending", "device_id": "c709f71b-b848-44c3-8235-ba92251ddb29", "notice_id": "910e8b53-5b9e-4697-8dfc-843647dd1b28", "effective_at": 1800780957}
140	recovery_key.requested	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	c5c145ea-8f92-4956-a256-40313d511829	\N	{"key_id": "e8e66583-6d4d-4052-b7b3-70bae852ee6e", "effective_at": 1802163357, "previous_key_id": "e1c42cbd-6d3f-4ee6-92ac-392201f572d2"}
141	notice.created	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	c5c145ea-8f92-4956-a256-40313d511829	\N	{"kind": "recovery_key_pending", "key_id": "e8e66583-6d4d-4052-b7b3-70bae852ee6e", "device_id": "c5c145ea-8f92-4956-a256-40313d511829", "notice_id": "bdcd179e-3423-4a0e-9611-ddbb08617f7b", "effective_at": 1802163357}
142	account.created	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	\N	{}
143	subscription.changed	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "77e032d1-89a2-4fdd-96bc-e0aa34d1e41f", "expires_at": 1800780957, "will_renew": false, "grace_ends_at": 1800780957}
144	device.joined	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	d3b3a365-6d28-4c0d-953d-92219a8bb7f1	d3b3a365-6d28-4c0d-953d-92219a8bb7f1	\N	{"invited_by": null}
154	grant.created	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	d3b3a365-6d28-4c0d-953d-92219a8bb7f1	\N	{"plan": "family", "until": null, "length": 2592000, "grant_id": "89d415d8-f29b-4980-a9bc-ea55a1d0ba9c", "promo_code_id": "3c4e41a0-b76e-4680-a528-c44ebe1eff5e"}
155	subscription.changed	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	d3b3a365-6d28-4c0d-953d-92219a8bb7f1	\N	{"plan": "basic", "cause": "promo_code", "source": "trial", "entry_id": "89d415d8-f29b-4980-a9bc-ea55a1d0ba9c", "expires_at": 1807433757, "will_renew": false, "grace_ends_at": 1808643357}
156	account.created	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	\N	{}
157	subscription.changed	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "f4fd234a-c0a0-4539-a3f7-2be0570b01e0", "expires_at": 1800780958, "will_renew": false, "grace_ends_at": 1800780958}
158	device.joined	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	be391bf6-54dc-4008-a141-b19f1a607596	be391bf6-54dc-4008-a141-b19f1a607596	\N	{"invited_by": null}
160	invitation.created	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	be391bf6-54dc-4008-a141-b19f1a607596	\N	{"expires_at": 1799574958, "invitation_id": "32bfa104-1853-48ec-a601-6c0d483bf521"}
161	device.joined	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	34571da4-d0d8-4107-ab5f-a8396fc334d7	34571da4-d0d8-4107-ab5f-a8396fc334d7	\N	{"invited_by": "be391bf6-54dc-4008-a141-b19f1a607596"}
162	notice.created	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	34571da4-d0d8-4107-ab5f-a8396fc334d7	\N	{"kind": "device_joined", "device_id": "34571da4-d0d8-4107-ab5f-a8396fc334d7", "notice_id": "8c0781b8-9919-4851-9fdf-de38a658f80a"}
163	device.revoked	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	be391bf6-54dc-4008-a141-b19f1a607596	34571da4-d0d8-4107-ab5f-a8396fc334d7	\N	{"revoked_by": "34571da4-d0d8-4107-ab5f-a8396fc334d7"}
164	recovery_key.requested	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	34571da4-d0d8-4107-ab5f-a8396fc334d7	\N	{"key_id": "46c213ee-e75f-4fbd-ac83-a5194a75e2a1", "effective_at": 1802163358, "previous_key_id": "13a6ea15-d096-448f-ad69-505e668b9b76"}
165	notice.created	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	34571da4-d0d8-4107-ab5f-a8396fc334d7	\N	{"kind": "recovery_key_pending", "key_id": "46c213ee-e75f-4fbd-ac83-a5194a75e2a1", "device_id": "34571da4-d0d8-4107-ab5f-a8396fc334d7", "notice_id": "089b2491-7a2e-461b-b486-10fee6f5ff84", "effective_at": 1802163358}
172	recovery.objected	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	34571da4-d0d8-4107-ab5f-a8396fc334d7	\N	{"case_id": "18a678f1-a99d-408c-8aac-4a6c55047963"}
173	account.created	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	\N	{}
174	subscription.changed	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "ab9a9071-8511-4379-b459-1b9131790e2c", "expires_at": 1800780958, "will_renew": false, "grace_ends_at": 1800780958}
175	device.joined	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	b0e812ec-6217-4713-b5ab-a7c39cd4d1c4	b0e812ec-6217-4713-b5ab-a7c39cd4d1c4	\N	{"invited_by": null}
185	device.revoked	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	b0e812ec-6217-4713-b5ab-a7c39cd4d1c4	\N	\N	{"revoked_by": null}
186	device.joined	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	b8f222d1-7924-4513-8b43-892305e06a85	b8f222d1-7924-4513-8b43-892305e06a85	\N	{"invited_by": null}
187	recovery_key.replaced	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	b8f222d1-7924-4513-8b43-892305e06a85	\N	{"key_id": "d56719a0-f6b2-4456-98b3-7890edbd986f", "case_id": "ba964785-33f5-4b01-9ff7-edef96e2b722", "previous_key_id": "6bdedb01-7352-45fd-9ef6-9faa902546aa"}
188	recovery.completed	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	b8f222d1-7924-4513-8b43-892305e06a85	\N	{"key_id": "d56719a0-f6b2-4456-98b3-7890edbd986f", "case_id": "ba964785-33f5-4b01-9ff7-edef96e2b722", "device_id": "b8f222d1-7924-4513-8b43-892305e06a85"}
189	account.created	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	\N	{}
190	subscription.changed	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "cedb6d88-249e-46df-bb4a-504b5e1f516e", "expires_at": 1800780958, "will_renew": false, "grace_ends_at": 1800780958}
191	device.joined	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	c64aa89c-8fa9-4bfc-96f1-6a737c83908f	c64aa89c-8fa9-4bfc-96f1-6a737c83908f	\N	{"invited_by": null}
201	device.revoked	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	c64aa89c-8fa9-4bfc-96f1-6a737c83908f	\N	\N	{"revoked_by": null}
202	device.joined	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	\N	{"invited_by": null}
203	recovery_key.replaced	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	\N	{"key_id": "0a33027d-8ab7-4b46-a729-dc854f0e6604", "case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c", "previous_key_id": "a4d3a4e2-aaf5-4b4a-82a7-61d3e5717e0e"}
204	recovery.completed	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	\N	{"key_id": "0a33027d-8ab7-4b46-a729-dc854f0e6604", "case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c", "device_id": "5acd9a8a-136f-44fe-b016-2f9e7a2bffa9"}
209	account.created	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	\N	{}
210	subscription.changed	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "c2f8076a-f2a6-42f9-9f3b-c018d3be7cb2", "expires_at": 1800780958, "will_renew": false, "grace_ends_at": 1800780958}
211	device.joined	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	41f998eb-2ce7-45ce-aab3-19b3ef9859cd	41f998eb-2ce7-45ce-aab3-19b3ef9859cd	\N	{"invited_by": null}
98	grant.created	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": null, "until": null, "length": 2678400, "grant_id": "d0115d34-4b5e-4e58-82fb-1e4c28f62dbb", "promo_code_id": null}
99	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "grant", "source": "trial", "entry_id": "d0115d34-4b5e-4e58-82fb-1e4c28f62dbb", "expires_at": 1803459357, "will_renew": false, "grace_ends_at": 1804668957}
100	operator.request	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"action": "promo.grant", "change": true, "outcome": "done"}
101	grant.created	2027-01-10 08:55:57+00	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	\N	\N	ada	{"plan": null, "until": null, "length": null, "grant_id": "23ed9432-dbdf-4bb3-9ef1-27dec259407a", "promo_code_id": null}
102	subscription.changed	2027-01-10 08:55:57+00	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	\N	\N	ada	{"plan": "basic", "cause": "grant", "source": "promo", "entry_id": "23ed9432-dbdf-4bb3-9ef1-27dec259407a", "expires_at": null, "will_renew": false, "grace_ends_at": null}
103	operator.request	2027-01-10 08:55:57+00	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	\N	\N	ada	{"action": "promo.grant", "change": true, "outcome": "done"}
104	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo_code.create", "change": true, "outcome": "done"}
107	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo_code.create", "change": true, "outcome": "done"}
108	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo_code.disable", "change": true, "outcome": "done"}
109	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "campaign", "source": "trial", "expires_at": 1812704157, "will_renew": false, "grace_ends_at": 1813913757}
110	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo.campaign", "change": true, "outcome": "done"}
111	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "campaign", "source": "trial", "expires_at": 1813913757, "will_renew": false, "grace_ends_at": 1815123357}
112	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo.campaign", "change": true, "outcome": "done"}
113	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "revocation", "source": "trial", "expires_at": 1812704157, "will_renew": false, "grace_ends_at": 1813913757}
114	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo.campaign_revoke", "change": true, "outcome": "done"}
115	payment.recorded	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"entry_id": "359438c5-ccef-48b8-9906-a8e657f58540"}
116	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "payment", "source": "trial", "entry_id": "359438c5-ccef-48b8-9906-a8e657f58540", "expires_at": 1844326557, "will_renew": false, "grace_ends_at": 1845536157}
117	operator.request	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"action": "payment.record", "change": true, "outcome": "done"}
118	payment.recorded	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"entry_id": "46aef1c7-8a93-478f-899d-f89f817474e1"}
119	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "payment", "source": "trial", "entry_id": "46aef1c7-8a93-478f-899d-f89f817474e1", "expires_at": 1875948957, "will_renew": false, "grace_ends_at": 1877158557}
120	operator.request	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"action": "payment.record", "change": true, "outcome": "done"}
121	payment.refunded	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"entry_id": "359438c5-ccef-48b8-9906-a8e657f58540"}
122	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "refund", "source": "trial", "entry_id": "359438c5-ccef-48b8-9906-a8e657f58540", "expires_at": 1844326557, "will_renew": false, "grace_ends_at": 1845536157}
123	operator.request	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"action": "payment.refund", "change": true, "outcome": "done"}
124	payment.transferred	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"to": "8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9", "from": "bdec17c2-f036-4e81-8a3f-07b3bf1dcd46"}
125	subscription.changed	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"plan": "basic", "cause": "transfer_out", "source": "trial", "entry_id": "46aef1c7-8a93-478f-899d-f89f817474e1", "expires_at": 1812704157, "will_renew": false, "grace_ends_at": 1813913757}
126	payment.transferred	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	\N	ada	{"to": "8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9", "from": "bdec17c2-f036-4e81-8a3f-07b3bf1dcd46", "entry_id": "d6460b62-24f0-4ba3-ab8a-a8f0678fac1b"}
127	subscription.changed	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	\N	ada	{"plan": "basic", "cause": "transfer_in", "source": "trial", "entry_id": "d6460b62-24f0-4ba3-ab8a-a8f0678fac1b", "expires_at": 1832403357, "will_renew": false, "grace_ends_at": 1833612957}
128	operator.request	2027-01-10 08:55:57+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	\N	ada	{"action": "payment.transfer", "change": true, "outcome": "done"}
129	account.created	2027-01-10 08:55:57+00	ce9d35b9-4588-4f2a-92bb-ea0530da69d5	\N	\N	ada	{}
130	account.split	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"to": "ce9d35b9-4588-4f2a-92bb-ea0530da69d5", "from": "bdec17c2-f036-4e81-8a3f-07b3bf1dcd46"}
131	grant.created	2027-01-10 08:55:57+00	ce9d35b9-4588-4f2a-92bb-ea0530da69d5	\N	\N	ada	{"plan": null, "until": null, "length": 13132800, "grant_id": "6f7770e8-6b4d-477c-9b67-484e87fa9d80", "promo_code_id": null}
132	subscription.changed	2027-01-10 08:55:57+00	ce9d35b9-4588-4f2a-92bb-ea0530da69d5	\N	\N	ada	{"plan": "basic", "cause": "split", "source": "promo", "entry_id": "6f7770e8-6b4d-477c-9b67-484e87fa9d80", "expires_at": 1812704157, "will_renew": false, "grace_ends_at": 1813913757}
133	account.split	2027-01-10 08:55:57+00	ce9d35b9-4588-4f2a-92bb-ea0530da69d5	\N	\N	ada	{"to": "ce9d35b9-4588-4f2a-92bb-ea0530da69d5", "from": "bdec17c2-f036-4e81-8a3f-07b3bf1dcd46"}
134	invitation.created	2027-01-10 08:55:57+00	ce9d35b9-4588-4f2a-92bb-ea0530da69d5	\N	\N	ada	{"expires_at": 1799830557, "invitation_id": "5fc589b9-6c40-4e7b-a6ce-45e0d7d75495"}
135	operator.request	2027-01-10 08:55:57+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"action": "account.split", "change": true, "outcome": "done"}
136	account.frozen	2027-01-10 08:55:57+00	58036afa-1c0b-45ea-9be7-cd5082128318	\N	\N	ada	{"frozen_at": 1799571357}
137	operator.request	2027-01-10 08:55:57+00	58036afa-1c0b-45ea-9be7-cd5082128318	\N	\N	ada	{"action": "account.freeze", "change": true, "outcome": "done"}
145	grant.created	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"plan": "family", "until": null, "length": 864000, "grant_id": "f573c011-324d-4c3f-9831-1f51d9a5eb10", "promo_code_id": null}
146	subscription.changed	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"plan": "basic", "cause": "grant", "source": "trial", "entry_id": "f573c011-324d-4c3f-9831-1f51d9a5eb10", "expires_at": 1801644957, "will_renew": false, "grace_ends_at": 1802854557}
147	operator.request	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"action": "promo.grant", "change": true, "outcome": "done"}
205	device.revoked	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	\N	ada	{"revoked_by": null}
149	subscription.changed	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"plan": "basic", "cause": "payment", "source": "trial", "entry_id": "30cd0fe7-aec1-443a-b234-12d6add0d91c", "expires_at": 1804236957, "will_renew": false, "grace_ends_at": 1805446557}
150	operator.request	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"action": "payment.record", "change": true, "outcome": "done"}
151	subscription.changed	2027-01-10 08:55:57+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"plan": "basic", "cause": "campaign", "source": "trial", "expires_at": 1804841757, "will_renew": false, "grace_ends_at": 1806051357}
152	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo.campaign", "change": true, "outcome": "done"}
153	operator.request	2027-01-10 08:55:57+00	\N	\N	\N	ada	{"action": "promo_code.create", "change": true, "outcome": "done"}
159	facts.changed	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	\N	{"added": 2}
166	recovery.opened	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"in_app": false, "key_id": "13a6ea15-d096-448f-ad69-505e668b9b76", "case_id": "18a678f1-a99d-408c-8aac-4a6c55047963"}
167	notice.created	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"kind": "recovery_opened", "case_id": "18a678f1-a99d-408c-8aac-4a6c55047963", "notice_id": "37da0fb0-167b-4b31-9b92-1bb66fd2b649"}
168	recovery_key.cancelled	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"key_id": "46c213ee-e75f-4fbd-ac83-a5194a75e2a1", "by_case": true}
169	operator.request	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"action": "recovery.open", "change": true, "outcome": "done"}
170	recovery.verified	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"case_id": "18a678f1-a99d-408c-8aac-4a6c55047963", "attempts_left": 3}
171	operator.request	2027-01-10 08:55:58+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"action": "recovery.verify", "change": true, "outcome": "done"}
176	facts.changed	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	\N	{"added": 2}
177	recovery.opened	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"in_app": false, "key_id": "6bdedb01-7352-45fd-9ef6-9faa902546aa", "case_id": "ba964785-33f5-4b01-9ff7-edef96e2b722"}
178	notice.created	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"kind": "recovery_opened", "case_id": "ba964785-33f5-4b01-9ff7-edef96e2b722", "notice_id": "ad3431a3-b6e6-49e2-987e-e9fb6a35c0ed"}
179	operator.request	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"action": "recovery.open", "change": true, "outcome": "done"}
180	recovery.verified	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"case_id": "ba964785-33f5-4b01-9ff7-edef96e2b722", "attempts_left": 3}
181	operator.request	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"action": "recovery.verify", "change": true, "outcome": "done"}
182	invitation.created	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"expires_at": 1799830558, "invitation_id": "775b4a67-35aa-4bb7-8a5c-c014b9a6c952"}
183	recovery.approved	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"case_id": "ba964785-33f5-4b01-9ff7-edef96e2b722", "key_alone": false, "waive_wait": true, "keep_devices": false}
184	operator.request	2027-01-10 08:55:58+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"action": "recovery.approve", "change": true, "outcome": "done"}
192	facts.changed	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	\N	{"added": 2}
193	recovery.opened	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"in_app": false, "key_id": "a4d3a4e2-aaf5-4b4a-82a7-61d3e5717e0e", "case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c"}
194	notice.created	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"kind": "recovery_opened", "case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c", "notice_id": "75ebb71e-2f05-4a37-af37-db2fb2ca13a8"}
195	operator.request	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"action": "recovery.open", "change": true, "outcome": "done"}
196	recovery.verified	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c", "attempts_left": 3}
197	operator.request	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"action": "recovery.verify", "change": true, "outcome": "done"}
198	invitation.created	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"expires_at": 1799830558, "invitation_id": "2507118d-3616-4e2e-a76b-9fbbae49c1f6"}
199	recovery.approved	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c", "key_alone": false, "waive_wait": true, "keep_devices": false}
200	operator.request	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"action": "recovery.approve", "change": true, "outcome": "done"}
218	facts.changed	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	\N	{"added": 2}
221	recovery.opened	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"in_app": false, "key_id": "603bea50-bb8e-4210-806b-8b20ed860b39", "case_id": "81569c6f-86b2-40a0-b996-fe39c1629c65"}
222	notice.created	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"kind": "recovery_opened", "case_id": "81569c6f-86b2-40a0-b996-fe39c1629c65", "notice_id": "5f0a0ff9-5f4d-43b3-9a42-e60c2150a333"}
223	operator.request	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "recovery.open", "change": true, "outcome": "done"}
224	recovery.closed	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"case_id": "81569c6f-86b2-40a0-b996-fe39c1629c65", "outcome": "denied"}
225	operator.request	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "recovery.deny", "change": true, "outcome": "done"}
231	recovery.verified	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"case_id": "75104172-a92b-4a8e-bc37-fd9fa9060b10", "attempts_left": 2}
232	operator.request	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "recovery.verify", "change": true, "outcome": "done"}
233	invitation.created	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"expires_at": 1799830558, "invitation_id": "3c4391e9-7517-4806-9f86-b237215fceb6"}
234	recovery.approved	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"case_id": "75104172-a92b-4a8e-bc37-fd9fa9060b10", "key_alone": false, "waive_wait": true, "keep_devices": false}
235	operator.request	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "recovery.approve", "change": true, "outcome": "done"}
250	operator.request	2027-01-10 08:55:58+00	\N	\N	\N	ada	{"action": "console.sign_in", "outcome": "done"}
251	operator.request	2027-01-10 08:55:58+00	\N	\N	\N	ada	{"action": "today.show", "outcome": "done"}
252	operator.request	2027-01-10 08:55:58+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.show", "outcome": "done"}
253	account.noted	2027-01-10 08:55:58+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{}
254	operator.request	2027-01-10 08:55:58+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.note", "change": true, "outcome": "done"}
255	operator.request	2027-01-10 08:55:58+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.show", "outcome": "done"}
206	recovery_key.replaced	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"key_id": "30da566c-5035-4e16-b13b-a251cab2ba24", "case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c"}
207	recovery.undone	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"case_id": "df6514d7-ad2f-4fa8-9bb9-049c02eca53c"}
208	operator.request	2027-01-10 08:55:58+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"action": "recovery.undo", "change": true, "outcome": "done"}
219	facts.changed	2027-01-10 08:55:58+00	304bbe45-935e-47dc-8f2b-1033e7c28520	\N	\N	\N	{"added": 2}
220	facts.changed	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	\N	{"added": 2}
226	recovery.opened	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"in_app": false, "key_id": "603bea50-bb8e-4210-806b-8b20ed860b39", "case_id": "75104172-a92b-4a8e-bc37-fd9fa9060b10"}
227	notice.created	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"kind": "recovery_opened", "case_id": "75104172-a92b-4a8e-bc37-fd9fa9060b10", "notice_id": "ce019682-df94-4f99-bb30-45804caece49"}
228	operator.request	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "recovery.open", "change": true, "outcome": "done"}
229	recovery.attempt_failed	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"case_id": "75104172-a92b-4a8e-bc37-fd9fa9060b10", "attempts_left": 2}
230	operator.request	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "recovery.verify", "change": true, "outcome": "done"}
240	recovery.opened	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"in_app": false, "key_id": "1f8018dc-c171-43ea-a490-a8dec7ce392b", "case_id": "89e619fc-5d3a-4e43-90e0-99007645e768"}
241	notice.created	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"kind": "recovery_opened", "case_id": "89e619fc-5d3a-4e43-90e0-99007645e768", "notice_id": "38cdc252-68d9-4cff-94a3-5ddd74721dad"}
242	operator.request	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"action": "recovery.open", "change": true, "outcome": "done"}
243	recovery.verified	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"case_id": "89e619fc-5d3a-4e43-90e0-99007645e768", "attempts_left": 3}
244	operator.request	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"action": "recovery.verify", "change": true, "outcome": "done"}
245	invitation.created	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"expires_at": 1799830558, "invitation_id": "2d62cb18-9897-49c6-820f-6bd43ccad302"}
246	recovery.approved	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"case_id": "89e619fc-5d3a-4e43-90e0-99007645e768", "key_alone": false, "waive_wait": true, "keep_devices": false}
247	operator.request	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"action": "recovery.approve", "change": true, "outcome": "done"}
212	account.created	2027-01-10 08:55:58+00	304bbe45-935e-47dc-8f2b-1033e7c28520	\N	\N	\N	{}
213	subscription.changed	2027-01-10 08:55:58+00	304bbe45-935e-47dc-8f2b-1033e7c28520	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "7739a579-7958-4b05-a0d7-308a45f3d6d0", "expires_at": 1800780958, "will_renew": false, "grace_ends_at": 1800780958}
214	device.joined	2027-01-10 08:55:58+00	304bbe45-935e-47dc-8f2b-1033e7c28520	324164ff-1559-493b-92c4-944562bd93ef	324164ff-1559-493b-92c4-944562bd93ef	\N	{"invited_by": null}
215	account.created	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	\N	{}
216	subscription.changed	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "7373b5a4-b412-4732-9ad7-73487504ea2f", "expires_at": 1800780958, "will_renew": false, "grace_ends_at": 1800780958}
217	device.joined	2027-01-10 08:55:58+00	628992ce-42b8-4e34-8b19-f0455ead52a3	ec66f207-be87-4007-acd4-2911f4b7b243	ec66f207-be87-4007-acd4-2911f4b7b243	\N	{"invited_by": null}
236	device.revoked	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	41f998eb-2ce7-45ce-aab3-19b3ef9859cd	\N	\N	{"revoked_by": null}
237	device.joined	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	91e4b6bf-d7b7-466d-829a-da486f2dba02	91e4b6bf-d7b7-466d-829a-da486f2dba02	\N	{"invited_by": null}
238	recovery_key.replaced	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	91e4b6bf-d7b7-466d-829a-da486f2dba02	\N	{"key_id": "2947cab3-c262-4ed3-9ae8-1d93d46755eb", "case_id": "75104172-a92b-4a8e-bc37-fd9fa9060b10", "previous_key_id": "603bea50-bb8e-4210-806b-8b20ed860b39"}
239	recovery.completed	2027-01-10 08:55:58+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	91e4b6bf-d7b7-466d-829a-da486f2dba02	\N	{"key_id": "2947cab3-c262-4ed3-9ae8-1d93d46755eb", "case_id": "75104172-a92b-4a8e-bc37-fd9fa9060b10", "device_id": "91e4b6bf-d7b7-466d-829a-da486f2dba02"}
248	recovery.opened	2027-01-10 08:55:58+00	304bbe45-935e-47dc-8f2b-1033e7c28520	\N	\N	\N	{"in_app": true, "key_id": "7edba768-f738-4fc7-8440-1792f337189b", "case_id": "734b422b-4f6a-4b7d-a032-f7d5821c2367"}
249	notice.created	2027-01-10 08:55:58+00	304bbe45-935e-47dc-8f2b-1033e7c28520	\N	\N	\N	{"kind": "recovery_opened", "case_id": "734b422b-4f6a-4b7d-a032-f7d5821c2367", "notice_id": "e900fb10-e907-4b39-a218-33982dc1672b"}
256	account.created	2027-01-10 08:55:59+00	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	\N	\N	\N	{}
257	device.joined	2027-01-10 08:55:59+00	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	735e268a-847c-492a-a08e-68da98220cc4	735e268a-847c-492a-a08e-68da98220cc4	\N	{"invited_by": null}
258	purchase.linked	2027-01-10 08:55:59+00	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	\N	\N	\N	{"source": "app_store", "purchase": "119442131032111"}
259	subscription.changed	2027-01-10 08:55:59+00	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "app_store", "purchase": "119442131032111", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
260	subscription.changed	2027-01-10 08:55:59+00	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "app_store", "provider": "app_store", "purchase": "119442131032111", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
261	account.created	2027-01-10 08:55:59+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	\N	\N	\N	{}
262	device.joined	2027-01-10 08:55:59+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	a3964084-c74f-4a66-a244-9a3cde316e45	a3964084-c74f-4a66-a244-9a3cde316e45	\N	{"invited_by": null}
263	purchase.linked	2027-01-10 08:55:59+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	\N	\N	\N	{"source": "app_store", "purchase": "129947581142630"}
264	subscription.changed	2027-01-10 08:55:59+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "app_store", "purchase": "129947581142630", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
265	subscription.changed	2027-01-10 08:55:59+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "app_store", "provider": "app_store", "purchase": "129947581142630", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
266	subscription.changed	2027-01-10 08:55:59+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	\N	\N	\N	{"plan": "basic", "cause": "refund", "source": null, "provider": "app_store", "purchase": "129947581142630", "expires_at": 1799139359, "will_renew": true, "grace_ends_at": 1799916959}
267	account.created	2027-01-10 08:55:59+00	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	\N	\N	\N	{}
268	device.joined	2027-01-10 08:55:59+00	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	7e86c1c5-f94a-478a-899c-b096e2aa524f	7e86c1c5-f94a-478a-899c-b096e2aa524f	\N	{"invited_by": null}
269	purchase.linked	2027-01-10 08:55:59+00	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	\N	\N	\N	{"source": "app_store", "purchase": "125275031373986"}
270	subscription.changed	2027-01-10 08:55:59+00	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "app_store", "provider": "app_store", "purchase": "125275031373986", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1801299359}
271	account.created	2027-01-10 08:55:59+00	9ba6837a-31d5-4169-a5ec-4b45268db08f	\N	\N	\N	{}
272	device.joined	2027-01-10 08:55:59+00	9ba6837a-31d5-4169-a5ec-4b45268db08f	17f2775f-b52c-4b84-a145-e99b59017531	17f2775f-b52c-4b84-a145-e99b59017531	\N	{"invited_by": null}
273	purchase.linked	2027-01-10 08:55:59+00	9ba6837a-31d5-4169-a5ec-4b45268db08f	\N	\N	\N	{"source": "app_store", "purchase": "164249786264380"}
274	subscription.changed	2027-01-10 08:55:59+00	9ba6837a-31d5-4169-a5ec-4b45268db08f	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "app_store", "purchase": "164249786264380", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
275	subscription.changed	2027-01-10 08:55:59+00	9ba6837a-31d5-4169-a5ec-4b45268db08f	\N	\N	\N	{"plan": "basic", "cause": "declined_payment", "source": "app_store", "provider": "app_store", "purchase": "164249786264380", "expires_at": 1801126559, "will_renew": true, "grace_ends_at": 1802336159}
276	account.created	2027-01-10 08:55:59+00	3f13697d-5bc0-4b1e-94a3-831019fc547c	\N	\N	\N	{}
277	device.joined	2027-01-10 08:55:59+00	3f13697d-5bc0-4b1e-94a3-831019fc547c	ee01c95d-7c50-40de-a2ca-b03f9599e5ef	ee01c95d-7c50-40de-a2ca-b03f9599e5ef	\N	{"invited_by": null}
278	purchase.linked	2027-01-10 08:55:59+00	3f13697d-5bc0-4b1e-94a3-831019fc547c	\N	\N	\N	{"source": "app_store", "purchase": "179641915426961"}
279	subscription.changed	2027-01-10 08:55:59+00	3f13697d-5bc0-4b1e-94a3-831019fc547c	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "app_store", "purchase": "179641915426961", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
280	subscription.changed	2027-01-10 08:55:59+00	3f13697d-5bc0-4b1e-94a3-831019fc547c	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "app_store", "provider": "app_store", "purchase": "179641915426961", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
281	subscription.changed	2027-01-10 08:56:00+00	3f13697d-5bc0-4b1e-94a3-831019fc547c	\N	\N	\N	{"plan": "family", "cause": "payment", "source": "app_store", "provider": "app_store", "purchase": "179641915426961", "expires_at": 1830675359, "will_renew": true, "grace_ends_at": 1831884959}
282	account.created	2027-01-10 08:56:00+00	c6b61a53-8738-44f6-9415-6e482fc7212d	\N	\N	\N	{}
283	device.joined	2027-01-10 08:56:00+00	c6b61a53-8738-44f6-9415-6e482fc7212d	56e6d7f3-21c8-4469-9ae4-ea03b258eb27	56e6d7f3-21c8-4469-9ae4-ea03b258eb27	\N	{"invited_by": null}
284	purchase.linked	2027-01-10 08:56:00+00	c6b61a53-8738-44f6-9415-6e482fc7212d	\N	\N	\N	{"source": "app_store", "purchase": "sandbox-117645202901132"}
285	subscription.changed	2027-01-10 08:56:00+00	c6b61a53-8738-44f6-9415-6e482fc7212d	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "app_store", "purchase": "sandbox-117645202901132", "expires_at": 1798707359, "will_renew": false, "grace_ends_at": 1798707359}
286	account.created	2027-01-10 08:56:00+00	970abb81-2d90-4426-ab2f-12ae9f0b167b	\N	\N	\N	{}
287	device.joined	2027-01-10 08:56:00+00	970abb81-2d90-4426-ab2f-12ae9f0b167b	35f99af1-507d-4027-b938-5301d40a6c21	35f99af1-507d-4027-b938-5301d40a6c21	\N	{"invited_by": null}
288	purchase.linked	2027-01-10 08:56:00+00	970abb81-2d90-4426-ab2f-12ae9f0b167b	\N	35f99af1-507d-4027-b938-5301d40a6c21	\N	{"source": "app_store", "purchase": "140615161897911"}
289	subscription.changed	2027-01-10 08:56:00+00	970abb81-2d90-4426-ab2f-12ae9f0b167b	\N	35f99af1-507d-4027-b938-5301d40a6c21	\N	{"plan": "basic", "cause": "payment", "source": "app_store", "provider": "app_store", "purchase": "140615161897911", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
290	account.created	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	\N	\N	{}
291	device.joined	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	a3ec673e-2476-4bc0-ae00-0bb01968befd	a3ec673e-2476-4bc0-ae00-0bb01968befd	\N	{"invited_by": null}
292	purchase.linked	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	\N	\N	{"source": "app_store", "purchase": "153871910382819"}
293	subscription.changed	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "app_store", "purchase": "153871910382819", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
294	subscription.changed	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "app_store", "provider": "app_store", "purchase": "153871910382819", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
295	account.created	2027-01-10 08:56:00+00	dfb98bc9-fe60-4a17-b00b-d15616e2c763	\N	\N	\N	{}
296	device.joined	2027-01-10 08:56:00+00	dfb98bc9-fe60-4a17-b00b-d15616e2c763	c2348590-732f-4034-b224-ada4cec71db8	c2348590-732f-4034-b224-ada4cec71db8	\N	{"invited_by": null}
297	purchase.unlinked	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	\N	\N	{"source": "app_store", "purchase": "153871910382819"}
298	notice.created	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	\N	\N	{"kind": "purchase_transferred", "notice_id": "3e705a92-1dc9-43f3-b232-a7767f549179"}
299	subscription.changed	2027-01-10 08:56:00+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	c2348590-732f-4034-b224-ada4cec71db8	\N	{"plan": "basic", "cause": "transfer_out", "source": null, "provider": "app_store", "purchase": "153871910382819", "expires_at": 1799571360, "will_renew": false, "grace_ends_at": 1799571360}
300	purchase.linked	2027-01-10 08:56:00+00	dfb98bc9-fe60-4a17-b00b-d15616e2c763	\N	c2348590-732f-4034-b224-ada4cec71db8	\N	{"source": "app_store", "purchase": "153871910382819"}
301	subscription.changed	2027-01-10 08:56:00+00	dfb98bc9-fe60-4a17-b00b-d15616e2c763	\N	c2348590-732f-4034-b224-ada4cec71db8	\N	{"plan": "basic", "cause": "transfer_in", "source": "app_store", "provider": "app_store", "purchase": "153871910382819", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
302	account.created	2027-01-10 08:56:00+00	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	\N	\N	\N	{}
303	device.joined	2027-01-10 08:56:00+00	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	79622b1e-c776-4f77-bc9a-11d7440c8f80	79622b1e-c776-4f77-bc9a-11d7440c8f80	\N	{"invited_by": null}
304	purchase.linked	2027-01-10 08:56:00+00	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	\N	\N	\N	{"source": "stripe", "purchase": "sub_60de3a2f563c"}
305	subscription.changed	2027-01-10 08:56:00+00	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_60de3a2f563c", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
306	subscription.changed	2027-01-10 08:56:00+00	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_60de3a2f563c", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
307	subscription.changed	2027-01-10 08:56:00+00	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_60de3a2f563c", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
308	account.created	2027-01-10 08:56:00+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	\N	{}
309	device.joined	2027-01-10 08:56:00+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	a57ca2d8-a776-472b-90ea-4d1463722735	a57ca2d8-a776-472b-90ea-4d1463722735	\N	{"invited_by": null}
310	purchase.linked	2027-01-10 08:56:00+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	\N	{"source": "stripe", "purchase": "sub_3b562bb15960"}
311	subscription.changed	2027-01-10 08:56:00+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_3b562bb15960", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
312	subscription.changed	2027-01-10 08:56:00+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_3b562bb15960", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
313	subscription.changed	2027-01-10 08:56:00+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_3b562bb15960", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
314	subscription.changed	2027-01-10 08:56:00+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	\N	{"plan": "basic", "cause": "refund", "source": null, "provider": "stripe", "purchase": "sub_3b562bb15960", "expires_at": 1799139359, "will_renew": true, "grace_ends_at": 1799916959}
315	account.created	2027-01-10 08:56:00+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	\N	{}
316	device.joined	2027-01-10 08:56:00+00	ad8aada4-a4cc-40da-93cb-875e53960569	337ad086-9461-42a8-887a-43df122b0f2c	337ad086-9461-42a8-887a-43df122b0f2c	\N	{"invited_by": null}
317	purchase.linked	2027-01-10 08:56:00+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	\N	{"source": "stripe", "purchase": "sub_b0c11b04f7e8"}
318	subscription.changed	2027-01-10 08:56:00+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_b0c11b04f7e8", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
319	subscription.changed	2027-01-10 08:56:00+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_b0c11b04f7e8", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
320	subscription.changed	2027-01-10 08:56:01+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_b0c11b04f7e8", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
321	subscription.changed	2027-01-10 08:56:01+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	\N	{"plan": "basic", "cause": "chargeback", "source": null, "provider": "stripe", "purchase": "sub_b0c11b04f7e8", "expires_at": 1799139359, "will_renew": true, "grace_ends_at": 1799916959}
322	account.created	2027-01-10 08:56:01+00	0597885f-f829-4979-88af-b7333c116a95	\N	\N	\N	{}
323	device.joined	2027-01-10 08:56:01+00	0597885f-f829-4979-88af-b7333c116a95	89d88761-a416-45ea-9ae9-ebd8021c7036	89d88761-a416-45ea-9ae9-ebd8021c7036	\N	{"invited_by": null}
324	purchase.linked	2027-01-10 08:56:01+00	0597885f-f829-4979-88af-b7333c116a95	\N	\N	\N	{"source": "stripe", "purchase": "sub_d856bfd2a7a9"}
325	subscription.changed	2027-01-10 08:56:01+00	0597885f-f829-4979-88af-b7333c116a95	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "stripe", "provider": "stripe", "purchase": "sub_d856bfd2a7a9", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1801299359}
326	account.created	2027-01-10 08:56:01+00	3f081107-4b80-4a51-9394-54173c845fb6	\N	\N	\N	{}
327	device.joined	2027-01-10 08:56:01+00	3f081107-4b80-4a51-9394-54173c845fb6	021c5c2c-cb90-4ba6-8989-169ef9a1aab3	021c5c2c-cb90-4ba6-8989-169ef9a1aab3	\N	{"invited_by": null}
328	purchase.linked	2027-01-10 08:56:01+00	3f081107-4b80-4a51-9394-54173c845fb6	\N	\N	\N	{"source": "stripe", "purchase": "sub_d4a45175f727"}
371	purchase.linked	2027-01-10 08:56:02+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	\N	{"source": "stripe", "purchase": "sub_db057f00836f"}
329	subscription.changed	2027-01-10 08:56:01+00	3f081107-4b80-4a51-9394-54173c845fb6	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_d4a45175f727", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
330	subscription.changed	2027-01-10 08:56:01+00	3f081107-4b80-4a51-9394-54173c845fb6	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_d4a45175f727", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
331	subscription.changed	2027-01-10 08:56:01+00	3f081107-4b80-4a51-9394-54173c845fb6	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_d4a45175f727", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
332	subscription.changed	2027-01-10 08:56:01+00	3f081107-4b80-4a51-9394-54173c845fb6	\N	\N	\N	{"plan": "basic", "cause": "renewal_off", "source": "stripe", "provider": "stripe", "purchase": "sub_d4a45175f727", "expires_at": 1801299359, "will_renew": false, "grace_ends_at": 1802508959}
333	account.created	2027-01-10 08:56:01+00	1b731fcf-61ef-4506-8b4f-dc58afc204d3	\N	\N	\N	{}
334	device.joined	2027-01-10 08:56:01+00	1b731fcf-61ef-4506-8b4f-dc58afc204d3	d7ad4a52-d00b-4673-bffe-9d48e542e83f	d7ad4a52-d00b-4673-bffe-9d48e542e83f	\N	{"invited_by": null}
335	purchase.linked	2027-01-10 08:56:01+00	1b731fcf-61ef-4506-8b4f-dc58afc204d3	\N	\N	\N	{"source": "stripe", "purchase": "cs_0c8bcb963f59"}
336	subscription.changed	2027-01-10 08:56:01+00	1b731fcf-61ef-4506-8b4f-dc58afc204d3	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "stripe", "provider": "stripe", "purchase": "cs_0c8bcb963f59", "expires_at": 1831020959, "will_renew": false, "grace_ends_at": 1832230559}
337	account.created	2027-01-10 08:56:01+00	bdcfbef1-0a61-45d9-834b-ec8595dfee99	\N	\N	\N	{}
338	device.joined	2027-01-10 08:56:01+00	bdcfbef1-0a61-45d9-834b-ec8595dfee99	648c7b70-8f5b-4d33-bd16-fbf85bd6d02a	648c7b70-8f5b-4d33-bd16-fbf85bd6d02a	\N	{"invited_by": null}
339	purchase.linked	2027-01-10 08:56:01+00	bdcfbef1-0a61-45d9-834b-ec8595dfee99	\N	\N	ada	{"source": "stripe", "purchase": "sub_f6287203619c"}
340	subscription.changed	2027-01-10 08:56:01+00	bdcfbef1-0a61-45d9-834b-ec8595dfee99	\N	\N	ada	{"plan": "basic", "cause": "payment", "source": "stripe", "provider": "stripe", "purchase": "sub_f6287203619c", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
341	operator.request	2027-01-10 08:56:01+00	bdcfbef1-0a61-45d9-834b-ec8595dfee99	\N	\N	ada	{"action": "billing.link", "change": true, "outcome": "done"}
342	account.created	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	\N	{}
343	device.joined	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	b5508644-8f95-44a2-a1c6-ac12c8818c23	b5508644-8f95-44a2-a1c6-ac12c8818c23	\N	{"invited_by": null}
344	purchase.linked	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	\N	{"source": "stripe", "purchase": "sub_a2bd6263d78a"}
345	subscription.changed	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_a2bd6263d78a", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
346	subscription.changed	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_a2bd6263d78a", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
347	subscription.changed	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_a2bd6263d78a", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
348	account.created	2027-01-10 08:56:01+00	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	\N	\N	\N	{}
349	device.joined	2027-01-10 08:56:01+00	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2bd9b9b3-abcf-4a6f-bf12-67797e37ea09	2bd9b9b3-abcf-4a6f-bf12-67797e37ea09	\N	{"invited_by": null}
350	purchase.unlinked	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	ada	{"source": "stripe", "purchase": "sub_a2bd6263d78a"}
351	notice.created	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	ada	{"kind": "purchase_transferred", "notice_id": "60bd2c41-87c6-4eef-9b6d-068f206584d6"}
352	subscription.changed	2027-01-10 08:56:01+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	ada	{"plan": "basic", "cause": "transfer_out", "source": null, "provider": "stripe", "purchase": "sub_a2bd6263d78a", "expires_at": 1799571361, "will_renew": false, "grace_ends_at": 1799571361}
353	purchase.linked	2027-01-10 08:56:01+00	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	\N	\N	ada	{"source": "stripe", "purchase": "sub_a2bd6263d78a"}
354	subscription.changed	2027-01-10 08:56:01+00	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	\N	\N	ada	{"plan": "basic", "cause": "transfer_in", "source": "stripe", "provider": "stripe", "purchase": "sub_a2bd6263d78a", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
355	operator.request	2027-01-10 08:56:01+00	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	\N	\N	ada	{"action": "billing.link", "change": true, "outcome": "done"}
356	account.created	2027-01-10 08:56:02+00	27974281-834d-4473-82af-4e8ae94cbffc	\N	\N	\N	{}
357	device.joined	2027-01-10 08:56:02+00	27974281-834d-4473-82af-4e8ae94cbffc	dd527ec7-e46a-4554-b7a3-3621f7be5feb	dd527ec7-e46a-4554-b7a3-3621f7be5feb	\N	{"invited_by": null}
358	purchase.linked	2027-01-10 08:56:02+00	27974281-834d-4473-82af-4e8ae94cbffc	\N	\N	\N	{"source": "stripe", "purchase": "sub_5e0580275b4c"}
359	subscription.changed	2027-01-10 08:56:02+00	27974281-834d-4473-82af-4e8ae94cbffc	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_5e0580275b4c", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
360	subscription.changed	2027-01-10 08:56:02+00	27974281-834d-4473-82af-4e8ae94cbffc	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_5e0580275b4c", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
361	subscription.changed	2027-01-10 08:56:02+00	27974281-834d-4473-82af-4e8ae94cbffc	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_5e0580275b4c", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
362	account.created	2027-01-10 08:56:02+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	\N	{}
363	device.joined	2027-01-10 08:56:02+00	a7998371-13cb-4902-a102-62adec3a19fe	329637dd-cc1c-4a87-b179-b6a762aaec3e	329637dd-cc1c-4a87-b179-b6a762aaec3e	\N	{"invited_by": null}
364	purchase.linked	2027-01-10 08:56:02+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	\N	{"source": "stripe", "purchase": "sub_a15ad15a6b49"}
365	subscription.changed	2027-01-10 08:56:02+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_a15ad15a6b49", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
366	subscription.changed	2027-01-10 08:56:02+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_a15ad15a6b49", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
367	subscription.changed	2027-01-10 08:56:02+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_a15ad15a6b49", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
368	subscription.changed	2027-01-10 08:56:02+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	\N	{"plan": "basic", "cause": "refund", "source": null, "provider": "stripe", "purchase": "sub_a15ad15a6b49", "expires_at": 1799139359, "will_renew": true, "grace_ends_at": 1799916959}
369	account.created	2027-01-10 08:56:02+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	\N	{}
370	device.joined	2027-01-10 08:56:02+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	a077e8fd-b7c9-4bde-9fd0-35fc7b1f8ac2	a077e8fd-b7c9-4bde-9fd0-35fc7b1f8ac2	\N	{"invited_by": null}
372	subscription.changed	2027-01-10 08:56:02+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_db057f00836f", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
373	subscription.changed	2027-01-10 08:56:02+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_db057f00836f", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
374	subscription.changed	2027-01-10 08:56:02+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_db057f00836f", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
375	subscription.changed	2027-01-10 08:56:02+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	\N	{"plan": "basic", "cause": "chargeback", "source": null, "provider": "stripe", "purchase": "sub_db057f00836f", "expires_at": 1799139359, "will_renew": true, "grace_ends_at": 1799916959}
376	account.created	2027-01-10 08:56:02+00	d2ee9300-8794-4e58-a644-22300e87969d	\N	\N	\N	{}
377	device.joined	2027-01-10 08:56:02+00	d2ee9300-8794-4e58-a644-22300e87969d	811e0327-e2f3-497c-8d95-c9e24bf64f68	811e0327-e2f3-497c-8d95-c9e24bf64f68	\N	{"invited_by": null}
378	purchase.linked	2027-01-10 08:56:02+00	d2ee9300-8794-4e58-a644-22300e87969d	\N	\N	\N	{"source": "stripe", "purchase": "sub_4838ac13e455"}
379	subscription.changed	2027-01-10 08:56:03+00	d2ee9300-8794-4e58-a644-22300e87969d	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "stripe", "provider": "stripe", "purchase": "sub_4838ac13e455", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1801299359}
380	account.created	2027-01-10 08:56:03+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	\N	\N	\N	{}
381	device.joined	2027-01-10 08:56:03+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	671b3985-6e4d-4ddd-88cb-f066d7d8e860	671b3985-6e4d-4ddd-88cb-f066d7d8e860	\N	{"invited_by": null}
382	purchase.linked	2027-01-10 08:56:03+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	\N	\N	\N	{"source": "stripe", "purchase": "sub_2823c3e2f3fc"}
383	subscription.changed	2027-01-10 08:56:03+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_2823c3e2f3fc", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
384	subscription.changed	2027-01-10 08:56:03+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_2823c3e2f3fc", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
385	subscription.changed	2027-01-10 08:56:03+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_2823c3e2f3fc", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
386	subscription.changed	2027-01-10 08:56:03+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	\N	\N	\N	{"plan": "basic", "cause": "renewal_off", "source": "stripe", "provider": "stripe", "purchase": "sub_2823c3e2f3fc", "expires_at": 1801299359, "will_renew": false, "grace_ends_at": 1802508959}
387	account.created	2027-01-10 08:56:03+00	2a8cf959-a024-4819-b58d-f1c035fb1b84	\N	\N	\N	{}
388	device.joined	2027-01-10 08:56:03+00	2a8cf959-a024-4819-b58d-f1c035fb1b84	6b23ddae-b8ee-4460-b2aa-fc2b2400b573	6b23ddae-b8ee-4460-b2aa-fc2b2400b573	\N	{"invited_by": null}
389	purchase.linked	2027-01-10 08:56:03+00	2a8cf959-a024-4819-b58d-f1c035fb1b84	\N	\N	\N	{"source": "stripe", "purchase": "cs_14d2be2a36c2"}
390	subscription.changed	2027-01-10 08:56:03+00	2a8cf959-a024-4819-b58d-f1c035fb1b84	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "stripe", "provider": "stripe", "purchase": "cs_14d2be2a36c2", "expires_at": 1831020959, "will_renew": false, "grace_ends_at": 1832230559}
391	account.created	2027-01-10 08:56:03+00	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	\N	\N	\N	{}
392	device.joined	2027-01-10 08:56:03+00	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	faf5ad04-eeae-41fb-a456-06508979d19c	faf5ad04-eeae-41fb-a456-06508979d19c	\N	{"invited_by": null}
393	purchase.linked	2027-01-10 08:56:03+00	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	\N	\N	ada	{"source": "stripe", "purchase": "sub_bf5f84448c1a"}
394	subscription.changed	2027-01-10 08:56:03+00	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	\N	\N	ada	{"plan": "basic", "cause": "payment", "source": "stripe", "provider": "stripe", "purchase": "sub_bf5f84448c1a", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
395	operator.request	2027-01-10 08:56:03+00	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	\N	\N	ada	{"action": "billing.link", "change": true, "outcome": "done"}
396	account.created	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	\N	{}
397	device.joined	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	55676f00-30fa-41b0-bfb4-360c3c92dcf3	55676f00-30fa-41b0-bfb4-360c3c92dcf3	\N	{"invited_by": null}
398	purchase.linked	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	\N	{"source": "stripe", "purchase": "sub_810c8ce9307f"}
399	subscription.changed	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": null, "provider": "stripe", "purchase": "sub_810c8ce9307f", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1798707359}
400	subscription.changed	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "stripe", "purchase": "sub_810c8ce9307f", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
401	subscription.changed	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	\N	{"plan": "basic", "cause": "new_period", "source": "stripe", "provider": "stripe", "purchase": "sub_810c8ce9307f", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
402	account.created	2027-01-10 08:56:03+00	47044786-d809-4c00-b599-a39844268a91	\N	\N	\N	{}
403	device.joined	2027-01-10 08:56:03+00	47044786-d809-4c00-b599-a39844268a91	22d0de7a-b60c-4813-b7de-b9e60794e63f	22d0de7a-b60c-4813-b7de-b9e60794e63f	\N	{"invited_by": null}
404	purchase.unlinked	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	ada	{"source": "stripe", "purchase": "sub_810c8ce9307f"}
405	notice.created	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	ada	{"kind": "purchase_transferred", "notice_id": "23955567-5aa8-4363-9d5b-b9eb06e23500"}
406	subscription.changed	2027-01-10 08:56:03+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	ada	{"plan": "basic", "cause": "transfer_out", "source": null, "provider": "stripe", "purchase": "sub_810c8ce9307f", "expires_at": 1799571363, "will_renew": false, "grace_ends_at": 1799571363}
407	purchase.linked	2027-01-10 08:56:03+00	47044786-d809-4c00-b599-a39844268a91	\N	\N	ada	{"source": "stripe", "purchase": "sub_810c8ce9307f"}
408	subscription.changed	2027-01-10 08:56:03+00	47044786-d809-4c00-b599-a39844268a91	\N	\N	ada	{"plan": "basic", "cause": "transfer_in", "source": "stripe", "provider": "stripe", "purchase": "sub_810c8ce9307f", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
409	operator.request	2027-01-10 08:56:03+00	47044786-d809-4c00-b599-a39844268a91	\N	\N	ada	{"action": "billing.link", "change": true, "outcome": "done"}
410	account.created	2027-01-10 08:56:04+00	3a7c2000-6d76-4f29-a021-cd623d25885c	\N	\N	\N	{}
411	device.joined	2027-01-10 08:56:04+00	3a7c2000-6d76-4f29-a021-cd623d25885c	9e52f6c1-f2fd-4580-b0d3-c2308dfffde4	9e52f6c1-f2fd-4580-b0d3-c2308dfffde4	\N	{"invited_by": null}
412	purchase.linked	2027-01-10 08:56:04+00	3a7c2000-6d76-4f29-a021-cd623d25885c	\N	\N	\N	{"source": "google_play", "purchase": "play_187a8bbb595af81b8e9b5754"}
413	subscription.changed	2027-01-10 08:56:04+00	3a7c2000-6d76-4f29-a021-cd623d25885c	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "google_play", "purchase": "play_187a8bbb595af81b8e9b5754", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
414	subscription.changed	2027-01-10 08:56:04+00	3a7c2000-6d76-4f29-a021-cd623d25885c	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "google_play", "provider": "google_play", "purchase": "play_187a8bbb595af81b8e9b5754", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
415	account.created	2027-01-10 08:56:04+00	7dea3189-eef0-4ea2-bc6f-4a6718c55584	\N	\N	\N	{}
416	device.joined	2027-01-10 08:56:04+00	7dea3189-eef0-4ea2-bc6f-4a6718c55584	df18155b-ff16-4ee5-8961-e99e0468a2a9	df18155b-ff16-4ee5-8961-e99e0468a2a9	\N	{"invited_by": null}
417	purchase.linked	2027-01-10 08:56:04+00	7dea3189-eef0-4ea2-bc6f-4a6718c55584	\N	\N	\N	{"source": "google_play", "purchase": "play_9e9e3913a95334d0b6e7b05a"}
418	subscription.changed	2027-01-10 08:56:04+00	7dea3189-eef0-4ea2-bc6f-4a6718c55584	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "google_play", "purchase": "play_9e9e3913a95334d0b6e7b05a", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
419	subscription.changed	2027-01-10 08:56:04+00	7dea3189-eef0-4ea2-bc6f-4a6718c55584	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "google_play", "provider": "google_play", "purchase": "play_9e9e3913a95334d0b6e7b05a", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
420	subscription.changed	2027-01-10 08:56:04+00	7dea3189-eef0-4ea2-bc6f-4a6718c55584	\N	\N	\N	{"plan": "basic", "cause": "renewal_off", "source": "google_play", "provider": "google_play", "purchase": "play_9e9e3913a95334d0b6e7b05a", "expires_at": 1801299359, "will_renew": false, "grace_ends_at": 1802508959}
421	account.created	2027-01-10 08:56:04+00	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	\N	\N	\N	{}
422	device.joined	2027-01-10 08:56:04+00	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	4f820598-8e32-4b71-8cfd-9cdb2bc248bf	4f820598-8e32-4b71-8cfd-9cdb2bc248bf	\N	{"invited_by": null}
423	purchase.linked	2027-01-10 08:56:04+00	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	\N	\N	\N	{"source": "google_play", "purchase": "play_91ad3553105bb1866fb09825"}
424	subscription.changed	2027-01-10 08:56:04+00	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "google_play", "purchase": "play_91ad3553105bb1866fb09825", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
425	account.created	2027-01-10 08:56:04+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	\N	{}
426	device.joined	2027-01-10 08:56:04+00	17bc07ce-8776-4633-8d60-e75f02de44c9	5d7f5afc-d676-47b5-ad1d-43f39c0439ce	5d7f5afc-d676-47b5-ad1d-43f39c0439ce	\N	{"invited_by": null}
427	purchase.linked	2027-01-10 08:56:04+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	\N	{"source": "google_play", "purchase": "play_8005307dacc4d265092ad258"}
428	subscription.changed	2027-01-10 08:56:04+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "google_play", "purchase": "play_8005307dacc4d265092ad258", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
430	subscription.changed	2027-01-10 08:56:05+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	\N	{"plan": "basic", "cause": "refund", "source": null, "provider": "google_play", "purchase": "play_8005307dacc4d265092ad258", "expires_at": 1799139359, "will_renew": true, "grace_ends_at": 1799916959}
434	purchase.linked	2027-01-10 08:56:05+00	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	\N	\N	\N	{"source": "google_play", "purchase": "play_189102d75d797a2305b5be21"}
435	subscription.changed	2027-01-10 08:56:05+00	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": null, "provider": "google_play", "purchase": "play_189102d75d797a2305b5be21", "expires_at": 1798707359, "will_renew": true, "grace_ends_at": 1799916959}
439	purchase.linked	2027-01-10 08:56:05+00	dff4cc83-00ab-468e-8025-d6d114232af5	\N	\N	\N	{"source": "google_play", "purchase": "play_fa0308ad5d3c4e98cf8e8f20"}
440	subscription.changed	2027-01-10 08:56:05+00	dff4cc83-00ab-468e-8025-d6d114232af5	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "google_play", "provider": "google_play", "purchase": "play_fa0308ad5d3c4e98cf8e8f20", "expires_at": 1807174559, "will_renew": false, "grace_ends_at": 1808384159}
452	account.created	2027-01-10 08:56:05+00	37d1b0aa-2417-4d6c-9431-924c0af9d51d	\N	\N	\N	{}
453	device.joined	2027-01-10 08:56:05+00	37d1b0aa-2417-4d6c-9431-924c0af9d51d	a6c83a6a-0173-4925-b7cf-ed4ed7c74cc3	a6c83a6a-0173-4925-b7cf-ed4ed7c74cc3	\N	{"invited_by": null}
429	subscription.changed	2027-01-10 08:56:04+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	\N	{"plan": "basic", "cause": "payment", "source": "google_play", "provider": "google_play", "purchase": "play_8005307dacc4d265092ad258", "expires_at": 1801299359, "will_renew": true, "grace_ends_at": 1802508959}
431	subscription.changed	2027-01-10 08:56:05+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	\N	{"plan": "basic", "cause": "ended", "source": null, "provider": "google_play", "purchase": "play_8005307dacc4d265092ad258", "expires_at": 1799139359, "will_renew": false, "grace_ends_at": 1799916959}
432	account.created	2027-01-10 08:56:05+00	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	\N	\N	\N	{}
433	device.joined	2027-01-10 08:56:05+00	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	af85bcd3-5c8e-406a-bb1b-b0bdb3b7883d	af85bcd3-5c8e-406a-bb1b-b0bdb3b7883d	\N	{"invited_by": null}
436	subscription.changed	2027-01-10 08:56:05+00	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	\N	\N	\N	{"plan": "family", "cause": "payment", "source": "google_play", "provider": "google_play", "purchase": "play_189102d75d797a2305b5be21", "expires_at": 1829379359, "will_renew": true, "grace_ends_at": 1830588959}
437	account.created	2027-01-10 08:56:05+00	dff4cc83-00ab-468e-8025-d6d114232af5	\N	\N	\N	{}
438	device.joined	2027-01-10 08:56:05+00	dff4cc83-00ab-468e-8025-d6d114232af5	46a7e41c-9aa2-4039-98c3-3a1dabaf1cc7	46a7e41c-9aa2-4039-98c3-3a1dabaf1cc7	\N	{"invited_by": null}
441	notice.created	2027-01-10 08:56:05+00	c6b61a53-8738-44f6-9415-6e482fc7212d	\N	\N	\N	{"kind": "expired", "notice_id": "9f735dbc-93ff-43c8-bae2-6f046c9ef728", "effective_at": 1798707359}
442	notice.created	2027-01-10 08:56:05+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	\N	{"kind": "grace_started", "notice_id": "7a6aebbf-0329-4574-ac75-9d0de5a70ce7", "effective_at": 1799916959}
443	notice.created	2027-01-10 08:56:05+00	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	\N	\N	\N	{"kind": "grace_started", "notice_id": "36ec8147-e4c0-4450-acab-5e24172e5cc8", "effective_at": 1799916959}
444	notice.created	2027-01-10 08:56:05+00	b88925fb-8308-4ba2-9e22-c889b09a9609	\N	\N	\N	{"kind": "expired", "notice_id": "5454a627-dc61-4bc2-9c5c-02d1091bca1b", "effective_at": 1799571360}
445	notice.created	2027-01-10 08:56:05+00	13158978-aaa0-4894-9a27-b823236f56d3	\N	\N	\N	{"kind": "expired", "notice_id": "f5bc81b0-4313-4e62-9457-3e304b7bf3ba", "effective_at": 1799571361}
446	notice.created	2027-01-10 08:56:05+00	462b26ae-123d-432e-b38e-0d62eb90a49c	\N	\N	\N	{"kind": "expired", "notice_id": "66b62e9f-c1a6-41ea-abd3-98563a7d4b56", "effective_at": 1799571363}
447	notice.created	2027-01-10 08:56:05+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	\N	\N	\N	{"kind": "grace_started", "notice_id": "307d97dc-51c6-4fdf-bd1f-5cc9987d79cb", "effective_at": 1799916959}
448	notice.created	2027-01-10 08:56:05+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	\N	{"kind": "grace_started", "notice_id": "b92768d6-b830-4ed1-86ca-3f9780fb9ceb", "effective_at": 1799916959}
449	notice.created	2027-01-10 08:56:05+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	\N	{"kind": "grace_started", "notice_id": "ce9fb193-918b-4359-b3ae-1c906dd4aa86", "effective_at": 1799916959}
450	notice.created	2027-01-10 08:56:05+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	\N	{"kind": "grace_started", "notice_id": "29d6ff15-862c-4f03-a7da-45cd9efc93b8", "effective_at": 1799916959}
451	notice.created	2027-01-10 08:56:05+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	\N	{"kind": "grace_started", "notice_id": "e7baaa2a-6c5d-4f7a-a710-b636e819d794", "effective_at": 1799916959}
454	notice.created	2027-01-10 08:56:07+00	37d1b0aa-2417-4d6c-9431-924c0af9d51d	\N	\N	\N	{"kind": "expired", "notice_id": "228f9fb6-c550-4991-8da5-9ceb591e4921", "effective_at": 1799571365}
455	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "webhook.add", "change": true, "outcome": "done"}
456	account.created	2027-01-10 08:56:08+00	5781390e-8702-4adb-87cf-78e9a1739eee	\N	\N	\N	{}
457	subscription.changed	2027-01-10 08:56:08+00	5781390e-8702-4adb-87cf-78e9a1739eee	\N	\N	\N	{"plan": "basic", "cause": "trial", "source": "trial", "entry_id": "66226fd0-2924-4f53-827f-d9d0040d2bf7", "expires_at": 1800780968, "will_renew": false, "grace_ends_at": 1800780968}
458	device.joined	2027-01-10 08:56:08+00	5781390e-8702-4adb-87cf-78e9a1739eee	13cf90bc-931e-4dfa-99eb-d0e57185f0fa	13cf90bc-931e-4dfa-99eb-d0e57185f0fa	\N	{"invited_by": null}
459	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "operator.show", "outcome": "done"}
460	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "account.list", "outcome": "done"}
461	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "billing.unmatched", "outcome": "done"}
462	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "promo_code.list", "outcome": "done"}
463	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "recovery.list", "outcome": "done"}
464	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "plan.list", "outcome": "done"}
465	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "promo.campaign_list", "outcome": "done"}
466	operator.request	2027-01-10 08:56:08+00	\N	\N	\N	ada	{"action": "operator.list", "outcome": "done"}
467	operator.request	2027-01-10 08:56:09+00	\N	\N	\N	ada	{"action": "report.show", "outcome": "done"}
468	operator.request	2027-01-10 08:56:09+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"action": "recovery.show", "outcome": "done"}
469	operator.request	2027-01-10 08:56:09+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"action": "recovery.show", "outcome": "done"}
470	operator.request	2027-01-10 08:56:09+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"action": "recovery.show", "outcome": "done"}
471	operator.request	2027-01-10 08:56:09+00	ad183468-06ea-4ac8-ad75-3e1bffeaba36	\N	\N	ada	{"action": "account.show", "outcome": "done"}
472	operator.request	2027-01-10 08:56:09+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	\N	\N	ada	{"action": "account.show", "outcome": "done"}
473	operator.request	2027-01-10 08:56:09+00	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	\N	\N	ada	{"action": "account.history", "outcome": "done"}
474	operator.request	2027-01-10 08:56:09+00	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	\N	\N	ada	{"action": "account.show", "outcome": "done"}
475	operator.request	2027-01-10 08:56:09+00	11e6b7c7-29a9-4c3d-911e-f76636429ad3	\N	\N	ada	{"action": "account.show", "outcome": "done"}
476	operator.request	2027-01-10 08:56:09+00	47fef16b-ca62-4bef-88c2-7a0a193a4adb	\N	\N	ada	{"action": "account.show", "outcome": "done"}
477	operator.request	2027-01-10 08:56:09+00	5f341917-f93c-4693-bb3d-9496c5405efc	\N	\N	ada	{"action": "account.show", "outcome": "done"}
478	operator.request	2027-01-10 08:56:09+00	3af8196d-883f-4616-bd05-1a5083514e5f	\N	\N	ada	{"action": "account.show", "outcome": "done"}
479	operator.request	2027-01-10 08:56:09+00	da841055-986f-4324-8086-ca4b8de93ade	\N	\N	ada	{"action": "account.show", "outcome": "done"}
480	operator.request	2027-01-10 08:56:09+00	f185bc32-f0da-42d5-bfd0-386d92b6da13	\N	\N	ada	{"action": "account.show", "outcome": "done"}
481	operator.request	2027-01-10 08:56:09+00	614a19f9-de6c-460c-acab-b27d482e3695	\N	\N	ada	{"action": "account.show", "outcome": "done"}
482	operator.request	2027-01-10 08:56:09+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.show", "outcome": "done"}
483	operator.request	2027-01-10 08:56:09+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.history", "outcome": "done"}
484	operator.request	2027-01-10 08:56:09+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.show", "outcome": "done"}
485	operator.request	2027-01-10 08:56:09+00	5d657f68-2e59-4475-892a-2f69758536f4	\N	\N	ada	{"action": "account.show", "outcome": "done"}
486	operator.request	2027-01-10 08:56:09+00	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	\N	\N	ada	{"action": "account.show", "outcome": "done"}
487	operator.request	2027-01-10 08:56:09+00	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	\N	\N	ada	{"action": "account.show", "outcome": "done"}
488	operator.request	2027-01-10 08:56:09+00	58036afa-1c0b-45ea-9be7-cd5082128318	\N	\N	ada	{"action": "account.show", "outcome": "done"}
489	operator.request	2027-01-10 08:56:09+00	4d786b1c-e349-4dea-8408-49791955bfff	\N	\N	ada	{"action": "account.show", "outcome": "done"}
490	operator.request	2027-01-10 08:56:09+00	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	\N	\N	ada	{"action": "account.show", "outcome": "done"}
491	operator.request	2027-01-10 08:56:09+00	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	\N	\N	ada	{"action": "account.show", "outcome": "done"}
492	operator.request	2027-01-10 08:56:10+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"action": "account.show", "outcome": "done"}
495	operator.request	2027-01-10 08:56:10+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"action": "account.show", "outcome": "done"}
496	operator.request	2027-01-10 08:56:10+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"action": "account.show", "outcome": "done"}
498	operator.request	2027-01-10 08:56:10+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "account.show", "outcome": "done"}
500	operator.request	2027-01-10 08:56:10+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "account.history", "outcome": "done"}
502	operator.request	2027-01-10 08:56:10+00	628992ce-42b8-4e34-8b19-f0455ead52a3	\N	\N	ada	{"action": "account.show", "outcome": "done"}
503	operator.request	2027-01-10 08:56:10+00	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	\N	\N	ada	{"action": "account.show", "outcome": "done"}
504	operator.request	2027-01-10 08:56:10+00	b16c5065-d05c-4d9f-8113-7609a91d2b7c	\N	\N	ada	{"action": "account.show", "outcome": "done"}
505	operator.request	2027-01-10 08:56:10+00	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	\N	\N	ada	{"action": "account.show", "outcome": "done"}
511	operator.request	2027-01-10 08:56:10+00	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	\N	\N	ada	{"action": "account.show", "outcome": "done"}
515	operator.request	2027-01-10 08:56:10+00	3f081107-4b80-4a51-9394-54173c845fb6	\N	\N	ada	{"action": "account.show", "outcome": "done"}
517	operator.request	2027-01-10 08:56:11+00	bdcfbef1-0a61-45d9-834b-ec8595dfee99	\N	\N	ada	{"action": "account.show", "outcome": "done"}
518	operator.request	2027-01-10 08:56:11+00	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	\N	\N	ada	{"action": "account.show", "outcome": "done"}
519	operator.request	2027-01-10 08:56:11+00	27974281-834d-4473-82af-4e8ae94cbffc	\N	\N	ada	{"action": "account.show", "outcome": "done"}
525	operator.request	2027-01-10 08:56:11+00	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	\N	\N	ada	{"action": "account.show", "outcome": "done"}
529	operator.request	2027-01-10 08:56:11+00	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	\N	\N	ada	{"action": "account.show", "outcome": "done"}
530	operator.request	2027-01-10 08:56:11+00	17bc07ce-8776-4633-8d60-e75f02de44c9	\N	\N	ada	{"action": "account.show", "outcome": "done"}
531	operator.request	2027-01-10 08:56:11+00	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	\N	\N	ada	{"action": "account.show", "outcome": "done"}
493	operator.request	2027-01-10 08:56:10+00	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\N	\N	ada	{"action": "account.show", "outcome": "done"}
494	operator.request	2027-01-10 08:56:10+00	6dea0649-1a26-4867-a496-8f6eb6411f09	\N	\N	ada	{"action": "account.show", "outcome": "done"}
497	operator.request	2027-01-10 08:56:10+00	adf7a186-5bea-465e-8a60-636e573ff0ab	\N	\N	ada	{"action": "account.show", "outcome": "done"}
499	operator.request	2027-01-10 08:56:10+00	f2e96725-acb0-423f-8f6b-a61daefc81e7	\N	\N	ada	{"action": "account.show", "outcome": "done"}
501	operator.request	2027-01-10 08:56:10+00	304bbe45-935e-47dc-8f2b-1033e7c28520	\N	\N	ada	{"action": "account.show", "outcome": "done"}
506	operator.request	2027-01-10 08:56:10+00	9ba6837a-31d5-4169-a5ec-4b45268db08f	\N	\N	ada	{"action": "account.show", "outcome": "done"}
507	operator.request	2027-01-10 08:56:10+00	3f13697d-5bc0-4b1e-94a3-831019fc547c	\N	\N	ada	{"action": "account.show", "outcome": "done"}
508	operator.request	2027-01-10 08:56:10+00	c6b61a53-8738-44f6-9415-6e482fc7212d	\N	\N	ada	{"action": "account.show", "outcome": "done"}
509	operator.request	2027-01-10 08:56:10+00	970abb81-2d90-4426-ab2f-12ae9f0b167b	\N	\N	ada	{"action": "account.show", "outcome": "done"}
510	operator.request	2027-01-10 08:56:10+00	dfb98bc9-fe60-4a17-b00b-d15616e2c763	\N	\N	ada	{"action": "account.show", "outcome": "done"}
512	operator.request	2027-01-10 08:56:10+00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	\N	\N	ada	{"action": "account.show", "outcome": "done"}
513	operator.request	2027-01-10 08:56:10+00	ad8aada4-a4cc-40da-93cb-875e53960569	\N	\N	ada	{"action": "account.show", "outcome": "done"}
514	operator.request	2027-01-10 08:56:10+00	0597885f-f829-4979-88af-b7333c116a95	\N	\N	ada	{"action": "account.show", "outcome": "done"}
516	operator.request	2027-01-10 08:56:11+00	1b731fcf-61ef-4506-8b4f-dc58afc204d3	\N	\N	ada	{"action": "account.show", "outcome": "done"}
520	operator.request	2027-01-10 08:56:11+00	a7998371-13cb-4902-a102-62adec3a19fe	\N	\N	ada	{"action": "account.show", "outcome": "done"}
521	operator.request	2027-01-10 08:56:11+00	dce29820-2614-42fe-8a4c-2d1b52cc6282	\N	\N	ada	{"action": "account.show", "outcome": "done"}
522	operator.request	2027-01-10 08:56:11+00	d2ee9300-8794-4e58-a644-22300e87969d	\N	\N	ada	{"action": "account.show", "outcome": "done"}
523	operator.request	2027-01-10 08:56:11+00	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	\N	\N	ada	{"action": "account.show", "outcome": "done"}
524	operator.request	2027-01-10 08:56:11+00	2a8cf959-a024-4819-b58d-f1c035fb1b84	\N	\N	ada	{"action": "account.show", "outcome": "done"}
526	operator.request	2027-01-10 08:56:11+00	47044786-d809-4c00-b599-a39844268a91	\N	\N	ada	{"action": "account.show", "outcome": "done"}
527	operator.request	2027-01-10 08:56:11+00	3a7c2000-6d76-4f29-a021-cd623d25885c	\N	\N	ada	{"action": "account.show", "outcome": "done"}
528	operator.request	2027-01-10 08:56:11+00	7dea3189-eef0-4ea2-bc6f-4a6718c55584	\N	\N	ada	{"action": "account.show", "outcome": "done"}
532	operator.request	2027-01-10 08:56:11+00	dff4cc83-00ab-468e-8025-d6d114232af5	\N	\N	ada	{"action": "account.show", "outcome": "done"}
533	operator.request	2027-01-10 08:56:11+00	5781390e-8702-4adb-87cf-78e9a1739eee	\N	\N	ada	{"action": "account.show", "outcome": "done"}
534	operator.request	2027-01-10 08:56:11+00	\N	\N	\N	ada	{"action": "operator.show", "outcome": "done"}
535	operator.request	2027-01-10 08:56:11+00	\N	\N	\N	ada	{"action": "events.follow", "outcome": "done"}
536	operator.request	2027-01-10 08:56:12+00	\N	\N	\N	ada	{"action": "events.follow", "outcome": "done"}
537	account.held	2027-01-10 08:56:19+00	37d1b0aa-2417-4d6c-9431-924c0af9d51d	\N	\N	ada	{}
538	operator.request	2027-01-10 08:56:19+00	37d1b0aa-2417-4d6c-9431-924c0af9d51d	\N	\N	ada	{"action": "account.hold", "change": true, "outcome": "done"}
\.
COPY public.external_ids (mac, account_id, kind) FROM stdin;
\\x9031305c4041d62e9e777c1fdd520180ecefe3dc1856e69241a238f1055aa60c	da841055-986f-4324-8086-ca4b8de93ade	own
\\x393c9cab8e939b9be48e108783403a687f955e747f0bf61bc55f5d4d45af2a1e	f185bc32-f0da-42d5-bfd0-386d92b6da13	own
\\x13fc17f04bc54ceb63233b68c41c86ff1d2d7aefe3d1618cf738b10007c8765a	614a19f9-de6c-460c-acab-b27d482e3695	own
\.
COPY public.fact_salts (account_id, sealed_salt) FROM stdin;
5d657f68-2e59-4475-892a-2f69758536f4	\\x37e946e3fd857627feaf4ff9ccd6c3a6f2fad623eb10df9e2e70da3f23dc6bd30316385febb150ec8d472a49
c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	\\x6e5a18d99be75358623edbd6033ea353ea572ff62a54423ec3ac80a4838ad5556ea7f48a26999723bf5eec35
6dea0649-1a26-4867-a496-8f6eb6411f09	\\x223eff58f53eb4a42d8379f7ebe451462e446cb440904a04da754e09bd856c43059cda155b6a890013430686
adf7a186-5bea-465e-8a60-636e573ff0ab	\\x205bc38c289a9334c3bc7c9cbc047559fefb53c09a6f6d67c887093fc6fff812045b421b21ce1580ee7ef2b0
f2e96725-acb0-423f-8f6b-a61daefc81e7	\\x5a26911557bc1dd264450f8b3ad5e2718e818f6e213c3ddde711d3fc829056dcad61dbe285fd4ba37d243ea8
304bbe45-935e-47dc-8f2b-1033e7c28520	\\xd7efaea0829a77a493a5524d3a7ecce13ffd26994a7e0f8158b89dbca59ab8b507b619ea19e51222bf9a1bf0
628992ce-42b8-4e34-8b19-f0455ead52a3	\\xf091b42daf1067c589a5eb9853b2cc125f50d42c731d3fdd9be90e198d1528b606f279075509ca4b57937658
\.
COPY public.facts (account_id, kind, hash, rounds, replaced_at) FROM stdin;
5d657f68-2e59-4475-892a-2f69758536f4	envelope_name	\\xbf0ca024dc64643da2b9cf5e161097095d66f38beb883aaf6d2967a33aad5ced	10	2027-01-10 08:55:57+00
5d657f68-2e59-4475-892a-2f69758536f4	envelope_name	\\xe1f653626725f1f36beb05e1190c01f6e93642d3704ba7bced80d36a1f1e6159	10	\N
5d657f68-2e59-4475-892a-2f69758536f4	envelope_name	\\xc69658d28719b36b9d4d0c39f9c77677d6dcd1cadbccd54fe30963a834cf2329	10	\N
c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	envelope_name	\\xf5c1dd6511bc1b8df0de154a2dd8f7bb643be1954b0889bffaf0937194fbefa8	10	\N
c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	envelope_name	\\x98146693bfb8f65290546f4078091289c9a911cf6df2fd66974849775b939e69	10	\N
6dea0649-1a26-4867-a496-8f6eb6411f09	envelope_name	\\xada1dfef9de86db906b160001d3352abbda680794becf698ec751da3bb4e3fc6	10	\N
6dea0649-1a26-4867-a496-8f6eb6411f09	envelope_name	\\x438fc719cf181aacc8e5d6456eb8aee4a9f9d9e05a85e3841661f102e945e5f4	10	\N
adf7a186-5bea-465e-8a60-636e573ff0ab	envelope_name	\\x58e7f5ee7cf2c10aefec02bfc9c769384887bf15d40e2574e3ecca8763578b3f	10	\N
adf7a186-5bea-465e-8a60-636e573ff0ab	envelope_name	\\x6aafabcc45abcb38fb4c7c347f931e7ffa943432cb7aca9bcfa050ef6e06b0b0	10	\N
f2e96725-acb0-423f-8f6b-a61daefc81e7	envelope_name	\\xb5043ca2aa0e70ceeffba32b6c66c8aa0587d3fe62eda9cc66f476463857a2df	10	\N
f2e96725-acb0-423f-8f6b-a61daefc81e7	envelope_name	\\x76c2d420991aa51c22ec690620143f34137c9fef28a7a3ea534104d52bcb4a27	10	\N
304bbe45-935e-47dc-8f2b-1033e7c28520	envelope_name	\\xe7276c2a08e65650ce5edf95b96947ef1c583eb1399c35a2b4239c997fa3e9f7	10	\N
304bbe45-935e-47dc-8f2b-1033e7c28520	envelope_name	\\x903bdc19842b24d4fba530057706ad078dfb77596ab44d6a5e448af9d248a8cf	10	\N
628992ce-42b8-4e34-8b19-f0455ead52a3	envelope_name	\\x5b87acc4ee51e5796b61243d32c993961a039b90abf786c66a90053c986203e2	10	\N
628992ce-42b8-4e34-8b19-f0455ead52a3	envelope_name	\\xcfeb9f66ff2c8c2406ec3a4d2182bef3b8aafe4d96bded747feaa97570a56b40	10	\N
\.
COPY public.feed ("position", event_id, public_id) FROM stdin;
1	5	97468f21-dcad-41dd-8e01-88f275228f92
2	6	354dde2f-e63b-428f-b875-e75dbb280c5c
3	7	24ea25e1-6373-43cb-969f-41ad215d30ed
4	8	00d3150d-1be1-4776-bbc4-33b271c62ae0
5	9	66f687fc-34ef-4bb6-85ae-e80f8392c84d
6	10	53254e77-4a45-4f98-b92c-31f145b7371b
7	11	2be9dac6-2532-401d-afb9-66c925b0a916
8	12	caec96ae-a86c-45a9-9983-9c8d0e8f2403
9	13	242df09e-6297-416e-bc9e-da2bb66dd474
10	14	29b2d374-04ef-4950-b9fb-15b4be2fd22b
11	15	54879ddd-bc90-42d4-9349-e8ab28ea8e46
12	16	579435e7-1af5-4765-9018-91baf77d81aa
13	17	10925079-cdfa-46cb-9e92-3a30bb651436
14	18	d90999f6-7782-418a-9c7e-630adcca0e4b
15	19	ac9a4e96-08a2-49e9-b7f0-d048c523b68a
16	20	9be43bd5-da4c-47c6-82a9-d25ad4b0b9d9
17	21	45195c05-ec8c-4926-8d6f-0328302e653c
18	22	d9b06c71-215d-4d52-9255-796307d1505f
19	23	43f508b5-5d22-4feb-a53f-315fdb4f6c8c
20	24	47f370c2-4daf-4438-b4f9-8b70e60a32e9
21	26	187ab8fc-5572-4954-8ae1-a3a6e93499bb
22	27	defd0ae4-a378-4540-9bbc-4ffe2411d09a
23	28	0ecd7b7f-e0e3-4a5c-aa71-9999196af776
24	29	a0cf55ac-5690-47d5-8996-b4b3558a2998
25	30	c9c8fddd-fafd-40b7-adf2-a22bc2903b6c
26	31	2e06b951-c5ac-4cd8-b9fc-d9413c72d35f
27	32	967e00f9-8f7a-4aaf-95d3-8202c83a1acd
28	33	1bfdac4d-7004-4665-b5d6-390253a36c8f
29	34	323c4d56-758c-4c7c-8a13-01678d03993f
30	35	892a8bbe-b567-4d56-920d-98729f4b9bfd
31	36	f43c4213-daf5-4b46-bad9-00bd74fa8bb3
32	37	f897cf21-16a5-4f58-904f-7d70aee3f946
33	38	ed5782ca-2afe-472c-b998-6e8935f7eff1
34	39	233ef195-7c34-486c-a102-94dcfab1e45a
35	40	2523b6d1-03c7-4acd-8d18-77bfac061159
36	42	d517c100-4d75-4cd2-8be9-d1cc4c603b4d
37	43	5bea3d24-d0f1-489d-b726-ef0389386dfc
38	44	a0b058d1-d3fd-42bc-9ee6-833bb719581e
39	45	650a3d01-cd39-4529-8562-bd846beb8108
40	46	566ec1b7-6689-4b0f-8e9c-68c931cff538
41	47	094cbf6c-0389-4f17-8093-a11eb9818a04
42	49	9eb5f292-977d-4fcc-a509-d45232bf977e
43	50	52165851-cf16-40e0-82e3-d00d87f9c2a6
44	53	73f3ff36-7c8b-42c5-ad25-b8f08da3985c
45	54	1cdee67a-498b-4216-bd3b-5dafaae8b805
46	55	4414157a-61cf-427c-8ae1-ed71df42ddd1
47	56	dec01a9f-b0a0-45d2-94bc-5052f3958d96
48	57	6cf25923-3396-4c90-8a4f-974a35309839
49	58	29243873-fe1e-4e18-8252-d176f211dfa3
50	59	1ac69309-c244-4c1e-87a2-a05a866c7bf0
51	60	d3597246-edac-4843-a90a-6149e33e488b
52	61	e67499be-7de2-4488-a8a1-356e467305aa
53	62	c5aed084-db1d-438c-bc57-c80d8c25a883
54	64	dab75bd1-b586-4846-be71-38783554a7e0
55	65	6634fef6-b70b-4b58-821a-04d00792908e
56	66	1ed07f12-afee-4d99-896c-89c8b31ddbd2
57	67	cba168a4-6877-4654-b29c-036d0663bda3
58	68	fc54995c-b224-4673-a3d9-feac31ab5abf
59	69	257e7478-56a3-4c41-a244-5ae69637c55a
60	70	8b3802f3-b15f-4955-b0d9-788fec9fee71
61	71	127bb100-02d1-44bc-8abf-7b7fe8730791
62	72	1154bef5-da34-44d2-9d3d-3a4b0c247806
63	73	c8988585-ea50-46de-8380-7a51624e0a1c
64	74	cb01d165-03ee-4f6e-9446-468e17b74fa2
65	75	9140ebd4-8473-4299-8a6d-ab84e432c89f
66	76	6d9bccdd-5f01-4c21-8640-aa83dd3e9fa2
67	77	4ef797b0-a981-4f4a-bf6b-8e49e188a130
68	78	5933e23e-948c-4049-8742-35427519f155
69	80	6fbf53db-84f0-49f4-a2b5-862ecae73eda
70	81	11a9e957-f49a-4086-8723-d59743994b56
71	82	31a3661d-666f-43f0-9f29-634890121cbf
72	83	46f57270-c76e-404d-a5e5-7e5911cb9052
73	84	ba493cf0-75c9-402e-b63c-912cdf6e11aa
74	85	2024eb94-792a-4f49-bf08-de2121186dc2
75	86	446ecea3-8c0c-4198-826f-80301ed182e6
76	87	e5de4dc4-44a4-4dc6-bfef-540c9b6f9bf7
77	88	98b1dec4-d6e0-46ea-bbe6-3109d3143648
78	89	2ea381d0-fab5-49ad-a07f-501f457dfab1
79	90	17379495-98f9-4862-a760-f18b46ded7de
80	91	cc87c4e4-028a-4bb4-b40b-472d5993c712
81	92	be756dec-4c71-425c-b8fe-9cb953bb6639
82	93	d039594a-56b7-466d-beed-04c84c2460e6
83	94	3043b981-f319-4dd5-8ecd-721de439e21d
84	95	c6849801-d757-499a-af2e-3b9cab6c1e2f
85	96	6333648d-3ea6-4691-9792-0559a185c74d
86	97	fced8e6c-ce30-4fe9-bb30-63207068de60
87	98	3e5d04eb-27e3-4b63-9c4b-1232b137a4c5
88	99	2e6bc624-d4f9-4ca2-8861-b50cb8407e08
89	101	6b266132-076e-4624-9f93-bac211fe44ba
90	102	cd7ab011-aaa6-4ade-bb3b-d976998ea9e1
91	105	80daa311-dc95-418d-bd4d-d51992c68d78
92	106	9dfe1372-23a7-42d5-85d0-1275a82c219b
93	109	19999673-6230-439d-b408-ce9be0b89acb
94	111	767a6207-73f6-4539-8bbf-a17b24eacb0e
95	113	312749d3-68bc-45d7-a74c-3bd01b67c7e2
96	115	0a0ba5bc-d1f4-4f4e-b570-a81eb4f5df45
97	116	dd8f09ae-4015-45e4-aaab-cd983cacf82d
98	118	3ee8b910-434b-4bac-8369-28440209670e
99	119	8ed1b703-e49c-4b3b-a15b-0bfcfef1d3fd
100	121	4f61e4d5-eecd-4e66-870b-87bfc7009a2c
101	122	188fc2e0-6f44-42df-8214-67cc0e54bb30
102	124	55437b42-4419-425d-8e60-4c86846d28fd
103	125	a00d59fc-9446-4d4e-835a-dd33ac3370fb
104	126	46084843-0242-4b09-862a-db1087d8fed8
105	127	f6e9dd76-4825-4a96-86a4-fae459e248c7
106	129	c489d6f1-d4cb-4d57-a99e-ff8bb90e7ff0
107	130	30e815c7-a3b8-489e-82b2-952e9d9d6b01
108	131	51463127-88f9-494c-989e-c84329882db3
109	132	3ba0b99e-c330-42c4-a877-50f01d28b054
110	133	f0bbdbac-6048-4df2-a542-2daa80a7fad2
111	134	99cb7777-f39e-4f71-b1e0-a83308420996
112	136	18cbda96-c2b4-43bd-88d1-a7efcb3a501a
113	138	89906a75-0209-4b37-8805-db75c4fc67eb
114	139	dd8a8dc1-f7cb-49e0-ba97-ce94b51d5c5a
115	140	9c565f76-7100-48ff-83fd-f3dad49bdb55
116	141	89a0b8ff-fbad-4f33-9090-bd0d77c38e0e
117	142	fb8d78f3-83de-4a8c-b598-5741c51af4c9
118	143	9cb9af36-3b1a-4368-b5e4-7109403539c5
119	144	6b0fd374-e07b-4d42-8ea8-b02be2078ed0
120	145	e9961a59-e781-4156-bac2-77e4c84a5ca5
121	146	1070fbee-3d71-453c-85e6-5ee401b04936
122	148	0456e54d-7d6e-49ca-ae22-e596f568e5bd
123	149	2e04875c-0cde-41e1-a5e3-b7d67c301605
124	151	32da83ac-1be1-434b-8d71-b9a7ea56eb17
125	154	679d94de-587b-4f2a-8aaa-6940148aef0d
126	155	267fd691-61fc-468c-a42e-8549a01e1ffb
127	156	4547cc2a-b2ff-488e-bf6c-9dffbb9377fa
128	157	b623cae6-d400-4faa-9ad1-c519daef182c
129	158	ae26ce91-c67a-42da-877e-4758ec888cc5
130	159	e628b765-9395-4f42-a069-a25462dcc90b
131	160	f9651cd2-3f1c-4ec0-9365-abba33d8530b
132	161	52360f7e-474d-41d3-abbf-5fd3036f3dc7
133	162	06283868-7af1-4558-9565-ddc0b1a1a5f2
134	163	c53696e5-6ab8-406e-a244-d92ad22a69dd
135	164	fce56468-19a1-481f-b5b5-c11cb63d3bc3
136	165	f3fec883-3971-45dc-817f-220ed9c4d2c8
137	166	02405ab6-5720-4cb6-8ee8-6737222c5a6a
138	167	0a6c8a96-14db-4860-939d-5a3c8a199853
139	168	32ebb2ca-4312-4ae7-938f-1463c48bf2ae
140	170	0de36c83-09f0-46e6-a473-dc73692e0057
141	172	c7290bd8-6366-49cc-9d3b-363a5c0d7179
142	173	f9ec5caf-b430-419c-93ef-95a13246cda7
143	174	b9f064d3-cc73-478b-82eb-8d22184b400f
144	175	ad4d227f-c64c-489e-a72d-9cef392aca59
145	176	767ea8bc-3c70-4f04-b8bf-d74701bdee29
146	177	9d837f10-9f02-4e94-bd78-5084d7cb5f3c
147	178	34d6ed71-c8e8-41ca-9cc4-73dfdbac6c96
148	180	de27f010-5225-485b-853a-5e2ca7d2c0d1
149	182	76ccf84b-7c36-4596-925f-6f52f06d7c1c
150	183	df651398-5ac7-42c9-83c2-28aeacc53a10
151	185	0d1da924-53ee-490a-b08f-d4d291b0f99c
152	186	6ce354de-5f7b-4c60-ad27-4aa8f92ac9e2
153	187	eca69213-4a1c-4f18-b6d5-4ffbbabb2eb6
154	188	11340800-d768-415e-b416-63473aca7a95
155	189	ed234945-2827-42fa-baa1-78af40fedd75
156	190	bc4497dd-4a19-4ab6-8eea-aa93ba19e5c0
157	191	09d08ad8-307b-4ef4-8ee9-e57d6f592919
158	192	589d8ac5-bbaa-4229-94cb-ab9b27dbe3ed
159	193	90106182-71b1-4328-9376-5db43d0a45e2
160	194	fb6efbc0-0c4a-48df-aedf-cd0953c28c35
161	196	4c06fd25-711f-44f8-a6a3-95aa4495bf2d
162	198	ef212c63-3028-437e-af04-87479ebf85d1
163	199	55ab0619-0b25-484b-8aec-e7daa74adb09
164	201	d7daf0dc-8d4a-49a7-80a1-fc43ceb6acc1
165	202	95ac90ca-3f61-483c-93ce-ffac3ee5d074
166	203	7d421e95-acd1-4bf3-aefd-1c6ece38114c
167	204	c40efc3b-cb35-4040-b224-8c1f98e755d5
168	205	706b60a6-c78e-45c6-af8e-06d321c8e5ab
169	206	fe7caa3c-53bd-464e-b6a6-1e1aaf51a587
170	207	1575969a-6d67-450b-bd59-4e5c9d669d8b
171	209	f93e7e07-3217-4763-94b5-bea5283d5e4a
172	210	660e7372-86cc-4402-842a-9ae9fe05be2c
173	211	e3ac771e-dd4e-46ff-b774-e958c0bd757c
174	212	ebe63e11-a6a2-4642-8655-ed663e77137e
175	213	b6bb88b7-8805-4d19-ac8d-0b5d01a516bc
176	214	ec309663-4ce4-46be-938f-9039ef7020cf
177	215	388e7969-b1be-42bc-b84e-1faf626f1018
178	216	347459fa-9de0-4a54-958c-6d4010f529cd
179	217	dfd3246f-1e71-4704-95fa-9576fcc182b5
180	218	79a4935e-c8b3-49aa-bf6a-77fa5b709189
181	219	6024ad3a-43c5-4b42-9560-25e4c07af724
182	220	156c456d-cda5-4678-a64f-8497b1f93432
183	221	f89e4a9a-406c-41e8-b9b2-79881fc35de4
184	222	83edfb81-e95e-4b10-8a24-9680c7546b93
185	224	00d43b27-3ee0-49fd-aa72-82ac6546615e
186	226	760d5bbd-8d45-46f5-b014-393264120b39
187	227	db00b670-c518-4983-aca9-844ef2ac8f6f
188	229	ac4db228-b3a1-475e-9fc0-60b3b0c66ee7
189	231	ff9cbcbe-89a0-45db-b2d2-870e4a1bd93c
190	233	c4e510e7-613b-49a5-8adf-c3f107c55e07
191	234	b2efd192-8573-4d9a-91ae-8975f4dc872c
192	236	79a219fc-2c09-4f6c-815a-a928cf423034
193	237	d03fc6a2-100c-4a54-9dc8-982a9a132a9b
194	238	6d21f26b-d708-4cdb-8aee-d05341755500
195	239	1393b62d-b5da-4571-b508-6df6683cfe40
196	240	8e094560-7ff1-4919-bdb3-a4d703192326
197	241	1d486b5b-2249-4d50-b2e8-3761275e3f88
198	243	d5f31b72-878f-4f3d-a930-312e5824c64d
199	245	aa90c113-0f8b-48f9-acc5-0afc5fb02899
200	246	a8cf1387-bef4-416f-992a-a7ac70cf54c8
201	248	a66464f7-077d-48ef-9d3e-a1150093c08c
202	249	d81ecb6b-986c-4d8d-89a1-7ff3a63a3266
203	253	0d3ca950-2229-4923-892e-24f62fca92a0
204	256	79c38f3b-4942-40b7-a65f-6a573806a355
205	257	c0e81a88-1742-44bc-ba3a-227322ec5f7a
206	258	ea3ba7d9-434f-4b27-992d-77296f12fe99
207	259	523c3472-84c2-4bfc-9ce9-db06a8ced8c9
208	260	4c480e21-ba0a-48c5-9d9b-03552c341645
209	261	f4135e6a-e1d8-4a60-a839-950255e54a4a
210	262	cb50dff3-5363-4557-8608-afd5ceee99ea
211	263	b816c87e-a607-410d-b9fa-49353040f944
212	264	50949396-1e15-49f1-bf88-24c7856ee5ef
213	265	88f1d172-3228-483a-b391-1972f1ec20e0
214	266	b676cfef-3faf-4572-beac-43bc944da479
215	267	4dc3e607-861e-4487-b2e6-574a46c3eb30
216	268	122d2cef-d3ec-41cd-b8ed-07627c67befa
217	269	610e3ccc-c211-44ed-95bf-eea051b6fb64
218	270	c4df773e-f12c-4427-9746-25c3249f9f5c
219	271	c6743e9a-264e-4718-8ad6-01f96cdc8779
220	272	ecf9ac96-6178-46df-8fdf-6d4bb54d4f61
221	273	89a7d10e-9ebe-4dca-879f-7674f3010eaf
222	274	047c26b9-9e11-49f0-b821-b27b15e433a6
223	275	003b20b3-29ac-4f3a-a306-7de68c79b4d4
224	276	05c55fd2-ff19-42d2-8319-b3e4ef688627
225	277	176d0eb8-bda1-47f7-9013-c144345d83c1
226	278	05e58004-e726-412f-8fc6-80ecd3a90d1f
227	279	c5dea871-901c-4fcd-afe0-8e08860c310e
228	280	7e7c128e-25aa-49b7-b52d-ad5a6438aa12
229	281	96dbdc3d-60df-4790-882a-9feb0d41df2c
230	282	b162f02f-26ea-474a-9b37-4a60172c7720
231	283	42ae4244-9ee3-4d26-bf4b-d1a445c25a7b
232	284	04450ba0-a771-4fcd-acc5-1a44b560039b
233	285	2b473390-42c2-4ceb-9735-0952b1ada32a
234	286	62383288-74f2-4635-8c54-779c2cca2730
235	287	d2984d8e-fa98-468c-86ec-f48180bbfc6c
236	288	5ced6167-d52b-42c5-9a5d-3faf42421cb7
237	289	924c6244-e8de-4c61-bec1-976e56128e55
238	290	98b1309d-aa88-40af-86c0-833f938ea091
239	291	2cc5397a-9769-4729-85fb-cf19c73ab7b6
240	292	3bfeded5-3eec-4240-b351-f64af3d7b339
241	293	821b816a-7d1e-41a0-b8ac-c44d5d92527b
242	294	3aee7189-045b-4d83-9848-42987cd8d8ea
243	295	3bdfcf13-6839-42f2-8ab3-18cd6dfe672f
244	296	5aa4929a-04e7-4c64-b722-368afc707031
245	297	e998203a-cdc6-4202-b3e0-34b3ba62e1ca
246	298	61a3f3ff-633a-4d7e-9ef6-f0937a45fbf0
247	299	470fc0f0-d5d0-413d-9308-03bc0987ab8a
248	300	ca4c3931-fd28-438f-9b99-880238ddbd85
249	301	849771e7-201e-4df7-8a4b-1451d62b4023
250	302	2ca705cb-618f-4d23-b84a-d8306bd4c976
251	303	63899eb4-915c-4fc2-8957-4698632f933f
252	304	9e37ded3-4ce6-4371-b4ca-17691d5f322f
253	305	edff909c-2032-4174-ab76-b947acd12584
254	306	7ad68db5-97f2-42d3-b7b6-3d197846d576
255	307	2da1976f-ca6c-4db5-b099-83cd8eada706
256	308	4a4a4a69-78a9-4b2b-97da-7bb8cf036c3f
257	309	67713002-6242-46c1-b4c5-eb2dc4b2dec3
258	310	37fa62ce-eeae-41a8-8e35-c3c2881a3fd7
259	311	c9d81d6a-0d96-4c61-ab1b-3f0dafa913ef
260	312	196766f8-0a26-4e4a-b72b-5a04b7ca164b
261	313	1f434a32-b798-4149-a447-9ba0d7469468
262	314	c220423c-c50e-4ce7-943e-aba7287320d4
263	315	3f8cc221-0c71-4b80-96f9-b8ab9808bcc6
264	316	a1ced909-94fd-467d-b781-06556960bfb1
265	317	6d015472-fc83-44e9-a5af-aade5528a595
266	318	abae1d7e-e886-4c7f-a996-ba8a3ace1a46
267	319	9c0af1ab-be69-4ba0-9cc8-e67256efaaf5
268	320	b9a7ab75-c4ef-4b14-9540-0c6837409eac
269	321	9949376c-6f01-45fa-b740-8c9be729c97b
270	322	22fa0d11-e93e-4cfe-920f-def202d22439
271	323	38c75212-12ca-48fd-a416-703fcddafd6d
272	324	70822a93-3735-4e1f-aee4-16f2322f5524
273	325	b80c4993-5f36-4e6d-96a4-505eab23f1f8
274	326	78938f33-91a5-4e22-a37d-f975e6489e8a
275	327	06222e23-be4c-4501-b21f-830a0636bde2
276	328	e2d1e090-1872-4b1e-84d4-5b0a2822efb1
277	329	8d362382-fe3f-4bda-9dd0-6f1c66ed0344
278	330	576a12eb-6314-4fb7-a457-93353790f7d1
279	331	9b341616-c9d6-4e4b-98d6-36e38774efb1
280	332	a1601448-2e1d-4af8-b5ad-8f33b33caf9b
281	333	605d31df-817b-4697-91e1-9f14a5dbf913
282	334	8b24a099-6907-4e71-8134-2dcf92fff8e0
283	335	40b73a25-3ff9-490b-817a-e73c185411ca
284	336	4db4c375-a9e4-491d-9d39-251ebe0749b8
285	337	2b00e1c0-5e17-4f3e-83e7-db83a5cf17eb
286	338	259f893b-ee22-497a-a630-4f9a2de55f7c
287	339	4fdbc433-6e40-4e3b-88f0-243b7a3aea66
288	340	98695398-a235-4ac6-b520-17e4e38295af
289	342	5ea882f6-deed-4f74-8c69-7483656e9d01
290	343	be1941e9-d303-44b1-9687-f020e683a507
291	344	12956207-5d8a-42d0-b531-be9bbd0019c2
292	345	aeebee71-11d4-41cd-8869-8ce8fb69c600
293	346	6e8f816b-5fe8-4dfc-a7db-ec4fd13a7619
294	347	59e39681-0465-49f1-bf93-2119cfae2fb4
295	348	9dc6af06-3a61-4959-b32a-1daf0820d053
296	349	93d05c1c-d81b-4fbc-a6c2-c9bf19d0993a
297	350	2bbecbe0-8ba4-4615-8aac-d6d48b34d810
298	351	16ea90ce-d89f-453f-88d5-22ef5454742d
299	352	6c2b25d3-83fa-4890-a9be-276bff3f6f89
300	353	0ccdc897-2a1a-4313-aaf5-9dc86553408e
301	354	ed449490-8c5f-4b0f-988b-b55f91da5622
302	356	70baaac2-4fd8-492c-9889-d07c50527d67
303	357	c171ff7a-2e5d-4842-ba12-8e0aca9e8571
304	358	cf668b37-5ed5-417d-9b98-d11446a24bc3
305	359	f64e787a-8dce-4f20-b5cf-aa20057b87b7
306	360	1645fb43-9c04-44bb-9209-f8f83acc8829
307	361	588f5e8c-ac6d-4d81-841f-641fc6afce14
308	362	518988ee-5354-4bc9-bf69-dafa97cd2e4a
309	363	a42f7775-c237-4329-89bd-f52db59fdbb5
310	364	73fd0577-4c4f-49e9-bdf6-7d21e4b465e2
311	365	d0a6d882-f14d-4db9-b22a-b59fa02b365b
312	366	9c7f6415-55b8-4d78-a02e-2308ecf1bb48
313	367	4dec35c7-129d-432f-8ea0-de3cee5091ec
314	368	75516990-a8e5-45eb-b518-264778f7fe33
315	369	a00528b5-4f8e-4f8c-8f5c-f595258d333d
316	370	b17909f6-a024-4bdd-9409-7de2f29643ca
317	371	211f9bca-0dee-4e24-be57-8260f0efa02f
318	372	e1b2280d-ae3d-48a6-ab13-df4cdd0cdefc
319	373	c9e30a1e-9c1b-4f13-930f-ba4ab3fdd7bb
320	374	5cba1a3d-b589-435c-bfae-71ed38f7d0c5
321	375	eddd3fe1-a2ac-427e-aee6-3871b369d1a6
322	376	fe579a46-265a-4ff8-910a-c14c01556b50
323	377	84ab434a-609c-48b7-999e-b1502ae5fdff
324	378	15e02be1-d474-42b9-ad1b-b877d37d704a
325	379	dfb3830b-d7db-4d47-98ce-208af562d20e
326	380	f3dfa142-a9de-4b32-9eb4-008f1632f608
327	381	d6cdd359-5be0-416d-83c9-221522b86906
328	382	fcab808b-e574-4bb1-a320-4d22e2655b38
329	383	a8aa47d8-ad61-4020-a9a5-5a8dc07dc9cf
330	384	ec4f5036-805d-476c-8f8e-cf667c7e72cd
331	385	29317a7a-8ad4-4832-b873-19121f5e276d
332	386	86c5653a-8906-4cb5-b2f0-6521c3ce8ded
333	387	d2dc4de9-3adb-403f-811b-ebbc21214115
334	388	546aac8b-cfa3-4f2d-8df5-17fc193c3b19
335	389	50432412-cd69-43db-8e2c-8b29d87210f9
336	390	194e777f-5e58-4c5c-832d-8eecbf928b0b
337	391	25eb1afe-6a96-49b6-881b-9f87291cf6d9
338	392	57fa828b-3f43-41a2-8f58-672a20ab84e8
339	393	0cfed0ea-a7dd-4759-8ea2-389424b9f346
340	394	c75f3a68-9fa8-42ba-95b0-f41b101c8d7b
341	396	27b45e89-a769-4457-8a4c-13f93b9dab03
342	397	343266e5-e67d-4b94-8606-6e67299d6756
343	398	be107fe1-8650-4132-9690-8d82404fc92b
344	399	04e9cbc6-f3bb-4f83-b8b9-dc782cccf6bd
345	400	dafcdfd8-2a76-4d99-b6da-4f87a9a63289
346	401	dd5fdb9f-05c0-4e51-82e5-c54e97e3f17d
347	402	47c4a806-bef7-40d6-a8ac-f18120f627df
348	403	565169fc-4a7d-49a6-a61d-b65d98e5a29f
349	404	4ef99bd7-36f4-446a-842d-11a253852b1e
350	405	bf3c5c06-fd96-437f-a0f7-d485095dcc98
351	406	4bacddf3-d574-49e8-b406-ffb308cd7300
352	407	e94c13bb-e78b-444f-b6ad-bd7e099fbf1f
353	408	444c27a0-fb21-4c33-b1f9-69c319587035
354	410	70b55af8-1812-4d3c-aa49-6e729f22eede
355	411	5506b77c-78ab-4529-9886-cfaf9e7da676
356	412	13016119-10ae-440d-b8eb-fa33748f0f3d
357	413	4a5a6471-1e77-4b27-a63c-bdd191cbd5a6
358	414	82fb1b3e-4391-41d9-877a-885480502506
359	415	6fc442d4-86fb-4cc2-8e81-5ea69b87a0e7
360	416	36a44979-2619-4db3-ad86-ae8aa5c75744
361	417	7521a088-6702-4651-8228-b41408c51f20
362	418	f78eefd2-7498-4383-bb9c-64b504c0c238
363	419	4d858b5c-794e-40d3-94b0-b71899609666
364	420	c834f812-b2da-4feb-939d-a8721b34f1d1
365	421	c8b2173b-e570-45e4-8dfd-014e7511ec37
366	422	f00bc277-f774-45d8-8b46-d8e1c04dec8e
367	423	c2e3c448-ae10-4746-9bb9-95d941d01d3a
368	424	f6662394-9c1f-47cf-86eb-ca9ff58f91c1
369	425	96c478c8-e5c1-4b6e-a763-8cfc00ecbf3f
370	426	b9fc1e74-e770-4c5e-9f7d-fcdc562fc254
371	427	ade593e3-cc80-4f11-bbf5-0eafe66a2599
372	428	734153e3-a76b-416b-ba11-3cb99acd7e26
373	429	314bda3d-ab8e-42e0-aa16-d3a92c70e1cd
374	430	a6cad0ec-7143-4872-83ba-2f8b11a36e3e
375	431	e057ba33-b932-49ff-9655-e57ff8b6ec77
376	432	9f24ecc0-a932-45d2-8c21-258d08d3aea0
377	433	210dfbc8-f8be-4136-8de0-8426dca2b903
378	434	a5f67815-e428-4f5e-95b3-fec614359f7a
379	435	7570b81d-826c-444e-8481-49a2c7e4c315
380	436	6f987e64-b943-4505-a5a4-f5bccb3cf046
381	437	078ef4c7-bf95-4a03-9310-65151c2c5579
382	438	4b4b9537-0604-471d-b72d-b1ae6efbfe98
383	439	ff16ffb6-6af5-4c68-8bbb-a84fd7574295
384	440	97423811-756f-4b5c-85b8-c28b300a45f6
385	441	39aef2ea-0d53-4bd4-90f4-05ba8cda3e1b
386	442	5bb5c4a2-faa3-4a20-adc6-f756e0579d5c
387	443	b07c33c2-f129-4cc8-825d-9dfeb5a51c2b
388	444	31b56f3a-75bf-4286-801b-87a61dc2a63f
389	445	31692ce4-f5b0-4509-8780-95421ce68739
390	446	35ff9264-5e6c-45de-b548-4e8499f9b424
391	447	b96f64d4-dd52-4f8e-8845-5074c23cdf3c
392	448	e8683a47-09aa-4c0c-9f91-08ef2c5c9f54
393	449	3365f8cb-2478-41a7-a7dc-13d8c385aa4f
394	450	ed410ebe-5976-4cb5-b80c-8b96cebd99ce
395	451	e9ceee36-7a73-4e62-ab70-4c0fddf1d43f
396	452	c4ae4289-6983-4b06-a4c4-34ed7a5229dc
397	453	f8b501b5-03a7-4b7a-a257-1d17bf295e6c
398	454	e5ef0475-8bcc-46ee-a9f7-49418c32fdad
399	456	a6b76173-6af0-4583-b7ff-c8c07fe294f2
400	457	25f64e9d-922d-4dec-a449-d3b6ac2333a0
401	458	e65f0a6a-7fef-40cd-af3d-f664f3c9988e
\.
COPY public.feed_backlog (commit_order, event_id) FROM stdin;
402	537
\.
COPY public.feed_saved_position (is_only_row, epoch, "position") FROM stdin;
t	99a1ac2a-6f38-4b72-8333-1251ec492b64	401
\.
COPY public.feed_state (is_only_row, epoch, last_position) FROM stdin;
t	99a1ac2a-6f38-4b72-8333-1251ec492b64	401
\.
COPY public.former_device_names (account_id, device_id, name) FROM stdin;
5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	Adam’s Phone
\.
COPY public.imported_terms (source, reference, key, purchase, starts_at, ends_at, refunded_at, renews, product, plan, chain, stated_at) FROM stdin;
import	da841055-986f-4324-8086-ca4b8de93ade	table:imported/family	\N	2027-01-10 08:55:56+00	2027-07-29 08:55:56+00	\N	f	\N	family	\N	\N
import	f185bc32-f0da-42d5-bfd0-386d92b6da13	table:imported	\N	2027-01-10 08:55:56+00	\N	\N	f	\N	\N	\N	\N
stripe	sub_imported7	imported	sub_imported7	2027-01-10 08:55:56+00	2027-01-30 08:55:56+00	\N	\N	\N	\N	\N	\N
\.
COPY public.installation (is_only_row, test_clock, clock_offset) FROM stdin;
t	t	0
\.
COPY public.invitations (id, account_id, "position", code_mac, created_by, expires_at, used_at, cancelled_at, for_import, database_deadline) FROM stdin;
9be1fa7a-9237-43c0-930c-63ae137f06c9	5d657f68-2e59-4475-892a-2f69758536f4	1	\\x82d3b2ebf2a108db5e208c58618c6638dfacaf738b8695f5ee234a1be758bb85	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-10 09:55:57+00	2027-01-10 08:55:57+00	\N	f	2027-01-10 09:55:57+00
37931577-367c-4738-8cb2-c2024b2a1fff	5d657f68-2e59-4475-892a-2f69758536f4	2	\\xb1021d6cdb28151fc104a26bc0cce605efe9d7cbe848f8166f05930a78c690a5	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-10 09:55:57+00	2027-01-10 08:55:57+00	\N	f	2027-01-10 09:55:57+00
75de88d6-cdee-4309-95f0-ba193bcd5239	5d657f68-2e59-4475-892a-2f69758536f4	3	\\x1a8e0dce7968a3c229f6cba598d7ddfe72aa53d2a4d02ddcfa1d95eb6ab54fe5	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-10 09:55:57+00	\N	\N	f	2027-01-10 09:55:57+00
5fc589b9-6c40-4e7b-a6ce-45e0d7d75495	ce9d35b9-4588-4f2a-92bb-ea0530da69d5	4	\\x2a9b160994b365f4f76ae942595b6a5da420e4a63c1c251551e7352425ae6d19	\N	2027-01-13 08:55:57+00	\N	\N	f	2027-01-13 08:55:57+00
32bfa104-1853-48ec-a601-6c0d483bf521	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	5	\\xe595c9345d2f07121f1b30469f24c9569c6373e5da21732813b591289c6557d3	be391bf6-54dc-4008-a141-b19f1a607596	2027-01-10 09:55:58+00	2027-01-10 08:55:58+00	\N	f	2027-01-10 09:55:58+00
775b4a67-35aa-4bb7-8a5c-c014b9a6c952	6dea0649-1a26-4867-a496-8f6eb6411f09	6	\\x8cc302f9f3368ba03d2d42bbb6a1a554349ff02c639f46d8592dba088425b936	\N	2027-01-13 08:55:58+00	2027-01-10 08:55:58+00	\N	f	2027-01-13 08:55:58+00
2507118d-3616-4e2e-a76b-9fbbae49c1f6	adf7a186-5bea-465e-8a60-636e573ff0ab	7	\\xff21cb6767f01900b34456036d1e89d70f15378868779f0d8ede551d6f4fc15f	\N	2027-01-13 08:55:58+00	2027-01-10 08:55:58+00	\N	f	2027-01-13 08:55:58+00
3c4391e9-7517-4806-9f86-b237215fceb6	f2e96725-acb0-423f-8f6b-a61daefc81e7	8	\\x77428fb59437bcba916ea10fdd6f24355539a13f747601768534a859f5dff340	\N	2027-01-13 08:55:58+00	2027-01-10 08:55:58+00	\N	f	2027-01-13 08:55:58+00
2d62cb18-9897-49c6-820f-6bd43ccad302	628992ce-42b8-4e34-8b19-f0455ead52a3	9	\\xdbfb14aa682525f5b4efd65dadc78c03a3f3cf95bcc80b9cf18e14b0cadce66e	\N	2027-01-13 08:55:58+00	\N	\N	f	2027-01-13 08:55:58+00
\.
COPY public.known_device_names (account_id, device_id, name, digest) FROM stdin;
72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	6e7928d5-e1f4-4003-b2c4-1ce911e49c69	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
11e6b7c7-29a9-4c3d-911e-f76636429ad3	ff89aa6e-2873-4a3d-bfc0-f18bf001e6fe	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
47fef16b-ca62-4bef-88c2-7a0a193a4adb	4ba96c99-c04a-4bed-9d0c-0bb055abf5e9	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
3af8196d-883f-4616-bd05-1a5083514e5f	d6d99493-7042-49c0-93ab-72f755cc8e30	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
5d657f68-2e59-4475-892a-2f69758536f4	0956be79-4b7b-490c-a192-4f9aa2a8c540	Betty’s Tablet	\\x7d1b56affef11f702dd40b534235695f12a9952812532b1040f98ffc0256a9e8
5d657f68-2e59-4475-892a-2f69758536f4	b30e040a-b572-48ea-bd2f-6e33cc6da38e	O'Neil's \\ "old"; 📱	\\xdbc30b7ea68175e44afed1b603b3155266fab1834aabf8438c051419270c1cf3
5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	Küche	\\x5f0a747f256b39a52b86618774b74f397f65c930fb71ab210b786e78b5e678a7
bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	b8be3c25-ca94-43be-9773-a1ab7b579f45	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	5c526aa0-1357-48d0-b4c3-73e42d32a929	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
58036afa-1c0b-45ea-9be7-cd5082128318	0343b025-9a8d-462a-900a-f6ab0123ae1a	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
4d786b1c-e349-4dea-8408-49791955bfff	c709f71b-b848-44c3-8235-ba92251ddb29	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	c5c145ea-8f92-4956-a256-40313d511829	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	d3b3a365-6d28-4c0d-953d-92219a8bb7f1	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	be391bf6-54dc-4008-a141-b19f1a607596	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	34571da4-d0d8-4107-ab5f-a8396fc334d7	Betty’s Tablet	\\x7d1b56affef11f702dd40b534235695f12a9952812532b1040f98ffc0256a9e8
6dea0649-1a26-4867-a496-8f6eb6411f09	b0e812ec-6217-4713-b5ab-a7c39cd4d1c4	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
6dea0649-1a26-4867-a496-8f6eb6411f09	b8f222d1-7924-4513-8b43-892305e06a85	Betty’s Tablet	\\x7d1b56affef11f702dd40b534235695f12a9952812532b1040f98ffc0256a9e8
adf7a186-5bea-465e-8a60-636e573ff0ab	c64aa89c-8fa9-4bfc-96f1-6a737c83908f	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
adf7a186-5bea-465e-8a60-636e573ff0ab	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	Betty’s Tablet	\\x7d1b56affef11f702dd40b534235695f12a9952812532b1040f98ffc0256a9e8
f2e96725-acb0-423f-8f6b-a61daefc81e7	41f998eb-2ce7-45ce-aab3-19b3ef9859cd	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
304bbe45-935e-47dc-8f2b-1033e7c28520	324164ff-1559-493b-92c4-944562bd93ef	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
628992ce-42b8-4e34-8b19-f0455ead52a3	ec66f207-be87-4007-acd4-2911f4b7b243	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
f2e96725-acb0-423f-8f6b-a61daefc81e7	91e4b6bf-d7b7-466d-829a-da486f2dba02	Betty’s Tablet	\\x7d1b56affef11f702dd40b534235695f12a9952812532b1040f98ffc0256a9e8
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	735e268a-847c-492a-a08e-68da98220cc4	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
b16c5065-d05c-4d9f-8113-7609a91d2b7c	a3964084-c74f-4a66-a244-9a3cde316e45	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
5a68eeb5-8974-45e9-85ac-7bb6178c40a3	7e86c1c5-f94a-478a-899c-b096e2aa524f	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
9ba6837a-31d5-4169-a5ec-4b45268db08f	17f2775f-b52c-4b84-a145-e99b59017531	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
3f13697d-5bc0-4b1e-94a3-831019fc547c	ee01c95d-7c50-40de-a2ca-b03f9599e5ef	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
c6b61a53-8738-44f6-9415-6e482fc7212d	56e6d7f3-21c8-4469-9ae4-ea03b258eb27	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
970abb81-2d90-4426-ab2f-12ae9f0b167b	35f99af1-507d-4027-b938-5301d40a6c21	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
b88925fb-8308-4ba2-9e22-c889b09a9609	a3ec673e-2476-4bc0-ae00-0bb01968befd	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
dfb98bc9-fe60-4a17-b00b-d15616e2c763	c2348590-732f-4034-b224-ada4cec71db8	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	79622b1e-c776-4f77-bc9a-11d7440c8f80	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	a57ca2d8-a776-472b-90ea-4d1463722735	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
ad8aada4-a4cc-40da-93cb-875e53960569	337ad086-9461-42a8-887a-43df122b0f2c	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
0597885f-f829-4979-88af-b7333c116a95	89d88761-a416-45ea-9ae9-ebd8021c7036	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
3f081107-4b80-4a51-9394-54173c845fb6	021c5c2c-cb90-4ba6-8989-169ef9a1aab3	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
1b731fcf-61ef-4506-8b4f-dc58afc204d3	d7ad4a52-d00b-4673-bffe-9d48e542e83f	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
bdcfbef1-0a61-45d9-834b-ec8595dfee99	648c7b70-8f5b-4d33-bd16-fbf85bd6d02a	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
13158978-aaa0-4894-9a27-b823236f56d3	b5508644-8f95-44a2-a1c6-ac12c8818c23	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2bd9b9b3-abcf-4a6f-bf12-67797e37ea09	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
27974281-834d-4473-82af-4e8ae94cbffc	dd527ec7-e46a-4554-b7a3-3621f7be5feb	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
a7998371-13cb-4902-a102-62adec3a19fe	329637dd-cc1c-4a87-b179-b6a762aaec3e	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
dce29820-2614-42fe-8a4c-2d1b52cc6282	a077e8fd-b7c9-4bde-9fd0-35fc7b1f8ac2	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
d2ee9300-8794-4e58-a644-22300e87969d	811e0327-e2f3-497c-8d95-c9e24bf64f68	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	671b3985-6e4d-4ddd-88cb-f066d7d8e860	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
2a8cf959-a024-4819-b58d-f1c035fb1b84	6b23ddae-b8ee-4460-b2aa-fc2b2400b573	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	faf5ad04-eeae-41fb-a456-06508979d19c	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
462b26ae-123d-432e-b38e-0d62eb90a49c	55676f00-30fa-41b0-bfb4-360c3c92dcf3	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
47044786-d809-4c00-b599-a39844268a91	22d0de7a-b60c-4813-b7de-b9e60794e63f	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
3a7c2000-6d76-4f29-a021-cd623d25885c	9e52f6c1-f2fd-4580-b0d3-c2308dfffde4	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
7dea3189-eef0-4ea2-bc6f-4a6718c55584	df18155b-ff16-4ee5-8961-e99e0468a2a9	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	4f820598-8e32-4b71-8cfd-9cdb2bc248bf	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
17bc07ce-8776-4633-8d60-e75f02de44c9	5d7f5afc-d676-47b5-ad1d-43f39c0439ce	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	af85bcd3-5c8e-406a-bb1b-b0bdb3b7883d	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
dff4cc83-00ab-468e-8025-d6d114232af5	46a7e41c-9aa2-4039-98c3-3a1dabaf1cc7	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
37d1b0aa-2417-4d6c-9431-924c0af9d51d	a6c83a6a-0173-4925-b7cf-ed4ed7c74cc3	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
5781390e-8702-4adb-87cf-78e9a1739eee	13cf90bc-931e-4dfa-99eb-d0e57185f0fa	Adam’s Phone	\\x913990f29789e35d0455c5cc8b2e1e61786f9c0b294953191208215b7978c25c
\.
COPY public.ledger_entries (id, account_id, "position", source, starts_at, ends_at, length_seconds, ended_at, earns_grace, will_renew, is_sandbox, purchase, key, granted_by, allowance_seconds, promo_code_id, campaign, products, plan) FROM stdin;
8021b0c2-98aa-478a-a76d-3a24501556e1	5f341917-f93c-4693-bb3d-9496c5405efc	1	trial	2026-08-23 08:55:51+00	2026-09-06 08:55:51+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
5231f244-7de4-4acf-b2f5-0127e43a88c3	5f341917-f93c-4693-bb3d-9496c5405efc	3	stripe	2026-08-23 08:55:51+00	2027-08-23 08:55:51+00	\N	\N	t	f	f	sub_61ac2c9b57f2	in_61ac2c9b57f21	\N	\N	\N	\N	{}	\N
90cbd526-177c-4436-b0e0-b9a38e87ded5	ad183468-06ea-4ac8-ad75-3e1bffeaba36	5	trial	2026-08-23 08:55:52+00	2026-09-06 08:55:52+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
fe0382d1-18ee-4884-8492-39a1642f4586	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	6	trial	2026-08-23 08:55:52+00	2026-09-06 08:55:52+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
e657c1aa-9cf0-4090-9d35-4ac91afcfa6b	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	7	trial	2026-08-23 08:55:52+00	2026-09-06 08:55:52+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
7812c354-5de3-4080-bef7-764dec1f8944	11e6b7c7-29a9-4c3d-911e-f76636429ad3	8	trial	2026-11-11 08:55:52+00	2026-11-25 08:55:52+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
c8b70ff1-ea0a-40d9-baf8-f2c809ec3858	47fef16b-ca62-4bef-88c2-7a0a193a4adb	9	trial	2026-11-11 08:55:52+00	2026-11-25 08:55:52+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
e4cac797-de28-473b-bbe6-3f66e2fac449	47fef16b-ca62-4bef-88c2-7a0a193a4adb	10	manual	2026-11-11 08:55:52+00	\N	3456000	\N	t	f	f	inv-1	\N	\N	\N	\N	\N	{}	\N
664ba0ad-e520-49aa-84c6-fe60949ed4ad	3af8196d-883f-4616-bd05-1a5083514e5f	11	trial	2027-01-10 08:55:53+00	2027-01-24 08:55:53+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
57b300b8-844e-48b0-9eab-40c0a1464467	3af8196d-883f-4616-bd05-1a5083514e5f	12	promo	2027-01-10 08:55:56+00	\N	2678400	\N	t	f	f	\N	\N	\N	\N	08693f04-ebed-487c-b9eb-e6974e94074d	\N	{}	\N
b4946d6d-b3c2-4ad5-8784-cb13b11c1b36	f185bc32-f0da-42d5-bfd0-386d92b6da13	13	import	2027-01-10 08:55:56+00	\N	\N	\N	t	f	f	import	table:imported	\N	\N	\N	\N	{}	\N
54d86701-0568-48e2-81ec-0e827656fdf8	614a19f9-de6c-460c-acab-b27d482e3695	14	stripe	2027-01-10 08:55:56+00	2027-01-30 08:55:56+00	\N	\N	t	t	f	sub_imported7	imported	\N	\N	\N	\N	{}	\N
0e633bdb-43b1-43e6-9dca-82c81a319cbf	da841055-986f-4324-8086-ca4b8de93ade	15	import	2027-01-10 08:55:56+00	2027-07-29 08:55:56+00	\N	\N	t	f	f	import	table:imported/family	\N	\N	\N	\N	{}	family
0dfc82ff-3f8f-4449-bd59-17d69d64a66e	5d657f68-2e59-4475-892a-2f69758536f4	16	trial	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
67448fdf-6445-4b6c-beac-7359319ef7f1	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	17	trial	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
9d4dd19c-c979-4e8c-b759-0884822780a3	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	18	trial	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
816fc572-d4b8-4752-93e1-beb49dcbb7c4	58036afa-1c0b-45ea-9be7-cd5082128318	19	trial	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
964f3a5f-d1ff-4533-a00c-5617adf132f1	4d786b1c-e349-4dea-8408-49791955bfff	20	trial	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
21ac169f-f37f-4631-b5b6-756301826709	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	21	trial	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
d0115d34-4b5e-4e58-82fb-1e4c28f62dbb	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	22	promo	2027-01-10 08:55:57+00	\N	2678400	\N	t	f	f	\N	\N	ada	\N	\N	\N	{}	\N
23ed9432-dbdf-4bb3-9ef1-27dec259407a	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	23	promo	2027-01-10 08:55:57+00	\N	\N	\N	t	f	f	\N	\N	ada	\N	\N	\N	{}	\N
94c7ac44-9214-449b-bead-5cd5592aece1	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	24	promo	2027-01-10 08:55:57+00	\N	8035200	\N	t	f	f	\N	\N	\N	\N	e648d05a-5973-46c4-a41a-3d0d2000ba46	\N	{}	\N
393a9551-ea42-4a8d-a326-2ebf45fd9652	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	25	promo	2027-01-10 08:55:57+00	\N	1209600	\N	t	f	f	\N	\N	ada	\N	\N	outage	{}	\N
359438c5-ccef-48b8-9906-a8e657f58540	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	27	manual	2027-01-10 08:55:57+00	\N	31622400	2027-01-10 08:55:57+00	t	f	f	inv-2	\N	\N	\N	\N	\N	{}	\N
46aef1c7-8a93-478f-899d-f89f817474e1	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	28	manual	2027-01-10 08:55:57+00	\N	31622400	2027-01-10 08:55:57+00	t	f	f	inv-3	\N	\N	\N	\N	\N	{}	\N
d6460b62-24f0-4ba3-ab8a-a8f0678fac1b	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	29	manual	2027-01-10 08:55:57+00	\N	31622400	\N	t	f	f	inv-3	\N	\N	\N	\N	\N	{}	\N
6f7770e8-6b4d-477c-9b67-484e87fa9d80	ce9d35b9-4588-4f2a-92bb-ea0530da69d5	30	promo	2027-01-10 08:55:57+00	\N	13132800	\N	t	f	f	\N	\N	ada	\N	\N	\N	{}	\N
77e032d1-89a2-4fdd-96bc-e0aa34d1e41f	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	31	trial	2027-01-10 08:55:57+00	2027-01-24 08:55:57+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
f573c011-324d-4c3f-9831-1f51d9a5eb10	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	32	promo	2027-01-10 08:55:57+00	\N	864000	\N	t	f	f	\N	\N	ada	\N	\N	\N	{}	family
30cd0fe7-aec1-443a-b234-12d6add0d91c	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	33	manual	2027-01-10 08:55:57+00	\N	2592000	\N	t	f	f	inv-4	\N	\N	\N	\N	\N	{}	family
d6b15be7-7463-4e3e-9772-a6ccbc8719b1	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	34	promo	2027-01-10 08:55:57+00	\N	604800	\N	t	f	f	\N	\N	ada	\N	\N	launch	{}	family
89d415d8-f29b-4980-a9bc-ea55a1d0ba9c	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	35	promo	2027-01-10 08:55:57+00	\N	2592000	\N	t	f	f	\N	\N	\N	\N	3c4e41a0-b76e-4680-a528-c44ebe1eff5e	\N	{}	family
f4fd234a-c0a0-4539-a3f7-2be0570b01e0	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	36	trial	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
ab9a9071-8511-4379-b459-1b9131790e2c	6dea0649-1a26-4867-a496-8f6eb6411f09	37	trial	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
cedb6d88-249e-46df-bb4a-504b5e1f516e	adf7a186-5bea-465e-8a60-636e573ff0ab	38	trial	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
c2f8076a-f2a6-42f9-9f3b-c018d3be7cb2	f2e96725-acb0-423f-8f6b-a61daefc81e7	39	trial	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
7739a579-7958-4b05-a0d7-308a45f3d6d0	304bbe45-935e-47dc-8f2b-1033e7c28520	40	trial	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
7373b5a4-b412-4732-9ad7-73487504ea2f	628992ce-42b8-4e34-8b19-f0455ead52a3	41	trial	2027-01-10 08:55:58+00	2027-01-24 08:55:58+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
7a35fb61-4fe0-48b8-abc1-3fab2528a869	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	42	app_store	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	119442131032111	119442131032111	\N	\N	\N	\N	{monthly}	\N
e249bd61-e37f-41af-a05e-a61c7bb7f1fc	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	44	app_store	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	119442131032111	119442131032112	\N	\N	\N	\N	{monthly}	\N
ca450d16-8aab-41d9-a395-06d35d5048aa	b16c5065-d05c-4d9f-8113-7609a91d2b7c	45	app_store	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	129947581142630	129947581142630	\N	\N	\N	\N	{monthly}	\N
98d9d274-f9cd-4806-9ac6-531c33ef785c	b16c5065-d05c-4d9f-8113-7609a91d2b7c	47	app_store	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-05 08:55:59+00	t	t	f	129947581142630	129947581142631	\N	\N	\N	\N	{monthly}	\N
73ba4427-d567-43ec-9b39-9d5e394a303f	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	50	app_store	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	f	t	f	125275031373986	125275031373986	\N	\N	\N	\N	{monthly}	\N
4280c694-7ae1-418c-8c89-e913f50ce312	9ba6837a-31d5-4169-a5ec-4b45268db08f	51	app_store	2026-12-01 08:55:59+00	2027-01-28 08:55:59+00	\N	\N	t	t	f	164249786264380	164249786264380	\N	\N	\N	\N	{monthly}	\N
9bf56769-4cc6-40c3-8141-574917db9b65	970abb81-2d90-4426-ab2f-12ae9f0b167b	62	app_store	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	140615161897911	140615161897911	\N	\N	\N	\N	{monthly}	\N
09b885c1-84d4-4947-a7c6-a6b3bf4bfcca	3f13697d-5bc0-4b1e-94a3-831019fc547c	53	app_store	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	179641915426961	179641915426961	\N	\N	\N	\N	{monthly}	\N
01feb1a3-8959-448b-9dab-00ff76296c9f	3f13697d-5bc0-4b1e-94a3-831019fc547c	55	app_store	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	\N	\N	t	f	f	179641915426961	179641915426962	\N	\N	\N	\N	{monthly}	\N
d153c788-e173-47ee-92e8-9815d44fa858	3f13697d-5bc0-4b1e-94a3-831019fc547c	58	app_store	2027-01-05 08:55:59+00	2028-01-05 08:55:59+00	\N	\N	t	t	f	179641915426961	179641915426963	\N	\N	\N	\N	{yearly}	\N
03312039-7d47-4f02-891b-e9e8230b4f17	c6b61a53-8738-44f6-9415-6e482fc7212d	59	app_store	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	t	sandbox-117645202901132	117645202901132	\N	\N	\N	\N	{monthly}	\N
88af3141-c0c1-47b4-bcdf-c8c963ddd995	c6b61a53-8738-44f6-9415-6e482fc7212d	61	app_store	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	t	sandbox-117645202901132	117645202901133	\N	\N	\N	\N	{monthly}	\N
fb6ecfd4-13b6-4cb5-96c9-290dc0376959	970abb81-2d90-4426-ab2f-12ae9f0b167b	63	app_store	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	140615161897911	140615161897912	\N	\N	\N	\N	{monthly}	\N
6ef3770a-1a38-4cae-8dc1-0c0250a91fe5	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	26	promo	2027-01-10 08:55:57+00	\N	1209600	2027-01-10 08:55:57+00	t	f	f	\N	\N	ada	\N	\N	mistake	{}	\N
4098de38-68ae-49b6-8f91-0c725176b549	b88925fb-8308-4ba2-9e22-c889b09a9609	64	app_store	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	2027-01-10 08:56:00+00	t	f	f	153871910382819	153871910382819	\N	\N	\N	\N	{monthly}	\N
949502cb-a822-438c-b6b0-5f2b8061a5fc	b88925fb-8308-4ba2-9e22-c889b09a9609	66	app_store	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-10 08:56:00+00	t	f	f	153871910382819	153871910382820	\N	\N	\N	\N	{monthly}	\N
9c9fbbfa-034e-4157-a6a2-3adba8aa1fbe	dfb98bc9-fe60-4a17-b00b-d15616e2c763	69	app_store	2027-01-10 08:56:00+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	153871910382819	153871910382820	\N	\N	\N	\N	{monthly}	\N
5fdbdd49-d55e-43ea-b27c-431a7fae79e8	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	71	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_60de3a2f563c	in_60de3a2f563c1	\N	\N	\N	\N	{}	\N
0e4dc9a3-c274-44d0-b26a-b3093e4ada20	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	75	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	sub_60de3a2f563c	in_60de3a2f563c2	\N	\N	\N	\N	{}	\N
dd2158bc-5d61-441f-a61c-3aea3729b22d	d2ee9300-8794-4e58-a644-22300e87969d	146	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	f	t	f	sub_4838ac13e455	in_4838ac13e4551	\N	\N	\N	\N	{}	\N
747ba778-c8c3-4dcc-afcb-f986f1a877ff	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	77	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_3b562bb15960	in_3b562bb159601	\N	\N	\N	\N	{}	\N
46b8fb7a-dfa2-4e47-8ad3-e78e6a8da526	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	81	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-05 08:55:59+00	t	t	f	sub_3b562bb15960	in_3b562bb159602	\N	\N	\N	\N	{}	\N
6606080f-b950-453a-90ce-89bd75981533	ad8aada4-a4cc-40da-93cb-875e53960569	85	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_b0c11b04f7e8	in_b0c11b04f7e81	\N	\N	\N	\N	{}	\N
01395d9c-b34e-4e3f-839f-26003a107259	ad8aada4-a4cc-40da-93cb-875e53960569	89	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-05 08:55:59+00	t	t	f	sub_b0c11b04f7e8	in_b0c11b04f7e82	\N	\N	\N	\N	{}	\N
5aa5ab7d-e2d9-463d-8427-f2ee1e98cded	0597885f-f829-4979-88af-b7333c116a95	93	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	f	t	f	sub_d856bfd2a7a9	in_d856bfd2a7a91	\N	\N	\N	\N	{}	\N
7df658a0-cb02-47be-806c-ece2b585ee4e	27974281-834d-4473-82af-4e8ae94cbffc	115	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_5e0580275b4c	in_5e0580275b4c1	\N	\N	\N	\N	{}	\N
a7252624-d3d5-4ff2-a85f-3a9d45c1a108	27974281-834d-4473-82af-4e8ae94cbffc	120	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	sub_5e0580275b4c	in_5e0580275b4c2	\N	\N	\N	\N	{}	\N
76421243-02a5-429c-ba26-8d321378f326	3f081107-4b80-4a51-9394-54173c845fb6	95	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_d4a45175f727	in_d4a45175f7271	\N	\N	\N	\N	{}	\N
ec0296a7-b9f7-4929-835d-39630301d5ef	3f081107-4b80-4a51-9394-54173c845fb6	99	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	f	f	sub_d4a45175f727	in_d4a45175f7272	\N	\N	\N	\N	{}	\N
5e811152-bd91-4e2b-9ad8-1c68af3eb9b0	1b731fcf-61ef-4506-8b4f-dc58afc204d3	102	stripe	2027-01-08 08:55:59+00	\N	31622400	\N	t	f	f	cs_0c8bcb963f59	cs_0c8bcb963f59	\N	\N	\N	\N	{}	\N
fcbdecba-941c-4010-946c-3b114f47f3f2	bdcfbef1-0a61-45d9-834b-ec8595dfee99	103	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_f6287203619c	in_f6287203619c1	\N	\N	\N	\N	{}	\N
199c5c68-acc3-412c-8d4e-55f20d35b6d3	bdcfbef1-0a61-45d9-834b-ec8595dfee99	104	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	sub_f6287203619c	in_f6287203619c2	\N	\N	\N	\N	{}	\N
b3aa1dbe-224b-43e9-a091-a5e7e958593b	13158978-aaa0-4894-9a27-b823236f56d3	106	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	2027-01-10 08:56:01+00	t	f	f	sub_a2bd6263d78a	in_a2bd6263d78a1	\N	\N	\N	\N	{}	\N
8c594c97-252b-46ad-b730-8438211b3bc8	13158978-aaa0-4894-9a27-b823236f56d3	110	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-10 08:56:01+00	t	f	f	sub_a2bd6263d78a	in_a2bd6263d78a2	\N	\N	\N	\N	{}	\N
b2cda119-1f7b-4206-aed3-4bbe8fa0d189	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	113	stripe	2027-01-10 08:56:01+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	sub_a2bd6263d78a	in_a2bd6263d78a2	\N	\N	\N	\N	{}	\N
57130821-a382-4228-b325-3f12cd3b1050	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	196	google_play	2026-12-01 08:55:59+00	2026-12-21 08:55:59+00	\N	\N	t	f	f	play_189102d75d797a2305b5be21	GPA.3300-0000-6691-88601	\N	\N	\N	\N	{monthly,monthly:standard}	\N
ea63a7f8-a10e-4f27-9778-e1645ca740c1	462b26ae-123d-432e-b38e-0d62eb90a49c	162	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	2027-01-10 08:56:03+00	t	f	f	sub_810c8ce9307f	in_810c8ce9307f1	\N	\N	\N	\N	{}	\N
60ddf904-a25d-440a-af90-004be0a3b68f	a7998371-13cb-4902-a102-62adec3a19fe	124	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_a15ad15a6b49	in_a15ad15a6b491	\N	\N	\N	\N	{}	\N
fe5d95b6-118c-4923-bb62-1627694540ce	a7998371-13cb-4902-a102-62adec3a19fe	129	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-05 08:55:59+00	t	t	f	sub_a15ad15a6b49	in_a15ad15a6b492	\N	\N	\N	\N	{}	\N
a233169a-61de-4bff-8ef4-0b41f983ccac	462b26ae-123d-432e-b38e-0d62eb90a49c	167	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-10 08:56:03+00	t	f	f	sub_810c8ce9307f	in_810c8ce9307f2	\N	\N	\N	\N	{}	\N
f7c5707c-fbfc-4034-92b6-9995be0f6704	47044786-d809-4c00-b599-a39844268a91	172	stripe	2027-01-10 08:56:03+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	sub_810c8ce9307f	in_810c8ce9307f2	\N	\N	\N	\N	{}	\N
e635e828-1512-4a3c-ac7c-2d84f8a18eeb	dce29820-2614-42fe-8a4c-2d1b52cc6282	135	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_db057f00836f	in_db057f00836f1	\N	\N	\N	\N	{}	\N
f47ec295-22aa-4227-a07c-6e964d3c74a7	dce29820-2614-42fe-8a4c-2d1b52cc6282	140	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	2027-01-05 08:55:59+00	t	t	f	sub_db057f00836f	in_db057f00836f2	\N	\N	\N	\N	{}	\N
883f68fe-864d-4fb1-8a3e-515ede7e8f24	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	148	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_2823c3e2f3fc	in_2823c3e2f3fc1	\N	\N	\N	\N	{}	\N
459460eb-c803-4132-be1d-c9eee2a4b317	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	153	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	f	f	sub_2823c3e2f3fc	in_2823c3e2f3fc2	\N	\N	\N	\N	{}	\N
16c30bf7-30d2-4e50-906d-d112adad82ba	2a8cf959-a024-4819-b58d-f1c035fb1b84	158	stripe	2027-01-08 08:55:59+00	\N	31622400	\N	t	f	f	cs_14d2be2a36c2	cs_14d2be2a36c2	\N	\N	\N	\N	{}	\N
4337dbdc-0869-4d50-8a32-5b7dfbb97461	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	159	stripe	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	sub_bf5f84448c1a	in_bf5f84448c1a1	\N	\N	\N	\N	{}	\N
957a3a94-7480-41d0-a05d-a48db26ffd9f	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	160	stripe	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	sub_bf5f84448c1a	in_bf5f84448c1a2	\N	\N	\N	\N	{}	\N
9b69f306-f25c-41fb-97d4-fe2a45a1252e	7dea3189-eef0-4ea2-bc6f-4a6718c55584	177	google_play	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	play_9e9e3913a95334d0b6e7b05a	GPA.3300-0000-2449-10253	\N	\N	\N	\N	{monthly,monthly:standard}	\N
7758e653-f88f-41ec-8f4a-bdb8a7b9742c	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	198	google_play	2026-12-21 08:55:59+00	2027-12-21 08:55:59+00	\N	\N	t	t	f	play_189102d75d797a2305b5be21	GPA.3300-0000-3906-93580	\N	\N	\N	\N	{yearly,yearly:standard}	\N
d8e317fa-f7ee-44a5-a5dc-1cc3d82cc49f	17bc07ce-8776-4633-8d60-e75f02de44c9	191	google_play	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	\N	2027-01-05 08:55:59+00	t	f	f	play_8005307dacc4d265092ad258	GPA.3300-0000-9622-29430..0	\N	\N	\N	\N	{monthly,monthly:standard}	\N
7b746d8b-ea1c-4c87-b378-8f033ae6c41d	dff4cc83-00ab-468e-8025-d6d114232af5	199	google_play	2027-01-08 08:55:59+00	\N	7776000	\N	t	f	f	play_fa0308ad5d3c4e98cf8e8f20	GPA.3300-0000-6058-77458	\N	\N	\N	\N	{pass}	\N
f834c23e-c7c2-4312-a6bf-8d201b5116e6	3a7c2000-6d76-4f29-a021-cd623d25885c	173	google_play	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	play_187a8bbb595af81b8e9b5754	GPA.3300-0000-3831-86367	\N	\N	\N	\N	{monthly,monthly:standard}	\N
ad039228-9a1d-4ddf-9ff3-ad2382d09609	17bc07ce-8776-4633-8d60-e75f02de44c9	188	google_play	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	f	f	play_8005307dacc4d265092ad258	GPA.3300-0000-9622-29430	\N	\N	\N	\N	{monthly,monthly:standard}	\N
4d92d49c-fe27-4e49-95a2-088f200c65a4	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	185	google_play	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	\N	\N	t	t	f	play_91ad3553105bb1866fb09825	GPA.3300-0000-9923-94511	\N	\N	\N	\N	{monthly,monthly:standard}	\N
4f7aee9d-f6ca-4d7c-9e32-b0894674ce93	3a7c2000-6d76-4f29-a021-cd623d25885c	176	google_play	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	t	f	play_187a8bbb595af81b8e9b5754	GPA.3300-0000-3831-86367..0	\N	\N	\N	\N	{monthly,monthly:standard}	\N
1bf62483-1439-4f35-9a73-0ea14391fe98	7dea3189-eef0-4ea2-bc6f-4a6718c55584	180	google_play	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	\N	\N	t	f	f	play_9e9e3913a95334d0b6e7b05a	GPA.3300-0000-2449-10253..0	\N	\N	\N	\N	{monthly,monthly:standard}	\N
66226fd0-2924-4f53-827f-d9d0040d2bf7	5781390e-8702-4adb-87cf-78e9a1739eee	208	trial	2027-01-10 08:56:08+00	2027-01-24 08:56:08+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N	{}	\N
\.
COPY public.manual_payments (key, reference, account_id, length_seconds, until, entry_id, plan) FROM stdin;
inv-1	INV-1	47fef16b-ca62-4bef-88c2-7a0a193a4adb	3456000	\N	e4cac797-de28-473b-bbe6-3f66e2fac449	\N
inv-2	INV-2	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	31622400	\N	359438c5-ccef-48b8-9906-a8e657f58540	\N
inv-3	INV-3	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	31622400	\N	d6460b62-24f0-4ba3-ab8a-a8f0678fac1b	\N
inv-4	INV-4	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	2592000	\N	30cd0fe7-aec1-443a-b234-12d6add0d91c	family
\.
COPY public.milestones (account_id, at, figure, change, source, plan, products) FROM stdin;
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	2027-01-10 08:56:00+00	new_accounts	1			{}
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	2027-01-05 08:55:59+00	refunded	1	stripe		{}
304bbe45-935e-47dc-8f2b-1033e7c28520	2027-01-10 08:55:58+00	new_accounts	1	trial		{}
4d786b1c-e349-4dea-8408-49791955bfff	2027-01-10 08:55:57+00	new_accounts	1	trial		{}
47fef16b-ca62-4bef-88c2-7a0a193a4adb	2026-11-11 08:55:52+00	new_accounts	1	trial		{}
47fef16b-ca62-4bef-88c2-7a0a193a4adb	2026-11-11 08:55:52+00	paying	1	manual		{}
47fef16b-ca62-4bef-88c2-7a0a193a4adb	2026-11-11 08:55:52+00	trials_converted	1	manual		{}
47fef16b-ca62-4bef-88c2-7a0a193a4adb	2027-01-07 08:55:52+00	paying	-1	manual		{}
47fef16b-ca62-4bef-88c2-7a0a193a4adb	2027-01-07 08:55:52+00	lapsed	1	manual		{}
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	2027-01-10 08:56:00+00	new_accounts	1			{}
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	2027-01-10 08:56:00+00	paying	1	stripe		{}
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	2027-02-02 08:55:59+00	paying	-1	stripe		{}
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
dce29820-2614-42fe-8a4c-2d1b52cc6282	2027-01-10 08:56:02+00	new_accounts	1			{}
dce29820-2614-42fe-8a4c-2d1b52cc6282	2027-01-05 08:55:59+00	refunded	1	stripe		{}
c6b61a53-8738-44f6-9415-6e482fc7212d	2027-01-10 08:56:00+00	new_accounts	1			{}
f185bc32-f0da-42d5-bfd0-386d92b6da13	2027-01-10 08:55:56+00	new_accounts	1	import		{}
f185bc32-f0da-42d5-bfd0-386d92b6da13	2027-01-10 08:55:56+00	paying	1	import		{}
601a5fc3-080e-4e73-841e-ef2fb20ec2f1	2026-08-23 08:55:52+00	new_accounts	1	trial		{}
601a5fc3-080e-4e73-841e-ef2fb20ec2f1	2026-09-07 08:55:52+00	removed	1	trial		{}
a7998371-13cb-4902-a102-62adec3a19fe	2027-01-10 08:56:02+00	new_accounts	1			{}
a7998371-13cb-4902-a102-62adec3a19fe	2027-01-05 08:55:59+00	refunded	1	stripe		{}
b16c5065-d05c-4d9f-8113-7609a91d2b7c	2027-01-10 08:55:59+00	new_accounts	1			{}
b16c5065-d05c-4d9f-8113-7609a91d2b7c	2027-01-05 08:55:59+00	refunded	1	app_store		{monthly}
58036afa-1c0b-45ea-9be7-cd5082128318	2027-01-10 08:55:57+00	new_accounts	1	trial		{}
11e6b7c7-29a9-4c3d-911e-f76636429ad3	2026-11-11 08:55:52+00	new_accounts	1	trial		{}
970abb81-2d90-4426-ab2f-12ae9f0b167b	2027-01-10 08:56:00+00	new_accounts	1			{}
7dea3189-eef0-4ea2-bc6f-4a6718c55584	2027-01-10 08:56:04+00	new_accounts	1			{}
7dea3189-eef0-4ea2-bc6f-4a6718c55584	2027-01-10 08:56:04+00	paying	1	google_play		{monthly,monthly:standard}
7dea3189-eef0-4ea2-bc6f-4a6718c55584	2027-02-02 08:55:59+00	paying	-1	google_play		{monthly,monthly:standard}
7dea3189-eef0-4ea2-bc6f-4a6718c55584	2027-02-02 08:55:59+00	lapsed	1	google_play		{monthly,monthly:standard}
5f341917-f93c-4693-bb3d-9496c5405efc	2026-08-23 08:55:51+00	new_accounts	1	trial		{}
5f341917-f93c-4693-bb3d-9496c5405efc	2026-08-23 08:55:51+00	paying	1	stripe		{}
5f341917-f93c-4693-bb3d-9496c5405efc	2026-08-23 08:55:51+00	trials_converted	1	stripe		{}
5f341917-f93c-4693-bb3d-9496c5405efc	2026-09-07 08:55:52+00	paying	-1	stripe		{}
5f341917-f93c-4693-bb3d-9496c5405efc	2026-09-07 08:55:52+00	removed	1	stripe		{}
d2ee9300-8794-4e58-a644-22300e87969d	2027-01-10 08:56:02+00	new_accounts	1			{}
2a8cf959-a024-4819-b58d-f1c035fb1b84	2027-01-10 08:56:03+00	new_accounts	1			{}
2a8cf959-a024-4819-b58d-f1c035fb1b84	2027-01-10 08:56:03+00	paying	1	stripe		{}
2a8cf959-a024-4819-b58d-f1c035fb1b84	2028-01-12 08:55:59+00	paying	-1	stripe		{}
2a8cf959-a024-4819-b58d-f1c035fb1b84	2028-01-12 08:55:59+00	lapsed	1	stripe		{}
bdcfbef1-0a61-45d9-834b-ec8595dfee99	2027-01-10 08:56:01+00	new_accounts	1			{}
bdcfbef1-0a61-45d9-834b-ec8595dfee99	2027-01-10 08:56:01+00	paying	1	stripe		{}
bdcfbef1-0a61-45d9-834b-ec8595dfee99	2027-02-02 08:55:59+00	paying	-1	stripe		{}
bdcfbef1-0a61-45d9-834b-ec8595dfee99	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
5d657f68-2e59-4475-892a-2f69758536f4	2027-01-10 08:55:57+00	new_accounts	1	trial		{}
27974281-834d-4473-82af-4e8ae94cbffc	2027-01-10 08:56:02+00	new_accounts	1			{}
27974281-834d-4473-82af-4e8ae94cbffc	2027-01-10 08:56:02+00	paying	1	stripe		{}
27974281-834d-4473-82af-4e8ae94cbffc	2027-02-02 08:55:59+00	paying	-1	stripe		{}
27974281-834d-4473-82af-4e8ae94cbffc	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
5a68eeb5-8974-45e9-85ac-7bb6178c40a3	2027-01-10 08:55:59+00	new_accounts	1			{}
37d1b0aa-2417-4d6c-9431-924c0af9d51d	2027-01-10 08:56:05+00	new_accounts	1			{}
3af8196d-883f-4616-bd05-1a5083514e5f	2027-01-10 08:55:53+00	new_accounts	1	trial		{}
da841055-986f-4324-8086-ca4b8de93ade	2021-03-04 00:00:00+00	new_accounts	1	import	family	{}
da841055-986f-4324-8086-ca4b8de93ade	2027-01-10 08:55:56+00	paying	1	import	family	{}
da841055-986f-4324-8086-ca4b8de93ade	2027-08-01 08:55:56+00	paying	-1	import	family	{}
da841055-986f-4324-8086-ca4b8de93ade	2027-08-01 08:55:56+00	lapsed	1	import	family	{}
17bc07ce-8776-4633-8d60-e75f02de44c9	2027-01-10 08:56:04+00	new_accounts	1			{}
17bc07ce-8776-4633-8d60-e75f02de44c9	2027-01-05 08:55:59+00	refunded	1	google_play		{monthly,monthly:standard}
5781390e-8702-4adb-87cf-78e9a1739eee	2027-01-10 08:56:08+00	new_accounts	1	trial		{}
3f13697d-5bc0-4b1e-94a3-831019fc547c	2027-01-10 08:55:59+00	new_accounts	1			{}
3f13697d-5bc0-4b1e-94a3-831019fc547c	2027-01-10 08:55:59+00	paying	1	app_store		{yearly}
3f13697d-5bc0-4b1e-94a3-831019fc547c	2028-01-08 08:55:59+00	paying	-1	app_store		{yearly}
3f13697d-5bc0-4b1e-94a3-831019fc547c	2028-01-08 08:55:59+00	lapsed	1	app_store		{yearly}
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	2027-01-10 08:56:03+00	new_accounts	1			{}
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	2027-01-10 08:56:03+00	paying	1	stripe		{}
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	2027-02-02 08:55:59+00	paying	-1	stripe		{}
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	2027-01-10 08:56:03+00	new_accounts	1			{}
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	2027-01-10 08:56:03+00	paying	1	stripe		{}
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	2027-02-02 08:55:59+00	paying	-1	stripe		{}
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
614a19f9-de6c-460c-acab-b27d482e3695	2027-01-10 08:55:56+00	new_accounts	1	stripe		{}
614a19f9-de6c-460c-acab-b27d482e3695	2027-01-10 08:55:56+00	paying	1	stripe		{}
614a19f9-de6c-460c-acab-b27d482e3695	2027-02-02 08:55:56+00	paying	-1	stripe		{}
614a19f9-de6c-460c-acab-b27d482e3695	2027-02-02 08:55:56+00	lapsed	1	stripe		{}
47044786-d809-4c00-b599-a39844268a91	2027-01-10 08:56:03+00	new_accounts	1			{}
47044786-d809-4c00-b599-a39844268a91	2027-01-10 08:56:03+00	paying	1	stripe		{}
47044786-d809-4c00-b599-a39844268a91	2027-02-02 08:55:59+00	paying	-1	stripe		{}
47044786-d809-4c00-b599-a39844268a91	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
6dea0649-1a26-4867-a496-8f6eb6411f09	2027-01-10 08:55:58+00	new_accounts	1	trial		{}
ad8aada4-a4cc-40da-93cb-875e53960569	2027-01-10 08:56:00+00	new_accounts	1			{}
ad8aada4-a4cc-40da-93cb-875e53960569	2027-01-05 08:55:59+00	refunded	1	stripe		{}
bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	2027-01-10 08:55:57+00	new_accounts	1	trial		{}
bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	2027-01-10 08:55:57+00	refunded	1	manual		{}
ce9d35b9-4588-4f2a-92bb-ea0530da69d5	2027-01-10 08:55:57+00	new_accounts	1	promo		{}
628992ce-42b8-4e34-8b19-f0455ead52a3	2027-01-10 08:55:58+00	new_accounts	1	trial		{}
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	2027-01-10 08:55:57+00	new_accounts	1	trial		{}
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	2027-01-10 08:55:57+00	paying	1	manual		{}
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	2027-01-10 08:55:57+00	trials_converted	1	manual		{}
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	2028-01-28 08:55:57+00	paying	-1	manual		{}
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	2028-01-28 08:55:57+00	lapsed	1	manual		{}
13158978-aaa0-4894-9a27-b823236f56d3	2027-01-10 08:56:01+00	new_accounts	1			{}
dfb98bc9-fe60-4a17-b00b-d15616e2c763	2027-01-10 08:56:00+00	new_accounts	1			{}
dfb98bc9-fe60-4a17-b00b-d15616e2c763	2027-01-10 08:56:00+00	paying	1	app_store		{monthly}
dfb98bc9-fe60-4a17-b00b-d15616e2c763	2027-02-02 08:55:59+00	paying	-1	app_store		{monthly}
dfb98bc9-fe60-4a17-b00b-d15616e2c763	2027-02-02 08:55:59+00	lapsed	1	app_store		{monthly}
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	2027-01-10 08:55:57+00	new_accounts	1	trial		{}
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	2027-01-10 08:55:57+00	paying	1	manual	family	{}
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	2027-01-10 08:55:57+00	trials_converted	1	manual	family	{}
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	2027-03-08 08:55:57+00	paying	-1	manual	family	{}
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	2027-03-08 08:55:57+00	lapsed	1	manual	family	{}
c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	2027-01-10 08:55:58+00	new_accounts	1	trial		{}
f2e96725-acb0-423f-8f6b-a61daefc81e7	2027-01-10 08:55:58+00	new_accounts	1	trial		{}
3f081107-4b80-4a51-9394-54173c845fb6	2027-01-10 08:56:01+00	new_accounts	1			{}
3f081107-4b80-4a51-9394-54173c845fb6	2027-01-10 08:56:01+00	paying	1	stripe		{}
3f081107-4b80-4a51-9394-54173c845fb6	2027-02-02 08:55:59+00	paying	-1	stripe		{}
3f081107-4b80-4a51-9394-54173c845fb6	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
1b731fcf-61ef-4506-8b4f-dc58afc204d3	2027-01-10 08:56:01+00	new_accounts	1			{}
1b731fcf-61ef-4506-8b4f-dc58afc204d3	2027-01-10 08:56:01+00	paying	1	stripe		{}
1b731fcf-61ef-4506-8b4f-dc58afc204d3	2028-01-12 08:55:59+00	paying	-1	stripe		{}
1b731fcf-61ef-4506-8b4f-dc58afc204d3	2028-01-12 08:55:59+00	lapsed	1	stripe		{}
adf7a186-5bea-465e-8a60-636e573ff0ab	2027-01-10 08:55:58+00	new_accounts	1	trial		{}
3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	2027-01-10 08:55:57+00	new_accounts	1	trial		{}
dff4cc83-00ab-468e-8025-d6d114232af5	2027-01-10 08:56:05+00	new_accounts	1			{}
dff4cc83-00ab-468e-8025-d6d114232af5	2027-01-10 08:56:05+00	paying	1	google_play		{pass}
dff4cc83-00ab-468e-8025-d6d114232af5	2027-04-11 08:55:59+00	paying	-1	google_play		{pass}
dff4cc83-00ab-468e-8025-d6d114232af5	2027-04-11 08:55:59+00	lapsed	1	google_play		{pass}
b88925fb-8308-4ba2-9e22-c889b09a9609	2027-01-10 08:56:00+00	new_accounts	1			{}
3a7c2000-6d76-4f29-a021-cd623d25885c	2027-01-10 08:56:04+00	new_accounts	1			{}
3a7c2000-6d76-4f29-a021-cd623d25885c	2027-01-10 08:56:04+00	paying	1	google_play		{monthly,monthly:standard}
3a7c2000-6d76-4f29-a021-cd623d25885c	2027-02-02 08:55:59+00	paying	-1	google_play		{monthly,monthly:standard}
3a7c2000-6d76-4f29-a021-cd623d25885c	2027-02-02 08:55:59+00	lapsed	1	google_play		{monthly,monthly:standard}
74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	2027-01-10 08:56:04+00	new_accounts	1			{}
9ba6837a-31d5-4169-a5ec-4b45268db08f	2027-01-10 08:55:59+00	new_accounts	1			{}
9ba6837a-31d5-4169-a5ec-4b45268db08f	2027-01-10 08:55:59+00	paying	1	app_store		{monthly}
9ba6837a-31d5-4169-a5ec-4b45268db08f	2027-01-31 08:55:59+00	paying	-1	app_store		{monthly}
9ba6837a-31d5-4169-a5ec-4b45268db08f	2027-01-31 08:55:59+00	lapsed	1	app_store		{monthly}
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	2027-01-10 08:56:05+00	new_accounts	1			{}
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	2027-01-10 08:56:05+00	paying	1	google_play		{yearly,yearly:standard}
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	2027-12-24 08:55:59+00	paying	-1	google_play		{yearly,yearly:standard}
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	2027-12-24 08:55:59+00	lapsed	1	google_play		{yearly,yearly:standard}
0597885f-f829-4979-88af-b7333c116a95	2027-01-10 08:56:01+00	new_accounts	1			{}
72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	2026-08-23 08:55:52+00	new_accounts	1	trial		{}
462b26ae-123d-432e-b38e-0d62eb90a49c	2027-01-10 08:56:03+00	new_accounts	1			{}
ad183468-06ea-4ac8-ad75-3e1bffeaba36	2026-08-23 08:55:52+00	new_accounts	1	trial		{}
ad183468-06ea-4ac8-ad75-3e1bffeaba36	2027-01-10 08:55:52+00	removed	1	trial		{}
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	2027-01-10 08:55:59+00	new_accounts	1			{}
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	2027-01-10 08:55:59+00	paying	1	app_store		{monthly}
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	2027-02-02 08:55:59+00	paying	-1	app_store		{monthly}
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	2027-02-02 08:55:59+00	lapsed	1	app_store		{monthly}
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2027-01-10 08:56:01+00	new_accounts	1			{}
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2027-01-10 08:56:01+00	paying	1	stripe		{}
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2027-02-02 08:55:59+00	paying	-1	stripe		{}
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2027-02-02 08:55:59+00	lapsed	1	stripe		{}
\.
COPY public.notices (id, account_id, "position", kind, created_at, details, audience, dismissed_by) FROM stdin;
eebef3b8-9cae-4f50-94c6-d9d0f36b66d9	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	7	removal_warning	2026-11-11 08:55:52+00	{"effective_at": 1796979352}	\N	{}
ac517ed2-b75f-4b74-b50d-51f3387feb62	11e6b7c7-29a9-4c3d-911e-f76636429ad3	8	expired	2027-01-10 08:55:52+00	{"effective_at": 1795596952}	\N	{}
ad9771ea-2266-44e9-879d-f45a6df4c876	47fef16b-ca62-4bef-88c2-7a0a193a4adb	9	grace_started	2027-01-10 08:55:52+00	{"effective_at": 1800262552}	\N	{}
ff49dfde-ddf0-4baf-be6b-d40b55f57a36	5d657f68-2e59-4475-892a-2f69758536f4	10	device_joined	2027-01-10 08:55:57+00	{"device_id": "0956be79-4b7b-490c-a192-4f9aa2a8c540"}	{26802da4-2a02-44e9-8733-47363c11bc6f}	{}
597265ec-5758-4363-88a3-d173663804eb	5d657f68-2e59-4475-892a-2f69758536f4	12	device_revoked	2027-01-10 08:55:57+00	{"device_id": "b30e040a-b572-48ea-bd2f-6e33cc6da38e"}	{0956be79-4b7b-490c-a192-4f9aa2a8c540}	{}
e36bd5d5-7577-433b-ab6e-6797e675e7b9	5d657f68-2e59-4475-892a-2f69758536f4	11	device_joined	2027-01-10 08:55:57+00	{"device_id": "b30e040a-b572-48ea-bd2f-6e33cc6da38e"}	{26802da4-2a02-44e9-8733-47363c11bc6f,0956be79-4b7b-490c-a192-4f9aa2a8c540}	{26802da4-2a02-44e9-8733-47363c11bc6f}
910e8b53-5b9e-4697-8dfc-843647dd1b28	4d786b1c-e349-4dea-8408-49791955bfff	13	erasure_pending	2027-01-10 08:55:57+00	{"device_id": "c709f71b-b848-44c3-8235-ba92251ddb29", "effective_at": 1800780957}	\N	{}
bdcd179e-3423-4a0e-9611-ddbb08617f7b	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	14	recovery_key_pending	2027-01-10 08:55:57+00	{"key_id": "e8e66583-6d4d-4052-b7b3-70bae852ee6e", "device_id": "c5c145ea-8f92-4956-a256-40313d511829", "effective_at": 1802163357}	\N	{}
8c0781b8-9919-4851-9fdf-de38a658f80a	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	15	device_joined	2027-01-10 08:55:58+00	{"device_id": "34571da4-d0d8-4107-ab5f-a8396fc334d7"}	{be391bf6-54dc-4008-a141-b19f1a607596}	{}
37da0fb0-167b-4b31-9b92-1bb66fd2b649	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	17	recovery_opened	2027-01-10 08:55:58+00	{"case_id": "18a678f1-a99d-408c-8aac-4a6c55047963"}	\N	{}
38cdc252-68d9-4cff-94a3-5ddd74721dad	628992ce-42b8-4e34-8b19-f0455ead52a3	22	recovery_opened	2027-01-10 08:55:58+00	{"case_id": "89e619fc-5d3a-4e43-90e0-99007645e768"}	\N	{}
e900fb10-e907-4b39-a218-33982dc1672b	304bbe45-935e-47dc-8f2b-1033e7c28520	23	recovery_opened	2027-01-10 08:55:58+00	{"case_id": "734b422b-4f6a-4b7d-a032-f7d5821c2367"}	\N	{}
3e705a92-1dc9-43f3-b232-a7767f549179	b88925fb-8308-4ba2-9e22-c889b09a9609	24	purchase_transferred	2027-01-10 08:56:00+00	{}	\N	{}
60bd2c41-87c6-4eef-9b6d-068f206584d6	13158978-aaa0-4894-9a27-b823236f56d3	25	purchase_transferred	2027-01-10 08:56:01+00	{}	\N	{}
23955567-5aa8-4363-9d5b-b9eb06e23500	462b26ae-123d-432e-b38e-0d62eb90a49c	26	purchase_transferred	2027-01-10 08:56:03+00	{}	\N	{}
9f735dbc-93ff-43c8-bae2-6f046c9ef728	c6b61a53-8738-44f6-9415-6e482fc7212d	27	expired	2027-01-10 08:56:05+00	{"effective_at": 1798707359}	\N	{}
7a6aebbf-0329-4574-ac75-9d0de5a70ce7	17bc07ce-8776-4633-8d60-e75f02de44c9	28	grace_started	2027-01-10 08:56:05+00	{"effective_at": 1799916959}	\N	{}
36ec8147-e4c0-4450-acab-5e24172e5cc8	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	29	grace_started	2027-01-10 08:56:05+00	{"effective_at": 1799916959}	\N	{}
5454a627-dc61-4bc2-9c5c-02d1091bca1b	b88925fb-8308-4ba2-9e22-c889b09a9609	30	expired	2027-01-10 08:56:05+00	{"effective_at": 1799571360}	\N	{}
f5bc81b0-4313-4e62-9457-3e304b7bf3ba	13158978-aaa0-4894-9a27-b823236f56d3	31	expired	2027-01-10 08:56:05+00	{"effective_at": 1799571361}	\N	{}
66b62e9f-c1a6-41ea-abd3-98563a7d4b56	462b26ae-123d-432e-b38e-0d62eb90a49c	32	expired	2027-01-10 08:56:05+00	{"effective_at": 1799571363}	\N	{}
307d97dc-51c6-4fdf-bd1f-5cc9987d79cb	b16c5065-d05c-4d9f-8113-7609a91d2b7c	33	grace_started	2027-01-10 08:56:05+00	{"effective_at": 1799916959}	\N	{}
b92768d6-b830-4ed1-86ca-3f9780fb9ceb	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	34	grace_started	2027-01-10 08:56:05+00	{"effective_at": 1799916959}	\N	{}
ce9fb193-918b-4359-b3ae-1c906dd4aa86	ad8aada4-a4cc-40da-93cb-875e53960569	35	grace_started	2027-01-10 08:56:05+00	{"effective_at": 1799916959}	\N	{}
29d6ff15-862c-4f03-a7da-45cd9efc93b8	a7998371-13cb-4902-a102-62adec3a19fe	36	grace_started	2027-01-10 08:56:05+00	{"effective_at": 1799916959}	\N	{}
e7baaa2a-6c5d-4f7a-a710-b636e819d794	dce29820-2614-42fe-8a4c-2d1b52cc6282	37	grace_started	2027-01-10 08:56:05+00	{"effective_at": 1799916959}	\N	{}
228f9fb6-c550-4991-8da5-9ceb591e4921	37d1b0aa-2417-4d6c-9431-924c0af9d51d	38	expired	2027-01-10 08:56:07+00	{"effective_at": 1799571365}	\N	{}
\.
COPY public.operators (key_hash, name, role, created_at, revoked_at, email) FROM stdin;
\\x573940d1dfa3a20ceccf278cce28cf0063181de035b8809d6513ba961b7022b7	admin	admin	2027-01-10 08:55:50+00	\N	\N
\\xdef7a72df9d1c431bae4cf55f896933039823e943ded03a0f20bb2ba20d8ff5f	feed	viewer	2027-01-10 08:55:50+00	\N	\N
\\x7a900b18cda6c1fd5db7403b51acc554e84f524be2b0cb8df61a582e7e1c9dc8	ada	admin	2026-08-23 08:55:50+00	\N	\N
\\xfd98f49efebefc09ac24fd5a47d8880ee8069ba3c39767280f2135b6a2e77264	maria	support	2026-08-23 08:55:50+00	\N	maria@example.com
\\x9ed19de72c4e9172448f26bf4fc150c36c8619cad15e23eb7cecc9c58f1be81f	former	support	2026-08-23 08:55:50+00	2026-08-23 08:55:50+00	\N
\.
COPY public.payment_references (account_id, source, reference, folded) FROM stdin;
5f341917-f93c-4693-bb3d-9496c5405efc	stripe	sub_61ac2c9b57f2	sub61ac2c9b57f2
5f341917-f93c-4693-bb3d-9496c5405efc	stripe	61AC2C9B57F2-0001	61ac2c9b57f20001
5f341917-f93c-4693-bb3d-9496c5405efc	stripe	in_61ac2c9b57f21	in61ac2c9b57f21
47fef16b-ca62-4bef-88c2-7a0a193a4adb	manual	INV-1	inv1
bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	manual	INV-2	inv2
8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	manual	INV-3	inv3
bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	manual	INV-4	inv4
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	app_store	119442131032111	119442131032111
ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	app_store	119442131032112	119442131032112
b16c5065-d05c-4d9f-8113-7609a91d2b7c	app_store	129947581142630	129947581142630
b16c5065-d05c-4d9f-8113-7609a91d2b7c	app_store	129947581142631	129947581142631
5a68eeb5-8974-45e9-85ac-7bb6178c40a3	app_store	125275031373986	125275031373986
9ba6837a-31d5-4169-a5ec-4b45268db08f	app_store	164249786264380	164249786264380
3f13697d-5bc0-4b1e-94a3-831019fc547c	app_store	179641915426961	179641915426961
3f13697d-5bc0-4b1e-94a3-831019fc547c	app_store	179641915426962	179641915426962
3f13697d-5bc0-4b1e-94a3-831019fc547c	app_store	179641915426963	179641915426963
c6b61a53-8738-44f6-9415-6e482fc7212d	app_store	117645202901132	117645202901132
c6b61a53-8738-44f6-9415-6e482fc7212d	app_store	117645202901133	117645202901133
970abb81-2d90-4426-ab2f-12ae9f0b167b	app_store	140615161897911	140615161897911
970abb81-2d90-4426-ab2f-12ae9f0b167b	app_store	140615161897912	140615161897912
b88925fb-8308-4ba2-9e22-c889b09a9609	app_store	153871910382819	153871910382819
b88925fb-8308-4ba2-9e22-c889b09a9609	app_store	153871910382820	153871910382820
dfb98bc9-fe60-4a17-b00b-d15616e2c763	app_store	153871910382819	153871910382819
dfb98bc9-fe60-4a17-b00b-d15616e2c763	app_store	153871910382820	153871910382820
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	stripe	sub_60de3a2f563c	sub60de3a2f563c
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	stripe	60DE3A2F563C-0001	60de3a2f563c0001
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	stripe	in_60de3a2f563c1	in60de3a2f563c1
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	stripe	60DE3A2F563C-0002	60de3a2f563c0002
ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	stripe	in_60de3a2f563c2	in60de3a2f563c2
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	stripe	sub_3b562bb15960	sub3b562bb15960
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	stripe	3B562BB15960-0001	3b562bb159600001
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	stripe	in_3b562bb159601	in3b562bb159601
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	stripe	3B562BB15960-0002	3b562bb159600002
cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	stripe	in_3b562bb159602	in3b562bb159602
ad8aada4-a4cc-40da-93cb-875e53960569	stripe	sub_b0c11b04f7e8	subb0c11b04f7e8
ad8aada4-a4cc-40da-93cb-875e53960569	stripe	B0C11B04F7E8-0001	b0c11b04f7e80001
ad8aada4-a4cc-40da-93cb-875e53960569	stripe	in_b0c11b04f7e81	inb0c11b04f7e81
ad8aada4-a4cc-40da-93cb-875e53960569	stripe	B0C11B04F7E8-0002	b0c11b04f7e80002
ad8aada4-a4cc-40da-93cb-875e53960569	stripe	in_b0c11b04f7e82	inb0c11b04f7e82
0597885f-f829-4979-88af-b7333c116a95	stripe	sub_d856bfd2a7a9	subd856bfd2a7a9
0597885f-f829-4979-88af-b7333c116a95	stripe	D856BFD2A7A9-0001	d856bfd2a7a90001
0597885f-f829-4979-88af-b7333c116a95	stripe	in_d856bfd2a7a91	ind856bfd2a7a91
3f081107-4b80-4a51-9394-54173c845fb6	stripe	sub_d4a45175f727	subd4a45175f727
3f081107-4b80-4a51-9394-54173c845fb6	stripe	D4A45175F727-0001	d4a45175f7270001
3f081107-4b80-4a51-9394-54173c845fb6	stripe	in_d4a45175f7271	ind4a45175f7271
3f081107-4b80-4a51-9394-54173c845fb6	stripe	D4A45175F727-0002	d4a45175f7270002
3f081107-4b80-4a51-9394-54173c845fb6	stripe	in_d4a45175f7272	ind4a45175f7272
1b731fcf-61ef-4506-8b4f-dc58afc204d3	stripe	cs_0c8bcb963f59	cs0c8bcb963f59
1b731fcf-61ef-4506-8b4f-dc58afc204d3	stripe	pi_0c8bcb963f591	pi0c8bcb963f591
bdcfbef1-0a61-45d9-834b-ec8595dfee99	stripe	F6287203619C-0001	f6287203619c0001
bdcfbef1-0a61-45d9-834b-ec8595dfee99	stripe	F6287203619C-0002	f6287203619c0002
bdcfbef1-0a61-45d9-834b-ec8595dfee99	stripe	in_f6287203619c1	inf6287203619c1
bdcfbef1-0a61-45d9-834b-ec8595dfee99	stripe	in_f6287203619c2	inf6287203619c2
bdcfbef1-0a61-45d9-834b-ec8595dfee99	stripe	sub_f6287203619c	subf6287203619c
13158978-aaa0-4894-9a27-b823236f56d3	stripe	sub_a2bd6263d78a	suba2bd6263d78a
13158978-aaa0-4894-9a27-b823236f56d3	stripe	A2BD6263D78A-0001	a2bd6263d78a0001
13158978-aaa0-4894-9a27-b823236f56d3	stripe	in_a2bd6263d78a1	ina2bd6263d78a1
13158978-aaa0-4894-9a27-b823236f56d3	stripe	A2BD6263D78A-0002	a2bd6263d78a0002
13158978-aaa0-4894-9a27-b823236f56d3	stripe	in_a2bd6263d78a2	ina2bd6263d78a2
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	stripe	A2BD6263D78A-0002	a2bd6263d78a0002
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	stripe	in_a2bd6263d78a2	ina2bd6263d78a2
9582050d-ed3f-4323-80a7-4e4d7d6e9da6	stripe	sub_a2bd6263d78a	suba2bd6263d78a
27974281-834d-4473-82af-4e8ae94cbffc	stripe	sub_5e0580275b4c	sub5e0580275b4c
27974281-834d-4473-82af-4e8ae94cbffc	stripe	5E0580275B4C-0001	5e0580275b4c0001
27974281-834d-4473-82af-4e8ae94cbffc	stripe	in_5e0580275b4c1	in5e0580275b4c1
27974281-834d-4473-82af-4e8ae94cbffc	stripe	5E0580275B4C-0002	5e0580275b4c0002
27974281-834d-4473-82af-4e8ae94cbffc	stripe	in_5e0580275b4c2	in5e0580275b4c2
a7998371-13cb-4902-a102-62adec3a19fe	stripe	sub_a15ad15a6b49	suba15ad15a6b49
a7998371-13cb-4902-a102-62adec3a19fe	stripe	A15AD15A6B49-0001	a15ad15a6b490001
a7998371-13cb-4902-a102-62adec3a19fe	stripe	in_a15ad15a6b491	ina15ad15a6b491
a7998371-13cb-4902-a102-62adec3a19fe	stripe	A15AD15A6B49-0002	a15ad15a6b490002
a7998371-13cb-4902-a102-62adec3a19fe	stripe	in_a15ad15a6b492	ina15ad15a6b492
dce29820-2614-42fe-8a4c-2d1b52cc6282	stripe	sub_db057f00836f	subdb057f00836f
dce29820-2614-42fe-8a4c-2d1b52cc6282	stripe	DB057F00836F-0001	db057f00836f0001
dce29820-2614-42fe-8a4c-2d1b52cc6282	stripe	in_db057f00836f1	indb057f00836f1
dce29820-2614-42fe-8a4c-2d1b52cc6282	stripe	DB057F00836F-0002	db057f00836f0002
dce29820-2614-42fe-8a4c-2d1b52cc6282	stripe	in_db057f00836f2	indb057f00836f2
d2ee9300-8794-4e58-a644-22300e87969d	stripe	sub_4838ac13e455	sub4838ac13e455
d2ee9300-8794-4e58-a644-22300e87969d	stripe	4838AC13E455-0001	4838ac13e4550001
d2ee9300-8794-4e58-a644-22300e87969d	stripe	in_4838ac13e4551	in4838ac13e4551
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	stripe	sub_2823c3e2f3fc	sub2823c3e2f3fc
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	stripe	2823C3E2F3FC-0001	2823c3e2f3fc0001
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	stripe	in_2823c3e2f3fc1	in2823c3e2f3fc1
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	stripe	2823C3E2F3FC-0002	2823c3e2f3fc0002
84d34ab0-fc55-4424-a5e7-b09b8a4a8652	stripe	in_2823c3e2f3fc2	in2823c3e2f3fc2
2a8cf959-a024-4819-b58d-f1c035fb1b84	stripe	cs_14d2be2a36c2	cs14d2be2a36c2
2a8cf959-a024-4819-b58d-f1c035fb1b84	stripe	pi_14d2be2a36c21	pi14d2be2a36c21
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	stripe	BF5F84448C1A-0001	bf5f84448c1a0001
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	stripe	BF5F84448C1A-0002	bf5f84448c1a0002
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	stripe	in_bf5f84448c1a1	inbf5f84448c1a1
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	stripe	in_bf5f84448c1a2	inbf5f84448c1a2
b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	stripe	sub_bf5f84448c1a	subbf5f84448c1a
462b26ae-123d-432e-b38e-0d62eb90a49c	stripe	sub_810c8ce9307f	sub810c8ce9307f
462b26ae-123d-432e-b38e-0d62eb90a49c	stripe	810C8CE9307F-0001	810c8ce9307f0001
462b26ae-123d-432e-b38e-0d62eb90a49c	stripe	in_810c8ce9307f1	in810c8ce9307f1
462b26ae-123d-432e-b38e-0d62eb90a49c	stripe	810C8CE9307F-0002	810c8ce9307f0002
462b26ae-123d-432e-b38e-0d62eb90a49c	stripe	in_810c8ce9307f2	in810c8ce9307f2
17bc07ce-8776-4633-8d60-e75f02de44c9	google_play	GPA.3300-0000-9622-29430..0	gpa330000009622294300
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	google_play	GPA.3300-0000-3906-93580	gpa33000000390693580
47044786-d809-4c00-b599-a39844268a91	stripe	810C8CE9307F-0002	810c8ce9307f0002
47044786-d809-4c00-b599-a39844268a91	stripe	in_810c8ce9307f2	in810c8ce9307f2
47044786-d809-4c00-b599-a39844268a91	stripe	sub_810c8ce9307f	sub810c8ce9307f
3a7c2000-6d76-4f29-a021-cd623d25885c	google_play	GPA.3300-0000-3831-86367	gpa33000000383186367
3a7c2000-6d76-4f29-a021-cd623d25885c	google_play	GPA.3300-0000-3831-86367..0	gpa330000003831863670
7dea3189-eef0-4ea2-bc6f-4a6718c55584	google_play	GPA.3300-0000-2449-10253	gpa33000000244910253
7dea3189-eef0-4ea2-bc6f-4a6718c55584	google_play	GPA.3300-0000-2449-10253..0	gpa330000002449102530
74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	google_play	GPA.3300-0000-9923-94511	gpa33000000992394511
17bc07ce-8776-4633-8d60-e75f02de44c9	google_play	GPA.3300-0000-9622-29430	gpa33000000962229430
5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	google_play	GPA.3300-0000-6691-88601	gpa33000000669188601
dff4cc83-00ab-468e-8025-d6d114232af5	google_play	GPA.3300-0000-6058-77458	gpa33000000605877458
\.
COPY public.plan_products (source, product, plan) FROM stdin;
app_store	yearly	family
google_play	yearly	family
\.
COPY public.plan_state (only_row, changes, applied) FROM stdin;
t	2	2
\.
COPY public.plans (name, rank, max_devices) FROM stdin;
basic	1	\N
family	2	12
\.
COPY public.promo_codes (id, "position", batch_id, code_mac, length_seconds, uses, used, created_at, created_by, expires_at, disabled_at, plan, is_chosen, label) FROM stdin;
08693f04-ebed-487c-b9eb-e6974e94074d	1	c9295635-b184-469e-b1e2-ea047130a863	\\x65772fabe4dd11397718429040ce711381fdcd608cee0d909e75183c83d35e5a	2678400	5	1	2027-01-10 08:55:53+00	ada	\N	\N	\N	f	\N
e648d05a-5973-46c4-a41a-3d0d2000ba46	2	3b7edce5-93ea-40ed-a2ca-bea960a51378	\\x4a14215d4a25d393645277a919fede7912cec77e11e29e29f363da9638779223	8035200	2	1	2027-01-10 08:55:57+00	ada	\N	\N	\N	f	\N
773422c4-163e-47f5-b853-1d23feb4a969	3	33a29e31-534d-4263-b57a-aa40c7bf63ed	\\x698367b5c217567db190c8c321fe850e01e6aee7c8bc339f11bf4e1f665b0eb1	31622400	1	0	2027-01-10 08:55:57+00	ada	\N	2027-01-10 08:55:57+00	\N	f	\N
3c4e41a0-b76e-4680-a528-c44ebe1eff5e	4	2fe06759-04e7-43b0-88da-d1da36fdc060	\\xf5c546439939c4692020f5198dc94da197c2c8f8d6476d2957996ebfa83e19db	2592000	1	1	2027-01-10 08:55:57+00	ada	\N	\N	family	f	\N
\.
COPY public.provider_errands (source, id, subject, created_at, due_at, runner, is_stale, failures, failure) FROM stdin;
google_play	play_30c2ac069409b223f37bfd58	{"token": "recorded.AO-J1O_897536aac460ce14e520ab76ea69da7cd89ec30be9eb4015", "isOneTime": false}	2027-01-10 08:56:05+00	2027-01-10 08:56:21+00	\N	f	3	The API of Google Play keeps answering 503.
\.
COPY public.provider_messages (source, id, kind, sent_at, received_at, channel, purchase, handles, body) FROM stdin;
stripe	evt_8514774b96f28d84	checkout.session.completed	2026-08-23 08:55:51+00	2026-08-23 08:55:51+00	notification	sub_61ac2c9b57f2	{}	{"id": "evt_8514774b96f28d84", "data": {"object": {"id": "cs_61ac2c9b57f2", "mode": "subscription", "customer": "cus_61ac2c9b57f2", "subscription": "sub_61ac2c9b57f2", "client_reference_id": "5f341917-f93c-4693-bb3d-9496c5405efc"}}, "type": "checkout.session.completed", "object": "event", "created": 1787475351, "livemode": true}
stripe	evt_99cb7b04e29daede	customer.subscription.created	2026-08-23 08:55:51+00	2026-08-23 08:55:51+00	notification	sub_61ac2c9b57f2	{}	{"id": "evt_99cb7b04e29daede", "data": {"object": {"id": "sub_61ac2c9b57f2", "items": {"data": [{"current_period_end": 1819011351, "current_period_start": 1787475351}]}, "status": "active", "customer": "cus_61ac2c9b57f2", "cancel_at_period_end": true}}, "type": "customer.subscription.created", "object": "event", "created": 1787475351, "livemode": true}
stripe	evt_5f633f4d13d38c01	invoice.paid	2026-08-23 08:55:51+00	2026-08-23 08:55:51+00	notification	sub_61ac2c9b57f2	{in_61ac2c9b57f21}	{"id": "evt_5f633f4d13d38c01", "data": {"object": {"id": "in_61ac2c9b57f21", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1819011351, "start": 1787475351}}], "has_more": false}, "number": "61AC2C9B57F2-0001", "parent": {"subscription_details": {"subscription": "sub_61ac2c9b57f2"}}, "customer": "cus_61ac2c9b57f2", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1787475351, "livemode": true}
stripe	evt_5123e737a3ce3f51	invoice_payment.paid	2026-08-23 08:55:51+00	2026-08-23 08:55:51+00	notification	sub_61ac2c9b57f2	{in_61ac2c9b57f21,pi_61ac2c9b57f21}	{"id": "evt_5123e737a3ce3f51", "data": {"object": {"invoice": "in_61ac2c9b57f21", "payment": {"payment_intent": "pi_61ac2c9b57f21"}, "customer": "cus_61ac2c9b57f2", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1787475351, "livemode": true}
app_store	4bd52a2b-5584-40bc-9193-4df19defc8a2	SUBSCRIBED	2026-12-01 08:55:59+00	2027-01-10 08:55:59+00	notification	119442131032111	{}	{"renewal": {"productId": "monthly", "signedDate": 1796115359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "119442131032111"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1796115359000, "storefront": "USA", "environment": "Production", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "119442131032111", "appAccountToken": "ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "119442131032111", "originalPurchaseDate": 1796115359000, "originalTransactionId": "119442131032111", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1796115359000, "notificationType": "SUBSCRIBED", "notificationUUID": "4bd52a2b-5584-40bc-9193-4df19defc8a2"}}
app_store	a0733e2b-7578-481a-8f45-39e14dfc1b7e	DID_RENEW	2026-12-31 08:55:59+00	2027-01-10 08:55:59+00	notification	119442131032111	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "119442131032111"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "119442131032112", "appAccountToken": "ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "119442131032112", "originalPurchaseDate": 1796115359000, "originalTransactionId": "119442131032111", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "DID_RENEW", "notificationUUID": "a0733e2b-7578-481a-8f45-39e14dfc1b7e"}}
app_store	a2a0f4fa-bdf1-4962-9b47-bfaeef74312b	SUBSCRIBED	2026-12-01 08:55:59+00	2027-01-10 08:55:59+00	notification	129947581142630	{}	{"renewal": {"productId": "monthly", "signedDate": 1796115359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "129947581142630"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1796115359000, "storefront": "USA", "environment": "Production", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "129947581142630", "appAccountToken": "b16c5065-d05c-4d9f-8113-7609a91d2b7c", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "129947581142630", "originalPurchaseDate": 1796115359000, "originalTransactionId": "129947581142630", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1796115359000, "notificationType": "SUBSCRIBED", "notificationUUID": "a2a0f4fa-bdf1-4962-9b47-bfaeef74312b"}}
app_store	551578b3-b5ac-42ac-9894-3fe3d183e5bb	DID_RENEW	2026-12-31 08:55:59+00	2027-01-10 08:55:59+00	notification	129947581142630	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "129947581142630"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "129947581142631", "appAccountToken": "b16c5065-d05c-4d9f-8113-7609a91d2b7c", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "129947581142631", "originalPurchaseDate": 1796115359000, "originalTransactionId": "129947581142630", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "DID_RENEW", "notificationUUID": "551578b3-b5ac-42ac-9894-3fe3d183e5bb"}}
app_store	1a98deb9-814d-4a96-b98e-d910e9848b78	REFUND	2027-01-05 08:55:59+00	2027-01-10 08:55:59+00	notification	129947581142630	{}	{"renewal": {"productId": "monthly", "signedDate": 1799139359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "129947581142630"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1799139359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "129947581142631", "revocationDate": 1799139359000, "appAccountToken": "b16c5065-d05c-4d9f-8113-7609a91d2b7c", "revocationReason": 0, "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "129947581142631", "originalPurchaseDate": 1796115359000, "originalTransactionId": "129947581142630", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1799139359000, "notificationType": "REFUND", "notificationUUID": "1a98deb9-814d-4a96-b98e-d910e9848b78"}}
app_store	5afecb63-1b93-4f06-9aa1-d2d1d02c9ea2	SUBSCRIBED	2026-12-31 08:55:59+00	2027-01-10 08:55:59+00	notification	125275031373986	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "125275031373986"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 0, "bundleId": "com.example", "currency": "USD", "quantity": 1, "offerType": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "125275031373986", "appAccountToken": "5a68eeb5-8974-45e9-85ac-7bb6178c40a3", "offerDiscountType": "FREE_TRIAL", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "125275031373986", "originalPurchaseDate": 1796115359000, "originalTransactionId": "125275031373986", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "SUBSCRIBED", "notificationUUID": "5afecb63-1b93-4f06-9aa1-d2d1d02c9ea2"}}
app_store	2f79ddfc-aa59-43cc-8895-f122453bb6c3	SUBSCRIBED	2026-12-01 08:55:59+00	2027-01-10 08:55:59+00	notification	164249786264380	{}	{"renewal": {"productId": "monthly", "signedDate": 1796115359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "164249786264380"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1796115359000, "storefront": "USA", "environment": "Production", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "164249786264380", "appAccountToken": "9ba6837a-31d5-4169-a5ec-4b45268db08f", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "164249786264380", "originalPurchaseDate": 1796115359000, "originalTransactionId": "164249786264380", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1796115359000, "notificationType": "SUBSCRIBED", "notificationUUID": "2f79ddfc-aa59-43cc-8895-f122453bb6c3"}}
app_store	0787c3b9-5375-4dc0-9abb-cddf315e1971	DID_FAIL_TO_RENEW	2026-12-31 08:55:59+00	2027-01-10 08:55:59+00	notification	164249786264380	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "164249786264380", "gracePeriodExpiresDate": 1801126559000, "isInBillingRetryPeriod": true}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "164249786264380", "appAccountToken": "9ba6837a-31d5-4169-a5ec-4b45268db08f", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "164249786264380", "originalPurchaseDate": 1796115359000, "originalTransactionId": "164249786264380", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "DID_FAIL_TO_RENEW", "notificationUUID": "0787c3b9-5375-4dc0-9abb-cddf315e1971"}}
app_store	2ae4037e-61c1-4237-93d5-446916705b31	SUBSCRIBED	2026-12-01 08:55:59+00	2027-01-10 08:55:59+00	notification	179641915426961	{}	{"renewal": {"productId": "monthly", "signedDate": 1796115359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "179641915426961"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1796115359000, "storefront": "USA", "environment": "Production", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "179641915426961", "appAccountToken": "3f13697d-5bc0-4b1e-94a3-831019fc547c", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "179641915426961", "originalPurchaseDate": 1796115359000, "originalTransactionId": "179641915426961", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1796115359000, "notificationType": "SUBSCRIBED", "notificationUUID": "2ae4037e-61c1-4237-93d5-446916705b31"}}
app_store	140615161897911/140615161897912/1798707359000	TRANSACTION	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	device	140615161897911	{}	{"transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "140615161897912", "transactionReason": "RENEWAL", "inAppOwnershipType": "FAMILY_SHARED", "webOrderLineItemId": "140615161897912", "originalPurchaseDate": 1796115359000, "originalTransactionId": "140615161897911", "subscriptionGroupIdentifier": "1"}}
stripe	evt_63ea44548ef1a993	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_bf5f84448c1a	{}	{"id": "evt_63ea44548ef1a993", "data": {"object": {"id": "cs_bf5f84448c1a", "mode": "subscription", "customer": "cus_bf5f84448c1a", "subscription": "sub_bf5f84448c1a", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
app_store	56ab371e-8a3d-402e-9597-b3d89e4cf45d	DID_RENEW	2026-12-31 08:55:59+00	2027-01-10 08:55:59+00	notification	179641915426961	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "179641915426961"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "179641915426962", "appAccountToken": "3f13697d-5bc0-4b1e-94a3-831019fc547c", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "179641915426962", "originalPurchaseDate": 1796115359000, "originalTransactionId": "179641915426961", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "DID_RENEW", "notificationUUID": "56ab371e-8a3d-402e-9597-b3d89e4cf45d"}}
app_store	8078d8bc-9c6b-4fe5-a732-3b8c5e559191	DID_CHANGE_RENEWAL_PREF	2027-01-05 08:55:59+00	2027-01-10 08:56:00+00	notification	179641915426961	{}	{"renewal": {"productId": "yearly", "signedDate": 1799139359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "179641915426961"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "yearly", "signedDate": 1799139359000, "storefront": "USA", "environment": "Production", "expiresDate": 1830675359000, "purchaseDate": 1799139359000, "storefrontId": "143441", "transactionId": "179641915426963", "appAccountToken": "3f13697d-5bc0-4b1e-94a3-831019fc547c", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "179641915426963", "originalPurchaseDate": 1796115359000, "originalTransactionId": "179641915426961", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1799139359000, "notificationType": "DID_CHANGE_RENEWAL_PREF", "notificationUUID": "8078d8bc-9c6b-4fe5-a732-3b8c5e559191"}}
app_store	fb1134dc-0072-48bf-a87d-eb80e12237ad	SUBSCRIBED	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sandbox-117645202901132	{}	{"renewal": {"productId": "monthly", "signedDate": 1796115359000, "environment": "Sandbox", "autoRenewStatus": 1, "originalTransactionId": "117645202901132"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1796115359000, "storefront": "USA", "environment": "Sandbox", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "117645202901132", "appAccountToken": "c6b61a53-8738-44f6-9415-6e482fc7212d", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "117645202901132", "originalPurchaseDate": 1796115359000, "originalTransactionId": "117645202901132", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Sandbox"}, "version": "2.0", "signedDate": 1796115359000, "notificationType": "SUBSCRIBED", "notificationUUID": "fb1134dc-0072-48bf-a87d-eb80e12237ad"}}
app_store	cc39be9a-f787-4103-9910-af628bc187b6	DID_RENEW	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	notification	sandbox-117645202901132	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Sandbox", "autoRenewStatus": 1, "originalTransactionId": "117645202901132"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Sandbox", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "117645202901133", "appAccountToken": "c6b61a53-8738-44f6-9415-6e482fc7212d", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "117645202901133", "originalPurchaseDate": 1796115359000, "originalTransactionId": "117645202901132", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Sandbox"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "DID_RENEW", "notificationUUID": "cc39be9a-f787-4103-9910-af628bc187b6"}}
app_store	e8eab85e-92cb-4eae-840c-062ae11cdc9a	SUBSCRIBED	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	140615161897911	{}	{"renewal": {"productId": "monthly", "signedDate": 1796115359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "140615161897911"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1796115359000, "storefront": "USA", "environment": "Production", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "140615161897911", "transactionReason": "PURCHASE", "inAppOwnershipType": "FAMILY_SHARED", "webOrderLineItemId": "140615161897911", "originalPurchaseDate": 1796115359000, "originalTransactionId": "140615161897911", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1796115359000, "notificationType": "SUBSCRIBED", "notificationUUID": "e8eab85e-92cb-4eae-840c-062ae11cdc9a"}}
app_store	9aff37cb-e7ea-4e61-8e41-836db65f7b9f	DID_RENEW	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	notification	140615161897911	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "140615161897911"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "140615161897912", "transactionReason": "RENEWAL", "inAppOwnershipType": "FAMILY_SHARED", "webOrderLineItemId": "140615161897912", "originalPurchaseDate": 1796115359000, "originalTransactionId": "140615161897911", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "DID_RENEW", "notificationUUID": "9aff37cb-e7ea-4e61-8e41-836db65f7b9f"}}
app_store	86d877e4-3dea-4ea9-af55-d521519b8d98	SUBSCRIBED	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	153871910382819	{}	{"renewal": {"productId": "monthly", "signedDate": 1796115359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "153871910382819"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1796115359000, "storefront": "USA", "environment": "Production", "expiresDate": 1798707359000, "purchaseDate": 1796115359000, "storefrontId": "143441", "transactionId": "153871910382819", "appAccountToken": "b88925fb-8308-4ba2-9e22-c889b09a9609", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "153871910382819", "originalPurchaseDate": 1796115359000, "originalTransactionId": "153871910382819", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1796115359000, "notificationType": "SUBSCRIBED", "notificationUUID": "86d877e4-3dea-4ea9-af55-d521519b8d98"}}
app_store	ea033f8f-a0c9-4247-8c6b-1b090cb18dba	DID_RENEW	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	notification	153871910382819	{}	{"renewal": {"productId": "monthly", "signedDate": 1798707359000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "153871910382819"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "153871910382820", "appAccountToken": "b88925fb-8308-4ba2-9e22-c889b09a9609", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "153871910382820", "originalPurchaseDate": 1796115359000, "originalTransactionId": "153871910382819", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1798707359000, "notificationType": "DID_RENEW", "notificationUUID": "ea033f8f-a0c9-4247-8c6b-1b090cb18dba"}}
app_store	153871910382819/153871910382820/1798707359000	TRANSACTION	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	device	153871910382819	{}	{"transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1798707359000, "storefront": "USA", "environment": "Production", "expiresDate": 1801299359000, "purchaseDate": 1798707359000, "storefrontId": "143441", "transactionId": "153871910382820", "appAccountToken": "b88925fb-8308-4ba2-9e22-c889b09a9609", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "153871910382820", "originalPurchaseDate": 1796115359000, "originalTransactionId": "153871910382819", "subscriptionGroupIdentifier": "1"}}
stripe	evt_0206ae9366360036	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_60de3a2f563c	{}	{"id": "evt_0206ae9366360036", "data": {"object": {"id": "cs_60de3a2f563c", "mode": "subscription", "customer": "cus_60de3a2f563c", "subscription": "sub_60de3a2f563c", "client_reference_id": "ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_0a1f605541cb7546	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_60de3a2f563c	{}	{"id": "evt_0a1f605541cb7546", "data": {"object": {"id": "sub_60de3a2f563c", "status": "active", "customer": "cus_60de3a2f563c", "current_period_end": 1798707359, "cancel_at_period_end": false, "current_period_start": 1796115359}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_93a36f2034e01c57	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_60de3a2f563c	{in_60de3a2f563c1,ch_60de3a2f563c1}	{"id": "evt_93a36f2034e01c57", "data": {"object": {"id": "in_60de3a2f563c1", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1798707359, "start": 1796115359}, "proration": false}], "has_more": false}, "charge": "ch_60de3a2f563c1", "number": "60DE3A2F563C-0001", "customer": "cus_60de3a2f563c", "amount_paid": 500, "subscription": "sub_60de3a2f563c"}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_5e21908189be3eff	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_60de3a2f563c	{}	{"id": "evt_5e21908189be3eff", "data": {"object": {"id": "sub_60de3a2f563c", "status": "active", "customer": "cus_60de3a2f563c", "current_period_end": 1801299359, "cancel_at_period_end": false, "current_period_start": 1798707359}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_2418ab821326c17b	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_60de3a2f563c	{in_60de3a2f563c2,ch_60de3a2f563c2}	{"id": "evt_2418ab821326c17b", "data": {"object": {"id": "in_60de3a2f563c2", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": "ch_60de3a2f563c2", "number": "60DE3A2F563C-0002", "customer": "cus_60de3a2f563c", "amount_paid": 500, "subscription": "sub_60de3a2f563c"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_2b75112f9053a7d0	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_3b562bb15960	{}	{"id": "evt_2b75112f9053a7d0", "data": {"object": {"id": "cs_3b562bb15960", "mode": "subscription", "customer": "cus_3b562bb15960", "subscription": "sub_3b562bb15960", "client_reference_id": "cff1bfe4-170e-4df7-9ace-5d8de0bc05fd"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_bc3088f3741821cf	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_3b562bb15960	{}	{"id": "evt_bc3088f3741821cf", "data": {"object": {"id": "sub_3b562bb15960", "status": "active", "customer": "cus_3b562bb15960", "current_period_end": 1798707359, "cancel_at_period_end": false, "current_period_start": 1796115359}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_02b3224ca4b5b276	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d4a45175f727	{}	{"id": "evt_02b3224ca4b5b276", "data": {"object": {"id": "cs_d4a45175f727", "mode": "subscription", "customer": "cus_d4a45175f727", "subscription": "sub_d4a45175f727", "client_reference_id": "3f081107-4b80-4a51-9394-54173c845fb6"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_196203ce02e03367	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_3b562bb15960	{in_3b562bb159601,ch_3b562bb159601}	{"id": "evt_196203ce02e03367", "data": {"object": {"id": "in_3b562bb159601", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1798707359, "start": 1796115359}, "proration": false}], "has_more": false}, "charge": "ch_3b562bb159601", "number": "3B562BB15960-0001", "customer": "cus_3b562bb15960", "amount_paid": 500, "subscription": "sub_3b562bb15960"}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_223cbc6fe296b970	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_3b562bb15960	{}	{"id": "evt_223cbc6fe296b970", "data": {"object": {"id": "sub_3b562bb15960", "status": "active", "customer": "cus_3b562bb15960", "current_period_end": 1801299359, "cancel_at_period_end": false, "current_period_start": 1798707359}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_54bb1b7d48ad3433	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_3b562bb15960	{in_3b562bb159602,ch_3b562bb159602}	{"id": "evt_54bb1b7d48ad3433", "data": {"object": {"id": "in_3b562bb159602", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": "ch_3b562bb159602", "number": "3B562BB15960-0002", "customer": "cus_3b562bb15960", "amount_paid": 500, "subscription": "sub_3b562bb15960"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_09048089e2848534	charge.refunded	2027-01-05 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_3b562bb15960	{ch_3b562bb159602,pi_3b562bb159602,in_3b562bb159602}	{"id": "evt_09048089e2848534", "data": {"object": {"id": "ch_3b562bb159602", "amount": 500, "invoice": "in_3b562bb159602", "customer": "cus_3b562bb15960", "refunded": true, "payment_intent": "pi_3b562bb159602", "amount_refunded": 500}}, "type": "charge.refunded", "object": "event", "created": 1799139359, "livemode": true}
stripe	evt_c89999cb753ed0c9	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_b0c11b04f7e8	{}	{"id": "evt_c89999cb753ed0c9", "data": {"object": {"id": "cs_b0c11b04f7e8", "mode": "subscription", "customer": "cus_b0c11b04f7e8", "subscription": "sub_b0c11b04f7e8", "client_reference_id": "ad8aada4-a4cc-40da-93cb-875e53960569"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_4cc1adea6e3b0db2	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_b0c11b04f7e8	{}	{"id": "evt_4cc1adea6e3b0db2", "data": {"object": {"id": "sub_b0c11b04f7e8", "status": "active", "customer": "cus_b0c11b04f7e8", "current_period_end": 1798707359, "cancel_at_period_end": false, "current_period_start": 1796115359}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_d8f225597fb47765	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:00+00	notification	sub_b0c11b04f7e8	{in_b0c11b04f7e81,ch_b0c11b04f7e81}	{"id": "evt_d8f225597fb47765", "data": {"object": {"id": "in_b0c11b04f7e81", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1798707359, "start": 1796115359}, "proration": false}], "has_more": false}, "charge": "ch_b0c11b04f7e81", "number": "B0C11B04F7E8-0001", "customer": "cus_b0c11b04f7e8", "amount_paid": 500, "subscription": "sub_b0c11b04f7e8"}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_59e9f76a87adeee9	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_b0c11b04f7e8	{}	{"id": "evt_59e9f76a87adeee9", "data": {"object": {"id": "sub_b0c11b04f7e8", "status": "active", "customer": "cus_b0c11b04f7e8", "current_period_end": 1801299359, "cancel_at_period_end": false, "current_period_start": 1798707359}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_2855b5973e481056	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_b0c11b04f7e8	{in_b0c11b04f7e82,ch_b0c11b04f7e82}	{"id": "evt_2855b5973e481056", "data": {"object": {"id": "in_b0c11b04f7e82", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": "ch_b0c11b04f7e82", "number": "B0C11B04F7E8-0002", "customer": "cus_b0c11b04f7e8", "amount_paid": 500, "subscription": "sub_b0c11b04f7e8"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_100126cfad24efe5	charge.dispute.closed	2027-01-05 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_b0c11b04f7e8	{ch_b0c11b04f7e82,pi_b0c11b04f7e82}	{"id": "evt_100126cfad24efe5", "data": {"object": {"id": "dp_b0c11b04f7e8", "amount": 500, "charge": "ch_b0c11b04f7e82", "status": "lost", "customer": "cus_b0c11b04f7e8", "payment_intent": "pi_b0c11b04f7e82"}}, "type": "charge.dispute.closed", "object": "event", "created": 1799139359, "livemode": true}
stripe	evt_bdfd8fc3d3dcb849	checkout.session.completed	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d856bfd2a7a9	{}	{"id": "evt_bdfd8fc3d3dcb849", "data": {"object": {"id": "cs_d856bfd2a7a9", "mode": "subscription", "customer": "cus_d856bfd2a7a9", "subscription": "sub_d856bfd2a7a9", "client_reference_id": "0597885f-f829-4979-88af-b7333c116a95"}}, "type": "checkout.session.completed", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_415c17b0ae8ad1f0	customer.subscription.created	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d856bfd2a7a9	{}	{"id": "evt_415c17b0ae8ad1f0", "data": {"object": {"id": "sub_d856bfd2a7a9", "status": "trialing", "customer": "cus_d856bfd2a7a9", "current_period_end": 1801299359, "cancel_at_period_end": false, "current_period_start": 1798707359}}, "type": "customer.subscription.created", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_81a22769c47b45aa	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d856bfd2a7a9	{in_d856bfd2a7a91}	{"id": "evt_81a22769c47b45aa", "data": {"object": {"id": "in_d856bfd2a7a91", "lines": {"data": [{"type": "subscription", "amount": 0, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": null, "number": "D856BFD2A7A9-0001", "customer": "cus_d856bfd2a7a9", "amount_paid": 0, "subscription": "sub_d856bfd2a7a9"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
google_play	push/3b26df9afee6757e	subscriptionNotification	2027-01-09 08:55:59+00	2027-01-10 08:56:05+00	notification	\N	{play_30c2ac069409b223f37bfd58}	{"token": "recorded.AO-J1O_897536aac460ce14e520ab76ea69da7cd89ec30be9eb4015", "notification": {"notificationType": 4}}
stripe	evt_393396c7a2ff3edc	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d4a45175f727	{}	{"id": "evt_393396c7a2ff3edc", "data": {"object": {"id": "sub_d4a45175f727", "status": "active", "customer": "cus_d4a45175f727", "current_period_end": 1798707359, "cancel_at_period_end": false, "current_period_start": 1796115359}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_0de86c062ecbbfab	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d4a45175f727	{in_d4a45175f7271,ch_d4a45175f7271}	{"id": "evt_0de86c062ecbbfab", "data": {"object": {"id": "in_d4a45175f7271", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1798707359, "start": 1796115359}, "proration": false}], "has_more": false}, "charge": "ch_d4a45175f7271", "number": "D4A45175F727-0001", "customer": "cus_d4a45175f727", "amount_paid": 500, "subscription": "sub_d4a45175f727"}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_2aa6281fd91fbc41	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d4a45175f727	{}	{"id": "evt_2aa6281fd91fbc41", "data": {"object": {"id": "sub_d4a45175f727", "status": "active", "customer": "cus_d4a45175f727", "current_period_end": 1801299359, "cancel_at_period_end": false, "current_period_start": 1798707359}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_95c9a00fb47316d8	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d4a45175f727	{in_d4a45175f7272,ch_d4a45175f7272}	{"id": "evt_95c9a00fb47316d8", "data": {"object": {"id": "in_d4a45175f7272", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": "ch_d4a45175f7272", "number": "D4A45175F727-0002", "customer": "cus_d4a45175f727", "amount_paid": 500, "subscription": "sub_d4a45175f727"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_7015ac3dd9c96865	customer.subscription.updated	2027-01-03 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_d4a45175f727	{}	{"id": "evt_7015ac3dd9c96865", "data": {"object": {"id": "sub_d4a45175f727", "status": "active", "customer": "cus_d4a45175f727", "current_period_end": 1801299359, "cancel_at_period_end": true, "current_period_start": 1798707359}}, "type": "customer.subscription.updated", "object": "event", "created": 1798966559, "livemode": true}
stripe	evt_c19934583721985f	checkout.session.completed	2027-01-08 08:55:59+00	2027-01-10 08:56:01+00	notification	cs_0c8bcb963f59	{pi_0c8bcb963f591}	{"id": "evt_c19934583721985f", "data": {"object": {"id": "cs_0c8bcb963f59", "mode": "payment", "customer": "cus_0c8bcb963f59", "metadata": {"airmail_length": "1y"}, "amount_total": 500, "subscription": null, "payment_intent": "pi_0c8bcb963f591", "payment_status": "paid", "client_reference_id": "1b731fcf-61ef-4506-8b4f-dc58afc204d3"}}, "type": "checkout.session.completed", "object": "event", "created": 1799398559, "livemode": true}
stripe	evt_b5d06841b4e210ac	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_f6287203619c	{}	{"id": "evt_b5d06841b4e210ac", "data": {"object": {"id": "cs_f6287203619c", "mode": "subscription", "customer": "cus_f6287203619c", "subscription": "sub_f6287203619c", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_0ec92f8063565ca5	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_f6287203619c	{}	{"id": "evt_0ec92f8063565ca5", "data": {"object": {"id": "sub_f6287203619c", "status": "active", "customer": "cus_f6287203619c", "current_period_end": 1798707359, "cancel_at_period_end": false, "current_period_start": 1796115359}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_aa669c294c4edf35	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_f6287203619c	{in_f6287203619c1,ch_f6287203619c1}	{"id": "evt_aa669c294c4edf35", "data": {"object": {"id": "in_f6287203619c1", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1798707359, "start": 1796115359}, "proration": false}], "has_more": false}, "charge": "ch_f6287203619c1", "number": "F6287203619C-0001", "customer": "cus_f6287203619c", "amount_paid": 500, "subscription": "sub_f6287203619c"}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_bc39fa67e008da2b	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_f6287203619c	{}	{"id": "evt_bc39fa67e008da2b", "data": {"object": {"id": "sub_f6287203619c", "status": "active", "customer": "cus_f6287203619c", "current_period_end": 1801299359, "cancel_at_period_end": false, "current_period_start": 1798707359}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_e2243c7c6c13df27	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_f6287203619c	{in_f6287203619c2,ch_f6287203619c2}	{"id": "evt_e2243c7c6c13df27", "data": {"object": {"id": "in_f6287203619c2", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": "ch_f6287203619c2", "number": "F6287203619C-0002", "customer": "cus_f6287203619c", "amount_paid": 500, "subscription": "sub_f6287203619c"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_cfb86041b516634d	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_a2bd6263d78a	{}	{"id": "evt_cfb86041b516634d", "data": {"object": {"id": "cs_a2bd6263d78a", "mode": "subscription", "customer": "cus_a2bd6263d78a", "subscription": "sub_a2bd6263d78a", "client_reference_id": "13158978-aaa0-4894-9a27-b823236f56d3"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_99eb4327cfed9bfe	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_a2bd6263d78a	{}	{"id": "evt_99eb4327cfed9bfe", "data": {"object": {"id": "sub_a2bd6263d78a", "status": "active", "customer": "cus_a2bd6263d78a", "current_period_end": 1798707359, "cancel_at_period_end": false, "current_period_start": 1796115359}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_d80dde6ba080a01d	invoice_payment.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{in_db057f00836f2,pi_db057f00836f2}	{"id": "evt_d80dde6ba080a01d", "data": {"object": {"invoice": "in_db057f00836f2", "payment": {"payment_intent": "pi_db057f00836f2"}, "customer": "cus_db057f00836f", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_a2e9de7644e51787	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_a2bd6263d78a	{in_a2bd6263d78a1,ch_a2bd6263d78a1}	{"id": "evt_a2e9de7644e51787", "data": {"object": {"id": "in_a2bd6263d78a1", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1798707359, "start": 1796115359}, "proration": false}], "has_more": false}, "charge": "ch_a2bd6263d78a1", "number": "A2BD6263D78A-0001", "customer": "cus_a2bd6263d78a", "amount_paid": 500, "subscription": "sub_a2bd6263d78a"}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_487d47ec37762b97	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_a2bd6263d78a	{}	{"id": "evt_487d47ec37762b97", "data": {"object": {"id": "sub_a2bd6263d78a", "status": "active", "customer": "cus_a2bd6263d78a", "current_period_end": 1801299359, "cancel_at_period_end": false, "current_period_start": 1798707359}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_7934ecf93c420d5b	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:01+00	notification	sub_a2bd6263d78a	{in_a2bd6263d78a2,ch_a2bd6263d78a2}	{"id": "evt_7934ecf93c420d5b", "data": {"object": {"id": "in_a2bd6263d78a2", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": "ch_a2bd6263d78a2", "number": "A2BD6263D78A-0002", "customer": "cus_a2bd6263d78a", "amount_paid": 500, "subscription": "sub_a2bd6263d78a"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_0b3d1d76f0c45be2	checkout.session.completed	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_c0d3a5f088d7	{}	{"id": "evt_0b3d1d76f0c45be2", "data": {"object": {"id": "cs_c0d3a5f088d7", "mode": "subscription", "customer": "cus_c0d3a5f088d7", "subscription": "sub_c0d3a5f088d7", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_f381cc235e283d2d	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_c0d3a5f088d7	{in_c0d3a5f088d71,ch_c0d3a5f088d71}	{"id": "evt_f381cc235e283d2d", "data": {"object": {"id": "in_c0d3a5f088d71", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1801299359, "start": 1798707359}, "proration": false}], "has_more": false}, "charge": "ch_c0d3a5f088d71", "number": "C0D3A5F088D7-0001", "customer": "cus_c0d3a5f088d7", "amount_paid": 500, "subscription": "sub_c0d3a5f088d7"}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_e05342c8179a7d88	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_5e0580275b4c	{}	{"id": "evt_e05342c8179a7d88", "data": {"object": {"id": "cs_5e0580275b4c", "mode": "subscription", "customer": "cus_5e0580275b4c", "subscription": "sub_5e0580275b4c", "client_reference_id": "27974281-834d-4473-82af-4e8ae94cbffc"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_911fe69c6f1e3d8d	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_5e0580275b4c	{}	{"id": "evt_911fe69c6f1e3d8d", "data": {"object": {"id": "sub_5e0580275b4c", "items": {"data": [{"current_period_end": 1798707359, "current_period_start": 1796115359}]}, "status": "active", "customer": "cus_5e0580275b4c", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_028477596a9bff12	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_5e0580275b4c	{in_5e0580275b4c1}	{"id": "evt_028477596a9bff12", "data": {"object": {"id": "in_5e0580275b4c1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1798707359, "start": 1796115359}}], "has_more": false}, "number": "5E0580275B4C-0001", "parent": {"subscription_details": {"subscription": "sub_5e0580275b4c"}}, "customer": "cus_5e0580275b4c", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_37e2c8ddaafc4a06	invoice_payment.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_5e0580275b4c	{in_5e0580275b4c1,pi_5e0580275b4c1}	{"id": "evt_37e2c8ddaafc4a06", "data": {"object": {"invoice": "in_5e0580275b4c1", "payment": {"payment_intent": "pi_5e0580275b4c1"}, "customer": "cus_5e0580275b4c", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_2898b987aa7cb5be	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_5e0580275b4c	{}	{"id": "evt_2898b987aa7cb5be", "data": {"object": {"id": "sub_5e0580275b4c", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "active", "customer": "cus_5e0580275b4c", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_4c2a2bcd0841b1a3	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_5e0580275b4c	{in_5e0580275b4c2}	{"id": "evt_4c2a2bcd0841b1a3", "data": {"object": {"id": "in_5e0580275b4c2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "5E0580275B4C-0002", "parent": {"subscription_details": {"subscription": "sub_5e0580275b4c"}}, "customer": "cus_5e0580275b4c", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_92086d445ef72430	invoice_payment.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_5e0580275b4c	{in_5e0580275b4c2,pi_5e0580275b4c2}	{"id": "evt_92086d445ef72430", "data": {"object": {"invoice": "in_5e0580275b4c2", "payment": {"payment_intent": "pi_5e0580275b4c2"}, "customer": "cus_5e0580275b4c", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_e1fc54a353bec764	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{}	{"id": "evt_e1fc54a353bec764", "data": {"object": {"id": "cs_a15ad15a6b49", "mode": "subscription", "customer": "cus_a15ad15a6b49", "subscription": "sub_a15ad15a6b49", "client_reference_id": "a7998371-13cb-4902-a102-62adec3a19fe"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_25c1e8f32d2b3580	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{}	{"id": "evt_25c1e8f32d2b3580", "data": {"object": {"id": "sub_a15ad15a6b49", "items": {"data": [{"current_period_end": 1798707359, "current_period_start": 1796115359}]}, "status": "active", "customer": "cus_a15ad15a6b49", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_27f72fcef85313c5	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{in_a15ad15a6b491}	{"id": "evt_27f72fcef85313c5", "data": {"object": {"id": "in_a15ad15a6b491", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1798707359, "start": 1796115359}}], "has_more": false}, "number": "A15AD15A6B49-0001", "parent": {"subscription_details": {"subscription": "sub_a15ad15a6b49"}}, "customer": "cus_a15ad15a6b49", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_edf8af07feab5e38	invoice_payment.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{in_a15ad15a6b491,pi_a15ad15a6b491}	{"id": "evt_edf8af07feab5e38", "data": {"object": {"invoice": "in_a15ad15a6b491", "payment": {"payment_intent": "pi_a15ad15a6b491"}, "customer": "cus_a15ad15a6b49", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_0b34c85594c37598	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{}	{"id": "evt_0b34c85594c37598", "data": {"object": {"id": "sub_a15ad15a6b49", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "active", "customer": "cus_a15ad15a6b49", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_ae9327f9fe868cd4	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{in_a15ad15a6b492}	{"id": "evt_ae9327f9fe868cd4", "data": {"object": {"id": "in_a15ad15a6b492", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "A15AD15A6B49-0002", "parent": {"subscription_details": {"subscription": "sub_a15ad15a6b49"}}, "customer": "cus_a15ad15a6b49", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_151e6227217a05e5	invoice_payment.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{in_a15ad15a6b492,pi_a15ad15a6b492}	{"id": "evt_151e6227217a05e5", "data": {"object": {"invoice": "in_a15ad15a6b492", "payment": {"payment_intent": "pi_a15ad15a6b492"}, "customer": "cus_a15ad15a6b49", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_aef00efb05eea7c8	charge.refunded	2027-01-05 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_a15ad15a6b49	{ch_a15ad15a6b492,pi_a15ad15a6b492}	{"id": "evt_aef00efb05eea7c8", "data": {"object": {"id": "ch_a15ad15a6b492", "amount": 500, "customer": "cus_a15ad15a6b49", "refunded": true, "payment_intent": "pi_a15ad15a6b492", "amount_refunded": 500}}, "type": "charge.refunded", "object": "event", "created": 1799139359, "livemode": true}
stripe	evt_635031aa3fdeb4a7	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{}	{"id": "evt_635031aa3fdeb4a7", "data": {"object": {"id": "cs_db057f00836f", "mode": "subscription", "customer": "cus_db057f00836f", "subscription": "sub_db057f00836f", "client_reference_id": "dce29820-2614-42fe-8a4c-2d1b52cc6282"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_4ac5dff12773f820	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{}	{"id": "evt_4ac5dff12773f820", "data": {"object": {"id": "sub_db057f00836f", "items": {"data": [{"current_period_end": 1798707359, "current_period_start": 1796115359}]}, "status": "active", "customer": "cus_db057f00836f", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_b8d8a97da627a4b6	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{in_db057f00836f1}	{"id": "evt_b8d8a97da627a4b6", "data": {"object": {"id": "in_db057f00836f1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1798707359, "start": 1796115359}}], "has_more": false}, "number": "DB057F00836F-0001", "parent": {"subscription_details": {"subscription": "sub_db057f00836f"}}, "customer": "cus_db057f00836f", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_4969715c08a68fcf	invoice_payment.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{in_db057f00836f1,pi_db057f00836f1}	{"id": "evt_4969715c08a68fcf", "data": {"object": {"invoice": "in_db057f00836f1", "payment": {"payment_intent": "pi_db057f00836f1"}, "customer": "cus_db057f00836f", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_531bb026dbf543aa	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{}	{"id": "evt_531bb026dbf543aa", "data": {"object": {"id": "sub_db057f00836f", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "active", "customer": "cus_db057f00836f", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_e62abbb3e96b6db6	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{in_db057f00836f2}	{"id": "evt_e62abbb3e96b6db6", "data": {"object": {"id": "in_db057f00836f2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "DB057F00836F-0002", "parent": {"subscription_details": {"subscription": "sub_db057f00836f"}}, "customer": "cus_db057f00836f", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_173375a3766fabf5	charge.dispute.closed	2027-01-05 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_db057f00836f	{ch_db057f00836f2,pi_db057f00836f2}	{"id": "evt_173375a3766fabf5", "data": {"object": {"id": "dp_db057f00836f", "amount": 500, "charge": "ch_db057f00836f2", "status": "lost", "customer": "cus_db057f00836f", "payment_intent": "pi_db057f00836f2"}}, "type": "charge.dispute.closed", "object": "event", "created": 1799139359, "livemode": true}
stripe	evt_e35eec00ce0667ac	checkout.session.completed	2026-12-31 08:55:59+00	2027-01-10 08:56:02+00	notification	sub_4838ac13e455	{}	{"id": "evt_e35eec00ce0667ac", "data": {"object": {"id": "cs_4838ac13e455", "mode": "subscription", "customer": "cus_4838ac13e455", "subscription": "sub_4838ac13e455", "client_reference_id": "d2ee9300-8794-4e58-a644-22300e87969d"}}, "type": "checkout.session.completed", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_ad94e8d3fd0d5609	customer.subscription.created	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_4838ac13e455	{}	{"id": "evt_ad94e8d3fd0d5609", "data": {"object": {"id": "sub_4838ac13e455", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "trialing", "customer": "cus_4838ac13e455", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_a8bca29826fb7a25	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_4838ac13e455	{in_4838ac13e4551}	{"id": "evt_a8bca29826fb7a25", "data": {"object": {"id": "in_4838ac13e4551", "lines": {"data": [{"amount": 0, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "4838AC13E455-0001", "parent": {"subscription_details": {"subscription": "sub_4838ac13e455"}}, "customer": "cus_4838ac13e455", "amount_paid": 0}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_8ab357ca3ecdca3a	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{}	{"id": "evt_8ab357ca3ecdca3a", "data": {"object": {"id": "cs_2823c3e2f3fc", "mode": "subscription", "customer": "cus_2823c3e2f3fc", "subscription": "sub_2823c3e2f3fc", "client_reference_id": "84d34ab0-fc55-4424-a5e7-b09b8a4a8652"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_9cbf98c9ce2ff48a	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{}	{"id": "evt_9cbf98c9ce2ff48a", "data": {"object": {"id": "sub_2823c3e2f3fc", "items": {"data": [{"current_period_end": 1798707359, "current_period_start": 1796115359}]}, "status": "active", "customer": "cus_2823c3e2f3fc", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_2e39ede224f44fc6	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{in_2823c3e2f3fc1}	{"id": "evt_2e39ede224f44fc6", "data": {"object": {"id": "in_2823c3e2f3fc1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1798707359, "start": 1796115359}}], "has_more": false}, "number": "2823C3E2F3FC-0001", "parent": {"subscription_details": {"subscription": "sub_2823c3e2f3fc"}}, "customer": "cus_2823c3e2f3fc", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_e43973453b9671d1	invoice_payment.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{in_2823c3e2f3fc1,pi_2823c3e2f3fc1}	{"id": "evt_e43973453b9671d1", "data": {"object": {"invoice": "in_2823c3e2f3fc1", "payment": {"payment_intent": "pi_2823c3e2f3fc1"}, "customer": "cus_2823c3e2f3fc", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_626ea54b45dd68f8	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{}	{"id": "evt_626ea54b45dd68f8", "data": {"object": {"id": "sub_2823c3e2f3fc", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "active", "customer": "cus_2823c3e2f3fc", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_0e3928694ce74f51	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{in_2823c3e2f3fc2}	{"id": "evt_0e3928694ce74f51", "data": {"object": {"id": "in_2823c3e2f3fc2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "2823C3E2F3FC-0002", "parent": {"subscription_details": {"subscription": "sub_2823c3e2f3fc"}}, "customer": "cus_2823c3e2f3fc", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_3ee5cdf45f540dae	invoice_payment.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{in_2823c3e2f3fc2,pi_2823c3e2f3fc2}	{"id": "evt_3ee5cdf45f540dae", "data": {"object": {"invoice": "in_2823c3e2f3fc2", "payment": {"payment_intent": "pi_2823c3e2f3fc2"}, "customer": "cus_2823c3e2f3fc", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_b0bcedca7b33564d	customer.subscription.updated	2027-01-03 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_2823c3e2f3fc	{}	{"id": "evt_b0bcedca7b33564d", "data": {"object": {"id": "sub_2823c3e2f3fc", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "active", "customer": "cus_2823c3e2f3fc", "cancel_at_period_end": true}}, "type": "customer.subscription.updated", "object": "event", "created": 1798966559, "livemode": true}
stripe	evt_95a40e7b718dffe9	checkout.session.completed	2027-01-08 08:55:59+00	2027-01-10 08:56:03+00	notification	cs_14d2be2a36c2	{pi_14d2be2a36c21}	{"id": "evt_95a40e7b718dffe9", "data": {"object": {"id": "cs_14d2be2a36c2", "mode": "payment", "customer": "cus_14d2be2a36c2", "metadata": {"airmail_length": "1y"}, "amount_total": 500, "subscription": null, "payment_intent": "pi_14d2be2a36c21", "payment_status": "paid", "client_reference_id": "2a8cf959-a024-4819-b58d-f1c035fb1b84"}}, "type": "checkout.session.completed", "object": "event", "created": 1799398559, "livemode": true}
stripe	evt_90546761e8ff47f9	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_bf5f84448c1a	{}	{"id": "evt_90546761e8ff47f9", "data": {"object": {"id": "sub_bf5f84448c1a", "items": {"data": [{"current_period_end": 1798707359, "current_period_start": 1796115359}]}, "status": "active", "customer": "cus_bf5f84448c1a", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_f0cffa820778b59c	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_bf5f84448c1a	{in_bf5f84448c1a1}	{"id": "evt_f0cffa820778b59c", "data": {"object": {"id": "in_bf5f84448c1a1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1798707359, "start": 1796115359}}], "has_more": false}, "number": "BF5F84448C1A-0001", "parent": {"subscription_details": {"subscription": "sub_bf5f84448c1a"}}, "customer": "cus_bf5f84448c1a", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_69c88f05b92d8b7d	invoice_payment.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_bf5f84448c1a	{in_bf5f84448c1a1,pi_bf5f84448c1a1}	{"id": "evt_69c88f05b92d8b7d", "data": {"object": {"invoice": "in_bf5f84448c1a1", "payment": {"payment_intent": "pi_bf5f84448c1a1"}, "customer": "cus_bf5f84448c1a", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_3adbbbbae2893647	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_bf5f84448c1a	{}	{"id": "evt_3adbbbbae2893647", "data": {"object": {"id": "sub_bf5f84448c1a", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "active", "customer": "cus_bf5f84448c1a", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_3576dbdb0412bae6	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_bf5f84448c1a	{in_bf5f84448c1a2}	{"id": "evt_3576dbdb0412bae6", "data": {"object": {"id": "in_bf5f84448c1a2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "BF5F84448C1A-0002", "parent": {"subscription_details": {"subscription": "sub_bf5f84448c1a"}}, "customer": "cus_bf5f84448c1a", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_61d9c664e68ac274	invoice_payment.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_bf5f84448c1a	{in_bf5f84448c1a2,pi_bf5f84448c1a2}	{"id": "evt_61d9c664e68ac274", "data": {"object": {"invoice": "in_bf5f84448c1a2", "payment": {"payment_intent": "pi_bf5f84448c1a2"}, "customer": "cus_bf5f84448c1a", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_314092ca1b8ff209	checkout.session.completed	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_810c8ce9307f	{}	{"id": "evt_314092ca1b8ff209", "data": {"object": {"id": "cs_810c8ce9307f", "mode": "subscription", "customer": "cus_810c8ce9307f", "subscription": "sub_810c8ce9307f", "client_reference_id": "462b26ae-123d-432e-b38e-0d62eb90a49c"}}, "type": "checkout.session.completed", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_0b02c49af00623bc	customer.subscription.created	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_810c8ce9307f	{}	{"id": "evt_0b02c49af00623bc", "data": {"object": {"id": "sub_810c8ce9307f", "items": {"data": [{"current_period_end": 1798707359, "current_period_start": 1796115359}]}, "status": "active", "customer": "cus_810c8ce9307f", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_28efa52c859405bb	invoice.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_810c8ce9307f	{in_810c8ce9307f1}	{"id": "evt_28efa52c859405bb", "data": {"object": {"id": "in_810c8ce9307f1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1798707359, "start": 1796115359}}], "has_more": false}, "number": "810C8CE9307F-0001", "parent": {"subscription_details": {"subscription": "sub_810c8ce9307f"}}, "customer": "cus_810c8ce9307f", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_f8426259efa74976	invoice_payment.paid	2026-12-01 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_810c8ce9307f	{in_810c8ce9307f1,pi_810c8ce9307f1}	{"id": "evt_f8426259efa74976", "data": {"object": {"invoice": "in_810c8ce9307f1", "payment": {"payment_intent": "pi_810c8ce9307f1"}, "customer": "cus_810c8ce9307f", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1796115359, "livemode": true}
stripe	evt_d27fb6d1242d879b	customer.subscription.updated	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_810c8ce9307f	{}	{"id": "evt_d27fb6d1242d879b", "data": {"object": {"id": "sub_810c8ce9307f", "items": {"data": [{"current_period_end": 1801299359, "current_period_start": 1798707359}]}, "status": "active", "customer": "cus_810c8ce9307f", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_c817c59360724205	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_810c8ce9307f	{in_810c8ce9307f2}	{"id": "evt_c817c59360724205", "data": {"object": {"id": "in_810c8ce9307f2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "810C8CE9307F-0002", "parent": {"subscription_details": {"subscription": "sub_810c8ce9307f"}}, "customer": "cus_810c8ce9307f", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_057f8150fb4e29d5	invoice_payment.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_810c8ce9307f	{in_810c8ce9307f2,pi_810c8ce9307f2}	{"id": "evt_057f8150fb4e29d5", "data": {"object": {"invoice": "in_810c8ce9307f2", "payment": {"payment_intent": "pi_810c8ce9307f2"}, "customer": "cus_810c8ce9307f", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_d4ea001954bfa953	checkout.session.completed	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_1b021f813335	{}	{"id": "evt_d4ea001954bfa953", "data": {"object": {"id": "cs_1b021f813335", "mode": "subscription", "customer": "cus_1b021f813335", "subscription": "sub_1b021f813335", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_d66cfbcdbb55cbfb	invoice.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:03+00	notification	sub_1b021f813335	{in_1b021f8133351}	{"id": "evt_d66cfbcdbb55cbfb", "data": {"object": {"id": "in_1b021f8133351", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1801299359, "start": 1798707359}}], "has_more": false}, "number": "1B021F813335-0001", "parent": {"subscription_details": {"subscription": "sub_1b021f813335"}}, "customer": "cus_1b021f813335", "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1798707359, "livemode": true}
stripe	evt_9b2ffd7e1044f246	invoice_payment.paid	2026-12-31 08:55:59+00	2027-01-10 08:56:04+00	notification	sub_1b021f813335	{in_1b021f8133351,pi_1b021f8133351}	{"id": "evt_9b2ffd7e1044f246", "data": {"object": {"invoice": "in_1b021f8133351", "payment": {"payment_intent": "pi_1b021f8133351"}, "customer": "cus_1b021f813335", "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1798707359, "livemode": true}
google_play	play_187a8bbb595af81b8e9b5754/0f7066fcd9e952a9ca465713231a6df9400f31cac722ac0709828b23c67d1ba7	SUBSCRIPTION	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	api	play_187a8bbb595af81b8e9b5754	{play_187a8bbb595af81b8e9b5754}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-31T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-3831-86367"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "3a7c2000-6d76-4f29-a021-cd623d25885c"}}, "token": "recorded.AO-J1O_72f0ac7b26757815155174dd1ed62776f3e4fed2a351e3bc", "askedAt": 1799571364070505}
google_play	push/d0c39cefc65f9340	subscriptionNotification	2026-12-01 08:55:59+00	2027-01-10 08:56:04+00	notification	play_187a8bbb595af81b8e9b5754	{play_187a8bbb595af81b8e9b5754}	{"token": "recorded.AO-J1O_72f0ac7b26757815155174dd1ed62776f3e4fed2a351e3bc", "notification": {"notificationType": 4}}
google_play	push/5c9fbe371f8a632a	subscriptionNotification	2026-12-31 08:55:59+00	2027-01-10 08:56:04+00	notification	play_187a8bbb595af81b8e9b5754	{play_187a8bbb595af81b8e9b5754}	{"token": "recorded.AO-J1O_72f0ac7b26757815155174dd1ed62776f3e4fed2a351e3bc", "notification": {"notificationType": 2}}
google_play	play_9e9e3913a95334d0b6e7b05a/8f06c299c638bacaddfa084e4dfd7f2dd7d19e204013854c723e29513f9ec7c3	SUBSCRIPTION	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	api	play_9e9e3913a95334d0b6e7b05a	{play_9e9e3913a95334d0b6e7b05a}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-31T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-2449-10253"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "7dea3189-eef0-4ea2-bc6f-4a6718c55584"}}, "token": "recorded.AO-J1O_cc759a868614a60f7dc3a49dd34e42292f5e90da7f8cae3a", "askedAt": 1799571364339109}
google_play	push/b8e3c009db9164b9	subscriptionNotification	2026-12-01 08:55:59+00	2027-01-10 08:56:04+00	notification	play_9e9e3913a95334d0b6e7b05a	{play_9e9e3913a95334d0b6e7b05a}	{"token": "recorded.AO-J1O_cc759a868614a60f7dc3a49dd34e42292f5e90da7f8cae3a", "notification": {"notificationType": 4}}
google_play	push/c773d155857a52ab	subscriptionNotification	2026-12-31 08:55:59+00	2027-01-10 08:56:04+00	notification	play_9e9e3913a95334d0b6e7b05a	{play_9e9e3913a95334d0b6e7b05a}	{"token": "recorded.AO-J1O_cc759a868614a60f7dc3a49dd34e42292f5e90da7f8cae3a", "notification": {"notificationType": 2}}
google_play	play_9e9e3913a95334d0b6e7b05a/31d9b589b5a7675bd2c19a33c2df7b178bf76f71b77a69074e615c18fcbf832c	SUBSCRIPTION	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	api	play_9e9e3913a95334d0b6e7b05a	{play_9e9e3913a95334d0b6e7b05a}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2027-01-30T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-2449-10253..0"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "7dea3189-eef0-4ea2-bc6f-4a6718c55584"}}, "token": "recorded.AO-J1O_cc759a868614a60f7dc3a49dd34e42292f5e90da7f8cae3a", "askedAt": 1799571364447403}
google_play	push/5e94240188a6b1d1	subscriptionNotification	2027-01-03 08:55:59+00	2027-01-10 08:56:04+00	notification	play_9e9e3913a95334d0b6e7b05a	{play_9e9e3913a95334d0b6e7b05a}	{"token": "recorded.AO-J1O_cc759a868614a60f7dc3a49dd34e42292f5e90da7f8cae3a", "notification": {"notificationType": 3}}
google_play	play_91ad3553105bb1866fb09825/e1261f0eab21ca7da7b2c052503de67854f59f07d18f59a23a4c7bd0ab3bc999	SUBSCRIPTION	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	api	play_91ad3553105bb1866fb09825	{play_91ad3553105bb1866fb09825}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-31T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-9923-94511"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "74fac7e5-f9a7-48d2-865c-5b9d3d9f6451"}}, "token": "recorded.AO-J1O_19c880d613ba57d6a3061dfd184a01f1ed8a98171722fea1", "askedAt": 1799571364663405}
google_play	push/a567e168d9e52c3b	subscriptionNotification	2026-12-01 08:55:59+00	2027-01-10 08:56:04+00	notification	play_91ad3553105bb1866fb09825	{play_91ad3553105bb1866fb09825}	{"token": "recorded.AO-J1O_19c880d613ba57d6a3061dfd184a01f1ed8a98171722fea1", "notification": {"notificationType": 4}}
google_play	push/0845a65fc3bffe00	subscriptionNotification	2026-12-31 08:55:59+00	2027-01-10 08:56:04+00	notification	play_91ad3553105bb1866fb09825	{play_91ad3553105bb1866fb09825}	{"token": "recorded.AO-J1O_19c880d613ba57d6a3061dfd184a01f1ed8a98171722fea1", "notification": {"notificationType": 5}}
google_play	play_91ad3553105bb1866fb09825/1fa8ef29051528102beec7902b0a34b42bf121b359d2164052509accccd8224b	SUBSCRIPTION	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	api	play_91ad3553105bb1866fb09825	{play_91ad3553105bb1866fb09825}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-31T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-9923-94511"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ON_HOLD", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "74fac7e5-f9a7-48d2-865c-5b9d3d9f6451"}}, "token": "recorded.AO-J1O_19c880d613ba57d6a3061dfd184a01f1ed8a98171722fea1", "askedAt": 1799571364767382}
google_play	play_8005307dacc4d265092ad258/3459fb41a1b0da6dc4132d92aa24084e1f172d05264d5db4bb91ad3c815d460d	SUBSCRIPTION	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	api	play_8005307dacc4d265092ad258	{play_8005307dacc4d265092ad258}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-31T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-9622-29430"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "17bc07ce-8776-4633-8d60-e75f02de44c9"}}, "token": "recorded.AO-J1O_c6d82a78a9599b1a0bd6a5fad4ae09971e750266c4cef603", "askedAt": 1799571364871418}
google_play	push/021ff7947017bef6	subscriptionNotification	2026-12-01 08:55:59+00	2027-01-10 08:56:04+00	notification	play_8005307dacc4d265092ad258	{play_8005307dacc4d265092ad258}	{"token": "recorded.AO-J1O_c6d82a78a9599b1a0bd6a5fad4ae09971e750266c4cef603", "notification": {"notificationType": 4}}
google_play	push/7fd35bb150f3c979	subscriptionNotification	2026-12-31 08:55:59+00	2027-01-10 08:56:04+00	notification	play_8005307dacc4d265092ad258	{play_8005307dacc4d265092ad258}	{"token": "recorded.AO-J1O_c6d82a78a9599b1a0bd6a5fad4ae09971e750266c4cef603", "notification": {"notificationType": 2}}
google_play	push/747086bed9b0c7c7	voidedPurchaseNotification	2027-01-05 08:55:59+00	2027-01-10 08:56:05+00	notification	play_8005307dacc4d265092ad258	{play_8005307dacc4d265092ad258}	{"token": "recorded.AO-J1O_c6d82a78a9599b1a0bd6a5fad4ae09971e750266c4cef603", "notification": {"orderId": "GPA.3300-0000-9622-29430..0", "refundType": 1, "productType": 1}}
google_play	play_189102d75d797a2305b5be21/60cbdb86faf6f025ee31f4bd64ca84a857df954e57f1f07dc54fb2c312486fdb	SUBSCRIPTION	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	api	play_189102d75d797a2305b5be21	{play_189102d75d797a2305b5be21}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-31T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-6691-88601"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "5bcaf043-6c0f-4c70-9590-d5f9e06ace5b"}}, "token": "recorded.AO-J1O_f1e7afdf0f3fd765dcceb56fd26f00c65ef68d361f4b0102", "askedAt": 1799571365246581}
google_play	push/6a332d1a3a965d53	subscriptionNotification	2026-12-21 08:55:59+00	2027-01-10 08:56:05+00	notification	play_189102d75d797a2305b5be21	{play_95e72f4f8701b0b119f62e07}	{"token": "recorded.AO-J1O_7cadbc606bcaed3eb72108bf38836f8e78413f65549eaeb1", "notification": {"notificationType": 4}}
google_play	play_fa0308ad5d3c4e98cf8e8f20/3723c257c91a388a541c2b6f69e56bfbd5cda8553c309b14757dbccbe3c3347b	PRODUCT	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	api	play_fa0308ad5d3c4e98cf8e8f20	{play_fa0308ad5d3c4e98cf8e8f20}	{"reply": {"orderId": "GPA.3300-0000-6058-77458", "productLineItem": [{"productId": "pass", "productOfferDetails": {"quantity": 1, "consumptionState": "CONSUMPTION_STATE_YET_TO_BE_CONSUMED", "refundableQuantity": 1}}], "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "purchaseStateContext": {"purchaseState": "PURCHASED"}, "purchaseCompletionTime": "2027-01-08T08:55:59.000Z", "obfuscatedExternalAccountId": "dff4cc83-00ab-468e-8025-d6d114232af5"}, "token": "recorded.AO-J1O_e88dea5e701f65acd027cbd813fb05fb9234534a1b1bed79", "askedAt": 1799571365479297}
google_play	play_8005307dacc4d265092ad258/9aa94a7b155ea8ad0d48f9133bee4f825d2c938443b67f456b99721b14c60b73	SUBSCRIPTION	2027-01-10 08:56:04+00	2027-01-10 08:56:04+00	api	play_8005307dacc4d265092ad258	{play_8005307dacc4d265092ad258}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2027-01-30T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-9622-29430..0"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "17bc07ce-8776-4633-8d60-e75f02de44c9"}}, "token": "recorded.AO-J1O_c6d82a78a9599b1a0bd6a5fad4ae09971e750266c4cef603", "askedAt": 1799571364972512}
google_play	play_8005307dacc4d265092ad258/d00a0265a1ae3838556fe09f7b2090bab38399511517e0f0c0bf66eab1c038ad	SUBSCRIPTION	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	api	play_8005307dacc4d265092ad258	{play_8005307dacc4d265092ad258}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2027-01-05T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": false}, "latestSuccessfulOrderId": "GPA.3300-0000-9622-29430..0"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_EXPIRED", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "17bc07ce-8776-4633-8d60-e75f02de44c9"}}, "token": "recorded.AO-J1O_c6d82a78a9599b1a0bd6a5fad4ae09971e750266c4cef603", "askedAt": 1799571365139409}
google_play	push/957ebfdd914110ba	subscriptionNotification	2026-12-01 08:55:59+00	2027-01-10 08:56:05+00	notification	play_189102d75d797a2305b5be21	{play_189102d75d797a2305b5be21}	{"token": "recorded.AO-J1O_f1e7afdf0f3fd765dcceb56fd26f00c65ef68d361f4b0102", "notification": {"notificationType": 4}}
google_play	play_95e72f4f8701b0b119f62e07/3e8670dc12504e1a87fdf47129453ca31f4bfcc116cb727887943ede09b2885c	SUBSCRIPTION	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	api	play_189102d75d797a2305b5be21	{play_95e72f4f8701b0b119f62e07,play_189102d75d797a2305b5be21}	{"reply": {"lineItems": [{"productId": "yearly", "expiryTime": "2027-12-21T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-3906-93580"}], "startTime": "2026-12-21T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "linkedPurchaseToken": "recorded.AO-J1O_f1e7afdf0f3fd765dcceb56fd26f00c65ef68d361f4b0102", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "5bcaf043-6c0f-4c70-9590-d5f9e06ace5b"}}, "token": "recorded.AO-J1O_7cadbc606bcaed3eb72108bf38836f8e78413f65549eaeb1", "askedAt": 1799571365327364}
google_play	play_189102d75d797a2305b5be21/1b62b4c7beb2b29bf38440a426bc2618130ce1e280ce0e698b9018aeebef66fd	SUBSCRIPTION	2027-01-10 08:56:05+00	2027-01-10 08:56:05+00	api	play_189102d75d797a2305b5be21	{play_95e72f4f8701b0b119f62e07,play_189102d75d797a2305b5be21}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-21T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": false}, "latestSuccessfulOrderId": "GPA.3300-0000-6691-88601"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_EXPIRED", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING", "canceledStateContext": {"replacementCancellation": {}}, "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "5bcaf043-6c0f-4c70-9590-d5f9e06ace5b"}}, "token": "recorded.AO-J1O_f1e7afdf0f3fd765dcceb56fd26f00c65ef68d361f4b0102", "askedAt": 1799571365334788}
google_play	push/04f486a314d418d9	oneTimeProductNotification	2027-01-08 08:55:59+00	2027-01-10 08:56:05+00	notification	play_fa0308ad5d3c4e98cf8e8f20	{play_fa0308ad5d3c4e98cf8e8f20}	{"token": "recorded.AO-J1O_e88dea5e701f65acd027cbd813fb05fb9234534a1b1bed79", "notification": {"notificationType": 1}}
google_play	play_187a8bbb595af81b8e9b5754/85e1c0eee31fa927f7a71c230b2355b6d5ded58d2af4bbffb88339b81bddfafd	SUBSCRIPTION	2027-01-10 08:56:07+00	2027-01-10 08:56:04+00	api	play_187a8bbb595af81b8e9b5754	{play_187a8bbb595af81b8e9b5754}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2027-01-30T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-3831-86367..0"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "3a7c2000-6d76-4f29-a021-cd623d25885c"}}, "token": "recorded.AO-J1O_72f0ac7b26757815155174dd1ed62776f3e4fed2a351e3bc", "askedAt": 1799571367495282}
google_play	play_9e9e3913a95334d0b6e7b05a/ff3b21625242d0a805d780458a4da24c83f2465efd65f941f5d95eda2724a122	SUBSCRIPTION	2027-01-10 08:56:07+00	2027-01-10 08:56:04+00	api	play_9e9e3913a95334d0b6e7b05a	{play_9e9e3913a95334d0b6e7b05a}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2027-01-30T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": false}, "latestSuccessfulOrderId": "GPA.3300-0000-2449-10253..0"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_CANCELED", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED", "canceledStateContext": {"userInitiatedCancellation": {"cancelTime": "2027-01-03T08:55:59.000Z"}}, "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "7dea3189-eef0-4ea2-bc6f-4a6718c55584"}}, "token": "recorded.AO-J1O_cc759a868614a60f7dc3a49dd34e42292f5e90da7f8cae3a", "askedAt": 1799571367541716}
google_play	play_95e72f4f8701b0b119f62e07/759b5b2953c9361a93ecd9282c00dad34c2087a01c28229755cc0d695071019f	SUBSCRIPTION	2027-01-10 08:56:07+00	2027-01-10 08:56:07+00	api	play_189102d75d797a2305b5be21	{play_95e72f4f8701b0b119f62e07,play_189102d75d797a2305b5be21}	{"reply": {"lineItems": [{"productId": "yearly", "expiryTime": "2027-12-21T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-3906-93580"}], "startTime": "2026-12-21T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE", "linkedPurchaseToken": "recorded.AO-J1O_f1e7afdf0f3fd765dcceb56fd26f00c65ef68d361f4b0102", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "5bcaf043-6c0f-4c70-9590-d5f9e06ace5b"}}, "token": "recorded.AO-J1O_7cadbc606bcaed3eb72108bf38836f8e78413f65549eaeb1", "askedAt": 1799571367629594}
google_play	play_91ad3553105bb1866fb09825/95b47742c2c2b432d6e979dedf7327f5feb69ec863d50573653946a951c8c287	SUBSCRIPTION	2027-01-10 08:56:07+00	2027-01-10 08:56:07+00	api	play_91ad3553105bb1866fb09825	{play_91ad3553105bb1866fb09825}	{"reply": {"lineItems": [{"productId": "monthly", "expiryTime": "2026-12-31T08:55:59.000Z", "offerPhase": {"basePrice": {}}, "offerDetails": {"basePlanId": "standard"}, "autoRenewingPlan": {"autoRenewEnabled": true}, "latestSuccessfulOrderId": "GPA.3300-0000-9923-94511"}], "startTime": "2026-12-01T08:55:59.000Z", "subscriptionState": "SUBSCRIPTION_STATE_ON_HOLD", "acknowledgementState": "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED", "externalAccountIdentifiers": {"obfuscatedExternalAccountId": "74fac7e5-f9a7-48d2-865c-5b9d3d9f6451"}}, "token": "recorded.AO-J1O_19c880d613ba57d6a3061dfd184a01f1ed8a98171722fea1", "askedAt": 1799571367685435}
\.
COPY public.purchase_links ("position", source, purchase, account_id, since, cause) FROM stdin;
1	stripe	sub_imported7	614a19f9-de6c-460c-acab-b27d482e3695	2027-01-10 08:55:56+00	match
2	app_store	140615161897911	970abb81-2d90-4426-ab2f-12ae9f0b167b	2027-01-10 08:56:00+00	restore
3	app_store	153871910382819	dfb98bc9-fe60-4a17-b00b-d15616e2c763	2027-01-10 08:56:00+00	transfer
4	stripe	sub_f6287203619c	bdcfbef1-0a61-45d9-834b-ec8595dfee99	2027-01-10 08:56:01+00	match
5	stripe	sub_a2bd6263d78a	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2027-01-10 08:56:01+00	operator
6	stripe	sub_bf5f84448c1a	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	2027-01-10 08:56:03+00	match
7	stripe	sub_810c8ce9307f	47044786-d809-4c00-b599-a39844268a91	2027-01-10 08:56:03+00	operator
\.
COPY public.purchases (source, id, "position", account_id, paid_at, ends_at, will_renew, is_sandbox, is_shared, receipts, folded, state, derivations, incidents, problem, search_ids, renews_at, gap, asked_gap, next_ask_at, refused_products, is_unchecked) FROM stdin;
stripe	sub_61ac2c9b57f2	1	5f341917-f93c-4693-bb3d-9496c5405efc	2026-08-23 08:55:51+00	2027-08-23 08:55:51+00	f	f	f	{61AC2C9B57F2-0001,in_61ac2c9b57f21,sub_61ac2c9b57f2}	{61ac2c9b57f20001,in61ac2c9b57f21,sub61ac2c9b57f2,sub61ac2c9b57f2}	active	4	[]	\N	{cus61ac2c9b57f2,pi61ac2c9b57f21}	\N	\N	\N	\N	{}	f
stripe	sub_imported7	5	614a19f9-de6c-460c-acab-b27d482e3695	2027-01-10 08:55:56+00	2027-01-30 08:55:56+00	t	f	f	{}	{subimported7}	unknown	1	[]	\N	{subimported7}	2027-01-30 08:55:56+00	\N	\N	\N	{}	t
app_store	119442131032111	6	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{119442131032111,119442131032112}	{119442131032111,119442131032112,119442131032111}	active	2	[]	\N	{}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
app_store	129947581142630	8	b16c5065-d05c-4d9f-8113-7609a91d2b7c	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	t	f	f	{129947581142630,129947581142631}	{129947581142630,129947581142631,129947581142630}	active	3	[{"at": 1799139359, "kind": "refund", "reference": "129947581142631"}]	\N	{}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
app_store	125275031373986	11	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{125275031373986}	{125275031373986,125275031373986}	trialing	1	[]	\N	{}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
app_store	164249786264380	12	9ba6837a-31d5-4169-a5ec-4b45268db08f	2026-12-01 08:55:59+00	2027-01-28 08:55:59+00	t	f	f	{164249786264380}	{164249786264380,164249786264380}	past_due	2	[{"at": 1798707359, "kind": "declined_payment", "reference": "164249786264380"}]	\N	{}	2026-12-31 08:55:59+00	\N	\N	\N	{}	f
app_store	179641915426961	14	3f13697d-5bc0-4b1e-94a3-831019fc547c	2027-01-05 08:55:59+00	2028-01-05 08:55:59+00	t	f	f	{179641915426961,179641915426962,179641915426963}	{179641915426961,179641915426962,179641915426963,179641915426961}	active	3	[]	\N	{}	2028-01-05 08:55:59+00	\N	\N	\N	{}	f
app_store	sandbox-117645202901132	17	c6b61a53-8738-44f6-9415-6e482fc7212d	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	t	f	{117645202901132,117645202901133}	{117645202901132,117645202901133,sandbox117645202901132}	active	2	[]	\N	{}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
app_store	140615161897911	19	970abb81-2d90-4426-ab2f-12ae9f0b167b	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	t	{140615161897911,140615161897912}	{140615161897911,140615161897912,140615161897911}	active	3	[]	\N	{}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
app_store	153871910382819	22	dfb98bc9-fe60-4a17-b00b-d15616e2c763	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{153871910382819,153871910382820}	{153871910382819,153871910382820,153871910382819}	active	3	[]	\N	{}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_60de3a2f563c	25	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{60DE3A2F563C-0001,60DE3A2F563C-0002,in_60de3a2f563c1,in_60de3a2f563c2,sub_60de3a2f563c}	{60de3a2f563c0001,60de3a2f563c0002,in60de3a2f563c1,in60de3a2f563c2,sub60de3a2f563c,sub60de3a2f563c}	active	5	[]	\N	{ch60de3a2f563c1,ch60de3a2f563c2,cus60de3a2f563c}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_3b562bb15960	30	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	t	f	f	{3B562BB15960-0001,3B562BB15960-0002,in_3b562bb159601,in_3b562bb159602,sub_3b562bb15960}	{3b562bb159600001,3b562bb159600002,in3b562bb159601,in3b562bb159602,sub3b562bb15960,sub3b562bb15960}	active	6	[{"at": 1799139359, "kind": "refund", "reference": "in_3b562bb159602"}]	\N	{ch3b562bb159601,ch3b562bb159602,cus3b562bb15960,pi3b562bb159602}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_b0c11b04f7e8	36	ad8aada4-a4cc-40da-93cb-875e53960569	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	t	f	f	{B0C11B04F7E8-0001,B0C11B04F7E8-0002,in_b0c11b04f7e81,in_b0c11b04f7e82,sub_b0c11b04f7e8}	{b0c11b04f7e80001,b0c11b04f7e80002,inb0c11b04f7e81,inb0c11b04f7e82,subb0c11b04f7e8,subb0c11b04f7e8}	active	6	[{"at": 1799139359, "kind": "chargeback", "reference": "in_b0c11b04f7e82"}]	\N	{chb0c11b04f7e81,chb0c11b04f7e82,cusb0c11b04f7e8,dpb0c11b04f7e8,pib0c11b04f7e82}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_d856bfd2a7a9	42	0597885f-f829-4979-88af-b7333c116a95	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{D856BFD2A7A9-0001,in_d856bfd2a7a91,sub_d856bfd2a7a9}	{d856bfd2a7a90001,ind856bfd2a7a91,subd856bfd2a7a9,subd856bfd2a7a9}	trialing	3	[]	\N	{cusd856bfd2a7a9}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_d4a45175f727	45	3f081107-4b80-4a51-9394-54173c845fb6	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	f	f	f	{D4A45175F727-0001,D4A45175F727-0002,in_d4a45175f7271,in_d4a45175f7272,sub_d4a45175f727}	{d4a45175f7270001,d4a45175f7270002,ind4a45175f7271,ind4a45175f7272,subd4a45175f727,subd4a45175f727}	active	6	[]	\N	{chd4a45175f7271,chd4a45175f7272,cusd4a45175f727}	\N	\N	\N	\N	{}	f
stripe	cs_0c8bcb963f59	51	1b731fcf-61ef-4506-8b4f-dc58afc204d3	2027-01-08 08:55:59+00	2028-01-09 08:55:59+00	f	f	f	{cs_0c8bcb963f59,pi_0c8bcb963f591}	{cs0c8bcb963f59,pi0c8bcb963f591,cs0c8bcb963f59}	ended	1	[]	\N	{cs0c8bcb963f59,cus0c8bcb963f59,pi0c8bcb963f591}	\N	\N	\N	\N	{}	f
stripe	sub_f6287203619c	52	bdcfbef1-0a61-45d9-834b-ec8595dfee99	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{F6287203619C-0001,F6287203619C-0002,in_f6287203619c1,in_f6287203619c2,sub_f6287203619c}	{f6287203619c0001,f6287203619c0002,inf6287203619c1,inf6287203619c2,subf6287203619c,subf6287203619c}	active	6	[]	\N	{chf6287203619c1,chf6287203619c2,cusf6287203619c}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_a2bd6263d78a	58	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{A2BD6263D78A-0001,A2BD6263D78A-0002,in_a2bd6263d78a1,in_a2bd6263d78a2,sub_a2bd6263d78a}	{a2bd6263d78a0001,a2bd6263d78a0002,ina2bd6263d78a1,ina2bd6263d78a2,suba2bd6263d78a,suba2bd6263d78a}	active	6	[]	\N	{cha2bd6263d78a1,cha2bd6263d78a2,cusa2bd6263d78a}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_c0d3a5f088d7	64	\N	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{C0D3A5F088D7-0001,in_c0d3a5f088d71,sub_c0d3a5f088d7}	{c0d3a5f088d70001,inc0d3a5f088d71,subc0d3a5f088d7,subc0d3a5f088d7}	unknown	2	[]	\N	{chc0d3a5f088d71,cusc0d3a5f088d7}	\N	\N	\N	\N	{}	f
stripe	sub_5e0580275b4c	66	27974281-834d-4473-82af-4e8ae94cbffc	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{5E0580275B4C-0001,5E0580275B4C-0002,in_5e0580275b4c1,in_5e0580275b4c2,sub_5e0580275b4c}	{5e0580275b4c0001,5e0580275b4c0002,in5e0580275b4c1,in5e0580275b4c2,sub5e0580275b4c,sub5e0580275b4c}	active	7	[]	\N	{cus5e0580275b4c,pi5e0580275b4c1,pi5e0580275b4c2}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_a15ad15a6b49	73	a7998371-13cb-4902-a102-62adec3a19fe	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	t	f	f	{A15AD15A6B49-0001,A15AD15A6B49-0002,in_a15ad15a6b491,in_a15ad15a6b492,sub_a15ad15a6b49}	{a15ad15a6b490001,a15ad15a6b490002,ina15ad15a6b491,ina15ad15a6b492,suba15ad15a6b49,suba15ad15a6b49}	active	8	[{"at": 1799139359, "kind": "refund", "reference": "in_a15ad15a6b492"}]	\N	{cha15ad15a6b492,cusa15ad15a6b49,pia15ad15a6b491,pia15ad15a6b492}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_db057f00836f	81	dce29820-2614-42fe-8a4c-2d1b52cc6282	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	t	f	f	{DB057F00836F-0001,DB057F00836F-0002,in_db057f00836f1,in_db057f00836f2,sub_db057f00836f}	{db057f00836f0001,db057f00836f0002,indb057f00836f1,indb057f00836f2,subdb057f00836f,subdb057f00836f}	active	8	[{"at": 1799139359, "kind": "chargeback", "reference": "in_db057f00836f2"}]	\N	{chdb057f00836f2,cusdb057f00836f,dpdb057f00836f,pidb057f00836f1,pidb057f00836f2}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_4838ac13e455	89	d2ee9300-8794-4e58-a644-22300e87969d	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{4838AC13E455-0001,in_4838ac13e4551,sub_4838ac13e455}	{4838ac13e4550001,in4838ac13e4551,sub4838ac13e455,sub4838ac13e455}	trialing	3	[]	\N	{cus4838ac13e455}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_2823c3e2f3fc	92	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	f	f	f	{2823C3E2F3FC-0001,2823C3E2F3FC-0002,in_2823c3e2f3fc1,in_2823c3e2f3fc2,sub_2823c3e2f3fc}	{2823c3e2f3fc0001,2823c3e2f3fc0002,in2823c3e2f3fc1,in2823c3e2f3fc2,sub2823c3e2f3fc,sub2823c3e2f3fc}	active	8	[]	\N	{cus2823c3e2f3fc,pi2823c3e2f3fc1,pi2823c3e2f3fc2}	\N	\N	\N	\N	{}	f
stripe	cs_14d2be2a36c2	100	2a8cf959-a024-4819-b58d-f1c035fb1b84	2027-01-08 08:55:59+00	2028-01-09 08:55:59+00	f	f	f	{cs_14d2be2a36c2,pi_14d2be2a36c21}	{cs14d2be2a36c2,pi14d2be2a36c21,cs14d2be2a36c2}	ended	1	[]	\N	{cs14d2be2a36c2,cus14d2be2a36c2,pi14d2be2a36c21}	\N	\N	\N	\N	{}	f
stripe	sub_bf5f84448c1a	101	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{BF5F84448C1A-0001,BF5F84448C1A-0002,in_bf5f84448c1a1,in_bf5f84448c1a2,sub_bf5f84448c1a}	{bf5f84448c1a0001,bf5f84448c1a0002,inbf5f84448c1a1,inbf5f84448c1a2,subbf5f84448c1a,subbf5f84448c1a}	active	8	[]	\N	{cusbf5f84448c1a,pibf5f84448c1a1,pibf5f84448c1a2}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_810c8ce9307f	109	47044786-d809-4c00-b599-a39844268a91	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{810C8CE9307F-0001,810C8CE9307F-0002,in_810c8ce9307f1,in_810c8ce9307f2,sub_810c8ce9307f}	{810c8ce9307f0001,810c8ce9307f0002,in810c8ce9307f1,in810c8ce9307f2,sub810c8ce9307f,sub810c8ce9307f}	active	8	[]	\N	{cus810c8ce9307f,pi810c8ce9307f1,pi810c8ce9307f2}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
stripe	sub_1b021f813335	117	\N	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{1B021F813335-0001,in_1b021f8133351,sub_1b021f813335}	{1b021f8133350001,in1b021f8133351,sub1b021f813335,sub1b021f813335}	unknown	3	[]	\N	{cus1b021f813335,pi1b021f8133351}	\N	\N	\N	\N	{}	f
google_play	play_8005307dacc4d265092ad258	131	17bc07ce-8776-4633-8d60-e75f02de44c9	2026-12-31 08:55:59+00	2027-01-05 08:55:59+00	f	f	f	{GPA.3300-0000-9622-29430,GPA.3300-0000-9622-29430..0}	{gpa33000000962229430,gpa330000009622294300,play8005307dacc4d265092ad258}	ended	5	[{"at": 1799139359, "kind": "refund", "reference": "GPA.3300-0000-9622-29430..0"}]	\N	{recordedaoj1oc6d82a78a9599b1a0bd6a5fad4ae09971e750266c4cef603,play8005307dacc4d265092ad258}	\N	\N	\N	\N	{}	f
google_play	play_fa0308ad5d3c4e98cf8e8f20	138	dff4cc83-00ab-468e-8025-d6d114232af5	2027-01-08 08:55:59+00	2027-04-08 08:55:59+00	f	f	f	{GPA.3300-0000-6058-77458}	{gpa33000000605877458,playfa0308ad5d3c4e98cf8e8f20}	ended	1	[]	\N	{recordedaoj1oe88dea5e701f65acd027cbd813fb05fb9234534a1b1bed79,playfa0308ad5d3c4e98cf8e8f20}	\N	\N	\N	\N	{}	f
google_play	play_187a8bbb595af81b8e9b5754	120	3a7c2000-6d76-4f29-a021-cd623d25885c	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	t	f	f	{GPA.3300-0000-3831-86367,GPA.3300-0000-3831-86367..0}	{gpa33000000383186367,gpa330000003831863670,play187a8bbb595af81b8e9b5754}	active	4	[]	\N	{recordedaoj1o72f0ac7b26757815155174dd1ed62776f3e4fed2a351e3bc,play187a8bbb595af81b8e9b5754}	2027-01-30 08:55:59+00	\N	\N	\N	{}	f
google_play	play_9e9e3913a95334d0b6e7b05a	123	7dea3189-eef0-4ea2-bc6f-4a6718c55584	2026-12-31 08:55:59+00	2027-01-30 08:55:59+00	f	f	f	{GPA.3300-0000-2449-10253,GPA.3300-0000-2449-10253..0}	{gpa33000000244910253,gpa330000002449102530,play9e9e3913a95334d0b6e7b05a}	active	6	[]	\N	{recordedaoj1occ759a868614a60f7dc3a49dd34e42292f5e90da7f8cae3a,play9e9e3913a95334d0b6e7b05a}	\N	\N	\N	\N	{}	f
google_play	play_189102d75d797a2305b5be21	136	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	2026-12-21 08:55:59+00	2027-12-21 08:55:59+00	t	f	f	{GPA.3300-0000-3906-93580,GPA.3300-0000-6691-88601}	{gpa33000000390693580,gpa33000000669188601,play189102d75d797a2305b5be21}	active	3	[]	\N	{recordedaoj1of1e7afdf0f3fd765dcceb56fd26f00c65ef68d361f4b0102,play189102d75d797a2305b5be21,recordedaoj1o7cadbc606bcaed3eb72108bf38836f8e78413f65549eaeb1,play95e72f4f8701b0b119f62e07}	2027-12-21 08:55:59+00	\N	\N	\N	{}	f
google_play	play_91ad3553105bb1866fb09825	128	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	2026-12-01 08:55:59+00	2026-12-31 08:55:59+00	t	f	f	{GPA.3300-0000-9923-94511}	{gpa33000000992394511,play91ad3553105bb1866fb09825}	past_due	5	[{"at": 1798707359, "kind": "declined_payment", "reference": "GPA.3300-0000-9923-94511"}]	\N	{recordedaoj1o19c880d613ba57d6a3061dfd184a01f1ed8a98171722fea1,play91ad3553105bb1866fb09825}	2026-12-31 08:55:59+00	\N	\N	2027-01-11 08:56:07+00	{}	f
\.
COPY public.purge_consumers (name, purged_through) FROM stdin;
eu	0
default	0
\.
COPY public.purge_receipts (consumer, "position") FROM stdin;
eu	3
\.
COPY public.rate_limit_uses (id, bucket, expires_at) FROM stdin;
1	\\xb6ace70bf69dd4e086ca78678645b6db32ff0dc67ff743c4f6cac1860d7a4b2a	2027-01-10 09:56:08+00
\.
COPY public.recovery_cases (id, account_id, "position", key_id, opened_at, opened_by, case_code_mac, claim_token_hash, wait_until, lapses_at, failures, verified_by, consented_at, objected_at, approved_by, keeps_devices, invitation_id, completed_at, device_id, outcome, approved_by_admin, self_claim_at, first_device_id, undone_at) FROM stdin;
18a678f1-a99d-408c-8aac-4a6c55047963	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	1	13a6ea15-d096-448f-ad69-505e668b9b76	2027-01-10 08:55:58+00	ada	\N	\N	2027-01-11 08:55:58+00	2027-01-24 08:55:58+00	0	ada	\N	2027-01-10 08:55:58+00	\N	f	\N	\N	\N	\N	f	\N	\N	\N
ba964785-33f5-4b01-9ff7-edef96e2b722	6dea0649-1a26-4867-a496-8f6eb6411f09	2	6bdedb01-7352-45fd-9ef6-9faa902546aa	2027-01-10 08:55:58+00	ada	\N	\N	2027-01-11 08:55:58+00	2027-01-24 08:55:58+00	0	ada	\N	\N	ada	f	775b4a67-35aa-4bb7-8a5c-c014b9a6c952	2027-01-10 08:55:58+00	b8f222d1-7924-4513-8b43-892305e06a85	completed	t	\N	b8f222d1-7924-4513-8b43-892305e06a85	\N
df6514d7-ad2f-4fa8-9bb9-049c02eca53c	adf7a186-5bea-465e-8a60-636e573ff0ab	3	a4d3a4e2-aaf5-4b4a-82a7-61d3e5717e0e	2027-01-10 08:55:58+00	ada	\N	\N	2027-01-11 08:55:58+00	2027-01-24 08:55:58+00	0	ada	\N	\N	ada	f	2507118d-3616-4e2e-a76b-9fbbae49c1f6	2027-01-10 08:55:58+00	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	completed	t	\N	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	2027-01-10 08:55:58+00
81569c6f-86b2-40a0-b996-fe39c1629c65	f2e96725-acb0-423f-8f6b-a61daefc81e7	4	603bea50-bb8e-4210-806b-8b20ed860b39	2027-01-10 08:55:58+00	ada	\N	\N	2027-01-11 08:55:58+00	2027-01-24 08:55:58+00	0	\N	\N	\N	\N	f	\N	\N	\N	denied	f	\N	\N	\N
75104172-a92b-4a8e-bc37-fd9fa9060b10	f2e96725-acb0-423f-8f6b-a61daefc81e7	5	603bea50-bb8e-4210-806b-8b20ed860b39	2027-01-10 08:55:58+00	ada	\N	\N	2027-01-11 08:55:58+00	2027-01-24 08:55:58+00	1	ada	\N	\N	ada	f	3c4391e9-7517-4806-9f86-b237215fceb6	2027-01-10 08:55:58+00	91e4b6bf-d7b7-466d-829a-da486f2dba02	completed	t	\N	91e4b6bf-d7b7-466d-829a-da486f2dba02	\N
89e619fc-5d3a-4e43-90e0-99007645e768	628992ce-42b8-4e34-8b19-f0455ead52a3	6	1f8018dc-c171-43ea-a490-a8dec7ce392b	2027-01-10 08:55:58+00	ada	\N	\N	2027-01-11 08:55:58+00	2027-01-24 08:55:58+00	0	ada	\N	\N	ada	f	2d62cb18-9897-49c6-820f-6bd43ccad302	\N	\N	\N	t	\N	\N	\N
734b422b-4f6a-4b7d-a032-f7d5821c2367	304bbe45-935e-47dc-8f2b-1033e7c28520	7	7edba768-f738-4fc7-8440-1792f337189b	2027-01-10 08:55:58+00	\N	\\x4c63b7f71dd76b4b9bf5f4c76a9fc60b054e645f8db6a7bc547395997a337716	\\xde4997a73f0022fd088d0683c0a9f8531ee3e2ddb19e3f10ff194f6b4cfc43ea	2027-01-11 08:55:58+00	2027-01-24 08:55:58+00	0	\N	\N	\N	\N	f	\N	\N	\N	\N	f	\N	\N	\N
\.
COPY public.recovery_keys (id, account_id, "position", key_hash, effective_at, requested_by, follows_another, is_revived) FROM stdin;
44cc3ee6-e9d8-4975-a76e-24d59479070a	72984f1d-b8c6-49bd-b3df-be41c8e2b0ee	4	\\x2e198d4d5948f24f3030993209f96523cd291c1d7184fccd9ee12dffd904f3cf	2026-08-23 08:55:52+00	\N	f	f
be417538-9b59-4cf9-a14c-2ffccd96a0d6	11e6b7c7-29a9-4c3d-911e-f76636429ad3	5	\\x7b31d9c305febb945db7c780a63e6d9f5a68312cc60b6df5384cc08acb339df0	2026-11-11 08:55:52+00	\N	f	f
f4f063eb-d3d7-4b97-a687-26fa7a0e8013	47fef16b-ca62-4bef-88c2-7a0a193a4adb	6	\\xf77e31c83aaa2e5c6754fdabae520824b0804ed6ef7641399d10f877a06766f3	2026-11-11 08:55:52+00	\N	f	f
df03e8d3-4a8f-416d-ad1f-e8edf755e889	3af8196d-883f-4616-bd05-1a5083514e5f	7	\\x77152ed5356846eef3ad733f242027928918381ece465e3827a941f7a0e1ed05	2027-01-10 08:55:53+00	\N	f	f
af750d11-2f7c-4c52-bd3e-932e249c4e42	5d657f68-2e59-4475-892a-2f69758536f4	8	\\xa6ae65042811c2ec5538280ab50ee7bffdb84097ed2142939ca55bd75610676c	2027-01-10 08:55:57+00	\N	f	f
53acf372-15c4-4071-adc6-a4045808ad23	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	9	\\x4664433fc246a6174a08dade47f39cdd3ac705e818cc17b1a593e68920267188	2027-01-10 08:55:57+00	\N	f	f
b0c0370d-035c-4e00-96c4-79a7d103ec69	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	10	\\x09ff614438dd7fdf7cabcfb657fd4682a09e30037de920d8ddf597105b6b5e3d	2027-01-10 08:55:57+00	\N	f	f
81e58186-4d4e-436f-b9d1-8ffc6de1d387	58036afa-1c0b-45ea-9be7-cd5082128318	11	\\x98c9d29ac7453c6f178f42962ff402cb884e0d685d229e7ac1ae8d9eea98172e	2027-01-10 08:55:57+00	\N	f	f
19da9bee-a106-47a4-8015-1a21c4869568	4d786b1c-e349-4dea-8408-49791955bfff	12	\\xcc9702a1c2f4fef959cd930bee7253c411df32f9bfa8ec4bbf5f4f5405de8cd1	2027-01-10 08:55:57+00	\N	f	f
e1c42cbd-6d3f-4ee6-92ac-392201f572d2	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	13	\\xc5daf5ed2d43929e07a279d0c429e0a99a657dd0b70c258ec43388781655dc4d	2027-01-10 08:55:57+00	\N	f	f
e8e66583-6d4d-4052-b7b3-70bae852ee6e	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	14	\\x62b7d085abe9aeae7d9f5f65714620b7ef96fb1d6816b9564e471f7eea79efa5	2027-02-09 08:55:57+00	c5c145ea-8f92-4956-a256-40313d511829	t	f
ac7bef6e-f5d4-4170-b8fe-43dd76e1aa68	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	15	\\x82e6235d32839a5ee9e793ddfb7e0eb8c8c1de390b46888d5a4ea30ba8752b10	2027-01-10 08:55:57+00	\N	f	f
13a6ea15-d096-448f-ad69-505e668b9b76	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	16	\\x4d38111c2f8ecf3a8579a8be13a89efe06e5b3cc6a43c337e16396df6fe37716	2027-01-10 08:55:58+00	\N	f	f
d56719a0-f6b2-4456-98b3-7890edbd986f	6dea0649-1a26-4867-a496-8f6eb6411f09	19	\\x4f6666e0abdec2dab316cbf9fd77cfcfde650c4ff36375b6ab554c614e9c679a	2027-01-10 08:55:58+00	\N	f	f
a4d3a4e2-aaf5-4b4a-82a7-61d3e5717e0e	adf7a186-5bea-465e-8a60-636e573ff0ab	22	\\x9e883498353bccce6377e830345f41f7b5812ed124fa14d175fcd32e4ed72fdb	2027-01-10 08:55:58+00	\N	f	t
30da566c-5035-4e16-b13b-a251cab2ba24	adf7a186-5bea-465e-8a60-636e573ff0ab	23	\\xb8469add2e6abb0adc759d41a8597bda4d37886f1d12537b353e4fbc5a9edca6	2027-01-10 08:55:58+00	\N	t	f
7edba768-f738-4fc7-8440-1792f337189b	304bbe45-935e-47dc-8f2b-1033e7c28520	25	\\x0b4447e6adeb2ff406279f81bc8664bdff29e2891c8e07cdd9ec0210a9980293	2027-01-10 08:55:58+00	\N	f	f
1f8018dc-c171-43ea-a490-a8dec7ce392b	628992ce-42b8-4e34-8b19-f0455ead52a3	26	\\xd8a21961cafc2e2c2c5da8cff341537d73341377f50557897c5b8947f40ef914	2027-01-10 08:55:58+00	\N	f	f
2947cab3-c262-4ed3-9ae8-1d93d46755eb	f2e96725-acb0-423f-8f6b-a61daefc81e7	27	\\xb2edc95a7d770cd7e1c49bcd71098edb2e063209e90dd5f4c8721c76b3c5cf91	2027-01-10 08:55:58+00	\N	f	f
52c00a3f-ea13-4be8-b33e-dfc1c5ab65e9	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	28	\\xe9d573860b31adf9391c378ea4ad7f931a8bc0baca8c6f83917134c6b3ef3e9d	2027-01-10 08:55:59+00	\N	f	f
2594cadf-a391-4d95-84fb-2d8855fe8b4c	b16c5065-d05c-4d9f-8113-7609a91d2b7c	29	\\x47663e8be3841eb2ff7fcd7052deff347f0fb9c0a8c2eedab633fba449ca3851	2027-01-10 08:55:59+00	\N	f	f
2712bb78-6fc5-4927-b6bf-91fa09564518	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	30	\\x425c89ef613f403bc85073a0edf1454bdb1f1d7abddde51d2c416956c147b0dc	2027-01-10 08:55:59+00	\N	f	f
bc07475a-e1e8-4422-b4d6-e3c378ac9d4c	9ba6837a-31d5-4169-a5ec-4b45268db08f	31	\\x65e0460f6089c24fd9e06116cbdc549f592c46dccb284deb9d3e4875bbccfa89	2027-01-10 08:55:59+00	\N	f	f
8f20bb86-69d6-44b7-9220-b7a669e7be92	3f13697d-5bc0-4b1e-94a3-831019fc547c	32	\\x1d6743dfc1d85ee2f3e4a2de6c1b00f00e77ce222f1c06c780fe83e7491fa05b	2027-01-10 08:55:59+00	\N	f	f
545a80c1-fe8e-4014-82f5-d0450f9bbf60	c6b61a53-8738-44f6-9415-6e482fc7212d	33	\\xffbcc1c4958340083e348439fa2bdc60194b723b529b8065f8d57216a04f1727	2027-01-10 08:56:00+00	\N	f	f
a80c3a6d-2b26-46a3-8358-930f2ad690fa	970abb81-2d90-4426-ab2f-12ae9f0b167b	34	\\x28055e04d222a7d76aff7f4617b3f9f05bd84bd890b2587848a5b033c582fefa	2027-01-10 08:56:00+00	\N	f	f
cdf34df3-6fae-4d9d-a2a2-b518cd51ee53	b88925fb-8308-4ba2-9e22-c889b09a9609	35	\\x8c784541947a486b0da5508b668246b92125ac61ba11efda2a593b6f462dfa11	2027-01-10 08:56:00+00	\N	f	f
9959ac81-d927-45d4-a202-0d0ea802f8cd	dfb98bc9-fe60-4a17-b00b-d15616e2c763	36	\\x45929292534388651d75604368258c4fa908a502a66f014e022dda3c9448e222	2027-01-10 08:56:00+00	\N	f	f
c922e1b8-4505-4eb4-8aae-c3a87604ef6e	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	37	\\x8aa9a717e3d00cf9740892ab0eed39166d75060fb0812c08fa41130a99dd4511	2027-01-10 08:56:00+00	\N	f	f
84eab3cf-8b1b-47e6-94f6-7b39ccb0101d	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	38	\\x54fc8110e822fc1e265f2c80b3d451999dc7791ffec2c985a499511a38e74be7	2027-01-10 08:56:00+00	\N	f	f
847e7e5c-18bc-4c8d-86b5-eded5785812c	ad8aada4-a4cc-40da-93cb-875e53960569	39	\\x94ecd32f7c5267a31d0cc631aab64d23468643e9f39fbe19d6e4d5ce4a5fe7ef	2027-01-10 08:56:00+00	\N	f	f
7235accf-9f9c-4fde-95aa-e0a0f1ffdb6b	0597885f-f829-4979-88af-b7333c116a95	40	\\x709c47570e579f0d2a748b5b4cde2e1c3c8ebd4b2400b3fd4757fd06302a3dc3	2027-01-10 08:56:01+00	\N	f	f
3c7c7837-71c0-4edb-8647-a868509bf7be	3f081107-4b80-4a51-9394-54173c845fb6	41	\\x976eea364016354f39684608f500fd0df49ece283ad610a11f23f9c5a8e80fed	2027-01-10 08:56:01+00	\N	f	f
8c787359-5f5b-46f7-bb87-8d48dde2f620	1b731fcf-61ef-4506-8b4f-dc58afc204d3	42	\\xe748c0760b4572cf820a1e1297089d1d7f53c3dbf9aa6982b52c57b22bf3d40b	2027-01-10 08:56:01+00	\N	f	f
be8394a3-429b-4ca2-8fbc-ce429a69652d	bdcfbef1-0a61-45d9-834b-ec8595dfee99	43	\\xb8a6eec6263f39b98017d3ac7388ae500142205a5c5d97c51377363ee52c2dc3	2027-01-10 08:56:01+00	\N	f	f
a71c033a-5ee1-4eeb-a987-747cb46321d4	13158978-aaa0-4894-9a27-b823236f56d3	44	\\x3a35a7f43046ec32cbc310a4a46d2cc97da26bbddf1971e966c430d10c7ca615	2027-01-10 08:56:01+00	\N	f	f
93b006dc-7acd-4234-b83c-2f064017d4db	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	45	\\xcfdf67f6d7842643e30bd20b6b8422fd9fab7fdc59fb8fc663cb25ba1b9311fb	2027-01-10 08:56:01+00	\N	f	f
23dceed2-ff68-416d-ab20-d48bfe0b9a1f	27974281-834d-4473-82af-4e8ae94cbffc	46	\\xeb3163843a23e6698bdb135e85d5bd796f6230a82947742551de11e94ba8a4a3	2027-01-10 08:56:02+00	\N	f	f
d6f540e1-97b8-4854-b8c0-e3c5dd6c2fe5	a7998371-13cb-4902-a102-62adec3a19fe	47	\\xbe3965e60f4c93d8ef0603ca085de0ec9e286d0b41ea59a1ea7d2244829de134	2027-01-10 08:56:02+00	\N	f	f
779e4a16-21b3-4462-b889-cfa2b8a2ba29	dce29820-2614-42fe-8a4c-2d1b52cc6282	48	\\x75784f8f0b103effde49cee89e57f74685af1fc3b5afa24974b065c85c4af935	2027-01-10 08:56:02+00	\N	f	f
05a08aef-a4b2-4509-a48e-db1811e936bd	d2ee9300-8794-4e58-a644-22300e87969d	49	\\x10bcacc534074191e5df8038af8f9b4fd798cb2a07f7c0e7d9e3487843cd3404	2027-01-10 08:56:02+00	\N	f	f
93627dd4-e19c-4ca8-ac3b-d069e9dd391b	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	50	\\xc49a412e10cf0e7b769475f216486501b74adef24fe244f9ca98249f0c5a4559	2027-01-10 08:56:03+00	\N	f	f
75abbee1-ab65-446b-a1a8-20bb77c21dad	2a8cf959-a024-4819-b58d-f1c035fb1b84	51	\\x1722772b5c3a9c95376efa51ec7eeeb29263568c318ec42eba5cd85372823168	2027-01-10 08:56:03+00	\N	f	f
02febf58-9f29-4d5c-b7ae-9a48f42f1d36	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	52	\\x36f1b2341b6aa7841689019113a577925ce4cc989172cd5db8f547608bd72643	2027-01-10 08:56:03+00	\N	f	f
671ad8cc-bd08-46ce-b9b0-ea3b73555002	462b26ae-123d-432e-b38e-0d62eb90a49c	53	\\xad18cf7af5d44df26c833c4f9b7fb62cdc9f06b19f1a98a4976ded436b6766e2	2027-01-10 08:56:03+00	\N	f	f
8160fa68-7342-4a12-8350-b331ea05a87e	47044786-d809-4c00-b599-a39844268a91	54	\\x1ce48ff2472957ea419a94e5c5eec2c9603468068f5e98e108187eb87dac61a3	2027-01-10 08:56:03+00	\N	f	f
2a117c47-4e19-4e50-88f9-08ac01851fd9	3a7c2000-6d76-4f29-a021-cd623d25885c	55	\\xacd2d6f6d3bf500ccbf0a66ef5e051597eaf17310e8f825875167b940315f0a1	2027-01-10 08:56:04+00	\N	f	f
36d523cf-37ee-4b86-84a5-5f96a370190c	7dea3189-eef0-4ea2-bc6f-4a6718c55584	56	\\x6213afc99c0610826253993957e6df489234419970a835394774fa57a674d7f5	2027-01-10 08:56:04+00	\N	f	f
8de60daa-d9aa-4fbb-a2dd-27018f807c53	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	57	\\xdf18a580ad04469ee59a7dca700423868e3f771551a875333859753fd12ba5a4	2027-01-10 08:56:04+00	\N	f	f
3739ef26-5b9f-48fe-862b-50702a4eedf9	17bc07ce-8776-4633-8d60-e75f02de44c9	58	\\xe5c6594bdbdb09d4f255e9e7adce4d5fc5bb0ce45548f62bbfe7bdee2aed4edf	2027-01-10 08:56:04+00	\N	f	f
1fc8d5d3-9b53-4fc4-84b1-d6728371df1a	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	59	\\xe4eb982b46113a8e5c08903f4124d13e99b5d61184aabccc8e46c8181fb2407f	2027-01-10 08:56:05+00	\N	f	f
6d7571a2-d029-400b-9d0b-f4c5bcd3b1e0	dff4cc83-00ab-468e-8025-d6d114232af5	60	\\xc1b59986c95c0aaeae87314376026e51c32ff4ac22f310d20f2fccbc0bd8b86d	2027-01-10 08:56:05+00	\N	f	f
b3dc9739-8cc2-41b4-8849-892077c2ef15	37d1b0aa-2417-4d6c-9431-924c0af9d51d	61	\\xc41e75c03cc24dbe5aef1f2234e67ee6dff82955e7f81870b9ce94d23e19212e	2027-01-10 08:56:05+00	\N	f	f
ad549347-583d-46da-8deb-02f8af8001a4	5781390e-8702-4adb-87cf-78e9a1739eee	62	\\x8ad727e861a59da49bad23bacbb48fe902230e2048c7fa070296f43c9eb2571a	2027-01-10 08:56:08+00	\N	f	f
\.
COPY public.removals ("position", account_id, removed_at) FROM stdin;
1	5f341917-f93c-4693-bb3d-9496c5405efc	2026-09-07 08:55:52+00
2	601a5fc3-080e-4e73-841e-ef2fb20ec2f1	2026-09-07 08:55:52+00
3	ad183468-06ea-4ac8-ad75-3e1bffeaba36	2027-01-10 08:55:52+00
\.
COPY public.replayed_redemptions (promo_code_id, account_id) FROM stdin;
08693f04-ebed-487c-b9eb-e6974e94074d	3af8196d-883f-4616-bd05-1a5083514e5f
\.
COPY public.saved_replies (key_mac, request_mac, sealed_reply, account_id, device_id, expires_at) FROM stdin;
\\x68b9c9c2d45f71b359e365dc3d74a70bc2979dea74069b6bbd8968887d4e86cd	\\x33dfa3ce03c8c7e2cfa7717223150f94f7a04b7ae2a9bad683a1e3c090130df9	\\x16ad5b17c3378107784051cd14d603ba77e6f9204907781d18c4c317cda941b91da890a14ae9ecbea97d93c0db3060a0746a73d0358ae4ee53e6867f2397c9219b9e5cdbd95e26ad153945d1793a905a34d8c34d3397faa7b23d195b15d52dde9ebc183bf4ffee93501696916c5e209e2ab5ad52316fa30ae6b994f1b842867ad9c2fed92912caed9029bafa1edcc90049d613fae27de5821ad7c973bf854b423c0873bdce17d54f17dc33508d13572cbbf5fce291cbe19c4f0eba2039dabd3821e55e60ac28c6d402835fe52b39a2f2a2c5c806c1c81aff6156f6c3dd86e86924353bdf527b31851cbcfc9d1d3562f7e9c9dcbc2874ceace0cd54e6b753a9b586989c371833180d062b1834a7bef99a067365e14b4024d82f37443f6a58673b1c51eee44f836ad3d26be3d0902919b60381d5e42040bf7cba403c47bd8d1d501c66ec89b74dd5cca4abc1803ba29059764daab0dac8169fc1671feee2403b8c0cfea875e7d701ef9210c01e11710d775d8edc2d3f14250a4951f2815437a6385db41c9496c2c7459da23d74bf05dbc5e678ff413823d5df9525b0e4dfba040fa8171adc480884b58fe6fa1813d186302d656de583f480676000a47d38f37c85c91302163acb3ee14264c2e0c3e3f82f7e991a262fe3a9be4a4a083447435e2855c8c759246d	3af8196d-883f-4616-bd05-1a5083514e5f	d6d99493-7042-49c0-93ab-72f755cc8e30	2027-01-11 08:55:53+00
\\x7c51ddb09d1806cf7710c5591bfec388c0ca9ee5bd561a16d35193c8a13edf22	\\x26936b81428050dee8591f73c04610ddf995653029c173fa9979d29db0d6edc1	\\x292f661b567dec24651b8401c34fefa6872dbb9f2b8cbc5978dbb151dd2a78e243892ad69650355b3908f74017f387804492fd09de311a1e8a9a82f482840055d37c6ffb6a156cca1e3223448f659e9dd3aae1f31c750dafbafcaec1c587f04f3b0e1c3ca7864d00af5c6a9ac3a3a5217ab760a36e465fa0b687ed3ccea9e859c1bcd1663bbc8c937789dedb2a1a1073c6d86cabc64c56e7ec332b6793cfc89302f08ed855f48da10f58a3b6397584317a9faa3fe22fa210b4c5349357249772e48ced280522b2c59ec91aaf7f8496926728299112a90576c8e0809841ab0d2440de7261dddeffb4c6137d1db37d1e5f18c808187f59bad775a704b6c615882a831243ebcba0e2871d3311a15e5c62291b119846231c5707fd911b7a7ec3520ff9ceb51900385807f92bb50a704e2143763ab62a85568fee44d1889aa553cc4b3af1d084cda3dcb81e6446e9d6731e4893b3ca5269d3c86e064bd9041894dcc561dd39c8259b7d9ac8697c5930c8c17b36e4bc6b2a9867409a163261be8b11a66edab1a29e7db9a87f0e84212c43fa62a4db94dd1dfe6769d0cb1e31164a4ed4b259c6ee3bb94c7ad7852e61f86cc9c56b0ca385b3cc891566e87b40836b3af42e1cf3155af1be7513ef5004cde141fb749a639d551b67c40b0d54b0581d964ecdea69453e2d	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-11 08:55:57+00
\\x457f584e5d48a8bc339591aa4573587e215d7cc961c2337bb196376e7078973b	\\xa9b1a59bc204281b156e997215ad39bfc8af993b6b561651545873908a557a56	\\xeb0e5744efc188306c2f2ae9aa3e86411115b799fc7a4f13670620b3662963979683684f9540f17e88c23d1afae66b3c1688c56bd233c486b87e7eb7868260d14f39ec12185137eb809c5d98512043dd42e1f055dd727af3aaf8386bb7abf5574cac524d1c499ead244650adcf4f27024deab24af0e5d20dec3365fdcf69b53875178c32d91d5021b8	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-11 08:55:57+00
\\xb2b22cbeedad6c4e0385a3ffee5fc6c423f0b3fa6e27b6075baa1e1b27492d6a	\\xd9a81e4aa432569c5169ae875d5580ca8e1ee26af56ea104c2aeca753f9f3f50	\\xda07fc7c4f84567f901b2b65bb2deadef581646e1be12f5331109b19b07d88c46f44765a8a6799be43a6128c79324618715033270cb68f021b082ac7d00c9bc1d436e144d70b7537b7acf121e95d35106c1c97d9b83e0fc056a56ca9b38018c8ae26fdb64233769e63c738b80b5eda32a229478df7533bb02a848574617c2dc7efc0ae7bf4df5a542153da0fa43f18589f065700ebb82ff3c43d5c56cfac283697633d7d939a6fcb6ff03073ece875d674d1eb6f091f27cbbe6470e7506a19a041eaf1d8779ade6ddb342b5e902dabbfa69b58f14787c67b6150ac7ccae48b25c536e161887a851fb8b7c81c22a88c4a2cec5e9b63631a31d8f6b7974433c3fcdb7efb75fe32379c7ba2fb8b7c6519e353cc7d3dd361f9df7bd1162618c2f73d9b70fca8542fe940bff307e7f18c6211817a8cc9adfe2f2329ca190a87b4066f14f0f2901035db121db6374fc7312e716a52bf2b4f56e4cdc0e2a60d8a82789be6ef1180fdcf1ff4c2c30f73642c83537098cfe3384294fe25b295fa1499a37cc7d6c1a9bdcda24db4c9b5fca0b5affb19f738c1a416cb156e1ddbd4f44da356a24ee2d33877c343def8f2b323	5d657f68-2e59-4475-892a-2f69758536f4	0956be79-4b7b-490c-a192-4f9aa2a8c540	2027-01-11 08:55:57+00
\\x9f1fe5a3b1f96e8124aa0e0139f942dd1ed34ebc705cfaa247905849e14bfb99	\\x56db26618640450a63efc7b73a5ba6ce35b47db641d73df396ee8a3b7df66d6c	\\xf163ab7ca89e6844b0f3ecb452d7f1efee24e63bfccccffd2883569b33b13b0f91b0991edc96abc0ad50533c944976f7fad207bc29c9e962433b8abe91790f467365de0ed252ebbfdda8f3cd5f4c1b19167a7dbc6b2a8814713146219c56b7220065d32de3b9844e5623f305de994a0e75f1fefa2789d43e804e417f0d72aded8fbe9d4a8051d17b27	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-11 08:55:57+00
\\xdbce08619091c7174096224182c042d96b8bd5cf6f909481d713d7adc20b4366	\\x63abb05d9d2c6733934d4a2a1d6c6e66a2ac7556863c37ac736d7aeff0f702e5	\\x66314084e8d73eb4a0f1b51cce3556c80e3037c7e67375b3fa17dc8575cfbc4320dd23e61ed07828304dda35e988a6882f98d734bfc50e1b0e072d52bf1c0ca9143240d138cfe98cbb6ca0243dda5f94adc25b088096a7c80e942ae8eb5a727a518d335570aec8e10fae5eb793eca6a52be25336dc962629c4c3a18902d5baf4b2397bb83982e6210a1e836b36320d8b0a78bbd871b31123582839c065fca678df0a9d51b38c11ccb3a69f1fb853f11afc83f3bc05fe29d2bf3cd667f186c98db5f0a5122897106d5b6ce34ccc9f26360a50e33041438bc58fa2a112231d60430c66a9802c2f46ed7ab0badd05eeeadeac49e3b7624d2a409b5f52b3b59186e479f808f35582706c90b9a04850f095179bda3303bf92267283db60381e46e1dddad8dc41a7da7f8ed36adcef6c47a76c7d97ae2167510ff38a9f9aee7ad552f2f461b9aeab0f451c7ddfcf57351f21a37a999ff05fd113153c500b461a096a288896f86ddcd704c78ce0b3b2c48b7fc49df5716241c58347070bcd8069df67958464e8a8caf029a19c2ecb7e5c5cd67b8330923bae61c1a8d20e188238a1caa09e712dd9d733be4fafc7e1ce7d	5d657f68-2e59-4475-892a-2f69758536f4	b30e040a-b572-48ea-bd2f-6e33cc6da38e	2027-01-11 08:55:57+00
\\x0374cc36ee053fffcae1af82c4e57561bc1a412ab27b58f2db83c3a88154d04c	\\x44e7bb8b3044e1071393627076a0d849c632d39d9f20c93245785221ee84fb67	\\x433038a6f802401af3c44733d24a296f4592bd4399ef58ca2b58de4711d1	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-11 08:55:57+00
\\xa8be08d22698cbb3c7f375b94239a5f975b745991cf8f4062983dd77c0e3369f	\\x7ac9f7937496c1e0f6215a76d8ad065a20e8300eb0bd3a95a64ece948d79056d	\\x5c3d94253d3c92054a602da0b36bd284a6fca9fa09679b6bb0b6c3bc6ceb0c592fed2edd8b95b43c995b56fbeee3c2cc2e10e1c3465e36694197996969470fe42b6d1ee0cfa1e64765e03298b4c4302e8e5d9e33984388ee3f694b8ad41806ba579d0e29e53b899e4bec064c759673f7d9d8fce09b308aea9e1ef24477ca50551b374617e3ea312cea	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-11 08:55:57+00
\\xa3015a6ca1aa6243eaeb74360aa6aae685d934d985ccedf9404be267d316d207	\\x2f5cb8d7dbfcef499aa088c81053137a3ff1d11a79a9614910ad8dcd760a3fa2	\\xb006668a4d75028f290e1ee1ffbae1b16ea612e49a78bf3db115f2976697547b79890f46a4e0f08d7f894b5f02d96025f3451e3f916429ad4ccf8d2996b734cab7c998793511837bdaa5404393	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-11 08:55:57+00
\\xd694f3eee9031fae68a0d606b830d2c04d26f30e18136e7a49e8afcc8d357bf4	\\x1c4bfb7c7fe7aaac54d87b9048b7eb620a509d918838e437345362d0daa12960	\\xfab6a557a7e1f8494414adf704408d8c85dfa0735e709cc865e6d56c4a3c008f5ac6629ea6a216c21b750708ed7ae87126f8837be4354e01c49ae371d5011123f0581f59c7c60ff98c1c2d403743d82259385dffbc4827490a711c752de8091119e6afbfdc60015d80df41ab2fb4b222963796784f769634d844f9f5654ad2ffefd0a7772ab5881c702acd3a85e02e1284db69f2b6b57f9994620b6fdc21a4671d0ad0b3389179b2cbcb8973dd3ada0ec63fd75f215b952b62d2d391dcf6187e5fb6a01662d4aa9ce83d1895e9a600e2beccad4ade1d610e2a15aade76a46447b0b919a0e2db852e7d293627f7a3d0ff26920a8611a6380e0f47ff4b49f29dfcec267baa65766399f863507294dc337b7d62b24f5704d7240846a94b973c25781d5adb5ecb1c6b0816efdc6b41ad916dfcd62d8ab579a15b7c66c7e463c77d9aa27d6635a560aceaacd8787a65fa1dbf73fcd09d3dce7b09e66cf1d3e5e43f9a34d51da665f607794ae2758e0626a127394029b2be3abd2eb418c1f41753e0f5327027517bd06d8008311b3682bc05b53f08b547244e27028ae8b13f145f1318e12dff5c19f1a1d7f049a44dee97a6c37f264c991eb5a7edc7a6c0a694d8ae941a85b4e2b04a43ae91ebabbaae98b6fd49fe50c50b2af416ffeb8893befbbb921fb8d33a9c04	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	b8be3c25-ca94-43be-9773-a1ab7b579f45	2027-01-11 08:55:57+00
\\x0454d9b02ba0e3447a9701c08b7ea85d0f9707672f56ee981093767b2f9d0df0	\\x053c8c2b333c76b27d2d9d0eae3c5da39b451ddd4fee077d0150c8a0954042ff	\\xcd2dfa3ff74409078aa27e75e16ae97e5fd17fcea102c5cf4376f3dee8be72bfcc1046260e1ce825abff755bfd75169ab1e1ff310fcf51dabdee4095ee7755c3de79036baaa52eacb5477ebae40e00b192eea10a56543d3724995082c7a057b9c694b4b1a3ff8eb76b62eadffb5e11058da5185956410348a953588b546ddd3fc176f2577b8602ace8a21adfef17334773a56da4198cdef781c5214313b3ba88ea25c97229a274d902fbe2750d44441b33f1caf8b35d1b080ff72fc936c479578742e5503d0a8adc22188c36940e5b523a8a32dccfad12bff78b007090bffcc58b799e239bba5f0bfd5aeb716844ffdc94597ba5e51a9e7eca9efa6bbf13e4a95f9ddfe1eaf07349dab2172ac44129d5562f591326a357b89ffe11a165fd91b2bea57815a157f377cf14617d33dd91c438d64bb8508ca3954aa70fded7942b22d51d44fa17deede38f415224b911d6be713ed9a192e8178fece255b15c04f16ed10073754c438b9f223fa6f392f2b3ca63e84da67db69fe979003815570ec386c27d046a5119ff15b2ca0159e75bb6a2d3766f18087df8542179eb6d3d4a886122a0d078fc7f9760dcefdaf4483a874c2916d5acbb05901c6da5e92f60b5d36fc02ecaff31ce1c7edd6c2284154180ae6410b3a201bed80d4b315fc5f108db65c4bef0f0ec48	3e6c250c-99e9-49c4-ae85-5b3c62fa1c44	5c526aa0-1357-48d0-b4c3-73e42d32a929	2027-01-11 08:55:57+00
\\xcbe2449926e6d7154047491525dfa810be999f526f48a3f156193c7c80aacb26	\\x8bea79bbb45a9574650dc7298a061846e49f9b77502b49ce1a99428a550488f2	\\x51d909fd12e8af8f39e49d0332f159158701b7b4cdc80fe375ee826f1ddfac760cf600b982e2c798aecb1140ad8019b50d92dff54629e07eacec7dd48559facbd544ae98f3c87a9757e70de4692c652bc4e39d8c7605c35d0f63a79c6f2503427be350e15499192aeb045d2f7485b65f64d6d4c6160b4e87e06fedc63a9744c243775743d2361f212071f4bba4e94afd0704cddbbf2c7da32828945f978b2102247c5bf856f8059ecc71b60466f67176aa95ce28278763fced24dcb12b76b55a4e588decdc806f477ba1f534ef5d09d6ee04a08187117deb20b8984c130a2a2b92913d7f572cf07ba1c7607b70ae4ddf57a61acdfec6b6ac547752e671ad8d8742b7ed4a4771dc73177ab936a2ae2fa0a26732a0f25b005e5f818da406f818493dba56322a48aaa48b777dddf1c22b828a8a701ee6e26624df27b7261b6a8df0a72fa1d19e00e31b31289268b5efe6c2c01f665c9f1aa1aea438f988798ad68b109cc6aedab679c5f758c290ed59fe671c440ff90dec1343a54956700aec168c1d32b1428d5d584b9b6041e26b23f0a118823cda775621608bf2e5e1cfa793ac42af03efaabb6a35951198384f95462a04089f1ac63f42a8e3b1778d40e126f3ebaa255a81671abecb70fca17b0fa4608f447ed9a6836e1836cf1f07ac5094616187eabeec47	58036afa-1c0b-45ea-9be7-cd5082128318	0343b025-9a8d-462a-900a-f6ab0123ae1a	2027-01-11 08:55:57+00
\\x8b7cc23c0e0f03a035ebd1ab9974bbc7338d08d0c91e0319202397a2f0a3bf4e	\\x53d131e4b4fb883c34ce043dd46363caa28db127f3dec33456a9128519e19594	\\xe52fc0f673bc0e348571f47887006dd1eab13759f7f2e941905d7189b508c8a4c8b3547337958b12cb40497ae66f55dbd9159662788cebdc76eaa4c784928bcdea1125bc7c49bde8ec344f773f8b332d9a5aa753794dfbb2f28a5d8eceadebb175d115142f64be5f52b5d9afbed457fdca8aa7adefe132654d26f068a78c45bb364f3b858df720f301d955ec9c85e9e501a3cde3af849ddb6aa8a243b69fed0874a6d54c222aafeb1bbce2719f35f88f75a218c84ea4fd69451152ce4376bd79b77be9ac92759dae6a272b3ed94d945f8ab72f868ad037c9ef5f7effa25a3ef81e8857c8ef26e90288e16ff60bd39e2e50690693ecb81f9bb29c981241aad634cb71788e53d3807289a75e84e4f2e6babd4a50e7791d373645685a4b315e72bd64e8a59a5d16d0d090762021c0339fcf05f7f1a312225774c5a6fcda6168ffff11d10b50f06ed31abadf4f17c850bee4562915e98444a646a8e8cfbc8dbb66af42aa531d1371ab30a1c50d5d058966cf688644b1866b6178f463902423451d39756399d441e11a2dae5bcb186a845ab11fd569766ee0866d6c02e438c3b055a0e86ff991bd7b7acef6856e8ee7100a15852efc7b218c291937e6a0a67ce321738627dc234b3cdf1ff6c518a35399e9ac16c7bf19142175ca0ed11e47300507f1a3c116f19031	4d786b1c-e349-4dea-8408-49791955bfff	c709f71b-b848-44c3-8235-ba92251ddb29	2027-01-11 08:55:57+00
\\xa5e8f19ea06917f5d1908e80d80d3301b1c8a705a474f35e22b5d99a7b2dd186	\\xb5fdee371d45c37cd6248558d97ade830e1cca78702c023c3e05528d9251abde	\\xbc859409be60bfdcc4e94321e9de6946808431b3fce727efe53344fff6659c02741b5733a2a9023246b8c7f2be9f1c6216ed62be9b91b6f3c9720dd12700cb22b20e96e77f30a432fc9ff8d241a0eca33641796b21db26390148d45dc4241701e05c68707ce477bb2a073513d1edfd3afe93e08c3456f0d78dfff6d00a225e5288bb017de32ebf7004a557e87fcab396cad4389ed49a08ffb934e676938cfe0dd686cdd8d5ef4184f7d133c949244be88068d3e22a476ed7b9718e8a2eac881243a51a2aa90147871a90cd12ff0f87a6fe1822b4ad62cc7d03c0ed564b9fef26eb96c77cad80f6549998a7ff7374fe4e4ebf5e20ef91f7d2a14ac5d01e6c9e80d361a5dddcc16764294d7ce18cd3e443b22e68e4e435908002f410e396463d4d4b1799a5b031d218561d26759091789a728e7b2f73d8ea57938923d52de97350a8f828f8bb043cfc506a888e7a8c2a80cd435d37080c0aa32532878354b70f8bb4cff7bf3b26d09ca09a73348064f88270268e99bc848d97e6ac87ec992f2493729ae4eb1210824194736ac5735c70af09dca9dcac67ceebece745a7b6f43f5611944ae407395bc15493b111e8f376d3a397ec84b55812d728e0ba6ac1beabba71cfb22cfe8f5d7fb9092cf11b48c1bfa8a17eaeed90954c9bb1238a65feb4d6ebd1416f8090	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	c5c145ea-8f92-4956-a256-40313d511829	2027-01-11 08:55:57+00
\\xcbb44741770c6e73f45131744dc7df6f3e5ea3ee999ee0437438ec0cf4be02a0	\\xf5ccf239d054a6b3dd14ecf5349eb99124f66e9d5ccedd616447248d4ea0704d	\\xc06c07d3646d9690e6250d149d44008776e757bde014e7546e801a6c460091b3ed0315319b472a0c53a6639e7a90187b50ba793cfa16a880016c36167084d7fcb81e3cd7b64f45bdff8faf79e898ce4212cbf3ab4ee7924155127b61f2e39341b33d5b6acdc028fe4ec6cabecf0147c4fd36f98eb58249fccc707b5be979d0c035fbb9426fbf8135b602f418e3a1978bdf28a27eba3fb7d2b83850aab86b8a4f63979c40ff31bf67cbc8731434eda9820b05ceb89b032857bb9c0028dbbfb4e2fab7fe2163639c0f741741432066500a5dea240237ea5311e30d95b04546804431a729191996e0f91b114169bf8d104d	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46	b8be3c25-ca94-43be-9773-a1ab7b579f45	2027-01-11 08:55:57+00
\\xe4331d8a30099accc94082c0d4d44c11e6147cf10cb6f86db6ac45c2be7996cb	\\xd3319a33618d7cd687eec889836565e56f12bf9ad58a6fcb3b4cb4cf48d1588a	\\xce2303299d8d5419a92ad9f2f187eae02f1f9da49a2c7b8b31b1854bbcf2b63eeefdd50adcb49801ee77789fb577ad08c03a7a96c4ae357180e6ab2490c38275fb43ea3154134dfcfdf8a272fc	4d786b1c-e349-4dea-8408-49791955bfff	c709f71b-b848-44c3-8235-ba92251ddb29	2027-01-11 08:55:57+00
\\xd57b2819aacea50d29ef2145ea599f1e2476935df28c2c31f223810ffb23dfa4	\\x7007db9a83c9bf245dc10251a013564c5c8aba7972b48ebeee774c82cb5309e8	\\x558180f91ea78cfecc5c5526bf10d7ec561a466d5face9b7c451f361f2552805babfdf472d39dd0834c192e65b235dde7802fec1e0f8589bcc06f40220c6624dc554c6176ce16aafec2b37f08f3aebb5ba845c256304823d7c69a7c97655846bc6c359901339c0de8cfe3845f291869a	8f2b485d-06a1-4f2b-9b02-b4cee8f34ca9	c5c145ea-8f92-4956-a256-40313d511829	2027-01-11 08:55:57+00
\\xc757418aa6510c5dfa30dbeba1c3d7cd0ee8b8659a8f108d70404d1bd3cb56d1	\\x074a61ad561482bb330a32ace83bde77432715c086fb9f963fa59f36a2906a91	\\xb979db447f2b91645e2c3a92b5a5a91c52fa9cc52611e2662c501b7d20820b00c5ef806f8ad3daed6d22031208ea64c97749799b24f34117238c76a2db20f9662bd8632f053db8a9ee0fa8fd70942d1a51005e744f3051253de29adba27be5291607c279d394aea3c607043de2839d26e38630f60e68cc2b51ee7696a6adac52bcc0f111082a09e84c1539a8fd27e660660d84e2d1c192c54105c9546128ceea0ad2c4a30b8d2774fbbc4c7bb8aa4f786f6d36cc940612ef5db402	304bbe45-935e-47dc-8f2b-1033e7c28520	\N	2027-01-11 08:55:58+00
\\x02542630164858290e2f2737a26ff18e8bd295b8555693df686e2160666432c7	\\xde8e910bfd4bce0843aa9a26593d427d381d0dc18e7fa5ea4a0104a57799710a	\\xad351ec65f88f337d783ec37eda3d8b505620ab3f2a01ddc850e6ec32f0c9966e44298e4a193761df6cd53bdbb874493adf5b4eb53aa76717cea54606167542f99f77794a8016b04deece446a6aa7b6e52a52f12b19f058104c21e671d4419f86e8205641b726c5d80a0623c517bb757810f0f88939293b92e575fae6f600ed034a54b57709311e3b20196679a9bc61901df75df360f378d912f4eaf1f041a2eb7a05757d5f692968643f90a8ab90860225ef9b58a0a3bb27ba99fa34d5a404b0d2c59f47f1ede41f9c86ef75a49ca1153547c4d398c455d57f7d67488dc19e63245d185608cb90f71320bed56fb4b5f085d024c34fc7f3b802b71fe9d294e73db3f471cf9691c8c1a2e18ab3a76b89e4eac1de16a630495fa4e8c7ea6f274071c15d1ac63f4775b629143c8f4c7145c8d7fb566becf6ad7ff1c6639128ee7514ae628b0b8b0865de085057bbdd4c0f553556c60501fb8339a000374bb20818c6939644d6805827ccc899e5eba50858336803126709c97fa483fc875aa3ca0205c255e339edae60f4c56d7e6c75d46706b40e85c80a24d597428e91dfa0866d24ee959f25daca3f521cab134ebda7286a18d899a36152bfcfae61b69178f1cb65f37524898af993b932fe039a03745497d5c88231d8a800f6af01b57ecf699d533f83da88753	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	d3b3a365-6d28-4c0d-953d-92219a8bb7f1	2027-01-11 08:55:57+00
\\x75a77e424a4a666c5b03b4f08dbac7917a3f52cb594df3c5775d6d3a6f3ee2d3	\\x3db06e1fcf426217451c34d0ef6e9dbd1e77a13787e66522938d6ef0962a4fbb	\\xffeae6fc70263e18797b7a14b2ead4adbedd55fcd4a6777345d4d1153141cec5983683403a8d123595d81bd4f67cfee82269915bef736db539e483ae18e3c25631deed9abfd90b5681bf2475f1fba939d6e93b70687d4dea776c91244a443c36e0466874a91c9d231a7afc0d80008205b59f34b040a7a0bd866cf0a8d685741dc91d989656014e9eb243f4cf2e6894cad1d9f4f9401ad15b9899534a4fcfbf1df2d9ef5cebff731e4e16789da0ba504588b25a89cd1eb9a228a81982127e3b0da011d6e47e110d8b05cb14b0850be7823a96459c6acbefe4addf6aa634340b030742d927ab82c29a328e0cd3c9f096cb	bdf3dc39-05ac-4eb2-94a8-bfae1e5a2804	d3b3a365-6d28-4c0d-953d-92219a8bb7f1	2027-01-11 08:55:57+00
\\x0c4fa80b846d54936dc05264f2bed0324563184e32eb985d86a8af6c99bcabd3	\\x5fef119d1a5af67f511ec1e6ec7be48cc2239b79cb2610d475ed19460350c757	\\x3a7b3db28a2eca117cf22b0ea72ad2689e323ef33f53ed18962c95b1ead08a9687e67a6cca8fb05678cf226b45797248e94d928cd25510227e6ce018a1d0d2e4252665333088c32e05f723307f6ee5101b4b1931a24ce0b08c3ca4cb8598a0849947dafac1945978413d9d1af94e8025fdf2d237828c26feffa264dfeb1b5a3cb4499343c89031d061c526d12ca00454bc45a618bdff0f81d4f778940528f8eb65537db9b502b752c4d689e2a05e48af785ffb529eb690eb6a7a11263ee560517dd4abba97bd1f0859ef5ae71109480a4621164d8033a99927b536a61a28d9af99e482540dfe3b4c654bbd15c6c77f66d6c7ada623bab23f79734071801f9a606ca798043a43342ae985c42de6d3ff4c0c6cb6858f83e5232deec4f059f055b68ee2668fe22f8d8568025cad3013ab85b058faaf43682cc21246bc9dcda40d9dd55d9f6ee4920bafb1e7777edcf04ca1de53a2c4f5ccec29801e1351514364a410d9ae1ce99e7f84cd87b7cde5bb75b4a0ae67240f0a99db8c981f70a945e229880b1ee16b3f2ae5a0a8b2de1f8d17966cf55fe79a7136dea0a6bfef2303a4bd6f891dd7a20bd05854512673cf72a0f115d471bda3c21ce95b0839c416fac45aa650dbf8e77d6fe3b05e7cfc4c4a52f7c02431a361ee33c459448aa28bdfa53cc5aac0014a57	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	be391bf6-54dc-4008-a141-b19f1a607596	2027-01-11 08:55:58+00
\\xa415fb63f4d0ba68d8d203d96f87e4b01c6f3731784bf67100f0115e15d0a6b6	\\x7977b8693b800ef1cda48b8cad8b1055ff21cdf4074a8ac0751f0a4539ab82f2	\\x7dabd1ea34fbcd07bba46aa6e371ed5420a2bbecf9d88087fe3494f5335ebabf8c244ad91ccb4b2ad593a85f625a4d6cbb504290465aa4ad9c6815feea37bcac8aec6b395186e1855d7cee959b74b815410f110482b36ebda0da3c9d74ea5f4d8760eed4632a6848a31206a44063985914e6787998a6055a84d2e5ce316ae8e9d9b978b7446305153b	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	be391bf6-54dc-4008-a141-b19f1a607596	2027-01-11 08:55:58+00
\\xccfca4badba4472c042fd57aae6ed489397d648adc2c332ef0325d95dddc8730	\\x873420a68ab32f99ead67177604d8fd93511805c45685f0bd0ccfb3c150f08a2	\\x8b500f369343029018ef372dc3a4d4e8447bea090f8dec4350b039bd5b027a695a210acc8e9bb7c2da4ef7b8790f36bbe178c97bc2684ce0140cedbcca9b7bf4ce003862f53766a3ceb84f1ebff995c3ee6d6f74e5b62e3e53b018ee3ada1c16e33bded4a1d4acdf989cfc5cb4e4bfad287c3ff97da8b111037d44d2e46e68abbe7919a9fe3ba8ebc6917fbccc6793e3d29023d649956972761b39fae2f2ccc7d5d668c3562e284d428b24a153542c49effb1c8b655fcf3774538547b6852a5eb39c0253baa9e0dfb714f6f8ec61ed32ff5f269503433011f5990ac34a466cbeb75a58fc958919d4ce26516761f76699d50875716c311fe610c7eb864516379f82c8cd53a2ddf664919aea532dd5c60ffeb8b21f8cd570cb4c1482be87ab9fd4f468e060b05aab2fd748401538fa9738121c70c76efb67641799809b4ff7150c0a407e3e80acb55069143a8b410ab1748129c2b42b21b9e1113b7bfd8a2511593621f0cc9a500dd528222c909b650720fdc6aa82c2da0f75d06603afd10584c1361ddc4723e9f8ce1c580ef5d6b88a181b64eae86e285f88f4bf4d4c43aa9ef5df7c2f4d580626f76975a62048	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	34571da4-d0d8-4107-ab5f-a8396fc334d7	2027-01-11 08:55:58+00
\\xeafd440142f4464d3bacef16b3112a2c3d8377ca7a5dbcbe90c95863a334d696	\\x39c294f594785e6e9a25c74e80af97eb8315e73fcedc42fe426a74765ac5fd1e	\\x8b86c9cafb5be877a4bdf522d47dea87eec490dab6c0186f11c7daa449b9ea36277e416d2c230f55bfabc72f3d6c5e3b7029c37760ec630b3a05dff9f91064150b13b12af44963a589027bc8dc6683e55763916714837c6df95bfdf1dbe15aefe1d7840b23b230c5b0ba7dd414039493	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	34571da4-d0d8-4107-ab5f-a8396fc334d7	2027-01-11 08:55:58+00
\\x50157c324607cdc7bf27a061f0ff1d4c9f5115572c091867bb1003333f6a26a2	\\xcbcb44e982a73846c8d18c3f2e6d353dedba2cecad814ca63b355985e992b463	\\x9aad37be85506e75963545fe6a517feee9a75a6a750e70f2af2a9d99a092	c6b9bcd5-bd46-49e4-9218-3e5387dbb1b0	34571da4-d0d8-4107-ab5f-a8396fc334d7	2027-01-11 08:55:58+00
\\x9a40fbda28bab8de6b74191ca321651f322a298ef9ab4a8da95d9092d0238173	\\xa88bde5dc7e433dd69c41cf6479dffcbd1bc28b31d2e7e8b2562eaa11b1e739d	\\x197f4d624d5cd26a293d9c70538f21b231a909c600d8ffc8131ba14460786ba91b1db483e5b9bf12c3b8982a0eb3aba5803a35a2210083da0a9370e18415b4da721007842ea7d7ce14b7b8f0a1e572960dfaa8ce72d5ac9c691106337adbc3c2121a7d8ecf3c06e5b48d5bdbc8e883668b7da5586e872dacbd8be28f8d9ec2b878d77692f4d7eaed0119bb2bb01d0e2a188b3ca9169c179463c6b604fc542acdc4e1b1ca0954626102cf0ddf7261a94a0ad631f4065bee3584e9b4be8f71554ee51652e687c69b1e18fd61740ff6922bb288bffb9fa69dbe0bb16f59ccaeb275b449e768b33410ad4008e77384df0a2598a3e8a80f8ec05f3e1af6625ed262273847ea2dea8eccf2823e3f1a1996383009cf4c39300e60969eca0f8ff94894e240e742d0aea77e9515b98829a81b04d6828e3d10509f22ffe26f2ac7f6462c8b588c83cccb9e86732497a1e139820d6b189f23088bdc009b717c5ebead215a63af7138b82ef683b6b79d79ddd356b1fea2fe9f0389e06696ee4215905bddcde5f34e844dff33cf4731f6ae356f4644f4d5908617c79f6b6392b349b2601517e2bf082926b4de652ebcf34003b511aa930be9bd0938253e56e877d023c1be73c70fb2ef7300c9bce9b91decf45dbdd5e9cfa724668809cd55bc70c43c7f53c3352465c853f58d	6dea0649-1a26-4867-a496-8f6eb6411f09	b0e812ec-6217-4713-b5ab-a7c39cd4d1c4	2027-01-11 08:55:58+00
\\x46f81a29ce4f9d79f771fd660d534ba3c0fbfe81712a748f4fcacbcf40ecff38	\\xd50f4f3c499a166481d0670f15cbbddc577a4247a628ff0ace9675f1cbd02e2d	\\x34a2c5ef08de92d5d38783b1290c440bd80506e51b1f52aad0ff47e10075bda2f03d1a4705b9019c341e998fb24339ee64564bc6738a0768243f7aa691ab907184c9e07c6a00d051560e42511e14087f9e752141f416ec1574b40db83fea65c633668458af09611760ae6a18d8b96a0670dfd3c3bc827e42905e2b3c4aaee61b2d82cb9e4571e5cf2d34c14b464d09e375659e19bc5154c51dfe1e49b52567dbb1fa6d3e2b759fd8478d0960d20dc4ab1fc547d34ffa1123c771bc0b53330425b82f0de531229735c4cafe1213ae520f02cddec86f2219913ed12875a2ee5a1cb08992f0c44900101e0f102eba28888e7013250553f3ac7aea49da0632cd2a3d87196f7dd84ed86d1880aae83601425f95e2e016c83385751205740e7a6e81009f068271d21d09d94de62afb430de46b2379226c50b7bf220b02134311fe2f893b49f2102102cba49b09882cdba55c6e51d8603b6ba951f320ddcdaa3524ac7d0eb9f7cbfa1f76ca5784c564d8455fc1c17b6a7559006a7ef529450adb9627bf301277893279b93ef5fdf1a7b00f4df125da21dcb23a12a83ff42c13bcf8f7e522ccd43a6897a409d9a16929ee6e4ed2a18f396970195f14736c16795d41ba35d20b3f13f2fcee611841a4539c4ecf69942969186555b26867743a7decb543b4471819770381	6dea0649-1a26-4867-a496-8f6eb6411f09	b8f222d1-7924-4513-8b43-892305e06a85	2027-01-11 08:55:58+00
\\x349b0cdd6656a1e926f480090dd7c8205b0a0d0f6a06e76fe0cf22959d8bdd53	\\x79ba512f5e096b425bd1c65353d364ecb3b0191122bc6d5765d494816abe25e9	\\x96a0d938ad398cf580bd29e7fdf2021d1c665b1f4584bb9bf2faab4ffaa3c0f513b4360651fe0a2656f62011a3ea88c5a7b135b00c6081784e223289fbf66d9598ea8106ef88b16ff4d7730a15a5871990efab6e9125a28367c78528449d45a1e32622f08a24571edd95451b5e1cfe3b468eb226450509e115cf4ef051c5b23e5281ec9311cd7323846e7b64821a07ac6addbcc9e91ac318cb5273443f8b7a4ae2dd04962e131c0e4a71b714c7d29f7f1f7093c950732eac23776fea87a3e0d439577a73a3069bb9e577a3c6f12526148943752684bfc8c124d723c64b70821a94ce863b832e09e42d75fe2f4f72182f034006ec7342b71ea75cd1d879f06cd49aef9451133387561d04c9f052b6ef4683ecce8dffeea0b2d9678a5d1c8ae7f38c9d4c4d2620b248881ea7cb98eb96322034b836d5a01da1a1dccd4094d1e215aa5337092d788709f792e6ef173c66c86ce695f480689ee137304dba8fcd7386c26f04eebbfbd9c6976864402283320978870c05dea623240d51468b4e1c157335b7c1ec23fb0f73676d4d15ca72f279b3d91e7fbf21cba92e2042bdcce457d67a0e3a7aa93743bc2fa5ab76d1ca67f7ada054c7efb49b80040d2458aacb85a7b55608b4f8cc6c2cd728ce058851db8c54a195c1b83a9919b03acdba6c674be7763302d4ee43	adf7a186-5bea-465e-8a60-636e573ff0ab	c64aa89c-8fa9-4bfc-96f1-6a737c83908f	2027-01-11 08:55:58+00
\\xa2c1ea4ff2a8d9fb53dc89c925cebff14009f76a564451b11a5daad96c869227	\\x2709b2fcfde9ec6ca323359fe7cd96dcaa3d009c4d3b34d03603f1ef4acfdd5d	\\xd98dea2cf71600f0b3a9bc21e1ba3432bb7ef94f364e4dee7c20881981140ab681b11a24da9a16933cb8aaac0ad1b0360d481e9e9e870c99d8f764f28c984415266b6e66ec24d6799f9bd42fead594013a1f21ba82f739dc281c60b2c5f0b9f0acab4d1e4fb8f48c8ef0fee9bd4850a1c2c5f5007e7ee9d3c815df70eda85488dfff10ec00ad9e31251def9668e137394744a0f7362eb75be9f6ceb1d2de1a422e61f66d46649e7b36688493837b536d97831a281ce0d98d00e050293d92ca23b9f840d0d153643aaee513ddad77a3fcfaf9a11828832aeeb9799c2deb26e9ed60f6ebb158da59db15876258e3517e89343141afb3000e4ad56e1b6a32ac659a5852e99aaa019cd7d746bf460fdab7abe1abed2cb6093cb6980b207a374df47d2fd881fc265f478395c672c5d403a9a58c576930c74167683bd054c6c39ced93b18d85bd4c22ebbe4876db596cc96b78ab81e9b46f6408eba1ee73bad06fc90d5e1a6ce37c4fbc281d7940a87ddb29c4b23d139115e5ff5a9cba34714ebc1606387d6ecb57a00fec27603b0ee8da35bf0a1552401277dc735d9302d4f3ba3662c7bffececa2f60b7a176e5ad6c722bbb6c84bfe40d41e0d02ebf9fcdac2617838c8c192965339234e510be81af854d39ce553eb6eb2def17d010eed47a1106d9b8bc162024df	adf7a186-5bea-465e-8a60-636e573ff0ab	5acd9a8a-136f-44fe-b016-2f9e7a2bffa9	2027-01-11 08:55:58+00
\\xc0a1a38400e6425050323fe0e4c6991d1e578eede601356247e0dbe70f21d01e	\\x611249368b534548f8ec90ff199db58ece8a9262e67b3639f12241328c41dcd7	\\x8dd641f52c9eb37c4586c5e93bb3d5b08b8b2eb6e25f75046be4be9814e775ca72af136a8ef63704143a66add9b9ecac3e0b3af1f7f466db7bf1b1e0ea479c7e7b1c76cf8e844841897c5626d9e685e42002e0c831dd7d9f073a46da40618f82814bda96f3a58d484956ce386301d78f744842ff1665cc8dd5f46f17bbe5a1cac8f4cf7c428c0da55f0b4744a894fd25d5ba8b8c62c6a54b2af7fc772c48ba5bc3cca1ab4c7e004207b1528d2d04d8a87eb2c6cea786b7ea443f9c34c1b121e5a5aaa63ae5663fd259ce14ff93e5f846f028e8b6fe28685421acdfdc504ca853203fa62f7c796abd71732b6581c91830d6ceaef721c189c0b4ad3ca819af8c281da521e62e083a0137b9f23237516f592553c573fd4a1f79c6be01836c4f8c339d6e9896a18c6f64d4d78614ad36fd048d7cbee485b1d6081e8992af92e95466f3cc9411e51e861555d050d4e67c1e11b5994f9ff63bb8f67bfd55d4cc840dd79fe1e82563276040267988882b259b17a94c73543ea71c853911bdbe2224815d871dd29c6cb1bf27febd2a189e4cd83f5eace67ae6f4127e17fe46155bdc09add12e949581b353b9ffad11d55705d00bf27b84eee7f167ecd1e8e45f9b0857fd6443a3b33bcea88e4c348f94478c5dbb9b0980b6fc40a3b180ccc863b44bb437411da3b08487	f2e96725-acb0-423f-8f6b-a61daefc81e7	41f998eb-2ce7-45ce-aab3-19b3ef9859cd	2027-01-11 08:55:58+00
\\x75c60a686c90f3590676ab7cf4773e3f257b13775ef1835a5d5fbac0140fc755	\\x9425d80db0fd0a808a1ac0a1d7791da8a9e1033e7032388b35c0fed22bbdd9a2	\\xdeb56216e85fc90276a0091f1b882cfc07af9b854d84c9d350cb174728b7da8c0de48a4325b4b1a4cca960e1add29cfd1846e9acf7a1f9a19a7368da7bfd487b07db804203d17749943f322aedbed00b491626796d3d17ad41c9c4b7f19d40caa5108d10e2fea2a59004d2627af6339f691dd60e05a96980e92dd4fad0510b087d172dc99305d9e3a2a8428c0c0520b73a3ad8152da52a79e4b93fe51723850b81c45dca4c61f857b7baf3a57334f10c6d2a35e155f6a16cd8c065e43acb5b5821312bc6de33a8eed9a61e7bd772eccec5171c4e05fdfe08450a789bab71c07abe2a18c06ebd54bc5c40427772deec431006c2a2ff1124ad18317f09b24830b137b1d9fb7b0351e163e98053063db16ca7f176a7de88b6ae0a713421ebf05f223a0d21d74f14fea17eec1eb4c8a4fc9784f46e2a0390fd8894e1927409dd58cb803d9221a0745d66bf8d67f3571b893264133383c73dd0cb9debbd58363fba9ffe02d1d96827f5648274f49037cb05f097f7c8179e47baccd954678876f7f009a4df3198eff8c0884c56846423bf5a9383b15fe4d67b3e6839a4a052060332aee67d8aaba44b6b623ae8ce2847d1f2e0393668288958e105a0dd27f9990dbee68ef23f6f9da8171bb7bccb49f6495a3aba99ef0c50e6c90d34b6d712cca2055e1f306d281fc3	304bbe45-935e-47dc-8f2b-1033e7c28520	324164ff-1559-493b-92c4-944562bd93ef	2027-01-11 08:55:58+00
\\x1515a405baf842a19f05549864d31f9198643759b900ca31c1e400bc904d7b34	\\x7f140c45291ffda030ac4180af394208d7af359c25c4a71d37e96afad47d13c2	\\x21119b03d94d7ae7966c2957e9614c9dbe1cb163c87c7a8f90bb1eb0121eb058ea5f0ebd6a3d65ea287228bcf1cc82a94a054398bbb2b0b11165d43144d6ddc642c0e7c6e3483dfb28b5b2aadf97870ea5be12685f544785855a547e2beedc3f80e255c3d16b2198623822612ccbe82d2241360a89e7d30cdd80e46ac5da8860c678d98e58a7c4d8d048e6a491d541a7cb7374ca29790343de3572be95bf7dbfa2489b9f7849ae18b83cb65df73f9ee27f008ad4447f32d57605a81257b25847e386d62676c4b1d9400096a8e9b7fbfd53a364224bc98d8b473f0244ba8ba6297d769dff414dc40ab89b823327bede88efb9c608c182c8055d24cc185eef0c9c5c293a19a236750aa870c186de4c34498ffa091dabf07cc23193b0d2c9ec8d789a5b8b59c18a3f132e37a83f22f118120ca1eba3798c20f8f84db6781fa5092ca59008bee07b4c075cb059a1912bce60b724bcaf8244bc92cd07ead6271eeadcd519f39f1cf2f8052c0ddfa2db4565aca2ef414bc6570de536002b31011d2c196ec725af306245359a6887606930a400263ff437075f50b323a28e563cd4b247aea34af1a4106e153e64428a4635298ffcd8ee03aade1f9c19259487ea21525fc1f17d8a95c1cc7c384377173e245567647c2489411a8576a13f5826c873c743e0b8864a2ad1	628992ce-42b8-4e34-8b19-f0455ead52a3	ec66f207-be87-4007-acd4-2911f4b7b243	2027-01-11 08:55:58+00
\\xab57f9cebf1a0004334a8e8757ab51e3aef1274ac7607a8efc627f5643289050	\\x8d072d8d0599b456dac18ca946807237c0e49bff9e60e2b8d4e7fa7c02f592c2	\\xdb135dc3b476811e3fca048b130aca1b48887c981daad1a915c8a681ecfa3a3064f24b4cad3e7551adeb4efd73020577da965ba619f96a696885f7cf5401844f3e504ac48d16d207d5cd824283ab692fef570390637245a388b6c6c55d50ed3c3cfea80c418d544be56b8ae3ebd1d14a63bee1361bb96345e5dac6ff3bb1d3df151250d934025a12e9daa203b8c277727a713b995f0ac586a46beeecf9b0f3f57c5114d95cefac9ae4f31023cca2b2de7ec78bf22e903fc51ce468c8ece556a55e80a9cd493d54606380ce4511625adf9022b5b1fe03c4889827fbe3dbbffa115adf36b7c8bfa371b2135a457a0868bdcc1672471684a136c1e55dad6b8a439646d47a5e77cfdb31aabfd729d492bec828d4493e8f3261e02252d85472aa2a89bef7d9b0a89e1aa5b1d9b4edb14a66899a5272a1131bb14203bd59b8e0ba586c7b0ede23fb066210fb166d4f57bdbcabe452cca623641f2cf37751242e73aeb7a18e5b31208616d81151dc2b33fd020af830019a982fbe774f165f5d5320100c5e9b62b9ffba4dab4976d8cb656e5ccadd179d9cfbe5249c07d94b511ef4dadc3ebca8df302dca535f377cd214f58eec1d7009139c3948b56b1209678eff871731b7997cb66d71b821bdceafec0c481defaafa7727c3ece638e4fe6506be25d6151a9eb895d1	f2e96725-acb0-423f-8f6b-a61daefc81e7	91e4b6bf-d7b7-466d-829a-da486f2dba02	2027-01-11 08:55:58+00
\\x043776d654b78e0cead14f7a1b79e9ab28b5acec5d3074c218b39cd8a65c5191	\\x30ca448ee23ec9d38c392d535511d862d54a31aaf39262e7b24124bed1cba7f4	\\x1a05aa3de13628d7be441707ed17f4f56521d2fe58952cb236908c3ddbd92bf534fdbe3709d7e63d298098a5448fda9d73a5a71ec16d16ea45be5dcd1daae5d67e51599e179900fc7649270dd9df214366c2752018b6767087d76807510b764df1d218f1690effbf58542a9d1dd9bd25ac5868a2bdc6e06e4059fb632091c76f5fa8d44dc63bf8a88aa37d147e9970d5109f64c33c45082d1e4e8cec4adf7c20afc56ce4dd92755823693998610aac19689557f3e51f9841d29258317529632218be07c4dff95cd0e316abe01f59115595d906a9aa9efe7ca4d79ddb3422710d14df2ca38f76dd791df5e21bde5c1b97a4ffd973992068b2debabea35de5bb73e16ee095def5dda8e0a808f099d6d5d33df7686e6786d8968a35f097708896585f68b63418400fa43a41b7efb8b758278a89085493ca3c409826b524fc84c930aae62c175e0d7886bd00a20c11b4debce2576191e62986e8a047d93a0be3aca5a86e2339b4681026e5aa6f99be6f6c8bcf253bbcdb0ae9f4472a32742b974c1165068a6b6cad99ab82837776c3eedf25df8d3d3981e83fa8e5211ad92bfd2a5239c5a3c7bb48d512b0359d147f8fe5d34e7b680bdde64d3158a99efae8eb3351cda3c7b4a6c59654702998d52410648bcb355fb37271dbd0d2e7149dc7c1ca7db3a760da173b0917ed	ca0390ca-a4c3-4b69-b6e1-b79be7b5b49b	735e268a-847c-492a-a08e-68da98220cc4	2027-01-11 08:55:59+00
\\x42e4320c9bc43c59e4d98043c8395edf8ec9db258f85f3722a0855a51e3032ad	\\x79739ae821abe847a180cd984b6c27fab630dffdf9d477193e12024498c159a5	\\xd2e82522de351e98631e98be0b6bbcd6d31ea9a6d0fc38bdb356cc3ede42202eeab2de76eab591b9716fbd98f9968808fd3287c0ca8bd8ad40e5faac9792e7ae05a7cccb4b66c2a948acc9257302de882905075d848853309f600cb955e1b67f143ea1222a89da088dd5c1b44f4d5c2706e9568101be7c1d88a86bd2e7d9a734e03c3507569ffd6fe63851e8100ef3ce3e48e3d8e7be87e05c777d311cd881a3af5eaafdd701e6cf45b697d9ecb464339f326507f04135cf86ab7e177f734c38919bb8fa1701fec926ece3f86ad8e972e12b52d362ba66f4e3840664e6c3f60de5a7b3a8a18eedb879bbf6451eaf808a5e06844040c4963be59cfee9d88454d262b34d2c2f843c5766ad6bbb30db3fd59c7fc89eccb72dd8b30b0f858416802772edc1487fd81158663a3bd845b3023752b3c31dc033cf25e22e2911ed162efe3e2c57c0e6ef70bc960da8b5297591f942092cf8a17329f64be81628771056c1247610566ac615cca3104dc2e64e8ab8e862fef462a4dc76c3fb0c8234ac38731387018d3994ea97b0f78779a253a320115fc56a15a5b3a05d077a1a0922ba955490f77aed3b0c791694bda6205341733bd17e9dfbb770645e35148d01395d7709646ac3683688c5732bf16dd705e679a72ee446ba509e87e5ebc058de9381085c8d4fd8862ec32c90	b16c5065-d05c-4d9f-8113-7609a91d2b7c	a3964084-c74f-4a66-a244-9a3cde316e45	2027-01-11 08:55:59+00
\\xf5f1cf9cef415a716a579c7acaf20befbfb38ed8bbdd35b810a5b90b08b95e92	\\xc5ebfceba32f0d80fd5f57d56987cf4a507b59a2bb37291cd27922e512e8700c	\\xd221ed441e160cdbc3ff47420c2dd0da1e10018b58a77846e206d01684e91ee195dd2a2b985d8c2eb6781a147c0abb84d921ca91d9143e553555d4a819cb9a82299489cc55cd08b0c4d7f063b064281307df22d86745674733f92324a7560e71a12de7e68d2d5d84bf2d08f6c1f32adc745fe0897d7c18972708873233afd79110b08670bf73b5e65be05a54cfee8b0579d18db744e06060d197a5b4d87d947e16921ce798663f3e87bad31f7378789fa4ad25795b96a7247ee969961ca33d0e2336920694e38b370476a4ab277f1358905a44ef69bdac907c896185d76d17df785a6c0dcfb69433089429ba4a3efb959ad2ce984c97986d023e99a5d2a0be3bc55d7c407b6223a4ce3b01a519fea2139109e236118d1cc4805c9e572b15324849d2891826573d32ae9d3e40accee930b1947c45d30a68181a9ece37eb4c2f94b26b59841188003f01750ae40e0cc03140fa7753c08d680c0a890dcabaaed365e4d7181bcf926f72c007b3bba5eb77e1b27afffd22aa3eff9a63c082555bc00758faca89aeb2771d827a86faf6af5e2db71767cb26dd2832d23e06e4c919da927d35f721f1afe25edddcef40d2940a24becb9b41c2373f48931136576e1be50a3c89a18aef81f7045bcc87a077026007c2be0aee6b27ca4e78c0bff15aee558e2a8c19fbbc4170072d	5a68eeb5-8974-45e9-85ac-7bb6178c40a3	7e86c1c5-f94a-478a-899c-b096e2aa524f	2027-01-11 08:55:59+00
\\x5931d06d97fd9e59699b060cc85a99e782dbde268af40aeaaee33e79003524bf	\\x5780d6242e2821c5f30d53754bf5dcb292d887509af28f2fcb9849421d571010	\\x7bf4f670a6a2137100001a116022960208ebd36e8b6d4f149974937749e59a52f96bbf467764fef4d2ab01adb70c81392f7acc3deb2a24e877a6c4ab3e9b1b8da4887bbd758b19176d142be3d98b8f198157ad7f10969d625238830371014e302c61c479f7bfa6a8196b5d121ba2c5442616867bd846b5dcf647a7b62db98225677c22146518ee4c7a9e0296277161359f729551511c6e909947a04a39d3a605b82af7d71127c206760ee33cb605bf6e0bedeb8a9eb0a0959769abb93d014b4eefd87a2d20215405f574c9360b0c176b4d43f45f969f014d4d05578ce13a60c445a558948065d44b7398e32b03463d2453abcd9deb47efb40ba92ea87483405e3eebe6dd4a55c6d04b1926c92ac0987a70a833166aa527df106c60ef096b9caebcce284c2884ef07db317d75e7297427b5768209a8bf98e12df7f54b2bd282503eb953d56bf477d44b72bb9fadf204f082b49ed78d8737d2e53d78a4e78290b51cf520c29aee80d7845ad3ac83834b807e3ae21dc14c90cd7cbd0363ddb4499eb80275a336fc5e7e5b0fb900363a72b2a864d3dc2ef52ec727cd7c6ccd622ed13ce68711aa7a18922907fbb9c1de8d4fcfda3dd3d6ba8827db76b5df3e21936aaf4ec2261de3cc8040e793bf14b27d3451b84511f2dd45f02a07c188efbc3671229b5e74b0bbe0396c	9ba6837a-31d5-4169-a5ec-4b45268db08f	17f2775f-b52c-4b84-a145-e99b59017531	2027-01-11 08:55:59+00
\\xe6a969846eee4d9751b7f91295a38ba4f6fc299bdfb6666282995cfe04c119d3	\\xbe7bd8de360633c2d0dcdec45a0eac42f52919ecc4d62914536bebff76e3f6a3	\\x3e8c72e45f0cc1f94ac1b940f34f836f7832139ceb13a95215e5860f15067d58477aac5288dc29c7ba2055c87153bcc19eb8e9a017359466f61872ce3a85e1e938aed651debfe8080a3f1efce02d868900a7aafad33133d94c8caeafef34cb2d7a459271383c5c71b6302226a7d4d3d4ab1d8454ebf0ffa2982698d8b091a051ea57b6cc975ba960327a8c3c853d5f0b101f5728c42b17bdd9e6c3e3f436dc6246e033e791fd9bdb730ebdae03b5602a8fba6dcd7b09a3b98f069c8f5da1a410611e503fe5e2ed854ed723814434eb8f791abdbb213e7ffe4761e79f9c1dad0189ffb4ede86360a97f2da13cb1716b1210d2835d3e813704ad91a3cd2bec6ed547529b419d09cfb2c402fc21f12a9f2c91bc85f7f5136252cd14c0919bb500cb577efcea7550fb3c69ae101b45192263854756701fbc67cab80311ff74c8f0b9bb1e7c28a559a74ad670b62dd04d0027d026361aea53550aaf7e317cb90059de9b0c09758a1adbd1d6e8074f4e847e43a6781f4967f28af73c173f31c61ffb06635fa2ef90b3ff22cbe37fee20495287c12d858cf80f219a7d4c0f4201463f421261f72c9f68a3785ca564217e1190cc0eef8f13f9d521cb3142d37e7a9400270ef0e250662bb3b5c01b645e4b3c34843185d05d8c6e83def18df0b2c9a80a31cffefeca2347f3b047	3f13697d-5bc0-4b1e-94a3-831019fc547c	ee01c95d-7c50-40de-a2ca-b03f9599e5ef	2027-01-11 08:55:59+00
\\x00f1998cca3430136451f189350df42633704070f5a251711bfae31c5665c52b	\\x7203d01e4b2038d592fd3cef672ec3b07f1cc712c91a38a6d6cbcc5287fac67c	\\x189f84de4257969a9f608633fb81fad6558751888b297781ddc278b7ebe680ff352a4371bcd0514c2559f0e6004abd0011c01bbc9bf7c876dd3d73d795b9129c6369c1ccbee70851d62d975c3690ecbeb154c017daedfb1edf702c6b1d1cabed56d6802a76c6bf587cde67f60e02ee4baf212d6b705b60ad933d7f6e5705b7e56fb85238d55e72d0128c6e1484c47cd6bd8b3faf35a741b9a4144f1dce113a5831eb0d1206d92b266d5b74f0d67bfaf4865438827e47fb9ef2a562bbc99e961ec41e67c484be1440840c86418330c263f7d263bb65a1c924cd763f0fb3f21e5ae9e16b80323c530247dbcb324b85abb24bdaaebb89a31413defebdbc752d7a26632700b27754887808db2e564110b7ff9713d3276066dc8e73818e01a6639234f00dbdf5e60fdbe45875c3b0ffd79e59815e3a734dee87b706c82a63429208f936d6fe1769b09beb1cf0c78c9315244a20d2664355a34f955728c42804a695d1ce3e694172fa579d4bb11472dc503ea5f31e19fb8fe8bc5702ead0ae71fd352ac5563cf9b2982afd5a68dd4b940c2174b260858b7a116d90dd856ee5b9343cd608cbd12fb1e7d757289548527a18c1850bfda36253a73318a61497c1d9abca75da69e0546e51554a0f574c00b01a112f48064ab232bcdd3d33b2ea310ab21410b660be5b51a7f335db	c6b61a53-8738-44f6-9415-6e482fc7212d	56e6d7f3-21c8-4469-9ae4-ea03b258eb27	2027-01-11 08:56:00+00
\\x621c9ad38ba9a87b7aebc50e8a29c181a306b60421738a050408ceaf346e7e29	\\xfd531ea4db2bcd13c9efa48f13805a197e92e24d9fa7349b6643fd6e5b91cb42	\\x461bd82ea8d3557f778e2398e6111de0bfa456f9f5a54c0ccaf69e828af5adef6f40ee948be3cf73665607c25a200720101e40f1641e3da5eb20823331f942529750067b4fb454d601356ee7249834f1d45456ea145e75e5ec9dd934a1fdb5098998db9c92e5b492ff798745ae2ea05b52035d2117d929387ba3ef653bec7eefc844516683f58089a0413ad19bd7004303f7dd04e2ca46e2c9f24420279932c8a29fa94db96b8e215c4628fe5322904bef03bb12ff2778b0a9c991cc5f6b1a01552d9647ec3e2217bb874f493f9fb3f0add8ad0e8c3a0c7abb46a6208ecfe9883ea4c8461adf3df5a00f6b7bc6f778bceb3ee54fe63747dd7d88acedd93637536f33900867fdfb67dfee0a495ed3e5e6a30eab635a73f74122e831595d988df29d036381ff3b4d9bcf220ef745d8488ab2a8152e501aee00ddb45bcb59ebcea69a80e94022751f076ff0961796a66052ab040e2c264bc64e257a5f10702c6da4dcb8a977d8e33bf28a4c1d90724f1c688a3704a8e49ed4edfbf4dfcd71902957dbd65a8cf7ce19be2b5313094b42ada7f817fb2687ef71fe45ab7875db8537e5a9f7bc991aab0cd3f855a17ab4920502af4ab051bd67b9c54feb781b0c8456a86f1bb9ff7540bfd614d122a302afef7e2edfec9ccfee7a82e52788e24bbe62a3863b4254b4dae5c956	970abb81-2d90-4426-ab2f-12ae9f0b167b	35f99af1-507d-4027-b938-5301d40a6c21	2027-01-11 08:56:00+00
\\xcba33f6d053381a0dfd955cdbaa4d8d75028ecde52513f949a3502d09ba405e6	\\xb452353c60b1eba0f54f551d76e14de5b06add70bc46a31e9d67f9abbb0061c6	\\x74b7374c5091a2100cd829c638b4c0367db6967485a19f2ba556dbac40316e2a2384e7d4551f98ed843292eb233238b6c1cd5dae19119d15b8b6124a80d6e5499da71e6609f29ac8521b1506392d1511a83d8ac6b380de2110b2adddefb21b39bd8e1ff8e0af17d5cd5b544193a75630cc65f76afbadb5c8e1673be48d98dfa00b5dd855c7e81239119b3f32892c2826189da01d709dc5abe900ed35baeb27d92bb6cb9b2b002083fca04dac89308fdbdaa5ff4680c818fd7704f8df61f813187aea795b3417f92b3d66b8cc01292a0ff86b98dcb629d1c8247de044a7e213d8f9927c3d626d19bccda7f8ac7807bee81a74e9dd40f3e77656faf18f4a24645861971577f3b5f680844a96d6bb6fd3b8ca83	970abb81-2d90-4426-ab2f-12ae9f0b167b	35f99af1-507d-4027-b938-5301d40a6c21	2027-01-11 08:56:00+00
\\xeecc5de1d582ab60a8fc48fc5b9c553a204d91ed4ceb769ea219ad54b1bb43a7	\\x330fa3369aca6c2ecedbf928180c5eb8d7e22c3aae416a90b839b4823f3d114d	\\x5893a8195dbc498c76a8fba872856ebffce22dcf4898ae5404416dc377816ecce02821af123deee247135654e1604503ea7997aaa8270badbe00851c81ccfabba253351081ff23ffd28db334e738af8569ee0f902e7eb60570d86bdb8277e37779e1ae5edf24504e3891a5916971708f4d277fe4489367f362db395d295104b25aa64fef98a0038c59f80185f4433c2e292c59a25f7e7e406509b42f5a65a706dc1df3a802e300238148b7daf32f04152f65eca36401649f252164afb3a8a808d242d2d0ef68f8df20f87f94d8e66b16c864e149d31fbeeb8d006ca8009b1d67ab91bd6d48e54722517733d21c4eea84598e3ebc718fb075de4d97906d497dee16e8895cb2db5685e9533329c84bca3c608141917cbeaf6d64fe652141e47e0dda134351ad95af2399c754c9bc6c207bf696ade75b0674ed42a96e8f768b99e55da6deead25bf92ff2efaf5586723840ac8337d7a01571c368c2558c67d75a43b3fb1177724898ffd055dbb30e42da99e9a8a68fcdeb3dc7c00353a91f203c7a5ecd28beee8fde61546468047e67d739eebef8db012c0995df8982916160de023d8a90f7148022fc46d5f017139c49f47999122e4f6248a5f8c58e20d51bb183956d1488fdd7a8637b95bcfb81acdf5c96f9a142147d0d93daa3dba42c09c6e73b947a65bb9822ef93	b88925fb-8308-4ba2-9e22-c889b09a9609	a3ec673e-2476-4bc0-ae00-0bb01968befd	2027-01-11 08:56:00+00
\\x84242dccf6d29388f4d9da207434c48ebf7de11f03adf0d5a144e325928e4d87	\\x57b4e33657548ef37e822407dfa4512c4b11f8ae38740ee15daec5ac11be9df8	\\x907dce15f54e2939a888b0665034b1361f9e29f406a97b651f41eef1e52fd83f4b9404ba39c801d9f6825ac962276f08dc63bfa06703cf9c082ae08e729ae9dad2d4a02ab9bec9482fb2cb019b115744c29a4653325c603dcfdf3428b55b8f8419e0fedd8334a2704f91b781f2deb3a680007b1fee4d18e30da4416aed99c4e3fc3eba640786dae6285321cce6b226a25d4adf33cbdd8bf3cc32b30aa39043c97cc262939a42ff12f613a2c81e6e4689c8068bd2ce3492c8f83f5b9a90c46c9d126476e77af61cfa2ecbc96ddfb19eefcfc8ad43f0a4851f2bae29df6832915cf36b3b6375e617c618173e2c21a418ea6cd4c6e7e3744c56ca4dcb289378f21f99b16639530d3a2c11cb440d9dedb50b5b4b19c31b9c7b01079fcfe7148f8df290e37b83c66a248306eb53a6bc7833ccb4a25888ed612001d442792403867c219a35771045ab1075d3dc11a77b9444cd9e8d049352fe6ba98782bf77fb73a465e17e418059fefbbf7dfc925d7b182c05cabf5186b3b85f3792dce39b6a90daa9016723e80c52cf88ad2a2a3f998243592cf8b20c76afaae1737cf36940f445c27924fc89e890d176af08a41ace7960258910e5dd3616054844c896727bbfac909b85644ce43586c9853790c44668ac564ed8df317b1df2b28fa634f811af2173f79a8046dfcdf67a41	dfb98bc9-fe60-4a17-b00b-d15616e2c763	c2348590-732f-4034-b224-ada4cec71db8	2027-01-11 08:56:00+00
\\xb2b18f939b49c576c308a230fec312bde3f0e8970d272bd6c7d22620648d2aa8	\\xcdd23007f31a99bc2e5dca5713735ea0918033bb5c13036c6e3300698225588c	\\xf6d83e29bc49f962e3ae7da2304988192e8fb64ee9eadb23092bf84bd0a77324330c703d64d63ddd98e71c65a7cb4134a3557bd382b61a20bbc739c3630b3b00edefeef692d41c3b13a3ee69f8537db7386b325f7aae36814614a0f1f17a5db9eb85f20ab35c9cda31b8fb81180e075f7894da56b0584a43975b17fd8a1f502c33fa6c9ea0e9f21e65bdf482ce785abf65d5db73dcd6a86bd9eeb296bbdb5b98063d941cbf585fd859c3ff7ec7be790aacf289f7bdb6b070bfdb796c7ebe89e9f5064b4fea6118c9821915f5e113a2143390dd78d131c3c2ff98a8743a013dfea4d4ff032c06f8de7acf08ceded12eb4bc5af5f40907a0042162938c4032d29c8791811ea11f73e269d9ac8aff84113e39fa	dfb98bc9-fe60-4a17-b00b-d15616e2c763	c2348590-732f-4034-b224-ada4cec71db8	2027-01-11 08:56:00+00
\\xa8a91cb76cb1c96de3abcce4e2b70aa9d237b71382bf2a84ca6a33f6c52a8d2e	\\x4cb50e35e6d915753aedb7933e72d1b5bb5a283a338463d46a16c60afcaabec9	\\x311dfe0235005b27775ecf504085971b4556ce6e1181de05b0b4648718c8b694b12f5a32a83171544e6a4289650cab701ab66a88b9c35ab32b721833b3649433bc933b7c90b5af6395c566c8f37ba46e7fbc638a48c02bf47523721b103420efcccdb594c2d8e8690aed4ea79801cfb97142d40ced1c824f0f8218ced7e1d0e9cb196a9bd0b527ecd835f6cb06b73ab0ea2fdc0486583f063e288f6c35b8be83a7f117a05e241b6db06b99044497972a539c3b2164a44f5f166ccb65675728dfd45c640c90c5dfedfcc7a6812e0cc3d60d65ebcd52ebe464cf6448af60e854b1f8732ff9b2d06382a2acac565f315a31ce55db362e0e9493fca63a3d6f9d4dc5beb2dc1ef1327bb95020f7dcad87cc6d892b2dc4b5624f31e62e97dfae640baa3d41772eba1365b9f5317773280779acf732dbb453959b3cac112eb8f26908626965b4a8d8bf1178c7e7c2a6e566363705c2dc27911afe63dcf394d4df4cb760565db6285bac513f436b8dc75872d02b3541e75e4c210a6f920a8b419f957e2aba5c3a81655118451ffc630fce27d6afbc2be17c13ba7755c0dd37df2505f3aadfc8d1bfd8e90753443d016e1f6adbbd8708e445ddf1cc6a3a9fc4b8f1ab952403872b9bccd67c08edbdcc28a180610b54751814732ad756f22003faf493f39add3a1633bee018cd81	ebcf4518-41a9-4dd2-aac4-550f2fcf3fc8	79622b1e-c776-4f77-bc9a-11d7440c8f80	2027-01-11 08:56:00+00
\\x597963d2e7de3448b75399de32e31a55ac5e8861022d6505cb52b59fee2f30f2	\\xf71991a0e56fdce75242ed39af55b2637e0a696e39c3bb30a000a6eba7c570bd	\\x880dec715470b6251d9eac33352063ff0c03221f8442f866b5688e5a56d95f404165b9508223f9d225996ecbc3a33c7334a03b2d820233808aa98ffe23a65a264203784bc35af513c55a540eba9dc0d3be954fa746891c61295b5504db7cc7bcd3cf1a44b28006ef2fa4550ec91f5818f19ff69719b7d952510f301ebf95606bd8ae7e9abd0f625aa92e356afdcea281c99159ede6716b7dc0989c266c7422f9e3ab7d95e3d895c350b47ad309c7387316e5cc2166fb1eee0eb0f01c371f33727f5e32744b4e2357a0ad5b8a5d459c712ddc76937c46a420b983cdf411a1e4a2c3df4cdf67731bb06b12ccf4a6fb3e1188404bfd8e1c9bbd3a7d32335b931df9a93e7b18cbd4ecbdb6791089608461ae2b06c30771c34a3dfb174b11a122d21296f3ffaffeb4764ecb403ac2bac43adb5bf72a3639634d9f1cbc687710e442d07efd29d1bb23654dd6e4022194a9035798f04340833094194344e61af9cf741e0f7ae1fab9b65a453225c4a347ee63c409c6ec6f6ed7e5e0df302f7f996e2bb51948ffb735c198c9113db2cc3feb0ad06218b954bdc6b435b803bce3e903017bb10dce71181cb57ffc6529d1c42ae1fbecf7861ee18c7ba8f8606f42132676aa7138fc8106d44b96e24ddb67b40cf8f1e3463a6fda9e61b1c1c5e73f31d7582257519898775b644b00	cff1bfe4-170e-4df7-9ace-5d8de0bc05fd	a57ca2d8-a776-472b-90ea-4d1463722735	2027-01-11 08:56:00+00
\\x801162ab5726d7ede78f2a55d371682dec8e5391c3f28bdb61a94c4691ffd14c	\\xe5a023f6fb4b45e9ba3d0a807ae330726a9e425f3afd7ae58e1584c93e11c06c	\\xab1340bf809bbafc1e4e76d97537d1efc33e31184f540ea7d1b67ab92506a24b0000848f3df7b85ee76e338393635e3973c1a42c025482af840cd3741c70e749ef6204870737c7767f1a30397a30b105eeb2df4f039040987654dc3e8e0d03774c4a135332966b5943418846042400ffefc0cbc5f170640cf28cc84760379727a18f764791470512f5442a1a83bab15ba8edbd4538f9d8e74160d9121444fa6913f4d430139c3d3dd8cdfee1c6ceebc0dee0e354c6cb0d89ec19a18538b7d2e338788f15b6e1bce825534c307ab3a043fa1856d0f24ece79cbc317733c2efb99bed6ec82c0808f33d5fadec7e957ca5c174ac4d761cbf096fa51d0fdd3d556f02ec5fa66b784184b04c0b1c62889b7f8fd0e8f34564c197fa73e15ac12d2bf1e69b691a6cbf9bc4ae0f8aef71773fec11c41b3297958c57598f9b58a58f6f700481a6f6a5556ed214f799c4c1bf63dba6f201d4b3d23e44c7df210c4261d497c618849679660c7039a78ec1d6f71c4eebe8aec24d4b08e147c327fb3cac566760fd8baafa8126575276872d02a83d5d3920f471e2c5add287317afbddf21dda40cbf02b6b7479ec7441c35839921eb493e6faca7e088426fef9f7ba6f1674fbffb00488e17bb804680d62351ef99b2b9b61fbd65469f46a6a396f54c1c49932ea56620b3e6d6226496	ad8aada4-a4cc-40da-93cb-875e53960569	337ad086-9461-42a8-887a-43df122b0f2c	2027-01-11 08:56:00+00
\\xd512d53893c84cb8eedb1207ccf9d050320efd09ac5443eac7178bf676dfaa3e	\\x6889557cd01b68264d82e051c904e6a6ab4e900d8a5d230d9956b27fcb5d1397	\\x8f722be36c16e687ecb28c5e04b8c1d43ee8ce0557cf2a5cb734c4a93f29bb930eeecc3678e9dfaded356a89f7618dc23b444e5c98d20bacecd220268cb802225e31dc09631fb13b190d9435e3b700167500a2f824fd3d5d934d86810fe95ff61aa58e4fa4b0ad3552a5ae95b378da7e839f3b661f152d11d7565e3c3f1a5a2b69b71a0039a5915b492e2d105bdccfc1bdb2873125b1e8bef093b58fd886ade0ec323a9ede078eb6f038260e0549486dc81927310f588f0595004f1840ffd0bb58279b6414f6ede077b92b39da50a96ff719d0cf3348f677b792b9d50b7f9cc3968d150cde2e0b47852e2e4e0f31e3cce2ef46fd295a10f320a1a91325ee2230b3d552a1b6c3c8df22df80360d69b14fd380ba5c11dfd69aa08d5ab38f958d35c07d759c7f381ac9a977afe173c2ae8b7b654cb9a6ada9e52db0259d8c109a3458275b0374bf1c70b302ec9768088e4e21391946e46faeaeaadf1ace362758501b039d525e1a41ca7e37a559f7198603ed5302347ce7dbf8585a10443cdfebfef6cbc3e2d2668e7ed008a34c5acc2ae7348c894801db4c6a19d7099976d7eacc19fbe08b90ce3c2f17e388729af0966d040cfa2631b7c123614e53fffb413a5adc2843ea2fc18046c45ce4c8cc9354a93bb267c1bb9de4323411375506927edb2f33e3d244ee183094	0597885f-f829-4979-88af-b7333c116a95	89d88761-a416-45ea-9ae9-ebd8021c7036	2027-01-11 08:56:01+00
\\x63b185c6d10479b8c5f841b190e814cafc9296d02aab635dec6048b8cdb4abdd	\\xf60f8cc2a8faedcaedc8f9208e75e9f7741c1d2301e23330804c6229cc3634b8	\\xe16989b0ebaa6ab2ce4b8bf9b0f0e3552e6a63c4379b55734bf3aeb34d0d6da19dbfcd5821c8f8c4739e8748cd1c14db683805fb4ab16e1c24812768a0fdd666c338d9f3ac5ffadd2bf5a360336bb997960fad3afbf3d00650c2ed507c2a4937d54a3369c94808ac514562c84f5f1e39fbeb07efae78473fbb58ff4f8c557f4fece5a85aa5feade8b273aa21e0ca4db9ee815dbbd8f05ed8de3aef53e6399a941dedb9ff5ab256ded6a006d85ba53ee971c07d1248a386820f22f94e0af93c41cfd0f6b439e3d5ece125bfcba0feeb58410e7f63327f7cb68b41a941fffd5d3fcb970cb1e2c7c1611019e88bb2029f624d8ace4085a1adf1d21f9e9c19139eee5d4291bc337a3480de1e3a541f02332205c16ab3d99c5a14b70ffbbedc67f26ae9f9f90d79d61dc326f0773ae13b1e68183557bd5c0b33f76acffcc21e443338368580c9c69f1f7730e82f8b525a0e18fde6461d3b5b0cf7f2153cd58d4f29f699ed04d447458495b49fce7fc93150b6e7f671050d290713d57854cb4598f5a554a3f181a4dc1ee32371d02c2edca25cd0ad8b6775c2f82ed81b7971c526a797549c03a33ead1f7915d14603a8c40a7e455c97a2be8af38d84bb9f9f66ca94fa358853a603f59e796239bbef6fd77e6791ce00606e058f9c4f77a62b88d57a915a42307a16396bf80e	3f081107-4b80-4a51-9394-54173c845fb6	021c5c2c-cb90-4ba6-8989-169ef9a1aab3	2027-01-11 08:56:01+00
\\x4da5fa532b6cda634f2a1c5b56c56052a00500a8e0c83637668a3122621c1adf	\\x72c1338a5059e49a8c48d3ab5b65014776f78376d2f125d0ceaf0f6064c39c87	\\xca69163da883810deba2de465b6c8d86957ab79662975f4c8de0a11538a5dc1319ec399e4387dce6e7f2e9dfc417cd13563a5a12628e9b27e26dd8a1f8800599e44883937c2919b804b3d3c1bac225a3b8bfcfc40d0bed1b79dd5557d8d749891ddf1abdbdc0a46f527fea6423e7d1936ed315884fddf91c5cecfce9c94d39840e3030b2ef6c8fc9f0a0a910222ebfc79326b3c22130858853c91c0c79029f76981f615184bc30553316017917ce4c58040019ec605f6a8bb2db65b59935884cc0dc0fc4a41197960c54ed5270b02600e224499f68d135a00f8574283802e8e5384ec0b66883b04e929a04f3a17e7424e3df64bb483983e5810ec497c6530f72660524d16b8fcc897ca1392e1e4c1f344a90ca61203ad919036f3d961b1918c8c5b2062a0a36bd54bfe9d7464dc99693283175e239276e19853afc5bda2565b03aeecb64352aa34601b7b6cbfba75ff7a452648e0d50494a8112b4eaa98072cc24b78ce56d2d2ef704f3af153bb93e90b3f3b4def1fe9d731573c0b156ef1dc51e7643c80f415c51eee41d3f3aa699e68cde025e35c56cefc2619664a662a7bd4008c12f423ba39b7b94e8cfe994f375502d3ca928724f991628896b3b6ac768c55283de9ac8415816466b85581fa7e398df570341e6e82d54533262ae144286279cbca3f626ce57da	1b731fcf-61ef-4506-8b4f-dc58afc204d3	d7ad4a52-d00b-4673-bffe-9d48e542e83f	2027-01-11 08:56:01+00
\\x4b7f68e5855c90a107d24058a27420c1bfa39ac2740f03171ebde870be6169f9	\\x4eec84fe8177bc11ade6c3f725c67739b634a72e504898f4c98f34450b80dc97	\\x237a3752ddcedcfa9ed6974b2ee374065896af3272efc39063d36faef6d652a755448581c96cf8522e2a2c28e2ab7c7bc3367298d38cf765b7ba3b5151562ad5b00745d1392e4f166609901c74d2a176b18a176952d61582784f55862529a41fea0fa2b94233fca3309446bddc245440fc8c7dd5bdb25c2cb5118a1ebe0f6527a444bbf146e99df82bbd9443028e4cf4636f106837ea451bb907534cd2b4d98cbdaf619e857d2bad84e8f6cd7835e81295d41939a26be0341c8fb0818005460e37338b8c9986da12df65f145e27094f2ef5c3ef1830ddbc3b728fdede0be37f2fc246da0e86a3d17c0646b705dcafd536bfec9a5a9cc40c43fccfcd18558912b145328f6fc6338b0397974ba859c497df7e8b37d76c0fd53241094d59f763250054cfd6a25c747cbf6816574b88a7c410c7300dd7e27d8d42684be99811446387490051c0c82dbebbbf07f6e74d5f23f3d6ced611cddb8dd2bb68319aeaa0d9b0f52ca53cec9bf5f2518a3485f68487326baff8d36d64bf23884756dabd16f77b49e8176d6d402a38034e2097a2265c4688d99edccc4d75109b96121a874558849eb37893c924ded9c01aa81667b9fcc50f7dd0b0e728f4ee4007a2d3d10b1526c9dc2d1df88850ce2846ed924d0090e40acaa6fc7d78a1c5670e75a455ca28f8f40a88cc848a94dcf	bdcfbef1-0a61-45d9-834b-ec8595dfee99	648c7b70-8f5b-4d33-bd16-fbf85bd6d02a	2027-01-11 08:56:01+00
\\x0baafa1778eee24e755e02416dc52cc70f3a58ec1b93c25fb706ff3877e4f227	\\x462a8236cdf8ee77edb28430041de72a8ed56baf0305d52ac9467fa1347645bd	\\xd8b1fd652182e01f59c893123728d79370e782b53e330411938508902ec867cfb81cecef0689a96eea3e81923a06a3e2f37669fe7a3f9154d29c01805f97800d1334d429ba389a8329322e4d1970aa3ec6d0a952e59aec5f7f540da5af57d91bfd29a86eb06694f94d383d4733c6e6eeab484cbe8e20cdaf41ffb899c7d5a11d1008b23814ff07414701973d087538f4fb1dc96b72b0b1a308a9b95ff079bddfca3899778103a9fb0985406a4577196ed44eacef1753e5da2e1c37ebf0851f63cce65575f8b6f3b60b79f186dce292b923adc4558d0d1b56e7cf3fe22ff2a6c11b1985eaca7710dd8b14e6d24bda8a49369365c7c2c16798bbbb98a6ec5f0e38c3f3feb5f5b2cbe87c9f4933d6ff1624f4988889e45beeef37839ecaac0388e200f92e5b51f96dac1efa47820a5735cec0bfdb0ebe95c0103a56ca57d14ece40eb9d70cb0c55fd7f3f6c9080435d6727ff7a2eb8ee3a25cc141f738809f887f823fa3c771e727fda0a8ca54d9da29931d76a842e20a41021a12aebb65c3e3a700fb26c852cf05ae908b2d803b4b0ae0e84fccf1ab2b11689a264310191b6b10243514679d592a3faf64d25ba325635f62f2b7331ebf897c8a9e4f8fb91a91b403a4e521eff40c87b9dc26b8d8a39fd6e07f2626549ebf2a958223ba5cc8902ce651d6a05f39d1ad39d	13158978-aaa0-4894-9a27-b823236f56d3	b5508644-8f95-44a2-a1c6-ac12c8818c23	2027-01-11 08:56:01+00
\\x627069e4d99e5420e89879d21ab097d37ed2589b6ce17c5e4890cdc826c35dec	\\xb48147cafae89914eebba6e6fc7d93cba344a5f33d5367d44758a6086e8c0241	\\x5a3c4d5c10b37e6609237853695f9eebfe993029a45d879b569a2af44fce2429ad482943b25f22fcf05e0d3019f1f7fabf10790459b151a745266856e730c4b3e953c177091d1a5be3ee42c40130ed9a99b6dd3eabdf99fa7eca7b753498427412bf7dee5697e141850cc1fac5a84add55364576af79883538f910388de03fbbb940496bce6f2ae792f4a0fb3f2170439c37d199ca165a9e159a69660e0c4a010b7e88d37af1410af13a2f1af31b5cc0e8bbbecf4d03465555929830fea37ff4f62221ef87f81ad93e39f2ddb431c029358aca91f1a3850b587b14054ad9a0af4f3674cff89b3dc28a22b09f968ef3627969e3d56ed0074d878f3262a12395260f8df6b0a9aba2426debe730f93fc1d4313541d84793fd67cb6c655399b53667ce998e0d8962adea2a17881f55240bf2f9b8caa247658078032b301feaf461cb953a3bf8a077e0c2fd3e4432d521015c58bb31fcf15ad08b29af37ec2249a493d12382dba6c30c441e4d700e4be7a84819f43f4bcfbcde3649a1e182308389f67f1293cf15cd7fda306befd21ab2fff6b84be61f1941f89e32abc40f93a3a228a574a236697fc6aba7ff134df4cdb31c0cc60fbabcc8f2559b9bc8b8114732256c2a1ee30be1b4cf870b04bbe8bbb0ae4773b64bd802b4c1ce095b59db8498b31773f01af7b8ceb7f3	9582050d-ed3f-4323-80a7-4e4d7d6e9da6	2bd9b9b3-abcf-4a6f-bf12-67797e37ea09	2027-01-11 08:56:01+00
\\x37bc0914b6c5b3ddb2b69e472cf3998b632cecb1da872965fa0d25ca81bff56c	\\xb09dcfffaaea2f5bb7a0613a7cc9d0dae56a7fc67549f84e36fbc5d67cdc5fd8	\\xeac870df8364583f9796c6ab832734cc1bec59ac6a4d603cd964da15b763d375862e48a0b9eaa99bb6f1dc748a0ff7e98beacca7381653557efb2018330c009d5afe981c8ab6af0db745ee62ac6fcb3c6b18bb7c4d95d6b4049dea7b48fa012b89d6309f4ccb668cdb5ce1b8a62d759c7837110ebb2d742520177d0f22017294fb426cdf3bc6edbe3da80e0a7e7fba8a0f4a21b729f86dfe7c301b28d1137a42ee544ccd415045f984c2608e83f98df347684cf625996e50c4dc68b573c4ba6e3bfe22c978bd8dd6d0b1c3c660b65f7800c6ebab1bf90cd731a5e4c210fc9ff2edf9781eca54bafc3f85053e817f72034ab0eab09dda47282a49eee446d46c29db9d5db4119fd5394b36a458de89cc369df50b78da359b58954d9e74be567e2fa3aad1e7aa05893a12cb360493c4550a3d5cc12aa0eb820e3d3f3ba4250e52df0ce76ab7efe052dee43f83f991cb757f2c7475142fd31818e00521c31c3819e4a1e612a22c514bb65c2c9101a10e03f46e0a2e5d5602bd515d3d442f30f491e960d2f7b787d3adf0a1b3967dacba1c928fc5bdfce61e5e4e6640557d51bf0262b84ef984b31f89e9165bb24e5466479785d46c2352a84ab0726a3b224d6ba3bac1995833fceced0c8bb78ab2ef4fe2de1d0b7691ef15e8fbcc1e055aa17d1fb0e42e148a752960f3be	27974281-834d-4473-82af-4e8ae94cbffc	dd527ec7-e46a-4554-b7a3-3621f7be5feb	2027-01-11 08:56:02+00
\\x7cafa072ef9d145204be2c169f079126b340d7c8de01524f31ca3dbac75229db	\\xaf0bf7094b2f751a650de27af7ef7d09af547245c7c8f38f704f3d64db9ea71b	\\x29a137c612e054dbd09af21051593b5c991aaff26c165d84c1613e1637470635a68fac52b38751d75ffa00717007c5b7b52801f00211f97f9786fe1156c337705800794cf7e8ac868247d379b10b68400a5652b1ee899b0fad7006b77c650d7f009e01aa76e69cbc4df3038c718bf44bc09e00c7648193a7ec37c289309636f3a381a81971ac5638ee17be2e61ddd01cdacdbfb08a980a4609aef2f6e1c590dc31c2ecb09bcb71421e263aa6b1b2bd314bc6faad75f939478b85b85f18319b41b6870a474686fc7148bf7bcda6b44ecc88fe14e9a938226da4a4bb3be32e943789e2934072237184d7708f029f18c45b67c7f5a70193755049ae59081e9b6559fb82041a6e6ee44be6eecf5062416f0f45f444043c8bfe3f24f3795b1746fe9c6b6bfc7225f66899d36d72a4b26e5534b6069e45142cf19e0f90bb3bd52dab8dc8b893d3c809ed199368ac99f8eba509265e9200edbf88d624680983f84d12030239a72286b598a21fc89a37448dfe3bd7a26fc1e3b9bfa77b8dc991fc6e69a8b7e5a89e956c432231b02622e90f77c41167990fc09cf67ba5ec92594051194e0c4a0b590d75cf4764ac581c1f8db041c54d21abe0bae9b34c48f1ad12652332d4f1481cb69bd4454435e59fdd3c74b9867f405f463c51da6e2eb973f3d934669e8897a77ca0dc5c3b	a7998371-13cb-4902-a102-62adec3a19fe	329637dd-cc1c-4a87-b179-b6a762aaec3e	2027-01-11 08:56:02+00
\\x24ed4d6c80ed8fc59ef7e8a6132565a12e95cacc3925c7aaf338fc52e39fe0cf	\\x5831ab94a261c5920e30a12a4cc1096df7360bb91d4b6734895b27b50c62e728	\\xde6383f1f562347f082896ca224b9a55cc649afb0a33bfb6dd617ee848003372408c4c02d69b3559ab95bbed59722342c510d86ef6c59e433c7fb07f8b61be91fbe148a6c8059f222d6e88818a16bc6b2fda3453e3fdd59a9d6fcebbe34a9fbfc9d252c72872cb5bbdc174869103c462433517ab40455f06b4bccd86e6eb8126237fe2fe53f0d535b94ae622ba453e800da5c3588de1e67257677c09c7d45539b7455296b4c7151621b12f86803ca2fdef949fe3525d41c0e6b07c14b9509b7ead4ef8399d60c8a478adf317004c982b0fb4056ce348a9dbc8d09c74cb120c1b7bbc16668a7baeaa2a87c3795d1dde9e932dd8bd074fc0ecab4fc6f3e5796636480d0c1f0f5959b9fc3cf2d1996dfaa1514cf9933ff8696d7b8f974049a4e979ec0a4648a054870cf0e5435ddb4da1af77ac4ec56269a1d8ec1af1e3e0d4ab1c3fd8bb20d80f1afc6c2847c0fb4caf96bac6861abd11754328972d6bd1e57fb5c2848c5389324a7ca79c4c3c0a4f649705e4e2840116f98a6fa997a5b1f42316577b70e029bbca4c3733b5a0f74af8116d9b8bc6369c70c82d81e501c059cefce740b376454f148307bbaa1fb9e2b0bbb3b4a61dac71d8f985c07ffad661ae4f4e903e73a380aeb2b77ff0631fa1d5ef7d71f51dc07a841278cc7978dd5c515f1a74fd4b413b70fe6a	dce29820-2614-42fe-8a4c-2d1b52cc6282	a077e8fd-b7c9-4bde-9fd0-35fc7b1f8ac2	2027-01-11 08:56:02+00
\\x5f8957b41bb96dff8bb832f7927c498aba1942dfa37990709cf9f98bde9d9ffa	\\x2a34e91de4227269d047dbc140fdf105740dd7e4267c8708720c6eaec9334c93	\\xd0503c2dac8a8185cfb62af6f93b33189275e7e03d8cc1bf2a7eb009d5f375b0ae14e333d503c688f6a85f78b347a7c86a5a2c70c902e933feb9a0416b3f575d595a42d4f023fbd813bcfceae74bf8efae98512424f9d2db4a726435bb16a4291581fce25f79b43e80971d74dd8cd6d0ad896c60bba6d159f10bcdd6ea5422305a0333d18a6a0411645f1f9a6ef5d3455d926a7da896d8d98c097f698c908df634e40c25f45de1fa6bd7b0d6ac45c2095c7142782812734210fb8b3eb0c0c85059b5e995bb0a75ee49e1f9c3428ebe9d89e116e232a1a5ed2b3c81250f50e05d5468f2f187468c3e6ee99cde13ac5aeff04047d46be755465964b062e0c7e927fc2cc91e60a3d00897b28019b328d89385f670805b94a222a7eb57fad3af064be3e452b599a60184dce0a8b9d9d722c3578b90eb5ee1c69a2e1e0629de4f1e013ee5978daecb83641c5768964e5ce5178b4d083aba35587f1a5070f7a53c9751e87d0634912fa7e39a2e9d1858b85e56dce2453b739ec005c28c30190b8f47e8426e8939b7222f9429d26f364e70a77c4ea3c6fbc4295a43e62c96aabcf70a9a8c17547f90b6deb1630b15dcd3a8b0a49993741cddbf55f062b0440383e1d6f67ed6626fef62a200502f76067b64fd9cbbfd2faff6e0aeecbf6d4863f83b2822a874de29de5b12af37	d2ee9300-8794-4e58-a644-22300e87969d	811e0327-e2f3-497c-8d95-c9e24bf64f68	2027-01-11 08:56:02+00
\\x9da82bc2a07e8e8e8912564dbbcd086613447b31cf3f748c2944a5cacfc470ca	\\xceb48c2083c76ef7780fb5bdc2c086e0bd14a7954a16daeb8805edcd2b71219c	\\x4ced6b312c42911a565b55d2ec3598f7b39a8ac4e4c32caea62e4c04129352b3bc3d5d74fbdac66728c564db3cc3c047f6d01257bfa106c1698cd02d2a3e44fd31182dc51b1a716b6661deba67690013e372d903cbb06c7714d3b09e9f4c008b57bef7bba93a04a1d071c9557ddb6d43fe8101b504b0079f0ace3a8006c73d7745665307919cddfe91c769b663668b3cca5255ec5728109e04e8d7e089b207ee4097585ea1d31a0bd1c15c161159ed7112e094022a030e44333e5d32ce57fd3a3949544da4646ed1d5f9cb3209248e9a5a5bee8579880499e0392a4c3e312f238f50f214a8e0b3e475a96ad6f8236b0cf9769c0079da61cbc57cf18e936986570d319ee981160d0567f65aecf85773232764e325fccf1dec736ba6f2804ea665a688a344510480d92c4dd7cd2d966fa5240ccbfb398af0a6033e5113d9767a63a2183faf0dfb91cc82c4ff2ab9280ea95a89da5cb082547b02101db4471cb81d3d0de6826036825c80680d0305075adc8801b562d0b8b1bcdd243efda6d556ad47905018220ea614b44468331c4c3ca03b4136b137909ad1f9361b18d5fe499c0e5f3706c0e761d42df7d594d6b80755e085047c168c947731fcbe1a750ee8cf0a8b4512cccbd31bede30063685e4a1f7631ecfeb207750b6360c3323417c606e106c3c2e26ef861ca	84d34ab0-fc55-4424-a5e7-b09b8a4a8652	671b3985-6e4d-4ddd-88cb-f066d7d8e860	2027-01-11 08:56:03+00
\\xe5e71d0d007b21a6458081b5e25cb11b7b21196840a4439cbcd4071134d3674c	\\x67c9b45ce205cd6d088ffadffb98823240d717541eec15708f7556e77e425a8e	\\x6039028000f24a0d56d276a27439f4fa51ee3f4082c6e6649dedf1b41fdf422ea41608e1f4532f2a532a47d7161fb69f1a80ffa5214fe1c3b1fe266c29f59b24adfa77a54f594912d931759ed1a3db830a409e21e5ac784d4efc142db0a92ff09ea8b141317a38061de645dcaa8aa2530b1d96f34b69438f9021da745a19607295d68707338297cdeb2d61fbcd7bc88c75509ac764b156a9daf6f8a895d9399be4143d8acdc6e309e96f64b04b4663c2b27517dce304dfe1a88e02b4e615ae189c3dcb01d6ad6dea312264c357f4468bb560f9a3ed9a0c7df3da845d9219ea99ce7b1ffeb09ac48c62620b733765fb7e9070d21260647ca753bcfdefab6ee7208f7da093e447f64ced6450168ac3a9a2f8fc6ed192d3b954d503f77647a90f03d62e5a1b7d01fc15cc84e5a71445056d82292827eb4fa677dbf5656ed8384eb292229659025a20ac0313ea4d08c8ba68e441b7e029f59bae869781b5f9dc5c059a26fdd6612e33de15ff0a3c30fa388d00a34c1748dc1ac78a124080d2787bc8be3e9d757e54dc05a4012b398f3374f8f498ec7a4911bdb946bb1f1072d50b75f0fb1163a90f44f0168f84af06bd2db86afcc4dcdc390129fb7dd594d87b4803f79bde75cab0ae43f5ebfb40f1198bcf75625d230c8dde633c4174fbb69e87ee1ca774fc7a57b0f341	2a8cf959-a024-4819-b58d-f1c035fb1b84	6b23ddae-b8ee-4460-b2aa-fc2b2400b573	2027-01-11 08:56:03+00
\\xcbf1530c27b4cee838620112da11094588b8a2c0375ebe62bdd9a90644539a0f	\\x52f1bc04aea7a4ac99cf76925f1719039967116155f428fbeb5ea06074e72cdc	\\x1818831b98a825a32b6bc4a18614af65704da0ce655c462a76ba4c2a57368aa2ee460506d602f0e15fcc6e0549b70a444670d1806744e2ab52af2a6c86daafb395af8a2e689fa3f8cca8fb08073b1417f963714b7dcf1b8a857a88b7580fb2260d64c95fd988c81ab73fbed3c9741f5e069113ceed5c3a39a555fc2c958aa3ad256b66a86695ecc6bc64bd657f7687bf3dcd8091e42107035e078628bca01f1c776d9dd20ecb36da34adcf5c989082478d99a53d8de59ab98ab42a6fb8c7c73578c4979cc18f3e29800856c82adc135991295185736b0bb69943b869c1cf52ffe6a9663e27bd2ddccae1fbfec8a3b4f4d32f27cc718cbb397fb42b13ef9544b6b62ed013be829fcd803962ab4de79cbbf4d826f3acd1ccc7a89f65320311559f688cae13febd459f40fc05da6526b5cbaff5351d8eb59fc21fae62b03b5825ed881611f958a9016900f8bb361d23d478fa2bff2e5e9e0fa2d7c275b439f3d618b9a429e354c92af50dfd397abde5a1012b4b52d9d256423f395262ae300924f738d03d638b9cc505840e5ebd1afea297c95aedaf9f4b4a4c88620b7a1112c8445c15467b186ec90315b49a59e2586b452b698fd5818ebddfaf2922305cd7452de6427f77134f179fd3b9f0226fb60d5a64221226caedeba875ff465111e971fedf4388791301b68a18	b67bae78-8c6b-4cbe-9ec3-1a9ea6ee8377	faf5ad04-eeae-41fb-a456-06508979d19c	2027-01-11 08:56:03+00
\\xf9f86dfff686774019ba63d6cb97406ec005e3dc13d4f610be482cf3b414b908	\\x5fb2869577c661f02dafe5c623586a8a575c072be8805505f8f67e3d8c1b16f7	\\xceefb22858656eaaf7eef94776f010d696b64034364cfaa548254adc0d4e5337ad66355acdb2872a58371a00ee6a3b6e4f3ebeb1d231fc59d7f715204a696f2bd5a409d21c466f214faee4cc8631b78d28d64930d44edb1142640c3cc31b011722ce30c934245ada3c91747236c5806d6d48261b6528adebbdca4fa6dcc145fe10364226105b92a9387b696c1618e24dc10e26abb5d0e5668ef7fff0d1db6bf26ebf5898feabb942ac87dca05581be791fdf3645efae8cb49cb2cdfe9a747866068eab8f24c04791d0886d902443ac03609126391ee11cbc3e30f4d35c9ba31eb8f91a36e3cf7c2e84cfb8e7508b477666e4e045b3f2351548e2f0c3908eaadb26cfe469cff5db69adb506a1aed21cf4847df296d1debada0040c53a998f3ed4c6eb6abb67dd335f03ce8c186b967c085e6e1db2b9574e0ba20aa670d357bf2c0ec8c279e38be32e117be3fa51dfccf70e8b42ddb2a2acc175b01d31aa41f03113d56f7faf3040a02263168878bbc87c1158dbc8c4b607ce211c23589c7cbec34cbee2fa3cc66a32ee79bddda6941587472002cac0438b51baf50a8ef8de98627cb85ef86e95fc5d523e9b0a268331967736e9e616e82a295732fc3e51ca45900f2cc739604f40e1bc2c4468890b6bb2c41ae5005c2848d44a73e5f96fb72491d19e2c68a8a178c34d	462b26ae-123d-432e-b38e-0d62eb90a49c	55676f00-30fa-41b0-bfb4-360c3c92dcf3	2027-01-11 08:56:03+00
\\xdb220523e44c8c8883a4df2a0244c53c4ef629171dac63234c75874e6db4117c	\\x9aa60e8f2075ddba0b7b4f7c1d1951143afb7324242b96a60d39148a6de8f4ea	\\xc2ad6acf249def86badc69bfa4632efc2152df2e5a436edf480b55a7ccdb6f1a414da06ff8b445008aa4e8e23024df2e2eca8dc303e3d949f82f12d7dadc8c031bf1693018700c67254cf072f55620b84d293eeffc1ae774beea31affe0bc9a604cd542ff5b57d286e0a0650daa42aa210b59b7fcd0229e351070ea5857482aa81d169efa1ca4201ab14f2172af9d44dba883c70461eeca9687702e0cdf2d30e1efbd9cf7ab20ca9b3ba068b1e2682a212a4e26675a0c0badf516c5ad116cadf25ed4c7254e5dfb26c87af119ab23d051af9d777ef341cf660b0551503345ca00798c0a1721d09da0b0db446435acad5f67bf62e2eded11290600c81b2a88229aa5116486e391982c59a64dd9839851f6f60f8a83a1f6eeebe8dc3931030ef3a7d4aafd5a5ff8b1b3993c3242e380e82989c4f103b691a5b7f0f3d566809fbdc37f7fb9299c27eb4617dd6b66f9f1df2fae5f0a08ff32687194b32d0d909b7106101417a8fee97cdb59bf817b0bd4e817e4ed45c5109a11f9f86d11a7ac7a2d8dd5bd936a8ab0d74df132dc450fefa0c7307ac8522667f49302883cf9e2b5e42c297493406b7be96e4af8ab27eb3ffdb932227d707d573709eb99d3cdecb783fb4b29bbaf0d3fb46fb9acc7cf14b500c41c651c7f5675e9607dce7e39a5453822cba794c4a2fc50637	47044786-d809-4c00-b599-a39844268a91	22d0de7a-b60c-4813-b7de-b9e60794e63f	2027-01-11 08:56:03+00
\\x1c410187856f165dbc6c6260d5f2e55cf8a1a2098f3161f4f6c6dbbe04cee7e2	\\xab66b1dabce887c6137593d4dd0e3fbb1b574d576e3595cb4fc4a3af9423d393	\\x4e7a06583d0d19213aa14eebf0c4654b92542b48a011f900fbf1585b07fc267a94e41eb3d8a3388f424af44b5dbf8256aa4885abeff861af9e5cc15a0c09e38e0bef8ad8e4754a7f725f4ec52b461a5055b38aee9a8aa68a93779461f0c9f5f28c58e8cb3502cb1d0f772783a27c3fb049a329134edd1b58580f882598e84e4a94c307accad2cfbe8fe728cbabc643867dc8e6165c630ce616a7a14458a392388c9a0c7feb6adf165f6a2e156ec6fcc77d2d7ce872f74f9bef957a54c5a8a77ffe221cd3be3fd1d4c02a918c22e1cd523b9867074cd32fe9c716137fb3e0c9f45b390e182872faa3c24f80d066575dc96ef09e756fb4a77c06b95d5c5ba6321634ce88a397cb0382bee25d8b696a595f0640bb06a528355fc484dc34ac11d560f1de8fb4eb62b4c1e3aa07ee8711a5502c5c194dad328926f6b36643f6a105425c61e8b1d8f3cfb44fa0ca671dbb17c31c8b5cdcc564830e8642ee5d90fc093c9b27fb81efeabf993a0ab8e83aa733d9006de59e0f7191ed0632f266d5193ec9c89cb572e9b5649f8a3cdf28a562fef0e5e522d50272091ccf11fa65b6444fc1c2f996e8e1fe40474eb8dd9bbb9782b2b31d9ea87882d68aa87281cdaad80e15975fa14b15a6a334bd10386d9ea3f7630c3e4f82e43e9a396ad5bb26a9dd6ff4c17f242fb68752dc39	3a7c2000-6d76-4f29-a021-cd623d25885c	9e52f6c1-f2fd-4580-b0d3-c2308dfffde4	2027-01-11 08:56:04+00
\\x3de1dbcb688ae8c777a6c96f70baf8fb73f15081de14bd4428432f5026f3af9c	\\x1ecdde4be4739d2c7fa05ccb927002157d21d143b5c8e62af71dd22cd602acf3	\\x94e58303e198800997627d3bba7730932304221f0f7cd6e0cce8d696f1fd43baf3e0e2b5da2dd82a4fc66a78c720c7fcdfdd76780a9bd7aff95d34a82e8aa044f2260ed1135f513b1fd1d65f0ebbcebb4c6aff15044cd152d69006d7cfbc6bac8461f1358b7ac200ae20f30b9021f344eea98621014a765145b3990af3c794819a8360ee82899e483eea97444463429672c86b6a47d355698396c1b1a624f6e904575ce1306c6f95779b15508873076792b456775e96aa165040132c810f4c5c87e8e41fea0deb40e8f919723cc8ebc387bae5c567acabd7dca1269d50da77548aafe7488a9275e6f55bb29f5797fc8910004389a4ad124d538ea129f24843ba90e42bb8e76406463bd7f66ad377e86016cd029f2e4bcf627738a277ffd056d3fd0efae97b2b0f427a8f91cdf42fea0a896c59f8d48bdb779cbb292832eee446a2f10f4a64bd9f91926cede1c34d2c4d9ee4378c1728fa8fe4129d1a1e4d2118f75f5b61dd9aa404535f9d88c2345414742b2fc758737b8422154cb8919a043061f5e3e7e043d62f11464c1ffb717275445eae73692cca2cf526dd95cdd907b21811c312be8352c9e21b0bb3c3092ec9df2029dcc1cdc98cc6acf347346e364b65d2e82d9b65debdb9bed46b1c10180b4ab474daeb0026f8ff109d7ba121aa45c768733c098836fd95	7dea3189-eef0-4ea2-bc6f-4a6718c55584	df18155b-ff16-4ee5-8961-e99e0468a2a9	2027-01-11 08:56:04+00
\\x600431b803763f0c6932d146a74041c70e18d2be39ee90f8f067b302632b90b1	\\xabba066fc76153bc4324971d6db101eb0c27bc1c2fcc00e7a1cf836ac89be7b8	\\xa4d510bb13fe866d65861160c537234b9b889b14082630fd3716a2b9a1a0dca584de129acfa38ae12f49c01c4977ccb74efc4578d8fa7d8ff1e148556dd1de946eebda607cdcb1785f0fd2a0f5f08b03782ac5ae12a201f4d31b8446ab5f67e1520e3a54bd8b14c0622d14ecd1720691eb4a4c753995bbf96222de18067c5558ae517522ad23072ed259325ad1890dd8b5fd6de0ae2263416dfbc3932727946fbab8d543c09868203b378e368e23c0aae8ff631e0d993ab560127937366ce31ac725c1d43ae10ed9119de91ff9d836b98cc067d28681d2cfb8e9f872d6647a69d3a37e4dcb521480fe6aea993b51fbf604dc63915601d0113af3212ec13a30d04831f1ce74462a31d354769bf98cf6815468c607318b8e553dfd06f9012fbe8c613ef5dd746d433970e28914d9ee288dfce65379fa9bc1c2b35c86f42dfdde0df67cdd660d10b76bda76d6c678def925bd87bc87dadd011b0cab19dfcaa9661e011b132325157b07ecb73a56852b52919c968ce1185861251b6b3c742b66485d81f6bce8dc71ffae37d2f5bda9ef96c0ccb0b820f4abab54195a247a5ad0ef332176afbcfb208cac84104f2480d79735f9915098c01cde50299ec8ecbcd93f0c89ed277259e6f5075f600478e03ccdc1093dc5513b0562fba750d795c4103351c2008d9dacbd1e9950	74fac7e5-f9a7-48d2-865c-5b9d3d9f6451	4f820598-8e32-4b71-8cfd-9cdb2bc248bf	2027-01-11 08:56:04+00
\\xdfb10c1ec546bea0d03f1ef293b62e8f7de69a64624b7da239b779cb99be057f	\\x4a8421d477b61c0d9dd68aae77183aad36894e11acc7338c31944e94705be77a	\\x1dfd42c92a074029976640ffdd2423061042e2e9b68d0ed31076b8d9bf04fe6eb6fc07373507711ddce508193895e9da24fc0c3214f62003ce5235d60d6d9fe71bf9c3cccade6d2dc3a99ee016910ddd8c146df1357ec94928fb0c11e83479c8bc8f50ec874aa42c00e554aab6ec51474b80cfee00dd3a5bd3f57a2871dcf6f11d2d19222337654e0497f249e0a90f759e5275c7a470641b71b47bb37080e9caa5cc5a76a1722c2501cfb9ea55beeb02a969e9e17ace5714e74e632b34fc893962d5e11bcef96f6b7b18e9ba45694134ee83a7ec7a47ddac8e2ebee76a2842855f653d647be04c449c498712170de0944f52d05e6ecc75b41b74eae4aff50b78c05a9d7d1fc3add700d053c09bdc7aa7d5609cf3f17906aa1afeed064d2b52f527c02d9151a0a693151bae180e0d43c7a8f5cd143f4544d64450511dc1ce8aeac3d05ddeaaba1695479e548dcbcabee3c26872a3f30a045bcf1c76aaeeb82a5795ab20e1a41d1f966e3df411d9be29a4721aa61eef3cb15b579c65dcb2fd631f2d4dea9c86d163054e28eeca0bafe529046c44fc3a7db544d79eb6c69013d11a36171dbf9c0f6e148d4de22d190cb85f97ac20ef1523ef702d7a8bd9c3ecfba6871fafd11d2524c535d991ffdd700fd9abde1f07b3421fd8c9758cef6212d3ce5500234eeb9c76cb51	17bc07ce-8776-4633-8d60-e75f02de44c9	5d7f5afc-d676-47b5-ad1d-43f39c0439ce	2027-01-11 08:56:04+00
\\x22565bdef51dcf39604e561816398682912aa5cbd9a0eefd5ef65956ec54ab84	\\x3ed9260e9b45e1f2b89c6a0ceae21ff046d644058e33a4b33599dde23df89c51	\\x0833845978d673da0646e9038e2221cfae39f27f44bee401246f2076dff2460c31ae0121813722bf3c9af484eea708e58f26081fcecf743585164c2375a24537cedfd49413dc0fa2981b8beb4ff260287bba8defcf4ca4718a758448c06eb91fedd0561c3bc06f4bed233d6c3dadc0ad07fc180e457b803065f8b24ba718fffc5c772cafd5a11b651faf144e16e30ed2b95454c9954fc98bbcfe9d8bbd4cdb078c4cf071bd96503cc0f612f4005507ee30a0b745187975a88d050cff945c9b5e64fd11286a01af3609336a1ae2b9eaa51793d489cc5e775abedec01a819fd4441d99ebcabbaace763f65979a8803a754f09f7f91d6351beb375d3b26a76865e07e564a2b2b8d25700f5e4ba93ca88f1642976b8e2cf5af2b472fd90b4759e0d0107a8ee76a8b170dcd68f603aeb3f91ca8bbf28a1804898880c60f765389d1b0950e51bc9a0a7cfd16974c7ec19f98132beff338e71c947a7e7c0cc619a9d65cf97582f08b37f803fd9aceb85f10b73bc655a60f7c721424e846ebec4dce8402d0c349ae9b0cf0feb4dbc19810276ef2a023c932826302137b774aebbf5bb894f9fb02e82258db194491abb46623ba470bf398a928015466f1ecc30b685bd531ad55fc5c1d3b9438c92aeaf562119aba13aa4e2924dc635896346ea49c4efd77d3154c04a3b577c92a	5bcaf043-6c0f-4c70-9590-d5f9e06ace5b	af85bcd3-5c8e-406a-bb1b-b0bdb3b7883d	2027-01-11 08:56:05+00
\\xfda84e43a2215139f70137fa41651b02c44bdd7193526869218bdceb42d083aa	\\x3f71ba33cd09d5be5bf3f1a3b973f99f46ca3e4e431ce213a5c7ef85db3adb7f	\\x803cefb3b2d062e4ebc805aa8cf6a7b2fac25157459e613608ede764057b6942df3ceb4a0bc406b01b20264380f98f3ae7deba0a8475a225a8dc2ecb15cf0c48320e215c34d571970a2fdbfbba023998898a73eb5cf2fcb415a497b775f88c28a9c8afde471cc5b7fe7ca5b271e36f5a86aab9ee21d59b6e7a97dd8cb28f996c17ce3469c3f90eded1b5d5785bef7e2d562dc14360bb6c1b22498bd1311ecbd940059f2f2f8b9b014916a123902fe8a390edd38f44b7b09cc474de7fb39f8e852d91b9b0a04fde994b6c51255c408b1acd5d00e1fb3d973a498275a4886e0d47d92e7b45f0b226ede12d6d5c5f1be66e2595472162155fc1ca8f28feab0057a3fac878823874e68bfac171ae28392a9c02774a6fc680e7951669f8e4fa49936d5b739ef8a66d295e6d4c5127d8029e1e482f34e9e267f31410dc5cf144455e78ba84d7d760a7892040bbe3b07baa3bc70d8255c340bfd9dd3609c770e281b4f9b79c6bddfd1a6bd227531c5f665a9c4d65d1383f30c2540e1518f90fbeabad7ff30ff10d562c581e7398441b161700249d3e89d6f8f2812fe700e3f7b2631b674dd52704a5b8ad32a0bcca4a948695fed511d25d5d25087b2594c6f9608674aaa1c07a44e4e86bd7a334f94e56da0152f67dc1c7c22dc489a4b0cac427f542799887485149a5b67ec3	dff4cc83-00ab-468e-8025-d6d114232af5	46a7e41c-9aa2-4039-98c3-3a1dabaf1cc7	2027-01-11 08:56:05+00
\\x51499b70ba1ba427ec748a15e2afe9b4a16f02ca23ca3a215e6f89cb36f6f50a	\\xbac63f3b54c4528725172b54daa3b0a0fee0da9cce13e3aa29553636381a3aeb	\\x2ed17912863953745a21c27f40f968b9a396e3e166ee5aab850e2ef7b7a68a46f0710400a69d8d2f6c7e96a9e8bbf439c5d78b03d26b7ddff1d38879407653982c10d31c8fea423cc5811ab9c567ee78a017c23c07acc6f7984129e929664e363df788a0429d344cdd9e4907fd654b6a035311d0880702faf43ebfb8dad7bde8f728bc1c0785151b7283279effe3680322cba6a1fee867abac07281a03432e0efd14f33c5b81c24578832536b59e098ebcfa5464d8ea1a720f09ab212a789331e7ec09b095ffd58fa4751e2d739dad50ec265f40786c6798ebcd515ea4702ca56899bca9bdd4fb4f217ccf25ed8ce8c26babe374725a4c9bb872e1bfe483e6ef8c272c9de8fb7ab228e60f4a65a1db1ebe090ce4953fce1b053e76ded51be3a6b3485957ad3908487b2afdd97af6d6a6f7405d42c4f30ae1025ed1385f9870b0f2e97e815a5fffb630dc02fb43723e1bc7f563aa1a09a15231f3fc96d751954be5249c733319374d3f961e38b47eab40f998eb008d518026eaa9697069b5da5e4d4385b22aa67a828cff5e73181c727bd57015876324a27cf421beadf5c3d9e2c2830e036a4808327adfb582e17987efeac189354c9b992db8f014c0fb28d3cf0c553487835e943a92316b5d508a5afdb9ff80e3c192721df6e1dcbd7608d09259b2906e45078d426d	37d1b0aa-2417-4d6c-9431-924c0af9d51d	a6c83a6a-0173-4925-b7cf-ed4ed7c74cc3	2027-01-11 08:56:05+00
\\xbeafa7046a1c9497265c1ffa7414dd72c0625dd0b327ef4d601e4e00f2a70206	\\x2ceffdefdbffd219b70ad6b1eba525db3cd056f07fcb7c6579643cc85d15709f	\\x4e34038ac0e67dec5c096afef8450f32bad37ab812c5070198d83a42248328f709d3a3f9f767eeec95fa9626baed54347ecb09caf784c9310ad86c003556b2d3a93ea8e094e88675f6634f494c72afc07183e983c9a394471ea6e14c64e643da9ac717dfa3ba6d12d50361cf17fc955dd28285650c316b1ebd6c0a5c7927cb0358e8cbd27440a5a692bfc59f2c5e6acd446efd8d1fcbd68301b35ed83008646ff930ce5fd6c48c48d6b877c7679e800761346a6e31aff40cc2341fc53f8627c09cb52bbe1645fa6dc44f7598888e4ea966980b6caa2ec0af047713a64321e173e61de141781908055aeb7e6e56d2ba4d3c916aeea9afce4ec616522a14e8f83ff361bbaac84f750998f349d4db0c3f5eb9c6ec0b5b217aed0ab30258ecf4ed7e05e98e4b3a38184af7307d23964e4ebed6dd1dc26e67978fd0cdbfef94361247aa1917942b7f9c93489bec256987a0bdc00372ed3d6c600ddc16753e8949b31b08163209ae001fe742238d4b745573bffb066ce9af2f2fad1ea4fae5d97e9d8c510d62d3b359048be6da3f8fbef9c3733c88849ce25c64865826da567558be68d5dd1169b7f9a05b7071dc97faadbb3f8ec45bf4ae494739a20e477cade51e6812e6964d3afff8b7ee6c887df27d930adf933ebe17526bb8dd9b5f8337fc7c9dbec7965f8867	5781390e-8702-4adb-87cf-78e9a1739eee	13cf90bc-931e-4dfa-99eb-d0e57185f0fa	2027-01-11 08:56:08+00
\.
COPY public.schema_migrations (name, checksum, applied_at) FROM stdin;
0001_installation.sql	4083a05e62d2bf1003d2abeadaa9ca949ac43fa89e5bf97441cc6456b9f10df5	2027-01-10 08:55:48.407865+00
0002_accounts.sql	c5e75e96c3495969e19f05fe1121fc0ea81532a72e714dfaf8657853205ca5c8	2027-01-10 08:55:48.455703+00
0003_keys.sql	44a78fcddd8629c65b9eef0d2f648d9827dc185c86608f60c5814722c3ab64b4	2027-01-10 08:55:48.579629+00
0004_events.sql	c18051abba2221a55782426a808ce528fb077e0127e24c2c34c20ce17f623a2f	2027-01-10 08:55:48.623522+00
0005_requests.sql	d5764bc4d0378aa369f410412ae394d0e03f9a1df02ad0c6cde1996ba3265ad5	2027-01-10 08:55:48.675532+00
0006_recovery.sql	b22cd3cf91dedbe6fe3b6831037cfd6f4d30796a98e50f8873ef9c12319dc724	2027-01-10 08:55:48.735605+00
0007_validation.sql	081fcb1b970fc6b9b2b0e7e8114e12ceb5ae25bdd60ca10e57f44c2468f4f2ce	2027-01-10 08:55:48.915559+00
0008_ledger.sql	85a7509c3eef3a76c4f12f784b97e81995ebd6c48c2cf47be9e7dda5d0912eea	2027-01-10 08:55:48.931483+00
0009_promotions.sql	47b95b65decae7a5942c09449ddf80c0e566474e6ff33beedafe33ca4f264cf6	2027-01-10 08:55:49.01959+00
0010_sweep.sql	0058996ac732093333504264609208b3e061370388cdfac7e9df27cd56a35b58	2027-01-10 08:55:49.078079+00
0011_billing.sql	e6c987d30bafd31b573fd4ddaa0eb383acf64c503e70384c18a8b16a0bf802ed	2027-01-10 08:55:49.224257+00
0012_feed.sql	9fe1212098113ed3435eab59c4fe8966c807b54c92fb2015ad784e53e946562d	2027-01-10 08:55:49.303562+00
0013_purchase_states.sql	3e31fd2e3af77e1cb82a3268c58e0338687ed12fbf73d3f766305586a5ff4905	2027-01-10 08:55:49.371486+00
0014_contested_recovery.sql	42c80774edafd51cbe6c663d0a661bd691bb652f67fcf05f574b8a7490084e8e	2027-01-10 08:55:49.411628+00
0015_long_histories.sql	615f15d94621a0995b109bed6eae7ebae66603913e6946e42b1cbe074bfef03b	2027-01-10 08:55:49.453062+00
0016_restores.sql	b85446c9ff49f831dfa9b39def9c4e67beb3391a4996abcd7985cfdc05ac273a	2027-01-10 08:55:49.555611+00
0017_webhook_turns.sql	4f2ded91fb0fb0cb40f5827d1813c00a589e644c6a4f7732c14e4fb087c4ceff	2027-01-10 08:55:49.575583+00
0018_feed_saved_position.sql	a7c23e6100212f77021b0800630c9f1d1db8a2597f87f0b17847f68dbfbf0f13	2027-01-10 08:55:49.595567+00
0019_plans.sql	177cb577fc159b7a79ff293e762a9fa85a2ea409df9aa984e31bfce39d5182c5	2027-01-10 08:55:49.607596+00
0020_provider_errands.sql	703a8e7a90bd1b80e2839066b46ccf7373775636b4c104eebd73ec1aeec84bf9	2027-01-10 08:55:49.675583+00
0021_imports.sql	b0e2b598c7c488336f72ef2407cd1506f1342028479f42694581acbc14ab91cc	2027-01-10 08:55:49.703555+00
0022_chosen_promo_codes.sql	1e644d923de896ff885273f7dcae7d357d0907eaaa666827f093e84e34fc6c14	2027-01-10 08:55:49.775816+00
0023_reports.sql	4339f06b296e5f7c76c12fcd2b2889de2303606e1597e4a516b6b5b92aeef90a	2027-01-10 08:55:49.812834+00
0024_console.sql	cb0a1b4408502e01218060b6191cf3ab8438fd5eb10756dc1184a421a6899f38	2027-01-10 08:55:49.963714+00
0025_lapsed_cases.sql	851830f3d75d895b19cbc37b8fe8b7b29d75339e7f5c49097af7ea1e58176af0	2027-01-10 08:55:50.019404+00
0026_database_deadlines.sql	e9683f6c6f3dbf52dc4d3ed62b36326470a382f6fc8809c2994ff3cb9683666b	2027-01-10 08:55:50.023304+00
\.
COPY public.sealed_data_keys (fingerprint, sealed_key, "position") FROM stdin;
\\x27242a07ae3d123376538442301e761942302a16800ced98751445299dd61ef0	\\x8c02e43b73e1bf2773a947765613d477ef82d81057b7be426a1386d29418d2e3bb177d7bb17a070989d5bb687dbdcab059e07d6d8f91dbda883599fb	1
\.
COPY public.service_keys (key_hash, name, created_at, revoked_at, for_import) FROM stdin;
\\x7f269c7a5f7543b44da7f1bedd0a139d052da4cc14daa21d21068bb97b781717	sync	2027-01-10 08:55:50+00	\N	f
\\x1d2cb4e179d8a4f980582f035d6452e34cb76573e734573eaabbbc40add17f5e	benchmark	2027-01-10 08:55:50+00	\N	f
\\x3ff452b2015df610f32ca8129dd893b9259a448b203bc700544547fdf4a60e2d	former	2026-08-23 08:55:50+00	2026-08-23 08:55:51+00	f
\.
COPY public.sign_ins (token_hash, "position", operator_key, is_link, on_real_time, expires_at) FROM stdin;
\\x38e549b65aef54e68c7d4f9f37465bf92d04bb33e32d01d0352d2bd8d6844983	1	\\x7a900b18cda6c1fd5db7403b51acc554e84f524be2b0cb8df61a582e7e1c9dc8	f	f	2027-01-10 16:55:58+00
\.
COPY public.stale_plans (account_id) FROM stdin;
bdec17c2-f036-4e81-8a3f-07b3bf1dcd46
\.
COPY public.stranded_purchases ("position", runs_until) FROM stdin;
1	2027-08-23 08:55:51+00
\.
COPY public.submissions (sign_in, id, sent_at, sealed_result) FROM stdin;
\\x38e549b65aef54e68c7d4f9f37465bf92d04bb33e32d01d0352d2bd8d6844983	010cb83096563beeebf9ac71	2027-01-10 08:55:58.951378+00	\\xca0b5f14c694085054c64fa1a2dbbf431169b5fbeb4705ca1e01967bde41d3af5902e6399c690ff5f0752efc763bc259160c9f94a711157b9970373dec9e5d19c36542cc387d8c6dcfedfaa2579db1e4ad8d43c6fa96a288a24f6c09771b9e3735101f69b41353fd297c6d3d1f2e3924fd18e1675002df46d8a958402041665e2616ec6a7163503414e65f8b4031a871699e3e30854a37d820cc6d7c8e70b0920b1a39cce96ac50971cfb9dee718325d7ab6d5323756ca5ffcb12a19e9fe
\.
COPY public.support_codes (code_mac, account_id, device_id, expires_at, database_deadline) FROM stdin;
\\x760a18a8bdfca00dab608f5586d3ea2b766872607eec4fa9366876d700526ddc	5d657f68-2e59-4475-892a-2f69758536f4	26802da4-2a02-44e9-8733-47363c11bc6f	2027-01-11 08:55:57+00	2027-01-11 08:55:57+00
\.
COPY public.sweep_state (is_only_row, last_good_at, halt, table_id, copy_id) FROM stdin;
t	2027-01-10 08:56:07+00	\N	17550	be5b6e5a-fbea-4bbe-bc32-0cb1e05dba55
\.
COPY public.uncounted_accounts ("position", account_id) FROM stdin;
301	bdec17c2-f036-4e81-8a3f-07b3bf1dcd46
\.
COPY public.webhook_deliveries (webhook_id, feed_position, failures, due_at, failed_at, last_error, lane) FROM stdin;
d268883b-6cee-4b57-b9f0-9ea99bbcfdb4	399	2	2027-01-10 08:57:13+00	2027-01-10 08:56:13+00	cannot connect	5781390e-8702-4adb-87cf-78e9a1739eee
\.
COPY public.webhooks (id, url, types, sealed_secret, created_at, feed_position, disabled_at, paused_until, paused_by) FROM stdin;
d268883b-6cee-4b57-b9f0-9ea99bbcfdb4	http://127.0.0.1:41933	{account.created}	\\xccc2e86d8d5266a3a0c59be12f4e0d1104365cf6af0df40eee49b0c91b77e94907700d40e99d1b5930cf3ef6f0a1d3c185dda80d6ee013b3a2a0d70b	2027-01-10 08:56:08+00	401	\N	\N	{}
\.
SELECT pg_catalog.setval('public.accounts_position_seq', 59, true);
SELECT pg_catalog.setval('public.campaigns_position_seq', 3, true);
SELECT pg_catalog.setval('public.devices_position_seq', 64, true);
SELECT pg_catalog.setval('public.events_id_seq', 538, true);
SELECT pg_catalog.setval('public.feed_backlog_commit_order_seq', 402, true);
SELECT pg_catalog.setval('public.invitations_position_seq', 9, true);
SELECT pg_catalog.setval('public.ledger_entries_position_seq', 208, true);
SELECT pg_catalog.setval('public.notices_position_seq', 38, true);
SELECT pg_catalog.setval('public.promo_codes_position_seq', 4, true);
SELECT pg_catalog.setval('public.purchase_links_position_seq', 7, true);
SELECT pg_catalog.setval('public.purchases_position_seq', 143, true);
SELECT pg_catalog.setval('public.rate_limit_uses_id_seq', 1, true);
SELECT pg_catalog.setval('public.recovery_cases_position_seq', 7, true);
SELECT pg_catalog.setval('public.recovery_keys_position_seq', 62, true);
SELECT pg_catalog.setval('public.removals_position_seq', 3, true);
SELECT pg_catalog.setval('public.sealed_data_keys_position_seq', 1, true);
SELECT pg_catalog.setval('public.sign_ins_position_seq', 1, true);
SELECT pg_catalog.setval('public.uncounted_accounts_position_seq', 301, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_position_key UNIQUE ("position");
ALTER TABLE ONLY public.billing_jobs
    ADD CONSTRAINT billing_jobs_pkey PRIMARY KEY (source, job);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_position_key UNIQUE ("position");
ALTER TABLE ONLY public.case_outcomes
    ADD CONSTRAINT case_outcomes_pkey PRIMARY KEY (case_id);
ALTER TABLE ONLY public.daily_figures
    ADD CONSTRAINT daily_figures_pkey PRIMARY KEY (day, figure, source, plan, products);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.ended_recovery_keys
    ADD CONSTRAINT ended_recovery_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT event_texts_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT external_ids_pkey PRIMARY KEY (mac);
ALTER TABLE ONLY public.fact_salts
    ADD CONSTRAINT fact_salts_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (account_id, kind, hash);
ALTER TABLE ONLY public.feed_backlog
    ADD CONSTRAINT feed_backlog_pkey PRIMARY KEY (commit_order);
ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.feed_saved_position
    ADD CONSTRAINT feed_saved_position_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.feed_state
    ADD CONSTRAINT feed_state_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.former_device_names
    ADD CONSTRAINT former_device_names_pkey PRIMARY KEY (account_id, name);
ALTER TABLE ONLY public.imported_terms
    ADD CONSTRAINT imported_terms_pkey PRIMARY KEY (source, reference, key);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_code_mac_key UNIQUE (code_mac);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.known_device_names
    ADD CONSTRAINT known_device_names_pkey PRIMARY KEY (account_id, name);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.manual_payments
    ADD CONSTRAINT manual_payments_entry_id_key UNIQUE (entry_id);
ALTER TABLE ONLY public.manual_payments
    ADD CONSTRAINT manual_payments_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.payment_references
    ADD CONSTRAINT payment_references_pkey PRIMARY KEY (account_id, source, reference);
ALTER TABLE ONLY public.plan_products
    ADD CONSTRAINT plan_products_pkey PRIMARY KEY (source, product);
ALTER TABLE ONLY public.plan_state
    ADD CONSTRAINT plan_state_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_rank_key UNIQUE (rank);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_code_mac_key UNIQUE (code_mac);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_position_key UNIQUE ("position");
ALTER TABLE ONLY public.provider_errands
    ADD CONSTRAINT provider_errands_pkey PRIMARY KEY (source, id);
ALTER TABLE ONLY public.provider_messages
    ADD CONSTRAINT provider_messages_pkey PRIMARY KEY (source, id);
ALTER TABLE ONLY public.purchase_links
    ADD CONSTRAINT purchase_links_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_pkey PRIMARY KEY (source, id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_position_key UNIQUE ("position");
ALTER TABLE ONLY public.purge_consumers
    ADD CONSTRAINT purge_consumers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.purge_receipts
    ADD CONSTRAINT purge_receipts_pkey PRIMARY KEY (consumer, "position");
ALTER TABLE ONLY public.rate_limit_uses
    ADD CONSTRAINT rate_limit_uses_pkey PRIMARY KEY (id);
ALTER TABLE public.recovery_cases
    ADD CONSTRAINT recovery_cases_outcome_check CHECK ((outcome = ANY (ARRAY['completed'::text, 'denied'::text, 'failed'::text, 'cancelled'::text, 'lapsed'::text]))) NOT VALID;
ALTER TABLE ONLY public.recovery_cases
    ADD CONSTRAINT recovery_cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recovery_cases
    ADD CONSTRAINT recovery_cases_position_key UNIQUE ("position");
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_account_id_key UNIQUE (account_id);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.replayed_redemptions
    ADD CONSTRAINT replayed_redemptions_pkey PRIMARY KEY (promo_code_id, account_id);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_pkey PRIMARY KEY (key_mac);
ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sealed_data_keys
    ADD CONSTRAINT sealed_data_keys_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY public.service_keys
    ADD CONSTRAINT service_keys_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.stale_plans
    ADD CONSTRAINT stale_plans_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.stranded_purchases
    ADD CONSTRAINT stranded_purchases_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (sign_in, id);
ALTER TABLE ONLY public.support_codes
    ADD CONSTRAINT support_codes_pkey PRIMARY KEY (code_mac);
ALTER TABLE ONLY public.sweep_state
    ADD CONSTRAINT sweep_state_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.uncounted_accounts
    ADD CONSTRAINT uncounted_accounts_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (webhook_id, feed_position);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE INDEX accounts_by_erasure ON public.accounts USING btree (erasure_at, "position") WHERE (erasure_at IS NOT NULL);
CREATE INDEX accounts_by_id ON public.accounts USING hash (id);
CREATE INDEX accounts_by_lapse_notice ON public.accounts USING btree (lapse_notice, lapse_noticed_at, "position") WHERE (lapse_notice IS NOT NULL);
CREATE INDEX accounts_by_next_notice ON public.accounts USING btree (next_notice_at, "position") WHERE (next_notice_at IS NOT NULL);
CREATE INDEX answerable_device_names ON public.known_device_names USING btree (account_id) WHERE (digest <> '\x'::bytea);
CREATE INDEX audit_trail ON public.events USING btree (id) WHERE (type = 'operator.request'::text);
CREATE INDEX audit_trail_by_operator ON public.events USING btree (operator, id) WHERE (type = 'operator.request'::text);
CREATE INDEX cases_on_their_way ON public.recovery_cases USING btree (lapses_at) WHERE ((outcome IS NULL) AND ((approved_by IS NOT NULL) OR (self_claim_at IS NOT NULL)));
CREATE INDEX devices_by_account ON public.devices USING btree (account_id);
CREATE INDEX devices_by_token_hash ON public.devices USING hash (token_hash);
CREATE INDEX devices_in_order ON public.devices USING btree (account_id, "position");
CREATE INDEX disputed_purchases ON public.purchases USING btree ("position") WHERE (incidents @> '[{"kind": "open_dispute"}]'::jsonb);
CREATE INDEX ended_recovery_keys_by_account ON public.ended_recovery_keys USING btree (account_id, case_id, "position");
CREATE INDEX ended_recovery_keys_by_age ON public.ended_recovery_keys USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX event_texts_by_account ON public.event_texts USING btree (account_id);
CREATE INDEX events_by_account ON public.events USING btree (account_id, id);
CREATE INDEX events_by_account_and_type ON public.events USING btree (account_id, type, id);
CREATE INDEX evicted_devices ON public.devices USING btree (account_id, revoked_at) WHERE (revoked_by <> id);
CREATE INDEX external_ids_by_account ON public.external_ids USING btree (account_id);
CREATE INDEX facts_by_replacement ON public.facts USING btree (replaced_at) WHERE (replaced_at IS NOT NULL);
CREATE INDEX failed_webhook_deliveries ON public.webhook_deliveries USING btree (webhook_id, failed_at) WHERE (failures > 0);
CREATE INDEX frozen_accounts ON public.accounts USING btree ("position") WHERE (frozen_at IS NOT NULL);
CREATE INDEX held_accounts ON public.accounts USING btree ("position") WHERE (held_at IS NOT NULL);
CREATE INDEX imported_terms_by_purchase ON public.imported_terms USING btree (source, purchase) WHERE (purchase IS NOT NULL);
CREATE INDEX invitations_by_account ON public.invitations USING btree (account_id, "position");
CREATE INDEX invitations_by_expiry ON public.invitations USING btree (expires_at);
CREATE INDEX ledger_entries_by_account ON public.ledger_entries USING btree (account_id);
CREATE UNIQUE INDEX ledger_entries_by_campaign ON public.ledger_entries USING btree (campaign, account_id) WHERE (campaign IS NOT NULL);
CREATE UNIQUE INDEX ledger_entries_by_promo_code ON public.ledger_entries USING btree (promo_code_id, account_id) WHERE (promo_code_id IS NOT NULL);
CREATE UNIQUE INDEX ledger_entries_by_purchase ON public.ledger_entries USING btree (source, purchase, account_id, key) WHERE (purchase IS NOT NULL);
CREATE INDEX live_devices ON public.devices USING btree (account_id, "position") WHERE (revoked_at IS NULL);
CREATE INDEX milestones_by_account ON public.milestones USING btree (account_id);
CREATE INDEX milestones_by_time ON public.milestones USING btree (at);
CREATE INDEX notable_events ON public.events USING btree (account_id, id) WHERE ((type !~~ 'notice.%'::text) AND (type <> 'facts.changed'::text) AND (type <> 'operator.request'::text));
CREATE INDEX notices_by_account ON public.notices USING btree (account_id);
CREATE INDEX notices_by_kind ON public.notices USING btree (account_id, kind, "position");
CREATE INDEX open_purchases_by_end ON public.purchases USING btree (source, ends_at) WHERE ((NOT is_sandbox) AND (state IS DISTINCT FROM 'ended'::text));
CREATE UNIQUE INDEX operators_by_email ON public.operators USING btree (email) WHERE (revoked_at IS NULL);
CREATE UNIQUE INDEX operators_by_name ON public.operators USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX passing_notices_by_age ON public.notices USING btree (created_at) WHERE (kind <> ALL (ARRAY['expiring_soon'::text, 'grace_started'::text, 'expired'::text, 'removal_warning'::text, 'erasure_pending'::text]));
CREATE INDEX payment_references_by_text ON public.payment_references USING btree (folded);
CREATE INDEX promo_codes_by_batch ON public.promo_codes USING btree (batch_id);
CREATE INDEX promo_codes_chosen ON public.promo_codes USING btree (id) WHERE is_chosen;
CREATE INDEX provider_errands_by_time ON public.provider_errands USING btree (source, due_at);
CREATE INDEX provider_messages_by_handle ON public.provider_messages USING gin (handles) WITH (fastupdate=off);
CREATE INDEX provider_messages_by_purchase ON public.provider_messages USING btree (source, purchase);
CREATE INDEX provider_notifications_by_time ON public.provider_messages USING btree (source, received_at) WHERE (channel = 'notification'::text);
CREATE INDEX purchase_links_by_account ON public.purchase_links USING btree (account_id);
CREATE INDEX purchase_links_by_purchase ON public.purchase_links USING btree (source, purchase);
CREATE INDEX purchases_by_account ON public.purchases USING btree (account_id);
CREATE INDEX purchases_by_reference ON public.purchases USING gin (folded);
CREATE INDEX purchases_by_search_id ON public.purchases USING gin (search_ids);
CREATE INDEX purchases_to_derive ON public.purchases USING btree (source, "position") WHERE (state IS NULL);
CREATE INDEX purchases_with_a_gap ON public.purchases USING btree (source) WHERE ((gap IS NOT NULL) AND (gap IS DISTINCT FROM asked_gap));
CREATE INDEX purchases_with_no_account ON public.purchases USING btree ((
CASE
    WHEN (will_renew OR (ends_at IS NULL)) THEN 'infinity'::timestamp with time zone
    ELSE ends_at
END)) WHERE ((account_id IS NULL) AND (paid_at IS NOT NULL));
CREATE INDEX purchases_with_refused_products ON public.purchases USING btree (source, "position") WHERE (refused_products <> '{}'::text[]);
CREATE INDEX rate_limit_uses_by_bucket ON public.rate_limit_uses USING btree (bucket, expires_at);
CREATE INDEX rate_limit_uses_by_expiry ON public.rate_limit_uses USING btree (expires_at);
CREATE INDEX recovery_cases_by_account ON public.recovery_cases USING btree (account_id);
CREATE INDEX recovery_cases_by_code ON public.recovery_cases USING btree (case_code_mac);
CREATE INDEX recovery_cases_by_lapse ON public.recovery_cases USING btree (lapses_at);
CREATE INDEX recovery_keys_by_account ON public.recovery_keys USING btree (account_id, "position");
CREATE INDEX recovery_keys_that_follow ON public.recovery_keys USING btree (effective_at) WHERE follows_another;
CREATE INDEX removals_by_time ON public.removals USING btree (removed_at);
CREATE INDEX renewing_accounts ON public.accounts USING btree (renews_at) WHERE (will_renew AND (removed_at IS NULL));
CREATE INDEX requested_recovery_keys ON public.recovery_keys USING btree (account_id) WHERE (requested_by IS NOT NULL);
CREATE INDEX revoked_devices ON public.devices USING btree (account_id, revoked_at, "position") WHERE (revoked_at IS NOT NULL);
CREATE INDEX saved_replies_by_account ON public.saved_replies USING btree (account_id);
CREATE INDEX saved_replies_by_expiry ON public.saved_replies USING btree (expires_at);
CREATE UNIQUE INDEX service_keys_by_name ON public.service_keys USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX sign_ins_by_operator ON public.sign_ins USING btree (operator_key, "position");
CREATE INDEX stranded_purchases_by_end ON public.stranded_purchases USING btree (runs_until);
CREATE INDEX support_codes_by_account ON public.support_codes USING btree (account_id);
CREATE INDEX support_codes_by_expiry ON public.support_codes USING btree (expires_at);
CREATE INDEX unchecked_purchases ON public.purchases USING btree (source, next_ask_at NULLS FIRST, ((NOT (state IS DISTINCT FROM 'ended'::text))), "position") WHERE is_unchecked;
CREATE INDEX undecided_cases ON public.recovery_cases USING btree (((verified_by IS NOT NULL)), lapses_at) WHERE ((outcome IS NULL) AND (approved_by IS NULL) AND (self_claim_at IS NULL));
CREATE INDEX unfolded_device_names ON public.known_device_names USING btree (account_id) WHERE (digest IS NULL);
CREATE INDEX unused_invitations ON public.invitations USING btree (account_id, expires_at) WHERE ((used_at IS NULL) AND (cancelled_at IS NULL));
CREATE INDEX webhook_deliveries_by_due_time ON public.webhook_deliveries USING btree (webhook_id, due_at, feed_position);
CREATE INDEX webhook_deliveries_by_lane ON public.webhook_deliveries USING btree (webhook_id, lane, feed_position, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX webhook_deliveries_given_up ON public.webhook_deliveries USING btree (failed_at) WHERE (due_at IS NULL);
CREATE TRIGGER case_outcomes_are_kept AFTER INSERT OR UPDATE OF outcome, lapses_at, undone_at ON public.recovery_cases FOR EACH ROW EXECUTE FUNCTION public.keep_case_outcome();
CREATE TRIGGER changed_entries_are_counted AFTER UPDATE ON public.ledger_entries REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_changed_ledgers();
CREATE TRIGGER deleted_entries_are_counted AFTER DELETE ON public.ledger_entries REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_changed_ledgers();
CREATE TRIGGER device_names_become_known AFTER INSERT OR UPDATE OF name ON public.devices FOR EACH ROW WHEN ((new.name IS NOT NULL)) EXECUTE FUNCTION public.learn_device_name();
CREATE TRIGGER device_names_go_with_their_account AFTER UPDATE OF removed_at ON public.accounts FOR EACH ROW WHEN ((new.removed_at IS NOT NULL)) EXECUTE FUNCTION public.forget_device_names();
CREATE TRIGGER ended_entries_make_plans_stale AFTER UPDATE ON public.ledger_entries REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.note_stale_plans();
CREATE TRIGGER event_texts_go_only_with_their_account BEFORE DELETE ON public.event_texts FOR EACH ROW EXECUTE FUNCTION public.refuse_unless_account_is_removed();
CREATE TRIGGER event_texts_never_change BEFORE UPDATE OR TRUNCATE ON public.event_texts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER events_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE CONSTRAINT TRIGGER events_join_the_feed AFTER INSERT ON public.events DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((new.type <> 'operator.request'::text) AND (new.account_id IS NOT NULL))) EXECUTE FUNCTION public.add_to_feed_backlog();
CREATE TRIGGER external_ids_go_with_their_account AFTER UPDATE OF removed_at ON public.accounts FOR EACH ROW WHEN (((new.removed_at IS NOT NULL) AND (new.imported_at IS NOT NULL))) EXECUTE FUNCTION public.forget_external_ids();
CREATE TRIGGER imported_accounts_are_kept BEFORE UPDATE OF removal_at, kept_until ON public.accounts FOR EACH ROW WHEN ((new.removal_at < new.kept_until)) EXECUTE FUNCTION public.keep_imported_account();
CREATE TRIGGER new_accounts_are_counted AFTER INSERT ON public.accounts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_new_accounts();
CREATE TRIGGER new_entries_are_counted AFTER INSERT ON public.ledger_entries REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_changed_ledgers();
CREATE TRIGGER new_entries_make_plans_stale AFTER INSERT ON public.ledger_entries REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.note_stale_plans();
CREATE TRIGGER purchases_forget_a_stale_state BEFORE UPDATE OF paid_at ON public.purchases FOR EACH ROW WHEN ((new.derivations = old.derivations)) EXECUTE FUNCTION public.forget_purchase_state();
CREATE TRIGGER purchases_may_be_stranded AFTER INSERT OR UPDATE OF account_id, paid_at ON public.purchases FOR EACH ROW EXECUTE FUNCTION public.strand_purchase();
CREATE TRIGGER removal_strands_purchases AFTER UPDATE OF removed_at ON public.accounts FOR EACH ROW WHEN ((new.removed_at IS NOT NULL)) EXECUTE FUNCTION public.strand_purchases_of_account();
CREATE TRIGGER removed_accounts_are_counted AFTER UPDATE OF removed_at ON public.accounts FOR EACH ROW EXECUTE FUNCTION public.count_removed_account();
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.ended_recovery_keys
    ADD CONSTRAINT ended_recovery_keys_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT event_texts_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT event_texts_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(id);
ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT external_ids_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.fact_salts
    ADD CONSTRAINT fact_salts_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.fact_salts(account_id);
ALTER TABLE ONLY public.former_device_names
    ADD CONSTRAINT former_device_names_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.former_device_names
    ADD CONSTRAINT former_device_names_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_created_by_fkey FOREIGN KEY (created_by) REFERENCES public.devices(id);
ALTER TABLE ONLY public.known_device_names
    ADD CONSTRAINT known_device_names_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_promo_code_id_fkey FOREIGN KEY (promo_code_id) REFERENCES public.promo_codes(id);
ALTER TABLE ONLY public.manual_payments
    ADD CONSTRAINT manual_payments_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.manual_payments
    ADD CONSTRAINT manual_payments_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.ledger_entries(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.payment_references
    ADD CONSTRAINT payment_references_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.plan_products
    ADD CONSTRAINT plan_products_plan_fkey FOREIGN KEY (plan) REFERENCES public.plans(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.purchase_links
    ADD CONSTRAINT purchase_links_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.purge_receipts
    ADD CONSTRAINT purge_receipts_consumer_fkey FOREIGN KEY (consumer) REFERENCES public.purge_consumers(name);
ALTER TABLE ONLY public.purge_receipts
    ADD CONSTRAINT purge_receipts_position_fkey FOREIGN KEY ("position") REFERENCES public.removals("position");
ALTER TABLE ONLY public.recovery_cases
    ADD CONSTRAINT recovery_cases_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.recovery_cases
    ADD CONSTRAINT recovery_cases_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.recovery_cases
    ADD CONSTRAINT recovery_cases_first_device_id_fkey FOREIGN KEY (first_device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_requested_by_fkey FOREIGN KEY (requested_by) REFERENCES public.devices(id);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.replayed_redemptions
    ADD CONSTRAINT replayed_redemptions_promo_code_id_fkey FOREIGN KEY (promo_code_id) REFERENCES public.promo_codes(id);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_operator_key_fkey FOREIGN KEY (operator_key) REFERENCES public.operators(key_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_sign_in_fkey FOREIGN KEY (sign_in) REFERENCES public.sign_ins(token_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.support_codes
    ADD CONSTRAINT support_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.support_codes
    ADD CONSTRAINT support_codes_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;
REFRESH MATERIALIZED VIEW public.this_copy;
