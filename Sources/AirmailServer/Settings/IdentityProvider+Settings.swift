import AirmailWebConsole
import CommandLineKit
import Foundation

extension SettingsReader {
    /// Reads the OpenID Connect settings. Returns nil if no provider is configured, in which case staff sign in to the
    /// console only with operator keys.
    func readIdentityProvider() -> IdentityProvider? {
        let issuer = readAPIURL("AIRMAIL_OIDC_ISSUER")
        let clientId: String? = readValue("AIRMAIL_OIDC_CLIENT_ID", "the client's id") { $0 }
        let isConfigured = issuer != nil || clientId != nil
        let clientSecret: String? = readSecret(
            "AIRMAIL_OIDC_CLIENT_SECRET", "the secret that the identity provider gave the client",
            required: isConfigured
        ) { $0 }
        guard let issuer, let clientId else {
            if isConfigured || clientSecret != nil {
                addError("OpenID Connect needs both AIRMAIL_OIDC_ISSUER and AIRMAIL_OIDC_CLIENT_ID.")
            }
            return nil
        }
        return clientSecret.map {
            IdentityProvider(issuer: issuer.absoluteString, clientId: clientId, clientSecret: $0)
        }
    }
}
