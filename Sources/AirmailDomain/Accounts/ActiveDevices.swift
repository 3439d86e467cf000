import AirmailWire

/// The devices of an account that are not revoked.
package struct ActiveDevices: Sendable {
    package let ids: [ID<Device>]

    package init(ids: [ID<Device>]) {
        self.ids = ids
    }

    package func checkDeviceLimit(limit: Int) throws(RequestError) {
        guard ids.count >= limit else { return }
        // After a plan downgrade, an account can have more devices than its limit.
        let surplus = ids.count == limit ? "one" : "\(ids.count - limit + 1)"
        throw RequestError(
            .conflict, "device_limit",
            "This account has the most devices allowed (\(limit)). Revoke \(surplus), then use the same code again.")
    }

    /// Throws if revoking `devices` would leave the account with no device, unless `isConfirmed`.
    package func checkMayRevoke(_ devices: [ID<Device>], isConfirmed: Bool) throws(RequestError) {
        guard ids.allSatisfy(devices.contains), !isConfirmed else { return }
        throw RequestError(
            .conflict, "last_device",
            "This is the account's last device: without a passkey, only support and the recovery key could bring "
                + "it back. Send ?confirm=true to revoke it anyway.")
    }
}

extension RequestError {
    package static let deviceNotFound = notFound("This account has no such device. List its devices to see their ids.")
}
