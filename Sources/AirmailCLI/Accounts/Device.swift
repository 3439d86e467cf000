import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let device = Command("device", "Manage a customer's devices", subcommands: [deviceRevoke])

    private static let deviceRevoke = Command(
        "revoke", "Permanently sign a device out",
        details: HelpText.revokeDevice,
        example: "device revoke 9b41d07a --reason 'Ticket 4411: phone stolen'",
        takes: Argument.makeIDArgument("ID", of: "device"), ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        var id = id
        if !options.yes {
            let device = try await admin.send(Admin.showDevice, id)
            if let revokedAt = device.revokedAt, !device.holdsPasskey {
                let text: StyledText =
                    "Device \(device.deviceId.short, .bold) was revoked on \(revokedAt.formatTimestamp(at: admin.now))."
                return Report(json: device, text: text)
            }
            let account = try await admin.send(Admin.showAccount, device.accountId)
            let lastSeen = device.lastSeenAt.formatRelativeTime(to: admin.now)
            try console.confirm(account.formatRevocationWarning(for: device, lastSeen: lastSeen), yes: false)
            id = device.deviceId.description
        }
        let device = try await admin.send(Admin.revokeDevice, id, reason: options.reason)
        return Report(json: device, text: "Device \(device.deviceId.short, .bold) (\(device.displayName)) is revoked.")
    }
}
