import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// The ledger entries that one purchase gives each account, derived from the provider's messages, the stored links and
/// the accounts' imported payments.
package struct PurchaseDerivation: Sendable {
    package let ownership: Ownership
    /// The entries of each account whose import records name the purchase, but that it has never been linked to. Such
    /// an account receives only the time in its own records.
    package private(set) var unlinkedEntries: [ID<Account>: [LedgerEntry]] = [:]

    /// - Parameters:
    ///   - providerPurchase: The purchase that the provider's messages describe, without claims for unknown accounts.
    ///   - lastMessageAt: The `sentAt` of the provider's latest message.
    ///   - payments: Each account's imported payments for this purchase. No array may be empty.
    package init(
        of providerPurchase: Purchase, lastMessageAt: Instant?, stored: [Ownership.Link],
        payments: [ID<Account>: [ImportedPayment]], removals: [ID<Account>: Instant],
        otherEntries: [ID<Account>: [LedgerEntry]]
    ) {
        let links = stored + Self.makeImportLinks(for: payments)
        let owners = Ownership(of: providerPurchase, stored: links, removals: removals).links.map(\.account)
        var purchase = providerPurchase
        if let importTime = owners.first.flatMap({ payments[$0] })?.map(\.firstRecord.at).min() {
            // A pass that was linked before the import remains a credit, because other time may have deferred its use.
            // Release 3d98b4d stored the import's own link as a `match` at `importTime`.
            let wasLinked = Ownership(of: providerPurchase, stored: stored, removals: removals).links.contains {
                $0.since < importTime || $0.since == importTime && $0.cause != .match
            }
            if !wasLinked { purchase.convertCreditsToPeriods(purchasedBy: importTime) }
        }
        // If several linked accounts list a payment, the version of the account that was linked last applies.
        var ownerPayments: [ImportedPayment] = []
        for owner in owners.reversed() {
            let keys = Set(ownerPayments.map(\.entry.key))
            ownerPayments += payments[owner, default: []].filter { !keys.contains($0.entry.key) }
        }
        var merged = purchase
        merged.mergePayments(ownerPayments, lastMessageAt: lastMessageAt)
        ownership = Ownership(of: merged, stored: links, removals: removals, otherEntries: otherEntries)

        for (account, ownPayments) in payments where !owners.contains(account) {
            var copy = purchase
            copy.convertCreditsToPeriods(purchasedBy: .never)
            let keys = copy.mergePayments(ownPayments, lastMessageAt: lastMessageAt)
            let isLatest = Self.makeRank(of: ownPayments).time >= Self.makeRank(of: ownerPayments).time
            unlinkedEntries[account] = copy.entries.filter { $0.grantsTime && keys.contains($0.key) }.map { entry in
                var entry = entry
                entry.id = .random()
                entry.willRenew = entry.willRenew && isLatest
                return entry
            }
        }
    }

    package func entries(of account: ID<Account>) -> [LedgerEntry] {
        unlinkedEntries[account] ?? ownership.entries(of: account)
    }

    /// Returns a link for each account in `payments`, starting with the one that paid last. Only the first takes
    /// effect, unless its account was removed before a later account was imported.
    private static func makeImportLinks(for payments: [ID<Account>: [ImportedPayment]]) -> [Ownership.Link] {
        let accounts = payments.sorted { makeRank(of: $0.value) > makeRank(of: $1.value) }
        return accounts.enumerated().compactMap { index, account in
            let candidates = index == 0 ? Array(payments.values.joined()) : account.value
            return candidates.map(\.firstRecord.at).min().map { .init(account: account.key, since: $0, cause: .match) }
        }
    }

    /// Of two accounts with equally recent payments, the one that was imported first keeps the purchase.
    private static func makeRank(of payments: [ImportedPayment]) -> (isPayer: Int, time: Instant, order: Int) {
        let isPayer = payments.contains { !$0.isEnded && $0.statement.kind != .familyShared }
        let time = payments.map { $0.statement.periodStart ?? $0.statement.endsAt ?? .never }.max()
        return (isPayer ? 1 : 0, time ?? .never, -(payments.map(\.firstRecord.position).min() ?? .max))
    }
}

