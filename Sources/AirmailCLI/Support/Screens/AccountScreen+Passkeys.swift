import AirmailPresentation
import AirmailWire
import CommandLineKit

extension AccountScreen {
    var passkeys: [StyledText] {
        guard !account.passkeys.isEmpty else { return [] }
        let columns: [Column<Passkey>] = [
            Column("KIND", .fixed) { StyledText($0.kind.displayText) },
            Column("MEMBER", .fixed) { "\($0.memberId.short)" },
            Column("DEVICE", .fixed) { "\($0.deviceId.short)" },
            Column("ADDED (UTC)", .fixed) { $0.createdAt.formatDate(at: now) },
            Column("LAST USED (UTC)", .fixed) { $0.lastUsedAt?.formatDate(at: now) ?? StyledText("never", .dim) },
        ]
        return [.heading("Passkeys"), console.renderTable(account.passkeys, columns)]
    }
}
