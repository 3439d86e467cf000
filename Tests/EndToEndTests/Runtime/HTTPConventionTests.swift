import TestSupport
import Testing

@Suite struct HTTPConventionTests {
    @Test func routesAreServedOnlyOnTheirListener() async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let adam = try await server.createAccount()
            let responses = [
                try await server.public.withBearerToken(airmail.serviceKey).post("/v1/tokens/validate", ["token": "x"]),
                try await server.public.withBearerToken(airmail.serviceKey).post(
                    "/v1/tokens/validate-batch", ["tokens": []]),
                try await server.internal.withBearerToken(adam.token).get("/v1/account"),
                try await server.sync.post("/v1/accounts"),
            ]
            #expect(responses.countsByStatus == ["404 not_found": 4])
            for path in ["/healthz", "/readyz", "/openapi.json"] {
                for listener in [server.public, server.internal] { #expect(try await listener.get(path).status == 200) }
            }
        }
    }

    @Test func credentialsRequireMatchingCallerTypeAndAuthorizationHeader() async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let adam = try await server.createAccount()
            for wrongCredential in try [
                airmail.serviceKey, adam.id, adam.accountID, adam.registration["recovery_key"].string,
            ] {
                #expect(
                    try await server.public.withBearerToken(wrongCredential).get("/v1/account").statusAndCode
                        == "401 token_unknown")
            }
            #expect(try await server.public.get("/v1/account?access_token=\(adam.token)").status == 401)
            #expect(
                try await server.public.withHeader("Authorization", "bearer \(adam.token)").get("/v1/account").status
                    == 200)

            let body: JSON = ["token": .string(adam.token), "tokens": [.string(adam.token)]]
            let wrongKeys = [adam.token, String(airmail.serviceKey.dropLast()), ""].map(server.internal.withBearerToken)
            for client in wrongKeys + [server.internal] {
                for path in ["/v1/tokens/validate", "/v1/tokens/validate-batch"] {
                    #expect(try await client.post(path, body).statusAndCode == "401 unauthorized")
                }
            }
        }
    }

    @Test func responsesHaveTimestampAndErrorsUseProblemJSON() async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let before = currentUnixTime()
            let adam = try await server.createAccount()
            let responses = [
                try await server.public.get("/healthz"),
                try await server.sync.post("/v1/tokens/validate", ["token": "x"]),
                try await adam.http.delete("/v1/devices/\(adam.id)?confirm=true"),
                try await server.public.send("POST", "/v1/accounts", bytes: "{".utf8),
                try await server.internal.post("/v1/tokens/validate"),
                try await server.public.get("/v1/nothing"),
                try await server.public.delete("/v1/accounts"),
                try await server.public.post(
                    "/v1/accounts", ["device_name": .string(String(repeating: "x", count: 200_000))]),
            ]
            #expect(
                responses.map(\.statusAndCode) == [
                    "200", "200", "204", "400 malformed_request", "401 unauthorized", "404 not_found",
                    "405 method_not_allowed", "413 too_large",
                ])
            #expect(responses[6].headers["allow"] == "POST")
            #expect(Set(responses.compactMap { $0.headers["x-request-id"] }).count == responses.count)
            for response in responses {
                let timestamp = try #require(response.headers["x-airmail-server-timestamp"].flatMap { Int($0) })
                #expect((before...currentUnixTime()).contains(timestamp))
                guard response.status >= 400 else { continue }
                #expect(response.headers["content-type"] == "application/problem+json")
                #expect(response["status"] == .int(response.status))
                #expect(try response["request_id"].string == response.headers["x-request-id"])
                #expect(try !response["detail"].string.isEmpty)
            }
        }
    }

    @Test func bodyParsingIgnoresContentTypeAndUnknownFields() async throws {
        try await Airmail.with { airmail in
            let form = airmail.server.public.withHeader("Content-Type", "application/x-www-form-urlencoded")
            let response = try await form.post("/v1/accounts", ["device_name": "Adam", "from_the_future": [1, 2]])
            #expect(try await Device(response.json, on: airmail.server).fetchDevices()[0]["name"] == "Adam")
        }
    }

    @Test func fieldNamesMustMatchExactly() async throws {
        try await Airmail.with { airmail in
            let body: JSON = ["deviceName": "Adam", "DEVICE_NAME": "Adam", "device__name": 1]
            let response = try await airmail.server.public.post("/v1/accounts", body).requireStatus(201)
            #expect(try await Device(response.json, on: airmail.server).fetchDevices()[0]["name"] == .null)
        }
    }

    @Test func chunkedEncodingAndExpectContinueAreSupported() async throws {
        try await Airmail.with { airmail in
            let client = airmail.server.public
            let connection = try await RawConnection(port: client.port)
            let chunked = client.formatRequestHead("POST", "/v1/accounts", extraHeaders: ["Transfer-Encoding: chunked"])
            try await connection.send((chunked + "1\r\n{\r\n1\r\n}\r\n0\r\n\r\n").utf8)
            #expect(try await connection.readResponse().status == 201)

            let expectContinueHeaders = client.formatRequestHead(
                "POST", "/v1/accounts", extraHeaders: ["Content-Length: 2", "Expect: 100-continue"])
            try await connection.send(expectContinueHeaders.utf8)
            #expect(try await connection.readResponse().status == 100)
            try await connection.send("{}".utf8)
            #expect(try await connection.readResponse().status == 201)
        }
    }
}
