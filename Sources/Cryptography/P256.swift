import COpenSSL

/// ECDSA on P-256 with SHA-256. A signature is `r` and then `s`, in 32 bytes each.
package enum P256 {
    private static let coordinateLength = 32

    package struct PublicKey: Sendable {
        private let key: AsymmetricKey

        init?(_ key: AsymmetricKey?) {
            guard let key, isOnCurve(key) else { return nil }
            self.key = key
        }

        /// Returns nil unless (`x`, `y`) is a point on the curve.
        package init?(x: [UInt8], y: [UInt8]) {
            guard x.count == coordinateLength, y.count == coordinateLength else { return nil }
            let point = [UInt8(POINT_CONVERSION_UNCOMPRESSED.rawValue)] + x + y
            self.init(AsymmetricKey(owning: p256_public_key_new(point, point.count)))
        }

        package func verifySignature(_ message: [UInt8], signature: [UInt8]) -> Bool {
            guard signature.count == 2 * coordinateLength, let pair = ECDSA_SIG_new() else { return false }
            defer { ECDSA_SIG_free(pair) }
            let r = Array(signature[..<coordinateLength])
            let s = Array(signature[coordinateLength...])
            ECDSA_SIG_set0(pair, BN_bin2bn(r, Int32(coordinateLength), nil), BN_bin2bn(s, Int32(coordinateLength), nil))
            return key.verifySignature(message, signature: Encodings.encodeDER { i2d_ECDSA_SIG(pair, $0) })
        }

        /// Verifies a signature in ASN.1 DER format.
        package func verifySignature(_ message: [UInt8], derSignature: [UInt8]) -> Bool {
            key.verifySignature(message, signature: derSignature)
        }
    }

    package struct PrivateKey: Sendable {
        private let key: AsymmetricKey

        package init?(pem: String) {
            guard let key = AsymmetricKey(privatePEM: pem), isOnCurve(key) else { return nil }
            self.key = key
        }

        package func sign(_ message: [UInt8]) -> [UInt8] {
            let pair = Encodings.decode(der: key.sign(message)) { d2i_ECDSA_SIG(nil, $0, $1) }
            defer { ECDSA_SIG_free(pair) }
            precondition(pair != nil, "OpenSSL cannot read its own signature")
            return [ECDSA_SIG_get0_r(pair), ECDSA_SIG_get0_s(pair)].flatMap { number in
                var bytes = [UInt8](repeating: 0, count: coordinateLength)
                BN_bn2binpad(number, &bytes, Int32(coordinateLength))
                return bytes
            }
        }
    }

    private static func isOnCurve(_ key: AsymmetricKey) -> Bool {
        defer { ERR_clear_error() }
        var curve = [UInt8](repeating: 0, count: 64)
        var count = 0
        return EVP_PKEY_get_group_name(key.pointer, &curve, 64, &count) == 1
            && curve.prefix(count).elementsEqual(SN_X9_62_prime256v1.utf8)
    }
}
