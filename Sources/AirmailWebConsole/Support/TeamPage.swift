import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import Cryptography
import HTML

extension MountedRoute {
    static let team: [MountedRoute] =
        makeRedactedRoutes("/team") { context, showsAnswers in
            let operators = try await context.execute(Admin.listOperators).operators
            let trail = try await context.renderAuditTrail(operators: operators, showsAnswers: showsAnswers)
            // The audit trail comes first when it is filtered or paginated, to avoid scrolling past the operator table.
            let hasAuditQuery = !context.link.description.hasSuffix("/team")
            let parts =
                hasAuditQuery
                ? [trail, context.renderOperatorTable(operators)] : [context.renderOperatorTable(operators), trail]
            return WebPage("Team and audit", tab: .team, HTML(joining: parts))
        } + FormAction.revokeOperator.routes
}

extension RequestContext {
    fileprivate func renderOperatorTable(_ operators: [OperatorEntry]) -> HTML {
        var columns: [TableColumn<OperatorEntry>] = [
            TableColumn("Name") { .userText($0.name) }, TableColumn("Role") { HTML($0.role.rawValue) },
            TableColumn("Added") { renderDate($0.createdAt) },
            TableColumn("State") { entry in
                guard let revokedAt = entry.revokedAt else { return .badge("active", .good) }
                return "\(HTML.badge("revoked", .plain)) \(renderDate(revokedAt))"
            },
        ]
        if operators.contains(where: { $0.email != nil }) {
            columns.insert(TableColumn("Signs in as") { $0.email.map(HTML.userText) ?? "" }, at: 1)
        }
        if isAllowed(FormAction.revokeOperator.action) {
            columns.append(
                TableColumn("Action") { entry in
                    guard entry.revokedAt == nil else { return "" }
                    let link = FormAction.revokeOperator.makeLink(entry.urlIdentifier)
                    return #"<a href="\#(link)" aria-label="Revoke \#(entry.name)">Revoke</a>"#
                })
        }
        let ordered = operators.filter { $0.revokedAt == nil } + operators.filter { $0.revokedAt != nil }
        let table = HTML.table(ordered, columns, empty: "Operators appear here.")
        return .section("Team", aside: .mutedText("Whoever runs the server adds people."), table)
    }

    fileprivate func fetchTargetOperator() async throws -> (entry: OperatorEntry, isLastAdmin: Bool) {
        let active = try await execute(Admin.listOperators).operators.filter { $0.revokedAt == nil }
        guard let entry = active.first(where: { $0.urlIdentifier == id }) else {
            throw RequestError.notFound("That operator has been revoked already, or never was one.")
        }
        return (entry, entry.role == .admin && active.filter { $0.role == .admin }.count == 1)
    }
}

extension FormAction {
    fileprivate static let revokeOperator = FormAction(
        "/team/{id}/revoke", "Revoke an operator", Admin.revokeOperator.action
    ) { context in
        let (entry, isLastAdmin) = try await context.fetchTargetOperator()
        let selfRevocationWarning = HTML.notice(
            .warning, "<p><strong>This is you.</strong> You will be signed out.</p>")
        let preview: HTML = """
            <p><strong>\(HTML.userText(entry.name))</strong>, who has the \(entry.role.rawValue) role, is signed out at \
            once, and their key stops working permanently. Only the server’s administrator can add them again.</p>\
            \(if: entry.name == context.currentOperator.name, selfRevocationWarning)
            """
        let lastAdminCheckbox = Field("last_admin", "Go ahead, though no admin will be left", .checkbox)
        return Form(
            subject: ("Team and audit", Tab.team.link), tab: .team, preview: preview,
            fields: isLastAdmin ? [lastAdminCheckbox] : [], submitLabel: "Revoke", isIrreversible: true)
    } perform: { context in
        let name = try await context.fetchTargetOperator().entry.name
        let revocation = OperatorRevocation(name: name, lastAdmin: context.form.isChecked("last_admin"))
        _ = try await context.execute(Admin.revokeOperator, body: revocation)
        return FlashMessage(at: Tab.team.link, .good, "<p><strong>\(HTML.userText(name))</strong> is revoked.</p>")
    }
}

extension OperatorEntry {
    /// A URL-safe identifier for the operator. A later operator with the same name gets a different identifier.
    fileprivate var urlIdentifier: String { Array(Digest.sha256("\(createdAt.seconds) \(role) \(name)").prefix(8)).hex }
}
