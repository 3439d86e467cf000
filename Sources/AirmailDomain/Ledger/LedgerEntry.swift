import AirmailAdminAPI
import AirmailWire

/// A period or credit of subscription time that was granted to an account or purchased for it.
package struct LedgerEntry: Sendable, Equatable {
    package enum Term: Sendable, Equatable {
        /// A fixed interval, which elapses even if other entries overlap it. A nil end means forever.
        case period(until: Instant?)
        /// A duration that is consumed only while no period covers the account.
        case credit(TimeSpan)

        package var end: Instant? { if case .period(let end) = self { end } else { nil } }
        package var length: TimeSpan? { if case .credit(let length) = self { length } else { nil } }
    }

    package var id: ID<EntryDetail>
    package var source: Subscription.Source
    /// The start of a period, or the time at which a credit was granted.
    package var start: Instant
    package var term: Term
    /// When a refund, transfer or revocation ended the entry and its grace period. If the entry ends early for another
    /// reason, shorten `term` instead.
    package var cutOffAt: Instant?
    /// Whether a grace period follows the entry. False for trials, including providers' trials.
    package var earnsGrace: Bool
    /// Whether the subscription will renew. Only the subscription's latest period sets this flag. A refund does not
    /// clear the flag, because a refund does not cancel the subscription.
    package var willRenew: Bool
    package var isSandbox: Bool
    /// The provider's id for the entry, unique within its purchase.
    package var key: String?
    /// The sort order of credits that have the same start time and no key.
    package var position: Int
    /// The provider's product ids, which plans can list. Empty if unknown.
    package var products: [String]
    /// The name of the plan that an operator chose or that the entry inherited from the account. The default plan
    /// applies while no plan has this name.
    package var plan: String?
    /// Whether an import file lists the period as promotional or family-shared, so that it does not count as paying.
    package var isUnpaid = false

    package init(
        id: ID<EntryDetail> = .random(), source: Subscription.Source, start: Instant, term: Term,
        cutOffAt: Instant? = nil, earnsGrace: Bool = true, willRenew: Bool = false, isSandbox: Bool = false,
        key: String? = nil, position: Int = 0, products: [String] = [], plan: String? = nil
    ) {
        self.id = id
        self.source = source
        self.start = start
        self.term = term
        self.cutOffAt = cutOffAt
        self.earnsGrace = earnsGrace
        self.willRenew = willRenew
        self.isSandbox = isSandbox
        self.key = key
        self.position = position
        self.products = products
        self.plan = plan
    }

    package static func makeTrial(from start: Instant, for length: TimeSpan) -> LedgerEntry {
        LedgerEntry(source: .trial, start: start, term: .period(until: start + length), earnsGrace: false)
    }

    func isOlder(than other: LedgerEntry) -> Bool {
        (start, key ?? "", position, id) < (other.start, other.key ?? "", other.position, other.id)
    }
}
