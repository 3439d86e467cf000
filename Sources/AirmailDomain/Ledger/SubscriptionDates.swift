import AirmailWire

/// The dates that determine a subscription's state at any time. All are nil if the subscription never expires.
package struct SubscriptionDates: Sendable, Equatable {
    /// The values of `Subscription.State` that depend on the time, as an enum without a string.
    package enum Phase: Sendable {
        case active, grace, expired

        package var state: Subscription.State {
            switch self {
            case .active: .active
            case .grace: .grace
            case .expired: .expired
            }
        }
    }

    package var expiresAt: Instant?
    package var graceEndsAt: Instant?
    package var removalAt: Instant?

    package init(expiresAt: Instant? = nil, graceEndsAt: Instant? = nil, removalAt: Instant? = nil) {
        self.expiresAt = expiresAt
        self.graceEndsAt = graceEndsAt
        self.removalAt = removalAt
    }

    package func state(at now: Instant) -> Subscription.State { phase(at: now).state }

    func phase(at now: Instant) -> Phase {
        guard let expiresAt, now >= expiresAt else { return .active }
        return now < graceEndsAt ?? expiresAt ? .grace : .expired
    }
}
