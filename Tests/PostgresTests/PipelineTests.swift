import Postgres
import TestSupport
import Testing

struct PipelineTests {
    /// - Parameter isPooled: Whether to connect through PgBouncer, if the tests run with one.
    private func withDatabase(isPooled: Bool = true, _ body: (Database, TestDatabase) async throws -> Void) async throws
    {
        try await TestDatabase.withEmptyDatabase { testDatabase in
            try await testDatabase.executeSQL(
                "CREATE TABLE counters (id int PRIMARY KEY, n int); INSERT INTO counters VALUES (1, 0)")
            let url = try #require(isPooled ? testDatabase.settings["AIRMAIL_DATABASE_URL"] : testDatabase.url)
            let database = Database(try #require(ConnectionString(url)), maxConnections: 1, timeout: defaultTimeout)
            try await body(database, testDatabase)
            await database.close()
        }
    }

    @Test func queuedStatementsShareRoundTripWithNextReadOrCommit() async throws {
        try await withDatabase { database, testDatabase in
            let value: Int = try await database.withTransaction { connection in
                try connection.enqueue("UPDATE counters SET n = n + 1")
                let value: Int = try connection.query("SELECT n FROM counters").requireFirstRow()[0]
                try connection.enqueue("UPDATE counters SET n = n * 10")
                return value
            }
            #expect(value == 1 && database.roundTripCount == 2)
            #expect(try await testDatabase.executeSQL("SELECT n FROM counters") == "10")
        }
    }

    @Test(arguments: [false, true]) func queuedErrorRollsBackTransaction(isFollowedByRead: Bool) async throws {
        try await withDatabase { database, testDatabase in
            for _ in 0..<2 {
                let error = await #expect(throws: PostgresError.self) {
                    try await database.withTransaction(reusesPlans: true) { connection in
                        try connection.query("UPDATE counters SET n = 1")
                        try connection.enqueue("INSERT INTO counters VALUES (1, 0)")
                        try connection.enqueue("INSERT INTO counters VALUES (2, 0)")
                        if isFollowedByRead { try connection.query("SELECT FROM counters") }
                    }
                }
                #expect(error?.sqlState == "23505")
            }
            // The server skipped this statement in the failed transactions, so it is not prepared yet.
            try await database.withTransaction(reusesPlans: true) {
                _ = try $0.enqueue("INSERT INTO counters VALUES (2, 0)")
            }
            #expect(try await testDatabase.executeSQL("SELECT count(*), sum(n) FROM counters") == "2|0")
        }
    }

    @Test func thrownErrorDiscardsQueuedStatements() async throws {
        try await withDatabase { database, testDatabase in
            await #expect(throws: TestSupportError.self) {
                try await database.withTransaction { connection in
                    try connection.enqueue("UPDATE counters SET n = 1")
                    throw TestSupportError("forced rollback")
                }
            }
            #expect(database.roundTripCount == 0)
            try await database.withTransaction { _ in }
            #expect(try await testDatabase.executeSQL("SELECT n FROM counters") == "0")
        }
    }

    @Test func queuedWriteDoesNotCommitAfterTimeout() async throws {
        try await withDatabase(isPooled: false) { database, testDatabase in
            try await database.withTransaction { _ in }
            let error = await #expect(throws: PostgresError.self) {
                try await database.withTransaction(timeout: .seconds(1)) { connection in
                    try connection.query("SELECT 1")
                    // Each statement is shorter than `statement_timeout`.
                    for _ in 0..<3 { try connection.enqueue("SELECT pg_sleep(0.5)") }
                    try connection.enqueue("UPDATE counters SET n = 1")
                }
            }
            #expect(error?.isTransient == true)
            try await waitUntil("the server has run the pipeline") {
                try await testDatabase.executeSQL(
                    """
                    SELECT count(*) FROM pg_stat_activity
                    WHERE datname = current_database() AND application_name = 'airmail' AND state = 'active'
                    """) == "0"
            }
            #expect(try await testDatabase.executeSQL("SELECT n FROM counters") == "0")
        }
    }

    @Test func longQueueWithLargeResultsIsSentInParts() async throws {
        try await withDatabase { database, _ in
            let byteCount = try await database.withTransaction(reusesPlans: true) { connection in
                let bytes = [UInt8](repeating: 7, count: 20_000)
                let results = try (0..<600).map { _ in try connection.enqueue("SELECT \(bytes)") }
                return try results.reduce(0) {
                    $0 + (try connection.wait(for: $1).requireFirstRow()[0] as [UInt8]).count
                }
            }
            #expect(byteCount == 600 * 20_000 && database.roundTripCount > 2)
        }
    }

    @Test(arguments: [false, true]) func statementsArePreparedOnlyOnDirectConnections(isPooled: Bool) async throws {
        try await withDatabase(isPooled: isPooled) { database, _ in
            var preparedCount = 0
            for _ in 0..<3 {
                preparedCount = try await database.withTransaction(reusesPlans: true) {
                    try $0.query("SELECT FROM pg_prepared_statements WHERE statement LIKE '%pg_prepared%'").count
                }
            }
            #expect(preparedCount == (isPooled && TestPooler.program != nil ? 0 : 1))
        }
    }

    @Test func connectionIsReplacedAfterPreparedResultTypeChanges() async throws {
        try await withDatabase(isPooled: false) { database, testDatabase in
            func countRows() async throws -> Int {
                try await database.withTransaction(reusesPlans: true) { try $0.query("SELECT * FROM counters").count }
            }
            for _ in 0..<2 { _ = try await countRows() }
            try await testDatabase.executeSQL("ALTER TABLE counters ADD note text")
            await #expect(throws: PostgresError.self) { try await countRows() }
            #expect(try await countRows() == 1)
        }
    }
}
