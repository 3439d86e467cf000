import Foundation
import TestSupport
import Testing

@Suite struct IdempotencyTests {
    private let idempotencyKey = UUID().uuidString

    private func addIdempotencyKey(_ client: HTTPClient) -> HTTPClient {
        client.withHeader("Idempotency-Key", idempotencyKey)
    }

    @Test func retriedPostReturnsSameResponseWithoutSideEffects() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            _ = try await adam.addDevice("Betty")
            let notice = try await adam.fetchAccount()["notices"][0]["notice_id"].string
            let posts: [(HTTPClient, String, JSON, Int)] = [
                (airmail.server.public, "/v1/accounts", ["device_name": "Carl"], 201),
                (
                    airmail.server.public, "/v1/invitations/redeem",
                    ["code": .string(try await adam.createInvitation())], 201
                ),
                (adam.http, "/v1/invitations", [:], 201),
                (adam.http, "/v1/notices/\(notice)/dismiss", .missing, 204),
                (adam.http, "/v1/devices/revoke-others", .missing, 200),
            ]
            for (client, path, body, expectedStatus) in posts {
                let client = client.withHeader("Idempotency-Key", UUID().uuidString)
                let first = try await client.post(path, body)
                let before = try await airmail.database.dumpData()
                let retry = try await client.post(path, body)
                #expect(first.status == expectedStatus, "\(path): \(first)")
                #expect(retry.description == first.description)
                #expect(retry.headers["cache-control"] == first.headers["cache-control"])
                #expect(try await airmail.database.dumpData() == before, "\(path)")
            }
        }
    }

    @Test func retryAcceptsEquivalentJSONEncoding() async throws {
        try await Airmail.with { airmail in
            let client = addIdempotencyKey(airmail.server.public)
            let first = try await client.post("/v1/accounts", ["app": "x", "device_name": "Adam"]).requireStatus(201)
            let reordered = #"{ "device_name": "Adam", "app": "x" }"#
            #expect(try await client.send("POST", "/v1/accounts", bytes: reordered.utf8).json == first.json)
        }
    }

    @Test func keyReuseWithDifferentBodyIsRejected() async throws {
        try await Airmail.with { airmail in
            let client = addIdempotencyKey(airmail.server.public)
            try await client.post("/v1/accounts", ["device_name": "Adam"]).requireStatus(201)
            let response = try await client.post("/v1/accounts", ["device_name": "Eve"])
            #expect(response.statusAndCode == "422 idempotency_key_reused")
        }
    }

    @Test func keyNeverReplaysResponseOfOtherCallerOrRoute() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            let betty = try await adam.addDevice("Betty")
            let adamResponse = try await addIdempotencyKey(adam.http).post("/v1/invitations").requireStatus(201)
            let bettyResponse = try await addIdempotencyKey(betty.http).post("/v1/invitations").requireStatus(201)
            #expect(adamResponse["code"] != bettyResponse["code"])
            #expect(
                try await addIdempotencyKey(adam.http).post("/v1/devices/revoke-others").statusAndCode
                    == "422 idempotency_key_reused")
            #expect(try await addIdempotencyKey(airmail.server.public).post("/v1/invitations").status == 401)
        }
    }

    @Test func errorResponsesAreNotStored() async throws {
        try await Airmail.with(["AIRMAIL_MAX_DEVICES": "1"]) { airmail in
            let body: JSON = ["code": .string(try await airmail.server.createAccount().createInvitation())]
            let serverWithHigherLimit = try await airmail.addServer(["AIRMAIL_MAX_DEVICES": "2"])
            #expect(
                try await addIdempotencyKey(airmail.server.public).post("/v1/invitations/redeem", body).status == 409)
            #expect(
                try await addIdempotencyKey(serverWithHigherLimit.public).post("/v1/invitations/redeem", body).status
                    == 201)
        }
    }

    @Test func storedResponseExpiresAfter24Hours() async throws {
        try await Airmail.with { airmail in
            let client = addIdempotencyKey(airmail.server.public)
            let first = try await client.post("/v1/accounts").requireStatus(201)
            try await airmail.advanceClock("23h")
            #expect(try await client.post("/v1/accounts").json == first.json)
            try await airmail.advanceClock("1h")
            let later = try await client.post("/v1/accounts").requireStatus(201)
            #expect(later["account_id"] != first["account_id"])
            #expect(try await client.post("/v1/accounts").json == later.json)
        }
    }

    @Test func retryAfterRevocationReturnsNoSecret() async throws {
        try await Airmail.with { airmail in
            let server = airmail.server
            let adam = try Device(await addIdempotencyKey(server.public).post("/v1/accounts").json, on: server)
            let body: JSON = ["code": try await addIdempotencyKey(adam.http).post("/v1/invitations")["code"]]
            let redemptionClient = server.public.withHeader("Idempotency-Key", UUID().uuidString)
            let betty = try Device(await redemptionClient.post("/v1/invitations/redeem", body).json, on: server)
            try await betty.addDevice("Carl").http.post("/v1/devices/revoke-others").requireStatus(200)

            #expect(
                try await addIdempotencyKey(server.public).post("/v1/accounts").statusAndCode == "401 device_revoked")
            #expect(
                try await addIdempotencyKey(adam.http).post("/v1/invitations").statusAndCode == "401 device_revoked")
            #expect(
                try await redemptionClient.post("/v1/invitations/redeem", body).statusAndCode == "401 device_revoked")
        }
    }

    @Test func keyLengthMustBe22To255Characters() async throws {
        try await Airmail.with { airmail in
            for (length, status) in [(21, 422), (22, 201), (255, 201), (256, 422)] {
                let client = airmail.server.public.withHeader("Idempotency-Key", String(repeating: "k", count: length))
                let response = try await client.post("/v1/accounts")
                #expect(response.status == status, "\(length): \(response)")
            }
        }
    }
}
