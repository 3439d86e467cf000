import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailAPI

struct JSONBodyTests {
    @Test(arguments: [
        ("{}", "tokens is required."), (#"{"tokens": 1}"#, "tokens must be an array."),
        (#"{"tokens": ["a", 2]}"#, "tokens[1] must be a string."), ("[]", "The body must be a JSON object."),
    ])
    func decodingErrorIncludesFieldPath(body: String, expectedDetail: String) {
        let requestError = #expect(throws: RequestError.self) {
            try JSONBody(Array(body.utf8)).decode(BatchValidationRequest.self)
        }
        #expect(requestError?.detail == expectedDetail)
    }

    @Test(arguments: ["60.5", "1e19", "1e999", "9223372036854775808"])
    func nonIntegerErrorIncludesFieldName(number: String) {
        let requestError = #expect(throws: RequestError.self) {
            try JSONBody(Array(#"{"other":0.5,"expires_in":\#(number)}"#.utf8)).decode(NewInvitation.self)
        }
        #expect(requestError?.detail == "expires_in must be a whole number.")
    }

    @Test func allValidJSONSyntaxIsParsed() throws {
        let other = #"[-0, 0.5, 1E+2, -1e-2, true, false, null, {}, [], "\"\\\/\b\f\n\r\t\u00E9\ud83d\ude00é,]"]"#
        let body = "\u{FEFF} {\r\n\t\"other\": \(other), \"expires_in\": 6.0e1 } "
        #expect(try JSONBody(Array(body.utf8)).decode(NewInvitation.self).expiresIn == 60)
    }

    @Test(arguments: [
        (#"{"a":1,"b":{"c":[1,2],"d":0}}"#, #" { "b": {"d": 0, "c": [1, 2]}, "a": 1 }"#, true), ("", "{}", true),
        (#"{"a":[1,2]}"#, #"{"a":[2,1]}"#, false), (#"{"a":[1,2]}"#, #"{"a":[12]}"#, false),
        (#"{"a":1,"b":2}"#, #"{"a":2,"b":1}"#, false), (#"{"a":"x y"}"#, #"{"a":"xy"}"#, false),
    ])
    func fingerprintIgnoresFieldOrderAndWhitespace(firstBody: String, secondBody: String, areSame: Bool) throws {
        #expect(
            try
                (JSONBody(Array(firstBody.utf8)).makeFingerprint() == JSONBody(Array(secondBody.utf8)).makeFingerprint())
                == areSame)
    }

    @Test(arguments: [
        ("", "{,}"), (#"{"b": [1, {}], "a": "é/\n"}"#, #"{"a":"é/\n","b":[1,{,},],}"#),
    ])
    func fingerprintIsBackwardCompatible(body: String, expectedFingerprint: String) throws {
        #expect(try JSONBody(Array(body.utf8)).makeFingerprint() == Array(expectedFingerprint.utf8))
    }

    @Test(arguments: [
        #"{"a_name":"x","a_name":"y","lists":{"k":["1"],"k":["2"]}}"#, #"{"aName":"x","A_NAME":"y","is_on":false}"#,
        #"{"a_name":null,"lists":{"snake_case":[null],"camelCase":[],"7":["é"]},"is_on":true}"#,
    ])
    func keyMatchingAgreesWithFoundation(body: String) throws {
        struct Sample: Decodable, Equatable {
            let aName: String?
            let isOn: Bool?
            let lists: [String: [String?]]?
        }
        #expect(try JSONBody(Array(body.utf8)).decode(Sample.self) == WireJSON.decode(from: Array(body.utf8)))
    }

    @Test func bodyOverValueLimitIsRejected() {
        let body = JSONBody(Array("[\(String(repeating: "[],", count: JSONBody.valueLimit))0]".utf8))
        let requestError = #expect(throws: RequestError.self) { try body.decode(NoContent.self) }
        #expect(requestError?.detail.contains("more than 1000000 values") == true)
    }

    @Test func mutatedBodyNeverTraps() {
        var random = SeededRandom(seed: 1)
        let sample = Array(
            #"{"expires_in":-6.0e+1,"a\u00e9\ud83d\ude00":[true,null,{"":"é\n"}],"n":9223372036854775807}"#.utf8)
        let mutationBytes = Array(#"{}[]",:\u0d8-+eE.9"#.utf8) + [0, 0x1F, 0xC3, 0xFF]
        var rejectedCount = 0
        for _ in 0..<5000 {
            var body = sample
            for _ in 0..<Int.random(in: 1...3, using: &random) {
                let start = Int.random(in: body.indices, using: &random)
                let end = min(body.count, start + .random(in: 0...2, using: &random))
                body.replaceSubrange(
                    start..<end, with: mutationBytes.shuffled(using: &random).prefix(.random(in: 0...2, using: &random))
                )
            }
            _ = try? JSONBody(body).makeFingerprint()
            if (try? JSONBody(body).decode(NewInvitation.self)) == nil { rejectedCount += 1 }
        }
        #expect((1..<5000).contains(rejectedCount))
    }
}
