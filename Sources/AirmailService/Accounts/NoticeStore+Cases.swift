import AirmailWire

extension NoticeStore {
    /// Withdraws the notices that announce a recovery case, unless the case is one of `openCases`.
    func withdrawCaseNotices(of account: LockedAccount, except openCases: [CaseID]) throws {
        try tx.execute(
            """
            DELETE FROM notices
            WHERE account_id = \(account.id) AND kind = ANY(\([Notice.Kind.recoveryOpened, .recoveryScheduled]))
              AND (details->>'case_id')::uuid <> ALL(\(openCases))
            """)
    }
}
