import AirmailWire

/// A position in the event feed. Clients treat its string form as opaque.
package struct FeedCursor: Sendable, Hashable, LosslessStringConvertible {
    package var epoch: ID<FeedCursor>
    package var position: Int

    package init(epoch: ID<FeedCursor>, position: Int) {
        self.epoch = epoch
        self.position = position
    }

    package init?(_ text: String) {
        let parts = text.split(separator: "_", omittingEmptySubsequences: false)
        guard parts.count == 2, let epoch = ID<FeedCursor>(String(parts[0])), let position = Int(parts[1]),
            position >= 0
        else { return nil }
        self.init(epoch: epoch, position: position)
    }

    package var description: String { "\(epoch)_\(position)" }

    /// Throws if this cursor has a different epoch from `end`, the feed's latest cursor, or is past `end`. Either
    /// condition means that the database was restored from a backup.
    package func validate(against end: FeedCursor) throws(RequestError) {
        guard epoch != end.epoch || position > end.position else { return }
        throw RequestError(
            .gone, "cursor_invalid",
            "This cursor is from before a restore, or from another database. Drop what you have cached, and start again without it."
        )
    }
}
