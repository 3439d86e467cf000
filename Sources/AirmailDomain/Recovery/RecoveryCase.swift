import AirmailAdminAPI
import AirmailWire

/// One attempt to recover a member's access to an account. A case is opened, verified, approved and then completed.
package struct RecoveryCase: Sendable {
    package static let lifetime = TimeSpan.days(14)
    package static let codeLifetime = TimeSpan.hours(72)
    package static let maxAttempts = 3
    static let requiredAnswerCount = 2

    package let id: CaseID
    package let accountId: ID<Account>
    /// The member whose recovery key opened the case.
    package let memberId: ID<Member>
    package let keyId: ID<RecoveryKey>
    package let openedAt: Instant
    /// The operator who opened the case, or nil if it was opened in the app.
    package let openedBy: String?
    package var waitUntil: Instant?
    package var lapsesAt: Instant
    package var failureCount = 0
    package var verifiedBy: String?
    package var consentedAt: Instant?
    package var objectedAt: Instant?
    package var approvedBy: String?
    package var isApprovedByAdmin = false
    /// The earliest time at which the app can claim the case without an operator.
    package var selfClaimAt: Instant?
    /// The value that `selfClaimAt` would have without a flag or an objection. It is shown to the app, and grants nothing.
    package var announcedClaimAt: Instant?
    /// Whether the member's existing devices stay signed in when the case completes.
    package var keepsDevices = false
    /// Whether completing the case removes all other members.
    package var revokesOthers = false
    package var invitationId: ID<Invitation>?
    package var completedAt: Instant?
    /// The device that joined the account through this case.
    package var deviceId: ID<Device>?
    /// The device that joined at the first completion. This id differs from `deviceId` if the case was reissued and
    /// completed again.
    package var firstDeviceId: ID<Device>?
    package var undoneAt: Instant?
    package var outcome: CaseDetail.Status?

    package init(
        id: CaseID, accountId: ID<Account>, memberId: ID<Member>, keyId: ID<RecoveryKey>, openedAt: Instant,
        openedBy: String?
    ) {
        self.id = id
        self.accountId = accountId
        self.memberId = memberId
        self.keyId = keyId
        self.openedAt = openedAt
        self.openedBy = openedBy
        lapsesAt = openedAt + Self.lifetime
    }

    package var attemptsLeft: Int { Self.maxAttempts - failureCount }
    package var waitEnd: Instant? { consentedAt == nil ? waitUntil : nil }

    package var deviceView: OpenCase {
        OpenCase(
            caseId: id, memberId: memberId, openedAt: openedAt, waitUntil: waitEnd, consented: consentedAt != nil,
            objected: objectedAt != nil, claimableAt: selfClaimAt)
    }

    package func status(at now: Instant) -> CaseDetail.Status {
        if let outcome { return outcome }
        // A case that was completed and then reissued returns to `.completed` when it lapses.
        if now >= lapsesAt { return completedAt == nil ? .lapsed : .completed }
        return approvedBy != nil ? .approved : verifiedBy != nil ? .verified : .open
    }

    package func checkOpen(at now: Instant) throws(RequestError) {
        let status = status(at: now)
        guard !status.isOpen else { return }
        throw .caseEnded(as: status)
    }

    package func checkMayVerify(at now: Instant) throws(RequestError) {
        try checkOpen(at: now)
        guard status(at: now) != .open else { return }
        throw RequestError(
            .conflict, "recovery_already_verified",
            "This case needs no more answers.")
    }

    package mutating func recordAttempt(correctAnswerCount: Int, by staffMember: Operator, at now: Instant)
        throws(RequestError)
        -> Verification
    {
        try checkMayVerify(at: now)
        if correctAnswerCount >= Self.requiredAnswerCount { verifiedBy = staffMember.name } else { failureCount += 1 }
        if attemptsLeft == 0 { outcome = .failed }
        return Verification(passed: verifiedBy != nil, attemptsLeft: attemptsLeft)
    }

    package func checkMayClaim(at now: Instant) throws(RequestError) {
        try checkOpen(at: now)
        guard approvedBy == nil else { return }
        let detail =
            getAppClaimTime(at: now).map {
                "The account's devices have time to object. Try again in \(($0 - now).roundedUp)."
            } ?? "Support has not approved this case yet, or is reviewing it. Contact them, and try again later."
        throw RequestError(.conflict, "recovery_pending", detail)
    }
}

extension RequestError {
    package static let recoveryKeyUnknown = RequestError(
        .missing, "recovery_key_unknown",
        "No account can be recovered with this key: it is unknown, dead or not in effect yet. Look for another key.")
    package static let recoveryKeyOfRemovedAccount = RequestError(
        .gone, "account_removed", "This key belongs to an account that has been removed. It cannot be recovered.")
    package static let recoveryKeyWrong = RequestError(
        .forbidden, "recovery_key_wrong",
        "That is not your current recovery key. Leave it out to get a new key that works after 30 days.")
    package static let recoveryInProgress = RequestError(
        .conflict, "recovery_in_progress",
        "The key cannot change while a verified recovery case is open. If it is not yours, object to it and contact support."
    )

    package static let memberNotRemoved = RequestError(
        .conflict, "member_not_removed",
        "This member is still in the account. Only a removed member's key can be retired.")

    package static func caseCodeWrong(_ detail: String) -> RequestError {
        RequestError(.forbidden, "case_code_wrong", detail)
    }
}

extension RequestError {
    package static func caseEnded(as status: CaseDetail.Status) -> RequestError {
        RequestError(.gone, "recovery_closed", "This case has ended (\(status)). Open a new one with the recovery key.")
    }
}
