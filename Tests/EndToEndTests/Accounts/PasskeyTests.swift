import TestSupport
import Testing

/// Tests the ceremonies. `Tests/Interop/test_passkeys.py` covers altered ceremonies.
@Suite struct PasskeyTests {
    @Test func signInAddsDeviceToMemberAndNotifiesEveryDevice() async throws {
        try await PasskeyFixture.with { fixture in
            let adam = fixture.adam
            let betty = try await adam.addDevice("Betty")
            let credential = try await fixture.registerCredential(on: betty)
            let phone = try await credential.signIn(on: fixture.server)
            #expect(phone.memberID == betty.memberID && phone.registration["recovery_key"] == .missing)
            #expect(try await phone.validateToken()["account_id"] == .string(adam.accountID))

            let passkey = try #require(try await adam.fetchPasskeys().first)
            let ids = try ["member_id", "device_id", "registered_by"].map { try passkey[$0].string }
            #expect(ids == [betty.memberID, phone.id, betty.id] && passkey["last_used_at"] != .null)
            for device in [adam, betty, phone] {
                let notices = try await device.fetchAccount()["notices"].items.filter {
                    $0["passkey_kind"] == "passkey"
                }
                #expect(notices.map { $0["kind"] } == ["passkey_used", "passkey_added"])
                #expect(notices.map { $0["device_name"] } == ["New phone", "Betty"])
            }
            #expect(try await phone.fetchPasskeyOptions()["excludeCredentials"][0]["id"] == passkey["credential_id"])
            let export = try await adam.http.get("/v1/account/export").requireStatus(200)
            #expect(export["records"]["passkeys"][0]["passkey_id"] == passkey["passkey_id"])

            let path = "/v1/passkeys/\(credential.passkeyID)"
            let stranger = try await fixture.server.createAccount()
            #expect(try await stranger.http.delete(path).statusAndCode == "404 not_found")
            try await adam.http.delete(path).requireStatus(204)
            try await expectSignInRejected(with: credential, on: fixture.server)
            #expect(try await phone.fetchPasskeys() == [])
        }
    }

    @Test func challengeIsSingleUseAcrossInstancesAndExpires() async throws {
        try await PasskeyFixture.with { fixture in
            let credential = try await fixture.registerCredential(on: fixture.adam)
            let servers = try await [fixture.server, fixture.airmail.addServer(TestAuthenticator.settings)]
            let assertion = try await credential.makeAssertion(options: servers[0].fetchSignInOptions())
            let responses = try await runConcurrently(6) { try await servers[$0 % 2].submitAssertion(assertion) }
            #expect(responses.countsByStatus == ["201": 1, "401 passkey_invalid": 5])

            let first = try await credential.makeAssertion(options: servers[0].fetchSignInOptions())
            let second = try await credential.makeAssertion(options: servers[0].fetchSignInOptions())
            try await servers[1].submitAssertion(first).requireStatus(201)
            try await fixture.airmail.advanceClock("11m")
            #expect(try await servers[0].submitAssertion(second)["detail"].string.contains("expired"))
            #expect(try await fixture.airmail.database.executeSQL("SELECT count(*) FROM used_challenges") == "3")
        }
    }

    @Test func optionsAndFailedSignInsStoreNothing() async throws {
        try await PasskeyFixture.with { fixture in
            let unregistered = try await fixture.authenticator.makeCredential(
                options: fixture.adam.fetchPasskeyOptions())
            let query = "SELECT (SELECT count(*) FROM used_challenges), (SELECT count(*) FROM rate_limit_uses)"
            let rowCounts = try await fixture.airmail.database.executeSQL(query)
            for _ in 0..<12 { try await expectSignInRejected(with: unregistered, on: fixture.server) }
            for malformed: JSON in [[:], "text", ["type": "public-key", "id": "AA", "rawId": "AA", "response": 1]] {
                #expect(try await fixture.server.submitAssertion(malformed).statusAndCode == "401 passkey_invalid")
            }
            #expect(try await fixture.airmail.database.executeSQL(query) == rowCounts)
        }
    }

    @Test func registrationChallengeIsSingleUseAndBoundToDevice() async throws {
        try await PasskeyFixture.with { fixture in
            let adam = fixture.adam
            let stranger = try await fixture.server.createAccount()
            let options = try await adam.fetchPasskeyOptions()
            let credential = try fixture.authenticator.makeCredential(options: options)
            #expect(try await stranger.submitRegistration(of: credential).statusAndCode == "422 passkey_invalid")
            try await adam.submitRegistration(of: credential).requireStatus(201)
            let second = try fixture.authenticator.makeCredential(options: options)
            #expect(try await adam.submitRegistration(of: second).statusAndCode == "422 passkey_invalid")
            let assertion = try await credential.makeAssertion(options: adam.fetchPasskeyOptions())
            #expect(try await fixture.server.submitAssertion(assertion).statusAndCode == "401 passkey_invalid")
            #expect(try await adam.http.post("/v1/passkeys/options", ["kind": "password"])["field"] == "kind")
        }
    }

    @Test func copiedPublicKeyNeverSignsVictimInToAnotherAccount() async throws {
        try await PasskeyFixture.with { fixture in
            let credential = try await fixture.registerCredential(on: fixture.adam)
            let stranger = try await fixture.server.createAccount()
            var copy = try await fixture.authenticator.makeCredential(options: stranger.fetchPasskeyOptions())
            copy.id = credential.id
            #expect(try await stranger.submitRegistration(of: copy).statusAndCode == "422 passkey_invalid")
            try await fixture.adam.http.delete("/v1/passkeys/\(credential.passkeyID)").requireStatus(204)
            try await stranger.submitRegistration(of: copy).requireStatus(201)
            try await expectSignInRejected(with: credential, on: fixture.server)
        }
    }

