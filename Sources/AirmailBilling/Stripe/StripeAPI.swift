import AirmailDomain
import AirmailWire
import Foundation
import OutboundHTTP

/// A read-only client for the Stripe API.
struct StripeAPI: Sendable {
    /// The first API version that reports why a subscription is paused. Events retain the version they were created in.
    private static let apiVersion = "2026-09-30.endive"
    /// Excludes `+`, which Foundation would leave unescaped and Stripe would decode as a space.
    private static let unescapedCharacters = CharacterSet.urlQueryAllowed.subtracting(
        CharacterSet(charactersIn: "+&=;"))

    let key: String
    let url: URL

    /// Fetches `path`, or returns nil if the object does not exist. Errors omit `query`, which may contain an e-mail
    /// address.
    ///
    /// - Parameter permission: The required permission, as named in Stripe's restricted key form.
    func fetchObject(_ path: String, _ query: [(String, String)] = [], permission: String) async throws -> JSONValue? {
        var components = URLComponents(url: url.appending(path: "v1/\(path)"), resolvingAgainstBaseURL: false)
        if !query.isEmpty {
            components?.percentEncodedQuery = query.map { name, value in
                [name, value].compactMap { $0.addingPercentEncoding(withAllowedCharacters: Self.unescapedCharacters) }
                    .joined(separator: "=")
            }.joined(separator: "&")
        }
        guard let requestURL = components?.url else { throw ProviderUnavailableError("The Stripe API URL is invalid.") }
        let headers = ["Authorization": "Bearer \(key)", "Stripe-Version": Self.apiVersion]
        let response = try await Stripe.sendRequest(
            OutboundRequest("GET", requestURL, headers: headers, timeout: .seconds(20)))
        if response.status == 404, path.contains("/") { return nil }
        // Omit Stripe's error message, because it contains part of the API key.
        guard response.isSuccess else {
            let hint =
                switch response.status {
                case 401: "AIRMAIL_STRIPE_API_KEY is invalid, expired or revoked."
                case 403: "Check that AIRMAIL_STRIPE_API_KEY may read \(permission)."
                default: "The request was for \(permission)."
                }
            throw RequestError.providerRefused("Stripe answered \(Stripe.parseError(in: response)). \(hint)")
        }
        guard let object: JSONValue = try? WireJSON.decode(from: response.body) else {
            throw ProviderUnavailableError("Stripe's response is not JSON.")
        }
        return object
    }

    /// Fetches the first page of a list, with at most `limit` items.
    func fetchList(_ path: String, _ query: [(String, String)], limit: Int = 100, permission: String) async throws
        -> [JSONValue]
    {
        guard
            let items = try await fetchObject(path, query + [("limit", "\(limit)")], permission: permission)?["data"]?
                .array
        else { throw ProviderUnavailableError("Stripe's response is not a list of \(permission).") }
        return items
    }
}

extension Stripe {
    package static func parseError(in response: OutboundResponse) -> ProviderErrorResponse {
        let error = JSONValue(objectIn: response.body)?["error"]
        return ProviderErrorResponse(
            response, codes: [error?["code"]?.string ?? error?["type"]?.string],
            retryableCodes: ["rate_limit", "lock_timeout"],
            hasRetryHeader: response.header("Stripe-Should-Retry") == "true")
    }
}
