import AirmailAdminAPI
import AirmailWire

/// An account event that contributes to a report's metrics.
package struct Milestone: Sendable, Equatable {
    package let metric: PeriodReport.Metric
    package let at: Instant
    /// The entry whose plan and source the milestone is counted under.
    package let entry: LedgerEntry?
    /// The amount added to the metric: 1, or -1 when the account stops paying.
    package var change = 1
}

/// The account data that a report needs in addition to the ledger.
package struct AccountTimeline: Sendable {
    let createdAt: Instant
    let removedAt: Instant?
    /// When the account was imported, or nil if it was not.
    package var importedAt: Instant?
    /// The entries that someone else pays for, as in family sharing.
    package var shared: Set<ID<EntryDetail>> = []
    /// The entries that a refund or a chargeback truncated.
    package var refunded: Set<ID<EntryDetail>> = []

    package init(createdAt: Instant, removedAt: Instant? = nil) {
        self.createdAt = createdAt
        self.removedAt = removedAt
    }
}

extension Ledger {
    /// The maximum gap between a period's end and its renewal in which the account still counts as paying, so that a
    /// late charge is not reported as a lost and then a returning customer.
    package static let renewalTolerance = TimeSpan.days(3)

    /// Returns all of the account's milestones, including future ones. A removal does not change earlier milestones.
    package func computeMilestones(of timeline: AccountTimeline) -> [Milestone] {
        var milestones = [Milestone(metric: .newAccounts, at: timeline.createdAt, entry: firstEntry(of: timeline))]
        milestones += computePayingMilestones(of: timeline)
        // One refund can end several entries, such as a period and its extension.
        var refunds: Set<Instant> = []
        for entry in entries where timeline.refunded.contains(entry.id) && !entry.isSandbox {
            guard let at = entry.cutOffAt, refunds.insert(at).inserted else { continue }
            milestones.append(Milestone(metric: .refunded, at: at, entry: entry))
        }
        if let at = timeline.removedAt {
            milestones.append(Milestone(metric: .removed, at: at, entry: spans.last { $0.start <= at }?.entry))
        }
        return milestones
    }

    /// Returns the entry that the account was created with. An imported account may be older than its entries.
    private func firstEntry(of timeline: AccountTimeline) -> LedgerEntry? {
        guard let first = entries.min(by: { $0.position < $1.position }) else { return nil }
        let isGift = first.start == timeline.createdAt && [.trial, .promo].contains(first.source)
        let wasImported = timeline.importedAt.map { first.start <= $0 } ?? false
        return isGift || wasImported || first.source.rawValue == "import" ? first : nil
    }

    private func computePayingMilestones(of timeline: AccountTimeline) -> [Milestone] {
        let paid = computePaidIntervals(of: timeline)
        let removal = timeline.removedAt ?? .never
        var milestones: [Milestone] = []
        var current: LedgerEntry?
        var hasPaid = false
        for boundary in Set(paid.flatMap { [$0.start, $0.limit] }).sorted() where boundary != .never {
            let next = paid.last { $0.start <= boundary && boundary < $0.limit }?.entry
            if let next, let current, next.isInSameReportGroup(as: current) { continue }
            if let current {
                milestones.append(Milestone(metric: .paying, at: boundary, entry: current, change: -1))
                if next == nil, boundary < removal {
                    milestones.append(Milestone(metric: .lapsed, at: boundary, entry: current))
                }
            }
            if let next {
                milestones.append(Milestone(metric: .paying, at: boundary, entry: next))
                if current == nil, hasPaid || hadTrial(by: boundary) {
                    milestones.append(
                        Milestone(metric: hasPaid ? .returned : .trialsConverted, at: boundary, entry: next))
                }
                hasPaid = true
            }
            current = next
        }
        return milestones
    }

    /// Returns, oldest first, the interval in which each payment makes the account count as paying. A credit's interval
    /// starts at its purchase, even if other entries cover the account at that time.
    private func computePaidIntervals(of timeline: AccountTimeline) -> [(
        entry: LedgerEntry, start: Instant, limit: Instant
    )] {
        let ends = Dictionary((periods + spans).map { ($0.entry.id, $0.endBound) }, uniquingKeysWith: max)
        let paid = entries.filter { $0.isPaid && !timeline.shared.contains($0.id) }
        let cutOffEntries = paid.filter { $0.cutOffAt != nil }
        return paid.compactMap { entry in
            guard let end = ends[entry.id] ?? entry.cutOffAt else { return nil }
            // An import file without a creation date may still list earlier payments.
            let start = timeline.importedAt == nil ? max(entry.start, timeline.createdAt) : entry.start
            // If a later payment was refunded, `renewalTolerance` applies only until the time of that refund.
            let refundTimes = cutOffEntries.filter { $0.start > entry.start }.compactMap(\.cutOffAt).filter {
                $0 >= end
            }
            let awaitedUntil = min(end + Self.renewalTolerance, refundTimes.min() ?? .never)
            let limit = min(awaitedUntil, entry.cutOffAt ?? .never, timeline.removedAt ?? .never)
            return start < limit ? (entry, start, limit) : nil
        }
    }

    /// Returns whether an Airmail or provider trial started at or before `time`.
    private func hadTrial(by time: Instant) -> Bool {
        entries.contains { !$0.earnsGrace && !$0.isSandbox && $0.source != .promo && $0.start <= time }
    }
}

extension LedgerEntry {
    fileprivate var isPaid: Bool { earnsGrace && !isUnpaid && !isSandbox && source != .trial && source != .promo }

    fileprivate func isInSameReportGroup(as other: LedgerEntry) -> Bool {
        source == other.source && plan == other.plan && products == other.products
    }
}
