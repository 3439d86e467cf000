import AirmailBilling
import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@Suite struct AppStoreSimulationTests: AppStoreMessageBuilder {
    private static let simulations = (0..<150).map {
        SimulatedSubscription(seed: $0, accountID: "\(ID<Account>.random())", from: 1_800_000_000, dayCount: 500)
    }

    @Test func coverageMatchesSimulationWithoutMessageLoss() throws {
        for (seed, simulation) in Self.simulations.enumerated() {
            let messages = try simulation.steps.map(makeStoredMessage)
            for (index, step) in simulation.steps.enumerated() {
                let purchase = try store.derivePurchase(from: Array(messages[...index]))
                let now = Instant(seconds: step.at)
                let futureSpans = Ledger(purchase.entries).spans.filter { $0.end ?? now > now }
                let failureContext: Comment = "seed \(seed), after \(simulation.steps[...index].map(\.type))"
                try #require(
                    futureSpans.last?.end?.seconds == step.coverageEnd.flatMap { $0 > step.at ? $0 : nil },
                    failureContext)
                try #require(
                    futureSpans.first.map { max($0.start, now).seconds == step.coverageStart } ?? true, failureContext)
                try #require(
                    zip(futureSpans, futureSpans.dropFirst()).allSatisfy { $0.end == $1.start }, failureContext)
                try #require((purchase.state != .ended) == step.isLive, failureContext)
            }
        }
    }

    @Test func messageLossNeverEndsLiveSubscription() throws {
        var random = SeededRandom(seed: 1)
        for (seed, simulation) in Self.simulations.enumerated() {
            var delivered: [ProviderMessage] = []
            for step in simulation.steps where Bool.random(using: &random) {
                delivered.append(try makeStoredMessage(step))
                let state = try store.derivePurchase(from: delivered.shuffled(using: &random)).state
                try #require(state != .ended || !step.isLive, "seed \(seed), after \(delivered.map(\.kind))")
            }
        }
    }

    @Test func simulationsCoverAllEventTypes() {
        let moments = Self.simulations.flatMap(\.steps)
        #expect(Set(moments.map(\.status)) == [1, 2, 3, 4, 5] && Set(moments.map(\.type)).count == 11)
        let pairs = Self.simulations.flatMap { zip($0.steps, $0.steps.dropFirst()) }
        #expect(
            pairs.contains { renewal, upgrade in
                (try? upgrade.period[0]["purchaseDate"].int < renewal.period[0]["purchaseDate"].int) == true
            })
        #expect(pairs.contains { $0.status == 4 && $1.type == "EXPIRED" })
        #expect(moments.contains { $0.type == "REFUND" && $0.period.count > 1 })
    }

    private func makeStoredMessage(_ step: SimulatedSubscription.Step) throws -> ProviderMessage {
        try makeMessage(
            step.type, at: Instant(seconds: step.at),
            ["notification": step.notification, "transaction": step.transaction, "renewal": step.renewal])
    }
}
