import Postgres

/// Owns `write_probes`, a scratch table that is empty except while `probeWrites` tests whether the database accepts
/// writes.
struct WriteProbeStore {
    let tx: Transaction

    /// Returns the tables in which the current role lacks a write privilege.
    func fetchUnwritableTables() throws -> [String] {
        try tx.fetchValues(
            """
            SELECT relname::text FROM pg_class
            WHERE (relnamespace, relowner) = (SELECT relnamespace, relowner FROM pg_class WHERE oid = 'events'::regclass)
              AND relkind = 'r' AND relname <> 'schema_migrations'
              AND NOT (has_table_privilege(oid, 'INSERT') AND has_table_privilege(oid, 'UPDATE')
                       AND has_table_privilege(oid, 'DELETE'))
            ORDER BY relname
            """)
    }

    /// Takes the table locks of a device revocation, which block no other writer. Throws after waiting 3 s for one.
    func acquireWriteLocks() throws {
        try tx.query("SET LOCAL lock_timeout = '3s'")
        try tx.query("LOCK TABLE accounts, devices, events IN ROW EXCLUSIVE MODE")
    }

    /// Inserts rows until the table's file grows, because a write to an existing page succeeds even on a full disk.
    /// Autovacuum releases the space.
    func extendTable() throws {
        let sizeQuery: SQL = "SELECT pg_relation_size('write_probes')"
        let initialSize: Int = try tx.fetchValue(sizeQuery)
        var currentSize = initialSize
        while currentSize <= initialSize {
            try tx.query("INSERT INTO write_probes SELECT repeat('x', 7000) FROM generate_series(1, 16)")
            currentSize = try tx.fetchValue(sizeQuery)
        }
        try tx.query("DELETE FROM write_probes")
    }
}

extension Transaction {
    var writeProbes: WriteProbeStore { WriteProbeStore(tx: self) }
}

package enum WriteProbeResult: Sendable {
    case writable
    case missingPrivileges(tables: [String])
    case failed(PostgresError)
}

extension HealthUseCases {
    /// Tests whether the database accepts changes, by committing a write that needs new disk space.
    package func probeWrites() async throws -> WriteProbeResult {
        do {
            return try await service.withTransaction { tx -> WriteProbeResult in
                let unwritableTables = try tx.writeProbes.fetchUnwritableTables()
                guard unwritableTables.isEmpty else { return .missingPrivileges(tables: unwritableTables) }
                try tx.writeProbes.acquireWriteLocks()
                try tx.writeProbes.extendTable()
                return .writable
            }
        } catch let error as PostgresError {
            return .failed(error)
        }
    }
}
