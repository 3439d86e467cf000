import TestSupport
import Testing

@Suite struct PlaySupportTests {
    @Test func reconciliationAppliesMissedRenewalsAndVoids() async throws {
        try await GooglePlayFixture.with { fixture in
            let betty = try await fixture.airmail.server.createAccount()
            let ada = try await fixture.airmail.createOperator("ada", as: "admin")
            #expect(
                try await ada.runJSONCommand("billing", "status")["providers"] == [
                    ["source": "google_play", "last_heard_at": .null]
                ])
            var monthly = fixture.makeSubscription(-31 ..< -1)
            let voidedPurchases = (1...2).map { _ in
                PlayPurchase(for: betty.accountID, fixture.timestampRange(-10..<20))
            }
            for purchase in [monthly] + voidedPurchases { try await fixture.sendNotification(4, purchase) }
            monthly.renew(fixture.timestampRange(-1..<29))
            await fixture.google.storePurchases([monthly])
            for purchase in voidedPurchases {
                await fixture.google.voidPurchase(purchase, at: fixture.unixTimestamp(-2), reason: 7)
            }

            try await ada.runMutation("billing", "reconcile", "--provider", "google_play").requireSuccess()
            #expect(try await fixture.fetchSubscriptionSummary() == "active 29 renews")
            #expect(try await fixture.fetchSubscriptionSummary(of: betty).hasPrefix("expired -2"))
            #expect(try await ada.runCommand("account", "show", betty.accountID).stdout.contains("Google Play"))
            #expect(try await fixture.countRows("purchases WHERE incidents::text LIKE '%chargeback%'") == 2)
            #expect(
                try await ada.runJSONCommand("billing", "status")["providers"][0]["last_heard_at"].int
                    >= fixture.unixTimestamp(0))
        }
    }

    @Test func linkAcceptsUnmatchedPurchaseAndFetchesUnknownPurchase() async throws {
        try await GooglePlayFixture.with { fixture in
            let ada = try await fixture.airmail.createOperator("ada", as: "admin")
            let unlinkedPurchase = PlayPurchase(for: "quokka@example.com", fixture.timestampRange(-1..<29))
            try await fixture.sendNotification(4, unlinkedPurchase)
            #expect(await fixture.getAcknowledgements(unlinkedPurchase) == ["acknowledge"])
            let listed = try await ada.runJSONCommand("billing", "unmatched")
            #expect(listed["payments"].items.map { $0["references"] } == [[.string(unlinkedPurchase.lastOrder.id)]])
            #expect(!listed.text.contains(unlinkedPurchase.token))
            #expect(
                try await ada.runCommand("account", "find", unlinkedPurchase.lastOrder.id).stderr.contains(
                    "billing link"))
            try await ada.runMutation("billing", "link", unlinkedPurchase.lastOrder.id, fixture.adam.accountID)
                .requireSuccess()
            #expect(try await fixture.fetchSubscriptionSummary() == "active 29 renews")

            let unknownPurchases = [59, 89].map { PlayPurchase(for: nil, fixture.timestampRange(-1..<$0)) }
            await fixture.google.storePurchases(unknownPurchases)
            for (name, expiryDay) in [(unknownPurchases[0].lastOrder.id, 59), (unknownPurchases[1].token, 89)] {
                try await ada.runMutation("billing", "link", name, fixture.adam.accountID).requireSuccess()
                #expect(try await fixture.fetchSubscriptionSummary() == "active \(expiryDay) renews")
            }
            try await fixture.waitForFetchJobs()
            #expect(await fixture.getAcknowledgements(unknownPurchases[1]) == ["acknowledge"])
            #expect(try await !fixture.airmail.database.dumpData().contains("quokka"))
        }
    }

    @Test func paidOrderIsSearchableAndDeclinedOrderFailsRecovery() async throws {
        try await MockPlayServer.withServer { google in
            try await RecoveryFixture.with(google.settings) { recoveryFixture in
                let fixture = GooglePlayFixture(
                    airmail: recoveryFixture.airmail, google: google, adam: recoveryFixture.adam)
                var monthly = fixture.makeSubscription(-90 ..< -60)
                for days in [-60 ..< -30, -30..<0] { monthly.renew(fixture.timestampRange(days)) }
                monthly.declinePayment(graceUntil: fixture.unixTimestamp(7))
                try await fixture.sendNotification(6, monthly)
                for order in monthly.orders {
                    let found = try await recoveryFixture.support.post(
                        "/admin/v1/account-searches", ["text": .string(order.id)])
                    #expect(
                        found["accounts"].items.map { $0["account_id"] } == [.string(recoveryFixture.adam.accountID)])
                }
                let id = try await recoveryFixture.openCase()
                for (answer, passes) in [(monthly.nextOrderId, false), (monthly.orders[1].id.lowercased(), true)] {
                    let response = try await recoveryFixture.verifyCase(
                        id, ["device_name": "adams phone", "payment_reference": answer])
                    #expect(response["passed"] == .bool(passes))
                }
            }
        }
    }

    @Test func importedSubscriptionRenewalAppliesToImportedAccount() async throws {
        try await GooglePlayFixture.with { fixture in
            let importFixture = try await ImportFixture(fixture.airmail)
            var purchases = (1...4).map { _ in PlayPurchase(for: "old-user-7", fixture.timestampRange(-50 ..< -20)) }
            for index in purchases.indices { purchases[index].renew(fixture.timestampRange(-20..<10)) }
            await fixture.google.storePurchases(purchases)
            try await importFixture.runImport([
                "external_id,expires_at,google_play_token", "ann,\(fixture.unixTimestamp(10)),\(purchases[0].token)",
                "bob,\(fixture.unixTimestamp(10)),\(purchases[1].lastOrder.id)",
                "cat,\(fixture.unixTimestamp(10)),\(purchases[2].token)",
            ])
            var export = RevenueCatExport()
            export.addPayment(
                "dan", at: "play_store", fixture.timestampRange(-20..<10), id: purchases[3].lastOrder.id,
                originalID: purchases[3].orders[0].id)
            try await importFixture.runImport(export.lines)
            // The output must omit the purchase token, which is sufficient to transfer the purchase.
            let accountOutput = try await importFixture.admin.runJSONCommand(
                "account", "show", importFixture.fetchAccountID(of: "ann")
            ).text
            #expect(!accountOutput.contains(purchases[0].token))

            // The third customer changes plan, and Google drops the imported token before the notification arrives.
            let upgrade = purchases[2].replace(with: "family", fixture.timestampRange(-1..<10))
            await fixture.google.markTokenGone(purchases[2])
            purchases[2] = upgrade
            for (index, name) in ["ann", "bob", "cat", "dan"].enumerated() {
                purchases[index].renew(fixture.timestampRange(10..<40 + index))
                try await fixture.sendNotification(2, purchases[index])
                let subscription = try await importFixture.fetchSubscription(of: name)
                #expect(
                    subscription["expires_at"] == fixture.unixSeconds(40 + index) && subscription["will_renew"] == true)
            }
            #expect(
                try await [
                    importFixture.countRows("purchases"), importFixture.countRows("purchases WHERE account_id IS NULL"),
                ] == [4, 0])
            #expect(try await importFixture.countRows("notices") == 0)
        }
    }

    @Test func importedPurchasesAreVerifiedWithGoogle() async throws {
        try await GooglePlayFixture.with { fixture in
            let importFixture = try await ImportFixture(fixture.airmail)
            var purchases = (0..<4).map { PlayPurchase(for: nil, fixture.timestampRange(-20..<40 + $0)) }
            let upgrade = purchases[2].replace(with: "family", fixture.timestampRange(-5..<42))
            await fixture.google.storePurchases(purchases + [upgrade])
            await fixture.google.markTokenGone(purchases[3])
            let references = [
                purchases[0].token, purchases[1].lastOrder.id, upgrade.token, purchases[3].token, "mistyped",
            ]
            let rows = references.enumerated().map { "user\($0),\(fixture.unixTimestamp(10)),\($1)" }
            try await importFixture.runImport(["external_id,expires_at,google_play_token"] + rows)
            _ = try await fixture.airmail.addServer(["AIRMAIL_SWEEP_EVERY": "1s"])
            try await waitUntil("all are checked") {
                try await importFixture.countRows("purchases WHERE is_unchecked") == 0
            }
            for (index, expiryDay) in [40, 41, 42, 10, 10].enumerated() {
                #expect(
                    try await importFixture.fetchSubscription(of: "user\(index)")["expires_at"]
                        == fixture.unixSeconds(expiryDay))
            }
            #expect(try await importFixture.countRows("purchases WHERE problem LIKE '%does not know it%'") == 1)
            #expect(try await importFixture.countRows("purchases WHERE state = 'ended'") == 1)
            #expect(try await importFixture.countRows("purchases") == 5)
        }
    }

    @Test func unlistedProductIsReportedThenAppliedOnceListed() async throws {
        try await GooglePlayFixture.with { fixture in
            let year = PlayPurchase(oneTime: "year", for: fixture.adam.accountID, at: fixture.unixTimestamp(0))
            await fixture.google.storePurchases([year])
            try await fixture.postPushMessage(MockPlayServer.makeEnvelope(1, for: year, at: fixture.unixTimestamp(0)))
                .requireStatus(200)
            try await waitUntil("the job fails") {
                try await fixture.countRows("provider_errands WHERE failures > 0") == 1
            }
            #expect(try await fixture.adam.fetchSubscriptionField("state") == "expired")
            #expect(await fixture.getAcknowledgements(year) == [])
            #expect(try await fixture.airmail.runCommand("doctor").stdout.contains("AIRMAIL_GOOGLE_PLAY_PRODUCTS"))

            try await fixture.airmail.server.program.stop()
            try await fixture.airmail.advanceClock("10min")
            let reconfiguredServer = try await fixture.airmail.addServer(["AIRMAIL_GOOGLE_PLAY_PRODUCTS": "year=365d"])
            try await fixture.waitForFetchJobs()
            #expect(
                try await fixture.fetchSubscriptionSummary(of: fixture.adam.withServer(reconfiguredServer))
                    == "active 365")
            #expect(await fixture.getAcknowledgements(year) == ["consume"])
        }
    }

    @Test func resubscriptionLinksToImportedAccountAfterTokenExpiry() async throws {
        try await GooglePlayFixture.with { fixture in
            let importFixture = try await ImportFixture(fixture.airmail)
            let old = PlayPurchase(for: "old-user-7", fixture.timestampRange(-130 ..< -100))
            await fixture.google.storePurchases([old])
            await fixture.google.markTokenGone(old)
            try await importFixture.runImport([
                "external_id,expires_at,google_play_token", "ann,\(fixture.unixTimestamp(-100)),\(old.lastOrder.id)",
            ])
            _ = try await fixture.airmail.addServer(["AIRMAIL_SWEEP_EVERY": "1s"])
            try await waitUntil("it is checked") {
                try await importFixture.countRows("purchases WHERE is_unchecked") == 0
            }
            try await fixture.sendNotification(4, old.makeResubscription(fixture.timestampRange(0..<30)))
            #expect(try await importFixture.fetchSubscription(of: "ann")["expires_at"] == fixture.unixSeconds(30))
        }
    }
}
