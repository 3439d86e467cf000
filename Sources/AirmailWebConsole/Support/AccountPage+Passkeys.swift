import AirmailAdminAPI
import AirmailPresentation
import AirmailWire
import HTML

extension AccountPage {
    /// Empty if the account has no passkey or restore key.
    var passkeysSection: HTML {
        guard !account.passkeys.isEmpty else { return "" }
        let columns: [TableColumn<Passkey>] = [
            TableColumn("Kind") { HTML($0.kind.displayText) },
            TableColumn("Member") { HTML.id($0.memberId) },
            TableColumn("Added") { redactor.renderDate($0.createdAt) },
            TableColumn("Last used") { $0.lastUsedAt.map(redactor.renderDate) ?? .mutedText("never") },
            TableColumn("Device") { passkey in
                let isSignedIn = account.devices.contains { $0.deviceId == passkey.deviceId }
                let revoke = renderActionLink(FormAction.revokeDevice, passkey.deviceId, label: "Revoke")
                return "\(HTML.id(passkey.deviceId)) \(isSignedIn ? "" : HTML.mutedText("signed out")) \(revoke)"
            },
        ]
        return .section("Passkeys", .table(account.passkeys, columns, empty: ""))
    }
}
