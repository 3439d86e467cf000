import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension GrantUseCases {
    /// Creates an empty account with the same remaining time on each plan and no trial. The original account is
    /// unchanged.
    package func splitAccount(as call: OperatorCall) async throws -> SplitResponse {
        try await service.performChange(as: call) { tx, original in
            if call.staffMember.role < .admin { try checkNotRecentlySplit(of: original.id, in: tx) }
            let account = try tx.withoutReason { try tx.accounts.insertAccount() }
            let parties = ["from": JSONValue(original.id), "to": JSONValue(account.id)]
            try tx.events.record(.accountSplit, of: original, parties)
            let remainingTerms = try tx.plans.fetchSchedule(of: original).remainingTerms(
                from: tx.now, until: original.dates.expiresAt, defaultPlan: tx.plans.fetchCatalog().plans.first?.name)
            return try tx.withoutReason {
                let grantIds = try remainingTerms.map {
                    try tx.ledger.grantTime($0.term, plan: $0.plan, to: account, cause: .split, by: call.staffMember)
                }
                try tx.events.record(.accountSplit, of: account, parties)
                let invitation = try tx.invitations.issueInvitation(to: account, for: RecoveryCase.codeLifetime)
                return SplitResponse(
                    accountId: account.id, code: invitation.code, expiresAt: invitation.expiresAt,
                    subscription: try tx.accounts.fetchSubscription(of: account.id),
                    grants: try grantIds.map { try tx.ledger.fetchEntryDetail(of: $0, in: account.id) },
                    purchasesLeft: try tx.purchases.fetchPurchaseDetails(of: original.id)
                        .filter { $0.accountId == original.id && $0.state != .ended })
            }
        }
    }

    /// Throws if `account` was the source or result of `splitAccount` in the last year. Each split copies the remaining
    /// time to an account with a new `Allowance` for support grants, so repeated splits would create unlimited free
    /// time. The split event is recorded on both accounts, so the new account cannot be split again either.
    private func checkNotRecentlySplit(of account: ID<Account>, in tx: Transaction) throws {
        let earlier = try tx.query(
            """
            SELECT FROM events
            WHERE account_id = \(account) AND type = \(Event.Kind.accountSplit) AND at > \(tx.now - Allowance.window) LIMIT 1
            """)
        guard earlier.isEmpty else {
            throw RequestError.forbidden(
                "This account was split, or made by a split, in the last year. Only an admin can split it again."
            )
        }
    }

}
