import AirmailDomain
import AirmailWire
import TextOutput

extension Subscription {
    /// A segment of the subscription's timeline.
    package struct Phase {
        package let style: StyledText.Style
        /// The non-empty time range, in Unix seconds.
        package let span: Range<Int>
        package let legend: StyledText
    }

    /// Returns the phases from `start` to the account's removal, or to `now` if that is later.
    package func makePhases(since start: Instant, now: Instant) -> [Phase] {
        var phases: [Phase] = []
        var previousEnd = start.seconds
        func appendPhase(_ style: StyledText.Style, until end: Instant, _ legend: StyledText) {
            guard end.seconds > previousEnd else { return }
            phases.append(Phase(style: style, span: previousEnd..<end.seconds, legend: legend))
            previousEnd = end.seconds
        }
        guard let expiresAt else {
            appendPhase(.green, until: now + max(now - start, .days(1)), "covered forever")
            return phases
        }
        appendPhase(.green, until: expiresAt, "covered until \(expiresAt.formatTimestamp(at: now))")
        if let end = graceEndsAt { appendPhase(.yellow, until: end, "grace until \(end.formatTimestamp(at: now))") }
        if let end = removalAt {
            appendPhase(.red, until: end, "read-only, kept until at least \(end.formatTimestamp(at: now))")
        }
        appendPhase(.dim, until: now + TimeSpan(seconds: 1), "past its retention, and not removed yet")
        return phases
    }
}
