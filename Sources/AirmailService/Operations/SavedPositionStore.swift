import AirmailDomain
import AirmailWire
import Postgres

/// Owns `feed_saved_position`, the position up to which the event feed has been saved to a file for replay after a
/// restore.
struct SavedPositionStore {
    let tx: Transaction

    /// Advances the saved position to `cursor`. If several processes save the feed, the highest position is kept. A
    /// cursor that this database's feed did not issue is ignored.
    func advancePosition(to cursor: FeedCursor) throws {
        try tx.execute(
            """
            INSERT INTO feed_saved_position AS saved (epoch, position)
            SELECT epoch, \(cursor.position) FROM feed_state
            WHERE epoch = \(cursor.epoch) AND last_position >= \(cursor.position) AND \(cursor.position) > \(Self.savedPositionExpression)
            ON CONFLICT (is_only_row) DO UPDATE SET epoch = excluded.epoch, position = excluded.position
            WHERE saved.epoch <> excluded.epoch OR saved.position < excluded.position
            """)
    }

    /// Returns the time of the oldest unsaved event. Includes `feed_backlog`, where events stay until the feed is read.
    func fetchOldestUnsavedEventTime() throws -> Instant? {
        try tx.fetchOptionalValue(
            """
            SELECT at FROM events WHERE id = coalesce(
                (SELECT event_id FROM feed WHERE position > \(Self.savedPositionExpression) ORDER BY position LIMIT 1),
                (SELECT event_id FROM feed_backlog ORDER BY commit_order LIMIT 1))
            """)
    }

    private static let savedPositionExpression: SQL =
        "coalesce((SELECT position FROM feed_saved_position JOIN feed_state USING (epoch)), 0)"
}

extension Transaction {
    var savedPosition: SavedPositionStore { SavedPositionStore(tx: self) }
}

extension Service {
    /// Records that the caller has written the event feed to disk up to `cursor`. Callers that do not save the feed
    /// pass nil.
    package func recordSavedPosition(upTo cursor: FeedCursor?) async throws {
        guard let cursor else { return }
        try await withTransaction { try $0.savedPosition.advancePosition(to: cursor) }
    }
}
