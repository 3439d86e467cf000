import Foundation

/// An exponential backoff policy for idempotent requests.
package struct Backoff: Sendable {
    package var maxAttempts: Int
    /// The delay before the first retry. The delay doubles with each attempt.
    package var initialDelay: Duration
    /// The maximum delay. Retries stop if `Retry-After` requests a longer one.
    package var maxDelay: Duration

    package init(maxAttempts: Int = 5, initialDelay: Duration = .milliseconds(500), maxDelay: Duration = .seconds(30)) {
        self.maxAttempts = maxAttempts
        self.initialDelay = initialDelay
        self.maxDelay = maxDelay
    }

    /// Returns the delay after `attempt` (counted from 1), or nil if no further attempt should be made.
    package func computeDelay(afterAttempt attempt: Int, retryAfter: String?, now: Date = Date()) -> Duration? {
        guard attempt < maxAttempts else { return nil }
        let backoffDelay = min(initialDelay * Double(1 << min(attempt - 1, 20)) * .random(in: 0.75...1), maxDelay)
        guard let number = retryAfter.flatMap({ UInt64($0) }).map({ Double($0) }) else { return backoffDelay }
        // Apple's `Retry-After` is a Unix time in milliseconds. Other providers send a delay in seconds.
        let requestedSeconds = number > 1e12 ? number / 1000 - now.timeIntervalSince1970 : number
        return requestedSeconds > maxDelay / .seconds(1) ? nil : max(backoffDelay, .seconds(requestedSeconds))
    }
}

extension OutboundResponse {
    package var hasRetryableStatus: Bool { status == 429 || status >= 500 }
}

extension OutboundRequest {
    /// Retries after a transport error or a response for which `isRetryable` is true. Returns the last attempt's
    /// response, or throws its error.
    package func send(
        retrying backoff: Backoff, when isRetryable: @Sendable (OutboundResponse) -> Bool = { $0.hasRetryableStatus }
    ) async throws -> OutboundResponse {
        var attempt = 0
        while true {
            attempt += 1
            let delay: Duration
            do {
                let response = try await send()
                guard isRetryable(response),
                    let next = backoff.computeDelay(afterAttempt: attempt, retryAfter: response.header("Retry-After"))
                else { return response }
                delay = next
            } catch {
                guard let next = backoff.computeDelay(afterAttempt: attempt, retryAfter: nil) else { throw error }
                delay = next
            }
            try await Task.sleep(for: delay)
        }
    }
}
