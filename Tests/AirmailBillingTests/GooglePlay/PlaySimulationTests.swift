import AirmailBilling
import AirmailDomain
import AirmailWire
import Foundation
import TestSupport
import Testing

@Suite struct PlaySimulationTests {
    private static let simulations = (0..<40).map {
        SimulatedPlaySubscription(seed: $0, accountID: "\(ID<Account>.random())", from: 1_800_000_000, dayCount: 300)
    }

    @Test func coverageMatchesSimulationWithoutNotificationLoss() async throws {
        try await replaySimulations(percentLost: 0) { step, purchase, failureContext in
            let spans = Ledger(purchase.entries).spans.map { $0.start.seconds..<($0.end?.seconds ?? .max) }
            try #require(spans.last?.upperBound == step.coverageEnd, failureContext)
            let gaps = zip(spans, spans.dropFirst()).map { $0.upperBound..<$1.lowerBound }.filter { !$0.isEmpty }
            try #require(gaps == step.gaps, failureContext)
            let paid = step.purchases.flatMap(\.orders).map(\.id)
            try #require(purchase.references(of: purchase.entries) == paid.sorted(), failureContext)
            try #require((purchase.entries.last?.cutOffAt != nil) == (step.event == .revoked), failureContext)
            let renews = step.current.renews && step.event != .paused
            try #require(purchase.entries.contains(where: \.willRenew) == renews, failureContext)
        }
    }

    @Test func notificationLossKeepsPaidTimeAndAddsNoUnpaidTime() async throws {
        try await replaySimulations(percentLost: 50) { step, purchase, failureContext in
            let end = try #require(Ledger(purchase.entries).spans.last?.end?.seconds, failureContext)
            // A grace period is not detected if its notification is lost.
            let minimumEnd = min(step.coverageEnd, step.current.lastOrder.period.upperBound)
            try #require((minimumEnd...step.coverageEnd).contains(end), failureContext)
        }
    }

    @Test func simulationsCoverAllEventTypes() {
        #expect(Set(Self.simulations.flatMap(\.steps).map(\.event)) == Set(SimulatedPlaySubscription.Event.allCases))
    }

    /// Replays each simulation, dropping `percentLost` percent of its notifications. After each delivery, runs the
    /// fetch job and calls `check` with the derived purchase.
    private func replaySimulations(
        percentLost: Int, _ check: (SimulatedPlaySubscription.Step, Purchase, Comment) throws -> Void
    )
        async throws
    {
        try await MockPlayServer.withServer { google in
            let url = try #require(URL(string: google.server.url))
            let play = GooglePlay(
                packageName: MockPlayServer.packageName, account: try #require(ServiceAccount(json: google.keyFile)),
                apiURL: url,
                push: .init(
                    audience: MockPlayServer.audience, email: MockPlayServer.pushEmail,
                    keysURL: url.appending(path: "certs"))
            )
            var random = SeededRandom(seed: 1)
            for (seed, simulation) in Self.simulations.enumerated() {
                var stored: [String: ProviderMessage] = [:]
                var receivedEvents: [SimulatedPlaySubscription.Event] = []
                for step in simulation.steps where Int.random(in: 0..<100, using: &random) >= percentLost {
                    await google.storePurchases(step.purchases)
                    let notification = try await play.verifyNotification(
                        from: IncomingNotification(body: Array(step.envelope.text.utf8), receivedAt: .now) { _ in
                            "Bearer \(google.pushToken)"
                        })
                    let handles = Set(stored.values.flatMap(\.handles))
                    let fetchedMessages = try await play.fetchMessages(for: #require(notification.fetchJob)) {
                        handles.contains($0)
                    }
                    for var message in [notification] + fetchedMessages {
                        message.sentAt = Instant(seconds: step.at)
                        stored[message.id] = message
                    }
                    receivedEvents.append(step.event)
                    let failureContext: Comment = "seed \(seed), after \(receivedEvents.map { "\($0)" })"
                    let purchase = try play.derivePurchase(
                        from: stored.values.sorted { ($0.sentAt, $0.id) < ($1.sentAt, $1.id) })
                    if percentLost == 0 { try #require((purchase.state != .ended) == step.isLive, failureContext) }
                    try #require(purchase.state != .ended || !step.isLive, failureContext)
                    try check(step, purchase, failureContext)
                }
            }
        }
    }
}
