private let helpWidth = 80

extension Program {
    func renderHelp(for commandPath: CommandPath) -> StyledText {
        let blocks =
            commandPath.components.isEmpty
            ? overview
            : commandPath.command.subcommands.isEmpty ? renderCommandHelp(commandPath) : renderGroupHelp(commandPath)
        return StyledText(lines: Array(blocks.filter { !$0.isEmpty }.joined(separator: [""])))
    }

    private var overview: [[StyledText]] {
        let termWidth = root.command.subcommands.map(\.name.count).max() ?? 0
        let listings = sections.map { section in
            let entries = section.commands.flatMap { command in
                let verbs = command.subcommands.map(\.name).joined(separator: ", ")
                return renderDefinition(command.name, command.summary, termWidth: termWidth)
                    + renderDefinition("", verbs, termWidth: termWidth).map { $0.styled(.dim) }
            }
            return renderSection(section.title, entries)
        }
        let footer = """
            Run '\(name) help COMMAND' for a command's options and an example, or '\(name) --version'. \
            Every command takes --json.

            Exit status: 0 done, 1 refused or failed, 2 wrong usage, 3 halted by a guard.
            """
        return [renderParagraphs(summary), renderUsage(root, ["COMMAND", "[OPTIONS]"])] + listings + [
            renderParagraphs(footer)
        ]
    }

    private func renderGroupHelp(_ commandPath: CommandPath) -> [[StyledText]] {
        let verbs = commandPath.command.subcommands
        return renderIntroduction(commandPath.command) + [
            renderUsage(commandPath, ["VERB", "[OPTIONS]"]),
            renderSection("Verbs", renderDefinitions(verbs.map { ($0.name, $0.summary) })),
            renderSection("Examples", verbs.flatMap(renderExample)),
            renderParagraphs("Run '\(name) help \(commandPath.path) VERB' for a verb's options."),
        ]
    }

    private func renderCommandHelp(_ commandPath: CommandPath) -> [[StyledText]] {
        let command = commandPath.command
        return renderIntroduction(command) + [
            renderUsage(commandPath, command.synopsis),
            renderSection(
                "Arguments", renderDefinitions(command.positionals.map { ($0.synopsis, $0.helpWithChoices) })),
            renderSection("Options", renderDefinitions(command.options.map { ($0.synopsis, $0.helpWithChoices) })),
            renderSection("Example", renderExample(of: command)),
        ]
    }

    private func renderIntroduction(_ command: Command) -> [[StyledText]] {
        [renderParagraphs(command.summary + "."), renderParagraphs(command.details ?? "")]
    }

    private func renderUsage(_ commandPath: CommandPath, _ synopsis: [String]) -> [StyledText] {
        let lines = wrapWords([formatInvocation(of: commandPath)] + synopsis, to: helpWidth - 6)
        return renderSection("Usage", lines.enumerated().map { "\($0 == 0 ? "  " : "      ")\($1)" })
    }

    /// Renders the command's example. A long example wraps before an option, with a backslash, so that it remains a
    /// valid shell command.
    private func renderExample(of command: Command) -> [StyledText] {
        guard let example = command.example else { return [] }
        let segments = "\(name) \(example)".split(separator: " --").enumerated().map {
            $0 == 0 ? String($1) : "--\($1)"
        }
        let lines = wrapWords(segments, to: helpWidth - 8)
        return lines.enumerated().map { "\($0 == 0 ? "  " : "      ")\($1)\($0 == lines.count - 1 ? "" : " \\")" }
    }
}

extension Parameter {
    fileprivate var helpWithChoices: String { choices.isEmpty ? help : "\(help): \(choices.formatList(with: "or"))" }
}

private func renderSection(_ title: String, _ lines: [StyledText]) -> [StyledText] {
    lines.isEmpty ? [] : ["\(title, .bold):"] + lines
}

private func renderDefinitions(_ pairs: [(term: String, meaning: String)]) -> [StyledText] {
    let termWidth = pairs.map(\.term.count).max() ?? 0
    return pairs.flatMap { renderDefinition($0.term, $0.meaning, termWidth: termWidth) }
}

private func renderDefinition(_ term: String, _ definition: String, termWidth: Int) -> [StyledText] {
    wrapWords(definition.split(separator: " ").map(String.init), to: helpWidth - termWidth - 4).enumerated().map {
        index, line in
        "  \(StyledText(index == 0 ? term : "", .cyan).padded(to: termWidth))  \(line)"
    }
}

private func renderParagraphs(_ text: String) -> [StyledText] {
    let wrapped = text.split(separator: "\n\n").map { paragraph in
        wrapWords(paragraph.split(whereSeparator: \.isWhitespace).map(String.init), to: helpWidth).map {
            StyledText($0)
        }
    }
    return Array(wrapped.joined(separator: [""]))
}

private func wrapWords(_ words: [String], to width: Int) -> [String] {
    words.reduce(into: []) { lines, word in
        if let last = lines.last, last.displayWidth + 1 + word.displayWidth <= width {
            lines[lines.count - 1] += " \(word)"
        } else {
            lines.append(word)
        }
    }
}
