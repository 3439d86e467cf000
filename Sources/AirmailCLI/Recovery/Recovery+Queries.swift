import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension CaseList: PaginatedResponse {
    static var items: WritableKeyPath<Self, [CaseDetail]> { \.cases }
}

extension Command {
    static let recoveryList = Command(
        "list", "List open cases, newest first", example: "recovery list --account 3f2a9c1e --ended",
        takes: Option("account", "ID", "Only cases for this account").id.optional,
        Flag("ended", "Include cases that have ended"), ListOptions.input
    ) { console, account, includesEnded, listing in
        let admin = try console.makeAdminClient()
        let list = try await listing.fetchPages(
            Admin.listCases, query: ["account": account, "all": includesEnded], from: admin)
        let emptyMessage: StyledText =
            includesEnded ? "There are no cases." : "No case is open. Add --ended to see the others."
        return try listing.printList(list, on: console, emptyMessage: emptyMessage, csv: CaseDetail.csv) {
            var columns = CaseDetail.makeColumns(at: admin.now)
            columns.insert(Column("ACCOUNT", .fixed) { "\($0.accountId.short)" }, at: 1)
            return console.renderTable($0, columns) { recovery in
                let remarks = [recovery.remarks?.reason, recovery.remarks?.notes.first?.text.map { "Note: \($0)" }]
                    .compactMap { $0 }
                return remarks.isEmpty
                    ? nil : StyledText(joining: remarks.map { StyledText($0).truncated(to: 140) }, with: " / ")
            }
        }
    }

    static let recoveryShow = Command(
        "show", "Show a case, its verification questions and its next step", example: "recovery show 5d0e77b2",
        takes: Argument.recoveryCase
    ) { console, id in
        let workflow = try RecoveryWorkflow(console)
        let recovery = try await workflow.fetchCase(id)
        return Report(json: recovery, text: workflow.makeScreen(recovery).text)
    }
}

extension CaseDetail {
    fileprivate static var csv: [CSVField<Self>] {
        [
            CSVField("case_id") { $0.caseId }, CSVField("account_id") { $0.accountId },
            CSVField("status") { $0.status.rawValue }, CSVField("opened_at") { $0.openedAt.iso8601String },
            CSVField("opened_by") { $0.openedBy }, CSVField("verified_by") { $0.verifiedBy },
            CSVField("approved_by") { $0.approvedBy }, CSVField("completed_at") { $0.completedAt?.iso8601String },
        ]
    }
}
