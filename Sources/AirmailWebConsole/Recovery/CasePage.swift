import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension MountedRoute {
    static let recovery: [MountedRoute] =
        [makePageRoute("/recoveries", renderCaseList)]
        + makeRedactedRoutes("/recoveries/{id}") { try await CasePage(for: $0, showsEvidence: $1).page }
        + makeRoutes(
            FormAction.openCase, ReadOnlyForm.caseCode, FormAction.verifyCase, FormAction.approveCase,
            FormAction.reissueCase,
            FormAction.denyCase, FormAction.undoCase, FormAction.retireKey)

    @Sendable private static func renderCaseList(for context: RequestContext) async throws -> WebPage {
        let includesEnded = context.form.isChecked("ended")
        let list = try await context.execute(
            Admin.listCases,
            query: [
                "account": context.form.nonEmptyValue("account"), "all": includesEnded,
                "after": context.form.nonEmptyValue("after"),
            ])
        let table = HTML.table(
            list.cases,
            [
                TableColumn("Case") { .caseLink($0.caseId) },
                TableColumn("State") { .badge($0.formatStatus(at: context.now)) },
                TableColumn("Account") { .accountLink($0.accountId) },
                TableColumn("Opened") { context.renderDate($0.openedAt) },
                TableColumn("By") { $0.openedBy.map(HTML.userText) ?? .mutedText("the app") },
                TableColumn("Reason") { $0.remarks?.reason.map { HTML(StyledText($0).truncated(to: 60)) } ?? "" },
            ], empty: "A case appears here once a recovery key has been given, in the app or to a colleague.")
        let toggleLink = HTML.link(
            includesEnded ? "Only open cases" : "Ended cases too",
            to: context.link.withQuery(["ended": includesEnded ? nil : "yes", "after": nil]))
        let title =
            (includesEnded ? "All cases" : "Open cases")
            + (context.form.nonEmptyValue("account") == nil ? "" : " of one account")
        return WebPage(
            "Recovery", tab: .recovery,
            titleAccessory: .buttonGroup([FormAction.openCase.renderButton(for: context, isMain: true)]),
            .section(title, aside: toggleLink, "\(table)\(context.renderNextPageLink(list.cursor))"))
    }
}

extension Link {
    static let recoveries = console.appending("recoveries")
}

/// The page of a recovery case, with its status, evidence and next step.
struct CasePage {
    let context: RequestContext
    let recovery: CaseDetail
    /// Redacts dates and names that may be recovery answers. The value is nil if the case has no notes or evidence.
    let redactor: AnswerRedactor?

    /// - Parameter showsEvidence: Whether to show the evidence unredacted, which is audited as viewing the answers.
    init(for context: RequestContext, showsEvidence: Bool = false) async throws {
        let recovery = try await context.execute(Admin.showCase, context.id)
        let hasEvidence = recovery.relevantEvidence != nil
        let hasNotes = recovery.remarks?.notes.isEmpty == false
        self.context = context
        self.recovery = recovery
        redactor =
            hasEvidence || hasNotes
            ? try await AnswerRedactor(
                accountId: recovery.accountId, showsAnswers: hasEvidence && showsEvidence, for: context) : nil
    }

