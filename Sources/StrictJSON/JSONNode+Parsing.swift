extension JSONNode {
    /// How the parser handles a duplicate key in an object.
    package enum DuplicateKeyPolicy { case reject, keepFirst }

    /// - Parameters:
    ///   - maxDepth: The maximum nesting depth of objects and arrays.
    ///   - maxValueCount: The maximum total number of values. A tree of small values uses many times the memory of its
    ///     source text.
    package init(
        parsing bytes: [UInt8], maxDepth depth: Int, maxValueCount values: Int = .max,
        duplicateKeys repeats: DuplicateKeyPolicy = .reject
    ) throws(JSONSyntaxError) {
        // Decoding replaces each invalid sequence, so only valid UTF-8 is unchanged. `String(validating:as:)` requires
        // iOS 18, and the client libraries support iOS 16.
        guard Array(String(decoding: bytes, as: UTF8.self).utf8) == bytes else {
            throw JSONSyntaxError("it is not valid UTF-8")
        }
        var parser = JSONNodeParser(
            tokens: JSONTokenizer(bytes), depthLimit: depth, valueLimit: values, duplicateKeys: repeats)
        let first = try parser.requireToken()
        self = try parser.parseValue(from: first, depth: 0)
        guard try parser.tokens.next() == nil else { throw JSONSyntaxError("it has trailing data") }
    }
}

private struct JSONNodeParser {
    typealias Token = (kind: JSONTokenizer.Kind, text: ArraySlice<UInt8>)

    var tokens: JSONTokenizer
    let depthLimit: Int
    let valueLimit: Int
    let duplicateKeys: JSONNode.DuplicateKeyPolicy
    var valueCount = 0

    mutating func requireToken() throws(JSONSyntaxError) -> Token {
        guard let token = try tokens.next() else { throw JSONSyntaxError("it ends unexpectedly") }
        return token
    }

    mutating func parseValue(from token: Token, depth: Int) throws(JSONSyntaxError) -> JSONNode {
        valueCount += 1
        guard valueCount <= valueLimit else { throw JSONSyntaxError("it has more than \(valueLimit) values") }
        switch token.kind {
        case .number, .literal: return .scalar(String(decoding: token.text, as: UTF8.self))
        case .string: return .string(unescapeString(token.text))
        case .closing, .comma, .colon: throw JSONSyntaxError("a value is missing")
        case .opening:
            guard depth < depthLimit else { throw JSONSyntaxError("it is nested more than \(depthLimit) deep") }
            if token.text.first == UInt8(ascii: "{") { return try parseObject(depth: depth + 1) }
            var items: [JSONNode] = []
            while let token = try readElementToken(isFirst: items.isEmpty, until: "]") {
                items.append(try parseValue(from: token, depth: depth + 1))
            }
            return .array(items)
        }
    }

    private mutating func parseObject(depth: Int) throws(JSONSyntaxError) -> JSONNode {
        var members: [JSONNode.Member] = []
        var names: Set<[UInt8]> = []
        while let token = try readElementToken(isFirst: members.isEmpty, until: "}") {
            guard token.kind == .string, try requireToken().kind == .colon else {
                throw JSONSyntaxError("a name in double quotes and a colon are missing")
            }
            let name = unescapeString(token.text)
            let isNew = names.insert(Array(name.utf8)).inserted
            guard isNew || duplicateKeys == .keepFirst else { throw JSONSyntaxError("an object has a duplicate key") }
            let first = try requireToken()
            let value = try parseValue(from: first, depth: depth)
            if isNew { members.append((name, value)) }
        }
        return .object(members)
    }

    private mutating func readElementToken(isFirst: Bool, until end: Unicode.Scalar) throws(JSONSyntaxError) -> Token? {
        let token = try requireToken()
        if token.text.first == UInt8(ascii: end) { return nil }
        if isFirst { return token }
        guard token.kind == .comma else { throw JSONSyntaxError("a comma is missing") }
        return try requireToken()
    }

    /// Decodes a string token. The tokenizer has already validated its escape sequences.
    private func unescapeString(_ token: ArraySlice<UInt8>) -> String {
        let content = token.dropFirst().dropLast()
        let backslash = UInt8(ascii: "\\")
        guard content.contains(backslash) else { return String(decoding: content, as: UTF8.self) }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(content.count)
        var index = content.startIndex

        func readCodeUnit() -> UInt32 {
            defer { index += 6 }
            return UInt32(String(decoding: content[index + 2..<index + 6], as: UTF8.self), radix: 16) ?? 0
        }
        while index < content.endIndex {
            if content[index] != backslash {
                bytes.append(content[index])
                index += 1
            } else if case let letter = content[index + 1], letter != UInt8(ascii: "u") {
                let standsForItself = letter == backslash || letter == UInt8(ascii: "\"")
                bytes.append(
                    standsForItself ? letter : JSONNode.shortEscapes.first { $0.letter == letter }?.byte ?? letter)
                index += 2
            } else {
                var codePoint = readCodeUnit()
                if UTF16.isLeadSurrogate(UInt16(codePoint)) {
                    codePoint = 0x10000 + (codePoint & 0x3FF) << 10 + readCodeUnit() & 0x3FF
                }
                UTF8.encode(Unicode.Scalar(codePoint) ?? "\u{FFFD}") { bytes.append($0) }
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
