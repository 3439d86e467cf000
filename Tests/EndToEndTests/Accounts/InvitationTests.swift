import TestSupport
import Testing

@Suite struct InvitationTests {
    private func fetchInvitationStatuses(_ device: Device) async throws -> [String] {
        try await device.http.get("/v1/invitations")["invitations"].items.map { try $0["status"].string }.sorted()
    }

    @Test func invalidCodeReturnsSpecificErrorCode() async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let adam = try await server.createAccount()
            let used = try await adam.createInvitation()
            let expired = try await adam.createInvitation()
            let cancelled = try await adam.http.post("/v1/invitations")
            let open = try await adam.http.post("/v1/invitations", ["expires_in": 7200])
            try await server.redeemInvitation(used).requireStatus(201)
            try await adam.http.delete("/v1/invitations/\(cancelled["invitation_id"].string)").requireStatus(204)
            try await airmail.advanceClock("1h")

            #expect(try await fetchInvitationStatuses(adam) == ["cancelled", "expired", "open", "used"])
            #expect(try await server.redeemInvitation(used).statusAndCode == "410 invitation_used")
            #expect(try await server.redeemInvitation(expired).statusAndCode == "410 invitation_expired")
            #expect(
                try await server.redeemInvitation(cancelled["code"].string).statusAndCode == "410 invitation_cancelled")
            #expect(
                try await server.redeemInvitation(ReferenceCodeGenerator.makeUnknownInvitationCode()).statusAndCode
                    == "404 invitation_unknown")
            #expect(try await server.redeemInvitation(open["code"].string).status == 201)
        }
    }

    @Test func codeIsReturnedOnceAndRedemptionReturnsRecoveryKey() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let issued = try await adam.http.post("/v1/invitations")
            #expect(
                try await adam.http.get("/v1/invitations")["invitations"] == [
                    [
                        "invitation_id": issued["invitation_id"], "status": "open", "created_by": .string(adam.id),
                        "kind": "member", "expires_at": issued["expires_at"],
                    ]
                ])
            let joined = try await airmail.server.redeemInvitation(issued["code"].string)
            #expect(
                Set(joined.json.fields.keys) == [
                    "account_id", "member_id", "device_id", "device_token", "recovery_key", "subscription",
                ])
            #expect([issued, joined].allSatisfy { $0.headers["cache-control"] == "no-store" })
        }
    }

    @Test func expiresInAcceptsOneMinuteToOneWeek() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            for (requestedLifetime, expectedLifetime) in [
                (JSON.missing, 3600), (.null, 3600), (60, 60), (604_800, 604_800),
            ] {
                let before = currentUnixTime()
                let response = try await adam.http.post("/v1/invitations", ["expires_in": requestedLifetime])
                #expect(try (before...currentUnixTime()).contains(response["expires_at"].int - expectedLifetime))
            }
            for requestedLifetime: JSON in [59, 604_801, 0, -1, 60.5, 1e19, "60", true, .int(.max), .int(.min)] {
                let response = try await adam.http.post("/v1/invitations", ["expires_in": requestedLifetime])
                #expect(
                    response.statusAndCode == "422 invalid_field" && response["field"] == "expires_in",
                    "\(requestedLifetime): \(response)")
            }
        }
    }

    @Test func listIsPaginatedNewestFirst() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            var issued: [JSON] = []
            for _ in 1...3 { issued.append(try await adam.http.post("/v1/invitations")["invitation_id"]) }
            let first = try await adam.http.get("/v1/invitations?limit=2")
            let second = try await adam.http.get("/v1/invitations?limit=2&after=\(first["cursor"].string)")
            let pages = [first, second].map { $0["invitations"].items.map { $0["invitation_id"] } }
            #expect(pages == [[issued[2], issued[1]], [issued[0]]])
            #expect(second["cursor"] == .missing)
            for query in ["limit=0", "limit=99999999999999999999", "after=x"] {
                #expect(try await adam.http.get("/v1/invitations?\(query)").statusAndCode == "422 invalid_field")
            }
        }
    }

    @Test func redemptionNormalizesPastedCode() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let code = try await adam.createInvitation().lowercased().replacing("-", with: " \u{2013}\u{200B} ")
            let pasted = "\u{FEFF}“\(code.replacing("0", with: "O").replacing("1", with: "l"))”.\n"
            #expect(try await airmail.server.redeemInvitation(pasted).status == 201)
        }
    }

    @Test func generatedCodesMatchDocumentedChecksum() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            for (code, checkDigitCount) in try await [
                (adam.createInvitation(), 1), (adam.registration["recovery_key"].string, 2),
            ] {
                let characters = code.filter { $0 != "-" }
                #expect(
                    ReferenceCodeGenerator.appendCheckCharacters(
                        to: String(characters.dropLast(checkDigitCount)), count: checkDigitCount) == characters)
            }
        }
    }

    @Test(arguments: [false, true])
    func revocationCancelsAllOpenInvitations(revokesAllOtherDevices: Bool) async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            let codes = try await [adam.createInvitation(), betty.createInvitation()]
            _ =
                try await revokesAllOtherDevices
                ? betty.http.post("/v1/devices/revoke-others") : betty.revokeDevice(adam)
            for code in codes {
                #expect(try await airmail.server.redeemInvitation(code).statusAndCode == "410 invitation_cancelled")
            }
            #expect(try await fetchInvitationStatuses(betty) == ["cancelled", "cancelled", "used"])
        }
    }

    @Test func deviceLimitErrorDoesNotConsumeCode() async throws {
        try await Airmail.with(["AIRMAIL_MAX_DEVICES": "2"]) { airmail in
            let adam = try await airmail.server.createAccount()
            _ = try await adam.addDevice("Betty")
            let code = try await adam.createInvitation()
            #expect(try await airmail.server.redeemInvitation(code).statusAndCode == "409 device_limit")
            #expect(try await airmail.addServer(["AIRMAIL_MAX_DEVICES": "3"]).redeemInvitation(code).status == 201)
        }
    }

    @Test func openInvitationsAreLimitedToTen() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let responses = try await runConcurrently(14) { _ in try await adam.http.post("/v1/invitations") }
            #expect(responses.countsByStatus == ["201": 10, "409 invitation_limit": 4])
            try await airmail.advanceClock("1h")
            #expect(try await adam.http.post("/v1/invitations").status == 201)
        }
    }
}
