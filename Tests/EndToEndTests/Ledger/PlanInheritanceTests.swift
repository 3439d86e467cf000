import TestSupport
import Testing

struct PlanInheritanceTests {
    private let settings = ["AIRMAIL_TRIAL": "0", "AIRMAIL_RATE_LIMITS": "off"]

    private func createAccount(plan: String, on airmail: Airmail, as admin: TestOperator) async throws -> Device {
        let device = try await airmail.server.createAccount()
        try await admin.runMutation("promo", "grant", device.accountID, "--for", "5d", "--plan", plan).requireSuccess()
        return device
    }

    /// The accounts are active after 1 day, in grace after 6 and expired after 30.
    @Test(arguments: [1, 6, 30])
    func timeWithoutPlanInheritsCurrentOrLastPlan(elapsedDays: Int) async throws {
        try await Airmail.with(settings) { airmail in
            let admin = try await airmail.definePlans()
            var devices: [Device] = []
            for _ in 0..<4 { devices.append(try await createAccount(plan: "family", on: airmail, as: admin)) }
            let overridden = try await createAccount(plan: "family", on: airmail, as: admin)
            let basic = try await createAccount(plan: "basic", on: airmail, as: admin)
            try await airmail.advanceClock("\(elapsedDays)d")

            try await admin.grantTime("1mo", to: devices[0])
            let code = try await admin.runMutation("promo-code", "create", "--for", "1mo").json["codes"][0].string
            try await devices[1].redeemPromoCode(code).requireStatus(200)
            for isFirstCall in [true, false] {
                let payment = try await admin.runMutation(
                    "payment", "record", devices[2].accountID, "--reference", "INV-1", "--for", "1mo"
                ).requireSuccess()
                #expect(payment.json["changed"] == (isFirstCall ? true : false))
            }
            try await admin.runMutation(
                "promo", "campaign", "outage", "--for", "1mo", "--from", "-",
                stdin: "\(devices[3].accountID)\n\(basic.accountID)\n"
            ).requireSuccess()
            try await admin.runMutation("promo", "grant", overridden.accountID, "--for", "1mo", "--plan", "basic")
                .requireSuccess()

            try await airmail.advanceClock("10d")
            for device in devices {
                #expect(try await [device.fetchPlan(), device.validateToken()["state"]] == ["family", "active"])
            }
            // An account that inherited `basic` as the default plan must keep `basic` after `free` becomes the default.
            try await admin.runMutation("plan", "set", "free", "--rank", "0").requireSuccess()
            #expect(try await [overridden.fetchPlan(), basic.fetchPlan()] == ["basic", "basic"])
        }
    }

    @Test func transferKeepsInheritedPlanOrInheritsFromRecipient() async throws {
        try await Airmail.with(settings) { airmail in
            let admin = try await airmail.definePlans()
            let family = try await createAccount(plan: "family", on: airmail, as: admin)
            let first = try await airmail.server.createAccount()
            let second = try await airmail.server.createAccount()
            try await airmail.advanceClock("30d")
            try await admin.runMutation("payment", "record", first.accountID, "--reference", "INV-1", "--for", "1y")
                .requireSuccess()
            #expect(try await first.fetchPlan() == "basic")
            for recipient in [family, second] {
                try await admin.runMutation("payment", "transfer", "INV-1", recipient.accountID, "--yes")
                    .requireSuccess()
                #expect(try await recipient.fetchPlan() == "family")
            }
        }
    }

    @Test func splitCopiesRemainingTimeOfEachPlan() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.definePlans()
            let device = try await airmail.server.createAccount()
            for (length, plan) in [("6d", "basic"), ("1y", "family")] {
                try await admin.runMutation("promo", "grant", device.accountID, "--for", length, "--plan", plan)
                    .requireSuccess()
            }
            let split = try await admin.runMutation("account", "split", device.accountID).requireSuccess().json
            #expect(split["grants"].items.map { $0["plan"] } == ["basic", "family"])
            #expect(split["grants"][1]["length"] == .int(366 * 86400))
            #expect(try await split["subscription"]["expires_at"] == device.fetchSubscription()["expires_at"])
            for (interval, plan) in [("19d", "basic"), ("2d", "family")] {
                try await airmail.advanceClock(interval)
                let account = try await admin.runJSONCommand("account", "show", split["account_id"].string)
                #expect(account["subscription"]["plan"] == .string(plan))
            }
        }
    }

    @Test func splitOfPermanentAccountEndsTemporaryUpgrade() async throws {
        try await Airmail.with(settings) { airmail in
            let admin = try await airmail.definePlans()
            let device = try await airmail.server.createAccount()
            try await admin.runMutation("promo", "grant", device.accountID, "--forever").requireSuccess()
            let upgradeEnd = try await device.fetchAccount()["created_at"].int + 5 * 86400
            let upgrade: JSON = ["until": .int(upgradeEnd), "plan": "family", "reason": "Test"]
            try await admin.http.post("/admin/v1/accounts/\(device.accountID)/grants", upgrade).requireStatus(201)
            let split = try await admin.runMutation("account", "split", device.accountID).requireSuccess().json
            #expect(split["subscription"]["plan"] == "family")
            try await airmail.advanceClock("6d")
            let subscription = try await admin.runJSONCommand("account", "show", split["account_id"].string)[
                "subscription"]
            #expect(subscription["plan"] == "basic" && subscription["expires_at"] == .null)
        }
    }

    @Test func restoreReplaysInheritedPlanOfPromoCode() async throws {
        try await RecoveryFixture.with { fixture in
            let admin = try await fixture.airmail.definePlans()
            let issued = try await admin.runMutation("promo-code", "create", "--for", "1w").requireSuccess()
            try await fixture.backUpAndRestore {
                try await admin.runMutation("promo", "grant", fixture.adam.accountID, "--forever", "--plan", "family")
                    .requireSuccess()
                try await fixture.adam.redeemPromoCode(issued.json["codes"][0].string).requireStatus(200)
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                try await run(["clock", "advance", "15d"]).requireSuccess()
                #expect(try await fixture.adam.withServer(server).fetchSubscription()["plan"] == "family")
            }
        }
    }
}
