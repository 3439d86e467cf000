import AirmailDomain
import AirmailWire

/// Suspends long polls until the feed advances. All of them share one database query per interval. LISTEN would have
/// lower latency, but needs a dedicated session, which a transaction-mode pooler does not provide.
actor FeedWatcher {
    private struct LongPoll {
        let cursor: FeedCursor
        let isWaiting: @Sendable () -> Bool
        let continuation: CheckedContinuation<Void, any Error>
    }

    private static let pollInterval = Duration.milliseconds(200)

    private var polls: [LongPoll] = []

    /// Waits until the feed has events after `cursor`, or until `isWaiting` returns false.
    func waitForEvents(
        after cursor: FeedCursor, of service: Service, maxLongPolls: Int,
        while isWaiting: @escaping @Sendable () -> Bool
    ) async throws {
        guard polls.count < maxLongPolls else { throw WorkerPoolOverloadedError() }
        try await withCheckedThrowingContinuation { continuation in
            if polls.isEmpty { Task { await runPollLoop(service) } }
            polls.append(LongPoll(cursor: cursor, isWaiting: isWaiting, continuation: continuation))
        }
    }

    private func runPollLoop(_ service: Service) async {
        while !polls.isEmpty {
            do {
                try await Task.sleep(for: Self.pollInterval)
                let end = try await service.withTransaction { try $0.feed.assignPositions().end }
                polls.removeAll { poll in
                    if poll.cursor == end, poll.isWaiting() { return false }
                    poll.continuation.resume()
                    return true
                }
            } catch {
                for poll in polls { poll.continuation.resume(throwing: error) }
                polls = []
            }
        }
    }
}
