import AirmailWire

/// A subscription's ordered snapshots, and the periods, pauses and current state derived from them.
struct StripeTimeline {
    struct Snapshot {
        let subscription: StripeSubscription
        let at: Instant
        let isCreation: Bool
    }

    struct Period {
        let start: Instant
        var end: Instant
        /// True if the status was `active` or `trialing` at any time in the period.
        var wasInGoodStanding = false
        /// The snapshots in the period whose status is `past_due` or `unpaid`.
        var overdueSnapshots: [Snapshot] = []
        /// The `latest_invoice` of the period's first snapshot, if that snapshot was in good standing.
        var invoice: String?
    }

    /// The snapshots, oldest first.
    let snapshots: [Snapshot]
    private(set) var periods: [Period] = []
    /// The start time of each pause.
    private(set) var pauseStarts: [Instant] = []

    init(_ unsortedSnapshots: [Snapshot]) {
        let snapshotsBySecond = Dictionary(grouping: unsortedSnapshots.filter { !$0.subscription.isEnded }, by: \.at)
        snapshots =
            snapshotsBySecond.sorted { $0.key < $1.key }.flatMap { Self.sortSimultaneousSnapshots($0.value) }
            + unsortedSnapshots.filter(\.subscription.isEnded).suffix(1)
        var previous: StripeSubscription?
        for snapshot in snapshots where !snapshot.subscription.isEnded {
            if !snapshot.subscription.isPaused {
                updatePeriods(with: snapshot, after: previous)
            } else if let start = snapshot.subscription.pausedAt ?? (previous?.isPaused == true ? nil : snapshot.at) {
                pauseStarts.append(start)
            }
            previous = snapshot.subscription
        }
        for index in periods.indices {
            periods[index].end = truncateAtPause(periods[index].end, periodStart: periods[index].start)
        }
    }

    var current: StripeSubscription? { snapshots.last?.subscription }

    var endedAt: Instant? {
        snapshots.last.flatMap { $0.subscription.isEnded ? $0.subscription.endedAt ?? $0.at : nil }
    }

    /// True if the first snapshot shows an existing paid subscription, which implies payments that Airmail has not
    /// recorded.
    var wasPaidEarlier: Bool { snapshots.first.map { !$0.isCreation && $0.subscription.isPresumedPaid } ?? false }

    /// Returns `end`, or the start of the first pause after `start` if that is earlier.
    func truncateAtPause(_ end: Instant, periodStart start: Instant) -> Instant {
        pauseStarts.filter { $0 > start }.reduce(end, min)
    }

    /// Returns the first subscription state whose `latestInvoice` is `invoiceId`, or else the first whose period
    /// contains `timestamp`.
    func findSubscription(billedBy invoiceId: String, at timestamp: Instant) -> StripeSubscription? {
        let all = snapshots.map(\.subscription)
        return all.first { $0.latestInvoice == invoiceId }
            ?? snapshots.first {
                $0.subscription.periodStart ?? $0.at <= timestamp && timestamp < $0.subscription.periodEnd
            }?
            .subscription
    }

    private mutating func updatePeriods(with snapshot: Snapshot, after previous: StripeSubscription?) {
        let subscription = snapshot.subscription
        let isSamePeriod =
            previous.map { previous in
                guard !previous.isPaused else { return false }
                guard let start = subscription.periodStart, let previousStart = previous.periodStart else {
                    return subscription.periodEnd == previous.periodEnd
                }
                return start == previousStart
            } ?? false
        if !isSamePeriod {
            var start = subscription.periodStart ?? snapshot.at
            // A subscription can resume within the period in which it was paused.
            if let pause = pauseStarts.last, start < pause { start = max(pause, snapshot.at) }
            if let last = periods.indices.last { periods[last].end = min(periods[last].end, start) }
            periods.append(
                Period(
                    start: start, end: subscription.periodEnd,
                    invoice: subscription.isInGoodStanding ? subscription.latestInvoice : nil))
        }
        let last = periods.count - 1
        periods[last].end = subscription.periodEnd
        if subscription.isInGoodStanding { periods[last].wasInGoodStanding = true }
        if subscription.isInArrears { periods[last].overdueSnapshots.append(snapshot) }
    }

    /// Orders snapshots that have the same timestamp by their `previous_attributes`.
    private static func sortSimultaneousSnapshots(_ snapshots: [Snapshot]) -> [Snapshot] {
        var remaining = snapshots.filter { !$0.isCreation }.sorted {
            ($0.subscription.periodStart ?? $0.at) < ($1.subscription.periodStart ?? $1.at)
        }
        var ordered: [Snapshot] = []
        while !remaining.isEmpty {
            let all = remaining.map(\.subscription)
            let newestIndex = all.lastIndex { earlier in !all.contains { $0.isSuccessor(of: earlier) } }
            // If the order is ambiguous, treat a renewing snapshot as the newest, so that the account is not removed.
            ordered.append(remaining.remove(at: newestIndex ?? all.lastIndex(where: \.willRenew) ?? all.count - 1))
        }
        return snapshots.filter(\.isCreation) + ordered.reversed()
    }
}
