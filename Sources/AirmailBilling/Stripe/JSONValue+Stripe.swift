import AirmailDomain
import AirmailWire

extension JSONValue {
    /// The allowlist of stored fields, at any depth. Stripe adds fields without notice, so a denylist would leak data.
    private static let allowedFields: Set<String> = [
        "id", "object", "type", "created", "livemode", "api_version", "data", "previous_attributes", "status",
        "metadata", "subscription", "items", "current_period_end", "cancel_at", "cancel_at_period_end", "ended_at",
        "trial_start", "trial_end", "invoice", "number", "parent", "subscription_details", "lines", "has_more",
        "period", "start", "end", "amount", "amount_paid", "currency", "proration", "invoice_item_details",
        "subscription_item_details", "payments", "payment", "payment_intent", "charge", "refunded", "amount_refunded",
        "mode", "payment_status", "current_period_start", "latest_invoice", "collection_method",
        "pause_collection", "behavior", "resumes_at", "status_details", "paused", "transitioned_at", "amount_due",
        "amount_total", "billing_schedules", "bill_until", "computed_timestamp",
        "price", "pricing", "price_details", "product", "quantity", "recurring", "interval", "interval_count",
        "starting_balance", "ending_balance", "line_items", "adjustable_quantity", "enabled",
    ]

    /// A copy with only the allowed fields. Free-text fields may contain an e-mail address, so they are retained only
    /// if they parse as an id or a duration.
    var scrubbed: JSONValue {
        if let array { return .array(array.map(\.scrubbed)) }
        guard let object else { return self }
        var scrubbedFields: [String: JSONValue] = [:]
        for (name, value) in object {
            if name == "metadata" {
                // The merchant chooses the metadata keys, so `allowedFields` does not apply to them.
                var metadata: [String: JSONValue] = [:]
                metadata["airmail_account"] = value["airmail_account"].map { JSONValue($0.account) }
                metadata["airmail_length"] = value["airmail_length"].map { $0.term == nil ? .string("unreadable") : $0 }
                if let product = value["airmail_product"], product.isProductId { metadata["airmail_product"] = product }
                scrubbedFields[name] = .object(metadata)
            } else if name == "client_reference_id" {
                scrubbedFields[name] = JSONValue(value.account)
            } else if name == "customer" {
                scrubbedFields[name] = value.stripeId.map(JSONValue.string)
            } else if Self.allowedFields.contains(name) {
                scrubbedFields[name] = value.scrubbed
            }
        }
        return .object(scrubbedFields)
    }

    /// The id of an expandable field, which Stripe returns either as an id string or as a full object.
    var stripeId: String? { string ?? self["id"]?.string }

    func extractIds(_ names: String...) -> [String] { names.compactMap { self[$0]?.stripeId } }

    /// The `data` array of a Stripe list object.
    var listItems: [JSONValue] { self["data"]?.array ?? [] }

    /// An amount in the currency's minor unit, or nil if its magnitude is 2^44 or more, so that sums cannot overflow.
    var minorUnitAmount: Int? { integer.flatMap { $0.magnitude < 1 << 44 ? $0 : nil } }

    private var isProductId: Bool {
        guard let string, string.hasPrefix("price_") || string.hasPrefix("prod_") else { return false }
        return string.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    }

    var account: ID<Account>? { string.flatMap(ID<Account>.init) }

    var accountInMetadata: ID<Account>? { self["metadata"]?["airmail_account"]?.account }

    var term: LedgerEntry.Term? {
        guard let string else { return nil }
        return string == "forever" ? .period(until: nil) : TimeSpan(string).flatMap { $0 > .zero ? .credit($0) : nil }
    }

    /// A Unix timestamp, or nil outside the years 1970 to 9999, so that date arithmetic cannot overflow.
    var instant: Instant? { integer.flatMap { (0...253_402_300_799).contains($0) ? Instant(seconds: $0) : nil } }
}
