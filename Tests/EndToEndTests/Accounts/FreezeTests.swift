import TestSupport
import Testing

@Suite struct FreezeTests {
    @Test func frozenAccountAllowsReadsButRejectsSyncAndMutations() async throws {
        try await RecoveryFixture.with { fixture in
            let adam = fixture.adam
            let code = try await fixture.adam.createInvitation()
            try await fixture.performAccountAction("freeze")
            #expect(try await adam.validateToken() == ["valid": false, "reason": "frozen"])
            let account = try await adam.fetchAccount()
            #expect(
                [account["frozen"], account["subscription"]["access"], account["subscription"]["state"]] == [
                    true, "none", "active",
                ])
            let changes = try await [
                adam.http.post("/v1/invitations"), adam.http.post("/v1/devices/revoke-others"),
                fixture.replaceRecoveryKey(with: fixture.recoveryKey),
                adam.http.patch("/v1/devices/\(adam.id)", ["name": "x"]), fixture.airmail.server.redeemInvitation(code),
            ]
            #expect(changes.countsByStatus == ["403 account_frozen": 5])
            try await fixture.performAccountAction("unfreeze")
            #expect(try await adam.validateToken()["access"] == "full")
            #expect(try await fixture.airmail.server.redeemInvitation(code).status == 201)
        }
    }

    @Test func supportCodeExpiresAfter24HoursOrOnRevocation() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let codes = try await [
                fixture.adam.http.post("/v1/support-code")["code"], betty.http.post("/v1/support-code")["code"],
            ]
            func searchAccounts(_ searchText: JSON) async throws -> TestResponse {
                try await fixture.support.post("/admin/v1/account-searches", ["text": searchText])
            }
            #expect(try await searchAccounts(codes[1])["accounts"][0]["matched_id"] == .string(betty.id))
            try await fixture.adam.revokeDevice(betty).requireStatus(204)
            #expect(try await [searchAccounts(codes[0]).status, searchAccounts(codes[1]).status] == [200, 404])
            try await fixture.airmail.advanceClock("24h")
            #expect(try await searchAccounts(codes[0]).status == 404)
        }
    }
}
