import TestSupport
import Testing

@Suite struct TodayTests {
    /// Returns the non-empty sections of `/admin/v1/today`, keyed by `kind`.
    private func fetchTodaySections(_ staff: HTTPClient) async throws -> [String: JSON] {
        let sections = try await staff.get("/admin/v1/today").requireStatus(200)["sections"].items
        #expect(sections.count == 13)
        return Dictionary(
            uniqueKeysWithValues: try sections.filter { $0["count"] != 0 }.map { (try $0["kind"].string, $0) })
    }

    @Test func caseSectionFollowsCaseState() async throws {
        try await RecoveryFixture.with { fixture in
            #expect(try await fetchTodaySections(fixture.support).isEmpty)
            let id = try await fixture.openCase()
            #expect(
                try await fetchTodaySections(fixture.support).mapValues { $0["items"][0]["id"] } == [
                    "cases_to_verify": .string(id)
                ])
            try await fixture.verifyCase(id)
            #expect(try await Array(fetchTodaySections(fixture.support).keys) == ["cases_to_approve"])
            try await fixture.decideCase("approve", id).requireStatus(200)
            #expect(try await fetchTodaySections(fixture.support).isEmpty)

            try await fixture.performAccountAction("flag")
            let suspended = try await fetchTodaySections(fixture.support)
            #expect(suspended.mapValues { $0["items"][0]["codes"] } == ["cases_to_escalate": ["flagged"]])
            let maria = try await fixture.airmail.createOperator("maria", as: "viewer")
            let output = try await maria.runCommand("today").requireSuccess().stdout
            #expect(
                output.contains("Cases for an admin: 1") && output.contains(id.prefix(8)) && output.contains("flagged"))
            try await fixture.decideCase("deny", id).requireStatus(200)
            #expect(try await maria.runCommand("today").requireSuccess().stdout == "Nothing needs attention.\n")
        }
    }

    @Test func batchLoadedCasesKeepOwnReasonCodes() async throws {
        try await RecoveryFixture.with { fixture in
            var expected: [String: JSON] = [:]
            for isFlagged in [false, true, false, true, true] {
                let owner = try await fixture.airmail.server.createAccount("Eve's kitchen phone")
                let body: JSON = ["recovery_key": owner.registration["recovery_key"], "reason": "A call"]
                let id = try await fixture.support.post("/admin/v1/recoveries", body)["case_id"].string
                expected[id] = isFlagged ? ["flagged"] : []
                guard isFlagged else { continue }
                try await fixture.support.post("/admin/v1/accounts/\(owner.accountID)/flag", ["reason": "A call"])
                    .requireStatus(200)
            }
            let items = try #require(await fetchTodaySections(fixture.support)["cases_to_verify"])["items"].items
            #expect(try Dictionary(uniqueKeysWithValues: items.map { (try $0["id"].string, $0["codes"]) }) == expected)
        }
    }

    @Test func caseIsOmittedDuringWaitingPeriod() async throws {
        try await RecoveryFixture.with(["AIRMAIL_RECOVERY_WAIT": "3d"]) { fixture in
            _ = try await fixture.openVerifiedCase()
            #expect(try await fetchTodaySections(fixture.support).isEmpty)
            _ = try await fixture.airmail.advanceClock("4d")
            #expect(try await fetchTodaySections(fixture.support)["cases_to_approve"]?["count"] == 1)
        }
    }

    @Test func frozenHeldAndErasingAccountsAreListedAndFilterable() async throws {
        try await Airmail.with { airmail in
            let ada = try await airmail.createOperator("ada", as: "admin")
            var ids: [String: JSON] = [:]
            for (action, state) in ["freeze": "frozen", "hold": "held", "erase": "erasing"] {
                let id = try await airmail.server.createAccount().accountID
                try await ada.runJSONCommand("account", action, id, "--reason", "Ticket 1", "--yes")
                ids["\(state)_accounts"] = .string(id)
            }
            #expect(try await fetchTodaySections(ada.http).mapValues { $0["items"][0]["account_id"] } == ids)
            for state in ["frozen", "held", "erasing"] {
                let listed = try await ada.runJSONCommand("account", "list", "--\(state)")["accounts"].items
                #expect(listed.map { $0["account_id"] } == [ids["\(state)_accounts"]])
            }
            #expect(try await ada.runJSONCommand("account", "list", "--source", "trial")["accounts"].items.count == 3)
            #expect(try await ada.runJSONCommand("account", "list", "--source", "stripe")["accounts"].items.isEmpty)
            #expect(try await ada.runCommand("account", "list", "--source", "strype").stderr.contains("must be one of"))

            try await airmail.database.executeSQL(
                "INSERT INTO accounts (id, created_at, held_at) SELECT gen_random_uuid(), now(), now() FROM generate_series(1, 150)"
            )
            let held = try #require(await fetchTodaySections(ada.http)["held_accounts"])
            #expect(held["count"] == 100 && held["more"] == true && held["items"].items.count == 20)
        }
    }

    @Test func paymentProblemsAreListedUntilResolved() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let ada = try await airmail.createOperator("ada", as: "admin")
            let server = airmail.server
            let unmatchedCustomer = StripeCustomer()
            let overdueCustomer = StripeCustomer(account: try await server.createAccount().accountID)
            let disputingCustomer = StripeCustomer(account: try await server.createAccount().accountID)
            for (customer, days) in [(unmatchedCustomer, 365), (overdueCustomer, 30), (disputingCustomer, 365)] {
                try await server.deliverStripeEvents(
                    [
                        customer.makeCheckoutEvent(), customer.makeInvoiceEvent(1, on: 0, customer.makeLine(0, days)),
                    ] + customer.makePaymentEvents(of: 1, on: 0))
            }
            try await server.deliverStripeEvents([disputingCustomer.makeDisputeEvent(of: 1, on: 35, "needs_response")])
            var itemsByKind = try await fetchTodaySections(ada.http).mapValues { $0["items"] }
            #expect(
                itemsByKind.mapValues(\.items.count) == ["unmatched_payments": 1, "disputes": 1, "overdue_renewals": 1])
            #expect(itemsByKind["unmatched_payments"]?[0]["id"] == .string(unmatchedCustomer.subscriptionID))
            #expect(itemsByKind["disputes"]?[0]["since"] == disputingCustomer.timestamp(35))
            #expect(itemsByKind["overdue_renewals"]?[0]["since"] == overdueCustomer.timestamp(30))
            for (flag, kind) in ["--overdue": "overdue_renewals", "--disputed": "disputes"] {
                let listed = try await ada.runJSONCommand("account", "list", flag)["accounts"].items
                #expect(listed.map { $0["account_id"] } == itemsByKind[kind]?.items.map { $0["account_id"] })
            }

            try await server.deliverStripeEvents([
                disputingCustomer.makeDisputeEvent(of: 1, on: 39, "won"),
                overdueCustomer.makeInvoiceEvent(2, on: 39, overdueCustomer.makeLine(30, 365)),
            ])
            let linkedAccountId = try await server.createAccount().accountID
            try await ada.runJSONCommand(
                "billing", "link", unmatchedCustomer.subscriptionID, linkedAccountId, "--reason", "Ticket 1")
            #expect(try await fetchTodaySections(ada.http).isEmpty)

            try await airmail.database.executeSQL(
                "UPDATE accounts SET removed_at = now() WHERE id = '\(linkedAccountId)'")
            itemsByKind = try await fetchTodaySections(ada.http).mapValues { $0["items"] }
            #expect(itemsByKind["unmatched_payments"]?[0]["codes"] == ["account_removed", "will_renew"])
            let relinkedAccountId = try await server.createAccount().accountID
            try await ada.runJSONCommand(
                "billing", "link", unmatchedCustomer.subscriptionID, relinkedAccountId, "--reason", "Ticket 2")
            #expect(try await fetchTodaySections(ada.http).isEmpty)
        }
    }

    @Test func haltedSweepAndFailingWebhookAreListed() async throws {
        try await Airmail.with { airmail in
            let ada = try await airmail.createOperator("ada", as: "admin")
            let url = "http://127.0.0.1:\(airmail.server.public.port)/not-a-receiver"
            let webhook = try await ada.runJSONCommand("webhook", "add", url, "--reason", "Ticket 1")["webhook_id"]
            _ = try await airmail.server.createAccount()
            try await waitUntil("the delivery to fail") {
                try await fetchTodaySections(ada.http)["failing_webhooks"]?["items"][0]["id"] == webhook
            }
            try await airmail.runCommand("sweep").requireSuccess()
            _ = try await airmail.advanceClock("8d")
            #expect(try await fetchTodaySections(ada.http)["halted_sweep"]?["items"][0]["codes"] == ["long_gap"])
        }
    }
}
