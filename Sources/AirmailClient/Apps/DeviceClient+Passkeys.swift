extension DeviceClient {
    /// Fetches the options with which the platform creates a credential for this device's member. They are valid for
    /// 10 minutes, and for one registration.
    public func passkeyRegistrationOptions(kind: Passkey.Kind = .passkey) async throws -> PasskeyOptions {
        let body = PasskeyOptionsRequest(kind: kind)
        let response: PasskeyOptionsResponse = try await send(APIRequest("POST", "v1/passkeys/options", body: body))
        return PasskeyOptions(json: response.options)
    }

    /// Registers a credential that was created with ``passkeyRegistrationOptions(kind:)``.
    ///
    /// Error codes: `passkey_invalid`, `passkey_limit`, `account_frozen`.
    @discardableResult
    public func registerPasskey(_ credential: PasskeyCredential) async throws -> Passkey {
        try await send(APIRequest("POST", "v1/passkeys", body: NewPasskey(credential: credential.json)))
    }

    /// Fetches the passkeys and restore keys of all members, oldest first.
    public func passkeys() async throws -> [Passkey] {
        try await (send(APIRequest("GET", "v1/passkeys")) as PasskeyList).passkeys
    }

    /// Deletes a passkey or a restore key. Devices that signed in with it stay signed in.
    public func deletePasskey(_ id: ID<Passkey>) async throws {
        try await sendIgnoringResponse(APIRequest("DELETE", "v1/passkeys/\(id)"))
    }

    /// Fetches the options with which the platform signs in. Requires no account.
    public func signInOptions(kind: Passkey.Kind = .passkey) async throws -> PasskeyOptions {
        let request = try APIRequest("POST", "v1/sign-in/options", body: PasskeyOptionsRequest(kind: kind))
        return PasskeyOptions(json: try await (sendAnonymously(request) as PasskeyOptionsResponse).options)
    }

    /// Signs in as a new device of the credential's member, and saves this device's token, replacing any existing
    /// token. After ``AirmailError/tryLater(_:)``, retry with the same `credential`.
    ///
    /// Error codes: `passkey_invalid`, `account_frozen`.
    public func signIn(with credential: PasskeyCredential, deviceName: String? = nil) async throws -> Membership {
        let body = PasskeySignIn(credential: credential.json, deviceName: deviceName)
        return try await joinAndSaveToken(APIRequest("POST", "v1/sign-in", body: body))
    }
}
