import COpenSSL

package enum PBKDF2 {
    /// Computes PBKDF2-HMAC-SHA256. The computation is deliberately slow, so do not call it on the cooperative thread
    /// pool.
    package static func deriveKey(_ text: String, salt: [UInt8], rounds: Int) -> [UInt8] {
        var hash = [UInt8](repeating: 0, count: Digest.length)
        let status = PKCS5_PBKDF2_HMAC(
            text, Int32(text.utf8.count), salt, Int32(salt.count), Int32(rounds), EVP_sha256(), Int32(Digest.length),
            &hash)
        precondition(status == 1, "OpenSSL cannot compute PBKDF2")
        return hash
    }
}
