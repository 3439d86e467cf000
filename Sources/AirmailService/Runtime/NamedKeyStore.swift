import AirmailDomain
import AirmailWire
import Postgres

/// A table of named keys, each shown only at creation. Operators and sync servers have one table each.
struct NamedKeyStore<Kind: TokenKind> {
    let tx: Transaction
    let table: SQL
    /// The term for a row in error messages, such as "operator".
    let entityName: String
    /// The error cause for a name that matches no row.
    let notFoundCause: RequestError.Cause

    /// - Parameter extraColumn: An additional column to insert, and its value.
    func addKey(named name: String, key: Secret<Kind> = .random(), with extraColumn: (column: SQL, value: SQL)? = nil)
        throws
        -> Secret<Kind>
    {
        let validName = try Name(name, field: "name").text
        try tx.secretScanner.checkHasNoSecret(validName, field: "name")
        let (column, value): (SQL, SQL) = extraColumn.map { (", \($0.column)", ", \($0.value)") } ?? ("", "")
        let insertResult = try tx.query(
            """
            INSERT INTO \(table) (key_hash, name, created_at\(column))
            VALUES (\(key.hash), \(validName), \(tx.now)\(value)) ON CONFLICT DO NOTHING
            """)
        guard insertResult.affectedRowCount == 1 else {
            throw RequestError(
                .conflict, "name_in_use",
                "Another \(entityName) has that name. Choose another, or revoke that key first.")
        }
        return key
    }

    /// Returns all rows, including revoked keys, oldest first.
    func fetchKeyRows() throws -> Rows { try tx.query("SELECT * FROM \(table) ORDER BY created_at, name") }

    /// Revokes the key of `name` immediately. The operation is idempotent.
    func revokeKey(named name: String) throws {
        let updateResult = try tx.query(
            "UPDATE \(table) SET revoked_at = coalesce(revoked_at, \(tx.now)) WHERE name = \(name)")
        guard updateResult.affectedRowCount > 0 else {
            throw RequestError.notFound("No \(entityName) has that name.").withCause(notFoundCause)
        }
    }

    func isActiveKey(_ key: Secret<Kind>) throws -> Bool {
        try !tx.query("SELECT FROM \(table) WHERE key_hash = \(key.hash) AND revoked_at IS NULL").isEmpty
    }
}
