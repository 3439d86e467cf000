import AirmailWire
import Cryptography

extension Secret {
    /// The SHA-256 digest, which is the stored form of a high-entropy secret.
    var hash: [UInt8] { Digest.sha256(text) }
}

extension Secret where Kind: TokenKind {
    package static func random() -> Secret { Secret(Kind.prefix + Random.generateBytes(32).hex) }
}

extension Secret where Kind: CodeKind {
    static func random() -> Secret { Secret(Kind.format.generateCode(from: Random.generateBytes)) }
}
