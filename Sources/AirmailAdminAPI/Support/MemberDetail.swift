import AirmailWire

/// Support's view of a current or removed member.
package struct MemberDetail: Codable, Sendable, Equatable {
    package enum RemovalCause: String, Codable, Sendable {
        /// The member removed itself.
        case left
        /// Another member removed it.
        case member
        /// Support revoked its device, in a release that had no members.
        case support
        /// Another member's recovery evicted it.
        case recovery
        /// The member joined through a recovery that was undone.
        case undo
    }

    package var memberId: ID<Member>
    package var accountId: ID<Account>
    @Nullable package var name: String?
    package var joinedAt: Instant
    /// The last use by any of the member's devices, including revoked ones.
    package var lastActiveAt: Instant
    /// The unrevoked devices, oldest first.
    package var deviceIds: [ID<Device>]
    /// Whether the member has a current key. For a removed member, a replaced key also counts.
    package var hasRecoveryKey: Bool
    package var removedAt: Instant?
    package var removalCause: RemovalCause?
    /// The member that removed this one.
    package var removedBy: ID<Member>?

    package init(
        memberId: ID<Member>, accountId: ID<Account>, name: String?, joinedAt: Instant, lastActiveAt: Instant,
        deviceIds: [ID<Device>],
        hasRecoveryKey: Bool, removedAt: Instant? = nil, removalCause: RemovalCause? = nil, removedBy: ID<Member>? = nil
    ) {
        self.memberId = memberId
        self.accountId = accountId
        self.name = name
        self.joinedAt = joinedAt
        self.lastActiveAt = lastActiveAt
        self.deviceIds = deviceIds
        self.hasRecoveryKey = hasRecoveryKey
        self.removedAt = removedAt
        self.removalCause = removalCause
        self.removedBy = removedBy
    }

    package var isRemoved: Bool { removedAt != nil }
}
