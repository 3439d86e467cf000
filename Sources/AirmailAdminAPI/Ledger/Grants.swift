import AirmailWire

package struct NewPromoCodes: Codable, Sendable {
    /// The duration that each code grants, in seconds.
    package var length: Int
    package var count: Int?
    /// The number of accounts that can redeem each code.
    package var uses: Int?
    package var expiresAt: Instant?
    /// A custom code to create instead of random ones.
    package var code: PromoCode?
    /// The name shown for the codes in lists, which cannot show the codes themselves.
    package var label: String?
    package var plan: String?

    package init(
        length: Int, count: Int? = nil, uses: Int? = nil, expiresAt: Instant? = nil, code: PromoCode? = nil,
        label: String? = nil, plan: String? = nil
    ) {
        self.length = length
        self.count = count
        self.uses = uses
        self.expiresAt = expiresAt
        self.code = code
        self.label = label
        self.plan = plan
    }
}

package struct IssuedPromoCodes: Codable, Sendable {
    package var batchId: ID<IssuedPromoCodes>
    package var codes: [PromoCode]
    /// The id of each code, in the order of `codes`.
    package var codeIds: [ID<PromoCodeDetail>]

    package init(batchId: ID<IssuedPromoCodes>, codes: [PromoCode], codeIds: [ID<PromoCodeDetail>]) {
        self.batchId = batchId
        self.codes = codes
        self.codeIds = codeIds
    }
}

package struct PromoCodeDetail: Codable, Sendable {
    package enum Status: String, Codable, Sendable {
        case open, exhausted, expired, disabled
    }

    package var codeId: ID<PromoCodeDetail>
    package var batchId: ID<IssuedPromoCodes>
    package var status: Status
    package var length: Int
    package var uses: Int
    package var used: Int
    package var createdAt: Instant
    package var createdBy: String
    @Nullable package var expiresAt: Instant?
    package var label: String?
    package var plan: String?

    package init(
        codeId: ID<PromoCodeDetail>, batchId: ID<IssuedPromoCodes>, status: Status, length: Int, uses: Int, used: Int,
        createdAt: Instant, createdBy: String, expiresAt: Instant?, label: String? = nil, plan: String? = nil
    ) {
        self.codeId = codeId
        self.batchId = batchId
        self.status = status
        self.length = length
        self.uses = uses
        self.used = used
        self.createdAt = createdAt
        self.createdBy = createdBy
        self.expiresAt = expiresAt
        self.label = label
        self.plan = plan
    }
}

package struct PromoCodeList: Codable, Sendable {
    package var codes: [PromoCodeDetail]
    package var cursor: String?

    package init(codes: [PromoCodeDetail], cursor: String? = nil) {
        self.codes = codes
        self.cursor = cursor
    }
}

/// Selects promo codes by exactly one of `id` and `code`.
package struct PromoCodeSelector: Codable, Sendable {
    /// The id of a promo code or batch, or a unique prefix of that id.
    package var id: String?
    package var code: PromoCode?

    package init(id: String? = nil, code: PromoCode? = nil) {
        self.id = id
        self.code = code
    }
}

package struct DisabledPromoCodes: Codable, Sendable {
    /// The number of codes disabled by this request, excluding codes that were already disabled.
    package var disabled: Int

    package init(disabled: Int) {
        self.disabled = disabled
    }
}

/// A request for one batch of a campaign. Exactly one of `all`, `state`, `states` and `accountIds` must be set.
package struct CampaignBatchRequest: Codable, Sendable {
    package static let batchSize = 2000

    package var name: String
    /// The duration of each grant, in seconds.
    package var length: Int
    package var all: Bool?
    package var state: Subscription.State?
    package var states: [Subscription.State]?
    package var accountIds: [ID<Account>]?
    package var after: String?
    package var plan: String?

    package init(
        name: String, length: Int, all: Bool? = nil, states: [Subscription.State]? = nil,
        accountIds: [ID<Account>]? = nil, after: String? = nil, plan: String? = nil
    ) {
        self.name = name
        self.length = length
        self.all = all
        self.states = states
        self.accountIds = accountIds
        self.after = after
        self.plan = plan
    }
}

package struct CampaignProgress: Codable, Sendable {
    package var granted: Int
    /// The accounts in `granted`, by their state before the grant.
    package var byState: AccountStateCounts
    /// The number of accounts that already had the grant, or that were listed but have been removed.
    package var skipped: Int
    /// In a dry run, the listed ids that match no account.
    package var unknown: [ID<Account>]
    package var cursor: String?
    /// The cursor's progress through all accounts, from 0 to 100.
    package var percent: Int

    package init(
        granted: Int, byState: AccountStateCounts, skipped: Int, unknown: [ID<Account>], cursor: String? = nil,
        percent: Int
    ) {
        self.granted = granted
        self.byState = byState
        self.skipped = skipped
        self.unknown = unknown
        self.cursor = cursor
        self.percent = percent
    }
}

package struct CampaignRevocation: Codable, Sendable {
    package var name: String
    package var after: String?

    package init(name: String, after: String? = nil) {
        self.name = name
        self.after = after
    }
}

package struct RevocationProgress: Codable, Sendable {
    package var revoked: Int
    package var cursor: String?
    package var percent: Int

    package init(revoked: Int, cursor: String? = nil, percent: Int) {
        self.revoked = revoked
        self.cursor = cursor
        self.percent = percent
    }
}
