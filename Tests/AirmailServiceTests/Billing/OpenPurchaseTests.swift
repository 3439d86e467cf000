import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

/// Tests that an account with a purchase is removed only after the provider confirms that the purchase has ended.
struct OpenPurchaseTests {
    private typealias Provider = ScriptedProvider

    @Test func openPurchaseWithoutLedgerEntryBlocksRemoval() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let openStates = [
                "active", "trialing", "past_due", "paused", "awaiting_payment", "unknown", "new_next_year",
            ]
            var customers: [String: Customer] = [:]
            for state in openStates + ["ended", "sandbox"] {
                customers[state] = try await fixture.createCustomer()
                try await fixture.deliverMessage(
                    Provider.makeMessage(
                        state, onDay: 0, purchaseId: state, for: customers[state], isSandbox: state == "sandbox"))
            }
            for dayNumber in [60, 90, 400] { try await fixture.runSweep(at: day(dayNumber)) }
            for (state, customer) in customers { #expect(try await customer.isRemoved() != openStates.contains(state)) }
            #expect(try await customers["paused"]?.fetchNoticeKinds() == [.expired])

            let retained = try await fixture.service.health.runDiagnostics().retainedAccounts
            #expect(retained.count == openStates.count && Set(retained.first.map(\.state.rawValue)) == Set(openStates))
            let stats = try await fixture.runAsAdmin { try await $0.reports.fetchStats(for: $1, weekCount: 104) }
            #expect(stats.weeks.allSatisfy { $0.removals == 0 })
        }
    }

    @Test func removalWarningPeriodStartsAfterPurchaseEnds() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let adam = try await fixture.createCustomer()
            try await fixture.runSweep(at: day(60))
            #expect(try await adam.fetchNoticeKinds() == [.removalWarning])
            try await fixture.deliverMessage(Provider.makeMessage("paused", onDay: 60, for: adam))
            #expect(try await adam.fetchNoticeKinds() == [])

            try await fixture.runSweep(at: day(200))
            try await fixture.deliverMessage(Provider.makeMessage("ended", onDay: 200))
            for dayNumber in [201, 230] { try await fixture.runSweep(at: day(dayNumber)) }
            #expect(try await adam.fetchNoticeKinds() == [.removalWarning])
            try await fixture.runSweep(at: day(231))
            #expect(try await adam.isRemoved())
        }
    }

    @Test func openPurchaseDoesNotBlockErasure() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let adam = try await fixture.createCustomer()
            try await fixture.deliverMessage(Provider.makeMessage("active", onDay: 0, for: adam, paidUntilDay: 30))
            try await adam.requestErasure()
            try await fixture.runSweep(at: day(14))
            #expect(try await adam.isRemoved())
        }
    }

    @Test func purchaseWithNullStateBlocksRemovalUntilDerived() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let adam = try await fixture.createCustomer()
            try await fixture.deliverMessage(Provider.makeMessage("ended", onDay: 0, for: adam))
            try await fixture.runSweep(at: day(60))
            try await fixture.database.executeSQL("UPDATE purchases SET state = NULL")
            try await fixture.runSweep(at: day(100))
            #expect(try await !adam.isRemoved())

            try await fixture.service.reconciliation.runDueJobs()
            try await fixture.runSweep(at: day(100))
            #expect(try await adam.isRemoved())
        }
    }

    @Test(arguments: [false, true]) func upgradePreservesPurchaseOwner(messageIsFirst: Bool) async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let adam = try await fixture.createCustomer()
            let betty = try await fixture.createCustomer()
            try await fixture.deliverMessage(Provider.makeMessage("active", onDay: 0, for: betty, paidUntilDay: 365))
            try await fixture.database.executeSQL(
                """
                UPDATE purchases SET state = NULL, account_id = '\(adam.id)';
                INSERT INTO pending_backfills (kind, source, subject) SELECT 'purchase_holder', source, id FROM purchases
                """)
            fixture.setClock(day(1))
            try await fixture.service.backfills.runPendingBackfills()
            #expect(try await fixture.countRows("pending_backfills") == 0)
            if messageIsFirst { try await fixture.deliverMessage(Provider.makeMessage("active", onDay: 1)) }
            try await fixture.service.reconciliation.runDueJobs()
            #expect(try await adam.fetchAccount().subscription.expiresAt == day(365))
            #expect(try await betty.fetchAccount().subscription.state != .active)
        }
    }

    @Test func unparsableStoredMessageReportsErrorAndPreservesExpiry() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            let adam = try await fixture.createCustomer()
            let betty = try await fixture.createCustomer()
            try await fixture.deliverMessage(Provider.makeMessage("active", onDay: 0, for: adam, paidUntilDay: 365))
            provider.withScript {
                $0.unparsableMessageIds = ["p1 0"]
                $0.history = [
                    Provider.makeMessage("active", onDay: 1),
                    Provider.makeMessage("active", onDay: 0, purchaseId: "p2", for: betty, paidUntilDay: 30),
                ]
            }
            try await fixture.service.reconciliation.runDueJobs()
            #expect(try await adam.fetchAccount().subscription.expiresAt == day(365))
            #expect(try await betty.fetchAccount().subscription.expiresAt == day(30))
            let causes = try await fixture.service.health.fetchMetrics().reconciliationFailures.flatMap(\.causes)
            #expect(causes == ["The stored message p1 0 can no longer be read. It is damaged."])
        }
    }
}
