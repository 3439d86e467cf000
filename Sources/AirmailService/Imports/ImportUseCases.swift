import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Cryptography
import Postgres

/// Imports customers from a previous system, and lets their devices join through that system's login.
package struct ImportUseCases: Sendable {
    let service: Service

    /// Thrown if an account or purchase changed between planning a batch and locking it.
    private struct StalePlanError: Error {}

    private static let maxAttempts = 5
    private static let importLock = Lock(.imports, hash: Digest.sha256("imports"))

    /// Imports a batch in one transaction, so that an interrupted run leaves no row partially imported.
    package func importBatch(as call: OperatorCall, _ batch: ImportBatch, isDryRun: Bool) async throws
        -> ImportBatchResult
    {
        guard batch.rows.count <= Import.maxRowsPerBatch else {
            throw RequestError.invalidField("rows", "must be at most \(Import.maxRowsPerBatch)")
        }
        for row in batch.rows { try row.validate() }
        var attempt = 1
        while true {
            do {
                return try await service.withTransaction(for: call, within: .seconds(25)) { tx in
                    try tx.withoutReason { try Self.importRows(batch.rows, isDryRun: isDryRun, in: tx) }
                }
            } catch is StalePlanError where attempt < Self.maxAttempts {
                attempt += 1
            }
        }
    }

    private static func importRows(_ writtenRows: [ImportedRow], isDryRun: Bool, in tx: Transaction) throws
        -> ImportBatchResult
    {
        // With a full batch of ids as a query parameter, the PostgreSQL planner would otherwise choose a sequential scan.
        try tx.query(
            "SELECT set_config(unnest('{enable_seqscan,enable_hashjoin,enable_mergejoin,jit}'::text[]), 'off', true)")
        if !isDryRun { try tx.acquireAdvisoryLock(importLock) }
        var rows = writtenRows
        var planNames: [String: String] = [:]
        for name in Set(rows.compactMap(\.plan)) { planNames[name] = try tx.plans.lockPlan(name) }
        for index in rows.indices { rows[index].plan = rows[index].plan.flatMap { planNames[$0] } }

        let plan = try ImportPlan(for: rows, in: tx)
        let references = Set(plan.affectedPurchases.values.joined())
        let roots = try tx.purchases.resolveAliases(of: references)
        if !isDryRun {
            try tx.acquireAdvisoryLocks(roots.values.map(\.lock))
            for (purchase, account) in plan.transfers {
                try tx.purchases.insertLink(.init(account: account, since: tx.now, cause: .operator), to: purchase)
            }
        }
        let histories = try tx.purchases.fetchHistories(of: Set(roots.values), adding: plan.affectedPurchases)
        var result = plan.result
        let sharedPurchases = histories.filter { $0.accounts.count > 1 && plan.transfers[$0.reference] == nil }
        for (index, row) in rows.enumerated() where result.outcomes[index] != .skipped && !sharedPurchases.isEmpty {
            let (account, id) = (result.accountIds[index], row.purchaseReference?.id)
            if sharedPurchases.contains(where: { $0.contains(row.source, id) && $0.formerHolder != account }) {
                result.findings.append(.init(index: index, cause: .purchaseInUse))
            }
        }
        guard !isDryRun else { return result }

        let planned = plan.plannedAccounts
        let affectedAccounts = plan.affectedPurchases.keys + histories.flatMap(\.accounts)
        let existing = try tx.accounts.lockAccounts(affectedAccounts + planned.keys)
        guard try tx.accounts.fetchImportedAccounts(Array(plan.storedAccounts.keys)) == plan.storedAccounts,
            try tx.purchases.resolveAliases(of: references) == roots
        else { throw StalePlanError() }
        try tx.accounts.updateImportedAccounts(existing.intersection(planned.keys), to: planned)
        let accounts = try tx.accounts.insertImportedAccounts(
            planned.filter { plan.storedAccounts[$0.key] == nil }, including: existing)
        try tx.externalIds.upsertMappings(plan.newMappings)
        if case let links = plan.newLinkedLogins, !links.isEmpty {
            try tx.events.record(
                .accountLoginLinked,
                ofEach: """
                    SELECT unnest(\(links.map(\.key))), jsonb_build_object('login_id', unnest(\(links.map(\.value))))
                    """)
        }
        try tx.devices.insertImportedDevices(plan.newDevices)
        try tx.importRecords.appendRecords(plan.newRecords)
        try tx.purchaseProjector.applyHistories(
            histories, to: accounts.intersection(affectedAccounts), cause: .imported)
        return result
    }

    /// Appends an admin's decision about the target account's imported payments.
    package func recordDecision(as call: OperatorCall, _ request: ImportDecisionRequest) async throws -> Subscription {
        guard request.product.map(Import.isStorable) ?? true else {
            throw RequestError.invalidField("product", "must be a product id")
        }
        return try await service.withTransaction(for: call, within: .seconds(25)) { tx in
            let account = try call.requireTargetAccountId()
            try tx.acquireAdvisoryLock(Self.importLock)
            let payments = try tx.ledger.fetchLedgers(of: [account])[account]?.payments ?? []
            var candidates = payments.filter { request.product.map($0.entry.products.contains) ?? true }
            // A customer list can give one product both a subscription and a purchase with no expiry. A decision about
            // the product applies only to that purchase, also when the request is repeated.
            let undated = candidates.filter { $0.statement.origin == .customerList && $0.statement.endsAt == nil }
            if request.product != nil, request.decision == .end, !undated.isEmpty { candidates = undated }
            let records = candidates.filter { request.decision == .end ? !$0.isEnded : $0.needsReview }
                .map { $0.record.makeDecision(request.decision == .end ? .ended : .confirmed, at: tx.now) }
            let roots = try tx.purchases.resolveAliases(of: Set(records.compactMap(\.purchaseReference)))
            let histories = try tx.purchases.lockHistories(of: Set(roots.values))
            let accounts = try tx.accounts.lockAccounts(histories.flatMap(\.accounts) + [account])
            guard try !tx.accounts.fetchAccount(account).isRemoved, !records.isEmpty else {
                throw RequestError.notFound("This account has no imported payment that the decision applies to.")
            }
            try tx.importRecords.appendRecords(records.map { (account, $0) })
            _ = try tx.withoutReason {
                try tx.purchaseProjector.applyHistories(histories, to: accounts, cause: .imported)
            }
            return try tx.accounts.fetchSubscription(of: account)
        }
    }

    package func createInvitation(for key: ServiceKey, _ request: ImportInvitationRequest) async throws
        -> ImportInvitation
    {
        try await service.withTransaction(for: key) { tx in
            guard try tx.fetchValue("SELECT for_import FROM service_keys WHERE key_hash = \(key.hash)") as Bool else {
                throw RequestError.forbidden("Only a service key that was made for the import may let a customer in.")
            }
            guard !ExternalID.isPadded(request.externalId) else { throw RequestError.paddedExternalID }
            guard let entry = try tx.externalIds.findMapping(request.externalId), entry.kind != .hint,
                let account = try tx.accounts.lockAccountUnlessRemoved(entry.account)
            else { throw RequestError.notImported }
            guard try !tx.accounts.isImportClosed(for: account) else { throw RequestError.importClosed }
            try account.record.checkNotFrozen()
            let issued = try tx.invitations.issueInvitation(forImportTo: account)
            return ImportInvitation(code: issued.code, expiresAt: issued.expiresAt)
        }
    }
}

extension Service {
    package var imports: ImportUseCases { ImportUseCases(service: self) }
}
