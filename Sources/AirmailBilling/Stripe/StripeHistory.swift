import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// The events of one subscription or order, grouped by object type.
struct StripeHistory {
    private(set) var invoices: [String: (invoice: StripeInvoice, paidAt: Instant)] = [:]
    private(set) var paymentRecords = StripePaymentRecords()
    let timeline: StripeTimeline
    let isSandbox: Bool
    private var order: (order: StripeOrder, at: Instant)?
    /// The ids and numbers of an order's invoice and payments.
    private var orderReferences: [String] = []
    /// An order's quantity, or nil until the session has been fetched with its line items.
    private var orderQuantity: StripeOrder.Quantity?
    private(set) var failedInvoicesById: [String: (invoice: StripeInvoice, at: Instant)] = [:]
    private var lastFailureTimes: [String: Instant] = [:]
    private var claims: [Purchase.Claim] = []
    private let customers: [String]
    private var itemIds: Set<String> = []

    /// - Parameter events: The purchase's events, oldest first.
    init(_ events: [StripeEvent]) {
        isSandbox = !events.isEmpty && !events.contains(where: \.isLive)
        customers = events.compactMap(\.customer)
        timeline = StripeTimeline(
            events.compactMap {
                guard case .subscription(let subscription) = $0.payload else { return nil }
                return .init(subscription: subscription, at: $0.created, isCreation: $0.type.hasSuffix(".created"))
            })
        for event in events { applyEvent(event.payload, at: event.created) }
    }

    var isOrder: Bool { order != nil }
    var isUnrelatedOrder: Bool { order?.order.hasAirmailFields == false }

    var purchase: Purchase {
        var purchase = order.map { self.makePurchase(from: $0.order, at: $0.at) } ?? subscriptionPurchase
        purchase.isSandbox = isSandbox
        purchase.itemIds = itemIds.sorted()
        purchase.searchIds = Set(customers + paymentRecords.searchIds + purchase.searchIds).sorted()
        purchase.incidents.sort {
            ($0.at, $0.kind.rawValue, $0.reference ?? "") < ($1.at, $1.kind.rawValue, $1.reference ?? "")
        }
        return purchase
    }

    private mutating func applyEvent(_ payload: StripeEvent.Payload, at timestamp: Instant) {
        func addClaim(_ account: ID<Account>?, isFresh: Bool = false) {
            if let account { claims.append(Purchase.Claim(account: account, at: timestamp, isNewPurchase: isFresh)) }
        }
        switch payload {
        case .checkout(_, let account):
            addClaim(account)
        case .order(let newOrder):
            if order.map({ newOrder.status > $0.order.status }) ?? true { order = (newOrder, timestamp) }
            orderQuantity = newOrder.quantity ?? orderQuantity
            paymentRecords.add(
                StripePayment(ids: newOrder.paymentIds, amount: newOrder.amount), for: newOrder.id, at: timestamp)
        case .subscription(let subscription):
            addClaim(subscription.account, isFresh: subscription.isAccountChanged)
            itemIds.formUnion(subscription.itemIds)
        case .paidInvoice(let invoice, let payments):
            let existing = invoices[invoice.id]
            if existing?.invoice.hasTruncatedLines ?? true {
                invoices[invoice.id] = (invoice, existing?.paidAt ?? timestamp)
            }
            for payment in payments { paymentRecords.add(payment, for: invoice.id, at: timestamp) }
            addClaim(invoice.account)
        case .failedInvoice(let invoice):
            failedInvoicesById[invoice.id] = (invoice, failedInvoicesById[invoice.id]?.at ?? timestamp)
            lastFailureTimes[invoice.id] = timestamp
        case .oneOffInvoice(let invoice, let number, _):
            orderReferences += [invoice, number].compactMap { $0 }
        case .invoicePayment(let invoice, let payment):
            orderReferences.append(invoice)
            paymentRecords.add(payment, for: invoice, at: timestamp)
        case .charge(let charge):
            paymentRecords.add(charge, at: timestamp)
        case .refund(let refund):
            paymentRecords.add(refund, at: timestamp)
        case .dispute(let dispute):
            paymentRecords.add(dispute, at: timestamp)
        case .other:
            break
        }
    }

    /// Builds the purchase for `order`. If `order.term` is nil, the purchase is linked to no account, so that operators
    /// see it in the list of unmatched purchases.
    private func makePurchase(from order: StripeOrder, at timestamp: Instant) -> Purchase {
        var purchase = Purchase()
        purchase.state = order.status == .awaitingPayment ? .awaitingPayment : .ended
        purchase.problem = order.problem
        purchase.searchIds = [order.id]
        purchase.incidents = paymentRecords.makeIncidents(for: order.id, total: order.amount, due: nil)
        if let account = order.account, order.term != nil {
            purchase.claims = [Purchase.Claim(account: account, at: timestamp, isNewPurchase: true)]
        }
        if order.status == .failed {
            purchase.incidents.append(.init(.declinedPayment, at: timestamp, reference: order.id))
        }
        guard order.status == .paid else { return purchase }
        var term = order.term ?? .period(until: timestamp)
        if term.length != nil {
            switch orderQuantity {
            case nil: purchase.missingDataKey = "line items"
            case .units(let count): term = term.multiplied(by: count)
            case .ambiguous:
                purchase.problem =
                    "The customer chose a quantity, but airmail_product does not identify one of the order's items, so "
                    + "airmail_length counts once. Add any remaining time as a manual payment."
            }
        }
        purchase.entries = [
            LedgerEntry(
                source: .stripe, start: timestamp, term: term,
                cutOffAt: paymentRecords.findReversalTime(of: order.id, total: order.amount), isSandbox: isSandbox,
                key: order.id,
                products: order.products)
        ]
        purchase.references[order.id] = [order.id] + order.paymentIds + orderReferences
        return purchase
    }

