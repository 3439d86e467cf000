import AirmailWire

/// The account fields that the domain rules use.
package struct AccountRecord: Sendable {
    package let id: ID<Account>
    package let createdAt: Instant
    package var dates: SubscriptionDates
    package var isFrozen: Bool
    package var isRemoved: Bool
    package var erasureAt: Instant?
    package var isHeld = false
    /// Whether support has flagged the account. Approving a recovery case of a flagged account requires the admin role.
    package var isFlagged = false
    /// Whether a provider last reported that a subscription will renew.
    package var willRenew = false
    /// Whether any of the account's purchases is not known to have ended.
    package var hasOpenPurchase = false
    /// When the current `removal_warning` notice was issued.
    package var warnedAt: Instant?

    package init(
        id: ID<Account>, createdAt: Instant, dates: SubscriptionDates, isFrozen: Bool, isRemoved: Bool,
        erasureAt: Instant? = nil
    ) {
        self.id = id
        self.createdAt = createdAt
        self.dates = dates
        self.isFrozen = isFrozen
        self.isRemoved = isRemoved
        self.erasureAt = erasureAt
    }

    package func state(at now: Instant) -> Subscription.State {
        isRemoved ? .removed : dates.state(at: now)
    }

    package func access(at now: Instant) -> Access {
        isFrozen || isRemoved ? .denied : Access(in: dates.state(at: now))
    }

    package func checkNotFrozen() throws(RequestError) {
        if isFrozen { throw .accountFrozen }
    }
}

extension Access {
    package init(in state: Subscription.State) {
        self = state == .expired ? .readOnly : .full
    }
}

extension RequestError {
    package static let accountFrozen = RequestError(
        .forbidden, "account_frozen", "This account is frozen. Contact support to have it unfrozen.")
    package static let accountRemoved = RequestError(
        .unauthenticated, "account_removed", "This account has been removed. Create a new one.")
}
