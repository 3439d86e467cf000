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
CREATE FUNCTION public.add_to_feed_backlog() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO feed_backlog (event_id) VALUES (NEW.id);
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
CREATE TABLE public.campaigns (
    name text NOT NULL,
    length_seconds bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT campaigns_length_seconds_check CHECK ((length_seconds > 0))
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
    CONSTRAINT has_a_length_or_an_end CHECK ((num_nulls(length_seconds, until) = 1))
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
    folded text[] NOT NULL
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
    CONSTRAINT completes_only_if_approved CHECK (((completed_at IS NULL) OR (approved_by IS NOT NULL))),
    CONSTRAINT is_opened_one_way CHECK (
CASE
    WHEN (opened_by IS NULL) THEN ((num_nulls(case_code_mac, claim_token_hash) = 0) AND (invitation_id IS NULL))
    ELSE (num_nulls(case_code_mac, claim_token_hash) = 2)
END),
    CONSTRAINT recovery_cases_failures_check CHECK ((failures <= 3)),
    CONSTRAINT recovery_cases_outcome_check CHECK ((outcome = ANY (ARRAY['completed'::text, 'denied'::text, 'failed'::text, 'cancelled'::text])))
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
    CONSTRAINT service_keys_key_hash_check CHECK ((length(key_hash) = 32))
);
CREATE TABLE public.support_codes (
    code_mac bytea NOT NULL,
    account_id uuid NOT NULL,
    device_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sweep_state (
    is_only_row boolean DEFAULT true NOT NULL,
    last_good_at timestamp with time zone,
    halt text,
    table_id oid NOT NULL,
    CONSTRAINT sweep_state_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.webhook_deliveries (
    webhook_id uuid NOT NULL,
    feed_position bigint NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    failed_at timestamp with time zone,
    last_error text,
    CONSTRAINT is_given_up_only_after_failing CHECK (((due_at IS NOT NULL) OR (failed_at IS NOT NULL)))
);
CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    url text NOT NULL,
    types text[] NOT NULL,
    sealed_secret bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    feed_position bigint NOT NULL
);
COPY public.accounts (id, "position", created_at, expires_at, grace_ends_at, removal_at, frozen_at, erasure_at, removed_at, will_renew, renews_at, sources, source_ends, held_at, erasure_asked_at, erasure_askers, lapse_notice, lapse_noticed_at) FROM stdin;
023c8906-58f7-4947-b9a7-49e4a482a9bb	11	2026-12-25 16:35:43+00	2028-01-09 16:35:43+00	2028-01-23 16:35:43+00	2028-04-22 16:35:43+00	\N	\N	\N	f	\N	{trial,manual}	{1799426143,1831048543}	\N	\N	\N	\N	\N
ba9dc260-0ee7-481a-ac2b-e712fc2660f8	2	2026-08-07 16:35:39+00	2026-08-21 16:35:39+00	2026-08-21 16:35:39+00	2026-11-19 16:35:39+00	\N	\N	2026-08-22 16:35:40+00	f	\N	{trial}	{1787330139}	\N	\N	\N	\N	\N
a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	3	2026-08-07 16:35:39+00	2026-08-21 16:35:39+00	2026-08-21 16:35:39+00	2026-11-19 16:35:39+00	\N	\N	\N	f	\N	{trial}	{1787330139}	2026-08-07 16:35:39+00	\N	\N	removal_warning	2026-10-26 16:35:40+00
f9bbb221-bae9-49b4-a146-e41bacb26e14	4	2026-10-26 16:35:41+00	2026-11-09 16:35:41+00	2026-11-09 16:35:41+00	2027-02-07 16:35:41+00	\N	\N	\N	f	\N	{trial}	{1794242141}	\N	\N	\N	expired	2026-12-25 16:35:42+00
772f0f6c-6b79-435d-9d59-7b999ce0c348	5	2026-10-26 16:35:41+00	2026-12-19 16:35:41+00	2027-01-02 16:35:41+00	2027-04-02 16:35:41+00	\N	\N	\N	f	\N	{trial,manual}	{1794242141,1797698141}	\N	\N	\N	grace_started	2026-12-25 16:35:42+00
9a7b75b1-0aca-4379-8c27-97c9e275ea77	1	2026-08-07 16:35:39+00	2026-08-21 16:35:39+00	2026-08-21 16:35:39+00	2026-11-19 16:35:39+00	\N	\N	2026-12-25 16:35:42+00	f	\N	{trial}	{1787330139}	\N	\N	\N	\N	\N
69c5ed75-ab70-49f2-865d-94b030d8a072	6	2026-12-25 16:35:42+00	2027-01-08 16:35:42+00	2027-01-08 16:35:42+00	2027-04-08 16:35:42+00	\N	\N	\N	f	\N	{trial}	{1799426142}	\N	\N	\N	\N	\N
9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	8	2026-12-25 16:35:43+00	\N	\N	\N	\N	\N	\N	f	\N	{promo}	{}	\N	\N	\N	\N	\N
c42637e1-25fe-4675-9d7d-8a01da1a6f70	7	2026-12-25 16:35:43+00	2027-05-26 16:35:43+00	2027-06-09 16:35:43+00	2027-09-07 16:35:43+00	\N	\N	\N	f	\N	{trial,promo}	{1799426143,1811349343}	\N	\N	\N	\N	\N
77d0dd81-7d49-41e0-a10e-e463e256a5f2	12	2026-12-25 16:35:44+00	2027-05-26 16:35:43+00	2027-06-09 16:35:43+00	2027-09-07 16:35:43+00	\N	\N	\N	f	\N	{promo}	{1811349343}	\N	\N	\N	\N	\N
dd661d90-60fd-4332-9c22-c63e64c90ea2	9	2026-12-25 16:35:43+00	2027-01-08 16:35:43+00	2027-01-08 16:35:43+00	2027-04-08 16:35:43+00	2026-12-25 16:35:44+00	\N	\N	f	\N	{trial}	{1799426143}	\N	\N	\N	\N	\N
e1e028e3-163a-49de-8a77-158a3e0e3952	10	2026-12-25 16:35:43+00	2027-01-08 16:35:43+00	2027-01-08 16:35:43+00	2027-04-08 16:35:43+00	\N	2027-01-08 16:35:44+00	\N	f	\N	{trial}	{1799426143}	\N	2026-12-25 16:35:44+00	{15c256da-7a51-41b8-ae7c-e7b4f1fa6b39}	\N	\N
c13266d7-ffe3-4452-bd79-fd202f67ee85	13	2026-12-25 16:35:44+00	2027-01-08 16:35:44+00	2027-01-08 16:35:44+00	2027-04-08 16:35:44+00	\N	\N	\N	f	\N	{trial}	{1799426144}	\N	\N	\N	\N	\N
b0da68aa-740d-4e9a-bd71-993f84ca7971	14	2026-12-25 16:35:44+00	2027-01-08 16:35:44+00	2027-01-08 16:35:44+00	2027-04-08 16:35:44+00	\N	\N	\N	f	\N	{trial}	{1799426144}	\N	\N	\N	\N	\N
1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	15	2026-12-25 16:35:44+00	2027-01-08 16:35:44+00	2027-01-08 16:35:44+00	2027-04-08 16:35:44+00	\N	\N	\N	f	\N	{trial}	{1799426144}	\N	\N	\N	\N	\N
29f0b9ee-80aa-4fc0-ba07-219695712f34	16	2026-12-25 16:35:46+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{app_store}	{1799944546}	\N	\N	\N	\N	\N
cae388f4-5a1a-450a-97cf-638a0a7cf02d	18	2026-12-25 16:35:47+00	2027-01-14 16:35:46+00	2027-01-14 16:35:46+00	2027-04-14 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{app_store}	{1799944546}	\N	\N	\N	\N	\N
2f808e4b-04e2-4f68-bafc-d67e96e43b3f	19	2026-12-25 16:35:47+00	2027-01-12 16:35:46+00	2027-01-26 16:35:46+00	2027-04-26 16:35:46+00	\N	\N	\N	t	2027-01-12 16:35:46+00	{app_store}	{1799771746}	\N	\N	\N	\N	\N
ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	20	2026-12-25 16:35:48+00	2027-12-20 16:35:46+00	2028-01-03 16:35:46+00	2028-04-02 16:35:46+00	\N	\N	\N	t	2027-12-20 16:35:46+00	{app_store}	{1829320546}	\N	\N	\N	\N	\N
68540d97-0655-4c39-887b-2e947870451a	22	2026-12-25 16:35:48+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{app_store}	{1799944546}	\N	\N	\N	\N	\N
821f1f51-bf56-436c-924b-97b6ea7ec917	24	2026-12-25 16:35:49+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{app_store}	{1799944546}	\N	\N	\N	\N	\N
8dd20efc-ddcc-4b91-821d-897c475aeab3	25	2026-12-25 16:35:49+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
282a90e1-b0de-4b8a-9d8f-03ef23457a63	28	2026-12-25 16:35:50+00	2027-01-14 16:35:46+00	2027-01-14 16:35:46+00	2027-04-14 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
672a0bf1-ec95-488f-a519-d730e7f30c23	29	2026-12-25 16:35:50+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	f	\N	{stripe}	{1799944546}	\N	\N	\N	\N	\N
4cdbf382-aac5-43b1-bdb0-4dade0912f78	30	2026-12-25 16:35:50+00	2027-12-24 16:35:46+00	2028-01-07 16:35:46+00	2028-04-06 16:35:46+00	\N	\N	\N	f	\N	{stripe}	{1829666146}	\N	\N	\N	\N	\N
26a16e08-21c1-4cea-a796-74a3396d6950	31	2026-12-25 16:35:51+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
ef923208-b0b8-426d-8a04-115f85cf8421	33	2026-12-25 16:35:51+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
9984af9f-d259-4b3e-a297-d0b200b45188	34	2026-12-25 16:35:51+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
87de5db2-c341-4a3c-a82d-af346a978020	37	2026-12-25 16:35:52+00	2027-01-14 16:35:46+00	2027-01-14 16:35:46+00	2027-04-14 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
04e164bb-5cf1-46d1-ba4d-5176762c61e6	38	2026-12-25 16:35:53+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	f	\N	{stripe}	{1799944546}	\N	\N	\N	\N	\N
fe9dee33-732d-49a0-8b81-e79da0a92e82	39	2026-12-25 16:35:53+00	2027-12-24 16:35:46+00	2028-01-07 16:35:46+00	2028-04-06 16:35:46+00	\N	\N	\N	f	\N	{stripe}	{1829666146}	\N	\N	\N	\N	\N
aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	40	2026-12-25 16:35:53+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
21e49694-6763-47ea-b178-e0b60baf126a	42	2026-12-25 16:35:54+00	2027-01-14 16:35:46+00	2027-01-28 16:35:46+00	2027-04-28 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1799944546}	\N	\N	\N	\N	\N
55890d09-46ed-4042-a6c4-bdf4d8ab23ec	17	2026-12-25 16:35:47+00	2026-12-20 16:35:46+00	2026-12-29 16:35:46+00	2027-03-29 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{app_store}	{1797784546}	\N	\N	\N	grace_started	2026-12-25 16:35:54+00
586dd27f-9bf8-409e-a3dd-0d922047bfd6	32	2026-12-25 16:35:51+00	2026-12-25 16:35:51+00	2026-12-25 16:35:51+00	2027-03-25 16:35:51+00	\N	\N	\N	f	\N	{stripe}	{1798216551}	\N	\N	\N	expired	2026-12-25 16:35:54+00
2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	21	2026-12-25 16:35:48+00	2026-12-15 16:35:46+00	2026-12-15 16:35:46+00	2027-03-25 16:35:48+00	\N	\N	\N	f	\N	{app_store}	{1797352546}	\N	\N	\N	expired	2026-12-25 16:35:54+00
3d7074db-a3ae-4375-bfa8-e74367865f46	23	2026-12-25 16:35:49+00	2026-12-25 16:35:49+00	2026-12-25 16:35:49+00	2027-03-25 16:35:49+00	\N	\N	\N	f	\N	{app_store}	{1798216549}	\N	\N	\N	expired	2026-12-25 16:35:54+00
dbe90c17-164b-4661-a786-25ec710cd18c	26	2026-12-25 16:35:49+00	2026-12-20 16:35:46+00	2026-12-29 16:35:46+00	2027-03-29 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1797784546}	\N	\N	\N	grace_started	2026-12-25 16:35:54+00
11ddf107-0124-41b0-b02f-e0ebf37b25e4	27	2026-12-25 16:35:50+00	2026-12-20 16:35:46+00	2026-12-29 16:35:46+00	2027-03-29 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1797784546}	\N	\N	\N	grace_started	2026-12-25 16:35:54+00
97d2d7ea-65db-4c4c-a02a-519970c9cbbb	35	2026-12-25 16:35:52+00	2026-12-20 16:35:46+00	2026-12-29 16:35:46+00	2027-03-29 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1797784546}	\N	\N	\N	grace_started	2026-12-25 16:35:54+00
2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	36	2026-12-25 16:35:52+00	2026-12-20 16:35:46+00	2026-12-29 16:35:46+00	2027-03-29 16:35:46+00	\N	\N	\N	t	2027-01-14 16:35:46+00	{stripe}	{1797784546}	\N	\N	\N	grace_started	2026-12-25 16:35:54+00
f22e2cfd-52fa-490c-8850-0984c884c62c	41	2026-12-25 16:35:53+00	2026-12-25 16:35:54+00	2026-12-25 16:35:54+00	2027-03-25 16:35:54+00	\N	\N	\N	f	\N	{stripe}	{1798216554}	\N	\N	\N	expired	2026-12-25 16:35:54+00
bae79530-97f0-488e-a293-f4003bc24653	43	2026-12-25 16:35:55+00	2027-01-08 16:35:55+00	2027-01-08 16:35:55+00	2027-04-08 16:35:55+00	\N	\N	\N	f	\N	{trial}	{1799426155}	\N	\N	\N	\N	\N
bd05da71-93a9-45bd-aace-39fc48145d87	44	2026-12-25 16:36:10+00	2027-01-08 16:36:10+00	2027-01-08 16:36:10+00	2027-04-08 16:36:10+00	\N	\N	\N	f	\N	{trial}	{1799426170}	\N	\N	\N	\N	\N
\.
COPY public.campaigns (name, length_seconds, created_at, revoked_at) FROM stdin;
outage	1209600	2026-12-25 16:35:44+00	\N
mistake	1209600	2026-12-25 16:35:44+00	2026-12-25 16:35:44+00
\.
COPY public.devices (id, account_id, "position", token_hash, name, invited_by, created_at, last_seen_at, revoked_at, revoked_by) FROM stdin;
43b1368e-0a94-4455-aec3-a69a80b91013	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	2	\\x87a9e1cc277bfca88b019a7decbf80044b304379d9c161c0fa9cfa12d14c5f8e	\N	\N	2026-08-07 16:35:39+00	2026-08-07 16:35:39+00	\N	\N
993d1537-9da9-4076-83e5-38d490caf4dd	9a7b75b1-0aca-4379-8c27-97c9e275ea77	1	\\xabef7ba388231d21a8ab9261c57c2799ed213e6f88f5337cde54dc554e314dfb	\N	\N	2026-08-07 16:35:39+00	2026-08-07 16:35:39+00	\N	\N
825b5dbe-7846-48f6-9828-4a56a3a7ebe7	69c5ed75-ab70-49f2-865d-94b030d8a072	7	\\x4c5c3893ad5ff55aced514626c8b1ae47eec333fad26978f2f0513301c0b3694	Betty’s Tablet	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-25 16:35:42+00	2026-12-25 16:35:42+00	\N	\N
0d60516e-739a-48b7-af67-4560cf1bafc3	69c5ed75-ab70-49f2-865d-94b030d8a072	8	\\xa5b7e2955f29c3ca6346385dd8c8a5bce1ed1933ea702752c6232dd3891a4a25	O'Neil's \\ "old"; 📱	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-25 16:35:42+00	2026-12-25 16:35:42+00	2026-12-25 16:35:42+00	7e6c070c-712e-48ff-9573-3ad8be7731c3
7e6c070c-712e-48ff-9573-3ad8be7731c3	69c5ed75-ab70-49f2-865d-94b030d8a072	6	\\x44bca89e18eac8b0b240aa8f3e258fdd4c9c3105b8fd89ad0dd5956d3d4987ad	Küche	\N	2026-12-25 16:35:42+00	2026-12-25 16:35:42+00	\N	\N
b03a1476-a711-448d-8156-6aa21d64d2e0	c42637e1-25fe-4675-9d7d-8a01da1a6f70	9	\\x2c4a29ee59d96e4284df76074c52e9fb8f67491a9e0255e8acb8a3210c886b27	Adam’s Phone	\N	2026-12-25 16:35:43+00	2026-12-25 16:35:43+00	\N	\N
5c77bd3a-e504-4539-bb40-280df55d6035	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	10	\\x8d502762c02e3fed278cbd7104dbf7fff2cbdd0becb5e00aca162ff81588c3ed	Adam’s Phone	\N	2026-12-25 16:35:43+00	2026-12-25 16:35:43+00	\N	\N
1588a17a-2754-4655-81d2-9f3cf4d1c270	dd661d90-60fd-4332-9c22-c63e64c90ea2	11	\\xc85a18d674d3df7486f69226faf4e8eb21052c59f62d9e024e0023dd0142b7c8	Adam’s Phone	\N	2026-12-25 16:35:43+00	2026-12-25 16:35:43+00	\N	\N
15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	e1e028e3-163a-49de-8a77-158a3e0e3952	12	\\x22cda407a65bf673b8cbf51b406d00659b10daac86dfacfaaa26af6ef9eacc07	Adam’s Phone	\N	2026-12-25 16:35:43+00	2026-12-25 16:35:43+00	\N	\N
a8ccf5a7-e3e0-4783-92bb-c71fa735f435	023c8906-58f7-4947-b9a7-49e4a482a9bb	13	\\x4438852c89a6b7dc47ff0e93a2f870d4eae93129c5b9da6cc982b8641672bf69	Adam’s Phone	\N	2026-12-25 16:35:43+00	2026-12-25 16:35:43+00	\N	\N
ed404802-164f-49c1-8bbd-54a5fb9288df	b0da68aa-740d-4e9a-bd71-993f84ca7971	15	\\xf1741f7d5bfc007ccdc89f0531869b8c0ef0dda31ab082e7117893e450dac7c8	Adam’s Phone	\N	2026-12-25 16:35:44+00	2026-12-25 16:35:44+00	\N	\N
a6ff4263-8e1d-4915-9e06-4d67def89406	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	16	\\x5330dabdac1b9be26de6fc6f1f44302efb7a616c605d3438d570f3b4c290ebc2	Adam’s Phone	\N	2026-12-25 16:35:44+00	2026-12-25 16:35:44+00	\N	\N
caf321c5-5f85-4687-bb8b-aa3c6aca5823	c13266d7-ffe3-4452-bd79-fd202f67ee85	14	\\xae144529e18f848195b79eb7627f4bf28be592e3ae3d6b201bd790b89d631651	Adam’s Phone	\N	2026-12-25 16:35:44+00	2026-12-25 16:35:44+00	2026-12-25 16:35:45+00	\N
b4154567-268d-4445-87cd-5a466d742ee9	c13266d7-ffe3-4452-bd79-fd202f67ee85	17	\\xd1acdc6412bc5136c320f1bde6ee001c36dfbff6a25b0651bded65ad65f034d9	Betty’s Tablet	\N	2026-12-25 16:35:45+00	2026-12-25 16:35:45+00	\N	\N
a834ac05-ca72-4b05-b4d2-3c73271527f4	29f0b9ee-80aa-4fc0-ba07-219695712f34	18	\\x662e0e3a63a0c3e7a01ec4eb86da60a0ba1cc07978be8d567f800b2f832e9f77	Adam’s Phone	\N	2026-12-25 16:35:46+00	2026-12-25 16:35:46+00	\N	\N
3b72de96-2398-491a-8950-f1c12c1d84aa	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	19	\\x6d45e573c8eac30301a9e206e8989af98be998f2db7395489418bc7a9924aa8c	Adam’s Phone	\N	2026-12-25 16:35:47+00	2026-12-25 16:35:47+00	\N	\N
d3c5e160-dd06-482e-85ec-ce41954b75cb	cae388f4-5a1a-450a-97cf-638a0a7cf02d	20	\\xa6c2fdef117a56b6b4762aba8e92fa15ee7befe21505a35752d094e7991e294e	Adam’s Phone	\N	2026-12-25 16:35:47+00	2026-12-25 16:35:47+00	\N	\N
169f634e-4518-4b4c-a1a5-ed4f2cd084c4	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	21	\\xfe42e94e559bc8b408bb6ea1a31d5252fbba62cecf7e58a594bb046ef48b423e	Adam’s Phone	\N	2026-12-25 16:35:47+00	2026-12-25 16:35:47+00	\N	\N
46739a70-a991-429f-84b8-b88d7951c0d9	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	22	\\x9458e76d4be0d94190f369bf0c283402473322953528afd08e3e52b4dbb3c43a	Adam’s Phone	\N	2026-12-25 16:35:48+00	2026-12-25 16:35:48+00	\N	\N
656872ce-c762-4a2d-a0e3-0f4db8aaf69b	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	23	\\x433433aed9451ad984d8336b9edec901bd295cf924f683f9691daae6f59428b3	Adam’s Phone	\N	2026-12-25 16:35:48+00	2026-12-25 16:35:48+00	\N	\N
04c18e20-3e76-4aee-928a-d0e8ad048a7a	68540d97-0655-4c39-887b-2e947870451a	24	\\x57b1b833665ff0451f2c7c1bcfc3a5adaeb37c68c3247cf1dce67874c4f85092	Adam’s Phone	\N	2026-12-25 16:35:48+00	2026-12-25 16:35:48+00	\N	\N
501f6adc-0fbc-4167-812b-15693ed624d4	3d7074db-a3ae-4375-bfa8-e74367865f46	25	\\xd6f583ed5fbad6f7a55da1de0de258fe130c789be8430f21328ee712a54b0944	Adam’s Phone	\N	2026-12-25 16:35:49+00	2026-12-25 16:35:49+00	\N	\N
89c3eb40-2bf6-45c4-ab87-b4e1448ea100	821f1f51-bf56-436c-924b-97b6ea7ec917	26	\\xd0a5460518a2fd06db25167cbcddea569a6fb07cf5debac5dad9f2382c1946c9	Adam’s Phone	\N	2026-12-25 16:35:49+00	2026-12-25 16:35:49+00	\N	\N
138c203b-be5b-4629-a426-ed3b5d587a58	8dd20efc-ddcc-4b91-821d-897c475aeab3	27	\\xe1a84e64ee64e03a25c4607929639013d9353122c01367a46835c0d3271a18d7	Adam’s Phone	\N	2026-12-25 16:35:49+00	2026-12-25 16:35:49+00	\N	\N
997cf782-1f09-4ea0-ab31-5e16aab617fd	dbe90c17-164b-4661-a786-25ec710cd18c	28	\\xfc8196d6bd348d695d6b91e2c0ae576575b1b7bda65de9b019db8ea918fdcc30	Adam’s Phone	\N	2026-12-25 16:35:49+00	2026-12-25 16:35:49+00	\N	\N
e02e88dc-1d54-4f9f-b717-7bee8a9303e5	11ddf107-0124-41b0-b02f-e0ebf37b25e4	29	\\x7aebb517531580501f1b011a0796f64d0a44958c9f7bfd4b399135ba510c06b9	Adam’s Phone	\N	2026-12-25 16:35:50+00	2026-12-25 16:35:50+00	\N	\N
db39b2a3-24d9-4756-8ddb-ce3fcb9c7020	282a90e1-b0de-4b8a-9d8f-03ef23457a63	30	\\x5a18295103a0fb50c9e152916d78d18d5219a300048d5ee1c64739eed831129d	Adam’s Phone	\N	2026-12-25 16:35:50+00	2026-12-25 16:35:50+00	\N	\N
23823ed1-bfad-4dca-91fa-61dba229f327	672a0bf1-ec95-488f-a519-d730e7f30c23	31	\\x6281cdfd58d37c1f914243bc0d4f71189a74aec6d60805f2e4c9766809433b30	Adam’s Phone	\N	2026-12-25 16:35:50+00	2026-12-25 16:35:50+00	\N	\N
64f533ef-2a9c-42a6-875f-dc111dbb79d1	4cdbf382-aac5-43b1-bdb0-4dade0912f78	32	\\xe5a63dfa741ba1140f0223799fc8a2e1653a09d388e51ac5425440e747136363	Adam’s Phone	\N	2026-12-25 16:35:50+00	2026-12-25 16:35:50+00	\N	\N
e912ac4b-67b8-4981-8093-f44fb1e7f605	26a16e08-21c1-4cea-a796-74a3396d6950	33	\\x6443fce0f7dbe6d6333e42d6f7ec0c8eff48ef03db32886fc61407140a1c447a	Adam’s Phone	\N	2026-12-25 16:35:51+00	2026-12-25 16:35:51+00	\N	\N
e9fd091d-fcd9-46b6-9bbb-0c113714a35b	586dd27f-9bf8-409e-a3dd-0d922047bfd6	34	\\xc4f3cf5616fa509fb7d437e4d3002168a38c3d18381deebe13b2a2865b304a36	Adam’s Phone	\N	2026-12-25 16:35:51+00	2026-12-25 16:35:51+00	\N	\N
e8f70f2c-c45d-40ca-9671-548db0d0dc91	ef923208-b0b8-426d-8a04-115f85cf8421	35	\\x59a7a6fedaaa126efaf0948e02181b1fd19410fb159b1d2a74a968a2b22173d7	Adam’s Phone	\N	2026-12-25 16:35:51+00	2026-12-25 16:35:51+00	\N	\N
ff1eb020-c5b1-47ec-ae4e-416ee3e7d17f	9984af9f-d259-4b3e-a297-d0b200b45188	36	\\x90dcf5faea65ffb41e32d4c4a8c67833b2ab0d25d2f42bd5dffd0d45482a86d3	Adam’s Phone	\N	2026-12-25 16:35:51+00	2026-12-25 16:35:51+00	\N	\N
93e55181-008a-4544-bedb-27788245454d	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	37	\\x0ed5c875421bfeffaa4c79ff4f01e59213f5c0156cafd05971d3e523ee14d2d8	Adam’s Phone	\N	2026-12-25 16:35:52+00	2026-12-25 16:35:52+00	\N	\N
fb75712a-bd09-4251-ae2a-fde10601d5a6	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	38	\\x125b2682178e0f60a2c5d805649071c610c4bcd292e5fa4f0d7ea6f806e1bb26	Adam’s Phone	\N	2026-12-25 16:35:52+00	2026-12-25 16:35:52+00	\N	\N
d67fe0b9-e534-443c-8e60-9f256a6dcd38	87de5db2-c341-4a3c-a82d-af346a978020	39	\\xde0e2ea33bf51bde49feed743e0f618b7b1b3c1e8745406a57423c88355b1ae1	Adam’s Phone	\N	2026-12-25 16:35:52+00	2026-12-25 16:35:52+00	\N	\N
521eece4-f765-4462-a4b3-cec3a662b55a	04e164bb-5cf1-46d1-ba4d-5176762c61e6	40	\\x48c47128bd39655bf035707e5e7ebef9e2b51a3c5be20fbb2a094cedc80de69f	Adam’s Phone	\N	2026-12-25 16:35:53+00	2026-12-25 16:35:53+00	\N	\N
e781d770-14db-41fc-8cbc-01509e632131	fe9dee33-732d-49a0-8b81-e79da0a92e82	41	\\x0e184708a797cb2e8fd14a9d6d3c4fe05e71c86169d4dfe1215f3290f99b3a2b	Adam’s Phone	\N	2026-12-25 16:35:53+00	2026-12-25 16:35:53+00	\N	\N
f86f7671-6deb-4169-87e5-a77eaa56453d	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	42	\\xc9de9e1c1ebddd55c2b1b99197e1ff1dc588c30fb55313916f2a906f83f27200	Adam’s Phone	\N	2026-12-25 16:35:53+00	2026-12-25 16:35:53+00	\N	\N
27ce4bbf-f22c-4128-8a8a-9092f8d22356	f22e2cfd-52fa-490c-8850-0984c884c62c	43	\\xde550be32395ef1430100c82f19ddf698df63c2dca5b7ec507b58f58321a28cb	Adam’s Phone	\N	2026-12-25 16:35:53+00	2026-12-25 16:35:53+00	\N	\N
e2c66029-22fa-4273-8ad3-f3fb552f5c26	21e49694-6763-47ea-b178-e0b60baf126a	44	\\xb5a4dc9fcf6ed4b5cf3ec2a8ed4c1c5602eeccb254855675fa6dc7b9cfdcdc5d	Adam’s Phone	\N	2026-12-25 16:35:54+00	2026-12-25 16:35:54+00	\N	\N
00cdbe72-1e12-4beb-bcf4-d86b4766d8f3	bae79530-97f0-488e-a293-f4003bc24653	45	\\x95e48391782210b43b6f33d766b338e4f621ea491e5733efa442d4037f0f50c5	Adam’s Phone	\N	2026-12-25 16:35:55+00	2026-12-25 16:35:55+00	\N	\N
49c57c8f-22c9-487a-a36d-45afc981a90d	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	3	\\x1a6fb1622d3ce57bd9d7fcfbeaf5fae811d6b3e5e4a4165ae273e7affa523bda	Adam’s Phone	\N	2026-08-07 16:35:39+00	2026-12-25 16:35:56+00	\N	\N
4f40b431-c940-45df-848c-7af60133c95a	f9bbb221-bae9-49b4-a146-e41bacb26e14	4	\\xb1b29841c334ee07f18914a680350c02a0a6e707361e348ec85715f33c06143a	Adam’s Phone	\N	2026-10-26 16:35:41+00	2026-12-25 16:35:56+00	\N	\N
a3914c67-756e-40ee-8edb-dd1dbece0627	772f0f6c-6b79-435d-9d59-7b999ce0c348	5	\\x826d3f77d3095988139af21bc47bfa23ea68236e676ce537097d29c1e0248606	Adam’s Phone	\N	2026-10-26 16:35:41+00	2026-12-25 16:35:56+00	\N	\N
11cb15ac-17d1-49fa-a005-c3dbe579c22f	bd05da71-93a9-45bd-aace-39fc48145d87	46	\\xea7b451816ef420d30e2c07e7a37514235d83ccaa7495ff95858c3d1a7c38f6b	Adam’s Phone	\N	2026-12-25 16:36:10+00	2026-12-25 16:36:10+00	\N	\N
\.
COPY public.event_texts (event_id, account_id, text) FROM stdin;
12	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	Ticket 4411
13	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	Ticket 4411
26	772f0f6c-6b79-435d-9d59-7b999ce0c348	Ticket 4411
28	772f0f6c-6b79-435d-9d59-7b999ce0c348	Ticket 4411
46	69c5ed75-ab70-49f2-865d-94b030d8a072	Will call back on Monday
47	69c5ed75-ab70-49f2-865d-94b030d8a072	Ticket 4411
66	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
68	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
69	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	Ticket 4411
71	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	Ticket 4411
72	\N	Ticket 4411
75	\N	Ticket 4411
76	\N	Ticket 4411
78	\N	Ticket 4411
80	\N	Ticket 4411
82	\N	Ticket 4411
83	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
85	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
86	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
88	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
89	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
91	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
94	023c8906-58f7-4947-b9a7-49e4a482a9bb	Ticket 4411
96	023c8906-58f7-4947-b9a7-49e4a482a9bb	Ticket 4411
98	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
103	c42637e1-25fe-4675-9d7d-8a01da1a6f70	Ticket 4411
104	dd661d90-60fd-4332-9c22-c63e64c90ea2	Ticket 4411
105	dd661d90-60fd-4332-9c22-c63e64c90ea2	Ticket 4411
122	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
123	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
124	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
125	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
126	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
127	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
128	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
129	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
130	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
131	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
132	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
133	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
134	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
135	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
136	c13266d7-ffe3-4452-bd79-fd202f67ee85	Ticket 4411
141	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
142	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
143	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
144	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
145	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
146	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
147	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
148	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	Ticket 4411
230	26a16e08-21c1-4cea-a796-74a3396d6950	Ticket 4411
232	26a16e08-21c1-4cea-a796-74a3396d6950	Ticket 4411
243	ef923208-b0b8-426d-8a04-115f85cf8421	Ticket 4411
245	ef923208-b0b8-426d-8a04-115f85cf8421	Ticket 4411
279	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	Ticket 4411
281	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	Ticket 4411
289	21e49694-6763-47ea-b178-e0b60baf126a	Ticket 4411
294	21e49694-6763-47ea-b178-e0b60baf126a	Ticket 4411
304	\N	Ticket 4411
\.
COPY public.events (id, type, at, account_id, device_id, actor_device_id, operator, data) FROM stdin;
1	account.created	2026-08-07 16:35:39+00	9a7b75b1-0aca-4379-8c27-97c9e275ea77	\N	\N	\N	{}
2	subscription.changed	2026-08-07 16:35:39+00	9a7b75b1-0aca-4379-8c27-97c9e275ea77	\N	\N	\N	{"source": "trial", "expires_at": 1787330139, "will_renew": false, "grace_ends_at": 1787330139}
3	device.joined	2026-08-07 16:35:39+00	9a7b75b1-0aca-4379-8c27-97c9e275ea77	993d1537-9da9-4076-83e5-38d490caf4dd	993d1537-9da9-4076-83e5-38d490caf4dd	\N	{"invited_by": null}
4	account.created	2026-08-07 16:35:39+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	\N	\N	\N	{}
5	subscription.changed	2026-08-07 16:35:39+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	\N	\N	\N	{"source": "trial", "expires_at": 1787330139, "will_renew": false, "grace_ends_at": 1787330139}
6	device.joined	2026-08-07 16:35:39+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	43b1368e-0a94-4455-aec3-a69a80b91013	43b1368e-0a94-4455-aec3-a69a80b91013	\N	{"invited_by": null}
7	account.created	2026-08-07 16:35:39+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	\N	\N	\N	{}
8	subscription.changed	2026-08-07 16:35:39+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	\N	\N	\N	{"source": "trial", "expires_at": 1787330139, "will_renew": false, "grace_ends_at": 1787330139}
9	device.joined	2026-08-07 16:35:39+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	49c57c8f-22c9-487a-a36d-45afc981a90d	49c57c8f-22c9-487a-a36d-45afc981a90d	\N	{"invited_by": null}
10	erasure.requested	2026-08-07 16:35:39+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	43b1368e-0a94-4455-aec3-a69a80b91013	43b1368e-0a94-4455-aec3-a69a80b91013	\N	{"effective_at": 1787330139}
11	notice.created	2026-08-07 16:35:39+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	\N	43b1368e-0a94-4455-aec3-a69a80b91013	\N	{"kind": "erasure_pending", "device_id": "43b1368e-0a94-4455-aec3-a69a80b91013", "notice_id": "554fea46-3849-4b06-bc8c-af9acac2b5de", "effective_at": 1787330139}
12	account.held	2026-08-07 16:35:39+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	\N	\N	ada	{}
13	operator.request	2026-08-07 16:35:39+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	\N	\N	ada	{"action": "account.hold", "outcome": "done"}
14	notice.created	2026-08-22 16:35:40+00	9a7b75b1-0aca-4379-8c27-97c9e275ea77	\N	\N	\N	{"kind": "expired", "notice_id": "5c13a982-9959-48a9-bcd7-05b05ff84475", "effective_at": 1787330139}
15	notice.created	2026-08-22 16:35:40+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	\N	\N	\N	{"kind": "expired", "notice_id": "5556e06f-9078-4746-aa49-91f79d6e93ec", "effective_at": 1787330139}
16	notice.created	2026-08-22 16:35:40+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	\N	\N	\N	{"kind": "expired", "notice_id": "132bbfcc-b256-4805-8ca5-52ce629c52d2", "effective_at": 1787330139}
17	account.removed	2026-08-22 16:35:40+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	\N	\N	\N	{"cause": "erasure"}
18	notice.created	2026-10-26 16:35:40+00	9a7b75b1-0aca-4379-8c27-97c9e275ea77	\N	\N	\N	{"kind": "removal_warning", "notice_id": "c501cc3a-6fbc-4f0b-b4dd-3e92d005ec2c", "effective_at": 1795624540}
19	notice.created	2026-10-26 16:35:40+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	\N	\N	\N	{"kind": "removal_warning", "notice_id": "cfb90dbe-6460-423c-b7e3-bb93f4e34158", "effective_at": 1795624540}
20	account.created	2026-10-26 16:35:41+00	f9bbb221-bae9-49b4-a146-e41bacb26e14	\N	\N	\N	{}
21	subscription.changed	2026-10-26 16:35:41+00	f9bbb221-bae9-49b4-a146-e41bacb26e14	\N	\N	\N	{"source": "trial", "expires_at": 1794242141, "will_renew": false, "grace_ends_at": 1794242141}
22	device.joined	2026-10-26 16:35:41+00	f9bbb221-bae9-49b4-a146-e41bacb26e14	4f40b431-c940-45df-848c-7af60133c95a	4f40b431-c940-45df-848c-7af60133c95a	\N	{"invited_by": null}
23	account.created	2026-10-26 16:35:41+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	\N	\N	\N	{}
24	subscription.changed	2026-10-26 16:35:41+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	\N	\N	\N	{"source": "trial", "expires_at": 1794242141, "will_renew": false, "grace_ends_at": 1794242141}
25	device.joined	2026-10-26 16:35:41+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	a3914c67-756e-40ee-8edb-dd1dbece0627	a3914c67-756e-40ee-8edb-dd1dbece0627	\N	{"invited_by": null}
26	payment.recorded	2026-10-26 16:35:41+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	\N	\N	ada	{"entry_id": "93eadec0-c9d0-46fb-963c-167bb28a984f"}
27	subscription.changed	2026-10-26 16:35:41+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	\N	\N	ada	{"source": "trial", "expires_at": 1797698141, "will_renew": false, "grace_ends_at": 1798907741}
28	operator.request	2026-10-26 16:35:41+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	\N	\N	ada	{"action": "payment.record", "outcome": "done"}
29	notice.created	2026-12-25 16:35:42+00	f9bbb221-bae9-49b4-a146-e41bacb26e14	\N	\N	\N	{"kind": "expired", "notice_id": "ca1dec5b-cd8b-40dc-88c4-22306f86b799", "effective_at": 1794242141}
30	notice.created	2026-12-25 16:35:42+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	\N	\N	\N	{"kind": "grace_started", "notice_id": "ef06c726-263a-45f1-a02c-a3a4f775fbf0", "effective_at": 1798907741}
31	account.removed	2026-12-25 16:35:42+00	9a7b75b1-0aca-4379-8c27-97c9e275ea77	\N	\N	\N	{"cause": "lapse"}
32	account.created	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	\N	{}
33	subscription.changed	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	\N	{"source": "trial", "expires_at": 1799426142, "will_renew": false, "grace_ends_at": 1799426142}
34	device.joined	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{"invited_by": null}
35	invitation.created	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{"expires_at": 1798220142, "invitation_id": "334acb53-6bd3-4f93-a556-b84fd9676c4e"}
36	device.joined	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	825b5dbe-7846-48f6-9828-4a56a3a7ebe7	825b5dbe-7846-48f6-9828-4a56a3a7ebe7	\N	{"invited_by": "7e6c070c-712e-48ff-9573-3ad8be7731c3"}
37	notice.created	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	825b5dbe-7846-48f6-9828-4a56a3a7ebe7	\N	{"kind": "device_joined", "device_id": "825b5dbe-7846-48f6-9828-4a56a3a7ebe7", "notice_id": "3f16258a-ee31-40c6-86b9-c040cb519947"}
38	invitation.created	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{"expires_at": 1798220142, "invitation_id": "7e989bd6-ec3a-4f32-9f91-8b6b55d80cf7"}
39	device.joined	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	0d60516e-739a-48b7-af67-4560cf1bafc3	0d60516e-739a-48b7-af67-4560cf1bafc3	\N	{"invited_by": "7e6c070c-712e-48ff-9573-3ad8be7731c3"}
40	notice.created	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	0d60516e-739a-48b7-af67-4560cf1bafc3	\N	{"kind": "device_joined", "device_id": "0d60516e-739a-48b7-af67-4560cf1bafc3", "notice_id": "f8f6b548-13a2-4c8b-af19-5392d2e11bb6"}
41	device.revoked	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	0d60516e-739a-48b7-af67-4560cf1bafc3	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{"revoked_by": "7e6c070c-712e-48ff-9573-3ad8be7731c3"}
42	notice.created	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{"kind": "device_revoked", "device_id": "0d60516e-739a-48b7-af67-4560cf1bafc3", "notice_id": "e9eac3c4-9d45-4ef2-8c4b-aedc77c9292c"}
43	device.renamed	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{}
44	facts.changed	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	\N	{"added": 1}
45	facts.changed	2026-12-25 16:35:42+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	\N	{"added": 2}
46	account.noted	2026-12-25 16:35:43+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	ada	{}
47	operator.request	2026-12-25 16:35:43+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	ada	{"action": "account.note", "outcome": "done"}
48	notice.dismissed	2026-12-25 16:35:43+00	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{"notice_id": "f8f6b548-13a2-4c8b-af19-5392d2e11bb6"}
49	invitation.created	2026-12-25 16:35:43+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{"expires_at": 1798220143, "invitation_id": "9cfad81f-9bcf-469e-be36-fb1893293e2d"}
50	support_code.created	2026-12-25 16:35:43+00	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	7e6c070c-712e-48ff-9573-3ad8be7731c3	\N	{}
51	account.created	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	\N	{}
52	subscription.changed	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	\N	{"source": "trial", "expires_at": 1799426143, "will_renew": false, "grace_ends_at": 1799426143}
53	device.joined	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	b03a1476-a711-448d-8156-6aa21d64d2e0	b03a1476-a711-448d-8156-6aa21d64d2e0	\N	{"invited_by": null}
110	account.created	2026-12-25 16:35:44+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	\N	{}
111	subscription.changed	2026-12-25 16:35:44+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	\N	{"source": "trial", "expires_at": 1799426144, "will_renew": false, "grace_ends_at": 1799426144}
112	device.joined	2026-12-25 16:35:44+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	caf321c5-5f85-4687-bb8b-aa3c6aca5823	caf321c5-5f85-4687-bb8b-aa3c6aca5823	\N	{"invited_by": null}
54	account.created	2026-12-25 16:35:43+00	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	\N	\N	\N	{}
55	subscription.changed	2026-12-25 16:35:43+00	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	\N	\N	\N	{"source": "trial", "expires_at": 1799426143, "will_renew": false, "grace_ends_at": 1799426143}
56	device.joined	2026-12-25 16:35:43+00	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	5c77bd3a-e504-4539-bb40-280df55d6035	5c77bd3a-e504-4539-bb40-280df55d6035	\N	{"invited_by": null}
113	account.created	2026-12-25 16:35:44+00	b0da68aa-740d-4e9a-bd71-993f84ca7971	\N	\N	\N	{}
114	subscription.changed	2026-12-25 16:35:44+00	b0da68aa-740d-4e9a-bd71-993f84ca7971	\N	\N	\N	{"source": "trial", "expires_at": 1799426144, "will_renew": false, "grace_ends_at": 1799426144}
115	device.joined	2026-12-25 16:35:44+00	b0da68aa-740d-4e9a-bd71-993f84ca7971	ed404802-164f-49c1-8bbd-54a5fb9288df	ed404802-164f-49c1-8bbd-54a5fb9288df	\N	{"invited_by": null}
57	account.created	2026-12-25 16:35:43+00	dd661d90-60fd-4332-9c22-c63e64c90ea2	\N	\N	\N	{}
58	subscription.changed	2026-12-25 16:35:43+00	dd661d90-60fd-4332-9c22-c63e64c90ea2	\N	\N	\N	{"source": "trial", "expires_at": 1799426143, "will_renew": false, "grace_ends_at": 1799426143}
59	device.joined	2026-12-25 16:35:43+00	dd661d90-60fd-4332-9c22-c63e64c90ea2	1588a17a-2754-4655-81d2-9f3cf4d1c270	1588a17a-2754-4655-81d2-9f3cf4d1c270	\N	{"invited_by": null}
116	account.created	2026-12-25 16:35:44+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	\N	{}
117	subscription.changed	2026-12-25 16:35:44+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	\N	{"source": "trial", "expires_at": 1799426144, "will_renew": false, "grace_ends_at": 1799426144}
118	device.joined	2026-12-25 16:35:44+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	a6ff4263-8e1d-4915-9e06-4d67def89406	a6ff4263-8e1d-4915-9e06-4d67def89406	\N	{"invited_by": null}
60	account.created	2026-12-25 16:35:43+00	e1e028e3-163a-49de-8a77-158a3e0e3952	\N	\N	\N	{}
61	subscription.changed	2026-12-25 16:35:43+00	e1e028e3-163a-49de-8a77-158a3e0e3952	\N	\N	\N	{"source": "trial", "expires_at": 1799426143, "will_renew": false, "grace_ends_at": 1799426143}
62	device.joined	2026-12-25 16:35:43+00	e1e028e3-163a-49de-8a77-158a3e0e3952	15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	\N	{"invited_by": null}
137	device.revoked	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	caf321c5-5f85-4687-bb8b-aa3c6aca5823	\N	\N	{"revoked_by": null}
138	device.joined	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	b4154567-268d-4445-87cd-5a466d742ee9	b4154567-268d-4445-87cd-5a466d742ee9	\N	{"invited_by": null}
139	recovery_key.replaced	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	b4154567-268d-4445-87cd-5a466d742ee9	\N	{"key_id": "8f0ee7b6-bbf6-4729-b649-044d229b5de6", "case_id": "ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35", "previous_key_id": "d015acc3-2198-4212-9429-323a30863285"}
140	recovery.completed	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	b4154567-268d-4445-87cd-5a466d742ee9	\N	{"key_id": "8f0ee7b6-bbf6-4729-b649-044d229b5de6", "case_id": "ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35", "device_id": "b4154567-268d-4445-87cd-5a466d742ee9"}
63	account.created	2026-12-25 16:35:43+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	\N	\N	{}
64	subscription.changed	2026-12-25 16:35:43+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	\N	\N	{"source": "trial", "expires_at": 1799426143, "will_renew": false, "grace_ends_at": 1799426143}
65	device.joined	2026-12-25 16:35:43+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	a8ccf5a7-e3e0-4783-92bb-c71fa735f435	a8ccf5a7-e3e0-4783-92bb-c71fa735f435	\N	{"invited_by": null}
149	recovery.opened	2026-12-25 16:35:45+00	b0da68aa-740d-4e9a-bd71-993f84ca7971	\N	\N	\N	{"in_app": true, "key_id": "d06efe41-dd2d-460a-b441-5853d544be7f", "case_id": "64acb7a7-2cc3-4e96-b8cb-bca3a3231cb0"}
150	notice.created	2026-12-25 16:35:45+00	b0da68aa-740d-4e9a-bd71-993f84ca7971	\N	\N	\N	{"kind": "recovery_opened", "case_id": "64acb7a7-2cc3-4e96-b8cb-bca3a3231cb0", "notice_id": "4c0b4038-aab0-44a0-84d2-3cfe5159f43c"}
66	grant.created	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"until": null, "length": 2678400, "grant_id": "bae961e9-94d4-4e7f-a20b-f580e479102a", "promo_code_id": null}
67	subscription.changed	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1802104543, "will_renew": false, "grace_ends_at": 1803314143}
68	operator.request	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"action": "promo.grant", "outcome": "done"}
77	subscription.changed	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1811349343, "will_renew": false, "grace_ends_at": 1812558943}
78	operator.request	2026-12-25 16:35:44+00	\N	\N	\N	ada	{"action": "promo.campaign", "outcome": "done"}
81	subscription.changed	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1811349343, "will_renew": false, "grace_ends_at": 1812558943}
82	operator.request	2026-12-25 16:35:44+00	\N	\N	\N	ada	{"action": "promo.campaign_revoke", "outcome": "done"}
86	payment.recorded	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"entry_id": "cfa4714d-d445-4c88-a048-37edb84cbf17"}
87	subscription.changed	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1874594143, "will_renew": false, "grace_ends_at": 1875803743}
88	operator.request	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"action": "payment.record", "outcome": "done"}
92	payment.transferred	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"to": "023c8906-58f7-4947-b9a7-49e4a482a9bb", "from": "c42637e1-25fe-4675-9d7d-8a01da1a6f70"}
93	subscription.changed	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1811349343, "will_renew": false, "grace_ends_at": 1812558943}
94	payment.transferred	2026-12-25 16:35:44+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	\N	ada	{"to": "023c8906-58f7-4947-b9a7-49e4a482a9bb", "from": "c42637e1-25fe-4675-9d7d-8a01da1a6f70", "entry_id": "0bc9c5db-8da7-47d3-953a-00df8f2e133f"}
95	subscription.changed	2026-12-25 16:35:44+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	\N	ada	{"source": "trial", "expires_at": 1831048543, "will_renew": false, "grace_ends_at": 1832258143}
96	operator.request	2026-12-25 16:35:44+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	\N	ada	{"action": "payment.transfer", "outcome": "done"}
104	account.frozen	2026-12-25 16:35:44+00	dd661d90-60fd-4332-9c22-c63e64c90ea2	\N	\N	ada	{}
105	operator.request	2026-12-25 16:35:44+00	dd661d90-60fd-4332-9c22-c63e64c90ea2	\N	\N	ada	{"action": "account.freeze", "outcome": "done"}
120	facts.changed	2026-12-25 16:35:45+00	b0da68aa-740d-4e9a-bd71-993f84ca7971	\N	\N	\N	{"added": 2}
122	recovery.opened	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"in_app": false, "key_id": "d015acc3-2198-4212-9429-323a30863285", "case_id": "cb86db32-c157-4341-b914-0151a77e748e"}
123	notice.created	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"kind": "recovery_opened", "case_id": "cb86db32-c157-4341-b914-0151a77e748e", "notice_id": "8ba04d03-5879-4345-9bf2-dd69f5a50c60"}
124	operator.request	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "recovery.open", "outcome": "done"}
132	recovery.verified	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"case_id": "ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35", "attempts_left": 2}
133	operator.request	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "recovery.verify", "outcome": "done"}
141	recovery.opened	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"in_app": false, "key_id": "e9c6d8a5-ce71-4a98-903a-172d869b91d6", "case_id": "11b15c99-6316-4275-8c44-c3f3121a66c8"}
142	notice.created	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"kind": "recovery_opened", "case_id": "11b15c99-6316-4275-8c44-c3f3121a66c8", "notice_id": "c4b943d0-6cae-41db-ab17-9e6fe8cfebe3"}
143	operator.request	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"action": "recovery.open", "outcome": "done"}
69	grant.created	2026-12-25 16:35:43+00	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	\N	\N	ada	{"until": null, "length": null, "grant_id": "feff33d2-6f3b-4f6a-bee9-42c911eb727c", "promo_code_id": null}
70	subscription.changed	2026-12-25 16:35:43+00	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	\N	\N	ada	{"source": "promo", "expires_at": null, "will_renew": false, "grace_ends_at": null}
71	operator.request	2026-12-25 16:35:43+00	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	\N	\N	ada	{"action": "promo.grant", "outcome": "done"}
72	operator.request	2026-12-25 16:35:43+00	\N	\N	\N	ada	{"action": "promo_code.create", "outcome": "done"}
75	operator.request	2026-12-25 16:35:44+00	\N	\N	\N	ada	{"action": "promo_code.create", "outcome": "done"}
76	operator.request	2026-12-25 16:35:44+00	\N	\N	\N	ada	{"action": "promo_code.disable", "outcome": "done"}
79	subscription.changed	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1812558943, "will_renew": false, "grace_ends_at": 1813768543}
80	operator.request	2026-12-25 16:35:44+00	\N	\N	\N	ada	{"action": "promo.campaign", "outcome": "done"}
83	payment.recorded	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"entry_id": "426b9e11-bf33-40ef-8e25-d4620fac75ed"}
84	subscription.changed	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1842971743, "will_renew": false, "grace_ends_at": 1844181343}
85	operator.request	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"action": "payment.record", "outcome": "done"}
89	payment.refunded	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"entry_id": "426b9e11-bf33-40ef-8e25-d4620fac75ed"}
90	subscription.changed	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"source": "trial", "expires_at": 1842971743, "will_renew": false, "grace_ends_at": 1844181343}
91	operator.request	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"action": "payment.refund", "outcome": "done"}
97	account.created	2026-12-25 16:35:44+00	77d0dd81-7d49-41e0-a10e-e463e256a5f2	\N	\N	ada	{}
98	account.split	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"to": "77d0dd81-7d49-41e0-a10e-e463e256a5f2", "from": "c42637e1-25fe-4675-9d7d-8a01da1a6f70"}
99	grant.created	2026-12-25 16:35:44+00	77d0dd81-7d49-41e0-a10e-e463e256a5f2	\N	\N	ada	{"until": null, "length": 13132799, "grant_id": "5dbbf40f-95d1-4c6d-9d4e-333fc1286d19", "promo_code_id": null}
100	subscription.changed	2026-12-25 16:35:44+00	77d0dd81-7d49-41e0-a10e-e463e256a5f2	\N	\N	ada	{"source": "promo", "expires_at": 1811349343, "will_renew": false, "grace_ends_at": 1812558943}
101	account.split	2026-12-25 16:35:44+00	77d0dd81-7d49-41e0-a10e-e463e256a5f2	\N	\N	ada	{"to": "77d0dd81-7d49-41e0-a10e-e463e256a5f2", "from": "c42637e1-25fe-4675-9d7d-8a01da1a6f70"}
102	invitation.created	2026-12-25 16:35:44+00	77d0dd81-7d49-41e0-a10e-e463e256a5f2	\N	\N	ada	{"expires_at": 1798475744, "invitation_id": "6d350b6e-1640-4ca3-b0b7-fedf8ffe3415"}
103	operator.request	2026-12-25 16:35:44+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"action": "account.split", "outcome": "done"}
119	facts.changed	2026-12-25 16:35:44+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	\N	{"added": 2}
121	facts.changed	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	\N	{"added": 2}
125	recovery.closed	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"case_id": "cb86db32-c157-4341-b914-0151a77e748e", "outcome": "denied"}
126	operator.request	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "recovery.deny", "outcome": "done"}
127	recovery.opened	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"in_app": false, "key_id": "d015acc3-2198-4212-9429-323a30863285", "case_id": "ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35"}
128	notice.created	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"kind": "recovery_opened", "case_id": "ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35", "notice_id": "46aaf809-15e9-4496-a23a-a4683542f155"}
129	operator.request	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "recovery.open", "outcome": "done"}
134	invitation.created	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"expires_at": 1798475745, "invitation_id": "33347cfc-4e84-4efa-aa2a-d0f857d1cbe9"}
135	recovery.approved	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"case_id": "ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35", "key_alone": false, "waive_wait": true, "keep_devices": false}
136	operator.request	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "recovery.approve", "outcome": "done"}
144	recovery.verified	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"case_id": "11b15c99-6316-4275-8c44-c3f3121a66c8", "attempts_left": 3}
145	operator.request	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"action": "recovery.verify", "outcome": "done"}
73	grant.created	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	b03a1476-a711-448d-8156-6aa21d64d2e0	\N	{"until": null, "length": 8035200, "grant_id": "746cae30-a153-43a6-99d6-2974465d5874", "promo_code_id": "4212110a-5c4a-4600-b5e7-87524ecea4a6"}
74	subscription.changed	2026-12-25 16:35:43+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	b03a1476-a711-448d-8156-6aa21d64d2e0	\N	{"source": "trial", "expires_at": 1810139743, "will_renew": false, "grace_ends_at": 1811349343}
106	erasure.requested	2026-12-25 16:35:44+00	e1e028e3-163a-49de-8a77-158a3e0e3952	15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	\N	{"effective_at": 1799426144}
107	notice.created	2026-12-25 16:35:44+00	e1e028e3-163a-49de-8a77-158a3e0e3952	\N	15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	\N	{"kind": "erasure_pending", "device_id": "15c256da-7a51-41b8-ae7c-e7b4f1fa6b39", "notice_id": "51066b36-034e-49fb-8a81-86378fb5fb09", "effective_at": 1799426144}
108	recovery_key.requested	2026-12-25 16:35:44+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	a8ccf5a7-e3e0-4783-92bb-c71fa735f435	\N	{"key_id": "c3a52684-8ad2-455f-8cc6-0c64b547746e", "effective_at": 1800808544, "previous_key_id": "c3a77d63-355b-421f-af8b-7a2ef1abc8cf"}
109	notice.created	2026-12-25 16:35:44+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	a8ccf5a7-e3e0-4783-92bb-c71fa735f435	\N	{"kind": "recovery_key_pending", "key_id": "c3a52684-8ad2-455f-8cc6-0c64b547746e", "device_id": "a8ccf5a7-e3e0-4783-92bb-c71fa735f435", "notice_id": "fd796c71-f6ce-4a0e-a76b-408cbf0a0d2c", "effective_at": 1800808544}
130	recovery.attempt_failed	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"case_id": "ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35", "attempts_left": 2}
131	operator.request	2026-12-25 16:35:45+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "recovery.verify", "outcome": "done"}
146	invitation.created	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"expires_at": 1798475745, "invitation_id": "0fbea751-32b1-4fa6-b22b-2275706b64a5"}
147	recovery.approved	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"case_id": "11b15c99-6316-4275-8c44-c3f3121a66c8", "key_alone": false, "waive_wait": true, "keep_devices": false}
148	operator.request	2026-12-25 16:35:45+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"action": "recovery.approve", "outcome": "done"}
151	account.created	2026-12-25 16:35:46+00	29f0b9ee-80aa-4fc0-ba07-219695712f34	\N	\N	\N	{}
152	device.joined	2026-12-25 16:35:46+00	29f0b9ee-80aa-4fc0-ba07-219695712f34	a834ac05-ca72-4b05-b4d2-3c73271527f4	a834ac05-ca72-4b05-b4d2-3c73271527f4	\N	{"invited_by": null}
153	purchase.linked	2026-12-25 16:35:46+00	29f0b9ee-80aa-4fc0-ba07-219695712f34	\N	\N	\N	{"source": "app_store", "purchase": "102525049569323"}
154	subscription.changed	2026-12-25 16:35:46+00	29f0b9ee-80aa-4fc0-ba07-219695712f34	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
155	subscription.changed	2026-12-25 16:35:46+00	29f0b9ee-80aa-4fc0-ba07-219695712f34	\N	\N	\N	{"source": "app_store", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
156	account.created	2026-12-25 16:35:47+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	\N	\N	\N	{}
157	device.joined	2026-12-25 16:35:47+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	3b72de96-2398-491a-8950-f1c12c1d84aa	3b72de96-2398-491a-8950-f1c12c1d84aa	\N	{"invited_by": null}
158	purchase.linked	2026-12-25 16:35:47+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	\N	\N	\N	{"source": "app_store", "purchase": "196031453628228"}
159	subscription.changed	2026-12-25 16:35:47+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
160	subscription.changed	2026-12-25 16:35:47+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	\N	\N	\N	{"source": "app_store", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
161	subscription.changed	2026-12-25 16:35:47+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	\N	\N	\N	{"source": null, "expires_at": 1797784546, "will_renew": true, "grace_ends_at": 1798562146}
162	account.created	2026-12-25 16:35:47+00	cae388f4-5a1a-450a-97cf-638a0a7cf02d	\N	\N	\N	{}
163	device.joined	2026-12-25 16:35:47+00	cae388f4-5a1a-450a-97cf-638a0a7cf02d	d3c5e160-dd06-482e-85ec-ce41954b75cb	d3c5e160-dd06-482e-85ec-ce41954b75cb	\N	{"invited_by": null}
164	purchase.linked	2026-12-25 16:35:47+00	cae388f4-5a1a-450a-97cf-638a0a7cf02d	\N	\N	\N	{"source": "app_store", "purchase": "151331186192149"}
165	subscription.changed	2026-12-25 16:35:47+00	cae388f4-5a1a-450a-97cf-638a0a7cf02d	\N	\N	\N	{"source": "app_store", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1799944546}
166	account.created	2026-12-25 16:35:47+00	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	\N	\N	\N	{}
167	device.joined	2026-12-25 16:35:47+00	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	169f634e-4518-4b4c-a1a5-ed4f2cd084c4	169f634e-4518-4b4c-a1a5-ed4f2cd084c4	\N	{"invited_by": null}
168	purchase.linked	2026-12-25 16:35:47+00	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	\N	\N	\N	{"source": "app_store", "purchase": "172420616772841"}
169	subscription.changed	2026-12-25 16:35:47+00	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
170	subscription.changed	2026-12-25 16:35:48+00	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	\N	\N	\N	{"source": "app_store", "expires_at": 1799771746, "will_renew": true, "grace_ends_at": 1800981346}
171	account.created	2026-12-25 16:35:48+00	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	\N	\N	\N	{}
172	device.joined	2026-12-25 16:35:48+00	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	46739a70-a991-429f-84b8-b88d7951c0d9	46739a70-a991-429f-84b8-b88d7951c0d9	\N	{"invited_by": null}
173	purchase.linked	2026-12-25 16:35:48+00	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	\N	\N	\N	{"source": "app_store", "purchase": "178431743677995"}
174	subscription.changed	2026-12-25 16:35:48+00	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
175	subscription.changed	2026-12-25 16:35:48+00	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	\N	\N	\N	{"source": "app_store", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
176	subscription.changed	2026-12-25 16:35:48+00	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	\N	\N	\N	{"source": "app_store", "expires_at": 1829320546, "will_renew": true, "grace_ends_at": 1830530146}
177	account.created	2026-12-25 16:35:48+00	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	\N	\N	\N	{}
178	device.joined	2026-12-25 16:35:48+00	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	656872ce-c762-4a2d-a0e3-0f4db8aaf69b	656872ce-c762-4a2d-a0e3-0f4db8aaf69b	\N	{"invited_by": null}
179	purchase.linked	2026-12-25 16:35:48+00	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	\N	\N	\N	{"source": "app_store", "purchase": "sandbox-117379472250670"}
180	subscription.changed	2026-12-25 16:35:48+00	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": false, "grace_ends_at": 1797352546}
181	account.created	2026-12-25 16:35:48+00	68540d97-0655-4c39-887b-2e947870451a	\N	\N	\N	{}
182	device.joined	2026-12-25 16:35:48+00	68540d97-0655-4c39-887b-2e947870451a	04c18e20-3e76-4aee-928a-d0e8ad048a7a	04c18e20-3e76-4aee-928a-d0e8ad048a7a	\N	{"invited_by": null}
183	purchase.linked	2026-12-25 16:35:49+00	68540d97-0655-4c39-887b-2e947870451a	\N	04c18e20-3e76-4aee-928a-d0e8ad048a7a	\N	{"source": "app_store", "purchase": "157482983635970"}
184	subscription.changed	2026-12-25 16:35:49+00	68540d97-0655-4c39-887b-2e947870451a	\N	04c18e20-3e76-4aee-928a-d0e8ad048a7a	\N	{"source": "app_store", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
185	account.created	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	\N	\N	{}
186	device.joined	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	501f6adc-0fbc-4167-812b-15693ed624d4	501f6adc-0fbc-4167-812b-15693ed624d4	\N	{"invited_by": null}
187	purchase.linked	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	\N	\N	{"source": "app_store", "purchase": "154579638817080"}
188	subscription.changed	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
189	subscription.changed	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	\N	\N	{"source": "app_store", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
190	account.created	2026-12-25 16:35:49+00	821f1f51-bf56-436c-924b-97b6ea7ec917	\N	\N	\N	{}
191	device.joined	2026-12-25 16:35:49+00	821f1f51-bf56-436c-924b-97b6ea7ec917	89c3eb40-2bf6-45c4-ab87-b4e1448ea100	89c3eb40-2bf6-45c4-ab87-b4e1448ea100	\N	{"invited_by": null}
192	purchase.unlinked	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	\N	\N	{"source": "app_store", "purchase": "154579638817080"}
193	notice.created	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	\N	\N	{"kind": "purchase_transferred", "notice_id": "d0e4ae2d-df75-43a0-83bf-5a9db6793727"}
194	subscription.changed	2026-12-25 16:35:49+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	89c3eb40-2bf6-45c4-ab87-b4e1448ea100	\N	{"source": null, "expires_at": 1798216549, "will_renew": false, "grace_ends_at": 1798216549}
195	purchase.linked	2026-12-25 16:35:49+00	821f1f51-bf56-436c-924b-97b6ea7ec917	\N	89c3eb40-2bf6-45c4-ab87-b4e1448ea100	\N	{"source": "app_store", "purchase": "154579638817080"}
196	subscription.changed	2026-12-25 16:35:49+00	821f1f51-bf56-436c-924b-97b6ea7ec917	\N	89c3eb40-2bf6-45c4-ab87-b4e1448ea100	\N	{"source": "app_store", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
204	purchase.linked	2026-12-25 16:35:50+00	dbe90c17-164b-4661-a786-25ec710cd18c	\N	\N	\N	{"source": "stripe", "purchase": "sub_6c10499dffc8"}
217	subscription.changed	2026-12-25 16:35:50+00	282a90e1-b0de-4b8a-9d8f-03ef23457a63	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1799944546}
224	account.created	2026-12-25 16:35:50+00	4cdbf382-aac5-43b1-bdb0-4dade0912f78	\N	\N	\N	{}
225	device.joined	2026-12-25 16:35:50+00	4cdbf382-aac5-43b1-bdb0-4dade0912f78	64f533ef-2a9c-42a6-875f-dc111dbb79d1	64f533ef-2a9c-42a6-875f-dc111dbb79d1	\N	{"invited_by": null}
233	account.created	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	\N	{}
234	device.joined	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	e9fd091d-fcd9-46b6-9bbb-0c113714a35b	e9fd091d-fcd9-46b6-9bbb-0c113714a35b	\N	{"invited_by": null}
261	subscription.changed	2026-12-25 16:35:52+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
269	purchase.linked	2026-12-25 16:35:53+00	04e164bb-5cf1-46d1-ba4d-5176762c61e6	\N	\N	\N	{"source": "stripe", "purchase": "sub_9733a2b3165e"}
273	account.created	2026-12-25 16:35:53+00	fe9dee33-732d-49a0-8b81-e79da0a92e82	\N	\N	\N	{}
274	device.joined	2026-12-25 16:35:53+00	fe9dee33-732d-49a0-8b81-e79da0a92e82	e781d770-14db-41fc-8cbc-01509e632131	e781d770-14db-41fc-8cbc-01509e632131	\N	{"invited_by": null}
286	subscription.changed	2026-12-25 16:35:54+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
197	account.created	2026-12-25 16:35:49+00	8dd20efc-ddcc-4b91-821d-897c475aeab3	\N	\N	\N	{}
198	device.joined	2026-12-25 16:35:49+00	8dd20efc-ddcc-4b91-821d-897c475aeab3	138c203b-be5b-4629-a426-ed3b5d587a58	138c203b-be5b-4629-a426-ed3b5d587a58	\N	{"invited_by": null}
211	subscription.changed	2026-12-25 16:35:50+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
218	account.created	2026-12-25 16:35:50+00	672a0bf1-ec95-488f-a519-d730e7f30c23	\N	\N	\N	{}
219	device.joined	2026-12-25 16:35:50+00	672a0bf1-ec95-488f-a519-d730e7f30c23	23823ed1-bfad-4dca-91fa-61dba229f327	23823ed1-bfad-4dca-91fa-61dba229f327	\N	{"invited_by": null}
226	purchase.linked	2026-12-25 16:35:50+00	4cdbf382-aac5-43b1-bdb0-4dade0912f78	\N	\N	\N	{"source": "stripe", "purchase": "cs_2150635d382f"}
227	subscription.changed	2026-12-25 16:35:50+00	4cdbf382-aac5-43b1-bdb0-4dade0912f78	\N	\N	\N	{"source": "stripe", "expires_at": 1829666146, "will_renew": false, "grace_ends_at": 1830875746}
235	purchase.linked	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	\N	{"source": "stripe", "purchase": "sub_44aa50c3eb3c"}
246	account.created	2026-12-25 16:35:51+00	9984af9f-d259-4b3e-a297-d0b200b45188	\N	\N	\N	{}
247	device.joined	2026-12-25 16:35:51+00	9984af9f-d259-4b3e-a297-d0b200b45188	ff1eb020-c5b1-47ec-ae4e-416ee3e7d17f	ff1eb020-c5b1-47ec-ae4e-416ee3e7d17f	\N	{"invited_by": null}
251	account.created	2026-12-25 16:35:52+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	\N	\N	\N	{}
252	device.joined	2026-12-25 16:35:52+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	93e55181-008a-4544-bedb-27788245454d	93e55181-008a-4544-bedb-27788245454d	\N	{"invited_by": null}
256	subscription.changed	2026-12-25 16:35:52+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	\N	\N	\N	{"source": null, "expires_at": 1797784546, "will_renew": true, "grace_ends_at": 1798562146}
275	purchase.linked	2026-12-25 16:35:53+00	fe9dee33-732d-49a0-8b81-e79da0a92e82	\N	\N	\N	{"source": "stripe", "purchase": "cs_7bfb87d9285e"}
276	subscription.changed	2026-12-25 16:35:53+00	fe9dee33-732d-49a0-8b81-e79da0a92e82	\N	\N	\N	{"source": "stripe", "expires_at": 1829666146, "will_renew": false, "grace_ends_at": 1830875746}
199	purchase.linked	2026-12-25 16:35:49+00	8dd20efc-ddcc-4b91-821d-897c475aeab3	\N	\N	\N	{"source": "stripe", "purchase": "sub_404f9c383dc4"}
205	subscription.changed	2026-12-25 16:35:50+00	dbe90c17-164b-4661-a786-25ec710cd18c	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
220	purchase.linked	2026-12-25 16:35:50+00	672a0bf1-ec95-488f-a519-d730e7f30c23	\N	\N	\N	{"source": "stripe", "purchase": "sub_b1c2dc5a1825"}
228	account.created	2026-12-25 16:35:51+00	26a16e08-21c1-4cea-a796-74a3396d6950	\N	\N	\N	{}
229	device.joined	2026-12-25 16:35:51+00	26a16e08-21c1-4cea-a796-74a3396d6950	e912ac4b-67b8-4981-8093-f44fb1e7f605	e912ac4b-67b8-4981-8093-f44fb1e7f605	\N	{"invited_by": null}
248	purchase.linked	2026-12-25 16:35:51+00	9984af9f-d259-4b3e-a297-d0b200b45188	\N	\N	\N	{"source": "stripe", "purchase": "sub_e3ce2a4265c8"}
253	purchase.linked	2026-12-25 16:35:52+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	\N	\N	\N	{"source": "stripe", "purchase": "sub_377c7b241a2b"}
257	account.created	2026-12-25 16:35:52+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	\N	\N	\N	{}
258	device.joined	2026-12-25 16:35:52+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	fb75712a-bd09-4251-ae2a-fde10601d5a6	fb75712a-bd09-4251-ae2a-fde10601d5a6	\N	{"invited_by": null}
262	subscription.changed	2026-12-25 16:35:52+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	\N	\N	\N	{"source": null, "expires_at": 1797784546, "will_renew": true, "grace_ends_at": 1798562146}
270	subscription.changed	2026-12-25 16:35:53+00	04e164bb-5cf1-46d1-ba4d-5176762c61e6	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
277	account.created	2026-12-25 16:35:53+00	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	\N	\N	\N	{}
278	device.joined	2026-12-25 16:35:53+00	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	f86f7671-6deb-4169-87e5-a77eaa56453d	f86f7671-6deb-4169-87e5-a77eaa56453d	\N	{"invited_by": null}
282	account.created	2026-12-25 16:35:53+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	\N	{}
283	device.joined	2026-12-25 16:35:53+00	f22e2cfd-52fa-490c-8850-0984c884c62c	27ce4bbf-f22c-4128-8a8a-9092f8d22356	27ce4bbf-f22c-4128-8a8a-9092f8d22356	\N	{"invited_by": null}
287	account.created	2026-12-25 16:35:54+00	21e49694-6763-47ea-b178-e0b60baf126a	\N	\N	\N	{}
288	device.joined	2026-12-25 16:35:54+00	21e49694-6763-47ea-b178-e0b60baf126a	e2c66029-22fa-4273-8ad3-f3fb552f5c26	e2c66029-22fa-4273-8ad3-f3fb552f5c26	\N	{"invited_by": null}
200	subscription.changed	2026-12-25 16:35:49+00	8dd20efc-ddcc-4b91-821d-897c475aeab3	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
206	subscription.changed	2026-12-25 16:35:50+00	dbe90c17-164b-4661-a786-25ec710cd18c	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
213	subscription.changed	2026-12-25 16:35:50+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	\N	\N	\N	{"source": null, "expires_at": 1797784546, "will_renew": true, "grace_ends_at": 1798562146}
221	subscription.changed	2026-12-25 16:35:50+00	672a0bf1-ec95-488f-a519-d730e7f30c23	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
249	subscription.changed	2026-12-25 16:35:51+00	9984af9f-d259-4b3e-a297-d0b200b45188	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
254	subscription.changed	2026-12-25 16:35:52+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
265	purchase.linked	2026-12-25 16:35:53+00	87de5db2-c341-4a3c-a82d-af346a978020	\N	\N	\N	{"source": "stripe", "purchase": "sub_5e31618ae2be"}
201	subscription.changed	2026-12-25 16:35:49+00	8dd20efc-ddcc-4b91-821d-897c475aeab3	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
208	account.created	2026-12-25 16:35:50+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	\N	\N	\N	{}
209	device.joined	2026-12-25 16:35:50+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	e02e88dc-1d54-4f9f-b717-7bee8a9303e5	e02e88dc-1d54-4f9f-b717-7bee8a9303e5	\N	{"invited_by": null}
216	purchase.linked	2026-12-25 16:35:50+00	282a90e1-b0de-4b8a-9d8f-03ef23457a63	\N	\N	\N	{"source": "stripe", "purchase": "sub_a546eb231ca8"}
222	subscription.changed	2026-12-25 16:35:50+00	672a0bf1-ec95-488f-a519-d730e7f30c23	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
238	account.created	2026-12-25 16:35:51+00	ef923208-b0b8-426d-8a04-115f85cf8421	\N	\N	\N	{}
239	device.joined	2026-12-25 16:35:51+00	ef923208-b0b8-426d-8a04-115f85cf8421	e8f70f2c-c45d-40ca-9671-548db0d0dc91	e8f70f2c-c45d-40ca-9671-548db0d0dc91	\N	{"invited_by": null}
266	subscription.changed	2026-12-25 16:35:53+00	87de5db2-c341-4a3c-a82d-af346a978020	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1799944546}
202	account.created	2026-12-25 16:35:49+00	dbe90c17-164b-4661-a786-25ec710cd18c	\N	\N	\N	{}
203	device.joined	2026-12-25 16:35:49+00	dbe90c17-164b-4661-a786-25ec710cd18c	997cf782-1f09-4ea0-ab31-5e16aab617fd	997cf782-1f09-4ea0-ab31-5e16aab617fd	\N	{"invited_by": null}
210	purchase.linked	2026-12-25 16:35:50+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	\N	\N	\N	{"source": "stripe", "purchase": "sub_fdea8014ebb2"}
223	subscription.changed	2026-12-25 16:35:50+00	672a0bf1-ec95-488f-a519-d730e7f30c23	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": false, "grace_ends_at": 1801154146}
250	subscription.changed	2026-12-25 16:35:51+00	9984af9f-d259-4b3e-a297-d0b200b45188	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
255	subscription.changed	2026-12-25 16:35:52+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
267	account.created	2026-12-25 16:35:53+00	04e164bb-5cf1-46d1-ba4d-5176762c61e6	\N	\N	\N	{}
268	device.joined	2026-12-25 16:35:53+00	04e164bb-5cf1-46d1-ba4d-5176762c61e6	521eece4-f765-4462-a4b3-cec3a662b55a	521eece4-f765-4462-a4b3-cec3a662b55a	\N	{"invited_by": null}
272	subscription.changed	2026-12-25 16:35:53+00	04e164bb-5cf1-46d1-ba4d-5176762c61e6	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": false, "grace_ends_at": 1801154146}
207	subscription.changed	2026-12-25 16:35:50+00	dbe90c17-164b-4661-a786-25ec710cd18c	\N	\N	\N	{"source": null, "expires_at": 1797784546, "will_renew": true, "grace_ends_at": 1798562146}
214	account.created	2026-12-25 16:35:50+00	282a90e1-b0de-4b8a-9d8f-03ef23457a63	\N	\N	\N	{}
215	device.joined	2026-12-25 16:35:50+00	282a90e1-b0de-4b8a-9d8f-03ef23457a63	db39b2a3-24d9-4756-8ddb-ce3fcb9c7020	db39b2a3-24d9-4756-8ddb-ce3fcb9c7020	\N	{"invited_by": null}
237	subscription.changed	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
260	subscription.changed	2026-12-25 16:35:52+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
271	subscription.changed	2026-12-25 16:35:53+00	04e164bb-5cf1-46d1-ba4d-5176762c61e6	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
285	subscription.changed	2026-12-25 16:35:53+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
212	subscription.changed	2026-12-25 16:35:50+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	\N	\N	\N	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
230	purchase.linked	2026-12-25 16:35:51+00	26a16e08-21c1-4cea-a796-74a3396d6950	\N	\N	ada	{"source": "stripe", "purchase": "sub_3c9d235f12b6"}
231	subscription.changed	2026-12-25 16:35:51+00	26a16e08-21c1-4cea-a796-74a3396d6950	\N	\N	ada	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
232	operator.request	2026-12-25 16:35:51+00	26a16e08-21c1-4cea-a796-74a3396d6950	\N	\N	ada	{"action": "billing.link", "outcome": "done"}
236	subscription.changed	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	\N	{"source": null, "expires_at": 1797352546, "will_renew": true, "grace_ends_at": 1798562146}
240	purchase.unlinked	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	ada	{"source": "stripe", "purchase": "sub_44aa50c3eb3c"}
241	notice.created	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	ada	{"kind": "purchase_transferred", "notice_id": "c57b05ac-0aea-4f1f-8404-7e1a8aad5209"}
242	subscription.changed	2026-12-25 16:35:51+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	ada	{"source": null, "expires_at": 1798216551, "will_renew": false, "grace_ends_at": 1798216551}
243	purchase.linked	2026-12-25 16:35:51+00	ef923208-b0b8-426d-8a04-115f85cf8421	\N	\N	ada	{"source": "stripe", "purchase": "sub_44aa50c3eb3c"}
244	subscription.changed	2026-12-25 16:35:51+00	ef923208-b0b8-426d-8a04-115f85cf8421	\N	\N	ada	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
245	operator.request	2026-12-25 16:35:51+00	ef923208-b0b8-426d-8a04-115f85cf8421	\N	\N	ada	{"action": "billing.link", "outcome": "done"}
259	purchase.linked	2026-12-25 16:35:52+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	\N	\N	\N	{"source": "stripe", "purchase": "sub_bd6b134e2f8d"}
263	account.created	2026-12-25 16:35:52+00	87de5db2-c341-4a3c-a82d-af346a978020	\N	\N	\N	{}
264	device.joined	2026-12-25 16:35:52+00	87de5db2-c341-4a3c-a82d-af346a978020	d67fe0b9-e534-443c-8e60-9f256a6dcd38	d67fe0b9-e534-443c-8e60-9f256a6dcd38	\N	{"invited_by": null}
279	purchase.linked	2026-12-25 16:35:53+00	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	\N	\N	ada	{"source": "stripe", "purchase": "sub_1bfc77caaacf"}
280	subscription.changed	2026-12-25 16:35:53+00	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	\N	\N	ada	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
281	operator.request	2026-12-25 16:35:53+00	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	\N	\N	ada	{"action": "billing.link", "outcome": "done"}
284	purchase.linked	2026-12-25 16:35:53+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	\N	{"source": "stripe", "purchase": "sub_6625f6096fd7"}
289	purchase.linked	2026-12-25 16:35:54+00	21e49694-6763-47ea-b178-e0b60baf126a	\N	\N	ada	{"source": "stripe", "purchase": "sub_6625f6096fd7"}
290	subscription.changed	2026-12-25 16:35:54+00	21e49694-6763-47ea-b178-e0b60baf126a	\N	\N	ada	{"source": "stripe", "expires_at": 1799944546, "will_renew": true, "grace_ends_at": 1801154146}
291	purchase.unlinked	2026-12-25 16:35:54+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	ada	{"source": "stripe", "purchase": "sub_6625f6096fd7"}
292	notice.created	2026-12-25 16:35:54+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	ada	{"kind": "purchase_transferred", "notice_id": "62b358d9-5a45-4d87-ab51-9a28007d7ed2"}
293	subscription.changed	2026-12-25 16:35:54+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	ada	{"source": null, "expires_at": 1798216554, "will_renew": false, "grace_ends_at": 1798216554}
294	operator.request	2026-12-25 16:35:54+00	21e49694-6763-47ea-b178-e0b60baf126a	\N	\N	ada	{"action": "billing.link", "outcome": "done"}
295	notice.created	2026-12-25 16:35:54+00	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	\N	\N	\N	{"kind": "expired", "notice_id": "b1c14991-0361-4266-bb42-816ca3fd6ff6", "effective_at": 1797352546}
296	notice.created	2026-12-25 16:35:54+00	3d7074db-a3ae-4375-bfa8-e74367865f46	\N	\N	\N	{"kind": "expired", "notice_id": "56bda5e2-68bf-417b-97ba-633b989aa509", "effective_at": 1798216549}
297	notice.created	2026-12-25 16:35:54+00	586dd27f-9bf8-409e-a3dd-0d922047bfd6	\N	\N	\N	{"kind": "expired", "notice_id": "e32cd63f-73dc-4f6c-8b23-977f0fd4869d", "effective_at": 1798216551}
298	notice.created	2026-12-25 16:35:54+00	f22e2cfd-52fa-490c-8850-0984c884c62c	\N	\N	\N	{"kind": "expired", "notice_id": "6728756f-ee8c-4a53-9359-07861ceff1e2", "effective_at": 1798216554}
299	notice.created	2026-12-25 16:35:54+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	\N	\N	\N	{"kind": "grace_started", "notice_id": "836bed21-e5fa-473b-9ce0-7fec60567814", "effective_at": 1798562146}
300	notice.created	2026-12-25 16:35:54+00	dbe90c17-164b-4661-a786-25ec710cd18c	\N	\N	\N	{"kind": "grace_started", "notice_id": "0f08a93e-a0ac-4bea-8bd3-af37d19b4a57", "effective_at": 1798562146}
301	notice.created	2026-12-25 16:35:54+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	\N	\N	\N	{"kind": "grace_started", "notice_id": "9b08059f-4e44-4672-94aa-a981e8448d1c", "effective_at": 1798562146}
302	notice.created	2026-12-25 16:35:54+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	\N	\N	\N	{"kind": "grace_started", "notice_id": "79ff10bf-1593-4045-bed0-6a674c2d45cc", "effective_at": 1798562146}
303	notice.created	2026-12-25 16:35:54+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	\N	\N	\N	{"kind": "grace_started", "notice_id": "245c60bd-415b-4eb4-af30-105680eb8888", "effective_at": 1798562146}
304	operator.request	2026-12-25 16:35:55+00	\N	\N	\N	ada	{"action": "webhook.add", "outcome": "done"}
305	account.created	2026-12-25 16:35:55+00	bae79530-97f0-488e-a293-f4003bc24653	\N	\N	\N	{}
306	subscription.changed	2026-12-25 16:35:55+00	bae79530-97f0-488e-a293-f4003bc24653	\N	\N	\N	{"source": "trial", "expires_at": 1799426155, "will_renew": false, "grace_ends_at": 1799426155}
307	device.joined	2026-12-25 16:35:55+00	bae79530-97f0-488e-a293-f4003bc24653	00cdbe72-1e12-4beb-bcf4-d86b4766d8f3	00cdbe72-1e12-4beb-bcf4-d86b4766d8f3	\N	{"invited_by": null}
308	operator.request	2026-12-25 16:35:56+00	\N	\N	\N	ada	{"action": "operator.show", "outcome": "done"}
309	operator.request	2026-12-25 16:35:56+00	\N	\N	\N	ada	{"action": "account.list", "outcome": "done"}
310	operator.request	2026-12-25 16:35:56+00	\N	\N	\N	ada	{"action": "billing.unmatched", "outcome": "done"}
311	operator.request	2026-12-25 16:35:56+00	\N	\N	\N	ada	{"action": "promo_code.list", "outcome": "done"}
312	operator.request	2026-12-25 16:35:56+00	\N	\N	\N	ada	{"action": "recovery.list", "outcome": "done"}
313	operator.request	2026-12-25 16:35:56+00	9a7b75b1-0aca-4379-8c27-97c9e275ea77	\N	\N	ada	{"action": "account.show", "outcome": "done"}
314	operator.request	2026-12-25 16:35:56+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	\N	\N	ada	{"action": "account.show", "outcome": "done"}
315	operator.request	2026-12-25 16:35:56+00	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	\N	\N	ada	{"action": "account.history", "outcome": "done"}
316	operator.request	2026-12-25 16:35:56+00	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	\N	\N	ada	{"action": "account.show", "outcome": "done"}
317	operator.request	2026-12-25 16:35:56+00	f9bbb221-bae9-49b4-a146-e41bacb26e14	\N	\N	ada	{"action": "account.show", "outcome": "done"}
318	operator.request	2026-12-25 16:35:56+00	772f0f6c-6b79-435d-9d59-7b999ce0c348	\N	\N	ada	{"action": "account.show", "outcome": "done"}
319	operator.request	2026-12-25 16:35:56+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	ada	{"action": "account.show", "outcome": "done"}
320	operator.request	2026-12-25 16:35:57+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	ada	{"action": "account.history", "outcome": "done"}
321	operator.request	2026-12-25 16:35:57+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	ada	{"action": "account.show", "outcome": "done"}
322	operator.request	2026-12-25 16:35:57+00	69c5ed75-ab70-49f2-865d-94b030d8a072	\N	\N	ada	{"action": "account.show", "outcome": "done"}
323	operator.request	2026-12-25 16:35:57+00	c42637e1-25fe-4675-9d7d-8a01da1a6f70	\N	\N	ada	{"action": "account.show", "outcome": "done"}
325	operator.request	2026-12-25 16:35:57+00	dd661d90-60fd-4332-9c22-c63e64c90ea2	\N	\N	ada	{"action": "account.show", "outcome": "done"}
327	operator.request	2026-12-25 16:35:57+00	023c8906-58f7-4947-b9a7-49e4a482a9bb	\N	\N	ada	{"action": "account.show", "outcome": "done"}
329	operator.request	2026-12-25 16:35:57+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "account.show", "outcome": "done"}
331	operator.request	2026-12-25 16:35:57+00	b0da68aa-740d-4e9a-bd71-993f84ca7971	\N	\N	ada	{"action": "account.show", "outcome": "done"}
340	operator.request	2026-12-25 16:35:58+00	821f1f51-bf56-436c-924b-97b6ea7ec917	\N	\N	ada	{"action": "account.show", "outcome": "done"}
342	operator.request	2026-12-25 16:35:58+00	dbe90c17-164b-4661-a786-25ec710cd18c	\N	\N	ada	{"action": "account.show", "outcome": "done"}
344	operator.request	2026-12-25 16:35:58+00	282a90e1-b0de-4b8a-9d8f-03ef23457a63	\N	\N	ada	{"action": "account.show", "outcome": "done"}
353	operator.request	2026-12-25 16:35:59+00	04e164bb-5cf1-46d1-ba4d-5176762c61e6	\N	\N	ada	{"action": "account.show", "outcome": "done"}
355	operator.request	2026-12-25 16:35:59+00	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	\N	\N	ada	{"action": "account.show", "outcome": "done"}
357	operator.request	2026-12-25 16:35:59+00	bae79530-97f0-488e-a293-f4003bc24653	\N	\N	ada	{"action": "account.show", "outcome": "done"}
324	operator.request	2026-12-25 16:35:57+00	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	\N	\N	ada	{"action": "account.show", "outcome": "done"}
326	operator.request	2026-12-25 16:35:57+00	e1e028e3-163a-49de-8a77-158a3e0e3952	\N	\N	ada	{"action": "account.show", "outcome": "done"}
328	operator.request	2026-12-25 16:35:57+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "account.show", "outcome": "done"}
330	operator.request	2026-12-25 16:35:57+00	c13266d7-ffe3-4452-bd79-fd202f67ee85	\N	\N	ada	{"action": "account.history", "outcome": "done"}
346	operator.request	2026-12-25 16:35:58+00	4cdbf382-aac5-43b1-bdb0-4dade0912f78	\N	\N	ada	{"action": "account.show", "outcome": "done"}
348	operator.request	2026-12-25 16:35:59+00	ef923208-b0b8-426d-8a04-115f85cf8421	\N	\N	ada	{"action": "account.show", "outcome": "done"}
350	operator.request	2026-12-25 16:35:59+00	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	\N	\N	ada	{"action": "account.show", "outcome": "done"}
359	operator.request	2026-12-25 16:35:59+00	\N	\N	\N	ada	{"action": "events.follow", "outcome": "done"}
332	operator.request	2026-12-25 16:35:57+00	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\N	\N	ada	{"action": "account.show", "outcome": "done"}
334	operator.request	2026-12-25 16:35:57+00	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	\N	\N	ada	{"action": "account.show", "outcome": "done"}
336	operator.request	2026-12-25 16:35:57+00	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	\N	\N	ada	{"action": "account.show", "outcome": "done"}
338	operator.request	2026-12-25 16:35:58+00	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	\N	\N	ada	{"action": "account.show", "outcome": "done"}
345	operator.request	2026-12-25 16:35:58+00	672a0bf1-ec95-488f-a519-d730e7f30c23	\N	\N	ada	{"action": "account.show", "outcome": "done"}
347	operator.request	2026-12-25 16:35:58+00	26a16e08-21c1-4cea-a796-74a3396d6950	\N	\N	ada	{"action": "account.show", "outcome": "done"}
349	operator.request	2026-12-25 16:35:59+00	9984af9f-d259-4b3e-a297-d0b200b45188	\N	\N	ada	{"action": "account.show", "outcome": "done"}
351	operator.request	2026-12-25 16:35:59+00	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	\N	\N	ada	{"action": "account.show", "outcome": "done"}
358	operator.request	2026-12-25 16:35:59+00	\N	\N	\N	ada	{"action": "operator.show", "outcome": "done"}
360	operator.request	2026-12-25 16:36:00+00	\N	\N	\N	ada	{"action": "events.follow", "outcome": "done"}
333	operator.request	2026-12-25 16:35:57+00	29f0b9ee-80aa-4fc0-ba07-219695712f34	\N	\N	ada	{"action": "account.show", "outcome": "done"}
335	operator.request	2026-12-25 16:35:57+00	cae388f4-5a1a-450a-97cf-638a0a7cf02d	\N	\N	ada	{"action": "account.show", "outcome": "done"}
337	operator.request	2026-12-25 16:35:58+00	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	\N	\N	ada	{"action": "account.show", "outcome": "done"}
339	operator.request	2026-12-25 16:35:58+00	68540d97-0655-4c39-887b-2e947870451a	\N	\N	ada	{"action": "account.show", "outcome": "done"}
341	operator.request	2026-12-25 16:35:58+00	8dd20efc-ddcc-4b91-821d-897c475aeab3	\N	\N	ada	{"action": "account.show", "outcome": "done"}
343	operator.request	2026-12-25 16:35:58+00	11ddf107-0124-41b0-b02f-e0ebf37b25e4	\N	\N	ada	{"action": "account.show", "outcome": "done"}
352	operator.request	2026-12-25 16:35:59+00	87de5db2-c341-4a3c-a82d-af346a978020	\N	\N	ada	{"action": "account.show", "outcome": "done"}
354	operator.request	2026-12-25 16:35:59+00	fe9dee33-732d-49a0-8b81-e79da0a92e82	\N	\N	ada	{"action": "account.show", "outcome": "done"}
356	operator.request	2026-12-25 16:35:59+00	21e49694-6763-47ea-b178-e0b60baf126a	\N	\N	ada	{"action": "account.show", "outcome": "done"}
361	account.created	2026-12-25 16:36:10+00	bd05da71-93a9-45bd-aace-39fc48145d87	\N	\N	\N	{}
362	subscription.changed	2026-12-25 16:36:10+00	bd05da71-93a9-45bd-aace-39fc48145d87	\N	\N	\N	{"source": "trial", "expires_at": 1799426170, "will_renew": false, "grace_ends_at": 1799426170}
363	device.joined	2026-12-25 16:36:10+00	bd05da71-93a9-45bd-aace-39fc48145d87	11cb15ac-17d1-49fa-a005-c3dbe579c22f	11cb15ac-17d1-49fa-a005-c3dbe579c22f	\N	{"invited_by": null}
\.
COPY public.fact_salts (account_id, sealed_salt) FROM stdin;
69c5ed75-ab70-49f2-865d-94b030d8a072	\\x93baf5495cabac7c81b80655bb5d58f9bb380e3713c4eebb9a2493858ed618f0b2d21b19d43f9072ed8d4603
c13266d7-ffe3-4452-bd79-fd202f67ee85	\\xca2e2a0a77b876e2738b41004eb19af626674a29ab2f720240d3a8f6e9e9565df0cdba64906ba1eb121920e3
b0da68aa-740d-4e9a-bd71-993f84ca7971	\\xb37918c26017aba79a935b69b4eeb28d3a62d225b9b69102e7b094b36e0b678b0aa12529b3721c90a3d9affb
1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	\\x569e6f9291aa749fbb0794dcd35f99cf67e547f0bb8ee831e0186d4eac128f2f64f4bf5fab68378db213b4b2
\.
COPY public.facts (account_id, kind, hash, rounds, replaced_at) FROM stdin;
69c5ed75-ab70-49f2-865d-94b030d8a072	envelope_name	\\x794d0f048247c8c6118594562059f9bb3689c9686a2e6533166a7ddfd599fa5e	10	2026-12-25 16:35:42+00
69c5ed75-ab70-49f2-865d-94b030d8a072	envelope_name	\\x0fc5a5ffb4440896e54affdb9ebd43c0fb503e4cf73e411d614fcaf4fb1c55bf	10	\N
69c5ed75-ab70-49f2-865d-94b030d8a072	envelope_name	\\xf8469580cbac44ff1b131ad50bf6ee27f7e8f3e8026092d928ff0ffaeaeaad7e	10	\N
c13266d7-ffe3-4452-bd79-fd202f67ee85	envelope_name	\\xf795bc453925674227a53c1a65ecafd8b5b40f72c96be1b56829dfb27c607af6	10	\N
c13266d7-ffe3-4452-bd79-fd202f67ee85	envelope_name	\\xb8c962b4878e3c4ee3f86b629656d4762438dc40a0a10a6a8426a39b1ce67c3a	10	\N
b0da68aa-740d-4e9a-bd71-993f84ca7971	envelope_name	\\x4521bebc9530f2fa98ba01739baa71a4374db71fb16e02ac8ad23d46f10cdf23	10	\N
b0da68aa-740d-4e9a-bd71-993f84ca7971	envelope_name	\\x73bc25adaffaca5b147eded5ee4e82ad9088a94fcf9a96059cbb9105fbac2945	10	\N
1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	envelope_name	\\x7f010fc50c1c84b132274f467c581cca080b78916f57ebc45827181e62c47b70	10	\N
1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	envelope_name	\\x4857e8ad71f9d6d8acb0bd6abe82aa41998aad35cfe764351a46d8afe8d2b8dc	10	\N
\.
COPY public.feed ("position", event_id, public_id) FROM stdin;
1	1	1e8a82a8-b17b-44ac-a527-fa3d3f7b757d
2	2	9917b70c-2c64-4e82-ad92-304981d8c30c
3	3	929e82eb-1858-48ac-8673-71d5d2f860de
4	4	af0c1e3f-d8a4-4050-8e93-8fb790a3e0d1
5	5	351ca1a9-e124-4b54-84e6-fc02fa5cddb0
6	6	8986fc0a-4423-4e06-95ac-e6145a28d129
7	7	89c056bf-9441-40d3-ab8d-ee9f70fcae10
8	8	f88abc16-d3fa-4a12-9387-4775d6c97341
9	9	b4896785-3ed8-490f-bf92-60c9820013fb
10	10	ad694e31-5b26-4d27-9eca-eb2c4fadc37b
11	11	96325b3a-5858-4a39-9e73-f28a4ea5d2cd
12	12	c2ba9de8-514c-4505-b123-6af32059003a
13	14	ed7d2aab-e87e-4387-ad55-213d39474dc2
14	15	79acc5ad-3544-49f1-bfd9-e5a4a3907033
15	16	cfad1c2c-4ddf-4a4c-82a0-68ed5a54ebd7
16	17	813c865f-a88e-497e-b8ae-f8f0161db396
17	18	be5ad250-3b76-4d3b-b510-646f4df75ad6
18	19	4b75c5f4-bb08-4bb2-9b4f-6be84f3000f9
19	20	27a0904d-e4ca-4345-8fa1-b8cc22ca467f
20	21	ff847b77-2065-4fde-96b3-118cea56a36c
21	22	bf130a41-898a-453d-840e-0c7c81cf311e
22	23	34fa9013-8a68-4583-b3fa-3383e17c1f2d
23	24	7df984b7-2337-47d7-bbb1-f546c5cf51bc
24	25	e50f2410-ff39-4d07-af29-61e8d2c30384
25	26	1647b0b1-c753-46b4-a3b0-7000808d6046
26	27	e67a2876-88a2-423f-ac21-ce1e0d1ff044
27	29	5240fd30-22da-4860-b2fa-5bd790ed2e39
28	30	015d42dc-82bb-4b27-b5d1-b84b880dd3a1
29	31	c16cc0c7-655b-4b4a-9d47-342e728bbeec
30	32	21e015a7-c30d-4ee3-b4a3-bd0ff177f8b9
31	33	80e2059c-9077-4a3a-97f3-2bdcd57e54e2
32	34	15e79a48-74ad-4c54-a93e-90060e60ec13
33	35	5def3393-ccd2-4006-9177-66d1620b6e2a
34	36	ab462a1a-b87f-4eb1-bec4-b798f05b8419
35	37	7af0a7a8-f93b-4ffc-9d1f-0c6bf98d6a0f
36	38	898c7c90-c849-4e54-a79a-fc489779f768
37	39	b8485772-cdac-416a-a2c8-91c45c728afb
38	40	a4f0029b-c906-42ed-82cc-b84715cb1fe6
39	41	356e6d78-94de-4163-841a-70e8f6893d5e
40	42	a1dfc034-26c7-4531-9a84-8447294e6ca3
41	43	c6844fa6-9251-4b8e-97fe-e5c80012c9c2
42	44	a12534a1-8a27-4284-b5e9-103c9642bb0b
43	45	5d76cce8-0012-4ed4-8a2f-d31a84dcebfb
44	46	d974f684-04ae-426c-a497-75aba05fedcc
45	48	d0a73438-462d-420b-bfb7-f5595e8346fa
46	49	fb23efd2-7bb4-4554-850a-7508125e8b34
47	50	58eb437b-a238-4bf5-b853-3b685d28f937
48	51	9ce55fa5-1758-451d-a207-4e8f1d511b7f
49	52	187f7757-7614-4a36-8cd6-62d0a13a61a9
50	53	fa119b17-996b-42e0-b12d-b61f15f721de
51	54	7684b4dd-f8fe-460f-b21c-6690b4b096f9
52	55	848edb14-61e3-4521-a79b-d6e018fd0ab1
53	56	86f0f30b-163f-4c78-a920-10092283738e
54	57	1239dd97-a1ee-4ad0-ad34-54156a34930f
55	58	84efaf3d-da0e-4a1a-83ec-04cdedcfa7fb
56	59	92ed2524-b5ad-4e5c-80e8-0bdb70727c13
57	60	8495fd07-e6c3-4ff3-92b7-617a65435b3d
58	61	7346a6fb-32dc-4dd8-a6d7-edef97c5c59d
59	62	f2506654-f550-4015-827a-24e21f9cb832
60	63	b3cc38d1-c65e-4314-8532-ae0414e51d37
61	64	6b65835a-04d0-4d3d-a224-568c5e7ea237
62	65	a0a73f93-16e7-44b7-9d30-7d3087cf7a01
63	66	1e6e5103-7f8b-4aed-9bcb-ee2d81b01384
64	67	e36d2202-8e55-49fb-9dac-3f68c88b9f78
65	69	cf5d4d7f-eb46-4ccd-a3a8-05748a5f11fa
66	70	378bb7f4-85c0-43e0-b46e-6cfbc595513e
67	73	45403a17-60f7-4617-8a22-22a6a099015b
68	74	b77ed4f1-2756-4782-8a2a-359193cbb85e
69	77	9911a30e-6cbb-453e-85e5-3d3f4e1e7ea5
70	79	a7efc0da-9087-4ad2-9fb0-fa0f63ecb906
71	81	283b14dc-eb1e-4d03-a631-787156f49a51
72	83	48f71e5b-6f06-4890-9f52-c0e2257f7fd7
73	84	156292ce-5dda-425f-8d24-984746e41b12
74	86	a3410f5d-805b-49d7-885d-c7a758f0a6dc
75	87	42a011fb-1550-4779-a6e5-17251b100188
76	89	77e9009a-08cb-4397-b988-15dd606437f8
77	90	178eb8bd-2054-41b5-a191-df36fc169fe5
78	92	28cb035d-744a-4230-a55a-01301514110e
79	93	c5167998-16a0-46e6-8d80-24b2e29842e1
80	94	14f063d1-aa4a-4ed8-a702-342a8d9a4b39
81	95	2e7365d6-f3ea-464f-8239-0bf9094de7cd
82	97	66517510-f0b9-4dbd-aa64-35f03139e11b
83	98	6c223acd-656a-409a-a542-acd82e35dc07
84	99	25cb1d78-72d9-4e26-8d2a-c1de6c6c71a3
85	100	db4f464c-0c15-4086-81e0-f5fb40eaa2a7
86	101	aeec6e96-7352-45de-9746-f0192f7cf5ea
87	102	e815631a-58c8-4ca5-bcca-05059eb72539
88	104	0c27c30f-66aa-4376-ad2b-c21f6a9c6372
89	106	ec20ac7b-3ba9-4379-b70a-c5a853595dca
90	107	c62f4c0c-788b-49ac-93dd-b609223080be
91	108	38b1ab51-a6b0-4e8d-837c-e31ded0df767
92	109	ba610f08-5bed-4942-b6e3-162cb9327b2d
93	110	f8c84be7-7b29-4b34-b0af-b68313feef8d
94	111	650289be-7bfb-44ae-b671-bd3a45ad0aa7
95	112	bc409d0d-cb8a-42a5-94b9-03dd11423812
96	113	8f72608b-6cba-4a3a-8910-a77fcc479efa
97	114	84e99cd3-0385-4567-8e97-fad25be8eded
98	115	8286815e-7446-4a33-b798-3cfc9cc89032
99	116	ed8eef1c-a2a2-4db2-9d7e-e37ce4a4ea0e
100	117	99974551-84a8-43e6-ab25-753d9e1fbe84
101	118	db0d7624-f398-44cd-a7de-917fc9838fd0
102	119	6203665a-f2b6-4b29-9a87-19f1e16be921
103	120	b88e781a-5c4a-481f-ba2e-0675aa888901
104	121	c42b82ae-d35d-468c-b79a-334e489eb2cf
105	122	4d9672bd-13a7-418b-a7f9-8e9db7e37de2
106	123	0779e687-8350-47e5-8f96-083e9ae2e272
107	125	78f48151-5c23-4011-87ab-8ce9276155e2
108	127	28e2ad34-d278-4005-a712-4fa9f8e115d8
109	128	061edad7-f4bc-4049-afea-c68b69c914a2
110	130	01613311-9218-443c-ba90-428064433aaf
111	132	dced4ce6-5f2c-48d9-aff1-34bb4fa31fb1
112	134	62f69ac9-419d-4a1d-b4be-0f8d1d6c2533
113	135	c78fad17-72bd-4117-9d5f-869db8802d97
114	137	866fdfd7-d5dc-4881-84d4-e7738e99f184
115	138	8d627444-7e71-4eea-a116-4c6d74870829
116	139	64530e4f-ba6d-462e-a193-3cfb89093a7a
117	140	9ca6762a-0247-4ca3-943e-96d5ca671f3e
118	141	65ce537a-b4a3-4efa-85ec-6aaaa6bd2501
119	142	342937aa-d30b-412b-a7bf-1ed837d4438f
120	144	39eca25c-3025-4f22-bb11-c669339dbf9c
121	146	fc515236-1120-4070-9ea1-86f3db697346
122	147	31dd2975-fc24-41df-8688-0975289213dd
123	149	a9feb50e-81c1-4785-92c5-df1a8c6e8c0c
124	150	2238de5f-13e6-4689-bd31-36b372dd47a2
125	151	60064a20-dd64-4492-844b-f82fd096db5a
126	152	c95ecf4d-57f2-4f7d-b8f9-8b6a6e8a31a1
127	153	6355cbc7-dd19-49b4-80af-a5415758069a
128	154	ec96f401-6c22-4249-b0ae-fb0efb5b8d8f
129	155	190a03af-2a4b-4f7d-96f1-59fa54b78233
130	156	e542a35a-3f85-4b3b-8644-bf6601f00e3d
131	157	da1cb2f9-2732-48ba-9b59-0421f896ace4
132	158	f1b548ab-2e67-4c06-a41c-23dbc65a36fb
133	159	ded1581d-2e5e-4d8f-9d43-42eef689a90d
134	160	f8822636-2c6a-493c-a69d-ca06553b502a
135	161	997e5544-e886-43bd-bb18-28b0fab8df52
136	162	6466cd6a-1e0d-4e91-84ab-7519379c8d8e
137	163	df483fa8-1be0-4758-911e-bf17b493b9c4
138	164	a5131068-b340-496b-8e77-4661aab629fc
139	165	e1ef9062-c7a1-41f0-871a-2fbdc21a2cfd
140	166	4e9025a7-0cfb-48f5-8ba1-2b118f00bd61
141	167	ea4598d0-8eee-4945-a248-cf135f9130a3
142	168	0c9cb8b0-9ac8-4a42-9090-2380d0831927
143	169	0e1e67d4-846c-46c1-a8bb-699b10a2691c
144	170	615a3b3e-0887-4d1c-a279-1293feaa0ccf
145	171	23cc6796-8efe-4c3b-8fa0-07f7007164cf
146	172	4c98faee-b752-4274-99ca-0b6d89650311
147	173	323aec40-e31b-4503-b82a-e6d4ae2c2fce
148	174	624465d6-7e07-4e8c-9a40-30bee515af03
149	175	34b2b728-c625-42d4-b893-33662690834a
150	176	d89e53c8-602c-4c12-8aa5-3722f1d83c36
151	177	79ed453a-3d09-492f-a3ce-26867076bfd9
152	178	02c8b1ec-b1a2-4b02-b49d-82ac870aed6d
153	179	1cc20916-8322-43d8-86e0-d46ec87d6af4
154	180	e9e9bd19-fe49-4131-8d23-627a4ea12789
155	181	2a58df06-f097-4e21-8295-ee0c9dc47235
156	182	f378e0cf-dc8a-4c4a-8e3b-4b33ed2e094c
157	183	cdf962a2-0738-4332-9e15-66b4c9b50989
158	184	5358ceeb-7eaa-48bb-801e-e7565bb3f6bb
159	185	c85d98c9-4b65-48b6-8e54-0833bb68611e
160	186	b7aff3fc-21a2-427f-9699-726ccf221b8b
161	187	9b1951a9-1509-4b9d-9c90-42de6bf490fc
162	188	7ed68c02-765f-4b77-84fe-9349ab6236bc
163	189	77dbd9ac-ab29-458e-9f57-f023f127dbc4
164	190	d3d64028-3223-4dce-8914-48437b55dfb2
165	191	f2036d36-07e5-412e-a3ec-87323de31351
166	192	e3e8c879-ed6c-4f8a-abea-e6bd1e731e9a
167	193	4b907d2c-e11b-432b-8364-1d0d2fe3f760
168	194	f5a43da0-b55d-45c5-a560-54c28df647d1
169	195	c2df6f24-0be9-4da9-a10b-3e90da683420
170	196	c1cb50ea-2076-4c50-89c8-2d27a183bff9
171	197	45462bbb-6399-4a1d-ac61-814bd2bb9436
172	198	56fba43a-2add-4c07-a0fc-c9bd79bc1e38
173	199	ad881fe5-50aa-4a5a-bbb9-513607579655
174	200	af1a0da5-eae4-42ad-9915-346f0ee8bcbb
175	201	05812988-e3c5-434b-a68a-989606b60349
176	202	8c2a78ef-ebd6-40e7-8a08-a04c6d5cd019
177	203	2b30d031-d4f2-4c63-aa21-089ca7d14743
178	204	0d6b306f-a34d-4864-8ed6-78499c58b671
179	205	7fc6f6a6-4b1f-4b9f-b131-87cf51d45f55
180	206	84721804-74d9-4b5d-975d-bb5d1f2deb36
181	207	bbb63645-33e9-46a3-a607-06daf126d698
182	208	93c3c136-f30e-4516-9013-e8c9c99ede10
183	209	bc68dba6-4f1f-42c4-9d5b-efee4be969df
184	210	406d1546-6453-4c36-86c5-7343a37625a9
185	211	68142165-5580-4759-868d-ba93f95d66a8
186	212	ec7d4e43-9833-4b72-82ea-7e304e30c582
187	213	fe042d7e-dd48-40e8-a90f-f2df0cea72c7
188	214	f61f7cb7-9951-4007-ae06-501bab149df6
189	215	9f15710d-d8a5-4a9b-8798-a2f15dea0e51
190	216	72fe1cfb-f013-4a5d-9d2c-421aa81072d8
191	217	0143d5e5-d0c7-4d8e-bb5c-30ad6912a325
192	218	c4e98f41-145b-4137-b53a-7d5dde661cf4
193	219	9d22751e-35ab-45c8-8c68-a3777f7b20ff
194	220	4c647fb5-2e03-41d5-9559-62867f199b74
195	221	9e58f16a-6ab5-4c5a-b773-4807af05d183
196	222	a2df57e7-041a-43d1-bc83-062a1f147aad
197	223	cfcab6b0-f4e7-44ba-b513-d4a326255441
198	224	894a0206-b088-4101-bf12-a9ca5013c26a
199	225	88c35506-5ee9-416d-a611-fda63feeb999
200	226	58c189b3-d19b-4181-81e4-9911c1087269
201	227	71a97436-058c-4ab0-ad2c-745ef6cec07d
202	228	9408c7ef-8c2c-42ca-99a7-139b0d60e3bc
203	229	9c33ba74-66f5-4e7d-bbe4-6f61e2323a0d
204	230	37247b04-e757-4927-a92e-9a47196f53bc
205	231	f1547166-db29-4b81-b991-f8406875dac6
206	233	79d791c7-6c44-4310-bf90-9b7045571de4
207	234	7cffbf28-8bff-4aa0-a9d0-1a9de182be35
208	235	a778f9bb-4798-4560-8d8e-831814ca63db
209	236	cc0e1f7f-247f-4ca0-9f28-18734c314b7b
210	237	a8b538b0-82a9-4833-a63b-2b18e473da81
211	238	d848bcf8-edd5-4daf-ba2a-801ef0d739ee
212	239	b58edd54-bd2b-41c2-bca1-a21e788ad92a
213	240	6690acee-eead-4955-85f4-4f29a035a27a
214	241	337a71d7-76ab-49f7-94db-ef16d091a690
215	242	237d69ea-e452-4a5a-93a0-e4a35ad81967
216	243	a070d4d9-7725-4e5e-88e8-cbffe0c1b783
217	244	3d98461b-5f32-490b-96c0-2eef3d3a9d94
218	246	3e46194c-9108-4b00-a1b3-ae17d746487e
219	247	cde7ec53-cfaa-480e-bb47-af207928238d
220	248	ca81ea76-2758-4197-b74e-6eaed91e16c9
221	249	fc15db51-66bb-4408-9754-ba921f8acf32
222	250	28ddadc5-1aa9-4962-8024-388e1e6126ca
223	251	c24f7a0c-7477-4bad-8476-84c53bfbaee3
224	252	08a0335b-2c4d-47bd-8d50-6f58dc113b81
225	253	edcf99bb-224a-4380-ad75-8b227faec2d8
226	254	6fdb3c3a-b586-4605-8d7c-ae34f8e06fc9
227	255	10e21b4f-18ba-4ef3-bd9f-7ab9b2b2afaf
228	256	79d042ea-06b9-4f4e-b6fc-1424cfb324af
229	257	c17cf193-7b21-4ba2-8aa0-089c2e5235e5
230	258	dbb0ad33-af42-4aac-9fda-8ab3b431a299
231	259	42b7e208-918e-4b47-9501-8cddf975f3ae
232	260	d5b3345e-9938-4a5f-ab2e-ff5edd5ba5a4
233	261	acb29111-ca24-4667-ab23-50c383e077e9
234	262	7b0676f1-d389-4dc8-b0c7-8d65edec4c4a
235	263	6c4ac8b7-9b65-4f7b-82be-493a21d32e5a
236	264	1bfcd161-d978-4eea-8877-d93553c08393
237	265	6dfef90d-5beb-4c6f-b218-e0d463e94ed1
238	266	0c91af4b-4556-42af-8549-f24dbee80cce
239	267	6ed8daf8-f715-4ea8-8fc5-1b9a94897a84
240	268	9102bb74-6c8c-4605-ae25-372c67dce4ba
241	269	fd63017c-1502-4f95-bf4c-c3b9d54f8d7b
242	270	4715e493-3579-4f4d-9ddc-e2499af0728f
243	271	2cce5bf0-f556-4750-a34a-7bc13c4a800b
244	272	1f83a5eb-5aeb-4eac-8431-c2c413764bd2
245	273	65648820-2616-4929-b666-989ef35ab1be
246	274	1f1b07ca-236e-47cf-bfd1-3337bb9b8d05
247	275	7a85d1bb-bbb2-4765-9224-1ab3d646acc1
248	276	96085993-742b-4e02-bc92-de1563d41732
249	277	36ec312e-bbb6-4cf0-9751-40ddccfef994
250	278	851f5abb-877f-4143-bbc1-0327a3f162e1
251	279	7c4171a4-c24e-43e6-8c0a-bd4958600745
252	280	184c26cc-26c5-4966-8e92-a6b7e8abeaad
253	282	5c9b1ee9-1606-4427-8f53-fa8ad8557d97
254	283	6c0777e8-e07f-43ff-a6d4-56b817123c50
255	284	6eac284a-bfb3-4f84-874d-e7ec07b8d692
256	285	bff5bc69-4c05-4ff6-9cbb-ed66a3de2e7d
257	286	4f685ea8-8529-4ca4-a6fa-4a9ac90a2d78
258	287	5b8ea112-6fa0-4794-97f4-b47027de387b
259	288	e93f82f0-e414-4001-acf8-443ca34818dd
260	289	dfde4cfe-c182-4ace-9f4b-396e58d0d218
261	290	17dcab18-885b-48b3-bcc5-e2f51bf94285
262	291	4a172994-3412-4a7d-996e-dc35501735ec
263	292	ce6289d4-b55a-4fec-81ed-ab7fc2219aaa
264	293	369db40d-e774-4792-aeec-08fa542f6468
265	295	ab40b9b0-4693-42a2-8a37-b43a6aae4052
266	296	de529735-e32b-4c4e-a0fc-a796e27574d2
267	297	ae4f3e8d-28ae-456f-baf1-96da82914fde
268	298	39c63917-795e-4d03-88b3-7be18dd12358
269	299	1da7913b-328c-466c-af9e-a6bfa8b0a71a
270	300	8de4ddea-7c17-48d8-be32-47ebc95983b2
271	301	0d5cf034-0c01-4efc-bf51-ea3bbf3080bb
272	302	ed973b11-f4d2-4efd-972d-16e947c9ed55
273	303	be000613-0418-4fd1-8449-0739fa226e37
274	305	ec76ef1f-22a0-4444-98f4-8d3517b46ade
275	306	090fc171-88e5-4925-a63f-dc43bf7c2967
276	307	cd92514e-c4b1-47d0-92de-9102d099f130
\.
COPY public.feed_backlog (commit_order, event_id) FROM stdin;
277	361
278	362
279	363
\.
COPY public.feed_state (is_only_row, epoch, last_position) FROM stdin;
t	9599c632-a1f6-4c27-9e9e-78e9165f0d5e	276
\.
COPY public.former_device_names (account_id, device_id, name) FROM stdin;
69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	Adam’s Phone
\.
COPY public.installation (is_only_row, test_clock, clock_offset) FROM stdin;
t	t	0
\.
COPY public.invitations (id, account_id, "position", code_mac, created_by, expires_at, used_at, cancelled_at) FROM stdin;
334acb53-6bd3-4f93-a556-b84fd9676c4e	69c5ed75-ab70-49f2-865d-94b030d8a072	1	\\x4bb0f508dbedb7ef809f5116e1dca0c4c32aeedc088759773bba5d4fc8c2a173	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-25 17:35:42+00	2026-12-25 16:35:42+00	\N
7e989bd6-ec3a-4f32-9f91-8b6b55d80cf7	69c5ed75-ab70-49f2-865d-94b030d8a072	2	\\x6d688de5c113306bb610d744dfaab94f1cdcfae9b114b02421ff5bca4add7002	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-25 17:35:42+00	2026-12-25 16:35:42+00	\N
9cfad81f-9bcf-469e-be36-fb1893293e2d	69c5ed75-ab70-49f2-865d-94b030d8a072	3	\\xd6e9b2291bdf88dc3f6b844b7a03ad6cdfb9b6bd62beaba988a55c1599424c78	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-25 17:35:43+00	\N	\N
6d350b6e-1640-4ca3-b0b7-fedf8ffe3415	77d0dd81-7d49-41e0-a10e-e463e256a5f2	4	\\x08e3f0768ee4d2b569b8576f8924f47d01fb8825d403a8f064eb614b3c455e8b	\N	2026-12-28 16:35:44+00	\N	\N
33347cfc-4e84-4efa-aa2a-d0f857d1cbe9	c13266d7-ffe3-4452-bd79-fd202f67ee85	5	\\x23841e526df894d0db50a8c2d6b9ab359c98fb8b62b183bde1482e16732ab8ad	\N	2026-12-28 16:35:45+00	2026-12-25 16:35:45+00	\N
0fbea751-32b1-4fa6-b22b-2275706b64a5	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	6	\\x9d1343085db12b941d143255bdc8521c0e314697e3e17a5df4a49604b2765387	\N	2026-12-28 16:35:45+00	\N	\N
\.
COPY public.ledger_entries (id, account_id, "position", source, starts_at, ends_at, length_seconds, ended_at, earns_grace, will_renew, is_sandbox, purchase, key, granted_by, allowance_seconds, promo_code_id, campaign) FROM stdin;
6e9d9a5f-4fa3-4682-bb1a-c4ff5b282e1d	9a7b75b1-0aca-4379-8c27-97c9e275ea77	1	trial	2026-08-07 16:35:39+00	2026-08-21 16:35:39+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
858ca41f-edc5-42b9-b619-e28c76b117d9	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	2	trial	2026-08-07 16:35:39+00	2026-08-21 16:35:39+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
371cd81c-c753-4d88-a26f-1df30ce27897	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	3	trial	2026-08-07 16:35:39+00	2026-08-21 16:35:39+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
32b9771d-ed77-41df-915d-7bf0bd5870f4	f9bbb221-bae9-49b4-a146-e41bacb26e14	4	trial	2026-10-26 16:35:41+00	2026-11-09 16:35:41+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
27358e13-ba44-4909-ad77-17c56fda3e73	772f0f6c-6b79-435d-9d59-7b999ce0c348	5	trial	2026-10-26 16:35:41+00	2026-11-09 16:35:41+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
93eadec0-c9d0-46fb-963c-167bb28a984f	772f0f6c-6b79-435d-9d59-7b999ce0c348	6	manual	2026-10-26 16:35:41+00	\N	3456000	\N	t	f	f	inv-1	\N	\N	\N	\N	\N
e77124f1-d656-4cd0-ad52-2ad29a5d1de7	69c5ed75-ab70-49f2-865d-94b030d8a072	7	trial	2026-12-25 16:35:42+00	2027-01-08 16:35:42+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
64fa3cff-e8d8-4f0d-8c0e-4b6da1cde2a9	c42637e1-25fe-4675-9d7d-8a01da1a6f70	8	trial	2026-12-25 16:35:43+00	2027-01-08 16:35:43+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
03b8d2ce-b950-4e76-bf5e-0868201d9db8	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	9	trial	2026-12-25 16:35:43+00	2027-01-08 16:35:43+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
2ba05883-4276-4876-a131-cf8846ce7ccf	dd661d90-60fd-4332-9c22-c63e64c90ea2	10	trial	2026-12-25 16:35:43+00	2027-01-08 16:35:43+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
0effbbfc-8e9b-41f6-ba9a-4f9bd25ee84c	e1e028e3-163a-49de-8a77-158a3e0e3952	11	trial	2026-12-25 16:35:43+00	2027-01-08 16:35:43+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
8f1684cf-5e82-421e-84f4-e3674a3e75cb	023c8906-58f7-4947-b9a7-49e4a482a9bb	12	trial	2026-12-25 16:35:43+00	2027-01-08 16:35:43+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
bae961e9-94d4-4e7f-a20b-f580e479102a	c42637e1-25fe-4675-9d7d-8a01da1a6f70	13	promo	2026-12-25 16:35:43+00	\N	2678400	\N	t	f	f	\N	\N	ada	\N	\N	\N
feff33d2-6f3b-4f6a-bee9-42c911eb727c	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	14	promo	2026-12-25 16:35:43+00	\N	\N	\N	t	f	f	\N	\N	ada	\N	\N	\N
746cae30-a153-43a6-99d6-2974465d5874	c42637e1-25fe-4675-9d7d-8a01da1a6f70	15	promo	2026-12-25 16:35:43+00	\N	8035200	\N	t	f	f	\N	\N	\N	\N	4212110a-5c4a-4600-b5e7-87524ecea4a6	\N
3ea5c174-989b-4dbc-af71-eab6db54c80a	c42637e1-25fe-4675-9d7d-8a01da1a6f70	16	promo	2026-12-25 16:35:44+00	\N	1209600	\N	t	f	f	\N	\N	ada	\N	\N	outage
6a5f13ef-0cb8-4879-a7a9-6aa6a7b095ac	c42637e1-25fe-4675-9d7d-8a01da1a6f70	17	promo	2026-12-25 16:35:44+00	\N	1209600	2026-12-25 16:35:44+00	t	f	f	\N	\N	ada	\N	\N	mistake
426b9e11-bf33-40ef-8e25-d4620fac75ed	c42637e1-25fe-4675-9d7d-8a01da1a6f70	18	manual	2026-12-25 16:35:44+00	\N	31622400	2026-12-25 16:35:44+00	t	f	f	inv-2	\N	\N	\N	\N	\N
cfa4714d-d445-4c88-a048-37edb84cbf17	c42637e1-25fe-4675-9d7d-8a01da1a6f70	19	manual	2026-12-25 16:35:44+00	\N	31622400	2026-12-25 16:35:44+00	t	f	f	inv-3	\N	\N	\N	\N	\N
0bc9c5db-8da7-47d3-953a-00df8f2e133f	023c8906-58f7-4947-b9a7-49e4a482a9bb	20	manual	2026-12-25 16:35:44+00	\N	31622400	\N	t	f	f	inv-3	\N	\N	\N	\N	\N
5dbbf40f-95d1-4c6d-9d4e-333fc1286d19	77d0dd81-7d49-41e0-a10e-e463e256a5f2	21	promo	2026-12-25 16:35:44+00	\N	13132799	\N	t	f	f	\N	\N	ada	\N	\N	\N
faefc3b4-9d1f-4654-8848-69f0388be8d6	c13266d7-ffe3-4452-bd79-fd202f67ee85	22	trial	2026-12-25 16:35:44+00	2027-01-08 16:35:44+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
6e2f7198-23ec-496b-8092-d2624d3fe922	b0da68aa-740d-4e9a-bd71-993f84ca7971	23	trial	2026-12-25 16:35:44+00	2027-01-08 16:35:44+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
8f12e9a4-0ee4-49b9-a018-d15b0c23730b	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	24	trial	2026-12-25 16:35:44+00	2027-01-08 16:35:44+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
36874ed6-9126-4dfb-b1dd-10e27c757677	29f0b9ee-80aa-4fc0-ba07-219695712f34	25	app_store	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	102525049569323	102525049569323	\N	\N	\N	\N
4273e3f4-43c3-4651-95da-1e1e26c42b12	29f0b9ee-80aa-4fc0-ba07-219695712f34	27	app_store	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	102525049569323	102525049569324	\N	\N	\N	\N
7e61db1b-4822-496c-a9ce-a41ffd08e496	821f1f51-bf56-436c-924b-97b6ea7ec917	52	app_store	2026-12-25 16:35:49+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	154579638817080	154579638817081	\N	\N	\N	\N
2f6b2fc1-1679-4e3f-8679-0801ff2f45bb	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	28	app_store	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	196031453628228	196031453628228	\N	\N	\N	\N
98eedb16-3ae9-48e6-8b29-854811c0031f	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	30	app_store	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-20 16:35:46+00	t	t	f	196031453628228	196031453628229	\N	\N	\N	\N
90886a55-5b68-492d-838a-ac0b17c1c1c4	cae388f4-5a1a-450a-97cf-638a0a7cf02d	33	app_store	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	f	t	f	151331186192149	151331186192149	\N	\N	\N	\N
dccbb0b3-0f2f-4a12-81b2-b7114c5c6955	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	34	app_store	2026-11-15 16:35:46+00	2027-01-12 16:35:46+00	\N	\N	t	t	f	172420616772841	172420616772841	\N	\N	\N	\N
6949ff9c-9ce4-48e9-a74b-4a2619f036d1	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	36	app_store	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	178431743677995	178431743677995	\N	\N	\N	\N
ebd5eb0f-2201-417d-ab45-dba0095efd3d	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	38	app_store	2026-12-15 16:35:46+00	2026-12-20 16:35:46+00	\N	\N	t	f	f	178431743677995	178431743677996	\N	\N	\N	\N
0bc22e8c-7223-4e0a-bcd6-ac056b553d7a	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	41	app_store	2026-12-20 16:35:46+00	2027-12-20 16:35:46+00	\N	\N	t	t	f	178431743677995	178431743677997	\N	\N	\N	\N
20ff5669-2f83-49a8-94b9-2575f76f7ae4	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	42	app_store	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	t	sandbox-117379472250670	117379472250670	\N	\N	\N	\N
94b2e0c2-62ef-43e1-997b-0b1ad832ae9a	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	44	app_store	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	t	t	sandbox-117379472250670	117379472250671	\N	\N	\N	\N
a1d2850a-4592-4f40-93ae-bb401daf2e5f	68540d97-0655-4c39-887b-2e947870451a	45	app_store	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	157482983635970	157482983635970	\N	\N	\N	\N
12b8cbe2-9be7-4ca1-b042-a0ae4b47846e	68540d97-0655-4c39-887b-2e947870451a	46	app_store	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	157482983635970	157482983635971	\N	\N	\N	\N
9d7f730c-b739-4549-ab29-4e176cb6ea31	11ddf107-0124-41b0-b02f-e0ebf37b25e4	63	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_fdea8014ebb2	in_fdea8014ebb21	\N	\N	\N	\N
91cfb749-e264-41e1-a85e-e800babfb80c	3d7074db-a3ae-4375-bfa8-e74367865f46	47	app_store	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	2026-12-25 16:35:49+00	t	f	f	154579638817080	154579638817080	\N	\N	\N	\N
f17d498c-d128-4482-adce-73878216bbaa	3d7074db-a3ae-4375-bfa8-e74367865f46	49	app_store	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-25 16:35:49+00	t	f	f	154579638817080	154579638817081	\N	\N	\N	\N
a67f0199-6ce9-4fa7-b235-0a96bf216922	11ddf107-0124-41b0-b02f-e0ebf37b25e4	66	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-20 16:35:46+00	t	t	f	sub_fdea8014ebb2	in_fdea8014ebb22	\N	\N	\N	\N
ac478e52-5513-481c-bb4b-e34e36ab39cd	8dd20efc-ddcc-4b91-821d-897c475aeab3	53	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_404f9c383dc4	in_404f9c383dc41	\N	\N	\N	\N
0831d00f-556c-4959-adae-6c2bc8cfdce1	8dd20efc-ddcc-4b91-821d-897c475aeab3	56	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	sub_404f9c383dc4	in_404f9c383dc42	\N	\N	\N	\N
0ea2db2c-aad4-4264-9968-e1ac3a86a777	282a90e1-b0de-4b8a-9d8f-03ef23457a63	69	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	f	t	f	sub_a546eb231ca8	in_a546eb231ca81	\N	\N	\N	\N
d231066f-6301-4fe1-af43-343f54d4a720	dbe90c17-164b-4661-a786-25ec710cd18c	57	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_6c10499dffc8	in_6c10499dffc81	\N	\N	\N	\N
7ffc2dad-c870-485d-819e-d45c54555a58	dbe90c17-164b-4661-a786-25ec710cd18c	60	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-20 16:35:46+00	t	t	f	sub_6c10499dffc8	in_6c10499dffc82	\N	\N	\N	\N
1353b389-8dbf-422d-a586-adf56160ab80	4cdbf382-aac5-43b1-bdb0-4dade0912f78	76	stripe	2026-12-23 16:35:46+00	\N	31622400	\N	t	f	f	cs_2150635d382f	cs_2150635d382f	\N	\N	\N	\N
14556c67-c273-49fd-8c12-4927705f0ae8	26a16e08-21c1-4cea-a796-74a3396d6950	77	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_3c9d235f12b6	in_3c9d235f12b61	\N	\N	\N	\N
d729b9dc-a45e-46dd-b379-56f668b3004e	26a16e08-21c1-4cea-a796-74a3396d6950	78	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	sub_3c9d235f12b6	in_3c9d235f12b62	\N	\N	\N	\N
29d95149-1360-4810-94bc-009a20a92ec1	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	93	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_377c7b241a2b	in_377c7b241a2b1	\N	\N	\N	\N
47b8538c-b4e9-46c7-9a9c-6766f265d334	672a0bf1-ec95-488f-a519-d730e7f30c23	70	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_b1c2dc5a1825	in_b1c2dc5a18251	\N	\N	\N	\N
680e67b6-583a-4916-ad4a-2c813d059b5c	672a0bf1-ec95-488f-a519-d730e7f30c23	73	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	f	f	sub_b1c2dc5a1825	in_b1c2dc5a18252	\N	\N	\N	\N
1c9cff09-635c-4f7c-bf5a-5cdee6373026	586dd27f-9bf8-409e-a3dd-0d922047bfd6	82	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-25 16:35:51+00	t	f	f	sub_44aa50c3eb3c	in_44aa50c3eb3c2	\N	\N	\N	\N
238bceb0-e9e8-4685-8d46-bfbfabf74c03	586dd27f-9bf8-409e-a3dd-0d922047bfd6	79	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	2026-12-25 16:35:51+00	t	f	f	sub_44aa50c3eb3c	in_44aa50c3eb3c1	\N	\N	\N	\N
573bd6a5-8ece-4fff-b38d-454845bf74c9	ef923208-b0b8-426d-8a04-115f85cf8421	85	stripe	2026-12-25 16:35:51+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	sub_44aa50c3eb3c	in_44aa50c3eb3c2	\N	\N	\N	\N
046231c0-b46f-4136-8416-c97171f7ec74	9984af9f-d259-4b3e-a297-d0b200b45188	86	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_e3ce2a4265c8	in_e3ce2a4265c81	\N	\N	\N	\N
d605956f-ff49-4627-83ba-23381369b7d2	9984af9f-d259-4b3e-a297-d0b200b45188	90	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	sub_e3ce2a4265c8	in_e3ce2a4265c82	\N	\N	\N	\N
6649b806-3aaa-4914-8a1a-77f5c9caf002	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	102	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_bd6b134e2f8d	in_bd6b134e2f8d1	\N	\N	\N	\N
b56f1c50-4d12-4f32-9429-e847775e1ad6	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	97	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-20 16:35:46+00	t	t	f	sub_377c7b241a2b	in_377c7b241a2b2	\N	\N	\N	\N
23cbf426-55ea-4099-8d7a-b7b9cb888620	fe9dee33-732d-49a0-8b81-e79da0a92e82	121	stripe	2026-12-23 16:35:46+00	\N	31622400	\N	t	f	f	cs_7bfb87d9285e	cs_7bfb87d9285e	\N	\N	\N	\N
d66788e2-2495-4d39-bd2b-bf9b4f93d291	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	106	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-20 16:35:46+00	t	t	f	sub_bd6b134e2f8d	in_bd6b134e2f8d2	\N	\N	\N	\N
af485cb5-a8b7-417b-93e1-8ae743b227f6	f22e2cfd-52fa-490c-8850-0984c884c62c	128	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	2026-12-25 16:35:54+00	t	f	f	sub_6625f6096fd7	in_6625f6096fd72	\N	\N	\N	\N
cb2c5caf-f7b4-40f1-a859-f6876541c78c	87de5db2-c341-4a3c-a82d-af346a978020	111	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	f	t	f	sub_5e31618ae2be	in_5e31618ae2be1	\N	\N	\N	\N
e2d03aea-4598-4563-aa00-f1eef77e034a	04e164bb-5cf1-46d1-ba4d-5176762c61e6	112	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_9733a2b3165e	in_9733a2b3165e1	\N	\N	\N	\N
1a556370-83ef-414c-a9a2-aeefe1060444	04e164bb-5cf1-46d1-ba4d-5176762c61e6	116	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	f	f	sub_9733a2b3165e	in_9733a2b3165e2	\N	\N	\N	\N
dcaf0bf9-5d77-4f0c-bfd7-dcbd7b940372	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	122	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	\N	t	f	f	sub_1bfc77caaacf	in_1bfc77caaacf1	\N	\N	\N	\N
e3a9d144-b242-4ccb-b1be-ab19a29abd30	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	123	stripe	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	sub_1bfc77caaacf	in_1bfc77caaacf2	\N	\N	\N	\N
e8c70a61-23d3-40db-8205-09b5fea2e238	21e49694-6763-47ea-b178-e0b60baf126a	131	stripe	2026-12-25 16:35:54+00	2027-01-14 16:35:46+00	\N	\N	t	t	f	sub_6625f6096fd7	in_6625f6096fd72	\N	\N	\N	\N
add1ab7d-f9aa-441f-971c-327a97230821	f22e2cfd-52fa-490c-8850-0984c884c62c	124	stripe	2026-11-15 16:35:46+00	2026-12-15 16:35:46+00	\N	2026-12-25 16:35:54+00	t	f	f	sub_6625f6096fd7	in_6625f6096fd71	\N	\N	\N	\N
c79a090e-544b-47ea-b76b-60f3f954b030	bae79530-97f0-488e-a293-f4003bc24653	134	trial	2026-12-25 16:35:55+00	2027-01-08 16:35:55+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
bb9e3723-a531-46db-ad5f-f371ad400306	bd05da71-93a9-45bd-aace-39fc48145d87	135	trial	2026-12-25 16:36:10+00	2027-01-08 16:36:10+00	\N	\N	f	f	f	\N	\N	\N	\N	\N	\N
\.
COPY public.manual_payments (key, reference, account_id, length_seconds, until, entry_id) FROM stdin;
inv-1	INV-1	772f0f6c-6b79-435d-9d59-7b999ce0c348	3456000	\N	93eadec0-c9d0-46fb-963c-167bb28a984f
inv-2	INV-2	c42637e1-25fe-4675-9d7d-8a01da1a6f70	31622400	\N	426b9e11-bf33-40ef-8e25-d4620fac75ed
inv-3	INV-3	c42637e1-25fe-4675-9d7d-8a01da1a6f70	31622400	\N	0bc9c5db-8da7-47d3-953a-00df8f2e133f
\.
COPY public.notices (id, account_id, "position", kind, created_at, details, audience, dismissed_by) FROM stdin;
cfb90dbe-6460-423c-b7e3-bb93f4e34158	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	6	removal_warning	2026-10-26 16:35:40+00	{"effective_at": 1795624540}	\N	{}
ca1dec5b-cd8b-40dc-88c4-22306f86b799	f9bbb221-bae9-49b4-a146-e41bacb26e14	7	expired	2026-12-25 16:35:42+00	{"effective_at": 1794242141}	\N	{}
ef06c726-263a-45f1-a02c-a3a4f775fbf0	772f0f6c-6b79-435d-9d59-7b999ce0c348	8	grace_started	2026-12-25 16:35:42+00	{"effective_at": 1798907741}	\N	{}
3f16258a-ee31-40c6-86b9-c040cb519947	69c5ed75-ab70-49f2-865d-94b030d8a072	9	device_joined	2026-12-25 16:35:42+00	{"device_id": "825b5dbe-7846-48f6-9828-4a56a3a7ebe7"}	{7e6c070c-712e-48ff-9573-3ad8be7731c3}	{}
e9eac3c4-9d45-4ef2-8c4b-aedc77c9292c	69c5ed75-ab70-49f2-865d-94b030d8a072	11	device_revoked	2026-12-25 16:35:42+00	{"device_id": "0d60516e-739a-48b7-af67-4560cf1bafc3"}	{825b5dbe-7846-48f6-9828-4a56a3a7ebe7}	{}
f8f6b548-13a2-4c8b-af19-5392d2e11bb6	69c5ed75-ab70-49f2-865d-94b030d8a072	10	device_joined	2026-12-25 16:35:42+00	{"device_id": "0d60516e-739a-48b7-af67-4560cf1bafc3"}	{7e6c070c-712e-48ff-9573-3ad8be7731c3,825b5dbe-7846-48f6-9828-4a56a3a7ebe7}	{7e6c070c-712e-48ff-9573-3ad8be7731c3}
51066b36-034e-49fb-8a81-86378fb5fb09	e1e028e3-163a-49de-8a77-158a3e0e3952	12	erasure_pending	2026-12-25 16:35:44+00	{"device_id": "15c256da-7a51-41b8-ae7c-e7b4f1fa6b39", "effective_at": 1799426144}	\N	{}
fd796c71-f6ce-4a0e-a76b-408cbf0a0d2c	023c8906-58f7-4947-b9a7-49e4a482a9bb	13	recovery_key_pending	2026-12-25 16:35:44+00	{"key_id": "c3a52684-8ad2-455f-8cc6-0c64b547746e", "device_id": "a8ccf5a7-e3e0-4783-92bb-c71fa735f435", "effective_at": 1800808544}	\N	{}
c4b943d0-6cae-41db-ab17-9e6fe8cfebe3	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	16	recovery_opened	2026-12-25 16:35:45+00	{"case_id": "11b15c99-6316-4275-8c44-c3f3121a66c8"}	\N	{}
4c0b4038-aab0-44a0-84d2-3cfe5159f43c	b0da68aa-740d-4e9a-bd71-993f84ca7971	17	recovery_opened	2026-12-25 16:35:45+00	{"case_id": "64acb7a7-2cc3-4e96-b8cb-bca3a3231cb0"}	\N	{}
d0e4ae2d-df75-43a0-83bf-5a9db6793727	3d7074db-a3ae-4375-bfa8-e74367865f46	18	purchase_transferred	2026-12-25 16:35:49+00	{}	\N	{}
c57b05ac-0aea-4f1f-8404-7e1a8aad5209	586dd27f-9bf8-409e-a3dd-0d922047bfd6	19	purchase_transferred	2026-12-25 16:35:51+00	{}	\N	{}
62b358d9-5a45-4d87-ab51-9a28007d7ed2	f22e2cfd-52fa-490c-8850-0984c884c62c	20	purchase_transferred	2026-12-25 16:35:54+00	{}	\N	{}
b1c14991-0361-4266-bb42-816ca3fd6ff6	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	21	expired	2026-12-25 16:35:54+00	{"effective_at": 1797352546}	\N	{}
56bda5e2-68bf-417b-97ba-633b989aa509	3d7074db-a3ae-4375-bfa8-e74367865f46	22	expired	2026-12-25 16:35:54+00	{"effective_at": 1798216549}	\N	{}
e32cd63f-73dc-4f6c-8b23-977f0fd4869d	586dd27f-9bf8-409e-a3dd-0d922047bfd6	23	expired	2026-12-25 16:35:54+00	{"effective_at": 1798216551}	\N	{}
6728756f-ee8c-4a53-9359-07861ceff1e2	f22e2cfd-52fa-490c-8850-0984c884c62c	24	expired	2026-12-25 16:35:54+00	{"effective_at": 1798216554}	\N	{}
836bed21-e5fa-473b-9ce0-7fec60567814	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	25	grace_started	2026-12-25 16:35:54+00	{"effective_at": 1798562146}	\N	{}
0f08a93e-a0ac-4bea-8bd3-af37d19b4a57	dbe90c17-164b-4661-a786-25ec710cd18c	26	grace_started	2026-12-25 16:35:54+00	{"effective_at": 1798562146}	\N	{}
9b08059f-4e44-4672-94aa-a981e8448d1c	11ddf107-0124-41b0-b02f-e0ebf37b25e4	27	grace_started	2026-12-25 16:35:54+00	{"effective_at": 1798562146}	\N	{}
79ff10bf-1593-4045-bed0-6a674c2d45cc	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	28	grace_started	2026-12-25 16:35:54+00	{"effective_at": 1798562146}	\N	{}
245c60bd-415b-4eb4-af30-105680eb8888	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	29	grace_started	2026-12-25 16:35:54+00	{"effective_at": 1798562146}	\N	{}
\.
COPY public.operators (key_hash, name, role, created_at, revoked_at) FROM stdin;
\\xe62082d43fdb0d436414f76b5155610158bbd9ddc62a6616bac099b83d7c8078	ada	admin	2026-08-07 16:35:37+00	\N
\\xd11a6d942e83082934257bd48ad4d99404aaafc1567065cfff459bb4b1b820db	former	support	2026-08-07 16:35:37+00	2026-08-07 16:35:38+00
\.
COPY public.payment_references (account_id, source, reference, folded) FROM stdin;
772f0f6c-6b79-435d-9d59-7b999ce0c348	manual	INV-1	inv1
c42637e1-25fe-4675-9d7d-8a01da1a6f70	manual	INV-2	inv2
023c8906-58f7-4947-b9a7-49e4a482a9bb	manual	INV-3	inv3
29f0b9ee-80aa-4fc0-ba07-219695712f34	app_store	102525049569323	102525049569323
29f0b9ee-80aa-4fc0-ba07-219695712f34	app_store	102525049569324	102525049569324
55890d09-46ed-4042-a6c4-bdf4d8ab23ec	app_store	196031453628228	196031453628228
55890d09-46ed-4042-a6c4-bdf4d8ab23ec	app_store	196031453628229	196031453628229
cae388f4-5a1a-450a-97cf-638a0a7cf02d	app_store	151331186192149	151331186192149
2f808e4b-04e2-4f68-bafc-d67e96e43b3f	app_store	172420616772841	172420616772841
ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	app_store	178431743677995	178431743677995
ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	app_store	178431743677996	178431743677996
ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	app_store	178431743677997	178431743677997
2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	app_store	117379472250670	117379472250670
2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	app_store	117379472250671	117379472250671
68540d97-0655-4c39-887b-2e947870451a	app_store	157482983635970	157482983635970
68540d97-0655-4c39-887b-2e947870451a	app_store	157482983635971	157482983635971
3d7074db-a3ae-4375-bfa8-e74367865f46	app_store	154579638817080	154579638817080
3d7074db-a3ae-4375-bfa8-e74367865f46	app_store	154579638817081	154579638817081
821f1f51-bf56-436c-924b-97b6ea7ec917	app_store	154579638817080	154579638817080
821f1f51-bf56-436c-924b-97b6ea7ec917	app_store	154579638817081	154579638817081
8dd20efc-ddcc-4b91-821d-897c475aeab3	stripe	404F9C383DC4-0001	404f9c383dc40001
8dd20efc-ddcc-4b91-821d-897c475aeab3	stripe	in_404f9c383dc41	in404f9c383dc41
8dd20efc-ddcc-4b91-821d-897c475aeab3	stripe	sub_404f9c383dc4	sub404f9c383dc4
8dd20efc-ddcc-4b91-821d-897c475aeab3	stripe	404F9C383DC4-0002	404f9c383dc40002
8dd20efc-ddcc-4b91-821d-897c475aeab3	stripe	in_404f9c383dc42	in404f9c383dc42
dbe90c17-164b-4661-a786-25ec710cd18c	stripe	6C10499DFFC8-0001	6c10499dffc80001
dbe90c17-164b-4661-a786-25ec710cd18c	stripe	in_6c10499dffc81	in6c10499dffc81
dbe90c17-164b-4661-a786-25ec710cd18c	stripe	sub_6c10499dffc8	sub6c10499dffc8
dbe90c17-164b-4661-a786-25ec710cd18c	stripe	6C10499DFFC8-0002	6c10499dffc80002
dbe90c17-164b-4661-a786-25ec710cd18c	stripe	in_6c10499dffc82	in6c10499dffc82
11ddf107-0124-41b0-b02f-e0ebf37b25e4	stripe	FDEA8014EBB2-0001	fdea8014ebb20001
11ddf107-0124-41b0-b02f-e0ebf37b25e4	stripe	in_fdea8014ebb21	infdea8014ebb21
11ddf107-0124-41b0-b02f-e0ebf37b25e4	stripe	sub_fdea8014ebb2	subfdea8014ebb2
11ddf107-0124-41b0-b02f-e0ebf37b25e4	stripe	FDEA8014EBB2-0002	fdea8014ebb20002
11ddf107-0124-41b0-b02f-e0ebf37b25e4	stripe	in_fdea8014ebb22	infdea8014ebb22
282a90e1-b0de-4b8a-9d8f-03ef23457a63	stripe	A546EB231CA8-0001	a546eb231ca80001
282a90e1-b0de-4b8a-9d8f-03ef23457a63	stripe	in_a546eb231ca81	ina546eb231ca81
282a90e1-b0de-4b8a-9d8f-03ef23457a63	stripe	sub_a546eb231ca8	suba546eb231ca8
672a0bf1-ec95-488f-a519-d730e7f30c23	stripe	B1C2DC5A1825-0001	b1c2dc5a18250001
672a0bf1-ec95-488f-a519-d730e7f30c23	stripe	in_b1c2dc5a18251	inb1c2dc5a18251
672a0bf1-ec95-488f-a519-d730e7f30c23	stripe	sub_b1c2dc5a1825	subb1c2dc5a1825
672a0bf1-ec95-488f-a519-d730e7f30c23	stripe	B1C2DC5A1825-0002	b1c2dc5a18250002
672a0bf1-ec95-488f-a519-d730e7f30c23	stripe	in_b1c2dc5a18252	inb1c2dc5a18252
4cdbf382-aac5-43b1-bdb0-4dade0912f78	stripe	cs_2150635d382f	cs2150635d382f
4cdbf382-aac5-43b1-bdb0-4dade0912f78	stripe	pi_2150635d382f1	pi2150635d382f1
26a16e08-21c1-4cea-a796-74a3396d6950	stripe	3C9D235F12B6-0001	3c9d235f12b60001
26a16e08-21c1-4cea-a796-74a3396d6950	stripe	3C9D235F12B6-0002	3c9d235f12b60002
26a16e08-21c1-4cea-a796-74a3396d6950	stripe	in_3c9d235f12b61	in3c9d235f12b61
26a16e08-21c1-4cea-a796-74a3396d6950	stripe	in_3c9d235f12b62	in3c9d235f12b62
26a16e08-21c1-4cea-a796-74a3396d6950	stripe	sub_3c9d235f12b6	sub3c9d235f12b6
586dd27f-9bf8-409e-a3dd-0d922047bfd6	stripe	44AA50C3EB3C-0001	44aa50c3eb3c0001
586dd27f-9bf8-409e-a3dd-0d922047bfd6	stripe	in_44aa50c3eb3c1	in44aa50c3eb3c1
586dd27f-9bf8-409e-a3dd-0d922047bfd6	stripe	sub_44aa50c3eb3c	sub44aa50c3eb3c
586dd27f-9bf8-409e-a3dd-0d922047bfd6	stripe	44AA50C3EB3C-0002	44aa50c3eb3c0002
586dd27f-9bf8-409e-a3dd-0d922047bfd6	stripe	in_44aa50c3eb3c2	in44aa50c3eb3c2
ef923208-b0b8-426d-8a04-115f85cf8421	stripe	44AA50C3EB3C-0002	44aa50c3eb3c0002
ef923208-b0b8-426d-8a04-115f85cf8421	stripe	in_44aa50c3eb3c2	in44aa50c3eb3c2
ef923208-b0b8-426d-8a04-115f85cf8421	stripe	sub_44aa50c3eb3c	sub44aa50c3eb3c
9984af9f-d259-4b3e-a297-d0b200b45188	stripe	E3CE2A4265C8-0001	e3ce2a4265c80001
9984af9f-d259-4b3e-a297-d0b200b45188	stripe	in_e3ce2a4265c81	ine3ce2a4265c81
9984af9f-d259-4b3e-a297-d0b200b45188	stripe	sub_e3ce2a4265c8	sube3ce2a4265c8
9984af9f-d259-4b3e-a297-d0b200b45188	stripe	E3CE2A4265C8-0002	e3ce2a4265c80002
9984af9f-d259-4b3e-a297-d0b200b45188	stripe	in_e3ce2a4265c82	ine3ce2a4265c82
97d2d7ea-65db-4c4c-a02a-519970c9cbbb	stripe	377C7B241A2B-0001	377c7b241a2b0001
97d2d7ea-65db-4c4c-a02a-519970c9cbbb	stripe	in_377c7b241a2b1	in377c7b241a2b1
97d2d7ea-65db-4c4c-a02a-519970c9cbbb	stripe	sub_377c7b241a2b	sub377c7b241a2b
97d2d7ea-65db-4c4c-a02a-519970c9cbbb	stripe	377C7B241A2B-0002	377c7b241a2b0002
97d2d7ea-65db-4c4c-a02a-519970c9cbbb	stripe	in_377c7b241a2b2	in377c7b241a2b2
2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	stripe	BD6B134E2F8D-0001	bd6b134e2f8d0001
2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	stripe	in_bd6b134e2f8d1	inbd6b134e2f8d1
2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	stripe	sub_bd6b134e2f8d	subbd6b134e2f8d
2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	stripe	BD6B134E2F8D-0002	bd6b134e2f8d0002
2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	stripe	in_bd6b134e2f8d2	inbd6b134e2f8d2
87de5db2-c341-4a3c-a82d-af346a978020	stripe	5E31618AE2BE-0001	5e31618ae2be0001
87de5db2-c341-4a3c-a82d-af346a978020	stripe	in_5e31618ae2be1	in5e31618ae2be1
87de5db2-c341-4a3c-a82d-af346a978020	stripe	sub_5e31618ae2be	sub5e31618ae2be
04e164bb-5cf1-46d1-ba4d-5176762c61e6	stripe	9733A2B3165E-0001	9733a2b3165e0001
04e164bb-5cf1-46d1-ba4d-5176762c61e6	stripe	in_9733a2b3165e1	in9733a2b3165e1
04e164bb-5cf1-46d1-ba4d-5176762c61e6	stripe	sub_9733a2b3165e	sub9733a2b3165e
04e164bb-5cf1-46d1-ba4d-5176762c61e6	stripe	9733A2B3165E-0002	9733a2b3165e0002
04e164bb-5cf1-46d1-ba4d-5176762c61e6	stripe	in_9733a2b3165e2	in9733a2b3165e2
fe9dee33-732d-49a0-8b81-e79da0a92e82	stripe	cs_7bfb87d9285e	cs7bfb87d9285e
fe9dee33-732d-49a0-8b81-e79da0a92e82	stripe	pi_7bfb87d9285e1	pi7bfb87d9285e1
aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	stripe	1BFC77CAAACF-0001	1bfc77caaacf0001
aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	stripe	1BFC77CAAACF-0002	1bfc77caaacf0002
aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	stripe	in_1bfc77caaacf1	in1bfc77caaacf1
aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	stripe	in_1bfc77caaacf2	in1bfc77caaacf2
aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	stripe	sub_1bfc77caaacf	sub1bfc77caaacf
f22e2cfd-52fa-490c-8850-0984c884c62c	stripe	6625F6096FD7-0001	6625f6096fd70001
f22e2cfd-52fa-490c-8850-0984c884c62c	stripe	in_6625f6096fd71	in6625f6096fd71
f22e2cfd-52fa-490c-8850-0984c884c62c	stripe	sub_6625f6096fd7	sub6625f6096fd7
f22e2cfd-52fa-490c-8850-0984c884c62c	stripe	6625F6096FD7-0002	6625f6096fd70002
f22e2cfd-52fa-490c-8850-0984c884c62c	stripe	in_6625f6096fd72	in6625f6096fd72
21e49694-6763-47ea-b178-e0b60baf126a	stripe	6625F6096FD7-0002	6625f6096fd70002
21e49694-6763-47ea-b178-e0b60baf126a	stripe	in_6625f6096fd72	in6625f6096fd72
21e49694-6763-47ea-b178-e0b60baf126a	stripe	sub_6625f6096fd7	sub6625f6096fd7
\.
COPY public.promo_codes (id, "position", batch_id, code_mac, length_seconds, uses, used, created_at, created_by, expires_at, disabled_at) FROM stdin;
4212110a-5c4a-4600-b5e7-87524ecea4a6	1	7e0266b3-0852-46a6-8251-7eaeaecfcbd9	\\x4ca40523b60d1988b9d7c778cebaa896f73ad3f8f6331b667d5f733b6260d22f	8035200	2	1	2026-12-25 16:35:43+00	ada	\N	\N
8fdac57a-5df6-43da-9f07-988b2c2cd425	2	6a8a3893-b4d7-4ec5-928d-bb724bca3af9	\\x11c7436429c22be635c489c71c882d85aa805655848fc79359daa2dd10746705	31622400	1	0	2026-12-25 16:35:44+00	ada	\N	2026-12-25 16:35:44+00
\.
COPY public.provider_messages (source, id, kind, sent_at, received_at, channel, purchase, handles, body) FROM stdin;
app_store	6a22cca2-db98-4995-915d-f92b1cb2a63a	SUBSCRIBED	2026-11-15 16:35:46+00	2026-12-25 16:35:46+00	notification	102525049569323	{}	{"renewal": {"productId": "monthly", "signedDate": 1794760546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "102525049569323"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1794760546000, "storefront": "USA", "environment": "Production", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "102525049569323", "appAccountToken": "29f0b9ee-80aa-4fc0-ba07-219695712f34", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "102525049569323", "originalPurchaseDate": 1794760546000, "originalTransactionId": "102525049569323", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1794760546000, "notificationType": "SUBSCRIBED", "notificationUUID": "6a22cca2-db98-4995-915d-f92b1cb2a63a"}}
app_store	0acecbd4-482e-447c-886c-4ec1b6a3b4a8	DID_RENEW	2026-12-15 16:35:46+00	2026-12-25 16:35:46+00	notification	102525049569323	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "102525049569323"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "102525049569324", "appAccountToken": "29f0b9ee-80aa-4fc0-ba07-219695712f34", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "102525049569324", "originalPurchaseDate": 1794760546000, "originalTransactionId": "102525049569323", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "DID_RENEW", "notificationUUID": "0acecbd4-482e-447c-886c-4ec1b6a3b4a8"}}
app_store	079fee59-02aa-4e42-8598-4d6161b78de4	SUBSCRIBED	2026-11-15 16:35:46+00	2026-12-25 16:35:47+00	notification	196031453628228	{}	{"renewal": {"productId": "monthly", "signedDate": 1794760546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "196031453628228"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1794760546000, "storefront": "USA", "environment": "Production", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "196031453628228", "appAccountToken": "55890d09-46ed-4042-a6c4-bdf4d8ab23ec", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "196031453628228", "originalPurchaseDate": 1794760546000, "originalTransactionId": "196031453628228", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1794760546000, "notificationType": "SUBSCRIBED", "notificationUUID": "079fee59-02aa-4e42-8598-4d6161b78de4"}}
app_store	7a983eae-f3c1-4442-ac87-07aa9d89d90f	DID_RENEW	2026-12-15 16:35:46+00	2026-12-25 16:35:47+00	notification	196031453628228	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "196031453628228"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "196031453628229", "appAccountToken": "55890d09-46ed-4042-a6c4-bdf4d8ab23ec", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "196031453628229", "originalPurchaseDate": 1794760546000, "originalTransactionId": "196031453628228", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "DID_RENEW", "notificationUUID": "7a983eae-f3c1-4442-ac87-07aa9d89d90f"}}
app_store	8506c93c-f5e6-404b-b63d-feec68c726a9	REFUND	2026-12-20 16:35:46+00	2026-12-25 16:35:47+00	notification	196031453628228	{}	{"renewal": {"productId": "monthly", "signedDate": 1797784546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "196031453628228"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797784546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "196031453628229", "revocationDate": 1797784546000, "appAccountToken": "55890d09-46ed-4042-a6c4-bdf4d8ab23ec", "revocationReason": 0, "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "196031453628229", "originalPurchaseDate": 1794760546000, "originalTransactionId": "196031453628228", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797784546000, "notificationType": "REFUND", "notificationUUID": "8506c93c-f5e6-404b-b63d-feec68c726a9"}}
app_store	56ca2ff0-eebf-4107-825d-307620c6a34f	SUBSCRIBED	2026-12-15 16:35:46+00	2026-12-25 16:35:47+00	notification	151331186192149	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "151331186192149"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 0, "bundleId": "com.example", "currency": "USD", "quantity": 1, "offerType": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "151331186192149", "appAccountToken": "cae388f4-5a1a-450a-97cf-638a0a7cf02d", "offerDiscountType": "FREE_TRIAL", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "151331186192149", "originalPurchaseDate": 1794760546000, "originalTransactionId": "151331186192149", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "SUBSCRIBED", "notificationUUID": "56ca2ff0-eebf-4107-825d-307620c6a34f"}}
app_store	e61804ea-207e-4f24-8c81-36d10112b2f8	SUBSCRIBED	2026-11-15 16:35:46+00	2026-12-25 16:35:47+00	notification	172420616772841	{}	{"renewal": {"productId": "monthly", "signedDate": 1794760546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "172420616772841"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1794760546000, "storefront": "USA", "environment": "Production", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "172420616772841", "appAccountToken": "2f808e4b-04e2-4f68-bafc-d67e96e43b3f", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "172420616772841", "originalPurchaseDate": 1794760546000, "originalTransactionId": "172420616772841", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1794760546000, "notificationType": "SUBSCRIBED", "notificationUUID": "e61804ea-207e-4f24-8c81-36d10112b2f8"}}
app_store	a948b9e0-2d31-48a5-a29b-bb48e4497844	DID_FAIL_TO_RENEW	2026-12-15 16:35:46+00	2026-12-25 16:35:48+00	notification	172420616772841	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "172420616772841", "gracePeriodExpiresDate": 1799771746000, "isInBillingRetryPeriod": true}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "172420616772841", "appAccountToken": "2f808e4b-04e2-4f68-bafc-d67e96e43b3f", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "172420616772841", "originalPurchaseDate": 1794760546000, "originalTransactionId": "172420616772841", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "DID_FAIL_TO_RENEW", "notificationUUID": "a948b9e0-2d31-48a5-a29b-bb48e4497844"}}
app_store	aa8d76cf-b4da-4cd1-bf4a-ae084874964b	DID_RENEW	2026-12-15 16:35:46+00	2026-12-25 16:35:48+00	notification	sandbox-117379472250670	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Sandbox", "autoRenewStatus": 1, "originalTransactionId": "117379472250670"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Sandbox", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "117379472250671", "appAccountToken": "2915c13d-b7e5-45ea-a7e8-00425b8cc7ab", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "117379472250671", "originalPurchaseDate": 1794760546000, "originalTransactionId": "117379472250670", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Sandbox"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "DID_RENEW", "notificationUUID": "aa8d76cf-b4da-4cd1-bf4a-ae084874964b"}}
app_store	94f9c480-1519-4c54-8af8-7da70a074341	DID_RENEW	2026-12-15 16:35:46+00	2026-12-25 16:35:49+00	notification	154579638817080	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "154579638817080"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "154579638817081", "appAccountToken": "3d7074db-a3ae-4375-bfa8-e74367865f46", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "154579638817081", "originalPurchaseDate": 1794760546000, "originalTransactionId": "154579638817080", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "DID_RENEW", "notificationUUID": "94f9c480-1519-4c54-8af8-7da70a074341"}}
stripe	evt_6038d674170f8ef1	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:49+00	notification	sub_404f9c383dc4	{}	{"id": "evt_6038d674170f8ef1", "data": {"object": {"id": "sub_404f9c383dc4", "status": "active", "current_period_end": 1799944546, "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_73b5e39a88cc4470	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:49+00	notification	sub_404f9c383dc4	{in_404f9c383dc42,ch_404f9c383dc42}	{"id": "evt_73b5e39a88cc4470", "data": {"object": {"id": "in_404f9c383dc42", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": "ch_404f9c383dc42", "number": "404F9C383DC4-0002", "amount_paid": 500, "subscription": "sub_404f9c383dc4"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_e2ae932d0d1a779e	charge.refunded	2026-12-20 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_6c10499dffc8	{ch_6c10499dffc82,pi_6c10499dffc82,in_6c10499dffc82}	{"id": "evt_e2ae932d0d1a779e", "data": {"object": {"id": "ch_6c10499dffc82", "amount": 500, "invoice": "in_6c10499dffc82", "refunded": true, "payment_intent": "pi_6c10499dffc82", "amount_refunded": 500}}, "type": "charge.refunded", "object": "event", "created": 1797784546, "livemode": true}
stripe	evt_5670c54415330a8a	checkout.session.completed	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_a546eb231ca8	{}	{"id": "evt_5670c54415330a8a", "data": {"object": {"id": "cs_a546eb231ca8", "mode": "subscription", "subscription": "sub_a546eb231ca8", "client_reference_id": "282a90e1-b0de-4b8a-9d8f-03ef23457a63"}}, "type": "checkout.session.completed", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_0dafa21784464b99	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_b1c2dc5a1825	{}	{"id": "evt_0dafa21784464b99", "data": {"object": {"id": "sub_b1c2dc5a1825", "status": "active", "current_period_end": 1799944546, "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
app_store	cb823007-0dd7-48fe-86a3-c8a0ec8f46af	SUBSCRIBED	2026-11-15 16:35:46+00	2026-12-25 16:35:48+00	notification	178431743677995	{}	{"renewal": {"productId": "monthly", "signedDate": 1794760546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "178431743677995"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1794760546000, "storefront": "USA", "environment": "Production", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "178431743677995", "appAccountToken": "ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "178431743677995", "originalPurchaseDate": 1794760546000, "originalTransactionId": "178431743677995", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1794760546000, "notificationType": "SUBSCRIBED", "notificationUUID": "cb823007-0dd7-48fe-86a3-c8a0ec8f46af"}}
app_store	bc9c9001-aeb4-441c-8e0e-e0b7902c49f4	DID_RENEW	2026-12-15 16:35:46+00	2026-12-25 16:35:48+00	notification	157482983635970	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "157482983635970"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "157482983635971", "transactionReason": "RENEWAL", "inAppOwnershipType": "FAMILY_SHARED", "webOrderLineItemId": "157482983635971", "originalPurchaseDate": 1794760546000, "originalTransactionId": "157482983635970", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "DID_RENEW", "notificationUUID": "bc9c9001-aeb4-441c-8e0e-e0b7902c49f4"}}
app_store	154579638817080/154579638817081/1797352546000	TRANSACTION	2026-12-15 16:35:46+00	2026-12-25 16:35:49+00	device	154579638817080	{}	{"transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "154579638817081", "appAccountToken": "3d7074db-a3ae-4375-bfa8-e74367865f46", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "154579638817081", "originalPurchaseDate": 1794760546000, "originalTransactionId": "154579638817080", "subscriptionGroupIdentifier": "1"}}
stripe	evt_98c4492a7b5ee124	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_6c10499dffc8	{}	{"id": "evt_98c4492a7b5ee124", "data": {"object": {"id": "cs_6c10499dffc8", "mode": "subscription", "subscription": "sub_6c10499dffc8", "client_reference_id": "dbe90c17-164b-4661-a786-25ec710cd18c"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_76f42f984b75b65e	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_fdea8014ebb2	{}	{"id": "evt_76f42f984b75b65e", "data": {"object": {"id": "sub_fdea8014ebb2", "status": "active", "current_period_end": 1797352546, "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_b7557bec9d1c09ca	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_a546eb231ca8	{in_a546eb231ca81}	{"id": "evt_b7557bec9d1c09ca", "data": {"object": {"id": "in_a546eb231ca81", "lines": {"data": [{"type": "subscription", "amount": 0, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": null, "number": "A546EB231CA8-0001", "amount_paid": 0, "subscription": "sub_a546eb231ca8"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_882dc5408b48db61	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_c0652b2b34a0	{in_c0652b2b34a01,ch_c0652b2b34a01}	{"id": "evt_882dc5408b48db61", "data": {"object": {"id": "in_c0652b2b34a01", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": "ch_c0652b2b34a01", "number": "C0652B2B34A0-0001", "amount_paid": 500, "subscription": "sub_c0652b2b34a0"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_f57ff0326c59610e	invoice_payment.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_e3ce2a4265c8	{in_e3ce2a4265c82,pi_e3ce2a4265c82}	{"id": "evt_f57ff0326c59610e", "data": {"object": {"invoice": "in_e3ce2a4265c82", "payment": {"payment_intent": "pi_e3ce2a4265c82"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_1b85175aecb6722d	invoice_payment.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{in_377c7b241a2b2,pi_377c7b241a2b2}	{"id": "evt_1b85175aecb6722d", "data": {"object": {"invoice": "in_377c7b241a2b2", "payment": {"payment_intent": "pi_377c7b241a2b2"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_540298360bbbf164	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{in_bd6b134e2f8d2}	{"id": "evt_540298360bbbf164", "data": {"object": {"id": "in_bd6b134e2f8d2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "BD6B134E2F8D-0002", "parent": {"subscription_details": {"subscription": "sub_bd6b134e2f8d"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_6a901b8539eec878	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{}	{"id": "evt_6a901b8539eec878", "data": {"object": {"id": "cs_9733a2b3165e", "mode": "subscription", "subscription": "sub_9733a2b3165e", "client_reference_id": "04e164bb-5cf1-46d1-ba4d-5176762c61e6"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
app_store	3353a6f1-dfd1-4489-805e-4c74d7fe519a	DID_RENEW	2026-12-15 16:35:46+00	2026-12-25 16:35:48+00	notification	178431743677995	{}	{"renewal": {"productId": "monthly", "signedDate": 1797352546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "178431743677995"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "178431743677996", "appAccountToken": "ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30", "transactionReason": "RENEWAL", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "178431743677996", "originalPurchaseDate": 1794760546000, "originalTransactionId": "178431743677995", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797352546000, "notificationType": "DID_RENEW", "notificationUUID": "3353a6f1-dfd1-4489-805e-4c74d7fe519a"}}
app_store	fd965e33-27e5-487e-84c9-4fe54ed0a25a	DID_CHANGE_RENEWAL_PREF	2026-12-20 16:35:46+00	2026-12-25 16:35:48+00	notification	178431743677995	{}	{"renewal": {"productId": "yearly", "signedDate": 1797784546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "178431743677995"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "yearly", "signedDate": 1797784546000, "storefront": "USA", "environment": "Production", "expiresDate": 1829320546000, "purchaseDate": 1797784546000, "storefrontId": "143441", "transactionId": "178431743677997", "appAccountToken": "ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "178431743677997", "originalPurchaseDate": 1794760546000, "originalTransactionId": "178431743677995", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1797784546000, "notificationType": "DID_CHANGE_RENEWAL_PREF", "notificationUUID": "fd965e33-27e5-487e-84c9-4fe54ed0a25a"}}
app_store	157482983635970/157482983635971/1797352546000	TRANSACTION	2026-12-15 16:35:46+00	2026-12-25 16:35:49+00	device	157482983635970	{}	{"transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1797352546000, "storefront": "USA", "environment": "Production", "expiresDate": 1799944546000, "purchaseDate": 1797352546000, "storefrontId": "143441", "transactionId": "157482983635971", "transactionReason": "RENEWAL", "inAppOwnershipType": "FAMILY_SHARED", "webOrderLineItemId": "157482983635971", "originalPurchaseDate": 1794760546000, "originalTransactionId": "157482983635970", "subscriptionGroupIdentifier": "1"}}
stripe	evt_f83935ba1090f2d5	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:49+00	notification	sub_404f9c383dc4	{}	{"id": "evt_f83935ba1090f2d5", "data": {"object": {"id": "cs_404f9c383dc4", "mode": "subscription", "subscription": "sub_404f9c383dc4", "client_reference_id": "8dd20efc-ddcc-4b91-821d-897c475aeab3"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_1e0cc3aeec799e47	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_6c10499dffc8	{}	{"id": "evt_1e0cc3aeec799e47", "data": {"object": {"id": "sub_6c10499dffc8", "status": "active", "current_period_end": 1797352546, "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_921b261aea92881d	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_6c10499dffc8	{in_6c10499dffc81,ch_6c10499dffc81}	{"id": "evt_921b261aea92881d", "data": {"object": {"id": "in_6c10499dffc81", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1797352546, "start": 1794760546}, "proration": false}], "has_more": false}, "charge": "ch_6c10499dffc81", "number": "6C10499DFFC8-0001", "amount_paid": 500, "subscription": "sub_6c10499dffc8"}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_663bdedc5a062b56	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_fdea8014ebb2	{in_fdea8014ebb21,ch_fdea8014ebb21}	{"id": "evt_663bdedc5a062b56", "data": {"object": {"id": "in_fdea8014ebb21", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1797352546, "start": 1794760546}, "proration": false}], "has_more": false}, "charge": "ch_fdea8014ebb21", "number": "FDEA8014EBB2-0001", "amount_paid": 500, "subscription": "sub_fdea8014ebb2"}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_3d4481e96f143ff2	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_fdea8014ebb2	{}	{"id": "evt_3d4481e96f143ff2", "data": {"object": {"id": "sub_fdea8014ebb2", "status": "active", "current_period_end": 1799944546, "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_8938719851ab98ad	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_b1c2dc5a1825	{}	{"id": "evt_8938719851ab98ad", "data": {"object": {"id": "cs_b1c2dc5a1825", "mode": "subscription", "subscription": "sub_b1c2dc5a1825", "client_reference_id": "672a0bf1-ec95-488f-a519-d730e7f30c23"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_719e0416bab8ddbe	checkout.session.completed	2026-12-23 16:35:46+00	2026-12-25 16:35:50+00	notification	cs_2150635d382f	{pi_2150635d382f1}	{"id": "evt_719e0416bab8ddbe", "data": {"object": {"id": "cs_2150635d382f", "mode": "payment", "metadata": {"airmail_length": "1y"}, "subscription": null, "payment_intent": "pi_2150635d382f1", "payment_status": "paid", "client_reference_id": "4cdbf382-aac5-43b1-bdb0-4dade0912f78"}}, "type": "checkout.session.completed", "object": "event", "created": 1798043746, "livemode": true}
stripe	evt_fefec6519bf96d6c	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_44aa50c3eb3c	{}	{"id": "evt_fefec6519bf96d6c", "data": {"object": {"id": "cs_44aa50c3eb3c", "mode": "subscription", "subscription": "sub_44aa50c3eb3c", "client_reference_id": "586dd27f-9bf8-409e-a3dd-0d922047bfd6"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
app_store	bf096a9c-1336-4b2d-b485-1664229ada09	SUBSCRIBED	2026-11-15 16:35:46+00	2026-12-25 16:35:48+00	notification	sandbox-117379472250670	{}	{"renewal": {"productId": "monthly", "signedDate": 1794760546000, "environment": "Sandbox", "autoRenewStatus": 1, "originalTransactionId": "117379472250670"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1794760546000, "storefront": "USA", "environment": "Sandbox", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "117379472250670", "appAccountToken": "2915c13d-b7e5-45ea-a7e8-00425b8cc7ab", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "117379472250670", "originalPurchaseDate": 1794760546000, "originalTransactionId": "117379472250670", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Sandbox"}, "version": "2.0", "signedDate": 1794760546000, "notificationType": "SUBSCRIBED", "notificationUUID": "bf096a9c-1336-4b2d-b485-1664229ada09"}}
app_store	9df6e212-1129-4b52-ae87-7c87548f331e	SUBSCRIBED	2026-11-15 16:35:46+00	2026-12-25 16:35:49+00	notification	154579638817080	{}	{"renewal": {"productId": "monthly", "signedDate": 1794760546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "154579638817080"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1794760546000, "storefront": "USA", "environment": "Production", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "154579638817080", "appAccountToken": "3d7074db-a3ae-4375-bfa8-e74367865f46", "transactionReason": "PURCHASE", "inAppOwnershipType": "PURCHASED", "webOrderLineItemId": "154579638817080", "originalPurchaseDate": 1794760546000, "originalTransactionId": "154579638817080", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1794760546000, "notificationType": "SUBSCRIBED", "notificationUUID": "9df6e212-1129-4b52-ae87-7c87548f331e"}}
stripe	evt_97e5f31e877782c7	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:49+00	notification	sub_404f9c383dc4	{in_404f9c383dc41,ch_404f9c383dc41}	{"id": "evt_97e5f31e877782c7", "data": {"object": {"id": "in_404f9c383dc41", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1797352546, "start": 1794760546}, "proration": false}], "has_more": false}, "charge": "ch_404f9c383dc41", "number": "404F9C383DC4-0001", "amount_paid": 500, "subscription": "sub_404f9c383dc4"}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_446df1b1d0283c72	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_6c10499dffc8	{in_6c10499dffc82,ch_6c10499dffc82}	{"id": "evt_446df1b1d0283c72", "data": {"object": {"id": "in_6c10499dffc82", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": "ch_6c10499dffc82", "number": "6C10499DFFC8-0002", "amount_paid": 500, "subscription": "sub_6c10499dffc8"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_3244a236a0bb5421	charge.dispute.closed	2026-12-20 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_fdea8014ebb2	{ch_fdea8014ebb22,pi_fdea8014ebb22}	{"id": "evt_3244a236a0bb5421", "data": {"object": {"id": "dp_fdea8014ebb2", "amount": 500, "charge": "ch_fdea8014ebb22", "status": "lost", "payment_intent": "pi_fdea8014ebb22"}}, "type": "charge.dispute.closed", "object": "event", "created": 1797784546, "livemode": true}
stripe	evt_589470e383e16b4a	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_b1c2dc5a1825	{in_b1c2dc5a18251,ch_b1c2dc5a18251}	{"id": "evt_589470e383e16b4a", "data": {"object": {"id": "in_b1c2dc5a18251", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1797352546, "start": 1794760546}, "proration": false}], "has_more": false}, "charge": "ch_b1c2dc5a18251", "number": "B1C2DC5A1825-0001", "amount_paid": 500, "subscription": "sub_b1c2dc5a1825"}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_8429f57c7466bf91	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_3c9d235f12b6	{}	{"id": "evt_8429f57c7466bf91", "data": {"object": {"id": "sub_3c9d235f12b6", "status": "active", "current_period_end": 1797352546, "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_399839876c60a3b6	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_44aa50c3eb3c	{}	{"id": "evt_399839876c60a3b6", "data": {"object": {"id": "sub_44aa50c3eb3c", "status": "active", "current_period_end": 1799944546, "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_9944e852442abf33	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_e3ce2a4265c8	{in_e3ce2a4265c81}	{"id": "evt_9944e852442abf33", "data": {"object": {"id": "in_e3ce2a4265c81", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1797352546, "start": 1794760546}}], "has_more": false}, "number": "E3CE2A4265C8-0001", "parent": {"subscription_details": {"subscription": "sub_e3ce2a4265c8"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_34718eefc4e19548	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{in_377c7b241a2b1}	{"id": "evt_34718eefc4e19548", "data": {"object": {"id": "in_377c7b241a2b1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1797352546, "start": 1794760546}}], "has_more": false}, "number": "377C7B241A2B-0001", "parent": {"subscription_details": {"subscription": "sub_377c7b241a2b"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_795274c7810379a0	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{}	{"id": "evt_795274c7810379a0", "data": {"object": {"id": "sub_bd6b134e2f8d", "items": {"data": [{"current_period_end": 1797352546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
app_store	9c1fce57-7ea6-4757-99af-3446fe4526e8	SUBSCRIBED	2026-11-15 16:35:46+00	2026-12-25 16:35:48+00	notification	157482983635970	{}	{"renewal": {"productId": "monthly", "signedDate": 1794760546000, "environment": "Production", "autoRenewStatus": 1, "originalTransactionId": "157482983635970"}, "transaction": {"type": "Auto-Renewable Subscription", "price": 4990, "bundleId": "com.example", "currency": "USD", "quantity": 1, "productId": "monthly", "signedDate": 1794760546000, "storefront": "USA", "environment": "Production", "expiresDate": 1797352546000, "purchaseDate": 1794760546000, "storefrontId": "143441", "transactionId": "157482983635970", "transactionReason": "PURCHASE", "inAppOwnershipType": "FAMILY_SHARED", "webOrderLineItemId": "157482983635970", "originalPurchaseDate": 1794760546000, "originalTransactionId": "157482983635970", "subscriptionGroupIdentifier": "1"}, "notification": {"data": {"status": 1, "bundleId": "com.example", "appAppleId": 1234, "environment": "Production"}, "version": "2.0", "signedDate": 1794760546000, "notificationType": "SUBSCRIBED", "notificationUUID": "9c1fce57-7ea6-4757-99af-3446fe4526e8"}}
stripe	evt_58fa162797d380b5	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_fdea8014ebb2	{}	{"id": "evt_58fa162797d380b5", "data": {"object": {"id": "cs_fdea8014ebb2", "mode": "subscription", "subscription": "sub_fdea8014ebb2", "client_reference_id": "11ddf107-0124-41b0-b02f-e0ebf37b25e4"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_8c3a856ac82c6354	customer.subscription.created	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_a546eb231ca8	{}	{"id": "evt_8c3a856ac82c6354", "data": {"object": {"id": "sub_a546eb231ca8", "status": "trialing", "current_period_end": 1799944546, "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_8f44e70716eda7d8	customer.subscription.updated	2026-12-18 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_b1c2dc5a1825	{}	{"id": "evt_8f44e70716eda7d8", "data": {"object": {"id": "sub_b1c2dc5a1825", "status": "active", "current_period_end": 1799944546, "cancel_at_period_end": true}}, "type": "customer.subscription.updated", "object": "event", "created": 1797611746, "livemode": true}
stripe	evt_8e71bd82879976c6	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_3c9d235f12b6	{in_3c9d235f12b62,ch_3c9d235f12b62}	{"id": "evt_8e71bd82879976c6", "data": {"object": {"id": "in_3c9d235f12b62", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": "ch_3c9d235f12b62", "number": "3C9D235F12B6-0002", "amount_paid": 500, "subscription": "sub_3c9d235f12b6"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_df98281004ae6f9b	checkout.session.completed	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_c0652b2b34a0	{}	{"id": "evt_df98281004ae6f9b", "data": {"object": {"id": "cs_c0652b2b34a0", "mode": "subscription", "subscription": "sub_c0652b2b34a0", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_3d330d84fea29f17	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_e3ce2a4265c8	{in_e3ce2a4265c82}	{"id": "evt_3d330d84fea29f17", "data": {"object": {"id": "in_e3ce2a4265c82", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "E3CE2A4265C8-0002", "parent": {"subscription_details": {"subscription": "sub_e3ce2a4265c8"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_c9a6d122e5007bd7	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{in_377c7b241a2b2}	{"id": "evt_c9a6d122e5007bd7", "data": {"object": {"id": "in_377c7b241a2b2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "377C7B241A2B-0002", "parent": {"subscription_details": {"subscription": "sub_377c7b241a2b"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_0baf10412693d6cb	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{}	{"id": "evt_0baf10412693d6cb", "data": {"object": {"id": "sub_bd6b134e2f8d", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_604e8b6a48d9c3c9	customer.subscription.updated	2026-12-18 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{}	{"id": "evt_604e8b6a48d9c3c9", "data": {"object": {"id": "sub_9733a2b3165e", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "active", "cancel_at_period_end": true}}, "type": "customer.subscription.updated", "object": "event", "created": 1797611746, "livemode": true}
stripe	evt_cb02707a349aafdc	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_1bfc77caaacf	{}	{"id": "evt_cb02707a349aafdc", "data": {"object": {"id": "sub_1bfc77caaacf", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_95f4a971be4e51bd	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:54+00	notification	sub_6625f6096fd7	{}	{"id": "evt_95f4a971be4e51bd", "data": {"object": {"id": "sub_6625f6096fd7", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_852aa42cdca92ede	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:49+00	notification	sub_404f9c383dc4	{}	{"id": "evt_852aa42cdca92ede", "data": {"object": {"id": "sub_404f9c383dc4", "status": "active", "current_period_end": 1797352546, "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_faebb1737ae8e3df	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_6c10499dffc8	{}	{"id": "evt_faebb1737ae8e3df", "data": {"object": {"id": "sub_6c10499dffc8", "status": "active", "current_period_end": 1799944546, "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_7a17cca1e179b9bd	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_fdea8014ebb2	{in_fdea8014ebb22,ch_fdea8014ebb22}	{"id": "evt_7a17cca1e179b9bd", "data": {"object": {"id": "in_fdea8014ebb22", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": "ch_fdea8014ebb22", "number": "FDEA8014EBB2-0002", "amount_paid": 500, "subscription": "sub_fdea8014ebb2"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_ed2063771e9cb9a1	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_b1c2dc5a1825	{}	{"id": "evt_ed2063771e9cb9a1", "data": {"object": {"id": "sub_b1c2dc5a1825", "status": "active", "current_period_end": 1797352546, "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_328f004d867b55ab	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_3c9d235f12b6	{}	{"id": "evt_328f004d867b55ab", "data": {"object": {"id": "cs_3c9d235f12b6", "mode": "subscription", "subscription": "sub_3c9d235f12b6", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_9e740ae85b07db03	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_44aa50c3eb3c	{in_44aa50c3eb3c1,ch_44aa50c3eb3c1}	{"id": "evt_9e740ae85b07db03", "data": {"object": {"id": "in_44aa50c3eb3c1", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1797352546, "start": 1794760546}, "proration": false}], "has_more": false}, "charge": "ch_44aa50c3eb3c1", "number": "44AA50C3EB3C-0001", "amount_paid": 500, "subscription": "sub_44aa50c3eb3c"}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_7288711bed2526b6	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_e3ce2a4265c8	{}	{"id": "evt_7288711bed2526b6", "data": {"object": {"id": "sub_e3ce2a4265c8", "items": {"data": [{"current_period_end": 1797352546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_3209c1681f68dcc7	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{}	{"id": "evt_3209c1681f68dcc7", "data": {"object": {"id": "sub_377c7b241a2b", "items": {"data": [{"current_period_end": 1797352546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_d6d8162b8bb8be50	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{}	{"id": "evt_d6d8162b8bb8be50", "data": {"object": {"id": "cs_bd6b134e2f8d", "mode": "subscription", "subscription": "sub_bd6b134e2f8d", "client_reference_id": "2cfd14eb-ec13-4660-94d6-9536f7ac8ca5"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_7564a74e604b0218	invoice_payment.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{in_9733a2b3165e1,pi_9733a2b3165e1}	{"id": "evt_7564a74e604b0218", "data": {"object": {"invoice": "in_9733a2b3165e1", "payment": {"payment_intent": "pi_9733a2b3165e1"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_95ce68f09c91e700	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_1bfc77caaacf	{}	{"id": "evt_95ce68f09c91e700", "data": {"object": {"id": "cs_1bfc77caaacf", "mode": "subscription", "subscription": "sub_1bfc77caaacf", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_278693b0627157c9	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_6625f6096fd7	{}	{"id": "evt_278693b0627157c9", "data": {"object": {"id": "cs_6625f6096fd7", "mode": "subscription", "subscription": "sub_6625f6096fd7", "client_reference_id": "f22e2cfd-52fa-490c-8850-0984c884c62c"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_224e9f21f4e0d64b	checkout.session.completed	2026-12-15 16:35:46+00	2026-12-25 16:35:54+00	notification	sub_69150c30c196	{}	{"id": "evt_224e9f21f4e0d64b", "data": {"object": {"id": "cs_69150c30c196", "mode": "subscription", "subscription": "sub_69150c30c196", "client_reference_id": null}}, "type": "checkout.session.completed", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_9143eb213ef832a0	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:50+00	notification	sub_b1c2dc5a1825	{in_b1c2dc5a18252,ch_b1c2dc5a18252}	{"id": "evt_9143eb213ef832a0", "data": {"object": {"id": "in_b1c2dc5a18252", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": "ch_b1c2dc5a18252", "number": "B1C2DC5A1825-0002", "amount_paid": 500, "subscription": "sub_b1c2dc5a1825"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_3610d34b3ad0321d	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_3c9d235f12b6	{}	{"id": "evt_3610d34b3ad0321d", "data": {"object": {"id": "sub_3c9d235f12b6", "status": "active", "current_period_end": 1799944546, "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_887b19e0dd172b82	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_e3ce2a4265c8	{}	{"id": "evt_887b19e0dd172b82", "data": {"object": {"id": "sub_e3ce2a4265c8", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_741217e2534ab480	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{}	{"id": "evt_741217e2534ab480", "data": {"object": {"id": "sub_377c7b241a2b", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_6703418872bde49c	invoice_payment.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{in_bd6b134e2f8d1,pi_bd6b134e2f8d1}	{"id": "evt_6703418872bde49c", "data": {"object": {"invoice": "in_bd6b134e2f8d1", "payment": {"payment_intent": "pi_bd6b134e2f8d1"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_2f67d59a9b8132f3	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_5e31618ae2be	{in_5e31618ae2be1}	{"id": "evt_2f67d59a9b8132f3", "data": {"object": {"id": "in_5e31618ae2be1", "lines": {"data": [{"amount": 0, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "5E31618AE2BE-0001", "parent": {"subscription_details": {"subscription": "sub_5e31618ae2be"}}, "amount_paid": 0}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_f1564780567429b8	invoice_payment.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{in_9733a2b3165e2,pi_9733a2b3165e2}	{"id": "evt_f1564780567429b8", "data": {"object": {"invoice": "in_9733a2b3165e2", "payment": {"payment_intent": "pi_9733a2b3165e2"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_f553343d9f6ceb1b	invoice_payment.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_1bfc77caaacf	{in_1bfc77caaacf1,pi_1bfc77caaacf1}	{"id": "evt_f553343d9f6ceb1b", "data": {"object": {"invoice": "in_1bfc77caaacf1", "payment": {"payment_intent": "pi_1bfc77caaacf1"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_48ef2e27a8604799	invoice_payment.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_6625f6096fd7	{in_6625f6096fd71,pi_6625f6096fd71}	{"id": "evt_48ef2e27a8604799", "data": {"object": {"invoice": "in_6625f6096fd71", "payment": {"payment_intent": "pi_6625f6096fd71"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_65cef4ecd70ce59f	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_3c9d235f12b6	{in_3c9d235f12b61,ch_3c9d235f12b61}	{"id": "evt_65cef4ecd70ce59f", "data": {"object": {"id": "in_3c9d235f12b61", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1797352546, "start": 1794760546}, "proration": false}], "has_more": false}, "charge": "ch_3c9d235f12b61", "number": "3C9D235F12B6-0001", "amount_paid": 500, "subscription": "sub_3c9d235f12b6"}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_71d2f6e5f19689fd	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_44aa50c3eb3c	{in_44aa50c3eb3c2,ch_44aa50c3eb3c2}	{"id": "evt_71d2f6e5f19689fd", "data": {"object": {"id": "in_44aa50c3eb3c2", "lines": {"data": [{"type": "subscription", "amount": 500, "period": {"end": 1799944546, "start": 1797352546}, "proration": false}], "has_more": false}, "charge": "ch_44aa50c3eb3c2", "number": "44AA50C3EB3C-0002", "amount_paid": 500, "subscription": "sub_44aa50c3eb3c"}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_072172f1c8587bbf	invoice_payment.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_e3ce2a4265c8	{in_e3ce2a4265c81,pi_e3ce2a4265c81}	{"id": "evt_072172f1c8587bbf", "data": {"object": {"invoice": "in_e3ce2a4265c81", "payment": {"payment_intent": "pi_e3ce2a4265c81"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_c06c6ad4484b1b4c	invoice_payment.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{in_377c7b241a2b1,pi_377c7b241a2b1}	{"id": "evt_c06c6ad4484b1b4c", "data": {"object": {"invoice": "in_377c7b241a2b1", "payment": {"payment_intent": "pi_377c7b241a2b1"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_b6d07b5f25e1d5bc	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{in_bd6b134e2f8d1}	{"id": "evt_b6d07b5f25e1d5bc", "data": {"object": {"id": "in_bd6b134e2f8d1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1797352546, "start": 1794760546}}], "has_more": false}, "number": "BD6B134E2F8D-0001", "parent": {"subscription_details": {"subscription": "sub_bd6b134e2f8d"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_9a32c498c7ae0c51	customer.subscription.created	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_5e31618ae2be	{}	{"id": "evt_9a32c498c7ae0c51", "data": {"object": {"id": "sub_5e31618ae2be", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "trialing", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_ad909615e1bc96f1	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{in_9733a2b3165e2}	{"id": "evt_ad909615e1bc96f1", "data": {"object": {"id": "in_9733a2b3165e2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "9733A2B3165E-0002", "parent": {"subscription_details": {"subscription": "sub_9733a2b3165e"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_6a747148048503cf	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_1bfc77caaacf	{in_1bfc77caaacf1}	{"id": "evt_6a747148048503cf", "data": {"object": {"id": "in_1bfc77caaacf1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1797352546, "start": 1794760546}}], "has_more": false}, "number": "1BFC77CAAACF-0001", "parent": {"subscription_details": {"subscription": "sub_1bfc77caaacf"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_0e942c1f9566bfd4	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_6625f6096fd7	{in_6625f6096fd71}	{"id": "evt_0e942c1f9566bfd4", "data": {"object": {"id": "in_6625f6096fd71", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1797352546, "start": 1794760546}}], "has_more": false}, "number": "6625F6096FD7-0001", "parent": {"subscription_details": {"subscription": "sub_6625f6096fd7"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_6d35005d73829d58	invoice_payment.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:54+00	notification	sub_69150c30c196	{in_69150c30c1961,pi_69150c30c1961}	{"id": "evt_6d35005d73829d58", "data": {"object": {"invoice": "in_69150c30c1961", "payment": {"payment_intent": "pi_69150c30c1961"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_2fc4b2067f3508a4	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_44aa50c3eb3c	{}	{"id": "evt_2fc4b2067f3508a4", "data": {"object": {"id": "sub_44aa50c3eb3c", "status": "active", "current_period_end": 1797352546, "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_6ad7f5e903f341bd	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:51+00	notification	sub_e3ce2a4265c8	{}	{"id": "evt_6ad7f5e903f341bd", "data": {"object": {"id": "cs_e3ce2a4265c8", "mode": "subscription", "subscription": "sub_e3ce2a4265c8", "client_reference_id": "9984af9f-d259-4b3e-a297-d0b200b45188"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_25f0fb38694ff266	checkout.session.completed	2026-11-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{}	{"id": "evt_25f0fb38694ff266", "data": {"object": {"id": "cs_377c7b241a2b", "mode": "subscription", "subscription": "sub_377c7b241a2b", "client_reference_id": "97d2d7ea-65db-4c4c-a02a-519970c9cbbb"}}, "type": "checkout.session.completed", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_18bf5d567121260b	charge.dispute.closed	2026-12-20 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{ch_bd6b134e2f8d2,pi_bd6b134e2f8d2}	{"id": "evt_18bf5d567121260b", "data": {"object": {"id": "dp_bd6b134e2f8d", "amount": 500, "charge": "ch_bd6b134e2f8d2", "status": "lost", "payment_intent": "pi_bd6b134e2f8d2"}}, "type": "charge.dispute.closed", "object": "event", "created": 1797784546, "livemode": true}
stripe	evt_faf07a6367acc48e	invoice.paid	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{in_9733a2b3165e1}	{"id": "evt_faf07a6367acc48e", "data": {"object": {"id": "in_9733a2b3165e1", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1797352546, "start": 1794760546}}], "has_more": false}, "number": "9733A2B3165E-0001", "parent": {"subscription_details": {"subscription": "sub_9733a2b3165e"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_cce7a70d40088091	charge.refunded	2026-12-20 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_377c7b241a2b	{ch_377c7b241a2b2,pi_377c7b241a2b2}	{"id": "evt_cce7a70d40088091", "data": {"object": {"id": "ch_377c7b241a2b2", "amount": 500, "refunded": true, "payment_intent": "pi_377c7b241a2b2", "amount_refunded": 500}}, "type": "charge.refunded", "object": "event", "created": 1797784546, "livemode": true}
stripe	evt_be8bab8b6cc965fc	invoice_payment.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:52+00	notification	sub_bd6b134e2f8d	{in_bd6b134e2f8d2,pi_bd6b134e2f8d2}	{"id": "evt_be8bab8b6cc965fc", "data": {"object": {"invoice": "in_bd6b134e2f8d2", "payment": {"payment_intent": "pi_bd6b134e2f8d2"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_c9f0ed727b5468af	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{}	{"id": "evt_c9f0ed727b5468af", "data": {"object": {"id": "sub_9733a2b3165e", "items": {"data": [{"current_period_end": 1797352546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_d0c857787e92a27f	checkout.session.completed	2026-12-23 16:35:46+00	2026-12-25 16:35:53+00	notification	cs_7bfb87d9285e	{pi_7bfb87d9285e1}	{"id": "evt_d0c857787e92a27f", "data": {"object": {"id": "cs_7bfb87d9285e", "mode": "payment", "metadata": {"airmail_length": "1y"}, "subscription": null, "payment_intent": "pi_7bfb87d9285e1", "payment_status": "paid", "client_reference_id": "fe9dee33-732d-49a0-8b81-e79da0a92e82"}}, "type": "checkout.session.completed", "object": "event", "created": 1798043746, "livemode": true}
stripe	evt_670622d7482a1f1a	invoice_payment.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_1bfc77caaacf	{in_1bfc77caaacf2,pi_1bfc77caaacf2}	{"id": "evt_670622d7482a1f1a", "data": {"object": {"invoice": "in_1bfc77caaacf2", "payment": {"payment_intent": "pi_1bfc77caaacf2"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_d82b253a5348aa55	invoice_payment.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:54+00	notification	sub_6625f6096fd7	{in_6625f6096fd72,pi_6625f6096fd72}	{"id": "evt_d82b253a5348aa55", "data": {"object": {"invoice": "in_6625f6096fd72", "payment": {"payment_intent": "pi_6625f6096fd72"}, "amount_paid": 500}}, "type": "invoice_payment.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_f10fcd61504da0f8	checkout.session.completed	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_5e31618ae2be	{}	{"id": "evt_f10fcd61504da0f8", "data": {"object": {"id": "cs_5e31618ae2be", "mode": "subscription", "subscription": "sub_5e31618ae2be", "client_reference_id": "87de5db2-c341-4a3c-a82d-af346a978020"}}, "type": "checkout.session.completed", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_ae1bdf3d5039318f	customer.subscription.updated	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_9733a2b3165e	{}	{"id": "evt_ae1bdf3d5039318f", "data": {"object": {"id": "sub_9733a2b3165e", "items": {"data": [{"current_period_end": 1799944546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.updated", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_548c30bf142c603d	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_1bfc77caaacf	{}	{"id": "evt_548c30bf142c603d", "data": {"object": {"id": "sub_1bfc77caaacf", "items": {"data": [{"current_period_end": 1797352546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_2c3f5966726c5fe2	customer.subscription.created	2026-11-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_6625f6096fd7	{}	{"id": "evt_2c3f5966726c5fe2", "data": {"object": {"id": "sub_6625f6096fd7", "items": {"data": [{"current_period_end": 1797352546}]}, "status": "active", "cancel_at_period_end": false}}, "type": "customer.subscription.created", "object": "event", "created": 1794760546, "livemode": true}
stripe	evt_d256143aad8c05b9	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:54+00	notification	sub_69150c30c196	{in_69150c30c1961}	{"id": "evt_d256143aad8c05b9", "data": {"object": {"id": "in_69150c30c1961", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "69150C30C196-0001", "parent": {"subscription_details": {"subscription": "sub_69150c30c196"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_28e6dde501371ce9	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:53+00	notification	sub_1bfc77caaacf	{in_1bfc77caaacf2}	{"id": "evt_28e6dde501371ce9", "data": {"object": {"id": "in_1bfc77caaacf2", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "1BFC77CAAACF-0002", "parent": {"subscription_details": {"subscription": "sub_1bfc77caaacf"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
stripe	evt_7334473a14ce6460	invoice.paid	2026-12-15 16:35:46+00	2026-12-25 16:35:54+00	notification	sub_6625f6096fd7	{in_6625f6096fd72}	{"id": "evt_7334473a14ce6460", "data": {"object": {"id": "in_6625f6096fd72", "lines": {"data": [{"amount": 500, "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": false}}, "period": {"end": 1799944546, "start": 1797352546}}], "has_more": false}, "number": "6625F6096FD7-0002", "parent": {"subscription_details": {"subscription": "sub_6625f6096fd7"}}, "amount_paid": 500}}, "type": "invoice.paid", "object": "event", "created": 1797352546, "livemode": true}
\.
COPY public.purchase_links ("position", source, purchase, account_id, since, cause) FROM stdin;
1	app_store	157482983635970	68540d97-0655-4c39-887b-2e947870451a	2026-12-25 16:35:49+00	restore
2	app_store	154579638817080	821f1f51-bf56-436c-924b-97b6ea7ec917	2026-12-25 16:35:49+00	transfer
3	stripe	sub_3c9d235f12b6	26a16e08-21c1-4cea-a796-74a3396d6950	2026-12-25 16:35:51+00	match
4	stripe	sub_44aa50c3eb3c	ef923208-b0b8-426d-8a04-115f85cf8421	2026-12-25 16:35:51+00	operator
5	stripe	sub_1bfc77caaacf	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	2026-12-25 16:35:53+00	match
6	stripe	sub_6625f6096fd7	21e49694-6763-47ea-b178-e0b60baf126a	2026-12-25 16:35:54+00	operator
\.
COPY public.purchases (source, id, "position", account_id, paid_at, ends_at, will_renew, is_sandbox, is_shared, receipts, folded) FROM stdin;
app_store	102525049569323	1	29f0b9ee-80aa-4fc0-ba07-219695712f34	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{102525049569323,102525049569324}	{102525049569323,102525049569324,102525049569323}
app_store	196031453628228	3	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	2026-12-15 16:35:46+00	2026-12-20 16:35:46+00	t	f	f	{196031453628228,196031453628229}	{196031453628228,196031453628229,196031453628228}
app_store	151331186192149	6	cae388f4-5a1a-450a-97cf-638a0a7cf02d	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{151331186192149}	{151331186192149,151331186192149}
app_store	172420616772841	7	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	2026-11-15 16:35:46+00	2027-01-12 16:35:46+00	t	f	f	{172420616772841}	{172420616772841,172420616772841}
app_store	178431743677995	9	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	2026-12-20 16:35:46+00	2027-12-20 16:35:46+00	t	f	f	{178431743677995,178431743677996,178431743677997}	{178431743677995,178431743677996,178431743677997,178431743677995}
app_store	sandbox-117379472250670	12	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	t	f	{117379472250670,117379472250671}	{117379472250670,117379472250671,sandbox117379472250670}
app_store	157482983635970	14	68540d97-0655-4c39-887b-2e947870451a	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	t	{157482983635970,157482983635971}	{157482983635970,157482983635971,157482983635970}
app_store	154579638817080	17	821f1f51-bf56-436c-924b-97b6ea7ec917	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{154579638817080,154579638817081}	{154579638817080,154579638817081,154579638817080}
stripe	sub_404f9c383dc4	20	8dd20efc-ddcc-4b91-821d-897c475aeab3	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{404F9C383DC4-0001,404F9C383DC4-0002,in_404f9c383dc41,in_404f9c383dc42,sub_404f9c383dc4}	{404f9c383dc40001,404f9c383dc40002,in404f9c383dc41,in404f9c383dc42,sub404f9c383dc4,sub404f9c383dc4}
stripe	sub_6c10499dffc8	25	dbe90c17-164b-4661-a786-25ec710cd18c	2026-12-15 16:35:46+00	2026-12-20 16:35:46+00	t	f	f	{6C10499DFFC8-0001,6C10499DFFC8-0002,in_6c10499dffc81,in_6c10499dffc82,sub_6c10499dffc8}	{6c10499dffc80001,6c10499dffc80002,in6c10499dffc81,in6c10499dffc82,sub6c10499dffc8,sub6c10499dffc8}
stripe	sub_fdea8014ebb2	31	11ddf107-0124-41b0-b02f-e0ebf37b25e4	2026-12-15 16:35:46+00	2026-12-20 16:35:46+00	t	f	f	{FDEA8014EBB2-0001,FDEA8014EBB2-0002,in_fdea8014ebb21,in_fdea8014ebb22,sub_fdea8014ebb2}	{fdea8014ebb20001,fdea8014ebb20002,infdea8014ebb21,infdea8014ebb22,subfdea8014ebb2,subfdea8014ebb2}
stripe	sub_3c9d235f12b6	47	26a16e08-21c1-4cea-a796-74a3396d6950	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{3C9D235F12B6-0001,3C9D235F12B6-0002,in_3c9d235f12b61,in_3c9d235f12b62,sub_3c9d235f12b6}	{3c9d235f12b60001,3c9d235f12b60002,in3c9d235f12b61,in3c9d235f12b62,sub3c9d235f12b6,sub3c9d235f12b6}
stripe	sub_a546eb231ca8	37	282a90e1-b0de-4b8a-9d8f-03ef23457a63	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{A546EB231CA8-0001,in_a546eb231ca81,sub_a546eb231ca8}	{a546eb231ca80001,ina546eb231ca81,suba546eb231ca8,suba546eb231ca8}
stripe	sub_b1c2dc5a1825	40	672a0bf1-ec95-488f-a519-d730e7f30c23	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	f	f	f	{B1C2DC5A1825-0001,B1C2DC5A1825-0002,in_b1c2dc5a18251,in_b1c2dc5a18252,sub_b1c2dc5a1825}	{b1c2dc5a18250001,b1c2dc5a18250002,inb1c2dc5a18251,inb1c2dc5a18252,subb1c2dc5a1825,subb1c2dc5a1825}
stripe	cs_2150635d382f	46	4cdbf382-aac5-43b1-bdb0-4dade0912f78	2026-12-23 16:35:46+00	2027-12-24 16:35:46+00	f	f	f	{cs_2150635d382f,pi_2150635d382f1}	{cs2150635d382f,pi2150635d382f1,cs2150635d382f}
stripe	sub_44aa50c3eb3c	53	ef923208-b0b8-426d-8a04-115f85cf8421	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{44AA50C3EB3C-0001,44AA50C3EB3C-0002,in_44aa50c3eb3c1,in_44aa50c3eb3c2,sub_44aa50c3eb3c}	{44aa50c3eb3c0001,44aa50c3eb3c0002,in44aa50c3eb3c1,in44aa50c3eb3c2,sub44aa50c3eb3c,sub44aa50c3eb3c}
stripe	sub_c0652b2b34a0	59	\N	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{C0652B2B34A0-0001,in_c0652b2b34a01,sub_c0652b2b34a0}	{c0652b2b34a00001,inc0652b2b34a01,subc0652b2b34a0,subc0652b2b34a0}
stripe	sub_e3ce2a4265c8	61	9984af9f-d259-4b3e-a297-d0b200b45188	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{E3CE2A4265C8-0001,E3CE2A4265C8-0002,in_e3ce2a4265c81,in_e3ce2a4265c82,sub_e3ce2a4265c8}	{e3ce2a4265c80001,e3ce2a4265c80002,ine3ce2a4265c81,ine3ce2a4265c82,sube3ce2a4265c8,sube3ce2a4265c8}
stripe	sub_9733a2b3165e	87	04e164bb-5cf1-46d1-ba4d-5176762c61e6	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	f	f	f	{9733A2B3165E-0001,9733A2B3165E-0002,in_9733a2b3165e1,in_9733a2b3165e2,sub_9733a2b3165e}	{9733a2b3165e0001,9733a2b3165e0002,in9733a2b3165e1,in9733a2b3165e2,sub9733a2b3165e,sub9733a2b3165e}
stripe	sub_377c7b241a2b	68	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	2026-12-15 16:35:46+00	2026-12-20 16:35:46+00	t	f	f	{377C7B241A2B-0001,377C7B241A2B-0002,in_377c7b241a2b1,in_377c7b241a2b2,sub_377c7b241a2b}	{377c7b241a2b0001,377c7b241a2b0002,in377c7b241a2b1,in377c7b241a2b2,sub377c7b241a2b,sub377c7b241a2b}
stripe	sub_bd6b134e2f8d	76	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	2026-12-15 16:35:46+00	2026-12-20 16:35:46+00	t	f	f	{BD6B134E2F8D-0001,BD6B134E2F8D-0002,in_bd6b134e2f8d1,in_bd6b134e2f8d2,sub_bd6b134e2f8d}	{bd6b134e2f8d0001,bd6b134e2f8d0002,inbd6b134e2f8d1,inbd6b134e2f8d2,subbd6b134e2f8d,subbd6b134e2f8d}
stripe	sub_5e31618ae2be	84	87de5db2-c341-4a3c-a82d-af346a978020	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{5E31618AE2BE-0001,in_5e31618ae2be1,sub_5e31618ae2be}	{5e31618ae2be0001,in5e31618ae2be1,sub5e31618ae2be,sub5e31618ae2be}
stripe	cs_7bfb87d9285e	95	fe9dee33-732d-49a0-8b81-e79da0a92e82	2026-12-23 16:35:46+00	2027-12-24 16:35:46+00	f	f	f	{cs_7bfb87d9285e,pi_7bfb87d9285e1}	{cs7bfb87d9285e,pi7bfb87d9285e1,cs7bfb87d9285e}
stripe	sub_1bfc77caaacf	96	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{1BFC77CAAACF-0001,1BFC77CAAACF-0002,in_1bfc77caaacf1,in_1bfc77caaacf2,sub_1bfc77caaacf}	{1bfc77caaacf0001,1bfc77caaacf0002,in1bfc77caaacf1,in1bfc77caaacf2,sub1bfc77caaacf,sub1bfc77caaacf}
stripe	sub_69150c30c196	112	\N	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{69150C30C196-0001,in_69150c30c1961,sub_69150c30c196}	{69150c30c1960001,in69150c30c1961,sub69150c30c196,sub69150c30c196}
stripe	sub_6625f6096fd7	104	21e49694-6763-47ea-b178-e0b60baf126a	2026-12-15 16:35:46+00	2027-01-14 16:35:46+00	t	f	f	{6625F6096FD7-0001,6625F6096FD7-0002,in_6625f6096fd71,in_6625f6096fd72,sub_6625f6096fd7}	{6625f6096fd70001,6625f6096fd70002,in6625f6096fd71,in6625f6096fd72,sub6625f6096fd7,sub6625f6096fd7}
\.
COPY public.purge_consumers (name, purged_through) FROM stdin;
eu	0
default	0
\.
COPY public.purge_receipts (consumer, "position") FROM stdin;
eu	2
\.
COPY public.rate_limit_uses (id, bucket, expires_at) FROM stdin;
1	\\x7df9efa65b6ebffb78cf0d3a362d668db9be4f5fa4045845a5f24917b417865e	2026-12-25 17:35:55+00
2	\\x7df9efa65b6ebffb78cf0d3a362d668db9be4f5fa4045845a5f24917b417865e	2026-12-25 17:36:10+00
\.
COPY public.recovery_cases (id, account_id, "position", key_id, opened_at, opened_by, case_code_mac, claim_token_hash, wait_until, lapses_at, failures, verified_by, consented_at, objected_at, approved_by, keeps_devices, invitation_id, completed_at, device_id, outcome) FROM stdin;
cb86db32-c157-4341-b914-0151a77e748e	c13266d7-ffe3-4452-bd79-fd202f67ee85	1	d015acc3-2198-4212-9429-323a30863285	2026-12-25 16:35:45+00	ada	\N	\N	2026-12-26 16:35:45+00	2027-01-08 16:35:45+00	0	\N	\N	\N	\N	f	\N	\N	\N	denied
ed5aa62e-0d55-4ca7-8500-71e7cbbaaa35	c13266d7-ffe3-4452-bd79-fd202f67ee85	2	d015acc3-2198-4212-9429-323a30863285	2026-12-25 16:35:45+00	ada	\N	\N	2026-12-26 16:35:45+00	2027-01-08 16:35:45+00	1	ada	\N	\N	ada	f	33347cfc-4e84-4efa-aa2a-d0f857d1cbe9	2026-12-25 16:35:45+00	b4154567-268d-4445-87cd-5a466d742ee9	completed
11b15c99-6316-4275-8c44-c3f3121a66c8	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	3	e9c6d8a5-ce71-4a98-903a-172d869b91d6	2026-12-25 16:35:45+00	ada	\N	\N	2026-12-26 16:35:45+00	2027-01-08 16:35:45+00	0	ada	\N	\N	ada	f	0fbea751-32b1-4fa6-b22b-2275706b64a5	\N	\N	\N
64acb7a7-2cc3-4e96-b8cb-bca3a3231cb0	b0da68aa-740d-4e9a-bd71-993f84ca7971	4	d06efe41-dd2d-460a-b441-5853d544be7f	2026-12-25 16:35:45+00	\N	\\x38d9f1e16b0923f59658221e1523e668e83a40643fcf994fe3b446d4508ee848	\\x3e65dac279e414eb93f85712d8be0a2d0bd9ad88dbf487c5f71efa1af534b0ab	2026-12-26 16:35:45+00	2027-01-08 16:35:45+00	0	\N	\N	\N	\N	f	\N	\N	\N	\N
\.
COPY public.recovery_keys (id, account_id, "position", key_hash, effective_at, requested_by, follows_another) FROM stdin;
6aaa9e1c-3ebf-48f5-b945-4e73ea9352d8	a1240e7e-2714-4d4a-9bb6-f1e480a61cbc	3	\\xe31960e96db7d0da1860688d597092250af95de4af93f132f4afc2079cfbeb7a	2026-08-07 16:35:39+00	\N	f
cabe4f0b-17e3-4f50-b000-cd1492d63603	f9bbb221-bae9-49b4-a146-e41bacb26e14	4	\\xaebf4549322b3b6a1f30f657db5cee7f481ddc10b832f0b5c9aaf20c80d53d78	2026-10-26 16:35:41+00	\N	f
08d2d58f-2dbc-4c13-abfb-cd606a389507	772f0f6c-6b79-435d-9d59-7b999ce0c348	5	\\x382e9e085a3d04895a9cee3075652999322fabd46ba570d807691abec8c775a2	2026-10-26 16:35:41+00	\N	f
f08dc304-7bc4-4f8d-967a-07c2d0428f29	69c5ed75-ab70-49f2-865d-94b030d8a072	6	\\x093ea3be71e76405e06e276e3442208c0c423f7bab19f1355e2ffa3f7b456e65	2026-12-25 16:35:42+00	\N	f
16df12f4-a1db-47c6-80d0-1308063d0ecc	c42637e1-25fe-4675-9d7d-8a01da1a6f70	7	\\x3eba3a58398df01797f147979a1af30024a5b089d43b9799bb50f7a8ad0b7f85	2026-12-25 16:35:43+00	\N	f
acae7279-d360-4a74-b13e-032991679bcd	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	8	\\x33372d28c73e74cbfbe8de278042f90cbffe0aa4296c70caf64107b4f4d3c12d	2026-12-25 16:35:43+00	\N	f
a27324ab-7cbe-4766-84e3-829fdd1ee472	dd661d90-60fd-4332-9c22-c63e64c90ea2	9	\\xe45f50202cd3eb3b6f765aec9a9ee2a1bab353f0bd8afb992372ade7a1dea76d	2026-12-25 16:35:43+00	\N	f
7eef448b-42a1-422d-9d2f-565e59d411a9	e1e028e3-163a-49de-8a77-158a3e0e3952	10	\\x367a6a108cfc6bb42c31ad7a093f3803dba6f0960b47d625fef5beabc1431230	2026-12-25 16:35:43+00	\N	f
c3a77d63-355b-421f-af8b-7a2ef1abc8cf	023c8906-58f7-4947-b9a7-49e4a482a9bb	11	\\xe8d19965aa9b49a24327069a613ecc2895d9a995108b2b8477bdbb4e09571aad	2026-12-25 16:35:43+00	\N	f
c3a52684-8ad2-455f-8cc6-0c64b547746e	023c8906-58f7-4947-b9a7-49e4a482a9bb	12	\\x7d1a6ee5a98f2cda128cbde4ab97f7d99cdb3c34de9270368e6568aafa2d3329	2027-01-24 16:35:44+00	a8ccf5a7-e3e0-4783-92bb-c71fa735f435	t
d06efe41-dd2d-460a-b441-5853d544be7f	b0da68aa-740d-4e9a-bd71-993f84ca7971	14	\\x5784dfc49c5a244d686f40fe7326b2671ae98ad321926b7d4901e7c5e59fa733	2026-12-25 16:35:44+00	\N	f
e9c6d8a5-ce71-4a98-903a-172d869b91d6	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	15	\\x005b8a9e31eb26460d9cf1d65f4e3175752bbe68dc6f1b1791a9414039be32fd	2026-12-25 16:35:44+00	\N	f
8f0ee7b6-bbf6-4729-b649-044d229b5de6	c13266d7-ffe3-4452-bd79-fd202f67ee85	16	\\xf2f9fcd48b87e641b8d897013b1d93874dbb5998f1ba38c84644f2179ce4efb9	2026-12-25 16:35:45+00	\N	f
125fb1c0-fb29-4f1d-88bd-da39655eb931	29f0b9ee-80aa-4fc0-ba07-219695712f34	17	\\xf7c35c85aa19cba7925b266fb7c09f34fbf91f9de79c0113ce393b7886e6a26c	2026-12-25 16:35:46+00	\N	f
f05a08f9-fd9a-4df8-be74-1b33ea3bced5	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	18	\\xde073f5ce1012f76c50bf3b7a35210490fd1f64b51e50d3651b074f0345cb596	2026-12-25 16:35:47+00	\N	f
4a5cbbd8-c75e-4b17-8ef4-03dcc853979f	cae388f4-5a1a-450a-97cf-638a0a7cf02d	19	\\x4df5c473dabba81f9a6c6864e9559a9e2038186e1fe87593c38b4fb6e56f9926	2026-12-25 16:35:47+00	\N	f
3418fa60-ea4c-4543-ba05-affb5b3e7f7c	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	20	\\xd7e5f16d95b2779b98de491fdc1ff5f0438360d7563b176159c18b29ac2697b6	2026-12-25 16:35:47+00	\N	f
c81712c8-9549-4531-95c1-bd1678c6a628	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	21	\\xf001130ccf7f90ed5e08a5ded1c03a744456806219c996fcc5d886bead36bbff	2026-12-25 16:35:48+00	\N	f
71498f74-87ff-42ca-8246-0b482f9a192e	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	22	\\x91c1be23a0223a46d425c9a5e69c37eec3b184e795b802de11ea35c46f8e5369	2026-12-25 16:35:48+00	\N	f
6814ccf2-8ffc-4126-901e-38f94a2e66c4	68540d97-0655-4c39-887b-2e947870451a	23	\\x9fcaf47bff06003a570d1ae237514a0094ecc426149c2dbff222ac1c1b7312cd	2026-12-25 16:35:48+00	\N	f
83136984-15e4-4db3-8482-9c2b2d44f6e6	3d7074db-a3ae-4375-bfa8-e74367865f46	24	\\x7192174c619add4d38f09ada1b5671f8ded6df04d6b122ab48f6b9c5c3b23b6e	2026-12-25 16:35:49+00	\N	f
0b89a27d-4993-46dd-9833-bf8bccf927b6	821f1f51-bf56-436c-924b-97b6ea7ec917	25	\\xb99336e0fbd45238b3a04d4fa19181eeb0bbb4f3b601c1a01f8ff3a78ec8ca4b	2026-12-25 16:35:49+00	\N	f
4b3849b5-0526-402f-8a3b-4ddde1699375	8dd20efc-ddcc-4b91-821d-897c475aeab3	26	\\x9f2dba0baf1be56eef1cf31e812db3a6491af572c4c1fc08bab50e63229e2e8f	2026-12-25 16:35:49+00	\N	f
f68d18dc-5931-4372-8299-8c7cb492255d	dbe90c17-164b-4661-a786-25ec710cd18c	27	\\xebe83adb83eaeab880c04dd85023d74b695fbeefd37fe502b7755abce9c53934	2026-12-25 16:35:49+00	\N	f
36c7aa73-861f-4290-898d-040e9d244c4c	11ddf107-0124-41b0-b02f-e0ebf37b25e4	28	\\x34597bef340edbbc895ac299b2b5c9a201d1b231fd143976e0bec6639e4d4fba	2026-12-25 16:35:50+00	\N	f
e4049f19-a2e5-4dcb-8988-bbb662a8e159	282a90e1-b0de-4b8a-9d8f-03ef23457a63	29	\\x7b1647768a6e08cf339af9af0e8c2c994b8e1343d8661931cefc03b0a433d726	2026-12-25 16:35:50+00	\N	f
1d926967-503a-471d-b6f7-0600e7f00673	672a0bf1-ec95-488f-a519-d730e7f30c23	30	\\x11cf8bf49bf058b80673a3ab31816c56ccd91716a1236cc15ffe388e26e1d64f	2026-12-25 16:35:50+00	\N	f
b1495b52-cdde-47f6-a996-734a29e89c7b	4cdbf382-aac5-43b1-bdb0-4dade0912f78	31	\\x0e34961aae99adf90cb59793105b840260e7090256766e1b2c1e65d746d2c512	2026-12-25 16:35:50+00	\N	f
89baa31a-6cbb-4ed5-95ce-b886476a2b65	26a16e08-21c1-4cea-a796-74a3396d6950	32	\\x6c3f4be5dc3cafc35e1ca3a431e9c33b6580187d94bbf78af3a4dc5cac45688b	2026-12-25 16:35:51+00	\N	f
b57a2a94-b835-4ce7-bc1f-fa7c5c9ed567	586dd27f-9bf8-409e-a3dd-0d922047bfd6	33	\\xd56c337b93bcdd05bcc70b2e787ca262968fd2ec8c2a6cee02f697e121444753	2026-12-25 16:35:51+00	\N	f
cc2ad47f-584f-490c-8fb0-7594d38b1542	ef923208-b0b8-426d-8a04-115f85cf8421	34	\\xd5215a96eb463a8e5f5b8d9e6a8b9bcf6b2bfe571d9cb4c6ec16fc0f51148c2f	2026-12-25 16:35:51+00	\N	f
e14f4e68-200f-42d5-b0a6-d8701031f4db	9984af9f-d259-4b3e-a297-d0b200b45188	35	\\xf843dddfc0540f8dffb748cb76a5a2775bf073c39d3da5f037ea84bb798060d1	2026-12-25 16:35:51+00	\N	f
78adff11-78ee-46b6-9fa7-961cde049685	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	36	\\x53174824b6e11c2837aadc8b74bcaab14c1e3df78622e3d9e5c289ed965a6e36	2026-12-25 16:35:52+00	\N	f
ed7de6de-d7e6-427d-bbba-886b0c1d1f03	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	37	\\xec397d6fffb98084d3b173d473adde3508aa1e3040d3cfed166998e10f92590f	2026-12-25 16:35:52+00	\N	f
06e3dd7a-038b-4943-ae73-3ed3e3ce2cce	87de5db2-c341-4a3c-a82d-af346a978020	38	\\xdc1f225d5f1dcc7ac4b8756db4f28b5f4c6f9915199da20227d3c4e649aee38b	2026-12-25 16:35:52+00	\N	f
d512c54f-ca9a-4626-80f3-8568c4fa1d45	04e164bb-5cf1-46d1-ba4d-5176762c61e6	39	\\x004fadf1fb97c6ca2d99f9053d26b3f287b53f8e434c99a79f7e232bc72a38ba	2026-12-25 16:35:53+00	\N	f
7ef05b89-1511-43cc-9f05-b8ab6f0f88b1	fe9dee33-732d-49a0-8b81-e79da0a92e82	40	\\x0f11b4eaf0845df77da820926a1e685de7e1085c0f6658944269d365290eb4ce	2026-12-25 16:35:53+00	\N	f
13226542-85d5-4471-ba57-c685be5b3326	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	41	\\x3162af3418bfba30d96d602166d004505ffc7e64e2e506e21997b0cd612027e4	2026-12-25 16:35:53+00	\N	f
4d48420c-ef9b-4ea2-aed1-0ed7afdd26fd	f22e2cfd-52fa-490c-8850-0984c884c62c	42	\\xbd9ef6f55aa8446502259796c03450ac76dda352f0eb7f23aade254e46f9a8d9	2026-12-25 16:35:53+00	\N	f
21a5ea4a-be17-4610-8dd5-e0ef28902caf	21e49694-6763-47ea-b178-e0b60baf126a	43	\\x9da88129112808d8fafef883833f85a7191f7cda6cbd173421069e95163c6134	2026-12-25 16:35:54+00	\N	f
64e98f4e-f1d3-47f2-821f-673cd9304ffd	bae79530-97f0-488e-a293-f4003bc24653	44	\\x498322cd12e011fa7faa4cf6f479cef8b498043689b4623e0f5cdbcf08afce36	2026-12-25 16:35:55+00	\N	f
c59b191a-bcd9-4a4c-8516-b266e0866914	bd05da71-93a9-45bd-aace-39fc48145d87	45	\\x13a9e84c8b7ad6569a7f3532d8f7b2980b11a421f3a4cc9a9e5f7602f74d97c4	2026-12-25 16:36:10+00	\N	f
\.
COPY public.removals ("position", account_id, removed_at) FROM stdin;
1	ba9dc260-0ee7-481a-ac2b-e712fc2660f8	2026-08-22 16:35:40+00
2	9a7b75b1-0aca-4379-8c27-97c9e275ea77	2026-12-25 16:35:42+00
\.
COPY public.saved_replies (key_mac, request_mac, sealed_reply, account_id, device_id, expires_at) FROM stdin;
\\x32f5df921e9e6fad00f635c2e53b6e9273368d28539eab9d21c43adbb336f2da	\\xea8e49b04705c260902c63b2200f9b0bcd3f5e6e137d1606dc9382a4d7c2da47	\\xf3d4a49c695b59e49eaa1f0becd94e43daed012f043d52b2473c8dddeed624d462a7dd0cc337f5ef2337ff743253f92b9a9fe6f9db74d2c0af11683743901e8d3b62dbdd860b711d97747a3e388a1b6339b00f0646b4e7aaffc9d90ac1ff2ecdfb9d7dc54505553ff6fd3487d58ad337be8892eeafcea1b4643b6ebd15282ba8ac562d02f7ec7e005cb6fe40f28900a1166a716f31cef111e543e84db107a9046ce2bf20a496caf9c1dc156a3c52a40b2467854a5080ecaeb2ca179bb0d874efed7ecedf3e413185ac64c5f6cfee1f66bf95d8ea3007c1775257e0560b67c7f8cfbf92cf8423c3b0c0244e0b3bd483ed9b9d9b1eabeb84be59719044504914fb3b93ec097ad469db23e7c7bf55810adc9d39da6db3a0d17d2aa8372a8351a622065582d9d575cb107b1f2d7f638ceebb80f76d3dcbb90123454cf54b268ace4b31a0b12c979073642abb347ef07a31e7c22c7aff21d6093130648499a3b05b8eb7e90b172b767b9c51f7f58e6f32c20f80a9d956d78e56d4b1a9b7ed0701fa8be344575a0ba56e20f19ff36ef8f4301d24950404f1c0f7c8d9e4260d51b108bb5b135b08ef66fa7b37c8f2af93c1876927c457137636791ae7d80230cd08087ff57ae172e4	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-26 16:35:42+00
\\x5e531bd53cf30c99862b8a79efa7bdd7a3761328e09508a6f9b62a42dadc3538	\\xbda0e340fe4ac37f20b41ef97c9cac74b9622e00e5b2394cc44c68c2ffa73f44	\\x4371fbc3f645857c105f94db93d52096d3d7386cace3dac0f44ec21244752f25ccec5fe51708ec78f3b3a5375f45a8b0135bb7540b30e152c1e3c33799d2dc0a12449c9fc8b94093ce70737553a2fd62ba384420c7dd594cb76e6b999892d273755ce4c1d45dceb722ea2cec1e6cef88e00fd7aa69693c18bf0bebd97b10f4c5e3eb50103cca1688ea	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-26 16:35:42+00
\\x824d2da1d9112a39c0b2a897539a8c9938bf12ba06400cac722cd48a9c6a16d6	\\x47f1b7904775d9e217d1af457af5c763ffa337bb5e1acd40dc2d433ea5582110	\\x071d1b68f120b2011c12ffc26092f2b3246b2c7b775993b64085d80bde6ae6175a3e26d95207a48da7782f8bc95401458f0f8627df448573ff0007bbb1ffea6f58e2fcd9670d93edecc77347486c9aed89a5f00a05eb7807bdf8ab811f5a0cfc48a3d0a3cc4f4aa3769945f1204a810085a6254af86e72ff761d9910d773af549e2106b335311db02e6d7ee85716e818f60468a6ef40a56315a55d47d3f7ce9b4809545d1ea70a771b7f774ff37f13816622b8fcab1a8e39a3cacb685fbb7c9c2ec50c8c11443f03398211e73b078f7a166a91717edc1e420bab7008c3c08f802a50eef980ce367e523c6c01c5258b516fb2d43c0455d982a3060d2569a5fe9f1a15cf1922d671c6216e5fd82ee09f1f9ebb29854fa8fd0374df9d4c353199d89735d8f17effea173a76d4b3aa74c8f4769d66ce00bb9a784d6f2309bba17e165102aca5ef9050e1da7dae7189ffcd5d1bd304d4827f5dbc440c6701a99d27eb5f5d0ad504c63a5c9fbaa4127da0e9fed08d665f09271b7fd4849081f6b0fb0a3d36af86df05c051a2c1086c	69c5ed75-ab70-49f2-865d-94b030d8a072	825b5dbe-7846-48f6-9828-4a56a3a7ebe7	2026-12-26 16:35:42+00
\\xc8b45ecbf4f6308640cf3a73ef341f4be6db7f81231f28fa2a5dc4891f108a26	\\x9fef09f33ecb79b9e9f523597edd956b4342cca561f3e89dece27995b352dcca	\\xb09d3efef31cba9eebef24715250db457db125ae2569bb53748675d51857d7b16e5c54c0b780732d76d553fb374656cafd5b34720ec48020cfd07f277a1af3c499ca90273bb6323f1f081b5af7d951a82eca96511821c3784e0828e715d642aae047b336521b17500b653fe8792bb14d7cf60c9a0c34673c7bc59017ad3dc91fd86aeb0cf8903262e0	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-26 16:35:42+00
\\xc3071985a5121f27b7aff3385cc702908d63a1ddf2896542f47f716f53c24f80	\\x2cd9f1b8cb0a9440504bfa38d46b3013523a3c5d156ceaa8968c3809a4c46aed	\\x77463defe1e5513f35a100a634352d354ab13af251ee3b444f38af28fac6716c36c6b72c152fe21b05b438fe2df9d4c715650f84d1bab6ab35d54ee745773222af8702734697a00da144008909df481bda197ca7956050128c86f090dba6934ed3e8fb184befab87463a1fbe255e79c648e94932c4d1a1a60a4b1f11fb0eb764c4e32aebe563072d1d819f99d6dacf32563878b0ed28a5275025f3026ade3589325b5245bffa1f9e18042fc47b493be493c37785868e9d9b669ec523f42aa2d54ec07c04cbcbd9da1b2742480e20345cd921eaff04973f2d9a869a35538f15d20ef1b810b866d0f2c082c6644cba3f05c8ca14c9b8f8e30a51392a6ea70ef209d1d15b73900c207345b500f8c938bd904287552250fce83dc06d21886349bb8f1a5ee7685e4999e6d33669378e0964e57029988b2b898baf57da1b27954500ecbb7bb25796c6b478a0511d60d96c3fd9b37055134535707045728ea3206382056d31ee55f3f7588cdd0831e0b45a5b66ebe4996c54022cb102a2a97e907715fef0559b94579553094a783e7c	69c5ed75-ab70-49f2-865d-94b030d8a072	0d60516e-739a-48b7-af67-4560cf1bafc3	2026-12-26 16:35:42+00
\\x8f493d5f2210a91b3ac68d4c2360b0bbdc69cbea0cd698f667494f168034159d	\\x84cf3f466cdd452e1ef81b771d14328663d6fd2cccfcb6f8cfa0474bb507728a	\\xcb7a1d1a4f3bcc16a7a41151976ab4acf851fc2cce6795a9c74bb5c1f522	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-26 16:35:43+00
\\xa733117b5b591f83ae8cfb952f5487a7bf06d1e5c3e56ababc46a09ff3201073	\\x22ac5a109a20fd543c37ee1ee2b9fb8b820bac03ff5b02d8596ebb87743f1fd9	\\x32257a8c9fc8f73a20c34d533d84b509365f01a330ae0677f07c03502d5c596d8a511fe659cccc1ef8a8f9e93ec59fa317aa8327b4d063922bc9cdbdc2c5af27a55caf411029607d0b27f260b6a69f1ab1cd2d18253d9a0b14be9a2d2dd0d881d1e420d8c6dbfa391e2ada7001de3abb7fb3617d44e50bf5d45b771be6b3ade20951001353e9603195	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-26 16:35:43+00
\\xb8aebc97e675afcb6811142995e5c7dfd8dd542631029fb2e6c56827f3b70e6b	\\x62db672c55fe40d2fbc72226ea509beb7bc5c2fc2c29f1f3e15c44312f56a5f6	\\xf112459df5671cdfec9613c805a1638b161d87c8d754a0bbe3b28b7bc1daae046dafbfad09cba870c0d21494af2ef3d09cc1f4659c69659df774d9270cd6136f57ea1a6aec0736c2234e0a7417	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-26 16:35:43+00
\\x5c40769984297d6dd05ba3a4b75749dfc0f71bf06a5447f0f957748e10eeb803	\\x1c4ed6d1c3917dd43be0f50c49a0cc5d01ba6ea1bbbad564be676eaac0c8efd1	\\xc32dd52cc5314cd724fbed3e35c61c037db33e9d0f7bd2af5594d77cb05dd7354eb0fcf37aedd056c804bc69611b8ac9e0b9c9e585867d5f33472a4e30f75a19705c1cfe0f45b610085779233c9593134a13482d3eb396fe720fad9ec209a708c44d0eb6d987cf576d0ed885a8335ba0ffd0d13d23751f160ca73568c32840254ab8fa243c34bfc8291f312a2ab904129adac7649f817a63fd1273c22d25a4aa0924e44a8987eba34b57320bdce6fbe36f5a39d6e10ae3472307fe69c8ef837b6901a5176710071a5724ea90cb7e4998bc8f027bb0e64bd79f27d6608e75cbffac99e7dc607e55e50e8b14e3d3a2257611c93eb03833ede4ea7bc81073147387ef3350b93ecbdb19bd854d448623f8aa87cae7b17f5aed988ea4fa39a727815b812a82c4ecc32e5d15a5db70be8f36931dabb5d06fa8767dda1dc645b8796df4f6377e35dcda68c3a9a5590f5da15d19f60f13e4f0b50dd07af0a167b055e46f48346cbec3bf13f04e607ed290ba1baf3cbd0c45e83f9d2551129dccf75c4835541d62bdcc494ca1889a85a460f04ed3c69a161318869010ac923db870fac22ddb725c9b25feea3a86623069b86af9b65f9b41fbd91099cf5830a663b7fefab24e3124d84a	c42637e1-25fe-4675-9d7d-8a01da1a6f70	b03a1476-a711-448d-8156-6aa21d64d2e0	2026-12-26 16:35:43+00
\\xb651be43516684ef3ecb66714a0cbb1096adb3f134023394d3be129aa8fae686	\\xea20dcf5543f65aafcb5dbd2b77efde52254578cc31497a99d5ef0bc32064f01	\\x5584d1e132d6014b157e33a2a6c4dc8e71cd26f61910b50bf8e539b1f3d99882d2207e5380ef485f0072bcbe0941284245b5adfe0d3dc7602213af4665aa88e1fba7e1615f89730923dd97f086d3f416753f97d009a2236ad3d3e9d84093d5e47833a3f9efbdb7456072a196996dae1826a878f27803388ed291aaf044f5860eef827ebbb3e4819f9cfb64dd6aa42099675ee3513b9c5629b07f40b60c7b53bc78502f0907dee379ca1ced79a358be1bcfae58204bc63ca868d92f78775dedbdaba0e69d449a78218a880b4bf52eff392336d2770fefb2fe3419b975a94eb3d06e13e3b453b696d71661387273ecd9e905d09f6ea0705e4682aeda77834760f6a62167379fb943980a1e793031b8fd60de139db887b09b01c5a190e26e1ef64fc9d9987bcc6b9f3cd95b381365a1e3c833dd135b65021e617b409acfc79bf8409e22910d33a0fe8eae1ae3aa3ffe68a3dad1aa07a5f3507523494fed614245c403ef3c444d68e716bf58936e9d53b95df5764f345204b26c6193faf936ed7a3edfbb41ca2096a63e120a1e8b45416184650e53380a4edbc8c8f9894b059c4377910aad48b206d4408df7c9ad2c4028c55e7565e73e7a4627a53bcc76407b7aa67553e8b416	9e30a6ce-e6ea-4d75-bcec-5fb5005cf62b	5c77bd3a-e504-4539-bb40-280df55d6035	2026-12-26 16:35:43+00
\\xdd4f67db4df88e0fd23a7eeac9980cc8c4af2e68fbe4e6552cb95292d667b21a	\\xd4e8f9aa5a7b569b647b49df00032f1be7d29e3694933dfa2ebec9db11835a73	\\x73a97aca2fdb8320d6a4430441571d07e9ae8be0de548bf34c8a04c285668cddc6d6609a9841a062e16893ad0fd561bffc9ae4fef157d41d389d5a8a99f1286717b9ee6897e104bc194a42fbf0d5bc349c4f24785f0966cbcbad7885e789bcc6bf2b4e5b925a7df2ac8f77e868b6c69b46d647dffb8145775a216908d6423b2601b843ad8d9bf4d855119e3c5e77df6e077a5ad9797a952a90ad5d15adfd5192c283ed75c0dae2f98b382b5da1f62b71a1bedeed86a7f91a9c080420b031a1db13c72554e0d8ac0ef5049cfc6e95649e9b0e4d70ce16fac9e4b0b3ae2bb7e8099b6a2b7746d6c55ff5962982e2c39ad59005be2bc13577350147194a145d8dc1ab0dad4b12a87d54b48d636bfa07200b2b1937f66a6b1ed8d068d2ab00231ea1095130b273d4173065a8466c5e204abd76ee4f7a3cff68636b0957271bb627beedab05223059b5c03be10610ccdfd3f5a61f0df299a7b298375c2a930e8b5a91a256eac06cca3df6951d30cccaece2d94a2577704317c6f82faa618c2dc3daa550285a5411fefaebe11fa0bdf523a4520d992a9991af0185fe76c2b4266f96623c4f03b0eda333a36802570a3e331fca323a432893c71877dddb12f1da3b80e15c1ee4b70c	dd661d90-60fd-4332-9c22-c63e64c90ea2	1588a17a-2754-4655-81d2-9f3cf4d1c270	2026-12-26 16:35:43+00
\\xa09fc32fafa24bbc9c86e8ebca53dea246fe1eb0bf21520d90b5ede4ec294bec	\\xafb98ea8f09bcad6104642188f91c2df7d3a67d267c2c30c4c37d96c0de94a09	\\xdf0a6a6737012ec5aeba8a78f6182aa8db90e924f4bc5102f7bb3e4762cf3adddb17a09335284b9900bf6a2f0f0405b1d94fa426a773626811f9b190d6d73c88f79f8fe5352d548bb7e2a6fb0b	e1e028e3-163a-49de-8a77-158a3e0e3952	15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	2026-12-26 16:35:44+00
\\xee8c643d004663a47ef7c7d97286c307bfabdb393f129ed14cdb964452104333	\\x8e032833bcdb61d7094772383ddc8c4420541026c6dde9550d43bcd6d8080953	\\xf1a244f9e2479660cdd4f61051769664753ec43625c6790ad458b3d9284bf780336a35e652e96e90272fe5894b75d52b745177e26033a310ebc44cc6f78837fcf5ebdbd69e04a39afd34688adfaf6605499e13e64f45e4f7abccd7c80718c9d44949d5ff50b657edb06ead8e27dc40c035331ac2fb5ae02b96bd5275c8a20a137f2b2b465a68892bc2ab1d733ab773fe4f22ed745d5e194effa78b3dcedc17a7311f5880bfa931aad67aa55990cdb905970406179762bd34887dee021834e195d0ea1f0e4e3b717928ac8bf8ee455c12158ebdc9ed3337453984058c2762ff663a9cc0e3e01cecb9cc51364971af2e0f9c391c12a5603f57f7e799e51f3cc23d59e6bd4423fc0aee5f8c8f6a1e99a62246788b53120b66639ec0c9ce0c2abad1d12d64bfbd2681e850e7c93bba4f32c11b29c88c2b33c8f331ee845d1510e926dce1eda8f48f7c058374c676ad1a3c0ccb9ae37a81680156d40159b20d1b8701b4e9891b966d70a87b6d69f1acf6f9d3f55789bff06b6be2c048e2130be9b04cebec38823cd9fad725a87f9051dae9cf7e0890936af339cecf92c03ee60072daa3addedab30bfb59bc03d7986362ab32f831f5fdb63573b4dcf063c09b38ef8d349c551521	e1e028e3-163a-49de-8a77-158a3e0e3952	15c256da-7a51-41b8-ae7c-e7b4f1fa6b39	2026-12-26 16:35:43+00
\\xa9811ac6c04ab8b255ba436da48a6ff607c9758aed865eb59eb4d41dafaca8f1	\\xb3920d7f9dc3f2d05a92a115b7e74c5b2bc2c3d8dc5aedbb447580dcb0bd18cb	\\x52cd00218469827126bd0b2f5ef45da2b3e92f402e9cb4fd25171c38df1eefd7cfd7139567e5411a2c47bbb711245ec8033611561d6045dc029b1c3394310527d603dc3e2bad2bcb7fb90cf847989e739e03a749b3cbffff7f731c7893d462e400a09793aa1dd440b09d97528c1b68506ddb2f07dba287cf1937e969399293cd3d65d85fb8c3205bdaaffe7456d76f57f976b5e639be8dc2f25b84d1a36b022da51369cac7c294c82a855408fd71c87a088ccda5cf2697ef6adf8d8090210aa2fc030eb27fc9b186a872fe1be348ff2e1d1cd5505c35d31db7833e88b44f95f6fb73e8167d1340f63c257f4710563b6f361d0b9acbf0c06ecd9eed4817e2c62e480c1e264418cb977b91a89bf72440f61d0f11a237685fc46606c5ef0aa8999040ddd421c2efe7109231cb773a2a033af0da9d22adab36f93f49fd528e177db2eb04da40e630f0f3bcff37cc36131952df657c878cb45ffe808efef561f06b6a4c9004eec4a2101afa61c66000a2eb85049fd1445c7db3c9b07c43fae1d60b329bea8cb3847f78126ec56c653fb93894e1e647b3208fa72cc737ee1fe908a8f2c6d32bcc093753df3a1e1a61e67c20529d68ceec7921d31a299419e776d4bde09b92958548	c13266d7-ffe3-4452-bd79-fd202f67ee85	b4154567-268d-4445-87cd-5a466d742ee9	2026-12-26 16:35:45+00
\\x89032007679b32cd099a583585d7ac3324820a80f35b0de2061a285941fb5733	\\x8f20105b2055fbcb7a00785dcd528fde9d993adc0329fd3fbd732e9be60cec00	\\xa0a87e86736090782eefcbf074983bc902709cf1bbd90c3553fbe751cf9916c6756efd3a32ecaf81782c53c53ec2e3592a10a98b9ccfc3f5e377731d7856e20573ab249c1219082fded722921f8ec084ba0cefeac8043c9a67b70500bce64e405d30d31b14d9fb9285bf005cc75a6ac98abcc272eabdc023a480dfcd5ec5adfbaf63b4e48f70e539a6105d7f45c5f1db2947494de674b312853e68f3ed924cd96572fe13a7fcc41675f74d754f5249073856b19e550e8b6e87c2d89851b588470402e2a85b691f89375b82841e6e94eb218faa29c33a367ef94568be2b91b13074e21715f0c73f47cdbc72698d575c84d7409ca75d7209f9109c98ba680894badc117875cdb656cb5266d045a00d67d2e2283fa66e5c29a6b8a83670e0199d54ec13dea8303bc0d24e32a972d5df46086de7a328acbbaf854eee950b9ccc3e8b0598ae2237dce83d102cea3f14d086395fdc68b87b7546ae3a054c8cf66fbe391084b326c3908185a9face3a7c90945a28f442ca03caf2f0dddb3b462f04ab864ea1d4132134cce8ae4f24cbe777120fe673fac1098991d4908bfb31a1a178f961d7b12e6ae1a097941188e27a8865c6632d03c0fbf0c662e294d01903681af837a6688848	023c8906-58f7-4947-b9a7-49e4a482a9bb	a8ccf5a7-e3e0-4783-92bb-c71fa735f435	2026-12-26 16:35:43+00
\\x6f14689e26c063d79a1695a29ed2a3124037305a7c583be1e33159390106601c	\\x4f997f0a66919699d57efb67725b5f1f7f5c787d757262732de2ecf1248812af	\\x4e8331d430f9e741e8ce92b616f8f3006981e896db21c4523d7ef1d53d46d06bdd5754090d90b464847332215584fbff602f078a85505133f785c8bc00659a4d8d7596303fc715429bc1ccdcb62c51a6af447e899b8403e811815d7e9fd0a615e12367690b245fe1babd5441d5514c3625bb1e12ebe827ccdd311ac68ac8c7115e5f506d55cdc63316f22b8c9cd8f86a8c5e8ed9b0468285f7157340a0903bb395b11c416899250dc8632646602f371bc9431d9e690977258637e1	b0da68aa-740d-4e9a-bd71-993f84ca7971	\N	2026-12-26 16:35:45+00
\\x8b5ccf1be66e5c6dcdef7aa35665382d8e698057b4cfd1106406b6f43dc7da9f	\\x8160924b9fa717c41bbcbbef13ee82963c3b8318fa84d09b745a0dda81ea4154	\\x4f402c4b4441ab7fb1b1fbedc0748eb18c9ba357c284dbf4b01cb4a43e596e73364adfdd5fa3147d20c88e634bc01886e1c82a6717f865b21ad36c26c9f1b2700721a361d9b22ec488b3808c663f48d99627e04f92ed7d79ec592345887130129e6ef272be5be9c2a128d24e0a04b310144722b03bf9dd5968904f13455abb21477205aa289cfe81fca04739d28df8fb0669aa9267f6afa09e7113ed6496055409ea013ed07904be467c5e75fb4c6d7afeee99601ac872b336f1db5453a041e86cc24931fa61b49ab39c5df81978d5	c42637e1-25fe-4675-9d7d-8a01da1a6f70	b03a1476-a711-448d-8156-6aa21d64d2e0	2026-12-26 16:35:43+00
\\x17a8dda15cf3f4c8bfe16506060e74eb2d34ce3e91c59dc1ee52efbec7cba009	\\x17c3d467b9d582e535938f6efcaac67cdc0fdac8f028fbbfe8555d6a8b10e250	\\x3093c21ddc2de4a1c011cc3e26e20b219fd829d908d27e83abecfebc57828c2cef5cee998393bb13aeac4074e7760ea5a503737015ba2cdf9e6365055cad65324b2fcfc3fa5957860db9ead4914268e300e759566942cfd2ce0142db75e80b2201661d587f1300be27562454e27909c0	023c8906-58f7-4947-b9a7-49e4a482a9bb	a8ccf5a7-e3e0-4783-92bb-c71fa735f435	2026-12-26 16:35:44+00
\\xeab2e423bd5ef43b65fc080eef3c848305795a0f0c46f362fa58583f9aca26ca	\\xdf38d4a774f518e6b339ab91d2c9a67d63a2a14419f933c45309fca47f9b962f	\\x25133e7bd92ee82a1dc3b32cd07365b91bd3f5f3beba5e54c8395cf1d225e01ba1d0d0e72679d79c2c66fea4934e700edeeebbde3abd9eff3375cc22717f2502f51eede6328b3270d74ebfd9ce251faf01a78bacbf8920ea23d754dcce02c28b60a59b64d81da1f559848d5f2b7d22b18e9134fa529a177d6eea34afb28a03204835b5a02def04a7856ca6565e27b6a767c865cf7a474c5ee09d8f2dc39284cd82ce9e44a2b24940b3d14434a3792ff3a45f88bb92c9c854b21bf61c2bb5269bd99891dc3d5cba79801863c9979797f3b131234d4daeaa977ab3547b66aa91a3efc4b072aa7c9a2d85f0cdc73b76c0b099a95c932af61bf30c1a2033d71599d3ad503223bdba23de1a7a76eef245233ade7a3770730ad850c116b150cf95bdb6fa496ffd27200363aa30847e0a451ce4429158158084444fd0250f2764f3dd5ac6e078d18e26c08a6e456dab985b7808dd2d9bd271ee00a6c52c15267a15c131a039b3ede1bbedecf53f757c7f552551a23a9492a92b421abbfaca05b05a8af09c5fc5d96595d2d5fb629ae29b3d4ff08835c8a41cfbc202ed951f6f182f960836729d43c3b61974a58685cbce7aa7c4e9d9996ab399ef59e4ad7ac465a99fda984cc4ca5c	c13266d7-ffe3-4452-bd79-fd202f67ee85	caf321c5-5f85-4687-bb8b-aa3c6aca5823	2026-12-26 16:35:44+00
\\xd1a86ee99581acb4daa60582e352fc932ac3a3841d34391247cb2ee6b3d44a58	\\x7ee990e2acd953ac73dc398bac6be7b52ee9d31663224fb4844c39799cd95ae9	\\x00e5fc8ec4454c3e23e12e7748354ed2720aaf90ddef79b2b844b173400580887c5ad7cac787e2243b478343db6dedb4fb04a34a2f5b0924f704c4a83120f0c1726c386a1b56dabf0e1bed6059b0000419496a8e05f768e47e85da3e773cf34a3cbbdb65e4973c2c9a2b5586aa7a30622265d26c71f4099cba7e24886d7eff5e7362f49bdbfbe1d3be9621fc4bb572a920456e18b792deadcbc8971e2648da286590662780758a6e8aaa58a48efeef982d93ddb304eb9b421524687cb23cad152ee6642363867eceb47be88ed3ab7ebed6d2d50f980424c2745b45be34a199dfa47e1920f43c39914f5ce7ec8cdfc38259c5211b3ae318cd63cbddb7fe770cb6f2eeed1ac50d412a948feae32f342cc3c9da9f65d63ccac2f425b8defe85158f24f14420c07b0787003dfc772d6008170510a426ee125ef8f1b956611e29bac642364988df56368f78ae0b5b750c0a91fab5ffb1295ba41e98ddc30df7e3a946e3b822cc47bb475b2487ea41de74baac39d628f68271a09b737dce1d352d73e7e0a8590951b1df39a30be11af8c4055f57342ee32582869a8ed06ad31d2b8498ba13dd8fbd523fec42874b86b62ac774104e22e84b05d6b0cd3579b902f2f40b4a5a303b17	b0da68aa-740d-4e9a-bd71-993f84ca7971	ed404802-164f-49c1-8bbd-54a5fb9288df	2026-12-26 16:35:44+00
\\xe8086d945309b36c38eaaedeb77e752e015a9fd24dc469a06191283d2732cb2d	\\xaf81c44e7bcf65151e3a6c5135f83ac7ea4667595caaffc06f0e0553d097bdfa	\\xff678ccc1f0ed03efbbee98a413865085709f8012b1630ffda2671f9e96814fb7732038d7aa411aaf298f3ac0390d9a7ac0cbc9b6603b01b82122f0c712ff9f70c11c30d7a5bda5be27ea29f89a2b18559ba3fbf40c4f8882a84622265443c940674f55e202ec863a11835a26d157d988a1a35fa388b77ece5617d0b5c1e857f61afa05255665ebf8e61d66be4b78af754c15ac38c2ef2e217e2aa167222846dba5cef127fda1243898e6969d121300554ecb5cf94c84dbee9393cd1adf7f51f91b1bd2757e4b1db6ec5eea2373a0cc7fac5d9fb8d773ce8c002929eeb063eadb28eb32a0d1f61707fe5d21ca93396faa65334df38a71f94da26667a5747364e9bd9b0b408dae6b8b7a70400a140897a2966eaffbfb5c3e0b2eddef454ba93c7c6ccd57efa44afe9d4e7c035ba3577fe576b6a018855afa29fc81c160e62a48f5ae6b564db8f72503bc0dfea54465addba3d1499dce8f54692cdca9851bd4dce480369624c841f989080cb47bc1a2ced571c92822dbde35c8b1bb29415c337213b3664ce7badcaaece0d646d8980fa775db461970771cffc031b9c6e9d5298b585e691e6efd232427ff880d5bff2d829442aa5ef1e1edcb392ecc7b395ef0eabc907f5fa52	1a60b5f7-42eb-480c-9c81-a4bd3c3da1a6	a6ff4263-8e1d-4915-9e06-4d67def89406	2026-12-26 16:35:44+00
\\x68b1bfe43f63a32d6142bd3ae951fddf818218d950e50496abe7f663c0c971ae	\\xfd904aba19d4037eb03a4299f03fb8b0bacd5efe27890c3884de83174f9f55a5	\\x5a84ff9959d5937b73c1b3026c909fd9ac01876cdad9f08ff5845bae362455686fb32bee6ba3871c2379d9498d29662c8c321b85d9d0124c08954f2f8c637798994789bed095c400a00c5df652fa0926436ed3fda9ce2e500ac9ce655bef5a3c43c3c8a535e59cd2bb69cdce55c04446bae892c7e8eefff889452311f740b26289c34603d91cd51169093bab4488315068628f18298b90e6ad8797e3d48f8a7f5cdc9059897db4fc2a4d183381e1d46e43f5bdc2adee06ace9e5ea9fd3dd25294f3d77272274b01f09472f2baa637fb1fbc876f7ce45dfa2dcc58680fbf947e4207f9f4226379dc8363cdc88688cc310013376555410ba3cea0f3697ae5577233dd82944c4b4f4b48675762be8189d1ca878b398601a097a2b1f74cef3eafce05e4062eb08fdf573a206c164d25175ed917fdd44cba3a185368fe45579ae96a39e78daafa8cd1d5dce7987450d5a1978c897c9985e09796b72b708eb39992038214a335f74cb028c65695e220d0a76552e6532c95a20578246e7716b16a97ac99fb4b48bd8aa29fe7bfb1a0f9de4907273fc1ac0c391ffce9968bea19a911e2960e9226d25e3023f7715066da29d1dd9da7efbf3edd9bb9f10c1d1d439a22412f2bc908750e2ecbe	29f0b9ee-80aa-4fc0-ba07-219695712f34	a834ac05-ca72-4b05-b4d2-3c73271527f4	2026-12-26 16:35:46+00
\\x088040c0a1ac7fa3d26d80a54dab90183190ee8c488260fba6e00a3183e2aca6	\\x0e1c9567e50055a03b71f1deafb5dd4127981d19bd1930116ca3732c589cc80e	\\xbd38df6ab7a10a565e6583f31a21c4fde76ab259f481c96f1a221bcc0b3701d95a7ec611154b68c12fdf92d86e453e36ff15f92bce5002b4e06f35f517715b2226816ab394747b3e4d572c9ef633346307e894aa7fe9f5fba27653e8d0c28c7b14613b2e6493c837a72a8cf41703771760520bbaf6479f1636e7595d2074c88eac7e750715d03f848c037a40ea5d329fe53a19943d1855c793e09ba09447fecb79daa5b877c2e187934c4106b7f250232377f8516fb7b1bb8915ea38bfbcae114f69202f3e95b7e546525ff69db79a0c0d8e0195fa635f7a8ccc9f004acb334e6c460b81c0bee625bc2c9d3b9543f70277f8c469090162b4c3c8df5c3e1236a1ddd46fc4b8ee149127341ad8f699b4f0eccfed320673c53edceeecf58078d5e940e48d018afcbf88e69ad78064ab3b2a58ce147e5a8f851256be18570815b4347f7831cfa9d01f4f8ee9416278080c1d38faf508ff006f3be283ee7fe275514e7ee212bdcecaf6d763952a424d9ead8bf6b80aaebfafe35abb3c5877d04e36eca806984a79243f14cdaf5046205a114c25567f2565b20bf33265f40811f018fd000a350410e6e782d65de3dcfe40221321bb0d56dbb100a8533959d1dd99b3c90145ce8f06c2a02d	55890d09-46ed-4042-a6c4-bdf4d8ab23ec	3b72de96-2398-491a-8950-f1c12c1d84aa	2026-12-26 16:35:47+00
\\x9da38bab32b7b7d9d1052762db76a03d5d105d871e917bc9db44aab4594463c2	\\x034a9e69ebf6eb4972f31299eded7b880078ee554b7e02af181574e302099581	\\x13a1447a6649ab376d4f88043c5bc5f1eea98b3b49d5850e32cb1e5f85d124d91bb4f23a0e9b5ca275f7998e8a25dbe77d2ee4c7575aa31592fbb843b6c2e0e9a98e00351301a9140d2a512720e5a32e9ed5c74470dc6cc83070b06b7de1b8b36f490ecd6cef88fbdf9b1967bb850107156e9f65021fc3461f4d8cddc8434c7a48cfdf9527f559c69b2edda9e0ec5b9cd0359c0e0c1f2bbf13bfcc016d170061d4fea8e930ee0f14c71b0801f9bcbfe3b59300aa46eee09559bc3720a07ee5009febe59146bb6976094e37ecf390b8b2533bb7e581ec3f197e8ed0ad5c3e149ee38013c1cebac6dccb03bd7396f2e07a5b1a5473992e874f68726bcae6b58eb97226c3b6f1deba89aabefb07b853f81270613e7318c5590fd7a90fcde787a77cf71c1fa072137a8489ef0377a0b5dbf39ca3c8e2c85245ab112a8b40090f10e4f1a4fa938e697123b704f21b79bb716053196f4981971f9609ac1d42b2f77a1aa8632de58ec8f2bd81c83e6013c881ba93761f687949193e6b7a12217b92d2d75ac219cac65381802e1dbaf3a22cfb2f7c0149ef8c1cfb30909cd51699d23fea8bcf863f0024694816401a7e97cd11766363791cebd3add56ce8225010458ac0bf8618cb608d78a4	cae388f4-5a1a-450a-97cf-638a0a7cf02d	d3c5e160-dd06-482e-85ec-ce41954b75cb	2026-12-26 16:35:47+00
\\x4fa39d73a9a0f9894ddc1995d71d347742a19c101117c047a392fe0a2e760106	\\xcc13ed7c0a1c5bf48ec062def4d3de511ee22ff6f3ce1b9b8a38ffc9b8e74908	\\x55e0ea79513ab285425ee2d03bb8672cc9cf076cb8b47f6e593eab438b5586fd427aa36ed93d69c2b92eaa78e6cd81896b9297d55f487020b6bc49093957627099dc13e349b2947b842bd893c6a5c29641e98d784bc775c8167e29caa3c6522fc5204169b7cbf6e3cb37f5f44beff1dcc1f7cc41ec05f842eb6ef65bc2daf8d61d2f8f90ebaa14e096957fbe60fd0d59c3f73f65fc5a1188c46f68cd21fb065524f716ad576bd5083ea023ba37d4300cbc15d644e1a09aec5487be12ff6ac389a98017a0f1bda248ac0811be90e4ef2e78324bf57c2fd65295d998b57f1722d96c11f8af3aeef55ebf9f70357117ec5769f9c88bfdc769a795fda9dbc966791cb3381cb2830bf94c8060c786acdcc5a908bcfde796a1e3903c92d9050634f9cd68c262fb183fa56c20c8653b687e0090394e700d4f5f0b00d470a09f06c2442b7298601e6146d0a0eab1eba8e17657081be8564532f1e0c19450739745fbcd51d375fb032675f53ce72944489b4aeff919fd532f310a0098d09a4f28c41741ea2845c1480e4d73cb0ffeb815e5be8e6c46325b4c05800e1e5056d74e80c3e09fe587a4a455e73cf783f4d25079fa9db461ce6714a36b723890fc78f23e4686feebb33100f9a3a8ee	2f808e4b-04e2-4f68-bafc-d67e96e43b3f	169f634e-4518-4b4c-a1a5-ed4f2cd084c4	2026-12-26 16:35:47+00
\\x984b5963b7fe4f12f15f72326bdc773e3cc29d8b81758a005ca9c34fe821d378	\\x5bb61bd4a8181c89ac38c16d927a6a536656e85cbed9f0ec836714aa607d05df	\\xa3c37b253f37e79827082989a36f80050fd64d7a3a843d40cf63fb330820821c58965572f46d9ebf1ce109179b1794b15d7aa61570d9de25bbe9373d92cf7e65ff702d3856d91dd71aea236b262a12bbee2f6da87a1e7c306c6bfa8f08e8c7fc28dc38ec343853b46b7711930e357fadb2a583db48abbe170bc0765e2365a651691a0ff433ee327c3ab92130d8a19bbd34609ed801b0ea1e4ab26e02476c714a90fcbceb05be969b90de2f8a564fba654bd0f9bb90ddd28cbbad53cd7faf11dd93d887f98c59e0e6fa462d2e7485dab91e21b2cb999d1a868e7a8bf774fd8a48666e7de64886dab4d9018b9032330075f85199a3ffb4145cfe45eb23520c9e2d107c02e750434f186fe2317419442bc97a689237d6510436864c6b5c1d02a28cb1aae4bc9d8a7c02328ac5e2b03c97a20b01a228e68d40b79a7eb3c9de9add1cf70543e4cfeb4f3048ed6efe1cd33b6c8e9d8f1a6346ee6f7f4392fc69aba790bba30b53ebc26d45c5b8fe1af066ec3ebf67da72f89ba66597a59026b5306b12e3b09f657460ba6dcc63d3ad70dbc619c7500666e2022d589c55d74d39e303a46cde53859f9fb7871c49aaa68f17057d926545fcfd772aa7b1de828345ab7039516b2736c98226b6	ccd1dda4-53b0-4ff0-8b87-8d83e1a54d30	46739a70-a991-429f-84b8-b88d7951c0d9	2026-12-26 16:35:48+00
\\x7a6c2125b03580db63a194dae6278f78a30a37c11b9250bc797c99a9013da397	\\xa3831edfccb3bd97c9891ded5a43469e11958ab7c315a7ced84f8bd6ed631dc4	\\xe174dfb9e340537e4de69fda84e885e0a11965045b19c441388ea5221b401fd86b527abd907d4b61e8cf59904d26e25430ae7538dfc0ca44cb81d35a4ee91a4bda0e9604177d0ec524b5a26a5d7640deebc442b7f39b316dcf5217621d78829cfedf1c3943c07546a969d757a87c85f7c52dd570e756861c1a05677d99f0fb94891bd18847c43a5d06c0c7fef3f2b1cbc57c442d9a6f48787e2b9b135e8f4c097c5e0e730adc08aa2ead8e2cbd5b8eda4a60b022dba3048219f262d046492357d02091e6c12db3575b276e6d9bce27d06c431d04226f55d8655877f2af2be319d8b4d45d9238f5cdcd4c5f844bbce30e8515dd53e9be3dde83c2654c62c82b7de01cbd911e6ad77cfd8dfa86024fb083aaa1d98aec9f17f3fc8bfbcba7e8098842d21645808df40bc5dbf8bf5bc47ac433f4b57eb6449ad15a1d1d0516302539803a4f02fd930222c128176837ce2372b20f310592ea7a34311aaea38080e041b8debe32a79cd68d5b3cbbab19bd1a04f35e369d980f00bc5c2c0578d790279cd3577951e0ff63f672446457b842ad40cb25310b6ee97481e5e3671bbc23e822dc78ada7a949a8f10d1cbaaa7acaad50078bf0ad0773b141de7b32f13f88d7d6fe3437daf817bed5	2915c13d-b7e5-45ea-a7e8-00425b8cc7ab	656872ce-c762-4a2d-a0e3-0f4db8aaf69b	2026-12-26 16:35:48+00
\\xb13c81c9248f72331cefd6d20943bae02b83e68290e774fbb65779a65adefd49	\\x991a68ebcb9f334475b971929fc5d73dbbf7963387764469353e5646d1361a53	\\xf7143889101eb1f916083601f92cb5ed9d579648a1f6e96be62bde8c198d582cb19b2d35e321567b542e83965e4ff96f6f7f69a5216fe04fff1e197454d815b18782cc49065386fc8e4caa88470d5261e648569e7bc75b7a88a20eb9a8ef92fb5fd38a2e03b952ca3966a6b1314633a82fceabf2994571be49abeef0fe15ad4999987067f30b2851bb2137730fc2322a8da556aaa3c3bca07537e8e33401584588a950754660466bec15f1b31d0e9a32a92dfcda1abab2e7993b15238da5fa51edd5ab80952d9220d6552f635a98056b0401c172a6c85ec7a184e2a3d497a8546d724b59be5565eca69885959b96327341271e22e7f04b4a59789737089e4cdedc61232f216cae015037ad4d72e0a2499a5cc0f5fb7cbb5cc65434cc488bdb3e1e0d36a53ed945566d3d9c2a70d668a9009b655d87c0eaed7e33b364be974c5cb2b2ab2597038a65f00793ba40917bb1271b1179998a5f9e7fe2e59a515656a10805880b3a8960864904a13211d7ea0bd8a30335ad4fb94b5f7972b4de323c1906a79a55e5b087f1d3cd11c8cc818d7d2763ec84fc814d3e4ef071e9ca31733fe46cabe0f21018af3969ea09531bc36b07eb5de44cdaeedf8b26a3bcc1388076d716824760b8fa7e	68540d97-0655-4c39-887b-2e947870451a	04c18e20-3e76-4aee-928a-d0e8ad048a7a	2026-12-26 16:35:48+00
\\x77fc5054bbaa9712e70a467c4a14c724362f0cb4ad1f4030b576006873b2662f	\\x11996f4577d1790f283905c18ffa6d418e5049e87fa6f13ff11f46bdd0733ac3	\\x1b8eaf825dcd5d3154a51952a8a3fbef933023666d13f30595b95d8b9a93e9d83e03892bfa6c7f53484589cc54cca8f026e4d32dbbeaa11c28247e0ff60faef42e69a07176ee3d7be95d492b5a1cf7ba90fe2143ff46161773cf2632ef4166a27b11ea125f5fe45dd18823b77baefd2da59ea8b24ba585911a4ef9d4f16fe6e6e61bdf9626fcd9ac895eea4ad0263c02423da6876ea077bdbf526d89918fc214412feb196a9221a8ecb643219b7791664cf98341a2303ebb10e7d79c5871a3774bf16759322814	68540d97-0655-4c39-887b-2e947870451a	04c18e20-3e76-4aee-928a-d0e8ad048a7a	2026-12-26 16:35:49+00
\\x5c3ee61296dbcebff7eb15376c63d496314ffa0c2c24253ba127733d9f590d44	\\x0a9c1e770d462261d9b7662fc4b16339c6093d3286029658d20dd36a015c2754	\\xb51fad683275cd1360238cbe449513d40625de9e75d013828c4a65dad479c855b17dac124c87d63a044c65fd920ea96e165ea3da782e44d514482458fca39d1db21fd61b6e3cea937819a8c35facc5be01c23da1aca4e3bf288b9c42da04af70537d5421eb60edbd0797b077681c9357ec166f483b8f16ef2cb90f62ee7c192a4f9cc45b84702856a22e69a190cbf9576e092c6d4dd1d3b7473d082e51c8ab1ecd8b814b54d0bb8c6c0374552d520c8bc1001a6550ac3b6e0bfedb6549ec11742ef2258764596237b10eab980a1f5794a6064acf10402b17b67105b62ef8b9cae9bb9c729c3946d35f17223eb1fd95f8c7ea40759678836c60005e89d65704935c3a2784c39f71718d79c1f32af7eee9ecbd7e690f4e5dfee78f4f4fa62150d63616069bb772c523645be0be922273860217008a9f751d20dedc6c536c5623e011156847eabbbb47fe6bbe064a92abbee2c9cf296b47de486c4c33bb4a332dfd86cddc86ed351ec58a09117fb5d08c1d4664bfa79046ba8f2e65755a439dc02277d3143e6a7c19abbcee33e6533b99721770a0f7ddffaa4cbd898e0d623a5ed55c197505c8a8f65c243933f46abba79b5dc2f2712a6cda3fdba536336f60bdcb5f147b41680a40f0	3d7074db-a3ae-4375-bfa8-e74367865f46	501f6adc-0fbc-4167-812b-15693ed624d4	2026-12-26 16:35:49+00
\\x6f89be3324f1b4cf3d704dcea2e34d32091d9505835b06b20d35590576264efe	\\x24ccf94356f270b44fded185ec3914f7f7ab2909a4d482602b4116f5ab7e52dc	\\xa9fdc2004264aca96c1d35e0e71ac0e6d7314e7861dd776778f9664c8283ed35a17ede33034659912262e644b50f8c663ba823404f4bc6246e6536d872978d0300abd058efc1145b399b87abddde64965f8486723db6527a99c970f9e849db4f75c6cd5bb489220b891157fb65ab2b84272af54dbe8a8b92fb0534a802536577b0f6ecd755f42f92181de396f1b9085c3fb6a3952cc2e70c638940725f9e9f158086d1b8e7711af1c1c3de1ae4bfd1dc51d104c0db8ce587b3f6f6b6ce3871a6fccf3a8e0938e96f3569cc2a76d7e61b0346960ad8d67175598c82df4b92f0a4785ec0cf5326f1fbd1c8f7261f1469f4cfcd40c0959dd52af84ff301196b7129c07a6bb59fed81f57d6c425cce8b02296fbb89eacc880b5a32ebe24c4de17f143df16e180816f3b100ddb18ae2ff73795375e6c906864187f7724536c26737acb9b7c884d548c6f0cf68d8bc04daa615922ff1453b4c679f9d6162f6ba0854576c2fb4d801fa764e05798cc402df7af369af7cba7c845b150a612bbda833834e000eae39cbdfd8665755510aa73b048be8f1301b10b2ea9d83058133ba16b5b81d30e468e890c72ba44ce80b790d350cece2d79fad3a19c15389e92c5c6b527ea85a0732f8c34cdf	821f1f51-bf56-436c-924b-97b6ea7ec917	89c3eb40-2bf6-45c4-ab87-b4e1448ea100	2026-12-26 16:35:49+00
\\xd7998c6e42b37603acdc9e577e8998fa03ef1208958d4e263aad47aa39a42e95	\\x5d6177d73c25b81e6776adad3063187af8de0c4992fcc14269c622d25490e3c2	\\xe5cfd68b1f42eb393a87466eb8b5cada4f16bf3eaee22f02a151cbb5c522c5b45c2a05e6b0d7c181bafeef9ec263ad3c404800704e0262b77ae2fdb83a962119d06f43b1e0c5e458b9ac8669cc129651f47e7efc5851108ce5bb4b53be87370f037f620a08ec587f7bc9020b2fc01ded51e41fe90d0d89c9c2643469898301049e80abd4079de3cf2dc6daaa7a4b5187dc81dc4e588b5eec6f15d6903b5c9d0e4406b6efac5e4ccfd0a3fc92135532d137b8b661d03a36d67dd1bfe9382c1123751cabf7fc2e94	821f1f51-bf56-436c-924b-97b6ea7ec917	89c3eb40-2bf6-45c4-ab87-b4e1448ea100	2026-12-26 16:35:49+00
\\x7a689a764e0ee78b120ca1fded285025718e18d4297bf4375935491bdacd8cdd	\\x044fad61468474d3de7e860849a930c63faa21eb2825692e664443b427a59535	\\xa693531794f0b66cf58342be566c2bbc1d66e1fc9fcf7556c4abf29a5d1cf142c0b10156a5ff290f5921852e4a7e9fbce9f1213ba10b5faa7472758df6521109e08b4c17ba156f96eb96470598f2046b8d54f9c78bc9623c20c2328f7efc78a9a73d4b7072abe80595d5359b71fcae33a5ff01934453d7aa39f1142db2c11c4313b4bad3a8d2beaac71c00e992643aeb242535794b06065250b61ebc53bf77a8c6b1e17549b05895206896526b93ba2e3115bfba3f6142571076420f5b4b3cec9c090dc56d1052c6eb024a3180c3a73a97a01a8d7ea7ed9e93daa7a7008bd992aa4a3180e7406cbbec8e30eabd9c864724dc968d3da668d86bd1b3b980b8e24b0b4ce8904450273d8136b99460ae111ca29f2637bed37bd63dce90baa6ff05f7e3cab56ea4bda968813c2939b425c04b9933d5785cfd638f3a9b0c300c1442ee3b4d6ddb4c59c768e4f178195e037fc5c0fc41b90899dc64f87850016702c8487f4f8aec4d563c1beac9fe21e5a7eae8f0b8976e97a8bb16338390634138fc7a7a7f6d55dc46348661fab888a673923bd4974ec463ae08ae7c50956194331a2290ff956edda2e78f353196a9967c7426a692f664af9971729684b76673ffdfc6b0769e07433c4514	8dd20efc-ddcc-4b91-821d-897c475aeab3	138c203b-be5b-4629-a426-ed3b5d587a58	2026-12-26 16:35:49+00
\\x74bd48fe6273aeca38768d1ddb8b62fb5138b1e2373ef8ad1bbf3bce9f84c1ce	\\xc396c27f17883b2cac01370995296eeae4a8debde113dba5c1b9772c35ed4f41	\\x85308ff6fd5066650c1c03389f71063880133509d3f13102eff5f40a5cac7d5723ec7eca55e6ea4431c16a01224c1e1fe66aa48047b9c681c9c68122aca730fd599811c2c577c5cc5d43b38a29e5c23197549eb8f073ba2bd02d10fa66f678c1596374b549dabc7285bb2afbc7ec447bdab9231e4a59883048a3c50105f836e1ff5ae4c9c85c3e748078ccc957d68c22cfcec8a1087c2d746b25edb0a4347664db9d04d33203ccc331344be7f2996b4462827f31fae616bcf625d17906e14edeb9249292430a385db91a9a6dcf7ccdb1e9c0ab555f2215859fa635bd8b7b54d62be8ad95dc1a0d4fc62184ee7b5838b7c74a5b822046b78abce40bebb6a4729a71cc5e272b7b7898c7e3b9abf8d0b12989343d64222de02feae80e0f7e71b6e7540611fc3f131039e43a1e5abba2f8615d5fdb00ab41a85e94133918be86d5b006634960f5a9f7bdc97844400b53e15ebd846c3805348d6533fd585db15c14d8fd8d5932d3da01149f1310f4f3ec5efafc021a8f7f2b5e40962a4555facf1accd00546a594e9cf7700e5944b374dfe4e7b0b5582cbed3a6be14bfcdaf5f6a0f9c915ff66f084c58105666bc7dc6f07625da025029daf05ec2ee22a36a734c2a3311b8db48f70498e	dbe90c17-164b-4661-a786-25ec710cd18c	997cf782-1f09-4ea0-ab31-5e16aab617fd	2026-12-26 16:35:49+00
\\x2155c85b090519745b54f5d6a9149f6e741590242a90f6be2c01e62525c1f655	\\xcbd9dfe07afef4a40f145a5806b75748fd4f3e3673d4a4d9273474fb255bc846	\\xb493a03df3b4bdc1d7c8aa34e41edfdbc0e7995ed74df658892bb2907d11f4021983fd0e4f42bf53cacadcda16a4640f9174399b838f1b00e147ecfa6af24476e95a0ed973468f20f712893da477c44ce3c6bd649a04ecb2cb23cfa0308e88aa8c7a7992278012715bde7233a1b7c2a9acabaa0bfd00e43fbb78b27031cec54822f14b2c5d28635eed726788d7d799d61264a329e35de2d42cf3c962852726017e9bcc67c097e4a510dfa70855890ae95a9253f0e39e1354943efa1125ad5988f3aa9ca717ce68cec8c62d7ec33d6af1bc4c1b90c89acbc47b5e4821f243967627b8bfd0c0fdaa8c206a2d00508db91414d9795d662b37c8b3410d271ce6fd3eb9a48bec87b6f504833584d9c4c8cfa75c0bd941dd85ddfb0f8aaca5c68e8fbe6adda369dc1d5582637aa225d52ae848dd5887e6db284ead27c0cc64d4bbfe96f7d04b4fab320f48e1b7f7f87f88bf26182edbd01726b4c55c655248027d61c0b924ff99852152d7f3cdde05792176bbece15b83ceb026005d6bc0828bbf548c30c28f7bee2c85c073a69e966262dc5ad7a2b480e10065de78d96f616923340e92c0cf9d0b7a6acc5c88fca2af105b0500b0a96e90811fe3c0cc2c6565f208c81ebb7e7db7bfa8c8	11ddf107-0124-41b0-b02f-e0ebf37b25e4	e02e88dc-1d54-4f9f-b717-7bee8a9303e5	2026-12-26 16:35:50+00
\\x044208a8e4a2202f6a22168b28e3026cd2961203b0a25bc17ae41eabeafba58d	\\x9b4631f24129c79a4a7844d20d5fbb85c22bbb418cc3918d9123f18895a3db28	\\x0146ac8f60309fb5c43379edd4d1040771776610bdc932d23807c75f5e600de366ec38b3267e8ce4c2e628844d382c64841c56aaa3a179f59dd6c9cb484f8e3aac4de14c329afe492f84513e808e98e5fbf04bb40000d83a9e8b55c0d480ed730b3babdbf53ec88ab06dbce3acde8ab0b8aae5dbe620dda2cd6030e4ea6e6770f839fe2aa12459149ec34221ba1b07262dcc73a2726c066afefcd48be399b69831cda61fba6d712aedcd59aff439818441dee9f60ebae2e8dee6e9640f5a16997b9cc2d0e3525e1ae4d651744ade8bcb4270938c43ceba0cc762610627ce4491b9b4008dffd7008f5a0709c4d74391c03d909c7e6295d890ae041ec3f4a387c398d8080c53fd537b68b9233d88823add99f5143d6ccd16bf5844f59ce51dd7775103011b17e40f14ee41538e7156dbf8ed19b6075ec3d8fbecb046158bafd702dbdfa664ac0a21db617b4aa7aa51a8e49ef1103326866c9e1a398ae3f6d05a57fac11b6768ce7bee7210529efa0b18629ec248835950bc272ed66feb6f3f66ec123e86af36d5636b897f4151b8fe47d9b62a5fd0c4e5d863917c84ec1d734664e031cdf43d42096d1bcb964fd2519b980ea34c773dd4253cdbcfef375e3bed26d044b6ee2ddacb5f	282a90e1-b0de-4b8a-9d8f-03ef23457a63	db39b2a3-24d9-4756-8ddb-ce3fcb9c7020	2026-12-26 16:35:50+00
\\xb34dc7f983ae5443d36a77b4eba9d0f3936226cf465efb001574bc37f1032f3d	\\xe51a97bc65a259586f89dd201bc7b7bda6834ae7c33ddc09609c6166d1a03ad1	\\xa3322f9930c4d7bb0144596d62b721f35107029390dfe4a2c5c10b7f438fc661124e66ee1d8c4b68cbed20951e6fcb8642374f8cc61ac4f0dce4d0be164abd94b08df343f9d5b327a388cbd6ba28ea93a6c5e2e70b37d8fb35a2db22ebb4ad6de21767c0c79762b345ed940eb235129359dd845a27b536c22fa38838321ad1bc7ed54f00e032274384a4e8cd88de7fd5d6a44b2ac5b2fb08244db9e2dc24aa10b189cd89e4ec9448fa7b83e01fadf143384f7b5bb627df1505a73b8401a672f1475b52da8c06bfecd333097eafe49582847383626490ba33ddcd9a1495c62d578feead39b624b9fa0fd20a54a3da449a74ab87f3ade776ae5479dbbb1376bdd756c0610b5b62a8214c6ba23a89edb08428c7daadc4d44915dd64dace886479af4d3c80c1968d41b4181c731227c7a51b2152a25c0c03ec17a74ca35fda2767e10e4dbcfb96a160d295b652f820cea586362bd1a2a844aa79043694dc34b86fbe319b3768b239ccfe90ee96ffd89892166107bb10d7a23f9188859f79281ae388dda1420bcfac9568bc11240815408f145bdd0ab60d9da64b4fe82e094b1bc2c69d3868997e39df8d741f6eba2b627d695a83d7a19d5d118553a04392e1c51c895d465c8b9891ea2b	ef923208-b0b8-426d-8a04-115f85cf8421	e8f70f2c-c45d-40ca-9671-548db0d0dc91	2026-12-26 16:35:51+00
\\x92dbae01ff5d2559b246d784f18156dfd98f54d67500b88af73814169facebf1	\\x3edfdc1eb320a311a8b1f738d39831774013f538e4b1367f625cae42b9d19cba	\\x58d3934cf321185fe8082731f2f921d2ea097dadc5bff4ee7fbd1d34a6d70024aad346182bbf64698f2229d014cd6d496d7dc5e4dc829cf514a1d44ce84335ad6ac3136db02d7b41a0d0329a5ccc93ab127c801e825c76ae507ba79b29ef3fca2e7e435ed9ce61d51d1dfa716f074b065e862d636fbec8072adf1d257433780bf6a0771010828a82873d38fee72dc68dd4db42474f48d968f61f9adcb3671c3a609678234bce8f08a98233c6459adfa37490c785f4edae30f8e77c0775b53264632c24a966c75d1bdd9e752874839e434758453108a5b3eb2e1b8db583966638630c7b364198bc6b7052284dd49cacd85ca9c583128f05d5ee387177ab8a2dc1facf13062318e324a21072dee880c8317947f316986f82a7c3869a5804ddfe40b2dbc8ed3df56e2eb1ca181bca577e78ba5e15a431f1b8da75e7f87de7f49f531688db83b9d10321d7eb6251fcab286c65e04c33e54f62371a5824596af51865ca47bb8e1fbcf952f9d9c230ee7d2b64261ad3514f6f4ffebaf30c8034f9b379cf3d9f03abce1678833e7654c27827fecad0f7315129685ed213240130901f7f0af1bef0bc5b497cb048f90d20876ed8c98f6a8719a89b384288851d7dd4fa660fdd9df2bfc419d2	672a0bf1-ec95-488f-a519-d730e7f30c23	23823ed1-bfad-4dca-91fa-61dba229f327	2026-12-26 16:35:50+00
\\x6a534f0af16914ec4aef52a22f324a1872650daf72206e9407572c11d1b0765a	\\x42e224c44a16505cc448ae0c37b09fbbf619f3e09942b90205d156be822192cc	\\x4170464feaeabe2995fbe22d66a8ac2fc7e1e85bd29add150b41a49f859cb4a717f2f8b61bf28d93d35ceb452f198db0a5362c4903b128a400705463ae3561c0f5375985ff4ef6c2142a96453428ad22381b56bdeb70997fca2f664198acb13ec82fa83220a21311a02e7236c7004dcb2a6fb90792e2c4850fc4df1801140eee8d33e8ac7093b12133833a883ec51222aa13f5aea4885c9deb5a7af4b3aa716ed4f19dfda0d7e852925ee9d091aa377ee1d8358ec283869c9d997f0d032527b4e9f472c0cf3d24fa8f64a106c3623bc9591d272015f740ff2cfd87924bfd5330865128ed416233fda7a5a5307b76749500f82b71eefed481290385fac1e271807bf0b8286b62c4e7ac44e7fc9cc61498cb0568ba12c348c6fbc5de510cd434d04ee0599d62e7ebf8f821fad9b54850ebf09d29900607275aea293f8d1f3560fede38cc573ca37475bdaaca9c9e15333ce2606c9f8ebdce8fb91ac721d2a2b27a5ec9d9bcb45ea5dbe5a5283c8c26f3b2e3e88cd9008bc8721fdc8249faa51627752dabb1c536ce6138522f73347b94186ff3aff77e9263e695ce7170ec25eb2d734c4121edc3aa2e6c6c05ff5dbcff569855290e0ab40fd2cd81d1d2cde5746982d0daa9ad05565e	9984af9f-d259-4b3e-a297-d0b200b45188	ff1eb020-c5b1-47ec-ae4e-416ee3e7d17f	2026-12-26 16:35:51+00
\\xf3df6cb7c254c7ef695c6b11691a8e12d5203bc2f9671dc5caa94c5416ba204b	\\x3209b74620d5816f360bf84d9b519885f84d9e9bc7cfc27c380a48dda6ad5c14	\\xe99211c646aa53d1a6fe007fe19c875c0cff1a0c9cbebc901f5ab35de5e255cb93ac43fd1ea7529e430a661952f7409c2b9d06c6e51a801548c5e20c7441b0cac947df829638c8167e8a70839e56bccf526c1e7d8789f92f1d5fe73f41ca2acb560390e67c58fc7a72a0065310ca5f7d4f428d27371081e15ebbfca988aaa0089c743a440167a940ad3e799e22dd3c94043bbfe0ba64e35a26c09ec661bfd377f1c2c0bd68412ad98393ac9b7d3a3ee5eef5a1b5b650416ed4ab7c52fd75b3db8e5044e6b5177844ae135c40ffd12ce3992575ea70f6ffaffbb22ee734029187cd36f2d54b161c5b85ade6a2bd1ea555b171d75ede18afeb07020d7eeaf88d0c9c6e37b4a95de17be8e8d42e00b79ea292a01379943186806c49535944655423764abc305a2328ef2b9a027590c236c167a3fd1610abed6de738389dc65405b709598d7bccfb44ae680989c91fc764551868a51e72b768cb08d7a51dca35d929757426f533edcf75df8da252ad22a7383328679988d6ace11953dfb9de641d872a7573497d8fa9768bb2e9b129f72b456bad738606f1266257287adfb42277552dcd8900b0276b3d187b3f28fc79219c6bc45240be0354912475792512b9853d64d1984bdac98a1c	97d2d7ea-65db-4c4c-a02a-519970c9cbbb	93e55181-008a-4544-bedb-27788245454d	2026-12-26 16:35:52+00
\\x1e33d94e661479cd31488dfcbe2c80fe52970073ab8f2483306c36a14f840d5e	\\xc80d4e08c293284bd769baa6cb057593083df5fe804ea94bed6c38078e2e13a9	\\xc5c06c1948f03c5458c984e82c350d619e97ffdf5f1ab951dfb19efbd9023f543708adc13a58d61235146f7e222023476fab170f4b4ca4e77c713e825d89a6c07a91a20b7adfe9e8551bbfc1f2cad9fddc806d0308855de111c7972442f6ba2fd66d2f61b74f3f4979200fe9ccb2ccefff1202862dc0e993a3ccd707c7eb7a7d002156ba922519f5f0d04eacac2c6024e84a40587ee5aceaa5260d40a5d1ed38fa235dd11a89db7e083caf43d4b870219e95248275e8e7f2f53d592d40cbf8ab5020c97c5b35b6b056cf980a7fde3306622e20acbda2f3005b41b0165489dcfc00f16686c4c97233087872b467f276aac9f510f6d8c54e88b2f1913257dceaee80eb7254fccdccd2046744b27e529d5cfbc5ea5ce7d55099c2fe5955bf2aa4c83f9aff80e8ec0b7cc15fd2eb8c4428137e9a8d75c0a04e3bc35ea5bbbcf097da30016e42958e4629fa336ee7b288fffae706f9d15f2dfb2a199f610f978680a89ce5a2e0046595a99f707a1e0de4e8ae5f15539aa79f46cad4ea1ff0904e3346fe07e5eaa53619fe5025c840b1c5a0dacf01fb4e5a3086c6cee210d4c3cb2ff873da2f0c3f59220b079b0650b5e0772b488eed22cb23b68c8ee529f9e1493e481e15155149269f2c	4cdbf382-aac5-43b1-bdb0-4dade0912f78	64f533ef-2a9c-42a6-875f-dc111dbb79d1	2026-12-26 16:35:50+00
\\x645a05bd218cf7c5a08201240a6c4f1ab01a7dcf07a4f1243e66de51ca63806c	\\xbfaa2e263e0c68458e8308db391079351c4238a7640e611802d3f3b41e26cb35	\\x5b0bc3151c63b060c4aa0fb0f3967ffaa8ba1adb29e4cf459c9c18d724ef7d3e4388defe5e345a5305a929d3fa56614b3c54aa9c3b16aca5d4a8dacfe48193127bf03f53392433a966439bf32b633663c60d23619ecfc68330cd9ce8d115dfdcc1f6abc6986c21a6a08bcb8e3b02c34daf7af9599998e3a6b9798d4460418b4836f7b4e7f798d70602b32c117ec87dd2d6e74a17e89da325bb91a55bd85bfaa75582e60ff05c256be5a168e16400f03a21c97da61efbed79c0c4148b27eb433547900d9230931985798363465bb0674c28bbf77408c0dd15e37bd6166b27f4ce5d14de9aca9139b78954d2e84648dba18d15d4bb91532b6c31451e33d341f00525b7f6edd9c6f0f85b77e8f266c92c1410f5b36a35b8ad778eadbbc2460d5985b6fb1524629c91fefc81092e3954e72b9a5d9608369c0b794c2ea88878a2f159feb8f08089f25c9285de516317f406b4a3070c0f4eb63179c73361ec36663ca7a9043138217acd4291797b12378c1ea80759adec25ade3efedb58a529c30045b69d509284882cd816bda6b060f6f19fbbbc722aa732b3f58c0bc9e804ab858902ed66f6b6785a7a2a852f3e488798e27671c592b19ad709a490d5c9d832227b07c42f04406297e3f	586dd27f-9bf8-409e-a3dd-0d922047bfd6	e9fd091d-fcd9-46b6-9bbb-0c113714a35b	2026-12-26 16:35:51+00
\\xcc10c63ff8cf5a209f917f22126c2041c99d26022dd30eb42fe45aca383b437b	\\xc6bcb8107c611ee9cf77f341b3971b7bc7130e1c59329dfd0997c5c2aa92143f	\\x4012bba443a77232c33f02790ac67a945d130537e712fc47fbe661f24b3284790684bb974566983d02a9f968940cb2089584ec413bc9df9b7c1533420203c2f5fd68b55aaf140988c5308498e366038ac2fa908c2259180be4e677d4022b683b95519271748a489587ec7281603a9f3456df82a2e622f8bf4aaa23010085087f2a78416b272a5391ee3b4f45aad76dc5fee85df99b7f53596fa982ec853cd1465cd548d5ca110f95715cd6f3d9905d1573f72302cca341dd9f525ae4fa97dee0533909981e58452769112c833d4f90c0eccac5804b4d1c4b76c893258417502d89a59fda3ed72d023185c85fdfc8326677fb06f673aded84c4038b631ecddfb27cf0473bfd21880306840daf378194a2ce76489e1746207c8dc27152bc6fb810aced27ce39c0c5b8c0b660d41c23895e96cde5d994d4f818fc8567c9ce3d75127478b6176be067be162daf653ef3e3921f4b3a25083f68b87e5219282dd83f839d26f6dca2b0ece3825b26e981cba24f7c3db6a67268d9d1c61414ffb68d5c7a35198eac8dc8fb4edc454e10122ff0dc1e8401ead0c2fa86409f63d22faaf4bb31f93fbdd2bcf2f24ef9e97ba95740bbeb0fd0f4fb1485b9731e9ac66ac09c98e65ba5907b897d1e	fe9dee33-732d-49a0-8b81-e79da0a92e82	e781d770-14db-41fc-8cbc-01509e632131	2026-12-26 16:35:53+00
\\x7dbf18bb9f8eeecc8999191060a63f9c17bc4fb83cf756801b92dbd9d007eb95	\\x6041ed2675ac7d5a1b81f2ff5f4af24485eb4e85cf12467e94dffc448189d530	\\xefa29079a007e1977a2550d57aec51a5055ba446d68aabde7c33f99f26f433a37c8baf3da7b4ef4d2b84a04d0a30e0f946c9ff0ceb9581be8af2b7d7d7846922fc7d249348305baaf6d587294bf2bf1a65c77511bf27f8cbc341930da3452fce40697c7b0b1552446a5cc5115c5dc0b1d9be192abd0e1890ddfebbbf1c29020ee017dad730802131da5414e02038ba3bebc04239a542e987e3985022ea475cbde7b72d7c913eb608ad0d28491d0f807df33b0ff6d0f7b8e679d1391ebd7376c6b274abcbf0a7c937eb0d0f640a17ffd057b98b81e385360daee5a54b8f8facb54b6ebb618ef7c86583d2eb27a6405d18b2b5b05832489c106109551b273bd65334b530329aee35c47c6cc31480b1be7e9d5d3b0c2429d7a902e3764259822722fcee26d8e79ae583c61e9a97ae3349960e5108899c1df73a9b239a085e0b01ea03260774f747636b9bf5fa0906b4d1543864afe2b7c5bc2446ecd3cf47aa9119801fd5d8c029be7d8da85768946fcba5ad4fcbdaf4ecf53d8ce0cd33b3ea82f8b117b25926345dd401c349e1962f4a6210deac290e0e0529dd306f82eef39aaea18533a09fc4f853cfeb70b0b1440b68e96999b283352cc2d6905521a99a9dfb3e0fe9edec8c8843	26a16e08-21c1-4cea-a796-74a3396d6950	e912ac4b-67b8-4981-8093-f44fb1e7f605	2026-12-26 16:35:51+00
\\x9e4a546955c5ed3cf7d94f442a2ca6e11f92904de4c4a35839b3471058681ec2	\\xc09a95dc9a9a5583fa67bb56b2afdaecb450a27fa8f4e879b4920534e09bd7ad	\\x53bbff2f1ab63bb58450eaf0d848ecec89091c9c1babcf0d5ed74c698f97e007622c006a4974b24c84b50d9bc7aea6c63d7e3eaf0e584baafb0d2a933157118f1aa64fe456c8525b1e8c837bab444d1c172fc6d49dfb458164a4e8e6894586daa1e8d6ed00934804dd917e8cfee6864839ffbe7dd924a341df7c8fa54999b621272acb3e15d3bc5c12236045d35c21fcd88b6d4fd74fb3ce4d2a8c1af18688e8607742038f1ce7ba9a0bcab8b015402df6d28797f96e6ed367a36cd6dda5e8ec4dfc782e7c1428e42394b0a742ac4aacef48431870edc2ac935e237f001343f133b774665a22c4c1607bb4aeed9af7a587ed959592d4c0a9cd0dd07e5cc01e2f6c0dbd83454939c24d829e44f0e24187ba5b1214ea871b5117c5bd1a64a79dc81dedfc7d83b037a7306b2a8db598fa6d592fb26c9ea4294fc52da9d2c744c0e4a600f3ded51321e2e2ba3d7993b598812a3472e54ab2a214b55ba8f76e90f5641a367a015c2c2e3f634bab2e5c6e2fe724e3c9309f941a7c89dafa2a4808bbbcc46e412d67f6e13096dc47b77fa8da6caf0faee432b39469e9d84ab4cb5447c753415fce5011c65a5d3a68cb6dd6d012648bc2173f3cbd3455478268ebf37b5105f3fac5c8b7fbc9	2cfd14eb-ec13-4660-94d6-9536f7ac8ca5	fb75712a-bd09-4251-ae2a-fde10601d5a6	2026-12-26 16:35:52+00
\\x990c34e0b9054cf2541fa6e124c5438233cedc57f723d8992cfbcbcbabf576a0	\\x9c34678f315c4ddc4b17e9fb620acec84e8df356c397f1a686f875dd72f929f7	\\x845d74e1b10e456ef64060be4539e5967a7e61ed8004f5c89942dd421c7e76fdbe84c1bd31f2438a7694c97b9073fbf339842f1cb723565818cf2ff0e212e60da28a7b2b6e5db723e0d904cd83d6853e7d296b139de1964451c8e742663683063918bf944af53733858bc920e542b45588701faf8bee3b7a39009834274522de08f3f899a51f46205d38680e35766572adf419028a1b863201e658e0db1a7bd2b5e17456ddf1a2c25b01ca867b26126e25bc81c09a0986b6485f0af7400088311208bc6b67408aca6b4c9ca393e21a41f45b95f5989fc8afb8eccc09098e8327d0b1e1e3b5883cbb37595e4e8a5f43c0336992e92cd08cdbdd76dab15d19539a9ee209da9d25c3b8317672c4ddd6e3694d6a74919a7f15e8352979778cbade4685a45c76659086d851ae071e98defed8b0b2dadc8dd8da2f9b37c456c45371189e21b4062233032c29dbe53d9ad11e89e652cc2df41df2ea3967abcd955d08df01f3332c68efa1c9d5e6b92ae3db137057e07e3a60feb43a5e39f82a2fbb96237f553aaf1bb9539da8b49c4ee9433a4ca86c960ad5812f0f94ea22c783ba8e33e3896a9101eb17b853c7ec317c16b6cd5af66bd60203330fe86895920e30b38955f28030a132bd5c	aa06bbf9-3d0b-4100-a4e0-1ff9da93ff2a	f86f7671-6deb-4169-87e5-a77eaa56453d	2026-12-26 16:35:53+00
\\x5d9c069cf547307b9a2c75b363da5191ee721df1dc3e245eced7fbe99e0ef4c9	\\x642e24e1bfd8cabebe930348fa8db47e6d994f34a17cdbd36b8c8e73764a0c73	\\x8a0e9fc64ecbd3d07208e2132269d67a878e18492905af1bb3dfff183bc2aba33d2f1340f113b911b93bc6f86822dcf54081b109422996b3bb1ce8cc676421913b2cfc85387e81a72f6f3fd390d95a906d71505b410cc6073ca41cb3d0db88461fe5d40f3eca872670d9d9fbe129056cca274c06a8d1faa55205b30ffcfd40ad60a6832d0f27d6751ec72581d6ef68249506c672f8f7cca3a113090a23d9f0e17f969c182b8036697343ba8448dbf73e310e0d4fc1eba7879ba36ce73f3702f5d73d19c02eb4b63df44cb069109b462878b2eda2f1f0b5173053910185e7f79abd5ffacf7f0d11c9344e8c374c198cd0f9d1d9f44f73ea75bb9ebf4bc8a5030e5aeecd5d1bb074ae9cecca7ba5c9aa2a4a17da849cb780cc1bf66b6e81500200f26c3baca1ef6405c85c23e3e5f84ca9befbe2f16885ddffdb82c0df7ae88da14d2129c93205f1830355a45a580a72ee20372f3592b88e7f2e080aeac6fbcd0d9e3aa419b88d97daef55606ee34851503d1ed6f7362c1012af503307ad43f6a1625cafd70d3e5f7691dfde2a8feb05bd886b37e16af5c9cc1892687f66ed5807527476f0ef33ecea083764faf542ec755a29e0368b5a0b9ba9ed43b5d5a5bab55735b9ae3d84ce4c	f22e2cfd-52fa-490c-8850-0984c884c62c	27ce4bbf-f22c-4128-8a8a-9092f8d22356	2026-12-26 16:35:53+00
\\xcbf6c27fa3df6a13d027b5ada36cea63d4924d8c3aa75376afed67e5b993e035	\\xc194455d2ffb7e0360be4fbc05b843c26ba50fa3ce12c6ae63293867c50451d6	\\xaad57e5e7e0d91b0547bd9885fc4d165d0510909f8cb283cfa9ded8f9508a1f194901862c0c172bb14608c04293281670c47f1f1b57f8349bc85889df48b942198aa6fc6ec0bc5615fb8bbda21d55d1da1a7a533287fd4a6eb7236a60b4dbddffc160aa1da99042a97b7d75fec5e60bd2141e6035e475e8e68300eac923bdd345ec96829aab8bc40db0c88409ced51ee068645d30a04f90f605b76074e878628951d086f8ccf151050ecf029c485d0490601da3260437aee592d6253c90cdb9f0f98b8b45e9f21462fe806beaf00c4e347dea9d0f6114e596317ebd9f262f823df555056e2dacba6b1bf4f6be2b359e6371e2f26c22a028d4b92999e8a212a96abf2baa46736bdd8fae5dd812a785e259dae8a2ba4f3aa96870613e1776ca7a1f56c0d3b58f68ffe5c75dce42db4134ec2016ab12f3f3ed7195e5c8bb0bb91f9377bd283f8506329f9373ba06e77e025ffb1834e01415c3b35597613c545e0b93967a9131dc42d30a4370d02d05fb47293ef50f0c820cc29eb055e148af640af1bbaa63c3b6f430259858af6711658356831554cf8040726a8b707701c0839ef27094c4594c6b28949be84a5146a355a90ce01875a9c7a3f2f8b4d8c28e959df8bf52bbed8eca4e5	21e49694-6763-47ea-b178-e0b60baf126a	e2c66029-22fa-4273-8ad3-f3fb552f5c26	2026-12-26 16:35:54+00
\\x5d8edcd01bf1058e2be42343374dafed3327c21e8ae4fd0e09fd18c267ce0b1a	\\xf866e02a334409c6118fe49122e143f9b83deb993df89db298cc2e0b7c870f54	\\x5c144dd48eeccee265aa5a39aea9a42f5b64793d822aab584094184072efbe6cd66e0b2944be1a1c554ce6b73e3869ee54989374dcda5c92f2975fb6b1b8da555a338c78651ccf8184212bde021b3cb7419bedb408183978f2fbb6f251bc1d80e957cd9943f4dbd644e65b867e948cd0fcdd7cf4c8e93301d9cf4a3e6a6d488b2d1cc7dd4509e2095b8c0020152fe881f3bfefea4c76fe5be32636594fb63b97972b948fcc72ed90aee007525fcd5eefe8fba35689849b27af95ab05117790280e713a85875093cead5f33a18653abb9b05891a4de0fb360efec6571fe299cc41319cf56dc785bc6632d54b63bad3b733be023dcfade140f251c115a4c00add1bc6327f1edd3fb4bcad0ceb7f7a4e28e9b4243e60bbe0b96df3a48849bae867680cfc6f77557da3dcf00172ba56f401bcf9b759a4d112fd3fd2d78c990965122c4dd3d65758f9103e37dfc42b2f0c510ca0f177ed2dcda24f35fc96f2049a4d517d36b97961b103337c753ae69b21bf5426ef4254a2c3609edc653289f2c5c3785904aea1285eea0c892f90afcb35539de18f41380d12813428321d54a9b64301aaab4d8fb6e73a30e04afedf9f406a057a13f015118b9e3b2cd7cf3c76ddbb72a20c54ac753cf4c	87de5db2-c341-4a3c-a82d-af346a978020	d67fe0b9-e534-443c-8e60-9f256a6dcd38	2026-12-26 16:35:52+00
\\xf9dbbef72e32936ddfebeac4472c282bfb9f5e22a08aa53d49b3c617cc55470c	\\x0e49dacc75201c12ec9c031f04b4f44e8a8a7a9a19604247977f59321a869ce9	\\x217d47c4ac9b25306571ebacd4e9196424c2b21961f1b7e921332a6f596b4da89c235dc58e53fa6d66bb1bbc4897a56c7a82051f6965bc5c766de9a94aacc206f0b7fbfbf1a2b512015536bbee3048e4237bcc3a8e321d5cd2ab55bd40207c9f44de85eeee90afc6adc6f3cdd64ebde26d9c47b19cc34797c464012ceab9d2b7d9b13ca82bc2bb4b370539feaa9f9c14ff6d0c84b35457c4805c035d47ee75373acc3273c9b0c5c79c626e3ac05981ee3a017d5e2a6d033df60390c82afbae26c12ce7d69f369593ddeaa57d4f2fab141db936272007469ec687de3b0c8a4757b4be0fec221e3db0bfa165ca77ac50833a4761b6918d488f8617db2f9270234a6146d30555f6f2193a17c1612b4671b41a2e8503d2e8104d69717579b9bf3fe52ed5d118729d6b36ca7e1a37a084a1f8aa8e4236b60f01e42206eeafd24b2d7a5e2789bd1ec0cd4b875349696cc1ea8d7389ec21940c4e3757c68d17a2a08cd7379030f8e80fcc859c86ce12b603485cbadfc073e9bd4bfeda285e08121f27e0937821092e7cc9bae1f6f09c3d8db6ee1621df33be687521fd40330d73e04f911d9e0945ef683d1425efc77290c6b90b18fe82276563d67ddb6c473c3b15a6d0db50b0dc395e5ca0	04e164bb-5cf1-46d1-ba4d-5176762c61e6	521eece4-f765-4462-a4b3-cec3a662b55a	2026-12-26 16:35:53+00
\\xc6ecaddf31c4f5838483853b15d924b30599dd887c16e0ca4feb0c865e2d99e4	\\x872534b788f8ffb918584bb56d84b340a9b133227ff2cb00f6a475653346a1f3	\\xf663da86375b6c1a3df4eebba66f6234d49b48de970fb76f99d23e6f15233929b076fe60f795363a981d01054f480c2fc33bac305460e0f4eb7ae5a013009ee309c69c6240b6cdf866233f5c25ab7918a98e5aeb8db0bc5743385418e9ddc887f69f1f97593111e3ae45c5ccebef428f1af381f760c52f3471f87324a04ec753725195b91693527b6de53c33788d79bf95181777e74498690c29680bfcf1bc95d95cb3b8449f45a753c04a2e3dfb81dcacdabe5112304931c67f9eb3bafa15996267b1d17f8a2849ad7ccc865db4e7284ef1cca1a07042fb617c22013322d52057a9f10cc841d5a0fba1c16b43447b6ef59a74144b414cbd79ffdcfce89c182a678ab582a3fa67941ae30ccef9a9fc7b0df54d809e1a65c4428873ebf00ca9d7fa28a6f438fad63831439e75fc0dbf6cd8762101b4799792c83e69c55e7a26444ef34378caed2c1e5f3b17f724eecadcbeefa9911b8c69ecf3242009a6383bddf9b807de70309d44772c763829c3af511616627617d31c87e92426fcbc24c7d110d8a597a324f080417d543a41e29ef8cc3d85b0e7156535ae26959e9fff1b5227abfa9b8e38a2fb47bbe2cbf6692cf06d257868262377bfbee1a8d9b99fa3442d5a849dc8	bae79530-97f0-488e-a293-f4003bc24653	00cdbe72-1e12-4beb-bcf4-d86b4766d8f3	2026-12-26 16:35:55+00
\\x4e4f034d1ec05b13217bd04d8a3c0d9784d9e08823eaa742cf00c8a7098604db	\\xecb8c74be43f61fc373187b3c13140ca4028e787336c93946b040f6c7a0b0062	\\xd3b12ac298599fa70a3b600e4b1e0446c95722142c0918ecb5e78d0a52f2ca76abbd24f4233c301ac79ad8dc52c963e0e286ba90da018b12030b67bd37d45af31f9484ddf912d079b652c486155d6280d1363cb1445200f3c9ef424d8e7b31468309406c4f921964d8f7b7350595ee1efcde91827e0f6bb906ddb21f87d605b72eea2c05ccd08fea1969c893d1a1dbd024fbdfdc696eacc42d408bba897066175f7bba821fccd11a0b1c6001f747a89dbba75fd64b19bdc3c646cea71f34b1332f22cb4a011900ae2379e3bc5215bdbbe7d45c42363183d85f3d41e9293517787b8908f48981b218885a879d1f3f2a035d3d23e83e7d980a1692fdf5d2b560cc1c49e11d0ecabff14f7ce89d6ad753574a13226ed9150e0e43cffb9ca8b200dbd0e195b8b5b44e1015e1ed4fbbe5722eea77417dda1054d9af0f11add84d29af71d7b5e562e33d4eed5a3d90fa84d2288f66dd1addf334db657d055650698545b0e25acd71875f1e0b591c3be2df49101b9e3d0742e8ecb598bb21a415041835cba996febc67b460ece7f2ab4f9fe1368348c7700d682f6be90df7052db51e972029097a957decb498a6513bdae9c014057da5e69c29104f0d39490186f881ac76916858ea	bd05da71-93a9-45bd-aace-39fc48145d87	11cb15ac-17d1-49fa-a005-c3dbe579c22f	2026-12-26 16:36:10+00
\.
COPY public.schema_migrations (name, checksum, applied_at) FROM stdin;
0001_installation.sql	4083a05e62d2bf1003d2abeadaa9ca949ac43fa89e5bf97441cc6456b9f10df5	2026-12-25 16:35:35.911577+00
0002_accounts.sql	c5e75e96c3495969e19f05fe1121fc0ea81532a72e714dfaf8657853205ca5c8	2026-12-25 16:35:35.981569+00
0003_keys.sql	44a78fcddd8629c65b9eef0d2f648d9827dc185c86608f60c5814722c3ab64b4	2026-12-25 16:35:36.091011+00
0004_events.sql	c18051abba2221a55782426a808ce528fb077e0127e24c2c34c20ce17f623a2f	2026-12-25 16:35:36.133058+00
0005_requests.sql	d5764bc4d0378aa369f410412ae394d0e03f9a1df02ad0c6cde1996ba3265ad5	2026-12-25 16:35:36.199109+00
0006_recovery.sql	b22cd3cf91dedbe6fe3b6831037cfd6f4d30796a98e50f8873ef9c12319dc724	2026-12-25 16:35:36.247263+00
0007_validation.sql	081fcb1b970fc6b9b2b0e7e8114e12ceb5ae25bdd60ca10e57f44c2468f4f2ce	2026-12-25 16:35:36.363044+00
0008_ledger.sql	85a7509c3eef3a76c4f12f784b97e81995ebd6c48c2cf47be9e7dda5d0912eea	2026-12-25 16:35:36.371124+00
0009_promotions.sql	47b95b65decae7a5942c09449ddf80c0e566474e6ff33beedafe33ca4f264cf6	2026-12-25 16:35:36.473073+00
0010_sweep.sql	0058996ac732093333504264609208b3e061370388cdfac7e9df27cd56a35b58	2026-12-25 16:35:36.555307+00
0011_billing.sql	e6c987d30bafd31b573fd4ddaa0eb383acf64c503e70384c18a8b16a0bf802ed	2026-12-25 16:35:36.750883+00
0012_feed.sql	9fe1212098113ed3435eab59c4fe8966c807b54c92fb2015ad784e53e946562d	2026-12-25 16:35:36.910877+00
\.
COPY public.sealed_data_keys (fingerprint, sealed_key, "position") FROM stdin;
\\xc440c8a9b5f604f3e4fdd0c18a475c6cef2e7e45c66f5efdb493b1241d0969f5	\\xaa27c84988d257274b801c7af8beec0370b72e27e482db8b538663d39153568aaa9c790c161dc818ea9f73fb456cfd814ddd39186e0b19f639ce57f7	1
\.
COPY public.service_keys (key_hash, name, created_at, revoked_at) FROM stdin;
\\xe1c017d667367ccc3770d1612ae9511a3e99b0be69c0c2908314760e094eb5f1	benchmark	2026-12-25 16:35:37+00	\N
\\x60b7955792ce13678d5b3825e452fb86243f05ed93d373fc83a0306ffaa7d5ae	former	2026-08-07 16:35:38+00	2026-08-07 16:35:38+00
\.
COPY public.support_codes (code_mac, account_id, device_id, expires_at) FROM stdin;
\\x439d9a25bc6bc7ad33a0b8f4dfdbefa8a9bb654bee22a17113fb594c83b913c7	69c5ed75-ab70-49f2-865d-94b030d8a072	7e6c070c-712e-48ff-9573-3ad8be7731c3	2026-12-26 16:35:43+00
\.
COPY public.sweep_state (is_only_row, last_good_at, halt, table_id) FROM stdin;
t	2026-12-25 16:35:55+00	\N	16775
\.
COPY public.webhook_deliveries (webhook_id, feed_position, failures, due_at, failed_at, last_error) FROM stdin;
bb79f8c4-95b6-492e-929d-2973e30fa8ae	274	2	2026-12-25 16:37:01+00	2026-12-25 16:36:01+00	cannot connect
\.
COPY public.webhooks (id, url, types, sealed_secret, created_at, feed_position) FROM stdin;
bb79f8c4-95b6-492e-929d-2973e30fa8ae	http://127.0.0.1:38403	{account.created}	\\xc38ff319d1317bbb9710462bccb528698daf314f01f1a0693700ec7b7d8f248797bb596e7f6ada0f61ee7403b4cc083e08333c8870c46108b54377c3	2026-12-25 16:35:55+00	276
\.
SELECT pg_catalog.setval('public.accounts_position_seq', 44, true);
SELECT pg_catalog.setval('public.devices_position_seq', 46, true);
SELECT pg_catalog.setval('public.events_id_seq', 363, true);
SELECT pg_catalog.setval('public.feed_backlog_commit_order_seq', 279, true);
SELECT pg_catalog.setval('public.invitations_position_seq', 6, true);
SELECT pg_catalog.setval('public.ledger_entries_position_seq', 135, true);
SELECT pg_catalog.setval('public.notices_position_seq', 29, true);
SELECT pg_catalog.setval('public.promo_codes_position_seq', 2, true);
SELECT pg_catalog.setval('public.purchase_links_position_seq', 6, true);
SELECT pg_catalog.setval('public.purchases_position_seq', 114, true);
SELECT pg_catalog.setval('public.rate_limit_uses_id_seq', 2, true);
SELECT pg_catalog.setval('public.recovery_cases_position_seq', 4, true);
SELECT pg_catalog.setval('public.recovery_keys_position_seq', 45, true);
SELECT pg_catalog.setval('public.removals_position_seq', 2, true);
SELECT pg_catalog.setval('public.sealed_data_keys_position_seq', 1, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_position_key UNIQUE ("position");
ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT event_texts_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.fact_salts
    ADD CONSTRAINT fact_salts_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (account_id, kind, hash);
ALTER TABLE ONLY public.feed_backlog
    ADD CONSTRAINT feed_backlog_pkey PRIMARY KEY (commit_order);
ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.feed_state
    ADD CONSTRAINT feed_state_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.former_device_names
    ADD CONSTRAINT former_device_names_pkey PRIMARY KEY (account_id, name);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_code_mac_key UNIQUE (code_mac);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_code_mac_key UNIQUE (code_mac);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_position_key UNIQUE ("position");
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
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_pkey PRIMARY KEY (key_mac);
ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sealed_data_keys
    ADD CONSTRAINT sealed_data_keys_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY public.service_keys
    ADD CONSTRAINT service_keys_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.support_codes
    ADD CONSTRAINT support_codes_pkey PRIMARY KEY (code_mac);
ALTER TABLE ONLY public.sweep_state
    ADD CONSTRAINT sweep_state_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (webhook_id, feed_position);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE INDEX accounts_by_erasure ON public.accounts USING btree (erasure_at, "position") WHERE (erasure_at IS NOT NULL);
CREATE INDEX accounts_by_id ON public.accounts USING hash (id);
CREATE INDEX accounts_by_lapse_notice ON public.accounts USING btree (lapse_notice, lapse_noticed_at, "position") WHERE (lapse_notice IS NOT NULL);
CREATE INDEX accounts_by_next_notice ON public.accounts USING btree (next_notice_at, "position") WHERE (next_notice_at IS NOT NULL);
CREATE INDEX audit_trail ON public.events USING btree (id) WHERE (type = 'operator.request'::text);
CREATE INDEX audit_trail_by_operator ON public.events USING btree (operator, id) WHERE (type = 'operator.request'::text);
CREATE INDEX devices_by_account ON public.devices USING btree (account_id);
CREATE INDEX devices_by_token_hash ON public.devices USING hash (token_hash);
CREATE INDEX event_texts_by_account ON public.event_texts USING btree (account_id);
CREATE INDEX events_by_account ON public.events USING btree (account_id, id);
CREATE INDEX facts_by_replacement ON public.facts USING btree (replaced_at) WHERE (replaced_at IS NOT NULL);
CREATE INDEX invitations_by_account ON public.invitations USING btree (account_id, "position");
CREATE INDEX invitations_by_expiry ON public.invitations USING btree (expires_at);
CREATE INDEX ledger_entries_by_account ON public.ledger_entries USING btree (account_id);
CREATE UNIQUE INDEX ledger_entries_by_campaign ON public.ledger_entries USING btree (campaign, account_id) WHERE (campaign IS NOT NULL);
CREATE UNIQUE INDEX ledger_entries_by_promo_code ON public.ledger_entries USING btree (promo_code_id, account_id) WHERE (promo_code_id IS NOT NULL);
CREATE UNIQUE INDEX ledger_entries_by_purchase ON public.ledger_entries USING btree (source, purchase, account_id, key) WHERE (purchase IS NOT NULL);
CREATE INDEX notices_by_account ON public.notices USING btree (account_id);
CREATE UNIQUE INDEX operators_by_name ON public.operators USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX passing_notices_by_age ON public.notices USING btree (created_at) WHERE (kind <> ALL (ARRAY['expiring_soon'::text, 'grace_started'::text, 'expired'::text, 'removal_warning'::text, 'erasure_pending'::text]));
CREATE INDEX payment_references_by_text ON public.payment_references USING btree (folded);
CREATE INDEX promo_codes_by_batch ON public.promo_codes USING btree (batch_id);
CREATE INDEX provider_messages_by_handle ON public.provider_messages USING gin (handles) WITH (fastupdate=off);
CREATE INDEX provider_messages_by_purchase ON public.provider_messages USING btree (source, purchase);
CREATE INDEX provider_notifications_by_time ON public.provider_messages USING btree (source, received_at) WHERE (channel = 'notification'::text);
CREATE INDEX purchase_links_by_account ON public.purchase_links USING btree (account_id);
CREATE INDEX purchase_links_by_purchase ON public.purchase_links USING btree (source, purchase);
CREATE INDEX purchases_by_account ON public.purchases USING btree (account_id);
CREATE INDEX purchases_by_reference ON public.purchases USING gin (folded);
CREATE INDEX rate_limit_uses_by_bucket ON public.rate_limit_uses USING btree (bucket, expires_at);
CREATE INDEX rate_limit_uses_by_expiry ON public.rate_limit_uses USING btree (expires_at);
CREATE INDEX recovery_cases_by_account ON public.recovery_cases USING btree (account_id);
CREATE INDEX recovery_cases_by_code ON public.recovery_cases USING btree (case_code_mac);
CREATE INDEX recovery_cases_by_lapse ON public.recovery_cases USING btree (lapses_at);
CREATE INDEX recovery_keys_by_account ON public.recovery_keys USING btree (account_id, "position");
CREATE INDEX recovery_keys_that_follow ON public.recovery_keys USING btree (effective_at) WHERE follows_another;
CREATE INDEX removals_by_time ON public.removals USING btree (removed_at);
CREATE INDEX saved_replies_by_account ON public.saved_replies USING btree (account_id);
CREATE INDEX saved_replies_by_expiry ON public.saved_replies USING btree (expires_at);
CREATE UNIQUE INDEX service_keys_by_name ON public.service_keys USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX support_codes_by_account ON public.support_codes USING btree (account_id);
CREATE INDEX support_codes_by_expiry ON public.support_codes USING btree (expires_at);
CREATE INDEX webhook_deliveries_by_due_time ON public.webhook_deliveries USING btree (webhook_id, due_at, feed_position);
CREATE INDEX webhook_deliveries_given_up ON public.webhook_deliveries USING btree (failed_at) WHERE (due_at IS NULL);
CREATE TRIGGER event_texts_go_only_with_their_account BEFORE DELETE ON public.event_texts FOR EACH ROW EXECUTE FUNCTION public.refuse_unless_account_is_removed();
CREATE TRIGGER event_texts_never_change BEFORE UPDATE OR TRUNCATE ON public.event_texts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER events_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE CONSTRAINT TRIGGER events_join_the_feed AFTER INSERT ON public.events DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((new.type <> 'operator.request'::text) AND (new.account_id IS NOT NULL))) EXECUTE FUNCTION public.add_to_feed_backlog();
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT event_texts_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.event_texts
    ADD CONSTRAINT event_texts_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.events(id);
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
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.recovery_keys
    ADD CONSTRAINT recovery_keys_requested_by_fkey FOREIGN KEY (requested_by) REFERENCES public.devices(id);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.support_codes
    ADD CONSTRAINT support_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.support_codes
    ADD CONSTRAINT support_codes_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;
