import AirmailWire

package struct NewPayment: Codable, Sendable {
    package var reference: String
    /// The duration in seconds. Exactly one of `length` and `until` must be set.
    package var length: Int?
    package var until: Instant?
    package var plan: String?

    package init(reference: String, length: Int? = nil, until: Instant? = nil, plan: String? = nil) {
        self.reference = reference
        self.length = length
        self.until = until
        self.plan = plan
    }
}

package struct PaymentSelector: Codable, Sendable {
    package var reference: String

    package init(reference: String) {
        self.reference = reference
    }
}

/// A payment that an operator recorded.
package struct PaymentDetail: Codable, Sendable {
    package var reference: String
    /// The account that the payment currently belongs to.
    package var accountId: ID<Account>
    package var entry: EntryDetail
    package var subscription: Subscription
    /// False if the request changed nothing.
    package var changed: Bool

    package init(
        reference: String, accountId: ID<Account>, entry: EntryDetail, subscription: Subscription, changed: Bool
    ) {
        self.reference = reference
        self.accountId = accountId
        self.entry = entry
        self.subscription = subscription
        self.changed = changed
    }
}
