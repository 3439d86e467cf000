import AirmailAPI
import AirmailDomain
import AirmailWire
import CommandLineKit
import Cryptography
import WebAuthn

extension PasskeySettings {
    private static let idVariable = "AIRMAIL_PASSKEY_RP_ID"
    private static let originsVariable = "AIRMAIL_PASSKEY_ORIGINS"
    private static let androidPrefix = "android:apk-key-hash:"

    /// The settings with which `airmail dev` enables passkeys for a web app on any port of localhost.
    package static let localhostEnvironment = [idVariable: "localhost", originsVariable: RelyingParty.anyLocalhostPort]

    /// Returns nil if passkeys are not configured.
    init?(_ settings: SettingsReader) {
        var presentCount = 0
        let id = settings.readValue(Self.idVariable, "an ASCII domain with no scheme or port, such as example.com") {
            presentCount += 1
            return Self.parseDomain($0)
        }
        let expectedOrigins = """
            comma-separated origins, each https://HOST[:PORT], http://localhost[:PORT] or \(Self.androidPrefix) and \
            the signing certificate's SHA-256 in unpadded base64url
            """
        let origins = settings.readValue(Self.originsVariable, expectedOrigins) { text -> [String]? in
            presentCount += 1
            let entries = text.split { $0 == "," || $0.isWhitespace }
            let origins = entries.compactMap(Self.parseOrigin)
            return !origins.isEmpty && origins.count == entries.count ? origins : nil
        }
        if presentCount == 1 { settings.addError("Passkeys need both \(Self.idVariable) and \(Self.originsVariable).") }
        guard let id, let origins else { return nil }
        self.init(relyingPartyId: id, origins: origins)
    }

    /// Requires the last label to start with a letter, because an IP address is not a valid RP ID.
    private static func parseDomain(_ text: String) -> String? {
        let domain = text.lowercased()
        return domain.wholeMatch(of: /([a-z0-9\-]+\.)*[a-z][a-z0-9\-]*/) == nil ? nil : domain
    }

    /// Returns the origin as a client serializes it. Browsers offer WebAuthn only over HTTPS and on localhost.
    private static func parseOrigin(_ text: Substring) -> String? {
        if text.hasPrefix(androidPrefix) {
            return Base64URL.decode(text.dropFirst(androidPrefix.count).utf8)?.count == Digest.length
                ? String(text) : nil
        }
        if text == RelyingParty.anyLocalhostPort { return String(text) }
        guard let origin = AllowedOrigins.normalizeOrigin(text.lowercased()[...]) else { return nil }
        let isLocalhost = origin.wholeMatch(of: /http:\/\/([a-z0-9\-]+\.)*localhost(:[0-9]+)?/) != nil
        return origin.hasPrefix("https://") || isLocalhost ? origin : nil
    }
}
