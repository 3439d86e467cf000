import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

/// Projects purchases and import records onto the ledgers, events and notices of their accounts. The number of
/// statements is the same for one webhook as for an import batch.
struct PurchaseProjector {
    private typealias Projection = (history: PurchaseHistory, derivation: PurchaseDerivation)

    let tx: Transaction

    /// Stores `messages` and applies each purchase that they match.
    @discardableResult
    func ingestMessages(_ messages: [ProviderMessage], from provider: any PaymentProvider, via channel: MessageChannel)
        throws
        -> (new: Int, changedAccounts: [ID<Account>])
    {
        let (new, keys) = try tx.purchases.insertMessages(messages, from: provider, via: channel)
        // Duplicate messages are applied too, so that reconciliation applies changed settings to stored purchases.
        return (new, try applyPurchases(keys))
    }

    /// Updates the ledger of each account that is or was linked to the purchases. Skips removed accounts.
    ///
    /// - Returns: The accounts whose ledgers changed.
    @discardableResult
    func applyPurchases(_ keys: [PurchaseKey]) throws -> [ID<Account>] {
        try lockAccountsAndApply(tx.purchases.lockHistories(of: Set(keys.map(\.reference))))
    }

    /// Like `applyPurchases`, for histories that were read under their purchases' locks.
    @discardableResult
    func lockAccountsAndApply(_ histories: [PurchaseHistory]) throws -> [ID<Account>] {
        guard !histories.isEmpty else { return [] }
        let ids = histories.flatMap(\.accounts)
        let accounts = try tx.accounts.lockAccounts(ids) { try tx.prefetch({ try tx.ledger.fetchLedgers(of: ids) }) }
        return try applyHistories(histories, to: accounts)
    }

    /// Derives and stores the entries of `histories`, and the imported time of `accounts` that has no purchase.
    ///
    /// - Parameters:
    ///   - accounts: Must include every existing account in `histories`.
    ///   - cause: The cause of every subscription change, or nil to infer each account's cause from its entries.
    /// - Returns: The accounts whose ledgers changed.
    @discardableResult
    func applyHistories(_ histories: [PurchaseHistory], to accounts: LockedAccounts, cause: ChangeCause? = nil) throws
        -> [ID<Account>]
    {
        let allLedgers = try tx.ledger.fetchLedgers(of: accounts.ids)
        let ledgers = allLedgers.filter { $0.value.removedAt == nil }
        let projections: [Projection] = histories.filter(\.isDerivable).map { ($0, $0.deriveEntries(with: allLedgers)) }
        var projectionsByAccount: [ID<Account>: [Projection]] = [:]
        for projection in projections {
            for account in projection.history.accounts { projectionsByAccount[account, default: []].append(projection) }
        }

        var entries: [StoredEntry] = []
        var reviews: [ImportReview] = []
        for (account, ledger) in ledgers {
            let ownProjections = projectionsByAccount[account] ?? []
            entries += deriveEntries(of: account, in: ledger, from: ownProjections)
            reviews += deriveReviews(of: account, in: ledger, from: ownProjections)
        }
        try tx.purchases.markPurchasesForDerivation(histories.filter { !$0.isDerivable }.map(\.reference))
        try tx.purchases.mergeImportedPurchases(into: projections.map(\.history))
        try tx.purchases.upsertSummaries(
            projections.map { ($0.history.reference, $0.derivation.ownership) }, isImport: cause == .imported)
        let changedAccounts = try tx.ledger.replaceEntries(ledgers.values.flatMap(\.entries), with: entries)
        try tx.importRecords.replaceReviews(
            of: ledgers.filter(\.value.isImported).map(\.key), about: projections.flatMap(\.history.ids), with: reviews)
        try updateReferences(of: projections, in: ledgers)
        try recordTransfers(of: projections, in: ledgers)

        if cause != nil || ledgers.count == 1 { try tx.prefetch({ try tx.ledger.fetchSummaries(of: accounts.ids) }) }
        // Import files alone do not show a double charge: one row can list several ids for one subscription.
        let outdatedNotices = try tx.purchases.fetchOutdatedDuplicateNotices(
            of: projections.filter { cause == nil || $0.history.lastMessageAt != nil }.flatMap(\.history.accounts)
                .filter { ledgers[$0] != nil })
        if let cause {
            try tx.ledger.recomputeSubscriptions(accounts, cause: cause)
        } else {
            for (account, ledger) in ledgers.sorted(by: { $0.key < $1.key }) {
                try recomputeSubscription(
                    of: accounts.intersection([account]), in: ledger, from: projectionsByAccount[account] ?? [])
            }
        }
        try updateDuplicateSubscriptionNotices(outdatedNotices)
        // A removal warning is invalid while the account has a purchase that has not ended, so the 30-day warning period
        // starts only after the purchase ends.
        let retainedAccounts = projections.flatMap { history, derivation -> [ID<Account>?] in
            [
                derivation.ownership.purchase.isOpen ? derivation.ownership.holder : nil,
                history.wasOpen ? history.formerHolder : nil,
            ]
        }
        try tx.lapses.withdrawRemovalWarnings(
            of: accounts.intersection(
                (retainedAccounts.compactMap(\.self) + reviews.map(\.account)).filter {
                    ledgers[$0]?.hasRemovalWarning == true
                }))
        return changedAccounts.sorted()
    }

