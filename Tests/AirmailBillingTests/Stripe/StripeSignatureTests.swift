import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography
import Testing

@Suite struct StripeSignatureTests {
    @Test(arguments: [
        "", "t=1", "v1=ab", "t=,v1=ab", "t=1.5,v1=ab", "t=99999999999999999999,v1=ab", "t=1,v0=ab", ",,=",
    ])
    func headerWithoutTimestampOrV1FailsToParse(header: String) {
        #expect(StripeSignature(header) == nil)
    }

    @Test(arguments: [(1000, true), (700, true), (699, false), (Int.min, false), (Int.max, true)])
    func signatureExpiresAfter300Seconds(signedAt: Int, isValid: Bool) throws {
        let mac = Digest.hmac(Array("\(signedAt).{}".utf8), key: Array("whsec_b".utf8)).hex
        let signature = try #require(StripeSignature("t=\(signedAt),v1=00,v1=\(mac)"))
        let check: Void? = try? signature.verify(
            Array("{}".utf8), secrets: ["whsec_a", "whsec_b"], at: Instant(seconds: 1000))
        #expect((check != nil) == isValid)
    }
}
