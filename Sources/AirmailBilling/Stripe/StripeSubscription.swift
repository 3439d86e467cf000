import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// The state of a subscription in one event.
struct StripeSubscription {
    /// The fields used to order two updates that have the same timestamp.
    private static let stateFields = ["status", "cancel_at_period_end", "cancel_at", "trial_end"]

    let id: String
    let account: ID<Account>?
    /// True if this event set or changed the `airmail_account` metadata.
    let isAccountChanged: Bool
    let status: String
    /// The period start, or nil in messages from releases that did not store this field.
    let periodStart: Instant?
    /// The period end. If items have different billing intervals, the period is the intersection of their periods.
    let periodEnd: Instant
    /// The end of the prebilled cycles, or nil if none are prebilled.
    let prebilledUntil: Instant?
    let trial: Range<Instant>?
    let endedAt: Instant?
    /// True if `status` is `canceled` or `incomplete_expired`. Both are final.
    let isEnded: Bool
    let willRenew: Bool
    private let object: JSONValue
    private let previousAttributes: JSONValue?

    init(_ object: JSONValue, previousAttributes: JSONValue?) throws(MissingFieldError) {
        self.object = object
        self.previousAttributes = previousAttributes
        id = try requireField(object["id"]?.string, "id")
        account = object.accountInMetadata
        isAccountChanged = previousAttributes?["metadata"]?["airmail_account"] != nil

        status = try requireField(object["status"]?.string, "status")
        let periodSources = [object] + (object["items"]?.listItems ?? [])
        let ends = periodSources.compactMap { $0["current_period_end"]?.instant }
        periodEnd = try requireField(ends.min(), "current_period_end, both on the subscription and on its items")
        periodStart = periodSources.compactMap { $0["current_period_start"]?.instant }.max()
        let lastEnd = ends.max() ?? periodEnd
        prebilledUntil = object["billing_schedules"]?.array?.compactMap {
            $0["bill_until"]?["computed_timestamp"]?.instant
        }.max()
        isEnded = status == "canceled" || status == "incomplete_expired"
        endedAt = isEnded ? object["ended_at"]?.instant : nil
        // Stripe still retries payment for a `past_due` subscription. An `incomplete` subscription has no period to
        // renew until its invoice is paid, which makes it `active`.
        willRenew =
            ["active", "trialing", "past_due", "incomplete"].contains(status)
            && object["cancel_at_period_end"]?.bool != true
            && object["cancel_at"]?.instant.map { $0 > lastEnd } != false

        if let start = object["trial_start"]?.instant, let end = object["trial_end"]?.instant, start <= end,
            !status.hasPrefix("incomplete")
        {
            trial = start..<end
        } else {
            trial = nil
        }
    }

    /// The price and product ids of all subscription items.
    var products: [String] { (object["items"]?.listItems ?? []).flatMap(\.priceAndProductIds) }
    var itemIds: [String] { (object["items"]?.listItems ?? []).compactMap(\.stripeId) }
    var latestInvoice: String? { object["latest_invoice"]?.stripeId }
    /// The overdue invoice's id. The id is unknown with `send_invoice` collection, where an older invoice can become
    /// due after the latest one is created.
    var overdueInvoice: String? { isInArrears && isChargedAutomatically ? latestInvoice : nil }
    var isInGoodStanding: Bool { status == "active" || status == "trialing" }
    var isInArrears: Bool { status == "past_due" || status == "unpaid" }
    var isPaused: Bool { status == "paused" }
    var isCollectionPaused: Bool { object["pause_collection"]?.object != nil }
    var isChargedAutomatically: Bool { object["collection_method"]?.string != "send_invoice" }
    /// The start of the current pause. Stripe retains `status_details.paused` after a pause ends, so `status` is
    /// checked.
    var pausedAt: Instant? { isPaused ? object["status_details"]?["paused"]?["transitioned_at"]?.instant : nil }

    /// True if the subscription is `active` and has been invoiced, and this event is not the end of its trial.
    var isPresumedPaid: Bool {
        status == "active" && object["latest_invoice"] != .null && previousAttributes?["status"]?.string != "trialing"
    }

    var state: PurchaseState {
        switch status {
        case "active": .active
        case "trialing": .trialing
        case "past_due": .pastDue
        case "unpaid", "incomplete": .awaitingPayment
        case "canceled", "incomplete_expired": .ended
        case "paused":
            switch object["status_details"]?["paused"]?["subscription"]?["type"]?.string {
            case "pause_requested": .paused
            case "first_payment_failure", "final_payment_failure": .awaitingPayment
            case "trial_end_without_payment_method": .ended
            default: .unknown
            }
        default: .unknown
        }
    }

    /// Returns the end of the time that an invoice created at `createdAt` bills. An item with a longer interval counts
    /// only if its period started within a day of `createdAt`, because otherwise an earlier invoice billed it.
    func computeBilledEnd(ofInvoiceCreatedAt createdAt: Instant) -> Instant {
        let renewedItems = (object["items"]?.listItems ?? []).filter {
            $0["current_period_start"]?.instant.map { $0 + .days(1) > createdAt } ?? false
        }
        let ends = renewedItems.map { $0["current_period_end"]?.instant } + [prebilledUntil]
        return ends.compactMap(\.self).reduce(periodEnd, max)
    }

    /// Returns whether this event's `previous_attributes` match the state in `other`.
    func isSuccessor(of other: StripeSubscription) -> Bool {
        let changedFields = Self.stateFields.filter { previousAttributes?[$0] != nil }
        let previousProducts = (previousAttributes?["items"]?.listItems ?? []).flatMap(\.priceAndProductIds)
        let isPriceChange = !previousProducts.isEmpty && previousProducts != products
        if changedFields.isEmpty { return isPriceChange && previousProducts == other.products }
        return changedFields.allSatisfy { previousAttributes?[$0] == other.object[$0] ?? .null }
    }
}
