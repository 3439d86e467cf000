import TestSupport
import Testing

@Suite struct ApprovalTests {
    private let waitSettings = ["AIRMAIL_RECOVERY_WAIT": "24h"]

    @Test func approvalWaits24Hours() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let id = try await fixture.openCase()
            #expect(
                try await fixture.decideCase("approve", id, as: fixture.admin, "waive_wait").statusAndCode
                    == "409 recovery_unverified")
            try await fixture.verifyCase(id)
            try await fixture.airmail.advanceClock("23h")
            #expect(
                try await fixture.decideCase("approve", id, as: fixture.admin).statusAndCode == "409 recovery_waiting")
            #expect(try await fixture.decideCase("approve", id, "waive_wait").statusAndCode == "403 forbidden")
            try await fixture.airmail.advanceClock("1h")
            #expect(try await fixture.decideCase("approve", id).status == 200)
        }
    }

    @Test func deviceConsentOrAdminWaiverEndsWait() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let consented = try await fixture.openVerifiedCase()
            let waived = try await fixture.openVerifiedCase()
            let otherAccountDevice = try await fixture.airmail.server.createAccount()
            #expect(try await otherAccountDevice.http.post("/v1/recoveries/\(consented)/consent").status == 404)
            try await fixture.adam.http.post("/v1/recoveries/\(consented)/consent").requireStatus(204)
            #expect(try await fixture.decideCase("approve", waived).statusAndCode == "409 recovery_waiting")
            #expect(try await fixture.decideCase("approve", consented).status == 200)
            #expect(try await fixture.decideCase("approve", waived, as: fixture.admin, "waive_wait").status == 200)
        }
    }

    @Test func objectionRequiresAdminApprovalEvenWhenFrozen() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            try await fixture.performAccountAction("freeze")
            #expect(
                try await fixture.adam.http.post("/v1/recoveries/\(id)/consent").statusAndCode == "403 account_frozen")
            try await fixture.adam.http.post("/v1/recoveries/\(id)/object").requireStatus(204)
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            #expect(
                try await fixture.decideCase("approve", id, as: fixture.admin)["admin_reasons"] == [
                    "A device of the account has objected."
                ])
        }
    }

    @Test func twoPersonRuleForbidsApprovalByOpenerOrVerifier() async throws {
        try await RecoveryFixture.with(["AIRMAIL_TWO_PERSON": "true"]) { fixture in
            let id = try await fixture.openCase(as: fixture.admin)
            try await fixture.verifyCase(id)
            for staff in [fixture.admin, fixture.support] {
                #expect(try await fixture.decideCase("approve", id, as: staff).statusAndCode == "403 forbidden")
            }
            let thirdOperator = try await fixture.airmail.createOperator("tom", as: "support").http
            #expect(try await fixture.decideCase("approve", id, as: thirdOperator).status == 200)
            #expect(try await fixture.decideCase("reissue", id).statusAndCode == "403 forbidden")
        }
    }

    @Test func keyOnlyApprovalRequiresAccountWithTooFewFacts() async throws {
        try await RecoveryFixture.with { fixture in
            let deviceWithoutFacts = try await fixture.airmail.server.createAccount("iPhone 15 Pro")
            let id = try await fixture.openCase(deviceWithoutFacts.registration["recovery_key"].string)
            let ordinaryCaseID = try await fixture.openCase()
            #expect(try await fixture.fetchCase(id)["kinds"] == [])
            try await fixture.airmail.advanceClock("167h")
            #expect(
                try await fixture.decideCase("approve", id, as: fixture.admin, "waive_wait").statusAndCode
                    == "409 recovery_unverified")
            try await fixture.airmail.advanceClock("1h")
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            #expect(
                try await fixture.decideCase("approve", ordinaryCaseID, as: fixture.admin).statusAndCode
                    == "409 recovery_unverified")
            #expect(
                try await fixture.redeemApproval(fixture.decideCase("approve", id, as: fixture.admin)).accountID
                    == deviceWithoutFacts.accountID)
        }
    }

    @Test func recoveryCodeExpiresAfter72HoursOrOnReissue() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            #expect(try await fixture.decideCase("reissue", id).statusAndCode == "409 recovery_unapproved")
            try await fixture.airmail.advanceClock("13d")
            let firstCode = try await fixture.decideCase("approve", id)["code"].string
            try await fixture.airmail.advanceClock("71h")
            let second = try await fixture.decideCase("reissue", id)
            #expect(
                try await fixture.airmail.server.redeemInvitation(firstCode).statusAndCode == "410 invitation_cancelled"
            )
            try await fixture.airmail.advanceClock("72h")
            #expect(
                try await fixture.airmail.server.redeemInvitation(second["code"].string).statusAndCode
                    == "410 invitation_expired")
        }
    }

    @Test func adminCanReissueForSevenDaysAfterCompletion() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            let orphanedDevice = try await fixture.redeemApproval(fixture.decideCase("approve", id, "keep_devices"))
            #expect(try await fixture.decideCase("reissue", id).statusAndCode == "403 forbidden")
            try await fixture.airmail.advanceClock("6d")
            _ = try await fixture.redeemApproval(fixture.decideCase("reissue", id, as: fixture.admin))
            #expect(
                try await [orphanedDevice.validateToken()["valid"], fixture.adam.validateToken()["valid"]] == [
                    false, true,
                ])
            #expect(try await fixture.requestOpenCase(orphanedDevice.registration["recovery_key"].string).status == 404)
            try await fixture.airmail.advanceClock("7d")
            #expect(
                try await fixture.decideCase("reissue", id, as: fixture.admin).statusAndCode == "410 recovery_closed")
        }
    }

    @Test func reissueFailsAfterLaterRecovery() async throws {
        try await RecoveryFixture.with { fixture in
            let first = try await fixture.openVerifiedCase()
            let key = try await fixture.redeemApproval(fixture.decideCase("approve", first)).registration[
                "recovery_key"
            ].string
            _ = try await fixture.redeemApproval(fixture.decideCase("approve", fixture.openVerifiedCase(key)))
            #expect(
                try await fixture.decideCase("reissue", first, as: fixture.admin).statusAndCode == "410 recovery_closed"
            )
        }
    }
}
