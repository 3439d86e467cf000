import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Owns `plans`, `plan_products` and `plan_state`.
struct PlanStore {
    let tx: Transaction

    /// Fetches the plan catalog. Call this method after locking the affected accounts. A plan change locks every
    /// account after updating the catalog, so either this read sees the plan change, or the plan change sees this
    /// transaction's writes.
    func fetchCatalog() throws -> PlanCatalog {
        PlanCatalog(
            try tx.memoized.query(
                """
                SELECT name, rank, max_devices,
                       array(SELECT source FROM plan_products WHERE plan = name ORDER BY source, product) AS sources,
                       array(SELECT product FROM plan_products WHERE plan = name ORDER BY source, product) AS ids
                FROM plans
                """
            ).map { row in
                Plan(
                    name: try row["name"], rank: try row["rank"], devices: try row["max_devices"],
                    products: zip(try row.decodeArray("sources"), try row.decodeArray("ids")).map(Plan.Product.init))
            })
    }

    /// Validates a requested plan name, share-locks the plan, and returns the normalized name. The lock is needed
    /// because a concurrent plan change cannot see an account that is still being created.
    func lockPlan(_ requestedName: String?) throws -> String? {
        guard let requestedName else { return nil }
        let name = try Plan.normalizeName(requestedName, field: "plan")
        guard try tx.query("SELECT FROM plans WHERE name = \(name) FOR SHARE").isEmpty else { return name }
        let names = try fetchCatalog().plans.map(\.name).joined(separator: ", ")
        throw RequestError.invalidField(
            "plan", names.isEmpty ? "cannot be given, since no plan is defined" : "must be one of: \(names)")
    }

    func fetchDeviceLimit(of account: ID<Account>) throws -> Int {
        try tx.memoized.fetchOptionalValue(
            "SELECT max_devices FROM plans WHERE name = (SELECT \(accountPlanExpression) FROM accounts WHERE id = \(account))"
        )
            ?? tx.policy.maxDevices
    }

    /// Returns the value of `inheritedPlan` for `account`.
    func fetchInheritedPlan(of account: LockedAccount) throws -> String? {
        try tx.fetchOptionalValue("SELECT \(inheritedPlan) FROM accounts WHERE id = \(account.id)")
    }

    func fetchSchedule(of account: LockedAccount) throws -> PlanSchedule {
        let row = try tx.query("SELECT plans, plan_ends FROM accounts WHERE id = \(account.id)").requireFirstRow()
        let endSeconds: [Int] = try row.decodeArray("plan_ends")
        return PlanSchedule(names: try row.decodeArray("plans"), ends: endSeconds.map { Instant(seconds: $0) })
    }

    /// Returns the products that accounts currently hold but that are not configured: up to 50 that no plan lists and
    /// up to 50 that the product settings reject, most purchased first. If any plan is defined, the query scans every
    /// ledger entry.
    func fetchUnlistedProducts() throws -> [UnlistedProduct] {
        try tx.query(
            """
            (SELECT source, products, count(DISTINCT account_id), true AS gives_time
             FROM ledger_entries JOIN accounts ON accounts.id = account_id
             WHERE EXISTS (SELECT FROM plans) AND source = ANY(\(Plan.Product.sources)) AND plan IS NULL
               AND ended_at IS NULL AND coalesce(ends_at > greatest(starts_at, \(tx.now)), true)
               AND \(try tx.accounts.makeStateCondition(.active))
               AND NOT EXISTS (SELECT FROM plan_products
                               WHERE plan_products.source = ledger_entries.source AND product = ANY(products))
             GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT 50)
            UNION ALL
            (SELECT source, refused_products, count(DISTINCT account_id), false
             FROM purchases JOIN accounts ON accounts.id = account_id
             WHERE refused_products <> '{}' AND removed_at IS NULL AND state <> 'ended'
             GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT 50)
            """
        ).map {
            UnlistedProduct(source: try $0[0], ids: try $0.decodeArray(1), accounts: try $0[2], givesTime: try $0[3])
        }
    }

    /// The default plan's name, or null while none is defined.
    static let defaultName: SQL = "(SELECT name FROM plans ORDER BY rank LIMIT 1)"

    /// An expression on `accounts` for the name of the current plan. Null for a removed account, or if no plan is
    /// defined.
    var accountPlanExpression: SQL {
        "CASE WHEN accounts.removed_at IS NULL THEN coalesce(\(inheritedPlan), \(Self.defaultName)) END"
    }

    /// An expression on `accounts` for the plan that a grant or payment inherits if it specifies none: the current
    /// plan, or the last plan after expiry. The value is null if the account only falls back to the default plan, so
    /// that the entry follows a later change of default.
    var inheritedPlan: SQL {
        "nullif(accounts.plans[width_bucket(\(tx.now.seconds), accounts.plan_ends) + 1], '')"
    }

    /// The SQL equivalent of `PlanCatalog.plan(of:)`: an expression on `ledger_entries` for the name of the entry's
    /// plan.
    static let entryPlanExpression: SQL = """
        coalesce(
            (SELECT name FROM plans WHERE name = ledger_entries.plan),
            (SELECT name FROM plan_products JOIN plans ON name = plan_products.plan
             WHERE plan_products.source = ledger_entries.source AND product = ANY(ledger_entries.products)
             ORDER BY rank DESC LIMIT 1),
            \(defaultName))
        """
}

extension Transaction {
    var plans: PlanStore { PlanStore(tx: self) }
}
