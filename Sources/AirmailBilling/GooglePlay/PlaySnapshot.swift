import AirmailDomain
import AirmailWire

/// The state of one purchase token at the time it was fetched.
struct PlaySnapshot {
    /// The `ProviderMessage.kind` values under which API responses are stored.
    enum Kind: String {
        case subscription = "SUBSCRIPTION"
        case product = "PRODUCT"
        case gone = "GONE"
    }

    /// The state of a subscription or a one-time product.
    enum State: String {
        case active = "SUBSCRIPTION_STATE_ACTIVE"
        case inGrace = "SUBSCRIPTION_STATE_IN_GRACE_PERIOD"
        case canceled = "SUBSCRIPTION_STATE_CANCELED"
        case onHold = "SUBSCRIPTION_STATE_ON_HOLD"
        case paused = "SUBSCRIPTION_STATE_PAUSED"
        case expired = "SUBSCRIPTION_STATE_EXPIRED"
        case pending = "SUBSCRIPTION_STATE_PENDING"
        case neverPaid = "SUBSCRIPTION_STATE_PENDING_PURCHASE_CANCELED"
        case purchased = "PURCHASED"
        case productPending = "PENDING"
        case productCancelled = "CANCELLED"
        case unknown
    }

    struct Item {
        let product: String
        /// The `expiryTime`, or nil for a one-time product and for the new product of a deferred replacement.
        let expiresAt: Instant?
        let fields: JSONValue

        /// The last paid order id. Unlike `latestOrderId`, the value does not change when a renewal fails.
        var order: String? { fields["latestSuccessfulOrderId"]?.string }
        var basePlan: String? { fields["offerDetails"]?["basePlanId"]?.string }
        var renews: Bool { fields["autoRenewingPlan"]?["autoRenewEnabled"]?.bool == true || hasDeferredReplacement }
        var isPrepaid: Bool { fields["prepaidPlan"] != nil }
        var hasDeferredReplacement: Bool { fields["deferredItemReplacement"] != nil }

        var isFreeTrial: Bool {
            let phase = fields["offerPhase"]
            return phase?["freeTrial"] != nil
                || phase?["prorationPeriod"]?["originalOfferPhaseType"]?.string == "FREE_TRIAL"
        }

        /// Whether the item is funded by proration credit from the plan that it replaced.
        var isPaidWithCredit: Bool {
            let mode = fields["itemReplacement"]?["replacementMode"]?.string
            return hasDeferredReplacement || ["WITH_TIME_PRORATION", "WITHOUT_PRORATION"].contains(mode)
        }

        /// Whether the next renewal happens only if the customer agrees to a higher price.
        var awaitsPriceConsent: Bool {
            let plan = fields["autoRenewingPlan"]
            let change = plan?["priceChangeDetails"]
            let step = plan?["priceStepUpConsentDetails"]
            let isPriceIncrease =
                change?["priceChangeMode"]?.string == "PRICE_INCREASE"
                && change?["priceChangeState"]?.string == "OUTSTANDING"
            guard isPriceIncrease || step?["state"]?.string == "PENDING", let expiresAt else { return false }
            let due = isPriceIncrease ? change?["expectedNewPriceChargeTime"] : step?["consentDeadlineTime"]
            return due?.playTimestamp ?? expiresAt <= expiresAt + .days(1)
        }

        var quantity: Int { fields["productOfferDetails"]?["quantity"]?.integer ?? 1 }
        var refundableQuantity: Int { fields["productOfferDetails"]?["refundableQuantity"]?.integer ?? quantity }
        var isRental: Bool { fields["productOfferDetails"]?["rentOfferDetails"] != nil }
        var isConsumed: Bool {
            fields["productOfferDetails"]?["consumptionState"]?.string == "CONSUMPTION_STATE_CONSUMED"
        }
    }

    let token: PlayToken
    let isOneTime: Bool
    let timestamp: Instant
    /// The fetch time in Unix microseconds, which orders a token's snapshots.
    let fetchedAtMicroseconds: Int
    let state: State
    /// The start time, or nil while the purchase is unpaid.
    let startedAt: Instant?
    let items: [Item]
    let response: JSONValue
    private let lastOrder: JSONValue?

