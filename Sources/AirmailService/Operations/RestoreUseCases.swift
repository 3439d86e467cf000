import AirmailDomain
import AirmailWire

package struct RestoreReport: Encodable, Sendable {
    /// False if the database still refuses requests.
    package var completed = false
    package var events = 0
    package var feedEndsAt: Instant?
    /// Whether the saved event feed ends before the backup does, which means that the process that saves the feed had
    /// stopped.
    package var feedIsStale = false
    package var revoked = 0
    package var membersRemoved = 0
    package var passkeysRemoved = 0
    package var removed = 0
    package var keysChanged = 0
    /// The number of freezes, holds, flags and erasure cancellations that were reapplied.
    package var safeguards = 0
    package var recoveriesUndone = 0
    package var promoCodesUsed = 0
    package var codesCancelled = 0
    package var casesCancelled = 0
    /// Accounts left with no device, whose customers need support.
    package var emptiedAccounts: [ID<Account>] = []
    /// Accounts with an unfreeze, release, unflag, erasure or pending key that is not replayed and must be requested
    /// again.
    package var accountsWithLostRequests: [ID<Account>] = []
    /// Accounts that expire later in the feed than in the database. Their removal is postponed accordingly.
    package var accountsWithLostTime: [ID<Account>] = []
    /// Accounts whose replay failed. These accounts are frozen if `completed` is true. The log has each cause.
    package var failedAccounts: [ID<Account>] = []
    /// The names of the active service keys, some of which may have been revoked since the backup.
    package var serviceKeys: [String] = []
    package var operators: [String] = []

    static func += (total: inout RestoreReport, part: RestoreReport) {
        total.revoked += part.revoked
        total.membersRemoved += part.membersRemoved
        total.passkeysRemoved += part.passkeysRemoved
        total.removed += part.removed
        total.keysChanged += part.keysChanged
        total.safeguards += part.safeguards
        total.recoveriesUndone += part.recoveriesUndone
        total.promoCodesUsed += part.promoCodesUsed
        total.failedAccounts += part.failedAccounts
        total.codesCancelled += part.codesCancelled
        total.casesCancelled += part.casesCancelled
        total.emptiedAccounts += part.emptiedAccounts
        total.accountsWithLostRequests += part.accountsWithLostRequests
    }
}

