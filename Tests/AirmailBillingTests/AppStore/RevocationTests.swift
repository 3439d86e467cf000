import AirmailBilling
import AirmailDomain
import AirmailWire
import HTTPServer
import TestSupport
import Testing

@Suite struct AppStoreRevocationTests {
    @Test func goodStatusIsFetchedOnceAndCachedForFifteenMinutes() async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let checker = try authority.makeVerifier(checksOnline: true)
            let text = signer.sign([:])
            let now = Instant.now
            #expect(
                try await runConcurrently(8) { _ in try await checker.findVerificationError(text, at: now) }.allSatisfy
                { $0 == nil })
            #expect(await authority.responder.requests.map(\.path).sorted() == ["/intermediate", "/root"])

            try await authority.revokeCertificate("leaf", by: "intermediate")
            #expect(try await checker.findVerificationError(text, at: now + .minutes(14)) == nil)
            #expect(try await checker.findVerificationError(text, at: now + .minutes(15)) == .revoked)
        }
    }

    @Test func revokedIntermediateInvalidatesLeaf() async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            try await authority.revokeCertificate("intermediate", by: "root")
            #expect(
                try await authority.makeVerifier(checksOnline: true).findVerificationError(signer.sign([:])) == .revoked
            )
            #expect(
                try await authority.makeVerifier(checksOnline: false).findVerificationError(signer.sign([:])) == nil)
        }
    }

    @Test func responderFailureThrowsUnavailableAndIsNotCached() async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let checker = try authority.makeVerifier(checksOnline: true)
            let text = signer.sign([:])
            let tryLater: [UInt8] = [0x30, 3, 0x0A, 1, 3]
            for (status, body) in [(500, []), (200, []), (200, Array("<html>".utf8)), (200, tryLater)] {
                await authority.responder.setResponder { _ in HTTPResponse(status: status, body: body) }
                await #expect(throws: ProviderUnavailableError.self) { try await checker.findVerificationError(text) }
            }
            await authority.configureOCSPResponder()
            // Polls because an earlier OCSP request may still be in flight and fail the next verification too.
            try await waitUntil("verification succeeds") {
                (try? await checker.verifyPayload(of: text, at: .now)) != nil
            }

            try await authority.responder.stop()
            await #expect(throws: ProviderUnavailableError.self) {
                try await checker.findVerificationError(text, at: .now + .minutes(16))
            }
        }
    }

    @Test func staleOrUnauthorizedOCSPResponseIsRejected() async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let text = signer.sign([:])
            for hours in [-1, 2] {
                await #expect(throws: ProviderUnavailableError.self) {
                    try await authority.makeVerifier(checksOnline: true).findVerificationError(
                        text, at: .now + .hours(hours))
                }
            }
            // A response signed by the leaf must be rejected, or a stolen key could report its own status as good.
            await authority.configureOCSPResponder(delegate: "leaf")
            await #expect(throws: ProviderUnavailableError.self) {
                try await authority.makeVerifier(checksOnline: true).findVerificationError(text)
            }
        }
    }
}
