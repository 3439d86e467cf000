import AirmailWire

package enum RemovalCause: String, Sendable, Codable {
    case lapse, erasure
}

/// The state that determines whether an account is removed. The state is read under the account's lock.
package struct RemovalCheck: Sendable {
    package var account: AccountRecord
    package var hasOpenCase: Bool

    package init(account: AccountRecord, hasOpenCase: Bool) {
        self.account = account
        self.hasOpenCase = hasOpenCase
    }

    /// Returns the reason to remove the account at `now`, or nil if it must be kept.
    package func findRemovalCause(at now: Instant, policy: Policy) -> RemovalCause? {
        guard !account.isRemoved, !account.isHeld, !account.isFrozen, !hasOpenCase else { return nil }
        if let erasureAt = account.erasureAt, now >= erasureAt { return .erasure }
        guard !account.willRenew, !account.hasOpenPurchase, let removalAt = account.removalAt(at: now, policy: policy)
        else { return nil }
        return now >= removalAt ? .lapse : nil
    }
}

extension AccountRecord {
    /// Returns the removal date that is shown to customers and support.
    package func removalAt(at now: Instant, policy: Policy) -> Instant? {
        isRemoved ? dates.removalAt : dates.earliestRemoval(warnedAt: warnedAt, at: now, policy: policy)
    }
}

extension RequestError {
    package static func erasureNeedsConsent(of members: [Member]) -> RequestError {
        var requestError = RequestError(
            .conflict, "erasure_needs_consent",
            "The request is recorded and counts for 30 days. The erasure starts once everyone in `members` has "
                + "requested it too.")
        requestError.members = members
        return requestError
    }
}

package enum Erasure {
    /// How long a member's request counts towards starting an erasure.
    package static let requestLifetime = TimeSpan.days(30)

    /// The delay before an erasure that follows an eviction (a device revoking another device or removing another
    /// member, or a completed recovery). Evicted members can recover the account during this delay, so an intruder
    /// cannot remove them and erase the account immediately.
    package static let delayAfterEviction = TimeSpan.days(30)

    /// Returns when an erasure takes effect. `lastEviction` is the time of the account's latest eviction.
    package static func computeEffectiveDate(requestedAt now: Instant, lastEviction: Instant?) -> Instant {
        max(now + .days(14), lastEviction.map { $0 + delayAfterEviction } ?? now)
    }
}
