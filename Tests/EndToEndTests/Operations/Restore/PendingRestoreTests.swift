import Foundation
import TestSupport
import Testing

/// A restored database rejects requests until `restore finish` has completed.
struct PendingRestoreTests {
    @discardableResult
    private func runAirmail(on database: TestDatabase, of release: Release, _ arguments: String...) async throws
        -> Program.ProgramResult
    {
        try await Program.run(
            [TestPaths.airmailBinary] + arguments + ["--json"], environment: release.makeSettings(for: database))
    }

    private func isRestorePending(in database: TestDatabase) async throws -> Bool {
        try await database.executeSQL("SELECT count(*) FROM pending_restore") == "1"
    }

    @Test func requestsSweepsAndDoctorFailUntilRestoreCompletes() async throws {
        try await RecoveryFixture.with { fixture in
            let stolenDevice = try await fixture.adam.addDevice("Betty")
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            try await fixture.backUpAndRestore {
                try await fixture.adam.revokeDevice(stolenDevice).requireStatus(204)
            } check: { server, run, feed in
                for flags in [[], ["--events", feed, "--without-events"]] {
                    #expect(try await run(["restore", "finish"] + flags).statusAndCode == "2 wrong_usage")
                }
                #expect(
                    try await run(["restore", "finish", "--events", "/dev/null"]).statusAndCode == "1 file_invalid")
                let responses = [
                    try await server.internal.get("/readyz"), try await server.public.get("/readyz"),
                    try await server.sync.post("/v1/tokens/validate", ["token": .string(stolenDevice.token)]),
                    try await stolenDevice.withServer(server).http.get("/v1/account"),
                    try await stolenDevice.withServer(server).http.post("/v1/invitations"),
                    try await server.sync.get("/v1/events"), try await server.sync.get("/v1/purges"),
                    try await server.internal.withBearerToken(admin.key).get("/admin/v1/me"),
                ]
                for response in responses {
                    #expect(response.statusAndCode == "503 unavailable" && response.text.contains("restore finish"))
                }
                #expect(try await server.internal.get("/healthz").status == 200)
                // The trial's expiry notice is now due.
                try await run(["clock", "advance", "13d"]).requireSuccess()
                for flags in [[], ["--confirm-clock"], ["--confirm-clock", "--dry-run"]] {
                    let sweep = try await run(["sweep"] + flags)
                    #expect(sweep.status == 3 && sweep.json["notices"] == 0)
                }
                let doctor = try await run(["doctor"])
                #expect(try doctor.status == 1 && doctor.json["detail"].string.contains("has not completed"))

                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                #expect(try await server.internal.get("/readyz").status == 200)
                #expect(try await server.validateToken(stolenDevice.token)["reason"] == "revoked")
            }
        }
    }

    /// Runs `restore finish` on a database that was not loaded from a dump, to simulate a point-in-time recovery.
    @Test func killedRunLeavesRestorePending() async throws {
        try await Airmail.with { airmail in
            let database = airmail.database
            _ = try await airmail.server.createAccount().createInvitation()
            let sessions = "FROM pg_stat_activity WHERE datname = current_database() AND"
            async let lockHolder = try? database.executeSQL(
                "BEGIN; SELECT FROM accounts FOR UPDATE; SELECT pg_sleep(3600)")
            try await waitUntil("the account is locked") {
                try await database.executeSQL("SELECT count(*) \(sessions) wait_event = 'PgSleep'") == "1"
            }
            let process = try Program(
                [TestPaths.airmailBinary, "restore", "finish", "--without-events"], environment: database.settings)
            try await waitUntil("the restore has started") { try await isRestorePending(in: database) }
            _ = try await process.stop(with: SIGKILL)
            try await database.executeSQL("SELECT pg_cancel_backend(pid) \(sessions) wait_event = 'PgSleep'")
            _ = await lockHolder

            #expect(try await airmail.server.internal.get("/readyz").status == 503)
            #expect(try await airmail.runCommand("sweep", "--confirm-clock").status == 3)
            try await airmail.runCommand("restore", "finish", "--without-events").requireSuccess()
            #expect(try await airmail.server.internal.get("/readyz").status == 200)
        }
    }

    @Test func staleFeedDoesNotCompleteRestore() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.airmail.advanceClock("1h")
            _ = try await fixture.airmail.server.createAccount()
            try await fixture.backUpAndRestore {
            } check: { server, run, feed in
                let firstLine = try String(contentsOfFile: feed, encoding: .utf8).prefix { $0 != "\n" }
                try firstLine.write(toFile: feed, atomically: true, encoding: .utf8)
                let outcome = try await run(["restore", "finish", "--events", feed])
                #expect(outcome.status == 1 && outcome.json["feed_is_stale"] == true)
                #expect(try await server.internal.get("/readyz").status == 503)
                try await run(["restore", "finish", "--without-events"]).requireSuccess()
                #expect(try await server.internal.get("/readyz").status == 200)
            }
        }
    }

    @Test func nextStepsIncludeOperatorBindings() async throws {
        try await Airmail.with { airmail in
            let outcome = try await airmail.runCommand("restore", "finish", "--without-events").requireSuccess()
            #expect(outcome.stdout.contains("airmail operator unbind"))
        }
    }

    @Test func vacuumFullDoesNotMakeRestorePending() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            try await database.executeSQL("VACUUM (FULL, FREEZE) installation, this_copy")
            let isPending = try await isRestorePending(in: database)
            #expect(!isPending)
        }
    }

    @Test func templateCloneIsNotPending() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            let isPending = try await isRestorePending(in: database)
            #expect(!isPending)
        }
    }

    @Test(arguments: Release.all, [true, false])
    func earlierReleasesDumpIsPendingAfterMigration(release: Release, isSingleTransaction: Bool) async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let script = try release.readText("dump.sql")
            try await database.executeSQL(isSingleTransaction ? "BEGIN;\n\(script)\nCOMMIT;" : script)
            try await runAirmail(on: database, of: release, "migrate").requireSuccess()
            #expect(try await runAirmail(on: database, of: release, "sweep", "--confirm-clock").status == 3)
            try await runAirmail(on: database, of: release, "restore", "finish", "--without-events").requireSuccess()
            #expect(try await isRestorePending(in: database) == false)
        }
    }

    @Test(arguments: Release.all)
    func restoreFinishedByEarlierReleaseIsNotPendingAfterMigration(release: Release) async throws {
        try await TestDatabase.withEmptyDatabase { database in
            try await database.executeSQL(release.readText("dump.sql"))
            // Runs the statements that the earlier release's `restore finish` ran.
            try await database.executeSQL(
                "UPDATE sweep_state SET halt = 'restored'; UPDATE feed_state SET epoch = DEFAULT")
            try await runAirmail(on: database, of: release, "migrate").requireSuccess()
            #expect(try await isRestorePending(in: database) == false)
        }
    }

    @Test func feedSaverContinuesAcrossRestores() async throws {
        try await Airmail.with { airmail in
            let viewer = try await airmail.createOperator("vic", as: "viewer")
            let feed = airmail.homeDirectory + "/feed.jsonl"
            _ = try await airmail.server.createAccount()
            try await viewer.runCommand("events", "follow", "--once", "--file", feed).requireSuccess()
            let earlierText = try String(contentsOfFile: feed, encoding: .utf8)
            try await airmail.runCommand("restore", "finish", "--events", feed).requireSuccess()
            let device = try await airmail.server.createAccount()

            try await viewer.runCommand("events", "follow", "--once", "--across-restores", "--file", feed)
                .requireSuccess()
            let text = try String(contentsOfFile: feed, encoding: .utf8)
            #expect(text.hasPrefix(earlierText) && text.contains(device.accountID))
        }
    }
}
