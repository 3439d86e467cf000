import COpenSSL

/// An OpenSSL key that signs or verifies with SHA-256. The key is immutable and therefore thread-safe.
final class AsymmetricKey: @unchecked Sendable {
    let pointer: OpaquePointer

    init?(owning pointer: OpaquePointer?) {
        ERR_clear_error()
        guard let pointer else { return nil }
        self.pointer = pointer
    }

    /// Parses a private key in any PEM format that OpenSSL supports. Returns nil for an encrypted key instead of
    /// prompting for a password.
    convenience init?(privatePEM pem: String) {
        self.init(
            owning: Encodings.decode(pem: Array(pem.utf8)) {
                PEM_read_bio_PrivateKey($0, nil, { _, _, _, _ in -1 }, nil)
            }
        )
    }

    deinit { EVP_PKEY_free(pointer) }

    func verifySignature(_ message: [UInt8], signature: [UInt8]) -> Bool {
        withContext {
            EVP_DigestVerifyInit($0, nil, EVP_sha256(), nil, pointer) == 1
                && EVP_DigestVerify($0, signature, signature.count, message, message.count) == 1
        }
    }

    func sign(_ message: [UInt8]) -> [UInt8] {
        var count = Int(EVP_PKEY_get_size(pointer))
        var signature = [UInt8](repeating: 0, count: count)
        let isSigned = withContext {
            EVP_DigestSignInit($0, nil, EVP_sha256(), nil, pointer) == 1
                && EVP_DigestSign($0, &signature, &count, message, message.count) == 1
        }
        precondition(isSigned, "OpenSSL cannot sign")
        return Array(signature.prefix(count))
    }

    private func withContext(_ body: (OpaquePointer) -> Bool) -> Bool {
        defer { ERR_clear_error() }
        guard let context = EVP_MD_CTX_new() else { return false }
        defer { EVP_MD_CTX_free(context) }
        return body(context)
    }
}
