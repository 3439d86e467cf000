import Cryptography

/// A software WebAuthn authenticator with one ES256 key, which all of its credentials share.
package struct TestAuthenticator: Sendable {
    /// The server settings for which the authenticator's ceremonies are valid.
    package static let settings = [
        "AIRMAIL_PASSKEY_RP_ID": "example.com", "AIRMAIL_PASSKEY_ORIGINS": "https://example.com,\(androidOrigin)",
    ]
    static let androidOrigin = "android:apk-key-hash:" + TestSigner.encodeBase64URL(Digest.sha256("certificate"))

    private let privateKey: P256.PrivateKey
    let coseKey: [UInt8]

    package init() async throws {
        let issuer = try await TestIssuer.makeP256Issuer()
        guard let key = P256.PrivateKey(pem: issuer.pem) else { throw TestSupportError("The PEM key is invalid.") }
        privateKey = key
        // The CBOR map {kty: EC2, alg: ES256, crv: P-256, x: …, y: …}.
        var encoding: [UInt8] = [0xA5, 0x01, 0x02, 0x03, 0x26, 0x20, 0x01]
        for (label, name): (UInt8, String) in [(0x21, "x"), (0x22, "y")] {
            encoding += [label, 0x58, 32]
            encoding += TestSigner.decodeBase64URL(try issuer.jwk[name].string)
        }
        coseKey = encoding
    }

    /// Creates a credential for the `options` of a registration.
    package func makeCredential(options: JSON) throws -> TestCredential {
        let isPasskey = options["authenticatorSelection"]["userVerification"] == "required"
        return TestCredential(
            authenticator: self, kind: isPasskey ? "passkey" : "restore_key", userHandle: options["user"]["id"],
            creationOptions: options)
    }

    /// Creates a credential, and registers it with the token of `device`.
    package func registerCredential(on device: Device, kind: String = "passkey") async throws -> TestCredential {
        var credential = try await makeCredential(options: device.fetchPasskeyOptions(kind: kind))
        credential.passkeyID = try await device.submitRegistration(of: credential).requireStatus(201)["passkey_id"]
            .string
        return credential
    }

    /// Returns an ECDSA signature in DER format.
    func signMessage(_ message: [UInt8]) -> [UInt8] {
        let signature = privateKey.sign(message)
        var integers: [UInt8] = []
        for number in [signature[..<32], signature[32...]] {
            var bytes = Array(number.drop { $0 == 0 })
            if bytes.first ?? 0x80 >= 0x80 { bytes.insert(0, at: 0) }
            integers += [0x02, UInt8(bytes.count)] + bytes
        }
        return [0x30, UInt8(integers.count)] + integers
    }
}

/// A discoverable credential whose signature counter stays 0, like a synced passkey's.
package struct TestCredential: Sendable {
    let authenticator: TestAuthenticator
    package let kind: String
    let userHandle: JSON
    let creationOptions: JSON
    package var id = Random.generateBytes(16)
    /// The server's id for the credential, set by `registerCredential`.
    package var passkeyID = ""

    /// Returns a `RegistrationResponseJSON`.
    package func makeRegistration() -> JSON {
        var authenticatorData = makeAuthenticatorData(extraFlags: 0x40)
        authenticatorData += [UInt8](repeating: 0, count: 17) + [UInt8(id.count)]
        authenticatorData += id + authenticator.coseKey
        // The CBOR map {"fmt": "none", "attStmt": {}, "authData": …}.
        var attestation: [UInt8] = [0xA3]
        for text in ["fmt", "none", "attStmt", "authData"] {
            attestation += [0x60 + UInt8(text.utf8.count)] + Array(text.utf8)
            if text == "attStmt" { attestation.append(0xA0) }
        }
        attestation += [0x58, UInt8(authenticatorData.count)] + authenticatorData
        let clientData = makeClientData(type: "webauthn.create", options: creationOptions)
        return wrapResponse([
            "clientDataJSON": Self.encodeBytes(clientData), "attestationObject": Self.encodeBytes(attestation),
        ])
    }

    /// Returns an `AuthenticationResponseJSON` for the `options` of a sign-in.
    package func makeAssertion(options: JSON) -> JSON {
        let authenticatorData = makeAuthenticatorData(extraFlags: 0)
        let clientData = makeClientData(type: "webauthn.get", options: options)
        return wrapResponse([
            "clientDataJSON": Self.encodeBytes(clientData), "authenticatorData": Self.encodeBytes(authenticatorData),
            "signature": Self.encodeBytes(authenticator.signMessage(authenticatorData + Digest.sha256(clientData))),
            "userHandle": userHandle,
        ])
    }

    /// Performs a complete sign-in, and returns its response.
    package func requestSignIn(on server: Server) async throws -> TestResponse {
        try await server.submitAssertion(makeAssertion(options: server.fetchSignInOptions(kind: kind)))
    }

    package func signIn(on server: Server) async throws -> Device {
        try Device(await requestSignIn(on: server).requireStatus(201).json, on: server)
    }

    /// Sets the flags UP and BE, and for a passkey also UV and BS.
    private func makeAuthenticatorData(extraFlags: UInt8) -> [UInt8] {
        let flags: UInt8 = kind == "passkey" ? 0x1D : 0x09
        return Digest.sha256("example.com") + [flags | extraFlags, 0, 0, 0, 0]
    }

    private func makeClientData(type: JSON, options: JSON) -> [UInt8] {
        let origin = kind == "passkey" ? "https://example.com" : TestAuthenticator.androidOrigin
        let clientData: JSON = ["type": type, "challenge": options["challenge"], "origin": .string(origin)]
        return Array(clientData.text.utf8)
    }

    private func wrapResponse(_ response: JSON) -> JSON {
        ["id": Self.encodeBytes(id), "rawId": Self.encodeBytes(id), "type": "public-key", "response": response]
    }

    private static func encodeBytes(_ bytes: [UInt8]) -> JSON { .string(TestSigner.encodeBase64URL(bytes)) }
}

extension Device {
    package func fetchPasskeyOptions(kind: String = "passkey") async throws -> JSON {
        try await http.post("/v1/passkeys/options", ["kind": .string(kind)]).requireStatus(200)["options"]
    }

    package func submitRegistration(of credential: TestCredential) async throws -> TestResponse {
        try await http.post("/v1/passkeys", ["credential": credential.makeRegistration()])
    }

    package func fetchPasskeys() async throws -> [JSON] {
        try await http.get("/v1/passkeys").requireStatus(200)["passkeys"].items
    }

    package func signOut() async throws {
        try await http.delete("/v1/devices/\(id)?confirm=true").requireStatus(204)
    }
}

extension Server {
    package func fetchSignInOptions(kind: String = "passkey") async throws -> JSON {
        try await self.public.post("/v1/sign-in/options", ["kind": .string(kind)]).requireStatus(200)["options"]
    }

    package func submitAssertion(_ assertion: JSON) async throws -> TestResponse {
        try await self.public.post("/v1/sign-in", ["credential": assertion, "device_name": "New phone"])
    }
}
