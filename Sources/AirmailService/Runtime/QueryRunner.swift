import Postgres

/// Runs a statement and waits for its result.
protocol QueryRunner {
    func query(_ sql: SQL) throws -> Rows
}

extension QueryRunner {
    /// Returns the first column of a statement that always returns a row.
    func fetchValue<Value: PostgresValue>(_ sql: SQL) throws -> Value {
        try query(sql).requireFirstRow()[0]
    }

    /// Returns the first column of the first row, or nil if there is no row or the value is null.
    func fetchOptionalValue<Value: PostgresValue>(_ sql: SQL) throws -> Value? {
        guard let row = try query(sql).first else { return nil }
        return try row[0] as Value?
    }

    /// Returns the first column of every row.
    func fetchValues<Value: PostgresValue>(_ sql: SQL) throws -> [Value] {
        try query(sql).map { try $0[0] as Value }
    }
}
