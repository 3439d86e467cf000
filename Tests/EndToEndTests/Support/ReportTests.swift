import TestSupport
import Testing

@Suite struct ReportTests {
    /// Returns the fields of `metrics` whose value is not 0.
    private func filterNonzeroMetrics(_ metrics: JSON) -> [String: JSON] { metrics.fields.filter { $0.value != 0 } }

    private func fetchReport(_ staff: HTTPClient, since: Int, until: Int? = nil) async throws -> JSON {
        let end = until.map { "&until=\($0)" } ?? ""
        return try await staff.get("/admin/v1/report?since=\(since)\(end)").requireStatus(200).json
    }

    @Test func pastPeriodIsUnchangedByAccountRemoval() async throws {
        try await RecoveryFixture.with { fixture in
            let airmail = fixture.airmail
            let start = currentUnixTime() - 3600
            let admin = try await airmail.createOperator("bo", as: "admin")
            let eve = try await airmail.server.createAccount()
            let fay = try await airmail.server.createAccount()
            func recordPayment(accountID: String, reference: String, days: Int) async throws {
                let body: JSON = [
                    "reference": .string(reference), "length": .int(days * 86400), "reason": "a transfer",
                ]
                try await fixture.admin.post("/admin/v1/accounts/\(accountID)/payments", body).requireStatus(200)
            }
            try await recordPayment(accountID: fixture.adam.accountID, reference: "A-1", days: 365)
            try await recordPayment(accountID: eve.accountID, reference: "E-1", days: 1)
            try await recordPayment(accountID: fay.accountID, reference: "F-1", days: 365)
            try await fixture.decideCase("deny", fixture.openCase()).requireStatus(200)
            _ = try await fixture.openCase()
            _ = try await airmail.advanceClock("20d")
            try await fixture.admin.post("/admin/v1/payments/refund", ["reference": "F-1", "reason": "asked"])
                .requireStatus(
                    200)
            try await recordPayment(accountID: eve.accountID, reference: "E-2", days: 365)
            _ = try await fixture.redeemApproval(fixture.decideCase("approve", fixture.openVerifiedCase()))
            _ = try await airmail.advanceClock("1d")

            let end = currentUnixTime() + 20 * 86400 + 3600
            let before = try await fetchReport(fixture.support, since: start, until: end)
            let expected: [String: JSON] = [
                "new_accounts": 3, "trials_converted": 3, "paying": 2, "lapsed": 2, "returned": 1, "refunded": 1,
            ]
            #expect(filterNonzeroMetrics(before["total"]["figures"]) == expected)
            #expect(
                filterNonzeroMetrics(before["total"]["recoveries"]) == [
                    "opened": 3, "denied": 1, "lapsed": 1, "completed": 1,
                ])
            // The undecided case lapsed on day 14, but the lapse was stored only on day 20, when the third case
            // completed.
            let early = try await fetchReport(fixture.support, since: start, until: start + 15 * 86400)
            #expect(early["total"]["recoveries"]["lapsed"] == 1)
            #expect(before["total"]["groups"].items.map { $0["source"] } == ["manual", "trial"])

            for id in [fixture.adam.accountID, eve.accountID, fay.accountID] {
                try await admin.runJSONCommand("account", "erase", id, "--reason", "Ticket 1", "--yes")
            }
            _ = try await airmail.advanceClock("40d")
            try await airmail.runCommand("sweep").requireSuccess()
            #expect(try await fetchReport(fixture.support, since: start, until: end) == before)
            let after = try await fetchReport(fixture.support, since: end + 1)
            #expect(filterNonzeroMetrics(after["total"]["figures"]) == ["removed": 3])
            #expect(after["steps"][0]["figures"]["paying"] == 2)
        }
    }

    @Test func reportCountsProviderRefundsAndMapsProductsToPlans() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let viewer = try await airmail.createOperator("vic", as: "viewer")
            let server = airmail.server
            try await airmail.database.executeSQL("INSERT INTO plans VALUES ('basic', 1), ('family', 2)")
            var customers: [StripeCustomer] = []
            for isLive in [true, true, false] {
                let customer = StripeCustomer(account: try await server.createAccount().accountID, isLive: isLive)
                try await airmail.database.executeSQL("UPDATE accounts SET created_at = now() - interval '50 days'")
                var line = customer.makeLine(0, 365).fields
                line["price"] = ["id": "price_family"]
                let paid = [customer.makeCheckoutEvent(), customer.makeInvoiceEvent(1, on: 0, .object(line))]
                try await server.deliverStripeEvents(paid + customer.makePaymentEvents(of: 1, on: 0))
                customers.append(customer)
            }
            func fetchStripeGroup() async throws -> JSON {
                let groups = try await fetchReport(viewer.http, since: 0)["total"]["groups"].items
                return try #require(groups.first { $0["source"] == "stripe" })
            }
            #expect(try await filterNonzeroMetrics(fetchStripeGroup()["figures"]) == ["paying": 2])
            #expect(try await fetchStripeGroup()["plan"] == "basic")
            try await server.deliverStripeEvents(customers.dropFirst().map { $0.makeRefundEvent(of: 1, on: 20) })
            try await airmail.database.executeSQL(
                "INSERT INTO plan_products VALUES ('stripe', 'price_family', 'family')")
            #expect(
                try await filterNonzeroMetrics(fetchStripeGroup()["figures"]) == [
                    "paying": 1, "lapsed": 1, "refunded": 1,
                ])
            #expect(try await fetchStripeGroup()["plan"] == "family")
        }
    }

    @Test func concurrentReportsCountEachAccountOnce() async throws {
        try await Airmail.with { airmail in
            let viewer = try await airmail.createOperator("vic", as: "viewer").http
            try await airmail.database.executeSQL(
                """
                INSERT INTO accounts (id, created_at)
                SELECT gen_random_uuid(), now() - n * interval '1 hour' FROM generate_series(1, 2500) AS n;
                INSERT INTO uncounted_accounts (account_id) SELECT id FROM accounts
                """)
            try await waitUntil("both reports to be ready") {
                async let first = viewer.get("/admin/v1/report?since=0")
                async let second = viewer.get("/admin/v1/report?since=0")
                let responses = try await [first, second]
                return responses.allSatisfy { $0.status == 200 }
            }
            let since = currentUnixTime() - 100 * 86400 - 1800
            let months = try await fetchReport(viewer, since: since)
            #expect(months["step"] == "month" && months["total"]["figures"]["new_accounts"] == 2400)
            #expect(try await fetchReport(viewer, since: 0)["total"]["figures"]["new_accounts"] == 2500)
        }
    }

    @Test func reportCommandPrintsTableOrCSVAndRejectsInvalidPeriod() async throws {
        try await Airmail.with { airmail in
            let viewer = try await airmail.createOperator("vic", as: "viewer")
            _ = try await airmail.server.createAccount()
            let output = try await viewer.runCommand("report").requireSuccess().stdout
            let normalizedOutput = output.split(separator: " ").joined(separator: " ")
            #expect(normalizedOutput.contains("\ntrial 1 0 0 0 0 0 0\n") && output.contains("Recoveries: 0 opened"))
            let lines = try await viewer.runCommand("report", "--csv").requireSuccess().stdout.split(separator: "\n")
            #expect(lines[0].hasPrefix("since,until,plan,source,new_accounts,trials_converted,paying,"))
            #expect(lines.count == 32 && lines.filter({ $0.contains(",,trial,1,0,") }).count == 1)

            let swapped = try await viewer.runCommand("report", "--since", "2020-02-01", "--until", "2020-01-01")
            #expect(swapped.stderr.contains("Swap them"))
            #expect(try await viewer.runCommand("report", "--since", "2999-01-01").stderr.contains("in the future"))
            for query in ["since=-1", "until=-9223372036854775808", "since=9223372036854775807", "since=9&until=8"] {
                #expect(try await viewer.http.get("/admin/v1/report?\(query)").json["code"] == "invalid_field")
            }
            try await viewer.http.get("/admin/v1/report?until=9223372036854775807").requireStatus(200)
        }
    }
}
