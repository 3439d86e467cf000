import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

/// What is stored about one purchase, apart from its accounts' ledgers and import records.
struct PurchaseHistory {
    let reference: PurchaseReference
    /// The provider, or nil if it is not configured.
    let provider: (any PaymentProvider)?
    /// The purchase that the provider's messages describe.
    fileprivate(set) var purchase = Purchase()
    fileprivate(set) var lastMessageAt: Instant?
    /// The purchase's id and the imported ids that are part of it, such as an order id.
    fileprivate(set) var ids: Set<String> = []
    /// The elements of `ids` that are still stored as separate purchases.
    fileprivate(set) var unmergedIds: [String] = []
    fileprivate(set) var links: [Ownership.Link] = []
    /// The account and state that the last projection stored. `wasOpen` is false for an unknown state.
    fileprivate(set) var formerHolder: ID<Account>?
    fileprivate(set) var wasOpen = false
    /// Every account that a message, link, ledger entry or import record connects to the purchase.
    var accounts: Set<ID<Account>> = []

    var isDerivable: Bool { provider != nil || lastMessageAt == nil }

    /// Derives the purchase's entries. `ledgers` must include every element of `accounts` that exists.
    func deriveEntries(with ledgers: [ID<Account>: AccountLedger]) -> PurchaseDerivation {
        var purchase = purchase
        purchase.claims.removeAll { ledgers[$0.account] == nil }
        if purchase.hasWithheldTime {
            // Time that an import granted is derived from its records, so that an admin can still end it.
            let storedEntries = accounts.compactMap { ledgers[$0] }.flatMap { ledger in
                ledger.entries.filter { stored in
                    contains(stored.entry.source, stored.purchase)
                        && !ledger.payments.contains { $0.entry.key == stored.entry.key }
                }
            }
            purchase.restoreWithheldTime(
                grantedIn: storedEntries.map(\.entry), listedProducts: provider?.listedProducts)
        }
        let hasCredit = purchase.entries.contains { $0.term.length != nil }
        var payments: [ID<Account>: [ImportedPayment]] = [:]
        var removals: [ID<Account>: Instant] = [:]
        var otherEntries: [ID<Account>: [LedgerEntry]] = [:]
        for account in accounts {
            guard let ledger = ledgers[account] else { continue }
            removals[account] = ledger.removedAt
            let ownPayments = ledger.payments.filter { contains($0.entry.source, $0.record.purchase) }
            if !ownPayments.isEmpty { payments[account] = ownPayments }
            if hasCredit {
                otherEntries[account] = ledger.entries.filter { !contains($0.entry.source, $0.purchase) }.map(\.entry)
            }
        }
        return PurchaseDerivation(
            of: purchase, lastMessageAt: lastMessageAt, stored: links, payments: payments, removals: removals,
            otherEntries: otherEntries)
    }

    /// Adds a link that was stored after the history was read.
    mutating func appendLink(_ link: Ownership.Link) {
        links.append(link)
        accounts.insert(link.account)
    }

    func contains(_ source: Subscription.Source, _ purchaseId: String?) -> Bool {
        source == reference.source && purchaseId.map(ids.contains) == true
    }
}

extension PurchaseStore {
    /// Locks the purchases and reads their histories, with the same number of statements for any number of purchases.
    func lockHistories(of references: Set<PurchaseReference>) throws -> [PurchaseHistory] {
        try tx.acquireAdvisoryLocks(references.map(\.lock))
        return try fetchHistories(of: references)
    }

