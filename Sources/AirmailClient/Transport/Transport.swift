/// Sends requests with retries, adding the client timestamp and one idempotency key for all attempts.
struct Transport: Sendable {
    enum Caller: Hashable {
        case anonymous
        /// The only caller for which `AirmailError.signedOut` is thrown.
        case device(DeviceToken)
        case claimant(ClaimToken)
        case syncServer(ServiceKey)
    }

    private static let signOutCodes: Set = ["device_revoked", "token_unknown", "account_removed"]
    /// The maximum delay before a retry. A longer `Retry-After` fails the call, because a user may be waiting.
    private static let maxRetryDelay = Duration.seconds(5)

    let clock: ServerClock
    let options: ClientOptions

    func send<Value: Decodable>(
        _ call: APIRequest, to base: URL, as caller: Caller, idempotencyKey: UUID = UUID()
    ) async throws -> Value {
        try await send(
            call.makeURLRequest(baseURL: base, timeout: options.timeout), as: caller, idempotencyKey: idempotencyKey
        ).decodeBody()
    }

    /// Sends `request` with retries. Throws for a problem document or an outage, and returns any other response.
    func send(_ request: URLRequest, as caller: Caller, idempotencyKey: UUID = UUID()) async throws -> TransportResponse
    {
        var request = request
        if let credential = caller.credential {
            request.setValue("Bearer \(credential)", forHTTPHeaderField: "Authorization")
        }
        if request.httpMethod == "POST", request.value(forHTTPHeaderField: "Idempotency-Key") == nil {
            request.setValue(idempotencyKey.uuidString, forHTTPHeaderField: "Idempotency-Key")
        }
        var failureCount = 0
        while true {
            let outage: Outage
            do {
                var result = try await sendAttempt(request)
                // Status 418 means that the request was rejected for clock skew. Its response corrected the clock, so
                // resend.
                if result.status == 418 { result = try await sendAttempt(request) }
                guard result.status >= 500 || result.status == 408 else {
                    return try checkResponse(result, for: caller)
                }
                outage = result.outage
            } catch let error where !(error is AirmailError) {
                try AttemptGuard.checkAttemptAllowed()
                outage = Outage(cause: "No response was received: \(error.localizedDescription)")
            }
            failureCount += 1
            let delay = Self.computeRetryDelay(after: failureCount, outage)
            guard failureCount < options.attempts, delay <= Self.maxRetryDelay else {
                throw AirmailError.tryLater(outage)
            }
            try await Task.sleep(for: delay)
        }
    }

    /// Returns the retry delay: exponential backoff with jitter, capped at about 4 s, but at least `outage.retryAfter`.
    static func computeRetryDelay(after failureCount: Int, _ outage: Outage) -> Duration {
        max(outage.retryAfter ?? .zero, .milliseconds(Int.random(in: 64...128) << min(failureCount, 5)))
    }

    private func sendAttempt(_ request: URLRequest) async throws -> TransportResponse {
        try AttemptGuard.checkAttemptAllowed()
        var request = request
        request.setValue(
            String(format: "%.3f", clock.now.timeIntervalSince1970), forHTTPHeaderField: "X-Airmail-Client-Timestamp")
        let start = ContinuousClock.now
        let (body, response) = try await options.session.data(for: request)
        guard let response = response as? HTTPURLResponse else { throw URLError(.badServerResponse) }
        let result = TransportResponse(body: body, response: response)
        if let serverTimestamp = result.problem?.serverTime?.seconds ?? result.serverTimestamp {
            clock.updateOffset(serverTimestamp, roundTrip: .now - start)
        }
        return result
    }

    private func checkResponse(_ result: TransportResponse, for caller: Caller) throws -> TransportResponse {
        if result.status == 418 || result.status == 429 { throw AirmailError.tryLater(result.outage) }
        guard let problem = result.problem else { return result }
        if case .device = caller, problem.status == 401, Self.signOutCodes.contains(problem.code) {
            throw AirmailError.signedOut(problem)
        }
        throw AirmailError.refused(problem)
    }
}

/// Lets a task prevent further attempts of a call. Task cancellation would also abort the attempt in flight.
package enum AttemptGuard {
    @TaskLocal private static var check: (@Sendable () throws -> Void)?

    /// Runs `calls`, invoking `check` before each attempt. An error from `check` fails the call.
    package static func withAttemptCheck<Value>(
        _ check: @escaping @Sendable () throws -> Void, during calls: () async throws -> Value
    ) async throws -> Value {
        try check()
        return try await $check.withValue(check, operation: calls)
    }

    fileprivate static func checkAttemptAllowed() throws {
        try Task.checkCancellation()
        try check?()
    }
}

extension Transport.Caller {
    /// The bearer token without whitespace. A secret read from a file often ends in a newline, which would terminate
    /// the header.
    fileprivate var credential: String? {
        let text: String? =
            switch self {
            case .anonymous: nil
            case .device(let token): token.text
            case .claimant(let token): token.text
            case .syncServer(let key): key.text
            }
        return text?.filter { !$0.isWhitespace }
    }
}

/// Fetches and concatenates all pages of a list. `fetchPage` receives the previous page's cursor, or nil for the first
/// page.
func fetchAllPages<Item>(_ fetchPage: (String?) async throws -> (items: [Item], cursor: String?)) async throws -> [Item]
{
    var (allItems, cursor) = try await fetchPage(nil)
    while let after = cursor {
        let next = try await fetchPage(after)
        allItems += next.items
        cursor = next.items.isEmpty ? nil : next.cursor
    }
    return allItems
}
