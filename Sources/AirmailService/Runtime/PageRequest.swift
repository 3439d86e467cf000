import AirmailDomain
import Postgres

/// The cursor and limit of a request for a paginated list.
package struct PageRequest: Sendable {
    private let after: String?
    let limit: Int

    package init(after: String? = nil, limit: Int? = nil) throws(RequestError) {
        self.after = after
        self.limit = limit ?? 100
        guard (1...1000).contains(self.limit) else { throw .invalidField("limit", "must be from 1 to 1000") }
    }

    /// Returns the sort key of the previous page's last row, or nil for the first page.
    func parseCursor<Key: LosslessStringConvertible>(as type: Key.Type) throws(RequestError) -> Key? {
        guard let after else { return nil }
        guard let key = Key(after) else { throw .invalidField("after", "must be a cursor from an earlier response") }
        return key
    }

    /// A `LIMIT` clause that fetches one extra row to detect whether another page follows.
    var limitClause: SQL { "LIMIT \(limit + 1)" }

    /// Returns the first `limit` rows, and a cursor if more rows follow.
    func paginateRows<Key: PostgresValue & LosslessStringConvertible>(
        _ rows: Rows, by column: String, as type: Key.Type
    ) throws -> (rows: [Row], cursor: String?) {
        (Array(rows.prefix(limit)), rows.count > limit ? (try rows[limit - 1][column] as Key).description : nil)
    }
}
