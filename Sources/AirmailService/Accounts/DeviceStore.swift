import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `devices` table.
struct DeviceStore {
    let tx: Transaction

    /// Removal keeps the token hashes, so that validation can report why a token is invalid.
    static let accountTable = AccountTable(
        "devices", .clearColumns("name = NULL"),
        export: .init(
            title: "devices",
            columns: """
                id AS device_id, member_id, name, invited_by, unix_seconds(created_at) AS created_at,
                unix_seconds(last_seen_at) AS last_seen_at, unix_seconds(revoked_at) AS revoked_at, revoked_by
                """, order: "position"))

    /// Fetches the unrevoked devices of the account, or only those of `member`.
    func fetchActiveDevices(of account: ID<Account>, member: ID<Member>? = nil) throws -> ActiveDevices {
        try fetchActiveDevices(of: account) { member == nil || $0 == member }
    }

    /// Fetches the unrevoked devices whose member satisfies `isIncluded`.
    func fetchActiveDevices(of account: ID<Account>, whereMember isIncluded: (ID<Member>) -> Bool) throws
        -> ActiveDevices
    {
        let rows = try tx.memoized.query(
            "SELECT id, member_id FROM devices WHERE account_id = \(account) AND revoked_at IS NULL ORDER BY position")
        return ActiveDevices(ids: try rows.filter { isIncluded(try $0["member_id"]) }.map { try $0["id"] })
    }

    /// Fetches the devices that members see, oldest first: unrevoked ones, and signed-out ones that hold a passkey.
    func fetchListedDevices(of account: ID<Account>) throws -> [DeviceDetail] {
        try fetchDetails(
            where: """
                id = ANY(ARRAY(SELECT id FROM devices WHERE account_id = \(account) AND revoked_at IS NULL
                               UNION SELECT device_id FROM passkeys WHERE account_id = \(account)))
                ORDER BY position
                """)
    }

    /// Returns the least recently used device of `member` if the account is at its device limit. Returns nil for a
    /// member with no device, who may exceed the limit, because a sign-in must not evict another member.
    func findDeviceToReplace(of member: ID<Member>, in account: LockedAccount) throws -> ID<Device>? {
        guard try fetchActiveDevices(of: account.id).ids.count >= tx.plans.fetchDeviceLimit(of: account.id) else {
            return nil
        }
        return try tx.memoized.fetchOptionalValue(
            """
            SELECT id FROM devices WHERE account_id = \(account.id) AND member_id = \(member) AND revoked_at IS NULL
            ORDER BY last_seen_at, position LIMIT 1
            """)
    }

    /// Returns whether revoking `device` changes anything: the device is signed in, or has a passkey to end.
    func isRevocable(_ device: DeviceDetail) throws -> Bool {
        try device.revokedAt == nil
            || tx.passkeys.fetchPasskeys(of: device.accountId).contains {
                $0.isEnded(byRevoking: device.deviceId, as: tx.actor.deviceId)
            }
    }

    func fetchDetail(of device: ID<Device>) throws -> DeviceDetail {
        guard let detail = try fetchDetails(where: "id = \(device)").first else { throw RequestError.deviceNotFound }
        return detail
    }

    func fetchDetails(where condition: SQL) throws -> [DeviceDetail] {
        try tx.memoized.query(
            """
            SELECT id, account_id, member_id, name, created_at, last_seen_at, invited_by, revoked_at, revoked_by,
                   EXISTS (SELECT FROM passkeys WHERE device_id = devices.id) AS holds_passkey
            FROM devices WHERE \(condition)
            """
        ).map { row in
            DeviceDetail(
                deviceId: try row["id"], accountId: try row["account_id"], memberId: try row["member_id"],
                name: try row["name"],
                createdAt: try row["created_at"],
                lastSeenAt: try row["last_seen_at"], invitedBy: try row["invited_by"], revokedAt: try row["revoked_at"],
                revokedBy: try row["revoked_by"], holdsPasskey: try row["holds_passkey"])
        }
    }

