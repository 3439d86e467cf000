import Foundation
import TestSupport
import Testing

extension Airmail {
    @discardableResult
    func runSweep(_ flags: String..., environment: [String: String?] = [:]) async throws -> Program.ProgramResult {
        try await startCommand(["sweep", "--json"] + flags, environment: environment).waitForExit()
    }

    /// Creates `accountCount` accounts and advances the clock until their erasure is due, without running a sweep.
    func createAccountsDueForErasure(_ accountCount: Int) async throws -> [Device] {
        var devices: [Device] = []
        for number in 0..<accountCount { devices.append(try await server.createAccount("Phone \(number)")) }
        for device in devices { try await device.http.post("/v1/account/erasure").requireStatus(202) }
        try await advanceClock("14d")
        return devices
    }
}

@Suite struct SweepCommandTests {
    @Test func haltedSweepExitsWithStatus3AndDryRunListsActions() async throws {
        try await Airmail.with { airmail in
            try await airmail.runSweep().requireSuccess()
            let adam = try await airmail.createAccountsDueForErasure(1)[0]
            let before = try await airmail.database.dumpData()
            #expect(try await airmail.runSweep("--dry-run").status == 3)
            let dryRun = try await airmail.runSweep("--dry-run", "--confirm-clock").requireSuccess().json
            #expect(dryRun["would_remove"] == [["account_id": .string(adam.accountID), "cause": "erasure"]])
            #expect(dryRun["would_notify"] == [["account_id": .string(adam.accountID), "kind": "expired"]])
            let listing = try await airmail.runCommand("sweep", "--dry-run", "--confirm-clock").stdout
            #expect(listing.contains("remove  \(adam.accountID)"))
            #expect(try await airmail.database.dumpData() == before)

            let halted = try await airmail.runSweep()
            #expect(halted.status == 3 && halted.json["halted"] == true)
            #expect(halted.json["notices"] == 1 && halted.json["removed"] == 0)
            #expect(try await airmail.runCommand("sweep").stdout.contains("airmail sweep --confirm-clock"))
            let confirmed = try await airmail.runSweep("--confirm-clock").requireSuccess().json
            #expect(confirmed["halted"] == false && confirmed["removed"] == 1)
            #expect(try await adam.validateToken() == ["valid": false, "reason": "removed"])
            #expect(try await adam.http.get("/v1/account").statusAndCode == "401 account_removed")
        }
    }

    @Test func maxRemovalsAppliesToSweepAndDryRun() async throws {
        try await Airmail.with(["AIRMAIL_MAX_REMOVALS": "2"]) { airmail in
            _ = try await airmail.createAccountsDueForErasure(3)
            for result in [try await airmail.runSweep("--dry-run"), try await airmail.runSweep()] {
                #expect(result.status == 0 && result.json["removed"] == 2 && result.json["capped"] == true)
            }
            #expect(
                try await airmail.runSweep(environment: ["AIRMAIL_SWEEP_EVERY": "1w"]).statusAndCode
                    == "1 invalid_settings")
        }
    }

    @Test func concurrentSweepsProcessEachAccountOnce() async throws {
        try await Airmail.with { airmail in
            _ = try await airmail.createAccountsDueForErasure(12)
            try await airmail.database.executeSQL(
                """
                INSERT INTO accounts (id, created_at, expires_at, grace_ends_at, removal_at)
                SELECT gen_random_uuid(), now(), now(), now(), now() + interval '90 days' FROM generate_series(1, 2500)
                """)
            let results = try await runConcurrently(3) { _ in try await airmail.runSweep().requireSuccess().json }
            #expect(try results.map { try $0["removed"].int }.reduce(0, +) == 12)
            let counts = try await airmail.database.executeSQL(
                """
                SELECT count(*), count(DISTINCT account_id) FROM notices;
                SELECT count(*) FROM events WHERE type = 'account.removed'
                """)
            #expect(counts == "2500|2500\n12")
        }
    }

    @Test func killedSweepRollsBackRemovalInProgress() async throws {
        try await Airmail.with { airmail in
            let devices = try await airmail.createAccountsDueForErasure(6)
            // The trigger stalls the third removal after it deletes the account's rows and before it commits.
            try await airmail.database.executeSQL(
                """
                CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3600); RETURN NEW; END';
                CREATE TRIGGER stall AFTER INSERT ON removals FOR EACH ROW WHEN (NEW.position > 2) EXECUTE FUNCTION stall()
                """)
            let sweep = try await airmail.startCommand(["sweep"])
            let stalledBackendsSQL =
                "FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"
            try await waitUntil("the third removal is in progress") {
                try await airmail.database.executeSQL("SELECT count(*) \(stalledBackendsSQL)") == "1"
            }
            #expect(try await sweep.stop(with: SIGKILL).status == 128 + SIGKILL)
            try await airmail.database.executeSQL(
                "SELECT pg_cancel_backend(pid) \(stalledBackendsSQL); DROP TRIGGER stall ON removals")

            for (number, device) in devices.enumerated().dropFirst(2) {
                #expect(try await device.fetchDevices().map { $0["name"] } == ["Phone \(number)"])
            }
            #expect(try await airmail.database.executeSQL("SELECT count(name) FROM devices") == "4")
            #expect(try await airmail.server.sync.get("/v1/purges")["purges"].items.count == 2)
            #expect(try await airmail.runSweep().requireSuccess().json["removed"] == 4)
        }
    }

    @Test func serverSweepsPeriodicallyAndLogsHalt() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.createAccountsDueForErasure(1)[0]
            let sweeper = try await airmail.addServer(["AIRMAIL_SWEEP_EVERY": "1s"])
            try await waitUntil("the account is removed") { try await adam.validateToken()["reason"] == "removed" }
            try await airmail.advanceClock("8d")
            try await waitUntil("the halt is logged") { sweeper.log.contains("removals are halted") }
            #expect(try await sweeper.program.stop().status == 0)
        }
    }
}
