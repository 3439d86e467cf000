import EmbeddedPostgres
import TestSupport
import Testing

@Suite struct OutageTests {
    @Test(arguments: [EmbeddedCluster.ShutdownMode.fast, .crash])
    func serverReturns503DuringDatabaseOutageAndRecovers(shutdownMode: EmbeddedCluster.ShutdownMode) async throws {
        try await Airmail.with(dedicatedCluster: true) { airmail in
            let server = airmail.server
            let cluster = airmail.database.cluster
            let adam = try await server.createAccount()
            let betty = try await adam.addDevice("Betty")
            let code = try await adam.createInvitation()
            let initialValidation = try await adam.validateToken()

            try await runBlocking { cluster.stop(shutdownMode) }
            let token = JSON.string(adam.token)
            let responses = [
                try await server.sync.post("/v1/tokens/validate", ["token": token]),
                try await server.sync.post("/v1/tokens/validate-batch", ["tokens": [token]]),
                try await server.public.post("/v1/accounts"), try await server.redeemInvitation(code),
                try await adam.http.get("/v1/account"), try await adam.http.get("/v1/devices"),
                try await adam.http.get("/v1/invitations"), try await adam.http.post("/v1/invitations"),
                try await adam.http.patch("/v1/devices/\(betty.id)", ["name": "B"]), try await adam.revokeDevice(betty),
                try await adam.http.post("/v1/devices/revoke-others"),
                try await server.public.get("/readyz"), try await server.internal.get("/readyz"),
            ]
            #expect(responses.countsByStatus == ["503 unavailable": responses.count])
            #expect(responses.allSatisfy { $0.headers["retry-after"] != nil })
            #expect(try await server.public.get("/healthz").status == 200)
            #expect(try await server.public.get("/v1/time").status == 200)

            try await runBlocking { try cluster.start() }
            try await waitUntil("the server is ready") { try await server.internal.get("/readyz").status == 200 }
            #expect(
                try await runConcurrently(20) { _ in try await adam.validateToken() }.allSatisfy {
                    $0 == initialValidation
                })
            #expect(try await runConcurrently(20) { _ in try await adam.fetchDevices().count }.allSatisfy { $0 == 2 })
            #expect(try await server.redeemInvitation(code).status == 201)
        }
    }

    @Test func uncachedServiceKeyReturns503DuringOutage() async throws {
        try await Airmail.with(dedicatedCluster: true) { airmail in
            let key = try await airmail.runCommand("service-key", "add", "unseen", "--json").requireSuccess().json[
                "key"
            ].string
            try await runBlocking { airmail.database.cluster.stop() }
            let body: JSON = ["token": .string("amd_" + key.dropFirst(4))]
            #expect(
                try await airmail.server.internal.withBearerToken(key).post("/v1/tokens/validate", body).status == 503)
        }
    }

    @Test func validationTimeoutLeavesNoBlockedConnection() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let database = airmail.database
            let defaultTimeoutServer = try await airmail.addServer(["AIRMAIL_DATABASE_TIMEOUT": ""])
            let sessionsClause = "FROM pg_stat_activity WHERE datname = current_database() AND"
            async let migration = try? database.executeSQL("BEGIN; LOCK accounts; SELECT pg_sleep(3600)")
            try await waitUntil("the table is locked") {
                try await database.executeSQL("SELECT count(*) \(sessionsClause) wait_event = 'PgSleep'") == "1"
            }
            let response = try await defaultTimeoutServer.sync.post(
                "/v1/tokens/validate", ["token": .string(adam.token)])
            #expect(response.statusAndCode == "503 unavailable")
            try await waitUntil("no validation waits") {
                try await database.executeSQL(
                    "SELECT count(*) \(sessionsClause) wait_event_type = 'Lock' AND query LIKE '%fetch_token_records%'")
                    == "0"
            }
            try await database.executeSQL("SELECT pg_cancel_backend(pid) \(sessionsClause) wait_event = 'PgSleep'")
            _ = await migration
            try await waitUntil("it validates again") {
                try await defaultTimeoutServer.sync.post("/v1/tokens/validate", ["token": .string(adam.token)])["valid"]
                    == true
            }
        }
    }

    @Test func terminatedIdleConnectionsFailNoRequests() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            _ = try await runConcurrently(10) { _ in try await (adam.validateToken(), adam.fetchAccount()) }
            try await airmail.database.executeSQL(
                """
                SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
                WHERE datname = current_database() AND pid <> pg_backend_pid()
                """)
            #expect(try await adam.validateToken()["valid"] == true)
            #expect(try await adam.http.post("/v1/invitations").status == 201)
        }
    }
}
