import COpenSSL

/// RSASSA-PKCS1-v1_5 with SHA-256.
package enum RSA {
    /// The accepted key sizes. Shorter keys are too weak for a JWT (RFC 7518), and longer keys make verification slow.
    private static let supportedBitCounts: ClosedRange<Int32> = 2048...8192

    package struct PublicKey: Sendable {
        private let key: AsymmetricKey

        /// `modulus` and `exponent` are big-endian.
        package init?(modulus: [UInt8], exponent: [UInt8]) {
            // With an exponent of 1, every message would be its own signature.
            guard !exponent.drop(while: { $0 == 0 }).elementsEqual([1]),
                let key = AsymmetricKey(owning: rsa_public_key_new(modulus, modulus.count, exponent, exponent.count)),
                isSupportedKey(key)
            else { return nil }
            self.key = key
        }

        package func verifySignature(_ message: [UInt8], signature: [UInt8]) -> Bool {
            key.verifySignature(message, signature: signature)
        }
    }

    package struct PrivateKey: Sendable {
        private let key: AsymmetricKey

        package init?(pem: String) {
            guard let key = AsymmetricKey(privatePEM: pem), isSupportedKey(key) else { return nil }
            self.key = key
        }

        package func sign(_ message: [UInt8]) -> [UInt8] { key.sign(message) }
    }

    private static func isSupportedKey(_ key: AsymmetricKey) -> Bool {
        EVP_PKEY_is_a(key.pointer, "RSA") == 1 && supportedBitCounts.contains(EVP_PKEY_get_bits(key.pointer))
    }
}
