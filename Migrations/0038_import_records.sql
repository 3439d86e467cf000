-- What import files and admins have stated about each account's payments. Imported time is derived from these rows.
CREATE TABLE import_records (
    position          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id        uuid NOT NULL REFERENCES accounts,
    recorded_at       timestamptz NOT NULL,
    -- Null for a row of a file. Otherwise the other columns repeat the statement that the decision is about.
    decision          text CHECK (decision IN ('ended', 'confirmed', 'moved')),
    origin            text NOT NULL CHECK (origin IN ('table', 'transactions', 'customer_list')),
    store             text,
    -- The id in `purchases` or `purchase_aliases` that the row names. Null if it names no provider's purchase.
    purchase          text,
    subscription      text,
    payment           text,
    renewal_number    bigint,
    -- When the previous system last changed the row.
    stated_at         timestamptz,
    product           text,
    plan              text,
    starts_at         timestamptz,
    ends_at           timestamptz,
    refunded_at       timestamptz,
    -- Each flag is null if the file does not say.
    is_forever        boolean,
    is_auto_renewable boolean,
    renews            boolean,
    has_entitlement   boolean,
    kind              text CHECK (kind IN ('trial', 'promotional', 'family_shared')),
    amount_micros     bigint,
    currency          text
);

-- Imported ids, such as an order id, that a provider's messages have shown to be part of another purchase.
CREATE TABLE purchase_aliases (
    source      text NOT NULL,
    imported_id text NOT NULL,
    purchase    text NOT NULL,
    PRIMARY KEY (source, imported_id)
);
CREATE INDEX purchase_aliases_by_purchase ON purchase_aliases (source, purchase);

-- Derived from `import_records`. A row prevents the removal of its account.
CREATE TABLE import_reviews (
    account_id uuid NOT NULL REFERENCES accounts,
    kind       text NOT NULL CHECK (kind IN ('unknown_product', 'shared_subscription', 'family_member')),
    source     text NOT NULL,
    -- The product for 'unknown_product', and otherwise the purchase.
    subject    text NOT NULL,
    since      timestamptz NOT NULL,
    PRIMARY KEY (account_id, kind, source, subject)
);
CREATE INDEX listed_import_reviews ON import_reviews (since) WHERE kind <> 'family_member';

-- Events in a saved feed about accounts and devices that a restored backup lacks. An import that creates them again
-- assigns the same ids, and applies these events.
CREATE TABLE lost_events (
    -- The id of the account or device.
    subject_id uuid NOT NULL,
    type       text NOT NULL,
    at         timestamptz NOT NULL,
    -- Set only for 'account.login_linked'. Derives from the MAC of the login that owns the account.
    login_id   uuid,
    PRIMARY KEY (subject_id, type)
);
CREATE INDEX lost_events_by_login ON lost_events (login_id) WHERE login_id IS NOT NULL;

ALTER TABLE accounts
    -- A device signed itself out while another remained. Cleared when the last device signs out.
    ADD import_is_suspended boolean NOT NULL DEFAULT false,
    -- When the customer's previous account was removed. Imports skip payments up to this time.
    ADD import_starts_at    timestamptz;

UPDATE accounts SET import_is_closed = import_is_closed OR has_other_revoker, import_is_suspended = has_active_device
FROM (
    SELECT account_id, bool_or(revoked_at IS NOT NULL AND revoked_by IS DISTINCT FROM id) AS has_other_revoker,
           bool_or(revoked_at IS NULL) AS has_active_device
    FROM devices GROUP BY account_id HAVING bool_or(revoked_at IS NOT NULL)
) AS revocations
WHERE id = account_id AND imported_at IS NOT NULL;

-- Migration 0036 removed each member that had signed out without a recovery key. The imported member returns through
-- the previous system's login if that login is open. Any other removal closes the login.
UPDATE members SET removed_at = NULL, removal_cause = NULL FROM accounts
WHERE accounts.id = account_id AND is_imported AND removal_cause = 'left' AND imported_at IS NOT NULL
  AND NOT import_is_closed AND NOT import_is_suspended;
UPDATE accounts SET import_is_closed = true
WHERE imported_at IS NOT NULL AND id IN (SELECT account_id FROM members WHERE removed_at IS NOT NULL);

-- A promotional or family-shared period from an import file.
ALTER TABLE ledger_entries ADD is_unpaid boolean NOT NULL DEFAULT false;
UPDATE ledger_entries SET is_unpaid = true WHERE purchase = 'import' AND starts_with(key, 'promotional:');

-- The key of an imported term is `[SELLER:]NAME`. NAME is one of:
--   imported[/PLAN][/list][/PRODUCT]          a row of a table or a customer list
--   imported/SECONDS/CHAIN[/RENEWAL][/PRODUCT]  a transaction without an id
--   ID[/RENEWAL][/PRODUCT]                    a transaction; only Stripe has RENEWAL
-- PRODUCT is present only in terms that have no purchase.
CREATE TEMPORARY TABLE converted_terms ON COMMIT DROP AS
SELECT terms.*, seller, name, origin, seconds, owner.account_id, greatest(owner.since, imported_at) AS imported_at,
       -- The purchase id that an import computes. A Google Play token is hashed, and an order id is not.
       CASE WHEN terms.purchase IS NULL THEN NULL
            WHEN source <> 'google_play' OR reference = terms.purchase THEN reference
            WHEN reference ~* '^[A-Z]{2,4}\.\d[\d-]{7,}$' THEN upper(reference)
            ELSE 'play_' || left(encode(sha256(convert_to(reference, 'UTF8')), 'hex'), 24) END AS imported_id
