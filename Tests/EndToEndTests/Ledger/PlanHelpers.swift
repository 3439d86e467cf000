import TestSupport

extension Airmail {
    /// Defines the plans `basic` (the default) and `family`, each with products at several providers. Returns the admin
    /// operator that defined the plans.
    @discardableResult
    func definePlans() async throws -> TestOperator {
        let admin = try await createOperator("planner", as: "admin")
        try await admin.runMutation(
            "plan", "set", "basic", "--rank", "1", "--devices", "2", "--product", "app_store:monthly", "--product",
            "stripe:price_basic"
        ).requireSuccess()
        try await admin.runMutation(
            "plan", "set", "Family", "--rank", "2", "--devices", "4", "--product", "app_store:yearly", "--product",
            "stripe:prod_family", "--product", "google_play:family"
        ).requireSuccess()
        return admin
    }
}

extension Device {
    /// Returns the account's plan. Throws if `/v1/account` and token validation report different plans.
    func fetchPlan() async throws -> JSON {
        let accountPlan = try await fetchSubscription()["plan"]
        let validationPlan = try await validateToken()["plan"]
        guard accountPlan == validationPlan else {
            throw TestSupportError("The account has \(accountPlan), but validates as \(validationPlan).")
        }
        return accountPlan
    }
}
