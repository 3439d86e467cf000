import COpenSSL

/// SHA-256, HMAC-SHA256 and constant-time comparison.
package enum Digest {
    package static let length = 32

    // The immutable algorithm object is fetched once, because `EVP_sha256()` repeats the lookup under a lock on every
    // use.
    nonisolated(unsafe) private static let algorithm = EVP_MD_fetch(nil, "SHA256", nil)

    package static func sha256(_ bytes: [UInt8]) -> [UInt8] {
        bytes.withUnsafeBytes(sha256(buffer:))
    }

    package static func sha256(_ text: String) -> [UInt8] {
        var text = text
        return text.withUTF8 { sha256(buffer: UnsafeRawBufferPointer($0)) }
    }

    /// Writes the SHA-256 digest of `bytes` to `digest`, which must have `length` bytes. Does not allocate.
    package static func writeSHA256(of bytes: UnsafeRawBufferPointer, to digest: UnsafeMutableRawBufferPointer) {
        precondition(digest.count == length, "`digest` must have 32 bytes")
        let output = digest.baseAddress?.assumingMemoryBound(to: UInt8.self)
        let status = sha256_on_stack(bytes.baseAddress, bytes.count, output)
        precondition(status == 1, "OpenSSL cannot compute SHA-256")
    }

    package static func hmac(_ message: [UInt8], key: [UInt8]) -> [UInt8] {
        var mac = [UInt8](repeating: 0, count: length)
        let result = HMAC(algorithm, key, Int32(key.count), message, message.count, &mac, nil)
        precondition(result != nil, "OpenSSL cannot compute HMAC-SHA256")
        return mac
    }

    /// Compares two byte arrays in constant time.
    package static func areEqual(_ first: [UInt8], _ second: [UInt8]) -> Bool {
        first.count == second.count && CRYPTO_memcmp(first, second, first.count) == 0
    }

    private static func sha256(buffer: UnsafeRawBufferPointer) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: length) { digest, count in
            let status = EVP_Digest(buffer.baseAddress, buffer.count, digest.baseAddress, nil, algorithm, nil)
            precondition(status == 1, "OpenSSL cannot compute SHA-256")
            count = length
        }
    }
}