    private var subscriptionPurchase: Purchase {
        let coverage = StripeCoverage(self)
        var purchase = Purchase(entries: coverage.entries, claims: claims)
        purchase.problem = coverage.underfundedInvoiceIds.last.map {
            "Invoice \($0) spent credit for time that was never paid for, and that credit grants no time. "
                + "Collect the unpaid invoice, or remove the customer's credit balance in Stripe."
        }
        for (index, entry) in purchase.entries.enumerated() {
            purchase.entries[index].products = resolveProducts(for: entry)
        }
        for key in purchase.entries.compactMap(\.key) {
            let invoice = invoices[key]?.invoice
            purchase.references[key] = [invoice?.subscription ?? timeline.current?.id, invoice?.id, invoice?.number]
                .compactMap { $0 }
        }
        purchase.state = state
        if let current = timeline.current, current.isInGoodStanding, current.willRenew {
            purchase.renewsAt = current.periodEnd
        }
        recordMissingData(in: &purchase)
        purchase.incidents =
            invoices.values.flatMap {
                paymentRecords.makeIncidents(
                    for: $0.invoice.id, total: $0.invoice.amountPaid, due: $0.invoice.amountDue)
            }
            + declinedPayments + [pauseIncident].compactMap { $0 }
        return purchase
    }

    private func recordMissingData(in purchase: inout Purchase) {
        // A refund can be matched to its subscription only through an invoice.
        if invoices.isEmpty, purchase.state != .ended { purchase.missingDataKey = "invoices" }
        let truncatedInvoices = invoices.values.filter(\.invoice.hasTruncatedLines)
        guard
            let (invoice, paidAt) = truncatedInvoices.max(by: {
                ($0.paidAt, $0.invoice.id) < ($1.paidAt, $1.invoice.id)
            })
        else { return }
        purchase.missingDataKey = "lines of \(invoice.id)"
        let end = invoice.line?.end ?? paidAt
        guard timeline.findSubscription(billedBy: invoice.id, at: invoice.created ?? paidAt) == nil,
            !invoices.values.contains(where: { $0.invoice.id != invoice.id && $0.invoice.line?.end ?? end > end })
        else { return }
        purchase.problem =
            "Stripe sent only the first lines of invoice \(invoice.id), and the subscription's event has not arrived. "
            + "The ledger may show too little time until it does. Resend the event from Stripe's dashboard."
    }

    private var state: PurchaseState {
        guard let current = timeline.current else { return .unknown }
        // An invoice for a period after the pause implies that the subscription resumed, even if the event that reports
        // the resumption has not arrived.
        if current.isPaused, let pause = timeline.pauseStarts.last,
            invoices.values.contains(where: { $0.invoice.line.map { $0.start >= pause } ?? false })
        {
            return .unknown
        }
        if current.isPaused, current.state == .awaitingPayment, let pause = timeline.pauseStarts.last,
            invoices.values.contains(where: { $0.paidAt >= pause && $0.invoice.amountPaid != 0 })
        {
            return .paidButPaused
        }
        return current.state
    }

    /// The unresolved payment failures. An overdue status also counts as one, because the endpoint may not subscribe to
    /// `invoice.payment_failed`.
    private var declinedPayments: [PurchaseIncident] {
        let delinquentSnapshots = timeline.snapshots.reversed().prefix { !$0.subscription.isInGoodStanding }
        let lastNonDelinquentAt = timeline.snapshots.last(where: \.subscription.isInGoodStanding)?.at
        // The current period's failed invoices remain unresolved even if the status later returns to `active`.
        let unpaidIds = timeline.periods.suffix(1).flatMap(StripeArrears(self).findFailedInvoices).map(\.invoice.id)
        let unresolvedFailures = lastFailureTimes.filter {
            unpaidIds.contains($0.key) || invoices[$0.key] == nil && $0.value >= lastNonDelinquentAt ?? $0.value
        }
        guard unresolvedFailures.isEmpty else {
            return unresolvedFailures.map { PurchaseIncident(.declinedPayment, at: $0.value, reference: $0.key) }
        }
        guard
            let first = delinquentSnapshots.last(where: {
                $0.subscription.isInArrears && $0.subscription.isChargedAutomatically
            }),
            !invoices.values.contains(where: { $0.paidAt > first.at && $0.invoice.amountPaid != 0 })
        else { return [] }
        return [PurchaseIncident(.declinedPayment, at: first.at, reference: first.subscription.latestInvoice)]
    }

    private var pauseIncident: PurchaseIncident? {
        guard let current = timeline.current, !current.isEnded else { return nil }
        let uncollected = timeline.snapshots.reversed().prefix(while: \.subscription.isCollectionPaused)
        return (current.isPaused ? timeline.pauseStarts.last : uncollected.last?.at).map {
            PurchaseIncident(.pause, at: $0)
        }
    }
}
