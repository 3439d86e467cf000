extension TimeSpan {
    /// The reason why a string cannot be parsed as a time span.
    package enum ParseError: Error, Equatable {
        case invalid
        /// The associated value states the cause and the fix. The error message appends it to "is ambiguous, since".
        case ambiguous(String)
    }

    private static let numberWords = "zero one two three four five six seven eight nine ten eleven twelve".split(
        separator: " ")

    package init?(_ text: String) {
        try? self.init(parsing: text)
    }

    /// Parses a time span such as `0`, `30d`, `1h30m`, `1.5 hours`, `one year and 6 months` or ISO 8601's `P1Y6M`.
    package init(parsing text: String) throws(ParseError) {
        let tokens = try Self.tokenize(text.normalizedInput)
        let isISO = tokens.first.map { ["p", "pt"].contains($0.lowercased()) } == true
        guard isISO || !tokens.contains("M") else {
            throw .ambiguous("M is a month to some people and a minute to others. Write mo or min")
        }
        let lowered = tokens.map { $0.lowercased() }
        var remaining = (isISO ? Self.normalizeISOTokens(lowered) : lowered.filter { $0 != "and" })[...]
        guard !remaining.isEmpty else { throw .invalid }
        if remaining == ["0"], !isISO { remaining = [] }
        var total = 0.0
        while let number = remaining.popFirst() {
            let count = try Self.parseNumber(number)
            guard let name = remaining.popFirst() else {
                throw .ambiguous("\(number) has no unit. Add one, such as d or h")
            }
            guard let unit = Self.units.first(where: { ([$0.name, $0.name + "s"] + $0.abbreviations).contains(name) })
            else { throw .invalid }
            total += count * Double(unit.seconds)
        }
        guard total <= Double(Self.maximum.seconds) else { throw .invalid }
        self.init(seconds: Int(total.rounded()))
    }

    private static func parseNumber(_ token: String) throws(ParseError) -> Double {
        if let spelled = ["a", "an"].contains(token) ? 1 : numberWords.firstIndex(of: token[...]) {
            return Double(spelled)
        }
        let parts = token.split { $0 == "." || $0 == "," }
        guard token.first?.isNumber == true, let count = Double(parts.joined(separator: ".")) else { throw .invalid }
        guard parts.count == 1 || parts[1].count != 3 || parts[0] == "0" else {
            throw .ambiguous("\(token) is thousands in some countries and a fraction in others. Use a whole number")
        }
        return count
    }

    /// In ISO 8601, `M` is months before the `T` and minutes after it.
    private static func normalizeISOTokens(_ tokens: [String]) -> [String] {
        let time = tokens.firstIndex { $0.hasSuffix("t") } ?? tokens.endIndex
        return tokens.indices.dropFirst().map { index in
            let word = index == time ? String(tokens[index].dropLast()) : tokens[index]
            return word == "m" && index <= time ? "mo" : word
        }
    }

    /// Splits `text` into words and numbers. Punctuation may end a word, or join a number to its unit as in `30-day`.
    private static func tokenize(_ text: String) throws(ParseError) -> [String] {
        var tokens: [String] = []
        let characters = Array(" \(text) ")
        for index in characters.indices.dropFirst().dropLast() where characters[index] != " " {
            let before = characters[index - 1]
            let character = characters[index]
            let after = characters[index + 1]
            if character.isASCII, character.isLetter || character.isNumber {
                let continues = character.isLetter ? before.isLetter : before.isNumber || ".,".contains(before)
                if !continues { tokens.append("") }
                tokens[tokens.count - 1].append(character)
            } else if ".,".contains(character), before.isNumber, after.isNumber {
                tokens[tokens.count - 1].append(character)
            } else {
                let endsWord = after == " " && (character == "," || character == "." && before != " ")
                guard endsWord || character == "-" && before.isNumber && after.isLetter else { throw .invalid }
            }
        }
        return tokens
    }
}

extension TimeSpan {
    /// Returns whether `m` in `text` could mean months, as in `12m` or `1y6m`. After hours, as in `1h30m`, it always
    /// means minutes.
    package static func mayMeanMonths(_ text: String) -> Bool {
        let tokens = text.normalizedInput.lowercased().split { !$0.isLetter }
        return tokens.first?.hasPrefix("p") != true && tokens.contains("m") && !tokens.contains { $0.hasPrefix("h") }
    }
}
