import TestSupport

extension Device {
    func fetchSubscription() async throws -> JSON { try await fetchAccount()["subscription"] }

    /// Returns the number of whole days between the account's `created_at` and `expires_at`.
    func fetchCoveredDays() async throws -> Int {
        let account = try await fetchAccount()
        return try (account["subscription"]["expires_at"].int - account["created_at"].int) / 86400
    }

    func redeemPromoCode(_ code: String) async throws -> TestResponse {
        try await http.post("/v1/promo-codes/redeem", ["code": .string(code)])
    }
}

extension TestOperator {
    /// Runs a mutating CLI command with `--reason` and `--json` appended.
    @discardableResult
    func runMutation(_ arguments: String..., stdin: String = "") async throws -> Program.ProgramResult {
        try await startCommand(arguments + ["--reason", "Ticket 1", "--json"], stdin: stdin).waitForExit()
    }

    /// Runs `promo grant` for the account of `device` and returns the grant ID.
    @discardableResult
    func grantTime(_ duration: String, to device: Device) async throws -> String {
        try await runMutation("promo", "grant", device.accountID, "--for", duration).requireSuccess().json["grant_id"]
            .string
    }
}
