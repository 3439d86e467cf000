import AirmailAdminAPI
import AirmailWire
import TextOutput

/// A next step in a recovery case. The CLI adds the command, and the web console adds the button.
package struct NextStep {
    package enum CaseAction: String {
        case open, verify, approve, reissue, deny, undo
    }

    /// The description, without a final period so that a command can be appended.
    package let message: StyledText
    package let action: CaseAction?

    fileprivate init(_ message: StyledText, _ action: CaseAction? = nil) {
        self.message = message
        self.action = action
    }
}

extension CaseDetail {
    package func nextSteps(at now: Instant) -> [NextStep] {
        if let claimableAt, stage != .approved {
            let message: StyledText = """
                The customer answered in the app, and can get in from \(claimableAt.formatTimestamp(at: now)) with no approval. \
                Denying the case stops that
                """
            return [NextStep(message, .deny)]
        }
        let exclusionClause = barredApprovers.isEmpty ? "" : " other than \(barredApprovers.joined(separator: " and "))"
        let approver = (adminReasons.isEmpty ? "Someone in support" : "An admin") + exclusionClause
        let readyTime = (readyAt ?? now).formatTimestamp(at: now)
        switch stage {
        case .needsAnswers:
            let verifyStep = NextStep("Ask \(isFromApp ? "for the case code, then " : "")the questions", .verify)
            guard let keyAloneAt else { return [verifyStep] }
            let message: StyledText = """
                The facts may have been added without this member's knowledge. If they cannot answer, an admin can approve \
                on the key alone from \(keyAloneAt.formatTimestamp(at: now))
                """
            return [verifyStep, NextStep(message)]
        case .keyAlone:
            return [
                NextStep(
                    "There is too little to ask about. \(approver) can approve on the key alone from \(readyTime)",
                    .approve)
            ]
        case .waiting:
            let message: StyledText =
                "The devices have until \(readyTime) to object. \(approver) can approve then, or as soon as a device consents"
            return [NextStep(message, .approve)]
        case .ready: return [NextStep("\(approver) can approve it now", .approve)]
        case .approved where isFromApp:
            return [NextStep("The customer continues in the app, by \(lapsesAt.formatTimestamp(at: now))")]
        case .approved:
            return [
                NextStep("The customer enters the code in the app. If it is lost or has expired, reissue it", .reissue)
            ]
        case .ended: return makeStepsForEndedCase(at: now)
        default: return [NextStep("The server is another version of airmail. Use its version to see the next step")]
        }
    }

    private func makeStepsForEndedCase(at now: Instant) -> [NextStep] {
        if undoneAt != nil {
            let message: StyledText = """
                Whoever came in by this case is out. For 180 days each key from before it opens a new case, which an \
                admin decides
                """
            return [NextStep(message, .open)]
        }
        guard status == .completed else {
            return [NextStep("The account is unchanged. A new case requires the recovery key", .open)]
        }
        let recoveredStep = NextStep("The customer is back in. If the account is frozen, unfreeze it")
        guard let undoUntil, undoUntil >= now else { return [recoveredStep] }
        return [
            recoveredStep,
            NextStep(
                "If that was the wrong person, an admin has until \(undoUntil.formatTimestamp(at: now)) to undo it",
                .undo),
        ]
    }
}
