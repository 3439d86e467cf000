import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML

extension MountedRoute {
    static let today: [MountedRoute] = [
        makePageRoute("") { context in
            let sections = try await context.execute(Admin.showToday).sections
            let emptySectionTitles = sections.filter { !$0.needsAttention }.map {
                TodayPageSectionLayout(of: $0.kind).title
            }
            var parts = sections.filter(\.needsAttention).map { $0.render(for: context) }
            let title = parts.isEmpty ? "Nothing needs attention" : "Nothing else needs attention"
            let titleList = HTML.list(emptySectionTitles.map { HTML($0) })
            let emptySectionsHTML: HTML =
                #"<p class="empty">These appear here when there are any.</p><div class="clear">\#(titleList)</div>"#
            if !emptySectionTitles.isEmpty { parts.append(.section(title, emptySectionsHTML)) }
            return WebPage(
                "Today", tab: .today, titleAccessory: .mutedText(HTML(context.now.dayInUTC)),
                #"<div class="stack today">\#(parts)</div>"#)
        }
    ]
}

/// The presentation settings for one kind of section on the Today page.
private struct TodayPageSectionLayout {
    let title: String
    /// Instructions for handling the section's items, written for new staff.
    var helpText = ""
    var statusStyle = StatusStyle.warning
    var sinceColumnTitle = "Since"
    var dueColumnTitle: String?
    /// The title and cell renderer of the ID column.
    var idColumn: (title: String, html: (String) -> HTML)?
    /// The link to the complete list.
    var listLink: Link?
}

extension TodayPageSectionLayout {
    init(of kind: Today.Kind) {
        let renderFullID: (String) -> HTML = { #"<code class="written">\#($0)</code>"# }
        switch kind {
        case .haltedSweep:
            self.init(
                title: "Halted removals", helpText: "No account is removed until whoever runs the server has looked.",
                statusStyle: .bad, sinceColumnTitle: "Last good sweep")
        case .casesToEscalate:
            self.init(cases: "Cases for an admin", "Only an admin can decide these. Each says why.")
        case .casesToApprove:
            self.init(cases: "Cases to approve", "The answers were right, and the wait is over.")
        case .casesToVerify:
            self.init(cases: "Cases to verify", "The customer has yet to answer the questions.")
        case .unmatchedPayments:
            self.init(
                title: "Unmatched payments",
                helpText: "Someone paid, and no account got the time. An admin can link it to one, or dismiss it.",
                sinceColumnTitle: "Paid", idColumn: ("Purchase", renderFullID), listLink: .unmatchedPayments)
        case .unmatchedRefunds:
            self.init(
                title: "Unmatched refunds",
                helpText: "These ended no access. If the charge paid for the current period, cancel the subscription "
                    + "in Stripe.", sinceColumnTitle: "Refunded", idColumn: ("Charge", renderFullID))
        case .disputes:
            // Omit the purchase ID column, because the ID is a recovery answer for the account in the same row.
            self.init(
                title: "Open disputes", helpText: "Answer them at the provider. The account’s page has the purchase.",
                listLink: .makeFilteredAccountsLink(by: "disputed"))
        case .overdueRenewals:
            self.init(
                title: "Overdue renewals", helpText: "The provider has not said that these were paid.",
                sinceColumnTitle: "Was due",
                dueColumnTitle: "Grace ends", listLink: .makeFilteredAccountsLink(by: "overdue"))
        case .failingWebhooks:
            self.init(
                title: "Failing webhooks", helpText: "Events are not arriving. Tell whoever runs the server.",
                statusStyle: .bad,
                sinceColumnTitle: "Last failed", idColumn: ("Webhook", { "<code>\($0.prefix(8))</code>" }))
        case .importsToReview:
            self.init(
                title: "Imports to review",
                helpText:
                    "The import left open what these customers own. They are kept until an admin decides with airmail import."
            )
        case .frozenAccounts:
            self.init(accounts: "frozen", "Frozen accounts", "They stay frozen until someone unfreezes them.")
        case .heldAccounts:
            self.init(accounts: "held", "Held accounts", "They are kept from removal until someone releases them.")
        case .erasingAccounts:
            self.init(accounts: "erasing", "Accounts being erased", "An erasure can be cancelled until its date.")
            sinceColumnTitle = "Requested"
            dueColumnTitle = "To be erased"
        default:
            self.init(title: kind.rawValue.underscoresAsSpaces, idColumn: ("Id", renderFullID))
        }
    }

    private init(cases title: String, _ helpText: String) {
        let link: (String) -> HTML = { HTML.link("<code>\($0.prefix(8))</code>", to: .recovery($0)) }
        self.init(
            title: title, helpText: helpText, sinceColumnTitle: "Opened", dueColumnTitle: "Lapses",
            idColumn: ("Case", link), listLink: .recoveries)
    }

    private init(accounts filter: String, _ title: String, _ helpText: String) {
        self.init(
            title: title, helpText: helpText, statusStyle: .plain, listLink: .makeFilteredAccountsLink(by: filter))
    }
}

extension Link {
    fileprivate static func makeFilteredAccountsLink(by filter: String) -> Link {
        Tab.accounts.link.withQuery(["only": filter])
    }
}

extension Today.Section {
    fileprivate var needsAttention: Bool { count > 0 || more }

