import AirmailDomain
import AirmailWire
import Testing

struct LimitTests {
    let now = Instant(seconds: 1_800_000_000)

    @Test(arguments: ["1800000300", "1799999700", "1800000300.9", "1.8E9"])
    func timestampWithin300SecondsIsAccepted(timestamp: String) {
        #expect(ClockRule.findViolation(in: timestamp, at: now) == nil)
    }

    @Test(arguments: [nil, "", "1800000301", "1799999699", "1800000000000", "nan", "inf", "1e999", "0x6B49D200", "-1"])
    func skewedOrMalformedTimestampIsRejected(timestamp: String?) {
        #expect(ClockRule.findViolation(in: timestamp, at: now) != nil)
    }

    @Test func rateLimitRetryAfterMatchesOldestExpiry() throws {
        let expiries = (0...10).map { now + .minutes($0) }
        let requestError = #expect(throws: RequestError.self) {
            try RateLimit.promoGuesses.checkWithinLimit(expiries: expiries, at: now)
        }
        #expect(requestError?.kind == .rateLimited(retryAfter: .minutes(1)))
        try RateLimit.promoGuesses.checkWithinLimit(expiries: expiries, at: now + .minutes(1))
    }

    @Test func stateChangesExactlyAtBoundaries() {
        let dates = SubscriptionDates(expiresAt: now, graceEndsAt: now + .days(14))
        let second = TimeSpan(seconds: 1)
        let instants = [now - second, now, now + .days(14) - second, now + .days(14)]
        #expect(instants.map(dates.state) == [.active, .grace, .grace, .expired])
        #expect(SubscriptionDates().state(at: now) == .active)
    }
}
