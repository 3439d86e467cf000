import HTTPServer
import TestSupport
import Testing

@Suite struct ImportedPurchaseTests {
    private func makeTimestampRange(_ dayRange: Range<Int>, in appStore: AppStoreFixture) throws -> Range<Int> {
        try appStore.unixSeconds(dayRange.lowerBound).int..<appStore.unixSeconds(dayRange.upperBound).int
    }

    @Test func renewalsAfterImportExtendCorrectAccount() async throws {
        try await AppStoreFixture.with(otherSettings: StripeCustomer.settings) { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let jenny = StripeCustomer()
            let first = appStore.makePurchase(-50 ..< -20, by: nil)
            let original = try first["transactionId"].string
            let second = appStore.makeRenewal(-20..<10, of: first)
            var export = RevenueCatExport()
            export.addPayment("ann", at: "app_store", try makeTimestampRange(-50 ..< -20, in: appStore), id: original)
            export.addPayment(
                "ann", at: "app_store", try makeTimestampRange(-20..<10, in: appStore),
                id: try second["transactionId"].string,
                originalID: original)
            export.addPayment("jenny", at: "stripe", try makeTimestampRange(-20..<10, in: appStore), id: "si_jenny")
            export.addPayment(
                "tester", at: "app_store", try makeTimestampRange(-1..<300, in: appStore), id: "77", isSandbox: true)
            for number in 1...20 {
                export.addPayment(
                    "other\(number)", at: "app_store", try makeTimestampRange(-9..<21, in: appStore),
                    id: "\(1000 + number)")
            }
            let path = try await export.writeGzipFile(in: appStore.airmail.homeDirectory)
            #expect(try await importer.admin.runJSONCommand("import", "run", path)["created"] == 22)
            for user in ["ann", "jenny"] {
                let subscription = try await importer.fetchSubscription(of: user)
                #expect(subscription["expires_at"] == appStore.unixSeconds(10) && subscription["will_renew"] == true)
            }
            #expect(try await importer.fetchAccountID(of: original) == importer.fetchAccountID(of: "ann"))

            try await appStore.sendNotification("DID_RENEW", appStore.makeRenewal(10..<40, of: first))
            let item: JSON = [
                "id": "si_jenny", "current_period_start": jenny.timestamp(50),
                "current_period_end": jenny.timestamp(81),
            ]
            try await appStore.airmail.server.deliverStripeEvents([
                jenny.makeInvoiceEvent(2, on: 40, jenny.makeLine(50, 81)),
                jenny.makeSubscriptionEvent("updated", on: 40, until: 81, ["items": ["data": [item]]]),
            ])
            #expect(try await importer.admin.runJSONCommand("import", "run", path)["unchanged"] == 22)
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == appStore.unixSeconds(40))
            #expect(try await importer.fetchSubscription(of: "jenny")["expires_at"] == jenny.timestamp(81))
            #expect(try await importer.fetchSubscription(of: "other1")["expires_at"] == appStore.unixSeconds(21))
            #expect(try await importer.countRows("purchases") == 22)
            #expect(try await importer.countRows("purchases WHERE account_id IS NULL") == 0)
            #expect(try await importer.countRows("notices") == 0)
            #expect(try await !appStore.airmail.database.dumpData().contains("quokka"))
        }
    }

    @Test func providerDataOverridesImportedPurchases() async throws {
        let stripe = try LoopbackServer()
        let stripeAPISettings = ["AIRMAIL_STRIPE_API_KEY": "rk_test_key", "AIRMAIL_STRIPE_API_URL": stripe.url]
        try await AppStoreFixture.with(otherSettings: StripeCustomer.settings.merging(stripeAPISettings) { $1 }) {
            appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let jenny = StripeCustomer()
            let first = appStore.makePurchase(-50 ..< -20, by: nil)
            let later = appStore.makeRenewal(-20..<10, of: first)
            let status: JSON = [
                "originalTransactionId": first["transactionId"], "status": 1,
                "signedTransactionInfo": .string(appStore.signTransaction(appStore.makeRenewal(10..<40, of: first))),
            ]
            let id = try later["transactionId"].string
            let signed = appStore.signTransaction(later)
            let transactionResponse: JSON = [
                "data": [["lastTransactions": [status]]], "signedTransactionInfo": .string(signed),
            ]
            await appStore.api.setResponder { request in
                if request.path.hasSuffix("history") { return HTTPResponse(json: ["hasMore": false]) }
                guard request.path.hasSuffix(id) else {
                    return HTTPResponse(status: 404, json: ["errorCode": 4_040_010])
                }
                return HTTPResponse(json: transactionResponse)
            }
            let item: JSON = [
                "id": "si_jenny", "current_period_start": jenny.timestamp(30),
                "current_period_end": jenny.timestamp(60),
            ]
            let event = jenny.makeSubscriptionEvent(
                "updated", on: 40, until: 60, ["items": ["data": [item]], "livemode": true])
            await stripe.setResponder { request in
                switch request.path {
                case "/v1/subscription_items/si_jenny":
                    HTTPResponse(json: ["subscription": .string(jenny.subscriptionID)])
                case "/v1/subscriptions/\(jenny.subscriptionID)": HTTPResponse(json: event["data"]["object"])
                default: HTTPResponse(json: ["data": [], "has_more": false])
                }
            }
            try await importer.runImport([
                "external_id,expires_at,app_store_transaction_id,stripe_subscription",
                "ann,\(importer.timestamp(day: 10)),\(id),",
                "jenny,,,si_jenny", "typo,\(importer.timestamp(day: 5)),123,",
            ])
            _ = try await appStore.airmail.addServer(["AIRMAIL_SWEEP_EVERY": "1s"])
            try await waitUntil("all purchases are checked") {
                try await importer.countRows("purchases WHERE is_unchecked") == 0
            }
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == appStore.unixSeconds(40))
            #expect(try await importer.fetchSubscription(of: "jenny")["expires_at"] == jenny.timestamp(60))
            #expect(try await importer.fetchSubscription(of: "typo")["expires_at"] == .int(importer.timestamp(day: 5)))
            #expect(try await importer.countRows("purchases WHERE problem LIKE '%does not know it%'") == 1)
            #expect(try await importer.countRows("purchases") == 3)
        }
    }

    @Test func failedPurchaseChecksDoNotBlockOtherChecks() async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            await appStore.api.setResponder { request in
                if request.path.hasSuffix("history") { return HTTPResponse(json: ["hasMore": false]) }
                let isAuthorized = request.path.hasSuffix("/77")
                return HTTPResponse(
                    status: isAuthorized ? 404 : 403, json: isAuthorized ? ["errorCode": 4_040_010] : [:])
            }
            let header = "external_id,app_store_transaction_id"
            try await importer.runImport([header] + (1...5).map { "user\($0),\($0)" })
            try await importer.runImport([header, "last,77"])
            _ = try await appStore.airmail.addServer(["AIRMAIL_SWEEP_EVERY": "1s"])
            try await waitUntil("the import check job fails") {
                try await importer.countRows("billing_jobs WHERE job = 'imports' AND failure IS NOT NULL") == 1
            }
            #expect(try await importer.countRows("purchases WHERE is_unchecked") == 6)
            try await appStore.airmail.advanceClock("2h")
            try await waitUntil("the last purchase is checked") {
                try await importer.countRows("purchases WHERE is_unchecked") == 5
            }
        }
    }

    @Test func renewingAccountIsRetainedUntilProviderReportsExpiry() async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let first = appStore.makePurchase(-20..<10, by: nil)
            var export = RevenueCatExport()
            export.addPayment(
                "ann", at: "app_store", try makeTimestampRange(-20..<10, in: appStore),
                id: try first["transactionId"].string)
            try await importer.runImport(export.lines)
            #expect(try await importer.runSweeps(after: "1h", "200d", "40d") == 0)
            try await appStore.postNotification(
                appStore.makeNotification("EXPIRED", first, day: 11, renewal: ["autoRenewStatus": 0])
            )
            .requireStatus(200)
            #expect(try await importer.runSweeps(after: "1h", "31d") == 1)
        }
    }

    @Test(arguments: ["promotional", "paddle"])
    func timeFromOtherSourceKeepsRemovalProtection(otherSource: String) async throws {
        try await ImportFixture.with { importer in
            let listHeader = "app_user_id,latest_store,latest_expiration_at,latest_auto_renew_intent,last_seen_at"
            try await importer.runImport([
                listHeader, "cat,amazon,\(importer.timestamp(day: 9)),true,\(importer.timestamp(day: -2))",
            ])
            try await importer.runImport(
                [listHeader]
                    + ["cat", "guest"].map {
                        "\($0),\(otherSource),\(importer.timestamp(day: 14)),\(otherSource == "promotional"),\(importer.timestamp(day: -1))"
                    })
            #expect(try await importer.fetchSubscription(of: "cat")["expires_at"] == .int(importer.timestamp(day: 14)))
            try await importer.runImport([
                "rc_original_app_user_id,store,store_transaction_id,start_time,end_time,is_auto_renewable",
                "eve,amazon,order,\(importer.timestamp(day: -20)),\(importer.timestamp(day: 10)),true",
                "eve,\(otherSource),week,\(importer.timestamp(day: -5)),\(importer.timestamp(day: -2)),false",
            ])
            #expect(try await importer.runSweeps(after: "1h", "200d", "40d") == 1)
            for (user, status) in [("cat", 201), ("eve", 201), ("guest", 404)] {
                #expect(try await importer.requestInvitation(for: user).status == status)
            }
        }
    }

    @Test func payingCustomerIsRetainedWhenPurchaseIsLinkedToOtherAccount() async throws {
        try await ImportFixture.with { importer in
            let header = "rc_original_app_user_id,store,store_transaction_id,end_time,is_auto_renewable"
            try await importer.runImport([header, "old,app_store,55,\(importer.timestamp(day: -20)),false"])
            try await importer.runImport([header, "new,app_store,55,\(importer.timestamp(day: 10)),true"])
            _ = try await importer.runSweeps(after: "1h", "200d", "40d")
            #expect(try await importer.requestInvitation(for: "new").status == 201)
        }
    }

    @Test func refundFromProviderOrFileEndsImportedTime() async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let first = appStore.makePurchase(-20..<345, by: nil)
            let id = try first["transactionId"].string
            try await importer.runImport([
                "external_id,expires_at,app_store_transaction_id", "ann,\(importer.timestamp(day: 345)),\(id)",
            ])
            try await appStore.sendNotification("REFUND", first.with(["revocationDate": appStore.unixMilliseconds(-1)]))
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "expired")

            var old = RevenueCatExport()
            var new = RevenueCatExport()
            old.addPayment("bob", at: "app_store", try makeTimestampRange(-20..<345, in: appStore), id: "55")
            new.addPayment(
                "bob", at: "app_store", try makeTimestampRange(-20..<345, in: appStore), id: "55",
                refundedAt: importer.timestamp(day: -1))
            for (export, state) in [(old, "active"), (new, "expired"), (old, "expired")] {
                try await importer.runImport(export.lines)
                #expect(try await importer.fetchSubscription(of: "bob")["state"] == .string(state))
            }
        }
    }

    @Test func notificationBeforeOrDuringImportIsApplied() async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let initialPurchases = (0..<12).map { _ in appStore.makePurchase(-20..<10, by: nil) }
            let rows = try initialPurchases.enumerated().map {
                "user\($0),\(importer.timestamp(day: 10)),\(try $1["transactionId"].string)"
            }
            try await appStore.sendNotification("DID_RENEW", appStore.makeRenewal(10..<40, of: initialPurchases[0]))
            _ = try await runConcurrently(initialPurchases.count) { number in
                if number == 0 {
                    try await importer.runImport(["external_id,expires_at,app_store_transaction_id"] + rows)
                } else {
                    try await Task.sleep(for: .milliseconds(number * 30))
                    try await appStore.sendNotification(
                        "DID_RENEW", appStore.makeRenewal(10..<40, of: initialPurchases[number]))
                }
            }
            for number in initialPurchases.indices {
                #expect(
                    try await importer.fetchSubscription(of: "user\(number)")["expires_at"] == appStore.unixSeconds(40))
            }
        }
    }

    @Test func importDoesNotRelinkPurchaseOfOtherAccount() async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let adam = try await appStore.airmail.server.createAccount()
            let adamPurchase = appStore.makePurchase(-20..<10, by: adam)
            let annPurchase = appStore.makePurchase(-20..<20, by: nil)
            try await appStore.sendNotification("SUBSCRIBED", adamPurchase)
            let file = [
                "external_id,expires_at,app_store_transaction_id",
                "eve,\(importer.timestamp(day: 10)),\(try adamPurchase["transactionId"].string)",
                "ann,\(importer.timestamp(day: 20)),\(try annPurchase["transactionId"].string)",
            ]
            try await importer.runImport(file)
            #expect(try await importer.fetchSubscription(of: "eve")["state"] == "active")
            try await appStore.sendNotification("DID_RENEW", appStore.makeRenewal(10..<15, of: adamPurchase))
            #expect(try await adam.fetchSubscriptionField("expires_at") == appStore.unixSeconds(15))

            try await appStore.airmail.advanceClock("1h")
            try await appStore.submitPurchase(annPurchase, on: adam, transfer: true).requireStatus(200)
            #expect(try await importer.runImport(file) == [0, 0, 2])
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "expired")
        }
    }

    @Test func customerListRenewalStatusAppliesUntilDeviceSubmitsPurchase() async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let first = appStore.makePurchase(-20..<10, by: nil)
            try await importer.runImport([
                "app_user_id;latest_store;latest_product;latest_expiration_at;latest_auto_renew_intent",
                "ann;app_store;monthly;\(appStore.unixMilliseconds(10));t",
            ])
            let ann = try await importer.logIn("ann")
            #expect(try await ann.fetchSubscriptionField("will_renew") == true)
            try await appStore.submitPurchase(first, on: ann).requireStatus(200)
            try await appStore.postNotification(
                appStore.makeNotification("DID_CHANGE_RENEWAL_STATUS", first, renewal: ["autoRenewStatus": 0])
            )
            .requireStatus(200)
            #expect(try await ann.fetchSubscriptionField("will_renew") == false)
            #expect(try await ann.fetchSubscriptionField("expires_at") == appStore.unixSeconds(10))
        }
    }
}
