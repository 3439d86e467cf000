import AirmailWire

/// A parsed `AuthenticationResponseJSON` of a discoverable credential. The caller must check `challenge`, and call
/// `verify` and `checkSignCount`.
package struct Assertion: Sendable {
    package let credentialId: [UInt8]
    private let userHandle: [UInt8]
    private let signature: [UInt8]
    private let clientData: ClientData
    private let authenticatorData: AuthenticatorData

    package var challenge: [UInt8] { clientData.challenge }
    package var signCount: Int { authenticatorData.signCount }

    package init(_ json: JSONValue) throws(WebAuthnError) {
        let credential = try CredentialJSON(json)
        credentialId = credential.id
        clientData = try ClientData(
            encoding: credential.decodeResponseField("clientDataJSON"), expectedType: "webauthn.get")
        authenticatorData = try AuthenticatorData(encoding: credential.decodeResponseField("authenticatorData"))
        signature = try credential.decodeResponseField("signature")
        userHandle = try credential.decodeResponseField("userHandle")
    }

    /// Performs the checks of WebAuthn section 7.2 that depend on the relying party and the stored credential.
    package func verify(
        for relyingParty: RelyingParty, publicKey: COSEKey, userHandle expectedUserHandle: [UInt8],
        requiresUserVerification: Bool
    ) throws(WebAuthnError) {
        try relyingParty.checkCeremony(
            clientData, authenticatorData, requiresUserVerification: requiresUserVerification)
        try publicKey.verifySignature(signature, of: authenticatorData, clientData)
        // Registration proves no possession of the private key. Without this check, an attacker could register a
        // victim's deleted credential, and the victim would sign in to the attacker's account.
        guard userHandle == expectedUserHandle else {
            throw WebAuthnError("userHandle does not identify the credential's owner.")
        }
    }

    /// Requires the signature counter to increase, unless it stays 0, as a synced passkey's does.
    package func checkSignCount(after storedCount: Int) throws(WebAuthnError) {
        guard signCount > storedCount || storedCount == 0 else {
            throw WebAuthnError("The signature counter did not increase, so the authenticator may have been cloned.")
        }
    }
}
