import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// A subscription or order, derived from all of its provider messages.
package struct Purchase: Sendable {
    /// An account id that a provider message specifies.
    package struct Claim: Sendable, Equatable {
        package var account: ID<Account>
        package var at: Instant
        /// Whether the claim comes from a new purchase, which overrides an existing link. Other claims, such as
        /// renewals, apply only to an unlinked purchase.
        package var isNewPurchase: Bool
        /// Whether the customer initiated the payment, even if the account id was carried over from an earlier
        /// purchase.
        package var isCustomerInitiated: Bool

        package init(account: ID<Account>, at: Instant, isNewPurchase: Bool, isCustomerInitiated: Bool = false) {
            self.account = account
            self.at = at
            self.isNewPurchase = isNewPurchase
            self.isCustomerInitiated = isCustomerInitiated
        }
    }

    /// A purchase that this one replaced, and that the provider stores under another id.
    package struct Predecessor: Sendable, Equatable {
        package var id: String
        package var replacedAt: Instant
    }

    /// The ledger entries, each with a `key`, before `Ownership` divides them among the linked accounts. A payment that
    /// grants no time has an empty period, so that it remains searchable.
    package var entries: [LedgerEntry]
    /// The references printed on the customer's receipt, by entry key.
    package var references: [String: [String]]
    /// Maps each alternative id of a payment to its entry key.
    package var aliases: [String: String] = [:]
    package var claims: [Claim]
    package var predecessor: Predecessor?
    /// Whether another person or organization pays for the purchase, as in Family Sharing.
    package var isShared = false
    /// The state, derived from messages and never from the clock. Any state except `ended` prevents removal of the
    /// account.
    package var state = PurchaseState.unknown
    /// The purchase's incidents, oldest first.
    package var incidents: [PurchaseIncident] = []
    /// Additional ids that `account find` accepts, such as customer and charge ids. A recovery case does not accept
    /// these ids as proof of account ownership.
    package var searchIds: [String] = []
    /// The ids of the purchase's items that appear on no receipt, but that another system may use to identify it.
    package var itemIds: [String] = []
    /// Complete sentences that explain why the purchase grants no time or too little, and how to correct that.
    package var problem: String?
    /// The products that grant no time because `listedProducts` omits them.
    package var unlistedProducts: [String] = []
    /// The time that entries would grant if their products were listed, by entry key.
    var withheldTimes: [String: WithheldTime] = [:]
    /// The time of the provider's next scheduled charge, set even if the current period grants no time.
    package var renewsAt: Instant?
    /// Identifies data that is missing from the messages. Each new value triggers one fetch from the provider.
    package var missingDataKey: String?

    package init(entries: [LedgerEntry] = [], references: [String: [String]] = [:], claims: [Claim] = []) {
        self.entries = entries
        self.references = references
        self.claims = claims
    }

    /// Whether this is a sandbox purchase. A provider sets the value explicitly if the purchase may have no entries.
    package var isSandbox: Bool {
        get { isMarkedSandbox || entries.contains(where: \.isSandbox) }
        set { isMarkedSandbox = newValue }
    }
    private var isMarkedSandbox = false

    /// Whether the purchase prevents removal of its account.
    package var isOpen: Bool { !isSandbox && state != .ended }

    package func references(of entries: [LedgerEntry]) -> [String] { references(ofKeys: entries.compactMap(\.key)) }

    func references(ofKeys keys: [String]) -> [String] { Set(keys.flatMap { references[$0] ?? [] }).sorted() }
}

extension LedgerEntry {
    /// The end time, assuming that a credit is consumed immediately, or nil if the entry never ends.
    package var nominalEnd: Instant? {
        [term.end, term.length.map { start + $0 }, cutOffAt].compactMap { $0 }.min()
    }

    var grantsTime: Bool { term.length.map { $0 > .zero } ?? term.end.map { $0 > start } ?? true }

    func lasts(beyond time: Instant) -> Bool { nominalEnd.map { $0 > time } ?? true }
}
