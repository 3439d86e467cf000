import AirmailWire
import Testing

@testable import AirmailService

struct LockOrderTests {
    @Test func outOfOrderLockThrowsWithoutContention() async throws {
        try await ServiceFixture.with({ $0.isRateLimitingEnabled = true }) { fixture in
            let ids = [try await fixture.createCustomer().id, try await fixture.createCustomer().id].sorted()
            await #expect(throws: HeldLocks.LockOrderError.self) {
                try await fixture.service.withTransaction { tx in
                    _ = try tx.accounts.lockAccount(ids[1])
                    _ = try tx.accounts.lockAccount(ids[0])
                }
            }
            await #expect(throws: HeldLocks.LockOrderError.self) {
                try await fixture.service.withTransaction { tx in
                    _ = try tx.accounts.lockAccount(ids[0])
                    try tx.rateLimits.consumeQuota(.newAccounts, for: .loopback)
                }
            }
        }
    }

    @Test func heldLocksCanBeReacquiredInAnyOrder() async throws {
        try await ServiceFixture.with { fixture in
            let ids = [try await fixture.createCustomer().id, try await fixture.createCustomer().id].sorted()
            let locked = try await fixture.service.withTransaction { tx in
                [
                    try tx.accounts.lockAccount(ids[1], togetherWith: [ids[0]]).id,
                    try tx.accounts.lockAccount(ids[0]).id,
                ]
            }
            #expect(locked == ids.reversed())
        }
    }
}
