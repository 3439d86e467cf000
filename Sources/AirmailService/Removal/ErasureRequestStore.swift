import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `erasure_requests` table, which records the members' consent to an erasure.
struct ErasureRequestStore {
    let tx: Transaction

    static let accountTable = AccountTable(
        "erasure_requests", .delete,
        export: .init(
            title: "erasure_requests", columns: "member_id, device_id, unix_seconds(requested_at) AS requested_at",
            order: "requested_at, device_id"))

    /// Records or renews the device's request.
    func upsertRequest(of deviceContext: LockedDeviceContext) throws {
        try tx.execute(
            """
            INSERT INTO erasure_requests (account_id, device_id, member_id, requested_at)
            VALUES (\(deviceContext.account.id), \(deviceContext.deviceId), \(deviceContext.memberId), \(tx.now))
            ON CONFLICT (account_id, device_id) DO UPDATE SET requested_at = excluded.requested_at
            """)
    }

    /// Deletes the requests that match `condition`, and returns whether there were any.
    @discardableResult
    func deleteRequests(of account: LockedAccount, where condition: SQL = "true") throws -> Bool {
        try tx.query("DELETE FROM erasure_requests WHERE account_id = \(account.id) AND (\(condition))")
            .affectedRowCount > 0
    }

    /// Returns the current members that used the account within `MemberDetail.inUsePeriod` and have no request. Returns
    /// none if an admin requested the erasure.
    func fetchMembersWithoutConsent(of account: ID<Account>) throws -> [MemberDetail] {
        try tx.members.fetchDetails(
            where: """
                account_id = \(account) AND removed_at IS NULL
                AND NOT (SELECT erasure_is_by_admin FROM accounts WHERE id = \(account))
                AND id NOT IN (SELECT member_id FROM erasure_requests WHERE account_id = \(account))
                AND \(MemberStore.lastUseExpression) > \(tx.clocks.earlier - MemberDetail.inUsePeriod)
                ORDER BY position
                """)
    }
}

extension Transaction {
    var erasureRequests: ErasureRequestStore { ErasureRequestStore(tx: self) }
}
