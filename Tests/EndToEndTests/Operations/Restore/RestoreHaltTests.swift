import TestSupport
import Testing

/// New clusters assign the same OIDs to a dump's tables each time. Restore detection must still work.
struct RestoreHaltTests {
    private static func runSweep(_ settings: [String: String], _ flags: String...) async throws -> String {
        let outcome = try await Program.run(
            [TestPaths.airmailBinary, "sweep", "--json"] + flags, environment: settings)
        return outcome.status == 3 ? try outcome.json["halt_cause"].string : outcome.statusAndCode
    }

    @Test func restoreIntoNewClusterHaltsSweepWithoutSuperuser() async throws {
        var backup = try await TestDatabase.withMigratedDatabase {
            try await $0.makeBackup("--no-owner", "--no-privileges")
        }
        var oids: Set<String> = []
        for _ in 1...2 {
            backup = try await TestCluster.withDedicatedCluster { cluster in
                try await TestDatabase(cluster: cluster, name: "postgres")
                    .executeSQL("CREATE ROLE plain; CREATE DATABASE airmail OWNER plain")
                let database = TestDatabase(cluster: cluster, name: "airmail")
                try await database.executeSQL(
                    "SET ROLE plain;\n\(backup)\nRESET ROLE; ALTER ROLE CURRENT_USER SET role = plain")
                #expect(try await database.executeSQL("SHOW is_superuser") == "off")
                oids.insert(try await database.executeSQL("SELECT tableoid FROM sweep_state"))
                #expect(try await Self.runSweep(database.settings) == "restored")
                #expect(try await Self.runSweep(database.settings, "--confirm-clock") == "restored")
                try await Program.run(
                    [TestPaths.airmailBinary, "restore", "finish", "--without-events"], environment: database.settings
                ).requireSuccess()
                #expect(try await Self.runSweep(database.settings, "--confirm-clock") == "0")
                #expect(try await Self.runSweep(database.settings) == "0")
                return try await database.makeBackup("--no-owner", "--no-privileges")
            }
        }
        #expect(oids.count == 1)
    }

    @Test(arguments: Release.all, [true, false])
    func migratedReleaseHaltsSweepOnlyAfterRestore(release: Release, hasSweptSinceRestore: Bool) async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let sweep = """
                UPDATE public.installation SET clock_offset = 0;
                UPDATE public.sweep_state SET last_good_at = now(), halt = NULL, table_id = tableoid;

                """
            // Without `hasSweptSinceRestore`, the update runs before the indexes are built. The resulting `sweep_state`
            // row simulates one loaded from a dump in which the table had the same OID.
            var script = try release.readText("dump.sql")
            let indexes = try #require(script.firstRange(of: /ALTER TABLE ONLY [\w.]+\s+ADD CONSTRAINT/))
            script.insert(contentsOf: sweep, at: hasSweptSinceRestore ? script.endIndex : indexes.lowerBound)
            try await database.executeSQL(script)
            if hasSweptSinceRestore, script.contains("this_copy") {
                try await database.executeSQL("UPDATE sweep_state SET copy_id = (SELECT id FROM this_copy)")
            }
            let settings = try release.makeSettings(for: database)
            try await Program.run([TestPaths.airmailBinary, "migrate"], environment: settings).requireSuccess()
            #expect(try await Self.runSweep(settings, "--dry-run") == (hasSweptSinceRestore ? "0" : "restored"))
        }
    }
}