    init(_ message: ProviderMessage) throws(MessageParseError) {
        func makeParseError(_ field: String) -> MessageParseError {
            MessageParseError(message, cause: "The \(field) is missing or malformed.")
        }
        func parseTimestamp(_ name: String, in fields: JSONValue) throws(MessageParseError) -> Instant? {
            guard let value = fields[name] else { return nil }
            guard let time = value.playTimestamp else { throw makeParseError(name) }
            return time
        }
        guard let token = PlayToken(message.body["token"]?.string),
            let fetchedAtMicroseconds = message.body["askedAt"]?.integer,
            let response = message.body["reply"]
        else { throw makeParseError("token, time or reply") }
        let isOneTime = message.kind == Kind.product.rawValue
        guard
            let name = (isOneTime ? response["purchaseStateContext"]?["purchaseState"] : response["subscriptionState"])?
                .string
        else { throw makeParseError("state") }
        var items: [Item] = []
        for fields in response[isOneTime ? "productLineItem" : "lineItems"]?.array ?? [] {
            guard let product = fields["productId"]?.string else { throw makeParseError("productId") }
            items.append(
                Item(product: product, expiresAt: try parseTimestamp("expiryTime", in: fields), fields: fields))
        }
        let state = State(rawValue: name) ?? .unknown
        let start = try parseTimestamp(isOneTime ? "purchaseCompletionTime" : "startTime", in: response)
        let isUnpaid = [.pending, .neverPaid, .productPending].contains(state)
        let mayLackDetails = isUnpaid || [.productCancelled, .expired, .unknown].contains(state)
        guard mayLackDetails || start != nil && !items.isEmpty else { throw makeParseError("start or list of items") }

        self.token = token
        self.isOneTime = isOneTime
        self.fetchedAtMicroseconds = fetchedAtMicroseconds
        self.response = response
        self.state = state
        self.items = items
        timestamp = message.sentAt
        startedAt = isUnpaid ? nil : start
        lastOrder = message.body["order"]
    }

    var isPaid: Bool { [.active, .inGrace, .canceled, .onHold, .paused, .purchased].contains(state) }
    var isAcknowledged: Bool { response["acknowledgementState"]?.string == "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED" }
    var awaitsAcknowledgement: Bool { isPaid && !isAcknowledged && !items.contains(where: \.isConsumed) }
    var isTest: Bool { response["testPurchase"] != nil || response["testPurchaseContext"] != nil }
    var isOutOfApp: Bool { response["outOfAppPurchaseContext"] != nil }
    var isReplaced: Bool { response["canceledStateContext"]?["replacementCancellation"] != nil }
    /// Whether Google canceled the subscription, for example because a payment could not be collected.
    var isCanceledBySystem: Bool { response["canceledStateContext"]?["systemInitiatedCancellation"] != nil }

    /// The token that this one replaces or, after a Play Store resubscription, the expired token.
    var predecessor: PlayToken? {
        PlayToken(
            (response["linkedPurchaseToken"] ?? response["outOfAppPurchaseContext"]?["expiredPurchaseToken"])?.string)
    }

    var account: ID<Account>? {
        (response["externalAccountIdentifiers"] ?? response)["obfuscatedExternalAccountId"]?.account
    }

    var previousAccount: ID<Account>? {
        response["outOfAppPurchaseContext"]?["expiredExternalAccountIdentifiers"]?["obfuscatedExternalAccountId"]?
            .account
    }

    /// Returns the end of the period that `item`'s last order paid for. The order is fetched only if
    /// `isCanceledBySystem` is true.
    func paidPeriodEnd(of item: Item) -> Instant? {
        let line = lastOrder?["lineItems"]?.array?.first { $0["productId"]?.string == item.product }
        return line?["subscriptionDetails"]?["servicePeriodEndTime"]?.playTimestamp
    }
}
