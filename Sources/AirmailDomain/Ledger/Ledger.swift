import AirmailWire

/// An account's ledger entries, resolved into the intervals that each entry covers. The result is independent of the
/// current time and of the entries' order.
package struct Ledger: Sendable {
    /// An interval that one entry covers.
    package struct Coverage: Sendable, Equatable {
        package let entry: LedgerEntry
        package let start: Instant
        fileprivate(set) var endBound: Instant

        /// The end of the interval, or nil if it never ends.
        package var end: Instant? { endBound == .never ? nil : endBound }
    }

    /// Sandbox purchases are free, so they give access only for this long after the account's first sandbox purchase.
    package static let sandboxWindow = TimeSpan.days(30)
    /// Where periods overlap, the source that is later in this list covers the interval. Payment providers take
    /// precedence over every listed source.
    private static let precedence: [Subscription.Source] = [.trial, .promo, .manual]

    /// The entries, oldest first.
    package let entries: [LedgerEntry]
    /// The covered intervals, in chronological order and without overlaps.
    package let spans: [Coverage]
    /// The full interval of each period, including the parts that another period covers.
    let periods: [Coverage]
    let sandboxEnd: Instant

    package init(_ unordered: [LedgerEntry]) {
        entries = unordered.sorted { $0.isOlder(than: $1) }
        let sandboxEnd = entries.first(where: \.isSandbox).map { $0.start + Self.sandboxWindow } ?? .never
        self.sandboxEnd = sandboxEnd
        periods = entries.compactMap { Self.makePeriod(of: $0, sandboxEnd: sandboxEnd) }
        let covered = Self.resolveOverlaps(periods)
        spans = (covered + Self.allocateCredits(entries, around: covered)).sorted { $0.start < $1.start }
    }

    /// Returns the part of `credit` that has not been consumed by `now`.
    package func unusedTime(of credit: LedgerEntry, at now: Instant) -> TimeSpan {
        guard let length = credit.term.length, now < credit.cutOffAt ?? .never else { return .zero }
        let creditSpans = spans.filter { $0.entry.id == credit.id }
        if credit.isSandbox {
            return periods.first { $0.entry.id == credit.id }.map { max(.zero, $0.endBound - max(now, $0.start)) }
                ?? .zero
        }
        return TimeSpan(
            seconds: creditSpans.reduce(length.seconds) { $0 - max(0, (min($1.endBound, now) - $1.start).seconds) })
    }

    /// Returns the interval of a period entry. A sandbox credit is treated as a period, so that sandbox credits cannot
    /// accumulate.
    private static func makePeriod(of entry: LedgerEntry, sandboxEnd: Instant) -> Coverage? {
        guard entry.term.length == nil || entry.isSandbox else { return nil }
        let end = entry.term.length.map { entry.start + $0 } ?? entry.term.end ?? .never
        let endBound = min(end, entry.cutOffAt ?? .never, entry.isSandbox ? sandboxEnd : .never)
        return entry.start < endBound ? Coverage(entry: entry, start: entry.start, endBound: endBound) : nil
    }

    private static func resolveOverlaps(_ periods: [Coverage]) -> [Coverage] {
        guard periods.count > 1 else { return periods }
        func precedenceIndex(of span: Coverage) -> Int {
            precedence.firstIndex(of: span.entry.source) ?? precedence.count
        }
        let boundaries = Set(periods.flatMap { [$0.start, $0.endBound] }).sorted()
        var pending = periods[...]
        var active: [Coverage] = []
        var spans: [Coverage] = []
        for (start, endBound) in zip(boundaries, boundaries.dropFirst()) {
            active.removeAll { $0.endBound <= start }
            while let next = pending.first, next.start <= start { active.append(pending.removeFirst()) }
            guard let entry = active.max(by: { precedenceIndex(of: $0) < precedenceIndex(of: $1) })?.entry else {
                continue
            }
            if spans.last?.entry.id == entry.id {
                spans[spans.count - 1].endBound = endBound
            } else {
                spans.append(Coverage(entry: entry, start: start, endBound: endBound))
            }
        }
        return spans
    }

    /// Allocates the credits, oldest first, to the gaps between periods.
    private static func allocateCredits(_ entries: [LedgerEntry], around covered: [Coverage]) -> [Coverage] {
        var spans: [Coverage] = []
        for credit in entries where !credit.isSandbox {
            guard var remaining = credit.term.length else { continue }
            let cutoff = credit.cutOffAt ?? .never
            var cursor = max(credit.start, spans.last?.endBound ?? credit.start)
            var laterPeriods = covered.drop { $0.endBound <= cursor }
            while remaining > .zero, cursor < cutoff {
                let period = laterPeriods.popFirst()
                let endBound = min(cursor + remaining, cutoff, period?.start ?? .never)
                if cursor < endBound {
                    spans.append(Coverage(entry: credit, start: cursor, endBound: endBound))
                    remaining = TimeSpan(seconds: remaining.seconds - (endBound - cursor).seconds)
                }
                cursor = period?.endBound ?? .never
            }
        }
        return spans
    }
}

extension Instant {
    /// A sentinel that is later than any real date, and to which a time span can be added without overflow.
    package static let never = Instant(seconds: .max / 2)
}
