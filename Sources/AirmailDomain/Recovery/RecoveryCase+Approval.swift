import AirmailAdminAPI
import AirmailWire

extension RecoveryCase {
    private static let keyAloneAge = TimeSpan.days(7)
    private static let reissueWindow = TimeSpan.days(7)

    package func keyAloneApprovalTime(_ context: RecoveryCaseContext) -> Instant? {
        verifiedBy == nil && !(context.canBeVerified && context.memberCouldAnswer)
            ? openedAt + Self.keyAloneAge : nil
    }

    package func adminReasons(_ context: RecoveryCaseContext) -> [AdminReason] {
        [
            context.isKeyReplaced ? .keyReplaced : nil, objectedAt != nil ? .objection : nil,
            keyAloneApprovalTime(context) != nil ? .keyAlone : nil, context.memberReason,
            context.isFlagged ? .flagged : nil,
        ].compactMap { $0 }
    }

    package func excludedApprovers(policy: Policy) -> [String] {
        policy.requiresTwoPersonApproval
            ? Set([openedBy, verifiedBy].compactMap { $0 }).subtracting([Self.customer]).sorted() : []
    }

    /// Updates an open case to match the account state in `context`. Every operation on a case calls this method first.
    package mutating func applyContext(_ context: RecoveryCaseContext, policy: Policy, at now: Instant) {
        guard status(at: now).isOpen, completedAt == nil else { return }
        if context.accountHasDevice, waitUntil == nil, policy.recoveryWait > .zero {
            waitUntil = openedAt + policy.recoveryWait
            lapsesAt = max(lapsesAt, openedAt + policy.recoveryWait + Self.codeLifetime)
        }
        // An approval by support is withdrawn if the case now requires an admin.
        if !isApprovedByAdmin, !adminReasons(context).isEmpty { approvedBy = nil }
        if !allowsSelfClaim(context, policy: policy) { selfClaimAt = nil }
        if !announcesSelfClaim(context, policy: policy) { announcedClaimAt = nil }
        if approvedBy == nil, let selfClaimAt, now >= selfClaimAt { approvedBy = Self.customer }
    }

    package mutating func approve(
        _ request: ApprovalRequest, by staffMember: Operator, _ context: RecoveryCaseContext, policy: Policy,
        at now: Instant
    ) throws(RequestError) {
        try checkOpen(at: now)
        guard approvedBy == nil else {
            throw RequestError(
                .conflict, "recovery_already_approved",
                "This case is approved already.")
        }
        let unseen = adminReasons(context).filter { request.seenReasons?.contains($0.rawValue) == false }
        guard unseen.isEmpty else {
            throw RequestError(
                .conflict, "recovery_changed",
                "The case has changed since you looked at it. \(unseen.map(\.explanation).joined(separator: " "))")
        }
        try checkCaseIsVerified(context, at: now)
        try checkAuthority(of: staffMember, context, policy: policy)
        guard request.revokeOthers != true || staffMember.role == .admin else {
            throw .forbidden("Only an admin can evict the other members. Ask an admin, or approve without that option.")
        }
        if request.waiveWait == true {
            guard staffMember.role == .admin else {
                throw .forbidden("Only an admin can waive the wait. Ask an admin, or approve after the wait ends.")
            }
        } else if let waitEnd, now < waitEnd {
            throw RequestError(
                .conflict, "recovery_waiting",
                "The account's devices have \((waitEnd - now).roundedUp) more to object. "
                    + "Approve it then, have a device consent, or ask an admin to waive the wait.")
        }
        approvedBy = staffMember.name
        isApprovedByAdmin = staffMember.role == .admin
        keepsDevices = request.keepDevices == true
        revokesOthers = request.revokesOthers(byDefault: context.revokesOthersByDefault)
        lapsesAt = max(lapsesAt, now + Self.codeLifetime)
    }

    /// Prepares the case for a new code. A completed case is reopened so that it can be completed again.
    package mutating func reissue(
        by staffMember: Operator, _ context: RecoveryCaseContext, isSuperseded: Bool, policy: Policy, at now: Instant
    ) throws(RequestError) {
        if let completedAt {
            guard staffMember.role == .admin else {
                throw .forbidden("This case was completed, so only an admin can reissue it.")
            }
            guard now < completedAt + Self.reissueWindow, !isSuperseded, undoneAt == nil else {
                throw RequestError(
                    .gone, "recovery_closed",
                    "This case was completed over 7 days ago or has been undone, or its member was recovered again or had its key retired. Open a new one with the current key."
                )
            }
            // The first completion already evicted the other members, and later members are not its subject.
            revokesOthers = false
            if outcome == .completed {
                outcome = nil
                lapsesAt = now + Self.codeLifetime
            }
        }
        try checkOpen(at: now)
        guard approvedBy != nil else {
            throw RequestError(
                .conflict, "recovery_unapproved", "This case has no code yet, since it has not been approved.")
        }
        guard openedBy != nil || completedAt != nil else {
            throw RequestError(
                .conflict, "recovery_has_no_code",
                "This case was opened in the app, and has no code. Ask the customer to continue there.")
        }
        try checkAuthority(of: staffMember, context, policy: policy)
        guard !revokesOthers || staffMember.role == .admin else {
            throw .forbidden("This case evicts the other members, so only an admin can reissue its code.")
        }
        lapsesAt = max(lapsesAt, now + Self.codeLifetime)
    }

    private func checkCaseIsVerified(_ context: RecoveryCaseContext, at now: Instant) throws(RequestError) {
        guard verifiedBy == nil else { return }
        guard let keyAloneAt = keyAloneApprovalTime(context) else {
            throw RequestError(
                .conflict, "recovery_unverified",
                "The customer has not been verified."
            ).withCause(.answersNeeded)
        }
        guard now < keyAloneAt else { return }
        throw RequestError(
            .conflict, "recovery_unverified",
            "The account has too few facts to verify. An admin can approve on the key alone in \((keyAloneAt - now).roundedUp)."
        )
    }

    private func checkAuthority(of staffMember: Operator, _ context: RecoveryCaseContext, policy: Policy)
        throws(RequestError)
    {
        try staffMember.checkMayApprove(
            adminReasons: adminReasons(context).map(\.explanation), excluded: excludedApprovers(policy: policy))
    }
}

extension Operator {
    package func checkMayApprove(adminReasons: [String], excluded: [String]) throws(RequestError) {
        guard adminReasons.isEmpty || role == .admin else {
            throw .forbidden(
                "Only an admin can decide this case. \(adminReasons.joined(separator: " ")) Escalate the case to an admin."
            )
        }
        guard excluded.contains(name) else { return }
        throw .forbidden("You opened or verified this case, so a second person must approve it. Ask a colleague.")
    }
}
