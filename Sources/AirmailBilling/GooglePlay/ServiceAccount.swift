import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import OutboundHTTP
import WebTokens

/// A Google Cloud service account, parsed from its JSON key file.
package struct ServiceAccount: Sendable {
    fileprivate let email: String
    fileprivate let keyId: String?
    fileprivate let key: RSA.PrivateKey
    package let tokenURL: URL

    package init?(json: String) {
        guard let file = JSONValue(objectIn: Array(json.utf8)), let email = file["client_email"]?.string,
            let key = file["private_key"]?.string.flatMap({ RSA.PrivateKey(pem: $0) }),
            let tokenURL = file["token_uri"]?.string.flatMap({ URL(string: $0) })
        else { return nil }
        self.email = email
        self.key = key
        self.tokenURL = tokenURL
        keyId = file["private_key_id"]?.string
    }
}

/// Exchanges a service account's signed assertion for an access token, and caches the token for 90% of its lifetime.
actor AccessTokenCache {
    private let account: ServiceAccount
    private var cachedToken: (token: String, until: ContinuousClock.Instant)?

    init(for account: ServiceAccount) { self.account = account }

    func fetchToken(retrying backoff: Backoff) async throws -> String {
        if let cachedToken, .now < cachedToken.until { return cachedToken.token }
        let form = "grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Ajwt-bearer&assertion=\(try makeAssertion())"
        let request = OutboundRequest(
            "POST", account.tokenURL, headers: ["Content-Type": "application/x-www-form-urlencoded"],
            body: Array(form.utf8))
        let response = try await GooglePlay.sendRequest(request, retrying: backoff)
        guard response.isSuccess, let fields = JSONValue(objectIn: response.body),
            let token = fields["access_token"]?.string
        else {
            let error = GooglePlay.parseError(in: response)
            let advice =
                error.codes.contains("invalid_grant")
                ? "Check the server's clock, and that the key in AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT has not been deleted."
                : "Check that the account in AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT is enabled, and its token_uri."
            throw ProviderUnavailableError("Google returned \(error) and no access token. \(advice)")
        }
        let lifetime = min(max(fields["expires_in"]?.integer ?? 3600, 0), 3600)
        cachedToken = (token, .now + .seconds(lifetime * 9 / 10))
        return token
    }

    func invalidateToken(_ token: String) {
        if cachedToken?.token == token { cachedToken = nil }
    }

    private func makeAssertion() throws -> String {
        let now = Instant.now
        var header: [String: JSONValue] = ["typ": .string("JWT")]
        header["kid"] = account.keyId.map(JSONValue.string)
        // Google requires this `aud` value regardless of the key file's `token_uri`.
        return try JWS.signPayload(
            [
                "iss": .string(account.email), "scope": .string("https://www.googleapis.com/auth/androidpublisher"),
                "aud": .string("https://oauth2.googleapis.com/token"), "iat": JSONValue(now),
                "exp": JSONValue(now + .hours(1)),
            ], header: header, with: account.key)
    }
}
