import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailBilling

@Suite struct StripeRuleTests {
    private func makePermutations(of items: [Int]) -> [[Int]] {
        items.isEmpty
            ? [[]] : items.flatMap { first in makePermutations(of: items.filter { $0 != first }).map { [first] + $0 } }
    }

    private func makePurchase(_ events: JSON...) throws -> Purchase {
        var store = StripeMessageStore()
        try store.insertEvents(events)
        return try store.purchase
    }

    /// Messages are sorted by time and then id, so the test assigns ids in arrival order for each permutation.
    @Test(
        arguments: StripeEventTestCase.word + StripeEventTestCase.arrears + StripeEventTestCase.paymentIncidents
            + StripeEventTestCase.refundReversals,
        StripeCustomer.APISchema.allCases)
    func purchaseIsIndependentOfEventOrder(scenario: StripeEventTestCase, schema: StripeCustomer.APISchema) throws {
        let stripeCustomer = StripeCustomer(schema: schema)
        let messages = try scenario.events(stripeCustomer).map(ProviderMessage.init(stripeEvent:))
        for order in makePermutations(of: Array(messages.indices)) {
            var store = StripeMessageStore()
            for (arrivalIndex, index) in order.enumerated() {
                var message = messages[index]
                message.id = "evt_\(arrivalIndex)"
                store.insertMessages([message])
            }
            let purchase = try store.purchase
            let dates = purchase.computeDates(since: stripeCustomer.start)
            try #require(
                [dates.expiresAt, dates.graceEndsAt].map { $0?.seconds }
                    == scenario.expectedDays.map { stripeCustomer.start + $0 * 86400 }
            )
            try #require(purchase.state == scenario.state)
            try #require(purchase.incidents.map(\.kind) == scenario.incidents)
        }
    }

    @Test func checkoutMetadataLinksAccount() throws {
        let account = ID<Account>.random()
        let session = StripeCustomer().makeCheckoutEvent().withStripeFields([
            "metadata": ["airmail_account": "\(account.description)"]
        ])
        #expect(try makePurchase(session).claims.map(\.account) == [account])
    }

    @Test(
        arguments: [("12m", nil), ("36 m", nil), ("37m", 37), ("12min", 12), ("1h12m", 72), ("1mo", 44640)]
            as [(String, Int?)])
    func ambiguousMinuteSuffixIsRejectedUpTo36(durationText: String, expectedMinutes: Int?) throws {
        let order = try makePurchase(
            StripeCustomer(account: ID<Account>.random().description).makeOrderEvent(
                on: 0, length: .string(durationText)))
        #expect(order.entries.first?.term.length == expectedMinutes.map(TimeSpan.minutes))
        #expect(order.claims.isEmpty == (expectedMinutes == nil))
        #expect((order.problem?.contains("write \(durationText.prefix(2))mo") == true) == (expectedMinutes == nil))
    }

    @Test(arguments: [true, false]) func failedFirstDebitCreatesNoEntryButKeepsRenewalDate(isLive: Bool) throws {
        let stripeCustomer = StripeCustomer(isLive: isLive)
        let failed = try makePurchase(
            stripeCustomer.makeSubscriptionEvent("created", on: 0, from: 0, until: 365),
            stripeCustomer.makePaymentFailedEvent(invoiceNumber: 1, on: 5, line: stripeCustomer.makeLine(0, 365)))
        #expect(failed.entries.isEmpty && failed.isSandbox == !isLive)
        #expect(failed.renewsAt?.seconds == stripeCustomer.start + 365 * 86400)
    }

    @Test func missingInvoicesAndLinesAreReported() throws {
        let stripeCustomer = StripeCustomer()
        let active = stripeCustomer.makeUpdateEvent(on: 0, from: 0, until: 30)
        let partial = stripeCustomer.makeInvoiceEvent(1, on: 0, stripeCustomer.makeLine(0, 30), hasMore: true)
        #expect(try makePurchase(active).missingDataKey == "invoices")
        let truncated = try makePurchase(active, partial)
        let complete = try makePurchase(
            active, partial, stripeCustomer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 360))
        #expect(truncated.missingDataKey == "lines of \(stripeCustomer.invoiceID(1))" && truncated.problem == nil)
        #expect(try makePurchase(partial).problem?.contains(stripeCustomer.invoiceID(1)) == true)
        #expect(complete.missingDataKey == nil && complete.problem == nil)
    }

    /// The subscription has a monthly and an annual item, and the event omits the annual item's line.
    @Test(arguments: [(0, 365), (30, 60)])
    func truncatedInvoiceCoversItemsThatItRenews(invoiceDay: Int, expectedEndDay: Int) throws {
        let customer = StripeCustomer()
        let items = [(invoiceDay, invoiceDay + 30), (0, 365)].map { startDay, endDay -> JSON in
            ["current_period_start": customer.timestamp(startDay), "current_period_end": customer.timestamp(endDay)]
        }
        let purchase = try makePurchase(
            customer.makeUpdateEvent(on: invoiceDay, from: 0, until: 0, fields: ["items": ["data": .array(items)]]),
            customer.makeInvoiceEvent(1, on: invoiceDay, customer.makeLine(invoiceDay, invoiceDay + 30), hasMore: true))
        #expect(try purchase.entries.map(\.term.end?.seconds) == [customer.timestamp(expectedEndDay).int])
    }

    @Test func truncatedInvoiceWithOnlyCreditsCoversSubscriptionPeriod() throws {
        let customer = StripeCustomer()
        let credit = customer.makeLine(15, 30, amount: -900, isProration: true)
        let purchase = try makePurchase(
            customer.makeUpdateEvent(on: 30, from: 30, until: 60, fields: ["status": "past_due"]),
            customer.makeInvoiceEvent(2, on: 33, credit, hasMore: true).withStripeFields(["amount_paid": 100]))
        #expect(try purchase.computeDates(since: customer.start).expiresAt?.seconds == customer.timestamp(60).int)
    }

    @Test func bankPaymentStaysPendingUntilSuccessOrFailure() throws {
        let stripeCustomer = StripeCustomer(account: ID<Account>.random().description)
        let pending = stripeCustomer.makeOrderEvent(on: 0, length: "30d", status: "unpaid")
        let pendingPurchase = try makePurchase(pending)
        #expect(
            pendingPurchase.state == .awaitingPayment && pendingPurchase.entries.isEmpty
                && pendingPurchase.claims.count == 1)
        let failed = try makePurchase(
            pending, stripeCustomer.makeOrderEvent(on: 3, length: "30d", status: "unpaid", as: "async_payment_failed"))
        #expect(failed.state == .ended && failed.entries.isEmpty)
        let paid = try makePurchase(
            pending, stripeCustomer.makeOrderEvent(on: 3, length: "30d", as: "async_payment_succeeded"))
        #expect(paid.state == .ended && paid.entries.map(\.start.seconds) == [stripeCustomer.start + 3 * 86400])
    }

    @Test func scrubbingKeepsIdsAndRemovesPersonalData() throws {
        let stripeCustomer = StripeCustomer()
        let item: JSON = [
            "current_period_end": stripeCustomer.timestamp(30), "quantity": 7,
            "price": ["id": "price_1", "product": "prod_1", "nickname": "Rosen"],
        ]
        let customer: JSON = [
            "id": .string(stripeCustomer.customerID), "email": "jenny@example.com", "number": "Rosen",
        ]
        let event = stripeCustomer.makeUpdateEvent(
            on: 0, from: 0, until: 30, fields: ["items": ["data": [item]], "customer": customer])
        let body = try ProviderMessage(stripeEvent: event).body
        let storedItem = body["data"]?["object"]?["items"]?.listItems.first
        #expect(
            storedItem?["quantity"]?.integer == 7
                && storedItem?["price"]?.extractIds("id", "product") == ["price_1", "prod_1"])
        #expect(!"\(body)".contains("Rosen") && !"\(body)".contains("@"))
        #expect(
            try makePurchase(
                event, stripeCustomer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
                stripeCustomer.makeDisputeEvent(of: 1, on: 5, "won")
            ).searchIds
                == [
                    stripeCustomer.chargeID(1), stripeCustomer.customerID, stripeCustomer.disputeID(1),
                    stripeCustomer.intentID(1),
                ])
    }

    @Test func corruptStoredMessageThrows() throws {
        let stripeCustomer = StripeCustomer()
        var store = StripeMessageStore()
        try store.insertEvents([
            stripeCustomer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
            stripeCustomer.makeEvent("something.new", on: 0, [:]),
        ])
        #expect(try store.purchase.entries.count == 1)
        var corrupted = try ProviderMessage(
            stripeEvent: stripeCustomer.makePaidInvoiceEvent(invoiceNumber: 2, from: 30, until: 60))
        corrupted.body = .object(["id": .string(corrupted.id)])
        store.insertMessages([corrupted])
        #expect(throws: MessageParseError.self) { try store.purchase }
    }
}
