import Foundation
import TestSupport
import Testing

@Suite struct PlayOfferTests {
    private static let rentalFields: JSON = [
        "productLineItem": [["productId": "lifetime", "productOfferDetails": ["rentOfferDetails": [:]]]]
    ]

    @Test(arguments: ["systemInitiatedCancellation", "userInitiatedCancellation"], [0, 1, 2])
    func basePlanResumesAfterAddOnIsDeclined(cancellation: String, missedNotificationCount: Int) async throws {
        try await GooglePlayFixture.with { fixture in
            var purchase = fixture.makeSubscription(-100..<265)
            let addOnOrderId = purchase.nextOrderId
            func makeAddOn(expiryDay: Int) -> JSON {
                [
                    "productId": "family", "expiryTime": PlayPurchase.formatTimestamp(fixture.unixTimestamp(expiryDay)),
                    "latestSuccessfulOrderId": .string(addOnOrderId),
                ]
            }
            purchase.additionalItems = [makeAddOn(expiryDay: -31)]
            if missedNotificationCount < 2 { try await fixture.sendNotification(4, purchase, on: -100) }
            purchase.startAccountHold()
            purchase.expiresAt = fixture.unixTimestamp(-31)
            if missedNotificationCount < 1 {
                try await fixture.sendNotification(5, purchase, on: -31)
                #expect(try await fixture.adam.validateToken()["access"] == "read_only")
            }

            purchase.state = "CANCELED"
            purchase.renews = false
            purchase.expiresAt = fixture.unixTimestamp(295)
            purchase.additionalItems = [makeAddOn(expiryDay: -1)]
            purchase.overrides = ["canceledStateContext": .object([cancellation: [:]])]
            try await fixture.sendNotification(3, purchase)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 295")
            #expect(try await fixture.countRows("ledger_entries WHERE source = 'google_play' AND ends_at > now()") == 1)
        }
    }

    @Test func rentalOfPermanentProductAddsNoTimeAndIsNotAcknowledged() async throws {
        try await GooglePlayFixture.with { fixture in
            var rental = PlayPurchase(oneTime: "lifetime", for: fixture.adam.accountID, at: fixture.unixTimestamp(-1))
            rental.overrides = Self.rentalFields
            await fixture.google.storePurchases([rental])
            try await fixture.submitPurchase(rental.token).requireStatus(200)
            #expect(try await fixture.adam.validateToken()["access"] == "read_only")
            #expect(try await fixture.countRows("purchases WHERE problem LIKE 'A rental of lifetime%'") == 1)
            #expect(await fixture.getAcknowledgements(rental) == [])
        }
    }

    @Test func rentalAddsConfiguredProductDuration() async throws {
        try await GooglePlayFixture.with(["AIRMAIL_GOOGLE_PLAY_PRODUCTS": "lifetime=7d"]) { fixture in
            var rental = PlayPurchase(oneTime: "lifetime", for: fixture.adam.accountID, at: fixture.unixTimestamp(0))
            rental.overrides = Self.rentalFields
            try await fixture.sendNotification(1, rental)
            #expect(try await fixture.fetchSubscriptionSummary() == "active 7")
            #expect(await fixture.getAcknowledgements(rental) == ["consume"])
        }
    }

    @Test func migrationKeepsPermanentPurchaseOfDelistedProduct() async throws {
        try await GooglePlayFixture.with { fixture in
            try await fixture.sendNotification(
                1, PlayPurchase(oneTime: "lifetime", for: fixture.adam.accountID, at: fixture.unixTimestamp(-1)))
            // Simulates a permanent purchase whose product was later removed from the configured product list.
            try await fixture.airmail.database.executeSQL(
                "UPDATE provider_messages SET body = replace(body::text, 'lifetime', 'delisted')::jsonb")
            try await rerunMigration(in: fixture)
            try await waitUntil("the job fails") {
                try await fixture.countRows("provider_errands WHERE failure LIKE '%delisted=forever%'") == 1
            }
            #expect(try await fixture.countRows("purchases WHERE state = 'ended' AND derivations > 0") == 1)
            #expect(try await fixture.fetchSubscriptionSummary() == "active")
        }
    }

    private func rerunMigration(in fixture: GooglePlayFixture) async throws {
        let path = "\(TestPaths.repositoryRoot)/Migrations/0030_purchase_predecessors.sql"
        let migration = try String(contentsOfFile: path, encoding: .utf8)
        try await fixture.airmail.database.executeSQL(
            "ALTER TABLE purchases DROP predecessor_id, ADD derivations bigint DEFAULT 1; \(migration)")
    }

    @Test func migrationRefetchesRentalStoredAsPermanent() async throws {
        try await GooglePlayFixture.with { fixture in
            var rental = PlayPurchase(oneTime: "lifetime", for: fixture.adam.accountID, at: fixture.unixTimestamp(-1))
            try await fixture.sendNotification(1, rental)
            #expect(try await fixture.fetchSubscriptionSummary() == "active")
            rental.overrides = Self.rentalFields
            await fixture.google.storePurchases([rental])

            try await rerunMigration(in: fixture)
            try await fixture.waitForFetchJobs()
            #expect(try await fixture.adam.validateToken()["access"] == "read_only")
        }
    }
}
