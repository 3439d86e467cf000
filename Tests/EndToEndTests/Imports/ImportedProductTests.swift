import TestSupport
import Testing

/// Tests what an imported row gives, depending on its product and kind.
@Suite struct ImportedProductTests {
    private let header =
        "rc_original_app_user_id,store,product_identifier,store_transaction_id,start_time,end_time,is_auto_renewable,"
        + "entitlement_identifiers"
    private let listHeader =
        "app_user_id,latest_store,latest_product,latest_entitlement,latest_expiration_at,most_recent_purchase_at"

    @Test func passRunsFromItsPurchaseAndIsNotConsumed() async throws {
        try await GooglePlayFixture.with(["AIRMAIL_GOOGLE_PLAY_PRODUCTS": "pass=366d"]) { fixture in
            let importer = try await ImportFixture(fixture.airmail)
            let purchaseDays = [-800, -30]
            let passes = purchaseDays.map { PlayPurchase(oneTime: "pass", for: nil, at: fixture.unixTimestamp($0)) }
            await fixture.google.storePurchases(passes)
            try await importer.runImport([
                header, "user0,play_store,pass,\(passes[0].lastOrder.id),\(fixture.unixTimestamp(-800)),,false,pro",
                "user1,play_store,pass,\(passes[1].lastOrder.id),\(fixture.unixTimestamp(-30)),,false,",
            ])
            func checkExpiries() async throws {
                for (index, day) in purchaseDays.enumerated() {
                    #expect(
                        try await importer.fetchSubscription(of: "user\(index)")["expires_at"]
                            == fixture.unixSeconds(day + 366))
                }
            }
            try await checkExpiries()
            try await importer.waitForProviderChecks()
            try await fixture.waitForFetchJobs()
            #expect(try await importer.countRows("provider_messages") != 0)
            try await checkExpiries()
            for pass in passes { #expect(await fixture.getAcknowledgements(pass) == []) }
        }
    }

