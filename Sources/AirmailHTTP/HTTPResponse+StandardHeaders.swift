import AirmailWire
import HTTPServer
import Synchronization

package enum RequestID {
    /// Starts at a random value, so that instances do not share IDs and an ID does not reveal the request count. IDs
    /// have 15 hex digits, the most that a `String` stores without a heap allocation.
    private static let counter = Atomic(UInt64.random(in: 1 << 56...1 << 59))

    package static func generate() -> String { String(counter.wrappingAdd(1, ordering: .relaxed).newValue, radix: 16) }
}

extension HTTPResponse {
    /// Adds the headers common to all responses. Caching is disabled because any response may contain a secret or
    /// become stale immediately.
    package consuming func withStandardHeaders(requestId: String) -> HTTPResponse {
        headers.reserveCapacity(headers.count + 3)
        headers.append(("X-Request-Id", requestId))
        headers.append(("X-Airmail-Server-Timestamp", Instant.now.description))
        headers.append(("Cache-Control", "no-store"))
        return self
    }
}
