import AirmailDomain
import AirmailWire

/// The parsed contents of one message, as of its `signedDate`.
struct AppStoreReport {
    enum Status {
        case active, expired, billingRetry, revoked
        /// A status code that this version does not recognize.
        case other
    }

    private(set) var transaction: AppStoreTransaction?
    /// The subscription status, or nil if the message has none, as with a standalone transaction.
    let status: Status?
    let renewal: JSONValue?
    let billingGraceEnd: Instant?
    private let signedAtMilliseconds: Int

    var signedAt: Instant { Instant(seconds: signedAtMilliseconds / 1000) }
    var isSetToRenew: Bool { renewal?["autoRenewStatus"]?.integer == 1 }
    var isSetNotToRenew: Bool { renewal?["autoRenewStatus"]?.integer == 0 }
    var nextProduct: String? { renewal?["autoRenewProductId"]?.string }
    var awaitsPriceConsent: Bool { renewal?["priceIncreaseStatus"]?.integer == 0 }

    /// Parses `messages` and returns the reports, oldest first.
    static func parseReports(from messages: [ProviderMessage]) throws(MessageParseError) -> [AppStoreReport] {
        try messages.map { message throws(MessageParseError) in
            do throws(RequestError) {
                return try AppStoreReport(message)
            } catch {
                throw MessageParseError(message, cause: error.detail)
            }
        }.sorted { $0.signedAtMilliseconds < $1.signedAtMilliseconds }
    }

    init(_ message: ProviderMessage) throws(RequestError) {
        let body = message.body
        transaction = try body["transaction"].map(AppStoreTransaction.init)
        renewal = body["renewal"]
        guard renewal.map({ $0.object != nil }) ?? (transaction != nil) else {
            throw .messageUnreadable("The message has no transaction or valid renewal info.")
        }
        let grace = renewal?["gracePeriodExpiresDate"] ?? .null
        billingGraceEnd = Instant(milliseconds: grace)
        guard grace == .null || billingGraceEnd != nil else {
            throw .messageUnreadable("gracePeriodExpiresDate is not a valid timestamp.")
        }
        signedAtMilliseconds =
            (body["notification"] ?? renewal)?["signedDate"]?.milliseconds ?? message.sentAt.seconds * 1000
        status = Self.parseStatus(in: message)
        if message.kind == "REFUND_REVERSED", let version = transaction?.version {
            transaction?.reversedInVersion = version
        }
    }

    private static func parseStatus(in message: ProviderMessage) -> Status? {
        if message.kind == "EXPIRED" { return .expired }
        if message.kind == "REVOKE" { return .revoked }
        if message.body["renewal"]?["isInBillingRetryPeriod"]?.bool == true { return .billingRetry }
        let number = message.body["status"] ?? message.body["notification"]?["data"]?["status"]
        return switch (number?.integer, message.kind) {
        case (1, _), (nil, "SUBSCRIBED"), (nil, "DID_RENEW"): .active
        case (2, _): .expired
        case (3, _), (4, _), (nil, "DID_FAIL_TO_RENEW"), (nil, "GRACE_PERIOD_EXPIRED"): .billingRetry
        case (5, _): .revoked
        case (nil, _): nil
        default: .other
        }
    }
}
