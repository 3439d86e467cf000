import TestSupport
import Testing

@Suite struct ErasureConsentTests {
    private static let path = "/v1/account/erasure"

    private func fetchNoticeKinds(of device: Device) async throws -> [JSON] {
        try await device.fetchAccount()["notices"].items.map { $0["kind"] }
    }

    @Test func memberWhoRequestsErasureAndLeavesCannotEraseAccountInUse() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            let response = try await betty.http.post(Self.path)
            #expect(response.statusAndCode == "409 erasure_needs_consent")
            #expect(response["members"].items.map { $0["member_id"] } == [.string(adam.memberID)])
            let notice = try await adam.fetchAccount()["notices"][0]
            #expect([notice["kind"], notice["member_id"]] == ["erasure_needs_consent", .string(betty.memberID)])
            #expect(try await fetchNoticeKinds(of: betty) == [])
            try await betty.removeMember(betty).requireStatus(204)
            try await airmail.advanceClock("15d")
            #expect(try await airmail.runSweep().json["removed"] == 0)
            #expect(try await adam.fetchAccount()["erasure_at"] == .null)
        }
    }

    @Test func waitRunsFromLastRequestAndKeysThenGetAccountRemoved() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            try await adam.http.post(Self.path).requireStatus(409)
            let now = try await airmail.advanceClock("29d")
            let erasure = try await betty.http.post(Self.path).requireStatus(202)
            #expect(try (14 * 86400..<15 * 86400).contains(erasure["effective_at"].int - now))
            #expect(try await !fetchNoticeKinds(of: betty).contains("erasure_needs_consent"))
            try await airmail.advanceClock("15d")
            #expect(try await airmail.runSweep().json["removed"] == 1)
            for device in [adam, betty] {
                let response = try await airmail.server.public.post(
                    "/v1/recoveries", ["recovery_key": .string(device.recoveryKey)])
                #expect(response.statusAndCode == "410 account_removed")
            }
        }
    }

    @Test(arguments: ["expiry", "cancellation", "revocation"])
    func withdrawnRequestDoesNotCount(cause: String) async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let stolenPhone = try await adam.addDevice("Stolen", kind: "device")
            let betty = try await adam.addDevice("Betty")
            try await stolenPhone.http.post(Self.path).requireStatus(409)
            switch cause {
            case "expiry": try await airmail.advanceClock("30d")
            case "cancellation": try await betty.http.delete(Self.path).requireStatus(204)
            default: try await adam.revokeDevice(stolenPhone).requireStatus(204)
            }
            #expect(try await !fetchNoticeKinds(of: betty).contains("erasure_needs_consent"))
            #expect(try await betty.http.post(Self.path)["members"][0]["member_id"] == .string(adam.memberID))
        }
    }

    @Test func signedOutMemberMustConsentUntilUnusedFor90Days() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            try await airmail.advanceClock("10d")
            try await betty.revokeDevice(betty).requireStatus(204)
            try await airmail.advanceClock("89d")
            try await adam.http.post(Self.path).requireStatus(409)
            try await airmail.advanceClock("1d")
            try await adam.http.post(Self.path).requireStatus(202)
        }
    }

    @Test func removingSignedOutMemberDelaysErasureBy30Days() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let intruder = try await adam.addDevice("Mallory")
            try await adam.revokeDevice(adam).requireStatus(204)
            let now = try await airmail.advanceClock("1d")
            try await intruder.removeMember(adam).requireStatus(204)
            #expect(try await intruder.http.post(Self.path).requireStatus(202)["effective_at"].int >= now + 30 * 86400)
        }
    }

    @Test(arguments: [true, false])
    func memberWhoArrivesDuringWaitMustConsent(isNewMember: Bool) async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let dormantMember = try await adam.addDevice("Betty")
            try await airmail.advanceClock("91d")
            try await adam.http.post(Self.path).requireStatus(202)
            let arrival = try await isNewMember ? adam.addDevice("Carl") : dormantMember
            #expect(try await fetchNoticeKinds(of: arrival).contains("erasure_pending"))
            try await airmail.advanceClock("14d")
            #expect(try await airmail.runSweep().json["removed"] == 0)
            #expect(try await arrival.fetchAccount()["erasure_at"] == .null)
            #expect(try await fetchNoticeKinds(of: arrival).contains("erasure_needs_consent"))
            try await arrival.http.post(Self.path).requireStatus(202)
        }
    }

    @Test func adminErasureNeedsNoConsent() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            _ = try await adam.addDevice("Betty")
            let admin = try await airmail.createOperator("ada", as: "admin")
            try await admin.runCommand("account", "erase", adam.accountID, "--reason", "Asked", "--yes")
                .requireSuccess()
            try await airmail.advanceClock("14d")
            #expect(try await airmail.runSweep().json["removed"] == 1)
        }
    }
}
