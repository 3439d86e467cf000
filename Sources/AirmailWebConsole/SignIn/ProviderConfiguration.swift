import AirmailWire
import Foundation
import WebTokens

/// An identity provider's OpenID Connect Discovery metadata.
struct ProviderConfiguration: Sendable {
    /// The issuer exactly as it appears in the provider's tokens.
    let issuer: String
    let authorizationEndpoint: URL
    let tokenEndpoint: URL
    let userInfoEndpoint: URL?
    let keys: JWKSCache
    let requiresSecretInBody: Bool

    static func makeDiscoveryURL(issuer: String) throws -> URL {
        guard let url = URL(string: removeTrailingSlash(issuer) + "/.well-known/openid-configuration") else {
            throw IdentityProvider.UnavailableError(cause: "The identity provider's issuer is not a valid URL.")
        }
        return url
    }

    init(_ document: JSONValue, of expectedIssuer: String) throws {
        // The endpoints receive secrets, so an HTTPS issuer must list only HTTPS endpoints.
        let schemes = expectedIssuer.lowercased().hasPrefix("https:") ? ["https"] : ["https", "http"]
        func parseEndpoint(_ name: String) -> URL? {
            guard let text = document[name]?.string, let url = URL(string: text) else { return nil }
            return schemes.contains(url.scheme ?? "") ? url : nil
        }
        guard let issuer = document["issuer"]?.string,
            let authorizationEndpoint = parseEndpoint("authorization_endpoint"),
            let tokenEndpoint = parseEndpoint("token_endpoint"), let keys = parseEndpoint("jwks_uri")
        else {
            throw IdentityProvider.UnavailableError(
                cause: "\(expectedIssuer) publishes no usable OpenID configuration.")
        }
        guard Self.removeTrailingSlash(issuer) == Self.removeTrailingSlash(expectedIssuer) else {
            throw IdentityProvider.UnavailableError(
                cause: "The provider at \(expectedIssuer) names another issuer as its own.")
        }
        let methods = document["token_endpoint_auth_methods_supported"]?.array?.compactMap(\.string) ?? []
        self.issuer = issuer
        self.authorizationEndpoint = authorizationEndpoint
        self.tokenEndpoint = tokenEndpoint
        self.keys = JWKSCache(at: keys)
        userInfoEndpoint = parseEndpoint("userinfo_endpoint")
        requiresSecretInBody = methods.contains("client_secret_post") && !methods.contains("client_secret_basic")
    }

    /// Normalizes `issuer` for comparison, because providers and configured values differ in the trailing slash.
    private static func removeTrailingSlash(_ issuer: String) -> String {
        issuer.hasSuffix("/") ? String(issuer.dropLast()) : issuer
    }
}
