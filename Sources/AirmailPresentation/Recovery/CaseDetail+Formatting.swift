import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import TextOutput

/// Formats a recovery case's status for operators.
extension CaseDetail {
    package func formatStatus(at now: Instant) -> StyledText {
        let needsAdmin = !adminReasons.isEmpty
        if undoneAt != nil { return StyledText("undone", .dim) }
        if let claimableAt, stage != .approved { return "self-recovery \(claimableAt.formatRelativeTime(to: now))" }
        if let readyAt { return "ready \(needsAdmin ? "for admin " : "")\(readyAt.formatRelativeTime(to: now))" }
        return switch stage {
        case .needsAnswers: "needs answers"
        case .ready: StyledText(needsAdmin ? "ready for an admin" : "ready to approve", .yellow)
        case .approved: StyledText("approved", .green)
        default: StyledText(status.rawValue, .dim)
        }
    }

    package var isFromApp: Bool { openedBy == nil }

    /// A warning that the case ID does not identify the caller, or nil unless the case is open and was created by
    /// support. Every device on the account, including an intruder's, receives the case ID and can read the answers.
    package var impersonationWarning: String? {
        guard status.isOpen, !isFromApp else { return nil }
        return """
            Every device of the account knows this case's id, so quoting it proves nothing. Go on only in the \
            conversation in which the key was given. Anyone else needs the key, and a new case.
            """
    }

    /// Returns the case's details as label-value pairs.
    package func formatDetails(at now: Instant) -> [(String, StyledText?)] {
        [
            ("Opened", "\(openedAt.formatTimestamp(at: now)) \(openedBy.map { "by \($0)" } ?? "in the app")"),
            ("Member", "\(memberId.short)\(members?.first.map { ", \($0.statusText)" } ?? "")"),
            ("Contested", contested ? StyledText("yes", .red) : nil),
            ("Attempts", stage == .needsAnswers ? "\(attemptsLeft) left" : nil),
            ("Verified", verifiedBy.map { "by \($0)" }),
            ("Consent", consentedAt?.formatTimestamp(at: now)),
            ("Objection", objectedAt?.formatTimestamp(at: now)),
            ("Approved", approvedBy.map { "by \($0)" }),
            ("Completed", completedAt?.formatTimestamp(at: now)),
            ("Undone", undoneAt?.formatTimestamp(at: now)),
            ("Lapses", status.isOpen ? lapsesAt.formatTimestamp(at: now) : nil),
        ]
    }

    /// The evidence, if the case requires an admin or is completed. Only admins receive evidence, and its dates and
    /// names are recovery answers.
    package var relevantEvidence: CaseEvidence? { !adminReasons.isEmpty || completedAt != nil ? evidence : nil }

    /// Returns whether to offer approval to `approver`. The server enforces the actual authorization.
    package func canBeApproved(by approver: Operator) -> Bool {
        (adminReasons.isEmpty || approver.role == .admin) && !barredApprovers.contains(approver.name)
    }

    /// Returns whether the case can be approved at `now`. From `keyAloneAt`, an admin can approve without answers, so
    /// that an intruder cannot block recovery by adding facts.
    package func isReady(at now: Instant) -> Bool {
        stage == .ready || (stage == .needsAnswers && keyAloneAt.map { $0 <= now } == true)
    }

    /// Whether the caller must provide the case code before verification or approval.
    package var needsCaseCode: Bool { isFromApp && status == .open }

    /// Throws unless the case code belongs to this case.
    /// - Parameter searchResults: The results of a search for the code.
    package func checkCaseCodeMatch(_ searchResults: [AccountSummary]) throws(RequestError) {
        guard searchResults.contains(where: { $0.matched == "case_code" && $0.matchedId == caseId.description })
        else { throw .caseCodeWrong("That is not this case's code, so the caller did not open this case.") }
    }

    /// Returns whether completing the case signs out the devices of `member`, if it is approved with `request`.
    private func signsOut(_ member: MemberDetail, with request: ApprovalRequest) -> Bool {
        guard member.memberId == memberId else { return request.revokesOthers(byDefault: revokeOthers) }
        return request.keepDevices != true && !member.deviceIds.isEmpty
    }

    /// Returns the effect on `member` of an approval with `request`.
    package func formatEffect(on member: MemberDetail, with request: ApprovalRequest) -> StyledText {
        let isSignedOut = signsOut(member, with: request)
        guard member.memberId == memberId else { return isSignedOut ? StyledText("evicted", .red) : "stays" }
        return isSignedOut ? "recovered, devices signed out" : "recovered"
    }

    package func formatApprovalWarning(for request: ApprovalRequest) -> StyledText {
        let devicesClause = request.keepDevices == true ? "stay signed in" : "will be signed out"
        let othersClause =
            request.revokesOthers(byDefault: revokeOthers)
            ? "All other members will be evicted and signed out" : "No other member will be signed out"
        return """
            Approving lets this caller into account \(accountId.short) and all its data as member \(memberId.short)\
            \(request.waiveWait == true ? ", with no more time for its devices to object" : ""). That member's key will be \
            replaced, and their devices \(devicesClause). \(othersClause).
            """
    }

    package var denialWarning: StyledText { "This closes case \(caseId.short) for good, and cancels any code." }

    package var undoWarning: StyledText {
        "This signs out, for good, the device that joined account \(accountId.short) by this case, its member's later devices, and the members they invited."
    }
}
