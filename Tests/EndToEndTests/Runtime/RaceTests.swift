import Foundation
import TestSupport
import Testing

/// Each test splits its concurrent requests across two server processes, so that only the database can serialize them.
@Suite struct RaceTests {
    private func withTwoServers(
        _ settings: [String: String] = [:], _ body: ([Server]) async throws -> Void
    ) async throws {
        try await Airmail.with(settings) { try await body([$0.server, $0.addServer()]) }
    }

    @Test func concurrentRedemptionsOfOneCodeAddOneDevice() async throws {
        try await withTwoServers { servers in
            let adam = try await servers[0].createAccount()
            let code = try await adam.createInvitation()
            let responses = try await runConcurrently(40) {
                try await servers[$0 % 2].redeemInvitation(code, as: "Racer \($0)")
            }
            #expect(responses.countsByStatus == ["201": 1, "410 invitation_used": 39])
            #expect(try await adam.fetchDevices().count == 2)
        }
    }

    @Test func mutualRevocationLeavesOneDevice() async throws {
        try await withTwoServers { servers in
            for _ in 1...20 {
                let adam = try await servers[0].createAccount()
                let pair = [adam, try await adam.addDevice("Betty").withServer(servers[1])]
                let responses = try await runConcurrently(2) { try await pair[$0].revokeDevice(pair[1 - $0]) }
                #expect(responses.countsByStatus == ["204": 1, "401 device_revoked": 1])
                for (device, response) in zip(pair, responses) {
                    #expect(try await device.validateToken()["valid"] == .bool(response.status == 204))
                }
            }
        }
    }

    @Test func concurrentRetriesCreateOneDevice() async throws {
        try await withTwoServers { servers in
            let adam = try await servers[0].createAccount()
            let body: JSON = ["code": .string(try await adam.createInvitation())]
            for path in ["/v1/invitations/redeem", "/v1/accounts"] {
                let key = UUID().uuidString
                let responses = try await runConcurrently(20) {
                    try await servers[$0 % 2].public.withHeader("Idempotency-Key", key).post(path, body)
                }
                #expect(responses.countsByStatus == ["201": 20])
                #expect(Set(responses.map(\.body)).count == 1)
            }
            #expect(try await adam.fetchDevices().count == 2)
        }
    }

    @Test func concurrentRedemptionsRespectDeviceLimit() async throws {
        try await withTwoServers(["AIRMAIL_MAX_DEVICES": "3"]) { servers in
            let adam = try await servers[0].createAccount()
            let codes = try await runConcurrently(10) { _ in try await adam.createInvitation() }
            let responses = try await runConcurrently(10) { try await servers[$0 % 2].redeemInvitation(codes[$0]) }
            #expect(responses.countsByStatus == ["201": 2, "409 device_limit": 8])
        }
    }

    @Test func revocationCancelsConcurrentlyCreatedInvitations() async throws {
        try await withTwoServers { servers in
            let adam = try await servers[0].createAccount()
            for _ in 1...15 {
                let intruder = try await adam.addDevice("Intruder").withServer(servers[1])
                let responses = try await runConcurrently(4) {
                    try await $0 == 2 ? adam.revokeDevice(intruder) : intruder.http.post("/v1/invitations")
                }
                #expect(Set(responses.countsByStatus.keys).isSubset(of: ["201", "204", "401 device_revoked"]))
                for response in responses where response.status == 201 {
                    #expect(
                        try await servers[0].redeemInvitation(response["code"].string).statusAndCode
                            == "410 invitation_cancelled")
                }
            }
        }
    }

    /// Both requests acquire the client address's rate limit lock and the account lock. The fixture fails on a
    /// deadlock.
    @Test func redemptionAndKeyReplacementFromOneAddressDoNotDeadlock() async throws {
        try await withTwoServers(["AIRMAIL_RATE_LIMITS": "on"]) { servers in
            for _ in 1...20 {
                let adam = try await servers[0].createAccount()
                let code = try await adam.createInvitation()
                let key: JSON = ["recovery_key": adam.registration["recovery_key"]]
                let responses = try await runConcurrently(2) {
                    try await $0 == 0 ? servers[1].redeemInvitation(code) : adam.http.post("/v1/recovery-key", key)
                }
                #expect(responses.map(\.statusAndCode) == ["201", "200"])
            }
            for server in servers {
                #expect(try await server.internal.get("/metrics").text.contains("\nairmail_deadlock_retries_total 0\n"))
            }
        }
    }

    @Test func validationAfterRevocationNeverReusesEarlierResult() async throws {
        try await withTwoServers { servers in
            let adam = try await servers[0].createAccount()
            for _ in 1...10 {
                let betty = try await adam.addDevice("Betty").withServer(servers[1])
                _ = try await runConcurrently(5) { number in
                    guard number == 4 else {
                        return try await waitUntil("the token is revoked") {
                            try await betty.validateToken()["valid"] == false
                        }
                    }
                    try await adam.revokeDevice(betty).requireStatus(204)
                    #expect(try await betty.validateToken()["reason"] == "revoked")
                }
            }
        }
    }
}
