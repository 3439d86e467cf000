/// A lossless JSON tree. Foundation rounds long numbers and merges keys that differ only in Unicode normalization.
package enum JSONNode: Sendable {
    package typealias Member = (name: String, value: JSONNode)

    /// The source text of a number, `true`, `false` or `null`.
    case scalar(String)
    case string(String)
    case array([JSONNode])
    case object([Member])

    package init(_ number: Int) { self = .scalar(String(number)) }

    package init(_ members: KeyValuePairs<String, JSONNode>) { self = .object(members.map { ($0.key, $0.value) }) }

    package subscript(name: String) -> JSONNode? { members?.first { $0.name.utf8.elementsEqual(name.utf8) }?.value }

    package var scalar: String? { if case .scalar(let text) = self { text } else { nil } }
    package var string: String? { if case .string(let text) = self { text } else { nil } }
    package var items: [JSONNode]? { if case .array(let items) = self { items } else { nil } }
    package var members: [Member]? { if case .object(let members) = self { members } else { nil } }
    package var integer: Int? { scalar.flatMap { Int($0) ?? Double($0).flatMap(Int.init(exactly:)) } }

    /// The canonical encoding: no whitespace, members sorted by the UTF-8 bytes of their names, and minimal escaping.
    package var canonical: [UInt8] { serializeCanonical(terminator: "") }

    /// - Parameter terminator: Text to insert before each closing bracket. If it is not empty, the result is not valid
    ///   JSON.
    package func serializeCanonical(terminator: String) -> [UInt8] {
        var bytes: [UInt8] = []
        serialize(to: &bytes, terminator: terminator)
        return bytes
    }

    private func serialize(to bytes: inout [UInt8], terminator: String) {
        switch self {
        case .scalar(let text): bytes += text.utf8
        case .string(let text): Self.serializeString(text, to: &bytes)
        case .array(let items):
            bytes += "[".utf8
            for (index, item) in items.enumerated() {
                if index > 0 { bytes += ",".utf8 }
                item.serialize(to: &bytes, terminator: terminator)
            }
            bytes += (terminator + "]").utf8
        case .object(let members):
            bytes += "{".utf8
            let sorted = members.sorted { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
            for (index, member) in sorted.enumerated() {
                if index > 0 { bytes += ",".utf8 }
                Self.serializeString(member.name, to: &bytes)
                bytes += ":".utf8
                member.value.serialize(to: &bytes, terminator: terminator)
            }
            bytes += (terminator + "}").utf8
        }
    }

    private static func serializeString(_ text: String, to bytes: inout [UInt8]) {
        let quote = UInt8(ascii: "\"")
        let backslash = UInt8(ascii: "\\")
        bytes.append(quote)
        // Iterating over an array is several times faster than iterating over the string's view.
        for byte in Array(text.utf8) {
            if byte == quote || byte == backslash {
                bytes.append(backslash)
                bytes.append(byte)
            } else if byte >= 0x20 {
                bytes.append(byte)
            } else if let letter = shortEscapes.first(where: { $0.byte == byte })?.letter {
                bytes.append(backslash)
                bytes.append(letter)
            } else {
                bytes += "\\u00\(byte < 16 ? "0" : "")\(String(byte, radix: 16))".utf8
            }
        }
        bytes.append(quote)
    }

    static let shortEscapes: [(byte: UInt8, letter: UInt8)] = zip("\u{8}\u{C}\n\r\t".utf8, "bfnrt".utf8).map {
        ($0, $1)
    }
}
