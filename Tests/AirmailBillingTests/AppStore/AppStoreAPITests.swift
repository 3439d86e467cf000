import AirmailBilling
import AirmailDomain
import AirmailWire
import Foundation
import HTTPServer
import TestSupport
import Testing

@Suite struct AppStoreAPITests: AppStoreMessageBuilder {
    private static let app: JSON = ["bundleId": "com.example", "environment": "Production"]

    @Test func transactionIdFetchesSubscriptionWithAllSeats() async throws {
        try await withAPI { store, api, _, signer throws in
            let seatAddition: JSON = ["additionalTransactionReason": "SEAT_ADDITION"]
            let year = makeRenewalTransaction(2, 0..<365, seatAddition)
            let seats = makePurchaseTransaction(
                3, 9..<365, seatAddition.with(["revocationDate": makeTimestamp(day: 10)]))
            func stubStatusResponse(status: Int, signedAt time: Int) async {
                await api.setResponder { request in
                    func signPayload(_ payload: JSON) -> JSON {
                        .string(signer.sign(payload.with(Self.app).with(["signedDate": .int(time * 1000)])))
                    }
                    let items: [JSON] = [("9", year.with(["originalTransactionId": "9"])), ("1", seats)].map {
                        [
                            "originalTransactionId": .string($0), "status": .int(status),
                            "signedTransactionInfo": signPayload($1),
                            "signedRenewalInfo": signPayload(["autoRenewStatus": 1]),
                        ]
                    }
                    return HTTPResponse(json: [
                        "data": [["lastTransactions": .array(items)]], "signedTransactionInfo": signPayload(seats),
                        "signedTransactions": [signPayload(request.query["revision"] == "next" ? year : seats)],
                        "hasMore": .bool(request.query["revision"] == nil), "revision": "next",
                    ])
                }
            }
            await stubStatusResponse(status: 1, signedAt: currentUnixTime() - 100)
            let first = try await store.fetchCurrentMessages(ofPurchase: "3")
            let purchase = try store.derivePurchase(from: first)
            #expect(first.allSatisfy { $0.purchase == "1" && $0.isSnapshot })
            #expect(purchase.coverageEnd == makeInstant(day: 365) && purchase.state == .active)

            await stubStatusResponse(status: 1, signedAt: currentUnixTime())
            #expect(try await store.fetchCurrentMessages(ofPurchase: "3").map(\.id) == first.map(\.id))
            await stubStatusResponse(status: 2, signedAt: currentUnixTime())
            #expect(try await store.fetchCurrentMessages(ofPurchase: "3").last?.id != first.last?.id)
        }
    }

    @Test func invalidOrUnknownIdReturnsEmptyAndOtherErrorsThrow() async throws {
        try await withAPI { store, api, _, signer throws in
            for id in ["", "sub_1", "../1", "sandbox-1", "١٢", String(repeating: "1", count: 31)] {
                #expect(try await store.fetchCurrentMessages(ofPurchase: id) == [])
            }
            #expect(await api.requests.isEmpty)
            await api.setResponder { _ in HTTPResponse(status: 404, json: ["errorCode": 4_040_010]) }
            #expect(try await store.fetchCurrentMessages(ofPurchase: "1") == [])
            await api.setResponder { _ in HTTPResponse(status: 404, json: ["errorCode": 4_040_003]) }
            await #expect(throws: RequestError.self) { try await store.fetchCurrentMessages(ofPurchase: "1") }
            let foreign = signer.sign(makePurchaseTransaction(1, 0..<30, Self.app.with(["bundleId": "com.other"])))
            await api.setResponder { _ in HTTPResponse(json: ["signedTransactionInfo": .string(foreign)]) }
            await #expect(throws: RequestError.self) { try await store.fetchCurrentMessages(ofPurchase: "1") }
        }
    }

