import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

extension PurchaseStore {
    /// Stores an explicit link to the purchase's current account if this release's ownership rules would assign the
    /// purchase to another account.
    ///
    /// This backfill is for purchases that an earlier release wrote. Run it before storing new messages, because a new
    /// message can validly move the purchase to another account.
    func backfillHolderLink(of key: PurchaseKey) throws {
        try tx.acquireAdvisoryLock(key.lock)
        guard let holder = try fetchActiveHolder(of: key) else { return }
        let ownership = try lockAndDeriveOwnership(of: key)
        // If `ownership.holder` is nil and `purchase.problem` is set, no link is stored, so the purchase stays in the
        // list of payments without an account.
        guard ownership.holder != holder, ownership.holder != nil || ownership.purchase.problem == nil else { return }
        try insertLink(
            ownership.makeLink(retaining: holder, with: fetchEntries(of: key, in: holder), at: tx.now),
            to: key.reference)
    }

    private func fetchEntries(of key: PurchaseKey, in account: ID<Account>) throws -> [LedgerEntry] {
        try tx.query(
            """
            SELECT \(LedgerEntry.columns) FROM ledger_entries
            WHERE source = \(key.source) AND purchase = \(key.id) AND account_id = \(account)
            """
        ).map(LedgerEntry.init)
    }

    /// Returns the accounts that have duplicate subscriptions and no notice about them, or the reverse.
    ///
    /// Duplicates are several renewing or lifetime purchases, excluding shared ones. Sandbox and production purchases
    /// are counted separately: one of each is not a double charge, and two in the sandbox let apps test the notice.
    func fetchOutdatedDuplicateNotices(of accounts: [ID<Account>]) throws -> [(
        account: ID<Account>, hasDuplicates: Bool
    )] {
        guard !accounts.isEmpty else { return [] }
        return try tx.memoized.query(
            """
            SELECT id, has_duplicates FROM (
                SELECT requested.id, EXISTS (
                    SELECT FROM ledger_entries entry
                    JOIN purchases ON purchases.source = entry.source AND purchases.id = entry.purchase
                    WHERE entry.account_id = requested.id AND NOT is_shared AND NOT is_unpaid
                      AND (entry.will_renew OR num_nonnulls(entry.ends_at, length_seconds, ended_at) = 0)
                    GROUP BY entry.is_sandbox HAVING count(DISTINCT purchases.position) > 1) AS has_duplicates
                FROM unnest(\(Set(accounts).sorted())) AS requested (id)
            ) AS checked
            WHERE has_duplicates <> EXISTS (
                SELECT FROM notices WHERE account_id = checked.id AND kind = \(Notice.Kind.duplicateSubscription))
            """
        ).map { (try $0[0], try $0[1]) }
    }

    /// - Parameter isImport: If true, each purchase is marked to be checked with its provider.
    func upsertSummaries(_ items: [(reference: PurchaseReference, ownership: Ownership)], isImport: Bool) throws {
        guard !items.isEmpty else { return }
        let purchases = items.map(\.ownership.purchase)
        let receipts = purchases.map { $0.references(of: $0.entries) }
        let normalizedReferences = zip(receipts, items).map { ($0 + [$1.reference.id]).map(\.normalizedForMatching) }
        let incidents = try purchases.map { String(decoding: try WireJSON.encode($0.incidents), as: UTF8.self) }
        let starts = purchases.map { $0.entries.map(\.start).max() }
        let ends = purchases.map { $0.entries.compactMap(\.nominalEnd).max() }
        let renewing = purchases.map { $0.entries.contains(where: \.willRenew) }
        let searchIds = purchases.map { $0.searchIds.map(\.normalizedForMatching) }
        try tx.execute(
            """
            INSERT INTO purchases (source, id, account_id, paid_at, ends_at, will_renew, is_sandbox, is_shared,
                                   receipts, folded, state, incidents, problem, search_ids, renews_at, gap,
                                   refused_products, predecessor_id, is_unchecked)
            SELECT unnest(\(items.map(\.reference.source))), unnest(\(items.map(\.reference.id))),
                   unnest(\(nullable: items.map(\.ownership.holder))), unnest(\(nullable: starts)), unnest(\(nullable: ends)),
                   unnest(\(renewing)), unnest(\(purchases.map(\.isSandbox))), unnest(\(purchases.map(\.isShared))),
                   \(SQL.unnestArrays(receipts)), \(SQL.unnestArrays(normalizedReferences)), unnest(\(purchases.map(\.state))),
                   unnest(\(incidents))::jsonb, unnest(\(nullable: purchases.map(\.problem))), \(SQL.unnestArrays(searchIds)),
                   unnest(\(nullable: purchases.map(\.renewsAt))), unnest(\(nullable: purchases.map(\.missingDataKey))),
                   \(SQL.unnestArrays(purchases.map(\.unlistedProducts))),
                   unnest(\(nullable: purchases.map(\.predecessor?.id))), \(isImport)
            ON CONFLICT (source, id) DO UPDATE
            SET account_id = excluded.account_id, paid_at = excluded.paid_at, ends_at = excluded.ends_at,
                will_renew = excluded.will_renew, is_sandbox = excluded.is_sandbox, is_shared = excluded.is_shared,
                receipts = excluded.receipts, folded = excluded.folded, state = excluded.state,
                incidents = excluded.incidents, problem = excluded.problem, search_ids = excluded.search_ids,
                renews_at = excluded.renews_at, gap = excluded.gap, refused_products = excluded.refused_products,
                next_ask_at = CASE WHEN excluded.gap IS NULL OR excluded.gap = purchases.gap THEN purchases.next_ask_at END,
                predecessor_id = excluded.predecessor_id, is_unchecked = purchases.is_unchecked OR excluded.is_unchecked
            """)
    }
}
