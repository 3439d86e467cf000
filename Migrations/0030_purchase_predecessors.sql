-- The purchase that this one replaced under another id, as in a switch to an App Store bundle.
ALTER TABLE purchases ADD predecessor_id text;
CREATE INDEX purchases_by_predecessor ON purchases (source, predecessor_id) WHERE predecessor_id IS NOT NULL;

-- Has purchases derived again by the corrected rules. Until then a null state keeps its account from removal.
-- With derivations = 0, a purchase that already serves an account stays with that account.
-- One-time purchases from an app store are skipped: one whose product is no longer listed would lose its time.
UPDATE purchases SET state = NULL, derivations = 0
WHERE state IS NOT NULL AND (source = 'stripe' OR NOT EXISTS (
    SELECT FROM ledger_entries AS entry
    WHERE entry.source = purchases.source AND entry.purchase = purchases.id AND entry.ends_at IS NULL));

-- Earlier releases did not store whether a Google Play purchase is a rental, so each permanent one is fetched again.
INSERT INTO provider_errands (source, id, subject, created_at, due_at)
SELECT DISTINCT source, handles[1],
       jsonb_build_object('token', body -> 'token', 'isOneTime', true,
                          'permanentProduct', body #> '{reply,productLineItem,0,productId}'),
       date_trunc('second', now()), date_trunc('second', now())
FROM provider_messages AS message
WHERE source = 'google_play' AND kind = 'PRODUCT' AND EXISTS (
    SELECT FROM ledger_entries AS entry
    WHERE entry.source = message.source AND entry.purchase = message.purchase
      AND num_nonnulls(entry.ends_at, entry.length_seconds, entry.ended_at) = 0)
ON CONFLICT DO NOTHING;