    @Test func importDoesNotShortenPassThatDeviceSubmitted() async throws {
        try await GooglePlayFixture.with(["AIRMAIL_GOOGLE_PLAY_PRODUCTS": "pass=366d"]) { fixture in
            let importer = try await ImportFixture(fixture.airmail)
            try await importer.runImport(["external_id,expires_at", "ann,\(fixture.unixTimestamp(100))"])
            let pass = PlayPurchase(oneTime: "pass", for: nil, at: fixture.unixTimestamp(-30))
            await fixture.google.storePurchases([pass])
            try await fixture.submitPurchase(pass.token, on: importer.logIn("ann")).requireStatus(200)
            try await fixture.waitForFetchJobs()
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == fixture.unixSeconds(466))

            for user in ["ann", "bob"] {
                try await importer.runImport([
                    header, "\(user),play_store,pass,\(pass.lastOrder.id),\(fixture.unixTimestamp(-30)),,false,pro",
                ])
            }
            try await importer.waitForProviderChecks()
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == fixture.unixSeconds(466))
            #expect(try await importer.fetchSubscription(of: "bob")["expires_at"] == fixture.unixSeconds(336))
        }
    }

    @Test func goneResponseEndsImportedSubscription() async throws {
        try await GooglePlayFixture.with { fixture in
            let importer = try await ImportFixture(fixture.airmail)
            let purchases = (0..<2).map { _ in PlayPurchase(for: nil, fixture.timestampRange(-130 ..< -100)) }
            await fixture.google.storePurchases(purchases)
            for purchase in purchases { await fixture.google.markTokenGone(purchase) }
            try await importer.runImport([
                "external_id,expires_at,google_play_token", "ann,\(fixture.unixTimestamp(-100)),\(purchases[0].token)",
                "bob,\(fixture.unixTimestamp(-100)),\(purchases[1].lastOrder.id)",
            ])
            #expect(try await importer.countRows("purchases WHERE state = 'ended'") == 0)
            try await importer.waitForProviderChecks()
            #expect(try await importer.countRows("purchases WHERE state = 'ended'") == 2)
        }
    }

    @Test func tipGivesNoTimeAndAdminEndsImportedTime() async throws {
        try await ImportFixture.with { importer in
            let start = importer.timestamp(day: -9)
            try await importer.runImport([header, "tipper,amazon,tip,t1,\(start),,false,"])
            #expect(try await importer.fetchSubscription(of: "tipper")["state"] == "expired")
            let file = [
                header, "ann,app_store,lifetime,55,\(start),,false,pro", "ann,app_store,tip,56,\(start),,false,",
            ]
            try await importer.runImport(file)
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == .null)
            #expect(try await importer.fetchReviewedAccountIDs() == [importer.fetchAccountID(of: "tipper")])

            #expect(try await importer.recordDecision("end", about: "ann")["state"] == "expired")
            #expect(try await importer.runImport(file) == [0, 0, 1])
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "expired")
            try await importer.runImport([
                header, "ann,app_store,monthly,57,\(start),\(importer.timestamp(day: 21)),true,pro",
            ])
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == .int(importer.timestamp(day: 21)))
        }
    }

    @Test func fileWithoutEntitlementColumnDoesNotTurnPurchaseIntoTip() async throws {
        try await ImportFixture.with { importer in
            let (start, end) = (importer.timestamp(day: -90), importer.timestamp(day: -60))
            try await importer.runImport([
                header, "ann,amazon,lifetime,a1,\(start),,false,pro", "bob,amazon,monthly,b1,\(start),\(end),true,pro",
                "cat,amazon,lifetime,c1,\(start),,false,pro",
            ])
            try await importer.runImport([
                header.replacing("entitlement_identifiers", with: "updated_at"),
                "ann,amazon,lifetime,a1,\(start),,false,\(end)", "bob,amazon,lifetime,b2,\(end),,false,\(end)",
            ])
            try await importer.runImport(["\(header),updated_at", "cat,amazon,lifetime,c1,\(start),,false,,\(end)"])
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "active")
            let accountIDs = try await [importer.fetchAccountID(of: "bob"), importer.fetchAccountID(of: "cat")]
            #expect(try await importer.fetchReviewedAccountIDs() == Set(accountIDs))
        }
    }

    @Test func ambiguousListRowKeepsAccountUntilAdminDecides() async throws {
        try await ImportFixture.with { importer in
            let file = [
                listHeader, "tipper,app_store,tip,pro,,", "owner,app_store,lifetime,pro,,",
                "upgraded,app_store,lifetime,pro,\(importer.timestamp(day: -50)),\(importer.timestamp(day: -20))",
            ]
            try await importer.runImport(file)
            #expect(try await importer.countRows("accounts WHERE expires_at <= now()") == 3)
            #expect(try await importer.runSweeps(after: "1h", "200d", "40d") == 0)
            #expect(try await importer.fetchReviewedAccountIDs().count == 3)
            #expect(try await importer.admin.runCommand("today").stdout.contains("Imports to review"))

            #expect(try await importer.recordDecision("confirm", about: "owner")["expires_at"] == .null)
            #expect(try await importer.recordDecision("end", about: "tipper")["state"] == "expired")
            #expect(try await importer.fetchReviewedAccountIDs() == [importer.fetchAccountID(of: "upgraded")])
            #expect(try await importer.runSweeps(after: "1h", "31d") == 1)
            try await importer.runImport(file)
            #expect(try await importer.fetchSubscription(of: "owner")["expires_at"] == .null)
        }
    }

    @Test func listedPurchaseDuringSubscriptionKeepsTimeAndAwaitsReview() async throws {
        try await ImportFixture.with { importer in
            let end = importer.timestamp(day: 10)
            try await importer.runImport([
                listHeader, "owner,app_store,lifetime,pro,\(end),\(importer.timestamp(day: -9))",
                "extended,app_store,monthly,pro,\(end),\(importer.timestamp(day: -30))",
                "subscriber,app_store,monthly,pro,\(end),\(importer.timestamp(day: -20))",
            ])
            let accountIDs = try await [importer.fetchAccountID(of: "owner"), importer.fetchAccountID(of: "extended")]
            #expect(try await importer.fetchReviewedAccountIDs() == Set(accountIDs))
            #expect(try await importer.fetchSubscription(of: "owner")["expires_at"] == .int(end))

            let subscription = try await importer.admin.runJSONCommand(
                "import", "end", accountIDs[1], "--product", "monthly", "--reason", "Checked")
            #expect(subscription["expires_at"] == .int(end))
            let repeated = try await importer.admin.startCommand([
                "import", "end", accountIDs[1], "--product", "monthly", "--reason", "Checked",
            ]).waitForExit()
            #expect(repeated.status == 1)
            #expect(try await importer.fetchSubscription(of: "extended")["expires_at"] == .int(end))
            #expect(try await importer.fetchReviewedAccountIDs() == [accountIDs[0]])
            #expect(try await importer.recordDecision("confirm", about: "owner")["expires_at"] == .null)
        }
    }

    @Test(arguments: ["google_play:sync:household", "google_play:sync"])
    func basePlanOrProductSelectsPlan(listedProduct: String) async throws {
        try await ImportFixture.with { importer in
            try await importer.admin.runJSONCommand("plan", "set", "free", "--rank", "1", "--reason", "Launch")
            try await importer.admin.runJSONCommand(
                "plan", "set", "family", "--rank", "2", "--product", listedProduct, "--reason", "Launch")
            let period = "\(importer.timestamp(day: -9)),\(importer.timestamp(day: 21))"
            try await importer.runImport([
                header, "ann,play_store,sync:household,GPA.1234-5678-9012-34567,\(period),true,pro",
            ])
            #expect(try await importer.fetchSubscription(of: "ann")["plan"] == "family")
        }
    }

    @Test func reportCountsFullHistoryOfPaidRowsOnly() async throws {
        try await ImportFixture.with { importer in
            func formatPeriod(month: Int) -> String {
                "\(importer.timestamp(day: month * 30 - 350)),\(importer.timestamp(day: month * 30 - 320))"
            }
            let current = formatPeriod(month: 11)
            let file =
                [
                    "\(header),is_trial_period,ownership_type,price_in_usd,original_store_transaction_id",
                    "trial,app_store,m,1,\(current),true,pro,true,PURCHASED,0,1",
                    "gifted,promotional,p,2,\(current),false,pro,false,PURCHASED,0,2",
                    "child,app_store,m,3,\(current),true,pro,false,FAMILY_SHARED,0,3",
                ]
                + (0..<12).map {
                    "ann,app_store,m,\(100 + $0),\(formatPeriod(month: $0)),true,pro,false,PURCHASED,4.99,100"
                }
            try await importer.runImport(file)
            for day in [-120, 0] {
                let period = "since=\(importer.timestamp(day: day - 1))&until=\(importer.timestamp(day: day))"
                let report = try await importer.admin.http.get("/admin/v1/report?\(period)").requireStatus(200)
                #expect(report["total"]["figures"]["paying"] == 1, "day \(day)")
            }
            #expect(try await importer.countRows("accounts WHERE expires_at > now()") == 4)
            #expect(
                try await importer.fetchSubscription(of: "trial")["grace_ends_at"] == .int(importer.timestamp(day: 10)))
            let export = try await importer.logIn("ann").http.get("/v1/account/export").requireStatus(200)
            #expect(
                export["records"]["imported_payments"].items.map { $0["amount_micros"] }
                    == [JSON](repeating: 4_990_000, count: 12)
            )
        }
    }

    @Test func dryRunAndDoctorReportUnconfiguredProvider() async throws {
        try await ImportFixture.with { importer in
            let file = [
                "external_id,expires_at,google_play_token", "ann,\(importer.timestamp(day: 9)),a-purchase-token",
            ]
            let dryRun = try await importer.admin.runCommand(
                "import", "run", "-", "--dry-run", stdin: file.joined(separator: "\n"))
            #expect(dryRun.stderr.contains("not configured"), "\(dryRun)")
            try await importer.runImport(file)
            let output = try await importer.airmail.runCommand("doctor", "--json").stdout
            #expect(output.contains("google_play, which is not configured: 1."), "\(output)")
        }
    }
}
