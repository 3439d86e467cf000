import TestSupport
import Testing

struct WriteProbeTests {
    private func runDoctor(on database: TestDatabase, url: String? = nil) async throws -> (status: Int32, check: JSON) {
        let outcome = try await database.runAirmailCommand(
            "doctor", with: ["AIRMAIL_DATABASE_URL": url ?? database.url])
        return (outcome.status, try #require(outcome.json["checks"].items.first { $0["name"] == "writes" }))
    }

    @Test func probeAllocatesDiskSpaceEvenIfFreePagesExist() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            try await database.executeSQL(
                """
                ALTER TABLE write_probes SET (vacuum_truncate = false);
                INSERT INTO write_probes SELECT repeat('x', 7000) FROM generate_series(1, 100);
                DELETE FROM write_probes;
                VACUUM write_probes;
                """)
            let result = try await runDoctor(on: database)
            #expect(result.status == 0 && result.check["status"] == "ok")
            let query = "SELECT pg_relation_size('write_probes') > 100 * 8192, count(*) FROM write_probes"
            #expect(try await database.executeSQL(query) == "t|0")
        }
    }

    /// A trigger simulates the write error, because filling a real file system would require a mount. If `timing` is
    /// `DEFERRED`, the error occurs at commit.
    @Test(arguments: [("disk_full", "IMMEDIATE", "disk space"), ("io_error", "DEFERRED", "log")])
    func doctorFailsOnWriteError(errorName: String, timing: String, expectedAdvice: String) async throws {
        try await TestDatabase.withMigratedDatabase { database in
            try await database.executeSQL(
                """
                CREATE FUNCTION raise_error() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE \(errorName); END $$;
                CREATE CONSTRAINT TRIGGER fail_write AFTER INSERT ON write_probes INITIALLY \(timing)
                    FOR EACH ROW EXECUTE FUNCTION raise_error();
                """)
            let result = try await runDoctor(on: database)
            #expect(try result.status == 1 && result.check["detail"].string.contains(errorName))
            #expect(try result.check["advice"].string.contains(expectedAdvice))
        }
    }

    @Test func doctorFailsOnMissingPrivilege() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            let url = database.url + "&options=-crole%3Dairmail_server"
            #expect(try await runDoctor(on: database, url: url).status == 0)
            try await database.executeSQL("REVOKE UPDATE ON devices FROM airmail_server")
            let result = try await runDoctor(on: database, url: url)
            #expect(try result.status == 1 && result.check["detail"].string.hasSuffix("on: devices."))
        }
    }

    @Test func doctorFailsOnTableLock() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            let lockHolder = "FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
            async let session = try? database.executeSQL(
                "BEGIN; LOCK TABLE devices IN SHARE MODE; SELECT pg_sleep(3600)")
            try await waitUntil("the lock is held") {
                try await database.executeSQL("SELECT count(*) \(lockHolder)") == "1"
            }
            let result = try await runDoctor(on: database)
            try await database.executeSQL("SELECT pg_cancel_backend(pid) \(lockHolder)")
            _ = await session
            #expect(try result.status == 1 && result.check["advice"].string.contains("pg_locks"))
        }
    }

    @Test func doctorFailsOnReadOnlyDatabase() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            try await database.executeSQL("ALTER DATABASE \(database.name) SET default_transaction_read_only = on")
            let outcome = try await database.runAirmailCommand("doctor", with: ["AIRMAIL_DATABASE_URL": database.url])
            #expect(try outcome.status == 1 && outcome.json["detail"].string.contains("read-only"))
        }
    }
}
