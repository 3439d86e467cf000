import Synchronization

/// A server's current resource usage, across all I/O threads.
final class ResourceUsage: Sendable {
    let requestsInFlight = BoundedCounter()
    let bufferedBodyBytes = BoundedCounter()
    /// The number of additional connections that the server can accept, summed over all I/O threads. Each thread also
    /// has its own connection limit.
    let availableConnectionCount: Atomic<Int>

    init(connections: Int) { availableConnectionCount = Atomic(connections) }
}

struct BoundedCounter: ~Copyable, Sendable {
    private let used = Atomic(0)

    /// Adds `amount` and returns true, or leaves the counter unchanged and returns false if it would exceed `limit`.
    func tryAcquireResource(_ amount: Int, upTo limit: Int) -> Bool {
        if amount == 0 || used.add(amount, ordering: .relaxed).newValue <= limit { return true }
        release(amount)
        return false
    }

    func release(_ amount: Int) {
        if amount != 0 { used.subtract(amount, ordering: .relaxed) }
    }
}
