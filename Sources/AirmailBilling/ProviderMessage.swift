import AirmailWire

/// A verified notification or API response from a payment provider.
package struct ProviderMessage: Sendable, Equatable {
    /// The deduplication key. Only the first message with an id is stored, unless `isSnapshot` is true.
    package var id: String
    /// The provider's event type.
    package var kind: String
    package var sentAt: Instant
    /// The id of the subscription or order, if the message specifies one.
    package var purchase: String?
    /// Ids that are unique to one purchase, such as an invoice id. A message whose `purchase` is nil stays pending
    /// until it shares one of these ids with a message whose `purchase` is set.
    package var handles: [String]
    /// The input to `derivePurchase(from:)`. The body outlives the account, so it contains no name, email address or
    /// postal address.
    package var body: JSONValue
    /// Whether the message is a snapshot of current state, whose `id` depends on its contents. A duplicate replaces the
    /// stored copy, so that a return to an earlier state is detected.
    package var isSnapshot = false
    /// Whether the message joins the purchase of any stored message that shares one of `handles`. If so, `purchase`
    /// applies only when there is no match.
    package var joinsByHandle = false
    /// The job to enqueue when the message is stored. A duplicate enqueues no job unless `isSnapshot` is true.
    package var fetchJob: FetchJob?
    /// The message's app id if it is not this server's app. Such a message is not stored, so that a redelivery is not
    /// deduplicated.
    package var foreignAppId: String?

    package init(
        id: String, kind: String, sentAt: Instant, purchase: String?, handles: [String] = [], body: JSONValue
    ) {
        self.id = id
        self.kind = kind
        self.sentAt = sentAt
        self.purchase = purchase
        self.handles = handles
        self.body = body
    }
}

/// An internal error for a stored message that cannot be parsed. Skipping the message would delete the time that it
/// paid for.
package struct MessageParseError: Error, CustomStringConvertible {
    package let description: String

    init(_ message: ProviderMessage, cause: String) {
        description = "The stored message \(message.id) can no longer be read. \(cause)"
    }
}
