import TestSupport
import Testing

/// Tests the OpenAPI contract check that validates the responses in all other tests.
@Suite struct ContractTests {
    @Test func contractMatchesServedOpenAPIDocument() async throws {
        try await Airmail.with { airmail throws in
            let served = try await airmail.server.public.get("/openapi.json").json
            let isSame = try served.with(["info": [:]]) == Contract.current.get().document.with(["info": [:]])
            #expect(isSame)
        }
    }

    @Test(
        arguments: [
            ("GET /v1/time?a=b", 200, #"{"now":1}"#, nil),
            ("GET /v1/time", 200, #"{"now":1,"zone":"UTC"}"#, "body.zone is not listed"),
            ("GET /v1/time", 200, "{}", "body.now is missing"),
            ("GET /v1/time", 200, #"{"now":null}"#, "against type"),
            ("GET /v1/time", 200, "now", "against type"),
            ("GET /v1/time", 201, #"{"now":1}"#, "status 201 is not listed"),
            ("GET /v1/times", 200, #"{"now":1}"#, "status 200 is not listed"),
            ("GET /v1/time", 500, "{}", "content type"),
            ("GET /healthz", 200, #"{"status":"fine"}"#, "against x-extensible-enum"),
            ("DELETE /v1/devices/7", 204, "{}", "a body is not listed"),
            ("GET /v1/devices", 200, #"{"devices":[{"token":""}]}"#, "body.devices[].token is not listed"),
            ("GET /v1/devices", 200, #"{"devices":[{"device_id":"7"}]}"#, "against format"),
            ("POST /oauth/introspect", 200, #"{"active":false}"#, nil),
            ("POST /oauth/introspect", 200, #"{"active":false,"scope":"sync:read"}"#, "body.scope is not listed"),
        ] as [(String, Int, String, String?)])
    func contractViolationsAreDetected(request: String, status: Int, body: String, expectedViolation: String?) throws {
        let requestParts = request.split(separator: " ").map(String.init)
        let violations = try Contract.current.get().findViolations(
            method: requestParts[0], target: requestParts[1], status: status, contentType: "application/json",
            body: Array(body.utf8))
        #expect(expectedViolation.map(violations.joined().contains) ?? violations.isEmpty, "\(violations)")
    }

    @Test func httpClientReportsContractViolationsAutomatically() async throws {
        let mockServer = try LoopbackServer()
        await mockServer.setResponder { _ in .init(json: ["now": 1, "zone": "UTC"]) }
        let port = try #require(mockServer.url.split(separator: ":").last.flatMap { Int($0) })
        try await withKnownIssue {
            _ = try await HTTPClient(port: port).get("/v1/time")
        } matching: {
            $0.description.contains("body.zone is not listed")
        }
        try await mockServer.stop()
    }
}
