import Foundation
import TestSupport
import Testing

@Suite struct MigrateTests {
    private let migrationFiles: [String]

    init() throws {
        migrationFiles = try FileManager.default.contentsOfDirectory(atPath: "\(TestPaths.repositoryRoot)/Migrations")
            .filter { $0.hasSuffix(".sql") }.sorted()
    }

    @Test func concurrentRunsApplyEachMigrationOnce() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let runs = try await runConcurrently(6) { _ in
                try await database.runAirmailCommand("migrate").requireSuccess()
            }
            #expect(try runs.flatMap { $0.json["applied"].items }.map { try $0.string }.sorted() == migrationFiles)
            #expect(try await database.runAirmailCommand("migrate").json == ["applied": []])
        }
    }

    @Test(arguments: ["migrate", "serve"])
    func checksumMismatchErrorNamesMigration(command: String) async throws {
        try await TestDatabase.withMigratedDatabase { database in
            try await database.executeSQL(
                "UPDATE schema_migrations SET checksum = 'older' WHERE name = '\(migrationFiles[1])'")
            let outcome = try await database.runAirmailCommand(command)
            #expect(outcome.statusAndErrorCode == "1 migration_edited" && outcome.stdout.contains(migrationFiles[1]))
        }
    }

    @Test(arguments: ["migrate", "serve", "sweep"])
    func newerSchemaIsRejected(command: String) async throws {
        try await TestDatabase.withMigratedDatabase { database in
            try await database.executeSQL(
                "INSERT INTO schema_migrations (name, checksum) VALUES ('9999_later.sql', '')")
            let outcome = try await database.runAirmailCommand(command)
            #expect(outcome.statusAndErrorCode == "1 schema_too_new" && outcome.stdout.contains("9999_later.sql"))
        }
    }

    @Test(arguments: Release.all)
    func migrateFailsWhileOlderInstanceIsConnected(release: Release) async throws {
        try await TestDatabase.withEmptyDatabase { database in
            try await database.executeSQL(release.readText("dump.sql"))
            let settings = try release.makeSettings(for: database)
            let migrationCount = try await database.executeSQL("SELECT count(*) FROM schema_migrations")
            let session = "FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
            // Both releases connect with this application_name.
            async let instance = try? database.executeSQL("SET application_name = 'airmail'; SELECT pg_sleep(3600)")
            try await waitUntil("the instance connects") {
                try await database.executeSQL("SELECT count(*) \(session)") == "1"
            }
            let backendId = try await database.executeSQL("SELECT pid \(session)")

            let outcome = try await database.runAirmailCommand("migrate", with: settings)
            #expect(outcome.statusAndErrorCode == "1 instances_connected" && outcome.stdout.contains(backendId))
            #expect(try await database.executeSQL("SELECT count(*) FROM schema_migrations") == migrationCount)

            try await database.executeSQL("SELECT pg_terminate_backend(\(backendId))")
            _ = await instance
            try await database.runAirmailCommand("migrate", with: settings).requireSuccess()
        }
    }

    @Test func migrateSucceedsBesideCurrentInstance() async throws {
        try await Airmail.with { airmail throws in
            #expect(try await airmail.database.runAirmailCommand("migrate").json == ["applied": []])
        }
    }

    @Test func nonUTF8DatabaseIsRejectedIfNewAndReportedIfMigrated() async throws {
        try await TestCluster.withDedicatedCluster { cluster in
            let utf8Database = TestDatabase(cluster: cluster, name: "postgres")
            let latin1Database = TestDatabase(cluster: cluster, name: "latin")
            try await utf8Database.executeSQL("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'")
            let outcome = try await latin1Database.runAirmailCommand("migrate")
            #expect(outcome.statusAndErrorCode == "1 encoding_wrong" && outcome.stdout.contains("UTF8"))
            #expect(
                try await latin1Database.executeSQL("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0"
            )
            #expect(try await latin1Database.runAirmailCommand("doctor").json["detail"].string.contains("LATIN1"))

            // Simulates a LATIN1 database migrated by an earlier release, which did not check the encoding.
            try await utf8Database.runAirmailCommand("migrate").requireSuccess()
            let dump = try await Program.run([cluster.installation.executablePath("pg_dump"), utf8Database.url])
                .requireSuccess()
            try await latin1Database.executeSQL(dump.stdout)
            try await latin1Database.runAirmailCommand("migrate").requireSuccess()
            let doctor = try await latin1Database.runAirmailCommand("doctor")
            #expect(try doctor.status == 1 && doctor.json["detail"].string.contains("LATIN1, not UTF8"))
        }
    }

    @Test func migrationRetriesAfterLockTimeout() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let sleepingSessionClause =
                "FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
            async let blockingTransaction = try? database.executeSQL(
                "BEGIN; CREATE TABLE devices (); SELECT pg_sleep(3600)")
            try await waitUntil("the table name is locked") {
                try await database.executeSQL("SELECT count(*) \(sleepingSessionClause)") == "1"
            }
            let migration = try Program([TestPaths.airmailBinary, "migrate"], environment: database.settings)
            try await waitUntil("the lock wait times out") { migration.stderr.contains("waiting for a table") }
            try await database.executeSQL("SELECT pg_cancel_backend(pid) \(sleepingSessionClause)")
            _ = await blockingTransaction
            try await migration.waitForExit().requireSuccess()
            #expect(
                try await database.executeSQL("SELECT count(*) FROM schema_migrations") == "\(migrationFiles.count)")
        }
    }

    @Test func failedMigrationRollsBackAndCanBeRetried() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            try await database.executeSQL("CREATE TABLE devices ()")
            #expect(try await database.runAirmailCommand("migrate").statusAndErrorCode == "1 migration_failed")
            #expect(try await database.executeSQL("SELECT to_regclass('accounts') IS NULL") == "t")
            try await database.executeSQL("DROP TABLE devices")
            try await database.runAirmailCommand("migrate").requireSuccess()
            #expect(
                try await database.executeSQL("SELECT count(*) FROM schema_migrations") == "\(migrationFiles.count)")
        }
    }
}
