import AirmailDomain
import AirmailWire
import Foundation
import OutboundHTTP

/// A failed webhook delivery and its retry instructions, derived from the HTTP status as Standard Webhooks specifies.
struct DeliveryFailure: Sendable {
    /// The error message, which never includes content from the endpoint's response.
    let message: String
    /// Whether the endpoint returned 410 Gone to stop all deliveries.
    private(set) var isGone = false
    /// The minimum delay before this message is retried.
    private(set) var retryAfter: TimeSpan?
    /// How long to suspend all deliveries to the endpoint.
    private(set) var endpointBackoff: TimeSpan?

    var stopsDeliveries: Bool { isGone || endpointBackoff != nil }

    /// The backoff for an overloaded endpoint that sends no `Retry-After` header.
    private static let defaultEndpointBackoff = TimeSpan(seconds: 5)
    /// The cap on `Retry-After`, so that a wrong header cannot suspend a webhook indefinitely.
    private static let maxRetryAfter = TimeSpan.hours(24)

    private static let httpDate = Date.ParseStrategy(
        format: """
            \(weekday: .abbreviated), \(day: .twoDigits) \(month: .abbreviated) \(year: .defaultDigits) \
            \(hour: .twoDigits(clock: .twentyFourHour, hourCycle: .zeroBased)):\(minute: .twoDigits):\(second: .twoDigits) GMT
            """, locale: Locale(identifier: "en_US_POSIX"), timeZone: .gmt)

    init(_ message: String) {
        self.message = message
    }

    init(status: Int, retryAfter header: String?, at now: Instant) {
        message = "HTTP \(status)" + ((300..<400).contains(status) ? ": redirects are not followed" : "")
        isGone = status == 410
        retryAfter = header.flatMap { Self.parseRetryAfter($0, at: now) }
        if [429, 502, 504].contains(status) { endpointBackoff = retryAfter ?? Self.defaultEndpointBackoff }
        if status == 503 { endpointBackoff = retryAfter }
    }

    /// Parses a `Retry-After` header, which is a number of seconds or an HTTP date.
    private static func parseRetryAfter(_ header: String, at now: Instant) -> TimeSpan? {
        let isNumber = header.utf8.allSatisfy((UInt8(ascii: "0")...UInt8(ascii: "9")).contains)
        let seconds =
            isNumber ? Double(header) : (try? httpDate.parse(header))?.timeIntervalSince(now.date)
        guard let seconds, seconds > 0 else { return nil }
        return TimeSpan(seconds: Int(min(seconds, Double(maxRetryAfter.seconds))))
    }
}
