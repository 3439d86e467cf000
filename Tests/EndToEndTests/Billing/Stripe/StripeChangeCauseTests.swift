import TestSupport
import Testing

/// Day offsets count from `StripeCustomer.start`, so the current time is day 40.
@Suite struct StripeChangeCauseTests {
    private func fetchCauses(of device: Device, in airmail: Airmail) async throws -> [String] {
        try await airmail.database.executeSQL(
            """
            SELECT data->>'cause' FROM events
            WHERE account_id = '\(device.accountID)' AND type = 'subscription.changed' ORDER BY id
            """
        ).split(separator: "\n").map(String.init)
    }

    @Test func declineHasSameCauseInEveryOrder() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let scenarios = [
                ["failure", "past_due"], ["past_due", "failure"], ["active", "failure"], ["paused", "failure"],
                ["failure", "paused"],
            ]
            for scenario in scenarios {
                let device = try await airmail.server.createAccount()
                let payer = StripeCustomer(account: device.accountID)
                let renewal = payer.makeInvoiceEvent(2, on: 30, payer.makeLine(30, 60))["data"]["object"]
                let pause: JSON = [
                    "status": "paused",
                    "status_details": ["paused": ["subscription": ["type": "first_payment_failure"]]],
                ]
                let events: [String: JSON] = [
                    "failure": payer.makeEvent("invoice.payment_failed", on: 31, renewal),
                    "past_due": payer.makeSubscriptionEvent(
                        "updated", on: 31, from: 30, until: 60, ["status": "past_due"]),
                    "active": payer.makeSubscriptionEvent("updated", on: 32, from: 30, until: 60),
                    "paused": payer.makeSubscriptionEvent("updated", on: 31, from: 30, until: 60, pause),
                ]
                try await airmail.server.deliverStripeEvents([
                    payer.makeInvoiceEvent(1, on: 0, payer.makeLine(0, 30), includesAccount: true),
                    payer.makeSubscriptionEvent("updated", on: 30, from: 30, until: 60),
                ])
                let previousCount = try await fetchCauses(of: device, in: airmail).count
                try await airmail.server.deliverStripeEvents(scenario.compactMap { events[$0] })
                let causes = try await fetchCauses(of: device, in: airmail).dropFirst(previousCount)
                #expect(Set(causes) == ["declined_payment"], "\(scenario)")
            }
        }
    }

    @Test(arguments: StripeCustomer.APISchema.allCases)
    func canceledRefundReinstatesPaidTime(schema: StripeCustomer.APISchema) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let device = try await airmail.server.createAccount()
            let payer = StripeCustomer(account: device.accountID, schema: schema)
            try await airmail.server.deliverStripeEvents(
                [payer.makeInvoiceEvent(1, on: 0, payer.makeLine(0, 365), includesAccount: true)]
                    + payer.makePaymentEvents(of: 1, on: 0) + [
                        payer.makeChargeRefundedEvent(on: 5, refundedAmount: 5000),
                        payer.makeRefundUpdate("re_1", createdOn: 5, on: 6, amount: 5000, status: "canceled"),
                    ])
            #expect(try await device.fetchSubscription()["expires_at"] == payer.timestamp(365))
            #expect(try await fetchCauses(of: device, in: airmail).suffix(2) == ["refund", "reinstated"])
        }
    }
}
