import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `members` table.
struct MemberStore {
    let tx: Transaction

    /// Removal keeps the rows, which the retained device and recovery key rows reference.
    static let accountTable = AccountTable(
        "members", .clearColumns("name = NULL"),
        export: .init(
            title: "members",
            columns: """
                id AS member_id, name, unix_seconds(joined_at) AS joined_at, invited_by,
                unix_seconds(removed_at) AS removed_at, removal_cause, removed_by
                """, order: "position"))

    /// An expression on `members` for the last use by any of the member's devices, including revoked ones.
    static let lastUseExpression: SQL = """
        coalesce(greatest(members.last_seen_at, (
            SELECT max(devices.last_seen_at) FROM devices
            WHERE devices.account_id = members.account_id AND devices.member_id = members.id AND revoked_at IS NULL
        )), members.joined_at)
        """

    /// Fetches a current or removed member.
    func fetchMember(_ id: ID<Member>, of account: ID<Account>) throws -> MemberDetail {
        guard let member = try fetchDetails(where: "id = \(id) AND account_id = \(account)").first else {
            throw RequestError.memberNotFound
        }
        return member
    }

    func fetchCurrentMembers(of account: ID<Account>) throws -> [MemberDetail] {
        try fetchDetails(where: "account_id = \(account) AND removed_at IS NULL ORDER BY position")
    }

    func fetchCurrentMemberIds(of account: ID<Account>) throws -> [ID<Member>] {
        try tx.memoized.fetchValues(
            "SELECT id FROM members WHERE account_id = \(account) AND removed_at IS NULL ORDER BY position")
    }

    func fetchDetails(where condition: SQL) throws -> [MemberDetail] {
        try tx.memoized.query(
            """
            SELECT id, account_id, name, joined_at, removed_at, removal_cause, removed_by, \(Self.lastUseExpression) AS last_active_at,
                   ARRAY(SELECT id FROM devices
                         WHERE account_id = members.account_id AND member_id = members.id AND revoked_at IS NULL
                         ORDER BY position) AS device_ids,
                   EXISTS (\(tx.recoveryKeys.currentKeyIdQuery(of: "members.id")))
                       OR removed_at IS NOT NULL AND EXISTS (SELECT FROM recovery_keys WHERE member_id = members.id)
                       AS has_recovery_key
            FROM members WHERE \(condition)
            """
        ).map { row in
            MemberDetail(
                memberId: try row["id"], accountId: try row["account_id"], name: try row["name"],
                joinedAt: try row["joined_at"],
                lastActiveAt: try row["last_active_at"], deviceIds: try row.decodeArray("device_ids"),
                hasRecoveryKey: try row["has_recovery_key"], removedAt: try row["removed_at"],
                removalCause: try row["removal_cause"], removedBy: try row["removed_by"])
        }
    }

    /// Inserts a member with no device and no recovery key.
    func insertMember(into account: LockedAccount, invitedBy inviter: ID<Device>?) throws -> ID<Member> {
        let id = ID<Member>.random()
        try tx.events.record(
            .memberJoined,
            ofChangedMembers: """
                INSERT INTO members (id, account_id, joined_at, invited_by)
                VALUES (\(id), \(account.id), \(tx.now), \(inviter))
                """)
        return id
    }

    /// Inserts the member that owns imported tokens and devices from the previous system's login, in each of `accounts`
    /// that lacks it. The accounts must be locked.
    func insertImportedMembers(into accounts: [ID<Account>]) throws {
        try tx.events.record(
            .memberJoined,
            ofChangedMembers: """
                INSERT INTO members (id, account_id, joined_at, is_imported)
                SELECT gen_random_uuid(), account_id, \(tx.now), true FROM unnest(\(accounts)) AS account_id
                ON CONFLICT (account_id) WHERE is_imported DO NOTHING
                """)
    }

    func fetchOrInsertImportedMember(of account: LockedAccount) throws -> ID<Member> {
        try insertImportedMembers(into: [account.id])
        return try tx.fetchValue("SELECT id FROM members WHERE account_id = \(account.id) AND is_imported")
    }

    /// Sets or clears the name of a current member.
    func renameMember(_ id: ID<Member>, in account: LockedAccount, to name: Name?) throws {
        let renamedRows = try tx.events.record(
            .memberRenamed,
            ofChangedMembers:
                "UPDATE members SET name = \(name?.text) WHERE id = \(id) AND account_id = \(account.id) AND removed_at IS NULL"
        )
        guard try !tx.wait(for: renamedRows).isEmpty else { throw RequestError.memberNotFound }
    }

    /// Removes the current members among `ids`, revokes their devices and ends their passkeys. Their recovery keys are
    /// kept, and open contested cases.
    func removeMembers(
        _ ids: [ID<Member>], from account: LockedAccount, cause: MemberDetail.RemovalCause,
        by remover: ID<Member>? = nil
    ) throws {
        guard !ids.isEmpty else { return }
        let removedIds = try fetchCurrentMemberIds(of: account.id).filter(Set(ids).contains)
        guard !removedIds.isEmpty else { return }
        let devices = try tx.devices.fetchActiveDevices(of: account.id, whereMember: Set(removedIds).contains).ids
        let audience = try tx.devices.fetchActiveDevices(of: account.id).ids.filter {
            $0 != tx.actor.deviceId && !devices.contains($0)
        }
        try tx.events.record(
            .memberRemoved,
            ofChangedMembers: """
                UPDATE members SET removed_at = \(tx.now), removal_cause = \(cause), removed_by = \(remover)
                WHERE id = ANY(\(removedIds))
                """, ["cause": .string(cause.rawValue), "removed_by": JSONValue(remover)])
        try tx.accounts.closeImport(for: account)
        try tx.passkeys.deletePasskeys(ofMembers: removedIds, in: account, cause: .memberRemoved)
        try tx.devices.revokeDevices(devices, in: account, evictedMembers: cause == .left ? [] : removedIds)
        for id in removedIds.suffix(NoticeStore.maxVisibleCountPerKind) {
            try tx.notices.postNotice(.memberRemoved, of: account, only: audience, ["member_id": JSONValue(id)])
        }
    }

    /// Makes a removed member current again. Does nothing for a current member.
    func reinstateMember(_ id: ID<Member>, in account: LockedAccount) throws {
        try tx.events.record(
            .memberReinstated,
            ofChangedMembers: """
                UPDATE members SET removed_at = NULL, removal_cause = NULL, removed_by = NULL
                WHERE id = \(id) AND account_id = \(account.id) AND removed_at IS NOT NULL
                """)
    }

    /// Copies the last use of `devices` to their members, so that `lastUseExpression` need not read revoked devices.
    func recordLastUse(ofRevokedDevices devices: [ID<Device>]) throws {
        try tx.execute(
            """
            UPDATE members SET last_seen_at = greatest(members.last_seen_at, revoked.last_seen_at)
            FROM (SELECT member_id, max(last_seen_at) AS last_seen_at FROM devices WHERE id = ANY(\(devices)) GROUP BY 1)
                AS revoked
            WHERE members.id = revoked.member_id
            """)
    }
}

extension Transaction {
    var members: MemberStore { MemberStore(tx: self) }
}

extension MemberDetail.RemovalCause: PostgresValue {}
