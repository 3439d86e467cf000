import COpenSSL

package enum Random {
    /// Returns `byteCount` cryptographically secure random bytes.
    package static func generateBytes(_ byteCount: Int) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: byteCount)
        // Continuing without randomness would issue predictable secrets.
        precondition(RAND_bytes(&bytes, Int32(byteCount)) == 1, "OpenSSL has no source of randomness")
        return bytes
    }
}
