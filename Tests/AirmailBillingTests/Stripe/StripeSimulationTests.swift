import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailBilling

@Suite struct StripeSimulationTests {
    private static let start = 1_800_000_000

    private func simulateSubscription(seed: UInt64) -> [StripeSimulator.Step] {
        StripeSimulator(seed: seed, accountID: ID<Account>.random().description, startTime: Self.start, dayCount: 400)
            .steps
    }

    @Test(arguments: 0..<4 as Range<UInt64>) func accessMatchesSimulatorWhenAllEventsArrive(batchIndex: UInt64) throws {
        var observedStates: Set<String> = []
        for seed in batchIndex * 40..<(batchIndex + 1) * 40 {
            let steps = simulateSubscription(seed: seed)
            var store = StripeMessageStore()
            for (index, step) in steps.enumerated() where !step.events.isEmpty {
                try store.insertEvents(step.events)
                let purchase = try store.purchase
                let dates = purchase.computeDates(since: Self.start)
                let next = steps[(index + 1)...].first { !$0.events.isEmpty }?.time ?? step.time + 40 * 86400
                for time in Array(stride(from: step.time, to: next, by: 86400)) + [next - 1] where time >= step.time {
                    let access = dates.state(at: Instant(seconds: time)).rawValue
                    try #require(access == step.access(time), "seed \(seed), step \(index), at \(time)")
                    observedStates.insert(access)
                }
                try #require(!step.isLive || purchase.state != .ended, "seed \(seed), step \(index)")
                if step.subscription["status"] == "canceled" { try #require(purchase.state == .ended, "seed \(seed)") }
            }
        }
        #expect(observedStates == ["active", "grace", "expired"])
    }

    /// Skips the steps in which a trial without a card has resumed but its events were lost. Only an API fetch could
    /// detect that the subscription is live again.
    @Test func lostEventsNeverEndLiveSubscription() throws {
        for seed: UInt64 in 200..<280 {
            var random = SeededRandom(seed: seed)
            var store = StripeMessageStore()
            var isKnownLive = true
            for step in simulateSubscription(seed: seed) {
                let deliveredEvents = step.events.filter { _ in Bool.random(using: &random) }
                try store.insertEvents(deliveredEvents)
                let hasStatusEvent = try deliveredEvents.contains {
                    try $0["type"].string.hasPrefix("customer.") || $0["type"] == "invoice.paid"
                }
                isKnownLive = step.isLive && (isKnownLive || hasStatusEvent)
                if isKnownLive {
                    try #require(store.purchase.state != .ended, "seed \(seed), at \(step.time)")
                }
            }
        }
    }
}
