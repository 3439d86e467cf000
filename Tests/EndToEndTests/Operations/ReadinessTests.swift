import HTTPServer
import TestSupport
import Testing

@Suite struct ReadinessTests {
    @Test func readinessFailsWhenValidationQueryFails() async throws {
        try await Airmail.with { airmail in
            try await airmail.database.executeSQL("ALTER FUNCTION fetch_token_records RENAME TO away")
            _ = try await airmail.server.createAccount()
            #expect(try await airmail.server.public.get("/readyz").status == 500)
            try await airmail.database.executeSQL("ALTER FUNCTION away RENAME TO fetch_token_records")
            #expect(try await airmail.server.public.get("/readyz").status == 200)
        }
    }

    @Test func validationConnectsAtStartupAndReconnectsAtConnectionLimit() async throws {
        try await Airmail.with { airmail in
            let database = airmail.database
            let role = "\(database.name)_user"
            try await database.executeSQL("CREATE ROLE \(role) LOGIN IN ROLE airmail_server")
            let server = try await airmail.addServer(["AIRMAIL_DATABASE_URL": "\(database.url)&user=\(role)"])
            let adam = try await server.createAccount()
            // Terminates only the validation connection, whose last query is a SELECT. The last query of every other
            // connection ended a transaction.
            let terminatedCount = try await database.executeSQL(
                """
                ALTER ROLE \(role) CONNECTION LIMIT 2;
                SELECT count(pg_terminate_backend(pid, 60000)) FROM pg_stat_activity
                WHERE usename = '\(role)' AND state = 'idle' AND query LIKE 'SELECT%'
                """)
            #expect(terminatedCount == "1")
            #expect(try await adam.validateToken()["valid"] == true)
            #expect(try await server.internal.get("/readyz").status == 200)
            // Raises the limit because validation may hold both connections and a background job may need another.
            try await database.executeSQL("ALTER ROLE \(role) CONNECTION LIMIT 10")
            #expect(try await adam.fetchDevices().count == 1)
        }
    }

    @Test func longPollLimitReservesConnectionsForValidation() async throws {
        let pollLimit = HTTPLimits().clampToFileLimit().maxConnections * 3 / 4
        try #require(pollLimit >= 2100, "This test needs to open 8,400 files.")
        try await Airmail.with { airmail in
            let server = airmail.server
            let adam = try await server.createAccount()
            let polls = try await runConcurrently(8) { _ in
                var polls: [RawConnection] = []
                for _ in 0...pollLimit / 8 {
                    let poll = try await RawConnection(port: server.sync.port)
                    try await poll.send(server.sync.formatRequestHead("GET", "/v1/events?after=now&wait=30").utf8)
                    polls.append(poll)
                }
                return polls
            }
            let excessPollCount = polls.joined().count - pollLimit
            try await waitUntil("all polls over the limit are rejected") {
                server.logLines.count { $0["status"] == 503 } >= excessPollCount
            }
            #expect(try await adam.validateToken()["valid"] == true)
            #expect(try await server.internal.get("/healthz").status == 200)
            #expect(try await server.internal.get("/readyz").status == 200)

            _ = try await adam.createInvitation()
            let responses = try await runConcurrently(8) { taskIndex in
                var responses: [TestResponse] = []
                for poll in polls[taskIndex] { responses.append(try await poll.readResponse()) }
                return responses
            }.joined()
            #expect(responses.countsByStatus == ["200": pollLimit, "503 unavailable": excessPollCount])
            #expect(responses.count { $0["events"][0]["type"] == "invitation.created" } == pollLimit)
        }
    }
}
