import AirmailAdminAPI
import AirmailDomain
import AirmailWire

extension CaseUseCases {
    /// Records a device's consent to the recovery, so that support does not have to wait for objections.
    package func recordConsent(as caller: DeviceCall, to id: CaseID) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            try recordDeviceResponse(to: id, in: tx, as: deviceContext, \.consentedAt, recording: .recoveryConsented)
        }
    }

    /// Records a device's objection, after which only an admin can approve the case. An objection suspends an approval
    /// by the support role and prevents the case from completing without an operator.
    package func recordObjection(as caller: DeviceCall, to id: CaseID) async throws -> NoContent {
        try await service.performChange(as: caller, evenIfFrozen: true, isRateLimited: false) { tx, deviceContext in
            try recordDeviceResponse(to: id, in: tx, as: deviceContext, \.objectedAt, recording: .recoveryObjected)
        }
    }

    package func approveCase(as call: OperatorCall, _ request: ApprovalRequest) async throws -> Approval {
        try await service.performChange(as: call) { tx, account in
            var (recovery, context) = try tx.cases.evaluateCase(
                tx.cases.fetchCase(call.requireTargetId(), of: account.id))
            try recovery.checkOpen(at: tx.now)
            try recovery.approve(request, by: call.staffMember, context, policy: tx.policy, at: tx.clocks.earlier)
            // The deadline to complete the case is measured from `tx.now`, the later of the instance and database
            // clocks, like the expiry of the invitation code.
            recovery.lapsesAt = max(recovery.lapsesAt, tx.now + RecoveryCase.codeLifetime)
            let approval = try issueApproval(&recovery, to: account, in: tx, context)
            try tx.cases.saveCase(
                recovery, of: account, recording: .recoveryApproved,
                [
                    "keep_devices": .bool(recovery.keepsDevices), "waive_wait": .bool(request.waiveWait == true),
                    "revoke_others": .bool(recovery.revokesOthers), "key_alone": .bool(recovery.verifiedBy == nil),
                ])
            return approval
        }
    }

    package func reissueApproval(as call: OperatorCall) async throws -> Approval {
        try await service.performChange(as: call) { tx, account in
            var (recovery, context) = try tx.cases.evaluateCase(
                tx.cases.fetchCase(call.requireTargetId(), of: account.id))
            let isSuperseded: Bool = try tx.fetchValue(
                """
                SELECT NOT EXISTS (SELECT FROM recovery_keys WHERE member_id = \(recovery.memberId))
                    OR EXISTS (SELECT FROM recovery_cases AS cases JOIN devices ON devices.id = device_id
                               WHERE cases.account_id = \(account.id) AND devices.position > (
                                         SELECT position FROM devices WHERE id = \(recovery.deviceId))
                                 AND (cases.member_id = \(recovery.memberId) OR revokes_others))
                """)
            try recovery.reissue(
                by: call.staffMember, context, isSuperseded: isSuperseded,
                policy: tx.policy, at: tx.now)
            let approval = try issueApproval(&recovery, to: account, in: tx, context)
            try tx.cases.saveCase(recovery, of: account, recording: .recoveryReissued)
            return approval
        }
    }

    package func denyCase(as call: OperatorCall) async throws -> CaseDetail {
        try await service.performChange(as: call) { tx, account in
            let recovery = try tx.cases.fetchCase(call.requireTargetId(), of: account.id)
            try recovery.checkOpen(at: tx.clocks.earlier)
            try tx.cases.closeCase(recovery, of: account, as: .denied)
            return try tx.cases.fetchDetail(of: tx.cases.fetchCase(recovery.id, of: account.id))
        }
    }

    package func undoCase(as call: OperatorCall) async throws -> CaseDetail {
        try await service.performChange(as: call) { tx, account in
            let recovery = try tx.cases.fetchCase(call.requireTargetId(), of: account.id)
            if recovery.undoneAt == nil { try recovery.checkMayUndo(at: tx.clocks.earlier) }
            try tx.cases.undoCase(recovery, of: account)
            return try tx.cases.fetchDetail(of: tx.cases.fetchCase(recovery.id, of: account.id), for: call.staffMember)
        }
    }

    /// Invalidates the recovery keys of a removed member, and cancels the member's open cases.
    package func retireKey(as call: OperatorCall) async throws -> MemberDetail {
        try await service.performChange(as: call) { tx, account in
            let member = try tx.members.fetchMember(call.requireTargetId(), of: account.id)
            guard member.isRemoved else { throw RequestError.memberNotRemoved }
            try tx.cases.cancelCases(of: account) { $0.memberId == member.memberId }
            try tx.recoveryKeys.retireKeys(of: member.memberId, in: account)
            return try tx.members.fetchMember(member.memberId, of: account.id)
        }
    }

    private func recordDeviceResponse(
        to id: CaseID, in tx: Transaction, as deviceContext: LockedDeviceContext,
        _ timestampKeyPath: WritableKeyPath<RecoveryCase, Instant?>,
        recording type: Event.Kind
    ) throws -> NoContent {
        var recovery = try tx.cases.fetchCase(id, of: deviceContext.account.id)
        try recovery.checkOpen(at: tx.clocks.earlier)
        if recovery[keyPath: timestampKeyPath] == nil {
            recovery[keyPath: timestampKeyPath] = tx.now
            try tx.cases.saveCase(recovery, of: deviceContext.account, recording: type)
            try tx.cases.updateOpenCases(of: deviceContext.account)
        }
        return NoContent()
    }

    /// Builds the approval. A case opened by an operator gets a new invitation code that replaces any earlier one; a
    /// case opened in the app uses its claim token instead.
    private func issueApproval(
        _ recovery: inout RecoveryCase, to account: LockedAccount, in tx: Transaction,
        _ context: RecoveryCaseContext
    ) throws -> Approval {
        var invitation: IssuedInvitation?
        if recovery.openedBy != nil {
            try tx.invitations.cancelInvitations(of: account, where: "id = \(recovery.invitationId)")
            invitation = try tx.invitations.issueInvitation(to: account, for: RecoveryCase.codeLifetime)
            recovery.invitationId = invitation?.invitationId
        }
        let reasons = recovery.adminReasons(context)
        let deadline = invitation?.expiresAt ?? recovery.lapsesAt
        var approval = Approval(
            caseId: recovery.id, code: invitation?.code, expiresAt: deadline, adminReasons: reasons.map(\.explanation),
            adminReasonCodes: reasons.map(\.rawValue),
            wordsForCustomer: CustomerMessages.makeApprovalMessage(
                code: invitation?.code, until: deadline, isFrozen: account.isFrozen))
        approval.remarks = try tx.cases.fetchRemarks(on: recovery)
        return approval
    }

}
