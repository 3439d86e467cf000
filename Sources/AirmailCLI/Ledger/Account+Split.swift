import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let accountSplit = Command(
        "split", "Create an empty account with the same remaining time",
        details: HelpText.split,
        example: "account split 3f2a9c1e --reason 'Ticket 4411: key lost'", takes: Argument.account, ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        let response = try await admin.send(Admin.splitAccount, id, reason: options.reason)
        return Report(json: response, text: response.render(on: console, at: admin.now))
    }
}

extension SplitResponse {
    func render(on console: Console, at now: Instant) -> StyledText {
        StyledText(blocks: [
            [console.wrapParagraph(formatHeadline(at: now))], ["    \(code.text, .bold)"],
            formatInstructions(at: now).map { console.wrapParagraph($0) },
            renderTransferInstructions(on: console),
        ])
    }

    private func renderTransferInstructions(on console: Console) -> [StyledText] {
        let transferLines = purchasesLeft.flatMap { purchase -> [StyledText] in
            [
                console.wrapParagraph("\(purchase.remainingPurchaseWarning):"),
                "    airmail billing link \(purchase.purchase) \(accountId.short) --transfer --reason TEXT",
            ]
        }
        guard !transferLines.isEmpty, let grants, !grants.isEmpty else { return transferLines }
        let revokeCommands: [StyledText] = grants.map { "    airmail promo revoke \($0.entryId.short) --reason TEXT" }
        let revokeHint: StyledText = console.wrapParagraph("\(revokeGrantHint):")
        return transferLines + [revokeHint] + revokeCommands
    }
}