    /// Returns the histories in id order. An imported id that is part of another purchase has no history of its own.
    ///
    /// - Parameter visited: The successors that are being read, which breaks a cycle of predecessors.
    func fetchHistories(of references: Set<PurchaseReference>, visited: Set<PurchaseReference> = []) throws
        -> [PurchaseHistory]
    {
        guard !references.isEmpty else { return [] }
        let messages = try tx.messages.fetchMessages(of: references)
        var histories = try references.sorted { $0.id < $1.id }.map { reference in
            var history = PurchaseHistory(
                reference: reference, provider: tx.providers.findProvider(for: reference.source))
            guard let messages = messages[reference] else { return history }
            history.purchase = try history.provider?.derivePurchase(from: messages) ?? Purchase()
            history.lastMessageAt = messages.last?.sentAt
            return history
        }
        for index in histories.indices {
            guard let id = histories[index].purchase.predecessor?.id else { continue }
            // The predecessor is read without a lock, which could violate the lock order.
            let predecessor = PurchaseReference(source: histories[index].reference.source, id: id)
            let successors = visited.union([histories[index].reference])
            guard !successors.contains(predecessor),
                let previous = try fetchHistories(of: [predecessor], visited: successors).first
            else { continue }
            histories[index].purchase.inheritAccount(from: try deriveOwnership(from: previous))
        }
        try addStoredState(to: &histories)
        let mergedReferences = Set(
            histories.flatMap { history in
                history.unmergedIds.map { PurchaseReference(source: history.reference.source, id: $0) }
            })
        return histories.filter { !$0.ids.isEmpty && !mergedReferences.contains($0.reference) }
    }

    func deriveOwnership(from history: PurchaseHistory) throws -> Ownership {
        history.deriveEntries(with: try tx.ledger.fetchLedgers(of: Array(history.accounts))).ownership
    }

    private func addStoredState(to histories: inout [PurchaseHistory]) throws {
        let candidates = histories.enumerated().flatMap { index, history in
            Set(history.purchase.importedIds + [history.reference.id]).map {
                (index: index, root: history.reference, id: $0)
            }
        }
        let hasMessages: SQL =
            "EXISTS (SELECT FROM provider_messages WHERE source = names.source AND purchase = names.id)"
        let hasAlias: SQL =
            "EXISTS (SELECT FROM purchase_aliases WHERE source = names.source AND imported_id = names.id)"
        let recordRows: SQL = "FROM import_records WHERE store = names.source AND purchase = names.id"
        let rows = try tx.query(
            """
            WITH candidates AS (
                SELECT * FROM unnest(\(candidates.map(\.index)), \(candidates.map(\.root.source)), \(candidates.map(\.root.id)),
                                     \(candidates.map(\.id))) AS candidates (index, source, root, id))
            SELECT index, names.id, is_alias, purchases.account_id, coalesce(state <> 'ended' AND NOT is_sandbox, false),
                   ARRAY(SELECT account_id \(recordRows)
                         UNION SELECT account_id FROM ledger_entries WHERE source = names.source AND purchase = names.id),
                   links.account_id, since, cause
            FROM (
                SELECT index, source, id, false AS is_alias FROM candidates AS names
                WHERE CASE WHEN id = root THEN NOT \(hasAlias) OR \(hasMessages)
                           ELSE EXISTS (SELECT \(recordRows)) AND NOT \(hasAlias) AND NOT \(hasMessages) END
                UNION ALL
                SELECT index, candidates.source, imported_id, true
                FROM candidates JOIN purchase_aliases AS aliases ON aliases.source = candidates.source AND purchase = id
                WHERE id = root
            ) AS names
            LEFT JOIN purchases ON purchases.source = names.source AND purchases.id = names.id
            LEFT JOIN purchase_links AS links ON links.source = names.source AND links.purchase = names.id
            ORDER BY links.position
            """)
        for row in rows {
            let (index, id, isAlias, holder) = try (
                row[0] as Int, row[1] as String, row[2] as Bool, row[3] as ID<Account>?
            )
            if id == histories[index].reference.id {
                (histories[index].formerHolder, histories[index].wasOpen) = (holder, try row[4])
            } else if !isAlias, !histories[index].ids.contains(id) {
                histories[index].unmergedIds.append(id)
            }
            histories[index].ids.insert(id)
            if let account: ID<Account> = try row[6] {
                histories[index].links.append(Ownership.Link(account: account, since: try row[7], cause: try row[8]))
            }
            histories[index].accounts.formUnion(try row.decodeArray(5) + [holder].compactMap(\.self))
        }
        for (index, history) in histories.enumerated() {
            histories[index].accounts.formUnion(history.links.map(\.account) + history.purchase.claims.map(\.account))
        }
    }
}
