import Cryptography
import Foundation

/// A generated JWT signing key and its public JWK.
package struct TestIssuer: Sendable {
    package let keyId = Random.generateBytes(8).hex
    package let algorithm: String
    package let pem: String
    private let keyParameters: JSON
    private let signer: @Sendable ([UInt8]) -> [UInt8]

    package static func makeRSAIssuer(bits: Int = 2048) async throws -> TestIssuer {
        let (pem, text) = try await generateKey("RSA", "rsa_keygen_bits:\(bits)")
        let key = RSA.PrivateKey(pem: pem)
        let modulus = try parseHexBytes(after: "modulus:", in: text).dropFirst()
        return TestIssuer(
            algorithm: "RS256", pem: pem,
            keyParameters: ["kty": "RSA", "n": .string(TestSigner.encodeBase64URL(modulus)), "e": "AQAB"]
        ) { key?.sign($0) ?? [] }
    }

    package static func makeP256Issuer() async throws -> TestIssuer {
        let (pem, text) = try await generateKey("EC", "ec_paramgen_curve:P-256")
        guard let key = P256.PrivateKey(pem: pem) else { throw TestSupportError("No key.") }
        let point = try parseHexBytes(after: "pub:", in: text)
        let x = TestSigner.encodeBase64URL(point[1...32])
        let y = TestSigner.encodeBase64URL(point[33...])
        return TestIssuer(
            algorithm: "ES256", pem: pem,
            keyParameters: ["kty": "EC", "crv": "P-256", "x": .string(x), "y": .string(y)],
            signer: key.sign)
    }

    package var jwk: JSON { keyParameters.with(["kid": .string(keyId), "alg": .string(algorithm), "use": "sig"]) }

    /// Returns a signed JWT with `claims`. The fields of `header` override the default header fields.
    package func sign(_ claims: JSON, header: JSON = [:]) -> String {
        let defaultHeader: JSON = ["alg": .string(algorithm), "kid": .string(keyId), "typ": "JWT"]
        let signingInput = [defaultHeader.with(header), claims].map { TestSigner.encodeBase64URL($0.text.utf8) }.joined(
            separator: ".")
        return "\(signingInput).\(TestSigner.encodeBase64URL(signer(Array(signingInput.utf8))))"
    }

    private static func generateKey(_ algorithm: String, _ option: String) async throws -> (pem: String, text: String) {
        let text = try await runBlocking {
            let process = Process()
            let output = Pipe()
            process.executableURL = URL(filePath: "/usr/bin/env")
            process.arguments = ["openssl", "genpkey", "-quiet", "-text", "-algorithm", algorithm, "-pkeyopt", option]
            process.standardOutput = output
            try process.run()
            return String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        }
        guard let pem = text.firstMatch(of: /-----BEGIN[^-]+-----[^-]+-----END[^-]+-----\n/) else {
            throw TestSupportError("openssl made no key.")
        }
        return (String(pem.0), text)
    }

    /// Parses the indented lines of hex that `openssl` prints after `label` in `text`.
    private static func parseHexBytes(after label: String, in text: String) throws -> [UInt8] {
        let lines = text.split(separator: "\n").drop { $0 != label }.dropFirst().prefix { $0.hasPrefix(" ") }
        guard let bytes = [UInt8](hex: lines.joined().filter(\.isHexDigit)), !bytes.isEmpty else {
            throw TestSupportError("openssl printed no \(label)")
        }
        return bytes
    }
}
