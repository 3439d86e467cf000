/// Builds Stripe objects and events in the schema either before or since API version 2025-03-31.basil.
extension StripeSimulator {
    var subscription: JSON {
        func encodeTimestamp(_ seconds: Int?) -> JSON { seconds.map(JSON.int) ?? .null }
        let dates: [String: JSON] = [
            "current_period_start": .int(period.start), "current_period_end": .int(period.end),
        ]
        let pause: JSON? = lastPause.map {
            [
                "paused": [
                    "type": "subscription", "transitioned_at": .int($0.at), "subscription": ["type": .string($0.cause)],
                ]
            ]
        }
        let fields: [String: JSON] = [
            "id": .string(id), "customer": "cus_\(id)", "livemode": true, "status": .string(status),
            "metadata": ["airmail_account": .string(account)], "cancel_at_period_end": .bool(cancelsAtPeriodEnd),
            "trial_start": encodeTimestamp(trial?.start), "trial_end": encodeTimestamp(trial?.end),
            "ended_at": encodeTimestamp(endedAt),
            "latest_invoice": latestInvoice.map(JSON.string) ?? .null,
            "status_details": isBasil ? pause ?? .null : .missing,
            "collection_method": sentInvoice == nil ? "charge_automatically" : "send_invoice",
            "pause_collection": isCollectionPaused ? ["behavior": "void"] : .null,
        ]
        return .object(fields.merging(isBasil ? ["items": ["data": [.object(dates)]]] : dates) { $1 })
    }

    func makeLine(_ period: (start: Int, end: Int), amount: Int = 500, isProration: Bool = false) -> JSON {
        let details: JSON = [
            "type": "subscription_item_details", "subscription_item_details": ["proration": .bool(isProration)],
        ]
        return [
            "amount": .int(amount), "period": ["start": .int(period.start), "end": .int(period.end)],
            "parent": isBasil ? details : .missing, "proration": isBasil ? .missing : .bool(isProration),
        ]
    }

    func makeProrationLine(_ amount: Int) -> JSON { makeLine((now, period.end), amount: amount, isProration: true) }

    /// Builds the invoice object whose id is `latestInvoice`.
    func makeInvoice(_ lines: [JSON], amountPaid amount: Int, paymentId: String? = nil) -> JSON {
        [
            "id": .string(latestInvoice ?? ""), "livemode": true, "amount_paid": .int(amount),
            "status_transitions": ["paid_at": .int(now)], "lines": ["data": .array(lines), "has_more": false],
            "parent": isBasil ? ["subscription_details": ["subscription": .string(id)]] : .missing,
            "subscription": isBasil ? .missing : .string(id),
            "charge": isBasil ? .missing : paymentId.map { "ch_\($0)" } ?? .null,
        ]
    }

    /// Marks the latest invoice as paid. Returns its payment id, or an empty array if `amount` is 0.
    @discardableResult
    mutating func settleInvoice(_ lines: [JSON], paying amount: Int) -> [String] {
        let payment = amount > 0 ? createPayment(for: latestInvoice ?? "") : nil
        let paid = makeInvoice(lines, amountPaid: amount, paymentId: payment)
        paidInvoices.append(paid)
        emitEvent("invoice.paid", paid)
        return payment.map { [$0] } ?? []
    }

    mutating func createPayment(for invoiceId: String) -> String {
        let payment = generateId("payment")
        let object: JSON = [
            "invoice": .string(invoiceId), "amount_paid": 500, "payment": ["payment_intent": "pi_\(payment)"],
        ]
        if isBasil { emitEvent("invoice_payment.paid", object) }
        return payment
    }

    /// Applies `mutate` and emits an update event with the previous value of each changed field.
    mutating func updateSubscription(_ mutate: (inout StripeSimulator) -> Void) {
        let before = subscription
        mutate(&self)
        let after = subscription
        let previous = before.fields.filter { after[$0.key] != $0.value }
        if !previous.isEmpty {
            emitEvent("customer.subscription.updated", after, previousAttributes: .object(previous))
        }
    }

    mutating func emitEvent(_ type: String, _ object: JSON, previousAttributes: JSON = .missing) {
        let id = generateId("evt")
        events.append([
            "id": .string(id), "type": .string(type), "created": .int(now), "livemode": true,
            "data": ["object": object, "previous_attributes": previousAttributes],
        ])
    }

    /// Generates a random id, so that the code under test cannot rely on id order.
    mutating func generateId(_ prefix: String) -> String { "\(prefix)_\(String(random.next(), radix: 36))" }
}
