/// The options of a WebAuthn registration or sign-in.
public struct PasskeyOptions: Sendable, Equatable {
    /// A `PublicKeyCredentialCreationOptionsJSON` or `PublicKeyCredentialRequestOptionsJSON`.
    public let json: JSONValue

    public var relyingPartyId: String { (json["rpId"] ?? json["rp"]?["id"])?.string ?? "" }
    public var challenge: Data { Self.decodeBytes(json["challenge"]) }
    /// The user handle. Empty in sign-in options.
    public var userId: Data { Self.decodeBytes(json["user"]?["id"]) }
    /// The label that the platform shows for the credential. Empty in sign-in options.
    public var userName: String { json["user"]?["name"]?.string ?? "" }
    /// The member's existing passkeys, which a registration must not overwrite.
    public var excludedCredentialIds: [Data] {
        (json["excludeCredentials"]?.array ?? []).map { Self.decodeBytes($0["id"]) }
    }

    private static func decodeBytes(_ value: JSONValue?) -> Data {
        Data(value?.string.flatMap { Base64URL.decode($0.utf8) } ?? [])
    }
}

/// The platform's response to ``PasskeyOptions``.
public struct PasskeyCredential: Sendable, Equatable {
    let json: JSONValue

    /// Wraps a `RegistrationResponseJSON` or `AuthenticationResponseJSON`. Drops the extension results, which can
    /// contain secrets.
    public init(json: JSONValue) {
        self.json = .object((json.object ?? [:]).merging(["clientExtensionResults": .object([:])]) { $1 })
    }

    /// Creates the response of a registration.
    public init(credentialId: Data, clientDataJSON: Data, attestationObject: Data) {
        self.init(credentialId, response: ["clientDataJSON": clientDataJSON, "attestationObject": attestationObject])
    }

    /// Creates the response of a sign-in.
    public init(credentialId: Data, clientDataJSON: Data, authenticatorData: Data, signature: Data, userId: Data) {
        self.init(
            credentialId,
            response: [
                "clientDataJSON": clientDataJSON, "authenticatorData": authenticatorData, "signature": signature,
                "userHandle": userId,
            ])
    }

    private init(_ credentialId: Data, response: [String: Data]) {
        let id = JSONValue(base64URLEncoding: credentialId)
        self.init(
            json: .object([
                "id": id, "rawId": id, "type": .string("public-key"),
                "response": .object(response.mapValues { JSONValue(base64URLEncoding: $0) }),
            ]))
    }
}
