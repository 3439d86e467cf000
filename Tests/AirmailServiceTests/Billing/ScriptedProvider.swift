import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Foundation

@testable import AirmailBilling
@testable import AirmailService

/// A mock provider whose messages state a purchase's status directly, for testing provider-independent service logic.
final class ScriptedProvider: PaymentProvider, @unchecked Sendable {
    struct Script {
        var history: [ProviderMessage] = []
        var current: [String: ProviderMessage] = [:]
        var isDown = false
        var unparsableMessageIds: Set<String> = []
        var historyCallCount = 0
        var fetchedPurchaseIds: [String] = []
    }

    static let source = Subscription.Source.stripe
    static let name = "the provider"
    static let requiredSettings = "nothing"
    static let historyRetention = TimeSpan.days(30)

    let hasAPIKey = true
    private let lock = NSLock()
    private var script = Script()

    @discardableResult
    func withScript<Value>(_ body: (inout Script) -> Value) -> Value { lock.withLock { body(&script) } }

    static func makeMessage(
        _ state: String, onDay dayNumber: Int, purchaseId: String = "p1", for customer: Customer? = nil,
        paidUntilDay endDay: Int? = nil,
        isSandbox: Bool = false
    ) -> ProviderMessage {
        ProviderMessage(
            id: "\(purchaseId) \(dayNumber)", kind: state, sentAt: day(dayNumber), purchase: purchaseId,
            body: .object([
                "account": JSONValue(customer?.id), "end": JSONValue(endDay.map { day($0) }),
                "sandbox": .bool(isSandbox),
            ]))
    }

    func verifyNotification(from delivery: IncomingNotification) throws -> ProviderMessage {
        throw RequestError.signatureInvalid("Not used.")
    }

    func derivePurchase(from messages: [ProviderMessage]) throws(MessageParseError) -> Purchase {
        var purchase = Purchase()
        for message in messages {
            if withScript({ $0.unparsableMessageIds.contains(message.id) }) {
                throw MessageParseError(message, cause: "It is damaged.")
            }
            purchase.state = PurchaseState(rawValue: message.kind)
            purchase.isSandbox = message.body["sandbox"]?.bool == true
            purchase.searchIds = ["cus_\(message.purchase ?? "")"]
            if let account = message.body["account"]?.string.flatMap(ID<Account>.init) {
                purchase.claims.append(.init(account: account, at: message.sentAt, isNewPurchase: false))
            }
            guard let end = message.body["end"]?.integer.map(Instant.init(seconds:)) else { continue }
            purchase.entries.append(
                LedgerEntry(
                    source: source, start: message.sentAt, term: .period(until: end), isSandbox: purchase.isSandbox,
                    key: message.id))
        }
        return purchase
    }

    func fetchHistory(from start: Instant, to end: Instant, cursor: String?) throws -> HistoryPage {
        withScript { $0.historyCallCount += 1 }
        try checkAvailability()
        return HistoryPage(messages: withScript(\.history))
    }

    func fetchCurrentMessages(ofPurchase id: String) throws -> [ProviderMessage] {
        withScript { $0.fetchedPurchaseIds.append(id) }
        try checkAvailability()
        return withScript { $0.current[id].map { [$0] } ?? [] }
    }

    func fetchSearchIds(forEmailAddress address: String) -> [String] {
        address == "jenny@example.com" ? ["cus_p1"] : []
    }

    private func withScript<Value>(_ field: KeyPath<Script, Value>) -> Value { withScript { $0[keyPath: field] } }

    private func checkAvailability() throws {
        if withScript(\.isDown) { throw ProviderUnavailableError("The provider is down.") }
    }
}

extension ServiceFixture {
    static func withScriptedProvider(_ body: (ServiceFixture, ScriptedProvider) async throws -> Void) async throws {
        let provider = ScriptedProvider()
        try await with(providers: [provider]) {
            $0.trial = .zero
        } _: {
            try await body($0, provider)
        }
    }

    func deliverMessage(_ message: ProviderMessage) async throws {
        try await service.reconciliation.ingestMessages(
            [message], from: service.providers.configuredProviders[0], as: nil)
    }
}
