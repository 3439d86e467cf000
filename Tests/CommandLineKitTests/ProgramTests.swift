import Foundation
import Testing

@testable import CommandLineKit

@Suite struct ProgramTests {
    @Test(arguments: [
        (["Betty", "--note", "hi"], "Betty|hi|1|-"),
        (["--note=a=b", "--copies=3", "Betty", "--speed", "fast"], "Betty|a=b|3|fast"),
        (["--note", "- a list", "-5"], "-5|- a list|1|-"),
        (["--note=--help", "--", "--json"], "--json|--help|1|-"),
        (["-", "--note", "\u{1B}[2J"], #"-|\u{1B}[2J|1|-"#),
    ])
    func argumentsParseIntoTypedValues(arguments: [String], expected: String) async {
        #expect(await runProgram(["letter", "send"] + arguments) == ProgramResult(output: expected + "\n"))
    }

    @Test(arguments: [
        ("leter", "Did you mean 'letter'?"),
        ("letter sned", "Did you mean 'letter send'?"),
        ("send letter", "Did you mean 'letter send'?"),
        ("del", "Did you mean 'deliver'?"),
        ("xyzzy", "There is no command 'xyzzy'. See 'post --help'."),
        ("help xyzzy", "There is no command 'xyzzy'."),
        ("--verison", "Did you mean '--version'?"),
        ("letter", "needs a verb: send or weigh"),
        ("letter send --note hi", "NAME is missing. See 'post letter send --help'."),
        ("letter send B", "--note TEXT is missing"),
        ("letter send B --note", "--note needs a value"),
        ("letter send B --note --copies 2", "--note needs a value"),
        ("letter send B --note=", "--note is empty"),
        ("letter send B --note a --note b", "--note is given twice"),
        ("letter send B --ntoe a", "Did you mean '--note'?"),
        ("letter send B --note a --copies 99999999999999999999", "--copies: '99999999999999999999' is not a positive"),
        ("letter send B --note a --speed warp", "'warp' is not slow or fast"),
        ("letter weigh", "Specify one of --grams or --empty"),
        ("letter weigh --grams 2 --empty", "--grams and --empty cannot be used together"),
        ("letter weigh --empty=no", "--empty takes no value"),
    ])
    func usageErrorPrintsOneLineOrJSONDocument(commandLine: String, expected: String) async throws {
        let plain = await runProgram(commandLine)
        #expect(plain.status == .usageError && plain.output.isEmpty)
        #expect(plain.errors.contains(expected) && plain.errors.count(where: \.isNewline) == 1)

        let json = await runProgram(commandLine + " --json")
        let document = try JSONDecoder().decode([String: String].self, from: Data(json.output.utf8))
        #expect(json.status == .usageError && json.errors.isEmpty)
        #expect(document["code"] == "wrong_usage" && document["detail"]?.contains(expected) == true)
    }

    @Test(arguments: ["deliver hunter2", "deliver --key=hunter2", "--key=hunter2"])
    func usageErrorOmitsUnexpectedArgumentValues(commandLine: String) async {
        let outcome = await runProgram(commandLine)
        #expect(outcome.status == .usageError && !outcome.errors.contains("hunter2"))
    }

    @Test func jsonOutputUsesSnakeCaseAndEscapesControlCharacters() async {
        let outcome = await runProgram("--json letter send a\u{202E}\u{9B}b --note hi")
        #expect(outcome == ProgramResult(output: #"{"copies":1,"sent_to":"a\u202e\u009bb"}"# + "\n"))
    }

    @Test func reportSetsExitStatus() async {
        #expect(await runProgram("letter weigh --grams 100") == ProgramResult(status: .halted, output: "100 g\n"))
    }

    @Test func errorAfterJSONResultGoesToStandardError() async {
        let expected = ProgramResult(
            status: .failed, output: "{\"started\":true}\n", errors: "post: The van is gone.\n")
        #expect(await runProgram("deliver --late --json") == expected)
    }

    @Test func versionFlagPrintsVersion() async {
        #expect(await runProgram("--version").output == "post 1.2.3\n")
        #expect(await runProgram("--version --json").output == "{\"version\":\"1.2.3\"}\n")
    }

    @Test(arguments: [
        ("", "For carriers:\n  deliver  Deliver the post"),
        ("letter", "  weigh  Weigh a letter"),
        ("letter weigh", "post letter weigh (--grams N | --empty)"),
        ("letter send", "post letter send NAME --note TEXT [--copies N] [--speed SPEED]"),
        ("letter send", "How it goes: slow or fast"),
        ("letter send", "to you' \\\n      --speed fast --copies 2"),
    ])
    func helpMatchesDefinitionsAndFitsEightyColumns(command: String, expected: String) async {
        let help = await runProgram("help \(command)")
        #expect(help.status == .success && help.output.contains(expected))
        #expect(help.output.split(separator: "\n").allSatisfy { $0.count <= 80 })
        #expect(await runProgram("\(command) --help") == help)
        #expect(await runProgram("\(command) -h") == help)
    }

    @Test(arguments: [
        ("post ''", "letter deliver --json --help"),
        ("post --json letter w", "weigh"),
        ("post letter send Betty --c", "--copies"),
        ("post letter send --speed ''", "slow fast"),
        ("post letter send --note ''", ""),
    ])
    func bashCompletionListsMatchingCandidates(commandLine: String, expected: String) throws {
        let script = """
            \(sampleProgram.makeCompletionScript(for: .bash))
            COMP_WORDS=(\(commandLine)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _post; printf %s "${COMPREPLY[*]}"
            """
        let bash = Process()
        let output = Pipe()
        bash.executableURL = URL(filePath: "/bin/bash")
        bash.arguments = ["-c", script]
        bash.standardOutput = output
        try bash.run()
        #expect(output.closeAndReadOutput() == expected)
    }
}
