import AirmailWire

/// A customer's id in the previous system, normalized for comparison.
package struct ExternalID: Sendable, Hashable {
    /// The id's UTF-8 bytes. `String` would treat canonically equivalent ids of two customers as equal.
    package let bytes: [UInt8]

    package init(_ input: String) {
        var scalars = input.unicodeScalars[...]
        while scalars.first?.properties.isWhitespace == true { scalars.removeFirst() }
        while scalars.last?.properties.isWhitespace == true { scalars.removeLast() }
        let text = String(scalars)
        if !text.utf8.contains(UInt8(ascii: "@")), !Self.isUUID(text) {
            bytes = Array(text.utf8)
        } else if text.utf8.allSatisfy({ $0 < 0x80 }) {
            bytes = text.utf8.map { (0x41...0x5A).contains($0) ? $0 | 0x20 : $0 }
        } else {
            bytes = scalars.flatMap { Self.lowercased($0).utf8 }
        }
    }

    /// Returns whether `input` has leading or trailing whitespace. The previous system may treat "ann " and "ann" as
    /// different customers.
    package static func isPadded(_ input: String) -> Bool {
        [input.unicodeScalars.first, input.unicodeScalars.last].contains { $0?.properties.isWhitespace == true }
    }

    private static func isUUID(_ text: String) -> Bool { text.utf8.count == 36 && ID<Account>(text) != nil }

    package var isUUID: Bool { Self.isUUID(text) }

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    /// Whether RevenueCat generated this id for a customer who had not logged in.
    package var isAnonymous: Bool { bytes.starts(with: "$RCAnonymousID:".utf8) }

    /// Lowercases `scalar` only if the mapping round-trips. Mapping the Kelvin sign to "k" could match another
    /// customer's id.
    private static func lowercased(_ scalar: Unicode.Scalar) -> String {
        let lowercase = scalar.properties.lowercaseMapping
        return lowercase.uppercased().unicodeScalars.elementsEqual([scalar]) ? lowercase : String(scalar)
    }
}
