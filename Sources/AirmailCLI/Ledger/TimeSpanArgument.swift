import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

/// The parsed `--for` option of a command that adds time to an account.
struct TimeSpanArgument: Sendable {
    static let input = Option("for", "LENGTH", "The duration, such as 30d, 6mo or 1y")
        .map { text in
            let argument = try TimeSpanArgument(text)
            guard argument.length > .zero else { throw CommandError.usage("The duration must be greater than 0.") }
            return argument
        }

    let length: TimeSpan
    let mayMeanMonths: Bool

    init(_ text: String) throws {
        length = try TimeSpan(argument: text)
        mayMeanMonths = TimeSpan.mayMeanMonths(text)
    }

    /// Prompts the user to confirm that a bare `m` means minutes. Prints a warning instead if the console is not
    /// interactive or `yes` is true.
    func confirmAmbiguousUnit(on console: Console, yes: Bool) throws {
        guard mayMeanMonths else { return }
        let warning: StyledText =
            "'m' means minutes, so this gives \(length.displayText, .bold). Write 'mo' for months, or 'min'."
        guard console.isInteractive, !yes else { return console.printMessage("\("Warning:", .yellow) \(warning)") }
        try console.confirm(warning, yes: false)
    }
}

/// The parsed `--for`, `--until` or `--forever` option.
struct TermsArgument: Sendable {
    static let length = TimeSpanArgument.input.map {
        TermsArgument(terms: GrantTerms(length: $0.length.seconds), length: $0)
    }
    static let until = Option("until", "DATE", "The end time, or a date for the end of that day in UTC").date()
        .map { TermsArgument(terms: GrantTerms(until: $0)) }
    static let forever = Flag("forever", "Never expire").map { _ in TermsArgument(terms: GrantTerms(forever: true)) }

    let terms: GrantTerms
    var length: TimeSpanArgument?
}
