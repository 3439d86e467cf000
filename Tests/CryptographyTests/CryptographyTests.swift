import Cryptography
import Testing

struct CryptographyTests {
    /// The expected values come from `openssl dgst -sha256`, with and without `-hmac key`.
    @Test func digestsMatchOpenSSL() {
        #expect(Digest.sha256("airmail").hex == "af180f60b15784ec6945afa8bc8951f9b9f4c333e8b65c45ef74ddf91180c7ae")
        #expect(
            Digest.hmac(Array("airmail".utf8), key: Array("key".utf8)).hex
                == "1f33cef4dfb48c034f460341cb00b2502f1db13a016320e7a220d742a165edd3")
    }

    @Test(arguments: [0, 1, 1000]) func decryptionRequiresSameKey(length: Int) {
        let key = SymmetricKey(secret: Random.generateBytes(32), purpose: "test")
        let plaintext = [UInt8](repeating: 7, count: length)
        #expect(key.open(key.seal(plaintext)) == plaintext)
        #expect(key.deriveKey(for: "other").open(key.seal(plaintext)) == nil)
        #expect(key.seal(plaintext) != key.seal(plaintext))
    }

    @Test func modifiedCiphertextFailsAuthentication() {
        let key = SymmetricKey(secret: Random.generateBytes(32), purpose: "test")
        let sealed = key.seal([1, 2, 3])
        for index in sealed.indices {
            var altered = sealed
            altered[index] ^= 1
            #expect(key.open(altered) == nil)
            #expect(key.open(Array(sealed.prefix(index))) == nil)
        }
    }

    @Test func hexDecodingRejectsInvalidInput() {
        #expect([UInt8](hex: "00fFa1") == [0, 255, 161])
        #expect(["abc", "zz", "+1", "é"].compactMap { [UInt8](hex: $0) } == [])
    }
}
