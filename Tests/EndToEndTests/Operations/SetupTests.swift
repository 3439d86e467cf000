import Foundation
import TestSupport
import Testing

@Suite struct SetupTests {
    /// A cluster configured like managed PostgreSQL: password authentication and an administrator who is not a
    /// superuser.
    private struct SetupFixture {
        let superuser: TestDatabase
        let home: String

        static func with(_ roleAttributes: String = "CREATEROLE CREATEDB", _ body: (SetupFixture) async throws -> Void)
            async throws
        {
            try await TestCluster.withDedicatedCluster { cluster in
                let superuser = TestDatabase(cluster: cluster, name: "postgres")
                try await superuser.executeSQL("CREATE ROLE provider LOGIN \(roleAttributes) PASSWORD 'hunter2'")
                try Data("local all postgres trust\nlocal all all scram-sha-256\n".utf8)
                    .write(to: URL(filePath: "\(cluster.directory)/postgres/pg_hba.conf"))
                try await superuser.executeSQL("SELECT pg_reload_conf()")
                try await withTemporaryDirectory { try await body(SetupFixture(superuser: superuser, home: $0)) }
            }
        }

        func runSetup(in directory: String = "etc", password: String = "hunter2", flags: [String] = []) async throws
            -> Program.ProgramResult
        {
            let url = superuser.url.replacing("//postgres@", with: "//provider:\(password)@")
            return try await runAirmailCommand(
                ["setup", "--folder", directory, "--json"] + flags, ["AIRMAIL_SETUP_URL": url], home: home)
        }

        func runCommand(_ arguments: String...) async throws -> Program.ProgramResult {
            let files = ["AIRMAIL_DATABASE_URL_FILE": "etc/database-url", "AIRMAIL_SECRET_KEY_FILE": "etc/secret-key"]
            return try await runAirmailCommand(arguments + ["--json"], files, home: home)
        }

        func readFiles(in directory: String = "etc") throws -> [String: String] {
            try FileManager.default.contentsOfDirectory(atPath: "\(home)/\(directory)").reduce(into: [:]) {
                $0[$1] = try String(contentsOfFile: "\(home)/\(directory)/\($1)", encoding: .utf8)
            }
        }

        func readPermissions(of path: String) throws -> Int? {
            try FileManager.default.attributesOfItem(atPath: "\(home)/\(path)")[.posixPermissions] as? Int
        }
    }

    @Test func setupIsIdempotentAndRequiresNoSuperuser() async throws {
        try await SetupFixture.with { fixture in
            let first = try await fixture.runSetup().requireSuccess()
            let files = try fixture.readFiles()
            #expect(
                files.keys.sorted() == [
                    "admin-key", "database-url", "feed-operator-key", "owner-url", "secret-key", "service-key",
                ])
            #expect(
                try fixture.readPermissions(of: "etc") == 0o700
                    && files.keys.allSatisfy { try fixture.readPermissions(of: "etc/\($0)") == 0o600 })
            #expect(!files.values.contains { $0.contains("hunter2") || first.description.contains($0.dropLast()) })
            #expect(try first.json["back_up"].items.map { try $0.string } == ["\(fixture.home)/etc/secret-key"])
            let checks = try await fixture.runCommand("doctor").requireSuccess().json["checks"].items
            for name in ["database", "role", "keys", "clock"] {
                #expect(try checks.first { try $0["name"].string == name }?["status"] == "ok", "\(name)")
            }

