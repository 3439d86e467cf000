import AirmailDomain
import AirmailWire
import Postgres
import TestSupport
import Testing

@testable import AirmailService

/// Tests the ledger guarantees that payment providers depend on.
struct PurchaseTests {
    @Test func replacingPurchaseEntriesIsCompleteAndIdempotent() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            let service = try await Service.open(
                #require(ConnectionString(database.url)), secretKeys: #require(SecretKeys(TestDatabase.secretKey)))
            let (account, start) = try await service.withTransaction { (try $0.accounts.insertAccount().id, $0.now) }
            func replaceEntries(_ entries: LedgerEntry...) async throws -> Subscription {
                try await service.withTransaction { tx in
                    let accounts = try tx.accounts.lockAccounts([account])
                    _ = try tx.ledger.replaceEntries(
                        tx.ledger.fetchLedgers(of: [account])[account]?.entries ?? [],
                        with: entries.map { StoredEntry(account: account, purchase: "p1", entry: $0) })
                    try tx.ledger.recomputeSubscriptions(accounts, cause: .updated)
                    return try tx.accounts.fetchSubscription(of: account)
                }
            }
            func makeInvoiceEntry(monthNumber: Int, renews: Bool = false, cutOffAt: Instant? = nil) -> LedgerEntry {
                LedgerEntry(
                    source: .stripe, start: start + .days(30 * monthNumber - 30),
                    term: .period(until: start + .days(30 * monthNumber)),
                    cutOffAt: cutOffAt, willRenew: renews, key: "in_\(monthNumber)")
            }
            let changeCountQuery = "SELECT count(*) FROM events WHERE type = 'subscription.changed'"

            let paid = try await replaceEntries(
                makeInvoiceEntry(monthNumber: 1), makeInvoiceEntry(monthNumber: 2, renews: true))
            #expect(paid.source == .stripe && paid.willRenew && paid.renewsAt == start + .days(60))
            #expect(
                try await replaceEntries(
                    makeInvoiceEntry(monthNumber: 2, renews: true), makeInvoiceEntry(monthNumber: 1)) == paid)
            #expect(try await database.executeSQL(changeCountQuery) == "1")

            let refunded = try await replaceEntries(makeInvoiceEntry(monthNumber: 1, cutOffAt: start))
            #expect(refunded.state == .expired && refunded.source == nil && !refunded.willRenew)
            #expect(
                try await replaceEntries(
                    makeInvoiceEntry(monthNumber: 1), makeInvoiceEntry(monthNumber: 2, renews: true)) == paid)
            #expect(try await database.executeSQL(changeCountQuery) == "3")
            await service.close()
        }
    }
}
