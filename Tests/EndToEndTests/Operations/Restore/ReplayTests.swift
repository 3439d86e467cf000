import Foundation
import TestSupport
import Testing

struct ReplayTests {
    private func makeEventLine(_ type: String, of device: Device, deviceID: String? = nil, _ data: JSON = [:]) -> String
    {
        let event: JSON = [
            "type": .string(type), "account_id": .string(device.accountID), "at": .int(currentUnixTime()), "data": data,
            "device_id": deviceID.map(JSON.string) ?? .null,
        ]
        return event.text + "\n"
    }

    private func runRestoreFinish(_ airmail: Airmail, replaying feed: String) async throws -> Program.ProgramResult {
        try await airmail.runCommand("restore", "finish", "--events", "-", "--json", stdin: feed)
    }

    @Test func replayWriteCountIsIndependentOfFeedLength() async throws {
        try await RecoveryFixture.with { fixture in
            let adam = fixture.adam
            let betty = try await adam.addDevice("Betty")
            func makeID() -> String { UUID().uuidString.lowercased() }
            let feed =
                (1...3000).map { _ in makeEventLine("recovery_key.replaced", of: adam, ["key_id": .string(makeID())]) }
                + ((1..<6000).map { _ in makeID() } + [betty.id]).map {
                    makeEventLine("device.revoked", of: adam, deviceID: $0)
                }
            let report = try await runRestoreFinish(fixture.airmail, replaying: feed.joined()).requireSuccess().json
            #expect([report["keys_changed"], report["revoked"]] == [3000, 1])
            #expect(try await fixture.airmail.database.executeSQL("SELECT count(*) FROM recovery_keys") == "2")
            #expect(
                try await fixture.fetchCase(fixture.openCase())["admin_reason_codes"].items.contains("key_replaced"))
        }
    }

    @Test func failedAccountIsReportedAndOthersAreReplayed() async throws {
        try await Airmail.with { airmail in
            let devices = try await runConcurrently(3) { _ in try await airmail.server.createAccount() }
                .sorted { $0.accountID < $1.accountID }
            _ = try await devices[0].createInvitation()
            let feed = devices.map { makeEventLine("device.revoked", of: $0, deviceID: $0.id) }.joined()
            try await airmail.database.executeSQL(
                "ALTER TABLE events ADD CONSTRAINT fault CHECK (account_id <> '\(devices[0].accountID)') NOT VALID")
            let first = try await runRestoreFinish(airmail, replaying: feed)
            #expect(first.status == 1 && first.json["failed_accounts"] == [.string(devices[0].accountID)])
            #expect(first.stderr.contains("fault"))
            // The `fault` constraint also prevents freezing the failed account, so the server is not ready.
            #expect(try await airmail.server.internal.get("/readyz").status == 503)

            try await airmail.database.executeSQL(
                """
                ALTER TABLE events DROP CONSTRAINT fault, ADD CONSTRAINT fault
                    CHECK (account_id <> '\(devices[0].accountID)' OR type <> 'device.revoked') NOT VALID
                """)
            let second = try await runRestoreFinish(airmail, replaying: feed)
            #expect(second.status == 1 && second.json["completed"] == true)
            #expect(try await devices[0].validateToken()["reason"] == "frozen")
            for device in devices[1...] { #expect(try await device.validateToken()["reason"] == "revoked") }

            try await airmail.database.executeSQL("ALTER TABLE events DROP CONSTRAINT fault")
            #expect(try await runRestoreFinish(airmail, replaying: feed).requireSuccess().json["revoked"] == 1)
        }
    }

    /// The key replacement is requested on day 0, and the account is frozen from day 0 to day 31.
    @Test(arguments: [true, false], [true, false])
    func freezePausesPendingKeyDelay(isInBackup: Bool, isUnfrozen: Bool) async throws {
        try await RecoveryFixture.with { fixture in
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            if isInBackup { try await fixture.replaceRecoveryKey().requireStatus(200) }
            try await fixture.backUpAndRestore(syncingClock: true) {
                if !isInBackup { try await fixture.replaceRecoveryKey().requireStatus(200) }
                try await fixture.performAccountAction("freeze")
                try await fixture.airmail.advanceClock("31d")
                if isUnfrozen { try await fixture.performAccountAction("unfreeze") }
            } check: { server, run, feed in
                // Simulates the first release's feed, which had no `recovery_key.postponed` events.
                try String(contentsOfFile: feed, encoding: .utf8).split(separator: "\n")
                    .filter { !$0.contains("recovery_key.postponed") }.joined(separator: "\n")
                    .write(toFile: feed, atomically: true, encoding: .utf8)
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                if isUnfrozen, isInBackup {
                    let date = try await fixture.adam.fetchAccount()["pending_key_at"].int
                    #expect(try await fixture.adam.withServer(server).fetchAccount()["pending_key_at"].int == date)
                }
                #expect(try await fixture.fetchKeyStatus(of: fixture.recoveryKey, on: server, as: admin) == .current)
            }
        }
    }

    @Test func replayRestoresPromoRedemptionsAndGrantedTime() async throws {
        try await RecoveryFixture.with { fixture in
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            let code = try await admin.runJSONCommand(
                "promo-code", "create", "--for", "1w", "--uses", "4", "--reason", "A fair")[
                    "codes"][0].string
            try await fixture.airmail.server.createAccount().redeemPromoCode(code).requireStatus(200)
            try await fixture.backUpAndRestore {
                try await fixture.adam.redeemPromoCode(code).requireStatus(200)
                try await fixture.airmail.server.createAccount().redeemPromoCode(code).requireStatus(200)
            } check: { server, run, feed throws in
                for expected: JSON in [2, 0] {
                    #expect(
                        try await run(["restore", "finish", "--events", feed]).json["promo_codes_used"] == expected)
                }
                #expect(try await fixture.adam.withServer(server).fetchCoveredDays() == 21)
                #expect(
                    try await fixture.adam.withServer(server).redeemPromoCode(code).statusAndCode
                        == "409 promo_already_redeemed")
                for expected in ["200", "410 promo_exhausted"] {
                    #expect(try await server.createAccount().redeemPromoCode(code).statusAndCode == expected)
                }
            }
        }
    }

    @Test func invalidFeedFileIsRejectedWithReason() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let devZeroOutcome = try await airmail.runCommand("restore", "finish", "--events", "/dev/zero")
            #expect(devZeroOutcome.status == 1 && devZeroOutcome.stderr.contains("over 4 MB"))
            let invalidLines = [
                "device_id": makeEventLine("device.revoked", of: adam),
                "type": makeEventLine("Account.Frozen", of: adam),
                "data.expires_at": makeEventLine("subscription.changed", of: adam),
                "data.effective_at": makeEventLine("erasure.postponed", of: adam, ["effective_at": .int(.max)]),
            ]
            for (field, line) in invalidLines {
                #expect(
                    try await runRestoreFinish(airmail, replaying: line).json["detail"].string.contains(
                        "whose \(field) "))
            }
            let devFullOutcome = try await airmail.createOperator("vic", as: "viewer").runCommand(
                "events", "follow", "--file", "/dev/full")
            #expect(devFullOutcome.status == 1 && devFullOutcome.stderr.contains("not a regular file"))
        }
    }
}
