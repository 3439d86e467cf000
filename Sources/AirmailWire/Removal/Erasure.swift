/// A requested erasure that has not taken effect yet.
public struct PendingErasure: Codable, Sendable, Equatable {
    /// The earliest time at which the account can be removed.
    public var effectiveAt: Instant
    /// Whether a subscription still renews. The customer must cancel it with the provider, because Airmail cannot.
    public var stillBilling: Bool

    package init(effectiveAt: Instant, stillBilling: Bool) {
        self.effectiveAt = effectiveAt
        self.stillBilling = stillBilling
    }
}

/// The data stored about an account, excluding secrets.
public struct AccountExport: Codable, Sendable, Equatable {
    public var accountId: ID<Account>
    public var exportedAt: Instant
    public var subscription: Subscription
    /// The records, keyed by kind, such as `devices` and `history`.
    public var records: [String: [JSONValue]]

    package init(
        accountId: ID<Account>, exportedAt: Instant, subscription: Subscription, records: [String: [JSONValue]]
    ) {
        self.accountId = accountId
        self.exportedAt = exportedAt
        self.subscription = subscription
        self.records = records
    }
}

extension Notice.Kind {
    public static let expiringSoon = Self(rawValue: "expiring_soon")
    public static let graceStarted = Self(rawValue: "grace_started")
    public static let expired = Self(rawValue: "expired")
    public static let removalWarning = Self(rawValue: "removal_warning")
    public static let erasurePending = Self(rawValue: "erasure_pending")
    /// Another member requested erasure, which starts only if this device's member requests it too.
    public static let erasureNeedsConsent = Self(rawValue: "erasure_needs_consent")
}

extension Event.Kind {
    public static let accountHeld = Self(rawValue: "account.held")
    public static let accountReleased = Self(rawValue: "account.released")
    public static let accountRemoved = Self(rawValue: "account.removed")
    public static let erasureConsented = Self(rawValue: "erasure.consented")
    public static let erasureRequested = Self(rawValue: "erasure.requested")
    public static let erasurePostponed = Self(rawValue: "erasure.postponed")
    public static let erasureCancelled = Self(rawValue: "erasure.cancelled")
}
