import AirmailWire

package struct CampaignSummary: Codable, Sendable {
    package var name: String
    /// The duration of each grant, in seconds.
    package var length: Int
    /// The number of accounts that received the grant, including revoked grants.
    package var granted: Int
    package var createdAt: Instant
    @Nullable package var revokedAt: Instant?
    package var plan: String?

    package init(name: String, length: Int, granted: Int, createdAt: Instant, revokedAt: Instant?, plan: String? = nil)
    {
        self.name = name
        self.length = length
        self.granted = granted
        self.createdAt = createdAt
        self.revokedAt = revokedAt
        self.plan = plan
    }
}

package struct CampaignList: Codable, Sendable {
    package var campaigns: [CampaignSummary]
    package var cursor: String?

    package init(campaigns: [CampaignSummary], cursor: String? = nil) {
        self.campaigns = campaigns
        self.cursor = cursor
    }
}

package struct AccountStateCounts: Codable, Sendable {
    package var active: Int
    package var grace: Int
    package var expired: Int

    package init(active: Int = 0, grace: Int = 0, expired: Int = 0) {
        self.active = active
        self.grace = grace
        self.expired = expired
    }

    package static func += (total: inout Self, counts: Self) {
        total.active += counts.active
        total.grace += counts.grace
        total.expired += counts.expired
    }
}
