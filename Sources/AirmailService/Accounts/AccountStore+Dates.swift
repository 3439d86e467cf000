import AirmailDomain
import AirmailWire
import Postgres

/// Writes the `accounts` columns that are derived from the ledger, lapses, erasures and removal.
extension AccountStore {
    /// Stores each account's ledger summary, and returns the accounts that changed. `removal_at` is kept if
    /// `grace_ends_at` is unchanged, and `lapse_notice` is kept if `expires_at` is also unchanged.
    func saveLedgerSummaries(_ results: [(id: ID<Account>, standing: Ledger.Summary)], in accounts: LockedAccounts)
        throws
        -> LockedAccounts
    {
        let summaries = results.map(\.standing)
        // Pass each array as text, because `unnest` would flatten an array of arrays.
        let sources = summaries.map { $0.sources.map(\.rawValue).joined(separator: ",") }
        let ends = summaries.map { $0.sourceEnds.map(\.description).joined(separator: ",") }
        let plans = summaries.map(\.plans.namesText)
        let planEnds = summaries.map(\.plans.endsText)
        // `expiring_soon` and `removal_warning` do not apply to a subscription that will renew.
        let keepsNotice: SQL = """
            accounts.expires_at = new.expires_at AND accounts.grace_ends_at = new.grace_ends_at
            AND NOT (new.will_renew AND lapse_notice IN ('expiring_soon', 'removal_warning'))
            """
        let changed: [ID<Account>] = try tx.fetchValues(
            """
            UPDATE accounts
            SET expires_at = new.expires_at, grace_ends_at = new.grace_ends_at, will_renew = new.will_renew,
                renews_at = new.renews_at, sources = new.sources, source_ends = new.source_ends,
                plans = new.plans, plan_ends = new.plan_ends,
                removal_at = CASE WHEN accounts.grace_ends_at = new.grace_ends_at THEN accounts.removal_at
                                  WHEN new.removal_at < kept_until THEN kept_until ELSE new.removal_at END,
                lapse_notice = CASE WHEN \(keepsNotice) THEN lapse_notice END,
                lapse_noticed_at = CASE WHEN \(keepsNotice) THEN lapse_noticed_at END
            FROM (
                SELECT unnest(\(results.map(\.id))) AS id,
                       unnest(\(nullable: summaries.map(\.dates.expiresAt))) AS expires_at,
                       unnest(\(nullable: summaries.map(\.dates.graceEndsAt))) AS grace_ends_at,
                       unnest(\(nullable: summaries.map(\.dates.removalAt))) AS removal_at,
                       unnest(\(summaries.map(\.willRenew))) AS will_renew,
                       unnest(\(nullable: summaries.map(\.renewsAt))) AS renews_at,
                       string_to_array(unnest(\(sources)), ',') AS sources,
                       string_to_array(unnest(\(ends)), ',')::bigint[] AS source_ends,
                       string_to_array(unnest(\(plans)), ',') AS plans,
                       string_to_array(unnest(\(planEnds)), ',')::bigint[] AS plan_ends
            ) AS new
            WHERE accounts.id = new.id
              AND (accounts.expires_at, accounts.grace_ends_at, accounts.will_renew, accounts.renews_at,
                   accounts.sources, accounts.source_ends, accounts.plans, accounts.plan_ends)
                  IS DISTINCT FROM
                  (new.expires_at, new.grace_ends_at, new.will_renew, new.renews_at, new.sources, new.source_ends,
                   new.plans, new.plan_ends)
            RETURNING accounts.id
            """)
        return accounts.intersection(changed)
    }

    /// Records the lapse notice issued to each account. `kinds` has one element per account, in the same order.
    func recordLapseNotices(_ accounts: LockedAccounts, with kinds: [LapseNotice], at time: Instant) throws {
        try tx.execute(
            """
            UPDATE accounts SET lapse_notice = due.kind, lapse_noticed_at = \(time)
            FROM unnest(\(accounts.ids), \(kinds)) AS due (account_id, kind)
            WHERE id = due.account_id AND id = ANY(\(accounts.ids))
            """)
    }

    /// Clears `lapse_notice` where it is one of `kinds`, and returns the affected accounts.
    func clearLapseNotice(of accounts: LockedAccounts, among kinds: [LapseNotice]) throws -> LockedAccounts {
        let cleared: [ID<Account>] = try tx.fetchValues(
            """
            UPDATE accounts SET lapse_notice = NULL, lapse_noticed_at = NULL
            WHERE id = ANY(\(accounts.ids)) AND lapse_notice = ANY(\(kinds)) RETURNING id
            """)
        return accounts.intersection(cleared)
    }

    /// Restarts the period of the current removal warning at `tx.now`. Returns false if the account has no warning.
    func restartRemovalWarning(of account: LockedAccount) throws -> Bool {
        try tx.query(
            """
            UPDATE accounts SET lapse_noticed_at = greatest(lapse_noticed_at, \(tx.now))
            WHERE id = \(account.id) AND lapse_notice = \(LapseNotice.removalWarning)
            """
        ).affectedRowCount > 0
    }

    /// Returns a `SET` list that stores `date` as the lower bound of `removal_at`. A null `removal_at` (no removal is
    /// scheduled) stays null.
    static func makeRetentionAssignments(until date: Instant) -> SQL {
        "kept_until = \(date), removal_at = CASE WHEN removal_at < \(date) THEN \(date) ELSE removal_at END"
    }

    /// Sets a lower bound for `removal_at`. Returns whether the bound changed.
    func postponeRemoval(of account: LockedAccount, until date: Instant) throws -> Bool {
        try tx.query(
            """
            UPDATE accounts SET \(Self.makeRetentionAssignments(until: date))
            WHERE id = \(account.id) AND (kept_until IS NULL OR kept_until < \(date))
            """
        ).affectedRowCount > 0
    }

    /// - Parameter requester: A device to add to the list of devices that requested the erasure.
    func scheduleErasure(of account: LockedAccount, at date: Instant, isByAdmin: Bool = false) throws {
        try tx.execute(
            """
            UPDATE accounts
            SET erasure_at = \(date), erasure_asked_at = coalesce(erasure_asked_at, \(tx.now)),
                erasure_is_by_admin = erasure_is_by_admin OR \(isByAdmin)
            WHERE id = \(account.id)
            """)
    }

    /// Cancels the pending erasure, and returns whether there was one.
    func clearErasure(of account: LockedAccount) throws -> Bool {
        try tx.query(
            """
            UPDATE accounts SET erasure_at = NULL, erasure_asked_at = NULL, erasure_is_by_admin = false
            WHERE id = \(account.id) AND erasure_at IS NOT NULL
            """
        ).affectedRowCount > 0
    }

    func markAccountRemoved(_ account: LockedAccount) throws {
        try tx.execute(
            """
            UPDATE accounts
            SET removed_at = \(tx.now), erasure_at = NULL, erasure_asked_at = NULL, erasure_is_by_admin = false,
                lapse_notice = NULL, lapse_noticed_at = NULL
            WHERE id = \(account.id)
            """)
    }
}
