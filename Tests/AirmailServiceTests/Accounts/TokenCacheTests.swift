import AirmailDomain
import AirmailWire
import TestSupport
import Testing

@testable import AirmailService

private func makeHash(_ number: Int) -> SecretHash { withUnsafeBytes(of: number, SecretHash.init(of:)) }
private func makeAccountId(_ number: Int) -> ID<Account> { ID(high: 0, low: UInt64(number)) }

private func makeState(
    account: Int = 0, isRevoked: Bool = false, isFrozen: Bool = false, isRemoved: Bool = false, expiresAt: Int? = nil,
    plan: InternedPlanName? = nil
) -> TokenState {
    let dates = SubscriptionDates(
        expiresAt: expiresAt.map(Instant.init(seconds:)), graceEndsAt: expiresAt.map { Instant(seconds: $0 + 10) })
    return TokenState(
        record: TokenRecord(
            accountId: makeAccountId(account), memberId: .random(), deviceId: .random(), isRevoked: isRevoked,
            isFrozen: isFrozen,
            isRemoved: isRemoved, dates: dates),
        plan: plan, planPeriod: .min ..< .max, lastSeenAt: Instant(seconds: 0))
}

private func makeBarrier(invalidating accounts: [Int] = [], flushReason: CacheFlushReason? = nil) -> ReadBarrier {
    ReadBarrier(
        cursor: InvalidationCursor(databaseId: "test", snapshot: "1:1:", clockOffset: .zero), flushReason: flushReason,
        invalidatedAccounts: Set(accounts.map(makeAccountId)))
}

@Suite struct TokenCacheTests {
    @Test(arguments: [1, 7, 300, 100_000])
    func tableMatchesDictionaryUnderRandomOperations(capacity: Int) {
        var random = SeededRandom(seed: UInt64(capacity))
        var table = TokenTable(capacity: capacity)
        let planNames = PlanNameTable()
        let (tokenCount, accountCount) = (min(4 * capacity, 12_000), min(capacity + 1, 3000))
        var expectedDevices: [Int: ID<AirmailWire.Device>] = [:]
        var mismatchCount = 0
        for _ in 0..<30_000 {
            let token = Int.random(in: 0..<tokenCount, using: &random)
            let account = token % accountCount
            if Int.random(in: 0..<10, using: &random) == 0 {
                table.removeDevices(of: makeAccountId(account))
                for token in stride(from: account, to: tokenCount, by: accountCount) { expectedDevices[token] = nil }
                continue
            }
            // Only a table that can fill up may have evicted the token.
            let foundDevice = table.findState(of: makeHash(token), planNames: planNames)?.record.deviceId
            if foundDevice != expectedDevices[token], foundDevice != nil || capacity > tokenCount { mismatchCount += 1 }
            let state = makeState(account: account)
            table.storeState(state, of: makeHash(token))
            expectedDevices[token] = state.record.deviceId
            if table.count > capacity { mismatchCount += 1 }
        }
        let foundCount = (0..<tokenCount).count { table.findState(of: makeHash($0), planNames: planNames) != nil }
        let storedCount = table.count
        #expect(mismatchCount == 0)
        #expect(foundCount == storedCount && foundCount > 0)
    }

    @Test func tableAllocatesAtMost150BytesPerDeviceAsItFills() {
        var table = TokenTable(capacity: 1_000_000)
        let emptyByteCount = table.allocatedByteCount
        for token in 0..<40_000 { table.storeState(makeState(account: token), of: makeHash(token)) }
        let filledByteCount = table.allocatedByteCount
        #expect(emptyByteCount == 0)
        #expect((40_000 * 100...40_000 * 150).contains(filledByteCount))
    }

    @Test func lateResultStoresNoInvalidatedAccount() throws {
        let cache = TokenCache(capacity: 10)
        let cachedTokens = try cache.withContents { contents in
            _ = contents.applyBarrier(makeBarrier(flushReason: .databaseChanged), sentAt: 0)
            let sentVersion = contents.version
            _ = contents.applyBarrier(makeBarrier(invalidating: [1]), sentAt: sentVersion)
            let lateVersion = contents.applyBarrier(makeBarrier(), sentAt: sentVersion)
            for account in [1, 2] {
                contents.storeState(
                    makeState(account: account), of: makeHash(account), readAt: try #require(lateVersion))
            }
            return [1, 2].filter { contents.findState(of: makeHash($0)) != nil }
        }
        #expect(cachedTokens == [2])
    }

    @Test(arguments: [true, false])
    func lateResultIsNotStoredAfterHistoryIsLost(isFlush: Bool) {
        let barrier = isFlush ? makeBarrier(flushReason: .logPruned) : makeBarrier(invalidating: Array(0..<5000))
        let lateVersion = TokenCache(capacity: 10).withContents { contents in
            _ = contents.applyBarrier(barrier, sentAt: 0)
            return contents.applyBarrier(makeBarrier(), sentAt: 0)
        }
        #expect(lateVersion == nil)
    }

    @Test func resultsRoundTripThroughJSON() throws {
        let cache = TokenCache(capacity: 0)
        let plan = cache.withContents { contents in
            Array("family".utf8).withUnsafeBytes { contents.planNames.internName($0) }
        }
        let states =
            [nil, 1_800_000_000, 95, 0, .min].map { makeState(account: 0xABCDEF, expiresAt: $0, plan: plan) } + [
                makeState(expiresAt: .min), makeState(isRevoked: true), makeState(isFrozen: true),
                makeState(isRemoved: true),
            ]
        let results = states.map { ValidationResult($0, at: Instant(seconds: 100)) } + [.unknown]
        let json = results.withUnsafeBufferPointer { ValidationResult.encodeJSON($0, prefix: "[", suffix: "]") }
        let validations: [Validation] = try WireJSON.decode(from: json)
        #expect(validations == results.map(\.validation))
        #expect(validations.suffix(4) == [.revoked, .frozen, .removed, .unknown].map(Validation.invalid))
        withExtendedLifetime(cache) {}
    }

    @Test func pruningDeletesOnlyOldRowsAndRecordsTheDeletion() async throws {
        try await ServiceFixture.with { fixture in
            // Transaction id 3 precedes every open transaction, and the last id is one from a restored dump.
            try await fixture.database.executeSQL(
                """
                INSERT INTO token_invalidations (transaction_id, account_id, created_at)
                SELECT '3'::xid8, gen_random_uuid(), now() - interval '11 minutes' FROM generate_series(1, 10001)
                UNION ALL VALUES ('4'::xid8, gen_random_uuid(), now()),
                                 ('99999999999', gen_random_uuid(), now() - interval '1 hour')
                """)
            try await fixture.service.pruneInvalidationLog()
            let remainingRows = try await fixture.database.executeSQL(
                """
                SELECT string_agg(transaction_id::text, ',') FILTER (WHERE account_id IS NOT NULL), max(pruned_through)
                FROM token_invalidations
                """)
            #expect(remainingRows == "4|99999999999")
        }
    }
}
