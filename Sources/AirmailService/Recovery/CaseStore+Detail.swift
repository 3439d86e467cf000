import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension CaseStore {
    func fetchDetail(of storedCase: RecoveryCase) throws -> CaseDetail {
        let (recovery, context) = try evaluateCase(storedCase)
        let status = recovery.status(at: tx.clocks.earlier)
        let progress = recovery.computeProgress(context, at: tx.clocks.earlier)
        let reasons = status.isOpen ? recovery.adminReasons(context) : []
        var detail = CaseDetail(
            caseId: recovery.id, accountId: recovery.accountId, memberId: recovery.memberId, status: status,
            openedAt: recovery.openedAt,
            openedBy: recovery.openedBy, verifiedBy: recovery.verifiedBy, approvedBy: recovery.approvedBy,
            attemptsLeft: recovery.attemptsLeft, kinds: context.questionKinds, waitUntil: recovery.waitEnd,
            consentedAt: recovery.consentedAt, objectedAt: recovery.objectedAt,
            keyAloneAt: recovery.keyAloneApprovalTime(context),
            lapsesAt: recovery.lapsesAt, completedAt: recovery.completedAt,
            adminReasons: reasons.map(\.explanation), adminReasonCodes: reasons.map(\.rawValue),
            barredApprovers: recovery.excludedApprovers(policy: tx.policy), stage: progress.stage,
            readyAt: progress.readyAt,
            wordsForCustomer: CustomerMessages.makeStatusMessage(recovery, progress, isFrozen: context.isFrozen))
        detail.contested = reasons.contains(where: \.contestsCase)
        let isUndecided = status.isOpen && recovery.approvedBy == nil
        detail.revokeOthers = isUndecided ? context.revokesOthersByDefault : recovery.revokesOthers
        detail.remarks = try fetchRemarks(on: recovery)
        detail.claimableAt = status.isOpen ? recovery.selfClaimAt : nil
        detail.undoUntil = recovery.undoDeadline
        detail.undoneAt = recovery.undoneAt
        return detail
    }

    /// Fetches the case detail with the members, and includes the evidence if `staffMember` has the admin role.
    func fetchDetail(of recovery: RecoveryCase, for staffMember: Operator) throws -> CaseDetail {
        var detail = try fetchDetail(of: recovery)
        detail.members =
            try [tx.members.fetchMember(recovery.memberId, of: recovery.accountId)]
            + tx.members.fetchCurrentMembers(of: recovery.accountId).filter { $0.memberId != recovery.memberId }
        if staffMember.role == .admin { detail.evidence = try fetchEvidence(for: recovery) }
        return detail
    }

    func fetchRemarks(on recovery: RecoveryCase) throws -> CaseRemarks {
        // Fetches two events, because an account flag has two if support set it and an admin then raised the role
        // required to remove it.
        let flagEvents = try fetchLatestEvents(2, of: [.accountFlagged, .accountUnflagged], in: recovery.accountId)
        return CaseRemarks(
            reason: try tx.fetchOptionalValue(
                "SELECT text FROM events JOIN event_texts ON event_id = id WHERE \(openingEventCondition(of: recovery))"
            ),
            notes: try Array(flagEvents.prefix(while: { $0.type == .accountFlagged }))
                + fetchLatestEvents(5, of: [.accountNoted], in: recovery.accountId))
    }

    /// Fetches the account data that an admin reviews to decide `recovery`. The lists are truncated, but always include
    /// the devices involved in the case.
    private func fetchEvidence(for recovery: RecoveryCase) throws -> CaseEvidence {
        let account = recovery.accountId
        // A case that completed before migration 0036 belongs to the member that it admitted, not to its key's member.
        let holder = try tx.devices.fetchDetails(
            where: """
                member_id = coalesce(
                    (SELECT member_id FROM ended_recovery_keys WHERE account_id = \(account) AND id = \(recovery.keyId)),
                    (SELECT member_id FROM recovery_keys WHERE id = \(recovery.keyId)), \(recovery.memberId))
                AND (position < (SELECT position FROM devices WHERE id = \(recovery.firstDeviceId))) IS NOT FALSE
                ORDER BY position DESC LIMIT 1
                """
        ).first
        let relevantDeviceIds =
            try [holder?.deviceId, holder?.revokedBy].compactMap { $0 }
            + tx.devices.fetchActiveDevices(of: account).ids.prefix(20)
        return CaseEvidence(
            keyHolder: holder?.deviceId, keyId: recovery.keyId,
            devices: try tx.devices.fetchDetails(
                where: """
                    id = ANY(\(relevantDeviceIds)
                             || ARRAY(SELECT id FROM devices WHERE account_id = \(account) ORDER BY position LIMIT 5)
                             || ARRAY(SELECT id FROM devices WHERE account_id = \(account) ORDER BY position DESC LIMIT 5))
                    ORDER BY position
                    """),
            keyChanges: try fetchLatestEvents(
                8, of: [.recoveryKeyRequested, .recoveryKeyCancelled, .recoveryKeyReplaced], in: account))
    }

    /// Fetches the latest `count` events of `types`. Each type is queried separately to avoid scanning events of other
    /// types.
    private func fetchLatestEvents(_ count: Int, of types: [Event.Kind], in account: ID<Account>) throws
        -> [HistoryEntry]
    {
        let ids: [Int] = try tx.fetchValues(
            """
            SELECT id FROM unnest(\(types)) AS event_type, LATERAL (
                SELECT id FROM events WHERE account_id = \(account) AND type = event_type ORDER BY id DESC LIMIT \(count)) AS latest
            """)
        return ids.isEmpty
            ? []
            : try tx.events.fetchHistory(of: account, where: "id = ANY(\(ids))", page: PageRequest(limit: count)).events
    }

}
