import TestSupport
import Testing

/// Day offsets count from `StripeCustomer.start`, so the current time is day 40.
@Suite struct StripeOneOffPaymentTests {
    @Test func asyncPaymentAddsDurationOnceAfterSuccess() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let jenny = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([jenny.makeOrderEvent(on: 30, length: "30d", status: "unpaid")]
            )
            #expect(try await adam.fetchAccount()["subscription"]["state"] == "expired")
            let paid = jenny.makeOrderEvent(on: 33, length: "30d", as: "async_payment_succeeded")
            try await airmail.server.deliverStripeEvents([paid, paid])
            let subscription = try await adam.fetchAccount()["subscription"]
            #expect(subscription["expires_at"] == jenny.timestamp(63) && subscription["will_renew"] == false)
        }
    }

    @Test(arguments: [false, true]) func lifetimePaymentAppliesUntilRefunded(isReversed: Bool) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let jenny = StripeCustomer(account: adam.accountID)
            let order = jenny.makeOrderEvent(on: 30, length: "forever")
            let refund = jenny.makeRefundEvent(of: 1, on: 35)
            try await airmail.server.deliverStripeEvents([isReversed ? refund : order])
            if !isReversed { #expect(try await adam.fetchAccount()["subscription"]["expires_at"] == .null) }
            try await airmail.server.deliverStripeEvents([isReversed ? order : refund])
            #expect(try await adam.fetchAccount()["subscription"]["grace_ends_at"] == jenny.timestamp(35))
        }
    }

    @Test func lifetimePaymentIsUnmatchedAfterAccountRemoval() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            let jenny = StripeCustomer(account: adam.accountID)
            try await airmail.server.deliverStripeEvents([jenny.makeOrderEvent(on: 30, length: "forever")])
            try await adam.http.post("/v1/account/erasure").requireStatus(202)
            try await airmail.advanceClock("15d")
            try await airmail.runCommand("sweep", "--confirm-clock").requireSuccess()
            #expect(
                try await ada.runJSONCommand("billing", "unmatched")["payments"][0]["purchase"]
                    == .string(jenny.sessionID))
        }
    }

    @Test(arguments: StripeCustomer.APISchema.allCases, [false, true])
    func invoiceSearchReturnsAccount(schema: StripeCustomer.APISchema, isReversed: Bool) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let sam = try await airmail.createOperator("sam", as: "viewer")
            let jenny = StripeCustomer(account: adam.accountID, schema: schema)
            let events =
                [jenny.makeOrderEvent(on: 39, length: "30d"), jenny.makeOrderInvoiceEvent(on: 39)]
                + jenny.makePaymentEvents(of: 1, on: 39)
            try await airmail.server.deliverStripeEvents(isReversed ? events.reversed() : events)
            for text in [jenny.invoiceNumber(1), jenny.invoiceID(1)] {
                #expect(
                    try await sam.runJSONCommand("account", "find", text)["accounts"][0]["account_id"]
                        == .string(adam.accountID))
            }
        }
    }

    @Test(arguments: [false, true])
    func duplicateLifetimePaymentHasNoticeUntilRefunded(otherPurchaseRenews: Bool) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let firstCustomer = StripeCustomer(account: adam.accountID)
            let secondCustomer = StripeCustomer(account: adam.accountID)
            func fetchNoticeKinds(after event: JSON) async throws -> [JSON] {
                try await airmail.server.deliverStripeEvents([event])
                return try await adam.fetchAccount()["notices"].items.map { $0["kind"] }
            }
            let other =
                otherPurchaseRenews
                ? firstCustomer.makeInvoiceEvent(1, on: 30, firstCustomer.makeLine(30, 60), includesAccount: true)
                : firstCustomer.makeOrderEvent(on: 30, length: "forever")
            #expect(try await fetchNoticeKinds(after: other) == [])
            #expect(
                try await fetchNoticeKinds(after: secondCustomer.makeOrderEvent(on: 35, length: "forever")) == [
                    "duplicate_subscription"
                ])
            #expect(try await fetchNoticeKinds(after: secondCustomer.makeRefundEvent(of: 1, on: 36)) == [])
        }
    }

    @Test func paymentWithInvalidDurationIsUnmatchedAndAddsNoTime() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let adam = try await airmail.server.createAccount()
            let ada = try await airmail.createOperator("ada", as: "admin")
            let jenny = StripeCustomer(account: adam.accountID)
            let initialSubscription = try await adam.fetchAccount()["subscription"]
            try await airmail.server.deliverStripeEvents([jenny.makeOrderEvent(on: 39, length: "For Jenny Rosen")])
            let listed = try await ada.runJSONCommand("billing", "unmatched")["payments"]
            #expect(listed.items.map { $0["purchase"] } == [.string(jenny.sessionID)])
            try await ada.runJSONCommand(
                "billing", "link", jenny.sessionID, adam.accountID, "--reason", "Recorded by hand")
            #expect(try await ada.runJSONCommand("billing", "unmatched")["payments"] == [])
            #expect(try await adam.fetchAccount()["subscription"] == initialSubscription)
            #expect(try await !airmail.database.dumpData().contains("Rosen"))
        }
    }
}
