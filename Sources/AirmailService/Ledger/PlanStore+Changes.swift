import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension PlanStore {
    /// Creates or replaces `plan`. A product that another plan lists is moved to this one.
    func upsertPlan(_ plan: Plan) throws -> PlanChange {
        try withPlanChange { before in
            try plan.checkNoConflict(among: before)
            try tx.execute(
                """
                INSERT INTO plans (name, rank, max_devices) VALUES (\(plan.name), \(plan.rank), \(plan.devices))
                ON CONFLICT (name) DO UPDATE SET rank = excluded.rank, max_devices = excluded.max_devices
                """)
            try tx.execute("DELETE FROM plan_products WHERE plan = \(plan.name)")
            try tx.execute(
                """
                INSERT INTO plan_products (source, product, plan)
                SELECT unnest(\(plan.products.map(\.source))), unnest(\(plan.products.map(\.id))), \(plan.name)
                ON CONFLICT (source, product) DO UPDATE SET plan = excluded.plan
                """)
        }
    }

    /// Deletes a plan. An unknown `name` is accepted while a plan change has not been applied to all accounts, so that
    /// an interrupted deletion can be retried.
    func deletePlan(_ name: String) throws -> PlanChange {
        try withPlanChange { _ in
            guard try tx.query("DELETE FROM plans WHERE name = \(name)").affectedRowCount == 0, try areChangesApplied()
            else {
                return
            }
            throw RequestError.notFound("Plan '\(name)' does not exist.").withCause(.unknownPlan)
        }
    }

    private func withPlanChange(_ body: ([Plan]) throws -> Void) throws -> PlanChange {
        try tx.query("SELECT FROM plan_state FOR UPDATE")
        let before = try fetchCatalog().plans
        try body(before)
        try tx.execute("UPDATE plan_state SET changes = changes + 1")
        return PlanChange(before: before, plans: try fetchCatalog().plans)
    }

    func fetchChangeCount() throws -> Int { try tx.fetchValue("SELECT changes FROM plan_state") }

    func areChangesApplied() throws -> Bool { try tx.fetchValue("SELECT applied = changes FROM plan_state") }

    /// - Parameter changeCount: The result of `fetchChangeCount()` before the iteration over accounts began.
    func markPlanChangesApplied(upTo changeCount: Int) throws {
        try tx.execute("UPDATE plan_state SET applied = greatest(applied, least(\(changeCount), changes))")
    }
}
