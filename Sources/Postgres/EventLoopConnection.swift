import CLibPQ
import Foundation

/// A connection that an event loop drives, with one query in flight at a time. No method blocks, and only the loop's
/// thread may call them. The caller enforces timeouts, by calling `disconnect`.
///
/// Connecting runs on a temporary thread, because libpq's non-blocking connection functions block on DNS and ignore
/// `connect_timeout`.
package final class EventLoopConnection {
    /// Passes the outcome of one connection attempt to the loop's thread.
    private final class Attempt: @unchecked Sendable {
        enum Outcome {
            case connected(Connection)
            case failed(PostgresError)
            /// The attempt failed, but other pools are releasing their connections.
            case retry
        }

        private let lock = NSLock()
        private var outcome: Outcome?

        func setOutcome(_ outcome: Outcome) { lock.withLock { self.outcome = outcome } }
        func takeOutcome() -> Outcome? { lock.withLock { outcome.take() } }
    }

    private static let reconnectDelay = Duration.milliseconds(100)

    private let database: ConnectionString
    private let wake: @Sendable () -> Void
    private let reclaimConnections: @Sendable () -> Bool
    private var connection: Connection?
    private var attempt: Attempt?
    private var reconnectAllowedAt = ContinuousClock.now
    private var result: Result<Rows, PostgresError>?
    /// Whether part of the query is unsent, so that the loop must also wait for `socket` to become writable.
    package private(set) var hasUnsentOutput = false

    /// - Parameters:
    ///   - wake: Called from another thread when a connection attempt ends.
    ///   - reclaimConnections: Called from another thread when an attempt fails. Returns whether to retry.
    package init(
        to database: ConnectionString, wake: @escaping @Sendable () -> Void,
        reclaimConnections: @escaping @Sendable () -> Bool
    ) {
        self.database = database
        self.wake = wake
        self.reclaimConnections = reclaimConnections
    }

    package var isConnected: Bool { connection != nil }
    package var socket: Int32? { connection.map { PQsocket($0.handle) } }

    /// Starts a connection attempt, unless one is in progress or the previous one failed less than 100 ms ago.
    package func startConnecting() {
        guard connection == nil, attempt == nil, reconnectAllowedAt <= .now else { return }
        let attempt = Attempt()
        self.attempt = attempt
        Thread.detachNewThread { [database, wake, reclaimConnections] in
            do throws(PostgresError) {
                attempt.setOutcome(.connected(try Connection(to: database)))
            } catch {
                attempt.setOutcome(reclaimConnections() ? .retry : .failed(error))
            }
            wake()
        }
    }

    /// Adopts the connection of a completed attempt, or throws the attempt's error.
    package func finishConnecting() throws(PostgresError) {
        guard let outcome = attempt?.takeOutcome() else { return }
        attempt = nil
        if case .connected(let connection) = outcome { return self.connection = connection }
        reconnectAllowedAt = .now + Self.reconnectDelay
        if case .failed(let error) = outcome { throw error }
    }

    /// Closes the connection, and abandons the query in flight.
    package func disconnect() {
        connection = nil
        result = nil
        hasUnsentOutput = false
    }

    /// Starts a query. Call `receiveRows` until it returns the rows or throws.
    package func send(_ sql: SQL) throws(PostgresError) {
        guard let connection else { throw .closed }
        guard connection.sendQuery(Statement(sql)) else { throw disconnectAfterFailure(of: connection) }
        try flushOutput(of: connection)
    }

    /// Returns the query's rows, or nil if they have not all arrived. After an error, `isConnected` is false if a new
    /// connection might succeed.
    package func receiveRows() throws(PostgresError) -> Rows? {
        guard let connection else { throw .closed }
        guard PQconsumeInput(connection.handle) == 1 else { throw disconnectAfterFailure(of: connection) }
        if hasUnsentOutput { try flushOutput(of: connection) }
        while PQisBusy(connection.handle) == 0 {
            guard let next = PQgetResult(connection.handle) else {
                guard let result = result.take() else { throw disconnectAfterFailure(of: connection) }
                if connection.isBroken || PQstatus(connection.handle) != CONNECTION_OK { disconnect() }
                return try result.get()
            }
            let rows = Rows(owning: next)
            if case .failure = result { continue }
            result =
                PQresultStatus(next) == PGRES_TUPLES_OK ? .success(rows) : .failure(connection.makeError(from: next))
            withExtendedLifetime(rows) {}
        }
        return nil
    }

    private func flushOutput(of connection: Connection) throws(PostgresError) {
        let status = PQflush(connection.handle)
        guard status >= 0 else { throw disconnectAfterFailure(of: connection) }
        hasUnsentOutput = status == 1
    }

    private func disconnectAfterFailure(of connection: Connection) -> PostgresError {
        defer { disconnect() }
        return connection.markConnectionBroken()
    }
}
