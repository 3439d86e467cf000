import AirmailDomain
import AirmailWire
import Testing

struct FactLimitTests {
    private func makeFacts(
        kindCount factKindCount: Int = 1, nameLength kindNameLength: Int = 1, valueCount valuesPerKind: Int = 1,
        byteCount bytesPerValue: Int = 2
    ) -> FactList {
        let list = Array(repeating: String(repeating: "é", count: bytesPerValue / 2), count: valuesPerKind)
        return FactList(
            facts: Dictionary((0..<factKindCount).map { (String(repeating: "\($0)", count: kindNameLength), list) }) {
                $1
            })
    }

    private func makeAnswers(_ kinds: [String], byteCount: Int = 1) -> [CaseAnswers.FactAnswer] {
        kinds.map { CaseAnswers.FactAnswer(kind: $0, answer: Secret(String(repeating: "x", count: byteCount))) }
    }

    @Test func factLimitsAreInclusive() throws {
        try Facts.validate(makeFacts(kindCount: 5, nameLength: 64, valueCount: 10, byteCount: 1024))
        for list in [
            makeFacts(kindCount: 6), makeFacts(nameLength: 0), makeFacts(nameLength: 65), makeFacts(valueCount: 11),
            makeFacts(byteCount: 1026),
        ] {
            #expect(throws: RequestError.self) { try Facts.validate(list) }
        }
    }

    @Test(arguments: ["created_month", "device_name", "payment_reference", "Pet", "a b", "é"])
    func builtInOrMalformedKindIsRejected(kind: String) {
        #expect(throws: RequestError.self) { try Facts.validate(FactList(facts: [kind: ["a"]])) }
    }

    @Test func attemptRequiresOneToFourAnswersOfDistinctKinds() throws {
        try Facts.validate(makeAnswers(["a", "b", "c", "device_name"], byteCount: 1024))
        let invalidLists = [[], ["a", "a"], ["a", "A"], ["a", "b", "c", "d", "e"]].map { makeAnswers($0) }
        for list in invalidLists + [makeAnswers(["a"], byteCount: 1025)] {
            #expect(throws: RequestError.self) { try Facts.validate(list) }
        }
    }
}
