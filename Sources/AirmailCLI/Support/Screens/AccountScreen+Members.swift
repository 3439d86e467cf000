import AirmailAdminAPI
import AirmailPresentation
import AirmailWire
import CommandLineKit

extension AccountScreen {
    var members: [StyledText] {
        guard !account.members.isEmpty else { return [] }
        let columns: [Column<MemberDetail>] = [
            Column("MEMBER", .fixed) { "\($0.memberId.short)" },
            Column("NAME") { $0.name.map { StyledText($0) } ?? StyledText("-", .dim) },
            Column("STATUS", .fixed) { StyledText($0.statusText) },
            Column("KEY", .fixed) { $0.hasRecoveryKey ? "yes" : "no" },
            Column("LAST ACTIVE (UTC)", .fixed) { $0.lastActiveAt.formatDate(at: now) },
        ]
        return [.heading("Members"), console.renderTable(account.members, columns)]
    }
}
