import Foundation
import TestSupport
import Testing

@Suite struct ServeTests {
    private let otherKey = String(repeating: "ab", count: 32)

    @Test func serveFailsOnPendingMigrationsWithoutApplyingThem() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let outcome = try await database.runAirmailCommand("serve")
            #expect(outcome.statusAndErrorCode == "1 migrations_pending" && outcome.stdout.contains("airmail migrate"))
            #expect(try await database.executeSQL("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0")
        }
    }

    @Test(arguments: ["serve", "migrate"])
    func mismatchedSecretKeyIsRejected(command: String) async throws {
        try await TestDatabase.withMigratedDatabase { database in
            let outcome = try await database.runAirmailCommand(command, with: ["AIRMAIL_SECRET_KEY": otherKey])
            #expect(outcome.statusAndErrorCode == "1 secret_key_wrong" && !outcome.description.contains(otherKey))
        }
    }

    @Test func serveFailsOnMissingDatabase() async throws {
        try await TestDatabase.withEmptyDatabase { database in
            let url = database.cluster.url(database: "absent")
            let outcome = try await database.runAirmailCommand("serve", with: ["AIRMAIL_DATABASE_URL": url])
            #expect(outcome.statusAndErrorCode == "1 unavailable" && outcome.stdout.contains("absent"))
        }
    }

    @Test func addressInUseErrorNamesListenSetting() async throws {
        try await Airmail.with { airmail in
            let usedAddress = "127.0.0.1:\(airmail.server.public.port)"
            let outcome = try await airmail.runCommand("serve", environment: ["AIRMAIL_INTERNAL_LISTEN": usedAddress])
            #expect(outcome.status == 1)
            #expect(
                outcome.stderr.contains("\(usedAddress) is already in use")
                    && outcome.stderr.contains("INTERNAL_LISTEN"))
        }
    }

    @Test(arguments: [SIGTERM, SIGINT])
    func shutdownCompletesInFlightRequest(signal: Int32) async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let connection = try await RawConnection(port: server.public.port)
            let requestHeaders = server.public.formatRequestHead(
                "POST", "/v1/accounts", extraHeaders: ["Content-Length: 2", "Expect: 100-continue"])
            try await connection.send(requestHeaders.utf8)
            try await connection.readResponse().requireStatus(100)

            server.program.sendSignal(signal)
            try await waitUntil("it is stopping") { server.logLines.contains { $0["message"] == "stopping" } }
            try await connection.send("{}".utf8)
            #expect(try await connection.readResponse().status == 201)
            #expect(try await server.program.waitForExit().status == 0)
        }
    }
}
