import Postgres
import Testing

@testable import AirmailService

struct AsyncSemaphoreTests {
    @Test func waiterTimesOutWithoutLeakingPermit() async throws {
        let semaphore = AsyncSemaphore(maxConcurrency: 1, maxWaiters: 1)
        try await semaphore.run(within: .seconds(3600)) { _ in
            // The second iteration would find the queue full if the first iteration's waiter had not been removed.
            for _ in 0..<2 {
                let error = await #expect(throws: PostgresError.self) {
                    try await semaphore.run(within: .milliseconds(20)) { _ in }
                }
                #expect(error?.description == PostgresError.timedOut.description)
            }
        }
        #expect(try await semaphore.run(within: .seconds(3600)) { _ in "done" } == "done")
    }
}
