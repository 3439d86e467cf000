import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension LedgerStore {
    /// Derives the dates and plans of accounts from their ledgers, and records `subscription.changed` where they
    /// differ.
    ///
    /// The number of statements is the same for one account as for a batch. Removed accounts are skipped.
    ///
    /// - Parameter subject: The ids of the affected entry or purchase, which are added to the event's data.
    func recomputeSubscriptions(
        _ accounts: LockedAccounts, cause: ChangeCause, subject: [String: JSONValue] = [:]
    ) throws {
        let changed = try tx.accounts.saveLedgerSummaries(fetchSummaries(of: accounts.ids), in: accounts)
        guard !changed.ids.isEmpty else { return }
        try tx.notices.withdrawClearedLapseNotices(of: changed)
        try recordSubscriptionChanges(of: changed, adding: subject.merging(["cause": .string(cause.rawValue)]) { $1 })
    }

    /// Recomputes the accounts' plans but not their dates, so that a plan change cannot apply a shorter grace setting.
    ///
    /// - Returns: The number of accounts whose current plan changed.
    func recomputePlans(_ accounts: LockedAccounts, cause: ChangeCause) throws -> Int {
        // Skips accounts that have only ever had the default plan, which may be most accounts.
        let affectedAccounts = try accounts.intersection(
            tx.fetchValues(
                """
                SELECT id FROM accounts WHERE id = ANY(\(accounts.ids)) AND plans <> '{}'
                UNION SELECT account_id FROM ledger_entries
                WHERE account_id = ANY(\(accounts.ids)) AND (plan IS NOT NULL OR products <> '{}')
                """) as [ID<Account>])
        let schedules = try fetchSummaries(of: affectedAccounts.ids).map {
            (id: $0.id, turns: $0.standing.plans)
        }
        let changed = try tx.accounts.savePlans(schedules, in: affectedAccounts)
        try recordSubscriptionChanges(of: changed, adding: ["cause": .string(cause.rawValue)])
        return changed.ids.count
    }

    /// Derives the summary of each of `accounts` that is not removed. The accounts must be locked.
    func fetchSummaries(of accounts: [ID<Account>]) throws -> [(id: ID<Account>, standing: Ledger.Summary)] {
        let entriesQuery: SQL =
            "SELECT \(LedgerEntry.columns), account_id FROM ledger_entries WHERE account_id = ANY(\(accounts))"
        let accountsQuery: SQL =
            "SELECT id, created_at FROM accounts WHERE id = ANY(\(accounts)) AND removed_at IS NULL"
        try tx.prefetch({ try tx.memoized.query(entriesQuery) }, { try tx.memoized.query(accountsQuery) })
        let catalog = try tx.plans.fetchCatalog()
        var entries: [ID<Account>: [LedgerEntry]] = [:]
        for row in try tx.memoized.query(entriesQuery) {
            entries[try row["account_id"], default: []].append(try LedgerEntry(row))
        }
        return try tx.memoized.query(accountsQuery)
            .map { row in
                let id: ID<Account> = try row[0]
                let ledger = Ledger(entries[id] ?? [])
                return (id, ledger.summarize(createdAt: try row[1], policy: tx.policy, catalog: catalog))
            }
    }

    private func recordSubscriptionChanges(of accounts: LockedAccounts, adding data: [String: JSONValue]) throws {
        try tx.events.record(
            .subscriptionChanged,
            ofEach:
                """
                SELECT id,
                       jsonb_build_object(
                           'expires_at', extract(epoch FROM expires_at)::bigint,
                           'grace_ends_at', extract(epoch FROM grace_ends_at)::bigint,
                           'source', \(tx.accounts.currentSource), 'will_renew', will_renew,
                           'plan', \(tx.plans.accountPlanExpression)) || \(JSONValue.object(data))
                FROM accounts WHERE id = ANY(\(accounts.ids))
                """)
    }

}
