public struct Device: Codable, Sendable, Equatable {
    public var deviceId: ID<Device>
    public var memberId: ID<Member>
    @Nullable public var name: String?
    public var createdAt: Instant
    /// The time of the device's last request or validation. The value may lag by 15 minutes.
    public var lastSeenAt: Instant
    @Nullable public var invitedBy: ID<Device>?
    /// Whether this is the device that made the request.
    public var current: Bool
    /// Whether the device has signed out, and is listed only because it holds a passkey. Revoking it ends the passkey.
    public var signedOut: Bool

    package init(
        deviceId: ID<Device>, memberId: ID<Member>, name: String?, createdAt: Instant, lastSeenAt: Instant,
        invitedBy: ID<Device>?, current: Bool, signedOut: Bool
    ) {
        self.deviceId = deviceId
        self.memberId = memberId
        self.name = name
        self.createdAt = createdAt
        self.lastSeenAt = lastSeenAt
        self.invitedBy = invitedBy
        self.current = current
        self.signedOut = signedOut
    }
}

package struct DeviceList: Codable, Sendable {
    package var devices: [Device]

    package init(devices: [Device]) {
        self.devices = devices
    }
}

package struct DeviceRename: Codable, Sendable {
    package var name: String

    package init(name: String) {
        self.name = name
    }
}

package struct RevokedCount: Codable, Sendable {
    package var revoked: Int

    package init(revoked: Int) {
        self.revoked = revoked
    }
}
