import Cryptography
import Postgres
import StructuredLog

/// Applies the files of `Migrations/`, which the build embeds.
package enum Migrator {
    private struct Migration {
        let name: String
        let script: StaticString
        var checksum: String { Digest.sha256(script.description).hex }
    }

    private static let allMigrations = embeddedFiles.map { Migration(name: $0.name, script: $0.text) }
    /// "airmail" in ASCII.
    private static let advisoryLockKey = 0x61_6972_6D61_696C

    /// Applies each pending migration in its own transaction, and returns their names. Concurrent calls are safe.
    ///
    /// Throws `instancesConnected` if a migration is pending while another Airmail process is connected.
    /// `testClock` takes effect only in a database's first migration.
    @discardableResult
    package static func migrate(_ url: ConnectionString, secretKeys: SecretKeys, testClock: Bool) async throws
        -> [String]
    {
        let database = Database(url.withApplicationName("airmail migrate"), maxConnections: 1)
        var applied: [String] = []
        do {
            while let name = try await retryOnLockTimeout(
                in: database, { try applyNextMigration($0, secretKeys: secretKeys, testClock: testClock) })
            {
                applied.append(name)
            }
        } catch {
            await database.close()
            throw error
        }
        await database.close()
        return applied
    }

    static func checkSchemaIsCurrent(_ connection: Connection) throws {
        let pending = try fetchPendingMigrations(connection)
        guard pending.isEmpty else { throw InstallationError.pendingMigrations(pending.map(\.name)) }
    }

    /// Retries after each lock timeout, for as long as another session, such as `pg_dump`, holds a table lock.
    private static func retryOnLockTimeout(
        in database: Database, _ step: @escaping @Sendable (Connection) throws -> String?
    ) async throws -> String? {
        let lockNotAvailable = "55P03"
        while true {
            do {
                return try await database.withTransaction(timeout: .seconds(24 * 3600), step)
            } catch let error as PostgresError where error.sqlState == lockNotAvailable {
                Logger.standardError.warning("a migration is waiting for a table that another session is using")
                try await Task.sleep(for: .seconds(2))
            }
        }
    }

    private static func applyNextMigration(_ connection: Connection, secretKeys: SecretKeys, testClock: Bool) throws
        -> String?
    {
        try connection.query("SELECT pg_advisory_xact_lock(\(advisoryLockKey))")
        let pending = try fetchPendingMigrations(connection)
        let isFirst = pending.count == allMigrations.count
        if isFirst {
            try connection.run(
                script: """
                    CREATE TABLE schema_migrations (
                        name text PRIMARY KEY, checksum text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())
                    """)
        } else {
            _ = try Keyring(unsealing: connection, with: secretKeys)
        }
        guard let next = pending.first else { return nil }
        if !isFirst { try requireNoConnectedInstances(connection) }
        // The timeout lets the caller log that another session holds a table lock.
        try connection.run(script: "SET LOCAL lock_timeout = '500ms'")
        do {
            try connection.run(script: next.script)
        } catch {
            if error.isTransient { throw error }
            throw InstallationError.failedMigration(next.name, cause: error.description)
        }
        try connection.query("INSERT INTO schema_migrations (name, checksum) VALUES (\(next.name), \(next.checksum))")
        if isFirst {
            try connection.query("INSERT INTO installation (test_clock) VALUES (\(testClock))")
            try Keyring.createDataKey(connection, sealedWith: secretKeys)
        }
        return next.name
    }

    /// Throws if another Airmail process is connected. Such a process runs an earlier release, because this release
    /// exits when migrations are pending.
    private static func requireNoConnectedInstances(_ connection: Connection) throws {
        // A backend remains in `pg_stat_activity` briefly after its client exits.
        let deadline = ContinuousClock.now + .seconds(3)
        while true {
            let backendIds: [Int] = try connection.query(
                """
                SELECT pid::bigint FROM pg_stat_activity
                WHERE datname = current_database() AND pid <> pg_backend_pid()
                  AND (application_name = 'airmail' OR usename = 'airmail_server')
                ORDER BY pid
                """
            ).map { try $0[0] }
            if backendIds.isEmpty { return }
            guard ContinuousClock.now < deadline else { throw InstallationError.instancesConnected(backendIds) }
            try connection.run(script: "SELECT pg_sleep(0.2), pg_stat_clear_snapshot()")
        }
    }

    /// Throws if the database has a migration that was edited, or that this binary does not contain.
    private static func fetchPendingMigrations(_ connection: Connection) throws -> [Migration] {
        guard try connection.query("SELECT to_regclass('schema_migrations') IS NOT NULL").requireFirstRow()[0] else {
            // Only a new database is rejected for its encoding. A database with accounts must remain upgradable, so
            // `doctor` reports its encoding instead.
            let encoding: String = try connection.query("SELECT current_setting('server_encoding')").requireFirstRow()[
                0]
            guard encoding == "UTF8" else { throw InstallationError.wrongEncoding(encoding) }
            return allMigrations
        }
        let rows = try connection.query("SELECT name, checksum FROM schema_migrations")
        let applied = Dictionary(uniqueKeysWithValues: try rows.map { (try $0[0] as String, try $0[1] as String) })
        if let edited = allMigrations.first(where: { applied[$0.name, default: $0.checksum] != $0.checksum }) {
            throw InstallationError.editedMigration(edited.name)
        }
        let unknownNames = Set(applied.keys).subtracting(allMigrations.map(\.name)).sorted()
        guard unknownNames.isEmpty else { throw InstallationError.schemaTooNew(unknownNames) }
        return allMigrations.filter { applied[$0.name] == nil }
    }
}
