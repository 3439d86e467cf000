import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension Field {
    static let caseCode = Field("case_code", "Case code", .code, hint: HelpText.caseCodePrompt, isRequired: true)
}

extension CasePage {
    /// Returns the entered case code after checking that it belongs to this case.
    func validateCaseCode() async throws -> CaseCode {
        do {
            let code = try CaseCode(context.form[Field.caseCode.name]).validateCode(as: "case code")
            try recovery.checkCaseCodeMatch(await context.searchAccounts(matching: code.text))
            return code
        } catch let requestError as RequestError where ["code_mistyped", "case_code_wrong"].contains(requestError.code)
        {
            throw requestError.withField(Field.caseCode.name)
        }
    }
}

extension ReadOnlyForm {
    /// Asks for the case code before any question, so that a caller's answers are submitted only to their own case.
    static let caseCode: ReadOnlyForm = ReadOnlyForm(
        "/recoveries/{id}/case-code", "Ask for the case code", Admin.verifyCase.action
    ) {
        context in
        let page = try await CasePage(for: context)
        return page.makeForm(
            "\(page.progressIndicator)\(page.warnings)\(page.notesSection)", fields: [.caseCode],
            submitLabel: "Continue")
    } respond: { context in
        _ = try await CasePage(for: context).validateCaseCode()
        return try await FormAction.verifyCase.makeFormResponse(for: context)
    }
}

extension FormAction {
    static let openCase = FormAction("/recoveries/new", "Open a case", Admin.openCase.action) { _ in
        Form(
            subject: ("Recovery", .recoveries), tab: .recovery,
            preview: """
                \(CasePage.progressIndicator(at: 0))<p>It is better that the customer types the key into the app, so that you never \
                see it. The app then shows a case code, which you put into the search above.</p>\
                <p>If they give the key to you, open the case here. Every device of the account is notified.</p>
                """,
            fields: [Field("recovery_key", "Recovery key", .code, hint: HelpText.recoveryKeyPrompt, isRequired: true)])
    } perform: { context in
        let request = NewRecovery(recoveryKey: RecoveryKey(context.form["recovery_key"]))
        let recovery = try await context.withFieldErrors("recovery_key") {
            try await context.execute(Admin.openCase, body: request)
        }
        return FlashMessage(
            at: .recovery(recovery.caseId), message: "The case is open, and the account’s devices have been notified.")
    }

    static let verifyCase: FormAction = FormAction(
        "/recoveries/{id}/verify", "Ask the questions", Admin.verifyCase.action
    ) {
        context in
        let page = try await CasePage(for: context)
        guard page.recovery.stage == .needsAnswers else {
            throw RequestError(
                .conflict, "page_stale", "This case has no questions to ask now. Its page has the next step.")
        }
        let code = context.form.nonEmptyValue(Field.caseCode.name)
        guard code != nil || !page.recovery.needsCaseCode else {
            throw RequestError.caseCodeWrong(HelpText.caseCodePrompt)
        }
        let questions = page.recovery.kinds.map { Field(answerPrefix + $0, Question(kind: $0).promptText) }
        let instructions: HTML = """
            <p>\(Question.instructions) Leave out what they cannot answer. Two right answers pass, and the case has \
            <strong>\(page.recovery.attemptsLeft.formatCount("attempt")) left</strong>.</p>
            """
        return page.makeForm(
            "\(page.progressIndicator)\(page.warnings)\(page.notesSection)\(instructions)",
            fields: questions + [.hidden(Field.caseCode.name, code ?? "")], submitLabel: "Check the answers")
    } perform: { context in
        let code = context.form.nonEmptyValue(Field.caseCode.name)
        let request = CaseAnswers(caseCode: code.map { CaseCode($0) }, answers: try parseAnswers(in: context.form))
        let result = try await context.execute(Admin.verifyCase, context.id, body: request)
        // The caller has already proved ownership of the case, so a retry reuses the case code.
        let retryButton = code.flatMap { code -> HTML? in
            result.passed || result.attemptsLeft == 0
                ? nil
                : context.renderPostForm(
                    to: ReadOnlyForm.caseCode.makeLink(context.id), [.hidden(Field.caseCode.name, code)],
                    "<button>Ask again</button>")
        }
        return FlashMessage(
            at: .recovery(context.id), result.passed ? .good : .bad,
            "\(HTML.paragraphs([result.displayText]))\(retryButton)")
    }

    private static let answerPrefix = "answer-"

    private static func parseAnswers(in form: FormData) throws(RequestError) -> [CaseAnswers.FactAnswer] {
        var answers: [CaseAnswers.FactAnswer] = []
        for name in form.fields.keys.sorted() where name.hasPrefix(answerPrefix) {
            guard let text = form.nonEmptyValue(name) else { continue }
            let question = Question(kind: String(name.dropFirst(answerPrefix.count)))
            if let validationMessage = question.validationError(for: text) {
                throw .fieldError(in: name, "\(validationMessage) No attempt was spent.")
            }
            answers.append(CaseAnswers.FactAnswer(kind: question.kind, answer: Secret(text)))
        }
        guard answers.count >= 2 else { throw .fieldError(in: "answers", Question.tooFewAnswersMessage) }
        guard answers.count <= 4 else {
            throw .fieldError(in: "answers", "Give at most four answers. No attempt was spent.")
        }
        return answers
    }
}
