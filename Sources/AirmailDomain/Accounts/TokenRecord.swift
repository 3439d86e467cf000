import AirmailWire

/// The stored state of a known device token.
package struct TokenRecord: Sendable {
    package let accountId: ID<Account>
    package let memberId: ID<Member>
    package let deviceId: ID<Device>
    package let isRevoked: Bool
    package let isFrozen: Bool
    package let isRemoved: Bool
    package let dates: SubscriptionDates

    package init(
        accountId: ID<Account>, memberId: ID<Member>, deviceId: ID<Device>, isRevoked: Bool, isFrozen: Bool,
        isRemoved: Bool,
        dates: SubscriptionDates
    ) {
        self.accountId = accountId
        self.memberId = memberId
        self.deviceId = deviceId
        self.isRevoked = isRevoked
        self.isFrozen = isFrozen
        self.isRemoved = isRemoved
        self.dates = dates
    }

    /// Returns the reason why a token is permanently invalid, or nil if it is not. Device requests, idempotent retries
    /// and validation share this rule.
    package static func terminationReason(isRemoved: Bool, isRevoked: Bool) -> Validation.Reason? {
        terminalStatus(isRemoved: isRemoved, isRevoked: isRevoked)?.invalidReason
    }

    package func status(at now: Instant) -> TokenStatus {
        Self.terminalStatus(isRemoved: isRemoved, isRevoked: isRevoked)
            ?? (isFrozen ? .frozen : .valid(dates.phase(at: now)))
    }

    private static func terminalStatus(isRemoved: Bool, isRevoked: Bool) -> TokenStatus? {
        isRemoved ? .removed : isRevoked ? .revoked : nil
    }
}

/// Whether a token is valid at a given time.
package enum TokenStatus: Sendable {
    case valid(SubscriptionDates.Phase)
    case unknown, revoked, frozen, removed

    package var invalidReason: Validation.Reason? {
        switch self {
        case .valid: nil
        case .unknown: .unknown
        case .revoked: .revoked
        case .frozen: .frozen
        case .removed: .removed
        }
    }
}

extension RequestError {
    /// Creates the device-facing error that corresponds to the validation `reason`.
    package init(invalidToken reason: Validation.Reason) {
        self =
            switch reason {
            case .revoked: .deviceRevoked
            case .removed: .accountRemoved
            case .frozen: .accountFrozen
            default: .tokenUnknown
            }
    }

    package static let tokenUnknown = RequestError(
        .unauthenticated, "token_unknown", "This device token is not known. Create an account or join one with a code.")
    package static let deviceRevoked = RequestError(
        .unauthenticated, "device_revoked",
        "This device has been revoked. Ask a member for an invitation to join again.")
}
