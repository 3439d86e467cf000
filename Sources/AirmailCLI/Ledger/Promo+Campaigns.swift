import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit
import TabularFile

private enum CampaignAudience {
    enum State: String, CaseIterable { case active, grace, expired }

    case all
    case states([State])
    case file(String)

    static let input = InputPair(
        OneOf(
            Flag("all", "Every account").map { _ in CampaignAudience.all },
            Option("state", "STATE", "Accounts in these states, comma-separated").choices(of: State.self)
                .map(CampaignAudience.states),
            Option("from", "FILE", "Accounts in a list, CSV or TSV file (- for standard input)").map(
                CampaignAudience.file)),
        InputPair(Option("column", "TITLE", "The id column of FILE, by header or number").optional, Option.encoding)
            .map { (column: $0, encoding: $1) }
    ).map { audience, options in
        let selection = (audience: audience, column: options.column, encoding: options.encoding)
        if case .file = audience { return selection }
        guard options.column == nil else { throw CommandError.usage("--column requires --from.") }
        guard options.encoding == nil else { throw CommandError.usage("--encoding requires --from.") }
        return selection
    }
}

extension Command {
    static let promoCampaign = Command(
        "campaign", "Grant free time to many accounts, once per account",
        details: """
            Each account receives a named campaign at most once, so the command is safe to rerun if interrupted. \
            An invalid or unknown id in FILE stops it before anything is granted. A campaign reactivates expired \
            accounts and restarts their retention period; use --state active,grace to exclude them. At a terminal, \
            the command shows the counts by state and asks for confirmation.
            """,
        example: "promo campaign march-outage --for 2w --all --reason 'Outage'",
        takes: Argument("NAME", "The campaign's name"), TimeSpanArgument.input, Option.plan, CampaignAudience.input,
        InputPair(
            Flag("dry-run", "Count the accounts by state without granting anything"), ReasonOptions.reason.optional
        ).map {
            isDryRun, reason in
            guard isDryRun || reason != nil else { throw CommandError.usage("--reason is required without --dry-run.") }
            return isDryRun ? nil : reason
        }, Flag.yes
    ) { console, name, lengthArgument, plan, selection, reason, yes in
        let admin = try console.makeAdminClient()
        let progressBar = ProgressBar(on: console)
        try lengthArgument.confirmAmbiguousUnit(on: console, yes: yes || reason == nil)
        var file: AccountFile?
        var states: [Subscription.State]?
        switch selection.audience {
        case .all: break
        case .states(let selectedStates): states = selectedStates.map { .init(rawValue: $0.rawValue) }
        case .file(let path):
            let text = try InputFile(path: path).makeTextReader(encoding: selection.encoding)
            file = try AccountFile(text, column: selection.column)
        }
        if let file, !console.isJSONOutput { console.printMessage(StyledText(file.summary, .dim)) }

        func runCampaign(isDryRun: Bool) async throws -> (total: CampaignRun.Total, summary: StyledText) {
            defer { progressBar.clear() }
            let run = CampaignRun(
                CampaignBatchRequest(name: name, length: lengthArgument.length.seconds, plan: plan), isDryRun: isDryRun,
                progress: { progressBar.draw(percent: $0, "\($1)") },
                sendBatch: {
                    try await admin.send(
                        $1 ? Admin.dryRunCampaign : Admin.advanceCampaign, body: $0, reason: $1 ? nil : reason)
                })
            let total =
                if let file { try await run.runCampaignForEntries(file.entries) } else {
                    try await run.runCampaignForAccounts(in: states)
                }
            return (total, StyledText(lines: run.formatSummary(for: total).map { console.wrapParagraph($0) }))
        }

        if reason != nil, console.isInteractive, !yes {
            console.printMessage(try await runCampaign(isDryRun: true).summary)
            guard try console.promptYesNo("Go ahead?") else { throw CommandError.cancelled }
        }
        let result = try await runCampaign(isDryRun: reason == nil)
        return Report(json: result.total, text: result.summary)
    }

    static let promoCampaignRevoke = Command(
        "campaign-revoke", "Revoke all of a campaign's grants immediately",
        details: "If interrupted, rerun the command. The campaign's name cannot be reused.",
        example: "promo campaign-revoke march-outage --reason 'Wrong length'",
        takes: Argument("NAME", "The campaign's name"), ReasonOptions.input
    ) { console, name, options in
        let admin = try console.makeAdminClient()
        try console.confirm(HelpText.formatCampaignRevocationWarning(name), yes: options.yes)
        let progressBar = ProgressBar(on: console)
        defer { progressBar.clear() }
        var step = CampaignRevocation(name: name)
        var revokedCount = 0
        repeat {
            let response = try await admin.send(Admin.revokeCampaign, body: step, reason: options.reason)
            step.after = response.cursor
            revokedCount += response.revoked
            progressBar.draw(percent: response.percent, "\(revokedCount) revoked")
        } while step.after != nil
        return Report(
            json: ["revoked": revokedCount],
            text: "Revoked the grants of \(revokedCount.formatCount("account"), .bold).")
    }
}
