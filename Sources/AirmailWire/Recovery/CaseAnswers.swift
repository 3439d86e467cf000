/// The id of a recovery case in any status. The public API names the type `OpenCase` because devices see only open
/// cases.
package typealias CaseID = ID<OpenCase>

package struct CaseAnswers: Codable, Sendable {
    package struct FactAnswer: Codable, Sendable {
        package var kind: String
        package var answer: Secret<FactAnswer>

        package init(kind: String, answer: Secret<FactAnswer>) {
            self.kind = kind
            self.answer = answer
        }
    }

    package var caseCode: CaseCode?
    package var answers: [FactAnswer]

    package init(caseCode: CaseCode? = nil, answers: [FactAnswer]) {
        self.caseCode = caseCode
        self.answers = answers
    }
}
