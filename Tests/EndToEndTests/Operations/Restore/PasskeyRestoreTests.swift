import Foundation
import TestSupport
import Testing

struct PasskeyRestoreTests {
    @Test func restoreKeepsLivePasskeysAndRevivesNoEndedCredential() async throws {
        try await RecoveryFixture.with(TestAuthenticator.settings) { fixture in
            let authenticator = try await TestAuthenticator()
            let (adam, original) = (fixture.adam, fixture.airmail.server)
            let stolenPhone = try await adam.addDevice("Phone", kind: "device")
            let betty = try await adam.addDevice("Betty")
            let livePasskey = try await authenticator.registerCredential(on: adam)
            let bettysPasskey = try await authenticator.registerCredential(on: betty)
            let deletedPasskey = try await authenticator.registerCredential(on: betty)
            let usedKey = try await authenticator.registerCredential(on: betty, kind: "restore_key")
            let thiefsPasskey = try await authenticator.registerCredential(on: stolenPhone)
            let assertion = try await livePasskey.makeAssertion(options: original.fetchSignInOptions())
            try await fixture.backUpAndRestore {
                try await betty.http.delete("/v1/passkeys/\(deletedPasskey.passkeyID)").requireStatus(204)
                _ = try await usedKey.signIn(on: original)
                try await betty.signOut()
                let phone = try await Device(original.submitAssertion(assertion).requireStatus(201).json, on: original)
                for device in [adam, stolenPhone] { try await phone.revokeDevice(device).requireStatus(204) }
            } check: { server, run, feed in
                for expected: JSON in [3, 0] {
                    let report = try await run(["restore", "finish", "--events", feed]).requireSuccess().json
                    #expect(report["passkeys_removed"] == expected)
                }
                for ended in [deletedPasskey, usedKey, thiefsPasskey] {
                    try await expectSignInRejected(with: ended, on: server)
                }
                #expect(try await server.submitAssertion(assertion).statusAndCode == "401 passkey_invalid")
                #expect(try await livePasskey.signIn(on: server).memberID == adam.memberID)
                #expect(try await bettysPasskey.signIn(on: server).memberID == betty.memberID)
            }
        }
    }

    @Test func feedWithoutPasskeyEventsStillEndsRevokedDevicesPasskey() async throws {
        try await RecoveryFixture.with(TestAuthenticator.settings) { fixture in
            let stolenPhone = try await fixture.adam.addDevice("Phone", kind: "device")
            let passkey = try await TestAuthenticator().registerCredential(on: stolenPhone)
            try await stolenPhone.signOut()
            try await fixture.backUpAndRestore {
                try await fixture.adam.revokeDevice(stolenPhone).requireStatus(204)
            } check: { server, run, feed in
                let lines = try String(contentsOfFile: feed, encoding: .utf8).split(separator: "\n")
                try lines.filter { !$0.contains("passkey.") }.map { "\($0)\n" }.joined()
                    .write(toFile: feed, atomically: false, encoding: .utf8)
                try await run(["restore", "finish", "--events", feed]).requireSuccess()
                try await expectSignInRejected(with: passkey, on: server)
            }
        }
    }
}
