import StrictJSON
import Testing

@Suite struct JSONNodeTests {
    @Test(arguments: [
        (#" { "b" : [1.50, -0, 1E400], "a" : null } "#, #"{"a":null,"b":[1.50,-0,1E400]}"#),
        ("123456789012345678901234567890", "123456789012345678901234567890"),
        (#""\u0041\/\u000A\u0000\u001F\ud83e\udd98\\u0041\"""#, #""A/\n\u0000\u001f🦘\\u0041\"""#),
        (#"{"\u00e9":1,"e\u0301":2}"#, "{\"e\u{301}\":2,\"\u{E9}\":1}"),
    ])
    func canonicalFormPreservesNumbersAndCodePoints(text: String, expected: String) throws {
        #expect(try JSONNode(parsing: Array(text.utf8), maxDepth: 3).canonical == Array(expected.utf8))
    }

    @Test func scalarsOfEveryPlaneSurviveEscapingAndParsing() throws {
        let codePoints: [UInt32] = Array(0..<0x900) + Array(stride(from: 0x10FFFF, to: 0x900, by: -251))
        let text = String(String.UnicodeScalarView(codePoints.compactMap(Unicode.Scalar.init)))
        let escapes = text.utf16.map { "\\u" + String(0x10000 + Int($0), radix: 16).dropFirst() }.joined()
        for json in [Array("\"\(escapes)\"".utf8), JSONNode.string(text).canonical] {
            #expect(try JSONNode(parsing: json, maxDepth: 1).string?.utf8.elementsEqual(text.utf8) == true)
        }
    }

    @Test(
        arguments: [[0xFF], [0xC0, 0x80], [0xED, 0xA0, 0x80], [0xF0, 0x9F, 0xA6], [0xF4, 0x90, 0x80, 0x80]] as [[UInt8]]
    )
    func invalidUTF8IsRejected(bytes: [UInt8]) {
        #expect(throws: JSONSyntaxError("it is not valid UTF-8")) {
            try JSONNode(parsing: [0x22] + bytes + [0x22], maxDepth: 1)
        }
    }

    @Test(arguments: [
        "", "[1,]", "[1 2]", "[1}", "{\"a\"}", "{\"a\":1,}", "{1:1}", "1 1", "[[[[]]]]", #"{"a":1,"a":2}"#,
    ])
    func malformedJSONIsRejected(text: String) {
        #expect(throws: JSONSyntaxError.self) { try JSONNode(parsing: Array(text.utf8), maxDepth: 3) }
    }
}
