import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `recovery_cases` table.
struct CaseStore {
    let tx: Transaction

    static let accountTable = AccountTable(
        "recovery_cases", .delete,
        export: .init(
            title: "recovery_cases",
            columns: """
                id AS case_id, member_id, key_id, unix_seconds(opened_at) AS opened_at, opened_by IS NULL AS in_app,
                unix_seconds(wait_until) AS wait_until, unix_seconds(lapses_at) AS lapses_at, failures,
                verified_by IS NOT NULL AS verified, approved_by IS NOT NULL AS approved,
                unix_seconds(consented_at) AS consented_at, unix_seconds(objected_at) AS objected_at,
                keeps_devices, revokes_others, unix_seconds(completed_at) AS completed_at, device_id, outcome
                """, order: "position"))
    static let retentionRule = RetentionRule(
        name: "recovery_cases", table: "recovery_cases", timeColumn: "lapses_at",
        retentionPeriod: RetentionRule.recordRetentionPeriod)

    /// A SQL condition on `recovery_cases` that matches cases with no outcome whose `lapses_at` is after the earlier of
    /// the instance and database clocks. This condition suffices to show, object to or close a case. Operations that
    /// grant access also check the case at `tx.now`, the later of the two clocks.
    var isOpenCondition: SQL { "outcome IS NULL AND lapses_at > \(tx.clocks.earlier)" }

    func fetchCase(where condition: SQL) throws -> RecoveryCase? {
        try tx.memoized.query("SELECT * FROM recovery_cases WHERE \(condition)").first.map(RecoveryCase.init)
    }

    func fetchCase(_ id: CaseID, of account: ID<Account>) throws -> RecoveryCase {
        guard let recovery = try fetchCase(where: "id = \(id) AND account_id = \(account)") else {
            throw RequestError.notFound(
                "This account has no such recovery case. Read the account again to see its open cases.")
        }
        return recovery
    }

    func fetchCase(_ id: CaseID, claimedWith token: ClaimToken) throws -> RecoveryCase {
        guard let recovery = try fetchCase(where: "id = \(id) AND claim_token_hash = \(token.hash)") else {
            throw RequestError.unauthorized(
                "This claim token is not this case's. Open a new case with the recovery key.")
        }
        return recovery
    }

    /// Applies the account's current state to `stored`. Every state transition must start from this result.
    func evaluateCase(_ stored: RecoveryCase) throws -> (recovery: RecoveryCase, circumstances: RecoveryCaseContext) {
        evaluateCase(stored, in: try fetchContext(for: stored))
    }

    func evaluateCase(_ stored: [RecoveryCase]) throws -> [(recovery: RecoveryCase, circumstances: RecoveryCaseContext)]
    {
        zip(stored, try fetchContext(for: stored)).map { evaluateCase($0, in: $1) }
    }

    private func evaluateCase(_ stored: RecoveryCase, in context: RecoveryCaseContext)
        -> (recovery: RecoveryCase, circumstances: RecoveryCaseContext)
    {
        var recovery = stored
        recovery.applyContext(context, policy: tx.policy, at: tx.clocks.earlier)
        // An added waiting period must not reopen a case that has lapsed at `tx.now`, the later of the instance and
        // database clocks.
        if stored.lapsesAt <= tx.now { recovery.lapsesAt = stored.lapsesAt }
        return (recovery, context)
    }

    /// Persists the effect of a freeze, flag or objection on the open cases, so that the effect remains after its cause
    /// is removed.
    func updateOpenCases(of account: LockedAccount) throws {
        for stored in try fetchOpenCases(of: account.id) {
            let recovery = try evaluateCase(stored).recovery
            try updateCaseRow(recovery, of: account)
            if recovery.selfClaimAt != stored.selfClaimAt { try postSelfClaimNotices(of: account) }
        }
    }

    /// Replaces the `recoveryScheduled` notices, which tell every device when each open case can be completed without
    /// an operator's approval.
    func postSelfClaimNotices(of account: LockedAccount) throws {
        try tx.notices.withdrawNotices(.recoveryScheduled, of: account)
        for recovery in try fetchOpenCases(of: account.id) where recovery.selfClaimAt != nil {
            try tx.notices.postNotice(
                .recoveryScheduled, of: account,
                [
                    "case_id": JSONValue(recovery.id), "member_id": JSONValue(recovery.memberId),
                    "effective_at": JSONValue(recovery.selfClaimAt),
                ])
        }
    }

    func fetchOpenCases(of account: ID<Account>) throws -> [RecoveryCase] {
        try tx.memoized.query(
            "SELECT * FROM recovery_cases WHERE account_id = \(account) AND \(isOpenCondition) ORDER BY position"
        ).map(
            RecoveryCase.init)
    }

