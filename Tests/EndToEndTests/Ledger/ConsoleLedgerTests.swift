import TestSupport
import Testing

@Suite struct ConsoleLedgerTests {
    private func submitForm(_ path: String, _ fields: [String: String] = [:], in browser: ConsoleBrowser) async throws
        -> ConsolePage
    {
        try await browser.submitForm(browser.openPage(path), fields.merging(["reason": "Ticket 1"]) { $1 })
    }

    private func findLink(_ substring: String, on page: ConsolePage) throws -> String {
        try #require(page.links.first { $0.contains(substring) })
    }

    @Test func supportRoleGrantsWithinAllowanceAndRevokes() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support").signIn()
            let path = try await submitForm(
                "/console/promotions/grant", ["account": String(adam.accountID.prefix(8))], in: maria
            ).path
            #expect(try await submitForm(path, ["length": "3m"], in: maria).visibleText.contains("could be either"))
            #expect(try await submitForm(path, ["length": "1 year"], in: maria).status == 403)
            let page = try await submitForm(path, ["length": "2 weeks"], in: maria)
            #expect(page.visibleText.contains("Granted 14 days"))
            #expect(
                try await maria.openPage("/console/promotions").links.contains("/console/accounts/\(adam.accountID)"))
            #expect(
                try await submitForm(findLink("/grants/", on: page), in: maria).visibleText.contains(
                    "revoked grant of 14 days"))

            let split = try await submitForm("/console/accounts/\(adam.accountID)/split", in: maria)
            let code = try #require(split.visibleText.firstMatch(of: /(?:[A-Z0-9]{4}-){3}[A-Z0-9]{4}/)).0
            #expect(
                try await airmail.server.redeemInvitation(String(code)).requireStatus(201)["account_id"]
                    != .string(adam.accountID))
        }
    }

    @Test func promoCodesAreCreatedRedeemedAndDisabled() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin").signIn()
            let createdPage = try await submitForm(
                "/console/promotions/codes", ["length": "10 days", "count": "4"], in: ada)
            let codesMatch = try #require(createdPage.response.text.firstMatch(of: /class="copy code"[^>]*>([^<]*)/))
            let codes = codesMatch.1.split(separator: "\n").map { String($0) }
            try #require(codes.count == 4)
            let redeem = "/console/accounts/\(adam.accountID)/redeem"
            #expect(try await submitForm(redeem, ["code": codes[0]], in: ada).visibleText.contains("Redeemed 10 days"))
            #expect(
                try await submitForm("/console/promotions/codes/disable", ["code": codes[1]], in: ada).visibleText
                    .contains(
                        "Disabled 1 code."))
            let list = try await ada.openPage("/console/promotions")
            #expect(
                try await submitForm(findLink("?batch=", on: list), ["whole_batch": "yes"], in: ada).visibleText
                    .contains(
                        "Disabled 3 codes."))
            #expect(try await submitForm(redeem, ["code": codes[2]], in: ada).visibleText.contains("withdrawn"))
        }
    }

    @Test func stalePageCannotRefundTransferredPayment() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin").signIn()
            let paid = try await submitForm(
                "/console/accounts/\(adam.accountID)/payment", ["reference": "INV-7", "length": "1y"], in: ada)
            let stale = try await ada.openPage(findLink("/refund?", on: paid))
            let review = try await submitForm(
                findLink("/move-payment?", on: paid), ["account": betty.accountID], in: ada)
            let moved = try await ada.submitForm(review, ["reason": "Wrong account"])
            #expect(moved.path.contains(betty.accountID) && moved.visibleText.contains("Moved"))
            #expect(try await ada.submitForm(stale, ["reason": "Ticket 2"]).status == 404)
            #expect(try await submitForm(findLink("/refund?", on: moved), in: ada).visibleText.contains("Refunded."))
        }
    }

    @Test func unmatchedPaymentIsLinkedAndTransferRequiresConfirmation() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin").signIn()
            let jenny = StripeCustomer()
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 0, jenny.makeLine(0, 300)),
            ])
            let form = try await ada.submitForm(ada.openPage("/console"), to: "/console/payments")
            #expect(form.response.text.contains(jenny.subscriptionID) && !form.path.contains(jenny.subscriptionID))
            let review = try await ada.submitForm(form, ["reference": jenny.subscriptionID, "account": adam.accountID])
            #expect(
                try await ada.submitForm(review, ["reason": "Ticket 1"]).visibleText.contains(
                    "is linked to this account"))

            let transferPage = try await submitForm(
                "/console/accounts/\(betty.accountID)/link", ["reference": jenny.invoiceNumber(1)], in: ada)
            #expect(transferPage.visibleText.contains("It has paid for account \(adam.accountID.prefix(8))"))
            #expect(try await ada.submitForm(transferPage, ["reason": "Ticket 2"]).status == 409)
            #expect(
                try await ada.submitForm(transferPage, ["reason": "Ticket 2", "transfer": "yes"]).path.contains(
                    betty.accountID))
        }
    }

    @Test(arguments: ["/promotions/campaign/run", "/payments/link/confirm", "/accounts/ID/move-payment/confirm"])
    func supportRoleCannotPostAdminConfirmation(path: String) async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "support").signIn()
            var fields = try await maria.openPage("/console").findForm("/console/sign-out").hidden
            fields.merge([
                "name": "outage", "length": "3 days", "audience": "all", "account": adam.accountID, "reason": "A test",
            ]) { $1 }
            let before = try await adam.fetchAccount()["subscription"]
            let response = try await maria.http.post(
                "/console" + path.replacing("ID", with: adam.accountID), form: fields)
            #expect(response.status == 403)
            #expect(try await adam.fetchAccount()["subscription"] == before)
        }
    }

    @Test func campaignConfirmationReportsStatesAndReactivation() async throws {
        try await Airmail.with { airmail in
            let expiredDevice = try await airmail.server.createAccount()
            try await airmail.advanceClock("20d")
            _ = try await airmail.server.createAccount()
            let browser = try await airmail.createOperator("ada", as: "admin").signIn()
            var fields = ["name": "outage", "length": "1 day", "audience": "all"]
            let confirmation = try await submitForm("/console/promotions/campaign", fields, in: browser)
            let resubmission = try await browser.submitForm(confirmation, ["reason": ""])
            for page in [confirmation, resubmission] {
                #expect(page.visibleText.contains("By state: 1 active, 0 in grace, 1 expired."))
                #expect(page.visibleText.contains("reactivates 1 expired account and restarts its retention"))
            }

            fields["audience"] = "active,grace"
            let unexpiredOnly = try await submitForm("/console/promotions/campaign", fields, in: browser)
            #expect(!unexpiredOnly.visibleText.contains("reactivates"))
            let resultPage = try await browser.submitForm(unexpiredOnly, ["reason": "Outage"])
            #expect(resultPage.visibleText.contains("Granted 1 day to 1 account."))
            #expect(try await expiredDevice.validateToken()["state"] == "expired")
        }
    }

    @Test func supportRolePreviewsCampaignAndOnlyAdminRunsCampaign() async throws {
        try await Airmail.with { airmail in
            for _ in 0..<2 { _ = try await airmail.server.createAccount() }
            let maria = try await airmail.createOperator("maria", as: "support").signIn()
            let ada = try await airmail.createOperator("ada", as: "admin").signIn()
            let campaignFields = ["name": "outage", "length": "3 days", "audience": "active"]
            let dryRunPage = try await submitForm("/console/promotions/campaign", campaignFields, in: maria)
            #expect(
                dryRunPage.visibleText.contains("would grant 3 days to 2 accounts.")
                    && dryRunPage.visibleText.contains("Only an admin"))
            let review = try await submitForm("/console/promotions/campaign", campaignFields, in: ada)
            #expect(
                try await ada.submitForm(review, ["reason": ""]).visibleText.contains(
                    "gives 3 days to every active account"))
            #expect(
                try await ada.submitForm(review, ["reason": "Outage"]).visibleText.contains(
                    "Granted 3 days to 2 accounts."))
            #expect(
                try await submitForm("/console/promotions/campaign", campaignFields, in: ada).visibleText.contains(
                    "Skipped 2 accounts"))
            let revoked = try await submitForm("/console/promotions/campaign/revoke?name=outage", in: ada)
            #expect(revoked.visibleText.contains("Revoked the grants of 2 accounts."))
        }
    }
}
