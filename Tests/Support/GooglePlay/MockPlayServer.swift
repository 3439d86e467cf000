import Foundation
import HTTPServer

/// A loopback mock of Google's OAuth token endpoint, signing key endpoint and Play Developer API.
package actor MockPlayServer {
    package static let packageName = "com.example.budget"
    package static let audience = "https://airmail.example/v1/providers/google-play"
    package static let pushEmail = "push@example.iam.gserviceaccount.com"
    /// The signing key, shared by all tests because RSA key generation is slow.
    private static let key = Task { try await TestIssuer.makeRSAIssuer() }

    package nonisolated let server: LoopbackServer
    package nonisolated let issuer: TestIssuer
    /// The bearer token that Pub/Sub sends in `Authorization`.
    package nonisolated let pushToken: String
    private let schema: PlayAPISchema
    private var purchases: [String: PlayPurchase] = [:]
    private var goneTokens: Set<String> = []
    private var voids: [JSON] = []
    private var accessTokenGeneration = 0
    private var errorInjector: @Sendable (HTTPRequest) async throws -> Int? = { _ in nil }
    private var errorReason: String?
    private var violations: [String] = []
    /// The accepted `acknowledge` and `consume` calls, keyed by purchase token.
    package private(set) var acknowledgements: [String: [String]] = [:]

    /// Runs `body` with a mock server. Throws afterwards if a request or response violated `PlayAPISchema`, or Airmail
    /// acknowledged an unpaid purchase.
    package static func withServer(_ body: (MockPlayServer) async throws -> Void) async throws {
        let google = try MockPlayServer(issuer: await key.value)
        await google.server.setResponder { [weak google] in
            try await google?.handleRequest($0) ?? HTTPResponse(status: 503)
        }
        try await withCleanup {
            try await body(google)
        } cleanup: {
            if let first = await google.violations.first { throw TestSupportError(first) }
        }
    }

    private init(issuer: TestIssuer) throws {
        self.issuer = issuer
        server = try LoopbackServer()
        schema = try PlayAPISchema()
        pushToken = issuer.sign(Self.pushClaims)
    }

    package static var pushClaims: JSON {
        [
            "iss": "https://accounts.google.com", "aud": .string(audience), "email": .string(pushEmail),
            "email_verified": true, "iat": .int(currentUnixTime()), "exp": .int(currentUnixTime() + 3600),
        ]
    }

    package nonisolated var keyFile: String {
        let fields: JSON = [
            "client_email": "airmail@example.iam.gserviceaccount.com", "private_key": .string(issuer.pem),
            "token_uri": "\(server.url)/token",
        ]
        return fields.text
    }

    package nonisolated var settings: [String: String] {
        let own = [
            "PACKAGE": Self.packageName, "SERVICE_ACCOUNT": keyFile, "PUSH_AUDIENCE": Self.audience,
            "PUSH_EMAIL": Self.pushEmail, "API_URL": server.url, "KEYS_URL": "\(server.url)/certs",
            "PRODUCTS": "monthly, family, pass=30d, lifetime=forever",
        ]
        return Dictionary(uniqueKeysWithValues: own.map { ("AIRMAIL_GOOGLE_PLAY_\($0)", $1) })
    }

    /// Returns the Pub/Sub request body for `notification`, such as `["testNotification": [:]]`.
    package static func makeEnvelope(_ notification: JSON, at time: Int) -> JSON {
        let defaultFields: JSON = [
            "version": "1.0", "packageName": .string(packageName), "eventTimeMillis": "\(time * 1000)",
        ]
        let data = Data(defaultFields.with(notification).text.utf8).base64EncodedString()
        return ["message": ["data": .string(data), "messageId": "\(UInt64.random(in: 0 ... .max))"]]
    }

    package static func makeEnvelope(_ notificationType: Int, for purchase: PlayPurchase, at time: Int) -> JSON {
        let kind = purchase.isOneTime ? "oneTimeProductNotification" : "subscriptionNotification"
        let fields: JSON = ["notificationType": .int(notificationType), "purchaseToken": .string(purchase.token)]
        return makeEnvelope(.object([kind: fields]), at: time)
    }

    package func storePurchases(_ updatedPurchases: [PlayPurchase]) {
        for purchase in updatedPurchases { purchases[purchase.token] = purchase }
    }

    /// Makes the API return 410 for `purchase`, as Google does 60 days after expiration.
    package func markTokenGone(_ purchase: PlayPurchase) { goneTokens.insert(purchase.token) }

    package func voidPurchase(_ purchase: PlayPurchase, at time: Int, reason: Int = 1) {
        voids.append([
            "purchaseToken": .string(purchase.token), "orderId": .string(purchase.lastOrder.id),
            "voidedTimeMillis": "\(time * 1000)", "voidedReason": .int(reason), "voidedSource": 0,
        ])
    }

    /// Fails each API request for which `statusForRequest` returns a status code, with `reason` as the error code.
    package func injectError(
        reason: String? = nil, _ statusForRequest: @escaping @Sendable (HTTPRequest) async throws -> Int?
    ) {
        errorInjector = statusForRequest
        errorReason = reason
    }

    package func invalidateAccessToken() { accessTokenGeneration += 1 }

    /// Returns the account id that the app or an acknowledgement set on `purchase`.
    package func account(of purchase: PlayPurchase) -> String? { purchases[purchase.token]?.account }

    private func handleRequest(_ request: HTTPRequest) async throws -> HTTPResponse {
        if request.path == "/certs" { return HTTPResponse(json: ["keys": [issuer.jwk]]) }
        if request.path == "/token" {
            return HTTPResponse(json: ["access_token": "ya29.\(accessTokenGeneration)", "expires_in": 3599])
        }
        if let status = try await errorInjector(request) { return Self.makeErrorResponse(status, reason: errorReason) }
        guard request.header("authorization") == "Bearer ya29.\(accessTokenGeneration)" else {
            return Self.makeErrorResponse(401)
        }
        let path = String(request.path.trimmingPrefix("/androidpublisher/v3/applications/\(Self.packageName)/"))
        do {
            let (values, responseSchema) = try schema.matchRequest(request, at: path)
            let response = try handleAPIRequest(request, at: path, values)
            if response.status == 200 {
                try PlayAPISchema.validateValue(JSON(parsing: response.body), against: responseSchema, at: path)
            }
            return response
        } catch {
            violations.append("\(error)")
            return Self.makeErrorResponse(400)
        }
    }

    private func handleAPIRequest(_ request: HTTPRequest, at path: String, _ pathParameters: [String: String]) throws
        -> HTTPResponse
    {
        if let id = pathParameters["{orderId}"] {
            let found = purchases.values.flatMap { candidate in
                candidate.orders.filter { $0.id == id }.map(candidate.makeOrderResponse(for:))
            }
            return found.first.map { HTTPResponse(json: $0) } ?? Self.makeErrorResponse(404)
        }
        guard let token = pathParameters["{token}"] else { return HTTPResponse(json: makeVoidsPage(request.query)) }
        guard let purchase = purchases[token], purchase.isOneTime == path.hasPrefix("purchases/products") else {
            return Self.makeErrorResponse(400)
        }
        guard !goneTokens.contains(token) else { return Self.makeErrorResponse(410) }
        let verbs = acknowledgements[token] ?? []
        guard request.method == "POST", let verb = path.split(separator: ":").last else {
            let response = purchase.makePurchaseResponse(
                isAcknowledged: !verbs.isEmpty, isConsumed: verbs.contains("consume"))
            return HTTPResponse(json: response)
        }
        guard !purchase.state.hasPrefix("PENDING") else {
            throw TestSupportError("An unpaid purchase was acknowledged.")
        }
        guard !verbs.contains(String(verb)) else { return Self.makeErrorResponse(400) }
        acknowledgements[token] = verbs + [String(verb)]
        if let accountId = try? JSON(parsing: request.body)["externalAccountIds"]["obfuscatedAccountId"].string {
            purchases[token]?.account = accountId
        }
        return HTTPResponse(status: 204)
    }

    /// Returns one voided purchase per page. The page is empty unless the query parameter `type` is 1, because Google
    /// otherwise omits subscriptions.
    private func makeVoidsPage(_ query: [String: String]) -> JSON {
        let index = query["token"].flatMap { Int($0) } ?? 0
        guard query["type"] == "1", index < voids.count else { return [:] }
        let next: JSON = index + 1 < voids.count ? ["nextPageToken": "\(index + 1)"] : .missing
        return ["voidedPurchases": [voids[index]], "tokenPagination": next]
    }

    private static func makeErrorResponse(_ status: Int, reason: String? = nil) -> HTTPResponse {
        let errors: JSON = reason.map { [["reason": .string($0)]] } ?? .missing
        return HTTPResponse(status: status, json: ["error": ["code": .int(status), "errors": errors]])
    }
}
