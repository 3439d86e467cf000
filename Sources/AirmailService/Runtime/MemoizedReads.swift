import Postgres

/// Runs a transaction's plain reads, which take no lock and have no side effect, and reuses their results.
///
/// Any other statement may write or lock, so it invalidates every result. A read therefore always reflects the
/// transaction's earlier writes, and is never older than its latest lock.
final class MemoizedReads: QueryRunner {
    /// Ends a `prefetch` closure at the first statement whose result is unavailable.
    private struct PrefetchInterruption: Error {}

    private let connection: Connection
    private var results: [Statement: PendingRows] = [:]
    private var isPrefetching = false

    init(_ connection: Connection) { self.connection = connection }

    func query(_ sql: SQL) throws -> Rows {
        let statement = Statement(sql)
        let pendingRows = try results[statement] ?? connection.enqueue(statement)
        results[statement] = pendingRows
        return try wait(for: pendingRows)
    }

    func wait(for pendingRows: PendingRows) throws -> Rows {
        if isPrefetching, !pendingRows.isComplete { throw PrefetchInterruption() }
        return try connection.wait(for: pendingRows)
    }

    /// Call this method before queueing a statement that may write or lock. Inside `prefetch` it throws, so that such a
    /// statement never runs speculatively.
    func invalidateResults() throws {
        if isPrefetching { throw PrefetchInterruption() }
        results.removeAll(keepingCapacity: true)
    }

    /// Ignores the closures' own errors, which the caller receives when it repeats their calls.
    func prefetch(_ reads: [() throws -> Any?]) throws {
        let wasPrefetching = isPrefetching
        isPrefetching = true
        defer { isPrefetching = wasPrefetching }
        for read in reads {
            if case .failure(let error as PostgresError) = Result(catching: read) { throw error }
        }
    }
}
