import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

/// Handles purchase reports from providers and devices, and support operations on purchases that have no account.
package struct PurchaseUseCases: Sendable {
    let service: Service

    /// Stores a provider notification and, if its account is known, applies the notification before returning.
    package func receiveNotification(_ delivery: IncomingNotification, from source: Subscription.Source) async throws {
        let provider = try service.providers.requireProvider(for: source)
        do {
            let message = try await provider.verifyNotification(from: delivery)
            if let app = message.foreignAppId {
                return service.logger.warning("notification for another app", ["provider": source, "app": app])
            }
            _ = try await service.withTransaction(on: service.publicDatabase) {
                try $0.purchaseProjector.ingestMessages([message], from: provider, via: .notification)
            }
            await service.fetchJobs.runFirstAttempt(for: message, from: provider)
        } catch let requestError as RequestError {
            // Logged because only the provider sees the response, and a wrong secret or changed format loses payments
            // until fixed.
            service.logger.warning("notification refused", ["provider": source, "detail": requestError.detail])
            throw requestError
        }
    }

    /// Links the purchase in `proof` to the calling device's account, even if the account is frozen.
    ///
    /// The proof is verified after the device is authenticated, and outside any transaction, because verification may
    /// use the network.
    package func restorePurchase(
        as caller: DeviceCall, proof: String, product: String? = nil, from source: Subscription.Source,
        transfer: Bool
    ) async throws -> Subscription {
        let provider = try service.providers.requireProvider(for: source)
        let fetchingProvider = provider as? any FetchingProvider
        try await service.performRead(as: caller) { tx, _ in
            if fetchingProvider != nil { try tx.rateLimits.consumeQuota(.purchaseLookups, for: caller.call) }
        }
        let messages =
            if let fetchingProvider {
                try await fetchingProvider.fetchMessages(
                    fromDevice: proof, product: product,
                    isStored: service.fetchJobs.makeStoredHandleCheck(for: provider, on: service.publicDatabase))
            } else {
                [try await provider.verifyPurchaseProof(fromDevice: proof)]
            }
        guard let message = messages.first, let id = message.purchase else {
            throw RequestError.messageUnreadable("This transaction names no purchase.")
        }
        let presentedKeys =
            fetchingProvider == nil
            ? try provider.derivePurchase(from: messages).entries.compactMap(\.key) : Array(message.handles.prefix(1))
        let subscription = try await service.withTransaction(on: service.publicDatabase) { tx in
            var histories: [PurchaseHistory] = []
            return try tx.performChange(as: caller, evenIfFrozen: true, isRateLimited: false) {
                histories = try tx.purchases.insertMessages(messages, from: provider, via: .device).purchases
                    .flatMap { try tx.purchases.lockHistories(of: [$0.reference]) }
                return histories.flatMap(\.accounts)
            } _: { deviceContext in
                let account = deviceContext.account.id
                try tx.prefetch({ try tx.ledger.fetchLedgers(of: histories.flatMap(\.accounts)) })
                let key = PurchaseKey(
                    provider: provider, id: try tx.messages.resolvePurchaseId(of: message, from: source) ?? id)
                var history = try histories.first { $0.reference == key.reference } ?? tx.purchases.lockHistory(of: key)
                let link = try tx.purchases.deriveOwnership(from: history).makeRestoreLink(
                    to: account, transactionKeys: presentedKeys, transfer: transfer, at: tx.now)
                if let link {
                    try tx.purchases.insertLink(link, to: key.reference)
                    history.appendLink(link)
                }
                try tx.purchaseProjector.lockAccountsAndApply([history])
                return try tx.accounts.fetchSubscription(of: account)
            }
        }
        await service.fetchJobs.runFirstAttempt(for: message, from: provider)
        return subscription
    }

    /// Lists the configured providers with the time of their last notification, and the products missing from their
    /// product lists.
    package func listProviders(for call: OperatorCall) async throws -> ProviderList {
        try await service.withTransaction(for: call, within: .seconds(25)) { [service] tx in
            ProviderList(
                providers: try service.providers.configuredProviders.map {
                    .init(source: $0.source, lastHeardAt: try tx.messages.fetchLastNotificationTime(from: $0.source))
                }, unlistedProducts: try tx.plans.fetchUnlistedProducts())
        }
    }
}

extension Service {
    package var purchases: PurchaseUseCases { PurchaseUseCases(service: self) }
}
