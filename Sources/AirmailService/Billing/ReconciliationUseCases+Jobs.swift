import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

/// Background jobs that poll the providers, so that a lost notification does not affect a customer.
extension ReconciliationUseCases {
    /// Runs each due job that no other instance has leased. A job's failure is logged and stored for `airmail doctor`.
    package func runDueJobs() async throws {
        try await withThrowingDiscardingTaskGroup { group in
            // Providers run concurrently, because a provider's first history fetch can take hours.
            for provider in service.providers.configuredProviders {
                group.addTask {
                    for job in provider.billingJobs { try await self.runJobIfDue(job, for: provider) }
                }
            }
        }
    }

    private func runJobIfDue(_ job: BillingJob, for provider: any PaymentProvider) async throws {
        let lease = try await service.withTransaction { try $0.billingJobs.acquireLease(on: job, for: provider.source) }
        guard let lease else { return }
        var startedAt: Instant? = .now
        var failures: [String]
        do {
            failures =
                switch job {
                case .deriving: try await deriveStoredPurchases(of: provider, in: lease)
                case .history: try await fetchHistory(of: provider, in: lease)
                case .imports: try await checkImportedPurchases(of: provider, in: lease)
                case .asking: try await pollOverduePurchases(of: provider, in: lease)
                }
        } catch  where error is CancellationError || Task.isCancelled {
            return try await service.withTransaction { try $0.billingJobs.releaseLease(lease) }
        } catch {
            startedAt = nil
            failures = ["\(error)"]
        }
        if let first = failures.first {
            service.logger.error(
                "reconciling failed",
                ["provider": provider.source, "job": job.rawValue, "failures": failures.count, "first": first])
        }
        // A completed history run of a `FetchingProvider` has refetched every open purchase. The next run therefore
        // uses the normal delay, even if a message was unreadable.
        let hasRefetchedAll = job == .history && startedAt != nil && provider is any FetchingProvider
        let delay = job.nextRunDelay(afterFailure: !failures.isEmpty && !hasRefetchedAll)
        try await service.withTransaction { [startedAt, failures] in
            try $0.billingJobs.finishRun(lease, startedAt: startedAt, errorMessage: failures.first, nextRunAfter: delay)
        }
    }

    /// Fetches the notification history since the last run, and returns the reason for each rejected message.
    private func fetchHistory(of provider: any PaymentProvider, in lease: BillingJobLease) async throws -> [String] {
        // The 1-day overlap covers notifications that the provider lists late, and a clock that was ahead during the
        // last run.
        let since = lease.lastCompletedRunStart.map { min($0, .now) - .days(1) }
        var next: ReconciliationRequest? = ReconciliationRequest(provider: provider.source, since: since)
        var rejectionMessages: [String] = []
        while let request = next {
            try await renewLease(lease)
            let pageResult = try await fetchHistory(request, as: nil)
            if pageResult.missed > 0 {
                service.logger.warning(
                    "notifications had been missed", ["provider": provider.source, "count": pageResult.missed])
            }
            next = pageResult.next
            rejectionMessages += pageResult.refused
        }
        return rejectionMessages
    }

    private func deriveStoredPurchases(of provider: any PaymentProvider, in lease: BillingJobLease) async throws
        -> [String]
    {
        var failures: [String] = []
        var lastPosition = 0
        while true {
            try await renewLease(lease)
            let batch = try await service.withTransaction { [lastPosition] in
                try $0.purchases.fetchPurchasesToDerive(of: provider, after: lastPosition)
            }
            guard let batchEndPosition = batch.last?.position else { return failures }
            for (key, _) in batch {
                try Task.checkCancellation()
                do {
                    try await service.withTransaction { _ = try $0.purchaseProjector.applyPurchases([key]) }
                } catch {
                    try await service.checkDatabase()
                    failures.append("Purchase \(key.id): \(error)")
                }
            }
            lastPosition = batchEndPosition
        }
    }

    private func pollOverduePurchases(of provider: any PaymentProvider, in lease: BillingJobLease) async throws
        -> [String]
    {
        var failures: [String] = []
        while true {
            let batch = try await service.withTransaction { try $0.purchases.fetchPurchasesToPoll(from: provider) }
            if batch.isEmpty { return failures }
            for key in batch {
                try await renewLease(lease)
                var hasFailed = false
                do {
                    try await ingestMessages(fetchCurrentMessages(of: key), from: provider, as: nil)
                } catch {
                    try Task.checkCancellation()
                    hasFailed = true
                    failures.append("Purchase \(key.id): \(error)")
                }
                try await service.withTransaction { [hasFailed] in
                    try $0.purchases.scheduleNextPoll(for: key, afterFailure: hasFailed)
                }
                // Isolated failures may be specific to a purchase. Five failures indicate a provider outage.
                if failures.count == 5 { return failures }
            }
        }
    }

    func renewLease(_ lease: BillingJobLease) async throws {
        try Task.checkCancellation()
        try await service.withTransaction { try $0.billingJobs.renewLease(lease) }
    }

}

extension PaymentProvider {
    var billingJobs: [BillingJob] { BillingJob.allCases.filter { hasAPIKey || !$0.needsAPIKey } }
}
