import TestSupport
import Testing

@Suite struct PlanCommandTests {
    private func runPlanDiagnostics(_ airmail: Airmail) async throws -> String {
        let checks = try await airmail.runCommand("doctor", "--json").json["checks"].items.filter {
            $0["name"] == "plans"
        }
        return try checks.map { try "\($0["status"].string) \($0["detail"].string)" }.joined(separator: " ")
    }

    @Test func plansAreListedReplacedRemovedAndAudited() async throws {
        try await Airmail.with { airmail in
            let sam = try await airmail.createOperator("sam", as: "support")
            #expect(try await sam.runCommand("plan", "list").stdout == "No plan is defined.\n")
            #expect(try await sam.runMutation("plan", "set", "basic", "--rank", "1").statusAndCode == "1 forbidden")
            let admin = try await airmail.definePlans()
            let listed = try await sam.runCommand("plan", "list").stdout
            #expect(listed.contains("basic (default)") && listed.contains("google_play:family"))

            let output = try await admin.runCommand(
                "plan", "set", "family", "--rank", "-1", "--product", "app-store:monthly", "--reason", "Test"
            ).requireSuccess().stdout
            for expectedText in [
                "default is now family", "monthly has moved from basic to family", "yearly is no longer",
                "limit of 4 devices is dropped",
            ] {
                #expect(output.contains(expectedText))
            }
            let family: JSON = [
                "name": "family", "rank": -1, "devices": .null, "products": [["source": "app_store", "id": "monthly"]],
            ]
            #expect(try await admin.runMutation("plan", "remove", "basic").statusAndCode == "2 confirmation_needed")
            try await admin.runMutation("plan", "remove", "basic", "--yes").requireSuccess()
            #expect(try await sam.runJSONCommand("plan", "list") == ["plans": [family], "applied": true])
            #expect(try await admin.runMutation("plan", "remove", "basic", "--yes").statusAndCode == "1 not_found")
            let audit = try await admin.runJSONCommand("audit", "list").text
            #expect(audit.contains("family: rank -1, app_store:monthly") && audit.contains("plan.remove"))
        }
    }

