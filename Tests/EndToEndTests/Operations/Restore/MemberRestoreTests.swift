import TestSupport
import Testing

struct MemberRestoreTests {
    @Test func restoreReplaysRemovalsAndOnlyTheReplacingMembersKey() async throws {
        try await RecoveryFixture.with { fixture in
            let adam = fixture.adam
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            let betty = try await adam.addDevice("Betty")
            let carl = try await adam.addDevice("Carl")
            let dora = try await adam.addDevice("Dora")
            try await carl.revokeDevice(carl).requireStatus(204)
            try await fixture.backUpAndRestore {
                try await adam.removeMember(carl).requireStatus(204)
                try await fixture.replaceRecoveryKey(with: betty.recoveryKey, by: betty).requireStatus(200)
                // Dora replaces her phone. The backup lacks the new device, but she must stay a member.
                try await dora.addDevice("New phone", kind: "device").revokeDevice(dora).requireStatus(204)
            } check: { server, run, feed in
                for expected: JSON in [1, 0] {
                    let report = try await run(["restore", "finish", "--events", feed]).requireSuccess().json
                    #expect([report["members_removed"], report["keys_changed"]] == [expected, expected])
                }
                let memberIDs = try await adam.withServer(server).fetchMembers().map { try $0["member_id"].string }
                #expect(memberIDs == [adam, betty, dora].map(\.memberID))
                #expect(try await fixture.fetchKeyStatus(of: betty.recoveryKey, on: server, as: admin) == .replaced)
                #expect(try await fixture.fetchKeyStatus(of: adam.recoveryKey, on: server, as: admin) == .current)
            }
        }
    }

    @Test(arguments: [true, false])
    func reinstatementSurvivesOnlyIfInBackup(isInBackup: Bool) async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            func removeAndReinstateAdam() async throws {
                try await betty.removeMember(fixture.adam).requireStatus(204)
                let id = try await fixture.openVerifiedCase()
                let approval = try await fixture.admin.post(
                    "/admin/v1/recoveries/\(id)/approve",
                    ["reason": "a call", "waive_wait": true, "revoke_others": false])
                _ = try await fixture.redeemApproval(approval)
            }
            if isInBackup { try await removeAndReinstateAdam() }
            try await fixture.backUpAndRestore {
                if !isInBackup { try await removeAndReinstateAdam() }
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                #expect(try await betty.withServer(server).fetchMembers().count == (isInBackup ? 2 : 1))
            }
        }
    }

    @Test func restoreReplaysKeyRetirementAndWithdrawnErasureRequest() async throws {
        try await RecoveryFixture.with { fixture in
            let adam = fixture.adam
            let admin = try await fixture.airmail.createOperator("root", as: "admin")
            let betty = try await adam.addDevice("Betty")
            let carl = try await adam.addDevice("Carl")
            try await adam.http.post("/v1/account/erasure").requireStatus(409)
            try await fixture.backUpAndRestore {
                try await adam.http.delete("/v1/account/erasure").requireStatus(204)
                try await adam.removeMember(carl).requireStatus(204)
                try await admin.runCommand("recovery", "retire-key", carl.memberID, "--reason", "Abuse", "--yes")
                    .requireSuccess()
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                #expect(try await fixture.fetchKeyStatus(of: carl.recoveryKey, on: server, as: admin) == .rejected)
                #expect(try await betty.withServer(server).http.post("/v1/account/erasure").status == 409)
            }
        }
    }
}
