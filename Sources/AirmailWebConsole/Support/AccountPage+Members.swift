import AirmailAdminAPI
import AirmailPresentation
import AirmailWire
import HTML

extension AccountPage {
    var membersSection: HTML {
        let columns: [TableColumn<MemberDetail>] = [
            TableColumn("Member") { "\(HTML.id($0.memberId)) \(redactor.renderName(of: $0))" },
            TableColumn("Status") { HTML($0.statusText) },
            TableColumn("Recovery key") { member in
                guard member.hasRecoveryKey else { return "no" }
                return member.isRemoved
                    ? "yes \(renderActionLink(FormAction.retireKey, member.memberId, label: "Retire"))" : "yes"
            },
            TableColumn("Last active") { redactor.renderRelativeTime(to: $0.lastActiveAt) },
        ]
        return .section("Members", .table(account.members, columns, empty: "Nobody has joined."))
    }
}
