/// The command-line arguments after a command's name, grouped by parameter.
package struct Arguments {
    private var values: [String: [String]] = [:]

    init(_ tokens: [String], for command: Command) throws {
        var tokens = tokens[...]
        var positionals: [String] = []
        while let word = tokens.popFirst() {
            if word == "--" {
                positionals += tokens
                break
            } else if word.looksLikeOption {
                try parseOption(word, from: &tokens, among: command.options)
            } else {
                positionals.append(word)
            }
        }
        let expected = command.positionals.map(\.name)
        guard positionals.count <= expected.count else {
            // The error omits the extra arguments, which may contain a secret that was meant for standard input.
            throw CommandError.usage(
                expected.isEmpty
                    ? "This command takes no arguments."
                    : "Too many arguments: this command takes \(expected.formatList(with: "and")). Quote text with spaces."
            )
        }
        values.merge(zip(expected, positionals.map { [$0] })) { first, _ in first }
    }

    subscript(parameter: Parameter) -> String? { values[parameter.name]?.first }

    func requireValue(_ parameter: Parameter) throws -> String {
        guard let value = try allValues(parameter).first else {
            throw CommandError.usage("\(parameter.synopsis) is missing.")
        }
        return value
    }

    func allValues(_ parameter: Parameter) throws -> [String] {
        let providedValues = values[parameter.name] ?? []
        // Reject blank values, which usually come from an unset shell variable.
        if providedValues.contains(where: { $0.allSatisfy(\.isWhitespace) }) {
            throw CommandError.usage("\(parameter.name) is empty.")
        }
        return providedValues
    }

    private mutating func parseOption(
        _ token: String, from remainingTokens: inout ArraySlice<String>, among options: [Parameter]
    )
        throws
    {
        let parts = token.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        let name = String(parts[0])
        var value = parts.dropFirst().first.map(String.init)
        guard let option = options.first(where: { $0.name == name }) else {
            throw CommandError.unknown("option", name, closestMatch: name.closestMatch(among: options.map(\.name)))
        }
        guard option.placeholder != nil else {
            guard value == nil else { throw CommandError.usage("\(name) takes no value.") }
            values[name] = [""]
            return
        }
        if value == nil, remainingTokens.first?.looksLikeOption == false { value = remainingTokens.popFirst() }
        guard let value else { throw CommandError.usage("\(name) needs a value, as in \(option.synopsis).") }
        guard option.isRepeatable || values[name] == nil else { throw CommandError.usage("\(name) is given twice.") }
        values[name, default: []].append(value)
    }
}

extension String {
    /// Whether the string has the syntax of an option. A single dash, a negative number and a sentence that starts with
    /// a dash are values, not options.
    var looksLikeOption: Bool {
        guard first == "-", let second = dropFirst().first, !second.isNumber else { return false }
        return !prefix { $0 != "=" }.contains(where: \.isWhitespace)
    }
}
