import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Manages plans. A change applies immediately to every ledger that is written afterwards, and `applyPlans` updates the
/// other accounts.
package struct PlanUseCases: Sendable {
    let service: Service

    package func listPlans(for call: OperatorCall) async throws -> PlanList {
        try await service.withTransaction(for: call) { tx in
            PlanList(plans: try tx.plans.fetchCatalog().plans, applied: try tx.plans.areChangesApplied())
        }
    }

    package func setPlan(as call: OperatorCall, _ request: NewPlan) async throws -> PlanChange {
        let plan = try Plan(request)
        let terms = ["rank \(plan.rank)"] + [plan.devices.map { "\($0) devices" }].compactMap(\.self)
        try await checkHasNoSecret(planName: plan.name)
        call.subject = "\(plan.name): " + (terms + plan.products.map(\.description).sorted()).joined(separator: ", ")
        return try await service.withTransaction(for: call) { try $0.plans.upsertPlan(plan) }
    }

    /// Removes a plan. Its ledger entries keep their time and fall back to the default plan.
    package func removePlan(as call: OperatorCall, _ selector: PlanSelector) async throws -> PlanChange {
        let name = try Plan.normalizeName(selector.name, field: "name")
        try await checkHasNoSecret(planName: name)
        call.subject = name
        return try await service.withTransaction(for: call) { try $0.plans.deletePlan(name) }
    }

    /// Call this check before setting `call.subject`, because the audit trail also stores the subject of a rejected
    /// request.
    private func checkHasNoSecret(planName: String) async throws {
        try await service.withOperatorTransaction { try $0.secretScanner.checkHasNoSecret(planName, field: "name") }
    }
}

extension Service {
    package var plans: PlanUseCases { PlanUseCases(service: self) }
}
