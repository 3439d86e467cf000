import Foundation
import TestSupport
import Testing

@Suite struct GracefulShutdownTests {
    @Test func stopDelayFailsReadinessEndsLongPollsAndServesRequests() async throws {
        try await Airmail.with(["AIRMAIL_STOP_DELAY": "1m"]) { airmail in
            let server = airmail.server
            async let poll = server.sync.get("/v1/events?wait=30")
            try await server.sync.get("/v1/events?wait=1").requireStatus(200)
            server.program.sendSignal(SIGTERM)
            #expect(try await poll["events"] == [])
            for listener in [server.public, server.internal] {
                #expect(try await [listener.get("/readyz").status, listener.get("/healthz").status] == [503, 200])
            }
            #expect(try await server.createAccount().validateToken()["valid"] == true)
            try await server.program.stop(with: SIGKILL)
        }
    }

    @Test(.disabled(if: TestPooler.program != nil, "A pooler keeps sessions open after clients disconnect."))
    func shutdownClosesDatabaseConnections() async throws {
        try await Airmail.with { airmail in
            _ = try await airmail.server.createAccount().validateToken()
            #expect(try await airmail.server.program.stop().status == 0)
            #expect(airmail.server.logLines.last?["message"] == "stopped")
            try await waitUntil("all database connections close") {
                try await airmail.database.executeSQL(
                    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'airmail'"
                ) == "0"
            }
        }
    }
}
