import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension EventStore {
    /// The only value to which the `event_texts` trigger lets `text` be updated.
    private static let redactedText = "[redacted]"

    /// Returns the history entry whose note or reason has `noteId`. Throws 404 if `account` has none.
    func fetchNote(_ noteId: Int, of account: ID<Account>) throws -> HistoryEntry {
        guard
            let entry = try fetchHistory(of: account, where: "event_id = \(noteId)", page: PageRequest(limit: 1)).events
                .first
        else {
            throw RequestError.notFound("The account has no note or reason with note_id \(noteId).")
        }
        return entry
    }

    /// Redacts a note or reason, and every identical text of the account: a request stores its reason with each event
    /// and with its audit record. Does nothing if the text does not exist or is already redacted.
    ///
    /// - Parameter writtenAt: The time of the note's event. Event ids are reused after a database restore, so both
    ///   `noteId` and `writtenAt` must match.
    func redactNote(_ noteId: Int, writtenAt: Instant, of account: LockedAccount) throws {
        let oldestCopy = try tx.query(
            """
            WITH redacted AS (
                UPDATE event_texts SET text = \(Self.redactedText)
                WHERE account_id = \(account.id) AND text <> \(Self.redactedText) AND text = (
                    SELECT text FROM events JOIN event_texts ON event_id = id
                    WHERE id = \(noteId) AND events.account_id = \(account.id) AND unix_seconds(at) = \(writtenAt.seconds))
                RETURNING event_id)
            SELECT id, at FROM events JOIN redacted ON event_id = id ORDER BY id LIMIT 1
            """
        ).first
        guard let oldestCopy else { return }
        // The redaction event records the id of the oldest identical text. Every backup that contains one of the
        // identical texts contains the oldest, so a restore can replay the redaction from that id.
        let oldestId: Int = try oldestCopy["id"]
        let oldestTime: Instant = try oldestCopy["at"]
        try record(
            .accountNoteRedacted, of: account, ["note_id": .integer(oldestId), "written_at": JSONValue(oldestTime)])
    }
}
