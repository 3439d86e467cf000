import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

extension ReconciliationUseCases {
    /// The prefix that distinguishes Airmail's cursors from a provider's.
    private static let cursorPrefix = "purchases-after:"

    static func makeRefetchCursor(after position: Int) -> String { "\(cursorPrefix)\(position)" }

    static func parsePosition(inRefetchCursor cursor: String) -> Int? {
        cursor.hasPrefix(cursorPrefix) ? Int(cursor.dropFirst(cursorPrefix.count)) : nil
    }

    /// Fetches the current state of a stored purchase from its provider.
    func fetchCurrentMessages(of key: PurchaseKey) async throws -> [ProviderMessage] {
        guard let provider = key.provider as? any FetchingProvider else {
            try key.provider.checkCanFetch(storedPurchase: key.id)
            return try await key.provider.fetchCurrentMessages(ofPurchase: key.id)
        }
        let storedMessages = try await service.withTransaction {
            try $0.messages.fetchMessages(ofPurchase: key.id, from: key.source)
        }
        return try await removeFetchJobsIfImported(from: provider.fetchCurrentMessages(after: storedMessages), of: key)
    }

    /// Fetches the next unended purchase after `position`, for a provider that has no notification history.
    ///
    /// If the fetch fails, a fetch job is enqueued for the purchase. A scheduled run (`call` is nil) leaves the retries
    /// to that job.
    ///
    /// - Parameter failureCount: The number of consecutive purchases whose fetch failed.
    /// - Returns: The cursor for the next call, or nil after the last purchase.
    func refetchNextPurchase(
        from provider: any FetchingProvider, after position: Int, into result: inout Reconciliation,
        consecutiveFailureCount failureCount: inout Int, as call: OperatorCall?
    ) async throws -> String? {
        let next = try await service.withTransaction {
            try $0.purchases.fetchNextUnendedPurchase(of: provider, after: position)
        }
        guard let next else { return nil }
        let cursor = Self.makeRefetchCursor(after: next.position)
        var jobs: [FetchJob] = []
        do {
            let storedMessages = try await service.withTransaction {
                try $0.messages.fetchMessages(ofPurchase: next.key.id, from: provider.source)
            }
            jobs = try provider.makeFetchJobs(for: storedMessages)
            if call == nil, !jobs.isEmpty {
                let jobIds = jobs.map(\.id)
                let isQueued = try await service.withTransaction {
                    try $0.fetchJobs.containsAllJobs(jobIds, for: provider.source)
                }
                if isQueued { return cursor }
            }
            result.fetched += 1
            let messages = try await removeFetchJobsIfImported(
                from: provider.fetchCurrentMessages(after: storedMessages), of: next.key)
            if try await ingestMessages(messages, from: provider, as: call) > 0 { result.missed += 1 }
            failureCount = 0
        } catch let providerError as ProviderUnavailableError {
            failureCount += 1
            if Task.isCancelled { throw providerError }
            try await service.withTransaction { [jobs] tx in
                for job in jobs { try tx.fetchJobs.enqueueJob(job, for: provider.source) }
            }
            // Isolated failures may be specific to a purchase. Five consecutive failures indicate a provider outage.
            if failureCount == 5 { throw providerError }
            if call != nil { result.refused.append("Purchase \(next.key.id): \(providerError)") }
        } catch  where error is RequestError || error is MessageParseError {
            result.refused.append("\(error)")
        }
        return cursor
    }
}
