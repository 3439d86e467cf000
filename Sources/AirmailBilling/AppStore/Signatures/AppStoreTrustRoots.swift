import Cryptography

/// The root certificates that are trusted for App Store signatures.
package enum AppStoreTrustRoots: Sendable {
    /// Apple Root CA G3, the root of every genuine chain, pinned by fingerprint.
    case apple
    case roots([Certificate])

    private static let appleRootFingerprint = "63343abfb89a6a03ebb57e9b3f5fa7be7c4f5c756f3017b3a8c488c3653e9179"
    private static let leafMarkerOID = "1.2.840.113635.100.6.11.1"
    private static let intermediateMarkerOID = "1.2.840.113635.100.6.2.1"

    /// Verifies the chain except for validity dates and revocation. The third certificate is used only if it matches
    /// the pinned fingerprint.
    package func verifyChain(from certificates: [[UInt8]]) throws(AppStoreVerificationError) -> CertificateChain {
        guard certificates.count == 3 else { throw .wrongChainLength }
        guard let leaf = Certificate(der: certificates[0]), let intermediate = Certificate(der: certificates[1])
        else { throw .unreadableCertificate }
        let roots =
            switch self {
            case .apple: [Certificate(der: certificates[2])].compactMap { $0 }.filter(Self.isAppleRoot)
            case .roots(let roots): roots
            }
        // Test chains, including Apple's, lack the key identifiers that strict validation requires.
        let chains = roots.compactMap {
            CertificateChain(leaf: leaf, intermediate: intermediate, root: $0, isStrict: Self.isAppleRoot($0))
        }
        guard let chain = chains.max(by: { $0.validity.count < $1.validity.count }) else { throw .untrusted }
        // The same root also issues developer certificates. Only the marker extensions identify App Store certificates.
        guard leaf.hasExtension(Self.leafMarkerOID), intermediate.hasExtension(Self.intermediateMarkerOID) else {
            throw .missingMarkerExtension
        }
        return chain
    }

    private static func isAppleRoot(_ root: Certificate) -> Bool { root.fingerprint.hex == appleRootFingerprint }
}
