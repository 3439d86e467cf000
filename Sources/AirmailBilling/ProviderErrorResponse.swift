import OutboundHTTP

/// An error response from a provider's API. The provider's message text is omitted, because it can quote a secret.
package struct ProviderErrorResponse: Sendable, CustomStringConvertible {
    let status: Int
    /// The provider's machine-readable error codes, such as `accessNotConfigured`.
    let codes: [String]
    /// Whether the same request may succeed later with no change to the configuration.
    let isRetryable: Bool

    /// - Parameters:
    ///   - codes: A value that is not a short ASCII identifier is discarded.
    ///   - retryableCodes: The codes that mark a transient error although the status is neither 429 nor 5xx.
    ///   - hasRetryHeader: Whether a response header tells the client to retry.
    init(
        _ response: OutboundResponse, codes: [String?] = [], retryableCodes: Set<String> = [],
        hasRetryHeader: Bool = false
    ) {
        let identifiers = codes.compactMap { $0 }.filter {
            $0.utf8.count <= 64 && $0.wholeMatch(of: #/[A-Za-z0-9_]+/#) != nil
        }
        status = response.status
        self.codes = Array(identifiers.prefix(4))
        isRetryable = response.hasRetryableStatus || hasRetryHeader || !retryableCodes.isDisjoint(with: identifiers)
    }

    /// The status and codes, such as `403 (accessNotConfigured)`.
    package var description: String { codes.isEmpty ? "\(status)" : "\(status) (\(codes.joined(separator: ", ")))" }
}
