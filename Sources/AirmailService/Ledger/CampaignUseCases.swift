import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Grants free time to many accounts. Each request processes one batch in one transaction, so an interrupted run leaves
/// no account partially updated.
package struct CampaignUseCases: Sendable {
    let service: Service

    package func grantBatch(as call: OperatorCall, _ request: CampaignBatchRequest, isDryRun: Bool = false) async throws
        -> CampaignProgress
    {
        let name = try Label(request.name, field: "name").key
        let length = try TimeSpan(giving: request.length)
        let audiences = [request.all == true, request.state != nil, request.states != nil, request.accountIds != nil]
        guard audiences.count(where: { $0 }) == 1 else {
            throw RequestError.invalidField("all", "or state, states or account_ids must be given, and only one")
        }
        let states = request.states ?? request.state.map { [$0] }
        guard states?.isEmpty != true else { throw RequestError.invalidField("states", "must not be empty") }
        guard request.accountIds?.count ?? 0 <= CampaignBatchRequest.batchSize else {
            throw RequestError.invalidField("account_ids", "must have at most \(CampaignBatchRequest.batchSize) ids")
        }
        return try await service.withBatchTransaction(for: call) { tx in
            try tx.secretScanner.checkHasNoSecret(name, field: "name")
            let plan = try tx.plans.lockPlan(request.plan)
            try tx.campaigns.lockCampaign(name, length: length, plan: plan, creating: !isDryRun)
            let batch =
                try request.accountIds.map { AccountBatch(ids: Array(Set($0))) }
                ?? tx.fetchAccountBatch(of: "id", from: "accounts WHERE true", after: request.after)
            let unknown = request.accountIds == nil ? [] : try tx.campaigns.findUnknownAccounts(among: batch.ids)
            if !isDryRun, let id = unknown.first { throw RequestError.notFound("No account has the id \(id).") }

            let stateCondition = try states.map(tx.accounts.makeStateCondition) ?? "true"
            let eligibleCondition: SQL = "removed_at IS NULL AND \(stateCondition)"
            let locked = isDryRun ? nil : try tx.accounts.lockAccounts(batch.ids, where: eligibleCondition)
            let eligibleIds: [ID<Account>] =
                try locked?.ids
                ?? tx.fetchValues("SELECT id FROM accounts WHERE id = ANY(\(batch.ids)) AND \(eligibleCondition)")

            let recipients = try tx.campaigns.findAccounts(among: eligibleIds, without: name)
            let countsByState = try tx.campaigns.countAccountsByState(recipients)
            if let locked {
                try tx.ledger.grantTime(length, plan: plan, to: locked.intersection(recipients), inCampaign: name)
            }
            let requestedCount = request.accountIds == nil ? eligibleIds.count : batch.ids.count - unknown.count
            return CampaignProgress(
                granted: recipients.count, byState: countsByState, skipped: requestedCount - recipients.count,
                unknown: unknown,
                cursor: batch.last?.description,
                percent: batch.percent)
        }
    }

    package func revokeBatch(as call: OperatorCall, _ request: CampaignRevocation) async throws -> RevocationProgress {
        let name = try Label(request.name, field: "name").key
        return try await service.withBatchTransaction(for: call) { tx in
            try tx.campaigns.revokeCampaign(name)
            let batch = try tx.fetchAccountBatch(
                of: "account_id", from: "ledger_entries WHERE campaign = \(name)", after: request.after)
            let ended = try tx.ledger.endCampaign(name, for: tx.accounts.lockAccounts(batch.ids))
            return RevocationProgress(revoked: ended, cursor: batch.last?.description, percent: batch.percent)
        }
    }

    /// Lists the campaigns, newest first.
    package func listCampaigns(for call: OperatorCall, page: PageRequest) async throws -> CampaignList {
        try await service.withBatchTransaction(for: call) { tx in try tx.campaigns.listCampaigns(page) }
    }
}

extension Service {
    package var campaigns: CampaignUseCases { CampaignUseCases(service: self) }
}
