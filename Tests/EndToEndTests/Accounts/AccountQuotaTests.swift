import TestSupport
import Testing

@Suite struct AccountQuotaTests {
    private func renameDevice(_ device: Device, to name: String) async throws -> TestResponse {
        try await device.http.patch("/v1/devices/\(device.id)", ["name": .string(name)])
    }

    /// Adds `deviceCount` devices. Each device revokes itself, so that the account stays below its device limit.
    private func addAndRevokeDevices(_ deviceCount: Int, by inviter: Device) async throws {
        for _ in 0..<deviceCount {
            let newDevice = try await inviter.addDevice("Guest")
            try await newDevice.revokeDevice(newDevice).requireStatus(204)
        }
    }

    @Test func hourlyLimitOf300MutationsExemptsSecurityActions() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty", kind: "device")
            for number in 0..<290 { try await renameDevice(betty, to: "Name \(number)").requireStatus(200) }
            #expect(
                try await runConcurrently(20) { try await renameDevice(betty, to: "Racer \($0)") }.countsByStatus
                    == ["200": 10, "429 rate_limited": 10])
            #expect(try await betty.http.post("/v1/invitations").statusAndCode == "429 rate_limited")

            let guest = try await fixture.adam.addDevice("Guest")
            let id = try await fixture.openCase()
            try await guest.http.post("/v1/account/erasure").requireStatus(409)
            try await fixture.adam.http.post("/v1/account/erasure").requireStatus(202)
            try await fixture.replaceRecoveryKey().requireStatus(200)
            #expect(try await betty.http.post("/v1/recoveries/\(id)/object").status == 204)
            #expect(try await betty.http.delete("/v1/account/erasure").status == 204)
            #expect(try await betty.http.delete("/v1/recovery-key/pending").status == 204)
            #expect(try await betty.revokeDevice(guest).status == 204)
            #expect(try await betty.removeMember(guest).status == 204)
            let account = try await betty.fetchAccount()
            #expect(account["erasure_at"] == .null && account["pending_key_at"] == .null)

            try await fixture.airmail.advanceClock("61m")
            #expect(try await renameDevice(betty, to: "Betty").status == 200)
        }
    }

    @Test func exemptMutationsStoreAtMost300IdempotentResponses() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            for number in 0..<305 {
                try await adam.http.withHeader("Idempotency-Key", "a key that is long enough \(number)")
                    .post("/v1/devices/revoke-others").requireStatus(200)
            }
            #expect(try await airmail.database.executeSQL("SELECT count(*) FROM saved_replies") == "300")
        }
    }

    @Test func exhaustedJoinQuotaAllowsEstablishedDevicesAndRecovery() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            try await fixture.airmail.advanceClock("25h")
            try await addAndRevokeDevices(100, by: betty)
            let code = try await betty.createInvitation()
            #expect(try await fixture.airmail.server.redeemInvitation(code).statusAndCode == "429 rate_limited")

            let newDevice = try await fixture.adam.addDevice("Adam’s tablet")
            #expect(
                try await fixture.airmail.server.redeemInvitation(newDevice.createInvitation()).statusAndCode
                    == "429 rate_limited")
            try await addAndRevokeDevices(4, by: fixture.adam)
            #expect(
                try await fixture.airmail.server.redeemInvitation(fixture.adam.createInvitation()).statusAndCode
                    == "429 rate_limited")

            let recovered = try await fixture.redeemApproval(
                fixture.decideCase("approve", fixture.openVerifiedCase(), as: fixture.admin))
            try await fixture.airmail.advanceClock("25h")
            try await addAndRevokeDevices(6, by: recovered)
        }
    }

    @Test func noticeLimitAppliesPerKind() async throws {
        try await RecoveryFixture.with { fixture in
            _ = try await fixture.openCase()
            _ = try await fixture.airmail.database.executeSQL(
                """
                INSERT INTO notices (id, account_id, kind, created_at)
                SELECT gen_random_uuid(), '\(fixture.adam.accountID)', 'device_joined', now() FROM generate_series(1, 500)
                """)
            let kinds = try await fixture.adam.fetchAccount()["notices"].items.map { $0["kind"] }
            #expect(kinds == Array(repeating: "device_joined", count: 20) + ["recovery_opened"])
        }
    }
}
