import TestSupport
import Testing

/// Verifies how migration 0036 derives members from a release's devices and keys.
@Suite struct MemberMigrationTests {
    @Test(arguments: Release.all)
    func eachDeviceBecomesMemberAndKeylessMemberGetsKeyImmediately(release: Release) async throws {
        try await UpgradeFixture.with(release) { fixture in
            let adam = try fixture.makeDevice("adam")
            let betty = try fixture.makeDevice("betty")
            #expect(
                try await adam.fetchMembers().map { $0["device_ids"] } == [[.string(adam.id)], [.string(betty.id)]])
            #expect(try await adam.fetchAccount()["needs_recovery_key"] == .missing)
            #expect(try await betty.fetchAccount()["needs_recovery_key"] == true)
            let issued = try await betty.http.post("/v1/recovery-key").requireStatus(200)
            for (key, device) in try [(issued["recovery_key"].string, betty), (adam.recoveryKey, adam)] {
                let opened = try await fixture.admin.post(
                    "/admin/v1/recoveries", ["recovery_key": .string(key), "reason": "a call"]
                ).requireStatus(201)
                #expect([opened["member_id"], opened["admin_reason_codes"]] == [.string(device.memberID), []])
            }
            for (name, cause) in ["revoked": "member", "lost": "recovery"] {
                let memberID = try fixture.makeDevice(name).memberID
                #expect(try await fixture.admin.get("/admin/v1/members/\(memberID)")["removal_cause"] == .string(cause))
            }
            try await fixture.airmail.advanceClock("15d")
            try await fixture.airmail.runSweep("--confirm-clock").requireSuccess()
            let validation = try await fixture.sync.post(
                "/v1/tokens/validate", ["token": .string(fixture.makeDevice("leaving").token)])
            #expect(validation["reason"] == "removed")
        }
    }

    @Test func importedDevicesShareMemberAndReplacedKeyStaysReplaced() async throws {
        let release = try #require(Release.since3d98b4d.first)
        try await TestDatabase.withEmptyDatabase { database in
            try await database.executeSQL(release.readText("dump.sql"))
            // Devices 1 and 2 are imported tokens, 3 joined through the old login and was shown key 1, 4 was invited
            // and replaced that key with key 2, and 5 was invited and signed out.
            try await database.executeSQL(
                """
                INSERT INTO accounts (id, created_at, imported_at) VALUES (md5('account')::uuid, now(), now());
                INSERT INTO devices (id, account_id, name, token_hash, created_at, last_seen_at, is_imported, invited_by)
                SELECT md5('device' || n)::uuid, md5('account')::uuid, n, sha256(n::text::bytea), now(), now(), n <= 2,
                       CASE WHEN n >= 4 THEN md5('device1')::uuid END
                FROM generate_series(1, 5) AS n;
                UPDATE devices SET revoked_at = now(), revoked_by = id WHERE id = md5('device5')::uuid;
                INSERT INTO recovery_keys (id, account_id, key_hash, effective_at)
                SELECT md5('key' || n)::uuid, md5('account')::uuid, sha256(n::text::bytea), now()
                FROM generate_series(1, 2) AS n;
                INSERT INTO events (type, at, account_id, actor_device_id, data)
                VALUES ('recovery_key.replaced', now(), md5('account')::uuid, md5('device4')::uuid,
                        jsonb_build_object('key_id', md5('key2')::uuid, 'previous_key_id', md5('key1')::uuid));
                """)
            try await Program.run(
                [TestPaths.airmailBinary, "migrate"], environment: release.makeSettings(for: database)
            )
            .requireSuccess()
            let members = try await database.executeSQL(
                """
                SELECT (SELECT string_agg(name, ',' ORDER BY name) FROM devices WHERE member_id = members.id),
                       is_imported, removal_cause,
                       (SELECT superseded_at IS NULL FROM recovery_keys WHERE member_id = members.id)
                FROM members WHERE account_id = md5('account')::uuid ORDER BY position
                """)
            #expect(members == "1,2,3|t||f\n4|f||t\n5|f|left|")
        }
    }
}
