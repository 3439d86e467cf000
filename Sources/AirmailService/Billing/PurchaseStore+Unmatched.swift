import AirmailAdminAPI
import AirmailWire
import Postgres

extension PurchaseStore {
    /// An expression on `purchases` for the end time, which is infinity if the purchase renews or never ends. The text
    /// matches the index `purchases_with_no_account`.
    static let runsUntil: SQL = "(CASE WHEN will_renew OR ends_at IS NULL THEN 'infinity' ELSE ends_at END)"

    /// A query for the `position` of each purchase that pauses the removal of expired accounts, because its payer may
    /// own any account. A position can occur more than once.
    ///
    /// The query selects:
    /// - Open purchases with no account.
    /// - Purchases with no account that have time left.
    /// - Unrefunded Stripe one-off payments (Checkout Sessions) with no account. Their time starts when they are
    ///   linked.
    /// - Running purchases that were paid after their account's removal.
    var removalBlockerQuery: SQL {
        let eligibleCondition: SQL = "paid_at IS NOT NULL AND NOT is_sandbox AND NOT is_shared AND dismissed_at IS NULL"
        return """
            SELECT position FROM purchases
            WHERE account_id IS NULL AND \(eligibleCondition) AND \(PurchaseState.openCondition) AND refused_products = '{}'
            UNION ALL
            SELECT position FROM purchases WHERE account_id IS NULL AND \(eligibleCondition) AND \(Self.runsUntil) > \(tx.now)
            UNION ALL
            SELECT position FROM purchases
            WHERE account_id IS NULL AND \(eligibleCondition) AND source = 'stripe' AND starts_with(id, 'cs_')
              AND refused_products = '{}'
              AND NOT (incidents @> '[{"kind": "refund"}]' OR incidents @> '[{"kind": "chargeback"}]')
            UNION ALL
            SELECT position FROM stranded_purchases JOIN purchases USING (position)
            WHERE runs_until > \(tx.now) AND \(eligibleCondition)
              AND paid_at > (SELECT removed_at FROM accounts WHERE accounts.id = purchases.account_id)
            """
    }

    /// A condition on `purchases`: the row is in `removalBlockerQuery`.
    var removalBlockerCondition: SQL {
        "EXISTS (SELECT FROM (\(removalBlockerQuery)) AS blocker WHERE blocker.position = purchases.position)"
    }

    func hasRemovalBlocker() throws -> Bool { try tx.memoized.fetchValue("SELECT EXISTS (\(removalBlockerQuery))") }

    /// Marks a purchase as dismissed, and returns the time of its first dismissal. The caller holds `key.lock`.
    func dismissPurchase(_ key: PurchaseKey) throws -> Instant {
        try tx.fetchValue(
            """
            UPDATE purchases SET dismissed_at = coalesce(dismissed_at, \(tx.now))
            WHERE source = \(key.source) AND id = \(key.id) RETURNING dismissed_at
            """)
    }
}
