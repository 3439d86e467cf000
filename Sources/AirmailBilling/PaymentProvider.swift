import AirmailDomain
import AirmailWire
import OutboundHTTP

/// Verifies a provider's messages and derives ledger entries from them. The service handles storage, locks, accounts
/// and notices.
package protocol PaymentProvider: Sendable {
    static var source: Subscription.Source { get }
    /// The display name for use within a sentence, such as "the App Store".
    static var name: String { get }
    /// The settings that enable the provider, listed in the error response while it is not configured.
    static var requiredSettings: String { get }

    /// Verifies a notification and scrubs it of personal data.
    ///
    /// Throws `RequestError.signatureInvalid`, `RequestError.messageUnreadable`, or `ProviderUnavailableError` to
    /// request redelivery.
    func verifyNotification(from delivery: IncomingNotification) async throws -> ProviderMessage

    /// Verifies the `proof` of purchase that a device submitted. Only in-app purchase providers support this.
    func verifyPurchaseProof(fromDevice proof: String) async throws -> ProviderMessage

    /// Derives a purchase from all of its messages. Implementations must be pure. `messages` is deduplicated and sorted
    /// by `sentAt` and then `id`, so arrival order and redelivery cannot affect the result.
    func derivePurchase(from messages: [ProviderMessage]) throws(MessageParseError) -> Purchase

    /// The allowlist of products that grant time, or nil if none is configured. A purchase is derived again when one of
    /// its `unlistedProducts` is added, so that correcting the list grants the paid time.
    var listedProducts: [String]? { get }

    /// Returns what the product settings say about an imported purchase of `product` that has no end date.
    func classifyProduct(_ product: String) -> ProductClass

    /// Whether a key for the provider's API is configured.
    var hasAPIKey: Bool { get }

    /// Extracts the error codes from an unsuccessful response of the provider's API.
    static func parseError(in response: OutboundResponse) -> ProviderErrorResponse

    /// The maximum age of the notifications that `fetchHistory(from:to:cursor:)` can return.
    static var historyRetention: TimeSpan { get }

    /// Fetches one page of the notifications sent between the wall-clock times `start` and `end`. Throws
    /// `RequestError.providerKeyMissing` without an API key.
    func fetchHistory(from start: Instant, to end: Instant, cursor: String?) async throws -> HistoryPage

    /// Fetches the payments for a reference that appears in no notification, such as an Apple order id. Given the
    /// returned messages, `derivePurchase(from:)` includes `reference` in the purchase's references.
    ///
    /// `reference` is operator input and may be a secret, so validate its format before sending it to the provider.
    func fetchMessages(forReference reference: String) async throws -> [ProviderMessage]

    /// Fetches the payments for one of `Purchase.searchIds`, such as a charge id. Recovery cases never call this
    /// method, because a search id is not accepted as proof of account ownership.
    func fetchMessages(forSearchId id: String) async throws -> [ProviderMessage]

    /// Fetches the messages for an imported `id`, which identifies a purchase or one of its orders, items or
    /// transactions.
    func fetchMessages(forImportedId id: String) async throws -> [ProviderMessage]

    /// Throws if the configuration prevents fetching the stored purchase `id`. Without this check, the fetch would
    /// return an empty result and hide the misconfiguration.
    func checkCanFetch(storedPurchase id: String) throws(RequestError)

    /// Fetches a purchase's current state, regardless of the age of its notifications. Returns an empty array without
    /// an API key or if the purchase is not found. An unchanged state yields the same message ids.
    ///
    /// `id` may be operator input, so validate its format before sending it to the provider.
    func fetchCurrentMessages(ofPurchase id: String) async throws -> [ProviderMessage]

    /// Fetches the search ids of the customers with the email `address`. Errors and logs must not contain `address`.
    func fetchSearchIds(forEmailAddress address: String) async throws -> [String]
}

extension PaymentProvider {
    package var source: Subscription.Source { Self.source }

    package var listedProducts: [String]? { nil }

    package func classifyProduct(_ product: String) -> ProductClass { .unknown }

    package static func parseError(in response: OutboundResponse) -> ProviderErrorResponse {
        ProviderErrorResponse(response)
    }

    package func verifyPurchaseProof(fromDevice proof: String) async throws -> ProviderMessage {
        throw RequestError.notFound("Purchases from \(Self.name) are not reported by devices.")
    }

    package func fetchMessages(forReference reference: String) async throws -> [ProviderMessage] { [] }

    package func fetchMessages(forSearchId id: String) async throws -> [ProviderMessage] { [] }

    package func fetchMessages(forImportedId id: String) async throws -> [ProviderMessage] {
        let current = try await fetchCurrentMessages(ofPurchase: id)
        return current.isEmpty ? try await fetchMessages(forReference: id) : current
    }

    package func checkCanFetch(storedPurchase id: String) throws(RequestError) {}

    package func fetchCurrentMessages(ofPurchase id: String) async throws -> [ProviderMessage] { [] }

    package func fetchSearchIds(forEmailAddress address: String) async throws -> [String] { [] }
}

/// A provider's notification request before verification.
package struct IncomingNotification: Sendable {
    package var body: [UInt8]
    /// Returns the value of the header with the given lowercase name.
    package var header: @Sendable (String) -> String?
    /// The wall-clock time of receipt, unaffected by the test clock.
    package var receivedAt: Instant

    package init(body: [UInt8], receivedAt: Instant, header: @escaping @Sendable (String) -> String? = { _ in nil }) {
        self.body = body
        self.header = header
        self.receivedAt = receivedAt
    }
}

package struct HistoryPage: Sendable {
    package var messages: [ProviderMessage]
    /// The reason for each message that failed verification or parsing. An invalid message does not fail the page.
    package var rejectionReasons: [String]
    /// The cursor for the next page, or nil on the last page.
    package var cursor: String?

    package init(messages: [ProviderMessage] = [], rejectionReasons: [String] = [], cursor: String? = nil) {
        self.messages = messages
        self.rejectionReasons = rejectionReasons
        self.cursor = cursor
    }
}
