import AirmailWire

/// The notices that devices receive as a subscription expires, in chronological order.
package enum LapseNotice: String, CaseIterable, Sendable {
    case expiringSoon = "expiring_soon"
    case graceStarted = "grace_started"
    case expired
    case removalWarning = "removal_warning"

    fileprivate func isAfter(_ other: LapseNotice?) -> Bool {
        Self.allCases.prefix { $0 != self }.contains { $0 == other } || other == nil
    }
}

/// The expiry of an account's subscription, and the last notice that its devices received about it.
package struct Lapse: Sendable {
    /// The minimum time between a removal warning and the removal.
    package static let warningPeriod = TimeSpan.days(30)

    package var dates: SubscriptionDates
    package var willRenew: Bool
    package var lastNotice: LapseNotice?
    package var hasOpenPurchase = false

    package init(dates: SubscriptionDates, willRenew: Bool, lastNotice: LapseNotice? = nil) {
        self.dates = dates
        self.willRenew = willRenew
        self.lastNotice = lastNotice
    }

    /// Returns the `LapseNotice` that applies at `now` and its effective time, or nil if that notice has already been
    /// issued.
    ///
    /// The generated column `accounts.next_notice_at` must match this logic, except that it ignores open purchases.
    package func findDueNotice(at now: Instant, policy: Policy) -> (kind: LapseNotice, effectiveAt: Instant?)? {
        guard let current = currentNotice(at: now), current.isAfter(lastNotice) else { return nil }
        switch current {
        case .expiringSoon: return (current, dates.expiresAt)
        case .graceStarted, .expired: return (current, dates.graceEndsAt)
        case .removalWarning: return (current, dates.earliestRemoval(warnedAt: now, at: now, policy: policy))
        }
    }

    private func currentNotice(at now: Instant) -> LapseNotice? {
        guard let expiresAt = dates.expiresAt, let graceEndsAt = dates.graceEndsAt, let removalAt = dates.removalAt
        else { return nil }
        if now >= graceEndsAt {
            // An account is not removed while it renews or has a purchase that has not ended, so `warningPeriod` must
            // not start yet.
            return !willRenew && !hasOpenPurchase && now >= removalAt - Self.warningPeriod ? .removalWarning : .expired
        }
        // Providers report renewals late, so a renewing account gets `.graceStarted` only 1 day after `expiresAt`.
        if willRenew { return now >= expiresAt + .days(1) ? .graceStarted : nil }
        if now >= expiresAt { return .graceStarted }
        return now >= expiresAt - .days(7) ? .expiringSoon : nil
    }
}

extension SubscriptionDates {
    /// Returns `removalAt`, postponed so that the removal warning lasts 30 days, even if it has not been issued yet.
    ///
    /// An increase in `policy.retention` since the dates were stored also applies. A decrease does not.
    package func earliestRemoval(warnedAt: Instant?, at now: Instant, policy: Policy) -> Instant? {
        guard let graceEndsAt, let removalAt else { return nil }
        // A removal warning issued before `graceEndsAt` refers to an earlier expiry, so it is ignored.
        let warning = warnedAt.flatMap { $0 >= graceEndsAt ? $0 : nil } ?? max(now, graceEndsAt)
        return max(removalAt, graceEndsAt + policy.retention, warning + Lapse.warningPeriod)
    }
}
