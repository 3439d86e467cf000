import AirmailWire

package struct Stats: Codable, Sendable {
    package struct Week: Codable, Sendable {
        package var startsAt: Instant
        /// The number of accounts that expire in this week and will not renew.
        package var lapsing: Int
        /// The number of removals and erasures, excluding held and frozen accounts. The first week includes overdue
        /// ones.
        package var removals: Int

        package init(startsAt: Instant, lapsing: Int, removals: Int) {
            self.startsAt = startsAt
            self.lapsing = lapsing
            self.removals = removals
        }
    }

    package var accounts: Int
    package var byState: [String: Int]
    /// The number of active accounts by source.
    package var bySource: [String: Int]
    /// The number of active accounts by plan, omitted while no plan is defined.
    package var byPlan: [String: Int]?
    package var weeks: [Week]

    package init(accounts: Int, byState: [String: Int], bySource: [String: Int], weeks: [Week]) {
        self.accounts = accounts
        self.byState = byState
        self.bySource = bySource
        self.weeks = weeks
    }
}
