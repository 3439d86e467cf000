import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

/// Fetches missed updates from the payment providers. No transaction is open during a provider call.
package struct ReconciliationUseCases: Sendable {
    let service: Service

    /// No new page is fetched after this duration, so that a reverse proxy does not time out the request.
    private static let requestTimeBudget = Duration.seconds(15)

    /// Fetches a provider's history and ingests the missed messages. Each message is committed separately, so a failure
    /// loses no progress and the call is idempotent.
    package func fetchHistory(_ request: ReconciliationRequest, as call: OperatorCall?) async throws -> Reconciliation {
        let provider = try service.providers.requireProvider(for: request.provider)
        // Providers use wall-clock time. The 1 h margin keeps a long run within their history retention.
        let now = Instant.now
        let earliest = now - type(of: provider).historyRetention + .hours(1)
        let since = request.since.map { request.cursor == nil ? max($0, earliest) : $0 } ?? earliest
        let until = min(request.until ?? now, now)
        guard since < until, since.seconds >= 0 else { throw RequestError.invalidField("since", "must be in the past") }

        let deadline = ContinuousClock.now + Self.requestTimeBudget
        var result = Reconciliation(fetched: 0, missed: 0, refused: [], next: nil)
        var cursor = request.cursor
        var consecutiveFailureCount = 0
        let fetchingProvider = provider as? any FetchingProvider
        repeat {
            if let fetchingProvider, let position = cursor.flatMap(Self.parsePosition(inRefetchCursor:)) {
                cursor = try await refetchNextPurchase(
                    from: fetchingProvider, after: position, into: &result,
                    consecutiveFailureCount: &consecutiveFailureCount, as: call)
                continue
            }
            let page = try await provider.fetchHistory(from: since, to: until, cursor: cursor)
            result.fetched += page.messages.count + page.rejectionReasons.count
            result.refused += page.rejectionReasons
            for message in page.messages {
                do {
                    result.missed += try await ingestMessages([message], from: provider, as: call)
                } catch  where error is RequestError || error is MessageParseError {
                    result.refused.append("\(error)")
                }
            }
            guard page.cursor == nil || page.cursor != cursor else {
                throw ProviderUnavailableError("The API of \(type(of: provider).name) gives the same page again.")
            }
            cursor = page.cursor ?? (fetchingProvider != nil ? Self.makeRefetchCursor(after: 0) : nil)
        } while cursor != nil && .now < deadline
        result.next = cursor.map {
            ReconciliationRequest(provider: request.provider, since: since, until: until, cursor: $0)
        }
        return result
    }

}

extension Service {
    package var reconciliation: ReconciliationUseCases { ReconciliationUseCases(service: self) }
}
