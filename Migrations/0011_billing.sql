-- All that the payment providers have verifiably said. Each purchase is derived afresh from these.
CREATE TABLE provider_messages (
    source      text NOT NULL,
    -- The provider's own, so that a repeat is stored once.
    id          text NOT NULL,
    kind        text NOT NULL,
    sent_at     timestamptz NOT NULL,
    received_at timestamptz NOT NULL,
    channel     text NOT NULL CHECK (channel IN ('notification', 'device', 'api')),
    -- Null if it is about no purchase, or until one of its handles shows which.
    purchase    text,
    -- Ids that belong to one purchase alone, such as an invoice's or a charge's.
    handles     text[] NOT NULL,
    -- No personal data, since it outlives the account.
    body        jsonb NOT NULL,
    PRIMARY KEY (source, id)
);
CREATE INDEX provider_messages_by_purchase ON provider_messages (source, purchase);
-- Each message searches this as it arrives, so a list of pending entries would slow them all.
CREATE INDEX provider_messages_by_handle ON provider_messages USING gin (handles) WITH (fastupdate = off);
CREATE INDEX provider_notifications_by_time ON provider_messages (source, received_at) WHERE channel = 'notification';

-- What each subscription or order comes to, so that those with no account can be listed and found.
CREATE TABLE purchases (
    source        text NOT NULL,
    id            text NOT NULL,
    position      bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    -- The account that it serves now, which may have been removed.
    account_id    uuid REFERENCES accounts,
    -- When its latest entry starts. Null while it has none.
    paid_at       timestamptz,
    ends_at       timestamptz,
    will_renew    boolean NOT NULL,
    is_sandbox    boolean NOT NULL,
    -- Someone else pays for it, as in family sharing.
    is_shared     boolean NOT NULL,
    -- From its receipts, as they are written and as searches compare them.
    receipts      text[] NOT NULL,
    folded        text[] NOT NULL,
    PRIMARY KEY (source, id)
);
CREATE INDEX purchases_by_account ON purchases (account_id);
CREATE INDEX purchases_by_reference ON purchases USING gin (folded);

-- The links that devices and operators have made. Those that messages imply are derived with the purchase.
CREATE TABLE purchase_links (
    position   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source     text NOT NULL,
    purchase   text NOT NULL,
    account_id uuid NOT NULL REFERENCES accounts,
    since      timestamptz NOT NULL,
    cause      text NOT NULL CHECK (cause IN ('restore', 'transfer', 'match', 'operator'))
);
CREATE INDEX purchase_links_by_purchase ON purchase_links (source, purchase);
CREATE INDEX purchase_links_by_account ON purchase_links (account_id);
