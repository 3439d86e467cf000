import CLibPQ

extension Connection {
    /// Whether the server has received the current transaction's `BEGIN`.
    var isInTransaction: Bool { PQtransactionStatus(handle) != PQTRANS_IDLE }
    var hasFailedTransaction: Bool { PQtransactionStatus(handle) == PQTRANS_INERROR }

    /// Queues `BEGIN` and server-side timeouts, so that PostgreSQL releases the transaction's locks if this process
    /// times out or dies. JIT is disabled because compiling a short statement with a high cost estimate takes longer
    /// than running it.
    ///
    /// - Returns: The transaction's timeout in milliseconds.
    func beginTransaction(_ isolation: Database.Isolation) throws(PostgresError) -> Int {
        let milliseconds = Int(max(1, min((deadline - .now) / .milliseconds(1), Double(Int32.max))))
        let level: SQL = isolation == .snapshot ? "REPEATABLE READ, READ ONLY" : "READ COMMITTED"
        try enqueue("BEGIN ISOLATION LEVEL \(level)")
        if preparedStatements.expirePlans() { try enqueue("DISCARD PLANS") }
        let settings: SQL = """
            SELECT pg_backend_pid(), set_config('jit', 'off', true),
                   set_config('statement_timeout', \(milliseconds)::text, true),
                   set_config('idle_in_transaction_session_timeout', \(milliseconds)::text, true)
            """
        guard !hasCheckedSession else {
            try enqueue(settings)
            return milliseconds
        }
        // A pooler gives its clients a process id of its own, because it must route their cancel requests.
        try enqueue(settings) { [unowned self] rows in
            hasCheckedSession = true
            preparedStatements.hasDedicatedSession =
                (try? rows.requireFirstRow()[0] as Int) == Int(PQbackendPID(handle))
        }
        return milliseconds
    }

    /// Discards the queued statements, and rolls back those that were sent. A failure leaves the connection unusable.
    func rollBackTransaction() {
        queue = StatementQueue()
        if isInTransaction { try? run(script: "ROLLBACK") }
    }
}
