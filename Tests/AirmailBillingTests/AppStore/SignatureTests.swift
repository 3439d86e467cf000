import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import TestSupport
import Testing
import WebTokens

extension TestCertificateAuthority {
    func makeVerifier(checksOnline: Bool = false) throws -> AppStoreSignatureVerifier {
        let roots = Certificate.parseCertificateList(inFile: Array(try readFile(named: "root.pem").utf8))
        return AppStoreSignatureVerifier(trust: .roots(roots), checksOnline: checksOnline)
    }
}

/// Returns the verification error that `verify` throws, or nil if it succeeds.
func captureVerificationError(_ verify: () async throws -> Any) async throws -> AppStoreVerificationError? {
    do {
        _ = try await verify()
        return nil
    } catch let rejection as AppStoreVerificationError {
        return rejection
    }
}

extension AppStoreSignatureVerifier {
    func findVerificationError(_ signedPayload: String, at now: Instant = .now) async throws
        -> AppStoreVerificationError?
    {
        try await captureVerificationError { try await verifyPayload(of: signedPayload, at: now) }
    }
}

@Suite struct AppStoreSignatureTests {
    @Test func unknownHeaderFieldsAreNotDecoded() throws {
        // Decoding `1e999` would fail, so success shows that the field was skipped.
        let nested = String(repeating: "[", count: 100) + "1e999" + String(repeating: "]", count: 100)
        let header = Data(#"{"alg":"ES256","x5c":["AAAA"],"other":\#(nested)}"#.utf8).base64EncodedString()
        #expect(try JWS(header.replacing("=", with: "") + "..")?.parseCertificates() == [[0, 0, 0]])
    }

    @Test func truncatedOrModifiedJWSIsRejected() async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let checker = try authority.makeVerifier()
            let genuine = signer.sign(["price": 1])
            #expect(try await checker.verifyPayload(of: genuine, at: .now) == .object(["price": .integer(1)]))
            let bytes = Array(genuine.utf8)
            // Mutate every byte of the payload and signature, and every 97th byte of the header.
            for index in bytes.indices where index > bytes.count - 120 || index.isMultiple(of: 97) {
                var altered = bytes
                altered[index] += 1
                for text in [altered[...], bytes[..<index]].map({ String(decoding: $0, as: UTF8.self) }) {
                    #expect(try await checker.findVerificationError(text) != nil, "at \(index)")
                }
            }
            for suffix in ["=", "==", ".", ".x", "\n"] {
                #expect(try await checker.findVerificationError(genuine + suffix) == .malformed)
            }
        }
    }

    @Test func invalidAlgorithmOrChainHeaderIsRejected() async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let checker = try authority.makeVerifier()
            let chain = signer.chain.map(JSON.string)
            let headers: [(JSON, AppStoreVerificationError)] = [
                (["alg": "none"], .wrongAlgorithm), (["alg": "HS256"], .wrongAlgorithm),
                (["alg": .missing], .wrongAlgorithm), (["crit": ["b64"]], .malformed),
                (["x5c": .missing], .malformed), (["x5c": .array(chain.dropLast())], .wrongChainLength),
                (["x5c": .array(chain + chain)], .wrongChainLength),
                (["x5c": ["!", chain[1], chain[2]]], .unreadableCertificate),
                (["x5c": ["AAAA", chain[1], chain[2]]], .unreadableCertificate),
                (["x5c": [chain[1], chain[2], chain[2]]], .untrusted),
            ]
            for (header, expected) in headers {
                #expect(
                    try await checker.findVerificationError(signer.sign([:], header: header)) == expected, "\(header)")
            }
        }
    }

    @Test func untrustedChainIsRejectedRegardlessOfThirdCertificate() async throws {
        try await TestCertificateAuthority.withAuthority { authority, genuine in
            try await TestCertificateAuthority.withAuthority { untrustedAuthority, untrustedSigner in
                let checker = try authority.makeVerifier(checksOnline: true)
                var borrowedRoot = untrustedSigner
                var borrowedIntermediate = untrustedSigner
                var borrowedChain = untrustedSigner
                borrowedRoot.chain[2] = genuine.chain[2]
                borrowedIntermediate.chain[1...] = genuine.chain[1...]
                borrowedChain.chain = genuine.chain
                for signer in [untrustedSigner, borrowedRoot, borrowedIntermediate] {
                    #expect(try await checker.findVerificationError(signer.sign([:])) == .untrusted)
                }
                #expect(try await checker.findVerificationError(borrowedChain.sign([:])) == .wrongSignature)
                let appleVerifier = AppStoreSignatureVerifier(trust: .apple, checksOnline: true)
                #expect(try await appleVerifier.findVerificationError(untrustedSigner.sign([:])) == .untrusted)
                #expect(await untrustedAuthority.responder.requests.isEmpty)
                #expect(await authority.responder.requests.isEmpty)

                // A cached chain still verifies only signatures made with its leaf key.
                #expect(try await checker.findVerificationError(genuine.sign([:])) == nil)
                #expect(try await checker.findVerificationError(borrowedChain.sign([:])) == .wrongSignature)
            }
        }
    }

    @Test func nonAppStoreCertificateUnderTrustedRootIsRejected() async throws {
        try await TestCertificateAuthority.withAuthority { authority, genuine in
            try await authority.addIntermediate("unmarked", hasMarkerExtension: false)
            try await authority.addIntermediate("no-ca", isCA: false)
            var rootIssuedSigner = try await authority.addLeaf("direct", by: "root")
            rootIssuedSigner.chain[1] = genuine.chain[1]
            let signers: [(TestSigner, AppStoreVerificationError)] = [
                (try await authority.addLeaf("developer", hasMarkerExtension: false), .missingMarkerExtension),
                (try await authority.addLeaf("a", by: "unmarked"), .missingMarkerExtension),
                (try await authority.addLeaf("b", by: "no-ca"), .untrusted), (rootIssuedSigner, .untrusted),
            ]
            for (signer, expected) in signers {
                #expect(try await authority.makeVerifier().findVerificationError(signer.sign([:])) == expected)
            }
        }
    }

    @Test func validityUsesSignedDateOfflineAndCurrentTimeOnline() async throws {
        try await TestCertificateAuthority.withAuthority { authority, _ in
            let old = try await authority.addLeaf("old", validityDays: -20 ..< -10)
            func signPayload(daysAgo: Int) -> String {
                old.sign(["signedDate": .double(Double(currentUnixTime() - daysAgo * 86400) * 1000 + 0.5)])
            }
            let offline = try authority.makeVerifier()
            #expect(try await offline.findVerificationError(signPayload(daysAgo: 15)) == nil)
            for text in [
                signPayload(daysAgo: 5), signPayload(daysAgo: 25), old.sign([:]), old.sign(["signedDate": 1e300]),
            ] {
                #expect(try await offline.findVerificationError(text) == .outsideValidity)
            }
            #expect(
                try await authority.makeVerifier(checksOnline: true).findVerificationError(signPayload(daysAgo: 15))
                    == .outsideValidity)
            #expect(await authority.responder.requests.isEmpty)
        }
    }
}