    /// Updates the row of `recovery` and records an event of `type` with `data`.
    func saveCase(
        _ recovery: RecoveryCase, of account: LockedAccount, recording type: Event.Kind,
        _ data: [String: JSONValue] = [:]
    ) throws {
        try updateCaseRow(recovery, of: account)
        try tx.events.record(
            type, of: account, member: recovery.memberId, data.merging(["case_id": JSONValue(recovery.id)]) { $1 })
    }

    private func updateCaseRow(_ recovery: RecoveryCase, of account: LockedAccount) throws {
        try tx.execute(
            """
            UPDATE recovery_cases
            SET lapses_at = \(recovery.lapsesAt), failures = \(recovery.failureCount), verified_by = \(recovery.verifiedBy),
                consented_at = \(recovery.consentedAt), objected_at = \(recovery.objectedAt), approved_by = \(recovery.approvedBy),
                keeps_devices = \(recovery.keepsDevices), revokes_others = \(recovery.revokesOthers), invitation_id = \(recovery.invitationId),
                completed_at = \(recovery.completedAt), device_id = \(recovery.deviceId), outcome = \(recovery.outcome),
                wait_until = \(recovery.waitUntil), approved_by_admin = \(recovery.isApprovedByAdmin),
                self_claim_at = \(recovery.selfClaimAt), first_device_id = \(recovery.firstDeviceId), undone_at = \(recovery.undoneAt),
                announced_claim_at = \(recovery.announcedClaimAt)
            WHERE id = \(recovery.id) AND account_id = \(account.id)
            """)
    }

    /// Closes a case with `outcome` and cancels its invitation code.
    func closeCase(_ recovery: RecoveryCase, of account: LockedAccount, as outcome: CaseDetail.Status) throws {
        var recovery = recovery
        recovery.outcome = outcome
        try tx.invitations.cancelInvitations(of: account, where: "id = \(recovery.invitationId)")
        try saveCase(recovery, of: account, recording: .recoveryClosed, ["outcome": .string(outcome.rawValue)])
        if recovery.selfClaimAt != nil { try postSelfClaimNotices(of: account) }
    }

    /// Closes the open cases that match `predicate`. A reissued case returns to `completed`.
    func cancelCases(of account: LockedAccount, where predicate: (RecoveryCase) -> Bool) throws {
        for recovery in try fetchOpenCases(of: account.id) where predicate(recovery) {
            try closeCase(recovery, of: account, as: recovery.completedAt == nil ? .cancelled : .completed)
        }
        try closeLapsedCases(of: account)
    }

    /// Cancels every invitation except the recovery codes of open cases.
    func cancelInvitationsWithoutCase(of account: LockedAccount) throws {
        let recoveryCodeIds = try fetchOpenCases(of: account.id).compactMap(\.invitationId)
        try tx.invitations.cancelInvitations(of: account, where: "id <> ALL(\(recoveryCodeIds))")
    }

    /// Stores an outcome for cases that are past `lapses_at`, so that a clock change cannot reopen them.
    func closeLapsedCases(of account: LockedAccount) throws {
        try tx.execute(
            """
            UPDATE recovery_cases SET outcome = CASE WHEN completed_at IS NULL THEN 'lapsed' ELSE 'completed' END
            WHERE account_id = \(account.id) AND outcome IS NULL AND NOT (\(isOpenCondition))
            """)
    }
}

extension Transaction {
    var cases: CaseStore { CaseStore(tx: self) }
}

extension CaseDetail.Status: PostgresValue {}

extension RecoveryCase {
    init(_ row: Row) throws {
        self.init(
            id: try row["id"], accountId: try row["account_id"], memberId: try row["member_id"],
            keyId: try row["key_id"],
            openedAt: try row["opened_at"],
            openedBy: try row["opened_by"])
        waitUntil = try row["wait_until"]
        lapsesAt = try row["lapses_at"]
        failureCount = try row["failures"]
        verifiedBy = try row["verified_by"]
        consentedAt = try row["consented_at"]
        objectedAt = try row["objected_at"]
        approvedBy = try row["approved_by"]
        keepsDevices = try row["keeps_devices"]
        revokesOthers = try row["revokes_others"]
        invitationId = try row["invitation_id"]
        completedAt = try row["completed_at"]
        deviceId = try row["device_id"]
        outcome = try row["outcome"]
        isApprovedByAdmin = try row["approved_by_admin"]
        selfClaimAt = try row["self_claim_at"]
        announcedClaimAt = try row["announced_claim_at"]
        firstDeviceId = try row["first_device_id"]
        undoneAt = try row["undone_at"]
    }
}