    @Test func restoreKeyWorksOnceAndEndsWhenReplacedOrSignedOut() async throws {
        try await PasskeyFixture.with { fixture in
            let server = fixture.server
            let replacedKey = try await fixture.registerCredential(on: fixture.adam, kind: "restore_key")
            let key = try await fixture.registerCredential(on: fixture.adam, kind: "restore_key")
            try await expectSignInRejected(with: replacedKey, on: server)
            let wrongKind = try await key.makeAssertion(options: server.fetchSignInOptions(kind: "passkey"))
            #expect(try await server.submitAssertion(wrongKind).statusAndCode == "401 passkey_invalid")

            let responses = try await runConcurrently(4) { _ in try await key.requestSignIn(on: server) }
            #expect(responses.countsByStatus == ["201": 1, "401 passkey_invalid": 3])
            let phone = try Device(try #require(responses.first { $0.status == 201 }).json, on: server)
            let phoneKey = try await fixture.registerCredential(on: phone, kind: "restore_key")
            try await phone.signOut()
            try await expectSignInRejected(with: phoneKey, on: server)
            #expect(try await fixture.adam.fetchDevices().count == 1)
        }
    }

    @Test func retryReturnsSameDeviceAfterRestoreKeyIsConsumed() async throws {
        try await PasskeyFixture.with { fixture in
            let key = try await fixture.registerCredential(on: fixture.adam, kind: "restore_key")
            let assertion = try await key.makeAssertion(options: fixture.server.fetchSignInOptions(kind: key.kind))
            let client = fixture.server.public.withHeader("Idempotency-Key", "0123456789abcdef0123456789abcdef")
            let first = try await client.post("/v1/sign-in", ["credential": assertion]).requireStatus(201)
            #expect(try await client.post("/v1/sign-in", ["credential": assertion]).json == first.json)
        }
    }

    @Test func frozenAccountRejectsBothCeremoniesAndKeepsRestoreKey() async throws {
        try await PasskeyFixture.with { fixture in
            let adam = fixture.adam
            let key = try await fixture.registerCredential(on: adam, kind: "restore_key")
            let pending = try await fixture.authenticator.makeCredential(options: adam.fetchPasskeyOptions())
            let staff = try await fixture.airmail.createOperator("maria", as: "support")
            let path = "/admin/v1/accounts/\(adam.accountID)"
            try await staff.http.post("\(path)/freeze", ["reason": "a call"]).requireStatus(200)
            let responses = try await [
                adam.http.post("/v1/passkeys/options"), adam.submitRegistration(of: pending),
                key.requestSignIn(on: fixture.server),
            ]
            #expect(responses.countsByStatus == ["403 account_frozen": 3])
            try await staff.http.post("\(path)/unfreeze", ["reason": "a call"]).requireStatus(200)
            try await key.requestSignIn(on: fixture.server).requireStatus(201)
        }
    }

    @Test func memberLimitExcludesRestoreKeys() async throws {
        try await PasskeyFixture.with { fixture in
            let adam = fixture.adam
            let pending = try await fixture.authenticator.makeCredential(options: adam.fetchPasskeyOptions())
            for _ in 0..<50 { _ = try await fixture.registerCredential(on: adam) }
            let responses = try await [adam.http.post("/v1/passkeys/options"), adam.submitRegistration(of: pending)]
            #expect(responses.countsByStatus == ["409 passkey_limit": 2])
            _ = try await fixture.registerCredential(on: adam, kind: "restore_key")
        }
    }

    @Test func exhaustedSignInLimitSparesOlderPasskey() async throws {
        try await PasskeyFixture.with(["AIRMAIL_RATE_LIMITS": "on"]) { fixture in
            let ownersPasskey = try await fixture.registerCredential(on: fixture.adam)
            try await fixture.airmail.advanceClock("25h")
            let thiefsPasskey = try await fixture.registerCredential(on: fixture.adam)
            for _ in 0..<100 { _ = try await thiefsPasskey.signIn(on: fixture.server) }
            #expect(try await thiefsPasskey.requestSignIn(on: fixture.server).statusAndCode == "429 rate_limited")
            try await ownersPasskey.requestSignIn(on: fixture.server).requireStatus(201)
        }
    }

    @Test func unconfiguredServerRejectsCeremoniesAndListsCredentials() async throws {
        try await PasskeyFixture.with { fixture in
            _ = try await fixture.registerCredential(on: fixture.adam)
            let server = try await fixture.airmail.addServer(TestAuthenticator.settings.mapValues { _ in "" })
            let response = try await server.public.post("/v1/sign-in/options").requireStatus(404)
            #expect(try response["detail"].string.contains("AIRMAIL_PASSKEY_RP_ID"))
            #expect(try await fixture.adam.withServer(server).fetchPasskeys().count == 1)
        }
    }

    @Test(arguments: [
        ("RP_ID", "https://example.com"), ("RP_ID", "10.0.0.1"), ("RP_ID", ""), ("ORIGINS", "http://example.com"),
        ("ORIGINS", "*"), ("ORIGINS", "https://example.com/app"), ("ORIGINS", "android:apk-key-hash:AB:CD"),
    ])
    func invalidSettingIsReportedByName(name: String, value: String) async throws {
        try await withTemporaryDirectory { home in
            let settings = TestAuthenticator.settings.merging(["AIRMAIL_PASSKEY_\(name)": value]) { $1 }
            let result = try await runAirmailCommand(["serve"], settings, home: home)
            #expect(result.status == 1 && result.stderr.contains("AIRMAIL_PASSKEY_\(name)"))
        }
    }
}
