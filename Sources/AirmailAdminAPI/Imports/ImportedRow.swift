import AirmailWire

/// What one row of an import file states about a customer. The server alone decides what time it gives.
package struct ImportedRow: Codable, Sendable, Hashable {
    /// The type of file that the row comes from.
    package enum Origin: String, CaseIterable, Codable, Sendable {
        case table
        case transactions
        case customerList = "customer_list"
    }

    /// Why the customer did not pay for the period.
    package enum Kind: String, Codable, Sendable {
        case trial
        case promotional
        case familyShared = "family_shared"
    }

    /// The row's line number in the file, for error messages.
    package var line: Int
    package var origin: Origin
    /// The customer's id in the previous system.
    package var customer: String
    /// Another id that the row lists for the customer.
    package var alias: String?
    package var createdAt: Instant?
    /// The SHA-256 of an old token, in hex.
    package var tokenHash: String?

    /// `app_store`, `google_play`, `stripe`, or another seller's name in lowercase ASCII letters.
    package var store: String?
    /// The store's id for the subscription or order.
    package var subscription: String?
    /// The store's id for one payment.
    package var payment: String?
    /// Distinguishes Stripe payments, which share one `payment` id.
    package var renewalNumber: Int?
    /// When the previous system last changed the row.
    package var statedAt: Instant?
    package var product: String?
    package var plan: String?
    /// The start of the period. In a customer list, the time of the customer's most recent purchase.
    package var startsAt: Instant?
    package var endsAt: Instant?
    /// True if the file states that access never ends. An empty end date is not such a statement.
    package var isForever: Bool?
    package var refundedAt: Instant?
    /// Whether the product is an auto-renewing subscription, or nil if the file does not say.
    package var isAutoRenewable: Bool?
    /// Whether the subscription is set to renew, or nil if the file does not say.
    package var renews: Bool?
    /// Whether the row names a RevenueCat entitlement, or nil if the file has no such column.
    package var hasEntitlement: Bool?
    /// The special kind of purchase, or nil for an ordinary payment.
    package var kind: Kind?
    /// The price in millionths of a unit of `currency`.
    package var amountMicros: Int?
    /// An ISO 4217 code in uppercase.
    package var currency: String?

    package init(line: Int, origin: Origin, customer: String) {
        self.line = line
        self.origin = origin
        self.customer = customer
    }
}
