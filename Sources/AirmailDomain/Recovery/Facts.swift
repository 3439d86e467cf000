import AirmailWire

/// The rules for facts: account details, such as a device name, that a customer states to prove ownership in a recovery
/// case.
package enum Facts {
    package static let createdMonth = "created_month"
    package static let deviceName = "device_name"
    package static let paymentReference = "payment_reference"

    /// How long a replaced fact value is still accepted, and a replaced recovery key can still open a case.
    package static let replacedValueLifetime = TimeSpan.days(180)
    /// The maximum number of fact values per account. Further values are dropped, so that an intruder's edits cannot
    /// evict the owner's values.
    package static let valueLimit = 200

    package static func validate(_ list: FactList) throws(RequestError) {
        guard list.facts.count <= 5 else { throw .invalidField("facts", "must have at most 5 kinds") }
        for (kind, values) in list.facts {
            guard isValidKind(kind), ![createdMonth, deviceName, paymentReference].contains(kind) else {
                throw .invalidField(
                    "facts", "must have kinds of 1 to 64 characters from a-z, 0-9 and _, and none that is built in")
            }
            guard values.count <= 10, values.allSatisfy({ $0.utf8.count <= 1024 }) else {
                throw .invalidField("facts.\(kind)", "must have at most 10 values, of at most 1 KiB each")
            }
        }
    }

    package static func validate(_ answers: [CaseAnswers.FactAnswer]) throws(RequestError) {
        guard (1...4).contains(answers.count), Set(answers.map(\.kind)).count == answers.count else {
            throw .invalidField("answers", "must be 1 to 4, and one of a kind. Two right ones pass")
        }
        guard answers.allSatisfy({ isValidKind($0.kind) && $0.answer.text.utf8.count <= 1024 }) else {
            throw RequestError.invalidField(
                "answers", "must each have a kind that the case lists, and at most 1 KiB of text"
            ).withCause(.unknownKindOfAnswer)
        }
    }

    private static func isValidKind(_ text: String) -> Bool {
        (1...64).contains(text.utf8.count)
            && text.utf8.allSatisfy("abcdefghijklmnopqrstuvwxyz0123456789_".utf8.contains)
    }
}
