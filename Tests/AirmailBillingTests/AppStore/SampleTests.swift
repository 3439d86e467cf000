import AirmailBilling
import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import TestSupport
import Testing

/// Tests against Apple's published test data. Online checks are disabled because the real chain points to Apple's OCSP
/// responders.
@Suite(.enabled(if: Samples.areAvailable, "AIRMAIL_TEST_SAMPLES is not set to a samples directory"))
struct AppStoreSampleTests {
    private static let in2023 = 1_681_312_846
    private static let in2025 = 1_761_962_975
    private static let in2042 = 2_280_946_846

    @Test func signedPayloadResultsMatchAppleLibrary() async throws {
        let sandbox = try makeStore()
        let production = try makeStore(sandbox: false)
        let notifications: [(String, AppStore, AppStoreVerificationError?)] = [
            ("testNotification", sandbox, nil), ("testNotification", production, .wrongEnvironment),
            ("testNotification", try makeStore(appId: 1235, sandbox: false), .wrongApp),
            ("missingX5CHeaderClaim", sandbox, .malformed), ("wrongBundleId", sandbox, .wrongApp),
            ("wrongBundleId", try makeStore(bundleId: "com.examplex"), .wrongApp),
        ]
        for (name, store, expected) in notifications {
            let verificationError = try await captureVerificationError {
                try await store.verifyNotification(loadMockPayload(name), at: .now)
            }
            #expect(verificationError == expected, "\(name)")
        }
        #expect(try await sandbox.verifyNotification(loadMockPayload("testNotification"), at: .now).kind == "TEST")
        #expect(
            try await captureVerificationError {
                try await sandbox.verifyTransaction(loadMockPayload("transactionInfo"), at: .now)
            } == nil)
        #expect(
            try await captureVerificationError {
                try await sandbox.verifyRenewalInfo(loadMockPayload("renewalInfo"), at: .now)
            } == nil)
        for text in ["a.b.c", "a.b.c.d"] {
            #expect(
                try await captureVerificationError { try await sandbox.verifyTransaction(text, at: .now) } == .malformed
            )
        }
    }

    @Test(arguments: ["transaction", "renewal-info", "app-transaction"], [true, false])
    func xcodeSignedPayloadIsRejected(sampleName: String, sandbox: Bool) async throws {
        let store = try makeStore(bundleId: "com.example.naturelab.backyardbirds.example", sandbox: sandbox)
        let signed = try loadSampleText("xcode/xcode-signed-\(sampleName)")
        #expect(
            try await captureVerificationError { try await store.verifyTransaction(signed, at: .now) }
                == .wrongChainLength)
        #expect(
            try await captureVerificationError { try await store.verifyRenewalInfo(signed, at: .now) }
                == .wrongChainLength)
    }

    @Test func testChainResultsMatchAppleLibrary() throws {
        let trust = AppStoreTrustRoots.roots([try loadCertificate("test_chain/root")])
        let validChain = ["leaf", "intermediate", "root"].map { "test_chain/\($0)" }
        #expect(try verifyChain(validChain, trustRoots: trust, at: Self.in2025) == nil)
        #expect(try verifyChain(validChain, trustRoots: trust, at: Self.in2042) == .outsideValidity)
        for appleTrust in [AppStoreTrustRoots.apple, .roots([try loadCertificate("real_chain/AppleRootCA-G3")])] {
            #expect(try verifyChain(validChain, trustRoots: appleTrust, at: Self.in2025) == .untrusted)
        }
        #expect(try verifyChain(Array(validChain[1...]), trustRoots: trust, at: Self.in2025) == .wrongChainLength)
        for names in [
            ["leaf_wrong_oid", "intermediate"], ["leaf_under_intermediate_wrong_oid", "intermediate_wrong_oid"],
        ] {
            #expect(
                try verifyChain((names + ["root"]).map { "test_chain/\($0)" }, trustRoots: trust, at: Self.in2025)
                    == .missingMarkerExtension)
        }
        let chain = try validChain.map(loadCertificate)
        #expect(CertificateChain(leaf: chain[0], intermediate: chain[1], root: chain[2], isStrict: true) == nil)
    }

    @Test func productionChainVerifiesOnlyWithinLeafValidity() throws {
        for trust in [AppStoreTrustRoots.apple, .roots([try loadCertificate("real_chain/AppleRootCA-G3")])] {
            for (leaf, valid, invalid) in [("2025", Self.in2025, Self.in2023), ("2021", Self.in2023, Self.in2025)] {
                let chain = ["leaf_\(leaf)", "AppleWWDR-G6", "AppleRootCA-G3"].map { "real_chain/\($0)" }
                #expect(try verifyChain(chain, trustRoots: trust, at: valid) == nil)
                #expect(try verifyChain(chain, trustRoots: trust, at: invalid) == .outsideValidity)
                #expect(try loadCertificate(chain[0]).p256Key != nil)
            }
        }
    }

    @Test(arguments: ["Summary", "ExternalPurchaseToken", "ExternalPurchaseTokenSandbox", "RescindConsent"])
    func notificationWithoutTransactionIsAccepted(sampleName: String) async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let model = try loadSampleText("models/signed\(sampleName)Notification.json").replacing(
                "LocalTesting", with: "Sandbox")
            let payload = JSON(parsing: model.utf8).with(["signedDate": .int(currentUnixTime() * 1000)])
            let appId = try #require(payload.fields.values.compactMap { try? $0["appAppleId"].int }.first)
            let store = AppStore(
                bundleIds: ["com.example"], appIds: [appId], signatureVerifier: try authority.makeVerifier())
            let message = try await store.verifyNotification(signer.sign(payload), at: .now)
            #expect(.string(message.kind) == payload["notificationType"])
            #expect(message.purchase == nil)
        }
    }

    private func makeStore(bundleId: String = "com.example", appId: Int = 1234, sandbox: Bool = true) throws -> AppStore
    {
        let signatures = AppStoreSignatureVerifier(
            trust: .roots([try loadCertificate("certs/testCA")]), checksOnline: false)
        return AppStore(bundleIds: [bundleId], appIds: [appId], acceptsSandbox: sandbox, signatureVerifier: signatures)
    }

    private func verifyChain(_ certificateNames: [String], trustRoots: AppStoreTrustRoots, at time: Int) throws
        -> AppStoreVerificationError?
    {
        let certificates = try certificateNames.map { try Samples.readBytes("app-store/\($0).der") }
        do {
            return try trustRoots.verifyChain(from: certificates).validity.contains(time) ? nil : .outsideValidity
        } catch {
            return error
        }
    }

    private func loadCertificate(_ name: String) throws -> Certificate {
        try #require(Certificate(der: Samples.readBytes("app-store/\(name).der")))
    }

    private func loadMockPayload(_ name: String) throws -> String { try loadSampleText("mock_signed_data/\(name)") }

    private func loadSampleText(_ path: String) throws -> String {
        String(decoding: try Samples.readBytes("app-store/\(path)"), as: UTF8.self)
            .trimmingCharacters(in: .whitespacesAndNewlines)
    }
}
