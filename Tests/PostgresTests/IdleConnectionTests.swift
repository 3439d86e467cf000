import Postgres
import TestSupport
import Testing

struct IdleConnectionTests {
    private struct Job: DatabaseJob {
        let sql: StaticString
        let deadline = ContinuousClock.now + defaultTimeout

        func fail(_ error: PostgresError) {}
    }

    @Test func lowLoadClosesAllButOneConnection() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let workers = ConnectionWorkers<Job>(
                to: try #require(ConnectionString(database.url)), threads: 3, queueLimit: 100,
                idleTimeout: .seconds(1), perform: { job, connection in try? connection.run(script: job.sql) })
            let sessions = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'airmail'"
            for _ in 0..<3 { workers.submit(Job(sql: "SELECT pg_sleep(60)")) }
            try await waitUntil("three connections are active") {
                try await database.executeSQL("SELECT count(*) \(sessions) AND wait_event = 'PgSleep'") == "3"
            }
            try await database.executeSQL("SELECT pg_cancel_backend(pid) \(sessions)")
            try await waitUntil("one connection remains open") {
                workers.submit(Job(sql: "SELECT 1"))
                return try await database.executeSQL("SELECT count(*) \(sessions)") == "1"
            }
            await workers.close()
        }
    }
}
