package enum PostgresError: Error, CustomStringConvertible {
    /// The connection could not be opened or was lost. The outcome of a commit in progress is unknown.
    case connection(String)
    case timedOut
    /// The job queue is full.
    case overloaded
    case closed
    /// The transaction was rolled back because earlier commits are still waiting for a synchronous standby.
    case standbyUnavailable
    /// The server rejected a statement. The error's detail field is omitted because it quotes row data.
    case statement(sqlState: String, message: String)
    case unexpectedResult(String)

    package var sqlState: String? {
        if case .statement(let sqlState, _) = self { sqlState } else { nil }
    }

    /// Whether a retry may succeed. A non-transient error indicates a bug.
    package var isTransient: Bool {
        switch self {
        case .connection, .timedOut, .overloaded, .closed, .standbyUnavailable: true
        case .unexpectedResult: false
        // SQLSTATE classes: connection exception, transaction rollback, insufficient resources, operator intervention
        // and system error. Codes: read-only transaction, idle timeout and lock not available.
        case .statement(let state, _):
            ["08", "40", "53", "57", "58", "25006", "25P03", "55P03"].contains(where: state.hasPrefix)
        }
    }

    package var description: String {
        switch self {
        case .connection(let message): "cannot reach the database: \(message)"
        case .timedOut: "the database did not answer in time"
        case .overloaded: "too many requests are waiting for the database"
        case .standbyUnavailable: "the database is waiting for its synchronous standby"
        case .closed: "database access has ended"
        case .statement(let sqlState, let message): "the database refused a statement: \(message) (\(sqlState))"
        case .unexpectedResult(let message): "unexpected result from the database: \(message)"
        }
    }
}
