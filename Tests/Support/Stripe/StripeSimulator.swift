/// Simulates the lifecycle of one random subscription according to Stripe's documentation. Shares no code with the
/// server.
package struct StripeSimulator {
    /// The simulated state after one action.
    package struct Step: Sendable {
        package let time: Int
        package let events: [JSON]
        /// True if Stripe may still charge for the subscription.
        package let isLive: Bool
        /// Returns the expected access (`active`, `grace` or `expired`) at a time between this step and the next.
        package let access: @Sendable (Int) -> String
        /// The subscription object that Stripe's API would return.
        package let subscription: JSON
        package let paidInvoices: [JSON]
    }

    /// One billing period, truncated if a plan change started the next period early.
    struct Period {
        let start: Int
        var end: Int
        /// The indices in `bills` of the invoices that paid for the period.
        var billIndices: [Int] = []
        var hasFailed = false
    }

    struct Bill {
        let invoice: String
        let periodStart: Int
        /// The payments that have not been refunded or charged back.
        var payments: [String]
        var reversedAt: Int?
    }

    static let day = 86400

    package let id: String
    package private(set) var steps: [Step] = []
    let account: String
    let isBasil: Bool
    var random: SeededRandom
    var now: Int
    var status = "active"
    var interval: Int
    var period: (start: Int, end: Int)
    var trial: (start: Int, end: Int)?
    var hasCard = true
    var cancelsAtPeriodEnd = false
    var isCollectionPaused = false
    var lastPause: (cause: String, at: Int)?
    var endedAt: Int?
    var latestInvoice: String?
    /// True while the first payment is a pending bank debit.
    var awaitsDebit = false
    /// A `send_invoice` invoice that becomes due in a later period.
    var sentInvoice: (id: String?, period: (start: Int, end: Int), place: Int)?
    /// The end of the time paid for by `upgradePlanOnCredit`, whose payment covers only 1% of the remaining period.
    var partiallyPaidUntil = Int.min
    var periods: [Period] = []
    var bills: [Bill] = []
    var paidInvoices: [JSON] = []
    var events: [JSON] = []

    package init(seed: UInt64, accountID: String, startTime: Int, dayCount: Int) {
        id = "sub_\(seed)"
        self.account = accountID
        now = startTime
        random = SeededRandom(seed: seed)
        isBasil = !seed.isMultiple(of: 3)
        interval = (seed.isMultiple(of: 4) ? 365 : 30) * Self.day
        period = (startTime, startTime + interval)
        createSubscription()
        recordStep()
        while status != "canceled", now < startTime + dayCount * Self.day {
            let next = now + Int.random(in: 2 * 3600...(status == "paused" ? 120 : 20) * Self.day, using: &random)
            if status != "paused", next >= period.end {
                now = period.end
                let isCharged = renewSubscription()
                recordStep()
                guard isCharged else { continue }
                now += 3600
                chargeRenewal()
            } else {
                now = next
                performRandomAction()
            }
            recordStep()
        }
    }

    mutating func generateRandomBool(_ probabilityPercent: Int) -> Bool {
        Int.random(in: 0..<100, using: &random) < probabilityPercent
    }

    private mutating func recordStep() {
        let isLive = status != "canceled" && !(status == "paused" && !hasCard)
        steps.append(
            Step(
                time: now, events: events, isLive: isLive,
                access: { [periods, bills, partiallyPaidUntil] in
                    $0 < partiallyPaidUntil ? "active" : Self.computeAccess(at: $0, periods: periods, bills: bills)
                },
                subscription: subscription, paidInvoices: paidInvoices))
        events = []
    }

    /// Returns the expected access at `time`. A period grants access unless its payment failed or was reversed. A
    /// customer who has paid gets 14 days of grace.
    private static func computeAccess(at time: Int, periods: [Period], bills: [Bill]) -> String {
        var activeUntil = Int.min
        var graceUntil = Int.min
        for period in periods where !period.hasFailed || !period.billIndices.isEmpty {
            let reversalTimes = period.billIndices.map { bills[$0].reversedAt ?? .max }
            let cutoff = reversalTimes.max() ?? .max
            let hasPaid =
                !reversalTimes.isEmpty || bills.contains { $0.periodStart < period.end && $0.reversedAt == nil }
            activeUntil = max(activeUntil, min(period.end, cutoff))
            if hasPaid { graceUntil = max(graceUntil, min(period.end + 14 * day, cutoff)) }
        }
        return time < activeUntil ? "active" : time < graceUntil ? "grace" : "expired"
    }
}
