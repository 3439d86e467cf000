import TestSupport
import Testing

@Suite struct PlanTests {
    private func grantFamilyPlan(to device: Device, days: Int, as staff: TestOperator) async throws -> String {
        let until = try await device.fetchAccount()["created_at"].int + days * 86400
        return try await staff.http.post(
            "/admin/v1/accounts/\(device.accountID)/grants", ["until": .int(until), "plan": "family", "reason": "Test"]
        ).requireStatus(201)["grant_id"].string
    }

    @Test func allEndpointsReportPlanOrNullWithoutPlans() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let viewer = try await airmail.createOperator("vic", as: "viewer")
            func fetchReportedPlans() async throws -> [JSON] {
                let form = airmail.server.sync.withHeader("Content-Type", "application/x-www-form-urlencoded")
                let introspected = try await form.send("POST", "/oauth/introspect", bytes: "token=\(adam.token)".utf8)
                let forwarded = try await airmail.server.internal.withBearerToken(adam.token)
                    .withHeader("X-Airmail-Service-Key", airmail.serviceKey).get("/v1/auth?need=read&clock=skip")
                    .requireStatus(200)
                let batch = try await airmail.server.sync.post(
                    "/v1/tokens/validate-batch", ["tokens": [.string(adam.token)]])
                return try await [
                    adam.fetchPlan(), introspected["plan"],
                    forwarded.headers["x-airmail-plan"].map(JSON.string) ?? .null,
                    batch["results"][0]["plan"],
                    viewer.runJSONCommand("account", "show", adam.accountID)["subscription"]["plan"],
                ]
            }
            #expect(try await Set(fetchReportedPlans()) == [.null])
            #expect(try await viewer.runJSONCommand("stats")["by_plan"] == .missing)

            let admin = try await airmail.definePlans()
            #expect(try await Set(fetchReportedPlans()) == ["basic"])
            _ = try await grantFamilyPlan(to: adam, days: 5, as: admin)
            #expect(try await Set(fetchReportedPlans()) == ["family"])
            #expect(try await viewer.runJSONCommand("stats")["by_plan"] == ["basic": 0, "family": 1])
            #expect(try await viewer.runCommand("stats").stdout.contains("Active accounts by plan"))
            #expect(
                try await viewer.runCommand("account", "show", adam.accountID).stdout.contains("active, plan family"))
            let events = try await airmail.database.executeSQL(
                "SELECT data->'plan' FROM events WHERE type = 'subscription.changed' ORDER BY id")
            #expect(events == "null\n\"family\"")
        }
    }

    @Test func planChangesOverTimeAndPersistsAfterExpiry() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.definePlans()
            _ = try await grantFamilyPlan(to: adam, days: 5, as: admin)
            let banked = try await admin.runCommand(
                "promo", "grant", adam.accountID, "--for", "10d", "--plan", "FAMILY", "--reason", "Test")
            #expect(banked.stdout.contains("10 days of family") && banked.stdout.contains("It is banked"))
            for (interval, plan, state) in [
                ("4d", "family", "active"), ("1d", "basic", "active"), ("9d", "family", "active"),
                ("10d", "family", "grace"), ("14d", "family", "expired"),
            ] {
                try await airmail.advanceClock(interval)
                #expect(
                    try await [adam.fetchPlan(), adam.validateToken()["state"]] == [.string(plan), .string(state)])
            }
            let immediateGrant = try await admin.runCommand(
                "promo", "grant", adam.accountID, "--for", "1d", "--reason", "Test")
            #expect(immediateGrant.status == 0 && !immediateGrant.stdout.contains("banked"))
            #expect(try await adam.fetchPlan() == "family")
        }
    }

    @Test func downgradeKeepsExistingDevicesAndRejectsNewDevices() async throws {
        try await Airmail.with(["AIRMAIL_MAX_DEVICES": "3"]) { airmail in
            let adam = try await airmail.server.createAccount()
            let admin = try await airmail.definePlans()
            var devices = try await [adam, adam.addDevice("Betty")]
            let code = try await adam.createInvitation()
            #expect(try await airmail.server.redeemInvitation(code).statusAndCode == "409 device_limit")
            let grant = try await grantFamilyPlan(to: adam, days: 5, as: admin)
            devices.append(try await Device(airmail.server.redeemInvitation(code).json, on: airmail.server))
            devices.append(try await adam.addDevice("Dora"))

            try await admin.runMutation("promo", "revoke", grant, "--yes").requireSuccess()
            for device in devices { #expect(try await device.validateToken()["access"] == "full") }
            let overLimitCode = try await adam.createInvitation()
            #expect(try await airmail.server.redeemInvitation(overLimitCode).text.contains("(2). Revoke 3,"))
            try await admin.runMutation("plan", "set", "basic", "--rank", "1").requireSuccess()
            #expect(try await airmail.server.redeemInvitation(overLimitCode).text.contains("(3). Revoke 2,"))
        }
    }

    @Test func codesCampaignsPaymentsAndSplitsPreservePlan() async throws {
        try await Airmail.with(["AIRMAIL_TRIAL": "0", "AIRMAIL_RATE_LIMITS": "off"]) { airmail in
            let server = airmail.server
            let admin = try await airmail.definePlans()
            let promoCodeDevice = try await server.createAccount()
            let payingDevice = try await server.createAccount()
            let issued = try await admin.runMutation("promo-code", "create", "--for", "1w", "--plan", "family")
                .requireSuccess()
            #expect(
                try await promoCodeDevice.redeemPromoCode(issued.json["codes"][0].string)["subscription"]["plan"]
                    == "family")
            #expect(try await admin.runJSONCommand("promo-code", "list")["codes"][0]["plan"] == "family")
            #expect(
                try await admin.runMutation("account", "split", promoCodeDevice.accountID).json["subscription"]["plan"]
                    == "family")

            for (plan, expectedResult) in [
                ("gold", "1 invalid_field"), ("family", "0"), ("Family", "0"), ("basic", "1 payment_differs"),
            ] {
                let outcome = try await admin.runMutation(
                    "payment", "record", payingDevice.accountID, "--reference", "INV-1", "--for", "1y", "--plan", plan)
                #expect(outcome.statusAndCode == expectedResult, "\(outcome)")
            }
            let recipientDevice = try await server.createAccount()
            let expiredDevice = try await server.createAccount()
            try await admin.runMutation("payment", "transfer", "INV-1", recipientDevice.accountID, "--yes")
                .requireSuccess()
            #expect(try await recipientDevice.fetchPlan() == "family")

            for (plan, expectedResult) in [("family", "0"), ("family", "0"), ("basic", "1 campaign_differs")] {
                let outcome = try await admin.runMutation(
                    "promo", "campaign", "back", "--for", "1w", "--state", "expired", "--plan", plan)
                #expect(outcome.statusAndCode == expectedResult, "\(outcome)")
            }
            #expect(try await expiredDevice.fetchPlan() == "family")
        }
    }

    @Test func restoreReplaysPromoCodePlan() async throws {
        try await RecoveryFixture.with { fixture in
            let admin = try await fixture.airmail.definePlans()
            let issued = try await admin.runMutation("promo-code", "create", "--for", "1w", "--plan", "family")
                .requireSuccess()
            try await fixture.backUpAndRestore {
                try await fixture.adam.redeemPromoCode(issued.json["codes"][0].string).requireStatus(200)
            } check: { server, run, feed in
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                try await run(["clock", "advance", "15d"]).requireSuccess()
                #expect(try await fixture.adam.withServer(server).fetchSubscription()["plan"] == "family")
            }
        }
    }
}
