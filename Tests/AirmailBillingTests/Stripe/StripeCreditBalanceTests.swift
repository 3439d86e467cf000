import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailBilling

/// In each test, a change on day 35 credits the period from day 30 to 60 and adds 750 to the customer's credit balance.
/// The balance then pays for the renewals on days 60 and 90, which cost 500 each.
@Suite struct StripeCreditBalanceTests {
    private let customer = StripeCustomer()

    /// Returns `invoice` with the customer's credit balance before and after it.
    private func addBalance(to invoice: JSON, paying amount: Int, before: Int, after: Int) -> JSON {
        invoice.withStripeFields([
            "amount_paid": .int(amount), "starting_balance": .int(-before), "ending_balance": .int(-after),
        ])
    }

    /// - Parameters:
    ///   - merchantCredit: Credit that the merchant adds to the balance before day 60.
    ///   - isCreditOnly: Whether the change's invoice has no charge, as when an item is removed.
    private func makeEvents(merchantCredit: Int = 0, isCreditOnly: Bool = false) -> [JSON] {
        let credit = customer.makeLine(35, 60, amount: isCreditOnly ? -750 : -900, isProration: true)
        let charge = customer.makeLine(35, 60, amount: 150, isProration: true)
        let change =
            isCreditOnly
            ? customer.makeInvoiceEvent(3, on: 35, credit) : customer.makeInvoiceEvent(3, on: 35, credit, charge)
        var events = [
            customer.makePaidInvoiceEvent(invoiceNumber: 1, from: 0, until: 30),
            customer.makeUpdateEvent(on: 35, from: 30, until: 60),
            addBalance(to: change, paying: 0, before: 0, after: 750),
        ]
        var balance = 750 + merchantCredit
        for (number, day) in [(4, 60), (5, 90)] {
            let spentAmount = min(balance, 500)
            events += [
                customer.makeUpdateEvent(on: day, from: day, until: day + 30),
                addBalance(
                    to: customer.makePaidInvoiceEvent(invoiceNumber: number, from: day, until: day + 30),
                    paying: 500 - spentAmount,
                    before: balance, after: balance - spentAmount),
            ]
            balance -= spentAmount
        }
        return events
    }

    private var overdueEvent: JSON {
        customer.makeUpdateEvent(
            on: 31, from: 30, until: 60,
            fields: ["status": "past_due", "latest_invoice": .string(customer.invoiceID(2))])
    }

    private func expectCoverage(of events: [JSON], onDays expectedDays: [Int]) throws {
        var store = StripeMessageStore()
        try store.insertEvents(events)
        let purchase = try store.purchase
        let coveredDays = [61, 89, 91, 104, 106, 119].filter { day in
            let time = Instant(seconds: customer.start + day * 86400)
            return purchase.entries.contains { $0.start <= time && $0.lasts(beyond: time) }
        }
        #expect(coveredDays == expectedDays)
        #expect((purchase.problem == nil) == (expectedDays.count == 6))
    }

    @Test(arguments: [false, true]) func creditForUnpaidPeriodGrantsNoTime(isCreditOnly: Bool) throws {
        try expectCoverage(of: makeEvents(isCreditOnly: isCreditOnly) + [overdueEvent], onDays: [91, 104])
    }

    @Test func creditForRefundedPeriodGrantsNoTime() throws {
        let refunded = [
            customer.makePaidInvoiceEvent(invoiceNumber: 2, from: 30, until: 60),
            customer.makeRefundEvent(of: 2, on: 36),
        ]
        try expectCoverage(of: makeEvents() + refunded + customer.makePaymentEvents(of: 2, on: 30), onDays: [91, 104])
    }

    @Test func payingOverdueInvoiceFundsCredit() throws {
        let latePayment = customer.makeInvoiceEvent(2, on: 95, customer.makeLine(30, 60))
        try expectCoverage(of: makeEvents() + [overdueEvent, latePayment], onDays: [61, 89, 91, 104, 106, 119])
    }

    @Test func merchantCreditIsSpentFirst() throws {
        try expectCoverage(of: makeEvents(merchantCredit: 750) + [overdueEvent], onDays: [61, 89, 91, 104])
    }

    @Test func paidRenewalAfterUnfundedBalanceIsCovered() throws {
        var store = StripeMessageStore()
        let renewal = addBalance(
            to: customer.makePaidInvoiceEvent(invoiceNumber: 6, from: 120, until: 150), paying: 0, before: 500, after: 0
        )
        try store.insertEvents(makeEvents() + [overdueEvent, renewal])
        #expect(
            try store.purchase.computeDates(since: customer.start).expiresAt?.seconds == customer.timestamp(150).int)
    }
}
