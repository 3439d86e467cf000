import Foundation
import WebTokens

extension JWS {
    /// Returns the header's `x5c` certificates as DER, leaf first. Throws unless `alg` is ES256, so the sender cannot
    /// select the algorithm.
    package func parseCertificates() throws(AppStoreVerificationError) -> [[UInt8]] {
        guard let header = parseHeader() else { throw .malformed }
        guard header.alg == "ES256" else { throw .wrongAlgorithm }
        guard let chain = header.x5c, !chain.isEmpty else { throw .malformed }
        return try chain.map { item throws(AppStoreVerificationError) in
            guard let der = Data(base64Encoded: item) else { throw .unreadableCertificate }
            return Array(der)
        }
    }
}
