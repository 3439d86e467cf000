/// A removed account whose data a sync server has yet to delete.
public struct Purge: Codable, Sendable, Equatable {
    public var accountId: ID<Account>
    public var removedAt: Instant

    package init(accountId: ID<Account>, removedAt: Instant) {
        self.accountId = accountId
        self.removedAt = removedAt
    }
}

package struct PurgeList: Codable, Sendable, Equatable {
    /// The pending purges, oldest first.
    package var purges: [Purge]
    package var cursor: String?

    package init(purges: [Purge], cursor: String? = nil) {
        self.purges = purges
        self.cursor = cursor
    }
}
