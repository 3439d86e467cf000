import TestSupport
import Testing

@Suite struct ConsoleCaseTests {
    private static let answers = ["answer-device_name": "adams phone", "answer-envelope_name": "holidays"]
    private static let reason = ["reason": "Ticket 1"]

    @Test func invalidAnswersUseNoAttemptAndDoubleSubmitUsesOne() async throws {
        try await RecoveryFixture.with { fixture in
            let maria = try await fixture.airmail.createOperator("maria", as: "support").signIn()
            let id = try await fixture.openCase()
            let form = try await maria.openPage("/console/recoveries/\(id)/verify")
            let invalidSubmissions = [
                (["answer-device_name": "adams phone"], "Two answers are required"),
                (["answer-device_name": "iPhone", "answer-envelope_name": "holidays"], "make or model"),
                (["answer-created_month": "spring", "answer-envelope_name": "holidays"], "not one month"),
            ]
            for (fields, expectedText) in invalidSubmissions {
                let page = try await maria.submitForm(form, fields)
                #expect(page.status == 422 && page.visibleText.contains(expectedText))
            }
            let wrongAnswers = ["answer-device_name": "evas tablet", "answer-envelope_name": "holidays"]
            async let first = maria.submitForm(form, wrongAnswers)
            async let second = maria.submitForm(form, wrongAnswers)
            for page in try await [first, second] { #expect(page.visibleText.contains("Not passed. 2 attempts left")) }
            #expect(try await fixture.fetchCase(id)["attempts_left"] == 2)
            #expect(!fixture.airmail.server.log.contains("evas tablet"))
        }
    }

    @Test func inAppCaseRequiresCaseCodeBeforeQuestions() async throws {
        try await RecoveryFixture.with { fixture in
            let maria = try await fixture.airmail.createOperator("maria", as: "support").signIn()
            let ticket = try await fixture.openCaseInApp()
            let other = try await fixture.openCaseInApp()
            let path = "/console/recoveries/\(try ticket["case_id"].string)"
            #expect(try await maria.openPage("\(path)/verify").status == 403)
            let prompt = try await maria.openPage("\(path)/case-code")
            let rejectedPage = try await maria.submitForm(prompt, ["case_code": other["case_code"].string])
            #expect(
                rejectedPage.visibleText.contains("not this case's code")
                    && !rejectedPage.visibleText.contains("What name"))

            let questions = try await maria.submitForm(prompt, ["case_code": ticket["case_code"].string])
            let failed = try await maria.submitForm(
                questions, ["answer-device_name": "evas", "answer-envelope_name": "x"])
            let passed = try await maria.submitForm(maria.submitForm(failed), Self.answers)
            #expect(passed.visibleText.contains("Passed."))
            let approved = try await maria.submitForm(maria.openPage("\(path)/approve"), Self.reason)
            #expect(approved.visibleText.contains("It has no code"))
            #expect(try await fixture.claimCase(ticket)["account_id"] == .string(fixture.adam.accountID))
        }
    }

    @Test(arguments: ["objection", "note", "revocation"])
    func stalePageCannotApproveCase(change: String) async throws {
        try await RecoveryFixture.with { fixture in
            let grace = try await fixture.airmail.createOperator("grace", as: "admin").signIn()
            let guest = try await fixture.adam.addDevice("Guest")
            try await fixture.performAccountAction("flag")
            let id = try await fixture.openVerifiedCase()
            let form = try await grace.openPage("/console/recoveries/\(id)/approve")
            switch change {
            case "objection": _ = try await fixture.adam.http.post("/v1/recoveries/\(id)/object")
            case "note": try await fixture.performAccountAction("notes")
            default: try await fixture.adam.revokeDevice(guest).requireStatus(204)
            }
            let conflictPage = try await grace.submitForm(form, Self.reason)
            #expect(conflictPage.status == 409 && conflictPage.visibleText.contains("changed since you opened"))
            #expect(try await fixture.fetchCase(id)["status"] == "verified")
            #expect(try await grace.submitForm(conflictPage, Self.reason).visibleText.contains("is approved"))
        }
    }

    @Test func denyLinkIsShownAtEveryStageBeforeCompletion() async throws {
        try await RecoveryFixture.with(["AIRMAIL_SELF_RECOVERY": "3d"]) { fixture in
            let maria = try await fixture.airmail.createOperator("maria", as: "support")
            let ticket = try await fixture.openCaseInApp()
            let path = "/console/recoveries/\(try ticket["case_id"].string)"
            func countDenyLinks() async throws -> Int {
                try await maria.signIn().openPage(path).links.count { $0 == "\(path)/deny" }
            }
            #expect(try await countDenyLinks() == 1)
            try await fixture.submitAnswers(ticket).requireStatus(200)
            #expect(try await countDenyLinks() == 1)
            try await fixture.airmail.advanceClock("4d")
            #expect(try await maria.signIn().openPage(path).visibleText.contains("The customer continues in the app"))
            #expect(try await countDenyLinks() == 1)
        }
    }

    @Test func approvedCaseCanBeReissuedAndUndone() async throws {
        try await RecoveryFixture.with { fixture in
            let grace = try await fixture.airmail.createOperator("grace", as: "admin").signIn()
            let id = try await fixture.openVerifiedCase()
            let oldCode = try await fixture.decideCase("approve", id)["code"].string
            let page = try await grace.submitForm(grace.openPage("/console/recoveries/\(id)/reissue"), Self.reason)
            let code = String(try #require(page.visibleText.firstMatch(of: /Its code is ([A-Z0-9-]+)/)).1)
            #expect(!page.path.contains(code) && !fixture.airmail.server.log.contains(code))
            #expect(
                try await fixture.airmail.server.redeemInvitation(oldCode).statusAndCode == "410 invitation_cancelled")
            let token = try await fixture.airmail.server.redeemInvitation(code).requireStatus(201)["device_token"]
                .string

            let form = try await grace.openPage("/console/recoveries/\(id)/undo")
            #expect(form.visibleText.contains("signs out, for good") && form.visibleText.contains("Evidence"))
            #expect(try await grace.submitForm(form, Self.reason).visibleText.contains("The recovery is undone."))
            #expect(try await fixture.airmail.server.validateToken(token)["valid"] == false)
        }
    }
}
