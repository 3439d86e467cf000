import TestSupport

/// An Airmail server, a mock Google Play server and one account without a trial.
struct GooglePlayFixture {
    let airmail: Airmail
    let google: MockPlayServer
    let adam: Device
    private let startTime = currentUnixTime()

    static func with(_ settings: [String: String] = [:], _ body: (GooglePlayFixture) async throws -> Void) async throws
    {
        try await MockPlayServer.withServer { google in
            let environment = ["AIRMAIL_TRIAL": "0"].merging(google.settings) { $1 }.merging(settings) { $1 }
            try await Airmail.with(environment) {
                try await body(GooglePlayFixture(airmail: $0, google: google, adam: $0.server.createAccount()))
            }
        }
    }

    func unixTimestamp(_ dayOffset: Int) -> Int { startTime + dayOffset * 86400 }
    func timestampRange(_ dayOffsets: Range<Int>) -> Range<Int> {
        unixTimestamp(dayOffsets.lowerBound)..<unixTimestamp(dayOffsets.upperBound)
    }
    func unixSeconds(_ dayOffset: Int) -> JSON { .int(unixTimestamp(dayOffset)) }

    func makeSubscription(_ dayOffsets: Range<Int>, _ product: String = "monthly") -> PlayPurchase {
        PlayPurchase(product, for: adam.accountID, timestampRange(dayOffsets))
    }

    func postPushMessage(_ envelope: JSON, bearerToken token: String? = nil, to server: Server? = nil) async throws
        -> TestResponse
    {
        try await (server ?? airmail.server).public.withHeader("X-Airmail-Client-Timestamp", nil)
            .withBearerToken(token ?? google.pushToken).post("/v1/providers/google-play", envelope)
    }

    /// Stores `purchases` in the mock server, sends a notification for the last one and waits for all fetch jobs to
    /// complete.
    func sendNotification(_ type: Int, _ purchases: PlayPurchase..., on dayOffset: Int = 0) async throws {
        await google.storePurchases(purchases)
        try await postPushMessage(
            MockPlayServer.makeEnvelope(type, for: purchases[purchases.count - 1], at: unixTimestamp(dayOffset))
        ).requireStatus(
            200)
        try await waitForFetchJobs()
    }

    func sendVoidNotification(for purchase: PlayPurchase, orderId: String, on dayOffset: Int, isPartial: Bool = false)
        async throws
    {
        await google.storePurchases([purchase])
        let fields: JSON = [
            "purchaseToken": .string(purchase.token), "orderId": .string(orderId),
            "productType": purchase.isOneTime ? 2 : 1, "refundType": isPartial ? 2 : 1,
        ]
        try await postPushMessage(
            MockPlayServer.makeEnvelope(["voidedPurchaseNotification": fields], at: unixTimestamp(dayOffset))
        ).requireStatus(200)
        try await waitForFetchJobs()
    }

    func submitPurchase(_ purchaseToken: String, on device: Device? = nil, transfer: JSON = .missing) async throws
        -> TestResponse
    {
        try await (device ?? adam).http
            .post("/v1/purchases/google-play", ["purchase_token": .string(purchaseToken), "transfer": transfer])
    }

    func waitForFetchJobs() async throws {
        try await waitUntil("all fetch jobs complete") { try await countRows("provider_errands") == 0 }
    }

    func getAcknowledgements(_ purchase: PlayPurchase) async -> [String] {
        await google.acknowledgements[purchase.token] ?? []
    }

    func countRows(_ fromClause: String) async throws -> Int? {
        Int(try await airmail.database.executeSQL("SELECT count(*) FROM \(fromClause)"))
    }

    /// Returns the subscription's state, expiry day and renewal status, such as `"active 29 renews"`. `device` defaults
    /// to `adam`.
    func fetchSubscriptionSummary(of device: Device? = nil) async throws -> String {
        let subscription = try await (device ?? adam).fetchSubscription()
        let expiryDay = (try? subscription["expires_at"].int).map {
            "\(Int((Double($0 - startTime) / 86400).rounded()))"
        }
        let components = [
            try subscription["state"].string, expiryDay, subscription["will_renew"] == true ? "renews" : nil,
        ]
        return components.compactMap(\.self).joined(separator: " ")
    }
}
