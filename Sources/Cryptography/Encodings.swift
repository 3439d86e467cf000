import COpenSSL

/// Encodes and decodes OpenSSL objects. The caller must free each decoded object.
enum Encodings {
    typealias DERReader = (UnsafeMutablePointer<UnsafePointer<UInt8>?>, Int) -> OpaquePointer?

    static func decode(der: [UInt8], with reader: DERReader) -> OpaquePointer? {
        defer { ERR_clear_error() }
        return der.withUnsafeBufferPointer { buffer in
            var cursor = buffer.baseAddress
            return buffer.isEmpty ? nil : reader(&cursor, buffer.count)
        }
    }

    /// Calls `body` with a memory BIO that reads `pem`.
    static func decode<Value>(pem: [UInt8], with body: (OpaquePointer) -> Value?) -> Value? {
        defer { ERR_clear_error() }
        return pem.withUnsafeBytes { buffer in
            guard let count = Int32(exactly: buffer.count), let stream = BIO_new_mem_buf(buffer.baseAddress, count)
            else { return nil }
            defer { BIO_free(stream) }
            return body(stream)
        }
    }

    static func encodeDER(with writer: (UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>) -> Int32) -> [UInt8] {
        var memory: UnsafeMutablePointer<UInt8>?
        let count = writer(&memory)
        defer { openssl_free(memory) }
        return Array(UnsafeBufferPointer(start: memory, count: max(0, Int(count))))
    }

    /// Converts `time` to Unix seconds.
    static func decodeUnixTime(of time: UnsafePointer<ASN1_TIME>?) -> Int? {
        var components = tm()
        guard let time, ASN1_TIME_to_tm(time, &components) == 1 else { return nil }
        return timegm(&components)
    }
}
