import AirmailWire

/// A parsed `RegistrationResponseJSON`. The caller must check `challenge`, and call `verify`.
package struct Registration: Sendable {
    package let credentialId: [UInt8]
    package let publicKey: COSEKey
    private let clientData: ClientData
    private let authenticatorData: AuthenticatorData

    package var challenge: [UInt8] { clientData.challenge }
    package var signCount: Int { authenticatorData.signCount }

    package init(_ json: JSONValue) throws(WebAuthnError) {
        let credential = try CredentialJSON(json)
        credentialId = credential.id
        clientData = try ClientData(
            encoding: credential.decodeResponseField("clientDataJSON"), expectedType: "webauthn.create")
        guard let attestation = CBOR.parseValue(try credential.decodeResponseField("attestationObject")),
            let encoding = attestation["authData"]?.bytes
        else { throw WebAuthnError("attestationObject must be a CBOR map with authData.") }
        authenticatorData = try AuthenticatorData(encoding: encoding)
        guard let attested = authenticatorData.attestedCredential, attested.id == credential.id else {
            throw WebAuthnError("The authenticator data must contain the credential that rawId identifies.")
        }
        publicKey = try COSEKey(encoding: attested.publicKey)
        try verifyStatement(of: attestation)
    }

    /// Performs the checks of WebAuthn section 7.1 that depend on the relying party.
    package func verify(for relyingParty: RelyingParty, requiresUserVerification: Bool) throws(WebAuthnError) {
        try relyingParty.checkCeremony(
            clientData, authenticatorData, requiresUserVerification: requiresUserVerification)
    }

    /// Accepts the formats that a client returns for the attestation preference `none`, which leaves a packed self
    /// attestation unchanged (WebAuthn section 5.1.3).
    private func verifyStatement(of attestation: CBOR) throws(WebAuthnError) {
        let statement = attestation["attStmt"]
        if attestation["fmt"] == CBOR("none"), statement == .map([:]) { return }
        guard attestation["fmt"] == CBOR("packed"), statement?["x5c"] == nil,
            statement?["alg"]?.integer == publicKey.algorithm.rawValue, let signature = statement?["sig"]?.bytes
        else { throw WebAuthnError("The attestation must be none or a packed self attestation.") }
        try publicKey.verifySignature(signature, of: authenticatorData, clientData)
    }
}
