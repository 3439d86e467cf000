import AirmailWire

/// An account's plans in chronological order, from which the plan at any time can be read.
package struct PlanSchedule: Sendable, Equatable {
    /// The plan names. An empty name or an empty list means the default plan, so changing the default requires no
    /// update to stored accounts.
    package fileprivate(set) var names: [String]
    /// The end time of each plan except the last.
    package fileprivate(set) var ends: [Instant]

    package init(names: [String] = [], ends: [Instant] = []) {
        self.names = names
        self.ends = ends
    }

    /// Returns the name of the plan at `now`, or nil for the default plan.
    package func planName(at now: Instant) -> String? {
        names.dropFirst(ends.count { $0 <= now }).first.flatMap { $0.isEmpty ? nil : $0 }
    }

    /// Returns the Unix seconds around `now` during which `planName(at:)` does not change.
    package func period(containing now: Instant) -> Range<Int> {
        (ends.filter { $0 <= now }.max()?.seconds ?? .min)..<(ends.filter { $0 > now }.min()?.seconds ?? .max)
    }
}

extension Ledger {
    /// Computes, for each interval, the highest-ranked plan among the entries that cover it. An interval that no entry
    /// covers keeps the previous plan.
    package func computePlanSchedule(in catalog: PlanCatalog) -> PlanSchedule {
        guard entries.contains(where: { catalog.planIndex(of: $0) != nil }) else { return PlanSchedule() }
        // `spans` omits a period that another entry overlaps, but that period's plan still counts.
        let covering = (periods + spans).map { (span: $0, place: catalog.planIndex(of: $0.entry) ?? -1) }
        var pending = covering.sorted { $0.span.start < $1.span.start }[...]
        var active: [(span: Coverage, place: Int)] = []
        var schedule = PlanSchedule()
        for boundary in Set(covering.flatMap { [$0.span.start, $0.span.endBound] }).sorted() {
            active.removeAll { $0.span.endBound <= boundary }
            while let next = pending.first, next.span.start <= boundary { active.append(pending.removeFirst()) }
            guard let planIndex = active.map(\.place).max() else { continue }
            let name = planIndex < 0 ? "" : catalog.plans[planIndex].name
            guard name != schedule.names.last else { continue }
            if !schedule.names.isEmpty { schedule.ends.append(boundary) }
            schedule.names.append(name)
        }
        return schedule.names == [""] ? PlanSchedule() : schedule
    }
}
