import Foundation
import TestSupport
import Testing

@Suite struct DevCommandTests {
    @Test func consoleSignInLinkIsSingleUse() async throws {
        try await withTemporaryHome { home in
            let dev = try await DevProcess(home: home)
            let listener = dev.server.internal
            let link = String(try dev.startupOutput["console_url"].string.dropFirst(listener.url.count))
            let browserWithLinkToken = ConsoleBrowser(
                cookie: "airmail_sign_in=\(link.drop { $0 != "=" }.dropFirst())", on: listener)
            #expect(try await browserWithLinkToken.openPage("/console").path == "/console/sign-in")

            let responses = try await runConcurrently(4) { _ in try await listener.get(link) }
            #expect(responses.countsByStatus == ["303": 1, "401": 3])
            let cookie = responses.compactMap { $0.headers["set-cookie"] }.joined().prefix { $0 != ";" }
            try await runAirmailCommand(["clock", "advance", "15d"], home: home).requireSuccess()
            #expect(
                try await ConsoleBrowser(cookie: String(cookie), on: listener).openPage("/console").path == "/console")
            try await dev.server.program.stop()
        }
    }

    @Test func dataAndKeysPersistAndCommandsDiscoverInstance() async throws {
        try await withTemporaryHome { home in
            let first = try await DevProcess(home: home)
            let adam = try await first.server.createAccount()
            #expect(try await first.server.fetchSignInOptions()["rpId"] == "localhost")
            try await runAirmailCommand(["clock", "advance", "15d"], home: home).requireSuccess()
            #expect(try await first.server.program.stop(with: SIGINT).status == 0)
            #expect(try await runAirmailCommand(["clock", "show"], home: home).stderr.contains("start `airmail dev`"))

            let second = try await DevProcess(home: home)
            #expect(second.startupOutput["service_key"] == first.startupOutput["service_key"])
            #expect(second.startupOutput["data_dir"] == "\(home)/.local/share/airmail/dev")
            #expect(second.startupOutput["public_url"] == .string(second.server.public.url))
            #expect(try await adam.withServer(second.server).validateToken()["access"] == "read_only")
            try await runAirmailCommand(["service-key", "revoke", "dev"], home: home).requireSuccess()
            try await second.server.program.stop()

            let third = try await DevProcess(home: home)
            #expect(try await adam.withServer(third.server).validateToken()["valid"] == true)
            try await third.server.program.stop()
        }
    }

    @Test func changeRequiresExplicitTargetWhenLoginIsSaved() async throws {
        try await Airmail.with { production in
            let admin = try await production.createOperator("root", as: "admin")
            let productionDevice = try await production.server.createAccount()
            let productionURL = production.server.internal.url
            let home = production.homeDirectory
            try await admin.runCommand("login", productionURL, stdin: admin.key).requireSuccess()
            let dev = try await DevProcess(home: home)
            let devDevice = try await dev.server.createAccount()
            let devURL = dev.server.internal.url
            let options = ["--reason", "Practice", "--yes", "--json"]
            let freeze = ["account", "freeze", productionDevice.accountID] + options

            for command in [freeze, ["operator", "revoke", "root", "--last-admin"] + options] {
                let outcome = try await runAirmailCommand(command, home: home)
                #expect(outcome.statusAndErrorCode == "2 ambiguous_target")
                let output = outcome.stdout.replacing("\\/", with: "/")
                #expect([productionURL, devURL].allSatisfy { output.contains("export AIRMAIL_URL=\($0)") })
            }
            let read = try await runAirmailCommand(["account", "show", productionDevice.accountID], home: home)
                .requireSuccess()
            #expect(read.stderr.contains("Reading from your login"))
            let frozenCount = "SELECT count(*) FROM accounts WHERE frozen_at IS NOT NULL"
            #expect(try await production.database.executeSQL(frozenCount) == "0")

            try await runAirmailCommand(
                ["account", "freeze", devDevice.accountID] + options, ["AIRMAIL_URL": devURL], home: home
            )
            .requireSuccess()
            try await runAirmailCommand(freeze, ["AIRMAIL_URL": productionURL], home: home).requireSuccess()
            #expect(try await production.database.executeSQL(frozenCount) == "1")
            try await dev.server.program.stop()
            try await runAirmailCommand(["account", "unfreeze", productionDevice.accountID] + options, home: home)
                .requireSuccess()
        }
    }

    @Test func resetHintListsOnlyDevFiles() async throws {
        try await withTemporaryHome { home in
            try "broken".write(toFile: "\(home)/keys.json", atomically: true, encoding: .utf8)
            let outcome = try await runAirmailCommand(["dev", "--data-dir", home], home: home)
            #expect(outcome.status == 1)
            #expect(outcome.stderr.contains("delete \(home)/postgres and \(home)/keys.json."))
        }
    }

    @Test func devSettingsArePrivateAndNotMergedOrUsedByServe() async throws {
        try await withTemporaryHome { home in
            let dev = try await DevProcess(["--data-dir", "my data"], home: home)
            try await runAirmailCommand(["service-key", "list"], home: home).requireSuccess()
            #expect(
                try await runAirmailCommand(["serve", "--json"], ephemeralPortSettings, home: home).statusAndErrorCode
                    == "1 invalid_settings")
            for partialSettings in [
                ["AIRMAIL_DATABASE_URL": try dev.startupOutput["database_url"].string], ["AIRMAIL_DATABASE_URL": ""],
                ["AIRMAIL_SECRET_KEY": try dev.startupOutput["secret_key"].string],
            ] {
                #expect(
                    try await runAirmailCommand(["clock", "show", "--json"], partialSettings, home: home)
                        .statusAndErrorCode == "1 invalid_settings")
            }

            let filesWithSecret = try await Program.run(["grep", "-rlF", dev.startupOutput["secret_key"].string, home])
                .stdout
            let modes = try filesWithSecret.split(separator: "\n").map {
                try FileManager.default.attributesOfItem(atPath: String($0))[.posixPermissions] as? Int
            }
            #expect(modes == [0o600, 0o600])
            try await dev.server.program.stop()
        }
    }

    @Test func devIgnoresDatabaseURLInEnvironment() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            try await withTemporaryHome { home in
                try await DevProcess(settings: database.settings, home: home).server.program.stop().requireSuccess()
                #expect(try await database.runAirmailCommand("serve").statusAndErrorCode == "1 migrations_pending")
            }
        }
    }

    @Test(arguments: [SIGINT, SIGKILL])
    func signalTerminatesAllChildProcesses(signal: Int32) async throws {
        try await withTemporaryHome { home in
            let dev = try await DevProcess(home: home)
            let adam = try await dev.server.createAccount()
            let children = try await dev.listChildProcessIds()
            #expect(!children.isEmpty)
            try await dev.server.program.stop(with: signal)
            try await waitUntil("all child processes exit") { !children.contains(where: isProcessRunning) }
            #expect(
                try await runAirmailCommand(["clock", "show", "--json"], home: home).statusAndErrorCode
                    == "1 invalid_settings")

            let next = try await DevProcess(home: home)
            #expect(try await adam.withServer(next.server).validateToken()["valid"] == true)
            try await next.server.program.stop()
        }
    }

    @Test func directoryOrPortConflictFailsOnlySecondInstance() async throws {
        try await withTemporaryHome { home in
            let first = try await DevProcess(home: home)
            #expect(
                try await runAirmailCommand(["dev", "--json"], ephemeralPortSettings, home: home).statusAndErrorCode
                    == "1 already_running")

            let conflictingPorts = ephemeralPortSettings.merging([
                "AIRMAIL_PUBLIC_LISTEN": "127.0.0.1:\(first.server.public.port)"
            ]) { $1 }
            let second = try await runAirmailCommand(
                ["dev", "--data-dir=other", "--json"], conflictingPorts, home: home)
            #expect(second.statusAndErrorCode == "1 address_in_use" && second.stdout.contains("AIRMAIL_PUBLIC_LISTEN"))
            #expect(!FileManager.default.fileExists(atPath: "\(home)/other/postgres/postmaster.pid"))

            try await runAirmailCommand(["clock", "show"], home: home).requireSuccess()
            try await first.server.program.stop().requireSuccess()
        }
    }

    @Test func missingPostgresPrintsInstallHint() async throws {
        try await withTemporaryHome { home in
            let outcome = try await runAirmailCommand(["dev"], ["AIRMAIL_POSTGRES_BIN": home], home: home)
            #expect(outcome.status == 1 && outcome.stderr.contains("apt-get install postgresql"))
        }
    }

    /// All tests except this one run as the current user. If that user is root, this test switches to UID 65534 to
    /// cover non-root use.
    @Test func standaloneBinaryRunsAsNonRootUser() async throws {
        try await withTemporaryHome { home in
            // Copies with `cp`. If this process opened the copy for writing, another test's child process could inherit
            // the file descriptor, and executing the copy would fail with ETXTBSY.
            try await Program.run(["cp", TestPaths.airmailBinary, "\(home)/airmail"]).requireSuccess()
            var command = ["\(home)/airmail"]
            if geteuid() == 0 {
                try #require(chown(home, 65534, 65534) == 0)
                command = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] + command
            }
            let dev = try await DevProcess(command: command, home: home)
            #expect(try await dev.server.createAccount().validateToken()["valid"] == true)
            try await Program.run(command + ["clock", "show"], environment: ["HOME": home]).requireSuccess()
            try await dev.server.program.stop().requireSuccess()
        }
    }

    @Test func printedExampleCommandsSucceed() async throws {
        try await withTemporaryHome { home in
            let environment = ephemeralPortSettings.merging(["HOME": home]) { $1 }
            let dev = try Program([TestPaths.airmailBinary, "dev"], environment: environment)
            _ = try await Server(dev, serviceKey: "")
            let commands = String(dev.stdout.drop { $0 != "#" })
            let pasted = try await Program.run(["sh", "-e"], environment: environment, stdin: commands).requireSuccess()
            #expect(pasted.stdout.contains(#""valid":true"#) && pasted.stdout.contains("15 days ahead"))
            try await dev.stop()
        }
    }

    private func withTemporaryHome(_ body: (String) async throws -> Void) async throws {
        try await FixtureSemaphore.withPermit { try await withTemporaryDirectory(body) }
    }

    /// Returns whether process `processID` is running. A zombie process has an empty `cmdline`.
    private func isProcessRunning(_ processID: Substring) -> Bool {
        (try? FileHandle(forReadingAtPath: "/proc/\(processID)/cmdline")?.read(upToCount: 1))?.isEmpty == false
    }
}

/// A running `airmail dev --json` process.
private struct DevProcess {
    let server: Server
    let startupOutput: JSON

    init(
        _ options: [String] = [], command: [String] = [TestPaths.airmailBinary], settings: [String: String] = [:],
        home: String
    ) async throws {
        let environment = ephemeralPortSettings.merging(settings) { $1 }.merging(["HOME": home]) { $1 }
        let program = try Program(command + ["dev", "--json"] + options, environment: environment, in: home)
        _ = try await Server(program, serviceKey: "")
        startupOutput = JSON(parsing: program.stdout.utf8)
        server = try await Server(program, serviceKey: startupOutput["service_key"].string)
    }

    /// Returns the PIDs of the direct child processes, including PostgreSQL.
    func listChildProcessIds() async throws -> [Substring] {
        let script = #"grep -ls "^PPid:[[:space:]]*$0$" /proc/[0-9]*/status | cut -d/ -f3"#
        return try await Program.run(["sh", "-c", script, "\(server.program.id)"]).stdout.split(separator: "\n")
    }
}
