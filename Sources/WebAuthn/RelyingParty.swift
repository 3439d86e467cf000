import AirmailWire
import Cryptography

/// An RP ID, and the origins that may perform ceremonies for it.
package struct RelyingParty: Sendable {
    /// The origin entry that matches `http://localhost` on every port.
    package static let anyLocalhostPort = "http://localhost:*"

    package let id: String
    private let origins: [String]

    package init(id: String, origins: [String]) {
        self.id = id
        self.origins = origins
    }

    /// Returns a `PublicKeyCredentialCreationOptionsJSON` for a discoverable credential.
    package func makeCreationOptions(
        challenge: [UInt8], timeoutSeconds: Int, userHandle: [UInt8], userName: String,
        excludedCredentialIds: [[UInt8]], requiresUserVerification: Bool
    ) -> JSONValue {
        .object([
            "rp": .object(["id": .string(id), "name": .string(id)]),
            "user": .object([
                "id": JSONValue(base64URLEncoding: userHandle), "name": .string(userName),
                "displayName": .string(userName),
            ]),
            "challenge": JSONValue(base64URLEncoding: challenge),
            "timeout": .integer(timeoutSeconds * 1000),
            "pubKeyCredParams": .array(
                COSEKey.Algorithm.allCases.map {
                    .object(["type": .string("public-key"), "alg": .integer($0.rawValue)])
                }
            ),
            "excludeCredentials": .array(
                excludedCredentialIds.map {
                    .object(["type": .string("public-key"), "id": JSONValue(base64URLEncoding: $0)])
                }),
            "authenticatorSelection": .object([
                "residentKey": .string("required"), "requireResidentKey": .bool(true),
                "userVerification": Self.encodeUserVerification(isRequired: requiresUserVerification),
            ]),
            "attestation": .string("none"),
        ])
    }

    /// Returns a `PublicKeyCredentialRequestOptionsJSON` for a discoverable credential.
    package func makeRequestOptions(challenge: [UInt8], timeoutSeconds: Int, requiresUserVerification: Bool)
        -> JSONValue
    {
        .object([
            "rpId": .string(id), "challenge": JSONValue(base64URLEncoding: challenge),
            "timeout": .integer(timeoutSeconds * 1000), "allowCredentials": .array([]),
            "userVerification": Self.encodeUserVerification(isRequired: requiresUserVerification),
        ])
    }

    /// Checks the origin, the RP ID and the flags.
    func checkCeremony(_ clientData: ClientData, _ authenticatorData: AuthenticatorData, requiresUserVerification: Bool)
        throws(WebAuthnError)
    {
        guard origins.contains(where: { Self.matchesOrigin(clientData.origin, entry: $0) }) else {
            throw WebAuthnError("The origin in clientDataJSON is not one of this server's passkey origins.")
        }
        guard authenticatorData.relyingPartyHash == Digest.sha256(id) else {
            throw WebAuthnError("The credential is not for the RP ID \(id).")
        }
        let flags = authenticatorData.flags
        guard flags.contains(.userPresent) else { throw WebAuthnError("The user presence flag (UP) is not set.") }
        guard flags.contains(.userVerified) || !requiresUserVerification else {
            throw WebAuthnError("The user verification flag (UV) is not set.")
        }
        guard flags.contains(.backupEligible) || !flags.contains(.backedUp) else {
            throw WebAuthnError("The backup state flag (BS) is set without the backup eligibility flag (BE).")
        }
    }

    private static func matchesOrigin(_ origin: [UInt8], entry: String) -> Bool {
        guard entry == anyLocalhostPort else { return origin.elementsEqual(entry.utf8) }
        let prefix = Array(entry.utf8.dropLast())
        return origin == prefix.dropLast()
            || origin.starts(with: prefix) && UInt16(String(decoding: origin[prefix.count...], as: UTF8.self)) != nil
    }

    private static func encodeUserVerification(isRequired: Bool) -> JSONValue {
        .string(isRequired ? "required" : "discouraged")
    }
}
