import Cryptography

/// Builds Stripe events for one customer's subscription. Day numbers are relative to `start`.
package struct StripeCustomer: Sendable {
    package enum APISchema: CaseIterable, Sendable {
        case beforeBasil, basil
    }

    package static let secret = "whsec_for_tests"
    package static let settings = [
        "AIRMAIL_STRIPE_WEBHOOK_SECRET": "whsec_the_other_one,\(secret)", "AIRMAIL_TRIAL": "0",
        "AIRMAIL_RATE_LIMITS": "off",
    ]

    package var account: String?
    package var schema: APISchema
    package var isLive: Bool
    /// The Unix time of day 0. The default makes today day 40.
    package var start = currentUnixTime() - 40 * 86400
    private let idSuffix = String(UInt64.random(in: 1 << 60 ... .max), radix: 36)

    package init(account: String? = nil, schema: APISchema = .basil, isLive: Bool = true) {
        self.account = account
        self.schema = schema
        self.isLive = isLive
    }

    package var customerID: String { "cus_\(idSuffix)" }
    package func chargeID(_ paymentNumber: Int) -> String { "ch_\(idSuffix)\(paymentNumber)" }
    package func intentID(_ paymentNumber: Int) -> String { "pi_\(idSuffix)\(paymentNumber)" }
    package func disputeID(_ paymentNumber: Int) -> String { "dp_\(idSuffix)\(paymentNumber)" }
    package var subscriptionID: String { "sub_\(idSuffix)" }
    package var sessionID: String { "cs_\(idSuffix)" }
    package func invoiceID(_ sequenceNumber: Int) -> String { "in_\(idSuffix)\(sequenceNumber)" }
    package func invoiceNumber(_ sequenceNumber: Int) -> String { "\(idSuffix.uppercased())-000\(sequenceNumber)" }
    package func timestamp(_ dayOffset: Int) -> JSON { .int(start + dayOffset * 86400) }

    package func makeCheckoutEvent() -> JSON {
        makeEvent(
            "checkout.session.completed", on: 0,
            [
                "id": .string(sessionID), "mode": "subscription", "subscription": .string(subscriptionID),
                "client_reference_id": account.map(JSON.string) ?? "jenny@example.com",
                "customer_details": ["name": "Jenny Rosen", "address": ["line1": "1 Rosen Road"]],
            ])
    }

    /// Returns a Checkout event for a one-time payment. Use payment number 1 to refund it.
    package func makeOrderEvent(
        on eventDay: Int, length: JSON, status: JSON = "paid", as eventSuffix: String = "completed"
    )
        -> JSON
    {
        makeEvent(
            "checkout.session.\(eventSuffix)", on: eventDay,
            [
                "id": .string(sessionID), "mode": "payment", "payment_status": status,
                "payment_intent": "pi_\(idSuffix)1",
                "client_reference_id": account.map(JSON.string) ?? .null, "metadata": ["airmail_length": length],
            ])
    }

    /// Returns the `invoice.paid` event for a one-time payment's optional invoice, with invoice number 1.
    package func makeOrderInvoiceEvent(on eventDay: Int) -> JSON {
        let schemaFields: JSON =
            schema == .basil ? ["parent": .null] : ["subscription": .null, "payment_intent": "pi_\(idSuffix)1"]
        return makeEvent(
            "invoice.paid", on: eventDay,
            schemaFields + ["id": .string(invoiceID(1)), "number": .string(invoiceNumber(1))])
    }

    package func makeSubscriptionEvent(
        _ eventSuffix: String, on eventDay: Int, from startDay: Int? = nil, until endDay: Int, _ fields: JSON = [:],
        previous previousAttributes: JSON = .missing
    )
        -> JSON
    {
        let dates: JSON = [
            "current_period_start": startDay.map(timestamp) ?? .missing, "current_period_end": timestamp(endDay),
        ]
        let period: JSON = schema == .basil ? ["items": ["data": [dates]]] : dates
        let defaults: JSON = [
            "id": .string(subscriptionID), "status": "active", "cancel_at_period_end": false,
            "customer": .string(customerID),
            "metadata": ["number": "Rosen's phone"],
        ]
        return makeEvent(
            "customer.subscription.\(eventSuffix)", on: eventDay, defaults + period + fields,
            previous: previousAttributes)
    }

    package func makeLine(_ startDay: Int, _ endDay: Int, amount: Int = 500, isProration: Bool = false) -> JSON {
        let kind: JSON =
            schema == .basil
            ? [
                "parent": [
                    "type": "subscription_item_details", "subscription_item_details": ["proration": .bool(isProration)],
                ]
            ] : ["type": isProration ? "invoiceitem" : "subscription", "proration": .bool(isProration)]
        return kind + ["amount": .int(amount), "period": ["start": timestamp(startDay), "end": timestamp(endDay)]]
    }

    /// - Parameter hasAccountMetadata: Whether the subscription metadata includes `airmail_account`.
    package func makeInvoiceEvent(
        _ sequenceNumber: Int, on eventDay: Int, _ lines: JSON..., includesAccount hasAccountMetadata: Bool = false,
        hasMore: Bool = false
    )
        -> JSON
    {
        let metadata: JSON = ["airmail_account": hasAccountMetadata ? account.map(JSON.string) ?? .null : .missing]
        let owner: JSON =
            schema == .basil
            ? ["parent": ["subscription_details": ["subscription": .string(subscriptionID), "metadata": metadata]]]
            : [
                "subscription": .string(subscriptionID), "subscription_details": ["metadata": metadata],
                "charge": "ch_\(idSuffix)\(sequenceNumber)",
            ]
        return makeEvent(
            "invoice.paid", on: eventDay,
            owner + [
                "id": "in_\(idSuffix)\(sequenceNumber)", "number": .string(invoiceNumber(sequenceNumber)),
                "period_end": timestamp(eventDay),
                "customer_name": "Jenny Rosen", "customer_email": "jenny@example.com",
                "lines": ["data": .array(lines), "has_more": .bool(hasMore)],
            ])
    }

    /// Returns an `invoice_payment.paid` event, or no events before API version basil.
    package func makePaymentEvents(of paymentNumber: Int, on eventDay: Int) -> [JSON] {
        let object: JSON = [
            "invoice": "in_\(idSuffix)\(paymentNumber)",
            "payment": ["payment_intent": "pi_\(idSuffix)\(paymentNumber)"],
        ]
        return schema == .basil ? [makeEvent("invoice_payment.paid", on: eventDay, object)] : []
    }

    package func makeRefundEvent(of paymentNumber: Int, on eventDay: Int, isFull: Bool = true) -> JSON {
        makeEvent(
            "charge.refunded", on: eventDay,
            [
                "id": "ch_\(idSuffix)\(paymentNumber)", "payment_intent": "pi_\(idSuffix)\(paymentNumber)",
                "refunded": .bool(isFull),
                "invoice": schema == .basil ? .missing : "in_\(idSuffix)\(paymentNumber)",
                "billing_details": ["name": "Jenny Rosen"],
            ])
    }

    /// Returns a `charge.refunded` event for payment 1, a charge of 5000 of which `refundedAmount` has been refunded.
    package func makeChargeRefundedEvent(on eventDay: Int, refundedAmount: Int) -> JSON {
        makeRefundEvent(of: 1, on: eventDay, isFull: refundedAmount == 5000)
            .withStripeFields(["amount": 5000, "amount_refunded": .int(refundedAmount)])
    }

    /// Returns an event with the status of one refund of payment 1.
    package func makeRefundUpdate(
        _ id: JSON, createdOn: Int, on eventDay: Int, amount: Int, status: JSON, type: String = "refund.updated"
    ) -> JSON {
        makeEvent(
            type, on: eventDay,
            [
                "id": id, "charge": .string(chargeID(1)), "payment_intent": .string(intentID(1)),
                "created": timestamp(createdOn), "amount": .int(amount), "status": status,
            ])
    }

    package func makeDisputeEvent(of paymentNumber: Int, on eventDay: Int, _ status: JSON) -> JSON {
        makeEvent(
            "charge.dispute.closed", on: eventDay,
            [
                "id": .string(disputeID(paymentNumber)), "charge": "ch_\(idSuffix)\(paymentNumber)",
                "payment_intent": "pi_\(idSuffix)\(paymentNumber)", "status": status,
            ])
    }

    /// Wraps `object` in an event. The id is random, so that the code under test cannot rely on id order.
    package func makeEvent(
        _ type: String, on eventDay: Int, _ object: JSON, previous previousAttributes: JSON = .missing
    ) -> JSON {
        [
            "id": "evt_\(UInt64.random(in: 0 ... .max))", "object": "event", "type": .string(type),
            "created": timestamp(eventDay), "livemode": .bool(isLive),
            "data": ["object": object, "previous_attributes": previousAttributes],
        ]
    }
}

private func + (first: JSON, second: JSON) -> JSON { .object(first.fields.merging(second.fields) { $1 }) }

extension JSON {
    /// Returns this Stripe event with `fields` merged into `data.object`.
    package func withStripeFields(_ fields: JSON) -> JSON {
        self + ["data": self["data"] + ["object": self["data"]["object"] + fields]]
    }

    /// The `Stripe-Signature` header of this event.
    package func makeStripeSignature(at time: Int, secret: String = StripeCustomer.secret) -> String {
        "t=\(time),v1=\(Digest.hmac(Array("\(time).\(text)".utf8), key: Array(secret.utf8)).hex)"
    }
}

extension Server {
    package func postStripeEvent(_ event: JSON, secret: String = StripeCustomer.secret) async throws -> TestResponse {
        try await self.public.withHeader(
            "Stripe-Signature", event.makeStripeSignature(at: currentUnixTime(), secret: secret)
        )
        .withHeader("X-Airmail-Client-Timestamp", nil).post("/v1/providers/stripe", event)
    }

    package func deliverStripeEvents(_ events: [JSON]) async throws {
        for event in events { try await postStripeEvent(event).requireStatus(200) }
    }
}
