import AirmailDomain
import AirmailWire

/// Thrown when the result of a request depends on whether the server clock or the database clock is correct.
package struct ClockSkewError: Error {}

/// Handles a pending recovery key whose effective date only one of the instance and database clocks has passed.
/// Cancelling such a key could reactivate the stolen key that it replaced.
extension RecoveryKeyStore {
    func checkClockSkew(about member: ID<Member>) throws {
        let ambiguousKeys = try tx.query(
            """
            SELECT FROM recovery_keys AS keys
            WHERE member_id = \(member) AND \(isEffectiveCondition(at: tx.now)) AND NOT \(isEffectiveCondition) LIMIT 1
            """)
        guard ambiguousKeys.isEmpty else { throw ClockSkewError() }
    }

    /// Cancels the pending keys that revoked devices requested.
    ///
    /// A device revocation cannot wait for the instance and database clocks to agree. If only one clock has passed the
    /// key's `effectiveAt`, either the pending key or its predecessor may be an attacker's, so both keys are marked as
    /// replaced and a case opened with either requires an admin. The pending key must still complete its waiting
    /// period.
    func cancelKeyRequests(_ pendingKeys: [PendingKey], of account: LockedAccount) throws {
        for pending in pendingKeys {
            if pending.isAffectedByClockSkew {
                try tx.notices.withdrawNotices(.recoveryKeyPending, of: account, about: pending.id)
                try activatePlaceholderKey(id: .random(), of: pending.memberId, in: account, since: tx.now)
            } else {
                try cancelKey(pending.id, of: pending.memberId, in: account)
            }
        }
    }

    /// Makes a placeholder key, whose secret is discarded, the current key of `member`, so that the member's other keys
    /// count as replaced.
    func activatePlaceholderKey(
        id key: ID<RecoveryKey>, of member: ID<Member>, in account: LockedAccount, since: Instant
    ) throws {
        _ = try issueKey(for: member, in: account, id: key)
        try activateKey(key, of: account, since: since)
        try announceLostKey(key, of: member, in: account, since: since)
    }

    /// Posts the notice and records the event for a replacement by `key`, whose secret cannot be presented.
    func announceLostKey(_ key: ID<RecoveryKey>, of member: ID<Member>?, in account: LockedAccount, since: Instant)
        throws
    {
        let details = ["key_id": JSONValue(key), "effective_at": JSONValue(since)]
        try tx.notices.postNotice(.recoveryKeyReplaced, of: account, toMember: member, details)
        try tx.events.record(.recoveryKeyReplaced, of: account, member: member, details)
    }
}
