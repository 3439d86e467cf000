import TestSupport
import Testing

@Suite struct ContestedCaseTests {
    private let waitSettings = ["AIRMAIL_RECOVERY_WAIT": "24h"]

    @Test func formerMemberCaseRequiresAdminAndShowsEvidence() async throws {
        try await Airmail.with { airmail in
            let founder = try await CustomerFixture(airmail)
            let maria = try await airmail.createOperator("maria", as: "support")
            let ada = try await airmail.createOperator("ada", as: "admin")
            let betty = try await founder.phone.addDevice("Betty’s Phone")
            try await betty.revokeDevice(founder.phone).requireStatus(204)
            try await betty.http.post("/v1/recovery-key").requireStatus(200)
            try await maria.runJSONCommand(
                "account", "note", founder.accountID, "Separated; expect a case with the old key")
            try await airmail.advanceClock("10d")

            let terminal = try maria.startInTerminal("recovery", "open", "--reason", "Ticket 9: lost my phone")
            try await terminal.answerPrompt("(hidden):", with: founder.recoveryKey)
            try await terminal.answerPrompt("created_month:", with: founder.creationMonth)
            try await terminal.answerPrompt("device_name:", with: CustomerFixture.deviceName)
            try await terminal.answerPrompt("envelope_name:", with: "")
            #expect(try await terminal.waitForExit() == 0)
            for expectedText in [
                "expect a case with the old key", "Ticket 9: lost my phone", "was removed from it", "An admin",
            ] {
                #expect(terminal.normalizedText.contains(expectedText))
            }
            #expect(!terminal.normalizedText.contains("Approve it now?") && !terminal.normalizedText.contains("Betty"))

            let listedCase = try await maria.runJSONCommand("recovery", "list")["cases"][0]
            let id = try listedCase["case_id"].string
            #expect(
                listedCase["admin_reason_codes"] == ["member_removed"]
                    && listedCase["contested"] == true)
            #expect(try await maria.approveCase(id).statusAndCode == "1 forbidden")
            #expect(try await ada.approveCase(id).statusAndCode == "1 recovery_waiting")

            let adminTerminal = try ada.startInTerminal("recovery", "show", id)
            #expect(try await adminTerminal.waitForExit() == 0)
            let row = try #require(
                adminTerminal.screen.split(separator: "\n").first { $0.hasPrefix("\(founder.phone.id.prefix(8))*") })
            #expect(
                row.contains(betty.id.prefix(8)) && adminTerminal.normalizedText.contains("asked for a new key"))
            #expect(adminTerminal.screen.split(separator: "\n").filter { $0.count > 80 } == [])

            // Betty's device sees the open case and its objection deadline, and keeps its access after the denial.
            #expect(try await betty.fetchAccount()["open_cases"][0]["wait_until"] == listedCase["wait_until"])
            try await ada.runJSONCommand("recovery", "deny", id, "--reason", "Her ex", "--yes")
            #expect(try await betty.validateToken()["valid"] == true)
        }
    }

    @Test(arguments: [false, true]) func replacingOwnPhoneOrRemovingGuestContestsNothing(signsOut: Bool) async throws {
        try await RecoveryFixture.with(["AIRMAIL_SELF_RECOVERY": "1d"]) { fixture in
            let newPhone = try await fixture.adam.addDevice("New phone", kind: "device")
            try await (signsOut ? fixture.adam : newPhone).revokeDevice(fixture.adam).requireStatus(204)
            try await newPhone.revokeDevice(newPhone.addDevice("Guest")).requireStatus(204)
            let ticket = try await fixture.openCaseInApp()
            try await fixture.submitAnswers(ticket).requireStatus(200)
            try await fixture.airmail.advanceClock("25h")
            #expect(try await fixture.claimCase(ticket).status == 201)
        }
    }

    @Test func revocationOfLastDeviceBySupportContestsCase() async throws {
        try await RecoveryFixture.with { fixture in
            _ = try await fixture.adam.addDevice("Betty")
            try await fixture.support.post("/admin/v1/devices/\(fixture.adam.id)/revoke", ["reason": "a call"])
                .requireStatus(200)
            #expect(
                try await fixture.decideCase("approve", fixture.openVerifiedCase()).statusAndCode == "403 forbidden")
        }
    }

    @Test func flagAddsAdminRequirementToOpenCase() async throws {
        try await RecoveryFixture.with(waitSettings) { fixture in
            let id = try await fixture.openVerifiedCase()
            #expect(try await fixture.fetchCase(id)["stage"] == "waiting")
            try await fixture.performAccountAction("flag")
            #expect(try await fixture.fetchCase(id)["remarks"]["notes"][0]["type"] == "account.flagged")
            #expect(
                try await fixture.decideCase("approve", id, as: fixture.admin).statusAndCode == "409 recovery_waiting")
            try await fixture.airmail.advanceClock("1d")
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            try await fixture.performAccountAction("unflag")
            #expect(try await fixture.decideCase("approve", id).status == 200)
        }
    }

    @Test func approvalWithStaleSeenReasonsIsRejected() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            try await fixture.adam.http.post("/v1/recoveries/\(id)/object").requireStatus(204)
            func approveCase(seenReasons reasons: JSON) async throws -> String {
                try await fixture.admin.post(
                    "/admin/v1/recoveries/\(id)/approve", ["reason": "a call", "seen_reasons": reasons]
                ).statusAndCode
            }
            #expect(try await approveCase(seenReasons: []) == "409 recovery_changed")
            #expect(try await approveCase(seenReasons: ["objection", "flagged"]) == "200")
        }
    }

    @Test func objectionSuspendsApprovalUntilAdminApproves() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            let code = try await fixture.decideCase("approve", id)["code"].string
            try await fixture.adam.http.post("/v1/recoveries/\(id)/object").requireStatus(204)
            #expect(try await fixture.airmail.server.redeemInvitation(code).statusAndCode == "409 recovery_pending")
            #expect(try await fixture.fetchCase(id)["status"] == "verified")
            #expect(try await fixture.decideCase("reissue", id).statusAndCode == "409 recovery_unapproved")
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            #expect(try await fixture.adam.validateToken()["valid"] == true)
            _ = try await fixture.redeemApproval(fixture.decideCase("approve", id, as: fixture.admin))
        }
    }

    @Test(arguments: ["joins", "renames", "registers"])
    func intruderCannotBlockKeyOnlyApproval(action: String) async throws {
        try await RecoveryFixture.with { fixture in
            let owner = try await fixture.airmail.server.createAccount("iPhone")
            if action == "joins" { _ = try await owner.addDevice("Mallory’s Den") }
            if action == "renames" {
                try await owner.http.patch("/v1/devices/\(owner.id)", ["name": "Mallory’s Den"]).requireStatus(200)
            }
            let id = try await fixture.openCase(owner.registration["recovery_key"].string)
            if action == "registers" {
                let facts: JSON = ["facts": ["envelope_name": ["Loot"]]]
                try await fixture.airmail.server.sync.put("/v1/accounts/\(owner.accountID)/facts", facts).requireStatus(
                    204)
            }
            #expect(try await fixture.fetchCase(id)["stage"] == "needs_answers")
            #expect(
                try await fixture.decideCase("approve", id, as: fixture.admin).statusAndCode
                    == "409 recovery_unverified")
            try await fixture.airmail.advanceClock("7d")
            #expect(try await fixture.decideCase("approve", id).statusAndCode == "403 forbidden")
            #expect(
                try await fixture.redeemApproval(fixture.decideCase("approve", id, as: fixture.admin)).accountID
                    == owner.accountID)
        }
    }

    @Test func completedCaseNeverExpiresAndCustomerMessageMentionsFreeze() async throws {
        try await RecoveryFixture.with { fixture in
            let id = try await fixture.openVerifiedCase()
            try await fixture.performAccountAction("freeze")
            let approval = try await fixture.decideCase("approve", id)
            #expect(try approval["words_for_customer"].string.contains("still frozen"))
            _ = try await fixture.redeemApproval(approval)
            #expect(try await fixture.fetchCase(id)["words_for_customer"].string.contains("still frozen"))
            try await fixture.decideCase("reissue", id, as: fixture.admin).requireStatus(200)
            try await fixture.airmail.advanceClock("20d")
            #expect(try await fixture.fetchCase(id)["status"] == "completed")
        }
    }
}
