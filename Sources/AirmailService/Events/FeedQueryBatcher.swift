import AirmailDomain
import AirmailWire

/// A query for one page of the event feed.
struct FeedQuery: Hashable, Sendable {
    enum StartPosition: Hashable {
        case beginning, end
        case after(FeedCursor)
    }

    struct ResultPage: Sendable {
        /// The page as an encoded `EventPage`.
        let json: [UInt8]
        let isEmpty: Bool
        let next: FeedCursor
        /// False while some committed events have no feed position yet.
        let isCaughtUp: Bool
    }

    var start: StartPosition
    let limit: Int

    func fetchPage(in tx: Transaction) throws -> ResultPage {
        let (end, isCaughtUp) = try tx.feed.assignPositions()
        var position = start == .end ? end.position : 0
        if case .after(let cursor) = start {
            try cursor.validate(against: end)
            position = cursor.position
        }
        let next = FeedCursor(epoch: end.epoch, position: min(end.position, position + limit))
        let events = try tx.feed.fetchEvents(where: "position > \(position) AND position <= \(next.position)")
        return ResultPage(
            json: EncodedEvent.encodePage(events, cursor: next), isEmpty: events.isEmpty, next: next,
            isCaughtUp: isCaughtUp)
    }
}

/// Batches the feed queries of sync servers on one connection at a time. An event wakes every long poll at once, so
/// identical queries share one result.
///
/// A request joins only a transaction that has not begun, so a service key is rejected as soon as its revocation is
/// acknowledged.
actor FeedQueryBatcher {
    private struct AuthenticatedQuery: Hashable {
        let key: ServiceKey
        let query: FeedQuery
    }

    /// The maximum number of queries per batch, small enough to read a full page for each within the transaction
    /// timeout.
    private static let maxBatchSize = 8

    private var pendingRequests: [AuthenticatedQuery] = []
    private var waiters: [AuthenticatedQuery: [CheckedContinuation<FeedQuery.ResultPage, any Error>]] = [:]
    private var isProcessing = false

    func fetchPage(_ query: FeedQuery, for key: ServiceKey, of service: Service) async throws -> FeedQuery.ResultPage {
        try await withCheckedThrowingContinuation { continuation in
            let request = AuthenticatedQuery(key: key, query: query)
            if waiters[request] == nil { pendingRequests.append(request) }
            waiters[request, default: []].append(continuation)
            if !isProcessing { Task { await processPendingRequests(service) } }
            isProcessing = true
        }
    }

    private func processPendingRequests(_ service: Service) async {
        while case let batch = Array(pendingRequests.prefix(Self.maxBatchSize)), !batch.isEmpty {
            pendingRequests.removeFirst(batch.count)
            let groups = batch.map { waiters.removeValue(forKey: $0) ?? [] }
            do {
                let results = try await service.withTransaction { tx in
                    try batch.map { try Self.executeQuery($0, in: tx) }
                }
                for (group, result) in zip(groups, results) {
                    for waiter in group { waiter.resume(with: result) }
                }
            } catch {
                // Fails the queued requests too. Otherwise each batch would wait for its own timeout on an unresponsive
                // database.
                for waiter in (groups + waiters.values).joined() { waiter.resume(throwing: error) }
                pendingRequests = []
                waiters = [:]
            }
        }
        isProcessing = false
    }

    private static func executeQuery(_ request: AuthenticatedQuery, in tx: Transaction) throws -> Result<
        FeedQuery.ResultPage, RequestError
    > {
        guard try tx.serviceKeys.isActiveKey(request.key) else { return .failure(.serviceKeyUnknown) }
        do {
            return .success(try request.query.fetchPage(in: tx))
        } catch let requestError as RequestError {
            return .failure(requestError)
        }
    }
}
