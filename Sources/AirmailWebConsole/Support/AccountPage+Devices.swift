import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension AccountPage {
    var devicesSection: HTML {
        let commonColumns: [TableColumn<DeviceDetail>] = [
            TableColumn("Device") { "\(HTML.id($0.deviceId)) \(redactor.renderName(of: $0))" },
            TableColumn("Member") { HTML.id($0.memberId) },
            TableColumn("Joined") { redactor.renderDate($0.createdAt) },
            TableColumn("Invited by") { $0.invitedBy.map { HTML.id($0) } ?? .mutedText("no device") },
        ]
        let lastSeen = TableColumn<DeviceDetail>("Last seen") { device in
            let revoke = renderActionLink(FormAction.revokeDevice, device.deviceId, label: "Revoke")
            return
                #"<span class="apart"><span>\#(redactor.renderRelativeTime(to: device.lastSeenAt))</span> \#(revoke)</span>"#
        }
        let activeTable = HTML.table(account.devices, commonColumns + [lastSeen], empty: "No device is signed in.")
        guard !account.revokedDevices.isEmpty else { return .section("Devices", activeTable) }
        let revokedColumn = TableColumn<DeviceDetail>("Revoked") {
            "\($0.revokedAt.map(redactor.renderDate)) by \($0.revoker)"
        }
        let revokedTable = HTML.table(account.revokedDevices, commonColumns + [revokedColumn], empty: "")
        return .section("Devices", "\(activeTable)<h3>Recently revoked</h3>\(revokedTable)")
    }
}

extension DeviceDetail {
    var revoker: HTML { revokedBy.map { HTML.id($0) } ?? "support" }
}
