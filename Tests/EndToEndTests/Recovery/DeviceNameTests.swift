import Foundation
import TestSupport
import Testing

@Suite struct DeviceNameTests {
    private func verifyDeviceName(_ name: String, _ fixture: RecoveryFixture) async throws -> Bool {
        let id = try await fixture.openCase(as: fixture.admin)
        return try await fixture.verifyCase(id, ["device_name": name, "envelope_name": "holidays"]).requireStatus(200)[
            "passed"]
            == true
    }

    /// Inserts `count` revoked devices named "Guest 1", "Guest 2" and so on.
    private func addRevokedDevices(_ count: Int, _ fixture: RecoveryFixture) async throws {
        _ = try await fixture.airmail.database.executeSQL(
            """
            INSERT INTO devices (id, account_id, member_id, token_hash, name, created_at, last_seen_at, revoked_at)
            SELECT gen_random_uuid(), '\(fixture.adam.accountID)', '\(fixture.adam.memberID)',
                   sha256(n::text::bytea), 'Guest ' || n, now(), now(), now()
            FROM generate_series(1, \(count)) AS n
            """)
    }

    /// Rebuilds `known_device_names` as an upgrade does: with migration 0015, then with a server's backfill.
    private func rebuildKnownNames(_ fixture: RecoveryFixture) async throws {
        let migration = try String(
            contentsOfFile: "\(TestPaths.repositoryRoot)/Migrations/0015_long_histories.sql", encoding: .utf8)
        let insertStatement = try #require(migration.components(separatedBy: "\n\n").last)
        _ = try await fixture.airmail.database.executeSQL("DELETE FROM known_device_names;\n\(insertStatement)")
        _ = try await fixture.airmail.addServer()
    }

    @Test func oldest1000NamesAndCurrentNamesAreAccepted() async throws {
        try await RecoveryFixture.with { fixture in
            try await addRevokedDevices(1010, fixture)
            try await rebuildKnownNames(fixture)
            for name in ["Passing", "Present"] {
                try await fixture.adam.http.patch("/v1/devices/\(fixture.adam.id)", ["name": .string(name)])
                    .requireStatus(200)
            }
            for name in ["guest 999", "Adam's phone", "GUEST 1", "present"] {
                #expect(try await verifyDeviceName(name, fixture))
            }
            for name in ["Guest 1000", "Passing", ""] { #expect(try await !verifyDeviceName(name, fixture)) }
            #expect(
                try await fixture.airmail.database.executeSQL("SELECT name FROM former_device_names") == "Adam’s Phone")
        }
    }

    @Test func repeatedRenamesDoNotExcludeOtherDeviceNames() async throws {
        try await RecoveryFixture.with(["AIRMAIL_RATE_LIMITS": "off"]) { fixture in
            for index in 1...200 {
                try await fixture.adam.http.patch("/v1/devices/\(fixture.adam.id)", ["name": "Junk \(index)"])
                    .requireStatus(200)
            }
            try await fixture.adam.http.patch("/v1/devices/\(fixture.adam.id)", ["name": "Hall"]).requireStatus(200)
            try await fixture.adam.revokeDevice(fixture.adam.addDevice("Kitchen")).requireStatus(204)
            #expect(try await verifyDeviceName("kitchen", fixture))
            #expect(try await verifyDeviceName("junk 199", fixture))
            #expect(try await !verifyDeviceName("junk 200", fixture))
        }
    }

    @Test func migrationKeepsOldestNamesWhenOverLimit() async throws {
        try await RecoveryFixture.with { fixture in
            try await fixture.adam.http.patch("/v1/devices/\(fixture.adam.id)", ["name": "Hall"]).requireStatus(200)
            try await addRevokedDevices(1010, fixture)
            try await rebuildKnownNames(fixture)
            for name in ["Adam's phone", "guest 998"] { #expect(try await verifyDeviceName(name, fixture)) }
            #expect(try await !verifyDeviceName("guest 999", fixture))
        }
    }

    @Test func deviceNameIsAskedOnlyAfterDeviceHadSpecificName() async throws {
        try await Airmail.with { airmail in
            let device = try await airmail.server.createAccount("iPhone")
            let key = device.registration["recovery_key"]
            let support = try await airmail.createOperator("sam", as: "support").http
            func fetchQuestionKinds() async throws -> JSON {
                try await support.post("/admin/v1/recoveries", ["recovery_key": key, "reason": "a call"])
                    .requireStatus(201)["kinds"]
            }
            try await device.http.patch("/v1/devices/\(device.id)", ["name": "iPad Air"]).requireStatus(200)
            #expect(try await fetchQuestionKinds() == [])
            for name: JSON in ["Küche", "iPad"] {
                try await device.http.patch("/v1/devices/\(device.id)", ["name": name]).requireStatus(200)
            }
            #expect(try await fetchQuestionKinds() == ["created_month", "device_name"])
        }
    }
}
