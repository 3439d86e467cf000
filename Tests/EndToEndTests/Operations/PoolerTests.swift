import TestSupport
import Testing

/// Verifies that servers connect through PgBouncer when `AIRMAIL_TEST_PGBOUNCER` is set.
@Suite(.enabled(if: TestPooler.program != nil)) struct PoolerTests {
    @Test func serverConnectsThroughPoolerWithRestrictedRole() async throws {
        try await Airmail.with { airmail in
            _ = try await airmail.server.createAccount()
            try await airmail.server.program.stop().requireSuccess()
            // Database sessions remain open after the server stops only if a pooler owns them.
            let roles = try await airmail.database.executeSQL(
                """
                SELECT DISTINCT usename FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'airmail'
                """)
            #expect(roles == "airmail_server")
        }
    }
}
