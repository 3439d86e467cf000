import TestSupport
import Testing

@Suite struct SelfRecoveryTests {
    private let selfRecoverySettings = ["AIRMAIL_SELF_RECOVERY": "3d"]

    @Test func selfRecoveryNeedsNoOperatorAndNotifiesDevices() async throws {
        try await RecoveryFixture.with(selfRecoverySettings) { fixture in
            let ticket = try await fixture.openCaseInApp()
            let kinds: JSON = ["created_month", "device_name", "envelope_name"]
            #expect(
                try await fixture.fetchCaseStatus(ticket) == [
                    "status": "open", "approval": "automatic", "kinds": kinds, "attempts_left": 3, "wait_until": .null,
                ])
            let idempotencyKey = String(repeating: "k", count: 22)
            for _ in 0..<2 {
                #expect(
                    try await fixture.submitAnswers(ticket, idempotencyKey: idempotencyKey).json == [
                        "passed": true, "attempts_left": 3,
                    ])
            }
            let date = try await fixture.fetchCaseStatus(ticket)["wait_until"]
            let account = try await fixture.adam.fetchAccount()
            #expect(
                account["notices"][0]["kind"] == "recovery_scheduled" && account["notices"][0]["effective_at"] == date)
            #expect(account["open_cases"][0]["claimable_at"] == date)

            try await fixture.airmail.advanceClock("71h")
            #expect(try await fixture.claimCase(ticket).statusAndCode == "409 recovery_pending")
            try await fixture.airmail.advanceClock("1h")
            #expect(try await fixture.fetchCaseStatus(ticket)["status"] == "approved")
            #expect(try await fixture.claimCase(ticket)["account_id"] == .string(fixture.adam.accountID))
            #expect(
                try await fixture.airmail.database.executeSQL("SELECT count(*) FROM events WHERE operator IS NOT NULL")
                    == "0")
        }
    }

    @Test(arguments: ["object", "freeze", "flag", "deny", "evict"])
    func verifiedCaseCanBeBlockedUntilClaimed(by action: String) async throws {
        try await RecoveryFixture.with(selfRecoverySettings) { fixture in
            let ticket = try await fixture.openCaseInApp()
            let id = try ticket["case_id"].string
            try await fixture.submitAnswers(ticket).requireStatus(200)
            try await fixture.airmail.advanceClock("4d")
            switch action {
            case "object": try await fixture.adam.http.post("/v1/recoveries/\(id)/object").requireStatus(204)
            case "deny": try await fixture.decideCase("deny", id).requireStatus(200)
            case "evict": try await fixture.adam.addDevice("Betty").revokeDevice(fixture.adam).requireStatus(204)
            default: for step in [action, "un\(action)"] { try await fixture.performAccountAction(step) }
            }
            #expect(
                try await fixture.claimCase(ticket).statusAndCode
                    == (action == "deny" ? "410 recovery_closed" : "409 recovery_pending"))
            guard action != "evict" else { return }
            let notices = try await fixture.adam.fetchAccount()["notices"].items.map { $0["kind"] }
            #expect(!notices.contains("recovery_scheduled"))
        }
    }

    @Test(arguments: ["flag", "object"], [false, true])
    func statusHidesFlagAndObjectionUntilClaimTime(action: String, isBeforeVerification: Bool) async throws {
        try await RecoveryFixture.with(selfRecoverySettings) { fixture in
            let ticket = try await fixture.openCaseInApp()
            if !isBeforeVerification { try await fixture.submitAnswers(ticket).requireStatus(200) }
            let expectedStatus = try await fixture.fetchCaseStatus(ticket)
            if action == "flag" {
                try await fixture.performAccountAction("flag")
            } else {
                try await fixture.adam.http.post("/v1/recoveries/\(ticket["case_id"].string)/object").requireStatus(204)
            }
            #expect(try await fixture.fetchCaseStatus(ticket) == expectedStatus)
            if isBeforeVerification { try await fixture.submitAnswers(ticket).requireStatus(200) }

            let now = try await fixture.airmail.advanceClock("71h")
            let waitingStatus = try await fixture.fetchCaseStatus(ticket)
            #expect(try waitingStatus["approval"] == "automatic" && waitingStatus["wait_until"].int > now)
            #expect(try await fixture.claimCase(ticket)["detail"].string.contains("Try again in"))
            try await fixture.airmail.advanceClock("1h")
            let finalStatus = try await fixture.fetchCaseStatus(ticket)
            #expect([finalStatus["status"], finalStatus["approval"]] == ["verified", "support"])
            #expect(try await fixture.claimCase(ticket).statusAndCode == "409 recovery_pending")
        }
    }

    @Test func statusDirectsCustomerToSupportAfterFreeze() async throws {
        try await RecoveryFixture.with(selfRecoverySettings) { fixture in
            let ticket = try await fixture.openCaseInApp()
            try await fixture.submitAnswers(ticket).requireStatus(200)
            for action in ["freeze", "unfreeze"] {
                try await fixture.performAccountAction(action)
                #expect(try await fixture.fetchCaseStatus(ticket)["approval"] == "support")
            }
        }
    }

    @Test func inAppCaseNeedsSupportApprovalWhenSelfRecoveryIsDisabled() async throws {
        try await RecoveryFixture.with { fixture in
            let ticket = try await fixture.openCaseInApp()
            try await fixture.submitAnswers(ticket).requireStatus(200)
            try await fixture.airmail.advanceClock("10d")
            #expect(try await fixture.claimCase(ticket).statusAndCode == "409 recovery_pending")
            try await fixture.decideCase("approve", ticket["case_id"].string).requireStatus(200)
            #expect(try await fixture.claimCase(ticket).status == 201)
        }
    }

    @Test func appAndSupportShareAttemptLimitUnderConcurrency() async throws {
        try await RecoveryFixture.with(selfRecoverySettings) { fixture in
            let ticket = try await fixture.openCaseInApp()
            let other = try await fixture.openCaseInApp()
            let wrongAnswers = ["device_name": "Nope", "envelope_name": "Holidays"]
            try await fixture.verifyCase(ticket["case_id"].string, wrongAnswers, code: ticket["case_code"])
                .requireStatus(200)
            let statuses = try await withThrowingTaskGroup(of: Int.self) { group in
                for _ in 0..<6 { group.addTask { try await fixture.submitAnswers(ticket, wrongAnswers).status } }
                return try await group.reduce(into: []) { $0.append($1) }
            }
            #expect(statuses.sorted() == [200, 200, 410, 410, 410, 410])
            let otherClaimant = fixture.airmail.server.public.withBearerToken(try other["claim_token"].string)
            #expect(
                try await otherClaimant.get("/v1/recoveries/\(ticket["case_id"].string)").statusAndCode
                    == "401 unauthorized")
        }
    }

    @Test func delayBelow24HoursIsRejected() async throws {
        try await Airmail.with { airmail in
            let outcome = try await airmail.runCommand("sweep", environment: ["AIRMAIL_SELF_RECOVERY": "23h"])
            #expect(outcome.status == 1 && outcome.stderr.contains("AIRMAIL_SELF_RECOVERY"))
        }
    }
}

extension RecoveryFixture {
    fileprivate func fetchCaseStatus(_ ticket: TestResponse) async throws -> JSON {
        try await airmail.server.public.withBearerToken(ticket["claim_token"].string)
            .get("/v1/recoveries/\(ticket["case_id"].string)").requireStatus(200).json
    }

    @discardableResult
    func submitAnswers(
        _ ticket: TestResponse, _ answers: [String: String] = correctAnswers, idempotencyKey: String? = nil
    )
        async throws -> TestResponse
    {
        let answers = answers.sorted { $0.key < $1.key }.map { ["kind": .string($0), "answer": .string($1)] as JSON }
        return try await airmail.server.public.withBearerToken(ticket["claim_token"].string).withHeader(
            "Idempotency-Key", idempotencyKey
        )
        .post("/v1/recoveries/\(ticket["case_id"].string)/answers", ["answers": .array(answers)])
    }
}
