import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Grants and revokes free time for one account.
package struct GrantUseCases: Sendable {
    let service: Service

    package func grantTime(as call: OperatorCall, _ terms: GrantTerms) async throws -> GrantResponse {
        try await service.performChange(as: call) { tx, account in
            let term = try LedgerEntry.Term(terms, at: tx.now)
            let plan = try tx.plans.lockPlan(terms.plan) ?? tx.plans.fetchInheritedPlan(of: account)
            let id = try tx.ledger.grantTime(term, plan: plan, to: account, cause: .grant, by: call.staffMember)
            return try tx.ledger.makeGrantResponse(for: id, of: account.id)
        }
    }

    package func fetchGrant(for call: OperatorCall) async throws -> EntryDetail {
        try await service.withTransaction(for: call) { tx in
            try tx.ledger.fetchEntryDetail(of: call.requireTargetId(), in: call.requireTargetAccountId())
        }
    }

    /// Revokes a grant. The support role can revoke only grants that support made.
    package func revokeGrant(as call: OperatorCall) async throws -> GrantResponse {
        try await service.performChange(as: call) { tx, account in
            let grant = try tx.ledger.fetchEntryDetail(of: call.requireTargetId(), in: account.id)
            try tx.ledger.revokeGrant(grant, of: account, by: call.staffMember)
            return try tx.ledger.makeGrantResponse(for: grant.entryId, of: account.id)
        }
    }
}

extension Service {
    package var grants: GrantUseCases { GrantUseCases(service: self) }
}
