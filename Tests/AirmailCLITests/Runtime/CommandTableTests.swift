import AirmailCLI
import Testing

@testable import CommandLineKit

/// Checks invariants of every command in the command table, so new commands are covered automatically.
@Suite struct CommandTableTests {
    private let program = Program.airmail

    @Test func helpExamplesParseForTheirCommands() throws {
        for route in program.root.descendants {
            guard let example = route.command.example else { continue }
            let arguments = example.matches(of: /'([^']*)'|"([^"]*)"|(\S+)/).map { String($0.1 ?? $0.2 ?? $0.0) }
            #expect(arguments.starts(with: route.components), "\(example)")
            try program.validateArguments(Array(arguments.prefix { !["<", ">", "|"].contains($0) }))
        }
    }

    @Test(arguments: [
        ("account delete", "account erase"), ("account rm", "account erase"), ("account search", "account find"),
        ("account get", "account show"), ("account Suspend", "account freeze"), ("device remove", "device revoke"),
        ("webhook delete", "webhook remove"), ("operator create", "operator add"), ("plan ls", "plan list"),
        ("recovery reject", "recovery deny"), ("customer show", "account"), ("delete account", "account erase"),
    ])
    func unknownCommandSuggestsItsSynonym(commandLine: String, expected: String) throws {
        let error = try #require(throws: CommandError.self) {
            try program.validateArguments(commandLine.split(separator: " ").map(String.init))
        }
        #expect(error.code == "wrong_usage")
        #expect(error.detail.contains("Did you mean '\(expected)'?"))
    }

    @Test func helpTextFits80Columns() {
        for route in [program.root] + program.root.descendants {
            let tooWide = program.renderHelp(for: route).plain.split(separator: "\n").filter { $0.count > 80 }
            #expect(tooWide.isEmpty)
        }
    }

    @Test func subcommandAndParameterNamesAreUnique() {
        for route in [program.root] + program.root.descendants {
            let command = route.command
            let names = command.subcommands.map(\.name) + (command.positionals + command.options).map(\.name)
            #expect(Set(names).count == names.count, "\(route.path)")
        }
    }
}
