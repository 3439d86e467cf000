/// A typed command-line input: an `Argument`, `Option`, `Flag`, `OneOf` or `InputPair`.
package protocol Input<Value>: Sendable {
    associatedtype Value

    var parameters: [Parameter] { get }
    /// The input's notation in a usage line, split at the positions where the line may wrap.
    var synopsis: [String] { get }
    func parseValue(_ arguments: Arguments) throws -> Value
}

/// An input that wraps another input and transforms its value.
package struct DerivedInput<Value>: Input {
    package let parameters: [Parameter]
    package let synopsis: [String]
    let derive: @Sendable (Arguments) throws -> Value

    package func parseValue(_ arguments: Arguments) throws -> Value { try derive(arguments) }
}

extension Input {
    /// Makes the input optional. Its value is nil if it is omitted.
    package var optional: DerivedInput<Value?> {
        let fullSynopsis = synopsis.joined(separator: " ")
        let unwrappedSynopsis =
            fullSynopsis.hasPrefix("(") && synopsis.count == 1
            ? String(fullSynopsis.dropFirst().dropLast()) : fullSynopsis
        return DerivedInput(parameters: parameters, synopsis: ["[\(unwrappedSynopsis)]"]) {
            isPresent(in: $0) ? try parseValue($0) : nil
        }
    }

    /// Makes the input optional. Its value is `defaultValue` if it is omitted.
    package func withDefault(_ defaultValue: Value) -> DerivedInput<Value> where Value: Sendable {
        optional.map { $0 ?? defaultValue }
    }

    /// Transforms the value. An error from `transform` is reported as a usage error with this input's name.
    package func map<Mapped>(_ transform: @escaping @Sendable (Value) throws -> Mapped) -> DerivedInput<Mapped> {
        DerivedInput(parameters: parameters, synopsis: synopsis) { arguments in
            let value = try parseValue(arguments)
            do {
                return try transform(value)
            } catch {
                throw CommandError.usage(
                    "\(parameters.map(\.name).formatList(with: "or")): \(CommandError(error).detail)")
            }
        }
    }

    func isPresent(in arguments: Arguments) -> Bool {
        parameters.contains { arguments[$0] != nil }
    }
}

extension Input<String> {
    /// Converts the string with `parse`. If `parse` returns nil, the usage error quotes `expectedFormat`, such as "a
    /// date like 2027-03-04".
    package func parsed<Parsed>(
        as expectedFormat: String, _ parse: @escaping @Sendable (String) -> Parsed?
    ) -> DerivedInput<Parsed> {
        map { text in
            guard let value = parse(text) else { throw CommandError.usage("'\(text)' is not \(expectedFormat).") }
            return value
        }
    }

    /// Parses the value as an integer of at least 1.
    package var positiveInteger: DerivedInput<Int> {
        parsed(as: "a positive integer") { Int($0).flatMap { $0 > 0 ? $0 : nil } }
    }

    /// Parses the value as a case of `Choice`. Help and shell completions list the cases.
    package func choice<Choice: CaseIterable & RawRepresentable<String> & SendableMetatype>(
        of _: Choice.Type
    ) -> DerivedInput<Choice> {
        let choices = Choice.allCases.map(\.rawValue)
        let choice = parsed(as: choices.formatList(with: "or")) { Choice(rawValue: $0) }
        return DerivedInput(
            parameters: parameters.map { $0.withChoices(choices) }, synopsis: synopsis, derive: choice.derive)
    }

    /// Parses the value as a comma-separated list of one or more cases of `Choice`.
    package func choices<Choice: CaseIterable & RawRepresentable<String> & SendableMetatype>(
        of _: Choice.Type
    ) -> DerivedInput<[Choice]> {
        let names = Choice.allCases.map(\.rawValue)
        let list = parsed(as: "\(names.formatList(with: "or")), or a comma-separated list of them") {
            text -> [Choice]? in
            let words = text.split { $0 == "," || $0.isWhitespace }
            let parsedChoices = words.compactMap { Choice(rawValue: String($0)) }
            return parsedChoices.isEmpty || parsedChoices.count < words.count ? nil : parsedChoices
        }
        return DerivedInput(
            parameters: parameters.map { $0.withChoices(names) }, synopsis: synopsis, derive: list.derive)
    }
}
