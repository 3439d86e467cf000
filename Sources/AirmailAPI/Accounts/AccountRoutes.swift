import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

extension Route {
    static let accounts: [Route] = [
        Route("POST", "/v1/accounts", status: 201) {
            try await $0.service.accounts.createAccount($0.decodeBody(), from: $0.makePublicCall())
        },
        Route("GET", "/v1/account") { try await $0.service.accounts.fetchAccount(of: $0.makeDeviceCall()) },
        Route("POST", "/v1/notices/{id}/dismiss") {
            try await $0.service.notices.dismissNotice(as: $0.makeDeviceCall(), $0.parseID())
        },
    ]

    /// Returns an account's status to a sync server's background jobs, which have no device token.
    static let accountStatus = Route("GET", "/v1/accounts/{id}") {
        try await $0.service.accounts.fetchStatus(for: $0.parseServiceKey(), of: $0.parseID())
    }

    static let devices: [Route] = [
        Route("GET", "/v1/devices") { try await $0.service.devices.listDevices(for: $0.makeDeviceCall()) },
        Route("PATCH", "/v1/devices/{id}") {
            try await $0.service.devices.renameDevice(as: $0.makeDeviceCall(), $0.parseID(), to: $0.decodeBody())
        },
        Route("DELETE", "/v1/devices/{id}") {
            try await $0.service.devices.revokeDevice(
                as: $0.makeDeviceCall(), $0.parseID(), isConfirmed: $0.parseFlag("confirm"))
        },
        Route("POST", "/v1/devices/revoke-others") {
            try await $0.service.devices.revokeOtherDevices(as: $0.makeDeviceCall())
        },
    ]

    static let members: [Route] = [
        Route("GET", "/v1/members") { try await $0.service.members.listMembers(for: $0.makeDeviceCall()) },
        Route("PATCH", "/v1/members/{id}") {
            try await $0.service.members.renameMember(as: $0.makeDeviceCall(), $0.parseID(), to: $0.decodeBody())
        },
        Route("DELETE", "/v1/members/{id}") {
            try await $0.service.members.removeMember(
                as: $0.makeDeviceCall(), $0.parseID(), isConfirmed: $0.parseFlag("confirm"))
        },
    ]

    static let invitations: [Route] = [
        Route("POST", "/v1/invitations", status: 201) {
            try await $0.service.invitations.createInvitation(as: $0.makeDeviceCall(), $0.decodeBody())
        },
        Route("GET", "/v1/invitations") {
            try await $0.service.invitations.listInvitations(of: $0.makeDeviceCall(), page: $0.parsePage())
        },
        Route("DELETE", "/v1/invitations/{id}") {
            try await $0.service.invitations.cancelInvitation(as: $0.makeDeviceCall(), $0.parseID())
        },
        Route("POST", "/v1/invitations/redeem", status: 201) {
            try await $0.service.invitations.redeemInvitation($0.decodeBody(), from: $0.makePublicCall())
        },
    ]

    static let adminAccounts: [Route] = [
        .admin(Admin.freezeAccount) { try await $0.service.accounts.freezeAccount(as: $0.call) },
        .admin(Admin.unfreezeAccount) { try await $0.service.accounts.unfreezeAccount(as: $0.call) },
        .admin(Admin.holdAccount) { try await $0.service.accounts.setHold(as: $0.call, to: true) },
        .admin(Admin.releaseAccount) { try await $0.service.accounts.setHold(as: $0.call, to: false) },
        .admin(Admin.flagAccount) { try await $0.service.accounts.setFlag(as: $0.call, to: true) },
        .admin(Admin.unflagAccount) { try await $0.service.accounts.setFlag(as: $0.call, to: false) },
        .admin(Admin.showDevice) { try await $0.service.devices.fetchDetail(for: $0.call) },
        .admin(Admin.revokeDevice) { try await $0.service.devices.revokeDevice(as: $0.call) },
    ]
}
