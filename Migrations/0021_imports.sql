ALTER TABLE accounts
    -- Null unless an import made it.
    ADD imported_at       timestamptz,
    -- The retention, counted from the last import that named it.
    ADD kept_until        timestamptz,
    -- False where an import gave no date, so that `created_at` is nothing that the customer knows.
    ADD has_creation_date boolean NOT NULL DEFAULT true,
    -- Set by a restore that finds, in the saved feed, a revocation or a recovery that the backup lacks.
    ADD import_is_closed  boolean NOT NULL DEFAULT false;

-- A trigger, because the release before this migration also works out removal dates while an upgrade rolls.
CREATE FUNCTION keep_imported_account() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.removal_at = NEW.kept_until;
    RETURN NEW;
END
$$;

CREATE TRIGGER imported_accounts_are_kept BEFORE UPDATE OF removal_at, kept_until ON accounts
    FOR EACH ROW WHEN (NEW.removal_at < NEW.kept_until) EXECUTE FUNCTION keep_imported_account();

-- What the old system called each customer. That may be an e-mail address, so only a MAC is kept.
CREATE TABLE external_ids (
    mac        bytea PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES accounts,
    kind       text NOT NULL CHECK (kind IN ('own', 'anonymous', 'hint'))
);

CREATE INDEX external_ids_by_account ON external_ids (account_id);

-- The release before this migration removes accounts too.
CREATE FUNCTION forget_external_ids() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM external_ids WHERE account_id = NEW.id;
    RETURN NULL;
END
$$;

CREATE TRIGGER external_ids_go_with_their_account AFTER UPDATE OF removed_at ON accounts
    FOR EACH ROW WHEN (NEW.removed_at IS NOT NULL AND NEW.imported_at IS NOT NULL)
    EXECUTE FUNCTION forget_external_ids();

-- What imports have said of each payment. A purchase is derived from these as well as from its provider's messages.
CREATE TABLE imported_terms (
    source      text NOT NULL,
    -- The file's id for the subscription or order. For time with no such id, its account's id.
    reference   text NOT NULL,
    key         text NOT NULL,
    -- The reference, until the provider shows that to be part of another purchase. Null for time with no such id.
    purchase    text,
    starts_at   timestamptz NOT NULL,
    -- Null for forever.
    ends_at     timestamptz,
    refunded_at timestamptz,
    -- Null where the file did not say.
    renews      boolean,
    product     text,
    plan        text,
    -- For time with no purchase behind it: what a file calls the subscription that it is part of.
    chain       text,
    -- When the old system last changed it.
    stated_at   timestamptz,
    PRIMARY KEY (source, reference, key)
);

CREATE INDEX imported_terms_by_purchase ON imported_terms (source, purchase) WHERE purchase IS NOT NULL;

-- An import has named it, and its provider has yet to be asked.
ALTER TABLE purchases ADD is_unchecked boolean NOT NULL DEFAULT false;

CREATE INDEX unchecked_purchases
    ON purchases (source, next_ask_at NULLS FIRST, (state IS NOT DISTINCT FROM 'ended'), position) WHERE is_unchecked;

-- Its token is the old system's.
ALTER TABLE devices ADD is_imported boolean NOT NULL DEFAULT false;

ALTER TABLE service_keys ADD for_import boolean NOT NULL DEFAULT false;

-- The old login server asked for it.
ALTER TABLE invitations ADD for_import boolean NOT NULL DEFAULT false;
