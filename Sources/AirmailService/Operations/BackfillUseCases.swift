import AirmailWire
import Postgres

/// One-time conversions of data from earlier releases. Owns `pending_backfills`.
///
/// Backfills run when a server starts, because they require the provider settings, which `airmail migrate` may lack.
package struct BackfillUseCases: Sendable {
    let service: Service

    /// Completes the pending backfills. Safe to interrupt, and to run on several instances concurrently.
    package func runPendingBackfills() async throws {
        for provider in service.providers.configuredProviders {
            try await processQueue(where: "kind = 'purchase_holder' AND source = \(provider.source)") { tx, subject in
                try tx.purchases.backfillHolderLink(of: PurchaseKey(provider: provider, id: subject))
            }
        }
        try await processQueue(where: "kind = 'account_plans'") { tx, subject in
            let accountIds: [ID<Account>] = try tx.fetchValues("SELECT \(subject)::uuid")
            _ = try tx.ledger.recomputePlans(tx.accounts.lockAccounts(accountIds), cause: .updated)
        }
        while true {
            let rowCount = try await service.withTransaction { try $0.facts.backfillNameDigests() }
            if rowCount == 0 { return }
        }
    }

    /// Calls `backfill` with the `subject` of each row that matches `condition`, in the transaction that deletes the
    /// row.
    private func processQueue(
        where condition: SQL, _ backfill: @escaping @Sendable (Transaction, String) throws -> Void
    ) async throws {
        let ids: [Int] = try await service.withTransaction {
            try $0.fetchValues("SELECT id FROM pending_backfills WHERE \(condition) ORDER BY id")
        }
        if !ids.isEmpty { service.logger.info("running backfills", ["count": ids.count]) }
        for id in ids {
            do {
                try await service.withTransaction { tx in
                    let subject: String? = try tx.fetchOptionalValue(
                        "DELETE FROM pending_backfills WHERE id = \(id) RETURNING subject")
                    if let subject { try backfill(tx, subject) }
                }
            } catch  where (error as? PostgresError)?.isTransient != true && !(error is CancellationError) {
                // One row that cannot be converted must not prevent startup. The next startup retries it.
                service.logger.error("backfill failed", ["id": id, "error": "\(error)"])
            }
        }
    }
}

extension Service {
    package var backfills: BackfillUseCases { BackfillUseCases(service: self) }
}
