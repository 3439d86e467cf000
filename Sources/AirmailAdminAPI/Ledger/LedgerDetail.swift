import AirmailWire

/// An account's ledger, which explains its expiry date.
package struct LedgerDetail: Codable, Sendable {
    package struct Interval: Codable, Sendable {
        package var entryId: ID<EntryDetail>
        package var startsAt: Instant
        /// The end of the interval, or nil if it never ends.
        @Nullable package var endsAt: Instant?

        package init(entryId: ID<EntryDetail>, startsAt: Instant, endsAt: Instant?) {
            self.entryId = entryId
            self.startsAt = startsAt
            self.endsAt = endsAt
        }
    }

    /// The ledger entries, oldest first.
    package var entries: [EntryDetail]
    /// The intervals that the entries cover, in chronological order.
    package var spans: [Interval]
    /// The unused credit, in seconds.
    package var banked: Int
    /// The remaining time that the support role may grant, in seconds.
    package var allowanceLeft: Int

    package init(entries: [EntryDetail], spans: [Interval], banked: Int, allowanceLeft: Int) {
        self.entries = entries
        self.spans = spans
        self.banked = banked
        self.allowanceLeft = allowanceLeft
    }
}

/// A ledger entry. A period has `ends_at`, a credit has `length`, and an unlimited period has neither.
package struct EntryDetail: Codable, Sendable {
    package var entryId: ID<EntryDetail>
    package var accountId: ID<Account>
    package var source: Subscription.Source
    package var startsAt: Instant
    @Nullable package var endsAt: Instant?
    @Nullable package var length: Int?
    /// The unused part of a credit, in seconds.
    package var unused: Int
    /// When a refund, transfer or revocation ended the entry.
    @Nullable package var endedAt: Instant?
    /// The cause of `endedAt`, if known.
    package var endedBy: ChangeCause?
    package var sandbox: Bool
    /// A payment's reference, or a provider's id.
    package var reference: String?
    package var grantedBy: String?
    package var campaign: String?
    package var promoCodeId: ID<PromoCodeDetail>?
    /// The entry's plan, omitted while no plan is defined.
    package var plan: String?
    /// Whether the entry is a credit with unused time that is not being consumed, because another entry covers the
    /// account.
    package var banked: Bool

    package init(
        entryId: ID<EntryDetail>, accountId: ID<Account>, source: Subscription.Source, startsAt: Instant,
        endsAt: Instant?, length: Int?, unused: Int, endedAt: Instant?, endedBy: ChangeCause? = nil, sandbox: Bool,
        reference: String? = nil,
        grantedBy: String? = nil, campaign: String? = nil, promoCodeId: ID<PromoCodeDetail>? = nil,
        plan: String? = nil, banked: Bool
    ) {
        self.entryId = entryId
        self.accountId = accountId
        self.source = source
        self.startsAt = startsAt
        self.endsAt = endsAt
        self.length = length
        self.unused = unused
        self.endedAt = endedAt
        self.endedBy = endedBy
        self.sandbox = sandbox
        self.reference = reference
        self.grantedBy = grantedBy
        self.campaign = campaign
        self.promoCodeId = promoCodeId
        self.plan = plan
        self.banked = banked
    }
}

/// The amount of time to grant. Exactly one of `length`, `until` and `forever` must be set.
package struct GrantTerms: Codable, Sendable {
    /// The duration in seconds.
    package var length: Int?
    package var until: Instant?
    package var forever: Bool?
    /// The plan to grant, or nil for the account's current or last plan.
    package var plan: String?

    package init(length: Int? = nil, until: Instant? = nil, forever: Bool? = nil, plan: String? = nil) {
        self.length = length
        self.until = until
        self.forever = forever
        self.plan = plan
    }
}

package struct GrantResponse: Codable, Sendable {
    package var grantId: ID<EntryDetail>
    package var accountId: ID<Account>
    package var subscription: Subscription
    package var grant: EntryDetail

    package init(grant: EntryDetail, subscription: Subscription) {
        grantId = grant.entryId
        accountId = grant.accountId
        self.subscription = subscription
        self.grant = grant
    }
}

package struct SplitResponse: Codable, Sendable {
    /// The id of the new account.
    package var accountId: ID<Account>
    package var code: InvitationCode
    /// The time at which the code expires.
    package var expiresAt: Instant
    package var subscription: Subscription
    /// The first of `grants`.
    package var grant: EntryDetail?
    /// The time that the new account was given: one grant for each plan in the old account's remaining time.
    package var grants: [EntryDetail]?
    /// The old account's purchases that have not ended.
    package var purchasesLeft: [PurchaseDetail]

    package init(
        accountId: ID<Account>, code: InvitationCode, expiresAt: Instant, subscription: Subscription,
        grants: [EntryDetail], purchasesLeft: [PurchaseDetail]
    ) {
        self.accountId = accountId
        self.code = code
        self.expiresAt = expiresAt
        self.subscription = subscription
        grant = grants.first
        self.grants = grants
        self.purchasesLeft = purchasesLeft
    }
}
