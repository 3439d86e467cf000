import AirmailDomain
import AirmailWire
import Testing

@Suite struct EmailClaimTests {
    private func isVerified(_ email: String, issuer: String, claims: [String: JSONValue]) throws -> Bool {
        var allClaims = claims
        allClaims["email"] = .string(email)
        return try EmailClaim(issuer: issuer, claims: .object(allClaims)).unverifiedReason == nil
    }

    @Test func googleAddressOutsideGmailRequiresHostedDomain() throws {
        let issuer = "https://accounts.google.com"
        let consumer: [String: JSONValue] = ["email_verified": .bool(true)]
        let workspace: [String: JSONValue] = ["email_verified": .bool(true), "hd": .string("example.com")]
        #expect(try isVerified("maria@Gmail.com", issuer: issuer, claims: consumer))
        #expect(try isVerified("maria@example.com", issuer: issuer, claims: workspace))
        #expect(try isVerified("maria@example.com", issuer: issuer, claims: consumer) == false)
        #expect(try isVerified("maria@notgmail.com", issuer: issuer, claims: consumer) == false)
        #expect(try isVerified("maria@gmail.com", issuer: issuer, claims: [:]) == false)
        #expect(try isVerified("maria@example.com", issuer: "https://id.example.com", claims: consumer))
    }

    @Test func entraDomainOwnerClaimVerifiesAddress() throws {
        let issuer = "https://login.microsoftonline.com/tenant/v2.0"
        let conflicting: [String: JSONValue] = ["xms_edov": .bool(true), "email_verified": .bool(false)]
        #expect(try isVerified("maria@example.com", issuer: issuer, claims: ["xms_edov": .bool(true)]))
        #expect(try isVerified("maria@example.com", issuer: issuer, claims: ["xms_edov": .string("1")]))
        #expect(try isVerified("maria@example.com", issuer: issuer, claims: ["xms_edov": .bool(false)]) == false)
        #expect(try isVerified("maria@example.com", issuer: issuer, claims: conflicting) == false)
    }
}
