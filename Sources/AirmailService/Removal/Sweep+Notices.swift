import AirmailAdminAPI
import AirmailWire
import Postgres

extension Sweep {
    mutating func issueNotices() async throws {
        var cursor: KeysetCursor? = KeysetCursor()
        while let startCursor = cursor {
            let startTime = ContinuousClock.now
            do {
                cursor = try await issueNotices { startCursor.makeNextBatchClause(by: "next_notice_at", upTo: $0) }
            } catch {
                try Task.checkCancellation()
                service.logger.warning("a notice batch failed; retrying each account", ["error": "\(error)"])
                cursor = try await issueNoticesIndividually(from: startCursor)
            }
            // Notices are not urgent, so sleep as long as the batch took (at most 1 s) to leave database capacity for
            // token validation.
            if cursor != nil { try await Task.sleep(for: min(startTime.duration(to: .now), .seconds(1))) }
        }
    }

    /// Withdraws lapse notices that were issued while the clock was ahead. Such notices report a lapse too early and
    /// suppress the correct notices.
    mutating func withdrawFutureDatedNotices() async throws {
        do {
            while try await withTransaction({ try $0.lapses.withdrawFutureDatedBatch() }) == Self.batchSize {}
        } catch {
            try await recordFailure(error, in: "withdrawal")
        }
    }

    /// Retries a failed batch one account at a time, so that one failing account does not block the others' notices.
    private mutating func issueNoticesIndividually(from startCursor: KeysetCursor) async throws -> KeysetCursor? {
        let (accounts, nextCursor) = try await withTransaction { tx in
            try startCursor.fetchNextBatch(in: tx, by: "next_notice_at", upTo: tx.now)
        }
        for account in accounts {
            do {
                _ = try await issueNotices { _ in "id = \(account)" }
            } catch {
                try await recordFailure(error, in: "notice", of: account)
            }
        }
        return nextCursor
    }

    private mutating func issueNotices(where selection: @escaping @Sendable (Instant) -> SQL) async throws
        -> KeysetCursor?
    {
        let (dueNotices, nextCursor) = try await withTransaction { [isDryRun] tx in
            // With a full batch of account ids, the PostgreSQL planner would often choose a sequential scan.
            try tx.disableSequentialScans()
            let dueCondition: SQL = "next_notice_at IS NOT NULL AND \(selection(tx.now))"
            // Skip locked accounts, which another sweep or a request is updating.
            let lockedAccounts = isDryRun ? nil : try tx.accounts.lockAvailableAccounts(where: dueCondition)
            let accountFilter: SQL =
                lockedAccounts.map {
                    "id = ANY(\($0.ids)) AND next_notice_at IS NOT NULL ORDER BY next_notice_at, position"
                }
                ?? dueCondition
            let rows = try tx.query(
                """
                SELECT id, position, next_notice_at AS walked_at, expires_at, grace_ends_at, removal_at, will_renew,
                       lapse_notice, imported_at, \(PurchaseState.openPurchaseCondition) AS has_open_purchase
                FROM accounts WHERE \(accountFilter)
                """)
            let dueNotices = try rows.compactMap(tx.lapses.makeDueNotice)
            if let lockedAccounts, !dueNotices.isEmpty { try tx.lapses.issueNotices(dueNotices, among: lockedAccounts) }
            return (dueNotices, try KeysetCursor.makeCursor(rows))
        }
        report.add(dueNotices.filter { !$0.isStale })
        return nextCursor
    }
}
