/// The error of a failed call, classified by how the caller should react. Calls also rethrow cancellation and errors
/// from the ``TokenStore``.
public enum AirmailError: Error, Sendable {
    /// The server reported that the device token is permanently invalid: `device_revoked`, `token_unknown` or
    /// `account_removed`. No other error is a reason to sign out.
    case signedOut(Problem)
    /// A transient failure: a network error, an outage, a rate limit, or a response that did not come from Airmail. The
    /// request may or may not have been applied.
    case tryLater(Outage)
    /// The server rejected the request for the reason in `code`. Retrying the same request will not succeed.
    case refused(Problem)
    /// The code failed local format validation, so no attempt was consumed.
    case mistyped(CodeFormat.Mistake)
    /// The token store is empty, because the device has not created or joined an account. No request was sent.
    case noToken
    /// The device joined the account, but saving its token failed. The membership holds the only copy of the token and
    /// of any recovery key.
    case tokenNotSaved(Membership, cause: any Error)
}

/// The details of a transient failure.
public struct Outage: Sendable, Equatable {
    /// A description of the failure, for logging.
    public let cause: String
    /// The server's problem document, if one was received, such as `unavailable` or `rate_limited`.
    public internal(set) var problem: Problem?
    /// The delay from the response's `Retry-After` header.
    public internal(set) var retryAfter: Duration?
}

extension AirmailError: LocalizedError, CustomStringConvertible {
    public var description: String {
        switch self {
        case .signedOut(let problem), .refused(let problem): "\(problem.detail) (\(problem.code))"
        case .tryLater(let outage): outage.cause
        case .mistyped(.wrongLength(let found, let expected)): "The code has \(found) characters, not \(expected)."
        case .mistyped(.wrongCharacter): "A character of the code is wrong."
        case .noToken: "This device has not created or joined an account."
        case .tokenNotSaved(_, let cause): "The device's new token could not be saved: \(cause)"
        }
    }

    public var errorDescription: String? { description }
}
