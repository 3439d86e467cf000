import AirmailWire

extension PlanSchedule {
    /// Returns the terms that reproduce this schedule from `now` on an empty account, in the order to grant them.
    ///
    /// - Parameters:
    ///   - expiresAt: The expiry time, or nil for forever. If nil, the terms are `.period` values, because a
    ///     `.credit` is never consumed while an unlimited period covers the account.
    ///   - defaultPlan: The name that a nil plan resolves to. Adjacent terms that resolve to the same plan are merged.
    package func remainingTerms(from now: Instant, until expiresAt: Instant?, defaultPlan: String?)
        -> [(term: LedgerEntry.Term, plan: String?)]
    {
        let limit = expiresAt ?? .never
        guard now < limit else { return [] }
        var segments: [(start: Instant, plan: String?)] = []
        for start in [now] + ends.filter({ now < $0 && $0 < limit }) {
            let plan = planName(at: start)
            if let previous = segments.last, (previous.plan ?? defaultPlan) == (plan ?? defaultPlan) {
                segments[segments.count - 1].plan = previous.plan ?? plan
            } else {
                segments.append((start: start, plan: plan))
            }
        }
        let segmentEnds: [Instant] = segments.dropFirst().map { $0.start } + [limit]
        return zip(segments, segmentEnds).map { segment, end -> (term: LedgerEntry.Term, plan: String?) in
            if expiresAt != nil { return (term: .credit(end - segment.start), plan: segment.plan) }
            return (term: .period(until: end == limit ? nil : end), plan: segment.plan)
        }
    }
}
