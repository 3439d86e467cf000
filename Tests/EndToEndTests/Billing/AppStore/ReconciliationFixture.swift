import Foundation
import TestSupport

/// An Airmail server that trusts a test certificate authority instead of Apple's root, and a mock App Store Server API.
struct AppStoreFixture {
    /// A signed notification or transaction to send. `day` is the signing date, in days from the fixture's start time.
    enum Step {
        case notify(String, JSON, day: Int, renewal: JSON = [:])
        case submitPurchase(JSON, day: Int)
    }

    let airmail: Airmail
    let authority: TestCertificateAuthority
    let signer: TestSigner
    let api: LoopbackServer
    private let startTime = currentUnixTime()

    /// Runs `body` with a new fixture. The trial is disabled, so only purchases give an account access.
    ///
    /// - Parameters:
    ///   - settings: App Store settings, without the `AIRMAIL_APP_STORE_` prefix.
    ///   - environmentOverrides: Other settings, by their full names.
    static func with(
        _ settings: [String: String] = [:], otherSettings environmentOverrides: [String: String] = [:],
        _ body: (AppStoreFixture) async throws -> Void
    ) async throws {
        try await TestCertificateAuthority.withAuthority { authority, signer in
            let api = try LoopbackServer()
            let defaultSettings = [
                "BUNDLE_ID": "com.example", "APP_ID": "1234", "ROOT_CERTIFICATES": authority.rootPath,
                "ONLINE_CHECKS": "false", "PRODUCTS": "monthly, yearly, pass=30d", "API_URL": api.url,
                "KEY_ID": "KEY", "ISSUER_ID": "issuer", "PRIVATE_KEY_FILE": "\(authority.directory)/leaf.key",
            ]
            var environment = ["AIRMAIL_TRIAL": "0", "AIRMAIL_RATE_LIMITS": "off"].merging(environmentOverrides) { $1 }
            for (name, value) in defaultSettings.merging(settings, uniquingKeysWith: { $1 }) {
                environment["AIRMAIL_APP_STORE_\(name)"] = value
            }
            try await Airmail.with(environment) {
                try await body(AppStoreFixture(airmail: $0, authority: authority, signer: signer, api: api))
            }
        }
    }

    func unixSeconds(_ dayOffset: Int) -> JSON { .int(startTime + dayOffset * 86400) }
    func unixMilliseconds(_ dayOffset: Int) -> JSON { .int((startTime + dayOffset * 86400) * 1000) }

    /// Returns the first transaction of a new subscription, with a random transaction ID.
    func makePurchase(_ dayRange: Range<Int>, by device: Device?, _ overrides: JSON = [:]) -> JSON {
        let id = JSON.string("\(Int.random(in: 1 << 48..<1 << 50))")
        let fields: JSON = [
            "transactionId": id, "originalTransactionId": id, "bundleId": "com.example", "productId": "monthly",
            "environment": "Production", "transactionReason": "PURCHASE",
            "purchaseDate": unixMilliseconds(dayRange.lowerBound),
            "expiresDate": unixMilliseconds(dayRange.upperBound),
            "appAccountToken": device.map { .string($0.accountID.uppercased()) } ?? .missing,
        ]
        return fields.with(overrides)
    }

    /// Returns a renewal of `originalTransaction` with the same `originalTransactionId`, `appAccountToken` and
    /// `environment`.
    func makeRenewal(_ dayRange: Range<Int>, of originalTransaction: JSON, _ overrides: JSON = [:]) -> JSON {
        let inheritedFields = originalTransaction.fields.filter {
            ["originalTransactionId", "appAccountToken", "environment"].contains($0.key)
        }
        return makePurchase(dayRange, by: nil, .object(inheritedFields)).with(["transactionReason": "RENEWAL"]).with(
            overrides)
    }

    func signTransaction(_ transaction: JSON, day: Int = 0) -> String {
        signer.sign(transaction.with(["signedDate": unixMilliseconds(day)]))
    }

    func makeNotification(_ type: String, _ transaction: JSON, day: Int = 0, renewal: JSON = [:], data: JSON = [:])
        -> JSON
    {
        let defaultRenewal: JSON = [
            "originalTransactionId": transaction["originalTransactionId"], "environment": transaction["environment"],
            "autoRenewStatus": 1,
        ]
        let defaultData: JSON = [
            "bundleId": "com.example", "appAppleId": 1234, "environment": transaction["environment"],
            "signedTransactionInfo": .string(signTransaction(transaction, day: day)),
            "signedRenewalInfo": renewal == .missing
                ? .missing : .string(signTransaction(defaultRenewal.with(renewal), day: day)),
        ]
        return [
            "notificationType": .string(type), "notificationUUID": .string(UUID().uuidString),
            "signedDate": unixMilliseconds(day), "data": defaultData.with(data),
        ]
    }

    func postNotification(signedPayload: String) async throws -> TestResponse {
        try await airmail.server.public.withHeader("X-Airmail-Client-Timestamp", nil)
            .post("/v1/providers/app-store", ["signedPayload": .string(signedPayload)])
    }

    func postNotification(_ notification: JSON) async throws -> TestResponse {
        try await postNotification(signedPayload: signer.sign(notification))
    }

    func sendNotification(_ type: String, _ transaction: JSON, day: Int = 0) async throws {
        try await postNotification(makeNotification(type, transaction, day: day)).requireStatus(200)
    }

    func submitPurchase(signedTransaction: String, on device: Device, transfer: JSON = .missing) async throws
        -> TestResponse
    {
        try await device.http.post(
            "/v1/purchases/app-store", ["signed_transaction": .string(signedTransaction), "transfer": transfer])
    }

    func submitPurchase(_ transaction: JSON, on device: Device, transfer: JSON = .missing) async throws -> TestResponse
    {
        try await submitPurchase(signedTransaction: signTransaction(transaction), on: device, transfer: transfer)
    }

    /// Sends `steps` in order, then replays them in reverse. Throws if the replay changes the subscription.
    func runSteps(_ steps: [Step], on device: Device) async throws {
        let requests: [() async throws -> TestResponse] = steps.map { step in
            switch step {
            case .notify(let type, let transaction, let day, let renewal):
                let text = signer.sign(makeNotification(type, transaction, day: day, renewal: renewal))
                return { try await postNotification(signedPayload: text) }
            case .submitPurchase(let transaction, let day):
                return {
                    try await submitPurchase(signedTransaction: signTransaction(transaction, day: day), on: device)
                }
            }
        }
        for send in requests { try await send().requireStatus(200) }
        let afterFirstPass = try await device.fetchAccount()["subscription"]
        for send in requests.reversed() { try await send().requireStatus(200) }
        let afterReplay = try await device.fetchAccount()["subscription"]
        guard afterFirstPass == afterReplay else {
            throw TestSupportError("The replay changed the subscription from \(afterFirstPass) to \(afterReplay).")
        }
    }

    func countStoredMessages() async throws -> String {
        try await airmail.database.executeSQL("SELECT count(*) FROM provider_messages")
    }
}

extension Device {
    func fetchSubscriptionField(_ field: String) async throws -> JSON {
        try await fetchAccount()["subscription"][field]
    }
}
