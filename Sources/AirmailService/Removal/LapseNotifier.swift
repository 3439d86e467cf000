import AirmailDomain
import AirmailWire
import Postgres

struct DueNotice: Sendable {
    let accountId: ID<Account>
    let kind: LapseNotice
    let effectiveAt: Instant?
    /// Whether the expiry or end of grace that the notice reports is no later than the import of the account. A stale
    /// notice is marked as issued but not posted.
    var isStale = false
}

extension LapseNotice: PostgresValue {}

/// Issues and withdraws the notices of a lapsing subscription. The last notice issued is stored in `accounts`.
struct LapseNotifier {
    let tx: Transaction

    func makeDueNotice(_ row: Row) throws -> DueNotice? {
        let dates = SubscriptionDates(
            expiresAt: try row["expires_at"], graceEndsAt: try row["grace_ends_at"], removalAt: try row["removal_at"])
        var lapse = Lapse(dates: dates, willRenew: try row["will_renew"], lastNotice: try row["lapse_notice"])
        lapse.hasOpenPurchase = try row["has_open_purchase"]
        guard let due = lapse.findDueNotice(at: tx.now, policy: tx.policy) else { return nil }
        var notice = DueNotice(accountId: try row["id"], kind: due.kind, effectiveAt: due.effectiveAt)
        let eventTimes: [LapseNotice: Instant?] = [.graceStarted: dates.expiresAt, .expired: dates.graceEndsAt]
        if let importedAt = try row["imported_at"] as Instant?, case let eventTime?? = eventTimes[due.kind] {
            notice.isStale = eventTime <= importedAt
        }
        return notice
    }

    /// - Parameter notices: The due notices for a subset of `lockedAccounts`.
    func issueNotices(_ notices: [DueNotice], among lockedAccounts: LockedAccounts) throws {
        let noticesByAccount = Dictionary(notices.map { ($0.accountId, $0) }) { first, _ in first }
        let accounts = lockedAccounts.intersection(noticesByAccount.keys)
        let due = accounts.ids.compactMap { noticesByAccount[$0] }
        let noticedAt = try tx.sweepState.fetchState(locking: false).noticeTimestamp(at: tx.clocks.later)
        try tx.accounts.recordLapseNotices(accounts, with: due.map(\.kind), at: noticedAt)
        let noticesToPost = due.filter { !$0.isStale }
        try tx.notices.postLapseNotices(noticesToPost, to: accounts.intersection(noticesToPost.map(\.accountId)))
    }

    /// Withdraws the removal warning, so that a new one is issued with the full warning period.
    func withdrawRemovalWarning(of account: LockedAccount) throws {
        try withdrawRemovalWarnings(of: LockedAccounts(account))
    }

    func withdrawRemovalWarnings(of accounts: LockedAccounts) throws {
        guard !accounts.ids.isEmpty else { return }
        try tx.notices.withdrawClearedLapseNotices(
            of: tx.accounts.clearLapseNotice(of: accounts, among: [.removalWarning]))
    }

    /// Restarts the 30-day warning period after a recovery, because the customer had no device to receive the warning
    /// on.
    func restartRemovalWarning(of account: LockedAccount) throws {
        guard try tx.accounts.restartRemovalWarning(of: account) else { return }
        let date = try tx.accounts.fetchAccount(account.id).removalAt(at: tx.now, policy: tx.policy)
        try tx.notices.updateEffectiveDate(.removalWarning, of: account, to: date)
    }

    /// Withdraws one batch of lapse notices whose `lapse_noticed_at` is over 1 h in the future, and returns the number
    /// of accounts affected.
    func withdrawFutureDatedBatch() throws -> Int {
        let cutoff = try tx.sweepState.fetchState(locking: false).noticeTimestamp(at: tx.clocks.later) + .hours(1)
        let accounts = try tx.accounts.lockAvailableAccounts(
            where: """
                lapse_notice = ANY(\(LapseNotice.allCases)) AND lapse_noticed_at > \(cutoff)
                ORDER BY lapse_notice, lapse_noticed_at LIMIT \(Sweep.batchSize)
                """)
        guard !accounts.ids.isEmpty else { return 0 }
        try tx.notices.withdrawClearedLapseNotices(
            of: tx.accounts.clearLapseNotice(of: accounts, among: LapseNotice.allCases))
        return accounts.ids.count
    }
}

extension Transaction {
    var lapses: LapseNotifier { LapseNotifier(tx: self) }
}
