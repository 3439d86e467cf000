import AirmailWire
import Foundation

extension JSONValue {
    /// The allowlist of API response fields to store, at any depth. A denylist would leak fields that Google adds
    /// later.
    private static let allowedPlayFields: Set<String> = [
        "subscriptionState", "acknowledgementState", "startTime", "linkedPurchaseToken", "testPurchase", "lineItems",
        "productId", "expiryTime", "latestSuccessfulOrderId", "offerDetails", "basePlanId", "offerId", "offerPhase",
        "freeTrial", "introductoryPrice", "basePrice", "prorationPeriod", "originalOfferPhaseType", "autoRenewingPlan",
        "autoRenewEnabled", "recurringPrice", "currencyCode", "units", "nanos", "priceChangeDetails", "priceChangeMode",
        "priceChangeState", "expectedNewPriceChargeTime", "priceStepUpConsentDetails", "state", "consentDeadlineTime",
        "prepaidPlan", "allowExtendAfterTime", "deferredItemReplacement", "deferredItemRemoval", "itemReplacement",
        "replacementMode", "pausedStateContext", "autoResumeTime", "canceledStateContext", "userInitiatedCancellation",
        "cancelTime", "systemInitiatedCancellation", "developerInitiatedCancellation", "replacementCancellation",
        "externalAccountIdentifiers", "obfuscatedExternalAccountId", "outOfAppPurchaseContext", "expiredPurchaseToken",
        "expiredExternalAccountIdentifiers", "purchaseStateContext", "purchaseState", "productLineItem",
        "productOfferDetails", "quantity", "refundableQuantity", "consumptionState", "purchaseCompletionTime",
        "testPurchaseContext", "orderId", "createTime", "subscriptionDetails", "servicePeriodEndTime",
        "voidedTimeMillis", "voidedReason", "voidedSource", "voidedQuantity", "rentOfferDetails",
    ]

    /// A copy with only `allowedPlayFields`. `obfuscatedExternalAccountId` is kept only if it is an account id, because
    /// an app may put an email address there.
    var scrubbedForPlay: JSONValue {
        if let array { return .array(array.map(\.scrubbedForPlay)) }
        guard let object else { return self }
        let allowedFields = object.filter { name, value in
            Self.allowedPlayFields.contains(name) && value != .null
                && (name != "obfuscatedExternalAccountId" || value.account != nil)
        }
        return .object(allowedFields.mapValues(\.scrubbedForPlay))
    }

    /// The integer value. Google encodes some numbers as strings.
    var playNumber: Int? { integer ?? string.flatMap { Int($0) } }

    var playMilliseconds: Instant? { Instant(milliseconds: playNumber.map(JSONValue.integer)) }

    /// The value parsed as an RFC 3339 timestamp. Fractional seconds of any length are discarded.
    var playTimestamp: Instant? {
        guard let string else { return nil }
        let dateTime = string.prefix { $0 != "." }
        let zone = string.dropFirst(dateTime.count + 1).drop(while: \.isNumber)
        guard let date = try? Date.ISO8601FormatStyle().parse(String(dateTime) + zone) else { return nil }
        return Int(exactly: date.timeIntervalSince1970.rounded()).flatMap { JSONValue.integer($0).instant }
    }
}
