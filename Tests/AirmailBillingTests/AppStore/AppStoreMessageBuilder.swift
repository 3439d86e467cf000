import AirmailBilling
import AirmailDomain
import AirmailWire
import Foundation
import TestSupport
import Testing

/// Builds App Store messages in their stored form, with times given in days, and derives their purchase.
protocol AppStoreMessageBuilder {}

extension AppStoreMessageBuilder {
    var store: AppStore {
        AppStore(
            bundleIds: ["com.example"], appIds: [1234],
            products: .only(["weekly": nil, "monthly": nil, "yearly": nil, "premium": nil, "pass": .credit(.days(30))]),
            signatureVerifier: AppStoreSignatureVerifier(trust: .apple, checksOnline: false))
    }

    func makeInstant(day dayOffset: Int, hour: Int = 0) -> Instant {
        Instant(seconds: 1_800_000_000) + .days(dayOffset) + .hours(hour)
    }
    func makeTimestamp(day dayOffset: Int, hour: Int = 0) -> JSON {
        .int(makeInstant(day: dayOffset, hour: hour).seconds * 1000)
    }

    func makePurchaseTransaction(_ id: Int, _ dayRange: Range<Int>, _ overrides: JSON = [:]) -> JSON {
        let fields: JSON = [
            "transactionId": "\(id)", "originalTransactionId": "1", "webOrderLineItemId": "\(100 + id)",
            "productId": dayRange.count > 31 ? "yearly" : "monthly", "transactionReason": "PURCHASE",
            "purchaseDate": makeTimestamp(day: dayRange.lowerBound),
            "expiresDate": makeTimestamp(day: dayRange.upperBound),
        ]
        return fields.with(overrides)
    }

    func makeRenewalTransaction(_ id: Int, _ dayRange: Range<Int>, _ overrides: JSON = [:]) -> JSON {
        makePurchaseTransaction(id, dayRange, ["transactionReason": "RENEWAL"]).with(overrides)
    }

    func makeNotification(
        _ type: String, _ transaction: JSON, on dayOffset: Int, status: JSON = .missing, renewal: JSON = [:]
    )
        throws -> ProviderMessage
    {
        let signed: JSON = ["signedDate": makeTimestamp(day: dayOffset)]
        return try makeMessage(
            type, at: makeInstant(day: dayOffset),
            [
                "notification": signed.with(["data": ["status": status]]), "transaction": transaction.with(signed),
                "renewal": signed.with(["autoRenewStatus": 1]).with(renewal),
            ])
    }

    func makeDeviceMessage(_ transaction: JSON, on dayOffset: Int) throws -> ProviderMessage {
        try makeMessage(
            "TRANSACTION", at: makeInstant(day: dayOffset),
            ["transaction": transaction.with(["signedDate": makeTimestamp(day: dayOffset)])])
    }

    func makeMessage(_ kind: String, at time: Instant, _ body: JSON) throws -> ProviderMessage {
        ProviderMessage(
            id: "\(kind)-\(time.seconds)", kind: kind, sentAt: time, purchase: "1",
            body: try JSONDecoder().decode(JSONValue.self, from: Data(body.text.utf8)))
    }

    func forEachPermutation(_ messages: ProviderMessage..., check: (Purchase) throws -> Void) throws {
        func makePermutations(_ items: [Int]) -> [[Int]] {
            items.isEmpty
                ? [[]] : items.flatMap { first in makePermutations(items.filter { $0 != first }).map { [first] + $0 } }
        }
        for order in makePermutations(Array(messages.indices)) {
            try check(store.derivePurchase(from: order.map { messages[$0] }))
        }
    }
}

extension Purchase {
    var coverageEnd: Instant? { Ledger(entries).spans.last?.end }
    var renewingKeys: [String?] { entries.filter(\.willRenew).map(\.key) }
}
