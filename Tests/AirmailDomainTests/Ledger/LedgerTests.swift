import AirmailDomain
import AirmailWire
import Testing

extension Instant {
    static func day(_ dayOffset: Int) -> Instant { Instant(seconds: 1_800_000_000) + .days(dayOffset) }
}

extension Ledger {
    /// The ledger evaluated for an account created on day 0, under the default policy.
    var defaultSummary: Summary { summarize(createdAt: .day(0), policy: Policy()) }
}

extension Ledger.Summary {
    func source(at now: Instant) -> Subscription.Source? { sources.dropFirst(sourceEnds.count { $0 <= now }).first }
}

struct LedgerTests {
    private let trial = LedgerEntry.makeTrial(from: .day(0), for: .days(14))

    private func makePaidPeriod(from startDay: Int, until endDay: Int, endedOn cutOffDay: Int? = nil) -> LedgerEntry {
        LedgerEntry(
            source: .appStore, start: .day(startDay), term: .period(until: .day(endDay)),
            cutOffAt: cutOffDay.map(Instant.day))
    }

    private func makeCredit(dayCount: Int, on startDay: Int, endedOn cutOffDay: Int? = nil) -> LedgerEntry {
        LedgerEntry(
            source: .promo, start: .day(startDay), term: .credit(.days(dayCount)), cutOffAt: cutOffDay.map(Instant.day))
    }

    /// Returns the day numbers on which coverage and grace end.
    private func computeEndDays(_ entries: LedgerEntry...) -> [Int] {
        let dates = Ledger(entries).defaultSummary.dates
        return [dates.expiresAt, dates.graceEndsAt].compactMap { $0.map { ($0 - .day(0)).seconds / 86400 } }
    }

    @Test func trialAndEmptyLedgerHaveNoGrace() {
        #expect(computeEndDays(trial) == [14, 14])
        #expect(computeEndDays() == [0, 0])
    }

    @Test func creditIsConsumedOnlyBetweenPeriods() {
        let gift = makeCredit(dayCount: 10, on: 1)
        #expect(computeEndDays(trial, gift, makePaidPeriod(from: 18, until: 48)) == [54, 68])
        #expect(
            Ledger([trial, gift, makePaidPeriod(from: 18, until: 48)]).unusedTime(of: gift, at: .day(30)) == .days(6))
    }

    @Test func latePeriodRestoresConsumedCredit() {
        #expect(computeEndDays(makePaidPeriod(from: 0, until: 30), makeCredit(dayCount: 10, on: 5)) == [40, 54])
        #expect(
            computeEndDays(
                makePaidPeriod(from: 0, until: 30), makeCredit(dayCount: 10, on: 5), makePaidPeriod(from: 30, until: 60)
            ) == [70, 84])
    }

    @Test func grantToLapsedAccountStartsAtGrantDate() {
        #expect(computeEndDays(trial, makeCredit(dayCount: 7, on: 100)) == [107, 121])
    }

    @Test func futurePeriodKeepsAccountActiveDuringGap() {
        let defaultSummary = Ledger([trial, makePaidPeriod(from: 20, until: 50)]).defaultSummary
        #expect(defaultSummary.dates.state(at: .day(17)) == .active)
        #expect(defaultSummary.source(at: .day(17)) == .appStore)
    }

    @Test func cutOffRemovesOnlyThatEntrysGrace() {
        #expect(computeEndDays(makePaidPeriod(from: 0, until: 30, endedOn: 20)) == [20, 20])
        #expect(computeEndDays(makePaidPeriod(from: 0, until: 30, endedOn: 35)) == [30, 35])
        #expect(
            computeEndDays(makePaidPeriod(from: 0, until: 30), makeCredit(dayCount: 60, on: 33, endedOn: 36)) == [
                36, 44,
            ])
        #expect(
            computeEndDays(makePaidPeriod(from: 0, until: 30), makeCredit(dayCount: 60, on: 3, endedOn: 6)) == [30, 44])
        #expect(
            computeEndDays(makePaidPeriod(from: 0, until: 30, endedOn: 20), makeCredit(dayCount: 5, on: 3)) == [25, 39])
    }

    @Test func sandboxPurchasesNeverStackAndCoverOnlyThirtyDays() {
        func makeSandboxEntry(_ entry: LedgerEntry) -> LedgerEntry {
            var entry = entry
            entry.isSandbox = true
            entry.willRenew = true
            return entry
        }
        #expect(
            computeEndDays(
                makeSandboxEntry(makeCredit(dayCount: 10, on: 2)), makeSandboxEntry(makeCredit(dayCount: 10, on: 3)))
                == [
                    13, 13,
                ])
        #expect(
            computeEndDays(
                makeSandboxEntry(makePaidPeriod(from: 2, until: 3)),
                makeSandboxEntry(makePaidPeriod(from: 20, until: 400)),
                makeSandboxEntry(makePaidPeriod(from: 40, until: 41))) == [32, 32])
        #expect(!Ledger([makeSandboxEntry(makePaidPeriod(from: 2, until: 400))]).defaultSummary.willRenew)
    }

    @Test func purchaseExpiredBeforeAccountCreationDoesNotAdvanceRemoval() {
        #expect(Ledger([makePaidPeriod(from: -400, until: -370)]).defaultSummary.dates.removalAt == .day(90))
    }
}
