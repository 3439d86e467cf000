import Cryptography
import Foundation

/// The mock server's state for one purchase token. Times are Unix seconds.
package struct PlayPurchase: Sendable {
    package struct Order: Sendable {
        package let id: String
        package let period: Range<Int>
    }

    package let token = "kjdfhgsdkjfh.AO-J1O_\(Random.generateBytes(24).hex)"
    package let product: String
    package let startedAt: Int
    /// The expiration time, or nil for a one-time product.
    package var expiresAt: Int?
    /// The state, without the `SUBSCRIPTION_STATE_` prefix.
    package var state: String
    package var account: String?
    /// The paid orders, oldest first.
    package private(set) var orders: [Order]
    package var renews = true
    package var quantity = (bought: 1, kept: 1)
    /// Field overrides for the API response. `itemOverrides` applies to its first line item.
    package var overrides: JSON = [:]
    package var itemOverrides: JSON = [:]
    package var additionalItems: [JSON] = []
    private var isDeclined = false

    package init(_ product: String = "monthly", for accountID: String?, _ period: Range<Int>) {
        self.product = product
        self.account = accountID
        startedAt = period.lowerBound
        expiresAt = period.upperBound
        state = "ACTIVE"
        let digits = [1000...9999, 1000...9999, 1000...9999, 10000...99999].map { "\(Int.random(in: $0))" }
        orders = [Order(id: "GPA." + digits.joined(separator: "-"), period: period)]
    }

    package init(oneTime product: String, for accountID: String?, at time: Int) {
        self.init(product, for: accountID, time..<time)
        expiresAt = nil
        state = "PURCHASED"
    }

    package var isOneTime: Bool { expiresAt == nil }
    package var lastOrder: Order { orders[orders.count - 1] }
    /// The order id of the upcoming or declined renewal.
    package var nextOrderId: String { "\(orders[0].id)..\(orders.count - 1)" }

    package static func formatTimestamp(_ seconds: Int) -> JSON {
        .string(Date(timeIntervalSince1970: Double(seconds)).ISO8601Format().dropLast() + ".013Z")
    }

    package mutating func renew(_ period: Range<Int>) {
        orders.append(Order(id: nextOrderId, period: period))
        state = "ACTIVE"
        expiresAt = period.upperBound
        isDeclined = false
        overrides = overrides.with(["pausedStateContext": .missing])
        itemOverrides = itemOverrides.with(["offerPhase": ["basePrice": [:]]])
    }

    package mutating func declinePayment(graceUntil end: Int) {
        state = "IN_GRACE_PERIOD"
        expiresAt = end
        isDeclined = true
    }

    package mutating func startAccountHold() {
        state = "ON_HOLD"
        isDeclined = true
    }

    /// Ends an unpaid account hold, which advances `expiryTime` to `time`.
    package mutating func cancelSubscriptionBySystem(at time: Int) {
        endSubscription(state: "EXPIRED", at: time, ["systemInitiatedCancellation": [:]])
    }

    package mutating func pause(until time: Int) {
        state = "PAUSED"
        overrides = overrides.with(["pausedStateContext": ["autoResumeTime": Self.formatTimestamp(time)]])
    }

    package mutating func cancel(at time: Int) {
        endSubscription(state: "CANCELED", at: expiresAt, Self.makeUserCancellation(at: time))
    }

    package mutating func resumeAutoRenewal() {
        state = "ACTIVE"
        renews = true
        overrides = overrides.with(["canceledStateContext": .missing])
    }

    /// Revokes the subscription at `time`. The API response is identical to that of an ordinary expiration.
    package mutating func revoke(at time: Int) {
        endSubscription(state: "EXPIRED", at: time, Self.makeUserCancellation(at: time))
    }

    /// Expires this token and returns its replacement.
    package mutating func replace(with product: String, _ period: Range<Int>) -> PlayPurchase {
        endSubscription(state: "EXPIRED", at: period.lowerBound, ["replacementCancellation": [:]])
        var next = PlayPurchase(product, for: account, period)
        next.overrides = ["linkedPurchaseToken": .string(token)]
        return next
    }

    /// Returns a resubscription bought in the Play Store after expiration, which has no account id because the app is
    /// not involved.
    package func makeResubscription(_ period: Range<Int>) -> PlayPurchase {
        var next = PlayPurchase(product, for: nil, period)
        let context: JSON = ["expiredPurchaseToken": .string(token), "expiredExternalAccountIdentifiers": identifiers]
        next.overrides = ["outOfAppPurchaseContext": context]
        return next
    }

    private mutating func endSubscription(state: String, at time: Int?, _ cancellationContext: JSON) {
        self.state = state
        expiresAt = time
        renews = false
        overrides = overrides.with(["canceledStateContext": cancellationContext])
    }

    private static func makeUserCancellation(at time: Int) -> JSON {
        let survey: JSON = ["reasonUserInput": "My quokka ate the phone"]
        return ["userInitiatedCancellation": ["cancelTime": Self.formatTimestamp(time), "cancelSurveyResult": survey]]
    }

    private var identifiers: JSON { account.map { ["obfuscatedExternalAccountId": .string($0)] } ?? .missing }

    func makePurchaseResponse(isAcknowledged: Bool, isConsumed: Bool) -> JSON {
        let isPending = state.hasPrefix("PENDING")
        let start: JSON = isPending ? .missing : Self.formatTimestamp(startedAt)
        let order: JSON = isPending ? .missing : .string(lastOrder.id)
        let acknowledgement: JSON = "ACKNOWLEDGEMENT_STATE_\(isAcknowledged ? "ACKNOWLEDGED" : "PENDING")"
        guard let expiresAt else {
            let details: JSON = [
                "quantity": .int(quantity.bought), "refundableQuantity": .int(quantity.kept),
                "consumptionState": "CONSUMPTION_STATE_\(isConsumed ? "" : "YET_TO_BE_")CONSUMED",
            ]
            let fields: JSON = [
                "purchaseStateContext": ["purchaseState": .string(state)], "purchaseCompletionTime": start,
                "acknowledgementState": acknowledgement, "orderId": order,
                "productLineItem": [["productId": .string(product), "productOfferDetails": details]],
            ]
            return (account == nil ? fields : fields.with(identifiers)).with(overrides)
        }
        let item: JSON = [
            "productId": .string(product), "expiryTime": isPending ? .missing : Self.formatTimestamp(expiresAt),
            "latestSuccessfulOrderId": order, "offerDetails": ["basePlanId": "base"],
            "autoRenewingPlan": renews ? ["autoRenewEnabled": true] : [:],
        ]
        let fields: JSON = [
            "subscriptionState": "SUBSCRIPTION_STATE_\(state)", "startTime": start,
            "acknowledgementState": acknowledgement, "latestOrderId": isDeclined ? .string(nextOrderId) : order,
            "externalAccountIdentifiers": identifiers,
            "subscribeWithGoogleInfo": ["emailAddress": "quokka@example.com"],
            "lineItems": .array([item.with(itemOverrides)] + additionalItems),
        ]
        return fields.with(overrides).with(isAcknowledged ? ["outOfAppPurchaseContext": .missing] : [:])
    }

    func makeOrderResponse(for order: Order) -> JSON {
        let start = Self.formatTimestamp(order.period.lowerBound)
        let end = Self.formatTimestamp(order.period.upperBound)
        let details: JSON =
            isOneTime
            ? ["oneTimePurchaseDetails": [:]]
            : ["subscriptionDetails": ["servicePeriodStartTime": start, "servicePeriodEndTime": end]]
        return [
            "orderId": .string(order.id), "purchaseToken": .string(token), "createTime": start,
            "buyerAddress": ["buyerPostcode": "quokka"], "lineItems": [details.with(["productId": .string(product)])],
        ]
    }
}