    @Test func invalidInputReportsCauseAndLeavesPlansUnchanged() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.definePlans()
            let before = try await admin.runJSONCommand("plan", "list")
            let invalidInputs: [(arguments: [String], cause: String)] = [
                (["a\"b", "--rank", "3"], "a-z"), (["a,b", "--rank", "3"], "a-z"),
                (["pro", "--rank", "2"], "family has rank 2"),
                (["pro", "--rank", "high"], "whole number"), (["pro", "--rank", "9999999"], "1000000"),
                (["pro", "--rank", "3", "--rank", "4"], "twice"),
                (["pro", "--rank", "3", "--devices", "10001"], "10000"),
                (["pro", "--rank", "3", "--product", "yearly"], "PROVIDER:ID"),
                (["pro", "--rank", "3", "--product", "promo:x"], "PROVIDER:ID"),
                (["pro", "--rank", "3", "--product", "stripe:a,b"], "comma"),
                (["pro", "--rank", "3", "--product", "stripe:a", "--product", ""], "empty"),
            ]
            for invalidInput in invalidInputs {
                let outcome = try await admin.startCommand(
                    ["plan", "set"] + invalidInput.arguments + ["--reason", "Test", "--json"]
                ).waitForExit()
                #expect(
                    ["1 invalid_field", "1 plan_rank_taken", "2 wrong_usage"].contains(outcome.statusAndCode),
                    "\(outcome)")
                #expect(outcome.stdout.contains(invalidInput.cause), "\(outcome)")
            }
            for cursor: JSON in ["x", "1.2.3", ""] {
                #expect(
                    try await admin.http.post("/admin/v1/plans/apply", ["after": cursor, "reason": "Test"]).status
                        == 422)
            }
            #expect(try await admin.runJSONCommand("plan", "list") == before)
        }
    }

    @Test func planChangeAppliesToAllBatchesPreservesDatesAndIsResumable() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.definePlans()
            // Inserts accounts without a grace period. Recomputing an account's dates would add one, so the test can
            // detect which accounts were recomputed.
            try await airmail.database.executeSQL(
                """
                WITH added AS (
                    INSERT INTO accounts (id, created_at, expires_at, grace_ends_at, removal_at)
                    SELECT gen_random_uuid(), now(), now() + '30 days', now() + '30 days', now() + '120 days'
                    FROM generate_series(1, 2100) RETURNING *)
                INSERT INTO ledger_entries (id, account_id, source, starts_at, ends_at, products)
                SELECT id, id, 'stripe', created_at, expires_at, '{price_pro,prod_pro}' FROM added
                """)
            let unlisted =
                "No plan lists stripe:price_pro or stripe:prod_pro, so it gives 2100 accounts the default plan."
            #expect(try await runPlanDiagnostics(airmail) == "warning \(unlisted)")
            #expect(try await admin.runJSONCommand("billing", "status")["unlisted_products"][0]["accounts"] == 2100)
            #expect(try await admin.runCommand("billing", "status").stdout.contains("No plan lists stripe:price_pro"))

            let plan: JSON = [
                "name": "pro", "rank": 3, "products": [["source": "stripe", "id": "prod_pro"]], "reason": "Test",
            ]
            try await admin.http.post("/admin/v1/plans", plan).requireStatus(200)
            #expect(try await admin.http.post("/admin/v1/plans/apply", ["reason": "Test"])["changed"] == 2000)
            #expect(try await runPlanDiagnostics(airmail).contains("has not been applied to every account"))

            let secondRun = try admin.startInTerminal(
                "plan", "set", "pro", "--rank", "3", "--product", "stripe:prod_pro", "--reason", "Test")
            #expect(try await secondRun.waitForExit() == 0)
            #expect(
                secondRun.normalizedText.contains("100%")
                    && secondRun.normalizedText.contains("the plan of 100 accounts"))
            #expect(try await runPlanDiagnostics(airmail).hasPrefix("ok"))
            #expect(try await admin.runJSONCommand("stats")["by_plan"] == ["basic": 0, "family": 0, "pro": 2100])
            let counts = try await airmail.database.executeSQL(
                """
                SELECT count(*) FROM events WHERE data->>'cause' = 'plans_changed' AND data->>'plan' = 'pro';
                SELECT count(*) FROM accounts WHERE expires_at <> grace_ends_at
                """)
            #expect(counts == "2100\n0")
            #expect(try await admin.runMutation("plan", "remove", "pro", "--yes").json["changed"] == 2100)
        }
    }

    @Test func staleApplyCursorDoesNotMarkPlansApplied() async throws {
        try await Airmail.with { airmail in
            let admin = try await airmail.definePlans()
            try await admin.http.post("/admin/v1/plans/remove", ["name": "family", "reason": "Test"]).requireStatus(200)
            try await admin.http.post("/admin/v1/plans/apply", ["after": "2.0", "reason": "Test"]).requireStatus(200)
            #expect(try await admin.runJSONCommand("plan", "list")["applied"] == false)
            try await admin.runMutation("plan", "remove", "family", "--yes").requireSuccess()
            #expect(try await admin.runJSONCommand("plan", "list")["applied"] == true)
        }
    }

    @Test func purchasesConcurrentWithPlanSetGetNewPlan() async throws {
        try await AppStoreFixture.with { appStore in
            let admin = try await appStore.airmail.definePlans()
            var buyers: [Device] = []
            for _ in 0..<12 { buyers.append(try await appStore.airmail.server.createAccount()) }
            let planSetProcess = try await admin.startCommand([
                "plan", "set", "pro", "--rank", "3", "--product", "app_store:monthly", "--reason", "Test",
            ])
            for buyer in buyers {
                try await appStore.sendNotification("SUBSCRIBED", appStore.makePurchase(-1..<30, by: buyer))
            }
            try await planSetProcess.waitForExit().requireSuccess()
            for buyer in buyers { #expect(try await buyer.fetchPlan() == "pro") }
        }
    }

    @Test func failedPurchaseDerivationDoesNotBlockOtherAccounts() async throws {
        try await AppStoreFixture.with { appStore in
            let server = appStore.airmail.server
            let admin = try await appStore.airmail.definePlans()
            let adam = try await server.createAccount()
            let betty = try await server.createAccount()
            for buyer in [adam, betty] {
                try await appStore.sendNotification("SUBSCRIBED", appStore.makePurchase(-1..<30, by: buyer))
            }
            try await appStore.airmail.database.executeSQL(
                """
                UPDATE purchases SET state = NULL;
                ALTER TABLE purchases ADD CONSTRAINT broken CHECK (account_id <> '\(adam.accountID)') NOT VALID
                """)
            let outcome = try await admin.runMutation(
                "plan", "set", "pro", "--rank", "3", "--product", "app_store:monthly")
            #expect(outcome.statusAndCode == "1 message_unreadable", "\(outcome)")
            for buyer in [adam, betty] { #expect(try await buyer.fetchPlan() == "pro") }
        }
    }

    @Test func purchasesFromEarlierReleaseAreAssignedPlans() async throws {
        // Only dcc1ad7 stored purchases without products. Later dumps also define their own plans.
        let release = try #require(Release.all.first { $0.commit == "dcc1ad7" })
        try await UpgradeFixture.with(release) { deployment in
            let database = deployment.airmail.database
            let admin = try await deployment.airmail.createOperator("planner", as: "admin")
            try await admin.runMutation("plan", "set", "basic", "--rank", "1").requireSuccess()
            for (product, rank) in [("monthly", "2"), ("yearly", "3")] {
                try await admin.runMutation("plan", "set", product, "--rank", rank, "--product", "app_store:\(product)")
                    .requireSuccess()
            }
            var plans: [JSON: Set<JSON>] = [:]
            for name in deployment.recordedState["members"].fields.keys where deployment.hasProviderPurchase(name) {
                let subscription = try await deployment.makeDevice(name).fetchSubscription()
                plans[subscription["source"], default: []].insert(subscription["plan"])
            }
            #expect(plans["app_store"] == ["monthly", "yearly"] && plans["stripe"] == ["basic"], "\(plans)")
            #expect(try await runPlanDiagnostics(deployment.airmail).contains("An unknown stripe product"))
            #expect(try await database.executeSQL("SELECT count(*) FROM purchases WHERE gap = 'products'") != "0")
        }
    }
}
