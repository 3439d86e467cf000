import TestSupport

/// A fixture with one account that has recovery facts, and admin API clients for a support and an admin operator.
struct RecoveryFixture {
    static let correctAnswers = ["device_name": "adams phone", "envelope_name": "holidays"]

    let airmail: Airmail
    let adam: Device
    let recoveryKey: String
    let support: HTTPClient
    let admin: HTTPClient

    /// Runs `body` with no recovery wait and 10 fact hashing rounds, unless `settings` overrides those values.
    static func with(_ settings: [String: String] = [:], _ body: (RecoveryFixture) async throws -> Void) async throws {
        let fastSettings = ["AIRMAIL_RECOVERY_WAIT": "0", "AIRMAIL_FACT_ROUNDS": "10"]
        try await Airmail.with(fastSettings.merging(settings) { $1 }) { airmail in
            let adam = try await airmail.server.createAccount("Adam’s Phone")
            let fixture = RecoveryFixture(
                airmail: airmail, adam: adam, recoveryKey: try adam.registration["recovery_key"].string,
                support: try await airmail.createOperator("sam", as: "support").http,
                admin: try await airmail.createOperator("ada", as: "admin").http)
            try await fixture.registerFacts(["envelope_name": ["Holidays", "Café"]]).requireStatus(204)
            try await body(fixture)
        }
    }

    @discardableResult
    func registerFacts(_ facts: JSON, on server: Server? = nil) async throws -> TestResponse {
        try await (server ?? airmail.server).sync.put("/v1/accounts/\(adam.accountID)/facts", ["facts": facts])
    }

    func requestOpenCase(_ recoveryKey: String, as staff: HTTPClient? = nil) async throws -> TestResponse {
        try await (staff ?? support).post(
            "/admin/v1/recoveries", ["recovery_key": .string(recoveryKey), "reason": "a call"])
    }

    func openCase(_ recoveryKey: String? = nil, as staff: HTTPClient? = nil) async throws -> String {
        try await requestOpenCase(recoveryKey ?? self.recoveryKey, as: staff).requireStatus(201)["case_id"].string
    }

    func openVerifiedCase(_ recoveryKey: String? = nil) async throws -> String {
        let id = try await openCase(recoveryKey)
        guard try await verifyCase(id)["passed"] == true else {
            throw TestSupportError("Case \(id) failed verification with the correct answers.")
        }
        return id
    }

    func openCaseInApp(_ recoveryKey: String? = nil) async throws -> TestResponse {
        try await airmail.server.public.post(
            "/v1/recoveries", ["recovery_key": .string(recoveryKey ?? self.recoveryKey)])
    }

    @discardableResult
    func verifyCase(_ caseID: String, _ answers: [String: String] = correctAnswers, code: JSON = .null) async throws
        -> TestResponse
    {
        let answers = answers.map { ["kind": .string($0), "answer": .string($1)] as JSON }
        return try await support.post(
            "/admin/v1/recoveries/\(caseID)/verify", ["answers": .array(answers), "case_code": code])
    }

    @discardableResult
    func decideCase(_ action: String, _ caseID: String, as staff: HTTPClient? = nil, _ flagName: String = "none")
        async throws
        -> TestResponse
    {
        try await (staff ?? support).post(
            "/admin/v1/recoveries/\(caseID)/\(action)", ["reason": "a call", flagName: true])
    }

    func fetchCase(_ caseID: String) async throws -> JSON {
        try await support.get("/admin/v1/recoveries/\(caseID)").requireStatus(200).json
    }

    func claimCase(_ ticket: TestResponse, idempotencyKey: String? = nil) async throws -> TestResponse {
        try await airmail.server.public.withBearerToken(ticket["claim_token"].string).withHeader(
            "Idempotency-Key", idempotencyKey
        )
        .post("/v1/recoveries/\(ticket["case_id"].string)/claim")
    }

    /// Redeems the recovery code in `approval` and returns the new device.
    func redeemApproval(_ approval: TestResponse) async throws -> Device {
        let response = try await airmail.server.redeemInvitation(approval.requireStatus(200)["code"].string)
            .requireStatus(201)
        return try Device(response.json, on: airmail.server)
    }

    func performAccountAction(_ action: String) async throws {
        try await support.post("/admin/v1/accounts/\(adam.accountID)/\(action)", ["reason": "a call"]).requireStatus(
            200)
    }

    func replaceRecoveryKey(with currentKey: String? = nil, by device: Device? = nil) async throws -> TestResponse {
        try await (device ?? adam).http.post("/v1/recovery-key", ["recovery_key": currentKey.map(JSON.string) ?? .null])
    }
}
