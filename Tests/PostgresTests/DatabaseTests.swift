import Postgres
import Synchronization
import TestSupport
import Testing

struct DatabaseTests {
    private func withDatabase(
        connectionCount: Int = 2, queueLimit: Int = 16, allowingDeadlocks: Bool = false,
        _ body: (Database, TestDatabase) async throws -> Void
    ) async throws {
        try await TestDatabase.withEmptyDatabase(allowingDeadlocks: allowingDeadlocks) { testDatabase in
            try await testDatabase.executeSQL(
                "CREATE TABLE counters (id int PRIMARY KEY, n int); INSERT INTO counters VALUES (1, 0), (2, 0)")
            let database = Database(
                try #require(ConnectionString(testDatabase.url)), maxConnections: connectionCount,
                queueLimit: queueLimit)
            try await body(database, testDatabase)
            await database.close()
        }
    }

    @Test func boundValuesRoundTrip() async throws {
        try await withDatabase { database, _ in
            try await database.withTransaction(timeout: defaultTimeout) { connection in
                let text = "'); DROP TABLE counters; -- $1 é"
                let bytes: [UInt8] = [0, 255]
                let nullValue: Int? = nil
                let row = try connection.query(
                    """
                    SELECT \(text) AS text, \("" as String) AS empty, \(bytes) AS bytes, \(nullValue) AS nothing, (-2)::smallint AS small,
                           \([Int.min, 7]) AS numbers, \([String]()) AS none, (\(nullable: [1, nullValue]))[2] IS NULL AS has_null
                    """
                ).requireFirstRow()
                let texts: [String] = [try row["text"], try row["empty"]]
                let numbers: [Int?] = [try row["nothing"] as Int?, try row["small"] as Int]
                let arrays: ([UInt8], [Int], [String]) = (
                    try row["bytes"], try row.decodeArray("numbers"), try row.decodeArray("none")
                )
                let hasNull: Bool = try row["has_null"]
                #expect(texts == [text, ""] && numbers == [nil, -2] && arrays == (bytes, [.min, 7], []) && hasNull)
                #expect(throws: PostgresError.self) { try row["text"] as Int }
                #expect(throws: PostgresError.self) { try row["nothing"] as Int }
            }
        }
    }

    @Test func thrownOrIgnoredErrorRollsBackTransaction() async throws {
        try await withDatabase { database, testDatabase in
            await #expect(throws: TestSupportError.self) {
                try await database.withTransaction(timeout: defaultTimeout) { connection in
                    try connection.query("UPDATE counters SET n = 1")
                    throw TestSupportError("forced rollback")
                }
            }
            await #expect(throws: PostgresError.self) {
                try await database.withTransaction(timeout: defaultTimeout) { connection in
                    try connection.query("UPDATE counters SET n = 1")
                    _ = try? connection.query("SELECT 1 / 0")
                }
            }
            let total = try await testDatabase.executeSQL("SELECT sum(n) FROM counters")
            #expect(total == "0")
        }
    }

    /// Runs two concurrent transactions that lock the same two rows in opposite order.
    private func triggerDeadlock(_ database: Database) async throws {
        let attempts = Atomic(0)
        _ = try await runConcurrently(2) { taskIndex in
            try await database.withTransaction(timeout: defaultTimeout) { connection in
                try connection.query("UPDATE counters SET n = n + 1 WHERE id = \(1 + taskIndex)")
                attempts.add(1, ordering: .relaxed)
                while attempts.load(ordering: .relaxed) < 2 { try connection.query("SELECT pg_sleep(0.01)") }
                try connection.query("UPDATE counters SET n = n + 1 WHERE id = \(2 - taskIndex)")
            }
        }
    }

    @Test func deadlockedTransactionIsRetriedAndCounted() async throws {
        try await withDatabase(allowingDeadlocks: true) { database, testDatabase in
            try await triggerDeadlock(database)
            let logged = try testDatabase.cluster.readDeadlockLogLines(in: testDatabase.name).count {
                $0.contains("deadlock detected")
            }
            #expect(logged > 0 && database.deadlockRetries == logged)
            #expect(try await testDatabase.executeSQL("SELECT sum(n) FROM counters") == "4")
        }
    }

    @Test func unexpectedDeadlockFailsTest() async throws {
        let failure = await #expect(throws: TestSupportError.self) {
            try await withDatabase { database, _ in try await triggerDeadlock(database) }
        }
        #expect(failure?.description.contains("deadlock detected") == true)
    }

    @Test func transactionTimeoutLeavesPoolUsable() async throws {
        try await withDatabase(connectionCount: 1) { database, _ in
            let error = await #expect(throws: PostgresError.self) {
                try await database.withTransaction(timeout: .milliseconds(200)) {
                    _ = try $0.query("SELECT pg_sleep(600)")
                }
            }
            #expect(error?.isTransient == true)
            let count = try await database.withTransaction(timeout: defaultTimeout) {
                try $0.query("SELECT FROM counters").count
            }
            #expect(count == 2)
        }
    }

    @Test func fullQueueRejectsTransactions() async throws {
        try await withDatabase(connectionCount: 1, queueLimit: 2) { database, _ in
            let rejections = Atomic(0)
            _ = try await runConcurrently(8) { _ in
                do {
                    try await database.withTransaction(timeout: defaultTimeout) { connection in
                        while rejections.load(ordering: .relaxed) < 5 { try connection.query("SELECT pg_sleep(0.01)") }
                    }
                } catch PostgresError.overloaded {
                    rejections.add(1, ordering: .relaxed)
                }
            }
            let rejectionCount = rejections.load(ordering: .relaxed)
            #expect((5...6).contains(rejectionCount))
        }
    }
}
