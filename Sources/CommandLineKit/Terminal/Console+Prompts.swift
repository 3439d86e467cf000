import Foundation

private let controlC: UInt8 = 3
private let maxLineBytes = 65_536

extension Console {
    /// Prints `consequence` and prompts for confirmation, unless `yes` is true. Throws if the user declines or the
    /// console is not interactive.
    package func confirm(_ consequence: StyledText, yes: Bool) throws {
        guard !yes else { return }
        guard isInteractive else {
            let detail = "\(consequence.plain) Confirmation requires a terminal: add --yes to continue."
            throw CommandError("confirmation_needed", detail, status: .usageError)
        }
        printMessage(wrapParagraph(consequence))
        guard try promptYesNo("Go ahead?") else { throw CommandError.cancelled }
    }

    /// Prompts with `question` and returns true only for "y" or "yes", in any case.
    package func promptYesNo(_ question: StyledText) throws -> Bool {
        ["y", "yes"].contains(try promptLine("\(question) [y/N]")?.lowercased())
    }

    /// Reads and trims one line of input, or returns nil at EOF. Prints `question` only if the input is a terminal.
    package func promptLine(_ question: StyledText) throws -> String? {
        if input.isTerminal { try? errors.writeString(render(question, for: errors) + " ") }
        return try readInputLine()
    }

    /// Reads one line like `promptLine`, with terminal echo disabled.
    package func promptSecret(_ question: StyledText) throws -> String? {
        var originalAttributes = termios()
        guard tcgetattr(input.descriptor, &originalAttributes) == 0 else { return try readInputLine() }
        // Make Ctrl-C end the line instead of raising SIGINT, which would exit with echo still disabled.
        var noEchoAttributes = originalAttributes
        noEchoAttributes.c_lflag &= ~tcflag_t(ECHO | ISIG)
        withUnsafeMutableBytes(of: &noEchoAttributes.c_cc) { $0[Int(VEOL)] = controlC }
        guard tcsetattr(input.descriptor, TCSANOW, &noEchoAttributes) == 0 else {
            throw CommandError(
                "input_failed", "Terminal echo cannot be disabled. Pipe the secret to standard input instead.")
        }
        defer {
            // TCSAFLUSH discards the unread lines of a pasted secret, which the shell would otherwise execute.
            tcsetattr(input.descriptor, TCSAFLUSH, &originalAttributes)
            printMessage("")
        }
        return try promptLine(question)
    }

    private func readInputLine() throws -> String? {
        var line: [UInt8] = []
        while true {
            let byte = try input.readByte()
            if byte == nil, line.isEmpty { return nil }
            guard let byte, byte != UInt8(ascii: "\n") else {
                return String(decoding: line, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
            }
            guard byte != controlC || !input.isTerminal else { throw CommandError("cancelled", "Cancelled.") }
            guard line.count < maxLineBytes else {
                throw CommandError("input_failed", "A line of input is over 64 KiB.")
            }
            line.append(byte)
        }
    }
}
