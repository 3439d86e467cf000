import Foundation
import TestSupport
import Testing

extension Server {
    /// Returns the value of `airmail_token_cache_` followed by `suffix`.
    fileprivate func fetchCacheMetric(_ suffix: String) async throws -> Int? {
        try await self.internal.get("/metrics").text.split(separator: "\n")
            .first { $0.hasPrefix("airmail_token_cache_\(suffix) ") }?.split(separator: " ").last.flatMap { Int($0) }
    }
}

@Suite struct CachedValidationTests {
    @Test(arguments: [("", 3, 3), ("0", 0, 0), ("2", 2, 2)])
    func cacheSizeBoundsDevicesAndHits(size: String, expectedDeviceCount: Int, expectedHitCount: Int) async throws {
        try await Airmail.with(["AIRMAIL_TOKEN_CACHE_SIZE": size]) { airmail in
            let server = airmail.server
            let devices = try await runConcurrently(3) { _ in try await server.createAccount() }
            let body: JSON = ["tokens": .array(devices.map { .string($0.token) } + ["unknown"])]
            let coldResponse = try await server.sync.post("/v1/tokens/validate-batch", body).requireStatus(200)
            #expect(try await server.sync.post("/v1/tokens/validate-batch", body).json == coldResponse.json)
            #expect(try await server.fetchCacheMetric("devices") == expectedDeviceCount)
            #expect(try await server.fetchCacheMetric("hits_total") == expectedHitCount)
            #expect(try await server.fetchCacheMetric("misses_total") == 8 - expectedHitCount)
        }
    }

    @Test func revocationIsVisibleOnEveryIOThreadOfAnotherInstance() async throws {
        try await Airmail.with(["AIRMAIL_RATE_LIMITS": "off"]) { airmail in
            let other = try await airmail.addServer(["AIRMAIL_IO_THREADS": "4"])
            let reasons = try await runConcurrently(6) { _ in
                var reasons: [JSON] = []
                for _ in 0..<3 {
                    let device = try await airmail.server.createAccount()
                    for _ in 0..<2 { try #require(try await other.validateToken(device.token)["valid"] == true) }
                    async let racingValidations = runConcurrently(4) { _ in try await other.validateToken(device.token)
                    }
                    try await device.http.delete("/v1/devices/\(device.id)?confirm=true").requireStatus(204)
                    reasons += try await runConcurrently(4) { _ in try await other.validateToken(device.token)["reason"]
                    }
                    _ = try await racingValidations
                }
                return reasons
            }
            #expect(reasons.joined().allSatisfy { $0 == "revoked" })
            #expect(try await other.fetchCacheMetric("hits_total") ?? 0 > 0)
        }
    }

    @Test func cachedValidationFollowsClockAndUpdatesLastSeen() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            #expect(try await adam.validateToken()["access"] == "full")
            let now = try await airmail.advanceClock("60d")
            #expect(try await adam.validateToken()["access"] == "read_only")
            try await waitUntil("last_seen_at is written") {
                try await airmail.database.executeSQL("SELECT last_seen_at >= to_timestamp(\(now)) FROM devices") == "t"
            }
            #expect(try await adam.validateToken()["access"] == "read_only")
            #expect(try await airmail.server.fetchCacheMetric("misses_total") == 1)
            // Neither creating the account nor writing `last_seen_at` is an invalidation.
            #expect(try await airmail.database.executeSQL("SELECT count(*) FROM token_invalidations") == "0")
        }
    }

    @Test func cachedValidationFollowsPlanSchedule() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            try await airmail.database.executeSQL(
                """
                INSERT INTO plans (name, rank) VALUES ('basic', 1), ('family', 2);
                UPDATE accounts SET plans = '{family,""}', plan_ends = ARRAY[extract(epoch FROM now())::bigint + 86400]
                """)
            for _ in 0..<2 { #expect(try await adam.validateToken()["plan"] == "family") }
            try await airmail.advanceClock("2d")
            for _ in 0..<2 { #expect(try await adam.validateToken()["plan"] == "basic") }
            #expect(try await airmail.server.fetchCacheMetric("hits_total") == 2)
        }
    }

    @Test(arguments: [
        ("log_pruned", "DELETE FROM token_invalidations"),
        ("global_change", "INSERT INTO plans (name, rank) VALUES ('basic', 1)"),
        (
            "too_many_changes",
            "INSERT INTO token_invalidations (account_id) SELECT gen_random_uuid() FROM generate_series(1, 50001)"
        ),
    ])
    func flushIsCountedByReason(reason: String, statement: String) async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            #expect(try await adam.validateToken()["valid"] == true)
            try await airmail.database.executeSQL("UPDATE accounts SET frozen_at = now(); \(statement)")
            #expect(try await adam.validateToken()["reason"] == "frozen")
            #expect(try await airmail.server.fetchCacheMetric(#"flushes_total{reason="\#(reason)"}"#) == 1)
        }
    }

    @Test func barrierReportsRegressedSnapshot() async throws {
        try await Airmail.with { airmail in
            let reason = try await airmail.database.executeSQL(
                """
                SELECT convert_from(barrier[4], 'UTF8')
                FROM read_token_barrier(convert_from((read_token_barrier(NULL, NULL))[1], 'UTF8'), '99999999:99999999:')
                    AS barrier
                """)
            #expect(reason == "snapshot_regressed")
        }
    }
}
