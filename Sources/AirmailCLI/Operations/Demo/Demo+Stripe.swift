import AirmailBilling
import AirmailDomain
import AirmailService
import AirmailWire
import Cryptography

/// Builds the Stripe webhook events for one synthetic subscription.
struct DemoSubscription {
    typealias StripeEvent = (type: String, object: [String: JSONValue])

    let number: Int
    let plan: String
    /// The 1-based sequence number of the current invoice.
    var invoiceNumber = 1
    var start: Instant
    var end: Instant

    var receipt: String { "DEMO\(number)-\(1000 + invoiceNumber)" }
    private var id: JSONValue { .string("sub_demo\(number)") }
    private var charge: JSONValue { .string("ch_demo\(number)x\(invoiceNumber)") }
    private var invoiceId: JSONValue { .string("in_demo\(number)x\(invoiceNumber)") }
    private var price: JSONValue { .object(["id": .string("price_\(plan)")]) }

    func makeCheckoutEvents(for account: ID<Account>?) -> [StripeEvent] {
        let session: [String: JSONValue] = [
            "id": .string("cs_demo\(number)"), "mode": .string("subscription"), "subscription": id,
            "client_reference_id": JSONValue(account),
        ]
        return [("checkout.session.completed", session)]
    }

    var paymentEvents: [StripeEvent] {
        let line: [String: JSONValue] = [
            "type": .string("subscription"), "proration": .bool(false), "amount": .integer(500), "price": price,
            "period": .object(["start": JSONValue(start), "end": JSONValue(end)]),
        ]
        let paidInvoice: [String: JSONValue] = [
            "id": invoiceId, "number": .string(receipt), "subscription": id, "charge": charge,
            "period_end": JSONValue(start),
            "lines": .object(["data": .array([.object(line)]), "has_more": .bool(false)]),
        ]
        let item: [String: JSONValue] = ["id": .string("si_demo\(number)"), "price": price]
        let activeSubscription: [String: JSONValue] = [
            "id": id, "status": .string("active"), "cancel_at_period_end": .bool(false), "latest_invoice": invoiceId,
            "current_period_start": JSONValue(start), "current_period_end": JSONValue(end),
            "items": .object(["data": .array([.object(item)]), "has_more": .bool(false)]),
        ]
        return [("invoice.paid", paidInvoice), ("customer.subscription.updated", activeSubscription)]
    }

    var refundEvents: [StripeEvent] {
        [("charge.refunded", ["id": charge, "invoice": invoiceId, "refunded": .bool(true)])]
    }

    var disputeEvents: [StripeEvent] {
        let dispute: [String: JSONValue] = [
            "id": .string("dp_demo\(number)"), "charge": charge, "status": .string("needs_response"),
        ]
        return [("charge.dispute.created", dispute)]
    }

    var cancellationEvents: [StripeEvent] {
        let cancelledSubscription: [String: JSONValue] = [
            "id": id, "status": .string("canceled"), "cancel_at_period_end": .bool(false),
            "current_period_start": JSONValue(start), "current_period_end": JSONValue(end),
        ]
        return [("customer.subscription.deleted", cancelledSubscription)]
    }
}

extension Demo {
    /// Pays for the first term now and schedules a renewal every `days`. Cancels the subscription after `renewalCount`
    /// renewals.
    @discardableResult
    func startRenewingSubscription(_ customer: DemoCustomer, days: Int, renewalCount: Int = .max) async throws
        -> DemoSubscription
    {
        let subscription = try await purchaseSubscription(
            customerNumber: customer.number, plan: customer.plan, days: days, for: customer.id)
        scheduleRenewal(subscription, after: days, renewalCount: renewalCount)
        return subscription
    }

    @discardableResult
    func purchaseSubscription(customerNumber: Int, plan: String, days: Int, for account: ID<Account>?) async throws
        -> DemoSubscription
    {
        let subscription = DemoSubscription(number: customerNumber, plan: plan, start: now, end: now + .days(days))
        try await deliverEvents(subscription.makeCheckoutEvents(for: account) + subscription.paymentEvents)
        return subscription
    }

    func deliverEvents(_ events: [DemoSubscription.StripeEvent]) async throws {
        for (type, object) in events {
            let event: [String: JSONValue] = [
                "id": .string("evt_\(ID<Account>.random())"), "object": .string("event"), "type": .string(type),
                "created": JSONValue(now), "livemode": .bool(true), "data": .object(["object": .object(object)]),
            ]
            let body = try WireJSON.encode(event)
            let time = Instant.now
            let signature = Digest.hmac(Array("\(time).".utf8) + body, key: Array(Self.stripeSecret.utf8)).hex
            try await service.purchases.receiveNotification(
                IncomingNotification(body: body, receivedAt: time) { _ in "t=\(time),v1=\(signature)" }, from: .stripe)
        }
    }

    private func scheduleRenewal(_ subscription: DemoSubscription, after days: Int, renewalCount: Int) {
        scheduleStep(onDay: day + days) { [self] in
            guard renewalCount > 0 else { return try await deliverEvents(subscription.cancellationEvents) }
            var next = subscription
            next.invoiceNumber += 1
            next.start = next.end
            next.end = next.end + .days(days)
            try await deliverEvents(next.paymentEvents)
            scheduleRenewal(next, after: days, renewalCount: renewalCount - 1)
        }
    }
}
