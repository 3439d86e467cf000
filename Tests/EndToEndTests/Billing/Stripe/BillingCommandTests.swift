import TestSupport
import Testing

@Suite struct BillingCommandTests {
    @Test func unmatchedPaymentIsListedUntilLinkedThenRenews() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            #expect(
                try await ada.runJSONCommand("billing", "status")["providers"] == [
                    ["source": "stripe", "last_heard_at": .null]
                ])
            let jenny = StripeCustomer(account: "3f2a9c1e-0000-4000-8000-000000000000")
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60)),
                StripeCustomer().makeRefundEvent(of: 1, on: 31),
            ])
            #expect(
                try await ada.runJSONCommand("billing", "status")["providers"][0]["last_heard_at"].int >= jenny.start
                    + 40 * 86400
            )
            let list = try await ada.runJSONCommand("billing", "unmatched")
            #expect(list["payments"].items.map { $0["purchase"] } == [.string(jenny.subscriptionID)])
            #expect(list["waiting_messages"] == 1)
            #expect(try await ada.runCommand("billing", "unmatched").stdout.contains(jenny.subscriptionID))
            #expect(try await ada.runCommand("account", "find", jenny.invoiceNumber(1)).stderr.contains("billing link"))

            let linked = try await ada.runJSONCommand(
                "billing", "link", jenny.invoiceNumber(1), adam.accountID, "--reason", "A call")
            #expect(linked["subscription"]["expires_at"] == jenny.timestamp(60))
            #expect(try await ada.runJSONCommand("billing", "unmatched")["payments"] == [])
            try await airmail.server.deliverStripeEvents([
                jenny.makeInvoiceEvent(2, on: 40, jenny.makeLine(60, 90), includesAccount: true)
            ])
            #expect(try await adam.fetchAccount()["subscription"]["expires_at"] == jenny.timestamp(90))
        }
    }

    @Test func relinkingRequiresTransferFlagAndNotifiesPreviousAccount() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            let jenny = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60)),
            ])
            func runLinkCommand(_ arguments: String...) async throws -> String {
                try await ada.startCommand(["billing", "link"] + arguments + ["--reason", "A call", "--json"])
                    .waitForExit().statusAndCode
            }
            #expect(try await runLinkCommand("sub_unknown", betty.accountID) == "1 not_found")
            #expect(try await runLinkCommand(jenny.subscriptionID, betty.accountID) == "1 purchase_in_use")
            #expect(try await runLinkCommand(jenny.subscriptionID, betty.accountID, "--transfer") == "0")
            try await airmail.server.deliverStripeEvents([
                jenny.makeInvoiceEvent(2, on: 60, jenny.makeLine(60, 90), includesAccount: true)
            ])
            let first = try await adam.fetchAccount()
            #expect(first["subscription"]["state"] == "expired" && first["subscription"]["will_renew"] == false)
            #expect(first["notices"].items.map { $0["kind"] } == ["purchase_transferred"])
            #expect(try await betty.fetchAccount()["subscription"]["expires_at"] == jenny.timestamp(90))
        }
    }

    @Test func paymentForRemovedAccountStaysUnmatched() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            let jenny = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60)),
            ])
            try await adam.http.post("/v1/account/erasure").requireStatus(202)
            try await airmail.advanceClock("15d")
            #expect(
                try await airmail.runCommand("sweep", "--confirm-clock", "--json").requireSuccess().json["removed"] == 1
            )

            try await airmail.server.deliverStripeEvents([jenny.makeInvoiceEvent(2, on: 60, jenny.makeLine(60, 90))])
            #expect(try await adam.validateToken()["reason"] == "removed")
            let listed = try await ada.runJSONCommand("billing", "unmatched")["payments"][0]
            #expect(listed["removed_account_id"] == .string(adam.accountID) && listed["ends_at"] == jenny.timestamp(90))
            let relinkOutcome = try await ada.runCommand(
                "billing", "link", jenny.subscriptionID, adam.accountID, "--reason", "x", "--json")
            #expect(relinkOutcome.statusAndCode == "1 account_removed")

            let betty = try await airmail.server.createAccount()
            try await ada.runJSONCommand(
                "billing", "link", jenny.subscriptionID, betty.accountID, "--reason", "Came back")
            #expect(try await betty.fetchAccount()["subscription"]["expires_at"] == jenny.timestamp(90))

            // An event that sets `airmail_account` to the removed account does not relink the purchase.
            try await airmail.server.deliverStripeEvents([
                jenny.makeSubscriptionEvent(
                    "updated", on: 70, until: 90, ["metadata": ["airmail_account": .string(adam.accountID)]],
                    previous: ["metadata": ["airmail_account": .null]])
            ])
            #expect(try await betty.fetchAccount()["subscription"]["expires_at"] == jenny.timestamp(90))
        }
    }

    @Test func invoiceWithoutLinesIsSearchable() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let sam = try await airmail.createOperator("sam", as: "viewer")
            let jenny = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([
                jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60), includesAccount: true),
                jenny.makeInvoiceEvent(2, on: 35),
            ])
            let found = try await sam.runJSONCommand("account", "find", jenny.invoiceNumber(2))["accounts"]
            #expect(found.items.map { $0["account_id"] } == [.string(adam.accountID)])
            #expect(try await adam.fetchSubscriptionField("renews_at") == jenny.timestamp(60))
        }
    }

    @Test func invoiceNumberIsSearchableAndVerifiesRecovery() async throws {
        try await RecoveryFixture.with(StripeCustomer.settings) { fixture in
            let jenny = StripeCustomer(account: fixture.adam.accountID)
            try await fixture.airmail.server.deliverStripeEvents([
                jenny.makeInvoiceEvent(1, on: 30, jenny.makeLine(30, 60)), jenny.makeCheckoutEvent(),
            ])
            let enteredReference = "#" + jenny.invoiceNumber(1).lowercased()
            let found = try await fixture.support.post(
                "/admin/v1/account-searches", ["text": .string(enteredReference)])
            #expect(found["accounts"].items.map { $0["account_id"] } == [.string(fixture.adam.accountID)])
            let id = try await fixture.openCase()
            for (answer, passes) in [(jenny.invoiceNumber(2), false), (enteredReference, true)] {
                let response = try await fixture.verifyCase(
                    id, ["device_name": "adams phone", "payment_reference": answer])
                #expect(response["passed"] == .bool(passes))
            }
        }
    }
}
