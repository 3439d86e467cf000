import TestSupport
import Testing

/// A set of Stripe events and the expected subscription. The current time is day 40, and grace lasts 14 days.
struct StripeScenario: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let expiryDay: Int
    let graceEndDay: Int
    let renewalDay: Int?
    let events: @Sendable (StripeCustomer) -> [JSON]

    init(
        _ name: String, expiryDay: Int, graceEndDay: Int, renewalDay: Int?,
        events: @escaping @Sendable (StripeCustomer) -> [JSON]
    ) {
        testDescription = name
        self.expiryDay = expiryDay
        self.graceEndDay = graceEndDay
        self.renewalDay = renewalDay
        self.events = events
    }

    static let all = [
        StripeScenario("a renewal", expiryDay: 60, graceEndDay: 74, renewalDay: 60) {
            [
                $0.makeCheckoutEvent(), $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 30)),
                $0.makeInvoiceEvent(2, on: 30, $0.makeLine(15, 30, isProration: true), $0.makeLine(30, 60)),
            ]
        },
        StripeScenario("a free item beside a paid one", expiryDay: 60, graceEndDay: 74, renewalDay: 60) {
            [
                $0.makeCheckoutEvent(),
                $0.makeInvoiceEvent(1, on: 30, $0.makeLine(30, 60, amount: 0), $0.makeLine(30, 60)),
            ]
        },
        StripeScenario("a failed renewal", expiryDay: 30, graceEndDay: 44, renewalDay: 30) {
            [
                $0.makeCheckoutEvent(), $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 30)),
                $0.makeSubscriptionEvent("updated", on: 30, until: 60, ["status": "past_due"]),
            ]
        },
        StripeScenario("a year that began before Airmail", expiryDay: 265, graceEndDay: 279, renewalDay: 265) {
            let accountMetadata: JSON = ["metadata": ["airmail_account": $0.account.map(JSON.string) ?? .null]]
            return [$0.makeSubscriptionEvent("updated", on: 30, from: -100, until: 265, accountMetadata)]
        },
        StripeScenario("a pause", expiryDay: 20, graceEndDay: 34, renewalDay: nil) {
            [
                $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 365), includesAccount: true),
                $0.makeSubscriptionEvent("updated", on: 20, from: 0, until: 20, ["status": "paused"]),
            ]
        },
        StripeScenario("a free downgrade while past due", expiryDay: 30, graceEndDay: 44, renewalDay: 30) {
            [
                $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 30), includesAccount: true),
                $0.makeSubscriptionEvent("updated", on: 30, from: 30, until: 395, ["status": "past_due"]),
                $0.makeInvoiceEvent(
                    3, on: 35, $0.makeLine(35, 395, amount: -900, isProration: true),
                    $0.makeLine(35, 395, isProration: true)
                )
                .withStripeFields(["amount_paid": 0]),
            ]
        },
        StripeScenario("a trial", expiryDay: 45, graceEndDay: 45, renewalDay: 45) {
            let trial: JSON = ["status": "trialing", "trial_start": $0.timestamp(31), "trial_end": $0.timestamp(45)]
            return [
                $0.makeCheckoutEvent(), $0.makeSubscriptionEvent("created", on: 31, until: 45, trial),
                $0.makeInvoiceEvent(1, on: 31, $0.makeLine(31, 45, amount: 0)),
            ]
        },
        StripeScenario("a trial that is cut short", expiryDay: 35, graceEndDay: 35, renewalDay: 35) {
            let shortenedTrial: JSON = [
                "status": "past_due", "trial_start": $0.timestamp(31), "trial_end": $0.timestamp(35),
            ]
            return [
                $0.makeInvoiceEvent(1, on: 31, $0.makeLine(31, 45, amount: 0), includesAccount: true),
                $0.makeSubscriptionEvent("updated", on: 35, until: 65, shortenedTrial),
            ]
        },
        StripeScenario("a cancellation within the first second", expiryDay: 60, graceEndDay: 74, renewalDay: nil) {
            [
                $0.makeInvoiceEvent(1, on: 30, $0.makeLine(30, 60), includesAccount: true),
                $0.makeSubscriptionEvent("created", on: 30, until: 60, ["status": "incomplete"]),
                $0.makeSubscriptionEvent("updated", on: 30, until: 60, previous: ["status": "incomplete"]),
                $0.makeSubscriptionEvent(
                    "updated", on: 30, until: 60, ["cancel_at_period_end": true],
                    previous: ["cancel_at_period_end": false]),
            ]
        },
        StripeScenario("a deletion", expiryDay: 35, graceEndDay: 49, renewalDay: nil) {
            [
                $0.makeInvoiceEvent(1, on: 30, $0.makeLine(30, 60), includesAccount: true),
                $0.makeSubscriptionEvent("updated", on: 35, until: 60),
                $0.makeSubscriptionEvent(
                    "deleted", on: 35, until: 60, ["status": "canceled", "ended_at": $0.timestamp(35)]),
            ]
        },
        StripeScenario("a move from yearly to monthly", expiryDay: 65, graceEndDay: 79, renewalDay: 65) {
            [
                $0.makeCheckoutEvent(), $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 365)),
                $0.makeInvoiceEvent(
                    2, on: 35, $0.makeLine(35, 365, amount: -4000, isProration: true), $0.makeLine(35, 65)),
            ]
        },
        StripeScenario("a move to monthly with a proration pending", expiryDay: 65, graceEndDay: 79, renewalDay: 65) {
            [
                $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 365), includesAccount: true),
                $0.makeInvoiceEvent(
                    2, on: 35, $0.makeLine(20, 365, amount: -4000, isProration: true),
                    $0.makeLine(20, 365, amount: 8000, isProration: true),
                    $0.makeLine(35, 365, amount: -7500, isProration: true), $0.makeLine(35, 65)),
            ]
        },
        StripeScenario("a paid proration beside past usage", expiryDay: 400, graceEndDay: 414, renewalDay: 400) {
            [
                $0.makeCheckoutEvent(),
                $0.makeInvoiceEvent(1, on: 35, $0.makeLine(5, 35), $0.makeLine(35, 400, isProration: true)),
            ]
        },
        StripeScenario("a monthly item beside a yearly one", expiryDay: 365, graceEndDay: 379, renewalDay: 365) {
            [
                $0.makeCheckoutEvent(), $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 365), $0.makeLine(0, 30)),
                $0.makeInvoiceEvent(2, on: 30, $0.makeLine(30, 60)),
            ]
        },
        StripeScenario(
            "a yearly item that changes beside a monthly one", expiryDay: 365, graceEndDay: 379, renewalDay: 365
        ) {
            [
                $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 365), $0.makeLine(0, 30), includesAccount: true),
                $0.makeInvoiceEvent(
                    2, on: 30, $0.makeLine(30, 365, amount: -4000, isProration: true),
                    $0.makeLine(30, 365, amount: 8000, isProration: true), $0.makeLine(30, 60)),
            ]
        },
        StripeScenario("a full refund", expiryDay: 35, graceEndDay: 35, renewalDay: 60) {
            [
                $0.makeCheckoutEvent(), $0.makeInvoiceEvent(1, on: 30, $0.makeLine(30, 60)),
                $0.makeRefundEvent(of: 1, on: 35),
            ]
                + $0.makePaymentEvents(of: 1, on: 30)
        },
        StripeScenario("a partial refund", expiryDay: 60, graceEndDay: 74, renewalDay: 60) {
            [
                $0.makeInvoiceEvent(1, on: 30, $0.makeLine(30, 60), includesAccount: true),
                $0.makeRefundEvent(of: 1, on: 35, isFull: false),
            ]
                + $0.makePaymentEvents(of: 1, on: 30)
        },
        StripeScenario("a refund of an earlier invoice", expiryDay: 60, graceEndDay: 74, renewalDay: 60) {
            [
                $0.makeInvoiceEvent(1, on: 0, $0.makeLine(0, 30), includesAccount: true),
                $0.makeInvoiceEvent(2, on: 30, $0.makeLine(30, 60)),
                $0.makeRefundEvent(of: 1, on: 35),
            ] + $0.makePaymentEvents(of: 1, on: 0)
        },
        StripeScenario("a lost dispute", expiryDay: 38, graceEndDay: 38, renewalDay: 60) {
            [
                $0.makeInvoiceEvent(1, on: 30, $0.makeLine(30, 60), includesAccount: true),
                $0.makeDisputeEvent(of: 1, on: 38, "lost"),
            ]
                + $0.makePaymentEvents(of: 1, on: 30)
        },
        StripeScenario("a dispute that is won late", expiryDay: 60, graceEndDay: 74, renewalDay: 60) {
            [
                $0.makeInvoiceEvent(1, on: 30, $0.makeLine(30, 60), includesAccount: true),
                $0.makeDisputeEvent(of: 1, on: 38, "lost"),
                $0.makeDisputeEvent(of: 1, on: 39, "won"),
            ] + $0.makePaymentEvents(of: 1, on: 30)
        },
    ]

    func checkSubscription(_ device: Device, _ customer: StripeCustomer, _ comment: Comment) async throws {
        let actual = try await device.fetchAccount()["subscription"]
        let expected = [
            customer.timestamp(expiryDay), customer.timestamp(graceEndDay), renewalDay.map(customer.timestamp) ?? .null,
        ]
        #expect([actual["expires_at"], actual["grace_ends_at"], actual["renews_at"]] == expected, comment)
        #expect(actual["will_renew"] == .bool(renewalDay != nil), comment)
        #expect(actual["source"] == (expiryDay > 40 ? "stripe" : .null), comment)
    }
}

