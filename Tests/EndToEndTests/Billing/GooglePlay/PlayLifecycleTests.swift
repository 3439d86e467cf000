import TestSupport
import Testing

@Suite struct PlayLifecycleTests {
    @Test func subscriptionIsAcknowledgedOnceAndTrackedThroughGraceAndHold() async throws {
        try await GooglePlayFixture.with { fixture in
            var monthly = fixture.makeSubscription(-65 ..< -35)
            try await fixture.sendNotification(4, monthly)
            monthly.renew(fixture.timestampRange(-35 ..< -5))
            try await fixture.sendNotification(2, monthly)
            monthly.declinePayment(graceUntil: fixture.unixTimestamp(2))
            try await fixture.sendNotification(6, monthly)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 2 renews")
            try await fixture.airmail.advanceClock("20d")
            monthly.startAccountHold()
            try await fixture.sendNotification(5, monthly, on: 2)
            #expect(try await fixture.fetchSubscriptionSummary() == "expired 2 renews")
            monthly.renew(fixture.timestampRange(20..<50))
            try await fixture.sendNotification(1, monthly, on: 20)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 50 renews")
            monthly.cancel(at: fixture.unixTimestamp(20))
            try await fixture.sendNotification(3, monthly, on: 20)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 50")
            monthly.resumeAutoRenewal()
            try await fixture.sendNotification(7, monthly, on: 20)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 50 renews")

            #expect(try await fixture.adam.fetchSubscriptionField("source") == "google_play")
            #expect(await fixture.getAcknowledgements(monthly) == ["acknowledge"])
            #expect(await fixture.google.server.requests.count { $0.path == "/token" } == 1)
            #expect(try await !fixture.airmail.database.dumpData().contains("quokka"))
            let exportAndLog =
                try await fixture.adam.http.get("/v1/account/export").requireStatus(200).text
                + fixture.airmail.server.log
            #expect(!exportAndLog.contains(monthly.token))
        }
    }

    @Test(arguments: [false, true]) func unpaidHoldAddsNoTime(isHoldNotified: Bool) async throws {
        try await GooglePlayFixture.with { fixture in
            var monthly = fixture.makeSubscription(-60 ..< -30)
            monthly.startAccountHold()
            if isHoldNotified { try await fixture.sendNotification(5, monthly, on: -30) }
            monthly.cancelSubscriptionBySystem(at: fixture.unixTimestamp(0))
            try await fixture.sendNotification(3, monthly)
            #expect(try await fixture.fetchSubscriptionSummary() == "expired -30")
        }
    }

    @Test func pausedSubscriptionBlocksRemovalUntilTokenIsGone() async throws {
        try await GooglePlayFixture.with { fixture in
            var monthly = fixture.makeSubscription(-30..<0)
            monthly.pause(until: fixture.unixTimestamp(90))
            try await fixture.sendNotification(10, monthly)
            let importFixture = try await ImportFixture(fixture.airmail)
            #expect(try await importFixture.runSweeps(after: "1h", "200d", "40d") == 0)

            await fixture.google.markTokenGone(monthly)
            try await fixture.sendNotification(13, monthly, on: 240)
            #expect(try await fixture.fetchSubscriptionSummary() == "expired 0")
            let requestCount = await fixture.google.server.requests.count { $0.path.hasSuffix(monthly.token) }
            try await importFixture.admin.runMutation("billing", "reconcile").requireSuccess()
            #expect(await fixture.google.server.requests.count { $0.path.hasSuffix(monthly.token) } == requestCount)
            #expect(try await importFixture.runSweeps(after: "1h", "31d") == 1)
        }
    }

