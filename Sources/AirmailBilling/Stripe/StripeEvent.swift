import AirmailDomain
import AirmailWire

/// A Stripe event, parsed from the schema either before or since API version 2025-03-31.basil.
struct StripeEvent {
    enum Payload {
        case checkout(subscription: String?, account: ID<Account>?)
        case order(StripeOrder)
        case subscription(StripeSubscription)
        case paidInvoice(StripeInvoice, payments: [StripePayment])
        case failedInvoice(StripeInvoice)
        /// An invoice without a subscription. An order's invoice makes the order searchable by `number`.
        case oneOffInvoice(id: String, number: String?, payments: [StripePayment])
        /// The only event that links a payment to its invoice since API version basil.
        case invoicePayment(invoice: String, payment: StripePayment)
        case charge(StripeCharge)
        case refund(StripeRefund)
        case dispute(StripeDispute)
        case other
    }

    /// The event types that a webhook endpoint should subscribe to. Keep in sync with `docs/stripe.md`.
    static let subscribedTypes = [
        "checkout.session.completed", "checkout.session.async_payment_succeeded",
        "checkout.session.async_payment_failed", "customer.subscription.created", "customer.subscription.updated",
        "customer.subscription.deleted", "invoice.paid", "invoice.payment_failed", "invoice_payment.paid",
        "charge.refunded", "refund.updated", "refund.failed", "charge.dispute.created", "charge.dispute.closed",
    ]

    let id: String
    let type: String
    let created: Instant
    let isLive: Bool
    let customer: String?
    let payload: Payload

    init(_ event: JSONValue) throws(RequestError) {
        guard let id = event["id"]?.string, let type = event["type"]?.string, let created = event["created"]?.instant,
            let object = event["data"]?["object"]
        else {
            throw .messageUnreadable("The body is not a Stripe snapshot event: it lacks id, type, created or data.")
        }
        self.id = id
        self.type = type
        self.created = created
        isLive = event["livemode"]?.bool == true
        customer = object["customer"]?.stripeId
        do {
            payload = try Self.payload(type: type, object, previous: event["data"]?["previous_attributes"])
        } catch {
            throw .messageUnreadable(
                "The \(type) event \(id) lacks \(error.name). Check the API version of the endpoint.")
        }
    }

    private static func payload(type: String, _ object: JSONValue, previous: JSONValue?) throws(MissingFieldError)
        -> Payload
    {
        switch type {
        case "checkout.session.completed", "checkout.session.async_payment_succeeded",
            "checkout.session.async_payment_failed":
            if let order = try StripeOrder(object, hasFailed: type.hasSuffix("failed")) { return .order(order) }
            return .checkout(
                subscription: object["subscription"]?.stripeId,
                account: object["client_reference_id"]?.account ?? object.accountInMetadata)
        case _ where type.hasPrefix("customer.subscription."):
            return .subscription(try StripeSubscription(object, previousAttributes: previous))
        case "invoice.paid", "invoice.payment_succeeded":
            let payments = StripePayment.parsePayments(fromInvoice: object)
            if let invoice = try StripeInvoice(object) { return .paidInvoice(invoice, payments: payments) }
            guard let id = object["id"]?.string else { return .other }
            return .oneOffInvoice(id: id, number: object["number"]?.string, payments: payments)
        case "invoice.payment_failed":
            return try StripeInvoice(object).map(Payload.failedInvoice) ?? .other
        case "invoice_payment.paid":
            _ = try requireField(object["payment"], "payment")
            return .invoicePayment(
                invoice: try requireField(object["invoice"]?.stripeId, "invoice"),
                payment: StripePayment(invoicePayment: object))
        case "charge.refunded", "charge.succeeded":
            return .charge(try StripeCharge(object, isRefund: type == "charge.refunded"))
        case "refund.updated", "refund.failed", "charge.refund.updated":
            return .refund(try StripeRefund(object))
        case _ where type.hasPrefix("charge.dispute."):
            return .dispute(try StripeDispute(object))
        default:
            return .other
        }
    }

    /// Scrubs `json` before parsing it, so that the message depends only on fields that are stored.
    static func makeMessage(from json: JSONValue) throws(RequestError) -> ProviderMessage {
        let body = json.scrubbed
        let event = try StripeEvent(body)
        var message = ProviderMessage(id: event.id, kind: event.type, sentAt: event.created, purchase: nil, body: body)
        switch event.payload {
        case .checkout(let subscription, _): message.purchase = subscription
        case .order(let order):
            message.purchase = order.id
            message.handles = order.paymentIds
        case .subscription(let subscription): message.purchase = subscription.id
        case .paidInvoice(let invoice, let payments):
            message.purchase = invoice.subscription
            message.handles = [invoice.id] + payments.flatMap(\.ids)
        case .failedInvoice(let invoice): message.purchase = invoice.subscription
        case .oneOffInvoice(let invoice, _, let payments): message.handles = [invoice] + payments.flatMap(\.ids)
        case .invoicePayment(let invoice, let payment): message.handles = [invoice] + payment.ids
        case .charge(let charge): message.handles = charge.payment.ids + [charge.invoice].compactMap { $0 }
        case .refund(let refund): message.handles = refund.paymentIds
        case .dispute(let dispute): message.handles = dispute.paymentIds
        case .other: message.body = .object([:])
        }
        return message
    }
}

/// A required field is missing in every supported API schema.
struct MissingFieldError: Error {
    let name: String
}

func requireField<Value>(_ value: Value?, _ name: String) throws(MissingFieldError) -> Value {
    guard let value else { throw MissingFieldError(name: name) }
    return value
}
