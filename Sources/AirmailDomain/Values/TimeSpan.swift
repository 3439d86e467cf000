import AirmailWire

/// A duration in seconds. A month is 31 days and a year is 366, so that a customer never gets less time than expected.
package struct TimeSpan: Sendable, Hashable, Comparable, CustomStringConvertible {
    struct Unit {
        let seconds: Int
        let name: String
        let abbreviations: [String]
    }

    static let units = [
        Unit(seconds: 366 * 86400, name: "year", abbreviations: ["y", "yr", "yrs"]),
        Unit(seconds: 31 * 86400, name: "month", abbreviations: ["mo", "mos", "mon", "mth", "mths"]),
        Unit(seconds: 7 * 86400, name: "week", abbreviations: ["w", "wk", "wks"]),
        Unit(seconds: 86400, name: "day", abbreviations: ["d"]),
        Unit(seconds: 3600, name: "hour", abbreviations: ["h", "hr", "hrs"]),
        Unit(seconds: 60, name: "minute", abbreviations: ["m", "min", "mins"]),
        Unit(seconds: 1, name: "second", abbreviations: ["s", "sec", "secs"]),
    ]

    package static let zero = TimeSpan(seconds: 0)
    /// The maximum accepted from external input, which keeps date arithmetic from overflowing.
    package static let maximum = TimeSpan.days(100 * 366)

    package let seconds: Int

    package init(seconds: Int) {
        self.seconds = seconds
    }

    package static func minutes(_ count: Int) -> TimeSpan { TimeSpan(seconds: count * 60) }
    package static func hours(_ count: Int) -> TimeSpan { TimeSpan(seconds: count * 3600) }
    package static func days(_ count: Int) -> TimeSpan { TimeSpan(seconds: count * 86400) }

    /// The duration in days, or in the largest smaller unit that divides it evenly.
    package var description: String {
        let unit = Self.units.first { $0.seconds <= 86400 && seconds.isMultiple(of: $0.seconds) } ?? Self.units[6]
        let count = seconds / unit.seconds
        return "\(count) \(unit.name)\(count == 1 ? "" : "s")"
    }

    /// The duration rounded up to whole days, hours or minutes, for displaying a wait time.
    package var roundedUp: TimeSpan {
        let step = [86400, 3600, 60].first { seconds >= 2 * $0 } ?? 1
        return TimeSpan(seconds: (seconds + step - 1) / step * step)
    }

    package static func < (first: TimeSpan, second: TimeSpan) -> Bool { first.seconds < second.seconds }
}

extension Instant {
    package static func + (instant: Instant, length: TimeSpan) -> Instant {
        Instant(seconds: instant.seconds + length.seconds)
    }
    package static func - (instant: Instant, length: TimeSpan) -> Instant {
        Instant(seconds: instant.seconds - length.seconds)
    }
    package static func - (later: Instant, earlier: Instant) -> TimeSpan {
        TimeSpan(seconds: later.seconds - earlier.seconds)
    }
}
