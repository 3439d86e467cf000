import AirmailDomain
import AirmailWire
import Postgres

/// Owns `feed`, `feed_backlog` and `feed_state`. No transaction that locks an account waits for a lock on these tables.
struct FeedStore {
    let tx: Transaction

    static let batchSize = 5000

    /// Assigns feed positions to at most one batch of committed events, and returns the cursor at the end of the feed.
    func assignPositions() throws -> (end: FeedCursor, isCaughtUp: Bool) {
        var assignedCount = 0
        if try !tx.query("SELECT FROM feed_backlog ORDER BY commit_order LIMIT 1").isEmpty {
            let lastPosition: Int = try tx.fetchValue("SELECT last_position FROM feed_state FOR UPDATE")
            assignedCount = try tx.query(
                """
                WITH taken AS (
                    DELETE FROM feed_backlog
                    WHERE commit_order = ANY(ARRAY(SELECT commit_order FROM feed_backlog ORDER BY commit_order LIMIT \(Self.batchSize)))
                    RETURNING commit_order, event_id)
                INSERT INTO feed (position, event_id)
                SELECT \(lastPosition) + row_number() OVER (ORDER BY commit_order), event_id FROM taken
                """
            ).affectedRowCount
            try tx.execute("UPDATE feed_state SET last_position = \(lastPosition + assignedCount)")
        }
        let state = try tx.query("SELECT epoch, last_position FROM feed_state").requireFirstRow()
        return (FeedCursor(epoch: try state[0], position: try state[1]), assignedCount < Self.batchSize)
    }

    /// Returns the events whose `feed` row matches `condition`. The join is lateral, because a plain join makes
    /// PostgreSQL scan every event for a large page.
    func fetchEvents(where condition: SQL) throws -> [EncodedEvent] {
        try tx.query(
            """
            SELECT \(EncodedEvent.columns)
            FROM feed, LATERAL (SELECT * FROM events WHERE id = event_id LIMIT 1) AS event, feed_state
            WHERE \(condition) ORDER BY position
            """
        ).map(EncodedEvent.init)
    }

    /// Invalidates every cursor issued so far.
    func startNewEpoch() throws { try tx.execute("UPDATE feed_state SET epoch = DEFAULT") }
}

extension Transaction {
    var feed: FeedStore { FeedStore(tx: self) }
}