/// Completes the restore of a backup.
package struct RestoreUseCases: Sendable {
    let service: Service

    /// Makes a restored backup safe to serve. Each account is processed in its own transaction, and the call is
    /// idempotent.
    ///
    /// Servers refuse requests from this method's first transaction until its last, which runs only if
    /// `RestoreReport.completed` is true.
    package func finishRestore(replaying feed: SavedFeed) async throws -> RestoreReport {
        var report = RestoreReport(events: feed.eventCount, feedEndsAt: feed.endsAt)
        let wasPending = try await service.withTransaction { try $0.restoreState.isPending() }
        // This transaction runs first, so that an interrupted restore leaves requests refused and account removals
        // halted.
        let accountsWithOpenAccess: [ID<Account>] = try await service.withTransaction(within: .seconds(600)) { tx in
            try tx.sweepState.haltSweepForRestore()
            try tx.restoreState.markRestorePending()
            try tx.feed.startNewEpoch()
            try tx.lostEvents.insertEvents(from: feed)
            try tx.supportCodes.deleteAllSupportCodes()
            try tx.signIns.deleteAllSessions()
            return try tx.fetchValues(
                """
                SELECT account_id FROM invitations WHERE \(InvitationStore.unusedCondition)
                UNION SELECT account_id FROM recovery_cases WHERE outcome IS NULL
                """)
        }
        for account in accountsWithOpenAccess {
            report += try await runAccountTransaction(account) { try cancelInvitationsAndCases(of: account, in: $0) }
        }
        for (account, entries) in feed.eventsByAccount.sorted(by: { $0.key < $1.key }) {
            report += try await runAccountTransaction(account) {
                try AccountReplay.replayEvents(entries, of: account, in: $0)
            }
        }
        // Must run after the replay, which grants the time of promo codes again.
        let lostSubscriptions = try await findLostSubscriptions(in: feed)
        for subscription in lostSubscriptions {
            report += try await runAccountTransaction(subscription.accountId) { tx in
                try subscription.postponeRemoval(in: tx)
                return RestoreReport()
            }
        }
        report.accountsWithLostTime = Set(lostSubscriptions.map(\.accountId)).sorted()
        report.failedAccounts = Set(report.failedAccounts).sorted()
        let areFailedAccountsFrozen = try await freezeAccounts(report.failedAccounts)
        // The replay writes neither `accountCreated` nor `deviceJoined` events, so a second run reads the same
        // `lastJoinTime`.
        let lastJoinTime: Instant? = try await service.withTransaction(within: .seconds(600)) { tx in
            try tx.fetchOptionalValue(
                """
                SELECT at FROM events WHERE type IN (\(Event.Kind.accountCreated), \(Event.Kind.deviceJoined))
                ORDER BY id DESC LIMIT 1
                """)
        }
        if let end = feed.endsAt, let lastJoinTime { report.feedIsStale = end < lastJoinTime }
        report.serviceKeys = try await service.serviceKeys.listKeys().filter { $0.revokedAt == nil }.map(\.name)
        report.operators = try await service.operators.listOperators().filter { $0.revokedAt == nil }.map(\.name)
        // `feedIsStale` blocks completion only if the restore was pending before this call, because a database that was
        // serving requests can be newer than a complete saved feed.
        report.completed = areFailedAccountsFrozen && !(wasPending && report.feedIsStale)
        if report.completed { try await service.withTransaction { try $0.restoreState.markRestoreCompleted() } }
        return report
    }

    private func findLostSubscriptions(in feed: SavedFeed) async throws -> [SavedSubscription] {
        let subscriptions = feed.subscriptions
        let batchSize = 5000
        var lostSubscriptions: [SavedSubscription] = []
        for startIndex in stride(from: 0, to: subscriptions.count, by: batchSize) {
            let batch = Array(subscriptions[startIndex...].prefix(batchSize))
            lostSubscriptions += try await service.withTransaction(within: .seconds(120)) {
                try SavedSubscription.findLostSubscriptions(among: batch, in: $0)
            }
        }
        return lostSubscriptions
    }

    /// Freezes accounts whose revoked devices may still be valid. Returns false if any freeze failed.
    private func freezeAccounts(_ ids: [ID<Account>]) async throws -> Bool {
        var result = RestoreReport()
        for id in ids {
            result += try await runAccountTransaction(id) { tx in
                if let account = try tx.accounts.lockAccountUnlessRemoved(id) {
                    try tx.accounts.setSafeguard(.freeze, on: account, role: .admin, since: tx.now)
                }
                return RestoreReport()
            }
        }
        return result.failedAccounts.isEmpty
    }

    /// Runs `body` in a transaction and reports an error as a failed account, so that other accounts' revocations are
    /// still applied. Throws only on cancellation or if the database is unreachable.
    private func runAccountTransaction(
        _ account: ID<Account>, _ body: @escaping @Sendable (Transaction) throws -> RestoreReport
    )
        async throws -> RestoreReport
    {
        do {
            return try await service.withTransaction(within: .seconds(120), body)
        } catch {
            try Task.checkCancellation()
            try await service.checkDatabase()
            service.logger.error("an account could not be restored", ["account_id": account, "error": "\(error)"])
            return RestoreReport(failedAccounts: [account])
        }
    }

    /// Cancels the account's open invitations and recovery cases, which may have been used or cancelled since the
    /// backup.
    private func cancelInvitationsAndCases(of id: ID<Account>, in tx: Transaction) throws -> RestoreReport {
        let account = try tx.accounts.lockAccount(id)
        let cases = try tx.cases.fetchOpenCases(of: account.id)
        let cancelledCodeCount = try tx.invitations.cancelInvitations(of: account, where: "true")
        try tx.cases.closeLapsedCases(of: account)
        for recovery in cases { try tx.cases.closeCase(recovery, of: account, as: .cancelled) }
        return RestoreReport(codesCancelled: cancelledCodeCount, casesCancelled: cases.count)
    }

}

extension Service {
    package var restores: RestoreUseCases { RestoreUseCases(service: self) }
}
