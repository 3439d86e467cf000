import AirmailDomain
import AirmailWire

/// The parameters of a request to read the event feed.
package struct FeedRequest: Sendable {
    fileprivate let page: PageRequest
    fileprivate let startsAtEnd: Bool
    fileprivate let wait: Duration
    /// The maximum number of concurrent long polls on this instance.
    fileprivate let maxLongPolls: Int
    /// Returns true during shutdown, which ends a long poll early.
    fileprivate let isStopping: @Sendable () -> Bool

    package init(after: String?, limit: Int?, wait: Int?, maxLongPolls: Int, isStopping: @escaping @Sendable () -> Bool)
        throws(RequestError)
    {
        guard wait ?? 0 >= 0 else { throw .invalidField("wait", "must be from 0 to 30 seconds") }
        startsAtEnd = after == "now"
        page = try PageRequest(after: startsAtEnd ? nil : after, limit: limit)
        self.wait = .seconds(min(wait ?? 0, 30))
        self.maxLongPolls = maxLongPolls
        self.isStopping = isStopping
    }
}

/// Reads the event feed, either immediately or with a long poll.
package struct FeedUseCases: Sendable {
    let service: Service

    /// Returns an encoded `EventPage`. `key` is checked again after each wait, so a key revoked during a long poll receives
    /// no events.
    package func fetchEvents(for key: ServiceKey, _ request: FeedRequest) async throws -> [UInt8] {
        try await pollFeed(request) { try await service.feedReads.fetchPage($0, for: key, of: service) }
    }

    package func fetchEvents(for call: OperatorCall, _ request: FeedRequest) async throws -> [UInt8] {
        try await pollFeed(request) { read in
            try await service.withTransaction(for: call) { tx in
                try tx.operators.recheckCredential(of: call)
                return try read.fetchPage(in: tx)
            }
        }
    }

    /// Assigns feed positions to all committed events, and returns the cursor at the end of the feed.
    func advanceToLatestCursor() async throws -> FeedCursor {
        while true {
            let (end, isCaughtUp) = try await service.withTransaction { try $0.feed.assignPositions() }
            if isCaughtUp { return end }
        }
    }

    private func pollFeed(_ request: FeedRequest, using fetchPage: (FeedQuery) async throws -> FeedQuery.ResultPage)
        async throws
        -> [UInt8]
    {
        let deadline = ContinuousClock.now + request.wait
        let isWaiting: @Sendable () -> Bool = { .now < deadline && !request.isStopping() }
        let start = try request.page.parseCursor(as: FeedCursor.self).map(FeedQuery.StartPosition.after) ?? .beginning
        var read = FeedQuery(start: request.startsAtEnd ? .end : start, limit: request.page.limit)
        while true {
            let page = try await fetchPage(read)
            if read.start == .end, !page.isCaughtUp { continue }
            guard page.isEmpty, isWaiting() else { return page.json }
            read.start = .after(page.next)
            try await service.feedWatch.waitForEvents(
                after: page.next, of: service, maxLongPolls: request.maxLongPolls, while: isWaiting)
        }
    }
}

extension Service {
    package var feed: FeedUseCases { FeedUseCases(service: self) }
}
