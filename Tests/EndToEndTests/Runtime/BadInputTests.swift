import Foundation
import TestSupport
import Testing

@Suite struct BadInputTests {
    /// A route that parses a JSON body, and the name of one field in that body.
    private struct RouteUnderTest {
        let client: HTTPClient
        let method: String
        let path: String
        let field: String

        /// Sends `body` with `FIELD` replaced by `field`, encoding each Unicode scalar as the byte with the same value.
        func sendBody(_ body: String) async throws -> TestResponse {
            let bytes = body.replacingOccurrences(of: "FIELD", with: field).unicodeScalars.map { UInt8($0.value) }
            return try await client.send(method, path, bytes: bytes)
        }

        /// Sends `headers` and `body` unmodified, and returns all responses received until the server closes the
        /// connection.
        func sendRawRequest(_ headers: [String], _ body: String) async throws -> [TestResponse] {
            let connection = try await RawConnection(port: client.port)
            try await connection.send((client.formatRequestHead(method, path, extraHeaders: headers) + body).utf8)
            var responses: [TestResponse] = []
            while let response = try await connection.readResponseOrEOF() { responses.append(response) }
            return responses
        }
    }

    /// Runs `check` on each route under test, then asserts that the database is unchanged and the server still
    /// validates tokens.
    private func forEachRoute(_ check: (RouteUnderTest) async throws -> Void) async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let adam = try await server.createAccount()
            let before = try await airmail.database.dumpData()
            let targets = [
                RouteUnderTest(client: server.public, method: "POST", path: "/v1/accounts", field: "device_name"),
                RouteUnderTest(client: server.public, method: "POST", path: "/v1/invitations/redeem", field: "code"),
                RouteUnderTest(client: adam.http, method: "POST", path: "/v1/invitations", field: "expires_in"),
                RouteUnderTest(client: adam.http, method: "PATCH", path: "/v1/devices/\(adam.id)", field: "name"),
                RouteUnderTest(client: server.sync, method: "POST", path: "/v1/tokens/validate", field: "token"),
                RouteUnderTest(client: server.sync, method: "POST", path: "/v1/tokens/validate-batch", field: "tokens"),
            ]
            for target in targets { try await check(target) }
            #expect(try await airmail.database.dumpData() == before)
            #expect(try await adam.validateToken()["valid"] == true)
        }
    }

    private func expectOutcomes(_ expectedOutcomes: Set<String>, for bodies: [String]) async throws {
        try await forEachRoute { target throws in
            for body in bodies {
                let response = try await target.sendBody(body)
                #expect(
                    expectedOutcomes.contains(response.statusAndCode),
                    "\(target.path) \(body.prefix(60).debugDescription): \(response)")
            }
        }
    }

    private func makeNestedArrays(depth: Int) -> String {
        String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
    }

    @Test func invalidJSONReturnsMalformedRequest() async throws {
        try await expectOutcomes(
            ["400 malformed_request"],
            for: [
                "{", #"{"FIELD":"a"#, #"{"FIELD":"a"}}"#, #"{"FIELD":"a"} x"#, #"{"FIELD" "a"}"#, "{'FIELD':'a'}",
                "FIELD=a", "[]", "null", "7", #"{"other":nope}"#, #"{"other":1,}"#, #"{"other":[1,]}"#,
            ] + ["-", "01", "1.", "1.2.3", "1e", "1-2"].flatMap { [#"{"FIELD":\#($0)}"#, #"{"other":\#($0)}"#] })
    }

    @Test func invalidJSONIsRejectedOnRoutesWithoutFields() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            for (method, path) in [("POST", "/v1/devices/revoke-others"), ("DELETE", "/v1/devices/\(betty.id)")] {
                #expect(
                    try await adam.http.send(method, path, bytes: "{".utf8).statusAndCode == "400 malformed_request")
            }
            #expect(try await betty.validateToken()["valid"] == true)
        }
    }

    @Test func requestRejectedBeforeRoutingIsLogged() async throws {
        try await Airmail.with { airmail in
            let body = String(repeating: " ", count: 128 * 1024 + 1)
            let id = try await airmail.server.public.send("POST", "/v1/accounts", bytes: body.utf8)["request_id"]
            let line = try await waitUntil("the request is logged") {
                airmail.server.logLines.first { $0["request_id"] == id }
            }
            #expect(line["code"] == "too_large")
        }
    }

    @Test func invalidJSONStringIsRejectedInAnyPosition() async throws {
        let bodies = [#"\x"#, #"\ud800"#, #"\udc00\ud800"#, #"\u12"#, "a\tb"].flatMap {
            [#"{"FIELD":"\#($0)"}"#, #"{"other":"\#($0)"}"#, #"{"other":{"\#($0)":1}}"#]
        }
        try await expectOutcomes(["400 malformed_request"], for: bodies)
    }

    @Test func invalidUTF8IsRejected() async throws {
        let sequences = ["\u{FF}", "\u{C3}", "\u{C0}\u{AF}", "\u{ED}\u{A0}\u{80}", "\u{F4}\u{90}\u{80}\u{80}"]
        let bodies = sequences.flatMap { [#"{"FIELD":"a\#($0)"}"#, #"{"other":"\#($0)"}"#] }
        try await expectOutcomes(["400 malformed_request"], for: bodies + ["\u{FF}\u{FE}{\0}\0"])
    }

    @Test func nestingDeeperThan32IsRejected() async throws {
        let bodies = [
            makeNestedArrays(depth: 32), makeNestedArrays(depth: 60_000), String(repeating: #"{"a":"#, count: 20_000),
        ]
        try await expectOutcomes(["400 malformed_request"], for: bodies.map { #"{"other":\#($0)}"# })
    }

    @Test func outOfRangeNumbersAreRejected() async throws {
        let numbers = ["1e999", "-1e999", "9223372036854775808", "1e19", String(repeating: "9", count: 100_000)]
        try await expectOutcomes(
            ["400 malformed_request", "422 invalid_field"], for: numbers.map { #"{"FIELD":\#($0)}"# })
    }

    @Test func nulByteIsRejectedInBodyPathAndHeader() async throws {
        try await forEachRoute { target throws in
            for body in ["\0", "{}\0", "{\"FIELD\":\"a\0b\"}", "{\0}\0"] {
                #expect(
                    try await target.sendBody(body).statusAndCode == "400 malformed_request", "\(body.debugDescription)"
                )
            }
            for path in ["\(target.path)%00", "\(target.path)\0x", "\(target.path)?a=%00"] {
                #expect(try await target.client.send(target.method, path).status == 400, "\(path.debugDescription)")
            }
            #expect(try await target.client.withHeader("X-Note", "a\0b").send(target.method, target.path).status == 400)
        }
    }

    @Test func oversizedRequestIsRejectedBeforeBodyIsComplete() async throws {
        try await forEachRoute { target throws in
            let padding = String(repeating: " ", count: 128 * 1024 - 1)
            #expect(try await target.sendBody("{}" + padding).statusAndCode == "413 too_large")
            #expect(
                try await target.sendRawRequest(["Content-Length: 10000000000"], "{").countsByStatus == [
                    "413 too_large": 1
                ])
            let incompleteChunkedBody = "20001\r\n{}\(padding)\r\n"
            #expect(
                try await target.sendRawRequest(["Transfer-Encoding: chunked"], incompleteChunkedBody).countsByStatus
                    == [
                        "413 too_large": 1
                    ])
            for size in [17_000, 100_000] {
                let client = target.client.withHeader("X-Padding", String(repeating: "x", count: size))
                #expect(try await client.send(target.method, target.path).status == 431)
            }
        }
    }

    @Test func conflictingContentLengthsAreRejectedAndCloseConnection() async throws {
        let conflicts = [
            ["Content-Length: 2", "Content-Length: 40"], ["Content-Length: 2, 40"], ["Content-Length : 2"],
            ["Content-Length: 2", "Transfer-Encoding: chunked"], ["Content-Length: -2"], ["Content-Length: +2"],
        ]
        try await forEachRoute { target throws in
            for headers in conflicts {
                let responses = try await target.sendRawRequest(
                    headers, "{}" + target.client.formatRequestHead("GET", "/healthz"))
                #expect(responses.map(\.status) == [400], "\(target.path) \(headers)")
            }
        }
    }

    @Test func requestAtSizeLimitsSucceeds() async throws {
        try await Airmail.with { airmail throws in
            let client = airmail.server.public.withHeader("X-Padding", String(repeating: "x", count: 16_000))
            let body = #"{"text":"\"\#(String(repeating: "[", count: 50))","other":\#(makeNestedArrays(depth: 31))}"#
            let padded = body + String(repeating: " ", count: 128 * 1024 - body.utf8.count)
            #expect(try await client.send("POST", "/v1/accounts", bytes: padded.utf8).status == 201)
        }
    }

    @Test func slowRequestTimesOutWithoutBlockingOtherRequests() async throws {
        try await Airmail.with { airmail in
            let client = airmail.server.public
            let start = ContinuousClock.now
            let connection = try await RawConnection(port: client.port)
            try await connection.send(
                client.formatRequestHead("POST", "/v1/accounts", extraHeaders: ["Content-Length: 100000"]).utf8)
            #expect(try await client.post("/v1/accounts").status == 201)
            try await waitUntil("the server closes the connection") { try await !connection.send(" ".utf8) }
            #expect(ContinuousClock.now - start >= .seconds(10))
        }
    }
}
