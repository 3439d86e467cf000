/// A seeded simulation of one App Store subscription, based on Apple's documentation and independent of Airmail's
/// logic.
package struct SimulatedSubscription: Sendable {
    /// One notification and the expected state until the next one. Times are Unix seconds.
    package struct Step: Sendable {
        package let at: Int
        package let type: String
        package let status: Int
        package let transaction: JSON
        package let renewal: JSON
        /// The current period's transactions, oldest first.
        package let period: [JSON]
        /// The start of coverage, which is later than `at` only if a refunded period is renewed early.
        package let coverageStart: Int
        /// The end of coverage if no further event occurs, or nil if the customer has no coverage.
        package let coverageEnd: Int?
        /// Whether the subscription is active, or Apple may still charge for it without a new purchase.
        package let isLive: Bool
    }

    enum Phase: Equatable {
        case running
        case retrying(graceEnd: Int?)
        case expired
    }

    struct Payment {
        var ids: [Int]
        let lineItem: Int
        let product: String
        let start: Int
        var end: Int
        let isRenewal: Bool
        var isTrial = false
        var hasAddedSeats = false
        /// The refund time and the one transaction id on which Apple reports it.
        var refund: (id: Int, at: Int)?
    }

    static let hour = 3600
    static let day = 86400
    /// The product ids and their durations in days, from the lowest service level to the highest.
    static let products = [("weekly", 7), ("monthly", 30), ("yearly", 365), ("premium", 30)]

    package let originalId: String
    package private(set) var steps: [Step] = []
    let account: String
    let hasBillingGrace: Bool
    var random: SeededRandom
    var now: Int
    var lastId: Int
    var phase = Phase.running
    var period: [Payment] = []
    var refundedUntil = 0
    var earlierPayments: [Payment] = []
    var nextLevel = 0
    var renews = true
    var awaitsConsent = false
    /// The time of Apple's next renewal attempt, or nil after the attempt.
    var chargeAt: Int?

    package init(seed: UInt64, accountID: String, from startTime: Int, dayCount: Int) {
        self.account = accountID
        now = startTime
        lastId = 2_000_000_000 + Int(seed) * 10_000
        originalId = "\(lastId + 1)"
        random = SeededRandom(seed: seed)
        hasBillingGrace = Bool.random(using: &random)
        startSubscription(withTrial: nextRandomBool(percent: 40))
        while now < startTime + dayCount * Self.day {
            // Bias customer actions toward the hours between an early charge and the start of its period.
            let isBeforePeriodStart = now < period[0].start && nextRandomBool(percent: 40)
            let action =
                now
                + (isBeforePeriodStart ? nextRandomInt(1...6) : nextRandomInt(1...(phase == .expired ? 200 : 50) * 24))
                * Self.hour
            if let due = nextDeadline, due <= action {
                now = max(now + 1, due)
                processDeadline()
            } else {
                now = action
                performCustomerAction()
            }
        }
    }

    package func findStep(at time: Int) -> Step? { steps.last { $0.at <= time } }

    mutating func nextRandomInt(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
    mutating func nextRandomBool(percent: Int) -> Bool { nextRandomInt(1...100) <= percent }

    var isRefunded: Bool { period.allSatisfy { $0.refund != nil } }

    mutating func recordNotification(_ type: String, about payment: Payment? = nil, id: Int? = nil) {
        let payment = payment ?? period[0]
        var renewal: JSON = [
            "originalTransactionId": .string(originalId), "environment": "Production", "signedDate": .int(now * 1000),
            "autoRenewStatus": renews ? 1 : 0, "autoRenewProductId": .string(Self.products[nextLevel].0),
            "priceIncreaseStatus": awaitsConsent ? 0 : .missing,
        ]
        var status = isRefunded ? 5 : 1
        var coverageEnd: Int? = isRefunded ? nil : period[0].end
        if phase == .expired {
            status = 2
            coverageEnd = nil
        }
        if case .retrying(let graceEnd) = phase {
            status = graceEnd == nil ? 3 : 4
            coverageEnd = graceEnd
            renewal = renewal.with([
                "isInBillingRetryPeriod": true, "gracePeriodExpiresDate": graceEnd.map { .int($0 * 1000) } ?? .missing,
            ])
        }
        steps.append(
            Step(
                at: now, type: type, status: status, transaction: makeTransactionFields(of: payment, id: id),
                renewal: renewal,
                period: period.map { makeTransactionFields(of: $0) }, coverageStart: max(now, refundedUntil),
                coverageEnd: coverageEnd,
                isLive: phase != .expired && (renews || !isRefunded)))
    }

    private func makeTransactionFields(of payment: Payment, id: Int? = nil) -> JSON {
        let id = id ?? payment.refund?.id ?? payment.ids[0]
        return [
            "transactionId": "\(id)", "originalTransactionId": .string(originalId), "bundleId": "com.example",
            "webOrderLineItemId": "\(payment.lineItem)", "productId": .string(payment.product),
            "environment": "Production", "appAccountToken": .string(account), "signedDate": .int(now * 1000),
            "purchaseDate": .int(payment.start * 1000), "expiresDate": .int(payment.end * 1000),
            "transactionReason": payment.isRenewal ? "RENEWAL" : "PURCHASE",
            "offerDiscountType": payment.isTrial ? "FREE_TRIAL" : .missing,
            "additionalTransactionReason": payment.hasAddedSeats ? "SEAT_ADDITION" : .missing,
            "revocationDate": payment.refund.flatMap { $0.id == id ? .int($0.at * 1000) : nil } ?? .missing,
        ]
    }
}
