import TestSupport
import Testing

@Suite struct AppStoreLifecycleTests {
    private struct Scenario {
        let steps: [AppStoreFixture.Step]
        let state: JSON
        /// The expected expiry, in days from now.
        let expiryDay: Int
        let graceEndDay: Int
        let willRenew: Bool
    }

    @Test func cancellationAfterRenewalKeepsPaidPeriod() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-40 ..< -10, by: adam)
            let second = fixture.makeRenewal(-10..<20, of: first)
            let steps: [AppStoreFixture.Step] = [
                .submitPurchase(first, day: -40), .notify("DID_RENEW", second, day: -10),
                .notify("DID_CHANGE_RENEWAL_STATUS", second, day: -5, renewal: ["autoRenewStatus": 0]),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 20, graceEndDay: 34, willRenew: false)
        }
    }

    @Test func billingGraceExtendsExpiry() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-33 ..< -3, by: adam)
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", first, day: -33), .submitPurchase(first, day: -1),
                .notify(
                    "DID_FAIL_TO_RENEW", first, day: -3,
                    renewal: ["gracePeriodExpiresDate": fixture.unixMilliseconds(13)]),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 13, graceEndDay: 27, willRenew: true)
        }
    }

    @Test func renewalDuringBillingGraceSetsExpiry() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-40 ..< -10, by: adam)
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", first, day: -40),
                .notify(
                    "DID_FAIL_TO_RENEW", first, day: -10,
                    renewal: ["gracePeriodExpiresDate": fixture.unixMilliseconds(6)]),
                .notify("DID_RENEW", fixture.makeRenewal(-10..<20, of: first), day: -2),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 20, graceEndDay: 34, willRenew: true)
        }
    }

    @Test func billingGraceDoesNotApplyToLaterPurchase() async throws {
        try await checkAllStepOrders { fixture, adam in
            let year = fixture.makePurchase(-375 ..< -10, by: adam, ["productId": "yearly"])
            let week = fixture.makeRenewal(-9 ..< -2, of: year, ["transactionReason": "PURCHASE"])
            let grace: JSON = ["gracePeriodExpiresDate": fixture.unixMilliseconds(18)]
            let steps: [AppStoreFixture.Step] = [
                .notify("DID_FAIL_TO_RENEW", year, day: -10, renewal: grace), .notify("SUBSCRIBED", week, day: -9),
                .notify("EXPIRED", week, day: -2, renewal: grace),
            ]
            return Scenario(steps: steps, state: "grace", expiryDay: -2, graceEndDay: 12, willRenew: false)
        }
    }

    @Test func exhaustedBillingRetryClearsWillRenew() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-100 ..< -70, by: adam)
            let grace: JSON = ["gracePeriodExpiresDate": fixture.unixMilliseconds(-54)]
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", first, day: -100), .notify("DID_FAIL_TO_RENEW", first, day: -70, renewal: grace),
                .notify("GRACE_PERIOD_EXPIRED", first, day: -54), .notify("EXPIRED", first, day: -10),
            ]
            return Scenario(steps: steps, state: "expired", expiryDay: -54, graceEndDay: -40, willRenew: false)
        }
    }

    @Test func upgradeEndsPreviousLongerPeriod() async throws {
        try await checkAllStepOrders { fixture, adam in
            let year = fixture.makePurchase(-100..<265, by: adam, ["productId": "yearly"])
            let month = fixture.makeRenewal(-5..<25, of: year, ["transactionReason": "PURCHASE"])
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", year, day: -100), .notify("DID_CHANGE_RENEWAL_PREF", month, day: -5),
                .submitPurchase(year, day: -1),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 25, graceEndDay: 39, willRenew: true)
        }
    }

    @Test func upgradeReplacesRenewalChargedEarly() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-29..<1, by: adam)
            let year = fixture.makeRenewal(
                0..<365, of: first, ["transactionReason": "PURCHASE", "productId": "yearly"])
            let steps: [AppStoreFixture.Step] = [
                .notify("DID_RENEW", fixture.makeRenewal(1..<31, of: first), day: -1),
                .notify("DID_CHANGE_RENEWAL_PREF", year, day: 0),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 365, graceEndDay: 379, willRenew: true)
        }
    }

    @Test func refundMatchesPaymentByWebOrderLineItemId() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-10..<20, by: adam, ["webOrderLineItemId": "7"])
            let steps: [AppStoreFixture.Step] = [
                .submitPurchase(first.with(["transactionId": "9999999999999999"]), day: -1),
                .notify("REFUND", first.with(["revocationDate": fixture.unixMilliseconds(-2)]), day: -2),
            ]
            return Scenario(steps: steps, state: "expired", expiryDay: -2, graceEndDay: -2, willRenew: true)
        }
    }

    @Test func staleDeviceTransactionDoesNotUndoRefund() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-10..<20, by: adam)
            let refunded = first.with(["revocationDate": fixture.unixMilliseconds(-2)])
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", first, day: -10), .submitPurchase(first, day: -3),
                .notify("REFUND", refunded, day: -2, renewal: ["autoRenewStatus": 0]),
            ]
            return Scenario(steps: steps, state: "expired", expiryDay: -2, graceEndDay: -2, willRenew: false)
        }
    }

    @Test func reversedRefundRestoresPeriod() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-10..<20, by: adam)
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", first, day: -10), .notify("REFUND_REVERSED", first, day: -1),
                .notify("REFUND", first.with(["revocationDate": fixture.unixMilliseconds(-2)]), day: -2),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 20, graceEndDay: 34, willRenew: true)
        }
    }

    @Test func revocationEndsFamilySharedPurchase() async throws {
        try await checkAllStepOrders { fixture, _ in
            let shared = fixture.makePurchase(-10..<20, by: nil, ["inAppOwnershipType": "FAMILY_SHARED"])
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", shared, day: -10), .submitPurchase(shared, day: -9),
                .notify("REVOKE", shared.with(["revocationDate": fixture.unixMilliseconds(-1)]), day: -1),
            ]
            return Scenario(steps: steps, state: "expired", expiryDay: -1, graceEndDay: -1, willRenew: false)
        }
    }

    @Test func sharedOrAssignedPurchaseCreatesNoDuplicateNotice() async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            for (ownership, expectedNoticeCount) in [
                ("PURCHASED", 0), ("FAMILY_SHARED", 0), ("ASSIGNED", 0), ("PURCHASED", 1),
            ] {
                try await fixture.sendNotification(
                    "SUBSCRIBED", fixture.makePurchase(-1..<29, by: adam, ["inAppOwnershipType": .string(ownership)]))
                #expect(try await adam.fetchAccount()["notices"].items.count == expectedNoticeCount)
            }
        }
    }

    @Test func offerCodeLinksOnSubmissionAndUnknownNotificationTypeApplies() async throws {
        try await checkAllStepOrders { fixture, _ in
            let first = fixture.makePurchase(-10..<20, by: nil)
            let extended = first.with(["expiresDate": fixture.unixMilliseconds(27), "novelty": ["a": [1.5]]])
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", first, day: -10), .submitPurchase(first, day: -9),
                .notify("NOVELTY", extended, day: -1),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 27, graceEndDay: 41, willRenew: true)
        }
    }

    @Test func nonRenewingPurchasesAccumulate() async throws {
        try await checkAllStepOrders { fixture, adam in
            let pass: JSON = ["productId": "pass", "expiresDate": .missing]
            let firstPass = fixture.makePurchase(-10..<0, by: adam, pass)
            let secondPass = fixture.makePurchase(-5..<0, by: adam, pass)
            let steps: [AppStoreFixture.Step] = [
                .submitPurchase(firstPass, day: -10),
                .notify("ONE_TIME_CHARGE", firstPass, day: -10, renewal: .missing),
                .submitPurchase(secondPass.with(["quantity": 2]), day: -5),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 80, graceEndDay: 94, willRenew: false)
        }
    }

    @Test func freeTrialHasNoGraceAndUnlistedProductAddsNoTime() async throws {
        try await checkAllStepOrders { fixture, adam in
            let trial = fixture.makePurchase(-10 ..< -3, by: adam, ["offerDiscountType": "FREE_TRIAL"])
            let other = fixture.makeRenewal(-3..<27, of: trial, ["productId": "stickers"])
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", trial, day: -10), .notify("DID_RENEW", other, day: -3),
            ]
            return Scenario(steps: steps, state: "expired", expiryDay: -3, graceEndDay: -3, willRenew: false)
        }
    }

    @Test func sandboxTimeIsCappedAtThirtyDays() async throws {
        try await checkAllStepOrders { fixture, adam in
            let first = fixture.makePurchase(-10 ..< -9, by: adam, ["environment": "Sandbox"])
            let steps: [AppStoreFixture.Step] = [
                .submitPurchase(first, day: -10),
                .notify("DID_RENEW", fixture.makeRenewal(-9..<300, of: first), day: -9),
                .submitPurchase(fixture.makePurchase(-1..<300, by: adam, ["environment": "Sandbox"]), day: -1),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 20, graceEndDay: 20, willRenew: false)
        }
    }

    @Test func sandboxCapExcludesPurchasesBeforeLinking() async throws {
        try await checkAllStepOrders { fixture, adam in
            let old = fixture.makePurchase(-60 ..< -59, by: nil, ["environment": "Sandbox"])
            let new = fixture.makeRenewal(
                -1..<300, of: old, ["transactionReason": "PURCHASE", "appAccountToken": .string(adam.accountID)])
            let unlisted = fixture.makePurchase(
                -50 ..< -49, by: adam, ["environment": "Sandbox", "productId": "stickers"])
            let steps: [AppStoreFixture.Step] = [
                .notify("SUBSCRIBED", old, day: -60), .submitPurchase(new, day: -1),
                .submitPurchase(unlisted, day: -50),
            ]
            return Scenario(steps: steps, state: "active", expiryDay: 29, graceEndDay: 29, willRenew: false)
        }
    }

    /// Runs every permutation of the scenario's steps on a new account and checks the resulting subscription.
    private func checkAllStepOrders(_ scenario: (AppStoreFixture, Device) -> Scenario) async throws {
        func makePermutations(_ items: [Int]) -> [[Int]] {
            items.isEmpty
                ? [[]] : items.flatMap { first in makePermutations(items.filter { $0 != first }).map { [first] + $0 } }
        }
        try await AppStoreFixture.with { fixture in
            let steps = scenario(fixture, try await fixture.airmail.server.createAccount()).steps
            for order in makePermutations(Array(steps.indices)) {
                let adam = try await fixture.airmail.server.createAccount()
                let scenario = scenario(fixture, adam)
                try await fixture.runSteps(order.map { scenario.steps[$0] }, on: adam)
                let actual = try await adam.fetchAccount()["subscription"]
                let expected = actual.with([
                    "state": scenario.state, "expires_at": fixture.unixSeconds(scenario.expiryDay),
                    "grace_ends_at": fixture.unixSeconds(scenario.graceEndDay), "will_renew": .bool(scenario.willRenew),
                    "source": scenario.state == "active" ? "app_store" : .null,
                ])
                #expect(actual == expected, "in the order \(order)")
            }
        }
    }
}
