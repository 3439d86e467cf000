/// A positional argument, such as `NAME`. Required unless made `optional`.
package struct Argument: Input {
    private let parameter: Parameter

    package init(_ name: String, _ help: String) {
        parameter = Parameter(name: name, help: help)
    }

    package var parameters: [Parameter] { [parameter] }
    package var synopsis: [String] { [parameter.synopsis] }
    package func parseValue(_ arguments: Arguments) throws -> String { try arguments.requireValue(parameter) }
}

/// `--name VALUE` or `--name=VALUE`. Required unless made `optional`.
package struct Option: Input {
    private let parameter: Parameter

    package init(_ name: String, _ placeholder: String, _ help: String) {
        parameter = Parameter(name: "--\(name)", placeholder: placeholder, help: help)
    }

    package var parameters: [Parameter] { [parameter] }
    package var synopsis: [String] { [parameter.synopsis] }
    package func parseValue(_ arguments: Arguments) throws -> String { try arguments.requireValue(parameter) }

    /// Allows the option zero or more times, and collects its values.
    package var repeated: DerivedInput<[String]> {
        var repeatable = parameter
        repeatable.isRepeatable = true
        return DerivedInput(parameters: [repeatable], synopsis: ["[\(parameter.synopsis)]..."]) {
            try $0.allValues(parameter)
        }
    }
}

/// `--name`, with no value.
package struct Flag: Input {
    /// The `--yes` flag, whose value is passed to `Console.confirm`.
    package static let yes = Flag("yes", "Skip the confirmation prompt")

    private let parameter: Parameter

    package init(_ name: String, _ help: String) {
        parameter = Parameter(name: "--\(name)", help: help)
    }

    package var parameters: [Parameter] { [parameter] }
    package var synopsis: [String] { ["[\(parameter.name)]"] }
    package func parseValue(_ arguments: Arguments) -> Bool { arguments[parameter] != nil }
}

/// Requires exactly one of several inputs that are mapped to the same type. With `optional`, allows at most one.
///
///     OneOf(Option("uses", "N", "…").positiveInteger.map(Limit.uses), Flag("forever", "…").map { _ in Limit.none })
package struct OneOf<Value>: Input {
    private let alternatives: [DerivedInput<Value>]

    package init(_ alternatives: DerivedInput<Value>...) {
        self.alternatives = alternatives
    }

    package var parameters: [Parameter] { alternatives.flatMap(\.parameters) }
    package var synopsis: [String] { ["(\(parameters.map(\.synopsis).joined(separator: " | ")))"] }

    package func parseValue(_ arguments: Arguments) throws -> Value {
        let presentInputs = alternatives.filter { $0.isPresent(in: arguments) }
        guard let selectedInput = presentInputs.first else {
            throw CommandError.usage("Specify one of \(parameters.map(\.name).formatList(with: "or")).")
        }
        guard presentInputs.count == 1 else {
            throw CommandError.usage(
                "\(presentInputs.flatMap(\.parameters).map(\.name).formatList(with: "and")) cannot be used together.")
        }
        return try selectedInput.parseValue(arguments)
    }
}

/// Combines two inputs into one, so that commands can share a group of options.
package struct InputPair<First: Input, Second: Input>: Input {
    private let first: First
    private let second: Second

    package init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    package var parameters: [Parameter] { first.parameters + second.parameters }
    package var synopsis: [String] { first.synopsis + second.synopsis }

    package func parseValue(_ arguments: Arguments) throws -> (First.Value, Second.Value) {
        (try first.parseValue(arguments), try second.parseValue(arguments))
    }
}

/// The metadata of one argument or option, used by the parser, help and shell completions.
package struct Parameter: Sendable {
    static let json = Parameter(name: "--json", help: "Print the result as one JSON document")
    static let help = Parameter(name: "--help", help: "Show this help")

    let name: String
    var placeholder: String?
    let help: String
    var choices: [String] = []
    var isRepeatable = false

    var isPositional: Bool { !name.hasPrefix("--") }
    var synopsis: String { placeholder.map { "\(name) \($0)" } ?? name }

    func withChoices(_ choices: [String]) -> Parameter {
        Parameter(name: name, placeholder: placeholder, help: help, choices: choices)
    }
}
