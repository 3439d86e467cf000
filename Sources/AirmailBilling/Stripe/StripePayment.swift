import AirmailWire

/// A payment for an invoice or an order.
struct StripePayment {
    /// The known ids of the payment intent and the charge.
    var ids: [String]
    var amount: Int?

    /// Parses an invoice's payments. Before API version basil, an invoice references a single payment. Later versions
    /// have a `payments` list, which events omit.
    static func parsePayments(fromInvoice invoice: JSONValue) -> [StripePayment] {
        let listedPayments = (invoice["payments"]?.listItems ?? []).filter {
            !["open", "canceled"].contains($0["status"]?.string)
        }
        let legacyPayment = StripePayment(
            ids: invoice.extractIds("payment_intent", "charge"), amount: invoice["amount_paid"]?.minorUnitAmount)
        return (listedPayments.map(StripePayment.init(invoicePayment:)) + [legacyPayment]).filter { !$0.ids.isEmpty }
    }

    func sharesId(with otherIds: [String]) -> Bool { ids.contains(where: otherIds.contains) }
}

extension StripePayment {
    init(invoicePayment object: JSONValue) {
        self.init(
            ids: object["payment"]?.extractIds("payment_intent", "charge") ?? [],
            amount: object["amount_paid"]?.minorUnitAmount)
    }
}

struct StripeCharge {
    let payment: StripePayment
    /// The invoice id, which is present only before API version basil.
    let invoice: String?
    let hasRefund: Bool
    var isFullyRefunded: Bool
    /// The cumulative amount refunded.
    var amountRefunded: Int

    init(_ charge: JSONValue, isRefund: Bool) throws(MissingFieldError) {
        payment = StripePayment(
            ids: charge.extractIds("id", "payment_intent"), amount: charge["amount"]?.minorUnitAmount)
        invoice = charge["invoice"]?.stripeId
        hasRefund = isRefund
        isFullyRefunded = isRefund ? try requireField(charge["refunded"]?.bool, "refunded") : false
        amountRefunded = charge["amount_refunded"]?.minorUnitAmount ?? 0
    }
}

/// One refund of a charge.
struct StripeRefund {
    let id: String
    /// The ids of the refunded charge and its payment intent.
    let paymentIds: [String]
    let amount: Int?
    let createdAt: Instant?
    /// True if `status` is `canceled` or `failed`. Both are final, and the customer does not get the money.
    let isReversed: Bool

    init(_ refund: JSONValue) throws(MissingFieldError) {
        id = try requireField(refund["id"]?.string, "id")
        paymentIds = refund.extractIds("charge", "payment_intent")
        amount = refund["amount"]?.minorUnitAmount
        createdAt = refund["created"]?.instant
        isReversed = ["canceled", "failed"].contains(refund["status"]?.string)
    }
}

struct StripeDispute {
    /// Cases are declared in ascending precedence, and the highest status applies regardless of event order. A lost
    /// dispute can still be won.
    enum DisputeStatus: Comparable {
        case open, lost, closedWithoutLoss
    }

    let id: String?
    /// The ids of the disputed charge and its payment intent.
    let paymentIds: [String]
    let amount: Int?
    let status: DisputeStatus

    init(_ dispute: JSONValue) throws(MissingFieldError) {
        id = dispute["id"]?.string
        paymentIds = dispute.extractIds("charge", "payment_intent")
        amount = dispute["amount"]?.minorUnitAmount
        status =
            switch try requireField(dispute["status"]?.string, "status") {
            case "lost": .lost
            case "won", "warning_closed", "prevented", "charge_refunded": .closedWithoutLoss
            default: .open
            }
    }
}
