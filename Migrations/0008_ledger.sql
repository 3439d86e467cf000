-- What the ledger comes to, beside the dates, so that no read and no sweep has to go through its entries.
ALTER TABLE accounts
    ADD will_renew  boolean NOT NULL DEFAULT false,
    ADD renews_at   timestamptz,
    -- What covers the account in turn, and until which Unix second. One that covers it forever has no end.
    ADD sources     text[] NOT NULL DEFAULT '{}',
    ADD source_ends bigint[] NOT NULL DEFAULT '{}';

-- All the time that an account was given. An entry is a period, which has dates, or a credit, which has a length.
CREATE TABLE ledger_entries (
    id             uuid PRIMARY KEY,
    account_id     uuid NOT NULL REFERENCES accounts,
    -- Orders credits that were given within one second.
    position       bigint GENERATED ALWAYS AS IDENTITY,
    source         text NOT NULL,
    -- When a period starts, or when a credit was given.
    starts_at      timestamptz NOT NULL,
    -- With no length either, the period lasts forever.
    ends_at        timestamptz,
    length_seconds bigint CHECK (length_seconds >= 0),
    -- When a refund, transfer or revocation ended it.
    ended_at       timestamptz,
    earns_grace    boolean NOT NULL DEFAULT true,
    will_renew     boolean NOT NULL DEFAULT false,
    is_sandbox     boolean NOT NULL DEFAULT false,
    -- A provider's ids, of the subscription or order and of this one transaction or invoice in it.
    -- For a manual payment, `purchase` is its key in `manual_payments`.
    purchase       text,
    key            text,
    CONSTRAINT is_a_period_or_a_credit CHECK (ends_at IS NULL OR length_seconds IS NULL),
    CONSTRAINT has_a_key_only_in_a_purchase CHECK (key IS NULL OR purchase IS NOT NULL)
);
CREATE INDEX ledger_entries_by_account ON ledger_entries (account_id);
-- A purchase that was transferred has entries in both accounts.
CREATE UNIQUE INDEX ledger_entries_by_purchase ON ledger_entries (source, purchase, account_id, key)
    WHERE purchase IS NOT NULL;

-- What a customer can read off a receipt. These outlive removal, as the books must.
CREATE TABLE payment_references (
    account_id uuid NOT NULL REFERENCES accounts,
    source     text NOT NULL,
    reference  text NOT NULL,
    -- Without case, spacing or punctuation, for searches and recovery.
    folded     text NOT NULL CHECK (folded <> ''),
    PRIMARY KEY (account_id, source, reference)
);
CREATE INDEX payment_references_by_text ON payment_references (folded);

-- Money that was taken without a provider. The terms stay as they were recorded, so that a repeat can be recognised.
CREATE TABLE manual_payments (
    -- The reference in lower case. Punctuation counts: 1-23 and 12-3 are two invoices.
    key            text PRIMARY KEY,
    reference      text NOT NULL,
    account_id     uuid NOT NULL REFERENCES accounts,
    length_seconds bigint,
    until          timestamptz,
    -- The entry in the account that has it now.
    entry_id       uuid NOT NULL UNIQUE REFERENCES ledger_entries,
    CONSTRAINT has_a_length_or_an_end CHECK (num_nulls(length_seconds, until) = 1)
);
