import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import TestSupport
import Testing

@testable import AirmailService

/// Sends signed notifications of simulated App Store subscriptions to the service, interleaved with reconciliation and
/// sweeps.
struct AppStoreLifecycleTests {
    @Test(arguments: [(1, 0), (3, 50), (5, 100)] as [(UInt64, Int)])
    func accountWithLiveAppStoreSubscriptionIsNeverRemoved(seed: UInt64, percentLost: Int) async throws {
        try await withAppStore { fixture, api, signer in
            var random = SeededRandom(seed: seed)
            let customer = try await fixture.createCustomer()
            let simulation = SimulatedSubscription(
                seed: seed, accountID: "\(customer.id)", from: day(0).seconds, dayCount: 400)
            var pendingNotifications = simulation.steps.enumerated().flatMap { index, simulationStep in
                let isLost = index > 0 && Int.random(in: 0..<100, using: &random) < percentLost
                return (0..<(isLost ? 0 : Int.random(in: 1...2, using: &random))).map { _ in
                    (moment: simulationStep, due: simulationStep.at + Int.random(in: 0...6 * 86400, using: &random))
                }
            }.sorted { $0.due < $1.due }[...]

            for now in stride(from: 10, through: 400, by: 15).map({ day($0) }) {
                while let next = pendingNotifications.first, next.due <= now.seconds {
                    fixture.setClock(Instant(seconds: next.due))
                    try await deliverNotification(
                        pendingNotifications.removeFirst().moment, signedBy: signer, in: fixture)
                }
                fixture.setClock(now)
                await simulation.stubAPI(on: api, at: now.seconds, signedBy: signer)
                try await fixture.service.reconciliation.runDueJobs()
                #expect(try await fixture.countRows("billing_jobs WHERE failure IS NOT NULL") == 0)
                try await fixture.runSweep(at: now)

                let expectedState = try #require(simulation.findStep(at: now.seconds))
                if try await customer.isRemoved() { return #expect(!expectedState.isLive) }
                guard let end = expectedState.coverageEnd.map(Instant.init(seconds:)), end > now, now > day(30) else {
                    continue
                }
                let subscription = try await customer.fetchAccount().subscription
                if percentLost == 0, pendingNotifications.allSatisfy({ $0.moment.at > now.seconds }) {
                    #expect(subscription.state == .active && subscription.expiresAt == end)
                }
            }
        }
    }

    @Test func repeatedAPIResponseIsStoredOnceAndStillApplied() async throws {
        try await withAppStore { fixture, api, signer in
            let customer = try await fixture.createCustomer()
            let simulation = SimulatedSubscription(
                seed: 1, accountID: "\(customer.id)", from: day(0).seconds, dayCount: 0)
            let start = simulation.steps[0]
            let store = fixture.service.providers.configuredProviders[0]
            func fetchStatus(at time: Instant) async throws {
                await simulation.stubAPI(on: api, at: time.seconds, signedBy: signer)
                try await fixture.service.reconciliation.ingestMessages(
                    store.fetchCurrentMessages(ofPurchase: simulation.originalId), from: store, as: nil)
            }
            try await fetchStatus(at: day(0, plus: 1))
            let signed: JSON = ["signedDate": .int(day(0, plus: 2).seconds * 1000)]
            let body: JSON = ["renewal": start.renewal.with(signed).with(["autoRenewStatus": 0])]
            let cancellation = ProviderMessage(
                id: "off", kind: "DID_CHANGE_RENEWAL_STATUS", sentAt: day(0, plus: 2), purchase: simulation.originalId,
                body: try JSONDecoder().decode(JSONValue.self, from: Data(body.text.utf8)))
            try await fixture.service.reconciliation.ingestMessages([cancellation], from: store, as: nil)
            #expect(try await !customer.fetchAccount().subscription.willRenew)
            for number in 1...2 { try await fetchStatus(at: day(number)) }
            #expect(try await customer.fetchAccount().subscription.willRenew)
            #expect(try await fixture.countRows("provider_messages") == 2)
        }
    }

    @Test(arguments: [0, 1]) func priceIncreaseWithoutConsentCreatesExpiryNotice(priceIncreaseStatus: Int) async throws
    {
        try await withAppStore { fixture, _, _ in
            let customer = try await fixture.createCustomer()
            let start = SimulatedSubscription(seed: 1, accountID: "\(customer.id)", from: day(0).seconds, dayCount: 0)
                .steps[
                    0]
            let body: JSON = [
                "transaction": start.transaction.with(["expiresDate": .int(day(365).seconds * 1000)]),
                "renewal": start.renewal.with(["priceIncreaseStatus": .int(priceIncreaseStatus)]),
            ]
            let priceIncrease = ProviderMessage(
                id: "rise", kind: "PRICE_INCREASE", sentAt: day(0),
                purchase: try start.renewal["originalTransactionId"].string,
                body: try JSONDecoder().decode(JSONValue.self, from: Data(body.text.utf8)))
            try await fixture.service.reconciliation.ingestMessages(
                [priceIncrease], from: fixture.service.providers.configuredProviders[0], as: nil)
            try await fixture.runSweep(at: day(363))
            #expect(try await customer.fetchNoticeKinds() == (priceIncreaseStatus == 0 ? [.expiringSoon] : []))
        }
    }

    private func deliverNotification(
        _ simulationStep: SimulatedSubscription.Step, signedBy signer: TestSigner, in fixture: ServiceFixture
    )
        async throws
    {
        try await fixture.service.purchases.receiveNotification(
            IncomingNotification(body: simulationStep.makeRequestBody(signedBy: signer), receivedAt: .now),
            from: .appStore)
    }

    private func withAppStore(_ body: (ServiceFixture, LoopbackServer, TestSigner) async throws -> Void) async throws {
        try await TestCertificateAuthority.withAuthority(referenceTime: day(0).seconds) { authority, signer in
            let api = try LoopbackServer()
            let roots = Certificate.parseCertificateList(inFile: Array(try authority.readFile(named: "root.pem").utf8))
            let store = AppStore(
                bundleIds: ["com.example"], appIds: [1234],
                signatureVerifier: AppStoreSignatureVerifier(trust: .roots(roots), checksOnline: false),
                api: .init(url: try #require(URL(string: api.url)), issuerId: "issuer", keyId: "KEY", key: signer.key))
            try await ServiceFixture.with(providers: [store]) { fixture in
                try await body(fixture, api, authority.addLeaf("lasting", validityDays: -1..<999))
            }
        }
    }
}
