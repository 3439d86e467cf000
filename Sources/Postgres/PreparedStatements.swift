/// The named prepared statements of one connection, for which PostgreSQL keeps the parse tree and the query plan.
struct PreparedStatements {
    struct Key: Hashable {
        let text: String
        let parameterTypes: [UInt32]

        init(_ statement: Statement) {
            text = statement.text
            parameterTypes = statement.parameters.map(\.type)
        }
    }

    /// Bounds the memory of the PostgreSQL backend. Further statements are not prepared.
    private static let maxCount = 256
    /// PostgreSQL replans a statement only after `ANALYZE`, so a plan made for an empty table would otherwise remain in
    /// use while the table grows.
    private static let maxPlanAge = Duration.seconds(5)

    /// Whether the connection has a server session of its own. A pooler may run each transaction in another session,
    /// where the prepared statements do not exist.
    var hasDedicatedSession = false
    private var names: [Key: String] = [:]
    private var lastNumber = 0
    private var plansDiscardedAt = ContinuousClock.now

    /// Returns the name of the statement and whether the caller must prepare it, or nil if it must be sent unnamed.
    mutating func assignName(to key: Key) -> (name: String, isNew: Bool)? {
        guard hasDedicatedSession else { return nil }
        if let name = names[key] { return (name, false) }
        guard names.count < Self.maxCount else { return nil }
        lastNumber += 1
        let name = "statement_\(lastNumber)"
        names[key] = name
        return (name, true)
    }

    /// Records that the server did not prepare the statement.
    mutating func removeName(of key: Key) { names[key] = nil }

    /// Returns true at most once in `maxPlanAge`. The caller must then run `DISCARD PLANS`.
    mutating func expirePlans() -> Bool {
        guard !names.isEmpty, plansDiscardedAt + Self.maxPlanAge <= .now else { return false }
        plansDiscardedAt = .now
        return true
    }
}
