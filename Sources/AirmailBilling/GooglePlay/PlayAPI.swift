import AirmailWire
import Foundation
import OutboundHTTP
import WebTokens

/// The Google Play Developer API client. Errors omit the request path, which may contain a purchase token.
struct PlayAPI: Sendable {
    enum LookupResult {
        case found(JSONValue)
        case notFound(ProviderErrorResponse)
        /// Google returns 410 for a token that expired more than 60 days ago.
        case gone

        var contents: JSONValue? { if case .found(let contents) = self { contents } else { nil } }
    }

    private static let unreserved = CharacterSet(
        charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~")

    let url: URL
    let packageName: String
    let accessTokens: AccessTokenCache
    /// The backoff is short because either a client is waiting or the fetch job will be retried.
    var backoff = Backoff(maxAttempts: 2, initialDelay: .milliseconds(200), maxDelay: .seconds(1))

    func get(_ path: [String], query: [String: String] = [:]) async throws -> LookupResult {
        let pairs = query.map { "\($0)=\(Self.percentEncode($1))" }.sorted().joined(separator: "&")
        let response = try await sendRequest("GET", path, suffix: pairs.isEmpty ? "" : "?\(pairs)", body: nil)
        let fields = JSONValue(objectIn: response.body)
        switch response.status {
        case 200:
            guard let fields else { throw ProviderUnavailableError("Google Play's response is not JSON.") }
            return .found(fields)
        case 400, 404:
            // A non-JSON body may come from a proxy, so it does not show that the token is unknown.
            guard fields != nil else {
                throw ProviderUnavailableError(
                    "Google Play returned \(response.status) without a JSON body. Check AIRMAIL_GOOGLE_PLAY_API_URL."
                )
            }
            return .notFound(GooglePlay.parseError(in: response))
        case 410: return .gone
        default: throw ProviderUnavailableError("The Google Play API returned \(GooglePlay.parseError(in: response)).")
        }
    }

    func post(_ path: [String], verb: String, _ body: [String: JSONValue]?) async throws {
        let bytes = try body.map { Array(try JSONEncoder().encode($0)) }
        let response = try await sendRequest("POST", path, suffix: ":\(verb)", body: bytes)
        guard response.isSuccess else {
            throw ProviderUnavailableError("Google Play returned \(GooglePlay.parseError(in: response)) for \(verb).")
        }
    }

    private func sendRequest(_ method: String, _ path: [String], suffix: String, body: [UInt8]?) async throws
        -> OutboundResponse
    {
        let app = url.appending(path: "androidpublisher/v3/applications/\(packageName)")
        guard let requestURL = URL(string: "\(app)/\(path.map(Self.percentEncode).joined(separator: "/"))\(suffix)")
        else {
            throw ProviderUnavailableError("The Google Play API URL is not valid.")
        }
        func sendAuthorizedRequest() async throws -> OutboundResponse {
            let token = try await accessTokens.fetchToken(retrying: backoff)
            let headers = ["Authorization": "Bearer \(token)", "Content-Type": "application/json"]
            let response = try await GooglePlay.sendRequest(
                OutboundRequest(method, requestURL, headers: headers, body: body), retrying: backoff)
            if response.status == 401 { await accessTokens.invalidateToken(token) }
            return response
        }
        var response = try await sendAuthorizedRequest()
        // Retry once with a new access token, because a token can be invalidated before it expires.
        if response.status == 401 { response = try await sendAuthorizedRequest() }
        guard !response.isSuccess else { return response }
        let error = GooglePlay.parseError(in: response)
        if let advice = GooglePlay.makeConfigurationAdvice(for: error) {
            throw ProviderUnavailableError("Google Play returned \(error). \(advice)")
        }
        return response
    }

    private static func percentEncode(_ text: String) -> String {
        text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
    }
}
