/// Styled terminal text. Control characters in interpolated values are escaped, so only literal segments can contain
/// line breaks. `"Revoked \(name, .bold)."` applies a style.
package struct StyledText: Sendable, Equatable {
    package enum Style: Sendable {
        case bold, dim, red, green, yellow, cyan
    }

    private struct StyledRun: Equatable {
        var content: String
        var style: Style?
    }

    private var runs: [StyledRun] = []

    package init(_ untrusted: some StringProtocol, _ style: Style? = nil) {
        runs = [StyledRun(content: String(untrusted).escapedForTerminal, style: style)]
    }

    package init(lines: [StyledText]) {
        self.init(joining: lines, with: "\n")
    }

    package init(joining parts: [StyledText], with separator: StyledText) {
        runs = Array(parts.map(\.runs).joined(separator: separator.runs))
    }

    package var plain: String { runs.map(\.content).joined() }
    /// The content and style of each segment, for rendering in other formats such as HTML.
    package var segments: [(content: String, style: Style?)] { runs.map { ($0.content, $0.style) } }

    /// The width of single-line text in terminal columns.
    package var width: Int { plain.displayWidth }

    package func styled(_ style: Style) -> StyledText {
        var copy = self
        copy.runs = runs.map { StyledRun(content: $0.content, style: style) }
        return copy
    }

    package func padded(to columnCount: Int, onLeft: Bool = false) -> StyledText {
        let padding = String(repeating: " ", count: max(0, columnCount - width))
        return onLeft ? "\(padding)\(self)" : "\(self)\(padding)"
    }

    /// Returns the text truncated at a character boundary to at most `columnCount`, with an ellipsis if it was
    /// truncated.
    package func truncated(to columnCount: Int) -> StyledText {
        guard width > columnCount else { return self }
        var remainingWidth = columnCount - 1
        var truncatedText = self
        truncatedText.runs = runs.map { run in
            let retainedPrefix = run.content.prefix { character in
                remainingWidth -= character.displayWidth
                return remainingWidth >= 0
            }
            return StyledRun(content: String(retainedPrefix), style: run.style)
        }
        return "\(truncatedText)…"
    }

    /// Returns the text wrapped at spaces to at most `columnCount`, with each line indented by `indent` spaces. Words
    /// longer than a line are not split.
    package func wrapped(to columnCount: Int, indent: Int = 0) -> StyledText {
        let margin = StyledText(String(repeating: " ", count: indent))
        let lines = lines.flatMap { paragraph in
            paragraph.splitIntoWords(maxCommandWidth: columnCount - indent).reduce(into: [StyledText]()) {
                lines, word in
                if let last = lines.last, indent + last.width + 1 + word.width <= columnCount {
                    lines[lines.count - 1] = "\(last) \(word)"
                } else {
                    lines.append(word)
                }
            }
        }
        return StyledText(lines: lines.map { $0.width == 0 ? $0 : "\(margin)\($0)" })
    }

    /// Wraps each line that is wider than `columnCount`, preserving its indentation.
    package func wrapLongLines(to columnCount: Int) -> StyledText {
        StyledText(
            lines: lines.map { line in
                guard line.width > columnCount else { return line }
                let indent = line.plain.prefix { $0 == " " }.count
                let words = StyledText(joining: Array(line.split(at: " ").dropFirst(indent)), with: " ")
                return words.wrapped(to: columnCount, indent: indent)
            })
    }

    /// Splits the text at spaces. A command in backticks that fits in `columnCount` stays one word, so that it can be
    /// copied.
    private func splitIntoWords(maxCommandWidth: Int) -> [StyledText] {
        var remaining = split(at: " ")[...]
        var words: [StyledText] = []
        func hasSingleBacktick(_ word: StyledText) -> Bool { word.plain.count { $0 == "`" } == 1 }
        while let word = remaining.popFirst() {
            guard hasSingleBacktick(word), word.plain.drop(while: "(\"".contains).first == "`",
                let end = remaining.firstIndex(where: hasSingleBacktick),
                case let command = StyledText(joining: [word] + remaining[...end], with: " "),
                command.width <= maxCommandWidth
            else {
                words.append(word)
                continue
            }
            words.append(command)
            remaining = remaining[(end + 1)...]
        }
        return words
    }

    package var lines: [StyledText] { split(at: "\n") }

    private func split(at separator: Character) -> [StyledText] {
        var parts: [StyledText] = [""]
        for run in runs {
            for (index, segment) in run.content.split(separator: separator, omittingEmptySubsequences: false)
                .enumerated()
            {
                if index > 0 { parts.append("") }
                parts[parts.count - 1].runs.append(StyledRun(content: String(segment), style: run.style))
            }
        }
        return parts
    }
}

extension StyledText: ExpressibleByStringInterpolation {
    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var text: StyledText = ""

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ literal: StaticString) {
            text.runs += StyledText(stringLiteral: literal).runs
        }

        package mutating func appendInterpolation(_ other: StyledText) {
            text.runs += other.runs
        }

        package mutating func appendInterpolation(_ value: some CustomStringConvertible, _ style: Style? = nil) {
            text.runs += StyledText(value.description, style).runs
        }
    }

    package init(stringLiteral literal: StaticString) {
        runs = [StyledRun(content: literal.description)]
    }

    package init(stringInterpolation: StringInterpolation) {
        self = stringInterpolation.text
    }
}
