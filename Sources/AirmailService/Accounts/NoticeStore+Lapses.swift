import AirmailDomain
import AirmailWire
import Postgres

/// Queries for lapse notices, which the sweep issues in batches.
extension NoticeStore {
    /// Posts one lapse notice to each account, replacing that account's previous lapse notice.
    ///
    /// - Parameter notices: One notice per account, in the same order as `accounts`.
    func postLapseNotices(_ notices: [DueNotice], to accounts: LockedAccounts) throws {
        let ids = notices.map { _ in ID<Notice>.random() }
        let due: SQL = """
            (SELECT id, account_id, kind, jsonb_build_object('effective_at', unix_seconds(effective_at)) AS details
             FROM unnest(\(ids), \(accounts.ids), \(notices.map(\.kind)), \(nullable: notices.map(\.effectiveAt)))
                 AS due (id, account_id, kind, effective_at)) AS due
            """
        try tx.execute(
            """
            WITH replaced AS (
                DELETE FROM notices WHERE account_id = ANY(\(accounts.ids)) AND kind = ANY(\(LapseNotice.allCases)))
            INSERT INTO notices (id, account_id, kind, created_at, details)
            SELECT id, account_id, kind, \(tx.now), details FROM \(due)
            """)
        try tx.events.record(
            .noticeCreated,
            ofEach: "SELECT account_id, details || jsonb_build_object('notice_id', id, 'kind', kind) FROM \(due)")
    }

    /// Deletes the lapse notices of the accounts whose `lapse_notice` has been cleared.
    func withdrawClearedLapseNotices(of accounts: LockedAccounts) throws {
        guard !accounts.ids.isEmpty else { return }
        try tx.execute(
            """
            DELETE FROM notices
            WHERE account_id = ANY(\(accounts.ids)) AND kind = ANY(\(LapseNotice.allCases))
              AND (SELECT lapse_notice FROM accounts WHERE id = notices.account_id) IS NULL
            """)
    }
}