            try await fixture.runCommand("operator", "revoke", "admin").requireSuccess()
            let secondRun = try await fixture.runSetup().requireSuccess()
            #expect(secondRun.json["made"] == [] && secondRun.json["applied"] == [])
            #expect(try fixture.readFiles() == files)
            #expect(try await fixture.runCommand("operator", "list").json["operators"].items.count == 2)
        }
    }

    @Test func setupNeverReplacesExistingSecrets() async throws {
        try await SetupFixture.with { fixture in
            try await fixture.runSetup().requireSuccess()
            #expect(try await fixture.runSetup(in: "other").statusAndErrorCode == "1 files_missing")
            #expect(try fixture.readFiles(in: "other").isEmpty)
            try await fixture.runCommand("service-key", "list").requireSuccess()

            try FileManager.default.removeItem(atPath: "\(fixture.home)/etc/secret-key")
            #expect(try await fixture.runSetup().statusAndErrorCode == "1 files_missing")
            try await fixture.superuser.executeSQL(
                "DROP DATABASE airmail WITH (FORCE); DROP ROLE airmail_owner, airmail_server")
            #expect(try await fixture.runSetup().statusAndErrorCode == "1 files_missing")
            #expect(try fixture.readFiles()["secret-key"] == nil)
        }
    }

    @Test func setupRecreatesRolesAndRequiresRestoreIfDatabaseIsMissing() async throws {
        try await SetupFixture.with { fixture in
            try await fixture.runSetup().requireSuccess()
            let files = try fixture.readFiles()
            try await fixture.superuser.executeSQL(
                "DROP DATABASE airmail WITH (FORCE); DROP ROLE airmail_owner, airmail_server")
            for _ in 1...2 { #expect(try await fixture.runSetup().statusAndErrorCode == "3 database_empty") }
            #expect(try await fixture.runCommand("service-key", "list").statusAndErrorCode == "1 migrations_pending")

            let owner = ["AIRMAIL_DATABASE_URL_FILE": "etc/owner-url", "AIRMAIL_SECRET_KEY_FILE": "etc/secret-key"]
            try await runAirmailCommand(["migrate"], owner, home: fixture.home).requireSuccess()
            #expect(try await fixture.runSetup().statusAndErrorCode == "3 database_empty")
            #expect(try fixture.readFiles() == files)
        }
    }

    @Test func startEmptyWritesNewKeyFilesAndKeepsExistingFiles() async throws {
        try await SetupFixture.with { fixture in
            try await fixture.runSetup().requireSuccess()
            let filesBefore = try fixture.readFiles()
            try await fixture.superuser.executeSQL("DROP DATABASE airmail WITH (FORCE)")
            let started = try await fixture.runSetup(flags: ["--start-empty"]).requireSuccess()
            let filesAfter = try fixture.readFiles()
            #expect(filesAfter.filter { filesBefore[$0.key] != nil } == filesBefore)
            let added = filesAfter.keys.filter { filesBefore[$0] == nil }.sorted()
            #expect(added == ["admin-key.2", "feed-operator-key.2", "service-key.2"])
            #expect(added.allSatisfy { started.stdout.contains($0) })
            #expect(try await fixture.runSetup().requireSuccess().json["made"] == [])
        }
    }

    @Test(arguments: ["service_keys", "operators"])
    func rerunPublishesKeyThatWasInsertedButNotRenamed(table: String) async throws {
        try await SetupFixture.with { fixture in
            try await fixture.runSetup().requireSuccess()
            let expected = try fixture.readFiles()
            let path = "\(fixture.home)/etc/\(table == "operators" ? "admin-key" : "service-key")"
            try FileManager.default.moveItem(atPath: path, toPath: "\(path).pending")
            try Data().write(to: URL(filePath: "\(path).pending.\(UUID().uuidString)"))
            try await fixture.runSetup().requireSuccess()
            #expect(try fixture.readFiles() == expected)
        }
    }

    @Test func rerunCreatesMissingFeedKey() async throws {
        try await SetupFixture.with { fixture in
            try await fixture.runSetup().requireSuccess()
            let database = TestDatabase(cluster: fixture.superuser.cluster, name: "airmail")
            try await database.executeSQL("DELETE FROM operators WHERE name = 'feed'")
            try FileManager.default.removeItem(atPath: "\(fixture.home)/etc/feed-operator-key")
            let filesBefore = try fixture.readFiles()
            try await fixture.runSetup().requireSuccess()
            var filesAfter = try fixture.readFiles()
            let key = filesAfter.removeValue(forKey: "feed-operator-key") ?? ""
            #expect(filesAfter == filesBefore)
            let name = try await database.executeSQL(
                "SELECT name FROM operators WHERE key_hash = sha256('\(key.dropLast())')")
            #expect(name == "feed")
        }
    }

    @Test func danglingSecretKeySymlinkIsNotReplaced() async throws {
        try await SetupFixture.with { fixture in
            let link = "\(fixture.home)/etc/secret-key"
            try FileManager.default.createDirectory(atPath: "\(fixture.home)/etc", withIntermediateDirectories: true)
            try FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: "unmounted/key")
            #expect(try await fixture.runSetup().statusAndErrorCode == "1 invalid_file")
            #expect(try FileManager.default.destinationOfSymbolicLink(atPath: link) == "unmounted/key")
        }
    }

    @Test func failedPreconditionCreatesNoFilesOrRoles() async throws {
        try await SetupFixture.with("CREATEROLE") { fixture in
            let invalidPasswordOutcome = try await fixture.runSetup(password: "hunter3")
            #expect(
                invalidPasswordOutcome.status == 1 && invalidPasswordOutcome.stdout.contains("password")
                    && !invalidPasswordOutcome.description.contains("hunter3"))
            let missingPrivilegeOutcome = try await fixture.runSetup()
            #expect(
                missingPrivilegeOutcome.statusAndErrorCode == "1 forbidden"
                    && missingPrivilegeOutcome.stdout.contains("CREATEDB"))
            try await fixture.superuser.executeSQL("ALTER ROLE provider CREATEDB; CREATE DATABASE airmail")
            #expect(try await fixture.runSetup().statusAndErrorCode == "1 name_in_use")
            #expect(try fixture.readFiles().isEmpty)
            #expect(
                try await fixture.superuser.executeSQL("SELECT count(*) FROM pg_roles WHERE rolname ~ 'airmail'") == "0"
            )
        }
    }
}
