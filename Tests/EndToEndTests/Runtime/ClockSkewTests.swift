import Foundation
import TestSupport
import Testing

@Suite struct ClockSkewTests {
    private let timestampHeader = "X-Airmail-Client-Timestamp"

    @Test func skewedOrMalformedTimestampIsRejectedWithServerTime() async throws {
        try await Airmail.with { airmail in
            let before = try await airmail.database.dumpData()
            let now = currentUnixTime()
            let timestamps = [
                nil, "", "soon", "nan", "inf", "1e999", "-1", "\(now - 301)", "\(now + 3600)", "\(now)000",
            ]
            var serverTime = 0
            for timestamp in timestamps {
                let response = try await airmail.server.public.withHeader(timestampHeader, timestamp).post(
                    "/v1/accounts")
                #expect(response.statusAndCode == "418 clock_skew", "\(timestamp ?? "none")")
                serverTime = try response["server_time"].int
                #expect((now...currentUnixTime()).contains(serverTime))
            }
            #expect(try await airmail.database.dumpData() == before)
            #expect(
                try await airmail.server.public.withHeader(timestampHeader, "\(serverTime)").post("/v1/accounts").status
                    == 201)
        }
    }

    @Test func timestampWithinFiveMinutesIsAcceptedWithOptionalFraction() async throws {
        try await Airmail.with { airmail throws in
            for (offset, fraction) in [(299, ""), (-150, ""), (0, ".123456")] {
                let timestamp = "\(currentUnixTime() + offset)\(fraction)"
                #expect(
                    try await airmail.server.public.withHeader(timestampHeader, timestamp).post("/v1/accounts").status
                        == 201)
            }
        }
    }

    @Test func clockSkewIsCheckedBeforeTokenBodyAndIdempotencyKey() async throws {
        try await Airmail.with { airmail in
            let idempotentClient = airmail.server.public.withHeader("Idempotency-Key", UUID().uuidString)
            try await idempotentClient.post("/v1/accounts").requireStatus(201)
            let skewedClient = idempotentClient.withHeader(timestampHeader, "1")
            #expect(try await skewedClient.post("/v1/accounts").status == 418)
            #expect(try await skewedClient.withBearerToken("amd_wrong").get("/v1/account").status == 418)
            #expect(try await skewedClient.send("POST", "/v1/accounts", bytes: "{".utf8).status == 418)
        }
    }

    @Test func timeHealthAndValidationRoutesNeedNoTimestamp() async throws {
        try await Airmail.with { airmail throws in
            for path in ["/v1/time", "/healthz", "/readyz", "/openapi.json"] {
                #expect(
                    try await airmail.server.public.withHeader(timestampHeader, nil).get(path).status == 200, "\(path)")
            }
            let sync = airmail.server.sync.withHeader(timestampHeader, nil)
            #expect(try await sync.post("/v1/tokens/validate", ["token": "x"]).status == 200)
        }
    }

    @Test func testClockDoesNotAffectSkewCheck() async throws {
        try await Airmail.with { airmail in
            try await airmail.advanceClock("1y")
            let before = currentUnixTime()
            let serverTime = try await airmail.server.public.get("/v1/time")["now"].int
            #expect((before...currentUnixTime()).contains(serverTime))
            #expect(try await airmail.server.public.post("/v1/accounts").status == 201)
        }
    }
}
