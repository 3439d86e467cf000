import AirmailDomain
import AirmailWire
import OutboundHTTP

/// Google keeps no history of notifications, but it lists the orders that were refunded or charged back.
extension GooglePlay {
    package static let historyRetention = TimeSpan.days(30)

    package func fetchHistory(from start: Instant, to end: Instant, cursor: String?) async throws -> HistoryPage {
        // Google omits subscriptions unless `type` is 1. `endTime` is left to Google's default, in case the server's
        // clock is ahead.
        var query = ["type": "1", "includeQuantityBasedPartialRefund": "true"]
        if let cursor { query["token"] = cursor } else { query["startTime"] = "\(start.seconds * 1000)" }
        var retryingAPI = api
        retryingAPI.backoff = Backoff()
        let list: JSONValue
        switch try await retryingAPI.get(["purchases", "voidedpurchases"], query: query) {
        case .found(let contents): list = contents
        case .gone: throw RequestError.providerRefused("Google Play returned 410 for the voided purchases request.")
        case .notFound(let error):
            let advice = error.status == 400 && cursor == nil ? " Check the server's clock, which sets startTime." : ""
            throw RequestError.providerRefused(
                "Google Play returned \(error) for the voided purchases request.\(advice)")
        }
        let next = list["tokenPagination"]?["nextPageToken"]?.string
        var page = HistoryPage(cursor: next == "" ? nil : next)
        for row in list["voidedPurchases"]?.array ?? [] {
            guard let token = PlayToken(row["purchaseToken"]?.string),
                let at = row["voidedTimeMillis"]?.playMilliseconds
            else {
                page.rejectionReasons.append("A voided purchase has no purchaseToken or no voidedTimeMillis.")
                continue
            }
            let idComponents = [token.id, row["orderId"]?.string, row["voidedTimeMillis"]?.playNumber?.description]
            var message = ProviderMessage(
                id: "void/" + idComponents.compactMap { $0 }.joined(separator: "/"), kind: "VOID", sentAt: at,
                purchase: nil,
                handles: [token.id], body: .object(["token": .string(token.text), "void": row.scrubbedForPlay]))
            message.fetchJob = token.makeFetchJob(isOneTime: false)
            page.messages.append(message)
        }
        return page
    }
}

/// A refund or chargeback, parsed from a notification or the Voided Purchases API.
struct PlayVoid {
    let order: String?
    let voidedAt: Instant
    /// Whether only part of a one-time product's quantity was refunded.
    let isPartial: Bool
    let isChargeback: Bool

    init?(_ message: ProviderMessage) {
        let notification = message.kind == "voidedPurchaseNotification" ? message.body["notification"] : nil
        guard let fields = message.body["void"] ?? notification else { return nil }
        order = fields["orderId"]?.string
        voidedAt = message.sentAt
        isPartial = fields["refundType"]?.playNumber == 2 || fields["voidedQuantity"]?.playNumber ?? 0 > 0
        isChargeback = fields["voidedReason"]?.playNumber == 7
    }
}
