import AirmailWire

extension Ledger {
    /// The values derived from a ledger. Together with the current time, they determine every subscription field.
    package struct Summary: Sendable, Equatable {
        package let dates: SubscriptionDates
        package let willRenew: Bool
        package let renewsAt: Instant?
        /// The sources that cover the account, in chronological order. A gap is attributed to the source that follows
        /// it.
        package let sources: [Subscription.Source]
        /// The end time of each element of `sources`, omitted for a source that never ends.
        package let sourceEnds: [Instant]
        package let plans: PlanSchedule
    }

    package func summarize(createdAt: Instant, policy: Policy, catalog: PlanCatalog = PlanCatalog()) -> Summary {
        // A sandbox subscription that renews after `sandboxEnd` adds no time, so it must not prevent the account's
        // removal.
        let renewing = entries.filter { $0.willRenew && (!$0.isSandbox || $0.term.end ?? .never < sandboxEnd) }
        let sourceBoundaries = spans.indices.filter {
            $0 + 1 == spans.count || spans[$0 + 1].entry.source != spans[$0].entry.source
        }
        return Summary(
            dates: computeDates(createdAt: createdAt, policy: policy), willRenew: !renewing.isEmpty,
            renewsAt: renewing.compactMap(\.term.end).max(), sources: sourceBoundaries.map { spans[$0].entry.source },
            sourceEnds: sourceBoundaries.compactMap { spans[$0].end }, plans: computePlanSchedule(in: catalog))
    }

    private func computeDates(createdAt: Instant, policy: Policy) -> SubscriptionDates {
        let expiresAt = spans.last?.endBound ?? createdAt
        guard expiresAt != .never else { return SubscriptionDates() }
        // Each entry has its own grace period, so that ending one entry cannot shorten the grace period of another.
        let graceEndsAt = (periods + spans).filter { $0.entry.earnsGrace && !$0.entry.isSandbox }
            .reduce(expiresAt) { max($0, min($1.endBound + policy.grace, $1.entry.cutOffAt ?? .never)) }
        // Retention starts no earlier than `createdAt`, because a restored purchase may have lapsed before the account
        // was created.
        return SubscriptionDates(
            expiresAt: expiresAt, graceEndsAt: graceEndsAt, removalAt: max(graceEndsAt, createdAt) + policy.retention)
    }
}
