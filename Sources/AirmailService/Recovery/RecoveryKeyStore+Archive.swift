import AirmailDomain
import AirmailWire

/// Archives the keys that recovery cases invalidate in `ended_recovery_keys`, so that a fraudulent case can be undone.
extension RecoveryKeyStore {
    static let archivedKeysTable = AccountTable("ended_recovery_keys", .delete, export: nil)
    static let archivedKeysRetentionRule = RetentionRule(
        name: "ended_recovery_keys", table: "ended_recovery_keys", timeColumn: "ended_at",
        retentionPeriod: RetentionRule.recordRetentionPeriod)

    /// Archives and cancels the member's pending recovery key, which may belong to an attacker. An undo restores the key, because
    /// the case may be the attacker's instead.
    func archivePendingKey(of member: ID<Member>, in account: LockedAccount) throws {
        if let pending = try fetchPendingKey(of: member) { try archiveKey(pending.id, of: member, in: account) }
    }

    func archiveKey(_ key: ID<RecoveryKey>, of member: ID<Member>, in account: LockedAccount) throws {
        try tx.execute(
            """
            INSERT INTO ended_recovery_keys (id, account_id, member_id, position, key_hash)
            SELECT id, account_id, member_id, position, key_hash FROM recovery_keys WHERE id = \(key)
            """)
        try cancelKey(key, of: member, in: account, byCase: true)
    }

    /// Invalidates all keys of `member`, so that none can open a case. Call `archivePendingKey` first.
    func archiveAllKeys(of member: ID<Member>, in account: LockedAccount, by caseId: CaseID, isCompletedAgain: Bool)
        throws
    {
        // If `isCompletedAgain`, the current keys were created after the case first completed, so they are deleted
        // without archiving.
        if !isCompletedAgain {
            try tx.execute(
                """
                UPDATE ended_recovery_keys SET case_id = \(caseId)
                WHERE account_id = \(account.id) AND member_id = \(member) AND case_id IS NULL
                  AND position > (SELECT min(position) FROM recovery_keys WHERE member_id = \(member))
                """)
            try tx.execute(
                """
                INSERT INTO ended_recovery_keys (id, account_id, member_id, position, key_hash, case_id)
                SELECT id, account_id, member_id, position, key_hash, \(caseId)
                FROM (SELECT *, least(superseded_at, lead(effective_at) OVER (ORDER BY position)) AS replaced_at
                      FROM recovery_keys WHERE member_id = \(member)) AS keys
                WHERE replaced_at IS NULL OR replaced_at > \(tx.now - Facts.replacedValueLifetime)
                """)
        }
        try tx.execute(
            "UPDATE ended_recovery_keys SET ended_at = \(tx.now) WHERE account_id = \(account.id) AND case_id = \(caseId)"
        )
        try deleteAllKeys(of: member, in: account)
    }

    /// Deletes the keys issued to `member` since `caseId` completed, and restores the keys that the case invalidated.
    ///
    /// The restored keys count as replaced, and a placeholder key, whose secret is discarded, becomes the current key.
    /// For 180 days a restored key can open a case that requires an admin's approval, but cannot authorize a key
    /// replacement.
    func restoreKeys(endedBy caseId: CaseID, of member: ID<Member>, in account: LockedAccount) throws {
        try deleteAllKeys(of: member, in: account)
        // A stored case that completed before migration 0036 may have invalidated other members' keys.
        try tx.execute(
            """
            WITH revived AS (
                DELETE FROM ended_recovery_keys
                WHERE account_id = \(account.id) AND case_id = \(caseId)
                  AND (member_id = \(member)
                       OR EXISTS (SELECT FROM recovery_cases WHERE id = \(caseId) AND completed_at IS NOT NULL))
                RETURNING *)
            INSERT INTO recovery_keys (id, account_id, member_id, key_hash, effective_at, superseded_at)
            SELECT id, account_id, member_id, key_hash, \(tx.now), \(tx.now) FROM revived ORDER BY position
            """)
        let placeholderKeyId = try issueKey(for: member, in: account).id
        try tx.events.record(
            .recoveryKeyReplaced, of: account, member: member,
            ["key_id": JSONValue(placeholderKeyId), "case_id": JSONValue(caseId)])
    }

    /// Permanently deletes all keys of `member`, including archived ones, and returns whether there were any.
    @discardableResult
    func retireKeys(of member: ID<Member>, in account: LockedAccount) throws -> Bool {
        let hadKeys: Bool = try tx.fetchValue(
            """
            WITH live AS (DELETE FROM recovery_keys WHERE member_id = \(member) RETURNING id), archived AS (
                DELETE FROM ended_recovery_keys WHERE account_id = \(account.id) AND member_id = \(member) RETURNING id)
            SELECT EXISTS (SELECT FROM live UNION ALL SELECT FROM archived)
            """)
        if hadKeys { try tx.events.record(.recoveryKeyRetired, of: account, member: member) }
        return hadKeys
    }

    private func deleteAllKeys(of member: ID<Member>, in account: LockedAccount) throws {
        try tx.execute("DELETE FROM recovery_keys WHERE member_id = \(member)")
        try tx.execute(
            "DELETE FROM ended_recovery_keys WHERE account_id = \(account.id) AND member_id = \(member) AND case_id IS NULL"
        )
    }
}
