import AirmailDomain
import AirmailService

/// The recovery question for one kind of fact. Questions contain no examples, because an example could be the answer.
package struct Question {
    package static let instructions =
        "Read each as it stands, and type the reply. Offer no choices or hints, and confirm nothing."
    package static let tooFewAnswersMessage =
        "Two answers are required, so nothing was checked and no attempt was spent."

    package let kind: String

    package init(kind: String) { self.kind = kind }

    package var promptText: String {
        switch kind {
        case Facts.createdMonth: "In which month and year did you first set up or join the account?"
        case Facts.deviceName: "What name did you give to any one of the devices on the account?"
        case Facts.paymentReference: "What is the order or invoice number on one of your receipts?"
        default: "Can you give me one \(kind.underscoresAsSpaces) from your account?"
        }
    }

    /// Returns an error message if `answer` is invalid for every account, so that it does not consume an attempt.
    package func validationError(for answer: String) -> String? {
        if answer.utf8.count > 1024 { return "That is too long to be an answer." }
        if kind == Facts.createdMonth, Month(answer) == nil { return "That is not one month. Type it as YYYY-MM." }
        if answer.normalizedForMatching.isEmpty { return "An answer needs a letter or a digit." }
        if kind == Facts.deviceName, ModelName.isGenericName(answer.normalizedForMatching) {
            return "A make or model never counts. Ask for a name that they chose."
        }
        return nil
    }
}
