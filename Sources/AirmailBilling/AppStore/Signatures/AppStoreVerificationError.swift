/// The reason that a signed App Store payload failed verification. Each `description` is returned to the sender.
package enum AppStoreVerificationError: Error, Equatable, CustomStringConvertible {
    case malformed
    case wrongAlgorithm
    case wrongChainLength
    case unreadableCertificate
    case untrusted
    case missingMarkerExtension
    case outsideValidity
    case revoked
    case wrongSignature
    case wrongApp
    case wrongEnvironment

    package var description: String {
        let refresh = "An app must refresh the transaction, with AppStore.sync(), and send the new one."
        return switch self {
        case .malformed: "The payload is not a valid JWS with a certificate chain. Send it unmodified."
        case .wrongAlgorithm: "The payload is not signed with ES256."
        case .wrongChainLength: "The chain does not have 3 certificates. Purchases made in Xcode are never accepted."
        case .unreadableCertificate: "A certificate in the chain cannot be parsed."
        case .untrusted: "The chain does not lead to a root certificate that this server trusts."
        case .missingMarkerExtension: "The certificates lack the App Store's marker extensions."
        case .outsideValidity: "A certificate in the chain has expired, or is not valid yet. \(refresh)"
        case .revoked: "A certificate in the chain has been revoked, or its OCSP status is unknown. \(refresh)"
        case .wrongSignature: "The signature does not match the payload."
        case .wrongApp: "The payload's app does not match AIRMAIL_APP_STORE_BUNDLE_ID and AIRMAIL_APP_STORE_APP_ID."
        case .wrongEnvironment:
            "The environment must be Production, or Sandbox if AIRMAIL_APP_STORE_SANDBOX is on."
        }
    }
}
