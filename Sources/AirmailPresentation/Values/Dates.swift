import AirmailDomain
import AirmailWire
import Foundation
import TextOutput

/// The UTC time of day that is assumed for a date without a time.
package enum DefaultTimeOfDay {
    case startOfDay, endOfDay
}

extension Instant {
    /// Parses `2027-03-04`, `2027-03-04T15:30:00+01:00`, `4 March 2027`, `Thu, Mar 4th, 2027 at 3:30 PM` or Unix
    /// seconds.
    package init(parsing text: String, _ defaultTime: DefaultTimeOfDay) throws {
        let normalized = text.normalizedInput.lowercased()
        // The regular expressions below backtrack, so their input must be short.
        guard normalized.utf8.count <= 200 else { throw CommandError.usage("A date must have at most 200 bytes.") }
        if normalized.wholeMatch(of: /[0-9]{9,10}/) != nil, let seconds = Int(normalized) {
            self.init(seconds: seconds)
            return
        }
        let parser = DateInputParser(text: text)
        let input = normalized.replacing(/^([0-9]{4})([0-9]{2})([0-9]{2})t([0-9]{2})([0-9]{2})([0-9]{2})?/) {
            "\($0.1)-\($0.2)-\($0.3)t\($0.4):\($0.5):\($0.6 ?? "00")"
        }
        let time = input.firstMatch(of: /(?:t|,? (?:at |- )?)([0-9]{1,2}(?::|(?:\.[0-9]{2})? ?[ap]\.? ?m\b).*)$/)
        var parts = try parser.parseDate(input[..<(time?.range.lowerBound ?? input.endIndex)])
        parts.hour = defaultTime == .endOfDay ? 23 : 0
        parts.minute = defaultTime == .endOfDay ? 59 : 0
        parts.second = defaultTime == .endOfDay ? 59 : 0
        parts.calendar = Calendar(identifier: .gregorian)
        parts.timeZone = .gmt
        if let time { try parser.setTime(time.1, in: &parts) }
        guard parts.year ?? 0 >= 1970, parts.isValidDate, let date = parts.date else { throw parser.invalidDateError }
        self.init(seconds: Int(date.timeIntervalSince1970))
    }
}

/// Extracts date components from user input. The caller validates the components with Foundation's calendar.
private struct DateInputParser {
    let text: String

    var invalidDateError: CommandError {
        .usage("'\(text)' is not a date such as 2027-03-04, 2027-03-04T15:30Z or '4 March 2027'.")
    }

    private func makeAmbiguityError(reason: String) -> CommandError {
        .usage("'\(text)' is ambiguous, since \(reason).")
    }

    func parseDate(_ input: Substring) throws -> DateComponents {
        let day = input.replacing(/^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?(?:the )?/, with: "")
        let parts: (year: Substring, month: Int?, day: Substring)
        if let date = day.wholeMatch(of: /([0-9]{4})[-\/.年] ?([0-9]{1,2})[-\/.月] ?([0-9]{1,2})[.日]?/) {
            parts = (date.1, Int(date.2), date.3)
        } else if let date = day.wholeMatch(of: /([0-9]{1,2})(?:st|nd|rd|th)?(?: of)?[-. ]*([a-z]+)[-., ]*([0-9]{4})/) {
            parts = (date.3, Month.parseMonthNumber(from: date.2), date.1)
        } else if let date = day.wholeMatch(of: /([a-z]+)[-. ]*([0-9]{1,2})(?:st|nd|rd|th)?[-, ]+([0-9]{4})/) {
            parts = (date.3, Month.parseMonthNumber(from: date.1), date.2)
        } else if day.wholeMatch(of: /[0-9]{1,2}[-\/.] ?[0-9]{1,2}[-\/.] ?[0-9]{2,4}/) != nil {
            throw makeAmbiguityError(reason: "countries order day and month differently. Write it as YYYY-MM-DD")
        } else {
            throw invalidDateError
        }
        guard let month = parts.month else { throw invalidDateError }
        return DateComponents(year: Int(parts.year), month: month, day: Int(parts.day))
    }

    func setTime(_ input: Substring, in components: inout DateComponents) throws {
        let timePattern = /([0-9]{1,2})(?:[:.]([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)?)? ?(?:([ap])\.? ?m\b\.?)? ?(.*)/
        guard let time = input.wholeMatch(of: timePattern), var hour = Int(time.1) else { throw invalidDateError }
        if let meridiem = time.4 {
            guard (1...12).contains(hour) else { throw invalidDateError }
            hour = hour % 12 + (meridiem == "p" ? 12 : 0)
        }
        components.hour = hour
        components.minute = parseInteger(time.2)
        components.second = parseInteger(time.3)
        components.timeZone = try parseTimeZone(time.5)
    }

    private func parseTimeZone(_ input: Substring) throws -> TimeZone {
        guard let zone = input.wholeMatch(of: /(?:z|utc|gmt)? ?(?:([-+])([01]?[0-9]):?([0-5][0-9])?)?/) else {
            guard input.wholeMatch(of: /[a-z]{2,5}/) != nil else { throw invalidDateError }
            throw makeAmbiguityError(
                reason: "time zones share their abbreviations. Give UTC or an offset such as +01:00")
        }
        let offset = (parseInteger(zone.2) * 60 + parseInteger(zone.3)) * (zone.1 == "-" ? -60 : 60)
        guard let zone = TimeZone(secondsFromGMT: offset) else { throw invalidDateError }
        return zone
    }

    private func parseInteger(_ digits: Substring?) -> Int { digits.flatMap { Int($0) } ?? 0 }
}
