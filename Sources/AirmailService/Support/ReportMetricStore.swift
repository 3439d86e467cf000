import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

/// Owns `milestones`, `daily_figures` and `uncounted_accounts`, which hold the aggregates for reports.
///
/// The aggregates are derived from the ledger, which survives account removal, and are updated after the
/// originating change commits, so that no customer request blocks on a shared counter.
struct ReportMetricStore {
    let tx: Transaction

    static let accountTables = [
        AccountTable("milestones", .keep, export: nil), AccountTable("uncounted_accounts", .keep, export: nil),
    ]
    private static let batchSize = 2000

    /// Updates the aggregates for one batch of changed accounts. Returns whether more accounts may remain.
    func aggregateBatch() throws -> Bool {
        try tx.acquireAdvisoryLock(Lock(.reportMetrics, hash: Digest.sha256("figures")))
        // Dequeues before reading the ledgers, so that a change committed after the read stays queued in
        // `uncounted_accounts`.
        let dequeuedAccountIds: [ID<Account>] = try tx.fetchValues(
            """
            DELETE FROM uncounted_accounts
            WHERE position = ANY(ARRAY(SELECT position FROM uncounted_accounts ORDER BY position LIMIT \(Self.batchSize)))
            RETURNING account_id
            """)
        guard !dequeuedAccountIds.isEmpty else { return false }
        try replaceMilestones(of: Array(Set(dequeuedAccountIds)))
        return dequeuedAccountIds.count == Self.batchSize
    }

    private func replaceMilestones(of accounts: [ID<Account>]) throws {
        let accountMilestones = try computeMilestones(of: accounts)
        let entries = accountMilestones.map(\.milestone.entry)
        // `unnest` would flatten nested arrays, so each product list is sent as newline-separated text. Product ids
        // contain no newline.
        let products = entries.map { $0?.products.joined(separator: "\n") ?? "" }
        try tx.execute(
            """
            WITH former AS (
                DELETE FROM milestones WHERE account_id = ANY(\(accounts))
                RETURNING at, figure, source, plan, products, -change AS change),
            present AS (
                INSERT INTO milestones (account_id, at, figure, change, source, plan, products)
                SELECT unnest(\(accountMilestones.map(\.account))), unnest(\(accountMilestones.map(\.milestone.at))),
                       unnest(\(accountMilestones.map(\.milestone.metric.rawValue))), unnest(\(accountMilestones.map(\.milestone.change))),
                       unnest(\(entries.map { $0?.source.rawValue ?? "" })), unnest(\(entries.map { $0?.plan ?? "" })),
                       string_to_array(unnest(\(products)), chr(10))
                RETURNING at, figure, source, plan, products, change)
            INSERT INTO daily_figures (day, figure, source, plan, products, change)
            SELECT date_trunc('day', at, 'UTC'), figure, source, plan, products, sum(change)
            FROM (TABLE former UNION ALL TABLE present) AS changes GROUP BY 1, 2, 3, 4, 5 HAVING sum(change) <> 0
            ON CONFLICT (day, figure, source, plan, products) DO UPDATE SET change = daily_figures.change + excluded.change
            """)
    }

    private func computeMilestones(of accounts: [ID<Account>]) throws -> [(account: ID<Account>, milestone: Milestone)]
    {
        var lifecycles: [ID<Account>: AccountTimeline] = [:]
        let rows = try tx.query(
            "SELECT id, created_at, removed_at, imported_at FROM accounts WHERE id = ANY(\(accounts))")
        for row in rows {
            var lifecycle = AccountTimeline(createdAt: try row[1], removedAt: try row[2])
            lifecycle.importedAt = try row[3] as Instant?
            lifecycles[try row[0] as ID<Account>] = lifecycle
        }
        var entries: [ID<Account>: [LedgerEntry]] = [:]
        for row in try fetchLedgerRows(of: accounts) {
            let account: ID<Account> = try row["account_id"]
            let entry = try LedgerEntry(row)
            entries[account, default: []].append(entry)
            if try row["is_shared"] { lifecycles[account]?.shared.insert(entry.id) }
            if try row["is_refunded"] { lifecycles[account]?.refunded.insert(entry.id) }
        }
        return lifecycles.flatMap { account, lifecycle in
            Ledger(entries[account] ?? []).computeMilestones(of: lifecycle).map { (account: account, milestone: $0) }
        }
    }

    /// Fetches ledger entries with `is_shared` and `is_refunded`. A refund and a transfer to another account both end
    /// an entry. A transfer is not counted as a refund, because a transferred purchase has nothing in `incidents` and a
    /// transferred manual payment links to another entry.
    private func fetchLedgerRows(of accounts: [ID<Account>]) throws -> Rows {
        let purchase: SQL = "purchases WHERE purchases.source = ledger_entries.source AND purchases.id = purchase"
        return try tx.query(
            """
            SELECT \(LedgerEntry.columns), account_id,
                   coalesce(CASE WHEN purchase IS NOT NULL THEN (SELECT is_shared FROM \(purchase)) END, false) AS is_shared,
                   coalesce(CASE WHEN ended_at IS NULL THEN false
                        WHEN source = 'manual' THEN (SELECT true FROM manual_payments WHERE entry_id = ledger_entries.id)
                        ELSE (SELECT bool_or(incident ->> 'kind' IN ('refund', 'partial_refund', 'chargeback'))
                              FROM jsonb_array_elements((SELECT incidents FROM \(purchase))) AS incident
                              WHERE incident -> 'at' = to_jsonb(unix_seconds(ended_at))) END, false) AS is_refunded
            FROM ledger_entries WHERE account_id = ANY(\(accounts))
            """)
    }
}

extension Transaction {
    var reportMetrics: ReportMetricStore { ReportMetricStore(tx: self) }
}
