import AirmailBilling
import AirmailDomain
import AirmailWire
import Foundation
import TestSupport
import Testing

@testable import AirmailService

/// Pushes notifications of simulated Google Play subscriptions to the service, interleaved with reconciliation and
/// sweeps.
struct GooglePlayLifecycleTests {
    @Test(arguments: [(2, 0), (3, 50), (5, 100)] as [(UInt64, Int)])
    func accountWithLivePlaySubscriptionIsNeverRemoved(seed: UInt64, percentLost: Int) async throws {
        try await withMockPlayServer { fixture, google in
            var random = SeededRandom(seed: seed)
            let customer = try await fixture.createCustomer()
            let simulation = SimulatedPlaySubscription(
                seed: seed, accountID: "\(customer.id)", from: day(0).seconds, dayCount: 300)
            // Notifications that introduce a purchase token are never dropped: only they or the app can report a new
            // token.
            var pendingNotifications = simulation.steps.filter {
                [.purchased, .planChanged, .resubscribed].contains($0.event)
                    || Int.random(in: 0..<100, using: &random) >= percentLost
            }[...]
            for now in stride(from: 10, through: 300, by: 15).map({ day($0) }) {
                while let next = pendingNotifications.first, next.at <= now.seconds {
                    fixture.setClock(Instant(seconds: next.at))
                    await google.storePurchases(pendingNotifications.removeFirst().purchases)
                    let delivery = IncomingNotification(body: Array(next.envelope.text.utf8), receivedAt: .now) { _ in
                        "Bearer \(google.pushToken)"
                    }
                    try await fixture.service.purchases.receiveNotification(delivery, from: .googlePlay)
                }
                let expectedState = try #require(simulation.findStep(at: now.seconds))
                fixture.setClock(now)
                await google.storePurchases(expectedState.purchases)
                try await fixture.service.fetchJobs.runDueJobs()
                try await fixture.service.reconciliation.runDueJobs()
                #expect(try await fixture.countRows("billing_jobs WHERE failure IS NOT NULL") == 0)
                try await fixture.runSweep(at: now)

                if try await customer.isRemoved() { return #expect(!expectedState.isLive) }
                guard expectedState.coverageEnd > now.seconds, now > day(30) else { continue }
                let subscription = try await customer.fetchAccount().subscription
                #expect(subscription.state == .active && subscription.expiresAt?.seconds == expectedState.coverageEnd)
                #expect(try await fixture.countRows("purchases") == 1)
            }
        }
    }

    private func withMockPlayServer(_ body: (ServiceFixture, MockPlayServer) async throws -> Void) async throws {
        try await MockPlayServer.withServer { google in
            let url = try #require(URL(string: google.server.url))
            let play = GooglePlay(
                packageName: MockPlayServer.packageName, account: try #require(ServiceAccount(json: google.keyFile)),
                apiURL: url,
                push: .init(
                    audience: MockPlayServer.audience, email: MockPlayServer.pushEmail,
                    keysURL: url.appending(path: "certs"))
            )
            try await ServiceFixture.with(providers: [play]) { try await body($0, google) }
        }
    }
}
