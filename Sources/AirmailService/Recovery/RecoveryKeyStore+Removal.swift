import AirmailDomain

extension RecoveryKeyStore {
    /// Removal keeps the key hashes, so that a removed account's key gets `account_removed`.
    static let accountTable = AccountTable(
        "recovery_keys", .keep,
        export: .init(
            title: "recovery_keys",
            columns: "id AS key_id, member_id, unix_seconds(effective_at) AS effective_at, requested_by",
            order: "position"))

    /// Selects keys that took effect at least 180 days ago and deletes their predecessors. Frozen accounts are skipped,
    /// because a freeze pauses a pending key's waiting period and its date may still change.
    static let retentionRule = RetentionRule(
        name: "recovery_keys", table: "recovery_keys", timeColumn: "effective_at",
        retentionPeriod: Facts.replacedValueLifetime,
        condition: { _ in "follows_another AND \(RetentionRule.isNotFrozenCondition)" },
        deletionStatement: """
            , successors AS (
                SELECT id, member_id, position FROM recovery_keys WHERE ctid = ANY(ARRAY(SELECT ctid FROM old))
            ), dead AS (
                DELETE FROM recovery_keys AS keys USING successors
                WHERE keys.member_id = successors.member_id AND keys.position < successors.position
                RETURNING keys.id
            ), done AS (
                UPDATE recovery_keys SET follows_another = false
                WHERE id IN (SELECT id FROM successors EXCEPT SELECT id FROM dead))
            SELECT FROM old
            """)

    static let supersededKeysRetentionRule = RetentionRule(
        name: "superseded_recovery_keys", table: "recovery_keys", timeColumn: "superseded_at",
        retentionPeriod: Facts.replacedValueLifetime)
}
