import AirmailWire
import Cryptography
import Foundation
import HTTPServer
import TestSupport
import Testing
import WebTokens

private struct VerifierFixture {
    static let claims: JSON = ["iss": "https://issuer.test", "aud": "us", "iat": 1000, "exp": 900_000, "sub": "ann"]

    let server: LoopbackServer
    let verifier: TokenVerifier

    init(publishing keys: [JSON]) async throws {
        server = try LoopbackServer()
        let published = JWKSCache(at: try #require(URL(string: server.url)))
        verifier = TokenVerifier(keys: published, issuers: ["https://issuer.test"], audience: "us")
        await publishKeys(keys)
    }

    func publishKeys(_ keys: [JSON]) async {
        let body = Array(JSON.object(["keys": .array(keys)]).text.utf8)
        await server.setResponder { _ in
            HTTPResponse(status: 200, headers: [("Cache-Control", "public, max-age=600")], body: body)
        }
    }

    func findVerificationError(_ token: String, at seconds: Int = 1000) async throws -> TokenVerifier.VerificationError?
    {
        do {
            #expect(try await verifier.verifyToken(token, at: Instant(seconds: seconds))["sub"] == .string("ann"))
            return nil
        } catch let rejection as TokenVerifier.VerificationError {
            return rejection
        }
    }
}

struct TokenVerifierTests {
    @Test func signatureRequiresPublishedKeyAndMatchingAlgorithm() async throws {
        let rsa = try await TestIssuer.makeRSAIssuer()
        let ecdsa = try await TestIssuer.makeP256Issuer()
        let other = try await TestIssuer.makeRSAIssuer()
        let fixture = try await VerifierFixture(publishing: [
            ["kty": "OKP"], rsa.jwk, ecdsa.jwk, other.jwk.with(["use": "enc"]),
        ])
        for issuer in [rsa, ecdsa] {
            #expect(try await fixture.findVerificationError(issuer.sign(VerifierFixture.claims)) == nil)
            #expect(
                try await fixture.findVerificationError(issuer.sign(VerifierFixture.claims, header: ["kid": .missing]))
                    == nil)
            #expect(
                try await fixture.findVerificationError(issuer.sign(VerifierFixture.claims, header: ["crit": ["b64"]]))
                    == .malformed)
            #expect(
                try await fixture.findVerificationError(
                    other.sign(VerifierFixture.claims, header: ["kid": issuer.jwk["kid"]])) == .wrongSignature)
        }
        for name: JSON in ["none", "HS256", .missing] {
            #expect(
                try await fixture.findVerificationError(rsa.sign(VerifierFixture.claims, header: ["alg": name]))
                    == .wrongAlgorithm)
        }
        #expect(
            try await fixture.findVerificationError(rsa.sign(VerifierFixture.claims, header: ["alg": "ES256"]))
                == .wrongSignature)
        #expect(try await fixture.findVerificationError(other.sign(VerifierFixture.claims)) == .unknownKey)
        let key = try #require(RSA.PrivateKey(pem: rsa.pem))
        let claims = try #require(JSONValue(objectIn: Array(VerifierFixture.claims.text.utf8))?.object)
        #expect(try await fixture.findVerificationError(JWS.signPayload(claims, header: [:], with: key)) == nil)
    }

    @Test func invalidClaimsAreRejected() async throws {
        let issuer = try await TestIssuer.makeP256Issuer()
        let fixture = try await VerifierFixture(publishing: [issuer.jwk])
        let cases: [(JSON, TokenVerifier.VerificationError?)] = [
            (["iss": "https://issuer.test/"], .wrongIssuer), (["iss": .missing], .wrongIssuer),
            (["aud": "US"], .wrongAudience), (["aud": .missing], .wrongAudience), (["aud": ["us"]], nil),
            (["aud": ["us", "them"]], .wrongAudience), (["aud": ["us", "them"], "azp": "us"], nil),
            (["exp": 1000], .expired), (["exp": 1001], nil), (["exp": .missing], .malformed),
            (["exp": "2000"], .malformed), (["iat": .missing], .malformed), (["iat": 1060], nil),
            (["iat": 1061], .notYetValid), (["nbf": 1061], .notYetValid),
        ]
        for (change, expected) in cases {
            #expect(
                try await fixture.findVerificationError(issuer.sign(VerifierFixture.claims.with(change))) == expected,
                "\(change)")
        }
    }

    @Test func keysAreRefetchedOnExpiryOrUnknownKeyIdWithCooldown() async throws {
        let old = try await TestIssuer.makeP256Issuer()
        let new = try await TestIssuer.makeP256Issuer()
        let fixture = try await VerifierFixture(publishing: [old.jwk])
        #expect(
            try await runConcurrently(20) { _ in
                try await fixture.findVerificationError(old.sign(VerifierFixture.claims))
            }.allSatisfy { $0 == nil })
        #expect(await fixture.server.requests.count == 1)
        await fixture.publishKeys([old.jwk, new.jwk])
        #expect(try await fixture.findVerificationError(new.sign(VerifierFixture.claims)) == nil)
        #expect(
            try await fixture.findVerificationError(new.sign(VerifierFixture.claims, header: ["kid": "other"]))
                == .unknownKey)
        #expect(await fixture.server.requests.count == 2)
        await fixture.publishKeys([new.jwk])
        #expect(try await fixture.findVerificationError(old.sign(VerifierFixture.claims), at: 1599) == nil)
        #expect(try await fixture.findVerificationError(old.sign(VerifierFixture.claims), at: 1600) == .unknownKey)
    }

    @Test func keySetWithoutUsableKeyThrowsFetchError() async throws {
        let weak = try await TestIssuer.makeRSAIssuer(bits: 1024)
        let strong = try await TestIssuer.makeRSAIssuer()
        #expect(RSA.PrivateKey(pem: weak.pem) == nil)
        let fixture = try await VerifierFixture(publishing: [weak.jwk, strong.jwk.with(["e": "AQ"])])
        for _ in 0..<2 {
            await #expect(throws: JWKSCache.FetchError.self) {
                try await fixture.findVerificationError(strong.sign(VerifierFixture.claims))
            }
        }
        #expect(await fixture.server.requests.count == 1)
        await fixture.publishKeys([strong.jwk])
        #expect(try await fixture.findVerificationError(strong.sign(VerifierFixture.claims), at: 1002) == nil)
    }
}
