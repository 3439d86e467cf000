import AirmailDomain
import AirmailWire
import CommandLineKit

/// The `--reason` and `--yes` options accepted by every support command that changes data.
struct ReasonOptions: Sendable {
    static let reason = Option("reason", "TEXT", "The reason for the audit trail, such as a ticket number")
    static let input = InputPair(reason, Flag.yes).map { ReasonOptions(reason: $0, yes: $1) }

    let reason: String
    /// Whether to skip the `Console.confirm` prompt shown before an irreversible action.
    let yes: Bool
}

extension Argument {
    static let account = makeIDArgument("ID", of: "account")

    /// Returns a positional argument that accepts an id, or an id prefix that the server resolves.
    static func makeIDArgument(_ name: String, of resourceName: String) -> DerivedInput<String> {
        Argument(name, "The \(resourceName)'s id, or its first 8 or more characters").id
    }
}

extension Input<String> {
    var id: DerivedInput<String> {
        map { text in
            // The error message omits `text`, which may be a key or a code.
            guard IDPrefix(text) != nil else {
                throw CommandError.usage(
                    "Give an id, or its first 8 or more characters. `airmail account find` finds one.")
            }
            return text.filter { !$0.isWhitespace }
        }
    }
}
