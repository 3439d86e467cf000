/// A seeded simulation of a Google Play subscription that records the expected state after each event.
package struct SimulatedPlaySubscription: Sendable {
    package enum Event: CaseIterable, Sendable {
        case purchased, renewed, declined, held, recovered, canceledBySystem, paused, resumed, cancelled, restarted,
            expired
        case revoked, planChanged, resubscribed

        /// The `notificationType` that Google sends for the event.
        var notificationType: Int {
            switch self {
            case .recovered, .resumed: 1
            case .renewed: 2
            case .cancelled, .canceledBySystem: 3
            case .purchased, .planChanged, .resubscribed: 4
            case .held: 5
            case .declined: 6
            case .restarted: 7
            case .paused: 10
            case .revoked: 12
            case .expired: 13
            }
        }
    }

    package struct Step: Sendable {
        package let event: Event
        package let at: Int
        /// All purchase tokens so far. The notification refers to the last one.
        package let purchases: [PlayPurchase]
        /// The end of the current or most recent period of access.
        package let coverageEnd: Int
        /// The holds, pauses and lapses that have ended.
        package let gaps: [Range<Int>]

        package var current: PlayPurchase { purchases[purchases.count - 1] }
        package var isLive: Bool { current.state != "EXPIRED" }
        package var envelope: JSON { MockPlayServer.makeEnvelope(event.notificationType, for: current, at: at) }
    }

    private static let day = 86400
    private static let month = 30 * day

    package private(set) var steps: [Step] = []
    private var random: SeededRandom
    private var earlierPurchases: [PlayPurchase] = []
    private var current: PlayPurchase
    private var now: Int
    private var coverageEnd: Int
    private var gaps: [Range<Int>] = []

    package init(seed: UInt64, accountID: String, from startTime: Int, dayCount: Int) {
        random = SeededRandom(seed: seed)
        now = startTime
        coverageEnd = startTime + Self.month
        current = PlayPurchase(for: accountID, startTime..<coverageEnd)
        recordEvent(.purchased)
        while now < startTime + dayCount * Self.day, steps[steps.count - 1].isLive || nextRandomBool(percent: 60) {
            simulateNextEvent()
        }
    }

    package func findStep(at time: Int) -> Step? { steps.last { $0.at <= time } }

    private mutating func simulateNextEvent() {
        switch current.state {
        case "ACTIVE": simulateActiveEvent()
        case "IN_GRACE_PERIOD" where nextRandomBool(percent: 40):
            advanceClock(before: coverageEnd)
            recordPayment(.renewed, from: current.lastOrder.period.upperBound)
        case "IN_GRACE_PERIOD":
            now = coverageEnd
            current.startAccountHold()
            recordEvent(.held)
        case "ON_HOLD" where nextRandomBool(percent: 50):
            advanceClock(before: now + Self.month)
            recordPayment(.recovered, from: now)
        case "ON_HOLD":
            now += Self.month
            current.cancelSubscriptionBySystem(at: now)
            recordEvent(.canceledBySystem)
        case "PAUSED":
            now += Self.month
            recordPayment(.resumed, from: now)
        case "CANCELED" where nextRandomBool(percent: 40):
            advanceClock(before: coverageEnd)
            current.resumeAutoRenewal()
            recordEvent(.restarted)
        case "CANCELED":
            now = coverageEnd
            current.state = "EXPIRED"
            recordEvent(.expired)
        default:
            advanceClock(before: now + Self.month)
            startPurchase(current.makeResubscription(now..<now + Self.month), .resubscribed)
        }
    }

    private mutating func simulateActiveEvent() {
        let randomPercent = Int.random(in: 0..<100, using: &random)
        if randomPercent < 30 { advanceClock(before: coverageEnd) } else { now = coverageEnd }
        switch randomPercent {
        case ..<12:
            current.cancel(at: now)
            recordEvent(.cancelled)
        case ..<20:
            coverageEnd = now
            current.revoke(at: now)
            recordEvent(.revoked)
        case ..<30:
            let product = current.product == "monthly" ? "family" : "monthly"
            startPurchase(current.replace(with: product, now..<now + Self.month), .planChanged)
        case ..<50:
            coverageEnd += 7 * Self.day
            current.declinePayment(graceUntil: coverageEnd)
            recordEvent(.declined)
        case ..<58:
            current.startAccountHold()
            recordEvent(.held)
        case ..<68:
            current.pause(until: now + Self.month)
            recordEvent(.paused)
        default: recordPayment(.renewed, from: now)
        }
    }

    private mutating func recordPayment(_ event: Event, from startTime: Int) {
        if coverageEnd < startTime { gaps.append(coverageEnd..<startTime) }
        coverageEnd = startTime + Self.month
        current.renew(startTime..<coverageEnd)
        recordEvent(event)
    }

    private mutating func startPurchase(_ newPurchase: PlayPurchase, _ event: Event) {
        if coverageEnd < now { gaps.append(coverageEnd..<now) }
        earlierPurchases.append(current)
        current = newPurchase
        coverageEnd = now + Self.month
        recordEvent(event)
    }

    private mutating func recordEvent(_ event: Event) {
        steps.append(
            Step(event: event, at: now, purchases: earlierPurchases + [current], coverageEnd: coverageEnd, gaps: gaps))
    }

    private mutating func advanceClock(before endTime: Int) {
        now += (endTime - now) * Int.random(in: 10...80, using: &random) / 100
    }

    private mutating func nextRandomBool(percent: Int) -> Bool { Int.random(in: 0..<100, using: &random) < percent }
}
