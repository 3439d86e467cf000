import Cryptography

/// The SHA-256 digest of a device token or a service key, stored inline.
struct SecretHash: Equatable, Sendable {
    private(set) var words: (UInt64, UInt64, UInt64, UInt64) = (0, 0, 0, 0)

    init(of secret: UnsafeRawBufferPointer) {
        withUnsafeMutableBytes(of: &words) { Digest.writeSHA256(of: secret, to: $0) }
    }

    func append(to bytes: inout [UInt8]) { withUnsafeBytes(of: words) { bytes.append(contentsOf: $0) } }

    static func == (first: SecretHash, second: SecretHash) -> Bool { first.words == second.words }
}

/// The hashes of a service key and of the tokens to validate. A request for one token does not allocate.
package struct TokenLookupRequest: Sendable {
    let keyHash: SecretHash
    private var firstTokenHash: SecretHash?
    private var otherTokenHashes: [SecretHash] = []

    package init(key: ArraySlice<UInt8>) { keyHash = key.withUnsafeBytes(SecretHash.init(of:)) }

    package mutating func addToken(_ token: ArraySlice<UInt8>) { token.withUnsafeBytes { addToken(bytes: $0) } }

    /// Adds the token at each of `ranges` in `body`.
    package mutating func addTokens(at ranges: [Range<Int>], in body: [UInt8]) {
        if ranges.count > 1 { otherTokenHashes.reserveCapacity(otherTokenHashes.count + ranges.count) }
        body.withUnsafeBytes { body in
            for range in ranges { addToken(bytes: UnsafeRawBufferPointer(rebasing: body[range])) }
        }
    }

    var tokenCount: Int { firstTokenHash == nil ? 0 : 1 + otherTokenHashes.count }

    /// Calls `body` with each token's hash, in the order in which the tokens were added.
    @inline(__always)
    func forEachTokenHash(_ body: (SecretHash) -> Void) {
        if let firstTokenHash { body(firstTokenHash) }
        for hash in otherTokenHashes { body(hash) }
    }

    private mutating func addToken(bytes: UnsafeRawBufferPointer) {
        let hash = SecretHash(of: bytes)
        if firstTokenHash == nil { firstTokenHash = hash } else { otherTokenHashes.append(hash) }
    }
}
