/// A command-line program, which resolves a command from its arguments, runs it and prints the result.
package struct Program: Sendable {
    /// A group of commands for one audience, listed under one title in the help.
    package struct Section: Sendable {
        let title: String
        package let commands: [Command]

        package init(_ title: String, _ commands: [Command]) {
            self.title = title
            self.commands = commands
        }
    }

    let name: String
    let version: String
    let summary: String
    package let sections: [Section]

    package init(_ name: String, version: String, summary: String, sections: [Section]) {
        self.name = name
        self.version = version
        self.summary = summary
        self.sections = sections
    }

    var root: CommandPath {
        CommandPath(components: [], command: Command(name, summary, subcommands: sections.flatMap(\.commands)))
    }

    /// Runs the command that `arguments` select, and writes its result or error to `console`.
    package func run(_ arguments: [String], on console: Console) async -> ExitStatus {
        var console = console
        console.isJSONOutput = arguments.containsFlag(Parameter.json.name)
        do {
            let report = try await resolveAction(for: arguments)(console)
            try console.printReport(report)
            return report.status
        } catch {
            let failure = CommandError(error)
            console.printError(failure, from: name)
            return failure.status
        }
    }

    /// Throws a usage error if `arguments` are invalid. Does not run the command.
    package func validateArguments(_ arguments: [String]) throws {
        _ = try resolveAction(for: arguments)
    }

    private func resolveAction(for arguments: [String]) throws -> Command.Action {
        var remaining = arguments[...]
        var route = root
        var isHelpRequested = arguments.containsFlag(Parameter.help.name) || arguments.containsFlag("-h")
        do {
            while route.command.prepare == nil, let word = remaining.popFirst() {
                switch word {
                case Parameter.json.name, Parameter.help.name, "-h": continue
                case "help": isHelpRequested = true
                case "--version": return { _ in Report(json: ["version": version], text: "\(name) \(version)") }
                default: route = try resolveSubcommand(from: route, to: word, before: remaining.first)
                }
            }
            if isHelpRequested || route.components.isEmpty {
                let help = renderHelp(for: route)
                return { _ in Report(json: ["help": help.plain], text: help) }
            }
            guard let prepare = route.command.prepare else {
                throw CommandError.usage(
                    "'\(route.path)' needs a verb: \(route.command.subcommands.map(\.name).formatList(with: "or")).")
            }
            return try prepare(Arguments(Array(remaining), for: route.command))
        } catch {
            throw CommandError.usage("\(CommandError(error).detail) See '\(formatInvocation(of: route)) --help'.")
        }
    }

    private func resolveSubcommand(from commandPath: CommandPath, to commandName: String, before nextArgument: String?)
        throws -> CommandPath
    {
        if let child = commandPath.findChild(commandName) { return child }
        if commandName.looksLikeOption {
            let option = String(commandName.prefix { $0 != "=" })
            throw CommandError.unknown(
                "option", option, closestMatch: option.closestMatch(among: ["--help", "--json", "--version"]))
        }
        // The user may have typed a subcommand before its group, or omitted the group.
        let sameNameCommands = commandPath.descendants.filter { $0.command.name == commandName }
        let synonymMatch = CommandSynonyms.findSubcommand(
            of: nextArgument.flatMap(commandPath.findChild) ?? commandPath, matching: commandName)
        let suggestion =
            sameNameCommands.first { $0.components.first == nextArgument } ?? synonymMatch
            ?? commandName.closestMatch(among: commandPath.command.subcommands.map(\.name)).flatMap(
                commandPath.findChild)
            ?? sameNameCommands.first
        throw CommandError.unknown(
            "command", (commandPath.components + [commandName]).joined(separator: " "), closestMatch: suggestion?.path)
    }

    func formatInvocation(of commandPath: CommandPath) -> String {
        ([name] + commandPath.components).joined(separator: " ")
    }
}

extension [String] {
    fileprivate func containsFlag(_ flag: String) -> Bool {
        prefix { $0 != "--" }.contains(flag)
    }
}
