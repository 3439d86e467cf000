import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

/// Tests that the service polls the provider when notifications are missing.
struct ReconciliationTests {
    private typealias Provider = ScriptedProvider

    @Test func concurrentRunsFetchHistoryOncePerDay() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            let customer = try await fixture.createCustomer()
            provider.withScript {
                $0.history = [Provider.makeMessage("active", onDay: 0, for: customer, paidUntilDay: 30)]
            }
            try await withThrowingDiscardingTaskGroup { group in
                for _ in 0..<8 { group.addTask { try await fixture.service.reconciliation.runDueJobs() } }
            }
            #expect(try await customer.fetchAccount().subscription.expiresAt == day(30))
            for (time, calls) in [(day(1, plus: -1), 1), (day(1), 2)] {
                fixture.setClock(time)
                try await fixture.service.reconciliation.runDueJobs()
                #expect(provider.withScript { $0.historyCallCount } == calls)
            }
        }
    }

    @Test func expiredLeaseIsAcquiredByAnotherInstance() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            let abandonedLease = try #require(
                await fixture.service.withTransaction { try $0.billingJobs.acquireLease(on: .history, for: .stripe) })
            try await fixture.service.reconciliation.runDueJobs()
            #expect(provider.withScript { $0.historyCallCount } == 0)
            fixture.setClock(ServiceFixture.start + BillingJobLease.leaseDuration)
            try await fixture.service.reconciliation.runDueJobs()
            #expect(provider.withScript { $0.historyCallCount } == 1)
            await #expect(throws: CancellationError.self) {
                try await fixture.service.withTransaction { try $0.billingJobs.renewLease(abandonedLease) }
            }
        }
    }

    @Test func overdueRenewalFetchIsRetriedAfterOutage() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            let customer = try await fixture.createCustomer()
            try await fixture.deliverMessage(Provider.makeMessage("active", onDay: 0, for: customer, paidUntilDay: 30))
            func runReconciliation(at time: Instant) async throws -> (fetchCount: Int, failureCount: Int) {
                fixture.setClock(time)
                try await fixture.service.reconciliation.runDueJobs()
                let failures = try await fixture.service.health.fetchMetrics().reconciliationFailures.flatMap(\.causes)
                return (provider.withScript { $0.fetchedPurchaseIds.count }, failures.count)
            }
            #expect(try await runReconciliation(at: day(30)) == (0, 0))
            provider.withScript {
                $0.isDown = true
                $0.current["p1"] = Provider.makeMessage("active", onDay: 30, paidUntilDay: 60)
            }
            #expect(try await runReconciliation(at: day(30, plus: 3601)) == (1, 1))
            provider.withScript { $0.isDown = false }
            #expect(try await runReconciliation(at: day(30, plus: 7201)) == (2, 0))
            #expect(try await customer.fetchAccount().subscription.expiresAt == day(60))
            #expect(try await runReconciliation(at: day(40)) == (2, 0))
        }
    }

    @Test func endedPurchaseIsRefetchedBeforeAccountRemoval() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            let customer = try await fixture.createCustomer()
            try await fixture.deliverMessage(Provider.makeMessage("ended", onDay: 0, for: customer))
            provider.withScript { $0.current["p1"] = Provider.makeMessage("active", onDay: 20, paidUntilDay: 385) }
            try await fixture.runSweep(at: day(60))
            try await fixture.service.reconciliation.runDueJobs()
            try await fixture.runSweep(at: day(100))
            #expect(try await customer.fetchAccount().subscription.state == .active)
        }
    }

    @Test func endedPurchaseIsRefetchedDailyAfterRemovalWarning() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            try await fixture.deliverMessage(Provider.makeMessage("ended", onDay: 0, for: fixture.createCustomer()))
            for (time, count) in [(day(60), 1), (day(61, plus: -3600), 1), (day(61), 2)] {
                try await fixture.runSweep(at: time)
                try await fixture.service.reconciliation.runDueJobs()
                #expect(provider.withScript { $0.fetchedPurchaseIds.count } == count)
            }
        }
    }

    @Test func linkFetchesUnknownSubscription() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            let customer = try await fixture.createCustomer()
            provider.withScript { $0.current["p1"] = Provider.makeMessage("active", onDay: 0, paidUntilDay: 365) }
            let linked = try await fixture.runAsAdmin(on: customer.id) {
                try await $0.purchases.linkPurchase(as: $1, PurchaseLinkRequest(reference: "p1"))
            }
            #expect(linked.subscription.expiresAt == day(365))
        }
    }

    @Test func manualReconcileIsAuditedInSameTransaction() async throws {
        try await ServiceFixture.withScriptedProvider { fixture, provider in
            let customer = try await fixture.createCustomer()
            provider.withScript {
                $0.history = [Provider.makeMessage("active", onDay: 0, for: customer, paidUntilDay: 30)]
            }
            for _ in 0..<2 {
                try await fixture.runAsAdmin {
                    try await $0.reconciliation.fetchHistory(.init(provider: .stripe), as: $1)
                }
            }
            // Rows that one transaction wrote have the same xmin.
            let sameTransactionRows = """
                events AS audit JOIN events AS change ON change.xmin::text = audit.xmin::text
                WHERE audit.data->>'outcome' = 'ledger_changed' AND audit.account_id = '\(customer.id)'
                  AND change.type = 'subscription.changed' AND change.operator = 'ada'
                """
            #expect(try await fixture.countRows(sameTransactionRows) == 1)
            #expect(try await fixture.countRows("events WHERE data->>'outcome' = 'ledger_changed'") == 1)
        }
    }

    @Test(arguments: [("cus_p1", "provider_id"), ("jenny@example.com", "email_address")])
    func searchMatchDoesNotStorePaymentReference(searchText: String, expectedMatchKind: String) async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let customer = try await fixture.createCustomer()
            try await fixture.deliverMessage(Provider.makeMessage("active", onDay: 0, for: customer, paidUntilDay: 30))
            let found = try await fixture.runAsAdmin {
                try await $0.search.searchAccounts(for: $1, AccountSearch(text: searchText))
            }
            #expect(
                found.accounts.map(\.accountId) == [customer.id] && found.accounts.first?.matched == expectedMatchKind)
            #expect(try await fixture.countRows("payment_references") == 0)
        }
    }
}
