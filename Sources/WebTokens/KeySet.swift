import AirmailWire
import Cryptography

/// The RS256 and ES256 verification keys of a JWK set (RFC 7517). Other keys are ignored.
struct KeySet: Sendable {
    private let keys: [(id: String?, key: any VerifyingKey)]

    /// Fails if `json` contains no supported key.
    init?(json: [UInt8]) {
        keys = (JSONValue(objectIn: json)?["keys"]?.array ?? []).compactMap { fields in
            Self.parseKey(from: fields).map { (fields["kid"]?.string, $0) }
        }
        if keys.isEmpty { return nil }
    }

    /// Returns the keys whose `kid` equals `id`, or all keys if `id` is nil.
    func findKeys(withId id: String?) -> [any VerifyingKey] { keys.filter { id == nil || $0.id == id }.map(\.key) }

    private static func parseKey(from fields: JSONValue) -> (any VerifyingKey)? {
        func decodeParameter(_ name: String) -> [UInt8] {
            // Some issuers add base64 padding to key parameters, contrary to the specification.
            fields[name]?.string.flatMap { Base64URL.decode($0.utf8.prefix { $0 != UInt8(ascii: "=") }) } ?? []
        }
        let key: (any VerifyingKey)? =
            switch (fields["kty"]?.string, fields["crv"]?.string) {
            case ("RSA", _): RSA.PublicKey(modulus: decodeParameter("n"), exponent: decodeParameter("e"))
            case ("EC", "P-256"): P256.PublicKey(x: decodeParameter("x"), y: decodeParameter("y"))
            default: nil
            }
        guard let key, [nil, "sig"].contains(fields["use"]?.string),
            [nil, key.algorithm].contains(fields["alg"]?.string)
        else { return nil }
        return key
    }
}
