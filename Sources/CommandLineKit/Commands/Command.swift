/// A command definition, from which argument parsing, help and shell completions are derived.
package struct Command: Sendable {
    typealias Action = (Console) async throws -> Report

    package let name: String
    package let summary: String
    /// The arguments of an example invocation, without the program name, or nil for a command group.
    package let example: String?
    package let subcommands: [Command]
    let details: String?
    let parameters: [Parameter]
    let synopsis: [String]
    /// Parses every input and returns the action to run, so that a usage error occurs before any side effect.
    let prepare: (@Sendable (Arguments) throws -> Action)?

    /// Creates an executable command. `action` receives the parsed value of each input, in order:
    ///
    ///     Command(
    ///         "add", "Create a key", example: "key add backup --uses 3",
    ///         takes: Argument("NAME", "Key name"), Option("uses", "N", "Use limit").positiveInteger.withDefault(1)
    ///     ) { console, name, uses in
    ///         Report(json: ["name": name], text: "Created \(name), valid for \(uses) uses.")
    ///     }
    package init<each CommandInput: Input>(
        _ name: String, _ summary: String, details: String? = nil, example: String,
        takes input: repeat each CommandInput,
        action: @escaping @Sendable (Console, repeat (each CommandInput).Value) async throws -> Report
    ) {
        var parameters: [Parameter] = []
        var synopsis: [String] = []
        for input in repeat each input {
            parameters += input.parameters
            synopsis += input.synopsis
        }
        self.name = name
        self.summary = summary
        self.example = example
        self.subcommands = []
        self.details = details
        self.parameters = parameters
        self.synopsis = synopsis
        self.prepare = { arguments in
            let values = (repeat try (each input).parseValue(arguments))
            return { console in try await action(console, repeat each values) }
        }
    }

    /// Creates a command group, which has subcommands and no action.
    package init(_ name: String, _ summary: String, details: String? = nil, subcommands: [Command]) {
        self.name = name
        self.summary = summary
        self.example = nil
        self.subcommands = subcommands
        self.details = details
        self.parameters = []
        self.synopsis = []
        self.prepare = nil
    }

    var positionals: [Parameter] { parameters.filter(\.isPositional) }
    var options: [Parameter] { parameters.filter { !$0.isPositional } + [.json, .help] }
}

/// A command and the subcommand names that select it. The root command has an empty path.
struct CommandPath {
    var components: [String]
    var command: Command

    var path: String { components.joined(separator: " ") }
    var children: [CommandPath] {
        command.subcommands.map { CommandPath(components: components + [$0.name], command: $0) }
    }
    var descendants: [CommandPath] { children.flatMap { [$0] + $0.descendants } }

    func findChild(_ commandName: String) -> CommandPath? {
        children.first { $0.command.name == commandName }
    }
}
