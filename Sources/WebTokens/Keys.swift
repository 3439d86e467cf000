import Cryptography

package protocol SigningKey: Sendable {
    /// The value of the JWS `alg` header.
    var algorithm: String { get }
    func sign(_ message: [UInt8]) -> [UInt8]
}

package protocol VerifyingKey: Sendable {
    /// The value of the JWS `alg` header.
    var algorithm: String { get }
    func verifySignature(_ message: [UInt8], signature: [UInt8]) -> Bool
}

extension RSA.PrivateKey: SigningKey {
    package var algorithm: String { "RS256" }
}

extension RSA.PublicKey: VerifyingKey {
    package var algorithm: String { "RS256" }
}

extension P256.PrivateKey: SigningKey {
    package var algorithm: String { "ES256" }
}

extension P256.PublicKey: VerifyingKey {
    package var algorithm: String { "ES256" }
}
