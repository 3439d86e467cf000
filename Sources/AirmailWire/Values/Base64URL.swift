import Foundation

/// Base64 with the URL-safe alphabet and no padding (RFC 7515).
package enum Base64URL {
    private static let padding = UInt8(ascii: "=")

    package static func encode(_ bytes: some Sequence<UInt8>) -> String {
        String(decoding: swapAlphabets(Data(bytes).base64EncodedData()).prefix { $0 != padding }, as: UTF8.self)
    }

    /// Accepts only the canonical encoding that `encode` produces, so that no modified `text` decodes to the same
    /// bytes.
    package static func decode(_ text: some BidirectionalCollection<UInt8>) -> [UInt8]? {
        let padded = Data(swapAlphabets(text) + repeatElement(padding, count: -text.count & 3))
        guard text.last != padding, let data = Data(base64Encoded: padded), data.base64EncodedData() == padded
        else { return nil }
        return Array(data)
    }

    /// Converts between the base64 and base64url alphabets in either direction.
    private static func swapAlphabets(_ text: some Sequence<UInt8>) -> [UInt8] {
        text.map {
            switch $0 {
            case UInt8(ascii: "+"): UInt8(ascii: "-")
            case UInt8(ascii: "-"): UInt8(ascii: "+")
            case UInt8(ascii: "/"): UInt8(ascii: "_")
            case UInt8(ascii: "_"): UInt8(ascii: "/")
            default: $0
            }
        }
    }
}

extension JSONValue {
    package init(base64URLEncoding bytes: some Sequence<UInt8>) { self = .string(Base64URL.encode(bytes)) }
}
