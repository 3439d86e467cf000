import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire
import Foundation
import HTTPServer
import TestSupport
import Testing

@testable import AirmailService

/// Runs simulated Stripe subscriptions against the real service, with sweeps between their events.
@Suite struct StripeLifecycleTests {
    private final class ManualClock: @unchecked Sendable {
        private let lock = NSLock()
        private var time = ServiceFixture.start

        var now: Instant {
            get { lock.withLock { time } }
            set { lock.withLock { time = newValue } }
        }
    }

    private func simulateSteps(seed: UInt64, of customer: Customer) -> [StripeSimulator.Step] {
        StripeSimulator(
            seed: seed, accountID: customer.id.description, startTime: ServiceFixture.start.seconds, dayCount: 400
        )
        .steps
    }

    private func deliverEvents(_ events: [JSON], at time: Int, to fixture: ServiceFixture) async throws {
        for event in events {
            let signature = event.makeStripeSignature(at: time)
            let delivery = IncomingNotification(body: Array(event.text.utf8), receivedAt: Instant(seconds: time)) { _ in
                signature
            }
            try await fixture.service.purchases.receiveNotification(delivery, from: .stripe)
        }
    }

    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func accessMatchesSimulatorForAnyEventOrder(seed: UInt64) async throws {
        try await ServiceFixture.with(
            providers: [Stripe(webhookSecrets: [StripeCustomer.secret])], { $0.trial = .zero }
        ) {
            fixture in
            let customer = try await fixture.createCustomer()
            var random = SeededRandom(seed: seed)
            var wasLive = true
            for step in simulateSteps(seed: seed, of: customer) {
                try await fixture.runSweep(at: Instant(seconds: step.time))
                guard try await !customer.isRemoved() else { return #expect(!wasLive) }
                try await deliverEvents(
                    (step.events + step.events.prefix(1)).shuffled(using: &random), at: step.time, to: fixture)
                #expect(try await customer.fetchAccount().subscription.state.rawValue == step.access(step.time))
                wasLive = step.isLive
            }
        }
    }

    /// The mock returns an empty event list, as Stripe does after 30 days, so only fetching the subscription recovers
    /// its state.
    @Test(arguments: 5...8 as ClosedRange<UInt64>)
    func lateOrLostEventsNeverRemoveLiveSubscriber(seed: UInt64) async throws {
        let api = try LoopbackServer()
        let clock = ManualClock()
        let stripe = Stripe(
            webhookSecrets: [StripeCustomer.secret], apiKey: "rk_test", apiURL: URL(string: api.url),
            realTime: { clock.now })
        try await ServiceFixture.with(providers: [stripe], { $0.trial = .zero }) { fixture in
            let customer = try await fixture.createCustomer()
            let steps = simulateSteps(seed: seed, of: customer)
            var random = SeededRandom(seed: seed)
            var delayedEvents: [JSON] = []
            // At least one event must contain the account ID, to link the account to the Stripe subscription.
            try await deliverEvents([steps[0].events[0]], at: steps[0].time, to: fixture)
            for step in steps {
                clock.now = Instant(seconds: step.time)
                fixture.setClock(clock.now)
                await api.setResponder { request in
                    let items = request.path == "/v1/invoices" ? Array(step.paidInvoices.suffix(3).reversed()) : []
                    let isSubscription = request.path.hasPrefix("/v1/subscriptions/")
                    return HTTPResponse(
                        json: isSubscription ? step.subscription : ["data": .array(items), "has_more": false])
                }
                delayedEvents = (delayedEvents + step.events.filter { _ in Bool.random(using: &random) }).shuffled(
                    using: &random)
                try await deliverEvents(
                    Array(delayedEvents.prefix(delayedEvents.count / 2)), at: step.time, to: fixture)
                delayedEvents.removeFirst(delayedEvents.count / 2)
                try await fixture.service.reconciliation.runDueJobs()
                try await fixture.runSweep(at: clock.now)
                if try await customer.isRemoved() { return #expect(!step.isLive) }
            }
        }
    }

    @Test func missingInvoiceIsFetchedOnceAndSearchToleratesRestrictedKey() async throws {
        let api = try LoopbackServer()
        let stripe = Stripe(webhookSecrets: [StripeCustomer.secret], apiKey: "rk_test", apiURL: URL(string: api.url))
        try await ServiceFixture.with(providers: [stripe], { $0.trial = .zero }) { fixture in
            let customer = try await fixture.createCustomer()
            var stripeCustomer = StripeCustomer(account: customer.id.description)
            stripeCustomer.start = ServiceFixture.start.seconds
            let active = stripeCustomer.makeSubscriptionEvent("created", on: 0, from: 0, until: 365)
            try await deliverEvents(
                [stripeCustomer.makeCheckoutEvent(), active], at: stripeCustomer.start, to: fixture)
            await api.setResponder { request in
                let isSubscription = request.path.hasPrefix("/v1/subscriptions/")
                return HTTPResponse(json: isSubscription ? active["data"]["object"] : ["data": [], "has_more": false])
            }
            for dayNumber in [0, 2] {
                fixture.setClock(day(dayNumber))
                try await fixture.service.reconciliation.runDueJobs()
                #expect(await api.requests.count { $0.path == "/v1/invoices" } == 1)
            }

            await api.setResponder { _ in HTTPResponse(status: 403) }
            try await fixture.service.withTransaction { tx in
                try tx.paymentReferences.addReference(
                    "paypal jo@example.com", from: .manual, to: tx.accounts.lockAccount(customer.id))
            }
            func findAccounts(_ searchText: String) async throws -> AccountList {
                try await fixture.runAsAdmin {
                    try await $0.search.searchAccounts(for: $1, AccountSearch(text: searchText))
                }
            }
            #expect(try await findAccounts("paypal jo@example.com").accounts.map(\.accountId) == [customer.id])
            for text in ["ch_1", "al@example.com"] {
                let requestError = await #expect(throws: RequestError.self) { try await findAccounts(text) }
                #expect(requestError?.detail.hasPrefix("Nothing here matches") == true)
            }
            // Account recovery calls `fetchPaymentReference` when a customer answers with a payment reference.
            try await fixture.runAsAdmin { try await $0.reconciliation.fetchPaymentReference("ch_1", as: $1) }
        }
    }

    @Test func subscriberPausedFor180DaysIsRetainedAndReactivated() async throws {
        try await ServiceFixture.with(
            providers: [Stripe(webhookSecrets: [StripeCustomer.secret])], { $0.trial = .zero }
        ) {
            fixture in
            let customer = try await fixture.createCustomer()
            let lapsed = try await fixture.createCustomer()
            var stripeCustomer = StripeCustomer(account: customer.id.description)
            stripeCustomer.start = ServiceFixture.start.seconds
            let pause: JSON = [
                "status": "paused", "status_details": ["paused": ["subscription": ["type": "pause_requested"]]],
            ]
            let events = [
                stripeCustomer.makeInvoiceEvent(1, on: 0, stripeCustomer.makeLine(0, 30), includesAccount: true),
                stripeCustomer.makeSubscriptionEvent("updated", on: 20, from: 0, until: 20, pause),
            ]
            try await deliverEvents(events, at: stripeCustomer.start, to: fixture)
            for number in stride(from: 20, through: 200, by: 30) { try await fixture.runSweep(at: day(number)) }
            #expect(try await lapsed.isRemoved())
            #expect(try await customer.fetchAccount().subscription.state == .expired)
            try await deliverEvents(
                [stripeCustomer.makeSubscriptionEvent("updated", on: 200, from: 200, until: 230)],
                at: stripeCustomer.start, to: fixture)
            #expect(try await customer.fetchAccount().subscription.state == .active)
        }
    }
}
