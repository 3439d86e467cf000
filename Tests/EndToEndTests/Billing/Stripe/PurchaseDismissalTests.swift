import TestSupport
import Testing

@Suite struct PurchaseDismissalTests {
    @Test(arguments: [false, true]) func dismissalResumesLapseRemovals(usesConsole: Bool) async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            _ = try await airmail.server.createAccount()
            let admin = try await airmail.createOperator("ada", as: "admin")
            let payer = StripeCustomer()
            try await airmail.server.deliverStripeEvents([payer.makeInvoiceEvent(1, on: 30, payer.makeLine(30, 395))])
            for _ in 0..<2 {
                try await airmail.advanceClock("61d")
                let sweep = try await airmail.runCommand("sweep", "--confirm-clock", "--json").requireSuccess().json
                #expect(sweep["removed"] == 0)
            }
            #expect(try await airmail.runCommand("sweep", "--json").json["paused_by_unmatched_purchase"] == true)
            #expect(try await airmail.runCommand("sweep", "--dry-run").stdout.contains("Lapse removals are paused"))
            #expect(try await admin.runCommand("today").stdout.contains("pauses lapse removals"))
            #expect(
                try await admin.runJSONCommand("billing", "unmatched")["payments"][0]["pauses_lapse_removals"] == true)

            let support = try await airmail.createOperator("sam", as: "support")
            let body: JSON = ["reference": .string(payer.subscriptionID), "reason": "Ticket 1"]
            #expect(try await support.http.post("/admin/v1/billing/dismissals", body).status == 403)
            if usesConsole {
                let browser = try await admin.signIn()
                let page = try await browser.submitForm(
                    browser.openPage("/console/payments/dismiss"),
                    ["reference": payer.subscriptionID, "reason": "Ticket 1"])
                #expect(page.visibleText.contains("The purchase is dismissed"))
            } else {
                try await admin.runJSONCommand("billing", "dismiss", payer.invoiceNumber(1), "--reason", "Ticket 1")
            }

            try await airmail.server.deliverStripeEvents([payer.makeInvoiceEvent(2, on: 160, payer.makeLine(395, 760))])
            let payment = try await admin.runJSONCommand("billing", "unmatched")["payments"][0]
            #expect(payment["pauses_lapse_removals"] == false && payment["dismissed_at"] != .missing)
            #expect(try await !admin.runCommand("today").stdout.contains(payer.subscriptionID))
            #expect(try await airmail.runCommand("sweep", "--json").requireSuccess().json["removed"] == 1)
        }
    }

    @Test func unmatchedOneOffPaymentPausesLapseRemovalsUntilRefunded() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let payer = StripeCustomer(account: try await airmail.server.createAccount().accountID)
            func expectPauseReport(isPaused: Bool) async throws {
                let metrics = try await airmail.server.internal.get("/metrics").text
                #expect(metrics.contains("\nairmail_lapse_removals_paused \(isPaused ? 1 : 0)\n"))
                let checks = try await airmail.runCommand("doctor", "--json").json["checks"].items
                let check = try #require(checks.first { $0["name"] == "unmatched" })
                #expect(try check["status"].string == (isPaused ? "warning" : "ok"))
            }
            try await airmail.server.deliverStripeEvents([payer.makeOrderEvent(on: 39, length: "annual pass")])
            for _ in 0..<2 {
                try await airmail.advanceClock("61d")
                #expect(
                    try await airmail.runCommand("sweep", "--confirm-clock", "--json").requireSuccess().json["removed"]
                        == 0)
            }
            try await expectPauseReport(isPaused: true)

            try await airmail.server.deliverStripeEvents([payer.makeRefundEvent(of: 1, on: 40)])
            try await expectPauseReport(isPaused: false)
            #expect(try await airmail.runCommand("sweep", "--json").requireSuccess().json["removed"] == 1)
        }
    }

    @Test(arguments: [false, true]) func productListExcludesOnlyUnrelatedOneOffPayments(hasProductList: Bool)
        async throws
    {
        var settings = StripeCustomer.settings
        if hasProductList { settings["AIRMAIL_STRIPE_PRODUCTS"] = "prod_basic" }
        try await Airmail.with(settings) { airmail in
            let admin = try await airmail.createOperator("ada", as: "admin")
            let cases: [(length: JSON, expectsPause: Bool)] = [
                ("1d", true), ("annual pass", true), (.missing, !hasProductList),
            ]
            for (length, expectsPause) in cases {
                try await airmail.server.deliverStripeEvents([StripeCustomer().makeOrderEvent(on: 0, length: length)])
                let newestPayment = try await admin.runJSONCommand("billing", "unmatched")["payments"][0]
                #expect(newestPayment["pauses_lapse_removals"] == .bool(expectsPause))
            }
        }
    }

    @Test func dismissalRejectsLinkedAndUnknownPurchases() async throws {
        try await Airmail.with(StripeCustomer.settings) { airmail in
            let admin = try await airmail.createOperator("ada", as: "admin")
            let payer = StripeCustomer(account: try await airmail.server.createAccount().accountID)
            try await airmail.server.deliverStripeEvents([
                payer.makeInvoiceEvent(1, on: 30, payer.makeLine(30, 60), includesAccount: true)
            ])
            for (reference, expected) in [payer.subscriptionID: "1 purchase_in_use", "sub_unknown": "1 not_found"] {
                let outcome = try await admin.runCommand(
                    "billing", "dismiss", reference, "--reason", "Ticket 1", "--json")
                #expect(outcome.statusAndCode == expected)
            }
        }
    }
}
