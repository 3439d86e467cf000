import CLibPQ
import Foundation

/// A libpq connection, used by one thread at a time. Calls block, but not past `deadline`.
///
/// The connection works through a transaction-mode pooler. Its only session state is prepared statements, which it does
/// not use behind a pooler.
package final class Connection {
    let handle: OpaquePointer
    private(set) var isBroken = false
    let openedAt = ContinuousClock.now
    var deadline = ContinuousClock.now
    var queue = StatementQueue()
    var roundTripCount = 0
    var preparedStatements = PreparedStatements()
    /// Whether `preparedStatements.hasDedicatedSession` has been determined.
    var hasCheckedSession = false
    /// Whether the current transaction's next statements may use cached query plans. Set this to false before changing
    /// a planner setting, which does not affect cached plans.
    package var reusesPlans = false

    init(to database: ConnectionString) throws(PostgresError) {
        // In libpq, later options take precedence. Options before `dbname` are defaults that the connection string can
        // override. Options after `dbname` override the connection string.
        let options = [
            ("fallback_application_name", "airmail"), ("connect_timeout", "2"), ("keepalives_idle", "30"),
            ("dbname", database.text), ("client_encoding", "UTF8"), ("target_session_attrs", "read-write"),
            // libpq ignores an empty value.
            ("application_name", database.applicationName ?? ""),
        ]
        let keys = options.map { UnsafePointer(strdup($0.0)) } + [nil]
        let values = options.map { UnsafePointer(strdup($0.1)) } + [nil]
        defer { for text in keys + values { free(UnsafeMutablePointer(mutating: text)) } }
        guard let handle = PQconnectdbParams(keys, values, 1) else { throw .connection("out of memory") }
        self.handle = handle
        guard PQstatus(handle) == CONNECTION_OK, PQsetnonblocking(handle, 1) == 0 else { throw markConnectionBroken() }
        PQsetNoticeProcessor(handle, { _, _ in }, nil)
    }

    deinit { PQfinish(handle) }

    /// False after a failure, or after an unsolicited server message, which PostgreSQL sends when it shuts down.
    var isUsable: Bool {
        var socket = pollfd(fd: PQsocket(handle), events: Int16(POLLIN), revents: 0)
        return !isBroken && PQtransactionStatus(handle) == PQTRANS_IDLE && poll(&socket, 1, 0) == 0
    }

    /// Sends the queued statements and `sql` in one round trip.
    @discardableResult
    package func query(_ sql: SQL) throws(PostgresError) -> Rows { try wait(for: enqueue(sql)) }

    /// Passes `statement` to libpq without waiting for the result. Returns whether libpq accepted it.
    func sendQuery(_ statement: Statement, preparedAs name: String? = nil) -> Bool {
        let types = statement.parameters.map(\.type)
        let status = statement.withParameterArrays { values, lengths, formats in
            if let name {
                PQsendQueryPrepared(handle, name, Int32(types.count), values, lengths, formats, 1)
            } else {
                PQsendQueryParams(handle, statement.text, Int32(types.count), types, values, lengths, formats, 1)
            }
        }
        return status == 1
    }

    /// Runs several statements that take no parameters.
    package func run(script: StaticString) throws(PostgresError) {
        try run(unchecked: script.description)
    }

    /// Returns a SCRAM verifier to pass to `CREATE ROLE`, so that the password appears in no server log.
    package func makeSCRAMVerifier(ofPassword password: String, for role: String) throws(PostgresError) -> String {
        guard let verifier = PQencryptPasswordConn(handle, password, role, "scram-sha-256") else {
            throw markConnectionBroken()
        }
        defer { PQfreemem(verifier) }
        return String(cString: verifier)
    }

    /// Whether a secret can be sent in plain text: the connection uses TLS, a Unix socket or a loopback address.
    package var isConfidential: Bool {
        Self.isConfidential(usesTLS: PQsslInUse(handle) == 1, hostAddress: String(cString: PQhostaddr(handle)))
    }

    /// - Parameter hostAddress: The server's numeric IP address, or an empty string for a Unix socket.
    package static func isConfidential(usesTLS: Bool, hostAddress: String) -> Bool {
        usesTLS || hostAddress.isEmpty || hostAddress == "::1" || hostAddress.hasPrefix("127.")
    }

    func run(unchecked script: String) throws(PostgresError) {
        try flush()
        guard !isBroken, PQsendQuery(handle, script) == 1 else { throw markConnectionBroken() }
        roundTripCount += 1
        try flushOutput()
        _ = try readLastResult()
    }

    func flushOutput() throws(PostgresError) {
        while case let status = PQflush(handle), status != 0 {
            guard status == 1 else { throw markConnectionBroken() }
            try waitForSocket(for: POLLIN | POLLOUT)
        }
    }

    /// Reads the results of one statement or script.
    func readLastResult() throws(PostgresError) -> Rows {
        var rows: Rows?
        var firstError: PostgresError?
        while true {
            while PQisBusy(handle) == 1 { try waitForSocket(for: POLLIN) }
            guard let result = PQgetResult(handle) else { break }
            rows = Rows(owning: result)
            if PQresultStatus(result) == PGRES_FATAL_ERROR { firstError = firstError ?? makeError(from: result) }
        }
        if let firstError { throw firstError }
        guard let rows else { throw markConnectionBroken() }
        return rows
    }

    func waitForSocket(for events: Int32) throws(PostgresError) {
        var socket = pollfd(fd: PQsocket(handle), events: Int16(events), revents: 0)
        let milliseconds = ((deadline - .now) / .milliseconds(1)).rounded(.up)
        let ready = poll(&socket, 1, Int32(max(0, min(milliseconds, 60_000))))
        if ready <= 0, ContinuousClock.now >= deadline {
            isBroken = true
            throw .timedOut
        }
        guard PQconsumeInput(handle) == 1 else { throw markConnectionBroken() }
    }

    func makeError(from result: OpaquePointer) -> PostgresError {
        func readField(_ code: Unicode.Scalar) -> String? {
            PQresultErrorField(result, Int32(code.value)).map { String(cString: $0) }
        }
        guard let sqlState = readField("C") else { return markConnectionBroken() }
        // SQLSTATE 25006 (read-only transaction) means that the server is no longer the primary, so force a reconnect.
        // 0A000 is raised for a prepared statement whose result type has changed, which only a new session corrects.
        if sqlState == "25006" || sqlState == "0A000" { isBroken = true }
        return .statement(sqlState: sqlState, message: readField("M") ?? "")
    }

    func markConnectionBroken() -> PostgresError {
        isBroken = true
        let words = String(cString: PQerrorMessage(handle)).split(whereSeparator: \.isWhitespace)
        return .connection(words.isEmpty ? "the connection was lost" : words.joined(separator: " "))
    }
}
