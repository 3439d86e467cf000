import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

/// The recovery steps shared by the individual commands and the guided flow.
struct RecoveryWorkflow {
    let console: Console
    let admin: AdminClient

    init(_ console: Console) throws {
        self.console = console
        admin = try console.makeAdminClient()
    }

    /// Whether to use the guided flow, which requires an interactive console and no `--json`.
    var isGuided: Bool { console.isInteractive && !console.isJSONOutput }

    func fetchCase(_ id: some CustomStringConvertible) async throws -> CaseDetail {
        try await admin.send(Admin.showCase, id)
    }

    func makeScreen(_ recovery: CaseDetail) -> CaseScreen {
        CaseScreen(recovery: recovery, now: admin.now, console: console)
    }

    /// Opens a case with the recovery key read from a hidden prompt or standard input.
    func openCase(reason: String) async throws -> CaseDetail {
        var key = ""
        // A key pasted from a message or a document may span several lines.
        while let line = try console.promptSecret("Recovery key (hidden):") {
            key += line
            if console.isInputTerminal || key.utf8.count > 4096 || (try? RecoveryKey(key).corrected()) != nil { break }
        }
        guard !key.isEmpty else {
            throw CommandError.usage("Give the recovery key at the prompt or on standard input.")
        }
        return try await admin.send(Admin.openCase, body: NewRecovery(recoveryKey: RecoveryKey(key)), reason: reason)
    }

    func verifyAnswers(_ id: some CustomStringConvertible, _ answers: CaseAnswers, reason: String?) async throws
        -> Verification
    {
        try await admin.send(Admin.verifyCase, id, body: answers, reason: reason)
    }

    /// Reads `kind=answer` lines until the end of standard input or, at a terminal, an empty line.
    func readAnswers() throws -> [CaseAnswers.FactAnswer] {
        var answers: [CaseAnswers.FactAnswer] = []
        while let line = try console.promptSecret("kind=answer (hidden), or Enter to finish:") {
            if line.isEmpty, console.isInputTerminal { break }
            guard !line.isEmpty else { continue }
            // The error message omits the line because it contains an answer.
            guard let parts = line.wholeMatch(of: /\x{FEFF}?(\w+)\s*=\s*(.*)/.matchingSemantics(.unicodeScalar)),
                answers.count < 100
            else { throw CommandError.usage("Enter up to 4 lines of kind=answer. No attempt was used.") }
            answers.append(CaseAnswers.FactAnswer(kind: parts.1.lowercased(), answer: Secret(String(parts.2))))
        }
        guard !answers.isEmpty else {
            throw CommandError.usage(
                "Give lines of kind=answer on standard input. `airmail recovery show` lists the kinds.")
        }
        return answers
    }

    /// Approves the case. The server rejects the request if a new reason to require an admin's approval arose after
    /// `recovery` was fetched.
    func approveCase(_ recovery: CaseDetail, _ request: ApprovalRequest, reason: String) async throws -> Report {
        var request = request
        request.seenReasons = recovery.adminReasonCodes
        let approval = try await admin.send(Admin.approveCase, recovery.caseId, body: request, reason: reason)
        return makeReport(approval, members: makeScreen(recovery).renderMembers(for: request))
    }

    /// Throws if the case has ended or the operator may not approve it, to avoid prompting for an approval that the
    /// server would reject.
    func checkApprovalPermission(_ recovery: CaseDetail) async throws {
        guard recovery.status.isOpen else { throw RequestError.caseEnded(as: recovery.status) }
        let currentOperator = try await admin.send(Admin.showOperator)
        try OperatorAction.change("Approving a case", role: Admin.approveCase.action.role).checkRole(currentOperator)
        try currentOperator.checkMayApprove(adminReasons: recovery.adminReasons, excluded: recovery.barredApprovers)
    }

    /// Shows the effects of approval and any reasons that it requires an admin, then prompts for confirmation.
    /// - Returns: The version of the case that the operator confirmed, or nil if the operator declined.
    func confirmApproval(_ recovery: CaseDetail, _ request: ApprovalRequest) async throws -> CaseDetail? {
        let consequence = recovery.formatApprovalWarning(for: request)
        guard console.isInteractive else {
            console.printMessage(StyledText(lines: makeScreen(recovery).renderMembers(for: request)))
            try console.confirm(
                StyledText(joining: [consequence] + recovery.adminReasons.map { StyledText($0) }, with: " "), yes: false
            )
            return recovery
        }
        console.printMessage(
            StyledText(blocks: [
                makeScreen(recovery).renderApprovalEvidence(for: request), [console.wrapParagraph(consequence)],
            ]))
        guard try console.promptYesNo("Approve it now?") else { return nil }
        // Refetch the case, because one of the account's devices may have objected to the recovery while the prompt was
        // open.
        let latestCase = try await fetchCase(recovery.caseId)
        guard !Set(latestCase.adminReasonCodes).isSubset(of: recovery.adminReasonCodes) else { return latestCase }
        console.printMessage("\n\("The case has just changed.", .yellow)")
        return try await confirmApproval(latestCase, request)
    }

    func makeReport(_ approval: Approval, members: [StyledText] = []) -> Report {
        let blocks = [
            approval.formatResult(at: admin.now).map { console.wrapParagraph($0) },
            console.renderRemarks(approval.remarks, at: admin.now),
            console.renderAdminReasons(approval.adminReasons),
            members, console.renderSuggestedResponse(approval.wordsForCustomer),
        ]
        return Report(json: approval, text: StyledText(blocks: blocks))
    }
}
