import Cryptography
import Foundation

/// Signs payloads in the App Store's JWS format.
package struct TestSigner: Sendable {
    package var key: P256.PrivateKey
    /// The base64-encoded certificates, leaf first.
    package var chain: [String]

    /// Returns a compact JWS of `payload`. Fields in `header` override the default header.
    package func sign(_ payload: JSON, header: JSON = [:]) -> String {
        let defaultHeader: JSON = ["alg": "ES256", "x5c": .array(chain.map(JSON.string))]
        let signed = [defaultHeader.with(header), payload].map { Self.encodeBase64URL($0.text.utf8) }.joined(
            separator: ".")
        return "\(signed).\(Self.encodeBase64URL(key.sign(Array(signed.utf8))))"
    }

    package static func encodeBase64URL(_ bytes: some Sequence<UInt8>) -> String {
        Data(bytes).base64EncodedString().replacing("+", with: "-").replacing("/", with: "_").replacing("=", with: "")
    }

    package static func decodeBase64URL(_ text: some StringProtocol) -> [UInt8] {
        let padded = String(text).replacing("-", with: "+").replacing("_", with: "/") + "===".prefix(-text.count & 3)
        return Array(Data(base64Encoded: padded) ?? Data())
    }
}

extension JSON {
    /// Returns this object merged with `overrides`. A `.missing` value removes the field.
    package func with(_ overrides: JSON) -> JSON { .object(fields.merging(overrides.fields) { $1 }) }
}
