import AirmailDomain
import Foundation
import OutboundHTTP

/// A request to a provider failed without a definitive result. The service responds with 503.
package struct ProviderUnavailableError: Error, Equatable, CustomStringConvertible {
    /// A complete sentence that contains no secrets.
    package let description: String

    package init(_ description: String) {
        self.description = description
    }
}

extension PaymentProvider {
    /// Calls the provider's API, and retries each error that `parseError` marks as retryable. The caller handles the
    /// rest.
    package static func sendRequest(_ request: OutboundRequest, retrying backoff: Backoff = Backoff()) async throws
        -> OutboundResponse
    {
        var request = request
        request.reusesConnections = true
        let isRetryable: @Sendable (OutboundResponse) -> Bool = { !$0.isSuccess && parseError(in: $0).isRetryable }
        let response: OutboundResponse
        do {
            response = try await request.send(retrying: backoff, when: isRetryable)
        } catch {
            throw ProviderUnavailableError("No response from \(name) at \(request.url.host ?? "its URL").")
        }
        guard !isRetryable(response) else {
            throw ProviderUnavailableError(
                "The API of \(name) still returned \(parseError(in: response)) after retries.")
        }
        return response
    }
}

extension RequestError {
    package static func signatureInvalid(_ detail: String) -> RequestError {
        RequestError(.malformed, "signature_invalid", detail)
    }

    /// The error for an authentic message with an unknown structure. Rejecting the message makes the provider report
    /// and retry it.
    package static func messageUnreadable(_ detail: String) -> RequestError {
        RequestError(.invalid(), "message_unreadable", detail)
    }

    package static func providerKeyMissing(_ provider: any PaymentProvider.Type, set settingNames: String)
        -> RequestError
    {
        RequestError(
            .conflict, "provider_key_missing", "This server has no API key for \(provider.name). Set \(settingNames).")
    }

    /// The error for a non-retryable failure from the provider's API.
    package static func providerRefused(_ detail: String) -> RequestError {
        RequestError(.conflict, "provider_refused", detail)
    }
}
