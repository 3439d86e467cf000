import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Cryptography

/// The data that `airmail doctor` checks in addition to `HealthMetrics`. Collecting it scans every account.
package struct DiagnosticReport: Sendable {
    package let serverVersion: String
    package let encoding: String
    package let isRestorePending: Bool
    /// The PostgreSQL durability settings that are off, which can lose acknowledged commits.
    package let unsafeSettings: [String]
    package let hasOnlyAsynchronousStandbys: Bool
    package let waitsForAbsentStandby: Bool
    package let roleCanChangeSchema: Bool
    /// This machine's time minus the database server's time.
    package let clockDifference: TimeSpan
    package let secretKeyCount: Int
    package let serviceKeyCount: Int
    package let adminCount: Int
    /// The count of accounts that expired over 3 days ago although they were set to renew, and the 20 that expired
    /// first.
    package let overdueRenewals: (count: Int, accounts: [ID<Account>])
    /// The count of expired accounts that cannot be removed because a purchase matches `PurchaseState.openCondition`, and the
    /// 20 that expired first.
    package let retainedAccounts: (count: Int, first: [RetainedAccount])
    /// The providers that are not configured, each with the number of imported accounts that have an open subscription
    /// there.
    package let unconfiguredImports: [(source: Subscription.Source, accountCount: Int)]
    package let plans: PlanList
    package let unlistedProducts: [UnlistedProduct]
}

package struct RetainedAccount: Sendable {
    package let id: ID<Account>
    package let source: Subscription.Source
    package let state: PurchaseState
}

extension HealthUseCases {
    package func runDiagnostics() async throws -> DiagnosticReport {
        try await service.withTransaction(.snapshot, within: .seconds(120)) { [clock = service.clock] tx in
            let row = try tx.query(
                """
                SELECT current_setting('server_version') AS version, clock_timestamp() AS now,
                       ARRAY(SELECT name FROM unnest('{fsync,full_page_writes,synchronous_commit}'::text[]) AS name
                             WHERE current_setting(name) = 'off') AS unsafe,
                       EXISTS (SELECT FROM pg_stat_replication) AND (current_setting('synchronous_standby_names') = ''
                           OR current_setting('synchronous_commit') = 'local') AS is_asynchronous,
                       NOT EXISTS (SELECT FROM pg_stat_replication) AND current_setting('synchronous_standby_names') <> ''
                           AND current_setting('synchronous_commit') NOT IN ('local', 'off') AS lacks_standby,
                       (SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'events'::regclass) AS is_owner,
                       (SELECT count(*) FROM sealed_data_keys) AS secret_keys,
                       (SELECT count(*) FROM service_keys WHERE revoked_at IS NULL) AS service_keys,
                       (SELECT count(*) FROM operators WHERE revoked_at IS NULL AND role = 'admin') AS admins
                """
            ).requireFirstRow()
            let clockDifference = clock.realTime() - (try row["now"] as Instant)
            let overdueRows = try tx.query(
                """
                SELECT id, count(*) OVER () FROM accounts
                WHERE will_renew AND removed_at IS NULL AND expires_at < \(tx.now - .days(3)) ORDER BY expires_at LIMIT 20
                """)
            let retainedRows = try tx.query(
                """
                SELECT id, source, state, count(*) OVER () FROM (
                    SELECT DISTINCT ON (accounts.id) accounts.id, grace_ends_at, source, coalesce(state, 'unknown') AS state
                    FROM purchases JOIN accounts ON accounts.id = account_id
                    WHERE \(PurchaseState.openCondition) AND removed_at IS NULL AND grace_ends_at <= \(tx.now)
                ) AS kept ORDER BY grace_ends_at LIMIT 20
                """)
            let unconfiguredSources = Import.providers.filter { tx.providers.findProvider(for: $0) == nil }
            let unconfiguredRows = try tx.query(
                """
                SELECT source, count(*) FROM (
                    SELECT source, account_id FROM purchases WHERE \(PurchaseState.openCondition)
                    UNION SELECT source, account_id FROM ledger_entries WHERE will_renew
                ) AS subscriptions JOIN accounts ON id = account_id
                WHERE source = ANY(\(unconfiguredSources)) AND imported_at IS NOT NULL AND removed_at IS NULL
                GROUP BY source ORDER BY source
                """)
            return DiagnosticReport(
                serverVersion: try row["version"],
                encoding: try tx.fetchValue("SELECT current_setting('server_encoding')"),
                isRestorePending: try tx.restoreState.isPending(),
                unsafeSettings: try row.decodeArray("unsafe"),
                hasOnlyAsynchronousStandbys: try row["is_asynchronous"],
                waitsForAbsentStandby: try row["lacks_standby"],
                roleCanChangeSchema: try row["is_owner"],
                clockDifference: clockDifference, secretKeyCount: try row["secret_keys"],
                serviceKeyCount: try row["service_keys"],
                adminCount: try row["admins"],
                overdueRenewals: (try overdueRows.first?[1] ?? 0, try overdueRows.map { try $0[0] }),
                retainedAccounts: (
                    try retainedRows.first?[3] ?? 0,
                    try retainedRows.map { RetainedAccount(id: try $0[0], source: try $0[1], state: try $0[2]) }
                ),
                unconfiguredImports: try unconfiguredRows.map { (try $0[0], try $0[1]) },
                plans: PlanList(plans: try tx.plans.fetchCatalog().plans, applied: try tx.plans.areChangesApplied()),
                unlistedProducts: try tx.plans.fetchUnlistedProducts())
        }
    }

    /// Measures this machine's PBKDF2 rounds per second, using the fastest of 3 runs.
    package func measurePBKDF2Rate() async throws -> Int {
        try await service.pbkdf2Pool.run(isUrgent: true) {
            let rounds = 20_000
            let durations = (0..<3).map { _ in
                ContinuousClock().measure { _ = PBKDF2.deriveKey("timing", salt: [0], rounds: rounds) }
            }
            return Int(Double(rounds) * (Duration.seconds(1) / max(durations.min() ?? .zero, .microseconds(1))))
        }
    }

}
