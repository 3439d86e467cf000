import TestSupport
import Testing

/// Tests which changes to devices and members end a passkey.
@Suite struct PasskeyRevocationTests {
    private func fetchSignedOutIDs(as device: Device) async throws -> [String] {
        try await device.fetchDevices().filter { $0["signed_out"] == true }.map { try $0["device_id"].string }
    }

    @Test(arguments: [false, true])
    func passkeyAddedOnStolenPhoneEndsWithThatPhone(thiefSignsOut: Bool) async throws {
        try await PasskeyFixture.with { fixture in
            let stolenPhone = try await fixture.adam.addDevice("Phone", kind: "device")
            let passkey = try await fixture.registerCredential(on: stolenPhone)
            try await passkey.signIn(on: fixture.server).signOut()
            if thiefSignsOut { try await stolenPhone.signOut() }
            try await fixture.adam.revokeDevice(stolenPhone).requireStatus(204)
            try await expectSignInRejected(with: passkey, on: fixture.server)
            #expect(try await fixture.adam.fetchDevices().count == 1)
        }
    }

    @Test(arguments: [false, true])
    func replacingOwnPhoneKeepsOnlyPasskeyInUse(revokesAllOthers: Bool) async throws {
        try await PasskeyFixture.with { fixture in
            let passkey = try await fixture.registerCredential(on: fixture.adam)
            let otherPasskey = try await fixture.registerCredential(on: fixture.adam)
            let tablet = try await fixture.adam.addDevice("Tablet", kind: "device")
            let tabletPasskey = try await fixture.registerCredential(on: tablet)
            try await tablet.signOut()
            let phone = try await passkey.signIn(on: fixture.server)
            if revokesAllOthers {
                #expect(try await phone.http.post("/v1/devices/revoke-others")["revoked"] == 2)
            } else {
                for device in [fixture.adam, tablet] { try await phone.revokeDevice(device).requireStatus(204) }
            }
            for ended in [otherPasskey, tabletPasskey] {
                try await expectSignInRejected(with: ended, on: fixture.server)
            }
            let laptop = try await passkey.signIn(on: fixture.server)
            // A repeated revocation of the registering device changes nothing.
            try await phone.revokeDevice(fixture.adam).requireStatus(204)
            #expect(try await laptop.fetchPasskeys().map { $0["registered_by"] } == [.null])
        }
    }

    @Test func signedOutDeviceIsListedUntilRevoked() async throws {
        try await PasskeyFixture.with { fixture in
            let adam = fixture.adam
            let betty = try await adam.addDevice("Betty")
            let passkey = try await fixture.registerCredential(on: betty)
            try await betty.signOut()
            #expect(try await betty.validateToken()["valid"] == false)
            #expect(try await fetchSignedOutIDs(as: adam) == [betty.id])

            let phone = try await passkey.signIn(on: fixture.server)
            #expect(try await fetchSignedOutIDs(as: adam) == [])
            let tablet = try await phone.addDevice("Tablet", kind: "device")
            try await phone.signOut()
            try await adam.revokeDevice(tablet).requireStatus(204)
            #expect(try await adam.fetchMembers().count == 2)
            #expect(try await fetchSignedOutIDs(as: adam) == [phone.id])

            try await adam.revokeDevice(phone).requireStatus(204)
            #expect(try await adam.fetchMembers().count == 1)
            try await expectSignInRejected(with: passkey, on: fixture.server)
        }
    }

    @Test(arguments: ["remove", "leave", "revoke-others"])
    func memberRemovalEndsAllCredentials(method: String) async throws {
        try await PasskeyFixture.with { fixture in
            let betty = try await fixture.adam.addDevice("Betty")
            let tablet = try await betty.addDevice("Tablet", kind: "device")
            let credentials = try await [
                fixture.registerCredential(on: betty), fixture.registerCredential(on: betty, kind: "restore_key"),
                fixture.registerCredential(on: tablet),
            ]
            try await tablet.signOut()
            if method == "revoke-others" {
                try await fixture.adam.http.post("/v1/devices/revoke-others").requireStatus(200)
            } else {
                try await (method == "leave" ? betty : fixture.adam).removeMember(betty).requireStatus(204)
            }
            for credential in credentials { try await expectSignInRejected(with: credential, on: fixture.server) }
        }
    }

    @Test func deviceLimitReplacesMembersLeastRecentlyUsedDevice() async throws {
        try await PasskeyFixture.with(["AIRMAIL_MAX_DEVICES": "3"]) { fixture in
            let adam = fixture.adam
            let betty = try await adam.addDevice("Betty")
            let laptop = try await adam.addDevice("Laptop", kind: "device")
            let passkey = try await fixture.registerCredential(on: adam)
            let laptopPasskey = try await fixture.registerCredential(on: laptop)
            let bettysPasskey = try await fixture.registerCredential(on: betty)
            try await fixture.airmail.advanceClock("1h")
            _ = try await adam.fetchAccount()
            let phone = try await passkey.signIn(on: fixture.server)
            #expect(try await fetchSignedOutIDs(as: phone) == [laptop.id])
            #expect(try await phone.fetchDevices().count == 4)
            let newLaptop = try await laptopPasskey.signIn(on: fixture.server)

            // A member with no device exceeds the limit, and evicts nobody.
            try await betty.signOut()
            _ = try await newLaptop.addDevice("Carl")
            let bettysPhone = try await bettysPasskey.signIn(on: fixture.server)
            #expect(try await bettysPhone.fetchDevices().count { $0["signed_out"] == false } == 4)
        }
    }

