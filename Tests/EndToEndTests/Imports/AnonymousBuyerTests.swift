import TestSupport
import Testing

/// Tests anonymous RevenueCat customers whose login ID already has an account when an export first links the two IDs.
@Suite struct AnonymousBuyerTests {
    private static let anonymous = "$RCAnonymousID:ann"
    private static let header =
        "rc_original_app_user_id,rc_last_seen_app_user_id_alias,store,store_transaction_id,end_time,is_auto_renewable"

    /// Returns an incremental export that links the anonymous ID to the login `ann` and lists no store purchases.
    private func makeAliasFile(in fixture: ImportFixture) -> [String] {
        [Self.header, "\(Self.anonymous),ann,promotional,gift,\(fixture.timestamp(day: -300)),false"]
    }

    @Test(arguments: [false, true])
    func purchasesMoveToLoginAccountUnlessAnonymousAccountIsInUse(isInUse: Bool) async throws {
        try await AppStoreFixture.with { appStore in
            let importer = try await ImportFixture(appStore.airmail)
            let first = appStore.makePurchase(-20..<10, by: nil)
            let activePurchase =
                "app_store,\(try first["transactionId"].string),\(try appStore.unixSeconds(10).int),true"
            try await importer.runImport([
                Self.header, "\(Self.anonymous),,app_store,55,\(importer.timestamp(day: -370)),false",
                "\(Self.anonymous),,\(activePurchase)",
            ])
            let anonymousAccountID = try await importer.fetchAccountID(of: Self.anonymous)
            if isInUse { _ = try await importer.logIn(Self.anonymous) }
            try await importer.runImport(["external_id", "ann"])

            let file = [Self.header, "\(Self.anonymous),ann,\(activePurchase)"]
            #expect(try await importer.runImport(file, "--dry-run") == [0, 1, 0])
            #expect(try await importer.runImport(file) == [0, 1, 0])
            #expect(try await importer.runImport(file) == [0, 0, 1])
            #expect(try await importer.countRows("events WHERE type = 'account.login_linked'") == (isInUse ? 0 : 1))
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == appStore.unixSeconds(10))

            try await appStore.sendNotification("DID_RENEW", appStore.makeRenewal(10..<40, of: first))
            #expect(
                try await importer.fetchSubscription(of: "ann")["expires_at"] == appStore.unixSeconds(isInUse ? 10 : 40)
            )
            #expect(try await importer.fetchSubscription(of: Self.anonymous)["expires_at"] == appStore.unixSeconds(40))
            #expect(try await (importer.fetchAccountID(of: Self.anonymous) == anonymousAccountID) == isInUse)
            #expect(
                try await importer.countRows("purchases WHERE account_id = '\(anonymousAccountID)'")
                    == (isInUse ? 2 : 0))
        }
    }

    @Test(arguments: [",false", "1000000000,true"])
    func unlistedTimeFromOtherStoreMovesToLoginAccount(endAndRenewal: String) async throws {
        try await ImportFixture.with { importer in
            try await importer.runImport([Self.header, "\(Self.anonymous),,amazon,order,\(endAndRenewal)"])
            let before = try await importer.fetchSubscription(of: Self.anonymous)
            try await importer.runImport(["external_id", "ann"])
            let loginAccountID = try await importer.fetchAccountID(of: "ann")
            #expect(try await importer.runImport(makeAliasFile(in: importer)) == [0, 1, 0])
            #expect(try await importer.fetchAccountID(of: Self.anonymous) == loginAccountID)
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == before["state"])

            #expect(try await importer.runSweeps(after: "1h", "200d", "40d") == 1)
            #expect(try await importer.logIn("ann").accountID == loginAccountID)
        }
    }

    @Test(arguments: [false, true])
    func unconfiguredStoreBlocksIDTransferButNotOtherPurchases(isRunning: Bool) async throws {
        try await ImportFixture.with(StripeCustomer.settings) { importer in
            let rows = [
                "app_store,55,\(importer.timestamp(day: isRunning ? 10 : -300)),\(isRunning)",
                "stripe,sub_ann,\(importer.timestamp(day: 25)),true",
            ]
            try await importer.runImport([Self.header] + rows.map { "\(Self.anonymous),,\($0)" })
            let anonymousAccountID = try await importer.fetchAccountID(of: Self.anonymous)
            try await importer.runImport(["external_id", "ann"])
            try await importer.runImport(makeAliasFile(in: importer))
            #expect(try await importer.fetchAccountID(of: Self.anonymous) == anonymousAccountID)
            let subscription = try await importer.fetchSubscription(of: "ann")
            #expect(
                subscription["expires_at"] == .int(importer.timestamp(day: 25)) && subscription["will_renew"] == true)
        }
    }

    @Test func unconfiguredStoreDoesNotBlockTransferOfUnlinkedTime() async throws {
        try await ImportFixture.with { importer in
            let rows = ["play_store,GPA.1-2,\(importer.timestamp(day: -900)),false", "amazon,lifetime,,false"]
            try await importer.runImport([Self.header] + rows.map { "\(Self.anonymous),,\($0)" })
            let lifetimeSubscription = try await importer.fetchSubscription(of: Self.anonymous)
            try await importer.runImport(["external_id", "ann"])
            #expect(try await importer.runImport(makeAliasFile(in: importer)) == [0, 1, 0])
            #expect(try await importer.runImport(makeAliasFile(in: importer)) == [0, 0, 1])
            let subscription = try await importer.fetchSubscription(of: "ann")
            #expect(subscription["state"] == lifetimeSubscription["state"] && subscription["expires_at"] == .null)
        }
    }

    @Test func refundOfTransferredTimePersistsWhileIDTransferIsBlocked() async throws {
        try await ImportFixture.with { importer in
            func makeAmazonFile(
                as alias: String, until expiryDay: Int, refundedAt: String = "", statedOn updateDay: Int
            )
                -> [String]
            {
                let times =
                    "\(importer.timestamp(day: expiryDay)),true,\(importer.timestamp(day: -10)),\(refundedAt),\(importer.timestamp(day: updateDay))"
                return [
                    "\(Self.header),start_time,refunded_at,updated_at", "\(Self.anonymous),\(alias),amazon,m,\(times)",
                ]
            }
            try await importer.runImport([
                Self.header, "\(Self.anonymous),,play_store,GPA.1-2,\(importer.timestamp(day: -900)),false",
            ])
            try await importer.runImport(makeAmazonFile(as: "", until: 355, statedOn: -10))
            try await importer.runImport(["external_id", "ann"])
            try await importer.runImport(makeAmazonFile(as: "ann", until: 355, statedOn: -10))
            let refund = makeAmazonFile(
                as: "ann", until: -2, refundedAt: "\(importer.timestamp(day: -2))", statedOn: -2)
            #expect(try await importer.runImport(refund) == [0, 1, 0])
            #expect(try await importer.runImport(refund) == [0, 0, 1])
            try await importer.runImport(makeAmazonFile(as: "", until: 355, statedOn: -10))
            try await importer.runImport(makeAliasFile(in: importer))
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "expired")
        }
    }

    @Test func staleFileDoesNotShortenUnlinkedTime() async throws {
        try await ImportFixture.with(StripeCustomer.settings) { importer in
            func makeStripeFile(of alias: String, until expiryDay: Int, statedOn updateDay: Int) -> [String] {
                [
                    "\(Self.header),updated_at",
                    "\(Self.anonymous),\(alias),stripe,sub_ann,\(importer.timestamp(day: expiryDay)),true,\(importer.timestamp(day: updateDay))",
                ]
            }
            try await importer.runImport(["external_id,stripe_subscription", "ann,sub_ann"])
            try await importer.runImport(makeStripeFile(of: "", until: 100, statedOn: -1))
            try await importer.runImport(makeAliasFile(in: importer))
            try await importer.runImport(makeStripeFile(of: "ann", until: 10, statedOn: -9))
            #expect(try await importer.fetchSubscription(of: "ann")["expires_at"] == .int(importer.timestamp(day: 100)))
        }
    }

    @Test func refundEndsPaymentImportedIntoBothAccounts() async throws {
        try await ImportFixture.with(StripeCustomer.settings) { importer in
            var paid = RevenueCatExport()
            var refunded = RevenueCatExport()
            paid.addPayment(
                "ann", at: "stripe", importer.timestamp(day: -5)..<importer.timestamp(day: 360), id: "sub_ann")
            refunded.addPayment(
                "ann", at: "stripe", importer.timestamp(day: -5)..<importer.timestamp(day: 360), id: "sub_ann",
                refundedAt: importer.timestamp(day: -1))
            try await importer.runImport(["external_id,stripe_subscription", "ann,sub_ann"])
            try await importer.runImport(paid.lines.map { $0.replacing(";ann;", with: ";;") })
            try await importer.runImport(makeAliasFile(in: importer))
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "active")
            #expect(try await importer.runImport(refunded.lines) == [0, 1, 0])
            #expect(try await importer.runImport(refunded.lines) == [0, 0, 1])
            #expect(try await importer.fetchSubscription(of: "ann")["state"] == "expired")
        }
    }
}
