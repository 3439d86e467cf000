-- Stripe refunds and closed disputes that match no stored invoice or order, for the Today list.
CREATE INDEX unmatched_stripe_refunds ON provider_messages (received_at)
WHERE source = 'stripe' AND purchase IS NULL AND kind IN ('charge.refunded', 'charge.dispute.closed');
