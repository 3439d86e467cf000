import TestSupport
import Testing

struct UndoRestoreTests {
    /// The backup is taken after `stepsBeforeBackup` of the three steps: open the case, complete it and undo it.
    @Test(arguments: 0...3) func recoveryUndoPersistsAfterRestore(stepsBeforeBackup: Int) async throws {
        try await RecoveryFixture.with { fixture in
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            let pendingKey = try await fixture.replaceRecoveryKey().requireStatus(200)["recovery_key"].string
            var id = ""
            var newDevices: [Device] = []
            var newKeys: [String] = []
            func performStep(at stepIndex: Int) async throws {
                if stepIndex == 0 {
                    id = try await fixture.openVerifiedCase()
                } else if stepIndex == 1 {
                    let intruder = try await fixture.redeemApproval(
                        fixture.decideCase("approve", id, as: fixture.admin))
                    newDevices = [intruder, try await intruder.addDevice("Friend")]
                    let key = try intruder.registration["recovery_key"].string
                    newKeys = [
                        key, try await fixture.replaceRecoveryKey(with: key, by: intruder)["recovery_key"].string,
                    ]
                } else {
                    try await fixture.decideCase("undo", id, as: fixture.admin).requireStatus(200)
                }
            }
            for step in 0..<stepsBeforeBackup { try await performStep(at: step) }
            try await fixture.backUpAndRestore {
                for step in stepsBeforeBackup..<3 { try await performStep(at: step) }
                try await fixture.performAccountAction("flag")
            } check: { server, run, feed in
                for expected in [stepsBeforeBackup < 3 ? 1 : 0, 0] {
                    let report = try await run(["restore", "finish", "--events", feed]).requireSuccess().json
                    #expect(report["recoveries_undone"] == .int(expected))
                }
                for device in newDevices { #expect(try await server.validateToken(device.token)["valid"] == false) }
                for key in newKeys {
                    #expect(try await fixture.fetchKeyStatus(of: key, on: server, as: admin) == .rejected)
                }
                for key in [fixture.recoveryKey, pendingKey] {
                    let opened = try await fixture.requestOpenCase(key, as: server.internal.withBearerToken(admin.key))
                        .requireStatus(201)
                    #expect(Set(opened["admin_reason_codes"].items).isSuperset(of: ["key_replaced", "flagged"]))
                }
            }
        }
    }
}
