import AirmailClient
import Foundation
import TestSupport
import Testing

@Suite struct ClientPasskeyTests {
    private func decodeField(_ name: String, of credential: JSON) throws -> Data {
        Data(TestSigner.decodeBase64URL(try credential["response"][name].string))
    }

    @Test func passkeySignsInAndSavesTokenUntilDeleted() async throws {
        try await Airmail.with(TestAuthenticator.settings) { airmail in
            let oldPhone = try airmail.makeDeviceClient()
            let newPhone = try airmail.makeDeviceClient()
            let first = try await oldPhone.createAccount()
            try await oldPhone.renameMember(first.memberId, to: "John")
            let options = try await oldPhone.passkeyRegistrationOptions()
            #expect(options.relyingPartyId == "example.com" && options.userName == "John")
            let credential = try await TestAuthenticator().makeCredential(
                options: JSON(parsing: JSONEncoder().encode(options.json)))
            let registration = credential.makeRegistration()
            let passkey = try await oldPhone.registerPasskey(
                PasskeyCredential(
                    credentialId: Data(credential.id), clientDataJSON: decodeField("clientDataJSON", of: registration),
                    attestationObject: decodeField("attestationObject", of: registration)))
            #expect(try await oldPhone.passkeys() == [passkey])
            #expect(try await oldPhone.passkeyRegistrationOptions().excludedCredentialIds == [Data(credential.id)])
            try await oldPhone.revokeDevice(first.deviceId, evenIfLast: true)

            func signIn() async throws -> Membership {
                let challenge = try await TestSigner.encodeBase64URL(newPhone.signInOptions().challenge)
                let assertion = credential.makeAssertion(options: ["challenge": .string(challenge)])
                return try await newPhone.signIn(
                    with: PasskeyCredential(
                        credentialId: Data(credential.id), clientDataJSON: decodeField("clientDataJSON", of: assertion),
                        authenticatorData: decodeField("authenticatorData", of: assertion),
                        signature: decodeField("signature", of: assertion), userId: options.userId))
            }
            #expect(try await signIn().memberId == first.memberId)
            #expect(try await newPhone.account().notices.first?.passkeyId == passkey.passkeyId)
            try await newPhone.deletePasskey(passkey.passkeyId)
            #expect(try await describeOutcome { try await signIn() } == "refused passkey_invalid")
        }
    }
}
