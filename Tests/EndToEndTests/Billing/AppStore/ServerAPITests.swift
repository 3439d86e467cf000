import HTTPServer
import TestSupport
import Testing

@Suite struct AppStoreServerAPITests {
    @Test func reconciliationPaginatesDespiteThrottlingErrorsAndInvalidMessage() async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let first = fixture.makePurchase(-44 ..< -43, by: adam)
            let history = (-43...0).map {
                fixture.makeNotification("DID_RENEW", fixture.makeRenewal($0..<$0 + 1, of: first), day: $0)
            }
            try await fixture.postNotification(history[0]).requireStatus(200)
            let items: [JSON] = (["a.b.c"] + history.map { fixture.signer.sign($0) }).map {
                ["signedPayload": .string($0)]
            }
            await fixture.api.setResponder { [api = fixture.api] request in
                switch await api.requests.count {
                case 2:
                    return HTTPResponse(status: 429, headers: [("Retry-After", "\(currentUnixTime() * 1000 + 1000)")])
                case 4: return HTTPResponse(status: 500, json: ["errorCode": 5_000_001])
                default: break
                }
                let start = request.query["paginationToken"].flatMap { Int($0.trimmingPrefix("a+b/=&")) } ?? 0
                let page = Array(items[start...].prefix(20))
                return HTTPResponse(json: [
                    "notificationHistory": .array(page), "hasMore": .bool(start + 20 < items.count),
                    "paginationToken": "a+b/=&\(start + 20)",
                ])
            }

            // Each request fetches pages for up to 15 s and returns the body of the follow-up request in `next`.
            let admin = try await fixture.airmail.createOperator("ada", as: "admin").http
            var next: JSON = ["provider": "app_store"]
            var counts = [0, 0, 0]
            while next != .missing {
                let batchResponse = try await admin.post(
                    "/admin/v1/billing/reconciliations", next.with(["reason": "an outage"])
                )
                .requireStatus(200)
                counts = try zip(
                    counts,
                    [batchResponse["fetched"].int, batchResponse["missed"].int, batchResponse["refused"].items.count]
                ).map(+)
                next = batchResponse["next"]
            }
            #expect(counts == [45, 43, 1])
            #expect(try await adam.fetchSubscriptionField("expires_at") == fixture.unixSeconds(1))

