import AirmailDomain
import AirmailWire
import Postgres

extension AccountStore {
    /// Updates only the plan schedules, and returns the accounts whose current plan changed.
    func savePlans(_ results: [(id: ID<Account>, turns: PlanSchedule)], in accounts: LockedAccounts) throws
        -> LockedAccounts
    {
        let current: SQL =
            "SELECT id, \(tx.plans.accountPlanExpression) AS plan FROM accounts WHERE id = ANY(\(accounts.ids))"
        let changed: [ID<Account>] = try tx.fetchValues(
            """
            WITH before AS (\(current)), after AS (
                UPDATE accounts SET plans = new.plans, plan_ends = new.plan_ends
                FROM (
                    SELECT unnest(\(results.map(\.id))) AS id,
                           string_to_array(unnest(\(results.map(\.turns.namesText))), ',') AS plans,
                           string_to_array(unnest(\(results.map(\.turns.endsText))), ',')::bigint[] AS plan_ends
                ) AS new
                WHERE accounts.id = new.id AND (accounts.plans, accounts.plan_ends) <> (new.plans, new.plan_ends)
                RETURNING accounts.id, \(tx.plans.accountPlanExpression) AS plan)
            SELECT id FROM (TABLE after EXCEPT TABLE before) AS changed
            """)
        return accounts.intersection(changed)
    }
}

/// Comma-separated forms for `unnest`, which would flatten an array of arrays. Plan names cannot contain a comma.
extension PlanSchedule {
    var namesText: String { names.joined(separator: ",") }
    var endsText: String { ends.map(\.description).joined(separator: ",") }
}
