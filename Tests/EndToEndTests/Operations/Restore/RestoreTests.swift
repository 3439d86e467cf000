import Foundation
import TestSupport
import Testing

@Suite struct RestoreTests {
    @Test func restoreReappliesRevocationsAndCancelsCodesAndCases() async throws {
        try await RecoveryFixture.with { fixture in
            let adam = fixture.adam
            let betty = try await adam.addDevice("Betty")
            let code = try await adam.createInvitation()
            let id = try await fixture.openCase()
            let cursor = try await fixture.airmail.server.sync.get("/v1/events")["cursor"].string
            try await fixture.backUpAndRestore {
                try await adam.revokeDevice(betty).requireStatus(204)
                _ = try await fixture.airmail.server.createAccount().addDevice("Unknown to the backup")
            } check: { server, run, feed in
                let report = try await run(["restore", "finish", "--events", feed]).requireSuccess().json
                #expect([report["revoked"], report["codes_cancelled"], report["cases_cancelled"]] == [1, 1, 1])
                #expect(
                    try await [server.validateToken(betty.token)["reason"], server.validateToken(adam.token)["valid"]]
                        == [
                            "revoked", true,
                        ])
                #expect(try await server.redeemInvitation(code).statusAndCode == "410 invitation_cancelled")
                #expect(
                    try await adam.withServer(server).http.post("/v1/recoveries/\(id)/consent").statusAndCode
                        == "410 recovery_closed"
                )
                #expect(try await server.sync.get("/v1/events?after=\(cursor)").statusAndCode == "410 cursor_invalid")
                #expect(try await run(["sweep"]).status == 3)
                #expect(try await run(["sweep", "--confirm-clock"]).status == 0)
                #expect(try await run(["restore", "finish", "--events", feed]).json["revoked"] == 0)
            }
        }
    }

    @Test func restoreReplaysRemovalsFreezesAndErasureCancellations() async throws {
        try await RecoveryFixture.with { fixture in
            let erasingDevice = try await fixture.airmail.server.createAccount()
            let cancellingDevice = try await fixture.airmail.server.createAccount()
            for device in [erasingDevice, cancellingDevice] {
                try await device.http.post("/v1/account/erasure").requireStatus(202)
            }
            try await fixture.backUpAndRestore {
                try await cancellingDevice.http.delete("/v1/account/erasure").requireStatus(204)
                try await fixture.performAccountAction("freeze")
                try await fixture.airmail.advanceClock("15d")
                try await fixture.airmail.runCommand("sweep", "--confirm-clock").requireSuccess()
            } check: { server, run, feed in
                try await run(["clock", "advance", "15d"]).requireSuccess()
                let prematureSweep = try await run(["sweep"])
                #expect(prematureSweep.status == 3 && prematureSweep.json["halt_cause"] == "restored")
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                #expect(
                    try await [
                        server.validateToken(erasingDevice.token)["reason"],
                        server.validateToken(fixture.adam.token)["reason"],
                    ] == [
                        "removed", "frozen",
                    ])
                #expect(
                    try await server.sync.get("/v1/purges")["purges"].items.map { $0["account_id"] } == [
                        .string(erasingDevice.accountID)
                    ])
                #expect(try await cancellingDevice.withServer(server).fetchAccount()["erasure_at"] == .null)
            }
        }
    }

    @Test(arguments: [true, false])
    func keyIsMarkedReplacedOnlyIfReplacedAfterBackup(isReplacedAfterBackup: Bool) async throws {
        try await RecoveryFixture.with { fixture in
            let recovered = try await fixture.redeemApproval(fixture.decideCase("approve", fixture.openVerifiedCase()))
            let key = try await fixture.replaceRecoveryKey(
                with: recovered.registration["recovery_key"].string, by: recovered)[
                    "recovery_key"
                ].string
            let staff = try await fixture.airmail.createOperator("tom", as: "support")
            try await fixture.backUpAndRestore {
                if isReplacedAfterBackup {
                    try await fixture.replaceRecoveryKey(with: key, by: recovered).requireStatus(200)
                }
            } check: { server, run, feed in
                for expected in [isReplacedAfterBackup ? 1 : 0, 0] {
                    #expect(
                        try await run(["restore", "finish", "--events", feed]).json["keys_changed"] == .int(expected))
                }
                let opened = try await fixture.requestOpenCase(key, as: server.internal.withBearerToken(staff.key))
                    .requireStatus(201)
                #expect(opened["admin_reasons"].items.count == (isReplacedAfterBackup ? 1 : 0))
            }
        }
    }

    @Test func restoreKeepsLatestErasureDateAndListsLostRequests() async throws {
        try await RecoveryFixture.with { fixture in
            let reschedulingDevice = try await fixture.airmail.server.createAccount()
            let erasingDevice = try await fixture.airmail.server.createAccount()
            try await reschedulingDevice.http.post("/v1/account/erasure").requireStatus(202)
            var expectedErasureAt = JSON.null
            try await fixture.backUpAndRestore {
                try await fixture.airmail.advanceClock("12d")
                try await reschedulingDevice.http.delete("/v1/account/erasure").requireStatus(204)
                expectedErasureAt = try await reschedulingDevice.http.post("/v1/account/erasure").requireStatus(202)[
                    "effective_at"]
                try await erasingDevice.http.post("/v1/account/erasure").requireStatus(202)
                try await fixture.adam.http.post("/v1/recovery-key").requireStatus(200)
            } check: { server, run, feed in
                let report = try await run(["restore", "finish", "--events", feed]).json
                #expect(
                    try await reschedulingDevice.withServer(server).fetchAccount()["erasure_at"] == expectedErasureAt)
                let listed = try report["accounts_with_lost_requests"].items.map { try $0.string }
                #expect(Set(listed) == [erasingDevice.accountID, fixture.adam.accountID])
            }
        }
    }

    @Test func keyIsMarkedReplacedIfDelayEndedAfterBackup() async throws {
        try await RecoveryFixture.with { fixture in
            let key = try fixture.adam.registration["recovery_key"].string
            let staff = try await fixture.airmail.createOperator("tom", as: "support")
            try await fixture.backUpAndRestore {
                try await fixture.adam.http.post("/v1/recovery-key").requireStatus(200)
            } check: { server, run, feed in
                try await run(["clock", "advance", "31d"]).requireSuccess()
                for expected: JSON in [1, 0] {
                    #expect(try await run(["restore", "finish", "--events", feed]).json["keys_changed"] == expected)
                }
                let opened = try await fixture.requestOpenCase(key, as: server.internal.withBearerToken(staff.key))
                    .requireStatus(201)
                #expect(opened["admin_reasons"].items.count == 1)
            }
        }
    }

    @Test func everyRunReportsEmptiedAccountsAndStaleFeed() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.airmail.advanceClock("1h")
            _ = try await fixture.airmail.server.createAccount()
            try await fixture.backUpAndRestore {
                try await fixture.adam.addDevice("Unknown to the backup").revokeDevice(fixture.adam).requireStatus(204)
            } check: { _, run, feed in
                try await run(["clock", "advance", "1h"]).requireSuccess()
                for _ in 1...2 {
                    let outcome = try await run(["restore", "finish", "--events", feed])
                    #expect(outcome.json["emptied_accounts"] == [.string(fixture.adam.accountID)])
                    #expect(outcome.stderr.isEmpty && outcome.stdout.contains("service_keys"))
                }
                let first = try String(contentsOfFile: feed, encoding: .utf8).prefix { $0 != "\n" }
                for (text, warning) in [(first, "ends before the backup"), ("", "contains no event")] {
                    try text.write(toFile: feed, atomically: true, encoding: .utf8)
                    let outcome = try await run(["restore", "finish", "--events", feed])
                    #expect(outcome.description.contains(warning))
                }
            }
        }
    }

    @Test func feedAcceptsCRLFAndUTF16AndRejectsMalformedLine() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            try await fixture.backUpAndRestore {
                try await fixture.adam.revokeDevice(betty).requireStatus(204)
            } check: { server, run, feed in
                let lines = try String(contentsOfFile: feed, encoding: .utf8).split(separator: "\n")
                try (lines + ["{\"type\": ", ""]).joined(separator: "\r\n").write(
                    toFile: feed, atomically: true, encoding: .utf8)
                let rejectedOutcome = try await run(["restore", "finish", "--events", feed])
                #expect(
                    try rejectedOutcome.statusAndCode == "1 file_invalid"
                        && rejectedOutcome.json["detail"].string.contains("Line \(lines.count + 1) "))
                #expect(try await server.internal.get("/readyz").status == 503)

                try (lines + ["", "{\"account_id\":"]).joined(separator: "\r\n").write(
                    toFile: feed, atomically: true, encoding: .utf16)
                let finished = try await run(["restore", "finish", "--events", feed])
                #expect(finished.json["revoked"] == 1 && finished.stderr.contains("truncated"))
            }
        }
    }
}
