import AirmailWire

/// Support's view of a recovery case, which never contains the case code or an answer.
package struct CaseDetail: Codable, Sendable {
    package enum Status: String, Codable, Sendable, CaseIterable {
        case open, verified, approved
        case completed, denied, failed, cancelled, lapsed

        package var isOpen: Bool { [.open, .verified, .approved].contains(self) }
    }

    /// The condition that a recovery case is waiting for.
    package struct CaseStage: OpenEnum {
        package let rawValue: String
        package init(rawValue: String) { self.rawValue = rawValue }

        package static let needsAnswers = CaseStage(rawValue: "needs_answers")
        /// The account has too few facts to verify, and the case is not yet old enough for approval on the key alone.
        package static let keyAlone = CaseStage(rawValue: "key_alone")
        /// The account's devices still have time to object.
        package static let waiting = CaseStage(rawValue: "waiting")
        package static let ready = CaseStage(rawValue: "ready")
        package static let approved = CaseStage(rawValue: "approved")
        package static let ended = CaseStage(rawValue: "ended")
    }

    package var caseId: CaseID
    package var accountId: ID<Account>
    /// The member whose recovery key opened the case.
    package var memberId: ID<Member>
    package var status: Status
    package var openedAt: Instant
    /// The operator who opened the case, or nil if it was opened in the app. In that case the customer must quote the
    /// case code.
    @Nullable package var openedBy: String?
    @Nullable package var verifiedBy: String?
    @Nullable package var approvedBy: String?
    package var attemptsLeft: Int
    /// The kinds of fact that can be used as recovery questions. Empty if there are too few to pass.
    package var kinds: [String]
    /// The end of the objection period, or nil if there is none or a device has consented.
    @Nullable package var waitUntil: Instant?
    @Nullable package var consentedAt: Instant?
    @Nullable package var objectedAt: Instant?
    /// The earliest time at which an admin may approve on the key alone. Set only if there are too few facts to verify.
    @Nullable package var keyAloneAt: Instant?
    package var lapsesAt: Instant
    @Nullable package var completedAt: Instant?
    /// The reasons why only an admin can approve the case, as sentences. Empty if support can approve it.
    package var adminReasons: [String]
    /// The machine-readable code of each element of `adminReasons`.
    package var adminReasonCodes: [String]
    /// The operators whom the two-person rule excludes from approving the case.
    package var barredApprovers: [String]
    package var stage: CaseStage
    /// The time at which the current stage ends, if the stage is a waiting period.
    @Nullable package var readyAt: Instant?
    /// The suggested reply to the customer, if any.
    @Nullable package var wordsForCustomer: String?
    package var contested = false
    /// Whether completing the case removes all other members. Before approval, the value is the default.
    package var revokeOthers = false
    /// The case's member and the account's current members, present only in a response about a single case.
    package var members: [MemberDetail]?
    package var remarks: CaseRemarks?
    /// The evidence for the decision, present only when an admin views a single case.
    package var evidence: CaseEvidence?
    /// The earliest time at which the app can claim the case without an operator.
    package var claimableAt: Instant?
    /// The last time at which an admin can undo the recovery.
    package var undoUntil: Instant?
    package var undoneAt: Instant?

    package init(
        caseId: CaseID, accountId: ID<Account>, memberId: ID<Member>, status: Status, openedAt: Instant,
        openedBy: String?,
        verifiedBy: String?, approvedBy: String?, attemptsLeft: Int, kinds: [String], waitUntil: Instant?,
        consentedAt: Instant?, objectedAt: Instant?, keyAloneAt: Instant?, lapsesAt: Instant, completedAt: Instant?,
        adminReasons: [String], adminReasonCodes: [String], barredApprovers: [String], stage: CaseStage,
        readyAt: Instant?,
        wordsForCustomer: String?
    ) {
        self.caseId = caseId
        self.accountId = accountId
        self.memberId = memberId
        self.status = status
        self.openedAt = openedAt
        self.openedBy = openedBy
        self.verifiedBy = verifiedBy
        self.approvedBy = approvedBy
        self.attemptsLeft = attemptsLeft
        self.kinds = kinds
        self.waitUntil = waitUntil
        self.consentedAt = consentedAt
        self.objectedAt = objectedAt
        self.keyAloneAt = keyAloneAt
        self.lapsesAt = lapsesAt
        self.completedAt = completedAt
        self.adminReasons = adminReasons
        self.adminReasonCodes = adminReasonCodes
        self.wordsForCustomer = wordsForCustomer
        self.barredApprovers = barredApprovers
        self.stage = stage
        self.readyAt = readyAt
    }
}

package struct CaseList: Codable, Sendable {
    package var cases: [CaseDetail]
    package var cursor: String?

    package init(cases: [CaseDetail], cursor: String? = nil) {
        self.cases = cases
        self.cursor = cursor
    }
}

package struct ApprovalRequest: Codable, Sendable {
    package var waiveWait: Bool?
    /// Whether the existing devices of the case's member stay signed in.
    package var keepDevices: Bool?
    /// Whether to remove all other members, which requires the admin role. Nil selects the case's default.
    package var revokeOthers: Bool?
    /// The admin reason codes that the approver saw. Approval fails if the case has gained any other reason.
    package var seenReasons: [String]?

    package init(waiveWait: Bool? = nil, keepDevices: Bool? = nil, revokeOthers: Bool? = nil) {
        self.waiveWait = waiveWait
        self.keepDevices = keepDevices
        self.revokeOthers = revokeOthers
    }

    /// Returns whether the approval removes the other members. `keepDevices` overrides `byDefault`, so that on its own
    /// it signs nobody out.
    package func revokesOthers(byDefault: Bool) -> Bool { revokeOthers ?? (byDefault && keepDevices != true) }
}

package struct Approval: Codable, Sendable {
    package var caseId: CaseID
    /// The recovery code, or nil for a case opened in the app, which the app claims with its claim token.
    @Nullable package var code: InvitationCode?
    package var expiresAt: Instant
    package var adminReasons: [String]
    /// The machine-readable code of each element of `adminReasons`.
    package var adminReasonCodes: [String]

    /// The suggested reply to the customer, which contains the invitation code.
    package var wordsForCustomer: String
    package var remarks: CaseRemarks?

    package init(
        caseId: CaseID, code: InvitationCode?, expiresAt: Instant, adminReasons: [String], adminReasonCodes: [String],
        wordsForCustomer: String
    ) {
        self.caseId = caseId
        self.code = code
        self.expiresAt = expiresAt
        self.adminReasons = adminReasons
        self.adminReasonCodes = adminReasonCodes
        self.wordsForCustomer = wordsForCustomer
    }
}
