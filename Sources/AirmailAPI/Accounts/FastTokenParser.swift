/// A fast-path parser for validation request bodies in the form that sync servers send: one field, ASCII, no escapes.
///
/// Returns nil for any other input. The caller then falls back to the full JSON decoder, which produces all error
/// messages.
struct FastTokenParser {
    private let body: [UInt8]
    private var index = 0

    /// Parses `{"token": "…"}` and returns the token's byte range in `body`.
    static func parseToken(in body: [UInt8]) -> Range<Int>? {
        var parser = FastTokenParser(body: body)
        guard parser.consumeDelimiter("{"), parser.consumeFieldName("token"), let token = parser.parseString(),
            parser.consumeObjectEnd()
        else {
            return nil
        }
        return token
    }

    /// Parses `{"tokens": ["…", …]}` and returns each token's byte range in `body`.
    static func parseTokens(in body: [UInt8]) -> [Range<Int>]? {
        var parser = FastTokenParser(body: body)
        guard parser.consumeDelimiter("{"), parser.consumeFieldName("tokens"), parser.consumeDelimiter("[") else {
            return nil
        }
        var tokens: [Range<Int>] = []
        repeat {
            guard let token = parser.parseString() else { return nil }
            tokens.append(token)
        } while parser.consumeDelimiter(",")
        return parser.consumeDelimiter("]") && parser.consumeObjectEnd() ? tokens : nil
    }

    private mutating func parseString() -> Range<Int>? {
        let quote = UInt8(ascii: "\"")
        let backslash = UInt8(ascii: "\\")
        guard consumeDelimiter("\"") else { return nil }
        let start = index
        advance { $0 >= 0x20 && $0 < 0x7F && $0 != quote && $0 != backslash }
        guard index < body.count, body[index] == quote else { return nil }
        index += 1
        return start..<index - 1
    }

    private mutating func consumeFieldName(_ name: String) -> Bool {
        guard let nameRange = parseString(), body[nameRange].elementsEqual(name.utf8) else { return false }
        return consumeDelimiter(":")
    }

    private mutating func consumeObjectEnd() -> Bool {
        guard consumeDelimiter("}") else { return false }
        advance(while: Self.isWhitespace)
        return index == body.count
    }

    /// Skips whitespace, then consumes `delimiter` if it is the next byte. Returns whether `delimiter` was consumed.
    private mutating func consumeDelimiter(_ delimiter: Unicode.Scalar) -> Bool {
        advance(while: Self.isWhitespace)
        guard index < body.count, body[index] == UInt8(ascii: delimiter) else { return false }
        index += 1
        return true
    }

    private mutating func advance(while predicate: (UInt8) -> Bool) {
        var next = index
        while next < body.count, predicate(body[next]) { next += 1 }
        index = next
    }

    private static func isWhitespace(_ byte: UInt8) -> Bool {
        byte == 0x20 || byte == 0x09 || byte == 0x0A || byte == 0x0D
    }

    private init(body: [UInt8]) { self.body = body }
}