    @Test func supportSeesPasskeyAndRevokesSignedOutDevice() async throws {
        try await PasskeyFixture.with { fixture in
            let adam = fixture.adam
            let passkey = try await fixture.registerCredential(on: adam)
            try await adam.signOut()
            let staff = try await fixture.airmail.createOperator("maria", as: "support")
            #expect(try await staff.runCommand("account", "show", adam.accountID).stdout.contains("Passkeys"))
            let page = try await staff.signIn().openPage("/console/accounts/\(adam.accountID)")
            #expect(page.visibleText.contains("Passkeys") && page.links.contains("/console/devices/\(adam.id)/revoke"))
            try await staff.runCommand("device", "revoke", adam.id, "--reason", "stolen", "--yes").requireSuccess()
            try await expectSignInRejected(with: passkey, on: fixture.server)
        }
    }

    @Test func accountRemovalDeletesCredentials() async throws {
        try await PasskeyFixture.with { fixture in
            let passkey = try await fixture.registerCredential(on: fixture.adam)
            try await fixture.adam.http.post("/v1/account/erasure").requireStatus(202)
            for _ in 0..<3 {
                try await fixture.airmail.runCommand("sweep").requireSuccess()
                try await fixture.airmail.advanceClock("5d")
            }
            try await fixture.airmail.runCommand("sweep").requireSuccess()
            try await expectSignInRejected(with: passkey, on: fixture.server)
            let query = "SELECT (SELECT count(*) FROM passkeys) + (SELECT count(*) FROM used_challenges)"
            #expect(try await fixture.airmail.database.executeSQL(query) == "0")
        }
    }

    @Test func recoveryAndUndoEndOnlyTheRecoveredMembersPasskeys() async throws {
        try await RecoveryFixture.with(TestAuthenticator.settings) { fixture in
            let authenticator = try await TestAuthenticator()
            let server = fixture.airmail.server
            let bettysPasskey = try await authenticator.registerCredential(on: fixture.adam.addDevice("Betty"))
            let oldPasskey = try await authenticator.registerCredential(on: fixture.adam)
            let caseID = try await fixture.openVerifiedCase()
            let approval = try await fixture.admin.post(
                "/admin/v1/recoveries/\(caseID)/approve",
                ["reason": "a call", "waive_wait": true, "keep_devices": true])
            let impostor = try await fixture.redeemApproval(approval)
            try await expectSignInRejected(with: oldPasskey, on: server)

            let ownersPasskey = try await authenticator.registerCredential(on: fixture.adam)
            let impostorsPasskey = try await authenticator.registerCredential(on: impostor)
            try await impostorsPasskey.signIn(on: server).signOut()
            try await impostor.signOut()
            try await fixture.admin.post("/admin/v1/recoveries/\(caseID)/undo", ["reason": "a call"]).requireStatus(200)
            try await expectSignInRejected(with: impostorsPasskey, on: server)
            for passkey in [bettysPasskey, ownersPasskey] {
                try await passkey.requestSignIn(on: server).requireStatus(201)
            }
        }
    }

    @Test func undoKeepsMemberWhoseSignedOutDeviceHoldsPasskey() async throws {
        try await RecoveryFixture.with(TestAuthenticator.settings) { fixture in
            let caseID = try await fixture.openVerifiedCase()
            let approval = try await fixture.admin.post(
                "/admin/v1/recoveries/\(caseID)/approve",
                ["reason": "a call", "waive_wait": true, "keep_devices": true])
            let impostor = try await fixture.redeemApproval(approval)
            let ownersPasskey = try await TestAuthenticator().registerCredential(on: fixture.adam)
            try await fixture.adam.signOut()
            try await fixture.admin.post("/admin/v1/recoveries/\(caseID)/undo", ["reason": "a call"]).requireStatus(200)
            #expect(try await impostor.validateToken()["valid"] == false)
            #expect(try await ownersPasskey.signIn(on: fixture.airmail.server).memberID == fixture.adam.memberID)
        }
    }

    @Test func recoveryWaitsWhileSignedOutDeviceHoldsPasskey() async throws {
        let settings = TestAuthenticator.settings.merging(["AIRMAIL_RECOVERY_WAIT": "24h"]) { $1 }
        try await RecoveryFixture.with(settings) { fixture in
            _ = try await TestAuthenticator().registerCredential(on: fixture.adam)
            try await fixture.adam.signOut()
            let path = "/admin/v1/recoveries/\(try await fixture.openVerifiedCase())/approve"
            try await fixture.support.post(path, ["reason": "a call"]).requireStatus(409)
            try await fixture.airmail.advanceClock("25h")
            try await fixture.support.post(path, ["reason": "a call"]).requireStatus(200)
        }
    }
}
