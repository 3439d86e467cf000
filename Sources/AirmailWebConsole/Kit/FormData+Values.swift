import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

/// Parses form fields with the same rules as CLI options. An empty field returns nil, and an invalid value throws an
/// error for that field.
extension FormData {
    func nonEmptyValue(_ name: String) -> String? { self[name].isEmpty ? nil : self[name] }

    func isChecked(_ name: String) -> Bool { self[name] == "yes" }

    func parseDate(_ name: String, _ defaultTime: DefaultTimeOfDay = .endOfDay) throws(RequestError) -> Instant? {
        try parseField(name) { try Instant(parsing: $0, defaultTime) }
    }

    func parseInteger(_ name: String) throws(RequestError) -> Int? {
        try parseField(name) { text in
            guard let count = Int(text) else { throw CommandError.usage("Give a whole number.") }
            return count
        }
    }

    func parseTimeSpan(_ name: String) throws(RequestError) -> TimeSpan? {
        try parseField(name) { text in
            guard !TimeSpan.mayMeanMonths(text) else {
                throw CommandError.usage("Write 'months' or 'minutes': an 'm' could be either.")
            }
            return try TimeSpan(argument: text)
        }
    }

    private func parseField<Value>(_ name: String, using parse: (String) throws -> Value) throws(RequestError) -> Value?
    {
        guard let text = nonEmptyValue(name) else { return nil }
        guard text.utf8.count <= 100 else { throw .fieldError(in: name, "This value is too long (at most 100 bytes).") }
        do {
            return try parse(text)
        } catch {
            throw .fieldError(in: name, CommandError(error).detail)
        }
    }
}
