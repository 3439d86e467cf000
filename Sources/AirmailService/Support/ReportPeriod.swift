import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Foundation

/// The time range of a report, divided into consecutive intervals called steps.
struct ReportPeriod: Sendable {
    let step: PeriodReport.Granularity
    let since: Instant
    /// The exclusive end of the period.
    let end: Instant
    /// The start of each step: `since`, followed by UTC midnights.
    let stepStarts: [Instant]

    /// Creates a period that ends at `until` or `now`, whichever is earlier. If `requestedSince` is nil, the period
    /// covers 30 calendar days.
    init(since requestedSince: Instant?, until: Instant?, now: Instant) throws(RequestError) {
        for (field, instant) in [("since", requestedSince), ("until", until)] where instant?.seconds ?? 0 < 0 {
            throw .invalidField(field, "must not be before 1970")
        }
        let lastSecond = min(until ?? now, now)
        let since = requestedSince ?? max(lastSecond.startOfDay - .days(29), Instant(seconds: 0))
        guard since <= lastSecond else {
            throw .invalidField("since", since > now ? "must not be in the future" : "must not be after until")
        }
        let end = lastSecond + TimeSpan(seconds: 1)
        let step: PeriodReport.Granularity =
            end - since <= .days(62) ? .day : end - since <= .days(3 * 366) ? .month : .year
        stepStarts = Array(sequence(first: since) { step.nextStepStart(after: $0).flatMap { $0 < end ? $0 : nil } })
        self.step = step
        self.since = since
        self.end = end
    }
}

extension PeriodReport.Granularity {
    fileprivate func nextStepStart(after instant: Instant) -> Instant? {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        let unit: Calendar.Component = self == .day ? .day : self == .month ? .month : .year
        return calendar.dateInterval(of: unit, for: Date(timeIntervalSince1970: Double(instant.seconds)))
            .map { Instant(seconds: Int($0.end.timeIntervalSince1970)) }
    }
}

extension Instant {
    /// The start of the UTC day that contains this instant.
    var startOfDay: Instant { Instant(seconds: seconds - seconds % 86400) }
}
