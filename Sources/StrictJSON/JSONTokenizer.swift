/// A syntax error in JSON text.
package struct JSONSyntaxError: Error, Equatable {
    /// A description such as "a comma is missing". Never quotes the input.
    package let cause: String

    package init(_ cause: String) {
        self.cause = cause
    }
}

/// Splits JSON text into tokens, and rejects tokens that are invalid under RFC 8259.
package struct JSONTokenizer {
    package enum Kind { case opening, closing, comma, colon, string, number, literal }

    private let bytes: [UInt8]
    private var position = 0

    package init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    package mutating func next() throws(JSONSyntaxError) -> (kind: Kind, text: ArraySlice<UInt8>)? {
        while consumeByte(anyOf: " \t\r\n") {}
        guard position < bytes.count else { return nil }
        let start = position
        let kind = try scanToken()
        return (kind, bytes[start..<position])
    }

    private mutating func scanToken() throws(JSONSyntaxError) -> Kind {
        position += 1
        switch bytes[position - 1] {
        case UInt8(ascii: "{"), UInt8(ascii: "["): return .opening
        case UInt8(ascii: "}"), UInt8(ascii: "]"): return .closing
        case UInt8(ascii: ","): return .comma
        case UInt8(ascii: ":"): return .colon
        case UInt8(ascii: "\""):
            try scanStringBody()
            return .string
        default: position -= 1
        }
        if consumeLiteral("true") || consumeLiteral("false") || consumeLiteral("null") { return .literal }
        guard scanNumber(), !consumeByte(anyOf: "0123456789+-.eE") else {
            throw JSONSyntaxError("it has an invalid number or an unquoted string")
        }
        return .number
    }

    private mutating func scanNumber() -> Bool {
        _ = consumeByte(anyOf: "-")
        guard consumeByte(anyOf: "0") || scanDigits() else { return false }
        if consumeByte(anyOf: "."), !scanDigits() { return false }
        guard consumeByte(anyOf: "eE") else { return true }
        _ = consumeByte(anyOf: "+-")
        return scanDigits()
    }

    private mutating func scanDigits() -> Bool {
        let start = position
        while position < bytes.count, (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(bytes[position]) {
            position += 1
        }
        return position > start
    }

    private mutating func scanStringBody() throws(JSONSyntaxError) {
        while position < bytes.count {
            let byte = bytes[position]
            position += 1
            if byte == UInt8(ascii: "\"") { return }
            if byte < 0x20 { throw JSONSyntaxError("a string has a control character that is not escaped") }
            if byte == UInt8(ascii: "\\"), !consumeByte(anyOf: #""\/bfnrt"#) { try scanUnicodeEscape() }
        }
        throw JSONSyntaxError("a string is unterminated")
    }

    private mutating func scanUnicodeEscape() throws(JSONSyntaxError) {
        guard let unit = scanCodeUnit() else { throw JSONSyntaxError("a string has an invalid escape sequence") }
        guard UTF16.isSurrogate(unit) else { return }
        guard UTF16.isLeadSurrogate(unit), consumeByte(anyOf: "\\"), scanCodeUnit().map(UTF16.isTrailSurrogate) == true
        else {
            throw JSONSyntaxError("a string has an unpaired surrogate")
        }
    }

    private mutating func scanCodeUnit() -> UInt16? {
        guard consumeByte(anyOf: "u") else { return nil }
        let start = position
        guard (0..<4).allSatisfy({ _ in consumeByte(anyOf: "0123456789abcdefABCDEF") }) else { return nil }
        return UInt16(String(decoding: bytes[start..<position], as: UTF8.self), radix: 16)
    }

    /// The parameter is a `StaticString` because iterating over a `String` for each input byte dominates the parse time.
    private mutating func consumeByte(anyOf characters: StaticString) -> Bool {
        guard position < bytes.count, characters.bytes.contains(bytes[position]) else { return false }
        position += 1
        return true
    }

    private mutating func consumeLiteral(_ literal: StaticString) -> Bool {
        guard literal.bytes.first == bytes[position], bytes[position...].starts(with: literal.bytes) else {
            return false
        }
        position += literal.utf8CodeUnitCount
        return true
    }
}

extension StaticString {
    fileprivate var bytes: UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(start: utf8Start, count: utf8CodeUnitCount)
    }
}
