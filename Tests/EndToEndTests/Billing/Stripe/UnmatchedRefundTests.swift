import TestSupport
import Testing

/// Day offsets count from `StripeCustomer.start`, so the current time is day 40.
@Suite struct UnmatchedRefundTests {
    @Test(arguments: StripeCustomer.APISchema.allCases)
    func refundOfUnknownInvoiceIsListedUntilResolved(schema: StripeCustomer.APISchema) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let viewer = try await airmail.createOperator("vic", as: "viewer")
            func deliverAndFetchItems(_ events: JSON...) async throws -> [[JSON]] {
                try await airmail.server.deliverStripeEvents(events)
                let sections = try await viewer.runJSONCommand("today")["sections"].items
                let section = try #require(sections.first { $0["kind"] == "unmatched_refunds" })
                return section["items"].items.map { [$0["id"], $0["codes"]] }
            }
            let adam = try await airmail.server.createAccount()
            let customer = StripeCustomer(account: adam.accountID, schema: schema)
            func makeRefund(of buyer: StripeCustomer, on day: Int, isFull: Bool = true) -> JSON {
                buyer.makeRefundEvent(of: 1, on: day, isFull: isFull)
                    .withStripeFields(["customer": .string(buyer.customerID)])
            }
            let metadata: JSON = ["metadata": ["airmail_account": .string(adam.accountID)]]
            let refundItem: [JSON] = [.string(customer.chargeID(1)), []]

            #expect(
                try await deliverAndFetchItems(
                    customer.makeSubscriptionEvent("updated", on: 0, from: -100, until: 265, metadata),
                    makeRefund(of: customer, on: 29, isFull: false), makeRefund(of: StripeCustomer(), on: 30)) == [])
            #expect(try await deliverAndFetchItems(makeRefund(of: customer, on: 30)) == [refundItem])
            #expect(try await viewer.runCommand("today").stdout.contains(adam.accountID.prefix(8)))
            #expect(try await adam.fetchSubscription()["expires_at"] == customer.timestamp(265))
            #expect(
                try await deliverAndFetchItems(
                    customer.makeRefundUpdate("re_1", createdOn: 30, on: 31, amount: 5000, status: "canceled")) == [])
            #expect(try await deliverAndFetchItems(makeRefund(of: customer, on: 32)) == [refundItem])
            #expect(
                try await deliverAndFetchItems(
                    customer.makeSubscriptionEvent("deleted", on: 33, from: -100, until: 265, ["status": "canceled"]))
                    == [])
            #expect(
                try await deliverAndFetchItems(
                    customer.makeDisputeEvent(of: 2, on: 34, "lost"), customer.makeDisputeEvent(of: 3, on: 34, "won"))
                    == [[.string(customer.chargeID(2)), ["chargeback"]]])
        }
    }
}
