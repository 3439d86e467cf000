import AirmailAdminAPI
import AirmailWire
import CommandLineKit

extension AccountScreen {
    private static let maxRevokedDevices = 5

    var devices: [StyledText] {
        guard !account.devices.isEmpty else { return ["\(.heading("Devices"))  none"] }
        let lastSeenColumn = Column<DeviceDetail>("LAST SEEN (UTC)", .fixed) { $0.lastSeenAt.formatDateTime(at: now) }
        return [.heading("Devices"), console.renderTable(account.devices, identityColumns + [lastSeenColumn])]
    }

    var revokedDevices: [StyledText] {
        guard !account.revokedDevices.isEmpty else { return [] }
        let columns =
            identityColumns + [
                Column("REVOKED BY", .fixed) { StyledText($0.revokedBy?.short ?? "support") },
                Column("WHEN (UTC)", .fixed) { $0.revokedAt?.formatDate(at: now) ?? "" },
            ]
        let isTruncated = account.revokedDevices.count > Self.maxRevokedDevices
        return [
            .heading(isTruncated ? "Revoked devices (the latest; `account history` has all)" : "Revoked devices"),
            console.renderTable(Array(account.revokedDevices.prefix(Self.maxRevokedDevices)), columns),
        ]
    }

    private var identityColumns: [Column<DeviceDetail>] {
        [
            Column("DEVICE", .fixed) { "\($0.deviceId.short)" },
            Column("MEMBER", .fixed) { "\($0.memberId.short)" },
            Column("NAME") { $0.displayName },
            Column("INVITED BY") { $0.invitedBy.map(formatDeviceLabel) ?? StyledText("-", .dim) },
        ]
    }

    /// Formats a device as its short id and truncated name. The id comes first because names are not unique.
    private func formatDeviceLabel(_ id: ID<Device>) -> StyledText {
        let name = (account.devices + account.revokedDevices).first { $0.deviceId == id }?.name
        return name.map { "\(id.short) \(StyledText($0).truncated(to: 7))" } ?? "\(id.short)"
    }
}
