import AirmailWire

/// Updates to the date on which a key takes effect.
extension RecoveryKeyStore {
    /// Returns the member of each recovery key that a device requested without presenting the previous key, whether or
    /// not its waiting period has ended.
    func fetchRequestedKeys(of account: ID<Account>) throws -> [ID<RecoveryKey>: ID<Member>] {
        let rows = try tx.query(
            "SELECT id, member_id FROM recovery_keys WHERE account_id = \(account) AND requested_by IS NOT NULL")
        return Dictionary(uniqueKeysWithValues: try rows.map { (try $0[0], try $0[1]) })
    }

    /// Marks the keys of all members as replaced from `since`, by the lost key `key`, whose member is unknown.
    func supersedeAllKeys(of account: LockedAccount, by key: ID<RecoveryKey>, since: Instant) throws {
        for pending in try fetchPendingKeys(of: account.id) {
            try cancelKey(pending.id, of: pending.memberId, in: account)
        }
        try tx.execute(
            "UPDATE recovery_keys SET superseded_at = least(superseded_at, \(since)) WHERE account_id = \(account.id)")
        try announceLostKey(key, of: nil, in: account, since: since)
    }

    /// Moves the effective date of `key` to `date`. Does nothing unless `date` is later than the stored date.
    func postponeKey(_ key: ID<RecoveryKey>, of account: LockedAccount, to date: Instant) throws {
        let member: ID<Member>? = try tx.fetchOptionalValue(
            "UPDATE recovery_keys SET effective_at = \(date) WHERE id = \(key) AND effective_at < \(date) RETURNING member_id"
        )
        guard let member else { return }
        try tx.notices.updateEffectiveDate(.recoveryKeyPending, of: account, about: key, to: date)
        try tx.events.record(
            .recoveryKeyPostponed, of: account, member: member,
            ["key_id": JSONValue(key), "effective_at": JSONValue(date)])
    }

    /// Marks `key` as effective from `since`, so that a later freeze cannot delay it.
    func activateKey(_ key: ID<RecoveryKey>, of account: LockedAccount, since: Instant) throws {
        try tx.execute(
            """
            UPDATE recovery_keys SET effective_at = \(since), requested_by = NULL
            WHERE id = \(key) AND account_id = \(account.id)
            """)
    }
}
