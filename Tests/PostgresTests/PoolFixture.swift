import Foundation
import Postgres
import TestSupport
import Testing

/// Runs `ConnectionWorkers` on a real database with numbered jobs, and records each job's outcome.
final class PoolFixture: Sendable {
    private struct Job: DatabaseJob {
        let number: Int
        let deadline: ContinuousClock.Instant
        let state: State

        func fail(_ error: PostgresError) { state.updateLog { $0.failures.append((number, error)) } }
    }

    struct JobLog {
        var startedJobs: [Int] = []
        /// The PID of the PostgreSQL backend that served each job.
        var backendPIDs: [Int] = []
        var failures: [(job: Int, error: PostgresError)] = []
        /// The jobs that block their worker thread until `unblockJobs` is called.
        var blockedJobs: Set<Int> = []

        var startedOrFailedJobs: [Int] { startedJobs + failures.map(\.job) }
    }

    private final class State: @unchecked Sendable {
        let condition = NSCondition()
        var jobLog = JobLog()

        func updateLog(_ body: (inout JobLog) -> Void) {
            condition.withLock {
                body(&jobLog)
                condition.broadcast()
            }
        }
    }

    private let state = State()
    private let workers: ConnectionWorkers<Job>

    static func withPool(
        threadCount: Int = 1, queueLimit: Int = 1000,
        _ body: (PoolFixture, TestDatabase) async throws -> Void
    ) async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let pool = PoolFixture(try #require(ConnectionString(database.url)), threadCount, queueLimit)
            defer { pool.unblockJobs() }
            try await body(pool, database)
            pool.unblockJobs()
            await pool.close()
        }
    }

    private init(_ url: ConnectionString, _ threadCount: Int, _ queueLimit: Int) {
        workers = ConnectionWorkers(to: url, threads: threadCount, queueLimit: queueLimit) {
            [state] job, connection in
            let backend: Int? = try? connection.query("SELECT pg_backend_pid() AS id").requireFirstRow()["id"]
            state.updateLog {
                $0.startedJobs.append(job.number)
                $0.backendPIDs.append(backend ?? 0)
            }
            state.condition.withLock {
                while state.jobLog.blockedJobs.contains(job.number) { state.condition.wait() }
            }
        }
    }

    var jobLog: JobLog { state.condition.withLock { state.jobLog } }

    func submit(_ jobNumber: Int, within timeout: Duration = defaultTimeout * 2) {
        workers.submit(Job(number: jobNumber, deadline: .now + timeout, state: state))
    }

    /// Submits a job that blocks its worker thread until `unblockJobs` is called, and waits for it to start.
    func submitBlockingJob(_ jobNumber: Int) async throws {
        state.updateLog { $0.blockedJobs.insert(jobNumber) }
        submit(jobNumber)
        try await waitUntil("job \(jobNumber) runs") { jobLog.startedOrFailedJobs.contains(jobNumber) }
    }

    func unblockJobs() { state.updateLog { $0.blockedJobs = [] } }
    func close() async { await workers.close() }

    /// Waits until `count` jobs have started or failed.
    @discardableResult
    func waitForJobs(_ jobCount: Int) async throws -> JobLog {
        try await waitUntil("\(jobCount) jobs are settled") { jobLog.startedOrFailedJobs.count >= jobCount }
        return jobLog
    }
}

extension PoolFixture.JobLog {
    /// Returns the numbers of the jobs that failed with `error`.
    func listFailedJobs(withError error: PostgresError) -> [Int] {
        failures.filter { "\($0.error)" == "\(error)" }.map(\.job)
    }
}
