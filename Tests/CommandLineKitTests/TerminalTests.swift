import Foundation
import Testing

@testable import CommandLineKit

@Suite struct TerminalTests {
    @Test func interpolationEscapesControlAndBidiCharacters() {
        let name = "a\u{1B}[H\r\n\u{9B}\u{202E}\u{2066}\u{2028}é👩‍👧"
        let text: StyledText = "Name:\n\(name)"
        #expect(text.plain == "Name:\n" + #"a\u{1B}[H\r\n\u{9B}\u{202E}\u{2066}\u{2028}é👩‍👧"#)
    }

    @Test(arguments: [
        ("abc", 3), ("e\u{301}", 1), ("日本語", 6), ("ｱ", 1), ("Ａ", 2), ("한", 2), ("\u{1112}\u{1161}\u{11AB}", 2),
        ("📱", 2), ("👨‍👩‍👧", 2), ("🇸🇪", 2), ("❤️", 2), ("❤", 1), ("👍🏽", 2), ("a\u{200B}b", 2),
    ])
    func displayWidthCountsTerminalColumns(text: String, expectedWidth: Int) {
        #expect(text.displayWidth == expectedWidth)
    }

    @Test func tableAlignsCellsAndPreservesFixedColumns() throws {
        let rows = [("日本語のとても長い名前", 7), ("📱 Betty", 1234)]
        let columns: [Column<(String, Int)>] = [
            Column("NAME") { "\($0.0)" }, Column("ID", .fixed) { _ in "0123456789" },
            Column("N", .number) { "\($0.1)" },
        ]
        let terminal = try PseudoTerminal(columns: 30)
        #expect(
            terminal.makeConsole().renderTable(rows, columns).plain == """
                NAME          ID             N
                日本語のと…   0123456789     7
                📱 Betty      0123456789  1234
                """)
        #expect(StyledText(table: rows, columns, fitting: nil).plain.contains("日本語のとても長い名前  0123456789"))
    }

    @Test func wrappingColumnBreaksAtWordBoundaries() {
        let columns: [Column<String>] = [
            Column("WHAT", .wrapping) { StyledText($0) }, Column("ID", .fixed) { _ in "01" },
        ]
        #expect(
            StyledText(table: ["paid until 2027-03-04", "trial"], columns, fitting: 12).plain == """
                WHAT        ID
                paid until  01
                2027-03-04
                trial       01
                """)
    }

    @Test func wrappingKeepsBacktickedCommandOnOneLine() {
        #expect(
            StyledText("Then run `airmail recovery deny`. Go").wrapped(to: 24).plain
                == "Then run\n`airmail recovery deny`.\nGo")
        #expect(StyledText("didn`t run `a b`").wrapped(to: 14).plain == "didn`t run\n`a b`")
        #expect(StyledText("a `b c d e` f `g").wrapped(to: 6).plain == "a `b c\nd e` f\n`g")
    }

    @Test func errorMessageWrapsToTerminalWidth() throws {
        let terminal = try PseudoTerminal(columns: 24)
        terminal.makeConsole().printError(
            CommandError("failed", "An admin adds --waive-wait.", causes: ["A cause that is too long for one."]),
            from: "a")
        let screen = try terminal.readOutput(upTo: "one.\r\n").replacing(/\e\[\d+m/, with: "")
        #expect(screen == "a: An admin adds\r\n--waive-wait.\r\n  A cause that is too\r\n  long for one.\r\n")
    }

    @Test(arguments: [([:], "\u{1B}[1mhi\u{1B}[0m"), (["NO_COLOR": "1"], "hi"), (["TERM": "dumb"], "hi")])
    func terminalOutputUsesColorUnlessDisabled(environment: [String: String], expected: String) throws {
        let terminal = try PseudoTerminal()
        try terminal.makeConsole(environment).printReport(Report(json: 1, text: StyledText("hi", .bold)))
        #expect(try terminal.readOutput(upTo: "\r\n") == expected + "\r\n")
    }

    @Test(arguments: [("y\n", true), (" YES \n", true), ("\n", false), ("yeah no\n", false), ("\u{4}", false)])
    func confirmationAcceptsOnlyYes(keystrokes: String, isConfirmed: Bool) throws {
        let terminal = try PseudoTerminal()
        terminal.respondToPrompt("[y/N] ", with: keystrokes)
        #expect(((try? terminal.makeConsole().confirm("It will be gone.", yes: false)) != nil) == isConfirmed)
    }

    @Test func nonInteractiveConfirmationRequiresYesFlag() throws {
        let console = Console(environment: [:], input: -1, output: -1, errors: -1)
        try console.confirm("It will be gone.", yes: true)
        let failure = #expect(throws: CommandError.self) { try console.confirm("It will be gone.", yes: false) }
        #expect(failure?.status == .usageError && failure?.detail.contains("--yes") == true)
    }

    @Test func secretPromptDisablesEcho() throws {
        let terminal = try PseudoTerminal()
        terminal.respondToPrompt("Key: ", with: "hunter2\n")
        #expect(try terminal.makeConsole().promptSecret("Key:") == "hunter2")
        #expect(try terminal.readOutput(upTo: "\r\n") == "\r\n")
        #expect(terminal.isEchoEnabled)
    }

    @Test func secretPromptRestoresEchoAfterControlC() throws {
        let terminal = try PseudoTerminal()
        terminal.respondToPrompt("Key: ", with: "hun\u{3}")
        #expect(throws: CommandError("cancelled", "Cancelled.")) { try terminal.makeConsole().promptSecret("Key:") }
        #expect(terminal.isEchoEnabled)
    }

    @Test func promptsReadLinesFromPipedInput() throws {
        let input = Pipe()
        let errors = Pipe()
        try input.fileHandleForWriting.write(contentsOf: Data("hunter2\r\nlast".utf8))
        try input.fileHandleForWriting.close()
        let console = Console(
            environment: [:], input: input.fileHandleForReading.fileDescriptor, output: -1,
            errors: errors.writeDescriptor)
        #expect(
            try [console.promptSecret("Key:"), console.promptLine("Next:"), console.promptLine("More:")] == [
                "hunter2", "last", nil,
            ])
        #expect(errors.closeAndReadOutput().isEmpty)
        try input.fileHandleForReading.close()
    }

    @Test func outputWriteErrorFailsCommand() async {
        let errors = Pipe()
        let console = Console(environment: [:], input: -1, output: -1, errors: errors.writeDescriptor)
        #expect(await sampleProgram.run(["--version", "--json"], on: console) == .failed)
        #expect(errors.closeAndReadOutput().contains("could not be written"))
    }
}
