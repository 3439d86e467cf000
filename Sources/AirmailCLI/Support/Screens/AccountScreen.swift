import AirmailAdminAPI
import AirmailWire
import CommandLineKit

/// Renders the output of `account show`. Each section is defined in an extension file, and empty sections are omitted.
struct AccountScreen {
    let account: AccountDetail
    let now: Instant
    let console: Console

    var text: StyledText {
        let sections = [
            heading, alerts, subscription, purchases, ledger, members, devices, revokedDevices, passkeys, cases, notes,
            history,
        ]
        return console.wrapToTerminal(StyledText(blocks: sections))
    }

    private var heading: [StyledText] {
        ["Account \(account.accountId, .bold)", "Created \(account.createdAt.formatTimestamp(at: now))"]
    }

    private var alerts: [StyledText] {
        let openCaseWarning: StyledText = """
            \("A recovery case is open.", .yellow) The dates, names and payments on this screen are the answers to its \
            questions: do not share them with the caller.
            """
        return (account.formatAlerts(at: now) + (account.openCases.isEmpty ? [] : [openCaseWarning])).map {
            console.wrapParagraph($0)
        }
    }
}