            let requests = await fixture.api.requests
            #expect(requests.map { "\($0.method) \($0.path)" } == Array(repeating: Self.history, count: 5))
            let ranges = Set(requests.map { JSON(parsing: $0.body) })
            let start = try #require(ranges.first)["startDate"].int / 1000
            #expect(ranges.count == 1 && (179 * 86400..<180 * 86400).contains(currentUnixTime() - start))
        }
    }

    @Test func rejectedOrMissingAPIKeyIsReported() async throws {
        try await AppStoreFixture.with { fixture in
            await fixture.api.setResponder { _ in HTTPResponse(status: 401) }
            let response = try await requestReconciliation(fixture)
            #expect(
                response.statusAndCode == "409 provider_refused" && response.text.contains("AIRMAIL_APP_STORE_KEY_ID"))
            #expect(response.text.contains("until the app's first release"))
        }
        try await AppStoreFixture.with(["KEY_ID": "", "ISSUER_ID": "", "PRIVATE_KEY_FILE": ""]) { fixture throws in
            #expect(try await requestReconciliation(fixture).statusAndCode == "409 provider_key_missing")
        }
    }

    @Test func searchByTransactionOrOrderIdSendsNoSecretsToApple() async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, purchase) = try await createCustomer(of: fixture)
            let sam = try await fixture.airmail.createOperator("sam", as: "viewer")
            for text in [try purchase["transactionId"].string, "mk5 ttt vwjh", "MK5TTTVWJH"] {
                let found = try await sam.runJSONCommand("account", "find", text)
                #expect(found["accounts"].items.map { $0["account_id"] } == [.string(adam.accountID)])
            }
            let secrets = [adam.token, try adam.registration["recovery_key"].string, try await adam.createInvitation()]
            for text in secrets + ["MXXXXXXXXX", "deadbeef", "Jenny Rosen", "../../x"] {
                #expect(try await sam.http.post("/admin/v1/account-searches", ["text": .string(text)]).status == 404)
            }
            #expect(await fixture.api.requests.map(\.path) == [Self.orderLookupPath, "/inApps/v1/lookup/MXXXXXXXXX"])
        }
    }

    @Test func orderIdVerifiesOnlyLinkedAccountAndOutageConsumesNoAttempt() async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, purchase) = try await createCustomer(of: fixture)
            let sam = try await fixture.airmail.createOperator("sam", as: "support").http
            func makeVerifier(for device: Device) async throws -> () async throws -> TestResponse {
                let id = try await sam.post(
                    "/admin/v1/recoveries", ["recovery_key": device.registration["recovery_key"], "reason": "a call"]
                ).requireStatus(201)["case_id"].string
                let answers: JSON = [
                    ["kind": "device_name", "answer": "Adam"], ["kind": "payment_reference", "answer": "MK5TTTVWJH"],
                ]
                return { try await sam.post("/admin/v1/recoveries/\(id)/verify", ["answers": answers]) }
            }
            let verify = try await makeVerifier(for: adam)
            for (status, outcome) in [
                (503, "503 unavailable"), (429, "503 unavailable"), (401, "409 provider_refused"),
            ] {
                await fixture.api.setResponder { _ in HTTPResponse(status: status) }
                #expect(try await verify().statusAndCode == outcome)
            }
            await stubOrderLookup(purchase, in: fixture)
            #expect(try await verify()["passed"] == true)
            #expect(try await makeVerifier(for: fixture.airmail.server.createAccount())()["passed"] == false)
        }
    }

    @Test func orderIdSearchFindsBothAccountsAfterTransfer() async throws {
        try await AppStoreFixture.with { fixture in
            let (adam, purchase) = try await createCustomer(of: fixture)
            let betty = try await fixture.airmail.server.createAccount()
            let sam = try await fixture.airmail.createOperator("sam", as: "viewer")
            try await sam.runJSONCommand("account", "find", "MK5TTTVWJH")
            try await fixture.submitPurchase(purchase, on: betty, transfer: true).requireStatus(200)
            let found = try await sam.runJSONCommand("account", "find", "MK5TTTVWJH")["accounts"]
            #expect(try Set(found.items.map { try $0["account_id"].string }) == [adam.accountID, betty.accountID])
            #expect(await fixture.api.requests.count == 1)
        }
    }

    @Test func unlistedProductPurchaseIsSearchable() async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let ada = try await fixture.airmail.createOperator("ada", as: "admin")
            let unlisted: JSON = ["productId": "lifetime", "expiresDate": .missing]
            let linkedPurchase = fixture.makePurchase(-1..<0, by: adam, unlisted)
            let unlinkedPurchase = fixture.makePurchase(-1..<0, by: nil, unlisted)
            for purchase in [linkedPurchase, unlinkedPurchase] {
                try await fixture.sendNotification("ONE_TIME_CHARGE", purchase)
            }
            let found = try await ada.runJSONCommand("account", "find", linkedPurchase["transactionId"].string)[
                "accounts"]
            #expect(found.items.map { $0["account_id"] } == [.string(adam.accountID)] && found[0]["state"] == "expired")
            let listed = try await ada.runJSONCommand("billing", "unmatched")["payments"]
            #expect(listed.items.map { $0["purchase"] } == [unlinkedPurchase["transactionId"]])
            await stubOrderLookup(unlinkedPurchase, in: fixture)
            #expect(try await ada.runCommand("account", "find", "MK5TTTVWJH").stderr.contains("billing link"))
        }
    }

    @Test func linkFetchesUnknownSubscriptionFromApple() async throws {
        try await AppStoreFixture.with { fixture in
            let adam = try await fixture.airmail.server.createAccount()
            let ada = try await fixture.airmail.createOperator("ada", as: "admin")
            let first = fixture.makePurchase(-400 ..< -35, by: nil)
            let item: JSON = [
                "originalTransactionId": first["transactionId"], "status": 1,
                "signedTransactionInfo": .string(fixture.signTransaction(fixture.makeRenewal(-35..<330, of: first))),
            ]
            await fixture.api.setResponder { _ in HTTPResponse(json: ["data": [["lastTransactions": [item]]]]) }
            try await ada.runJSONCommand(
                "billing", "link", first["transactionId"].string, adam.accountID, "--reason", "a call")
            #expect(try await adam.fetchSubscriptionField("expires_at") == fixture.unixSeconds(330))
        }
    }

    private static let history = "POST /inApps/v1/notifications/history"
    private static let orderLookupPath = "/inApps/v1/lookup/MK5TTTVWJH"

    private func requestReconciliation(_ fixture: AppStoreFixture) async throws -> TestResponse {
        try await fixture.airmail.createOperator("ada", as: "admin").http
            .post("/admin/v1/billing/reconciliations", ["provider": "app_store", "reason": "an outage"])
    }

    private func createCustomer(of fixture: AppStoreFixture) async throws -> (Device, JSON) {
        let adam = try await fixture.airmail.server.createAccount("Adam")
        let purchase = fixture.makePurchase(-1..<29, by: nil)
        try await fixture.submitPurchase(purchase, on: adam).requireStatus(200)
        await stubOrderLookup(purchase, in: fixture)
        return (adam, purchase)
    }

    private func stubOrderLookup(_ purchase: JSON, in fixture: AppStoreFixture) async {
        let order: JSON = ["status": 0, "signedTransactions": [.string(fixture.signTransaction(purchase))]]
        await fixture.api.setResponder { HTTPResponse(json: $0.path == Self.orderLookupPath ? order : ["status": 1]) }
    }
}
