/// A UUID typed by the kind of resource that it identifies. It is formatted in lower case, parsed in any case, and
/// grants no access.
public struct ID<Subject>: Sendable, Hashable, Comparable, LosslessStringConvertible {
    package let high: UInt64
    package let low: UInt64

    package init(high: UInt64, low: UInt64) {
        self.high = high
        self.low = low
    }

    public init?(_ text: String) {
        let groups = text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        let digits = groups.joined().compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
        guard groups.map(\.count) == [8, 4, 4, 4, 12], digits.count == 32 else { return nil }
        high = digits[..<16].reduce(0) { $0 << 4 | UInt64($1) }
        low = digits[16...].reduce(0) { $0 << 4 | UInt64($1) }
    }

    /// Returns a version 4 UUID. Its first characters are random, so a short prefix is usually unique.
    package static func random() -> ID {
        ID(high: .random(in: 0 ... .max) & ~0xF000 | 0x4000, low: .random(in: 0 ... .max) >> 2 | 1 << 63)
    }

    public var description: String {
        String(unsafeUninitializedCapacity: UUIDText.length) { text in
            UUIDText.write(high: high, low: low, to: UnsafeMutableRawBufferPointer(text))
            return UUIDText.length
        }
    }

    /// The first 8 characters, for display and for use in commands.
    package var short: String { String(description.prefix(8)) }

    package func appendText(to bytes: inout [UInt8]) {
        let start = bytes.count
        bytes.append(contentsOf: repeatElement(0, count: UUIDText.length))
        bytes.withUnsafeMutableBytes {
            UUIDText.write(high: high, low: low, to: UnsafeMutableRawBufferPointer(rebasing: $0[start...]))
        }
    }

    public static func < (first: ID, second: ID) -> Bool { (first.high, first.low) < (second.high, second.low) }
}

extension ID: Codable {
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let id = ID(try container.decode(String.self)) else {
            throw DecodingError.unmetRequirement("must be a UUID", at: container.codingPath)
        }
        self = id
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(description)
    }
}
