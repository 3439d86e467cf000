import AirmailDomain
import AirmailWire
import Postgres

/// A row of `ledger_entries`.
struct StoredEntry {
    let account: ID<Account>
    let purchase: String?
    var entry: LedgerEntry

    /// Whether the entry is imported time that has no purchase. A manual payment can have the same `purchase`.
    var isUnlinkedImport: Bool { purchase == Import.noPurchase && entry.source != .manual }
}

/// What `PurchaseProjector` reads about an account.
struct AccountLedger {
    let removedAt: Instant?
    let isImported: Bool
    let hasRemovalWarning: Bool
    var entries: [StoredEntry] = []
    var payments: [ImportedPayment] = []
}

extension LedgerStore {
    /// The columns of the unique index `ledger_entries_by_purchase`.
    private struct EntryKey: Hashable {
        let account: ID<Account>
        let source: Subscription.Source
        let purchase: String?
        let key: String?

        init(_ stored: StoredEntry) {
            (account, source, purchase, key) = (stored.account, stored.entry.source, stored.purchase, stored.entry.key)
        }
    }

    /// Returns the ledger of each of `accounts` that exists.
    func fetchLedgers(of accounts: [ID<Account>]) throws -> [ID<Account>: AccountLedger] {
        guard !accounts.isEmpty else { return [:] }
        let rows = try tx.memoized.query(
            """
            SELECT \(LedgerEntry.columns), purchase, accounts.id AS owner_id, removed_at, imported_at IS NOT NULL AS is_imported,
                   lapse_notice IS NOT DISTINCT FROM \(LapseNotice.removalWarning) AS is_warned
            FROM accounts LEFT JOIN ledger_entries ON account_id = accounts.id WHERE accounts.id = ANY(\(Set(accounts).sorted()))
            """)
        var ledgers: [ID<Account>: AccountLedger] = [:]
        for row in rows {
            let account: ID<Account> = try row["owner_id"]
            if ledgers[account] == nil {
                ledgers[account] = try AccountLedger(
                    removedAt: row["removed_at"], isImported: row["is_imported"], hasRemovalWarning: row["is_warned"])
            }
            guard !row.isNull(0) else { continue }
            ledgers[account]?.entries.append(
                try StoredEntry(account: account, purchase: row["purchase"], entry: LedgerEntry(row)))
        }
        for (account, records) in try tx.importRecords.fetchRecords(
            of: ledgers.filter(\.value.isImported).keys.sorted())
        {
            ledgers[account]?.payments = tx.importRecords.derivePayments(from: records)
        }
        return ledgers
    }

    /// Writes the difference between `oldEntries` and `newEntries`, ignoring entries without a key. An entry with a
    /// known key keeps its id. The accounts must be locked, and the caller must recompute their subscriptions.
    ///
    /// - Returns: The accounts whose entries changed.
    func replaceEntries(_ oldEntries: [StoredEntry], with newEntries: [StoredEntry]) throws -> Set<ID<Account>> {
        var obsolete = Dictionary(oldEntries.filter { $0.entry.key != nil }.map { (EntryKey($0), $0) }) { first, _ in
            first
        }
        var changed: [StoredEntry] = []
        for var stored in newEntries where stored.entry.key != nil {
            let old = obsolete.removeValue(forKey: EntryKey(stored))?.entry
            (stored.entry.id, stored.entry.position) = (old?.id ?? .random(), old?.position ?? 0)
            if stored.entry != old { changed.append(stored) }
        }
        if !obsolete.isEmpty {
            try tx.execute("DELETE FROM ledger_entries WHERE id = ANY(\(obsolete.values.map(\.entry.id)))")
        }
        try upsertEntries(changed)
        return Set(changed.map(\.account) + obsolete.values.map(\.account))
    }

    func upsertEntries(_ items: [StoredEntry]) throws {
        guard !items.isEmpty else { return }
        let entries = items.map(\.entry)
        try tx.execute(
            """
            INSERT INTO ledger_entries (id, account_id, source, purchase, key, starts_at, ends_at, length_seconds, ended_at,
                                        earns_grace, will_renew, is_sandbox, is_unpaid, products, plan)
            SELECT unnest(\(entries.map(\.id))), unnest(\(items.map(\.account))), unnest(\(entries.map(\.source))),
                   unnest(\(nullable: items.map(\.purchase))), unnest(\(nullable: entries.map(\.key))),
                   unnest(\(entries.map(\.start))), unnest(\(nullable: entries.map(\.term.end))),
                   unnest(\(nullable: entries.map(\.term.length?.seconds))), unnest(\(nullable: entries.map(\.cutOffAt))),
                   unnest(\(entries.map(\.earnsGrace))), unnest(\(entries.map(\.willRenew))), unnest(\(entries.map(\.isSandbox))),
                   unnest(\(entries.map(\.isUnpaid))), \(SQL.unnestArrays(entries.map(\.products))), unnest(\(nullable: entries.map(\.plan)))
            ON CONFLICT (source, purchase, account_id, key) WHERE purchase IS NOT NULL DO UPDATE
            SET starts_at = excluded.starts_at, ends_at = excluded.ends_at, length_seconds = excluded.length_seconds,
                ended_at = excluded.ended_at, earns_grace = excluded.earns_grace, will_renew = excluded.will_renew,
                is_sandbox = excluded.is_sandbox, is_unpaid = excluded.is_unpaid, products = excluded.products, plan = excluded.plan
            """)
    }
}

extension SQL {
    /// Returns a select list item with one `text[]` row per element of `arrays`. `unnest` would flatten a nested array,
    /// so each array is sent as newline-separated text. Ids contain no newline.
    static func unnestArrays(_ arrays: [[String]]) -> SQL {
        "string_to_array(unnest(\(arrays.map { $0.joined(separator: "\n") })), chr(10))"
    }
}
