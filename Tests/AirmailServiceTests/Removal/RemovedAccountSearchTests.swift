import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

@Suite struct RemovedAccountSearchTests {
    private func findAccounts(_ searchText: String, in fixture: ServiceFixture) async throws -> [ID<Account>] {
        try await fixture.runAsAdmin { try await $0.search.searchAccounts(for: $1, AccountSearch(text: searchText)) }
            .accounts
            .map(
                \.accountId)
    }

    @Test(arguments: [
        ("jenny@example.com", "nobody@example.com"), ("cus_p1", "cus_unknown"), ("Jenny Rosen 2027", "Nobody 2027"),
    ])
    func personalReferenceDoesNotMatchAnErasedAccount(reference: String, unknownReference: String) async throws {
        try await ServiceFixture.withScriptedProvider { fixture, _ in
            let customer = try await fixture.createCustomer()
            try await fixture.deliverMessage(
                ScriptedProvider.makeMessage("active", onDay: 0, for: customer, paidUntilDay: 30))
            try await fixture.runAsAdmin(on: customer.id) { service, call in
                try await service.performChange(as: call) { tx, account in
                    try tx.paymentReferences.addReference("Jenny Rosen 2027", from: .manual, to: account)
                }
            }
            #expect(try await findAccounts(reference, in: fixture) == [customer.id])

            try await customer.requestErasure()
            #expect(try await fixture.runSweep(at: day(14)).removedCount == 1)
            let expected = await #expect(throws: RequestError.self) {
                try await findAccounts(unknownReference, in: fixture)
            }
            let actual = await #expect(throws: RequestError.self) { try await findAccounts(reference, in: fixture) }
            #expect(actual == expected && actual?.code == "not_found")
            #expect(try await findAccounts(customer.id.description, in: fixture) == [customer.id])
        }
    }
}
