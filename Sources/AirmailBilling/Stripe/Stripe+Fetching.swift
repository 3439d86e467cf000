import AirmailDomain
import AirmailWire
import Cryptography

/// Fetches the current state of Stripe objects and converts each object to a synthetic event.
extension Stripe {
    /// Covers one year of monthly invoices. Older invoices no longer affect an account's access.
    private static let maxInvoiceCount = 12

    package func fetchCurrentMessages(ofPurchase id: String) async throws -> [ProviderMessage] {
        guard let api else { return [] }
        if id.isStripeId("sub_") { return try await fetchMessages(forSubscription: id, from: api) }
        return id.isStripeId("cs_") ? try await fetchMessages(forSession: id, from: api) : []
    }

    /// Accepts a subscription item id (`si_`), which is how RevenueCat identifies a subscription.
    package func fetchMessages(forImportedId id: String) async throws -> [ProviderMessage] {
        guard let api, id.isStripeId("si_") else { return try await fetchCurrentMessages(ofPurchase: id) }
        let item = try await api.fetchObject("subscription_items/\(id)", permission: "Subscriptions")
        guard let subscription = item?["subscription"]?.stripeId else { return [] }
        return try await fetchCurrentMessages(ofPurchase: subscription)
    }

    /// Fetches a charge or dispute by id. Since API version basil, the events of a successful payment omit the charge
    /// id.
    package func fetchMessages(forSearchId reference: String) async throws -> [ProviderMessage] {
        guard let api else { return [] }
        if reference.isStripeId("ch_", "py_") {
            let charge = try await api.fetchObject(
                "charges/\(reference)", [("expand[]", "refunds")], permission: "Charges")
            return try charge.map(makeMessages(ofCharge:)) ?? []
        }
        guard reference.isStripeId("dp_", "du_") else { return [] }
        return try await api.fetchObject("disputes/\(reference)", permission: "Disputes").map {
            [try makeMessage(ofDispute: $0)]
        }
            ?? []
    }

    package func fetchSearchIds(forEmailAddress address: String) async throws -> [String] {
        guard let api else { return [] }
        var matches: [JSONValue] = []
        // Stripe's `email` filter is case-sensitive. A guest checkout has a session but no customer object.
        for addressVariant in Set([address, address.lowercased()]) {
            matches += try await api.fetchList("customers", [("email", addressVariant)], permission: "Customers")
            matches += try await api.fetchList(
                "checkout/sessions", [("customer_details[email]", addressVariant)], permission: "Checkout Sessions")
        }
        return Set(matches.compactMap(\.stripeId)).sorted()
    }

    private func fetchMessages(forSubscription id: String, from api: StripeAPI) async throws -> [ProviderMessage] {
        // Read the clock before the request, so that the webhook event for any change missing from the response is
        // dated after `requestedAt`.
        let requestedAt = realTime()
        guard let subscription = try await api.fetchObject("subscriptions/\(id)", permission: "Subscriptions") else {
            return []
        }
        let query = [("subscription", id), ("status", "paid"), ("expand[]", "data.payments")]
        var messages: [ProviderMessage] = []
        for invoice in try await api.fetchList("invoices", query, limit: Self.maxInvoiceCount, permission: "Invoices")
            .reversed()
        {
            let paidAt = invoice["status_transitions"]?["paid_at"]?.instant
            messages.append(
                try makeMessage("invoice.paid", await fetchRemainingLines(of: invoice, from: api), at: paidAt))
        }
        // A subscription that recovers from `past_due` is identical to its earlier state. Including the paid invoices
        // in the message id keeps the recovery from being dropped as a duplicate.
        let paidInvoicesVersion = messages.map(\.id).joined()
        if let customer = subscription["customer"]?.stripeId, !messages.isEmpty {
            let payments = Set(messages.flatMap(\.handles))
            messages += try await self.fetchChargeMessages(
                filter: ("customer", customer), paymentIds: payments, from: api)
        }
        // `first` retains the time at which this state was first fetched, and `latest` records that it is still
        // current.
        let first = try makeMessage(
            "customer.subscription.updated", subscription, at: requestedAt, version: paidInvoicesVersion)
        var latest = try makeMessage(
            "customer.subscription.updated", subscription, at: requestedAt, version: "\(paidInvoicesVersion) latest")
        latest.isSnapshot = true
        // The subscription messages go last, so that a cancellation is never stored before the paid invoices.
        return messages + [first, latest]
    }

