import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `invitations` table.
struct InvitationStore {
    typealias UnusedInvitation = (id: ID<Invitation>, expiresAt: Instant)

    let tx: Transaction

    static let accountTable = AccountTable(
        "invitations", .delete,
        export: .init(
            title: "invitations",
            columns: """
                id AS invitation_id, created_by, member_id, unix_seconds(expires_at) AS expires_at,
                unix_seconds(used_at) AS used_at, unix_seconds(cancelled_at) AS cancelled_at
                """, order: "position"))
    static let retentionRules = RetentionRule(
        name: "invitations", table: "invitations", timeColumn: "expires_at",
        retentionPeriod: RetentionRule.recordRetentionPeriod)

    /// A condition on `invitations` that matches those neither used nor cancelled, regardless of expiry.
    static let unusedCondition: SQL = "used_at IS NULL AND cancelled_at IS NULL"
    var openCondition: SQL { "\(Self.unusedCondition) AND \(tx.codeExpiry) > \(tx.now)" }

    /// The columns that `InvitationRecord` decodes. An invitation that was cancelled after its expiry is reported as
    /// expired.
    var columns: SQL {
        """
        id, account_id, created_by, member_id, \(tx.codeExpiry) AS expires_at, used_at IS NOT NULL AS is_used,
        cancelled_at IS NOT NULL AND expires_at > least(cancelled_at, \(tx.now)) AS is_cancelled
        """
    }

    func findInvitation(where condition: SQL) throws -> InvitationRecord? {
        try tx.memoized.query("SELECT \(columns) FROM invitations WHERE \(condition)").first.map(
            InvitationRecord.init)
    }

    /// Issues an invitation on behalf of the transaction's actor. If `member` is set, the invited device joins that member.
    func issueInvitation(to account: LockedAccount, for lifetime: TimeSpan, member: ID<Member>? = nil) throws
        -> IssuedInvitation
    {
        // Cancel expired invitations, so that a device cannot accumulate enough of them to slow down its own
        // revocation.
        try cancelInvitations(of: account, where: "expires_at <= \(tx.clocks.earlier)")
        let issued = IssuedInvitation(invitationId: .random(), code: .random(), expiresAt: tx.now + lifetime)
        try tx.execute(
            """
            INSERT INTO invitations (id, account_id, code_mac, created_by, expires_at, database_deadline, member_id)
            VALUES (\(issued.invitationId), \(account.id), \(tx.keyring.computeMAC(of: issued.code)), \(tx.actor.deviceId),
                    \(issued.expiresAt), \(tx.clocks.database + lifetime), \(member))
            """)
        try tx.events.record(
            .invitationCreated, of: account,
            ["invitation_id": JSONValue(issued.invitationId), "expires_at": JSONValue(issued.expiresAt)])
        return issued
    }

    func markInvitationUsed(_ invitation: InvitationRecord, in account: LockedAccount) throws {
        try invitation.checkOpen(at: tx.now)
        try tx.execute(
            "UPDATE invitations SET used_at = \(tx.now) WHERE id = \(invitation.id) AND account_id = \(account.id)")
    }

    /// Fetches the matching invitations that are neither used nor cancelled, regardless of expiry, because the instance
    /// or database clock may be wrong. The default `condition` matches the invitations that devices created.
    func fetchUnusedInvitations(of account: LockedAccount, where condition: SQL = "created_by IS NOT NULL") throws
        -> [UnusedInvitation]
    {
        try tx.memoized.query(
            "SELECT id, expires_at FROM invitations WHERE account_id = \(account.id) AND \(Self.unusedCondition) AND \(condition)"
        ).map { (try $0["id"], try $0["expires_at"]) }
    }

    @discardableResult
    func cancelInvitations(of account: LockedAccount, where condition: SQL) throws -> Int {
        try cancelInvitations(fetchUnusedInvitations(of: account, where: condition), of: account)
    }

    /// - Returns: The number of `invitations` that were unexpired by the earlier of the instance and database clocks. An
    ///   event is recorded for each.
    @discardableResult
    func cancelInvitations(_ invitations: [UnusedInvitation], of account: LockedAccount) throws -> Int {
        guard !invitations.isEmpty else { return 0 }
        try tx.execute(
            "UPDATE invitations SET cancelled_at = \(tx.clocks.earlier) WHERE id = ANY(\(invitations.map(\.id)))")
        let unexpiredInvitations = invitations.filter { $0.expiresAt > tx.clocks.earlier }
        for invitation in unexpiredInvitations {
            try tx.events.record(.invitationCancelled, of: account, ["invitation_id": JSONValue(invitation.id)])
        }
        return unexpiredInvitations.count
    }

}

extension Transaction {
    var invitations: InvitationStore { InvitationStore(tx: self) }

    /// An expression for when an invitation or support code expires. The result is earlier than `expires_at` if an
    /// instance with a fast clock wrote the row.
    var codeExpiry: SQL {
        "least(expires_at, CASE WHEN database_deadline <= \(clocks.database) THEN database_deadline END)"
    }
}

extension InvitationRecord {
    init(_ row: Row) throws {
        self.init(
            id: try row["id"], accountId: try row["account_id"], createdBy: try row["created_by"],
            memberId: try row["member_id"],
            expiresAt: try row["expires_at"], isUsed: try row["is_used"], isCancelled: try row["is_cancelled"])
    }
}
