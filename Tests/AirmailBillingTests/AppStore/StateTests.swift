import AirmailAdminAPI
import AirmailBilling
import AirmailWire
import TestSupport
import Testing

@Suite struct AppStoreStateTests: AppStoreMessageBuilder {
    private let autoRenewOff: JSON = ["autoRenewStatus": 0]
    private var month: JSON { makePurchaseTransaction(1, 0..<30) }
    private var refunded: JSON { month.with(["revocationDate": makeTimestamp(day: 5)]) }

    @Test func subscriptionEndsOnlyWhenLatestPeriodIsReportedExpired() throws {
        let expiry = try makeNotification("EXPIRED", month, on: 30, renewal: autoRenewOff)
        try forEachPermutation(makeDeviceMessage(month, on: 0)) { #expect($0.state == .unknown) }
        try forEachPermutation(makeNotification("DID_CHANGE_RENEWAL_STATUS", month, on: 3, renewal: autoRenewOff)) {
            #expect($0.state == .active)
        }
        try forEachPermutation(makeNotification("NOVELTY", month, on: 3, status: 9)) { #expect($0.state == .unknown) }
        try forEachPermutation(
            expiry, makeDeviceMessage(month, on: 31), makeNotification("CONSUMPTION_REQUEST", month, on: 32)
        ) {
            #expect($0.state == .ended)
        }
        try forEachPermutation(expiry, makeDeviceMessage(makePurchaseTransaction(2, 40..<70), on: 40)) {
            #expect($0.state == .unknown)
        }
        try forEachPermutation(expiry, makeNotification("CONSUMPTION_REQUEST", month, on: 50, status: 1)) {
            #expect($0.state == .active)
        }
    }

    @Test func refundEndsSubscriptionOnlyWithoutPendingRenewal() throws {
        let start = try makeNotification("SUBSCRIBED", month, on: 0)
        let refund = try makeNotification("REFUND", refunded, on: 5, status: 5)
        try forEachPermutation(start, makeDeviceMessage(refunded, on: 5)) { #expect($0.state == .active) }
        try forEachPermutation(start, refund) { #expect($0.state == .active && $0.renewingKeys == ["1"]) }
        try forEachPermutation(start, refund, makeNotification("STATUS", refunded, on: 91, status: 5)) {
            #expect($0.state == .ended)
        }
        let last = try makeNotification("REFUND", refunded, on: 5, status: 5, renewal: autoRenewOff)
        try forEachPermutation(start, last) { #expect($0.state == .ended) }
        try forEachPermutation(
            start, last, makeNotification("REFUND_REVERSED", month, on: 8, status: 1, renewal: autoRenewOff)
        ) {
            #expect($0.state == .active)
        }
    }

    @Test func derivesStateForTrialPassAndUnlistedProduct() throws {
        for (changes, state) in [
            (["offerDiscountType": "FREE_TRIAL"], .trialing), (["productId": "pass", "expiresDate": .missing], .ended),
            (["productId": "stickers"], .active),
        ] as [(JSON, PurchaseState)] {
            try forEachPermutation(makeNotification("SUBSCRIBED", month.with(changes), on: 0)) {
                #expect($0.state == state)
            }
        }
        try forEachPermutation(makeNotification("SUBSCRIBED", month.with(["productId": "stickers"]), on: 0)) {
            #expect(
                $0.problem?.contains("stickers") == true && $0.coverageEnd == nil && $0.renewsAt == makeInstant(day: 30)
            )
        }
        let switching: JSON = ["autoRenewProductId": "monthly"]
        try forEachPermutation(
            makeNotification("SUBSCRIBED", month.with(["productId": "stickers"]), on: 0, renewal: switching)
        ) {
            #expect($0.state == .active)
        }
    }

    @Test func sandboxIsDetectedWithoutTransaction() throws {
        var renewal = try makeMessage("DID_CHANGE_RENEWAL_STATUS", at: makeInstant(day: 0), ["renewal": autoRenewOff])
        #expect(try store.derivePurchase(from: [renewal]).isOpen)
        renewal.purchase = "sandbox-1"
        #expect(try !store.derivePurchase(from: [renewal]).isOpen)
    }

    @Test func pendingPriceConsentClearsWillRenew() throws {
        let start = try makeNotification("SUBSCRIBED", month, on: 0)
        let consentRequest = try makeNotification("PRICE_INCREASE", month, on: 3, renewal: ["priceIncreaseStatus": 0])
        try forEachPermutation(start, consentRequest) {
            #expect($0.state == .active && $0.renewingKeys == [])
            #expect($0.incidents == [.init(.priceRise, at: makeInstant(day: 3), reference: "1")])
        }
        try forEachPermutation(
            start, consentRequest, makeNotification("PRICE_INCREASE", month, on: 4, renewal: ["priceIncreaseStatus": 1])
        ) {
            #expect($0.renewingKeys == ["1"] && $0.incidents == [])
        }
    }
}