    /// Returns the account's whole ledger, in which the entries of `projections` and of imported time are new.
    private func deriveEntries(of account: ID<Account>, in ledger: AccountLedger, from projections: [Projection])
        -> [StoredEntry]
    {
        var entries = ledger.entries.filter { stored in
            !stored.isUnlinkedImport
                && !projections.contains { $0.history.contains(stored.entry.source, stored.purchase) }
        }
        for (history, derivation) in projections {
            for var entry in derivation.entries(of: account) {
                entry.source = history.reference.source
                entries.append(StoredEntry(account: account, purchase: history.reference.id, entry: entry))
            }
        }
        let unlinkedEntries = ledger.payments.filter { $0.record.purchase == nil }.deriveEntries(
            beside: entries.map(\.entry))
        return entries + unlinkedEntries.map { StoredEntry(account: account, purchase: Import.noPurchase, entry: $0) }
    }

    private func deriveReviews(of account: ID<Account>, in ledger: AccountLedger, from projections: [Projection])
        -> [ImportReview]
    {
        var reviews = ledger.payments.filter(\.needsReview).map {
            ImportReview(
                account: account, kind: .unknownProduct, source: $0.entry.source, subject: $0.statement.product ?? "")
        }
        for (history, derivation) in projections
        where derivation.unlinkedEntries[account] != nil && derivation.ownership.purchase.isOpen {
            let payments = ledger.payments.filter {
                !$0.isEnded && history.contains($0.entry.source, $0.record.purchase)
            }
            guard !payments.isEmpty else { continue }
            let kind: ImportReview.Kind =
                payments.allSatisfy { $0.statement.kind == .familyShared } ? .familyMember : .sharedSubscription
            reviews.append(
                ImportReview(
                    account: account, kind: kind, source: history.reference.source, subject: history.reference.id))
        }
        return reviews
    }

    private func updateReferences(of projections: [Projection], in ledgers: [ID<Account>: AccountLedger]) throws {
        var current: [PaymentReferenceStore.Item] = []
        var obsolete: [PaymentReferenceStore.Item] = []
        for (history, derivation) in projections {
            let purchase = derivation.ownership.purchase
            for account in history.accounts where ledgers[account] != nil {
                let references = derivation.ownership.references(of: account)
                current += references.map { ($0, history.reference.source, account) }
                obsolete += Set(purchase.references(of: purchase.entries)).subtracting(references).map {
                    ($0, history.reference.source, account)
                }
            }
        }
        try tx.paymentReferences.deleteReferences(obsolete)
        try tx.paymentReferences.addReferences(current)
    }

