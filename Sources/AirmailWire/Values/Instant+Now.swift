import Foundation

extension Instant {
    /// The current time on the system clock.
    package static var now: Instant { Instant(seconds: Int(Date().timeIntervalSince1970)) }

    public var date: Date { Date(timeIntervalSince1970: TimeInterval(seconds)) }

    /// The time formatted like "2027-03-04 15:30 UTC".
    package var formattedUTC: String {
        let iso = date.formatted(.iso8601)
        return "\(iso.dropLast(":00Z".count).replacingOccurrences(of: "T", with: " ")) UTC"
    }
}
