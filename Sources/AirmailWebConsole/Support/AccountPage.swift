import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension MountedRoute {
    static let accounts: [MountedRoute] =
        makeRedactedRoutes("/accounts/{id}") { try await AccountPage(for: $0, showsAnswers: $1).page }
        + makeRedactedRoutes("/accounts/{id}/history") {
            try await AccountPage(for: $0, showsAnswers: $1).renderHistoryPage()
        }
        + makeRoutes(
            FormAction.note, FormAction.redactNote, FormAction.freeze, FormAction.unfreeze, FormAction.flag,
            FormAction.unflag,
            FormAction.revokeDevice)
}

/// The account detail page.
struct AccountPage {
    let redactor: AnswerRedactor

    init(for context: RequestContext, showsAnswers: Bool) async throws {
        redactor = try await AnswerRedactor(accountId: context.id, showsAnswers: showsAnswers, for: context)
    }

    var account: AccountDetail { redactor.account }
    var context: RequestContext { redactor.context }
    var isRemoved: Bool { account.subscription.state == .removed }

    var page: WebPage {
        let sections = HTML.stack([
            subscriptionSection, purchasesSection, membersSection, devicesSection, passkeysSection, notesSection,
            historySection,
        ])
        return WebPage(
            "Account \(account.accountId.short)", tab: .accounts,
            titleAccessory:
                "\(HTML.badge(account.subscription.state.styledText))<a class=\"to-actions\" href=\"#actions\">Actions</a>",
            #"\#(alerts)\#(redactor.toggleBanner)<div class="columns">\#(sections)\#(HTML.stack([actionsSection, aboutSection]))</div>"#
        )
    }

    private var alerts: [HTML] {
        let cases = account.openCases.map { recovery -> HTML in
            let link = HTML.link("Case \(HTML.id(recovery.caseId))", to: .recovery(recovery.caseId))
            let state = HTML(recovery.formatStatus(at: context.now))
            return .notice(.warning, "<p><strong>A recovery is open.</strong> \(link): \(state).</p>")
        }
        return account.formatAlerts(at: context.now).map {
            .notice(StatusStyle($0.segments.compactMap(\.style).first), .paragraphs([$0]))
        } + cases
    }

    private var aboutSection: HTML {
        let id = account.accountId.description
        let cases = Link.recoveries.withQuery(["account": id, "ended": "yes"])
        let auditLink = Tab.team.link.withQuery(["account": id])
        return .section(
            "About",
            """
            <p><code>\(id)</code></p><p>Created \(redactor.renderDate(account.createdAt))</p>\
            \(Self.renderLinkList([.link("Its recovery cases", to: cases), .link("Who has looked at it", to: auditLink)]))
            """)
    }

    private var actionsSection: HTML {
        let isErasing = account.erasureAt != nil
        let freezeForms = selectForms(set: .freeze, remove: .unfreeze, requiredRole: account.freezeRole)
        let flagForms = selectForms(set: .flag, remove: .unflag, requiredRole: account.flagRole)
        let holdForms = selectForms(set: .hold, remove: .release, requiredRole: account.holdRole)
        let dataForms: [any FormEndpoint] = [
            ReadOnlyForm.export, isErasing ? FormAction.cancelErasure : FormAction.erase,
        ]
        let groups: [(String, [any FormEndpoint])] = [
            ("Safety", freezeForms + flagForms),
            (
                "Time and money",
                [
                    FormAction.grant, FormAction.redeemCode, FormAction.split, FormAction.recordPayment,
                    ReadOnlyForm.linkToAccount,
                ]
            ),
            ("Data", holdForms + dataForms),
        ]
        let lists = groups.compactMap { title, forms -> HTML? in
            let links = forms.map { renderActionLink($0, account.accountId) }.filter { !$0.isEmpty }
            return links.isEmpty ? nil : "<h3>\(title)</h3>\(Self.renderLinkList(links))"
        }
        let emptyMessage: HTML = isRemoved ? "The account has been permanently removed." : "Your role is read-only."
        return
            #"<div id="actions">\#(HTML.section("Actions", lists.isEmpty ? .emptyState(emptyMessage) : HTML(joining: lists)))</div>"#
    }

    /// Returns the forms that set or remove one protection, such as a freeze. `requiredRole` is the role needed to
    /// remove the protection, or nil if the protection is not set. An operator with a higher role can set the
    /// protection again to raise `requiredRole`.
    private func selectForms(set: FormAction, remove: FormAction, requiredRole: Role?) -> [any FormEndpoint] {
        guard let requiredRole else { return [set] }
        if context.currentOperator.role < requiredRole { return [] }
        guard context.currentOperator.role > requiredRole else { return [remove] }
        let raiseRole = FormAction(
            set.path, "\(set.title) as an admin", set.action, makeForm: set.makeForm, perform: set.perform)
        return [remove, raiseRole]
    }

    /// Renders a link to a form, or nothing if the operator's role lacks the permission or the account is removed.
    func renderActionLink(
        _ endpoint: any FormEndpoint, _ id: any CustomStringConvertible, label: HTML? = nil, entry: EntryDetail? = nil
    )
        -> HTML
    {
        guard context.isAllowed(endpoint.action), !isRemoved else { return "" }
        return .link(
            label ?? HTML(endpoint.title), to: endpoint.makeLink(id).withQuery(["entry": entry?.entryId.description]))
    }

    private static func renderLinkList(_ links: [HTML]) -> HTML {
        #"<ul class="actions">\#(links.map { "<li>\($0)</li>" as HTML })</ul>"#
    }
}
