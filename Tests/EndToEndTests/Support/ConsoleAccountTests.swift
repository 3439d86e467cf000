import TestSupport
import Testing

@Suite struct ConsoleAccountTests {
    private static let reason = ["reason": "Ticket 1"]

    @Test func answersAreRedactedUntilRevealedAndRevealIsAudited() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let customer = try await CustomerFixture(airmail)
            let ada = try await airmail.createOperator("ada", as: "admin")
            let vera = try await airmail.createOperator("vera", as: "viewer")
            let jenny = StripeCustomer(account: customer.accountID)
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 0, jenny.makeLine(0, 300)),
            ])
            try await ada.runJSONCommand(
                "payment", "record", customer.accountID, "--reference", "INV-7", "--for", "1y", "--reason", "Bank")
            try await airmail.advanceClock("100d")
            let answers = [CustomerFixture.deviceName, customer.creationMonth, "INV-7", jenny.subscriptionID]
            let browser = try await vera.signIn()
            let path = "/console/accounts/\(customer.accountID)"
            func countAnswerViews() async throws -> Int {
                try await ada.http.get("/admin/v1/audit?operator=vera&action=account.answers")["entries"].items.count
            }

            let account = try await browser.openPage(path)
            let history = try await browser.openPage("\(path)/history")
            for page in [account, history] {
                let leakedAnswers = answers.filter { page.visibleText.contains($0) || page.response.text.contains($0) }
                #expect(page.status == 200 && leakedAnswers.isEmpty, "\(leakedAnswers)")
            }
            #expect(try await countAnswerViews() == 0)
            let pageText = try await browser.submitForm(account, to: path).visibleText
            #expect(answers.allSatisfy { pageText.contains($0) }, "\(pageText)")
            #expect(try await browser.submitForm(history).visibleText.contains(customer.creationMonth))
            #expect(try await countAnswerViews() == 2)
        }
    }

    @Test func eachSafeguardCanBeSetAndCleared() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin").signIn()
            let path = "/console/accounts/\(adam.accountID)"
            for (setAction, clearAction, alert) in [
                ("freeze", "unfreeze", "Frozen."), ("flag", "unflag", "Flagged."), ("hold", "release", "On hold."),
                ("erase", "cancel-erasure", "Erasure is due"),
            ] {
                let page = try await ada.submitForm(ada.openPage("\(path)/\(setAction)"), Self.reason)
                #expect(
                    page.visibleText.contains(alert) && page.links.contains("\(path)/\(clearAction)"),
                    "\(page.visibleText)")
                let after = try await ada.submitForm(ada.openPage("\(path)/\(clearAction)"), Self.reason)
                #expect(after.status == 200 && !after.visibleText.contains(alert))
            }
            let export = try await ada.submitForm(ada.openPage("\(path)/export"))
            #expect(export.response["account_id"] == .string(adam.accountID))

            let revocation = try await ada.openPage("/console/devices/\(adam.id)/revoke")
            #expect(revocation.visibleText.contains("It is the last one") && !revocation.visibleText.contains("Adam"))
            _ = try await ada.submitForm(revocation, Self.reason)
            #expect(try await adam.validateToken()["valid"] == false)
        }
    }

    @Test func releasingLastRemovalBlockerShowsWarning() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "admin")
            for action in ["erase", "hold"] {
                try await maria.runJSONCommand("account", action, adam.accountID, "--reason", "Ticket 1", "--yes")
            }
            // The erasure becomes due after 336 hours, while the form is open.
            try await airmail.advanceClock("334h")
            let browser = try await maria.signIn()
            let form = try await browser.openPage("/console/accounts/\(adam.accountID)/release")
            #expect(!form.visibleText.contains("overdue"))
            try await airmail.advanceClock("3h")
            let conflictPage = try await browser.submitForm(form, Self.reason)
            #expect(conflictPage.status == 409 && conflictPage.visibleText.contains("the next sweep will remove it"))
            #expect(try await maria.runJSONCommand("account", "show", adam.accountID)["held"] == true)
        }
    }

    /// A freeze pauses an erasure, so the erasure is due after unfreezing only if it was due before the freeze.
    @Test(arguments: [("1d", false), ("15d", true)])
    func unfreezeWarnsOnlyIfErasureIsDue(frozenAfter: String, isRemoved: Bool) async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            try await ada.runJSONCommand("account", "erase", adam.accountID, "--reason", "Ticket 1", "--yes")
            try await airmail.advanceClock(frozenAfter)
            try await ada.runJSONCommand("account", "freeze", adam.accountID, "--reason", "Ticket 1")
            try await airmail.advanceClock("20d")
            let browser = try await ada.signIn()
            let path = "/console/accounts/\(adam.accountID)/unfreeze"
            let form = try await browser.openPage(path)
            for page in [form, try await browser.submitForm(form, Self.reason)] {
                #expect(page.status == 200 && page.visibleText.contains("overdue") == isRemoved, "\(page.visibleText)")
            }
            #expect(try await airmail.runSweep("--confirm-clock").json["removed"] == (isRemoved ? 1 : 0))
            #expect(try await !browser.openPage(path).visibleText.contains("overdue"))
        }
    }

    @Test func unfreezeReportsResumedErasure() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            try await ada.runJSONCommand("account", "erase", adam.accountID, "--reason", "Ticket 1", "--yes")
            try await ada.runJSONCommand("account", "freeze", adam.accountID, "--reason", "Ticket 1")
            let browser = try await ada.signIn()
            let form = try await browser.openPage("/console/accounts/\(adam.accountID)/unfreeze")
            #expect(form.visibleText.contains("An erasure is pending"))
            #expect(try await browser.submitForm(form, Self.reason).visibleText.contains("It can be removed from"))

            try await ada.runJSONCommand("account", "freeze", adam.accountID, "--reason", "Ticket 1")
            let result = try await ada.runCommand("account", "unfreeze", adam.accountID, "--reason", "Ticket 1")
                .requireSuccess()
            #expect(result.stdout.contains("It can be removed from") && result.stdout.contains("account hold"))
        }
    }

    @Test func releaseReportsLapseRemovalDueBeforeErasure() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            for duration in ["1000d", "27d"] {
                try await airmail.advanceClock(duration)
                try await airmail.runSweep("--confirm-clock").requireSuccess()
            }
            try await ada.runJSONCommand("account", "hold", adam.accountID, "--reason", "Ticket 1")
            try await ada.runJSONCommand("account", "erase", adam.accountID, "--reason", "Ticket 1", "--yes")
            let result = try await ada.runCommand("account", "release", adam.accountID, "--reason", "Ticket 1")
                .requireSuccess()
            #expect(result.stdout.contains("(in 3 days)"), "\(result)")
        }
    }

    @Test(arguments: ["nothing", "hold", "purchase"])
    func unfreezeWarnsOfLapseOnlyWithoutOtherBlockers(removalBlocker: String) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            try await ada.runJSONCommand("account", "freeze", adam.accountID, "--reason", "Ticket 1")
            for duration in ["1000d", "31d"] {
                try await airmail.advanceClock(duration)
                #expect(try await airmail.runSweep("--confirm-clock").json["removed"] == 0)
            }
            if removalBlocker == "hold" {
                try await ada.runJSONCommand("account", "hold", adam.accountID, "--reason", "Ticket 1")
            }
            if removalBlocker == "purchase" {
                try await airmail.server.deliverStripeEvents([
                    StripeCustomer(account: adam.accountID).makeCheckoutEvent()
                ])
            }
            let browser = try await ada.signIn()
            let isRemoved = removalBlocker == "nothing"
            let form = try await browser.openPage("/console/accounts/\(adam.accountID)/unfreeze")
            for page in [form, try await browser.submitForm(form, Self.reason)] {
                #expect(
                    page.status == 200 && page.visibleText.contains("next sweep") == isRemoved, "\(page.visibleText)")
            }
            #expect(try await airmail.runSweep("--confirm-clock").json["removed"] == (isRemoved ? 1 : 0))
        }
    }

    @Test(arguments: [["freeze", "unfreeze"], ["flag", "unflag"], ["hold", "release"]])
    func staleFormDoesNotClearNewerSafeguard(actions: [String]) async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support")
            let browser = try await maria.signIn()
            let path = "/accounts/\(adam.accountID)"
            func postAction(_ action: String, withReason reason: String) async throws {
                try await maria.http.post("/admin/v1\(path)/\(action)", ["reason": .string(reason)]).requireStatus(200)
            }
            try await postAction(actions[0], withReason: "The first call")
            let form = try await browser.openPage("/console\(path)/\(actions[1])")
            #expect(form.visibleText.contains("The first call"))
            try await postAction(actions[1], withReason: "All is well")
            try await postAction(actions[0], withReason: "A new intruder")
            let conflictPage = try await browser.submitForm(form, Self.reason)
            #expect(conflictPage.status == 409 && conflictPage.visibleText.contains("A new intruder"))
            #expect(try await browser.openPage("/console\(path)").links.contains("/console\(path)/\(actions[1])"))
        }
    }

    @Test func staleUnfreezeFormFailsAfterDeviceJoins() async throws {
        try await RecoveryFixture.with { fixture in
            let maria = try await fixture.airmail.createOperator("maria", as: "support").signIn()
            try await fixture.performAccountAction("freeze")
            let form = try await maria.openPage("/console/accounts/\(fixture.adam.accountID)/unfreeze")
            _ = try await fixture.redeemApproval(fixture.decideCase("approve", fixture.openVerifiedCase()))
            let conflictPage = try await maria.submitForm(form, Self.reason)
            #expect(conflictPage.status == 409 && conflictPage.visibleText.contains("device joined"))
            #expect(try await maria.submitForm(conflictPage, Self.reason).visibleText.contains("Account unfrozen"))
        }
    }

    @Test func trialEndDateIsRedactedOnAccountAndHistoryPages() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let vera = try await airmail.createOperator("vera", as: "viewer")
            let end = try await airmail.database.executeSQL(
                "SELECT (expires_at AT TIME ZONE 'UTC')::date::text FROM accounts")
            let day = try #require(end.split(separator: "\n").first)
            try await airmail.advanceClock("50d")
            let browser = try await vera.signIn()
            let path = "/console/accounts/\(adam.accountID)"
            for page in [try await browser.openPage(path), try await browser.openPage("\(path)/history")] {
                #expect(page.visibleText.contains("covered until [hidden]"))
                #expect(
                    !page.visibleText.contains(day) && !page.visibleText.contains("36 days ago"), "\(page.visibleText)")
                #expect(try await browser.submitForm(page).visibleText.contains(day))
            }
        }
    }

    @Test func supportActionDatesDoNotRevealCreationDate() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            for safeguard in ["freeze", "flag", "hold"] {
                _ = try await ada.runJSONCommand("account", safeguard, adam.accountID, "--reason", "stolen phone")
            }
            _ = try await ada.runJSONCommand("account", "note", adam.accountID, "stolen phone")
            let days = try await airmail.database.executeSQL(
                "SELECT (created_at AT TIME ZONE 'UTC')::date::text FROM accounts")
            let day = try #require(days.split(separator: "\n").first)
            try await airmail.advanceClock("50d")
            let browser = try await ada.signIn()
            for step in ["", "/unfreeze", "/unflag", "/release"] {
                let pageText = try await browser.openPage("/console/accounts/\(adam.accountID)\(step)").visibleText
                #expect(pageText.contains("stolen phone") && pageText.contains("[hidden]"), "\(pageText)")
                #expect(!pageText.contains(day) && !pageText.contains("50 days ago"), "\(pageText)")
            }
        }
    }

    @Test func forbiddenFormSubmissionIsAudited() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let sam = try await airmail.createOperator("sam", as: "support")
            let browser = try await sam.signIn()
            let csrfFields = try await browser.openPage("/console").findForm("/console/sign-out").hidden
            for step in ["export", "erase"] {
                let response = try await browser.http.post(
                    "/console/accounts/\(adam.accountID)/\(step)", form: csrfFields)
                #expect(response.status == 403)
            }
            let rejectedEntries = try await sam.http.get("/admin/v1/audit?refused=true")["entries"].items
            #expect(rejectedEntries.map { $0["action"] } == ["account.erase", "account.export"])
            #expect(rejectedEntries.allSatisfy { $0["account_id"] == .string(adam.accountID) })
        }
    }

    @Test func htmlInNamesNotesAndReasonsIsEscaped() async throws {
        try await Airmail.with { airmail in
            let markup = #""><marquee>'&amp;"#
            let adam = try await airmail.server.createAccount(markup)
            let ada = try await airmail.createOperator("ada", as: "admin").signIn()
            let path = "/console/accounts/\(adam.accountID)"
            let noted = try await ada.submitForm(ada.openPage("\(path)/note"), ["text": markup, "reason": markup])
            let flagged = try await ada.submitForm(ada.openPage("\(path)/flag"), ["reason": markup])
            let opened = try await ada.submitForm(
                ada.openPage("/console/recoveries/new"),
                ["recovery_key": adam.registration["recovery_key"].string, "reason": markup])
            let revealed = try await ada.submitForm(flagged, to: path)
            let list = try await ada.openPage("/console/recoveries")
            for page in [noted, flagged, opened, revealed, list] {
                #expect(page.visibleText.contains(markup) && !page.response.text.contains("<marquee"), "\(page.path)")
            }
        }
    }
}
