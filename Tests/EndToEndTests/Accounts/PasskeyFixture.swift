import TestSupport
import Testing

/// A server with passkeys enabled, and an account whose only member is Adam.
struct PasskeyFixture {
    let airmail: Airmail
    let adam: Device
    let authenticator: TestAuthenticator

    var server: Server { airmail.server }

    static func with(_ settings: [String: String] = [:], _ body: (PasskeyFixture) async throws -> Void) async throws {
        try await Airmail.with(TestAuthenticator.settings.merging(settings) { $1 }) { airmail in
            try await body(
                PasskeyFixture(
                    airmail: airmail, adam: airmail.server.createAccount(), authenticator: TestAuthenticator()))
        }
    }

    func registerCredential(on device: Device, kind: String = "passkey") async throws -> TestCredential {
        try await authenticator.registerCredential(on: device, kind: kind)
    }
}

func expectSignInRejected(
    with credential: TestCredential, on server: Server, sourceLocation: SourceLocation = #_sourceLocation
) async throws {
    let response = try await credential.requestSignIn(on: server)
    #expect(response.statusAndCode == "401 passkey_invalid", sourceLocation: sourceLocation)
}
