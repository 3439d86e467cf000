import TestSupport
import Testing

@Suite struct CrossOriginTests {
    private let appOrigin = "https://app.example.com"
    private let settingName = "AIRMAIL_ALLOWED_ORIGINS"

    private func sendPreflight(_ client: HTTPClient, from origin: String, to path: String = "/v1/accounts") async throws
        -> TestResponse
    {
        try await client.withHeader("Origin", origin).withHeader("Access-Control-Request-Method", "POST")
            .withHeader("X-Airmail-Client-Timestamp", nil).send("OPTIONS", path)
    }

    @Test func preflightAllowsOnlyConfiguredOriginsAfterNormalization() async throws {
        let configuredOrigins =
            "HTTPS://App.Example.com:443/, http://localhost:5173 capacitor://localhost,http://[::1]:80"
        try await Airmail.with([settingName: configuredOrigins]) { airmail in
            let before = try await airmail.database.dumpData()
            for origin in [appOrigin, "http://localhost:5173", "capacitor://localhost", "http://[::1]"] {
                let response = try await sendPreflight(airmail.server.public, from: origin).requireStatus(204)
                #expect(response.headers["access-control-allow-origin"] == origin)
                #expect(response.headers["access-control-allow-methods"] == "DELETE, GET, PATCH, POST")
                #expect(response.headers["access-control-allow-credentials"] == nil)
            }
            let disallowedOrigins = [
                "null", "http://app.example.com", "\(appOrigin):8443", "\(appOrigin).example.net",
                "https://my.app.example.com",
                "http://localhost",
            ]
            for origin in disallowedOrigins {
                let preflightResponse = try await sendPreflight(airmail.server.public, from: origin)
                #expect(preflightResponse.statusAndCode == "403 origin_not_allowed")
                let simpleResponse = try await airmail.server.public.withHeader("Origin", origin).get("/v1/time")
                #expect(
                    preflightResponse.corsHeaderNames + simpleResponse.corsHeaderNames == []
                        && simpleResponse.headers["vary"] == "Origin")
            }
            #expect(try await airmail.database.dumpData() == before)
        }
    }

    @Test func errorResponsesIncludeCORSHeaders() async throws {
        try await Airmail.with([settingName: appOrigin]) { airmail in
            let client = airmail.server.public.withHeader("Origin", appOrigin)
            let responses = [
                try await client.post("/v1/accounts"), try await client.get("/v1/account"),
                try await client.get("/v1/nothing"), try await client.send("OPTIONS", "/v1/accounts"),
                try await client.send("POST", "/v1/accounts", bytes: [UInt8](repeating: 32, count: 129 * 1024)),
                try await client.withHeader("X-Airmail-Client-Timestamp", "1").post("/v1/accounts"),
                try await client.withHeader("X-Long", String(repeating: "x", count: 17 * 1024)).get("/v1/time"),
            ]
            #expect(responses.map(\.status) == [201, 401, 404, 405, 413, 418, 431])
            for response in responses {
                #expect(response.headers["access-control-allow-origin"] == appOrigin, "\(response)")
                #expect(response.headers["access-control-expose-headers"]?.contains("Retry-After") == true)
            }
        }
    }

    @Test func wildcardOriginAppliesOnlyToPublicListener() async throws {
        try await Airmail.with([settingName: "*"]) { airmail in
            #expect(
                try await sendPreflight(airmail.server.public, from: appOrigin).headers["access-control-allow-origin"]
                    == "*")
            let preflightResponse = try await sendPreflight(
                airmail.server.internal, from: appOrigin, to: "/v1/tokens/validate")
            let validationResponse = try await airmail.server.sync.withHeader("Origin", appOrigin).post(
                "/v1/tokens/validate", ["token": "x"])
            #expect(preflightResponse.status == 405 && validationResponse.status == 200)
            #expect(
                preflightResponse.corsHeaderNames + validationResponse.corsHeaderNames == []
                    && validationResponse.headers["vary"] == nil)
        }
    }

    @Test func corsIsDisabledByDefaultAndInvalidOriginsAreRejected() async throws {
        try await Airmail.with { airmail in
            let response = try await sendPreflight(airmail.server.public, from: appOrigin)
            #expect(response.status == 405 && response.corsHeaderNames == [])
            let invalidValues = [
                "app.example.com", "\(appOrigin)/login", "https://*.example.com", "null", "*,\(appOrigin)",
                "\(appOrigin):70000",
                "https://bücher.example", ",",
            ]
            for value in invalidValues {
                let outcome = try await airmail.runCommand("serve", environment: [settingName: value])
                #expect(outcome.status == 1 && outcome.stderr.contains("\(settingName) must be"), "\(value)")
            }
        }
    }
}

extension TestResponse {
    fileprivate var corsHeaderNames: [String] { headers.keys.filter { $0.hasPrefix("access-control-") } }
}
