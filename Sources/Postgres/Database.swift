import Synchronization

/// A pool of connections that runs transactions.
package final class Database: Sendable {
    package enum Isolation: Sendable {
        /// Each statement sees what was committed before it began, so a read after a lock is current.
        case readCommitted
        /// A read-only transaction in which every statement sees the same snapshot.
        case snapshot
    }

    private struct TransactionJob: DatabaseJob {
        let deadline: ContinuousClock.Instant
        let finish: @Sendable (Result<Connection, PostgresError>) -> Void
        func fail(_ error: PostgresError) { finish(.failure(error)) }
    }

    /// The default timeout, chosen so that a caller gets an error within 5 s if the database hangs.
    package static let defaultTimeout = Duration.milliseconds(4500)

    /// The timeout for transactions that do not specify one.
    package let timeout: Duration
    private let workers: ConnectionWorkers<TransactionJob>
    private let committer = Committer()
    private let deadlocks = Atomic(0)
    private let roundTrips = Atomic(0)

    package init(
        _ database: ConnectionString, maxConnections: Int, queueLimit: Int = 512, timeout: Duration = defaultTimeout
    ) {
        self.timeout = timeout
        workers = ConnectionWorkers(to: database, threads: maxConnections, queueLimit: queueLimit) { job, connection in
            job.finish(.success(connection))
        }
    }

    /// The number of transactions retried after a deadlock.
    package var deadlockRetries: Int { deadlocks.load(ordering: .relaxed) }

    /// The number of times that this pool's finished transactions waited for the server.
    package var roundTripCount: Int { roundTrips.load(ordering: .relaxed) }

    /// Commits if `body` returns and rolls back if it throws. The time limit includes the wait for a connection.
    ///
    /// `body` is retried if PostgreSQL aborts the transaction to resolve a deadlock, so `body` must have no side
    /// effects outside the database.
    ///
    /// - Parameter reusesPlans: The initial value of `Connection.reusesPlans`.
    package func withTransaction<Value: Sendable>(
        _ isolation: Isolation = .readCommitted, timeout requestedTimeout: Duration? = nil,
        reusesPlans: Bool = false,
        _ body: @escaping @Sendable (Connection) throws -> Value
    ) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            workers.submit(
                TransactionJob(deadline: .now + (requestedTimeout ?? timeout)) { [self] connection in
                    continuation.resume(
                        with: Result {
                            try runTransaction(body, isolation, reusesPlans: reusesPlans, on: connection.get())
                        })
                })
        }
    }

    /// Releases this pool's connections so that another pool can connect. Returns false if there were none.
    package func releaseConnections() -> Bool { workers.releaseConnections() }

    package func close() async {
        await workers.close()
    }

    private func runTransaction<Value>(
        _ body: (Connection) throws -> Value, _ isolation: Isolation, reusesPlans: Bool, on connection: Connection
    )
        throws -> Value
    {
        let deadlockSQLState = "40P01"
        let initialRoundTripCount = connection.roundTripCount
        defer { roundTrips.add(connection.roundTripCount - initialRoundTripCount, ordering: .relaxed) }
        while true {
            do {
                connection.reusesPlans = reusesPlans
                let timeoutMilliseconds = try connection.beginTransaction(isolation)
                let value = try body(connection)
                try committer.commit(connection, timeoutMilliseconds: timeoutMilliseconds)
                return value
            } catch {
                connection.rollBackTransaction()
                guard (error as? PostgresError)?.sqlState == deadlockSQLState, .now < connection.deadline else {
                    throw error
                }
                deadlocks.add(1, ordering: .relaxed)
            }
        }
    }
}
