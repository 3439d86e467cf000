import AirmailDomain
import AirmailWire
import Cryptography

/// The account data that a customer's answers are checked against.
struct ExpectedAnswers: Sendable {
    struct AnswerResult: Sendable {
        let isCorrect: Bool
        /// The stored fact that the answer matched, and the same fact hashed with the current PBKDF2 round count.
        var matchedFact: (stored: StoredFacts.Fact, fresh: StoredFacts.Fact)?
    }

    /// When the account was created and when the member joined. An import omits the times that it does not know.
    let joinTimes: [Instant]
    let deviceNames: DeviceNames
    /// The account's payment references, normalized.
    let paymentReferences: [String]
    let storedFacts: StoredFacts?

    /// Checks `answer`. For a registered fact kind this runs PBKDF2 with `rounds`, which is slow.
    func checkAnswer(_ answer: CaseAnswers.FactAnswer, rounds: Int) -> AnswerResult {
        let text = answer.answer.text
        if answer.kind == Facts.createdMonth {
            return AnswerResult(isCorrect: joinTimes.contains { Month(text)?.containsInSomeTimeZone($0) == true })
        }
        if answer.kind == Facts.deviceName { return AnswerResult(isCorrect: deviceNames.contains(text)) }
        if answer.kind == Facts.paymentReference {
            let hash = Digest.sha256(text.normalizedForMatching)
            return AnswerResult(isCorrect: paymentReferences.count { Digest.areEqual(Digest.sha256($0), hash) } > 0)
        }
        guard let storedFacts else { return AnswerResult(isCorrect: false) }
        let candidate = storedFacts.hashCandidate(
            kind: answer.kind, normalized: text.normalizedForMatching, rounds: rounds)
        let match = storedFacts.findMatch(candidate)
        return AnswerResult(isCorrect: match != nil, matchedFact: match.map { ($0, candidate.currentHash) })
    }
}
