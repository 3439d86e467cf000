import AirmailDomain
import AirmailWire
import Postgres

/// A recovery key that a device requested without presenting the previous key, and whose waiting period has not ended.
struct PendingKey {
    let id: ID<RecoveryKey>
    let memberId: ID<Member>
    let effectiveAt: Instant
    let requestedBy: ID<Device>
    /// Whether only one of the instance and database clocks has passed `effectiveAt`. If true, the pending key may be
    /// the only recovery key that the customer still has.
    let isAffectedByClockSkew: Bool
}

/// The store for the `recovery_keys` and `ended_recovery_keys` tables. Each member has its own sequence of keys, in
/// which a key is replaced when the next one takes effect.
struct RecoveryKeyStore {
    let tx: Transaction

    /// A SQL condition on `recovery_keys AS keys` that matches effective keys. A freeze pauses a pending key's waiting
    /// period.
    var isEffectiveCondition: SQL { isEffectiveCondition(at: tx.clocks.earlier) }

    func isEffectiveCondition(at time: Instant) -> SQL {
        """
        (keys.requested_by IS NULL
         OR keys.effective_at <= least(\(time), (SELECT frozen_at FROM accounts WHERE id = keys.account_id)))
        """
    }

    func fetchCurrentKeyId(of member: ID<Member>) throws -> ID<RecoveryKey>? {
        try tx.memoized.fetchOptionalValue(currentKeyIdQuery(of: "\(member)"))
    }

    /// Returns a query for the id of the current key of `member`.
    func currentKeyIdQuery(of member: SQL) -> SQL {
        """
        SELECT id FROM recovery_keys AS keys
        WHERE member_id = \(member) AND superseded_at IS NULL AND \(isEffectiveCondition) ORDER BY position DESC LIMIT 1
        """
    }

    /// Returns the ids of `key`, its account and its member if the key can open a case: it is current, or was replaced
    /// less than 180 days ago. Throws `account_removed` if the key's account is removed.
    func findUsableKey(_ key: RecoveryKey) throws -> (
        id: ID<RecoveryKey>, accountId: ID<Account>, memberId: ID<Member>
    )? {
        let rows = try tx.query(
            """
            SELECT id, account_id, member_id, is_effective,
                   (SELECT removed_at IS NOT NULL FROM accounts WHERE id = found.account_id) AS is_removed,
                   least(superseded_at, (
                       SELECT effective_at FROM recovery_keys AS keys
                       WHERE member_id = found.member_id AND position > found.position AND superseded_at IS NULL
                         AND \(isEffectiveCondition)
                       ORDER BY position LIMIT 1)) AS replaced_at
            FROM (SELECT *, \(isEffectiveCondition) AS is_effective FROM recovery_keys AS keys WHERE key_hash = \(key.hash))
                AS found
            """)
        guard let row = rows.first else { return nil }
        if try row["is_removed"] { throw RequestError.recoveryKeyOfRemovedAccount }
        let replacedAt: Instant? = try row["replaced_at"]
        guard try row["is_effective"] else { return nil }
        if let replacedAt, tx.now >= replacedAt + Facts.replacedValueLifetime { return nil }
        return (try row["id"], try row["account_id"], try row["member_id"])
    }

    func fetchPendingKey(of member: ID<Member>) throws -> PendingKey? {
        try fetchPendingKeys(where: "member_id = \(member) ORDER BY position DESC LIMIT 1").first
    }

    /// Returns the pending key of each member that has one.
    func fetchPendingKeys(of account: ID<Account>) throws -> [PendingKey] {
        try fetchPendingKeys(
            where: """
                account_id = \(account) AND requested_by IS NOT NULL
                AND position = (SELECT max(position) FROM recovery_keys WHERE member_id = newest.member_id)
                """)
    }

    /// `condition` must select only each member's newest key, because a slow clock can make an older, effective key
    /// appear pending.
    private func fetchPendingKeys(where condition: SQL) throws -> [PendingKey] {
        try tx.memoized.query(
            """
            SELECT id, member_id, effective_at, requested_by, \(isEffectiveCondition(at: tx.now)) AS is_in_doubt
            FROM (SELECT * FROM recovery_keys AS newest WHERE \(condition)) AS keys
            WHERE NOT \(isEffectiveCondition)
            """
        ).map {
            PendingKey(
                id: try $0["id"], memberId: try $0["member_id"], effectiveAt: try $0["effective_at"],
                requestedBy: try $0["requested_by"], isAffectedByClockSkew: try $0["is_in_doubt"])
        }
    }

    /// Generates and stores a key. If `waitingPeriod` is set, the key takes effect only after that period.
    func issueKey(
        for member: ID<Member>, in account: LockedAccount, pendingFor waitingPeriod: TimeSpan? = nil,
        id: ID<RecoveryKey> = .random()
    ) throws -> (id: ID<RecoveryKey>, key: RecoveryKey) {
        let key = RecoveryKey.random()
        try tx.execute(
            """
            INSERT INTO recovery_keys (id, account_id, member_id, key_hash, effective_at, requested_by, follows_another)
            VALUES (\(id), \(account.id), \(member), \(key.hash), \(tx.now + (waitingPeriod ?? .zero)),
                    \(waitingPeriod == nil ? nil : tx.actor.deviceId),
                    EXISTS (SELECT FROM recovery_keys WHERE member_id = \(member)))
            """)
        return (id, key)
    }

    func cancelPendingKey(of member: ID<Member>, in account: LockedAccount) throws {
        if let pending = try fetchPendingKey(of: member) { try cancelKey(pending.id, of: member, in: account) }
    }

    /// Deletes `key`. Does nothing unless `member` has that key.
    func cancelKey(_ key: ID<RecoveryKey>, of member: ID<Member>, in account: LockedAccount, byCase: Bool = false)
        throws
    {
        let deletion = try tx.query("DELETE FROM recovery_keys WHERE id = \(key) AND member_id = \(member)")
        guard deletion.affectedRowCount > 0 else { return }
        try tx.notices.withdrawNotices(.recoveryKeyPending, of: account, about: key)
        try tx.events.record(
            .recoveryKeyCancelled, of: account, member: member, ["key_id": JSONValue(key), "by_case": .bool(byCase)])
    }

    func postponePendingKeys(of account: LockedAccount, by delay: TimeSpan) throws {
        for pending in try fetchPendingKeys(of: account.id) {
            try postponeKey(pending.id, of: account, to: pending.effectiveAt + delay)
        }
    }
}

extension Transaction {
    var recoveryKeys: RecoveryKeyStore { RecoveryKeyStore(tx: self) }
}
