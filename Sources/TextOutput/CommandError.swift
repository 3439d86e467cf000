package enum ExitStatus: Int32, Sendable {
    case success, failed, usageError, halted
}

/// A command's error, printed as one line of text, or as `{code, detail}` with `--json`.
package struct CommandError: Error, Equatable {
    package let code: String
    /// Describes the error and how to fix it, in complete sentences.
    package let detail: String
    /// The individual errors, if there are several. Each is printed on its own line.
    package let causes: [String]
    package let status: ExitStatus

    package init(_ code: String, _ detail: String, causes: [String] = [], status: ExitStatus = .failed) {
        self.code = code
        self.detail = detail
        self.causes = causes
        self.status = status
    }

    package init(_ error: any Error) {
        self =
            error as? CommandError ?? (error as? any CommandErrorConvertible)?.commandError
            ?? CommandError("failed", "\(error)")
    }

    package static let cancelled = CommandError("cancelled", "Cancelled. Nothing was changed.")

    package static func usage(_ detail: String) -> CommandError {
        CommandError("wrong_usage", detail, status: .usageError)
    }
}

/// An error that provides its own code. Any other error is reported with the code `failed` and its description.
package protocol CommandErrorConvertible: Error {
    var commandError: CommandError { get }
}
