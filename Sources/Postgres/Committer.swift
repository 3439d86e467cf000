import Synchronization

/// Commits a transaction, unless earlier commits are still blocked on an unavailable synchronous standby.
///
/// A PostgreSQL backend that waits for the standby keeps its connection after the client times out. Without this check,
/// blocked backends would exhaust the connections within a minute. Cancelling a blocked backend is unsafe, because its
/// commit would become visible without being replicated.
final class Committer: Sendable {
    private let hasTimedOut = Atomic(false)

    /// Sends `COMMIT` together with the queued statements.
    ///
    /// - Parameter timeoutMilliseconds: The transaction's timeout, measured from its `BEGIN`.
    func commit(_ connection: Connection, timeoutMilliseconds: Int) throws {
        // If `BEGIN` were sent with `COMMIT`, a stalled server could run the whole transaction long after its timeout.
        if !connection.isInTransaction { try connection.flush() }
        // In a failed transaction, COMMIT would roll back and still report success.
        if connection.hasFailedTransaction { throw PostgresError.unexpectedResult("a failed statement was ignored") }
        if hasTimedOut.load(ordering: .relaxed) {
            let state = try connection.query(
                """
                SELECT pg_current_xact_id_if_assigned() IS NOT NULL AS has_written, EXISTS (
                    SELECT FROM pg_stat_activity
                    WHERE wait_event = 'SyncRep' AND query_start < clock_timestamp() - interval '1 second') AS is_stuck
                """
            ).requireFirstRow()
            let isStuck: Bool = try state["is_stuck"]
            if isStuck, try state["has_written"] { throw PostgresError.standbyUnavailable }
            if !isStuck { hasTimedOut.store(false, ordering: .relaxed) }
        }
        let timeoutCheck =
            connection.queue.isEmpty ? nil : try enqueueTimeoutCheck(on: connection, milliseconds: timeoutMilliseconds)
        do {
            try connection.query("COMMIT")
        } catch {
            if case .timedOut = error { hasTimedOut.store(true, ordering: .relaxed) }
            if error.sqlState != nil, timeoutCheck?.isCauseOfFailure == true { throw PostgresError.timedOut }
            throw error
        }
    }

    /// Queues a statement that aborts the transaction, by a division by zero, if its timeout has passed.
    ///
    /// A queued statement may wait for a lock until the client has timed out and disconnected. Without this check, the
    /// server would then run the `COMMIT` that it has already received.
    private func enqueueTimeoutCheck(on connection: Connection, milliseconds: Int) throws(PostgresError) -> PendingRows
    {
        try connection.enqueue(
            "SELECT 1 / (clock_timestamp() < transaction_timestamp() + \(milliseconds) * interval '1 ms')::int")
    }
}
