import AirmailWire

extension Admin {
    package static let freezeAccount = AdminOperation<NoContent, AccountDetail>(
        "POST", "/accounts/{id}/freeze", .change("account.freeze", role: .support), on: .account)
    package static let unfreezeAccount = AdminOperation<NoContent, AccountDetail>(
        "POST", "/accounts/{id}/unfreeze", .change("account.unfreeze", role: .support), on: .account)
    package static let holdAccount = AdminOperation<NoContent, AccountDetail>(
        "POST", "/accounts/{id}/hold", .change("account.hold", role: .support), on: .account)
    package static let releaseAccount = AdminOperation<NoContent, AccountDetail>(
        "POST", "/accounts/{id}/release", .change("account.release", role: .support), on: .account)
    package static let flagAccount = AdminOperation<NoContent, AccountDetail>(
        "POST", "/accounts/{id}/flag", .change("account.flag", role: .support), on: .account)
    package static let unflagAccount = AdminOperation<NoContent, AccountDetail>(
        "POST", "/accounts/{id}/unflag", .change("account.unflag", role: .support), on: .account)
    package static let showDevice = AdminOperation<NoContent, DeviceDetail>(
        "GET", "/devices/{id}", .read("device.show"), on: .device)
    package static let revokeDevice = AdminOperation<NoContent, DeviceDetail>(
        "POST", "/devices/{id}/revoke", .change("device.revoke", role: .support), on: .device)
}
