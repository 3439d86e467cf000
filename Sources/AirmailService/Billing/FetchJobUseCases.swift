import AirmailBilling
import AirmailDomain
import AirmailWire
import Postgres

/// Fetches the purchase details that a notification omits, stores them, and then acknowledges the purchase. A fetch job
/// stays in the database until all three steps succeed, so it survives a crash or a provider outage.
package struct FetchJobUseCases: Sendable {
    let service: Service

    private static let maxConcurrentJobs = 8
    /// The timeout for an attempt inside a request. Pub/Sub waits 10 s for the response.
    private static let inlineTimeoutSeconds = 5
    private static let backgroundTimeoutSeconds = 45
    /// How long to retry a purchase that the provider does not know yet, which can happen just after its notification.
    /// Google refunds an unacknowledged purchase after this time.
    private static let unknownPurchaseTimeout = TimeSpan.days(3)

    package func runDueJobs() async throws {
        for provider in service.providers.fetchingProviders {
            while try await runJobBatch(jobId: nil, for: provider, timeoutSeconds: Self.backgroundTimeoutSeconds) > 0 {
                try Task.checkCancellation()
            }
        }
    }

    /// Runs the first attempt of the fetch job for a newly stored `message`. After a failure, `runDueJobs` retries the
    /// job.
    func runFirstAttempt(for message: ProviderMessage, from provider: any PaymentProvider) async {
        guard let fetchJob = message.fetchJob, let provider = provider as? any FetchingProvider else { return }
        _ = try? await runJobBatch(jobId: fetchJob.id, for: provider, timeoutSeconds: Self.inlineTimeoutSeconds)
    }

    func makeStoredHandleCheck(for provider: any PaymentProvider, on pool: Database) -> FetchingProvider.IsHandleStored
    {
        { handle in
            try await service.withTransaction(on: pool) {
                try $0.messages.findPurchaseId(with: [handle], from: provider.source) != nil
            }
        }
    }

    /// Leases and runs one batch of due jobs, and returns the number attempted.
    private func runJobBatch(jobId id: String?, for provider: any FetchingProvider, timeoutSeconds: Int)
        async throws -> Int
    {
        let pool = id == nil ? service.database : service.publicDatabase
        let leases = try await service.withTransaction(on: pool) {
            try $0.fetchJobs.acquireLeases(
                for: provider.source, jobId: id, limit: Self.maxConcurrentJobs,
                duration: TimeSpan(seconds: timeoutSeconds + 3)
            )
        }
        try await withThrowingDiscardingTaskGroup { group in
            for lease in leases {
                group.addTask {
                    let failure = await self.attemptJob(lease, for: provider, on: pool, timeoutSeconds: timeoutSeconds)
                    if let failure {
                        service.logger.warning(
                            "fetch job failed",
                            ["provider": lease.source, "job": lease.fetchJob.id, "error": failure])
                    }
                    try await service.withTransaction(on: pool) { tx in
                        if let failure {
                            try tx.fetchJobs.scheduleRetry(lease, errorMessage: failure)
                        } else {
                            try tx.fetchJobs.completeJob(lease)
                        }
                    }
                }
            }
        }
        return leases.count
    }

    private func attemptJob(
        _ lease: FetchJobLease, for provider: any FetchingProvider, on pool: Database, timeoutSeconds: Int
    )
        async -> String?
    {
        await withTaskGroup(of: String?.self) { group in
            group.addTask {
                do {
                    try await performJob(lease, for: provider, on: pool)
                    return nil
                } catch {
                    return "\(error)"
                }
            }
            group.addTask {
                try? await Task.sleep(for: .seconds(timeoutSeconds))
                return "The fetch job timed out after \(timeoutSeconds) s."
            }
            defer { group.cancelAll() }
            return await group.next() ?? nil
        }
    }

    private func performJob(_ lease: FetchJobLease, for provider: any FetchingProvider, on pool: Database) async throws
    {
        var messages = try await provider.fetchMessages(
            for: lease.fetchJob, isStored: makeStoredHandleCheck(for: provider, on: pool))
        guard let fetchedMessage = messages.first else {
            guard lease.age < Self.unknownPurchaseTimeout else {
                return service.logger.warning(
                    "fetch job abandoned", ["provider": lease.source, "job": lease.fetchJob.id])
            }
            throw ProviderUnavailableError("The purchase is not known to \(type(of: provider).name).")
        }
        // Clears `fetchJob` so that storing the message does not enqueue the job that is already running.
        messages[0].fetchJob = nil
        let holder = try await service.withTransaction(on: pool) { [messages] tx -> ID<Account>? in
            try tx.purchaseProjector.ingestMessages(messages, from: provider, via: .api)
            let fetchHolder = { (id: String?) in
                try id.flatMap { try tx.purchases.fetchActiveHolder(of: PurchaseKey(provider: provider, id: $0)) }
            }
            // A message usually matches the purchase that it names.
            try tx.prefetch({ try fetchHolder(fetchedMessage.purchase) })
            return try fetchHolder(tx.messages.resolvePurchaseId(of: fetchedMessage, from: provider.source))
        }
        if fetchedMessage.fetchJob != nil { try await provider.acknowledgePurchase(fetchedMessage, linkedTo: holder) }
    }
}

extension Service {
    package var fetchJobs: FetchJobUseCases { FetchJobUseCases(service: self) }
}
