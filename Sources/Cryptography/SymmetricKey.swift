import COpenSSL

/// A 256-bit key for MACs and AES-GCM. Derive a separate key for each purpose, so that no key is used for both.
package struct SymmetricKey: Sendable, CustomStringConvertible, CustomReflectable {
    private static let nonceLength = 12
    private static let tagLength = 16

    package let bytes: [UInt8]

    package init?(bytes: [UInt8]) {
        guard bytes.count == 32 else { return nil }
        self.bytes = bytes
    }

    /// Derives a key from `secret`. The secret must be random, because the derivation does not slow down guessing.
    package init(secret: [UInt8], purpose: String) {
        bytes = Digest.hmac(Array(purpose.utf8), key: secret)
    }

    package func deriveKey(for purpose: String) -> SymmetricKey {
        SymmetricKey(secret: bytes, purpose: purpose)
    }

    package func computeMAC(_ message: [UInt8]) -> [UInt8] {
        Digest.hmac(message, key: bytes)
    }

    /// Returns a random nonce, the ciphertext and the tag, in that order.
    package func seal(_ plaintext: [UInt8]) -> [UInt8] {
        let nonce = Random.generateBytes(Self.nonceLength)
        var ciphertext = [UInt8](repeating: 0, count: plaintext.count)
        var tag = [UInt8](repeating: 0, count: Self.tagLength)
        var writtenCount: Int32 = 0
        let context = EVP_CIPHER_CTX_new()
        defer { EVP_CIPHER_CTX_free(context) }
        let isSealed =
            EVP_EncryptInit_ex(context, EVP_aes_256_gcm(), nil, bytes, nonce) == 1
            && EVP_EncryptUpdate(context, &ciphertext, &writtenCount, plaintext, Int32(plaintext.count)) == 1
            && EVP_EncryptFinal_ex(context, &tag, &writtenCount) == 1
            && EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, Int32(Self.tagLength), &tag) == 1
        precondition(isSealed, "OpenSSL cannot encrypt with AES-GCM")
        return nonce + ciphertext + tag
    }

    /// Returns nil if `sealed` was altered or sealed under another key.
    package func open(_ sealed: [UInt8]) -> [UInt8]? {
        guard sealed.count >= Self.nonceLength + Self.tagLength else { return nil }
        let nonce = Array(sealed.prefix(Self.nonceLength))
        let ciphertext = Array(sealed.dropFirst(Self.nonceLength).dropLast(Self.tagLength))
        var tag = Array(sealed.suffix(Self.tagLength))
        var plaintext = [UInt8](repeating: 0, count: ciphertext.count)
        var writtenCount: Int32 = 0
        let context = EVP_CIPHER_CTX_new()
        defer { EVP_CIPHER_CTX_free(context) }
        let isAuthentic =
            EVP_DecryptInit_ex(context, EVP_aes_256_gcm(), nil, bytes, nonce) == 1
            && EVP_DecryptUpdate(context, &plaintext, &writtenCount, ciphertext, Int32(ciphertext.count)) == 1
            && EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_SET_TAG, Int32(Self.tagLength), &tag) == 1
            && EVP_DecryptFinal_ex(context, &tag, &writtenCount) == 1
        return isAuthentic ? plaintext : nil
    }

    package var description: String { "<redacted>" }
    package var customMirror: Mirror { Mirror(self, children: [:]) }
}
