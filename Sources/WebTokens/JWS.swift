import AirmailWire
import Foundation
import StrictJSON
import TextLimits

/// A parsed but unverified JSON Web Signature in compact serialization (RFC 7515).
package struct JWS: Sendable {
    package struct Header {
        package let alg: String?
        package let kid: String?
        package let x5c: [String]?
    }

    /// Limits the header size, because headers are parsed before signature verification. Apple's headers are about 4
    /// KiB.
    private static let maxHeaderBytes = 16 * 1024

    /// The header as received, in base64url.
    package let header: [UInt8]
    package let payload: [UInt8]
    package let signature: [UInt8]
    /// The JWS signing input: the encoded header and payload.
    private let signedBytes: [UInt8]

    package init?(_ text: String) {
        let bytes = Array(text.utf8)
        let parts = bytes.split(separator: UInt8(ascii: "."), maxSplits: 3, omittingEmptySubsequences: false)
        guard parts.count == 3, parts[0].count <= Self.maxHeaderBytes, let payload = Base64URL.decode(parts[1]),
            let signature = Base64URL.decode(parts[2])
        else { return nil }
        header = Array(parts[0])
        self.payload = payload
        self.signature = signature
        signedBytes = Array(bytes[..<parts[1].endIndex])
    }

    /// Returns the decoded header, or nil if it is malformed or has a `crit` field.
    package func parseHeader() -> Header? {
        // Avoid `JSONDecoder` for this unverified header. Hashing a key with many combining marks takes quadratic time.
        guard let bytes = Base64URL.decode(header), let node = try? JSONNode(parsing: bytes, maxDepth: 128),
            node.members != nil, node["crit"] == nil
        else { return nil }
        let header = Header(
            alg: node["alg"]?.string, kid: node["kid"]?.string, x5c: node["x5c"]?.items?.map { $0.string ?? "" })
        let values = [header.alg, header.kid].compactMap(\.self) + (header.x5c ?? [])
        return values.contains(where: CombiningMarkLimit.isExceeded(by:)) ? nil : header
    }

    /// Verifies the signature with `key`'s algorithm. The header's `alg` is ignored.
    package func isSigned(by key: some VerifyingKey) -> Bool { key.verifySignature(signedBytes, signature: signature) }

    package static func signPayload(
        _ payload: [String: JSONValue], header: [String: JSONValue], with key: some SigningKey
    )
        throws -> String
    {
        let header = header.merging(["alg": .string(key.algorithm)]) { $1 }
        let signed = try [header, payload].map { Base64URL.encode(try JSONEncoder().encode($0)) }.joined(separator: ".")
        return "\(signed).\(Base64URL.encode(key.sign(Array(signed.utf8))))"
    }
}

extension JSONValue {
    package init?(objectIn bytes: [UInt8]) {
        guard let fields = try? JSONDecoder().decode([String: JSONValue].self, from: Data(bytes)) else { return nil }
        self = .object(fields)
    }
}
