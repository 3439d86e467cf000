import AirmailDomain
import AirmailWire
import Testing

@Suite struct MilestoneTests {
    private func makeInstant(day dayOffset: Int) -> Instant { Instant(seconds: 1_800_000_000 + dayOffset * 86400) }

    private func makePeriodEntry(
        source: Subscription.Source, from startDay: Int, until endDay: Int, cutOffDay: Int? = nil
    )
        -> LedgerEntry
    {
        LedgerEntry(
            source: source, start: makeInstant(day: startDay), term: .period(until: makeInstant(day: endDay)),
            cutOffAt: cutOffDay.map(makeInstant(day:)),
            earnsGrace: source != .trial, position: startDay)
    }

    /// Returns the milestones in chronological order, each formatted as "<day> <metric> <source>".
    private func formatMilestones(
        _ entries: [LedgerEntry], removalDay: Int? = nil, _ configure: (inout AccountTimeline) -> Void = { _ in }
    )
        -> [String]
    {
        var lifecycle = AccountTimeline(createdAt: makeInstant(day: 0), removedAt: removalDay.map(makeInstant(day:)))
        configure(&lifecycle)
        return Ledger(entries).computeMilestones(of: lifecycle).sorted { $0.at < $1.at }.map { milestone in
            let number = (milestone.at.seconds - makeInstant(day: 0).seconds) / 86400
            let sign = milestone.change < 0 ? "-" : ""
            return "\(number) \(sign)\(milestone.metric.rawValue) \(milestone.entry?.source.rawValue ?? "none")"
        }
    }

    @Test func longGapCountsAsLapseButLateRenewalDoesNot() {
        let entries = [
            makePeriodEntry(source: .trial, from: 0, until: 14), makePeriodEntry(source: .stripe, from: 10, until: 40),
            makePeriodEntry(source: .stripe, from: 42, until: 72),
            makePeriodEntry(source: .appStore, from: 90, until: 99),
        ]
        #expect(
            formatMilestones(entries) == [
                "0 new_accounts trial", "10 paying stripe", "10 trials_converted stripe", "75 -paying stripe",
                "75 lapsed stripe", "90 paying app_store", "90 returned app_store", "102 -paying app_store",
                "102 lapsed app_store",
            ])
    }

    @Test func providerChangeMovesPayingCountAndRefundEndsItImmediately() {
        let refunded = makePeriodEntry(source: .appStore, from: 30, until: 60, cutOffDay: 35)
        #expect(
            formatMilestones([makePeriodEntry(source: .stripe, from: 0, until: 30), refunded]) {
                $0.refunded = [refunded.id]
            } == [
                "0 new_accounts none", "0 paying stripe", "30 -paying stripe", "30 paying app_store",
                "35 -paying app_store", "35 lapsed app_store", "35 refunded app_store",
            ])
    }

    @Test func refundedRenewalLapsesImmediately() {
        let renewal = makePeriodEntry(source: .stripe, from: 30, until: 60, cutOffDay: 31)
        #expect(
            formatMilestones([makePeriodEntry(source: .stripe, from: 0, until: 30), renewal]) {
                $0.refunded = [renewal.id]
            }.suffix(3) == [
                "31 -paying stripe", "31 lapsed stripe", "31 refunded stripe",
            ])
    }

    @Test func importedAccountIsAttributedToSourceAtImport() {
        let entries = [makePeriodEntry(source: .stripe, from: 50, until: 80)]
        #expect(formatMilestones(entries) { $0.importedAt = makeInstant(day: 60) }.first == "0 new_accounts stripe")
        #expect(formatMilestones(entries) { $0.importedAt = makeInstant(day: 40) }.first == "0 new_accounts none")
    }

    @Test func paidCreditsCountAsPayingUntilConsumed() {
        let credits = [2, 3].map {
            LedgerEntry(source: .manual, start: makeInstant(day: $0), term: .credit(.days(30)), position: $0)
        }
        #expect(
            formatMilestones([makePeriodEntry(source: .trial, from: 0, until: 14)] + credits) == [
                "0 new_accounts trial", "2 paying manual", "2 trials_converted manual", "77 -paying manual",
                "77 lapsed manual",
            ])
    }

    @Test func freeSandboxAndSharedTimeIsNotPaid() {
        var sandbox = makePeriodEntry(source: .appStore, from: 1, until: 20)
        var storeTrial = makePeriodEntry(source: .appStore, from: 2, until: 9)
        sandbox.isSandbox = true
        storeTrial.earnsGrace = false
        let shared = makePeriodEntry(source: .appStore, from: 3, until: 40)
        let milestoneLines = formatMilestones([
            makePeriodEntry(source: .promo, from: 5, until: 50), sandbox, storeTrial, shared,
        ]) {
            $0.shared = [shared.id]
        }
        #expect(milestoneLines == ["0 new_accounts none"])
    }

    @Test func removalPreservesEarlierMilestonesAndZeroesPayingCount() {
        let entries = [
            makePeriodEntry(source: .trial, from: 0, until: 14), makePeriodEntry(source: .stripe, from: 10, until: 40),
            makePeriodEntry(source: .manual, from: 60, until: 90, cutOffDay: 70),
        ]
        for removal in 1...100 {
            func filterLinesBeforeRemoval(_ lines: [String]) -> [String] {
                lines.filter { line in (Int(line.prefix { $0 != " " }) ?? 0) < removal }
            }
            let milestoneLines = formatMilestones(entries, removalDay: removal)
            #expect(filterLinesBeforeRemoval(milestoneLines) == filterLinesBeforeRemoval(formatMilestones(entries)))
            let changes = Ledger(entries).computeMilestones(
                of: AccountTimeline(createdAt: makeInstant(day: 0), removedAt: makeInstant(day: removal)))
            #expect(changes.allSatisfy { $0.at <= makeInstant(day: removal) })
            #expect(changes.filter { $0.metric == .paying }.map(\.change).reduce(0, +) == 0)
        }
    }
}
