public struct Account: Codable, Sendable, Equatable {
    public var accountId: ID<Account>
    public var createdAt: Instant
    public var subscription: Subscription
    public var frozen: Bool
    @Nullable public var erasureAt: Instant?
    /// When the recovery key that this device's member requested without the previous key takes effect.
    @Nullable public var pendingKeyAt: Instant?
    /// True while this device's member has no recovery key, as after an import, and otherwise nil.
    public var needsRecoveryKey: Bool?
    public var openCases: [OpenCase]
    /// The notices that this device has not dismissed, newest first.
    public var notices: [Notice]

    package init(
        accountId: ID<Account>, createdAt: Instant, subscription: Subscription, frozen: Bool, erasureAt: Instant?,
        pendingKeyAt: Instant?, openCases: [OpenCase], notices: [Notice]
    ) {
        self.accountId = accountId
        self.createdAt = createdAt
        self.subscription = subscription
        self.frozen = frozen
        self.erasureAt = erasureAt
        self.pendingKeyAt = pendingKeyAt
        self.openCases = openCases
        self.notices = notices
    }
}

/// The credentials that a device receives once, when it creates or joins an account.
public struct Membership: Codable, Sendable, Equatable {
    public var accountId: ID<Account>
    public var memberId: ID<Member>
    public var deviceId: ID<Device>
    public var deviceToken: DeviceToken
    /// The member's recovery key. Present for a new member and after a recovery.
    public var recoveryKey: RecoveryKey?
    public var subscription: Subscription

    package init(
        accountId: ID<Account>, memberId: ID<Member>, deviceId: ID<Device>, deviceToken: DeviceToken,
        recoveryKey: RecoveryKey? = nil, subscription: Subscription
    ) {
        self.accountId = accountId
        self.memberId = memberId
        self.deviceId = deviceId
        self.deviceToken = deviceToken
        self.recoveryKey = recoveryKey
        self.subscription = subscription
    }
}

package struct NewDevice: Codable, Sendable {
    package var deviceName: String?

    package init(deviceName: String? = nil) {
        self.deviceName = deviceName
    }
}

package struct ServerTime: Codable, Sendable {
    package var now: Instant

    package init(now: Instant) {
        self.now = now
    }
}