extension [ImportedPayment] {
    /// Returns the ledger entries for payments that have no purchase. Such an entry stops renewing once
    /// `purchaseEntries`, the account's entries for purchases, has a subscription at the same provider that replaces it.
    package func deriveEntries(beside purchaseEntries: [LedgerEntry]) -> [LedgerEntry] {
        let renewingIds = Set(groupBySubscription().compactMap(\.latest).filter(\.isSetToRenew).map(\.entry.id))
        var entries: [LedgerEntry] = []
        for var entry in map(\.entry) {
            entry.willRenew =
                renewingIds.contains(entry.id)
                && !purchaseEntries.contains {
                    $0.source == entry.source && !$0.isSandbox
                        && ($0.willRenew || $0.term.end != nil && $0.covers(entry))
                }
            if entry.grantsTime || entry.willRenew { entries.appendWithUniqueKey(entry) }
        }
        return entries
    }
}

extension Purchase {
    /// Every id under which an import may have stored this purchase, such as an order id or a transaction id.
    package var importedIds: [String] {
        Set(references.values.joined().map(\.withoutRenewalSuffix) + itemIds).sorted()
    }

    /// Makes each pass that was bought before the import run from its purchase. A credit would start when it is linked.
    fileprivate mutating func convertCreditsToPeriods(purchasedBy time: Instant) {
        for (index, entry) in entries.enumerated() where entry.start <= time {
            if let length = entry.term.length { entries[index].term = .period(until: entry.start + length) }
        }
    }

    /// Adds imported `payments`, and returns the keys of their entries. A provider entry for the same payment replaces
    /// an imported one, and a provider refund cuts it off.
    @discardableResult
    fileprivate mutating func mergePayments(_ payments: [ImportedPayment], lastMessageAt: Instant?) -> Set<String?> {
        guard let latest = payments.latest else { return [] }
        let providerEntries = entries.filter { $0.grantsTime || $0.cutOffAt != nil }
        // The customer may have resubscribed while the provider sent notifications only to the previous system.
        let isImportNewer =
            latest.statement.statedAt.map { $0 > lastMessageAt ?? $0 } == true
            && !providerEntries.contains { $0.covers(latest.entry) }
        let importDeterminesState =
            state == .unknown && entries.isEmpty || state == .ended && isImportNewer && latest.renews == true
        if importDeterminesState {
            state = latest.renews.map { $0 ? .active : .ended } ?? .unknown
            renewsAt = latest.isSetToRenew ? latest.entry.term.end : nil
            isShared = isShared || latest.statement.kind == .familyShared
        }
        let importedReferences = Set(payments.compactMap(\.statement.reference))
        searchIds += importedReferences.sorted()
        var keys: Set<String?> = []
        for payment in payments {
            var entry = payment.entry
            let providerKey = entry.key.map { aliases[$0] ?? $0 }
            guard !providerEntries.contains(where: { $0.key == providerKey }) else {
                if !payment.isEnded { keys.insert(providerKey) }
                continue
            }
            entry.willRenew = importDeterminesState && entry.id == latest.entry.id && payment.isSetToRenew
            let coveringEntries = providerEntries.filter {
                $0.covers(entry) && $0.start + LedgerEntry.endDateTolerance < entry.term.end ?? .never
            }
            if !coveringEntries.isEmpty, coveringEntries.allSatisfy({ $0.cutOffAt != nil }) {
                entry.cutOffAt = entry.cutOffAt ?? coveringEntries.compactMap(\.cutOffAt).max()
            }
            guard entry.grantsTime || entry.willRenew else { continue }
            entries.appendWithUniqueKey(entry)
            keys.insert(entries.last?.key)
            // Stripe subscription ids and Google purchase tokens do not appear on receipts.
            if let key = entries.last?.key, let reference = payment.statement.reference,
                entry.source == .appStore || reference.hasPrefix("GPA.")
            {
                references[key] = [reference, payment.statement.payment].compactMap(\.self)
            }
        }
        return keys
    }
}

extension LedgerEntry {
    /// A date without a time in an import file and a provider's renewal grace can each shift an end date by one day.
    fileprivate static let endDateTolerance = TimeSpan.days(2)

    /// Returns whether this entry lasts until the end of the period `other`, within `endDateTolerance`.
    fileprivate func covers(_ other: LedgerEntry) -> Bool {
        let end = term.length.map { start + $0 } ?? term.end
        return end.map { $0 + Self.endDateTolerance >= other.term.end ?? .never } ?? true
    }
}

extension [LedgerEntry] {
    fileprivate mutating func appendWithUniqueKey(_ newEntry: LedgerEntry) {
        var entry = newEntry
        while contains(where: { $0.key == entry.key && $0.source == entry.source }) { entry.key?.append("+") }
        append(entry)
    }
}
