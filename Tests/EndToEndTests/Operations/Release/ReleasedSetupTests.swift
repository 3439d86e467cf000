import Foundation
import TestSupport
import Testing

@Suite struct ReleasedSetupTests {
    /// Restores onto a new PostgreSQL that checks passwords, with only the release's files, dump and saved feed.
    @Test(arguments: Release.since3d98b4d)
    func setupFilesRestoreAndServeDump(release: Release) async throws {
        try await TestCluster.withDedicatedCluster { cluster in
            let superuser = TestDatabase(cluster: cluster, name: "postgres")
            try Data("local all postgres trust\nlocal all all scram-sha-256\n".utf8)
                .write(to: URL(filePath: "\(cluster.directory)/postgres/pg_hba.conf"))
            try await superuser.executeSQL("SELECT pg_reload_conf()")
            try await withTemporaryDirectory { directory in
                let files = try copySetupFiles(of: release, to: directory, databaseURL: superuser.url)
                let database = TestDatabase(cluster: cluster, name: "airmail")
                let setup = ["setup", superuser.url, "--folder", directory, "--json"]
                #expect(try await runAirmailCommand(setup, home: directory).statusAndErrorCode == "3 database_empty")
                try await database.executeSQL("SET ROLE airmail_owner;\n" + release.readText("dump.sql"))
                // `setup` is for production databases, which have no test clock.
                try await database.executeSQL("UPDATE installation SET test_clock = false, clock_offset = 0")
                try await runAirmailCommand(setup, home: directory).requireSuccess()

                let settings = ephemeralPortSettings.merging([
                    "AIRMAIL_DATABASE_URL_FILE": "\(directory)/database-url",
                    "AIRMAIL_SECRET_KEY_FILE": "\(directory)/secret-key", "AIRMAIL_SWEEP_EVERY": "0",
                ]) { $1 }
                let restore = ["restore", "finish", "--events", release.makePath("feed.jsonl")]
                try await runAirmailCommand(restore, settings, home: directory).requireSuccess()
                try await database.executeSQL("DELETE FROM webhooks")
                try await expectKeyFilesToAuthenticate(of: release, in: directory, serverSettings: settings)
                for (name, content) in files {
                    #expect(try String(contentsOfFile: "\(directory)/\(name)", encoding: .utf8) == content)
                }
            }
        }
    }

    /// Replaces the socket directory in each URL with that of `databaseURL`. Returns the contents by file name.
    private func copySetupFiles(of release: Release, to directory: String, databaseURL: String) throws -> [String:
        String]
    {
        let hostParameter = databaseURL.drop { $0 != "?" }.dropFirst().prefix { $0 != "&" }
        var files: [String: String] = [:]
        for name in try FileManager.default.contentsOfDirectory(atPath: release.makePath("setup")) {
            let content = try release.readText("setup/\(name)").replacing(/host=[^&\n]+/, with: hostParameter)
            try content.write(toFile: "\(directory)/\(name)", atomically: false, encoding: .utf8)
            files[name] = content
        }
        return files
    }

    private func expectKeyFilesToAuthenticate(
        of release: Release, in directory: String, serverSettings: [String: String]
    )
        async throws
    {
        let program = try Program([TestPaths.airmailBinary, "serve"], environment: serverSettings)
        defer { program.sendSignal(SIGTERM) }
        let serviceKey = try release.readText("setup/service-key").trimmingCharacters(in: .newlines)
        let server = try await Server(program, serviceKey: serviceKey)
        let member = try release.readJSON("memory.json")["members"]["forever"]
        let validation = try await server.internal.withBearerToken(serviceKey)
            .post("/v1/tokens/validate", ["token": member["device_token"]])
        #expect(validation["account_id"] == member["account_id"] && validation["access"] == "full")

        let commands = ["admin-key": ["webhook", "list"], "feed-operator-key": ["events", "follow", "--once"]]
        for (keyFile, arguments) in commands {
            let login = [
                "AIRMAIL_URL": server.internal.url, "AIRMAIL_OPERATOR_KEY_FILE": "\(directory)/\(keyFile)",
            ]
            try await runAirmailCommand(arguments, login, home: directory).requireSuccess()
        }
    }
}
