import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Use cases that report metrics across all accounts.
package struct ReportUseCases: Sendable {
    let service: Service

    /// Computes account statistics. The query scans every account, so its timeout is longer than the default.
    package func fetchStats(for call: OperatorCall, weekCount: Int) async throws -> Stats {
        guard (1...104).contains(weekCount) else { throw RequestError.invalidField("weeks", "must be from 1 to 104") }
        return try await service.withTransaction(for: call, within: .seconds(25)) { tx in
            let states: [Subscription.State] = [.active, .grace, .expired, .removed]
            var stats = Stats(
                accounts: 0, byState: Dictionary(uniqueKeysWithValues: states.map { ($0.rawValue, 0) }), bySource: [:],
                weeks: (0..<weekCount).map { Stats.Week(startsAt: tx.now + .days(7 * $0), lapsing: 0, removals: 0) })
            let plans = try tx.plans.fetchCatalog().plans
            if !plans.isEmpty { stats.byPlan = Dictionary(uniqueKeysWithValues: plans.map { ($0.name, 0) }) }
            for group in try fetchAccountGroups(in: tx, until: (1...weekCount).map { tx.now + .days(7 * $0) }) {
                let count: Int = try group["count"]
                stats.accounts += count
                stats.byState[try group["state"], default: 0] += count
                if let source: String = try group["source"] { stats.bySource[source, default: 0] += count }
                if try (group["state"] as String) == "active", let plan: String = try group["plan"] {
                    stats.byPlan?[plan, default: 0] += count
                }
                if let week: Int = try group["lapse_week"], week < weekCount { stats.weeks[week].lapsing += count }
                if let week: Int = try group["removal_week"], week < weekCount { stats.weeks[week].removals += count }
            }
            return stats
        }
    }

    /// Counts accounts by state, source, plan, lapse week and removal week. The removal week mirrors
    /// `SubscriptionDates.earliestRemoval`.
    private func fetchAccountGroups(in tx: Transaction, until weekEnds: [Instant]) throws -> Rows {
        try tx.query(
            """
            SELECT CASE WHEN removed_at IS NOT NULL THEN 'removed' WHEN grace_ends_at <= \(tx.now) THEN 'expired'
                        WHEN expires_at <= \(tx.now) THEN 'grace' ELSE 'active' END AS state,
                   \(tx.accounts.currentSource) AS source, \(tx.plans.accountPlanExpression) AS plan,
                   CASE WHEN removed_at IS NULL AND NOT will_renew AND expires_at > \(tx.now)
                        THEN width_bucket(expires_at, \(weekEnds)) END AS lapse_week,
                   CASE WHEN num_nulls(removed_at, held_at, frozen_at) = 3 THEN width_bucket(least(
                        erasure_at,
                        CASE WHEN NOT will_renew AND removal_at IS NOT NULL AND NOT \(PurchaseState.openPurchaseCondition) THEN greatest(
                            removal_at, grace_ends_at + make_interval(secs => \(tx.policy.retention.seconds)),
                            greatest(grace_ends_at, coalesce(\(AccountRecord.warningDate), \(tx.now)))
                                + make_interval(secs => \(Lapse.warningPeriod.seconds))) END
                   ), \(weekEnds)) END AS removal_week,
                   count(*)
            FROM accounts GROUP BY 1, 2, 3, 4, 5
            """)
    }

}

extension Service {
    package var reports: ReportUseCases { ReportUseCases(service: self) }
}
