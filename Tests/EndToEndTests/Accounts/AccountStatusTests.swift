import Foundation
import TestSupport
import Testing

@Suite struct AccountStatusTests {
    @Test func statusReturnsSameSubscriptionAsDeviceEndpoint() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.public.post("/v1/accounts").requireStatus(201)
            let device = airmail.server.public.withBearerToken(try adam["device_token"].string)
            let path = "/v1/accounts/\(try adam["account_id"].string.uppercased())"
            #expect(try await airmail.server.sync.get(path)["subscription"]["access"] == "full")
            try await airmail.advanceClock("15d")
            let expected: JSON = [
                "account_id": adam["account_id"], "frozen": false,
                "subscription": try await device.get("/v1/account")["subscription"],
            ]
            #expect(expected["subscription"]["access"] == "read_only")
            #expect(try await airmail.server.sync.get(path).json == expected)
        }
    }

    @Test func statusDistinguishesFrozenRemovedAndUnknownAccounts() async throws {
        try await Airmail.with { airmail in
            let id = try await airmail.server.public.post("/v1/accounts")["account_id"].string
            let key = try await airmail.runCommand("operator", "add", "ada", "--role", "admin", "--json").json["key"]
                .string
            let admin = airmail.server.internal.withBearerToken(key)
            try await admin.post("/admin/v1/accounts/\(id)/freeze", ["reason": "Stolen"]).requireStatus(200)
            let frozen = try await airmail.server.sync.get("/v1/accounts/\(id)")
            #expect(frozen["frozen"] == true && frozen["subscription"]["access"] == "none")

            try await admin.post("/admin/v1/accounts/\(id)/unfreeze", ["reason": "Found"]).requireStatus(200)
            try await admin.post("/admin/v1/accounts/\(id)/erase", ["reason": "Asked"]).requireStatus(202)
            try await airmail.advanceClock("31d")
            #expect(try await airmail.runCommand("sweep").status == 0)
            #expect(try await airmail.server.sync.get("/v1/accounts/\(id)")["subscription"]["state"] == "removed")
            for unknownID in [UUID().uuidString, String(id.prefix(8))] {
                #expect(try await airmail.server.sync.get("/v1/accounts/\(unknownID)").statusAndCode == "404 not_found")
            }
        }
    }

    @Test func statusRequiresServiceKeyAndInternalListener() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.public.post("/v1/accounts")
            let path = "/v1/accounts/\(try adam["account_id"].string)"
            #expect(try await airmail.server.internal.get(path).status == 401)
            for invalidKey in ["ams_wrong", try adam["device_token"].string] {
                #expect(
                    try await airmail.server.internal.withBearerToken(invalidKey).get(path).statusAndCode
                        == "401 unauthorized")
            }
            #expect(try await airmail.server.public.withBearerToken(airmail.serviceKey).get(path).status == 404)
        }
    }
}
