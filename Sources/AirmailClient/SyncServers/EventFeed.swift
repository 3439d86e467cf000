/// An infinite sequence of Airmail events. Retries during outages, and neither skips nor repeats events.
///
/// Iteration throws if the task is cancelled. It throws ``AirmailError/refused(_:)`` if the service key is revoked, or
/// with `cursor_invalid` after a restore from a backup.
public struct EventFeed: AsyncSequence, Sendable {
    public typealias Element = Event

    /// The long-poll duration, below the 30-second idle timeout of many proxies.
    private static let waitSeconds = 25

    let client: SyncServerClient
    let startCursor: String?
    let onOutage: @Sendable (Outage) -> Void

    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(feed: self, cursor: startCursor) }

    public struct AsyncIterator: AsyncIteratorProtocol {
        fileprivate let feed: EventFeed
        fileprivate var cursor: String?
        fileprivate var bufferedEvents: ArraySlice<Event> = []

        public mutating func next() async throws -> Event? {
            while bufferedEvents.isEmpty {
                let page = try await feed.fetchPage(after: cursor)
                bufferedEvents = page.events[...]
                cursor = page.cursor
            }
            return bufferedEvents.popFirst()
        }
    }

    private func fetchPage(after cursor: String?) async throws -> EventPage {
        // Do not long-poll with the cursor "now": if the response were lost, the retry would resolve "now" to a later
        // position and skip events.
        let query = ["after": cursor, "wait": String(cursor == "now" ? 0 : Self.waitSeconds)]
        let call = try APIRequest("GET", "v1/events", query: query, extraTimeout: .seconds(Self.waitSeconds))
        var failureCount = 0
        while true {
            do {
                return try await client.send(call)
            } catch AirmailError.tryLater(let outage) {
                onOutage(outage)
                failureCount += 1
                try await Task.sleep(for: Transport.computeRetryDelay(after: failureCount, outage))
            }
        }
    }
}
