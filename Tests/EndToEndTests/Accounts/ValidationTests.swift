import Foundation
import TestSupport
import Testing

@Suite struct ValidationTests {
    private let unknownTokenResult: JSON = ["valid": false, "reason": "unknown"]

    private func validateBatch(_ tokens: [String], on server: Server) async throws -> TestResponse {
        try await server.sync.post("/v1/tokens/validate-batch", ["tokens": .array(tokens.map(JSON.string))])
    }

    @Test func arbitraryStringsValidateAsUnknown() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let invalidTokens = [
                "", "amd_", String(adam.token.dropLast()), adam.token + "A", adam.token + "\0", " " + adam.token,
                adam.id, airmail.serviceKey, "' OR 1=1 --", "\"\\é😀", String(repeating: "x", count: 100_000),
            ]
            for token in invalidTokens { #expect(try await airmail.server.validateToken(token) == unknownTokenResult) }
        }
    }

    @Test func equivalentJSONEncodingsReturnSameResult() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let expected = try await adam.validateToken()
            let bodies = [
                " {\n\t\"token\" : \"\(adam.token)\" }\r\n", #"{"\u0074oken":"\u0061\#(adam.token.dropFirst())"}"#,
                #"{"extra":{"token":"no"},"token":"\#(adam.token)","more":[1.5,null]}"#,
            ]
            for body in bodies {
                let response = try await airmail.server.sync.send("POST", "/v1/tokens/validate", bytes: body.utf8)
                #expect(response.json == expected)
            }
        }
    }

    @Test func missingOrNonStringTokenReturnsInvalidField() async throws {
        try await Airmail.with { airmail in
            for invalidValue: JSON in [.missing, .null, 7, [7], ["a": "b"]] {
                for (path, field) in [("/v1/tokens/validate", "token"), ("/v1/tokens/validate-batch", "tokens")] {
                    let response = try await airmail.server.sync.post(path, .object([field: invalidValue]))
                    #expect(response.statusAndCode == "422 invalid_field", "\(field): \(invalidValue)")
                    #expect(try response["detail"].string.contains(field))
                }
            }
        }
    }

    @Test func batchOfUpTo1000TokensPreservesOrder() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            let otherAccountDevice = try await airmail.server.createAccount("Stranger")
            try await betty.revokeDevice(adam).requireStatus(204)
            var results = ["nonsense": unknownTokenResult]
            for device in [adam, betty, otherAccountDevice] { results[device.token] = try await device.validateToken() }
            let choices = ["nonsense", adam.token, betty.token, otherAccountDevice.token]
            var random = SeededRandom(seed: 1)
            let tokens = (0..<1000).compactMap { _ in choices.randomElement(using: &random) }

            #expect(
                try await validateBatch(tokens, on: airmail.server)["results"].items
                    == tokens.compactMap { results[$0] })
            #expect(try await validateBatch([], on: airmail.server).json == ["results": []])
            #expect(
                try await validateBatch(tokens + ["one more"], on: airmail.server).statusAndCode == "422 invalid_field")
        }
    }

    @Test func coalescedValidationsReturnPerTokenResults() async throws {
        try await Airmail.with { airmail in
            let devices = try await runConcurrently(20) { _ in try await airmail.server.createAccount() }
            let results = try await runConcurrently(100) { try await devices[$0 % 20].validateToken()["device_id"] }
            #expect(results == (0..<100).map { .string(devices[$0 % 20].id) })
        }
    }

    @Test func serviceKeyIsAcceptedImmediatelyAndRejectedAfterRevocation() async throws {
        try await Airmail.with { airmail in
            func fetchValidationStatus(_ serviceKey: String) async throws -> Int {
                try await airmail.server.internal.withBearerToken(serviceKey).post(
                    "/v1/tokens/validate", ["token": "x"]
                )
                .status
            }
            #expect(try await fetchValidationStatus(airmail.serviceKey) == 200)
            let key = try await airmail.runCommand("service-key", "add", "second", "--json").requireSuccess().json[
                "key"
            ].string
            #expect(try await fetchValidationStatus(key) == 200)

            try await airmail.runCommand("service-key", "revoke", "second", "--yes").requireSuccess()
            let deadline = ContinuousClock.now + .seconds(5)
            try await waitUntil("the revoked key is rejected") {
                let isPastDeadline = ContinuousClock.now > deadline
                let status = try await fetchValidationStatus(key)
                try #require(
                    status == 401 || !isPastDeadline, "The key was accepted more than 5 s after its revocation.")
                return status == 401
            }
            #expect(try await fetchValidationStatus(airmail.serviceKey) == 200)
        }
    }
}