    fileprivate func render(for context: RequestContext) -> HTML {
        let layout = TodayPageSectionLayout(of: kind)
        var columns: [TableColumn<Today.Item>] = []
        if let id = layout.idColumn { columns.append(TableColumn(id.title) { id.html($0.id ?? "") }) }
        if items.contains(where: { $0.accountId != nil }) {
            columns.append(TableColumn("Account") { $0.accountId.map { HTML.accountLink($0) } ?? "" })
        }
        columns.append(TableColumn(layout.sinceColumnTitle) { $0.since.map(context.renderDate) ?? "" })
        if let dueColumnTitle = layout.dueColumnTitle {
            columns.append(TableColumn(dueColumnTitle) { $0.dueAt.map(context.renderDate) ?? "" })
        }
        if items.contains(where: { !$0.noteText.isEmpty }) {
            columns.append(TableColumn("Note") { .userText($0.noteText) })
        }
        if let renderAction = makeActionRenderer(for: context) {
            columns.append(TableColumn("Action", cell: renderAction))
        }

        let showAllLink: HTML? = layout.listLink.map { .link("Show all", to: $0) }
        guard !items.isEmpty else {
            let message: HTML = "None was found, but too many cases are open to check them all here. \(showAllLink)"
            return .section(layout.title, .emptyState(message))
        }
        let countLabel = kind == .haltedSweep ? "halted" : more ? "\(count) or more" : "\(count)"
        var parts: [HTML] = [.paragraph(.mutedText(HTML(layout.helpText))), .table(items, columns, empty: "")]
        if more || count > items.count { parts.append("<p>The first \(items.count) are shown. \(showAllLink)</p>") }
        if kind == .unmatchedPayments {
            parts.append(.buttonGroup([.button("See their receipts’ numbers", to: .unmatchedPayments)]))
        }
        if kind == .overdueRenewals { parts.append(.buttonGroup([FormAction.reconcile.renderButton(for: context)])) }
        return .section(layout.title, aside: .badge(countLabel, layout.statusStyle), HTML(joining: parts))
    }

    /// Returns the renderer of the action column for item kinds that have no detail page, or nil if no action is
    /// available.
    private func makeActionRenderer(for context: RequestContext) -> ((Today.Item) -> HTML)? {
        switch kind {
        case .unmatchedPayments where context.isAllowed(Admin.linkPurchase.action):
            return { context.renderLinkButton(for: $0.id ?? "") }
        case .failingWebhooks where context.isAllowed(Admin.retryWebhook.action):
            return { HTML.link("Retry", to: FormAction.retryWebhook.makeLink($0.id)) }
        default: return nil
        }
    }
}

extension Today.Item {
    fileprivate var noteText: String {
        let remarks =
            codes.map { AdminReason(rawValue: $0)?.explanation ?? $0.underscoresAsSpaces } + [detail].compactMap(\.self)
        return remarks.joined(separator: remarks.contains { $0.hasSuffix(".") } ? " " : ", ")
    }
}
