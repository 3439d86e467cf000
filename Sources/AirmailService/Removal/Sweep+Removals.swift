import AirmailDomain
import AirmailWire
import Postgres

extension Sweep {
    private enum RemovalResult {
        case skipped, capped, awaitsProvider, pausedByUnmatchedPurchase
        case removed(RemovalCause)
        case halted(Halt)
    }

    /// Removes accounts with a due erasure first, because a customer is waiting for each, and then lapsed accounts. The
    /// queries only select candidates; `RemovalCheck` decides whether each account is removed.
    mutating func removeAccounts() async throws {
        try await removeDueAccounts(by: "erasure_at", olderThan: .zero) { _ in "true" }
        try await removeDueAccounts(by: "lapse_noticed_at", olderThan: Lapse.warningPeriod) { now in
            "lapse_notice = 'removal_warning' AND NOT will_renew AND (erasure_at IS NULL OR erasure_at > \(now))"
        }
    }

    private mutating func removeDueAccounts(
        by column: SQL, olderThan age: TimeSpan, where condition: @escaping @Sendable (Instant) -> SQL
    ) async throws {
        var cursor: KeysetCursor? = KeysetCursor()
        while let startCursor = cursor, canRemoveAccounts {
            let batch = try await withTransaction { tx in
                try startCursor.fetchNextBatch(
                    in: tx, by: column, upTo: tx.now - age,
                    where: "held_at IS NULL AND frozen_at IS NULL AND \(condition(tx.now))")
            }
            cursor = batch.end
            for account in batch.ids where canRemoveAccounts {
                do {
                    switch try await removeAccountIfDue(account) {
                    case .skipped: break
                    case .awaitsProvider: report.awaitsProvider = true
                    case .pausedByUnmatchedPurchase: report.isPausedByUnmatchedPurchase = true
                    case .capped: report.isCapped = true
                    case .removed(let cause): report.add(SweepReport.Removal(accountId: account, cause: cause))
                    case .halted(let halt): report.halt = halt
                    }
                } catch {
                    try await recordFailure(error, in: "removal", of: account)
                }
            }
        }
    }

    private var canRemoveAccounts: Bool { report.halt == nil && !report.isCapped }

    private func removeAccountIfDue(_ id: ID<Account>) async throws -> RemovalResult {
        let detectHalt: @Sendable (Transaction) throws -> Halt? = { [isDryRun] tx in
            isDryRun ? nil : try tx.sweepState.haltIfClockIsUnreliable()
        }
        return try await withTransaction(within: RemovalStore.timeout, startingWith: detectHalt) {
            [isDryRun, simulatedRemovalCount = isDryRun ? report.removedCount : 0] tx, halt in
            if let halt { return .halted(halt) }
            var lockedAccount: LockedAccount?
            if !isDryRun {
                // Skip a locked account, because the lock holder may be renewing it. The next sweep checks it again.
                lockedAccount = try tx.accounts.lockAccountForRemoval(id, waiting: false) {
                    try tx.prefetch(
                        { try tx.accounts.fetchAccount(id) }, { try tx.cases.fetchOpenCases(of: id) },
                        { try tx.fetchJobs.hasUnfetchedPurchase() }, { try tx.purchases.hasRemovalBlocker() },
                        { try tx.removals.countRecentRemovals() })
                }
                if lockedAccount == nil { return .skipped }
            }
            let check = RemovalCheck(
                account: try tx.accounts.fetchAccount(id), hasOpenCase: try !tx.cases.fetchOpenCases(of: id).isEmpty)
            guard let cause = check.findRemovalCause(at: tx.now, policy: tx.policy) else { return .skipped }
            if cause == .erasure {
                let missingMembers = try tx.erasureRequests.fetchMembersWithoutConsent(of: id)
                guard missingMembers.isEmpty else {
                    if let lockedAccount {
                        try tx.erasures.cancelErasure(of: lockedAccount, lackingConsentOf: missingMembers)
                    }
                    return .skipped
                }
            }
            // A purchase that is not yet fetched from its provider or matched to an account may belong to this account.
            if cause == .lapse, try tx.fetchJobs.hasUnfetchedPurchase() { return .awaitsProvider }
            if cause == .lapse, try tx.purchases.hasRemovalBlocker() { return .pausedByUnmatchedPurchase }
            guard try tx.removals.countRecentRemovals() + simulatedRemovalCount < tx.policy.maxRemovals else {
                return .capped
            }
            if let lockedAccount { try tx.removals.removeAccount(lockedAccount, because: cause) }
            return .removed(cause)
        }
    }
}
