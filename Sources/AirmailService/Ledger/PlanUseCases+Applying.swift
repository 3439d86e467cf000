import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

/// Applies plan changes by iterating over all accounts, one batch per request. The iteration can be repeated or run
/// concurrently.
extension PlanUseCases {
    private struct PlanPassCursor: CustomStringConvertible {
        /// The result of `fetchChangeCount()` before the iteration began. Only that many plan changes are marked as
        /// applied, because the iteration may miss later changes.
        let changes: Int
        /// The `position` of the last purchase that was recomputed from its messages.
        var purchase = 0
        /// The id of the last account processed. Accounts are processed after all purchases.
        var account: String?

        var description: String { "\(changes).\(purchase)" + (account.map { ".\($0)" } ?? "") }

        init(changeCount: Int) { self.changes = changeCount }

        init(_ text: String) throws(RequestError) {
            let parts = text.split(separator: ".", maxSplits: 2, omittingEmptySubsequences: false)
            guard parts.count >= 2, let changeCount = Int(parts[0]), let purchase = Int(parts[1]) else {
                throw .invalidField("after", "must be a cursor from an earlier response")
            }
            self.changes = changeCount
            self.purchase = purchase
            account = parts.dropFirst(2).first.map(String.init)
        }
    }

    /// The duration after which a request recomputes no further purchase, so that the request ends well within the
    /// client's timeout.
    private static let derivationTimeBudget = Duration.seconds(5)

    package func applyPlans(as call: OperatorCall, _ request: PlanBatchRequest) async throws -> PlanProgress {
        let cursor: PlanPassCursor
        if let text = request.after {
            cursor = try PlanPassCursor(text)
        } else {
            cursor = PlanPassCursor(
                changeCount: try await service.withOperatorTransaction { try $0.plans.fetchChangeCount() })
        }
        if cursor.account == nil, let progress = try await derivePurchases(from: cursor) { return progress }
        return try await service.withBatchTransaction(for: call) { tx in
            let batch = try tx.fetchAccountBatch(of: "id", from: "accounts WHERE true", after: cursor.account)
            let accounts = try tx.accounts.lockAccounts(batch.ids, where: "removed_at IS NULL")
            let changed = try tx.ledger.recomputePlans(accounts, cause: .plansChanged)
            try tx.purchases.scheduleMissingProductFetch(of: accounts)
            if batch.last == nil { try tx.plans.markPlanChangesApplied(upTo: cursor.changes) }
            var next = cursor
            next.account = batch.last?.description
            return PlanProgress(
                stage: .accounts, percent: batch.percent, changed: changed, cursor: batch.last.map { _ in "\(next)" })
        }
    }

    /// Recomputes the purchases that were stored without product ids from their messages. Returns nil once none is
    /// left.
    private func derivePurchases(from start: PlanPassCursor) async throws -> PlanProgress? {
        var cursor = start
        var failures: [String] = []
        let deadline = ContinuousClock.now + Self.derivationTimeBudget
        while .now < deadline {
            let batch = try await service.withOperatorTransaction { [service, after = cursor.purchase] tx in
                let batches = try service.providers.configuredProviders.map {
                    try tx.purchases.fetchPurchasesToDerive(of: $0, after: after)
                }
                // Stops at the lowest end position of the providers' batches. A higher cursor would skip purchases of
                // the provider whose batch ends first.
                let maxPosition = batches.compactMap(\.last?.position).min() ?? 0
                return batches.joined().filter { $0.position <= maxPosition }.sorted { $0.position < $1.position }
            }
            if batch.isEmpty { break }
            for (key, position) in batch where .now < deadline {
                do {
                    try await service.withOperatorTransaction { _ = try $0.purchaseProjector.applyPurchases([key]) }
                } catch {
                    // A failure stops the iteration only if the task was cancelled or the database check fails.
                    try Task.checkCancellation()
                    try await service.checkDatabase()
                    failures.append("Purchase \(key.id): \(error)")
                }
                cursor.purchase = position
            }
        }
        guard cursor.purchase != start.purchase || .now >= deadline else { return nil }
        let last: Int = try await service.withOperatorTransaction {
            try $0.fetchValue("SELECT coalesce(max(position), 1) FROM purchases")
        }
        return PlanProgress(
            stage: .purchases, percent: min(max(cursor.purchase, 0), last) * 100 / last, failures: failures,
            cursor: "\(cursor)")
    }
}
