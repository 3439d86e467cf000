import AirmailDomain
import AirmailWire
import Foundation

/// The Stripe payment provider. Test-mode purchases count as sandbox purchases.
package struct Stripe: PaymentProvider {
    package static let source = Subscription.Source.stripe
    package static let name = "Stripe"
    package static let requiredSettings = "AIRMAIL_STRIPE_WEBHOOK_SECRET"
    package static let historyRetention = TimeSpan.days(30)

    private let webhookSecrets: [String]
    package let listedProducts: [String]?
    /// The API client, or nil if no API key is configured.
    let api: StripeAPI?
    let realTime: @Sendable () -> Instant

    /// - Parameters:
    ///   - webhookSecrets: The accepted signing secrets. Test mode and secret rotation each add one.
    ///   - products: The ids of the prices and products that grant access, or nil for all.
    ///   - apiURL: The base URL of the API, or nil for `https://api.stripe.com`.
    ///   - realTime: The clock that timestamps fetched objects, to order them among webhook events.
    package init(
        webhookSecrets: [String], products: [String]? = nil, apiKey: String? = nil, apiURL: URL? = nil,
        realTime: @escaping @Sendable () -> Instant = { .now }
    ) {
        self.webhookSecrets = webhookSecrets
        listedProducts = products
        self.realTime = realTime
        api = apiKey.flatMap { key in
            (apiURL ?? URL(string: "https://api.stripe.com")).map { StripeAPI(key: key, url: $0) }
        }
    }

    package func verifyNotification(from delivery: IncomingNotification) throws -> ProviderMessage {
        guard let signature = delivery.header("stripe-signature").flatMap(StripeSignature.init) else {
            throw RequestError.signatureInvalid("The Stripe-Signature header is missing, or lacks the t or v1 field.")
        }
        try signature.verify(delivery.body, secrets: webhookSecrets, at: delivery.receivedAt)
        guard let event: JSONValue = try? WireJSON.decode(from: delivery.body) else {
            throw RequestError.malformed("The body is signed, but it is not JSON.")
        }
        return try StripeEvent.makeMessage(from: event)
    }

    package var hasAPIKey: Bool { api != nil }

    package func derivePurchase(from messages: [ProviderMessage]) throws(MessageParseError) -> Purchase {
        var events: [StripeEvent] = []
        // Events of unhandled types are stored with an empty body.
        for message in messages where message.body != .object([:]) {
            do {
                events.append(try StripeEvent(message.body))
            } catch {
                throw MessageParseError(message, cause: error.detail)
            }
        }
        let history = StripeHistory(events)
        var purchase = history.purchase
        // Orders bypass the product allowlist, because `airmail_length` already marks them as Airmail purchases.
        if let listedProducts, !history.isOrder {
            history.applyProductAllowlist(to: &purchase, allowedProducts: Set(listedProducts))
        }
        // Events omit a Checkout Session's products, so a placeholder in `unlistedProducts` marks the order as excluded
        // by the allowlist.
        if listedProducts != nil, history.isUnrelatedOrder { purchase.unlistedProducts = ["one_off_payment"] }
        return purchase
    }

    /// Fetches one page of the events created from `start` to `end`, newest first, from `/v1/events`.
    package func fetchHistory(from start: Instant, to end: Instant, cursor: String?) async throws -> HistoryPage {
        guard let api else { throw RequestError.providerKeyMissing(Self.self, set: "AIRMAIL_STRIPE_API_KEY") }
        let query =
            [("limit", "100"), ("created[gte]", "\(start)"), ("created[lte]", "\(end)")]
            + StripeEvent.subscribedTypes.map { ("types[]", $0) } + (cursor.map { [("starting_after", $0)] } ?? [])
        guard let list = try await api.fetchObject("events", query, permission: "Events"),
            let events = list["data"]?.array,
            let hasMore = list["has_more"]?.bool, !hasMore || events.last?["id"]?.string != nil
        else { throw ProviderUnavailableError("Stripe's response is not a list of events.") }

        var page = HistoryPage(cursor: hasMore ? events.last?["id"]?.string : nil)
        for event in events {
            do {
                page.messages.append(try StripeEvent.makeMessage(from: event))
            } catch {
                page.rejectionReasons.append(error.detail)
            }
        }
        return page
    }
}
