/// One pool's connections. The most recently used connection is leased first, so that the others become idle and can be
/// closed.
struct OpenConnections {
    private var idle: [(connection: Connection, since: ContinuousClock.Instant)] = []
    private var retiredAt: ContinuousClock.Instant?
    /// The number of open connections, idle or leased.
    private(set) var count = 0

    mutating func recordOpenedConnection() { count += 1 }
    mutating func recordClosedConnection() { count -= 1 }

    mutating func leaseConnection() -> Connection? { idle.popLast()?.connection }

    mutating func releaseConnection(_ connection: Connection, at now: ContinuousClock.Instant) {
        if let retiredAt, connection.openedAt <= retiredAt { return recordClosedConnection() }
        idle.append((connection, now))
    }

    /// Closes the idle connections now, and each leased connection when it is released.
    mutating func retireAllConnections() {
        retiredAt = .now
        count -= idle.count
        idle = []
    }

    /// Closes connections that have been idle since `cutoff`, but keeps one in case the server later reaches
    /// `max_connections`.
    mutating func closeIdleConnections(since cutoff: ContinuousClock.Instant) {
        while count > 1, let oldest = idle.first, oldest.since <= cutoff {
            idle.removeFirst()
            count -= 1
        }
    }
}