    var page: WebPage {
        var facts: [(String, HTML?)] = [("Account", HTML.accountLink(recovery.accountId))]
        for (label, value) in recovery.formatDetails(at: context.now) { facts.append((label, value.map { HTML($0) })) }
        let isDenyingNext = recovery.nextSteps(at: context.now).contains { $0.action == .deny }
        let deny: HTML =
            recovery.status.isOpen && !isDenyingNext
            ? FormAction.denyCase.renderButton(recovery.caseId, for: context) : ""
        let reissue = recovery.status == .completed && recovery.undoneAt == nil && recovery.evidence != nil
        let canRetireKey = recovery.members?.first.map { $0.isRemoved && $0.hasRecoveryKey } == true
        let retireKey: HTML = canRetireKey ? FormAction.retireKey.renderButton(recovery.memberId, for: context) : ""
        let detailsSection = HTML.section(
            "The case",
            """
            \(HTML.definitionList(facts))\
            \(HTML.buttonGroup([deny, retireKey, reissue ? FormAction.reissueCase.renderButton(recovery.caseId, for: context) : ""]))
            """)
        return WebPage(
            "Case \(recovery.caseId.short)", tab: .recovery, breadcrumb: .link("Recovery", to: .recoveries),
            titleAccessory: .badge(recovery.formatStatus(at: context.now)), isNarrow: true,
            "\(progressIndicator)\(warnings)\(notesSection)\(renderEvidence(notice: redactor?.toggleBanner))\(nextStepsSection)\(suggestedMessageSection)\(detailsSection)"
        )
    }

    /// Makes a form whose subject is this case.
    func makeForm(_ preview: HTML, fields: [Field] = [], submitLabel: String? = nil, isIrreversible: Bool = false)
        -> Form
    {
        Form(
            subject: ("Case \(HTML.id(recovery.caseId))", .recovery(recovery.caseId)), tab: .recovery, preview: preview,
            fields: fields, submitLabel: submitLabel, isIrreversible: isIrreversible, stateFingerprint: stateFingerprint
        )
    }

    var progressIndicator: HTML {
        let stepIndexByStage: [CaseDetail.CaseStage: Int] = [
            .needsAnswers: 1, .keyAlone: 2, .waiting: 2, .ready: 3, .approved: 4,
        ]
        if recovery.status == .completed, recovery.undoneAt == nil { return Self.progressIndicator(at: 5) }
        return stepIndexByStage[recovery.stage].map { Self.progressIndicator(at: $0) } ?? ""
    }

    static func progressIndicator(at currentIndex: Int) -> HTML {
        let items = ["Key", "Questions", "Wait", "Approval", "Back in"].enumerated().map { index, title -> HTML in
            #"<li\#(if: index < currentIndex, #" class="done""#)\#(if: index == currentIndex, #" aria-current="step""#)>\#(title)</li>"#
        }
        return #"<ol class="steps" aria-label="Steps">\#(items)</ol>"#
    }

    private var nextStepsSection: HTML {
        let steps = recovery.nextSteps(at: context.now).map {
            "<p>\(HTML($0.message)).</p>\(HTML.buttonGroup([renderButton(for: $0.action)]))" as HTML
        }
        return .section("Next", HTML(joining: steps))
    }

    private func renderButton(for action: NextStep.CaseAction?) -> HTML {
        let id = recovery.caseId
        switch action {
        case .verify where recovery.needsCaseCode:
            return ReadOnlyForm.caseCode.renderButton(id, for: context, isMain: true)
        case .verify: return FormAction.verifyCase.renderButton(id, for: context, isMain: true)
        case .open: return FormAction.openCase.renderButton(for: context)
        case .reissue: return FormAction.reissueCase.renderButton(id, for: context)
        case .deny: return FormAction.denyCase.renderButton(id, for: context)
        case .undo: return FormAction.undoCase.renderButton(id, for: context)
        case .approve, nil:
            let isReady = recovery.isReady(at: context.now)
            guard isReady || canWaive, recovery.canBeApproved(by: context.currentOperator) else { return "" }
            return FormAction.approveCase.renderButton(id, for: context, isMain: action != nil && isReady)
        }
    }

    var canWaive: Bool { recovery.stage == .waiting && context.currentOperator.role == .admin }

    /// The suggested reply to the customer, or nil before the first verification attempt.
    private var suggestedMessageSection: HTML? {
        recovery.stage == .needsAnswers && recovery.attemptsLeft == RecoveryCase.maxAttempts
            ? nil : recovery.wordsForCustomer.map { .section("Suggested reply", .copyableText($0)) }
    }
}