@Suite struct StripeScenarioTests {
    private func makePermutations(of items: [Int]) -> [[Int]] {
        items.isEmpty
            ? [[]] : items.flatMap { first in makePermutations(of: items.filter { $0 != first }).map { [first] + $0 } }
    }

    @Test(arguments: StripeScenario.all) func subscriptionIsIndependentOfEventOrderAndDuplicates(
        scenario: StripeScenario
    )
        async throws
    {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            for shape in StripeCustomer.APISchema.allCases {
                for order in makePermutations(of: Array(scenario.events(StripeCustomer(schema: shape)).indices)) {
                    let adam = try await airmail.server.createAccount()
                    let customer = StripeCustomer(account: adam.accountID, schema: shape)
                    let events = scenario.events(customer)
                    try await airmail.server.deliverStripeEvents(order.map { events[$0] })
                    try await scenario.checkSubscription(adam, customer, "\(shape), \(order)")
                    try await airmail.server.deliverStripeEvents([events[order[0]]])
                    try await scenario.checkSubscription(adam, customer, "\(shape), \(order), and the first again")
                }
            }
        }
    }

    @Test func concurrentEventsOnTwoServersAllApply() async throws {
        let scenario = try #require(StripeScenario.all.first { $0.testDescription == "a full refund" })
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let servers = [airmail.server, try await airmail.addServer()]
            for iteration in 0..<20 {
                let adam = try await airmail.server.createAccount()
                let customer = StripeCustomer(account: adam.accountID)
                let events = scenario.events(customer)
                let responses = try await runConcurrently(events.count) {
                    try await servers[$0 % 2].postStripeEvent(events[$0])
                }
                #expect(responses.countsByStatus == ["200": events.count])
                try await scenario.checkSubscription(adam, customer, "round \(iteration)")
            }
        }
    }
}
