import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

/// Guides a support agent through a recovery case at a terminal. Each step is saved on the server, so the agent can
/// exit at any point.
struct GuidedRecoveryFlow {
    private static let maxKeyAttempts = 3

    private let workflow: RecoveryWorkflow
    private let currentOperator: Operator
    private let reason: String?
    private var console: Console { workflow.console }

    /// Checks the operator's role first, so that a permission error occurs before the customer dictates the recovery
    /// key.
    init(_ workflow: RecoveryWorkflow, reason: String?) async throws {
        self.workflow = workflow
        self.reason = reason
        currentOperator = try await workflow.admin.send(Admin.showOperator)
        try OperatorAction.change("Running a case", role: Admin.verifyCase.action.role).checkRole(currentOperator)
    }

    func openCase(reason: String) async throws -> Report {
        printStep("1. The key", StyledText(HelpText.recoveryKeyPrompt))
        let recovery = try await openCaseWithRetry(reason: reason, attemptsLeft: Self.maxKeyAttempts)
        console.printMessage(
            "Case \(recovery.caseId.short, .bold) is open, and the account's devices have been notified.\n")
        console.printMessage(StyledText(lines: workflow.makeScreen(recovery).remarks + [""]))
        return try await runRemainingSteps(recovery, caseCode: nil)
    }

    private func openCaseWithRetry(reason: String, attemptsLeft tries: Int) async throws -> CaseDetail {
        do {
            return try await workflow.openCase(reason: reason)
        } catch let failure as CommandError where failure.code == "code_mistyped" && tries > 1 {
            printWarning(failure.detail)
            return try await openCaseWithRetry(reason: reason, attemptsLeft: tries - 1)
        }
    }

    func resumeCase(_ recovery: CaseDetail, caseCode: CaseCode?) async throws -> Report {
        console.printMessage(workflow.makeScreen(recovery).renderSummary())
        return try await runRemainingSteps(
            recovery, caseCode: recovery.needsCaseCode ? validateCaseCode(caseCode, of: recovery) : caseCode)
    }

    private func runRemainingSteps(_ recovery: CaseDetail, caseCode: CaseCode?) async throws -> Report {
        var recovery = recovery
        var hasFailed = !recovery.status.isOpen
        if recovery.stage == .needsAnswers {
            hasFailed = try await runVerification(recovery, caseCode: caseCode)?.passed != true
            recovery = try await workflow.fetchCase(recovery.caseId)
            console.printMessage("")
        }
        if recovery.isReady(at: workflow.admin.now), recovery.canBeApproved(by: currentOperator),
            let report = try await promptForApproval(recovery)
        {
            return report
        }
        return Report(
            json: recovery, text: workflow.makeScreen(recovery).statusText, status: hasFailed ? .failed : .success)
    }

    /// Returns the caller's case code after checking that it belongs to `recovery`. Runs before any question, so that
    /// answers are never submitted to another customer's case.
    private func validateCaseCode(_ providedCode: CaseCode?, of recovery: CaseDetail) async throws -> CaseCode {
        printStep("1. The case code", StyledText(HelpText.caseCodePrompt))
        let code = try (try? providedCode?.corrected()) ?? promptForCaseCode()
        let searchResult: AccountList?
        do {
            searchResult = try await workflow.admin.send(Admin.findAccounts, body: AccountSearch(text: code.text))
        } catch let failure as CommandError where failure.code == "not_found" {
            searchResult = nil
        }
        try recovery.checkCaseCodeMatch(searchResult?.accounts ?? [])
        console.printMessage("")
        return code
    }

    private func promptForCaseCode() throws -> CaseCode {
        while let text = try console.promptLine("Case code:"), !text.isEmpty {
            if let code = try? CaseCode(text).corrected() { return code }
            printWarning("That code is mistyped. Ask for it again.")
        }
        throw RequestError.caseCodeWrong("Only a caller who has this case's code can be verified for it.")
    }

    /// Asks the verification questions and submits the answers. Returns the last attempt's result, or nil if no attempt
    /// was made.
    private func runVerification(_ recovery: CaseDetail, caseCode: CaseCode?) async throws -> Verification? {
        printStep(
            "2. The questions",
            """
            \(Question.instructions) Enter skips a question. \
            Two correct answers pass; \(recovery.attemptsLeft.formatCount("attempt")) left.
            """)
        var result: Verification?
        repeat {
            let answers = try promptForAnswers(to: recovery.kinds.map(Question.init))
            guard answers.count >= 2 else {
                printWarning(Question.tooFewAnswersMessage)
                continue
            }
            let verification = try await workflow.verifyAnswers(
                recovery.caseId, CaseAnswers(caseCode: caseCode, answers: answers), reason: reason)
            console.printMessage("\n\(console.wrapParagraph(verification.displayText))")
            if verification.passed || verification.attemptsLeft == 0 { return verification }
            result = verification
        } while try console.promptYesNo("Ask the questions again?")
        return result
    }

    private func promptForAnswers(to questions: [Question]) throws -> [CaseAnswers.FactAnswer] {
        var answers: [CaseAnswers.FactAnswer] = []
        for question in questions where answers.count < 4 {
            console.printMessage("\n\(console.wrapParagraph("\"\(question.promptText, .bold)\""))")
            while true {
                guard let answer = try console.promptLine("\(question.kind):") else { return [] }
                guard !answer.isEmpty else { break }
                if let validationMessage = question.validationError(for: answer) {
                    printWarning(validationMessage)
                    continue
                }
                answers.append(CaseAnswers.FactAnswer(kind: question.kind, answer: Secret(answer)))
                break
            }
        }
        return answers
    }

    /// Prompts for approval and approves the case. Returns nil if the operator declines or enters no reason, or if the
    /// server returns `forbidden` or `recovery_changed`.
    private func promptForApproval(_ recovery: CaseDetail) async throws -> Report? {
        console.printMessage(.heading("3. The approval"))
        defer { console.printMessage("") }
        guard let confirmedCase = try await workflow.confirmApproval(recovery, ApprovalRequest()),
            let reason = try reason ?? console.promptLine("Reason, for the audit trail:"), !reason.isEmpty
        else { return nil }
        do {
            return try await workflow.approveCase(confirmedCase, ApprovalRequest(), reason: reason)
        } catch let failure as CommandError where ["forbidden", "recovery_changed"].contains(failure.code) {
            printWarning(failure.detail)
            return nil
        }
    }

    private func printStep(_ title: String, _ instruction: StyledText) {
        console.printMessage(StyledText(lines: [.heading(title), console.wrapParagraph(instruction)]))
    }

    private func printWarning(_ text: String) { console.printMessage(console.wrapParagraph(StyledText(text, .yellow))) }
}