FROM imported_terms AS terms,
LATERAL (SELECT CASE WHEN source = 'import' OR starts_with(key, 'promotional:')
                     THEN substring(key FROM '^([a-z]+):') END AS seller) AS sellers,
LATERAL (SELECT substr(key, coalesce(length(seller) + 2, 1)) AS full_name) AS full_names,
LATERAL (SELECT CASE WHEN purchase IS NULL AND right(full_name, length(left(product, 200)) + 1) = '/' || left(product, 200)
                     THEN left(full_name, -length(left(product, 200)) - 1) ELSE full_name END AS name) AS names,
LATERAL (SELECT substring(name FROM '^imported/(\d{1,12})/')::bigint AS seconds) AS times,
LATERAL (SELECT CASE WHEN chain = 'list' THEN 'customer_list'
                     WHEN name ~ '^imported(/|$)' AND seconds IS NULL AND product IS NULL AND stated_at IS NULL
                          AND coalesce(seller, 'table') = 'table' THEN 'table'
                     ELSE 'transactions' END AS origin) AS origins,
-- A term without a purchase has its account's id as its reference. Any other belongs to the first imported account that
-- the purchase was linked to.
LATERAL (
    SELECT CASE WHEN terms.purchase IS NULL THEN reference::uuid END AS account_id, NULL::timestamptz AS since
    WHERE terms.purchase IS NULL
    UNION ALL
    (SELECT account_id, since FROM (
         SELECT account_id, since, position FROM purchase_links
         WHERE source = terms.source AND purchase = terms.purchase
         UNION ALL
         SELECT account_id, NULL, NULL FROM purchases WHERE source = terms.source AND id = terms.purchase
     ) AS links JOIN accounts ON id = account_id
     ORDER BY imported_at IS NULL, links.position LIMIT 1)
) AS owner
JOIN accounts ON accounts.id = owner.account_id;

-- A term that never ends keeps its time: a transaction as one with an entitlement, and a list row as a confirmed one.
INSERT INTO import_records (account_id, recorded_at, decision, origin, store, purchase, subscription, payment,
                            renewal_number, stated_at, product, plan, starts_at, ends_at, refunded_at, is_forever,
                            is_auto_renewable, renews, has_entitlement, kind)
SELECT account_id,
       CASE WHEN origin = 'transactions' THEN coalesce(imported_at, starts_at) ELSE greatest(imported_at, starts_at) END,
       decision, origin, CASE WHEN source = 'import' THEN nullif(seller, 'table') ELSE source END, imported_id,
       CASE WHEN purchase IS NOT NULL THEN reference WHEN origin = 'transactions' THEN chain END,
       CASE WHEN origin <> 'transactions' OR name ~ '^imported(/|$)' THEN NULL
            WHEN source = 'stripe' THEN regexp_replace(name, '/\d{1,18}$', '') ELSE name END,
       CASE WHEN source = 'stripe' AND origin = 'transactions' THEN substring(name FROM '/(\d{1,18})$')::bigint END,
       stated_at, product, plan,
       CASE WHEN origin = 'transactions' AND coalesce(seconds = unix_seconds(starts_at), true) THEN starts_at END,
       CASE WHEN origin <> 'table' OR ends_at > starts_at THEN ends_at END, refunded_at,
       CASE WHEN origin = 'table' AND ends_at IS NULL THEN true END,
       CASE WHEN origin = 'transactions' AND renews THEN true END,
       CASE WHEN origin = 'customer_list' OR origin = 'transactions' AND NOT renews THEN renews END,
       CASE WHEN origin = 'transactions' AND ends_at IS NULL THEN true END,
       CASE WHEN seller = 'promotional' THEN 'promotional' END
FROM converted_terms, (VALUES (NULL), ('confirmed')) AS decisions (decision)
WHERE decision IS NULL OR origin = 'customer_list' AND ends_at IS NULL
ORDER BY imported_at, source, reference, key;

INSERT INTO purchase_aliases SELECT source, imported_id, min(purchase) FROM converted_terms
WHERE imported_id <> purchase GROUP BY source, imported_id;

DROP TABLE imported_terms;

CREATE INDEX import_records_by_account ON import_records (account_id);
CREATE INDEX import_records_by_purchase ON import_records (store, purchase) WHERE purchase IS NOT NULL;
CREATE TRIGGER import_records_reject_modification BEFORE UPDATE OR DELETE OR TRUNCATE ON import_records
    FOR EACH STATEMENT EXECUTE FUNCTION reject_modification();

-- Google's 410 now ends an imported purchase, so the purchases that Google did not return are checked again.
UPDATE purchases SET is_unchecked = true, next_ask_at = NULL
WHERE source = 'google_play' AND starts_with(problem, 'It was imported');
