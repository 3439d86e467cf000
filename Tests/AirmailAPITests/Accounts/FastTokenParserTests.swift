import AirmailWire
import TestSupport
import Testing

@testable import AirmailAPI

struct FastTokenParserTests {
    private func parseToken(in body: [UInt8]) -> DeviceToken? {
        FastTokenParser.parseToken(in: body).map { DeviceToken(String(decoding: body[$0], as: UTF8.self)) }
    }

    private func parseTokens(in body: [UInt8]) -> [DeviceToken]? {
        FastTokenParser.parseTokens(in: body)?.map { DeviceToken(String(decoding: body[$0], as: UTF8.self)) }
    }

    @Test func commonBodiesUseFastPath() {
        #expect(parseToken(in: Array(#"{"token":"amd_1"}"#.utf8))?.text == "amd_1")
        #expect(parseToken(in: Array("{\n\t\"token\" : \"\"\r\n}\n".utf8))?.text == "")
        #expect(parseTokens(in: Array(#"{"tokens": ["a", "b"]}"#.utf8))?.map(\.text) == ["a", "b"])
    }

    @Test func fastPathMatchesFullDecoder() throws {
        var random = SeededRandom(seed: 1)
        let mutationBytes = Array("{}[]\",:\\ \t\nsu0".utf8) + [0, 0x0B, 0x7F, 0xC3, 0xFF]
        var acceptedCount = 0
        for _ in 0..<5000 {
            var body = Array((Bool.random(using: &random) ? #"{"token":"abc"}"# : #"{"tokens":["ab","cd"]}"#).utf8)
            for _ in 0..<Int.random(in: 1...2, using: &random) {
                let start = Int.random(in: 0...body.count, using: &random)
                let end = min(start + Int.random(in: 0...2, using: &random), body.count)
                body.replaceSubrange(
                    start..<end, with: mutationBytes.shuffled(using: &random).prefix(.random(in: 0...1, using: &random))
                )
            }
            if let token = parseToken(in: body) {
                acceptedCount += 1
                #expect(try JSONBody(body).decode(ValidationRequest.self).token == token)
            }
            if let tokens = parseTokens(in: body) {
                acceptedCount += 1
                #expect(try JSONBody(body).decode(BatchValidationRequest.self).tokens == tokens)
            }
        }
        #expect((500..<4500).contains(acceptedCount))
    }
}
