import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Schedules, postpones and cancels erasures. The date is stored in `accounts`, and the sweep performs the removal.
struct ErasureScheduler {
    /// The effect of an eviction on an account's erasure.
    enum Update {
        case unchanged
        case cancel
        case postpone(from: Instant)
    }

    let tx: Transaction

    /// Records the member's consent, and schedules the erasure if no other member's consent is missing. Otherwise
    /// notifies those members, commits and throws `erasure_needs_consent`.
    func requestErasure(by deviceContext: LockedDeviceContext) throws -> PendingErasure {
        let account = deviceContext.account
        try tx.erasureRequests.upsertRequest(of: deviceContext)
        guard account.erasureAt == nil else { return try scheduleErasure(of: account, isByAdmin: false) }
        try tx.erasureRequests.deleteRequests(of: account, where: "requested_at <= \(tx.now - Erasure.requestLifetime)")
        let missingMembers = try tx.erasureRequests.fetchMembersWithoutConsent(of: account.id)
        guard !missingMembers.isEmpty else { return try scheduleErasure(of: account, isByAdmin: false) }
        try tx.events.record(.erasureConsented, of: account, device: deviceContext.deviceId)
        try postConsentNotices(to: missingMembers, of: account, ["device_id": JSONValue(deviceContext.deviceId)])
        throw CommittedRequestError(requestError: .erasureNeedsConsent(of: missingMembers.map(Member.init)))
    }

    /// Schedules the erasure of `account`. A repeated call does not change the date.
    func scheduleErasure(of account: LockedAccount, isByAdmin: Bool) throws -> PendingErasure {
        let effectiveAt =
            try account.erasureAt
            ?? Erasure.computeEffectiveDate(requestedAt: tx.now, lastEviction: fetchLastEvictionTime(in: account.id))
        try tx.accounts.scheduleErasure(of: account, at: effectiveAt, isByAdmin: isByAdmin)
        if account.erasureAt == nil {
            let details = ["effective_at": JSONValue(effectiveAt), "device_id": JSONValue(tx.actor.deviceId)]
            try tx.events.record(
                .erasureRequested, of: account, device: tx.actor.deviceId, ["effective_at": JSONValue(effectiveAt)])
            try tx.notices.withdrawNotices(.erasureNeedsConsent, of: account)
            try tx.notices.postNotice(.erasurePending, of: account, details.filter { $0.value != .null })
        }
        return PendingErasure(effectiveAt: effectiveAt, stillBilling: account.willRenew)
    }

    /// Cancels the scheduled erasure and withdraws every member's request.
    func cancelErasure(of account: LockedAccount) throws {
        let hadRequests = try tx.erasureRequests.deleteRequests(of: account)
        guard try tx.accounts.clearErasure(of: account) || hadRequests else { return }
        try announceCancellation(of: account)
    }

    /// Cancels a due erasure that lacks the consent of `members`, who joined or returned during its waiting period. The
    /// other members' requests remain until they expire.
    func cancelErasure(of account: LockedAccount, lackingConsentOf members: [MemberDetail]) throws {
        guard try tx.accounts.clearErasure(of: account) else { return }
        try announceCancellation(of: account)
        try postConsentNotices(to: members, of: account)
    }

    /// Returns what happens to the erasure when `devices` are revoked or `members` are removed by someone else. If one of them
    /// requested the erasure, it is cancelled. Otherwise, an eviction by a device postpones it. Signing out and leaving
    /// are not evictions, because customers normally do so after requesting erasure.
    func fetchUpdate(for account: LockedAccount, afterEvicting devices: [ID<Device>], members: [ID<Member>]) throws
        -> Update
    {
        guard !devices.isEmpty || !members.isEmpty else { return .unchanged }
        let row = try tx.memoized.query(
            """
            SELECT erasure_at, EXISTS (
                SELECT FROM erasure_requests
                WHERE account_id = accounts.id AND (device_id = ANY(\(devices)) OR member_id = ANY(\(members)))
            ) AS is_requester
            FROM accounts WHERE id = \(account.id)
            """
        ).requireFirstRow()
        if try row["is_requester"] { return .cancel }
        guard tx.actor.deviceId != nil, let erasureAt = try row["erasure_at"] as Instant? else { return .unchanged }
        return .postpone(from: erasureAt)
    }

    func applyUpdate(_ update: Update, to account: LockedAccount) throws {
        switch update {
        case .unchanged: break
        case .cancel: try cancelErasure(of: account)
        case .postpone(let oldDate):
            try postponeErasure(of: account, from: oldDate, to: tx.now + Erasure.delayAfterEviction)
        }
    }

    /// Postpones the erasure by the time that the account was frozen, during which no device could cancel it.
    func resumeErasure(of account: LockedAccount) throws {
        guard let erasureAt = account.erasureAt else { return }
        try postponeErasure(of: account, from: erasureAt, to: erasureAt + fetchPausedDuration(of: account.id))
    }

    /// Returns how long the freeze has paused the erasure of `account`, or zero if the account is not frozen.
    func fetchPausedDuration(of account: ID<Account>) throws -> TimeSpan {
        let pausedAt: Instant? = try tx.fetchOptionalValue(
            "SELECT greatest(erasure_asked_at, frozen_at) FROM accounts WHERE id = \(account) AND frozen_at IS NOT NULL"
        )
        return pausedAt.map { max(.zero, tx.now - $0) } ?? .zero
    }

    func postponeErasure(of account: LockedAccount, from oldDate: Instant, to date: Instant) throws {
        guard date > oldDate else { return }
        try tx.accounts.scheduleErasure(of: account, at: date)
        try tx.notices.updateEffectiveDate(.erasurePending, of: account, to: date)
        try tx.events.record(.erasurePostponed, of: account, ["effective_at": JSONValue(date)])
    }

    private func announceCancellation(of account: LockedAccount) throws {
        try tx.notices.withdrawNotices(.erasurePending, of: account)
        try tx.notices.withdrawNotices(.erasureNeedsConsent, of: account)
        try tx.events.record(.erasureCancelled, of: account)
    }

    /// Replaces the account's `erasureNeedsConsent` notices with one for each of `members` that has a device.
    private func postConsentNotices(
        to members: [MemberDetail], of account: LockedAccount, _ details: [String: JSONValue] = [:]
    ) throws {
        try tx.notices.withdrawNotices(.erasureNeedsConsent, of: account)
        for member in members where !member.deviceIds.isEmpty {
            try tx.notices.postNotice(.erasureNeedsConsent, of: account, toMember: member.memberId, details)
        }
    }

    /// Returns the last time that a device revoked another device or removed another member. A completed recovery also
    /// counts, so that the new device cannot erase the account while the recovery can still be undone.
    private func fetchLastEvictionTime(in account: ID<Account>) throws -> Instant? {
        try tx.fetchOptionalValue(
            """
            SELECT greatest(
                (SELECT max(revoked_at) FROM devices WHERE account_id = \(account) AND revoked_by <> id),
                (SELECT max(removed_at) FROM members WHERE account_id = \(account) AND removal_cause = 'member'),
                (SELECT max(completed_at) FROM recovery_cases WHERE account_id = \(account)))
            """)
    }

}

extension Transaction {
    var erasures: ErasureScheduler { ErasureScheduler(tx: self) }
}
