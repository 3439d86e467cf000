/// Support for creating roles and databases, which is not possible inside a transaction or with bound parameters.
extension Connection {
    /// Opens an unpooled connection with no transaction. All work on the connection must finish within `timeout`.
    package static func open(to database: ConnectionString, timeout: Duration) throws(PostgresError) -> Connection {
        let connection = try Connection(to: database)
        connection.deadline = .now + timeout
        return connection
    }

    /// Executes the statement that `query` returns as its single value, like psql's `\gexec`. Build the statement with
    /// PostgreSQL's `format`, using `%I` and `%L` for quoting.
    package func run(statementFrom query: SQL) throws {
        try run(unchecked: try self.query(query).requireFirstRow()[0] as String)
    }
}
