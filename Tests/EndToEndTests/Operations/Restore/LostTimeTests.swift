import TestSupport
import Testing

/// A restore must not remove an account whose subscription was extended after the backup.
struct LostTimeTests {
    @Test func accountIsListedAndKeptThroughSavedExpiryGraceAndRetention() async throws {
        try await RecoveryFixture.with { fixture in
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            let lapsedDevice = try await fixture.airmail.server.createAccount()
            try await fixture.airmail.advanceClock("400d")
            try await fixture.airmail.runCommand("sweep", "--confirm-clock").requireSuccess()
            var expectedRemovalAt = JSON.null
            try await fixture.backUpAndRestore(syncingClock: true) {
                try await admin.runCommand(
                    "promo", "grant", fixture.adam.accountID, "--for", "1y", "--reason", "Paid", "--yes"
                )
                .requireSuccess()
                expectedRemovalAt = try await .int(fixture.adam.fetchSubscription()["removal_at"].int)
            } check: { server, run, feed in
                for _ in 1...2 {
                    let report = try await run(["restore", "finish", "--events", feed]).requireSuccess().json
                    #expect(report["accounts_with_lost_time"] == [.string(fixture.adam.accountID)])
                }
                try await run(["clock", "advance", "31d"]).requireSuccess()
                try await run(["sweep", "--confirm-clock"]).requireSuccess()
                #expect(try await server.validateToken(lapsedDevice.token)["reason"] == "removed")
                #expect(try await server.validateToken(fixture.adam.token)["valid"] == true)
                #expect(
                    try await fixture.adam.withServer(server).fetchSubscription()["removal_at"] == expectedRemovalAt)
            }
        }
    }

    @Test func permanentAccessIsKeptAndReversedTimeIsNot() async throws {
        try await Airmail.with { airmail in
            let permanentDevice = try await airmail.server.createAccount()
            let refundedDevice = try await airmail.server.createAccount()
            let now = currentUnixTime()
            let changes: [(Device, JSON)] = [
                (permanentDevice, .null), (refundedDevice, .int(now + 365 * 86400)), (refundedDevice, .int(now)),
            ]
            let feed = changes.map { device, expiresAt -> String in
                let event: JSON = [
                    "type": "subscription.changed", "account_id": .string(device.accountID), "at": .int(now),
                    "data": ["expires_at": expiresAt],
                ]
                return event.text + "\n"
            }
            let report = try await airmail.runCommand(
                "restore", "finish", "--events", "-", "--json", stdin: feed.joined())
            #expect(report.json["accounts_with_lost_time"] == [.string(permanentDevice.accountID)])
            for duration in ["10y", "31d"] {
                try await airmail.advanceClock(duration)
                try await airmail.runCommand("sweep", "--confirm-clock").requireSuccess()
            }
            #expect(try await permanentDevice.validateToken()["valid"] == true)
            #expect(try await refundedDevice.validateToken()["reason"] == "removed")
        }
    }
}
