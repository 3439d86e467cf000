import AirmailWire
import Postgres
import Testing

@testable import AirmailService

struct MemoizedReadsTests {
    @Test func resultIsReusedUntilWriteOrLock() async throws {
        try await ServiceFixture.with { fixture in
            let values = try await fixture.service.withTransaction { tx in
                func readValue() throws -> String { try tx.memoized.fetchValue("SELECT gen_random_uuid()::text") }
                var values = [try readValue(), try readValue()]
                try tx.execute("DELETE FROM write_probes")
                values.append(try readValue())
                try tx.acquireAdvisoryLock(Lock(.reportMetrics))
                values.append(try readValue())
                return values
            }
            #expect(values[0] == values[1] && Set(values).count == 3)
        }
    }

    @Test func prefetchedReadsShareRoundTripAndPrefetchRunsNoWrite() async throws {
        try await ServiceFixture.with { fixture in
            let pool = fixture.service.publicDatabase
            let initialCount = pool.roundTripCount
            let values = try await fixture.service.withTransaction(on: pool) { tx in
                func double(_ number: Int) throws -> Int { try tx.memoized.fetchValue("SELECT 2 * \(number)") }
                try tx.prefetch(
                    { try double(1) }, { try tx.execute("INSERT INTO write_probes VALUES ('x')") }, { try double(2) })
                return [try double(1), try double(2)]
            }
            #expect(values == [2, 4] && pool.roundTripCount - initialCount == 2)
            #expect(try await fixture.database.executeSQL("SELECT count(*) FROM write_probes") == "0")
        }
    }

    @Test func failureWhileReadingClockFailsTransaction() async throws {
        try await ServiceFixture.with { fixture in
            let error = await #expect(throws: PostgresError.self) {
                try await fixture.service.withTransaction { tx in
                    try tx.execute("SELECT 1 / 0")
                    return tx.now
                }
            }
            #expect(error?.sqlState == "22012")
        }
    }
}
