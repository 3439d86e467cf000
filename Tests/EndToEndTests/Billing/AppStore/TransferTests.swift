import TestSupport
import Testing

@Suite struct AppStoreTransferTests {
    @Test func transferRequiresConsentNotifiesPreviousAccountAndIsLimitedToMonthly() async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, betty) = try await createTwoAccounts(in: fixture)
            let first = fixture.makePurchase(-10..<90, by: adam)
            try await fixture.sendNotification("SUBSCRIBED", first, day: -10)
            #expect(try await fixture.submitPurchase(first, on: betty).statusAndCode == "409 purchase_in_use")

            let moved = try await fixture.submitPurchase(first, on: betty, transfer: true)
            #expect(moved["subscription"]["expires_at"] == fixture.unixSeconds(90))
            #expect(try await adam.validateToken()["access"] == "read_only")
            #expect(try await adam.fetchAccount()["notices"].items.map { $0["kind"] } == ["purchase_transferred"])

            #expect(
                try await fixture.submitPurchase(first, on: adam, transfer: true).statusAndCode == "409 purchase_in_use"
            )
            try await fixture.airmail.advanceClock("30d")
            #expect(
                try await fixture.submitPurchase(first, on: adam, transfer: true)["subscription"]["state"] == "active")
            #expect(try await betty.fetchSubscriptionField("state") == "expired")
        }
    }

    @Test func renewalAppliesToLinkedAccountDespiteOldToken() async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, betty) = try await createTwoAccounts(in: fixture)
            let first = fixture.makePurchase(-10..<1, by: adam)
            try await fixture.submitPurchase(first, on: adam).requireStatus(200)
            try await fixture.submitPurchase(first, on: betty, transfer: true).requireStatus(200)
            try await fixture.airmail.advanceClock("2d")
            try await fixture.sendNotification("DID_RENEW", fixture.makeRenewal(1..<31, of: first))
            #expect(try await betty.fetchSubscriptionField("expires_at") == fixture.unixSeconds(31))
            #expect(try await adam.fetchSubscriptionField("state") == "expired")
        }
    }

    @Test(arguments: [false, true]) func repurchaseWithNewTokenRelinksSubscription(isReversed: Bool) async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, betty) = try await createTwoAccounts(in: fixture)
            let first = fixture.makePurchase(-90 ..< -60, by: adam)
            let repurchase = fixture.makeRenewal(
                -1..<29, of: first, ["transactionReason": "PURCHASE", "appAccountToken": .string(betty.accountID)])
            for transaction in isReversed ? [repurchase, first] : [first, repurchase] {
                try await fixture.sendNotification("SUBSCRIBED", transaction)
            }
            #expect(try await adam.fetchSubscriptionField("expires_at") == fixture.unixSeconds(-60))
            #expect(try await betty.fetchSubscriptionField("expires_at") == fixture.unixSeconds(29))
            // The old transaction does not authorize a transfer of the new purchase.
            #expect(
                try await fixture.submitPurchase(first, on: adam, transfer: true).statusAndCode == "409 purchase_in_use"
            )
        }
    }

    @Test(arguments: [5, 25]) func purchaseWithOldTokenKeepsLinkAfterLapse(day: Int) async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, betty) = try await createTwoAccounts(in: fixture)
            let first = fixture.makePurchase(-10..<20, by: adam)
            try await fixture.sendNotification("SUBSCRIBED", first)
            try await fixture.submitPurchase(first, on: betty, transfer: true).requireStatus(200)
            try await fixture.airmail.advanceClock("\(day)d")
            let year = fixture.makeRenewal(
                day..<365, of: first, ["transactionReason": "PURCHASE", "productId": "yearly"])
            try await fixture.sendNotification("DID_CHANGE_RENEWAL_PREF", year, day: day)
            #expect(try await betty.fetchSubscriptionField("expires_at") == fixture.unixSeconds(365))
            #expect(try await adam.fetchSubscriptionField("state") == "expired")
        }
    }

    @Test(arguments: [false, true], [false, true])
    func ownerIsIndependentOfDeliveryOrder(deviceIsFirst: Bool, transfer: Bool)
        async throws
    {
        try await AppStoreFixture.with { fixture in
            let (adam, betty) = try await createTwoAccounts(in: fixture)
            let first = fixture.makePurchase(-31 ..< -1, by: betty)
            let next = fixture.makeRenewal(-1..<29, of: first, ["appAccountToken": .missing])
            if !deviceIsFirst { try await fixture.sendNotification("SUBSCRIBED", first) }
            let response = try await fixture.submitPurchase(next, on: adam, transfer: .bool(transfer))
            #expect(response.status == (deviceIsFirst || transfer ? 200 : 409))
            try await fixture.sendNotification("SUBSCRIBED", first)
            try await fixture.sendNotification("DID_RENEW", next)
            let owner = transfer ? adam : betty
            let other = transfer ? betty : adam
            #expect(try await owner.fetchSubscriptionField("expires_at") == fixture.unixSeconds(29))
            #expect(try await other.fetchSubscriptionField("state") == "expired")
        }
    }

    @Test func transferredPassAddsOnlyRemainingTime() async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, betty) = try await createTwoAccounts(in: fixture)
            try await fixture.sendNotification("SUBSCRIBED", fixture.makePurchase(-29..<1, by: betty))
            let pass = fixture.makePurchase(-20..<0, by: adam, ["productId": "pass", "expiresDate": .missing])
            try await fixture.submitPurchase(pass, on: adam).requireStatus(200)
            let moved = try await fixture.submitPurchase(pass, on: betty, transfer: true)["subscription"]["expires_at"]
            // The 600 s tolerance allows for the test's elapsed time.
            #expect(try (0..<600).contains(fixture.unixSeconds(11).int - moved.int))
        }
    }

    @Test func concurrentSubmissionsLinkExactlyOneAccount() async throws {
        try await AppStoreFixture.with { fixture in
            let devices = try await runConcurrently(6) { _ in try await fixture.airmail.server.createAccount() }
            let purchase = fixture.makePurchase(-1..<29, by: nil)
            let responses = try await runConcurrently(6) { index in
                async let delivered: Void = fixture.sendNotification("SUBSCRIBED", purchase)
                let response = try await fixture.submitPurchase(purchase, on: devices[index])
                try await delivered
                return response
            }
            #expect(responses.countsByStatus == ["200": 1, "409 purchase_in_use": 5])
            #expect(
                try await runConcurrently(6) { try await devices[$0].fetchSubscriptionField("state") }.count {
                    $0 == "active"
                } == 1)
        }
    }

    @Test func sandboxRefundDoesNotAffectProductionTransactionWithSameId() async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let productionPurchase = fixture.makePurchase(-1..<90, by: adam)
            try await fixture.sendNotification("SUBSCRIBED", productionPurchase, day: -1)
            try await fixture.sendNotification(
                "REFUND",
                productionPurchase.with(["environment": "Sandbox", "revocationDate": fixture.unixMilliseconds(0)]))
            #expect(try await adam.fetchSubscriptionField("expires_at") == fixture.unixSeconds(90))
        }
    }

    private func createTwoAccounts(in fixture: AppStoreFixture) async throws -> (Device, Device) {
        (try await fixture.airmail.server.createAccount(), try await fixture.airmail.server.createAccount())
    }
}
