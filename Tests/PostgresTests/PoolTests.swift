import Foundation
import Postgres
import TestSupport
import Testing

struct PoolTests {
    @Test func queuedJobsRunInOrderOnOneConnection() async throws {
        try await PoolFixture.withPool { pool, _ in
            try await pool.submitBlockingJob(0)
            for number in 1...7 { pool.submit(number) }
            pool.unblockJobs()
            let record = try await pool.waitForJobs(8)
            #expect(record.startedJobs == Array(0...7))
            #expect(Set(record.backendPIDs).count == 1 && record.backendPIDs[0] != 0)
        }
    }

    @Test func secondThreadRunsJobWhileFirstIsBlocked() async throws {
        try await PoolFixture.withPool(threadCount: 2) { pool, _ in
            try await pool.submitBlockingJob(0)
            pool.submit(1)
            let record = try await pool.waitForJobs(2)
            #expect(record.startedJobs == [0, 1] && Set(record.backendPIDs).count == 2)
        }
    }

    @Test func queueLimitCountsOnlyPendingJobs() async throws {
        try await PoolFixture.withPool(queueLimit: 2) { pool, _ in
            try await pool.submitBlockingJob(0)
            for number in 1...3 { pool.submit(number) }
            #expect(pool.jobLog.listFailedJobs(withError: .overloaded) == [3])
            pool.unblockJobs()
            try await pool.waitForJobs(4)
            pool.submit(4)
            #expect(try await pool.waitForJobs(5).startedJobs == [0, 1, 2, 4])
        }
    }

    @Test func queuedJobTimesOutAndFreesCapacity() async throws {
        try await PoolFixture.withPool(queueLimit: 2) { pool, _ in
            try await pool.submitBlockingJob(0)
            pool.submit(1)
            pool.submit(2, within: .milliseconds(1))
            #expect(try await pool.waitForJobs(2).listFailedJobs(withError: .timedOut) == [2])
            pool.submit(3)
            pool.unblockJobs()
            #expect(try await pool.waitForJobs(4).startedJobs == [0, 1, 3])
        }
    }

    @Test func closeFailsPendingJobsAndAwaitsRunningJobs() async throws {
        try await PoolFixture.withPool { pool, _ in
            try await pool.submitBlockingJob(0)
            pool.submit(1)
            let closeTask = Task {
                await pool.close()
                return pool.jobLog.blockedJobs
            }
            try await pool.waitForJobs(2)
            pool.submit(2)
            pool.unblockJobs()
            #expect(await closeTask.value == [])
            #expect(pool.jobLog.startedJobs == [0] && pool.jobLog.listFailedJobs(withError: .closed) == [1, 2])
        }
    }

    @Test func terminatedConnectionIsReplacedBeforeNextJob() async throws {
        try await PoolFixture.withPool { pool, database in
            pool.submit(0)
            let first = try #require(try await pool.waitForJobs(1).backendPIDs.first)
            try await database.executeSQL(
                "SELECT pg_terminate_backend(\(first), \(defaultTimeout.components.seconds * 1000))")
            pool.submit(1)
            let record = try await pool.waitForJobs(2)
            #expect(record.startedJobs == [0, 1] && Set(record.backendPIDs + [0]).count == 3)
        }
    }

    @Test func jobsFailUntilDatabaseAcceptsConnections() async throws {
        try await PoolFixture.withPool { pool, database in
            try await allowConnections(false, to: database)
            pool.submit(0)
            let error = try #require(try await pool.waitForJobs(1).failures.first).error
            #expect(error.isTransient && "\(error)".contains("not currently accepting connections"))
            try await allowConnections(true, to: database)
            pool.submit(1)
            #expect(try await pool.waitForJobs(2).startedJobs == [1])
        }
    }

    @Test func connectionFailureDefersJobToConnectedThread() async throws {
        try await PoolFixture.withPool(threadCount: 2) { pool, database in
            try await pool.submitBlockingJob(0)
            try await allowConnections(false, to: database)
            // Both threads may have connected for job 0, so this terminates the connection that did not run it.
            try await TestDatabase(cluster: database.cluster, name: "postgres").executeSQL(
                """
                SELECT pg_terminate_backend(pid, \(defaultTimeout.components.seconds * 1000)) FROM pg_stat_activity
                WHERE datname = '\(database.name)' AND pid <> \(pool.jobLog.backendPIDs[0])
                """)
            pool.submit(1)
            try await waitUntil("the second thread is refused") {
                try String(contentsOfFile: database.cluster.logFile, encoding: .utf8)
                    .contains("\"\(database.name)\" is not currently accepting")
            }
            pool.unblockJobs()
            #expect(try await pool.waitForJobs(2).startedJobs == [0, 1])
        }
    }

    @Test func concurrentJobsCompleteExactlyOnce() async throws {
        try await PoolFixture.withPool(threadCount: 3, queueLimit: 200) { pool, _ in
            _ = try await runConcurrently(8) { taskIndex in
                for number in 0..<100 { pool.submit(taskIndex * 100 + number) }
            }
            try await pool.waitForJobs(800)
            await pool.close()
            let record = pool.jobLog
            #expect(record.startedOrFailedJobs.sorted() == Array(0..<800))
            #expect(
                record.listFailedJobs(withError: .overloaded).count == record.failures.count
                    && record.failures.count <= 600)
        }
    }

    private func allowConnections(_ isAllowed: Bool, to database: TestDatabase) async throws {
        try await TestDatabase(cluster: database.cluster, name: "postgres")
            .executeSQL("ALTER DATABASE \(database.name) ALLOW_CONNECTIONS \(isAllowed)")
    }
}
