import AirmailDomain
import AirmailWire
import Foundation
import OutboundHTTP
import WebTokens

/// An OpenID Connect client that uses the authorization code flow with PKCE.
package actor IdentityProvider {
    /// The provider is unreachable or misconfigured. The error does not mean that the user's credentials are invalid.
    struct UnavailableError: Error {
        /// The error message, as a complete sentence.
        let cause: String
    }

    /// The result of a successful authorization code exchange.
    struct Authentication: Sendable {
        let identity: ProviderIdentity
        fileprivate let idTokenClaims: JSONValue
        fileprivate let accessToken: String?
    }

    /// The limit on concurrent provider requests. Unauthenticated clients can trigger them, and each blocks a thread.
    private static let maxConcurrentRequests = 16
    private static let configurationLifetime = Duration.seconds(3600)

    private let issuer: String
    private let clientId: String
    private let clientSecret: String
    private var cachedConfiguration: (configuration: ProviderConfiguration, until: ContinuousClock.Instant)?
    private var activeRequestCount = 0

    package init(issuer: String, clientId: String, clientSecret: String) {
        self.issuer = issuer
        self.clientId = clientId
        self.clientSecret = clientSecret
    }

    /// Returns the authorization URL to which the browser is redirected.
    func makeAuthorizationURL(for attempt: SignInAttempt, redirectURI: String) async throws -> String {
        let endpoint = try await fetchConfiguration().authorizationEndpoint
        let query = Self.formEncode([
            "response_type": "code", "scope": "openid email", "client_id": clientId, "redirect_uri": redirectURI,
            "state": attempt.state, "nonce": attempt.nonce, "code_challenge": attempt.challenge,
            "code_challenge_method": "S256",
        ])
        return endpoint.absoluteString + (endpoint.query == nil ? "?" : "&") + query
    }

    /// Exchanges the authorization code in `callbackQuery`, the callback's query, and verifies the ID token.
    func authenticate(_ callbackQuery: [String: String], of attempt: SignInAttempt, returnedTo redirectURI: String)
        async throws
        -> Authentication
    {
        let provider = try await fetchConfiguration()
        guard callbackQuery["iss", default: provider.issuer] == provider.issuer else {
            throw RequestError.unauthorized("The answer is from another issuer.")
        }
        guard let code = callbackQuery["code"] else {
            let error = Self.formatError(callbackQuery["error"], description: callbackQuery["error_description"])
            throw RequestError.unauthorized("The identity provider did not sign you in\(error).")
        }
        let grant = [
            "grant_type": "authorization_code", "code": code, "redirect_uri": redirectURI,
            "code_verifier": attempt.verifier,
        ]
        let tokens = try await requestTokens(grant, at: provider)
        guard let idToken = tokens["id_token"]?.string else {
            throw RequestError.unauthorized(
                "The identity provider sent no ID token. The client needs the scope openid.")
        }
        let idTokenClaims = try await verifyIDToken(idToken, from: provider)
        guard idTokenClaims["nonce"]?.string == attempt.nonce else {
            throw RequestError.unauthorized("The token is for another sign-in: its nonce does not match.")
        }
        return Authentication(
            identity: try ProviderIdentity(issuer: provider.issuer, claims: idTokenClaims),
            idTokenClaims: idTokenClaims, accessToken: tokens["access_token"]?.string)
    }

    /// Reads the address from the ID token, or from the UserInfo endpoint if the token omits it or its verification
    /// status. Both values always come from the same source.
    func fetchEmail(for authentication: Authentication) async throws -> EmailClaim {
        let identity = authentication.identity
        let tokenClaims = authentication.idTokenClaims
        guard !EmailClaim.isComplete(in: tokenClaims), let accessToken = authentication.accessToken,
            let endpoint = try await fetchConfiguration().userInfoEndpoint
        else { return try EmailClaim(issuer: identity.issuer, claims: tokenClaims) }

        let response = try await sendRequest(
            OutboundRequest("GET", endpoint, headers: ["Authorization": "Bearer \(accessToken)"]))
        if tokenClaims["email"]?.string != nil, !EmailClaim.isComplete(in: response.json) {
            return try EmailClaim(issuer: identity.issuer, claims: tokenClaims)
        }
        guard response.status == 200 else {
            throw RequestError.unauthorized(
                "The ID token has no email claim, and the UserInfo endpoint returned HTTP \(response.status).")
        }
        guard response.json["sub"]?.string == identity.subject else {
            throw RequestError.unauthorized("The UserInfo response does not have the sub claim of the ID token.")
        }
        return try EmailClaim(issuer: identity.issuer, claims: response.json)
    }

    private func requestTokens(_ grant: [String: String], at provider: ProviderConfiguration) async throws -> JSONValue
    {
        var fields = grant
        var headers = ["Content-Type": "application/x-www-form-urlencoded"]
        if provider.requiresSecretInBody {
            fields["client_id"] = clientId
            fields["client_secret"] = clientSecret
        } else {
            let credentials = "\(Self.percentEncode(clientId)):\(Self.percentEncode(clientSecret))"
            headers["Authorization"] = "Basic \(Data(credentials.utf8).base64EncodedString())"
        }
        let body = Array(Self.formEncode(fields).utf8)
        let response = try await sendRequest(
            OutboundRequest("POST", provider.tokenEndpoint, headers: headers, body: body))
        guard response.status == 200 else {
            let details = Self.formatError(
                response.json["error"]?.string, description: response.json["error_description"]?.string)
            let error = details.isEmpty ? " (HTTP \(response.status))" : details
            throw RequestError.unauthorized("The identity provider would not confirm the sign-in\(error). Try again.")
        }
        return response.json
    }

    private func verifyIDToken(_ token: String, from provider: ProviderConfiguration) async throws -> JSONValue {
        let verifier = TokenVerifier(keys: provider.keys, issuers: [provider.issuer], audience: clientId)
        do {
            return try await verifier.verifyToken(token, at: .now)
        } catch TokenVerifier.VerificationError.wrongAlgorithm {
            throw RequestError.unauthorized(
                "The ID token is not signed with RS256 or ES256. Give the identity provider an RSA or P-256 signing key."
            )
        } catch let rejection as TokenVerifier.VerificationError {
            throw RequestError.unauthorized(rejection.description)
        } catch let failure as JWKSCache.FetchError {
            throw UnavailableError(cause: failure.description)
        }
    }

    private func fetchConfiguration() async throws -> ProviderConfiguration {
        if let cachedConfiguration, ContinuousClock.now < cachedConfiguration.until {
            return cachedConfiguration.configuration
        }
        let response = try await sendRequest(
            OutboundRequest("GET", ProviderConfiguration.makeDiscoveryURL(issuer: issuer)))
        guard response.status == 200 else {
            throw UnavailableError(
                cause: "\(issuer) publishes no usable OpenID configuration (HTTP \(response.status)).")
        }
        let configuration = try ProviderConfiguration(response.json, of: issuer)
        cachedConfiguration = (configuration, ContinuousClock.now + Self.configurationLifetime)
        return configuration
    }

    private func sendRequest(_ request: OutboundRequest) async throws -> (status: Int, json: JSONValue) {
        guard activeRequestCount < Self.maxConcurrentRequests else {
            throw UnavailableError(cause: "Too many sign-ins are in progress.")
        }
        activeRequestCount += 1
        defer { activeRequestCount -= 1 }
        var request = request
        request.headers["Accept"] = "application/json"
        request.maxResponseBytes = 256 * 1024
        let response: OutboundResponse
        do {
            response = try await request.send()
        } catch {
            throw UnavailableError(cause: "The identity provider cannot be reached: \(error).")
        }
        guard response.status < 500 else {
            throw UnavailableError(cause: "The identity provider returned HTTP \(response.status).")
        }
        return (response.status, JSONValue(objectIn: response.body) ?? .null)
    }

    /// Formats an OAuth error code, and the AADSTS code with which Entra ID starts `description`. Other text is
    /// omitted, because anyone can put it in a callback URL.
    private static func formatError(_ error: String?, description: String?) -> String {
        guard let error, error.utf8.count <= 40, error.wholeMatch(of: /[a-z_]+/) != nil else { return "" }
        let prefix = String(decoding: (description ?? "").utf8.prefix(16), as: UTF8.self)
        guard let match = prefix.prefixMatch(of: /AADSTS[0-9]+/) else { return " (\(error))" }
        return " (\(error), \(match.output))"
    }

    private static func formEncode(_ fields: [String: String]) -> String {
        fields.map { "\($0.key)=\(percentEncode($0.value))" }.sorted().joined(separator: "&")
    }

    private static func percentEncode(_ text: String) -> String {
        text.addingPercentEncoding(withAllowedCharacters: CharacterSet.alphanumerics.union(["-", "_", ".", "~"])) ?? ""
    }
}
