import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

extension PurchaseState: PostgresValue {}

extension PurchaseState {
    /// A condition on `purchases`: the row is not a sandbox purchase and is not known to have ended. The text matches
    /// the index predicate.
    static let openCondition: SQL = "NOT purchases.is_sandbox AND purchases.state IS DISTINCT FROM 'ended'"

    /// A condition on `accounts`: the account has a non-sandbox purchase that is not known to have ended, or an
    /// `ImportReview`.
    static let openPurchaseCondition: SQL =
        """
        (EXISTS (SELECT FROM purchases WHERE purchases.account_id = accounts.id AND \(openCondition))
         OR EXISTS (SELECT FROM import_reviews WHERE import_reviews.account_id = accounts.id))
        """
}

extension PurchaseStore {
    private static let purchaseBatchSize = 100

    /// Returns the next batch of purchases to recompute from their messages: purchases last written by an earlier
    /// release, purchases with a rejected product that is now accepted, and purchases without an account that replaced
    /// a purchase that now has one.
    func fetchPurchasesToDerive(of provider: any PaymentProvider, after position: Int) throws
        -> [(key: PurchaseKey, position: Int)]
    {
        let remainingRows: SQL =
            "SELECT id, position FROM purchases WHERE source = \(provider.source) AND position > \(position)"
        let batchLimit: SQL = "ORDER BY position LIMIT \(Self.purchaseBatchSize)"
        let listedCondition: SQL = provider.listedProducts.map { "refused_products && \($0)" } ?? "true"
        return try tx.query(
            """
            (\(remainingRows) AND state IS NULL \(batchLimit))
            UNION (\(remainingRows) AND predecessor_id IS NOT NULL AND account_id IS NULL AND EXISTS (
                SELECT FROM purchases AS previous
                WHERE previous.source = purchases.source AND previous.id = purchases.predecessor_id
                  AND previous.account_id IS NOT NULL) \(batchLimit))
            UNION (\(remainingRows) AND refused_products <> '{}' AND \(listedCondition) \(batchLimit)) \(batchLimit)
            """
        ).map { (PurchaseKey(provider: provider, id: try $0[0]), try $0[1]) }
    }

    /// Schedules one fetch of each open Stripe purchase without a stored product, so that its plan applies before the
    /// next renewal. The first release did not store Stripe products.
    func scheduleMissingProductFetch(of accounts: LockedAccounts) throws {
        try tx.execute(
            """
            UPDATE purchases SET gap = 'products', next_ask_at = NULL
            WHERE account_id = ANY(\(accounts.ids)) AND source = 'stripe' AND \(PurchaseState.openCondition) AND gap IS NULL
              AND asked_gap IS DISTINCT FROM 'products'
              AND NOT EXISTS (SELECT FROM ledger_entries
                              WHERE ledger_entries.source = 'stripe' AND purchase = purchases.id AND products <> '{}')
            """)
    }

    func fetchNextUnendedPurchase(of provider: any PaymentProvider, after position: Int) throws -> (
        key: PurchaseKey, position: Int
    )? {
        try tx.query(
            """
            SELECT id, position FROM purchases
            WHERE source = \(provider.source) AND state IS DISTINCT FROM 'ended' AND position > \(position)
            ORDER BY position LIMIT 1
            """
        ).first.map { (PurchaseKey(provider: provider, id: try $0[0]), try $0[1]) }
    }

    /// Returns the next batch of purchases to poll, earliest due first: open purchases that expired over an hour ago,
    /// purchases with incomplete messages, and all purchases of an account that is about to be removed, because an
    /// ended subscription can be reactivated.
    func fetchPurchasesToPoll(from provider: any PaymentProvider) throws -> [PurchaseKey] {
        let candidates: SQL = """
            SELECT purchases.id, next_ask_at FROM purchases JOIN accounts ON accounts.id = account_id
            WHERE source = \(provider.source) AND removed_at IS NULL AND NOT is_unchecked
              AND (next_ask_at IS NULL OR next_ask_at <= \(tx.now) OR next_ask_at > \(tx.now + .days(2)))
            """
        return try tx.query(
            """
            \(candidates) AND \(PurchaseState.openCondition) AND (ends_at IS NULL OR ends_at < \(tx.now - .hours(1)))
            UNION \(candidates) AND NOT is_sandbox AND lapse_notice = \(LapseNotice.removalWarning)
            UNION \(candidates) AND NOT is_sandbox AND gap IS NOT NULL AND gap IS DISTINCT FROM asked_gap
            ORDER BY next_ask_at NULLS FIRST LIMIT \(Self.purchaseBatchSize)
            """
        ).map { PurchaseKey(provider: provider, id: try $0[0]) }
    }

    func scheduleNextPoll(for key: PurchaseKey, afterFailure: Bool) throws {
        try tx.execute(
            """
            UPDATE purchases SET next_ask_at = \(tx.now + (afterFailure ? .hours(1) : .days(1))),
                asked_gap = CASE WHEN \(afterFailure) THEN asked_gap ELSE gap END
            WHERE source = \(key.source) AND id = \(key.id)
            """)
    }

}
