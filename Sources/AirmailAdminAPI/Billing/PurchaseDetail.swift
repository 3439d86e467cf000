import AirmailWire

/// A provider's subscription or order, as shown on an account that it is or was linked to.
package struct PurchaseDetail: Codable, Sendable {
    package var source: Subscription.Source
    /// The provider's id for the purchase.
    package var purchase: String
    package var state: PurchaseState
    /// The account that the purchase is currently linked to.
    @Nullable package var accountId: ID<Account>?
    /// When the purchase was last transferred away from the displayed account.
    @Nullable package var movedAt: Instant?
    /// The end of the period that will renew. The time is in the past while a renewal is overdue.
    @Nullable package var renewsAt: Instant?
    package var sandbox: Bool
    /// Whether someone else pays for the purchase, as in family sharing.
    package var shared: Bool
    /// The purchase's incidents, oldest first.
    package var incidents: [PurchaseIncident]
    /// Why the purchase gives no time or too little, and how to fix that.
    package var problem: String?

    package init(
        source: Subscription.Source, purchase: String, state: PurchaseState, accountId: ID<Account>?,
        movedAt: Instant? = nil, renewsAt: Instant? = nil, sandbox: Bool = false, shared: Bool = false,
        incidents: [PurchaseIncident] = [], problem: String? = nil
    ) {
        self.source = source
        self.purchase = purchase
        self.state = state
        self.accountId = accountId
        self.movedAt = movedAt
        self.renewsAt = renewsAt
        self.sandbox = sandbox
        self.shared = shared
        self.incidents = incidents
        self.problem = problem
    }
}
