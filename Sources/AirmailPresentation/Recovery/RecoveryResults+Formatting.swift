import AirmailAdminAPI
import AirmailWire
import TextOutput

extension CaseEvidence {
    package static let noKeyChangesMessage: StyledText = "The first key has never been changed."
}

extension HistoryEntry {
    package var keyChangeActor: StyledText { byOperator == nil && byDevice == nil ? "a case" : actor }

    package func formatKeyChange(caseKey: ID<RecoveryKey>) -> String {
        let key = data["key_id"]?.string == caseKey.description ? "this case's key" : "a new key"
        return switch type {
        case .recoveryKeyRequested: "asked for \(key), without the old"
        case .recoveryKeyCancelled: "cancelled the pending key"
        default: data["case_id"]?.string.map { "replaced the keys, in case \($0.prefix(8))" } ?? "made \(key)"
        }
    }
}

extension MemberDetail {
    package var keyRetirementWarning: StyledText {
        "Member \(displayName) (\(statusText)) will permanently lose their only way back into the account."
    }
}

extension Verification {
    package var displayText: StyledText {
        if passed { return StyledText("Passed.", .green) }
        let attemptsText =
            attemptsLeft == 0
            ? "That was the last attempt, so the case is closed" : "\(attemptsLeft.formatCount("attempt")) left"
        return "\("Not passed.", .red) \(attemptsText). Give the caller no hint."
    }
}

extension Approval {
    package func formatResult(at now: Instant) -> [StyledText] {
        let headline: StyledText = "Case \(caseId.short, .bold) is \("approved", .green)."
        guard let code else {
            return [
                headline, "It has no code: the app that opened it has until \(expiresAt.formatTimestamp(at: now)).",
            ]
        }
        return [
            headline, "Its code is \(code.text, .bold), until \(expiresAt.formatTimestamp(at: now)).",
            "It is shown this once. Send it only to where the answers came from.",
        ]
    }
}
