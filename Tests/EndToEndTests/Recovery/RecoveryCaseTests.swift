import TestSupport
import Testing

@Suite struct RecoveryCaseTests {
    @Test func completionInvalidatesAllPreviousCredentials() async throws {
        try await RecoveryFixture.with { fixture in
            let invitation = try await fixture.adam.createInvitation()
            let otherCaseID = try await fixture.openCase()
            let id = try await fixture.openCase()
            let pendingKey = try await fixture.replaceRecoveryKey()["recovery_key"].string
            try await fixture.verifyCase(id)
            try await fixture.verifyCase(otherCaseID)
            let otherCaseCode = try await fixture.decideCase("approve", otherCaseID)["code"].string
            let recoveredDevice = try await fixture.redeemApproval(fixture.decideCase("approve", id))

            #expect(try await recoveredDevice.validateToken()["account_id"] == .string(fixture.adam.accountID))
            #expect(try await fixture.adam.validateToken()["reason"] == "revoked")
            for code in [invitation, otherCaseCode] {
                #expect(
                    try await fixture.airmail.server.redeemInvitation(code).statusAndCode == "410 invitation_cancelled")
            }
            #expect(
                try await [fixture.fetchCase(id)["status"], fixture.fetchCase(otherCaseID)["status"]] == [
                    "completed", "cancelled",
                ])
            let account = try await recoveredDevice.fetchAccount()
            #expect([account["open_cases"], account["notices"], account["pending_key_at"]] == [[], [], .null])
            try await fixture.airmail.advanceClock("31d")
            for key in [fixture.recoveryKey, pendingKey] {
                #expect(try await fixture.requestOpenCase(key).statusAndCode == "404 recovery_key_unknown")
            }
            #expect(
                try await fixture.requestOpenCase(recoveredDevice.registration["recovery_key"].string).status == 201)
        }
    }

    @Test func recoveryCodeIgnoresCancellationFreezeAndDeviceLimit() async throws {
        try await RecoveryFixture.with(["AIRMAIL_MAX_DEVICES": "1"]) { fixture in
            let approval = try await fixture.decideCase("approve", fixture.openVerifiedCase(), "keep_devices")
            #expect(try await fixture.adam.http.get("/v1/invitations")["invitations"] == [])
            let invitation = try await fixture.airmail.database.executeSQL("SELECT id FROM invitations")
            #expect(try await fixture.adam.http.delete("/v1/invitations/\(invitation)").status == 404)
            try await fixture.performAccountAction("freeze")
            #expect(try await fixture.redeemApproval(approval).fetchDevices().count == 2)
            #expect(try await fixture.adam.fetchAccount()["notices"][0]["kind"] == "recovery_completed")
        }
    }

    @Test func revocationDoesNotCancelRecoveryCode() async throws {
        try await RecoveryFixture.with { fixture in
            let intruder = try await fixture.adam.addDevice("Mallory", kind: "device")
            let approval = try await fixture.decideCase("approve", fixture.openVerifiedCase())
            try await intruder.revokeDevice(fixture.adam.addDevice("Betty")).requireStatus(204)
            #expect(try await fixture.redeemApproval(approval).fetchDevices().count == 1)
        }
    }

    @Test func removingMemberAfterApprovalRequiresAdminApproval() async throws {
        try await RecoveryFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let id = try await fixture.openVerifiedCase()
            let code = try await fixture.decideCase("approve", id)["code"].string
            try await betty.revokeDevice(fixture.adam).requireStatus(204)
            #expect(try await fixture.airmail.server.redeemInvitation(code).statusAndCode == "409 recovery_pending")
            #expect(
                try await fixture.redeemApproval(fixture.decideCase("approve", id, as: fixture.admin)).fetchDevices()
                    .count == 1)
        }
    }

    @Test func inAppCaseIsClaimedOnceWithoutCode() async throws {
        try await RecoveryFixture.with { fixture in
            let ticket = try await fixture.openCaseInApp().requireStatus(201)
            let other = try await fixture.openCaseInApp()
            let id = try ticket["case_id"].string
            #expect(try await fixture.adam.fetchAccount()["notices"][1]["case_id"] == ticket["case_id"])
            #expect(try await fixture.claimCase(ticket).statusAndCode == "409 recovery_pending")
            for code in [.null, "nonsense", other["case_code"]] {
                #expect(try await fixture.verifyCase(id, code: code).statusAndCode == "403 case_code_wrong")
            }
            #expect(
                try await fixture.verifyCase(id, code: ticket["case_code"]).json == [
                    "passed": true, "attempts_left": 3,
                ])
            #expect(try await fixture.decideCase("approve", id)["code"] == .null)
            #expect(try await fixture.decideCase("reissue", id).statusAndCode == "409 recovery_has_no_code")
            let otherClaimant = try fixture.airmail.server.public.withBearerToken(other["claim_token"].string)
            #expect(try await otherClaimant.post("/v1/recoveries/\(id)/claim").statusAndCode == "401 unauthorized")

            let claims = try await runConcurrently(8) { _ in
                try await fixture.claimCase(ticket, idempotencyKey: "one-key-for-all-the-retries")
            }
            #expect(claims.countsByStatus == ["201": 8] && Set(claims.map(\.json)).count == 1)
            for ticket in [ticket, other] {
                #expect(try await fixture.claimCase(ticket).statusAndCode == "410 recovery_closed")
            }
        }
    }

    @Test func concurrentVerificationsRespectAttemptLimit() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openCase()
            let responses = try await runConcurrently(10) {
                try await fixture.verifyCase(id, ["device_name": "adams phone", "envelope_name": "guess \($0)"])
            }
            #expect(responses.countsByStatus == ["200": 3, "410 recovery_closed": 7])
            #expect(Set(responses.map { $0["attempts_left"] }) == [2, 1, 0, .missing])
            #expect(try await fixture.fetchCase(id)["status"] == "failed")
            #expect(try await fixture.adam.validateToken()["valid"] == true)
        }
    }

    @Test func limitOfThreeCasesPer30DaysExemptsAdmins() async throws {
        try await RecoveryFixture.with { fixture in
            #expect(
                try await runConcurrently(6) { _ in try await fixture.openCaseInApp() }.countsByStatus == [
                    "201": 3, "429 rate_limited": 3,
                ])
            #expect(try await fixture.requestOpenCase(fixture.recoveryKey).statusAndCode == "429 rate_limited")
            let id = try await fixture.openCase(as: fixture.admin)
            try await fixture.airmail.advanceClock("14d")
            #expect(try await fixture.verifyCase(id).statusAndCode == "410 recovery_closed")
            #expect(try await fixture.adam.fetchAccount()["open_cases"] == [])
            try await fixture.airmail.advanceClock("16d")
            #expect(try await fixture.openCaseInApp().status == 201)
        }
    }

    @Test func denyingApprovedCaseCancelsCode() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            let code = try await fixture.decideCase("approve", id)["code"].string
            #expect(try await fixture.decideCase("deny", id)["status"] == "denied")
            #expect(try await fixture.airmail.server.redeemInvitation(code).statusAndCode == "410 invitation_cancelled")
            #expect(
                try await fixture.decideCase("reissue", id, as: fixture.admin).statusAndCode == "410 recovery_closed")
        }
    }

    @Test func recoverySecretsAndAnswersAreNotStoredOrLogged() async throws {
        try await RecoveryFixture.with { fixture in
            let ticket = try await fixture.openCaseInApp()
            let id = try await fixture.openVerifiedCase()
            let approval = try await fixture.decideCase("approve", id)
            let supportCode = try await fixture.adam.http.post("/v1/support-code")["code"]
            let newKey = try await fixture.redeemApproval(approval).registration["recovery_key"]
            let storedText = try await fixture.airmail.database.dumpData() + fixture.airmail.server.log
            for secret in [
                ticket["case_code"], ticket["claim_token"], approval["code"], supportCode, newKey,
                .string(fixture.recoveryKey),
                "olidays",
            ] {
                #expect(try !storedText.contains(secret.string))
            }
        }
    }
}
