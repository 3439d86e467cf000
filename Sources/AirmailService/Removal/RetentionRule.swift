import AirmailDomain
import AirmailWire
import Postgres

/// A rule that selects expired rows for deletion. Each store declares its rules, and an index supports each rule.
struct RetentionRule: Sendable {
    let name: String
    let table: SQL
    /// The indexed timestamp column. A row expires `retentionPeriod` after this timestamp.
    let timeColumn: SQL
    var retentionPeriod = TimeSpan.zero
    var condition: @Sendable (_ cutoff: Instant) -> SQL = { _ in "true" }
    /// Custom SQL that follows the `old` CTE of expired rows in place of the default `DELETE`. The SQL must return one
    /// row per row of `old`.
    var deletionStatement: SQL?

    /// The retention period for records that are no longer active. The period exceeds both the rate-limit window for
    /// opening recovery cases and the 7 days in which an admin can reissue the approval of a completed case, and gives
    /// support time to review the records.
    static let recordRetentionPeriod = TimeSpan.days(90)
    /// A SQL condition on a table with an `account_id` column that excludes frozen accounts.
    static let isNotFrozenCondition: SQL = "(SELECT frozen_at FROM accounts WHERE accounts.id = account_id) IS NULL"

    static let all = [
        SavedResponseStore.retentionRule, RateLimitStore.retentionRule, SupportCodeStore.retentionRule,
        InvitationStore.retentionRules,
        CaseStore.retentionRule, DeliveryStore.retentionRules, FactStore.retentionRule, NoticeStore.retentionRules,
        RecoveryKeyStore.retentionRule, RecoveryKeyStore.archivedKeysRetentionRule,
        RecoveryKeyStore.supersededKeysRetentionRule, ChallengeStore.retentionRule,
    ]

    func makeExpiredRowsClause(at now: Instant) -> SQL {
        "FROM \(table) WHERE \(timeColumn) <= \(now - retentionPeriod) AND \(condition(now - retentionPeriod))"
    }

    func deleteExpiredBatch(in tx: Transaction) throws -> Int {
        try tx.query(
            """
            WITH old AS MATERIALIZED (
                SELECT ctid \(makeExpiredRowsClause(at: tx.now)) ORDER BY \(timeColumn) LIMIT \(Sweep.batchSize) FOR UPDATE SKIP LOCKED)
            \(deletionStatement ?? "DELETE FROM \(table) WHERE ctid = ANY(ARRAY(SELECT ctid FROM old))")
            """
        ).affectedRowCount
    }
}
