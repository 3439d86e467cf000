import TestSupport
import Testing

@Suite struct ServiceKeyCommandTests {
    @Test func keyAuthenticatesUntilRevoked() async throws {
        try await Airmail.with { airmail in
            let key = String(
                try await airmail.runCommand("service-key", "add", "eu").requireSuccess().stdout.dropLast())
            let fetchValidationStatus = {
                try await airmail.server.internal.withBearerToken(key).post("/v1/tokens/validate", ["token": "x"])
                    .status
            }
            #expect(try await fetchValidationStatus() == 200)

            try await airmail.runCommand("service-key", "revoke", "eu").requireSuccess()
            try await waitUntil("the key is refused") { try await fetchValidationStatus() == 401 }
            #expect(try await airmail.server.validateToken("x")["reason"] == "unknown")

            let listing = try await airmail.runCommand("service-key", "list", "--json")
            let isActive = try listing.json["service_keys"].items.map {
                (try $0["name"].string, $0["revoked_at"] == .null)
            }
            #expect(Dictionary(uniqueKeysWithValues: isActive) == ["eu": false, "tests": true])
            #expect(!listing.stdout.contains(key))
        }
    }

    @Test func nameIsReusableOnlyAfterRevocation() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            #expect(
                try await database.runAirmailCommand("service-key", "revoke", "eu").statusAndErrorCode == "1 not_found")
            let first = try await database.runAirmailCommand("service-key", "add", "eu").json["key"].string
            #expect(
                try await database.runAirmailCommand("service-key", "add", "eu").statusAndErrorCode == "1 name_in_use")
            try await database.runAirmailCommand("service-key", "revoke", "eu", "--yes").requireSuccess()
            #expect(try await database.runAirmailCommand("service-key", "add", "eu").json["key"].string != first)
        }
    }

    @Test func controlCharactersInNameAreRejectedOrEscaped() async throws {
        try await TestDatabase.withMigratedDatabase { database in
            #expect(
                try await database.runAirmailCommand("service-key", "add", "a\u{1B}[2J").statusAndErrorCode
                    == "1 invalid_field")
            try await database.runAirmailCommand("service-key", "add", "'; --\u{202E}").requireSuccess()
            let list = try await Program.run(
                [TestPaths.airmailBinary, "service-key", "list"], environment: database.settings)
            #expect(list.stdout.contains(#"'; --\u{202E}"#))
        }
    }
}
