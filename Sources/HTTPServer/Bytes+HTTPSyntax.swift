extension UInt8 {
    static var space: UInt8 { 0x20 }

    var isWhitespace: Bool { self == .space || self == UInt8(ascii: "\t") }
    var isControl: Bool { self < .space || self == 0x7F }
    var isDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
    var isUppercase: Bool { self >= UInt8(ascii: "A") && self <= UInt8(ascii: "Z") }
    var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

    /// Whether RFC 9110 allows this byte in a method or a header's name.
    var isTokenCharacter: Bool {
        (self | 0x20 >= UInt8(ascii: "a") && self | 0x20 <= UInt8(ascii: "z")) || self == UInt8(ascii: "-")
            || isDigit || "!#$%&'*+.^_`|~".utf8.contains(self)
    }
}

extension BidirectionalCollection<UInt8> {
    var trimmingWhitespace: SubSequence {
        var rest = drop(while: \.isWhitespace)
        while rest.last?.isWhitespace == true { rest.removeLast() }
        return rest
    }
}

extension String {
    var isToken: Bool { !isEmpty && allBytes(satisfy: \.isTokenCharacter) }

    /// Whether the string consists of ASCII digits only. `Int.init` would also accept a sign.
    var isDecimal: Bool { !isEmpty && allBytes(satisfy: \.isDigit) }

    /// Returns whether every UTF-8 byte satisfies `predicate`. This is several times faster than iterating over `utf8`.
    func allBytes(satisfy predicate: (UInt8) -> Bool) -> Bool {
        var text = self
        return text.withUTF8 { $0.allSatisfy(predicate) }
    }
}