    @Test(arguments: ["expiry", "revocation", "void"]) func onlyRevocationOrVoidSkipsGrace(notificationKind: String)
        async throws
    {
        try await GooglePlayFixture.with { fixture in
            var monthly = fixture.makeSubscription(-10..<20)
            try await fixture.sendNotification(4, monthly, on: -10)
            monthly.revoke(at: fixture.unixTimestamp(-1))
            if notificationKind == "void" {
                try await fixture.sendVoidNotification(for: monthly, orderId: monthly.lastOrder.id, on: -1)
            } else {
                try await fixture.sendNotification(notificationKind == "expiry" ? 13 : 12, monthly, on: -1)
            }
            #expect(
                try await fixture.fetchSubscriptionSummary()
                    == (notificationKind == "expiry" ? "grace -1" : "expired -1"))
        }
    }

    @Test func voidOfEarlierOrderKeepsCurrentPeriod() async throws {
        try await GooglePlayFixture.with { fixture in
            var monthly = fixture.makeSubscription(-40 ..< -10)
            try await fixture.sendNotification(4, monthly, on: -40)
            monthly.renew(fixture.timestampRange(-10..<20))
            try await fixture.sendVoidNotification(for: monthly, orderId: monthly.orders[0].id, on: -1)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 20 renews")
        }
    }

    @Test func pendingPurchaseIsNotAppliedOrAcknowledgedUntilPaid() async throws {
        try await GooglePlayFixture.with { fixture in
            var monthly = fixture.makeSubscription(0..<30)
            monthly.state = "PENDING"
            await fixture.google.storePurchases([monthly])
            #expect(
                try await fixture.submitPurchase(monthly.token).requireStatus(200)["subscription"]["state"] == "expired"
            )
            #expect(await fixture.getAcknowledgements(monthly) == [])
            monthly.state = "ACTIVE"
            try await fixture.sendNotification(4, monthly)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 30 renews")
            #expect(await fixture.getAcknowledgements(monthly) == ["acknowledge"])

            var upgrade = fixture.makeSubscription(0..<365, "family")
            upgrade.overrides = ["linkedPurchaseToken": .string(monthly.token)]
            upgrade.state = "PENDING_PURCHASE_CANCELED"
            try await fixture.sendNotification(20, upgrade)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 30 renews")
        }
    }

    @Test func planChangeInvalidatesLinkedTokenForAllAccounts() async throws {
        try await GooglePlayFixture.with { fixture in
            try await fixture.airmail.definePlans()
            var monthly = fixture.makeSubscription(-10..<355)
            try await fixture.sendNotification(4, monthly)
            #expect(try await fixture.adam.fetchPlan() == "basic")
            let family = monthly.replace(with: "family", fixture.timestampRange(-1..<29))
            try await fixture.sendNotification(4, monthly, family)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 29 renews")
            #expect(try await fixture.adam.fetchPlan() == "family")
            let manageURL = try await fixture.adam.fetchSubscriptionField("manage_url")
            #expect(manageURL == "https://play.google.com/store/account/subscriptions")
            #expect(try await fixture.adam.fetchAccount()["notices"] == [])
            #expect(await fixture.getAcknowledgements(family) == ["acknowledge"])

            let betty = try await fixture.airmail.server.createAccount()
            #expect(
                try await fixture.submitPurchase(monthly.token, on: betty, transfer: true).statusAndCode
                    == "409 purchase_in_use")
        }
    }

    @Test func deferredChangeKeepsOldPlanUntilRenewal() async throws {
        try await GooglePlayFixture.with { fixture in
            try await fixture.airmail.definePlans()
            var family = fixture.makeSubscription(-10..<20, "family")
            try await fixture.sendNotification(4, family)
            var next = family.replace(with: "family", fixture.timestampRange(-1..<20))
            next.itemOverrides = ["deferredItemReplacement": ["productId": "monthly"], "autoRenewingPlan": [:]]
            let deferredItem: JSON = ["productId": "monthly", "autoRenewingPlan": ["autoRenewEnabled": true]]
            next.additionalItems = [deferredItem]
            try await fixture.sendNotification(4, family, next)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 20 renews")
            #expect(try await fixture.adam.fetchPlan() == "family")

            try await fixture.airmail.advanceClock("21d")
            next.itemOverrides = ["autoRenewingPlan": [:]]
            let paid: JSON = [
                "expiryTime": PlayPurchase.formatTimestamp(fixture.unixTimestamp(50)),
                "latestSuccessfulOrderId": .string(next.nextOrderId),
            ]
            next.additionalItems = [deferredItem.with(paid)]
            try await fixture.sendNotification(2, next, on: 20)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 50 renews")
            #expect(try await fixture.adam.fetchPlan() == "basic")
        }
    }

    @Test func chargebackEndsProratedReplacement() async throws {
        try await GooglePlayFixture.with { fixture in
            var yearly = fixture.makeSubscription(-10..<355)
            try await fixture.sendNotification(4, yearly)
            var family = yearly.replace(with: "family", fixture.timestampRange(-5..<200))
            family.itemOverrides = ["itemReplacement": ["replacementMode": "WITH_TIME_PRORATION"]]
            try await fixture.sendNotification(4, yearly, family)
            try await fixture.sendVoidNotification(for: yearly, orderId: yearly.lastOrder.id, on: -1)
            #expect(try await fixture.fetchSubscriptionSummary().hasPrefix("expired -1"))
        }
    }

    @Test(arguments: [false, true]) func topUpsAccumulateAndRefundRemovesOnlyRefundedOrder(isFirstRefunded: Bool)
        async throws
    {
        try await GooglePlayFixture.with { fixture in
            var first = fixture.makeSubscription(-10..<20)
            first.itemOverrides = ["autoRenewingPlan": .missing, "prepaidPlan": [:]]
            try await fixture.sendNotification(4, first)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 20")
            var topUp = first.replace(with: "monthly", fixture.timestampRange(-2..<50))
            topUp.itemOverrides = first.itemOverrides
            try await fixture.sendNotification(4, first, topUp)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 50")
            #expect(await fixture.getAcknowledgements(topUp) == ["acknowledge"])
            let betty = try await fixture.airmail.server.createAccount()
            #expect(
                try await fixture.submitPurchase(first.token, on: betty, transfer: true).statusAndCode
                    == "409 purchase_in_use")

            guard isFirstRefunded else {
                topUp.revoke(at: fixture.unixTimestamp(-1))
                try await fixture.sendVoidNotification(for: topUp, orderId: topUp.lastOrder.id, on: -1)
                return #expect(try await fixture.fetchSubscriptionSummary() == "active 20")
            }
            try await fixture.sendVoidNotification(for: first, orderId: first.lastOrder.id, on: -1)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 29")
            var third = topUp.replace(with: "monthly", fixture.timestampRange(0..<80))
            third.itemOverrides = first.itemOverrides
            try await fixture.sendNotification(4, topUp, third)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 59")
        }
    }

    @Test func topUpLongAfterRefundAddsFullDuration() async throws {
        try await GooglePlayFixture.with { fixture in
            var first = fixture.makeSubscription(-56..<(-26))
            first.itemOverrides = ["autoRenewingPlan": .missing, "prepaidPlan": [:]]
            try await fixture.sendNotification(4, first)
            var topUp = first.replace(with: "monthly", fixture.timestampRange(-50..<4))
            topUp.itemOverrides = first.itemOverrides
            try await fixture.sendNotification(4, first, topUp)
            try await fixture.sendVoidNotification(for: first, orderId: first.lastOrder.id, on: -46)
            var third = topUp.replace(with: "monthly", fixture.timestampRange(-1..<34))
            third.itemOverrides = first.itemOverrides
            try await fixture.sendNotification(4, topUp, third)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 29")
        }
    }

    @Test func planChangeEndsAllPrepaidOrders() async throws {
        try await GooglePlayFixture.with { fixture in
            var first = fixture.makeSubscription(-10..<60)
            first.itemOverrides = ["autoRenewingPlan": .missing, "prepaidPlan": [:]]
            try await fixture.sendNotification(4, first)
            var topUp = first.replace(with: "monthly", fixture.timestampRange(-5..<130))
            topUp.itemOverrides = first.itemOverrides
            try await fixture.sendNotification(4, first, topUp)
            var changed = topUp.replace(with: "family", fixture.timestampRange(-1..<40))
            changed.itemOverrides = first.itemOverrides
            try await fixture.sendNotification(4, topUp, changed)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 40")
        }
    }

    @Test func accountIdSetOnAcknowledgementDoesNotUndoTransfer() async throws {
        try await GooglePlayFixture.with { fixture in
            let betty = try await fixture.airmail.server.createAccount()
            let carl = try await fixture.airmail.server.createAccount()
            var first = fixture.makeSubscription(-29..<1)
            try await fixture.sendNotification(4, first)
            try await fixture.submitPurchase(first.token, on: betty, transfer: true).requireStatus(200)
            try await fixture.airmail.advanceClock("31d")
            first.state = "EXPIRED"
            var resubscribed = first.makeResubscription(fixture.timestampRange(30..<60))
            try await fixture.sendNotification(4, first, resubscribed)
            resubscribed.account = await fixture.google.account(of: resubscribed)
            #expect(resubscribed.account == betty.accountID)
            try await fixture.submitPurchase(resubscribed.token, on: carl, transfer: true).requireStatus(200)
            try await fixture.airmail.advanceClock("2d")
            let family = resubscribed.replace(with: "family", fixture.timestampRange(32..<62))
            try await fixture.sendNotification(4, resubscribed, family)
            #expect(try await fixture.fetchSubscriptionSummary(of: carl) == "active 62 renews")
        }
    }

    @Test(arguments: [false, true]) func playStoreResubscriptionLinksToOriginalAccount(isOldTokenGone: Bool)
        async throws
    {
        try await GooglePlayFixture.with { fixture in
            var first = fixture.makeSubscription(-130 ..< -100)
            first.state = "EXPIRED"
            try await fixture.sendNotification(13, first)
            if isOldTokenGone { await fixture.google.markTokenGone(first) }
            var resubscribed = first.makeResubscription(fixture.timestampRange(-1..<29))
            try await fixture.sendNotification(4, resubscribed)
            #expect(await fixture.google.account(of: resubscribed) == fixture.adam.accountID)
            // After acknowledgement, Google's response no longer identifies the previous purchase.
            resubscribed.renew(fixture.timestampRange(29..<59))
            try await fixture.sendNotification(2, resubscribed)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 59 renews")
            #expect(try await fixture.countRows("purchases") == 1)
        }
    }

    @Test func passIsConsumedAndLifetimePurchaseIsOnlyAcknowledged() async throws {
        try await GooglePlayFixture.with { fixture in
            var pass = PlayPurchase(oneTime: "pass", for: nil, at: fixture.unixTimestamp(0))
            pass.quantity = (3, 3)
            try await fixture.sendNotification(1, pass)
            // A pass without an account is not consumed. Consuming the pass would hide it from the app, which must
            // still submit the purchase token.
            #expect(await fixture.getAcknowledgements(pass) == ["acknowledge"])
            try await fixture.submitPurchase(pass.token).requireStatus(200)
            try await fixture.waitForFetchJobs()
            #expect(await fixture.getAcknowledgements(pass) == ["acknowledge", "consume"])
            #expect(try await fixture.fetchSubscriptionSummary() == "active 90")
            pass.quantity.kept = 1
            try await fixture.sendVoidNotification(for: pass, orderId: pass.lastOrder.id, on: 0, isPartial: true)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 30")

            var lifetime = PlayPurchase(oneTime: "lifetime", for: fixture.adam.accountID, at: fixture.unixTimestamp(0))
            try await fixture.sendNotification(1, lifetime)
            #expect(try await fixture.fetchSubscriptionSummary() == "active")
            #expect(await fixture.getAcknowledgements(lifetime) == ["acknowledge"])
            lifetime.state = "CANCELLED"
            lifetime.quantity.kept = 0
            try await fixture.sendVoidNotification(for: lifetime, orderId: lifetime.lastOrder.id, on: 0)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 30")
        }
    }

    @Test func licenseTestPurchaseIsStoredAsSandbox() async throws {
        try await GooglePlayFixture.with { fixture in
            var yearly = fixture.makeSubscription(0..<365)
            yearly.overrides = ["testPurchase": [:]]
            try await fixture.sendNotification(4, yearly)
            #expect(try await fixture.fetchSubscriptionSummary().hasPrefix("active 30"))
            #expect(try await fixture.countRows("purchases WHERE is_sandbox") == 1)
            #expect(await fixture.getAcknowledgements(yearly) == ["acknowledge"])
        }
    }

    @Test func duplicateSubscriptionCreatesNoticeAndTransferRequiresConsent() async throws {
        try await GooglePlayFixture.with { fixture in
            let first = fixture.makeSubscription(-10..<20)
            let second = fixture.makeSubscription(-1..<29)
            for purchase in [first, second] { try await fixture.sendNotification(4, purchase) }
            #expect(
                try await fixture.adam.fetchAccount()["notices"].items.map { $0["kind"] } == ["duplicate_subscription"])

            let betty = try await fixture.airmail.server.createAccount()
            #expect(try await fixture.submitPurchase(second.token, on: betty).statusAndCode == "409 purchase_in_use")
            try await fixture.submitPurchase(second.token, on: betty, transfer: true).requireStatus(200)
            #expect(
                try await fixture.adam.fetchAccount()["notices"].items.map { $0["kind"] } == ["purchase_transferred"])
            var renewed = second
            renewed.renew(fixture.timestampRange(29..<59))
            try await fixture.sendNotification(2, renewed)
            #expect(
                try await [fixture.fetchSubscriptionSummary(), fixture.fetchSubscriptionSummary(of: betty)] == [
                    "active 20 renews", "active 59 renews",
                ])
        }
    }
}
