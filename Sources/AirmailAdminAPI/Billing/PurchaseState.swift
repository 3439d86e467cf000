import AirmailWire

/// The state of a subscription or order, as last reported by its provider.
package struct PurchaseState: OpenEnum {
    package let rawValue: String
    package init(rawValue: String) { self.rawValue = rawValue }

    package static let active = PurchaseState(rawValue: "active")
    package static let trialing = PurchaseState(rawValue: "trialing")
    /// A payment has failed, and the provider is still trying to collect it.
    package static let pastDue = PurchaseState(rawValue: "past_due")
    /// The subscription was paused on request, and may resume at any time.
    package static let paused = PurchaseState(rawValue: "paused")
    /// The purchase gives no time until it is paid, and the provider still accepts payment.
    package static let awaitingPayment = PurchaseState(rawValue: "awaiting_payment")
    /// The subscription was paused after a failed payment. The invoice has since been paid, but the provider has not
    /// resumed the subscription.
    package static let paidButPaused = PurchaseState(rawValue: "paid_but_paused")
    /// The provider has reported no state, or one that this release does not recognize.
    package static let unknown = PurchaseState(rawValue: "unknown")
    /// The provider will neither charge for the purchase nor extend it. Time that was already paid for may still be
    /// running.
    package static let ended = PurchaseState(rawValue: "ended")
}

/// An event in a purchase's history that a customer may ask about.
package struct PurchaseIncident: Codable, Sendable, Equatable {
    package struct Kind: OpenEnum {
        package let rawValue: String
        package init(rawValue: String) { self.rawValue = rawValue }

        /// The payment for a period was fully refunded.
        package static let refund = Kind(rawValue: "refund")
        /// Part of the payment was refunded, and the period remains valid.
        package static let partialRefund = Kind(rawValue: "partial_refund")
        /// A dispute was lost.
        package static let chargeback = Kind(rawValue: "chargeback")
        /// A dispute is open. Listed only until it is decided.
        package static let openDispute = Kind(rawValue: "open_dispute")
        /// A payment was declined. Listed only until that period is paid.
        package static let declinedPayment = Kind(rawValue: "declined_payment")
        /// An invoice was paid more than once, and the excess has not been refunded.
        package static let doublePayment = Kind(rawValue: "double_payment")
        /// Listed only while the subscription, or the collection of its payments, is paused.
        package static let pause = Kind(rawValue: "pause")
        /// The family or organization that paid for the purchase has stopped sharing it.
        package static let sharingEnded = Kind(rawValue: "sharing_ended")
        /// The subscription renews only if the customer accepts a higher price.
        package static let priceRise = Kind(rawValue: "price_rise")
    }

    package var kind: Kind
    package var at: Instant
    /// The key of the affected ledger entry, such as an invoice or transaction id.
    @Nullable package var reference: String?

    package init(_ kind: Kind, at: Instant, reference: String? = nil) {
        self.kind = kind
        self.at = at
        self.reference = reference
    }
}
