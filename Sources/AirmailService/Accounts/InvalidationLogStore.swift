import Postgres

/// Owns `token_invalidations`. Triggers insert its rows, and this store deletes them.
struct InvalidationLogStore {
    static let accountTable = AccountTable("token_invalidations", .keep, export: nil)
    fileprivate static let batchSize = 10_000

    let tx: Transaction

    /// Deletes a batch of rows that are over 10 minutes old, and returns the number of rows deleted. An instance that
    /// has not read a deleted row flushes its cache, so the age limit affects only performance.
    ///
    /// A row is kept while an older transaction is in progress, because deleting it would flush every cache. Rows with
    /// a future transaction id come from a restored dump.
    fileprivate func deleteOldRows() throws -> Int {
        try tx.query(
            """
            DELETE FROM token_invalidations WHERE ctid = ANY(ARRAY(
                SELECT ctid FROM token_invalidations
                WHERE created_at < now() - interval '10 minutes'
                  AND (transaction_id < pg_snapshot_xmin(pg_current_snapshot())
                       OR transaction_id >= pg_snapshot_xmax(pg_current_snapshot()))
                LIMIT \(Self.batchSize) FOR UPDATE SKIP LOCKED))
            """
        ).affectedRowCount
    }
}

extension Service {
    /// Deletes the old rows of the invalidation log, with one transaction for each batch.
    package func pruneInvalidationLog() async throws {
        while !Task.isCancelled {
            let deletedCount = try await withTransaction { try InvalidationLogStore(tx: $0).deleteOldRows() }
            if deletedCount < InvalidationLogStore.batchSize { return }
        }
    }
}
