import AirmailWire

/// An account at an OpenID Connect provider. Unlike an e-mail address, `issuer` and `subject` are never reassigned.
package struct ProviderIdentity: Codable, Sendable {
    package let issuer: String
    package let subject: String

    package init(issuer: String, claims: JSONValue) throws(RequestError) {
        guard let subject = claims["sub"]?.string, (1...255).contains(subject.utf8.count), !subject.utf8.contains(0)
        else { throw .unauthorized("The ID token has no valid sub claim (1 to 255 bytes of text).") }
        self.issuer = issuer
        self.subject = subject
    }
}

/// The e-mail address in an ID token or a UserInfo response, and whether the provider has verified it.
package struct EmailClaim: Sendable {
    private static let googleIssuer = "https://accounts.google.com"
    private static let gmailSuffixes = ["@gmail.com", "@googlemail.com"]

    package let address: StaffAddress
    /// A sentence that says why `address` does not identify its owner, or nil if `address` is verified.
    package let unverifiedReason: String?

    package init(issuer: String, claims: JSONValue) throws(RequestError) {
        guard let email = claims["email"]?.string else {
            throw .unauthorized("The identity provider sent no email claim. Ask an admin to enable that claim.")
        }
        guard let address = try? StaffAddress(email) else {
            throw .unauthorized("The identity provider's email claim is not a valid e-mail address.")
        }
        self.address = address
        // Google sets `email_verified` for any address that once received its mail, even if the owner has changed.
        let needsHostedDomain =
            issuer == Self.googleIssuer && !Self.gmailSuffixes.contains { address.text.hasSuffix($0) }
        if !Self.isClaimTrue(Self.verificationClaim(in: claims)) {
            unverifiedReason = "The identity provider does not say that your e-mail address is verified."
        } else if needsHostedDomain, (claims["hd"]?.string ?? "").isEmpty {
            unverifiedReason = "Your address is outside Gmail, and Google sent no hd (Workspace domain) claim."
        } else {
            unverifiedReason = nil
        }
    }

    /// Whether `claims` has both an address and its verification status.
    package static func isComplete(in claims: JSONValue) -> Bool {
        claims["email"]?.string != nil && verificationClaim(in: claims) != nil
    }

    /// Microsoft Entra ID sends `xms_edov` (e-mail domain owner verified) instead of `email_verified`.
    private static func verificationClaim(in claims: JSONValue) -> JSONValue? {
        claims["email_verified"] ?? claims["xms_edov"]
    }

    /// Some providers encode a Boolean claim as a string.
    private static func isClaimTrue(_ claim: JSONValue?) -> Bool {
        claim?.bool == true || ["true", "1"].contains(claim?.string ?? "")
    }
}
