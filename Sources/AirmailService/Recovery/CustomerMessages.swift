import AirmailDomain
import AirmailWire

/// Messages that support sends to the person who requests a recovery. The recipient may be an attacker, so the messages
/// reveal nothing about the account, its devices or the answers.
enum CustomerMessages {
    private static let frozenAccountSuffix =
        " The account is still frozen, so you cannot reach your data yet. Write to us here once you are in, and we will unfreeze it."

    /// Returns the message for the case's current stage, or nil if that stage has none.
    static func makeStatusMessage(_ recovery: RecoveryCase, _ progress: CaseProgress, isFrozen: Bool) -> String? {
        let reference = "Your reference is \(recovery.id.short)."
        if let date = recovery.selfClaimAt, progress.stage != .approved, progress.stage != .ended {
            return """
                Thank you. To protect your data there is a waiting period, which ends on \(date.formattedUTC). After that, open \
                the app on the device where you entered your recovery key, and continue there. \(reference)
                """
        }
        if let readyAt = progress.readyAt {
            return """
                Thank you. To protect your data there is a waiting period, which ends on \(readyAt.formattedUTC). We will write \
                to you here after that. If you can still open the app on any device, you can invite your new one from \
                there instead. \(reference)
                """
        }
        switch progress.stage {
        case .needsAnswers:
            return """
                We have your recovery key, but have not been able to confirm that the account is yours. Please get in \
                touch again before \(recovery.lapsesAt.formattedUTC), when this request ends. \(reference)
                """
        case .ready:
            return """
                Thank you. A colleague has to review your request, and we will write to you here when that is done. \
                \(reference)
                """
        case .ended where recovery.outcome == .denied || recovery.outcome == .failed:
            return "We could not confirm that the account is yours, so we have closed this request. \(reference)"
        case .ended where recovery.outcome == .completed && recovery.undoneAt == nil && isFrozen:
            return "You are back in your account.\(frozenAccountSuffix) \(reference)"
        default: return nil
        }
    }

    /// - Parameter code: The invitation code, or nil for a case that was opened in the app.
    static func makeApprovalMessage(code: InvitationCode?, until deadline: Instant, isFrozen: Bool) -> String {
        let newKeyInstructions =
            "The app will then show you a new recovery key. Keep it somewhere safe, since the old one will stop working."
            + (isFrozen ? frozenAccountSuffix : "")
        guard let code else {
            return """
                You can get back into your account now. Before \(deadline.formattedUTC), open the app on the device where you \
                entered your recovery key, and continue there. \(newKeyInstructions)
                """
        }
        return """
            You can get back into your account now. In the app, choose to join an existing account, and enter this code \
            before \(deadline.formattedUTC):
            \(code.text)
            It works once, for whoever has it, so do not pass it on. \(newKeyInstructions)
            """
    }
}
