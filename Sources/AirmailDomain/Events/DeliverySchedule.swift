/// The retry schedule for webhook deliveries.
package enum DeliverySchedule {
    /// The delay before each retry, a little over three days in total.
    private static let retryDelays = [
        TimeSpan(seconds: 5), .minutes(1), .minutes(5), .minutes(30), .hours(2), .hours(5), .hours(10), .hours(14),
        .hours(18), .hours(24),
    ]

    /// Returns the delay after `failureCount` failures, or nil once the retries are exhausted.
    package static func retryDelay(afterFailures failureCount: Int) -> TimeSpan? {
        retryDelays.dropFirst(failureCount - 1).first
    }
}
