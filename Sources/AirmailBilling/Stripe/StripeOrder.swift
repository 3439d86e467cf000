import AirmailDomain
import AirmailWire

/// A Checkout session for a one-time payment, without a subscription.
struct StripeOrder {
    /// Cases are declared in ascending precedence, and the highest status applies regardless of event order.
    enum OrderStatus: Comparable {
        case awaitingPayment, failed, paid
    }

    /// The number of times that `term` applies.
    enum Quantity {
        case units(Int)
        /// The customer chose a quantity above 1, and several line items could be the one that grants time.
        case ambiguous
    }

    let id: String
    let status: OrderStatus
    let account: ID<Account>?
    /// The ids of the payment intent (absent for a free order) and of the invoice (if the merchant enabled invoices).
    let paymentIds: [String]
    let amount: Int?
    /// The term parsed from the `airmail_length` metadata. Stripe has no period for a one-time payment.
    let term: LedgerEntry.Term?
    /// The id in the `airmail_product` metadata. Events do not include a session's line items.
    let products: [String]
    /// The ordered quantity, or nil if the session does not include its line items.
    let quantity: Quantity?
    /// The reason why `term` is nil.
    let problem: String?
    /// Whether the session has an account id, `airmail_length` or `airmail_product`, and so was sold for Airmail.
    let hasAirmailFields: Bool

    /// Returns nil unless the session's `mode` is `payment`.
    init?(_ session: JSONValue, hasFailed: Bool) throws(MissingFieldError) {
        guard session["mode"]?.string == "payment" else { return nil }
        let isPaid = try requireField(session["payment_status"]?.string, "payment_status") != "unpaid"
        status = hasFailed ? .failed : isPaid ? .paid : .awaitingPayment
        id = try requireField(session["id"]?.string, "id")
        account = session["client_reference_id"]?.account ?? session.accountInMetadata
        paymentIds = session.extractIds("payment_intent", "invoice")
        amount = session["amount_total"]?.minorUnitAmount
        let products = session["metadata"]?.extractIds("airmail_product") ?? []
        self.products = products
        quantity = session["line_items"]?["data"]?.array.map { Self.parseQuantity(of: products, in: $0) }

        let length = session["metadata"]?["airmail_length"]
        hasAirmailFields = account != nil || length != nil || !products.isEmpty
        let hint = "Give this customer the time as a manual payment."
        if let count = length?.string.flatMap(Self.parseLikelyMonthCount) {
            term = nil
            problem =
                "The order's airmail_length is \(count)m, which means minutes. For months, write \(count)mo. \(hint)"
        } else {
            term = length?.term
            problem =
                term == nil ? "The order's metadata has no airmail_length such as 30d, 12mo or forever. \(hint)" : nil
        }
    }

    /// Returns the quantity that the customer chose. A quantity that the merchant fixed counts as 1, because the
    /// merchant set `airmail_length` for the whole order.
    private static func parseQuantity(of products: [String], in lineItems: [JSONValue]) -> Quantity {
        let matchingItems = lineItems.filter { $0.priceAndProductIds.contains(where: products.contains) }
        let counts = (matchingItems.isEmpty ? lineItems : matchingItems).map {
            $0["adjustable_quantity"]?["enabled"]?.bool == true ? $0["quantity"]?.integer ?? 1 : 1
        }
        guard let count = counts.first(where: { $0 > 1 }) else { return .units(1) }
        return counts.count == 1 ? .units(count) : .ambiguous
    }

    /// Returns the number in `text` if it is at most `36m`, where `m` (minutes) is probably a typo for `mo` (months).
    private static func parseLikelyMonthCount(in text: String) -> Int? {
        guard TimeSpan.mayMeanMonths(text), let length = TimeSpan(text), length <= .minutes(36) else { return nil }
        return (length.seconds + 59) / 60
    }
}
