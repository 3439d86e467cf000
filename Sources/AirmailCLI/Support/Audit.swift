import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension AuditList: PaginatedResponse {
    static var items: WritableKeyPath<Self, [AuditEntry]> { \.entries }
}

extension Command {
    static let audit = Command("audit", "View the audit log of operator actions", subcommands: [auditList])

    private static let auditList = Command(
        "list", "List reads, changes and refused requests, newest first",
        details: "Dates are in UTC unless they include a time zone. A date without a time includes the whole day.",
        example: "audit list --operator maria --since 2027-03-01 --csv",
        takes: Option("operator", "NAME", "Only entries by this operator").optional,
        Option("account", "ID", "Only entries for this account").id.optional,
        Option("since", "DATE", "Start date").date(.startOfDay).optional,
        Option("until", "DATE", "End date").date().optional,
        Option("action", "ACTION", "Only this action, such as account.freeze, or category, such as recovery").optional,
        Flag("changes", "Exclude read-only actions"), Flag("refused", "Only refused or failed actions"),
        ListOptions.input
    ) { console, operatorName, account, since, until, action, changes, refused, listing in
        if let since, let until, until < since { throw CommandError.usage("--until is before --since. Swap them.") }
        let admin = try console.makeAdminClient()
        let query: AdminClient.Query = [
            "operator": operatorName, "account": account, "since": since, "until": until, "action": action,
            "changes": changes, "refused": refused,
        ]
        let auditList = try await listing.fetchPages(Admin.listAudit, query: query, from: admin)
        return try listing.printList(auditList, on: console, emptyMessage: "No entry matches.", csv: AuditEntry.csv) {
            console.renderTable(
                $0,
                [
                    Column("WHEN (UTC)", .fixed) { $0.at.formatDateTime(at: admin.now) },
                    Column("OPERATOR") { "\($0.operatorName)" },
                    Column("ACTION") { "\($0.action)" },
                    Column("ACCOUNT", .fixed) { StyledText($0.accountId?.short ?? "") },
                ], footnote: \.footnoteText)
        }
    }
}

extension AuditEntry {
    fileprivate var footnoteText: StyledText? {
        let outcomeText = StyledText(outcome == "failed" ? outcome : "refused: \(outcome)", .red)
        let parts = [
            subject.map { "about \($0)" as StyledText }, outcome == "done" ? nil : outcomeText,
            reason.map { "reason: \($0)" as StyledText },
        ]
        .compactMap(\.self)
        return parts.isEmpty ? nil : StyledText(joining: parts, with: ", ")
    }

    fileprivate static var csv: [CSVField<Self>] {
        [
            CSVField("at") { $0.at.iso8601String }, CSVField("operator") { $0.operatorName },
            CSVField("action") { $0.action },
            CSVField("account_id") { $0.accountId }, CSVField("outcome") { $0.outcome },
            CSVField("reason") { $0.reason },
        ]
    }
}
