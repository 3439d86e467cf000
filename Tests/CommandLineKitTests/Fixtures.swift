import Foundation
import Testing

@testable import CommandLineKit

enum Speed: String, CaseIterable {
    case slow, fast
}

struct SendResult: Encodable {
    let sentTo: String
    let copies: Int
}

let sampleProgram = Program(
    "post", version: "1.2.3", summary: "Sends letters.",
    sections: [
        Program.Section(
            "For senders",
            [
                Command(
                    "letter", "Send and weigh letters",
                    subcommands: [
                        Command(
                            "send", "Send a letter", details: String(repeating: "It goes by air. ", count: 12),
                            example: "letter send Betty --note 'Many happy returns of the day to you' --speed fast "
                                + "--copies 2",
                            takes: Argument("NAME", "Who gets it"), Option("note", "TEXT", "The letter's text"),
                            Option("copies", "N", "How many").positiveInteger.withDefault(1),
                            Option("speed", "SPEED", "How it goes").choice(of: Speed.self).optional
                        ) { _, name, note, copies, speed in
                            Report(
                                json: SendResult(sentTo: name, copies: copies),
                                text: "\(name)|\(note)|\(copies)|\(speed?.rawValue ?? "-")")
                        },
                        Command(
                            "weigh", "Weigh a letter", example: "letter weigh --empty",
                            takes: OneOf(
                                Option("grams", "N", "Its weight").positiveInteger, Flag("empty", "None").map { _ in 0 }
                            )
                        ) { _, grams in Report(json: grams, text: "\(grams) g", status: grams > 99 ? .halted : .success)
                        },
                    ])
            ]),
        Program.Section(
            "For carriers",
            [
                Command("deliver", "Deliver the post", example: "deliver", takes: Flag("late", "Fail late")) {
                    console, late in
                    if late { try console.printReport(Report(json: ["started": true], text: "Started")) }
                    throw CommandError("no_van", "The van\n  is gone.")
                }
            ]),
    ])

struct ProgramResult: Equatable {
    var status = ExitStatus.success
    var output = ""
    var errors = ""
}

func runProgram(_ arguments: [String]) async -> ProgramResult {
    let output = Pipe()
    let errors = Pipe()
    let console = Console(environment: [:], input: -1, output: output.writeDescriptor, errors: errors.writeDescriptor)
    let status = await sampleProgram.run(arguments, on: console)
    return ProgramResult(status: status, output: output.closeAndReadOutput(), errors: errors.closeAndReadOutput())
}

func runProgram(_ commandLine: String) async -> ProgramResult {
    await runProgram(commandLine.split(separator: " ").map(String.init))
}

extension Pipe {
    var writeDescriptor: Int32 { fileHandleForWriting.fileDescriptor }

    func closeAndReadOutput() -> String {
        try? fileHandleForWriting.close()
        return String(decoding: fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    }
}

/// A pseudo-terminal. The test uses the primary side, and the program under test uses the replica.
final class PseudoTerminal: Sendable {
    private let primary: StandardStream
    private let replica: Int32

    init(columns: UInt16 = 80) throws {
        var primary: Int32 = 0
        var replica: Int32 = 0
        var size = winsize(ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
        try #require(openpty(&primary, &replica, nil, nil, &size) == 0)
        self.primary = StandardStream(descriptor: primary)
        self.replica = replica
    }

    deinit {
        close(primary.descriptor)
        close(replica)
    }

    func makeConsole(_ environment: [String: String] = [:]) -> Console {
        Console(environment: environment, input: replica, output: replica, errors: replica)
    }

    var isEchoEnabled: Bool {
        var settings = termios()
        tcgetattr(replica, &settings)
        return settings.c_lflag & tcflag_t(ECHO) != 0
    }

    func readOutput(upTo terminator: String) throws -> String {
        var bytes: [UInt8] = []
        while !bytes.reversed().starts(with: terminator.utf8.reversed()), let byte = try primary.readByte() {
            bytes.append(byte)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Writes `keystrokes` from a background thread once `prompt` has been printed.
    func respondToPrompt(_ prompt: String, with keystrokes: String) {
        Thread.detachNewThread { [self] in
            _ = try? readOutput(upTo: prompt)
            try? primary.writeString(keystrokes)
        }
    }
}
