import Cryptography

/// An ES256 or RS256 public key in COSE format (RFC 9053 and RFC 8230).
package struct COSEKey: Sendable {
    enum Algorithm: Int, CaseIterable {
        case es256 = -7
        case rs256 = -257
    }

    private enum Label {
        static let keyType = 1
        static let algorithm = 3
        static let (curve, x, y) = (-1, -2, -3)
        static let (modulus, exponent) = (-1, -2)
    }

    private static let (ellipticCurveKeyType, rsaKeyType) = (2, 3)
    private static let p256Curve = 1
    /// A longer RSA exponent would make verification slow.
    private static let maxExponentLength = 8

    package let encoding: [UInt8]
    let algorithm: Algorithm
    private let verifier: @Sendable (_ message: [UInt8], _ signature: [UInt8]) -> Bool

    package init(encoding: [UInt8]) throws(WebAuthnError) {
        let error = WebAuthnError("The public key must be an ES256 key on P-256, or an RS256 key of 2048 to 8192 bits.")
        guard let key = CBOR.parseValue(encoding),
            let algorithm = key[Label.algorithm]?.integer.flatMap(Algorithm.init)
        else { throw error }
        self.encoding = encoding
        self.algorithm = algorithm
        switch algorithm {
        case .es256:
            guard key[Label.keyType]?.integer == Self.ellipticCurveKeyType, key[Label.curve]?.integer == Self.p256Curve,
                let x = key[Label.x]?.bytes, let y = key[Label.y]?.bytes, let publicKey = P256.PublicKey(x: x, y: y)
            else { throw error }
            verifier = { publicKey.verifySignature($0, derSignature: $1) }
        case .rs256:
            guard key[Label.keyType]?.integer == Self.rsaKeyType, let modulus = key[Label.modulus]?.bytes,
                let exponent = key[Label.exponent]?.bytes, exponent.count <= Self.maxExponentLength,
                let publicKey = RSA.PublicKey(modulus: modulus, exponent: exponent)
            else { throw error }
            verifier = { publicKey.verifySignature($0, signature: $1) }
        }
    }

    /// Verifies the signature of a ceremony, which covers the authenticator data and the hash of the client data.
    func verifySignature(_ signature: [UInt8], of authenticatorData: AuthenticatorData, _ clientData: ClientData)
        throws(WebAuthnError)
    {
        guard verifier(authenticatorData.encoding + clientData.hash, signature) else {
            throw WebAuthnError("The signature does not match the credential's public key.")
        }
    }
}
