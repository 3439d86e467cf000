import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Grants of free time.
extension LedgerStore {
    func fetchAllowance(of account: ID<Account>) throws -> Allowance {
        let usedAllowance: Int = try tx.fetchValue(
            """
            SELECT coalesce(sum(allowance_seconds), 0)::bigint FROM ledger_entries
            WHERE account_id = \(account) AND starts_at > \(tx.now - Allowance.window)
            """)
        return Allowance(spent: TimeSpan(seconds: usedAllowance))
    }

    /// Grants free time to an account. The grant is attributed to `staffMember`, or to a promo code if `staffMember` is
    /// nil.
    @discardableResult
    func grantTime(
        _ term: LedgerEntry.Term, plan: String?, to account: LockedAccount, cause: ChangeCause,
        by staffMember: Operator? = nil,
        code: ID<PromoCodeDetail>? = nil
    ) throws -> ID<EntryDetail> {
        let charge = try staffMember.flatMap {
            try fetchAllowance(of: account.id).computeAllowanceUsage(term.duration(from: tx.now), by: $0)
        }
        let entry = LedgerEntry(source: .promo, start: tx.now, term: term, plan: plan)
        try tx.events.record(
            .grantCreated, of: account,
            [
                "grant_id": JSONValue(entry.id), "length": term.length.map { .integer($0.seconds) } ?? .null,
                "until": JSONValue(term.end), "promo_code_id": JSONValue(code),
                "plan": plan.map(JSONValue.string) ?? .null,
            ])
        try addEntry(entry, to: account, cause: cause)
        try tx.execute(
            """
            UPDATE ledger_entries
            SET granted_by = \(staffMember?.name), allowance_seconds = \(charge?.seconds), promo_code_id = \(code)
            WHERE id = \(entry.id)
            """)
        return entry.id
    }

    /// Revokes `grant`. If the support role made the grant, the unused time is returned to the account's `Allowance`,
    /// the time that support may still grant.
    func revokeGrant(_ grant: EntryDetail, of account: LockedAccount, by staffMember: Operator) throws {
        let charged: Int? = try tx.fetchOptionalValue(
            "SELECT allowance_seconds FROM ledger_entries WHERE id = \(grant.entryId)")
        guard charged != nil || staffMember.role == .admin else {
            throw RequestError.forbidden("Only an admin can revoke a grant that support did not make.")
        }
        guard grant.endedAt == nil else { return }
        let unused = grant.endsAt.map { max(0, ($0 - tx.now).seconds) } ?? grant.unused
        try tx.execute(
            "UPDATE ledger_entries SET allowance_seconds = \(charged.map { max(0, $0 - unused) }) WHERE id = \(grant.entryId)"
        )
        try tx.events.record(.grantRevoked, of: account, ["grant_id": JSONValue(grant.entryId)])
        try endEntry(grant.entryId, of: account, cause: .revocation)
    }

    /// If `plan` is nil, each grant inherits its account's current or last plan.
    func grantTime(_ length: TimeSpan, plan: String?, to accounts: LockedAccounts, inCampaign name: String) throws {
        try tx.execute(
            """
            INSERT INTO ledger_entries (id, account_id, source, starts_at, length_seconds, granted_by, campaign, plan)
            SELECT gen_random_uuid(), id, 'promo', \(tx.now), \(length.seconds), \(tx.actor.operatorName),
                   \(name), coalesce(\(plan), \(tx.plans.inheritedPlan))
            FROM accounts WHERE id = ANY(\(accounts.ids))
            """)
        try recomputeSubscriptions(accounts, cause: .campaign)
    }

    /// Ends the campaign's grants in `batch`, and returns their number. `batch` must hold all of the campaign's
    /// accounts in an id range, sorted by id.
    func endCampaign(_ name: String, for batch: LockedAccounts) throws -> Int {
        let ended: [ID<Account>] = try tx.fetchValues(
            """
            UPDATE ledger_entries SET ended_at = \(tx.now)
            WHERE campaign = \(name) AND account_id BETWEEN \(batch.ids.first) AND \(batch.ids.last) AND ended_at IS NULL
            RETURNING account_id
            """)
        try recomputeSubscriptions(batch.intersection(ended), cause: .revocation)
        return ended.count
    }
}
