import CommandLineKit

extension Command {
    /// The `account` command group. Each subcommand is defined in an `Account+*.swift` file in its feature's directory.
    static let account = Command(
        "account", "View and manage customer accounts",
        details: "The audit log records every read and every change under your name.",
        subcommands: [
            accountFind, accountShow, accountHistory, accountList, accountFreeze, accountUnfreeze, accountFlag,
            accountUnflag, accountNote, accountRedact,
            accountSplit, accountHold, accountRelease, accountExport, accountErase, accountCancelErasure,
        ])
}
