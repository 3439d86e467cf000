import Foundation

/// A command's environment variables and standard streams. Results go to standard output. Prompts, progress and errors
/// go to standard error, so that the output can always be piped.
package struct Console: Sendable {
    package let environment: [String: String]
    package internal(set) var isJSONOutput = false
    let input: StandardStream
    let output: StandardStream
    let errors: StandardStream
    private let outputState = OutputState()

    package init(environment: [String: String], input: Int32, output: Int32, errors: Int32) {
        self.environment = environment
        self.input = StandardStream(descriptor: input)
        self.output = StandardStream(descriptor: output)
        self.errors = StandardStream(descriptor: errors)
    }

    /// Creates a console on the process's standard streams. Call this before any file is opened.
    static func makeStandardConsole() -> Console {
        signal(SIGPIPE, SIG_IGN)
        // Reopen closed standard descriptors. Otherwise the next socket would reuse the number and receive the output.
        for descriptor in STDIN_FILENO...STDERR_FILENO where fcntl(descriptor, F_GETFD) < 0 {
            _ = open("/dev/null", O_RDONLY)
        }
        return Console(
            environment: ProcessInfo.processInfo.environment, input: STDIN_FILENO, output: STDOUT_FILENO,
            errors: STDERR_FILENO)
    }

    /// Whether standard input and standard error are both terminals, so that the user can answer a prompt.
    package var isInteractive: Bool { input.isTerminal && errors.isTerminal }
    /// Whether standard input is a terminal, which reaches EOF only when the user sends it.
    package var isInputTerminal: Bool { input.isTerminal }
    /// The width of the output terminal in columns, or 80 if the output is not a terminal.
    package var width: Int { output.columnCount ?? 80 }

    /// Writes `report` to standard output. Returns false instead of throwing if the reader, such as `head`, has closed
    /// the pipe.
    @discardableResult
    package func printReport(_ report: Report) throws -> Bool {
        let content = isJSONOutput || report.isJSONOnly ? try report.encodeJSON() : render(report.text, for: output)
        guard let content, !content.isEmpty else { return true }
        outputState.markResultWritten()
        do {
            try output.writeString(content + "\n")
            return true
        } catch {
            guard error.code != .EPIPE else { return false }
            let cause = String(cString: strerror(error.code.rawValue))
            throw CommandError("output_failed", "The command ran, but its output could not be written: \(cause).")
        }
    }

    /// Writes `text` to standard error, word-wrapped if that is a terminal.
    package func printMessage(_ text: StyledText) {
        try? errors.writeString(render(errors.columnCount.map(text.wrapLongLines) ?? text, for: errors) + "\n")
    }

    func printError(_ commandError: CommandError, from program: String) {
        // Standard output must hold one JSON document, so an error after a result goes to standard error.
        if isJSONOutput, !outputState.hasResult {
            let detail = ([commandError.detail] + commandError.causes).joined(separator: " ")
            if (try? printReport(Report(json: ["code": commandError.code, "detail": detail], text: ""))) == true {
                return
            }
        }
        let detail = commandError.detail.split(whereSeparator: \.isNewline).map {
            $0.trimmingCharacters(in: .whitespaces)
        }
        let headline: StyledText = "\(program + ":", .red) \(detail.joined(separator: " "))"
        printMessage(StyledText(lines: [headline] + commandError.causes.map { "  \($0)" }))
    }

    func render(_ text: StyledText, for stream: StandardStream) -> String {
        let isColorEnabled = environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
        return text.render(usesColor: isColorEnabled && stream.isTerminal)
    }
}

private final class OutputState: @unchecked Sendable {
    private let lock = NSLock()
    private var isResultWritten = false

    var hasResult: Bool { lock.withLock { isResultWritten } }
    func markResultWritten() { lock.withLock { isResultWritten = true } }
}
