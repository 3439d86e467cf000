import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let accountFlag = Command(
        "flag", "Require an admin for every recovery of the account",
        details: HelpText.flag,
        example: "account flag 3f2a9c1e --reason 'Separated; the ex has the key'", takes: Argument.account,
        ReasonOptions.input
    ) { console, id, options in
        let account = try await console.makeAdminClient().send(Admin.flagAccount, id, reason: options.reason)
        return Report(
            json: account,
            text: "Account \(account.accountId.short, .bold) is flagged: recovery requires the admin role.")
    }

    static let accountUnflag = Command(
        "unflag", "Remove an account's flag", example: "account unflag 3f2a9c1e --reason 'Ticket 4411: resolved'",
        takes: Argument.account, ReasonOptions.input
    ) { console, id, options in
        let account = try await console.makeAdminClient().send(Admin.unflagAccount, id, reason: options.reason)
        return Report(json: account, text: "Flag removed from account \(account.accountId.short, .bold).")
    }
}