    /// Adds a device to `member`, and notifies the other devices.
    func addDevice(named name: Name?, to account: LockedAccount, member: ID<Member>, invitedBy inviter: ID<Device>?)
        throws -> Membership
    {
        try tx.prefetch({ try tx.accounts.fetchSubscription(of: account.id) })
        let others = try fetchActiveDevices(of: account.id).ids
        let subscription = try tx.accounts.fetchSubscription(of: account.id)
        let id = ID<Device>.random()
        let token = DeviceToken.random()
        try tx.execute(
            """
            INSERT INTO devices (id, account_id, member_id, token_hash, name, invited_by, created_at, last_seen_at)
            VALUES (\(id), \(account.id), \(member), \(token.hash), \(name?.text), \(inviter), \(tx.now), \(tx.now))
            """)
        if let name { try tx.facts.recordName(name, of: id, in: account) }
        tx.actor = .device(id)
        try tx.events.record(.deviceJoined, of: account, device: id, ["invited_by": JSONValue(inviter)])
        try tx.notices.postNotice(.deviceJoined, of: account, only: others, ["device_id": JSONValue(id)])
        return Membership(
            accountId: account.id, memberId: member, deviceId: id, deviceToken: token,
            subscription: subscription)
    }

    /// Renames a device. Its previous name remains a valid recovery answer.
    func renameDevice(_ device: ID<Device>, in account: LockedAccount, to name: Name) throws {
        try recordInitialName(of: device, in: account)
        try tx.facts.recordFormerName(of: device, in: account)
        let renamed = try tx.query(
            "UPDATE devices SET name = \(name.text) WHERE id = \(device) AND account_id = \(account.id) AND revoked_at IS NULL"
        )
        guard renamed.affectedRowCount > 0 else { throw RequestError.deviceNotFound }
        try tx.facts.recordName(name, of: device, in: account)
        try tx.events.record(.deviceRenamed, of: account, device: device)
    }

    /// Revokes `devices`, ends their passkeys and restore keys, notifies the remaining devices, and cancels the
    /// invitations, erasure requests and recovery key requests that the revocation affects. Never removes a member.
    ///
    /// - Parameters:
    ///   - keepingPasskeys: If true, the devices only sign out. One that holds a passkey stays listed, and can be
    ///     revoked again.
    ///   - evictedMembers: The members that someone else has just removed, which affects an erasure too.
    func revokeDevices(
        _ devices: [ID<Device>], in account: LockedAccount, keepingPasskeys: Bool = false,
        evictedMembers: [ID<Member>] = []
    ) throws {
        let evictedDevices = devices.filter { $0 != tx.actor.deviceId }
        let fetchErasureUpdate = {
            try tx.erasures.fetchUpdate(for: account, afterEvicting: evictedDevices, members: evictedMembers)
        }
        guard !devices.isEmpty else { return try tx.erasures.applyUpdate(fetchErasureUpdate(), to: account) }
        // All reads precede the first write, so that they share one round trip.
        try tx.prefetch(
            fetchErasureUpdate, { try fetchActiveDevices(of: account.id) },
            { try tx.invitations.fetchUnusedInvitations(of: account) },
            { try tx.recoveryKeys.fetchPendingKeys(of: account.id) }, { try tx.passkeys.fetchPasskeys(of: account.id) })
        let erasureUpdate = try fetchErasureUpdate()
        let others = try fetchActiveDevices(of: account.id).ids.filter {
            $0 != tx.actor.deviceId && !devices.contains($0)
        }
        let invitations = try tx.invitations.fetchUnusedInvitations(of: account)
        let requestedKeys = try tx.recoveryKeys.fetchPendingKeys(of: account.id).filter {
            devices.contains($0.requestedBy)
        }

        if keepingPasskeys {
            try tx.passkeys.deleteRestoreKeys(of: devices, in: account, cause: .signedOut)
        } else {
            try tx.passkeys.deletePasskeys(ofRevokedDevices: devices, in: account)
        }
        try tx.execute(
            "UPDATE devices SET revoked_at = \(tx.now), revoked_by = \(tx.actor.deviceId) WHERE id = ANY(\(devices))")
        try tx.members.recordLastUse(ofRevokedDevices: devices)
        var eventData = ["revoked_by": JSONValue(tx.actor.deviceId)]
        if keepingPasskeys, !evictedDevices.isEmpty { eventData["keeps_passkeys"] = .bool(true) }
        for device in devices {
            try tx.events.record(.deviceRevoked, of: account, device: device, eventData)
            try tx.notices.postNotice(.deviceRevoked, of: account, only: others, ["device_id": JSONValue(device)])
        }
        try tx.accounts.closeImport(for: account, afterRevoking: devices)
        // A revoked device may have seen the code of any open invitation.
        try tx.invitations.cancelInvitations(invitations, of: account)
        try tx.erasures.applyUpdate(erasureUpdate, to: account)
        try tx.recoveryKeys.cancelKeyRequests(requestedKeys, of: account)
    }

}

extension Transaction {
    var devices: DeviceStore { DeviceStore(tx: self) }
}
