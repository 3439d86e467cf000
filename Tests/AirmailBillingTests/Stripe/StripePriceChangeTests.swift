import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailBilling

/// Each test starts from a paid invoice for days 0 to 365.
@Suite struct StripePriceChangeTests {
    private let customer = StripeCustomer()

    private func makeLine(_ price: JSON, from startDay: Int = 0, amount: Int = 500) -> JSON {
        customer.makeLine(startDay, 365, amount: amount, isProration: startDay > 0).with(["price": price])
    }

    private func makeUpdate(price: JSON, on day: Int, status: JSON = "active", previousPrice: JSON? = nil) -> JSON {
        let item: JSON = [
            "price": price, "current_period_start": customer.timestamp(0),
            "current_period_end": customer.timestamp(365),
        ]
        var previous = JSON.missing
        if let previousPrice { previous = ["items": ["data": [["price": previousPrice]]]] }
        return customer.makeSubscriptionEvent(
            "updated", on: day, from: 0, until: 365, ["items": ["data": [item]], "status": status], previous: previous)
    }

    /// Asserts the products that cover day 300, with the events in the given order and reversed.
    private func expectProducts(
        _ expected: Set<String>, paidFor price: JSON, after events: [JSON], listedProducts: [String]? = nil
    ) throws {
        let allEvents =
            [customer.makeInvoiceEvent(1, on: 0, makeLine(price)), makeUpdate(price: price, on: 0)] + events
        let messages = try allEvents.map(ProviderMessage.init(stripeEvent:))
        let day300 = Instant(seconds: try customer.timestamp(300).int)
        for ordered in [messages, Array(messages.reversed())] {
            let purchase = try Stripe(webhookSecrets: [], products: listedProducts).derivePurchase(from: ordered)
            #expect(Set(purchase.entries.filter { $0.lasts(beyond: day300) }.flatMap(\.products)) == expected)
        }
    }

    @Test func downgradeAppliesWithoutInvoice() throws {
        try expectProducts(["basic"], paidFor: "family", after: [makeUpdate(price: "basic", on: 1)])
    }

    @Test func downgradeAppliesAfterInvoicedUpgrade() throws {
        let upgrade = customer.makeInvoiceEvent(
            2, on: 9, makeLine("basic", from: 9, amount: -400), makeLine("family", from: 9))
        try expectProducts(
            ["basic"], paidFor: "basic",
            after: [upgrade, makeUpdate(price: "family", on: 9), makeUpdate(price: "basic", on: 20)])
    }

    @Test func declinedUpgradeRevertsToPreviousPrice() throws {
        try expectProducts(
            ["basic"], paidFor: "family",
            after: [makeUpdate(price: "basic", on: 1), makeUpdate(price: "business", on: 9, status: "past_due")])
    }

    /// Returns the events of an uninvoiced change to `price` on day 1, and of invoice 2, which fails on day 9.
    private func makeArrearsEvents(afterChangeTo price: JSON, failedLines: [JSON]) -> [JSON] {
        let failure = customer.makePaymentFailedEvent(invoiceNumber: 2, on: 9, line: [:])
        return [
            makeUpdate(price: price, on: 1).withStripeFields(["latest_invoice": .string(customer.invoiceID(1))]),
            failure.withStripeFields(["lines": ["data": .array(failedLines)]]),
            makeUpdate(price: price, on: 9, status: "past_due")
                .withStripeFields(["latest_invoice": .string(customer.invoiceID(2))]),
        ]
    }

    @Test(arguments: [false, true]) func unrelatedArrearsDoNotRevertDowngrade(includesProrations: Bool) throws {
        let prorations = [makeLine("family", from: 1, amount: -900), makeLine("basic", from: 1)]
        let addedSeats = makeLine("basic", from: 9, amount: 2000)
        try expectProducts(
            ["basic"], paidFor: "family",
            after: makeArrearsEvents(
                afterChangeTo: "basic", failedLines: (includesProrations ? prorations : []) + [addedSeats]))
    }

    @Test func upgradeRevertsWhenItsLaterInvoiceFails() throws {
        let prorations = [makeLine("basic", from: 1, amount: -400), makeLine("family", from: 1)]
        try expectProducts(
            ["basic"], paidFor: "basic", after: makeArrearsEvents(afterChangeTo: "family", failedLines: prorations))
    }

    @Test func upgradeRevertsWhenItsOwnInvoiceIsOverdue() throws {
        let updates = [makeUpdate(price: "family", on: 9), makeUpdate(price: "family", on: 10, status: "past_due")]
        try expectProducts(
            ["basic"], paidFor: "basic", after: updates.map { $0.withStripeFields(["latest_invoice": "in_upgrade"]) })
    }

    @Test func arrearsDoNotRevertPaidPrice() throws {
        try expectProducts(
            ["family"], paidFor: "family",
            after: [
                makeUpdate(price: "basic", on: 1), makeUpdate(price: "family", on: 2),
                makeUpdate(price: "family", on: 9, status: "past_due"),
            ])
    }

    @Test(arguments: [("basic", "family"), ("family", "basic")])
    func prorationInvoiceOverridesStaleSnapshot(oldPrice: String, newPrice: String) throws {
        let invoice = customer.makeInvoiceEvent(
            2, on: 9, makeLine(.string(oldPrice), from: 9, amount: -400), makeLine(.string(newPrice), from: 9))
        try expectProducts(
            [newPrice], paidFor: .string(oldPrice), after: [makeUpdate(price: .string(oldPrice), on: 9), invoice])
    }

    @Test func priceChangeIsOrderedWithinOneSecond() throws {
        try expectProducts(
            ["basic"], paidFor: "family",
            after: [makeUpdate(price: "family", on: 9), makeUpdate(price: "basic", on: 9, previousPrice: "family")])
    }

    @Test func uncreditedChangeToUnlistedPriceKeepsPaidTime() throws {
        try expectProducts(
            ["other"], paidFor: "basic", after: [makeUpdate(price: "other", on: 1)], listedProducts: ["basic"])
    }
}
