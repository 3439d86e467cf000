import AirmailWire
import Postgres

/// A keyset pagination cursor over `accounts`, ordered by a date column and `position`.
struct KeysetCursor: Sendable {
    var date = Instant(seconds: .min)
    var position = 0

    /// Returns the condition, order and limit for the next batch. The query on `accounts` must select `column AS
    /// walked_at` and `position`.
    func makeNextBatchClause(by column: SQL, upTo end: Instant) -> SQL {
        """
        (\(column), position) > (\(date), \(position)) AND \(column) <= \(end)
        ORDER BY \(column), position LIMIT \(Sweep.batchSize)
        """
    }

    /// Fetches the next batch of account ids without locking them, and the cursor that follows the batch.
    func fetchNextBatch(in tx: Transaction, by column: SQL, upTo end: Instant, where condition: SQL = "true") throws
        -> (
            ids: [ID<Account>], end: KeysetCursor?
        )
    {
        let rows = try tx.query(
            "SELECT id, position, \(column) AS walked_at FROM accounts WHERE \(condition) AND \(makeNextBatchClause(by: column, upTo: end))"
        )
        return (try rows.map { try $0["id"] }, try KeysetCursor.makeCursor(rows))
    }

    /// Returns the cursor that follows the last of `rows`, or nil if `rows` is empty.
    static func makeCursor(_ rows: Rows) throws -> KeysetCursor? {
        try rows.last.map { KeysetCursor(date: try $0["walked_at"], position: try $0["position"]) }
    }
}