    private func fetchMessages(forSession id: String, from api: StripeAPI) async throws -> [ProviderMessage] {
        let session = try await api.fetchObject(
            "checkout/sessions/\(id)", [("expand[]", "payment_intent"), ("expand[]", "line_items")],
            permission: "Checkout Sessions and PaymentIntents"
        )
        guard let session, session["status"]?.string == "complete" else { return [] }
        guard let payment = session["payment_intent"], let intent = payment.stripeId else {
            return [try makeMessage("checkout.session.completed", session, at: session["created"]?.instant)]
        }
        let hasFailed = ["requires_payment_method", "canceled"].contains(payment["status"]?.string)
        return [try makeMessage("checkout.session.\(hasFailed ? "async_payment_failed" : "completed")", session)]
            + (try await fetchChargeMessages(filter: ("payment_intent", intent), paymentIds: [intent], from: api))
    }

    private func fetchChargeMessages(filter: (String, String), paymentIds payments: Set<String>, from api: StripeAPI)
        async throws -> [ProviderMessage]
    {
        var messages: [ProviderMessage] = []
        for charge in try await api.fetchList("charges", [filter, ("expand[]", "data.refunds")], permission: "Charges")
        where charge["status"]?.string == "succeeded"
            && !payments.isDisjoint(with: charge.extractIds("id", "payment_intent"))
        {
            messages += try makeMessages(ofCharge: charge)
            guard charge["disputed"]?.bool == true, let id = charge.stripeId else { continue }
            messages += try await api.fetchList("disputes", [("charge", id)], permission: "Disputes").map(
                makeMessage(ofDispute:))
        }
        return messages
    }

    /// Returns `invoice` with up to 10 more pages of lines. 1,000 lines cover 50 prebilled cycles of 20 items.
    private func fetchRemainingLines(of invoice: JSONValue, from api: StripeAPI) async throws -> JSONValue {
        guard var fields = invoice.object, let id = invoice.stripeId, id.isStripeId("in_") else { return invoice }
        for _ in 0..<10 {
            guard let lines = fields["lines"], lines["has_more"]?.bool == true,
                let last = lines.listItems.last?.stripeId,
                let page = try await api.fetchObject(
                    "invoices/\(id)/lines", [("limit", "100"), ("starting_after", last)], permission: "Invoices")
            else { break }
            fields["lines"] = .object([
                "data": .array(lines.listItems + page.listItems), "has_more": page["has_more"] ?? .null,
            ])
        }
        return .object(fields)
    }

    /// Returns a message for the charge and one for each of its refunds, whose status may reverse a stored refund.
    private func makeMessages(ofCharge charge: JSONValue) throws -> [ProviderMessage] {
        let refunds = charge["refunds"]?.listItems ?? []
        return try [makeMessage(ofCharge: charge)] + refunds.map { try makeMessage("refund.updated", $0) }
    }

    private func makeMessage(ofCharge charge: JSONValue) throws -> ProviderMessage {
        guard charge["amount_refunded"]?.minorUnitAmount ?? 0 > 0 else {
            return try makeMessage("charge.succeeded", charge, at: charge["created"]?.instant)
        }
        return try makeMessage(
            "charge.refunded", charge, at: charge["refunds"]?.listItems.compactMap { $0["created"]?.instant }.max())
    }

    private func makeMessage(ofDispute dispute: JSONValue) throws -> ProviderMessage {
        try makeMessage("charge.dispute.updated", dispute)
    }

    /// Wraps `object` in a synthetic event. The event id is a hash of `type`, `version` and the scrubbed object, so
    /// identical responses are stored once.
    ///
    /// - Parameter timestamp: The event time. Pass nil to use the current time when Stripe provides no timestamp.
    private func makeMessage(_ type: String, _ object: JSONValue, at timestamp: Instant? = nil, version: String = "")
        throws
        -> ProviderMessage
    {
        let digest = Digest.sha256(
            try WireJSON.encode([.string(type), .string(version), object.scrubbed] as [JSONValue]))
        return try StripeEvent.makeMessage(
            from: .object([
                "id": .string("fetched_\(digest.hex)"), "type": .string(type),
                "created": JSONValue(timestamp ?? realTime()),
                "livemode": object["livemode"] ?? .null, "data": .object(["object": object]),
            ]))
    }
}

extension String {
    fileprivate func isStripeId(_ prefixes: String...) -> Bool {
        prefixes.contains(where: hasPrefix) && utf8.count <= 255
            && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    }
}
