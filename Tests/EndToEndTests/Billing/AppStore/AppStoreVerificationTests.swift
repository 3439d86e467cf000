import TestSupport
import Testing

@Suite struct AppStoreVerificationTests {
    @Test func forgedOrForeignPayloadsAreRejected() async throws {
        try await AppStoreFixture.with { fixture in
            try await TestCertificateAuthority.withAuthority { _, untrustedSigner in
                let adam = try await fixture.airmail.server.createAccount()
                let purchase = fixture.makePurchase(-1..<29, by: adam)
                func makeInvalidSignatures(_ payload: JSON) -> [String] {
                    let parts = fixture.signer.sign(payload).split(separator: ".")
                    let unsigned = fixture.signer.sign(payload, header: ["alg": "none"]).split(separator: ".")
                        .dropLast()
                    let altered = TestSigner.encodeBase64URL(payload.with(["price": 0]).text.utf8)
                    return [
                        untrustedSigner.sign(payload), "\(parts[0]).\(altered).\(parts[2])",
                        unsigned.joined(separator: ".") + ".",
                        String(fixture.signer.sign(payload).dropLast(4)), "",
                    ]
                }
                let foreignFields: [JSON] = [
                    ["bundleId": "com.other"], ["environment": "Xcode"], ["environment": "LocalTesting"],
                    ["environment": .missing],
                ]
                func makeNotification(_ data: JSON) -> JSON {
                    fixture.makeNotification("SUBSCRIBED", purchase, data: data)
                }

                let transactions =
                    makeInvalidSignatures(purchase) + foreignFields.map { fixture.signTransaction(purchase.with($0)) }
                var parts =
                    foreignFields + [["appAppleId": 1235], ["appAppleId": .missing], ["environment": "Sandbox"]]
                parts += transactions.map { ["signedTransactionInfo": .string($0)] }
                parts += makeInvalidSignatures(["environment": "Production"]).map { ["signedRenewalInfo": .string($0)] }
                for text in makeInvalidSignatures(makeNotification([:]))
                    + parts.map({ fixture.signer.sign(makeNotification($0)) })
                {
                    #expect(
                        try await fixture.postNotification(signedPayload: text).statusAndCode == "400 signature_invalid"
                    )
                }
                let malformedFields: [JSON] = [
                    ["transactionId": .missing], ["expiresDate": 1e300], ["purchaseDate": -1],
                ]
                let malformedTransactions =
                    malformedFields.map { fixture.signTransaction(purchase.with($0)) } + [
                        fixture.signer.sign(makeNotification([:]))
                    ]
                for text in transactions + malformedTransactions {
                    #expect(
                        try await fixture.submitPurchase(signedTransaction: text, on: adam).statusAndCode
                            == "422 purchase_invalid"
                    )
                }
                #expect(try await fixture.countStoredMessages() == "0")
                #expect(try await adam.fetchSubscriptionField("state") == "expired")

                try await fixture.postNotification(makeNotification([:])).requireStatus(200)
                #expect(try await adam.fetchSubscriptionField("state") == "active")
            }
        }
    }

    @Test func onlineChecksRejectInvalidLeafAndReturn503OnOCSPOutage() async throws {
        try await AppStoreFixture.with(["ONLINE_CHECKS": "true"]) { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let purchase = fixture.makePurchase(-20..<10, by: adam, ["signedDate": fixture.unixMilliseconds(-20)])
            let expired = try await fixture.authority.addLeaf("expired", validityDays: -30 ..< -10)
            let revoked = try await fixture.authority.addLeaf("revoked")
            try await fixture.authority.revokeCertificate("revoked", by: "intermediate")
            for signer in [expired, revoked] {
                let response = try await fixture.submitPurchase(signedTransaction: signer.sign(purchase), on: adam)
                #expect(response.statusAndCode == "422 purchase_invalid")
                #expect(response.text.contains("refresh"))
            }

            await fixture.authority.responder.setResponder { _ in .init(status: 502) }
            #expect(try await fixture.submitPurchase(purchase, on: adam).statusAndCode == "503 unavailable")
            #expect(
                try await fixture.postNotification(fixture.makeNotification("SUBSCRIBED", purchase)).statusAndCode
                    == "503 unavailable")
            #expect(try await fixture.countStoredMessages() == "0")

            await fixture.authority.configureOCSPResponder()
            // Certificate validation uses the system clock, so advancing the test clock past the leaf's expiry has no
            // effect.
            try await fixture.airmail.advanceClock("60d")
            #expect(
                try await fixture.submitPurchase(purchase, on: adam)["subscription"]["expires_at"]
                    == fixture.unixSeconds(10))
        }
    }

    @Test func sandboxCanBeDisabledAndProductionRequiresAppId() async throws {
        try await AppStoreFixture.with(["SANDBOX": "false"]) { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let sandboxPurchase = fixture.makePurchase(-1..<29, by: adam, ["environment": "Sandbox"])
            #expect(try await fixture.submitPurchase(sandboxPurchase, on: adam).statusAndCode == "422 purchase_invalid")
            #expect(
                try await fixture.postNotification(fixture.makeNotification("SUBSCRIBED", sandboxPurchase))
                    .statusAndCode == "400 signature_invalid")
        }
        try await AppStoreFixture.with(["APP_ID": ""]) { fixture in
            try await fixture.sendNotification(
                "SUBSCRIBED", fixture.makePurchase(-1..<29, by: nil, ["environment": "Sandbox"]))
            let response = try await fixture.postNotification(
                fixture.makeNotification("SUBSCRIBED", fixture.makePurchase(-1..<29, by: nil)))
            #expect(response.status == 503 && response.text.contains("AIRMAIL_APP_STORE_APP_ID"))
        }
    }

    @Test func missingOrInvalidSettingsAreNamedInErrors() async throws {
        try await Airmail.with { airmail in
            let adam = try await airmail.server.createAccount()
            for path in ["/v1/providers/app-store", "/v1/purchases/app-store"] {
                let response = try await adam.http.post(path, ["signed_transaction": "x"])
                #expect(response.status == 404 && response.text.contains("AIRMAIL_APP_STORE_BUNDLE_ID"))
            }
            let invalidSettings = [
                "AIRMAIL_APP_STORE_APP_ID": "x", "AIRMAIL_APP_STORE_PRODUCTS": "pass=soon",
                "AIRMAIL_APP_STORE_ROOT_CERTIFICATES": "missing.der", "AIRMAIL_APP_STORE_PRIVATE_KEY": "hunter2",
            ]
            let outcome = try await airmail.runCommand("serve", environment: invalidSettings)
            #expect(outcome.status == 1 && !outcome.stderr.contains("hunter2"))
            for name in invalidSettings.keys { #expect(outcome.stderr.contains(name)) }
        }
    }

    @Test(.enabled(if: Samples.areAvailable, "AIRMAIL_TEST_SAMPLES does not name a directory of samples"))
    func appleSampleNotificationVerifiesWithAppleTestRoot() async throws {
        try await AppStoreFixture.with(["ROOT_CERTIFICATES": "\(Samples.directory ?? "")/app-store/certs/testCA.der"]) {
            fixture in
            let sample = try Samples.readBytes("app-store/mock_signed_data/testNotification")
            try await fixture.postNotification(signedPayload: String(decoding: sample, as: UTF8.self)).requireStatus(
                200)
            #expect(try await fixture.countStoredMessages() == "1")
        }
    }
}
