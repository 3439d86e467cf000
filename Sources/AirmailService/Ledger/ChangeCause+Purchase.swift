import AirmailAdminAPI
import AirmailBilling
import AirmailDomain
import AirmailWire

/// Infers the cause of a change by comparing a purchase's old and new ledger entries, because the entries are always
/// recomputed from all of the purchase's messages.
extension ChangeCause {
    /// If several changes happened at once, chooses the one that matters most to the customer.
    init(from oldEntries: [LedgerEntry], to newEntries: [LedgerEntry], of purchase: Purchase) {
        let before = Dictionary(oldEntries.map { ($0.key, $0) }) { first, _ in first }
        let oldEnd = oldEntries.latestEnd
        let newEnd = newEntries.latestEnd
        let added = newEntries.filter { before[$0.key] == nil && $0.cutOffAt == nil }.max { $0.start < $1.start }
        let renewed = oldEntries.contains(where: \.willRenew)
        let renews = newEntries.contains(where: \.willRenew)

        if let ended = newEntries.last(where: { $0.cutOffAt != nil && before[$0.key]?.cutOffAt == nil }),
            before[ended.key] != nil || added == nil
        {
            self = Self(ending: ended, among: purchase.incidents) ?? Self(shortening: purchase)
        } else if newEntries.contains(where: { $0.cutOffAt == nil && before[$0.key]?.cutOffAt != nil }) {
            self = .reinstated
        } else if newEnd < oldEnd {
            self = Self(halting: purchase) ?? added.map { Self(adding: $0, to: purchase) } ?? Self(shortening: purchase)
        } else if let added {
            self = Self(adding: added, to: purchase)
        } else if newEnd > oldEnd {
            // The App Store extends a term while it retries a payment.
            self = purchase.state == .pastDue ? .declinedPayment : .extended
        } else if renewed, !renews {
            let awaitsConsent = purchase.incidents.contains { $0.kind == .priceRise }
            self = Self(halting: purchase) ?? (awaitsConsent ? .priceRise : .renewalOff)
        } else if purchase.state == .pastDue, newEntries.contains(where: { before[$0.key]?.products != $0.products }) {
            // An upgrade is reverted while its invoice is overdue.
            self = .declinedPayment
        } else {
            self = renews && !renewed ? .renewalOn : .updated
        }
    }

    /// Creates the cause from the refund, chargeback or end of sharing in `incidents` that ended `entry`. Returns nil
    /// if there is none.
    init?(ending entry: LedgerEntry, among incidents: [PurchaseIncident]) {
        let causes: [PurchaseIncident.Kind: Self] = [
            .refund: .refund, .partialRefund: .refund, .chargeback: .chargeback, .sharingEnded: .sharingEnded,
        ]
        let candidates = incidents.filter { causes[$0.kind] != nil && $0.at == entry.cutOffAt }
        // Falls back to the last candidate if no incident references `entry`. For example, a free period ends when the
        // payment that it depends on is refunded, but the refund's incident references the paid entry.
        let incident = candidates.last { $0.reference == entry.key } ?? candidates.last
        guard let cause = incident.flatMap({ causes[$0.kind] }) else { return nil }
        self = cause
    }

    private init(adding entry: LedgerEntry, to purchase: Purchase) {
        // An invoice or transaction appears on a receipt. A period known only from the provider's status does not.
        let isOnReceipt = entry.key.map(purchase.references(of: [entry]).contains) ?? false
        self = purchase.state == .trialing ? .trial : isOnReceipt && entry.earnsGrace ? .payment : .newPeriod
    }

    /// Creates the cause for a shortened purchase that no refund or status explains. A failed payment and the status
    /// change that follows it are separate messages, and either can arrive first.
    private init(shortening purchase: Purchase) {
        let isUnpaid =
            [.pastDue, .awaitingPayment].contains(purchase.state)
            || purchase.incidents.contains { $0.kind == .declinedPayment }
        self = isUnpaid ? .declinedPayment : .shortened
    }

    private init?(halting purchase: Purchase) {
        switch purchase.state {
        case .paused, .paidButPaused: self = .pause
        case .pastDue: self = .declinedPayment
        case .awaitingPayment where purchase.incidents.contains { $0.kind == .declinedPayment }: self = .declinedPayment
        case .unknown where purchase.incidents.contains { $0.kind == .pause }: self = .pause
        case .ended: self = .ended
        default: return nil
        }
    }
}

extension [LedgerEntry] {
    /// The latest end of any entry, in Unix seconds.
    fileprivate var latestEnd: Int { map { $0.nominalEnd?.seconds ?? .max }.max() ?? .min }
}
