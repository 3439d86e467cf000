import AirmailAdminAPI
import AirmailWire
import CommandLineKit

extension AccountScreen {
    var cases: [StyledText] {
        guard !account.openCases.isEmpty else { return [] }
        return [
            .heading("Open recovery cases"), console.renderTable(account.openCases, CaseDetail.makeColumns(at: now)),
        ]
    }
}

extension CaseDetail {
    static func makeColumns(at now: Instant) -> [Column<Self>] {
        [
            Column("CASE", .fixed) { "\($0.caseId.short)" },
            Column("OPENED (UTC)", .fixed) { $0.openedAt.formatDate(at: now) },
            Column("BY") { $0.openedBy.map { StyledText($0) } ?? StyledText("(app)", .dim) },
            Column("STATE", .wrapping) { $0.formatStatus(at: now) },
        ]
    }
}
