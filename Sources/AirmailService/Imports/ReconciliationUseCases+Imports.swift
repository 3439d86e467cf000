import AirmailBilling
import AirmailDomain

extension ReconciliationUseCases {
    /// The minimum interval between checks of imported purchases. A check makes about 3 API calls, and the lowest
    /// provider rate limit is 25 calls per second.
    private static let minCheckInterval = Duration.milliseconds(125)
    /// Limits a run to about 4 minutes, because it blocks the provider's other jobs.
    private static let maxChecksPerRun = 2000

    /// Fetches each unchecked imported purchase from `provider`, and returns an error message for each failure.
    func checkImportedPurchases(of provider: any PaymentProvider, in lease: BillingJobLease) async throws -> [String] {
        var failures: [String] = []
        var consecutiveFailureCount = 0
        let keys = try await service.withTransaction {
            try $0.purchases.fetchUncheckedPurchases(from: provider, limit: Self.maxChecksPerRun)
        }
        for key in keys {
            let nextCheckTime = ContinuousClock.now + Self.minCheckInterval
            try await renewLease(lease)
            do {
                try provider.checkCanFetch(storedPurchase: key.id)
                let messages = try await fetchMessages(forImported: key)
                try await ingestMessages(messages, from: provider, as: nil)
                let isKnown = messages.contains { $0.purchase != nil }
                try await service.withTransaction { try $0.purchases.markPurchaseChecked(key, isKnown: isKnown) }
                consecutiveFailureCount = 0
            } catch {
                try Task.checkCancellation()
                failures.append("Purchase \(key.id): \(error)")
                try await service.withTransaction { try $0.purchases.scheduleNextPoll(for: key, afterFailure: true) }
                // Isolated failures may be specific to a purchase. Five consecutive failures indicate a provider
                // outage.
                consecutiveFailureCount += 1
                if consecutiveFailureCount == 5 { break }
            }
            try await Task.sleep(until: nextCheckTime)
        }
        return failures
    }

    private func fetchMessages(forImported key: PurchaseKey) async throws -> [ProviderMessage] {
        guard key.provider is any FetchingProvider else {
            return try await key.provider.fetchMessages(forImportedId: key.id)
        }
        // The provider cannot be queried by purchase id, so the imported references are used.
        var messages: [ProviderMessage] = []
        for reference in try await fetchImportedReferences(of: key) {
            messages += try await key.provider.fetchMessages(forImportedId: reference)
        }
        return try await removeFetchJobsIfImported(from: messages, of: key)
    }

    private func fetchImportedReferences(of key: PurchaseKey) async throws -> Set<String> {
        try await service.withTransaction { try $0.purchases.fetchImportedReferences(of: key) }
    }

    /// Returns `messages` without their fetch jobs if an import names the purchase `key`. A job would acknowledge or
    /// consume the purchase, which only a notification or a device may cause.
    func removeFetchJobsIfImported(from messages: [ProviderMessage], of key: PurchaseKey) async throws
        -> [ProviderMessage]
    {
        guard messages.contains(where: { $0.fetchJob != nil }),
            try await !fetchImportedReferences(of: key).isEmpty
        else { return messages }
        return messages.map { original in
            var message = original
            message.fetchJob = nil
            return message
        }
    }
}
