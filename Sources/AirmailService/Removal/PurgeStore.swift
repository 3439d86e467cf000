import AirmailDomain
import AirmailWire
import Postgres

/// The removed accounts whose data one consumer (a sync server) has not yet confirmed deleting.
package struct PurgeBacklog: Encodable, Sendable {
    package let name: String
    package let waiting: Int
    package let oldestRemovedAt: Instant?
}

/// Owns `purge_consumers` and `purge_receipts`: which sync servers have deleted which removed accounts' data.
struct PurgeStore {
    let tx: Transaction

    /// Registers `consumer`, so that its backlog is monitored even if it never confirms a purge.
    func registerConsumer(_ consumer: String) throws {
        try tx.execute("INSERT INTO purge_consumers (name) VALUES (\(consumer)) ON CONFLICT DO NOTHING")
    }

    func confirmPurge(_ position: Int, by name: String) throws {
        // The update locks the consumer's row.
        try tx.execute(
            "INSERT INTO purge_consumers (name) VALUES (\(name)) ON CONFLICT (name) DO UPDATE SET name = \(name)")
        try tx.execute("INSERT INTO purge_receipts VALUES (\(name), \(position)) ON CONFLICT DO NOTHING")
        // Consecutive purge confirmations in `purge_receipts` are compacted into the high-water mark `purged_through`,
        // so that a poll does not scan all removals.
        let purgedThrough: Int = try tx.fetchValue(
            """
            UPDATE purge_consumers SET purged_through = coalesce(
                (SELECT position - 1 FROM removals WHERE \(makePendingPurgeCondition(for: name)) ORDER BY position LIMIT 1),
                (SELECT max(position) FROM removals))
            WHERE name = \(name) RETURNING purged_through
            """)
        try tx.execute("DELETE FROM purge_receipts WHERE consumer = \(name) AND position <= \(purgedThrough)")
    }

    func deleteConsumer(_ name: String) throws {
        guard try !tx.query("SELECT FROM purge_consumers WHERE name = \(name) FOR UPDATE").isEmpty else {
            throw RequestError.notFound("No consumer has this name.").withCause(.unknownPurgeConsumer)
        }
        try tx.execute("DELETE FROM purge_receipts WHERE consumer = \(name)")
        try tx.execute("DELETE FROM purge_consumers WHERE name = \(name)")
    }

    /// Returns each consumer's backlog. If there is no consumer, returns a placeholder with an empty name and all
    /// removals pending.
    func fetchBacklogs() throws -> [PurgeBacklog] {
        try tx.query(
            """
            SELECT name, waiting, oldest
            FROM (SELECT name, purged_through FROM purge_consumers
                  UNION ALL SELECT '', 0 WHERE NOT EXISTS (SELECT FROM purge_consumers)) AS consumers,
            LATERAL (
                SELECT count(*) AS waiting, min(removed_at) AS oldest FROM removals WHERE position > purged_through
                  AND NOT EXISTS (SELECT FROM purge_receipts WHERE consumer = name AND position = removals.position)
            ) AS backlog
            ORDER BY name
            """
        ).map { PurgeBacklog(name: try $0["name"], waiting: try $0["waiting"], oldestRemovedAt: try $0["oldest"]) }
    }

    /// Returns a SQL condition on `removals` that matches the rows that `consumer` has not confirmed.
    func makePendingPurgeCondition(for consumer: String) -> SQL {
        """
        position > coalesce((SELECT purged_through FROM purge_consumers WHERE name = \(consumer)), 0)
        AND NOT EXISTS (SELECT FROM purge_receipts WHERE consumer = \(consumer) AND position = removals.position)
        """
    }

}

extension Transaction {
    var purges: PurgeStore { PurgeStore(tx: self) }
}
