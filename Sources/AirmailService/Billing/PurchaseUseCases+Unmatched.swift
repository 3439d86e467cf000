import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

extension PurchaseUseCases {
    /// Lists purchases that have no account or that continue after their account's removal, newest first.
    package func listUnmatchedPayments(for call: OperatorCall, page: PageRequest) async throws -> UnmatchedPayments {
        try await service.withTransaction(for: call) { tx in
            let pageRows = try tx.query(
                """
                SELECT purchases.*, \(tx.purchases.removalBlockerCondition) AS is_removal_blocker
                FROM purchases LEFT JOIN accounts ON accounts.id = account_id
                WHERE purchases.position < \(try page.parseCursor(as: Int.self) ?? .max) AND paid_at IS NOT NULL
                  AND (account_id IS NULL
                       OR removed_at IS NOT NULL AND (ends_at IS NULL OR ends_at > removed_at OR purchases.will_renew))
                ORDER BY purchases.position DESC \(page.limitClause)
                """)
            let (rows, cursor) = try page.paginateRows(pageRows, by: "position", as: Int.self)
            let payments = try rows.map {
                UnmatchedPayments.Payment(
                    source: try $0["source"], purchase: try $0["id"], references: try $0.decodeArray("receipts"),
                    paidAt: try $0["paid_at"], endsAt: try $0["ends_at"], willRenew: try $0["will_renew"],
                    sandbox: try $0["is_sandbox"], removedAccountId: try $0["account_id"], problem: try $0["problem"],
                    pausesLapseRemovals: try $0["is_removal_blocker"], dismissedAt: try $0["dismissed_at"])
            }
            let unmatchedMessageCount: Int = try tx.fetchValue(
                """
                SELECT count(*) FROM provider_messages
                WHERE purchase IS NULL AND handles <> '{}' AND received_at > \(tx.now - .days(30))
                """)
            return UnmatchedPayments(payments: payments, waitingMessages: unmatchedMessageCount, cursor: cursor)
        }
    }

    /// Links a purchase to the target account. The transfer limits for devices do not apply to operators.
    package func linkPurchase(as call: OperatorCall, _ request: PurchaseLinkRequest) async throws -> LinkedPurchase {
        let key = try await resolvePurchase(reference: request.reference, as: call)
        return try await service.performChange(as: call) {
            try $0.purchases.lockPurchase(key)
        } _: { tx, account in
            let ownership = try tx.purchases.lockAndDeriveOwnership(of: key)
            if ownership.holder != account.id {
                if let holder = ownership.holder, request.transfer != true,
                    try !tx.accounts.fetchAccount(holder).isRemoved
                {
                    throw RequestError(
                        .conflict, "purchase_in_use",
                        "This purchase is linked to account \(holder).")
                }
                let cause: Ownership.Link.Cause = request.transfer == true ? .operator : .match
                try tx.purchases.insertLink(
                    ownership.makeLink(to: account.id, cause: cause, at: tx.now), to: key.reference)
                try tx.purchaseProjector.applyPurchases([key])
            }
            return LinkedPurchase(
                source: key.source, purchase: key.id, accountId: account.id,
                subscription: try tx.accounts.fetchSubscription(of: account.id))
        }
    }

    /// Stops a purchase without an account from pausing the removal of expired accounts. The purchase can still be
    /// linked.
    package func dismissPurchase(as call: OperatorCall, _ request: PurchaseDismissalRequest) async throws
        -> DismissedPurchase
    {
        let key = try await resolvePurchase(reference: request.reference, as: call)
        return try await service.withTransaction(for: call) { tx in
            try tx.acquireAdvisoryLock(key.lock)
            if let holder = try tx.purchases.fetchActiveHolder(of: key) {
                throw RequestError(
                    .conflict, "purchase_in_use",
                    "This purchase is linked to account \(holder). Only an unmatched purchase can be dismissed.")
            }
            call.subject = key.id
            return DismissedPurchase(
                source: key.source, purchase: key.id, dismissedAt: try tx.purchases.dismissPurchase(key))
        }
    }

    private func resolvePurchase(reference: String, as call: OperatorCall) async throws -> PurchaseKey {
        var keys = try await service.withTransaction { tx in
            try tx.query(
                "SELECT source, id FROM purchases WHERE \(PurchaseStore.makeReferenceCondition(reference)) LIMIT 20"
            )
            .compactMap { row -> PurchaseKey? in
                let source: Subscription.Source = try row[0]
                let id: String = try row[1]
                return service.providers.configuredProviders.first { $0.source == source }.map {
                    PurchaseKey(provider: $0, id: id)
                }
            }
        }
        for provider in service.providers.configuredProviders where keys.isEmpty {
            var messages = try await provider.fetchMessages(forReference: reference)
            if messages.isEmpty { messages = try await provider.fetchMessages(forSearchId: reference) }
            if messages.isEmpty { messages = try await provider.fetchCurrentMessages(ofPurchase: reference) }
            try await service.reconciliation.ingestMessages(messages, from: provider, as: call)
            keys = try await service.withTransaction { [messages] in
                try $0.purchases.resolvePurchaseKeys(of: messages, from: provider)
            }
        }
        if let exact = keys.first(where: { $0.id == reference }) { return exact }
        guard let key = keys.first else {
            throw RequestError.notFound(
                "No purchase has that reference. "
                    + "Only a server with the provider's API key can look up a subscription that it has not stored."
            ).withCause(.unknownPurchase)
        }
        guard keys.count == 1 else {
            throw RequestError.invalidField(
                "reference", "matches several purchases. Give one of: \(keys.map(\.id).joined(separator: ", "))")
        }
        return key
    }

}
