import AirmailDomain
import AirmailWire
import Foundation
import TextOutput

extension TimeSpan {
    package static let expectedFormat = "a length such as 90min, 24h, 30d, 2w, 6mo or 1y (at most 100 years)"

    package init(argument text: String) throws {
        do {
            self = try TimeSpan(parsing: text)
        } catch .ambiguous(let cause) {
            throw CommandError.usage("'\(text)' is ambiguous, since \(cause).")
        } catch {
            throw CommandError.usage("'\(text)' is not \(Self.expectedFormat).")
        }
    }

    /// The exact duration, such as "366 days and 6 minutes".
    package var displayText: String {
        let parts = [seconds / 86400 * 86400, seconds % 86400 / 3600 * 3600, seconds % 3600 / 60 * 60, seconds % 60]
            .filter { $0 != 0 }.map { TimeSpan(seconds: $0).description }
        guard let last = parts.last, parts.count > 1 else { return description }
        return "\(parts.dropLast().joined(separator: ", ")) and \(last)"
    }

    /// The duration rounded to the nearest day, hour or minute.
    package var approximateText: String {
        let magnitude = abs(seconds)
        let unitSeconds = [86400, 3600, 60].first { magnitude >= 2 * $0 - $0 / 100 } ?? 1
        return TimeSpan(seconds: (magnitude + unitSeconds / 2) / unitSeconds * unitSeconds).description
    }
}

extension Instant {
    /// The UTC date, such as "2027-03-04".
    package var dayInUTC: String { String(formattedUTC.prefix { $0 != " " }) }

    /// Formats the time relative to `now`, such as "3 days ago" or "in 5 hours".
    package func formatRelativeTime(to now: Instant) -> String {
        let length = self - now
        guard abs(length.seconds) >= 60 else { return length.seconds > 0 ? "in under a minute" : "just now" }
        return length.seconds > 0 ? "in \(length.approximateText)" : "\(length.approximateText) ago"
    }

    /// Formats the UTC timestamp, followed by the time relative to the service's `now`.
    package func formatTimestamp(at now: Instant) -> StyledText {
        "\(formattedUTC) \("(\(formatRelativeTime(to: now)))", .dim)"
    }
}