    private func recordTransfers(of projections: [Projection], in ledgers: [ID<Account>: AccountLedger]) throws {
        var linked: [(account: ID<Account>, purchase: PurchaseReference)] = []
        for (history, derivation) in projections where history.formerHolder != derivation.ownership.holder {
            if let holder = derivation.ownership.holder, ledgers[holder] != nil {
                linked.append((holder, history.reference))
            }
            guard let formerHolder = history.formerHolder, ledgers[formerHolder] != nil else { continue }
            let account = try tx.accounts.lockAccount(formerHolder)
            // The device that made the transfer belongs to another account, so this account's history must not identify
            // it.
            try tx.withActor(tx.actor.operatorName.map { .operator(name: $0, reason: nil) } ?? .system) {
                try tx.events.record(.purchaseUnlinked, of: account, history.reference.eventData)
                // An account that keeps its imported time has lost nothing that a notice could explain.
                if derivation.unlinkedEntries[formerHolder] == nil {
                    try tx.notices.postNotice(.purchaseTransferred, of: account)
                }
            }
        }
        // Only an event that is recorded alone stores the operator's reason.
        if let only = linked.first, linked.count == 1, tx.actor.reason != nil {
            return try tx.events.record(
                .purchaseLinked, of: tx.accounts.lockAccount(only.account), only.purchase.eventData)
        }
        guard !linked.isEmpty else { return }
        try tx.events.record(
            .purchaseLinked,
            ofEach: """
                SELECT account_id, jsonb_build_object('source', source, 'purchase', id)
                FROM unnest(\(linked.map(\.account)), \(linked.map(\.purchase.source)), \(linked.map(\.purchase.id)))
                    AS linked (account_id, source, id)
                """)
    }

    /// Recomputes the subscription of the one account in `accounts`, and attributes a change to the first of
    /// `projections` that has a specific cause.
    private func recomputeSubscription(
        of accounts: LockedAccounts, in ledger: AccountLedger, from projections: [Projection]
    ) throws {
        guard let account = accounts.ids.first else { return }
        let changes = projections.map { history, derivation -> (cause: ChangeCause, purchase: PurchaseReference) in
            if let formerHolder = history.formerHolder, formerHolder != derivation.ownership.holder {
                if account == formerHolder { return (.transferOut, history.reference) }
                if account == derivation.ownership.holder { return (.transferIn, history.reference) }
            }
            let old = ledger.entries.filter { history.contains($0.entry.source, $0.purchase) }.map(\.entry)
            return (
                ChangeCause(from: old, to: derivation.entries(of: account), of: derivation.ownership.purchase),
                history.reference
            )
        }
        guard let (cause, purchase) = changes.first(where: { $0.cause != .updated }) ?? changes.first else { return }
        try tx.ledger.recomputeSubscriptions(
            accounts, cause: cause,
            subject: ["provider": .string(purchase.source.rawValue), "purchase": .string(purchase.id)])
    }

    private func updateDuplicateSubscriptionNotices(_ outdatedNotices: [(account: ID<Account>, hasDuplicates: Bool)])
        throws
    {
        for (id, hasDuplicates) in outdatedNotices {
            let account = try tx.accounts.lockAccount(id)
            if hasDuplicates {
                try tx.notices.postNotice(.duplicateSubscription, of: account)
            } else {
                try tx.notices.withdrawNotices(.duplicateSubscription, of: account)
            }
        }
    }
}

extension Transaction {
    var purchaseProjector: PurchaseProjector { PurchaseProjector(tx: self) }
}

extension PurchaseReference {
    fileprivate var eventData: [String: JSONValue] { ["source": .string(source.rawValue), "purchase": .string(id)] }
}
