import AirmailAdminAPI
import AirmailWire
import CommandLineKit

/// Renders a recovery case for a support agent. Recovery answers appear only in the evidence section, which only admins
/// see. A support agent can therefore view the screen during a call without disclosing an answer.
struct CaseScreen {
    let recovery: CaseDetail
    let now: Instant
    let console: Console

    /// The full screen, as printed by `recovery show`.
    var text: StyledText {
        let footer = recovery.stage == .needsAnswers ? [] : suggestedResponse
        let awaitsApproval = recovery.isReady(at: now) || recovery.readyAt != nil
        let members = awaitsApproval ? renderMembers(for: ApprovalRequest()) : []
        return console.wrapToTerminal(
            StyledText(blocks: [facts, caution, remarks, adminReasons, members, evidence, questions, nextSteps, footer])
        )
    }

    /// The text shown after each step: staff notes, any reasons that approval requires an admin, next steps and the
    /// suggested reply.
    var statusText: StyledText {
        StyledText(blocks: [remarks, adminReasons, nextSteps, suggestedResponse])
    }

    /// Renders the text to review before approving with `request`: staff notes, any reasons that approval requires an
    /// admin, the members and the evidence.
    func renderApprovalEvidence(for request: ApprovalRequest) -> [StyledText] {
        Array(
            [remarks, adminReasons, renderMembers(for: request), evidence].filter { !$0.isEmpty }.joined(separator: [""]
            ))
    }

    private var suggestedResponse: [StyledText] {
        recovery.wordsForCustomer.map { console.renderSuggestedResponse($0) } ?? []
    }

    /// Renders the summary shown before an operator acts on an existing case.
    func renderSummary(includingRemarks includesRemarks: Bool = true) -> StyledText {
        StyledText(lines: [StyledText(blocks: [facts, caution, includesRemarks ? remarks : []]), ""])
    }

    private var caution: [StyledText] {
        recovery.impersonationWarning.map { [console.wrapParagraph(StyledText($0, .yellow))] } ?? []
    }

    private var facts: [StyledText] {
        let rows: [(String, StyledText?)] = [
            ("Case", StyledText(recovery.caseId.description, .bold)),
            ("Account", "\(recovery.accountId)"),
            ("State", recovery.formatStatus(at: now)),
        ]
        return (rows + recovery.formatDetails(at: now)).compactMap { label, value in
            value.map { "\(StyledText(label).padded(to: 11))\($0)" }
        }
    }

    var adminReasons: [StyledText] { console.renderAdminReasons(recovery.adminReasons) }

    private var questions: [StyledText] {
        guard recovery.stage == .needsAnswers else { return [] }
        return [.heading("Ask up to 4 of these questions. Two correct answers pass")]
            + recovery.kinds.flatMap {
                ["  \($0, .bold)", console.wrapParagraph(StyledText(Question(kind: $0).promptText), indent: 4)]
            }
    }

    var nextSteps: [StyledText] {
        let steps = recovery.nextSteps(at: now).map { step -> StyledText in
            guard let verb = step.action else { return "\(step.message)." }
            let id = verb == .open ? "" : " \(recovery.caseId.short)"
            return "\(step.message):\nairmail recovery \(verb.rawValue)\(id)\(verb == .verify ? "" : " --reason TEXT")"
        }
        return [.heading("Next"), console.wrapParagraph(StyledText(lines: steps), indent: 2)]
    }
}

extension Console {
    func renderAdminReasons(_ reasons: [String]) -> [StyledText] {
        reasons.isEmpty
            ? []
            : [StyledText("Why this case requires an admin", .red)]
                + reasons.map { wrapParagraph(StyledText($0), indent: 2) }
    }

    /// Renders the suggested reply to the customer. Preserves line breaks, because the server puts a code on its own
    /// line.
    func renderSuggestedResponse(_ message: String) -> [StyledText] {
        [.heading("Suggested reply to the customer")]
            + message.split(separator: "\n").map { wrapParagraph(StyledText($0), indent: 2) }
    }
}
