import TestSupport
import Testing

@Suite struct AppStoreBundleSwitchTests {
    private func makeSuccessor(
        of predecessor: JSON, _ dayRange: Range<Int>, by device: Device?, in fixture: AppStoreFixture
    )
        -> JSON
    {
        fixture.makePurchase(
            dayRange, by: device,
            ["productId": "yearly", "previousOriginalTransactionId": predecessor["originalTransactionId"]])
    }

    @Test(arguments: [false, true]) func switchWithoutTokenKeepsAccount(isReversed: Bool) async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let original = fixture.makePurchase(-10..<20, by: adam)
            let bundle = makeSuccessor(of: original, -5..<360, by: nil, in: fixture)
            let standalone = makeSuccessor(of: bundle, -1..<364, by: nil, in: fixture)
            let notifications: [JSON] = [
                fixture.makeNotification(
                    "REFUND", original.with(["revocationDate": fixture.unixMilliseconds(-5), "revocationReason": 2])),
                fixture.makeNotification(
                    "REFUND", bundle.with(["revocationDate": fixture.unixMilliseconds(-1), "revocationReason": 2])),
                fixture.makeNotification("SUBSCRIBED", standalone),
            ]
            for notification in isReversed ? Array(notifications.reversed()) : notifications {
                try await fixture.postNotification(notification).requireStatus(200)
            }
            #expect(try await adam.fetchSubscriptionField("expires_at") == fixture.unixSeconds(364))
            #expect(try await adam.fetchAccount()["notices"].items.isEmpty)
            let states = try await fixture.airmail.database.executeSQL(
                "SELECT string_agg(state, ' ' ORDER BY paid_at) FROM purchases WHERE account_id IS NOT NULL")
            #expect(states == "ended ended active")
        }
    }

    @Test(arguments: [false, true]) func onlyNewTokenOverridesTransfer(hasNewToken: Bool) async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let betty = try await fixture.airmail.server.createAccount()
            let carol = try await fixture.airmail.server.createAccount()
            let original = fixture.makePurchase(-10..<20, by: adam)
            try await fixture.submitPurchase(original, on: betty, transfer: true).requireStatus(200)
            try await fixture.airmail.advanceClock("2d")
            let bundle = makeSuccessor(of: original, 1..<366, by: hasNewToken ? carol : adam, in: fixture)
            try await fixture.sendNotification("SUBSCRIBED", bundle)
            #expect(
                try await (hasNewToken ? carol : betty).fetchSubscriptionField("expires_at") == fixture.unixSeconds(366)
            )
            #expect(try await adam.validateToken()["access"] == "read_only")
        }
    }

    @Test(arguments: [false, true]) func linkingPredecessorLinksOnlyUnmatchedBundle(isMatched: Bool) async throws {
        try await AppStoreFixture.with(otherSettings: ["AIRMAIL_SWEEP_EVERY": "1s"]) { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let betty = try await fixture.airmail.server.createAccount()
            let original = fixture.makePurchase(-10..<20, by: nil)
            let bundle = makeSuccessor(of: original, -1..<364, by: nil, in: fixture)
            try await fixture.sendNotification("SUBSCRIBED", bundle)
            if isMatched { try await fixture.submitPurchase(bundle, on: betty).requireStatus(200) }
            try await fixture.airmail.advanceClock("1h")
            try await fixture.submitPurchase(original, on: adam).requireStatus(200)
            if isMatched { try await fixture.sendNotification("SUBSCRIBED", bundle) }
            try await fixture.airmail.advanceClock("2h")
            try await waitUntil("the bundle has an account") {
                try await (isMatched ? betty : adam).fetchSubscriptionField("expires_at") == fixture.unixSeconds(364)
            }
        }
    }
}
