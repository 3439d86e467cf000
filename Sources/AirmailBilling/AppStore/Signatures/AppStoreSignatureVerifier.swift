import AirmailWire
import Cryptography
import WebTokens

/// Verifies that the App Store signed a JWS. The caller checks the bundle id.
package struct AppStoreSignatureVerifier: Sendable {
    private let trust: AppStoreTrustRoots
    private let revocationChecker: RevocationChecker?
    private let signerCache = SignerCache()
    /// Whether an expired chain is validated at the payload's `signedDate`, as in offline mode. Set this only for
    /// Apple's API responses, because the holder of an old key could backdate a payload.
    var acceptsExpired = false

    package init(trust: AppStoreTrustRoots, checksOnline: Bool) {
        self.trust = trust
        revocationChecker = checksOnline ? RevocationChecker() : nil
    }

    /// Returns the verified payload. Throws `AppStoreVerificationError`, or `ProviderUnavailableError` if the
    /// revocation status is unavailable.
    /// `now` is wall-clock time.
    ///
    /// With online checks the chain must be valid at `now`, because OCSP responders drop expired certificates.
    /// Otherwise the chain must have been valid at the payload's `signedDate`.
    package func verifyPayload(of text: String, at now: Instant) async throws -> JSONValue {
        guard let jws = JWS(text) else { throw AppStoreVerificationError.malformed }
        let known = await signerCache.signersByHeader[jws.header]
        let signer = try known ?? Signer(trust.verifyChain(from: jws.parseCertificates()))
        guard jws.isSigned(by: signer.key) else { throw AppStoreVerificationError.wrongSignature }
        // The signature is verified before this point, so only the holder of the private key can fill the cache or
        // trigger an OCSP request.
        if known == nil { await signerCache.insert(signer, for: jws.header) }

        guard let payload = JSONValue(objectIn: jws.payload) else { throw AppStoreVerificationError.malformed }
        let revocationChecker =
            acceptsExpired && now.seconds >= signer.chain.validity.upperBound ? nil : revocationChecker
        let validationTime = revocationChecker == nil ? Instant(milliseconds: payload["signedDate"]) ?? now : now
        guard signer.chain.validity.contains(validationTime.seconds) else {
            throw AppStoreVerificationError.outsideValidity
        }
        try await revocationChecker?.checkRevocation(signer.chain, at: now)
        return payload
    }
}

private struct Signer {
    let chain: CertificateChain
    let key: P256.PublicKey

    init(_ chain: CertificateChain) throws(AppStoreVerificationError) {
        guard let key = chain.leaf.p256Key else { throw .wrongAlgorithm }
        self.chain = chain
        self.key = key
    }
}

/// A cache of verified chains, keyed by JWS header. Verifying a chain is much slower than verifying a signature.
private actor SignerCache {
    /// The maximum entry count. Apple uses one or two chains at a time.
    private static let capacity = 32
    private(set) var signersByHeader: [[UInt8]: Signer] = [:]

    func insert(_ signer: Signer, for header: [UInt8]) {
        if signersByHeader.count >= Self.capacity { signersByHeader.removeAll() }
        signersByHeader[header] = signer
    }
}
