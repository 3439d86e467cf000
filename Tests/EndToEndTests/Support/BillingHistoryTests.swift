import TestSupport
import Testing

/// Tests the billing details that `account show` and `account history` display to support.
struct BillingHistoryTests {
    @Test func accountShowDistinguishesRefundChargebackDisputeAndDoublePayment() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "viewer")
            let jenny = StripeCustomer(account: adam.accountID)
            func makePaidInvoiceEvents(invoiceNumber: Int, from startDay: Int, until endDay: Int) -> [JSON] {
                [jenny.makeInvoiceEvent(invoiceNumber, on: startDay, jenny.makeLine(startDay, endDay))]
                    + jenny.makePaymentEvents(of: invoiceNumber, on: startDay)
            }
            try await airmail.server.deliverStripeEvents(
                [jenny.makeCheckoutEvent()] + makePaidInvoiceEvents(invoiceNumber: 1, from: 0, until: 20) + [
                    jenny.makeDisputeEvent(of: 1, on: 10, "lost")
                ])
            try await airmail.server.deliverStripeEvents(
                makePaidInvoiceEvents(invoiceNumber: 2, from: 20, until: 385) + [
                    jenny.makeSubscriptionEvent("updated", on: 20, until: 385), jenny.makeRefundEvent(of: 2, on: 38),
                ])
            var screen = try await maria.runAccountShow(for: adam)
            #expect(
                screen.contains("expired") && !screen.contains("renews") && screen.contains("Its next period starts"))
            #expect(screen.contains("Chargeback (\(jenny.invoiceID(1)))") && screen.contains("charged back stripe"))
            #expect(screen.contains("Refund (\(jenny.invoiceID(2)))") && screen.contains("refunded stripe"))
            #expect(try await maria.fetchChangeCauses(for: adam) == ["payment", "chargeback", "payment", "refund"])

            let payments = ["pi_first", "pi_second"].map { (id: JSON) in
                jenny.makeEvent(
                    "invoice_payment.paid", on: 39,
                    ["invoice": .string(jenny.invoiceID(3)), "amount_paid": 500, "payment": ["payment_intent": id]])
            }
            let invoice = jenny.makeInvoiceEvent(3, on: 39, jenny.makeLine(39, 404))
            let overpaidInvoice = invoice["data"]["object"].with(["amount_due": 500, "amount_paid": 1000])
            let dispute = jenny.makeEvent(
                "charge.dispute.created", on: 40,
                ["id": "dp_1", "payment_intent": "pi_first", "status": "needs_response"])
            try await airmail.server.deliverStripeEvents(
                [jenny.makeEvent("invoice.paid", on: 39, overpaidInvoice)] + payments + [dispute])
            screen = try await maria.runAccountShow(for: adam)
            #expect(screen.contains("Paid twice") && screen.contains("Open dispute"))
            #expect(
                try await maria.runCommand("account", "find", "dp_1").stdout.contains(
                    "An id of purchase \(jenny.subscriptionID)."))
        }
    }

    @Test(arguments: [
        ("past_due", "Declined payment", "declined_payment"), ("paused", "Paused: it gives no more time", "pause"),
    ])
    func stoppedStripeSubscriptionShowsCause(status: String, expectedText: String, expectedCause: String) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let maria = try await airmail.createOperator("maria", as: "viewer")
            let jenny = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([
                jenny.makeCheckoutEvent(), jenny.makeInvoiceEvent(1, on: 0, jenny.makeLine(0, 30)),
                jenny.makeSubscriptionEvent("created", on: 0, until: 30),
                jenny.makeSubscriptionEvent("updated", on: 30, until: 60),
                jenny.makeSubscriptionEvent("updated", on: 31, until: 60, ["status": .string(status)]),
            ])
            let screen = try await maria.runAccountShow(for: adam)
            #expect(screen.contains(expectedText) && !screen.contains("renew"))
            #expect(try await maria.fetchChangeCauses(for: adam) == ["payment", "new_period", .string(expectedCause)])
        }
    }

    @Test func unmatchedPaymentShowsProblem() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let jenny = StripeCustomer(account: try await airmail.server.createAccount().accountID)
            try await airmail.server.deliverStripeEvents([jenny.makeOrderEvent(on: 40, length: "12m")])
            let root = try await airmail.createOperator("root", as: "admin")
            let problem = try await root.runJSONCommand("billing", "unmatched")["payments"][0]["problem"].string
            #expect(try await root.runCommand("billing", "unmatched").stdout.contains(problem))
            #expect(try await root.runCommand("billing", "unmatched", "--csv").stdout.contains(",problem"))
        }
    }

    @Test func appStoreHistoryIsChronological() async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let maria = try await fixture.airmail.createOperator("maria", as: "viewer")
            let first = fixture.makePurchase(-40 ..< -10, by: adam)
            let second = fixture.makeRenewal(-8..<22, of: first)
            try await fixture.sendNotification("SUBSCRIBED", first, day: -40)
            let retry: JSON = ["gracePeriodExpiresDate": fixture.unixMilliseconds(6), "isInBillingRetryPeriod": true]
            try await fixture.postNotification(
                fixture.makeNotification("DID_FAIL_TO_RENEW", first, day: -10, renewal: retry, data: ["status": 4])
            ).requireStatus(200)
            var screen = try await maria.runAccountShow(for: adam)
            #expect(screen.contains("Past due") && screen.contains("Declined payment") && !screen.contains("renews"))

            try await fixture.sendNotification("DID_RENEW", second, day: -8)
            let autoRenewDisabled: JSON = ["autoRenewStatus": 0]
            try await fixture.postNotification(
                fixture.makeNotification("DID_CHANGE_RENEWAL_STATUS", second, day: -5, renewal: autoRenewDisabled)
            )
            .requireStatus(200)
            let refunded = second.with(["revocationDate": fixture.unixMilliseconds(-2), "revocationReason": 0])
            try await fixture.postNotification(
                fixture.makeNotification("REFUND", refunded, day: -2, renewal: autoRenewDisabled)
            ).requireStatus(200)
            screen = try await maria.runAccountShow(for: adam)
            #expect(screen.contains("Nothing more will be charged") && screen.contains("refunded app_store"))
            #expect(
                try await maria.fetchChangeCauses(for: adam) == [
                    "payment", "declined_payment", "payment", "renewal_off", "refund",
                ])
        }
    }

    @Test func historyDistinguishesManualRefundFromTransfer() async throws {
        try await Airmail.with(["AIRMAIL_TRIAL": "0"]) { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await airmail.server.createAccount()
            let root = try await airmail.createOperator("root", as: "admin")
            try await root.runMutation("payment", "record", adam.accountID, "--reference", "INV-7", "--for", "30d")
                .requireSuccess()
            try await airmail.advanceClock("10d")
            let moved = try await root.runCommand(
                "payment", "transfer", "INV-7", betty.accountID, "--reason", "T", "--yes")
            #expect(moved.stdout.hasPrefix("Moved 20 days."))
            try await root.runMutation("payment", "refund", "INV-7", "--yes").requireSuccess()

            #expect(try await root.runAccountShow(for: adam).contains("transferred payment INV-7"))
            #expect(try await root.runAccountShow(for: betty).contains("refunded payment INV-7"))
            #expect(try await root.fetchChangeCauses(for: adam) == ["payment", "transfer_out"])
            #expect(try await root.fetchChangeCauses(for: betty) == ["transfer_in", "refund"])
            #expect(
                try await airmail.database.executeSQL("SELECT count(*) FROM events WHERE data::text ILIKE '%inv-7%'")
                    == "0")
        }
    }
}

extension TestOperator {
    /// Returns the text that `account show` prints for `device`, and checks that no line exceeds 80 columns.
    fileprivate func runAccountShow(for device: Device) async throws -> String {
        let terminal = try startInTerminal("account", "show", device.accountID)
        #expect(try await terminal.waitForExit() == 0)
        #expect(terminal.screen.split(separator: "\n").filter { $0.count > 80 } == [])
        return terminal.normalizedText
    }

    /// Returns the `cause` of each `subscription.changed` event, oldest first.
    fileprivate func fetchChangeCauses(for device: Device) async throws -> [JSON] {
        try await runJSONCommand("account", "history", device.accountID)["events"].items.reversed()
            .filter { $0["type"] == "subscription.changed" }.map { $0["data"]["cause"] }
    }
}