    @Test(arguments: [4_040_002, 4_040_004, 4_040_006]) func retriesRetryableErrorCode(code: Int) async throws {
        try await withAPI { store, api, _, _ throws in
            await api.setResponder { _ in HTTPResponse(status: 404, json: ["errorCode": .int(code)]) }
            let error = await #expect(throws: ProviderUnavailableError.self) {
                try await store.fetchMessages(forReference: "MK5TTTVWJH")
            }
            #expect(error?.description.contains("404 (\(code))") == true)
            #expect(await api.requests.count == 2)
        }
    }

    @Test func expiredLeafIsAcceptedOnlyInHistory() async throws {
        try await withAPI(checksOnline: true) { store, api, authority, _ throws in
            let old = try await authority.addLeaf("old", validityDays: -20 ..< -10)
            let revoked = try await authority.addLeaf("revoked")
            try await authority.revokeCertificate("revoked", by: "intermediate")
            let items: [JSON] = [(old, 15), (old, 5), (revoked, 15)].map { signer, daysAgo in
                let signed: JSON = ["signedDate": .int((currentUnixTime() - daysAgo * 86400) * 1000)]
                let transaction = signer.sign(makePurchaseTransaction(1, 0..<30, Self.app.with(signed)))
                let data = Self.app.with(["appAppleId": 1234, "signedTransactionInfo": .string(transaction)])
                let payload = signed.with(["notificationType": "SUBSCRIBED", "notificationUUID": "a", "data": data])
                return ["signedPayload": .string(signer.sign(payload))]
            }
            await api.setResponder { _ in HTTPResponse(json: ["notificationHistory": .array(items), "hasMore": false]) }
            let page = try await store.fetchHistory(from: .now - .days(30), to: .now, cursor: nil)
            #expect(
                page.messages.count == 1
                    && page.rejectionReasons == [AppStoreVerificationError.outsideValidity, .revoked].map { "\($0)" })
            await #expect(throws: RequestError.self) {
                try await store.verifyNotification(
                    from: IncomingNotification(body: Array(items[0].text.utf8), receivedAt: .now))
            }
        }
    }

    @Test(arguments: [("", 180), ("/storekit-sandbox", 30)])
    func historyStartDateIsOneDayInsideRetentionWindow(path: String, retentionDays: Int) async throws {
        try await withAPI(path: path) { store, api, _, _ throws in
            await api.setResponder {
                HTTPResponse(json: ["hasMore": .bool($0.query["paginationToken"] != "1:a"), "paginationToken": "1:a"])
            }
            let now = Instant.now
            let cursor = try await store.fetchHistory(from: now - .days(400), to: now, cursor: nil).cursor
            #expect(try await store.fetchHistory(from: now - .days(1), to: now, cursor: cursor).cursor == nil)
            let starts = try await api.requests.map { try JSON(parsing: $0.body)["startDate"].int / 1000 }
            #expect(starts.count == 2 && starts[0] == starts[1])
            #expect((0..<600).contains(starts[0] - (now - .days(retentionDays - 1)).seconds))
        }
    }

    @Test func sandboxAPIRejectsProductionPurchaseFetch() async throws {
        try await withAPI(path: "/storekit-sandbox") { store, _, _, _ throws in
            try store.checkCanFetch(storedPurchase: "sandbox-1")
            let requestError = #expect(throws: RequestError.self) { try store.checkCanFetch(storedPurchase: "1") }
            #expect(requestError?.detail.contains("AIRMAIL_APP_STORE_API_URL") == true)
        }
    }

    private func withAPI(
        checksOnline: Bool = false, path: String = "",
        _ body: (AppStore, LoopbackServer, TestCertificateAuthority, TestSigner) async throws -> Void
    ) async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let api = try LoopbackServer()
            let store = try AppStore(
                bundleIds: ["com.example"], appIds: [1234],
                signatureVerifier: authority.makeVerifier(checksOnline: checksOnline),
                api: .init(
                    url: #require(URL(string: api.url + path)), issuerId: "issuer", keyId: "KEY", key: signer.key))
            try await body(store, api, authority, signer)
        }
    }
}
