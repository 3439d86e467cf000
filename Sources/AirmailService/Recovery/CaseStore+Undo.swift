import AirmailDomain
import AirmailWire
import Postgres

extension CaseStore {
    /// Revokes all access that derives from `recovery`, and restores the keys that the case invalidated.
    ///
    /// The operation is idempotent. It signs nobody back in, and does not affect members who predate the case.
    func undoCase(_ recovery: RecoveryCase, of account: LockedAccount) throws {
        guard recovery.undoneAt == nil, let firstDevice = recovery.firstDeviceId else { return }
        let (devices, members) = try fetchDescendants(of: firstDevice, member: recovery.memberId, in: account)
        let invitedMembers = Array(members.subtracting([recovery.memberId]))
        try tx.members.removeMembers(invitedMembers, from: account, cause: .undo)
        // `devices` includes signed-out devices, which can still hold a passkey.
        try tx.passkeys.deletePasskeys(ofRevokedDevices: Array(devices), in: account)
        let ownDevices = try tx.devices.fetchActiveDevices(of: account.id, member: recovery.memberId).ids
        try tx.devices.revokeDevices(ownDevices.filter(devices.contains), in: account)
        // The case may have reinstated a removed member, so a member with no device or passkey left is not current. A
        // remaining passkey belongs to a device that predates the case.
        let hasPasskey = try !tx.passkeys.fetchCredentialIds(of: recovery.memberId).isEmpty
        if ownDevices.allSatisfy(devices.contains), !hasPasskey {
            try tx.members.removeMembers([recovery.memberId], from: account, cause: .undo)
        }
        // The user of a revoked device could use a case, an invitation, a key or an erasure to regain or destroy the
        // account.
        try cancelCases(of: account) { members.contains($0.memberId) }
        try cancelInvitationsWithoutCase(of: account)
        for member in invitedMembers { try tx.recoveryKeys.retireKeys(of: member, in: account) }
        try tx.recoveryKeys.cancelPendingKey(of: recovery.memberId, in: account)
        try tx.erasures.cancelErasure(of: account)
        try tx.lapses.restartRemovalWarning(of: account)
        try tx.recoveryKeys.restoreKeys(endedBy: recovery.id, of: recovery.memberId, in: account)

        // Later cases of these members are undone too, because they used keys that were issued after this case.
        let rowsToUndo = try tx.query(
            """
            SELECT * FROM recovery_cases
            WHERE account_id = \(account.id) AND undone_at IS NULL AND first_device_id = ANY(\(Array(devices)))
            ORDER BY completed_at, position
            """)
        for var undoneCase in try rowsToUndo.map(RecoveryCase.init) {
            undoneCase.undoneAt = tx.now
            try saveCase(undoneCase, of: account, recording: .recoveryUndone)
        }
    }

    /// Returns `firstDevice`, the devices that `member` has added since, and transitively the members that those
    /// devices invited, with all their devices.
    private func fetchDescendants(of firstDevice: ID<Device>, member: ID<Member>, in account: LockedAccount) throws
        -> (devices: Set<ID<Device>>, members: Set<ID<Member>>)
    {
        // `key_member_id` differs from `member_id` only for a device that an earlier release recovered.
        let rows = try tx.query(
            """
            SELECT devices.id, devices.member_id, invited_by, keys.member_id AS key_member_id
            FROM devices
            LEFT JOIN recovery_cases AS cases ON cases.account_id = \(account.id) AND cases.device_id = devices.id
            LEFT JOIN ended_recovery_keys AS keys ON keys.id = cases.key_id
            WHERE devices.account_id = \(account.id)
              AND devices.position >= (SELECT position FROM devices WHERE id = \(firstDevice))
            ORDER BY devices.position
            """)
        var devices: Set<ID<Device>> = []
        var members: Set = [member]
        for row in rows {
            let deviceMember: ID<Member> = try row["member_id"]
            let inviter: ID<Device>? = try row["invited_by"]
            let keyMember: ID<Member>? = try row["key_member_id"]
            guard
                members.contains(deviceMember) || inviter.map(devices.contains) == true
                    || keyMember.map(members.contains) == true
            else { continue }
            devices.insert(try row["id"])
            members.insert(deviceMember)
        }
        return (devices, members)
    }
}
