import TestSupport
import Testing

/// Tests the pages, other than the account page, that could reveal the answers to recovery questions.
@Suite struct ConsoleRedactionTests {
    @Test func earlyNoteDateIsRedactedOnCasePages() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.performAccountAction("notes")
            let day = try await fixture.ageAccount()
            try await fixture.performAccountAction("notes")
            let maria = try await fixture.airmail.createOperator("maria", as: "support").signIn()
            let id = try await fixture.openCase()
            for step in ["", "/verify", "/deny"] {
                let pageText = try await maria.openPage("/console/recoveries/\(id)\(step)").visibleText
                #expect(
                    pageText.ranges(of: "sam, [hidden]").count == 1 && pageText.contains(/sam, [0-9]{4}-/),
                    "\(pageText)")
                #expect(!pageText.contains(day) && !pageText.contains("50 days ago"), "\(pageText)")
            }
            #expect(try await fixture.countAnswerViews() == 0)
        }
    }

    @Test func evidenceRevealsAnswersOnlyInAuditedViews() async throws {
        try await RecoveryFixture.with { fixture in
            let answers = [try await fixture.ageAccount(), "Adam’s Phone"]
            try await fixture.performAccountAction("flag")
            let path = "/console/recoveries/\(try await fixture.openVerifiedCase())"
            let grace = try await fixture.airmail.createOperator("grace", as: "admin").signIn()
            let page = try await grace.openPage(path)
            #expect(
                page.visibleText.contains("Evidence") && !page.visibleText.contains("50 days ago"),
                "\(page.visibleText)")
            #expect(!answers.contains { page.response.text.contains($0) }, "\(page.visibleText)")
            #expect(try await fixture.countAnswerViews() == 0)

            let revealedPages = [
                try await grace.submitForm(page, to: path), try await grace.openPage("\(path)/approve"),
                try await grace.openPage("\(path)/deny"),
            ]
            for page in revealedPages {
                #expect(answers.allSatisfy { page.visibleText.contains($0) }, "\(page.visibleText)")
            }
            #expect(try await fixture.countAnswerViews() == revealedPages.count)
        }
    }

    @Test func revokeFormRedactsLastSeenOnCreationDate() async throws {
        try await RecoveryFixture.with { fixture in
            _ = try await fixture.ageAccount()
            let recoveredDevice = try await fixture.redeemApproval(
                fixture.decideCase("approve", fixture.openVerifiedCase(), "keep_devices"))
            try await fixture.airmail.advanceClock("5d")
            let maria = try await fixture.airmail.createOperator("maria", as: "support").signIn()
            for (device, lastSeen) in [(fixture.adam, "[hidden]"), (recoveredDevice, "5 days ago")] {
                let pageText = try await maria.openPage("/console/devices/\(device.id)/revoke").visibleText
                #expect(pageText.contains("last seen \(lastSeen),"), "\(pageText)")
            }
        }
    }

    @Test func accountAuditTrailRedactsEarlyDatesUntilRevealed() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.performAccountAction("flag")
            _ = try await fixture.ageAccount()
            let vera = try await fixture.airmail.createOperator("vera", as: "viewer").signIn()
            let page = try await vera.openPage("/console/team?account=\(fixture.adam.accountID)&only=changes")
            #expect(page.visibleText.contains("[hidden] sam account.flag"), "\(page.visibleText)")
            #expect(try await fixture.countAnswerViews() == 0)

            let pageText = try await vera.submitForm(page).visibleText
            #expect(pageText.contains("50 days ago sam account.flag"), "\(pageText)")
            #expect(!pageText.contains("account.show"), "The filters still apply.")
            #expect(try await fixture.countAnswerViews() == 1)
        }
    }

    @Test func todayShowsDisputedAccountWithoutPurchaseId() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let account = try await airmail.server.createAccount().accountID
            let jenny = StripeCustomer(account: account)
            let paid =
                [jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 0, jenny.makeLine(0, 365))]
                + jenny.makePaymentEvents(of: 1, on: 0)
            try await airmail.server.deliverStripeEvents(
                paid + [jenny.makeDisputeEvent(of: 1, on: 35, "needs_response")])
            let today = try await airmail.createOperator("vera", as: "viewer").signIn().openPage("/console")
            #expect(today.links.contains("/console/accounts/\(account)"))
            #expect(!today.response.text.contains(jenny.subscriptionID))
        }
    }
}

extension RecoveryFixture {
    /// Advances the clock by 50 days and returns the account's creation date as `YYYY-MM-DD`.
    fileprivate func ageAccount() async throws -> String {
        let days = try await airmail.database.executeSQL(
            "SELECT (created_at AT TIME ZONE 'UTC')::date::text FROM accounts")
        try await airmail.advanceClock("50d")
        return String(days.prefix(10))
    }

    fileprivate func countAnswerViews() async throws -> Int {
        try await admin.get("/admin/v1/audit?action=account.answers&account=\(adam.accountID)")["entries"].items.count
    }
}
