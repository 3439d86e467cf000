import AirmailWire
import Cryptography
import WebAuthn

/// Fuzzes the WebAuthn parsers. The input is used as each binary field of a registration and an assertion in turn.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ byteCount: Int) -> CInt {
    let input = Array(UnsafeBufferPointer(start: bytes, count: byteCount))
    let relyingParty = RelyingParty(id: "localhost", origins: [RelyingParty.anyLocalhostPort])
    let key = try? COSEKey(encoding: input)
    for type in ["webauthn.create", "webauthn.get"] {
        let validFields: [String: [UInt8]] = [
            "clientDataJSON": Array(#"{"type":"\#(type)","challenge":"AA","origin":"http://localhost"}"#.utf8),
            "authenticatorData": Digest.sha256("localhost") + [0x05, 0, 0, 0, 0], "signature": [0], "userHandle": [1],
        ]
        for name in ["clientDataJSON", "attestationObject", "authenticatorData", "signature"] {
            let response = validFields.merging([name: input]) { $1 }.mapValues { JSONValue(base64URLEncoding: $0) }
            let json = JSONValue.object([
                "type": .string("public-key"), "id": .string("AQ"), "rawId": .string("AQ"),
                "response": .object(response),
            ])
            if let registration = try? Registration(json) {
                precondition(registration.credentialId == [1], "A registration has another credential's id")
                precondition(
                    (try? COSEKey(encoding: registration.publicKey.encoding)) != nil, "A stored key does not parse")
            }
            guard let assertion = try? Assertion(json) else { continue }
            let passed: Void? = try? assertion.verify(
                for: relyingParty, publicKey: key ?? generatorKey, userHandle: [1], requiresUserVerification: true)
            precondition(passed == nil, "An assertion passes without a signature by the private key")
        }
    }
    return 0
}

/// An ES256 key whose point is the generator of P-256.
private let generatorKey: COSEKey = {
    let x = "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"
    let y = "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5"
    guard let encoding = [UInt8](hex: "a5010203262001215820\(x)225820\(y)"), let key = try? COSEKey(encoding: encoding)
    else { preconditionFailure("The generator of P-256 is not a valid key") }
    return key
}()
