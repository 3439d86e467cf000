import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML

extension RequestContext {
    private static let actionCategories: [(value: String, label: String)] = [
        ("", "Anything"), ("account", "Accounts"), ("device", "Devices"), ("recovery", "Recovery"),
        ("promo", "Grants and campaigns"), ("promo_code", "Promo codes"), ("payment", "Manual payments"),
        ("billing", "Purchases"), ("operator", "The team"), ("console", "Signing in"), ("webhook", "Webhooks"),
    ]

    /// Renders the audit trail. No filter accepts free text, so an operator cannot paste a secret into the URL. The
    /// account filter has no form field and is set only by links.
    func renderAuditTrail(operators: [OperatorEntry], showsAnswers: Bool) async throws -> HTML {
        let names: [(value: String, label: String)] = Set(operators.map(\.name)).sorted().map { ($0, $0) }
        var fields = [
            Field("operator", "Who", .choice([(value: "", label: "Anyone")] + names)),
            Field("action", "About", .choice(Self.actionCategories)),
            Field("only", "Only", .choice([("", "Everything"), ("changes", "Changes"), ("refused", "Refusals")])),
            Field("since", "From", .date), Field("until", "To", .date),
        ]
        var secondaryHTML: HTML = ""
        if let account = form.nonEmptyValue("account") {
            fields.append(.hidden("account", account))
            let clearFilterLink = HTML.link("Show every account", to: link.withQuery(["account": nil, "after": nil]))
            secondaryHTML = "Only account <code>\(account.prefix(8))</code>. \(clearFilterLink)"
        }
        do {
            let trail = try await execute(Admin.listAudit, query: makeAuditQuery())
            // Redact dates only when filtering by account, because the earliest entries then reveal the account's
            // creation month, which is a recovery answer.
            var redactor: AnswerRedactor?
            if let account = form.nonEmptyValue("account") {
                redactor = try await AnswerRedactor(accountId: account, showsAnswers: showsAnswers, for: self)
            }
            let table = HTML.table(
                trail.entries, makeAuditColumns(redactor: redactor),
                empty: "Views, changes and refusals that match appear here.")
            return .section(
                "Audit trail", aside: secondaryHTML,
                "\(redactor?.toggleBanner)\(renderFilterForm(fields))\(table)\(renderNextPageLink(trail.cursor))")
        } catch let requestError as RequestError {
            return .section(
                "Audit trail", aside: secondaryHTML,
                renderFilterForm(fields, problem: request.reportProblem(for: requestError))
            )
        }
    }

    private func makeAuditQuery() throws -> QueryParameters {
        let since = try form.parseDate("since", .startOfDay)
        let until = try form.parseDate("until")
        if let since, let until, until < since {
            throw RequestError.fieldError(in: "until", "This is before the first day.")
        }
        var query: QueryParameters = ["since": since, "until": until]
        for name in ["action", "account", "after"] { query[name] = form[name].isEmpty ? nil : form[name] }
        // An operator name may start or end with whitespace, so the untrimmed value is used.
        if let name = form.fields["operator"], !name.isEmpty { query["operator"] = name }
        if ["changes", "refused"].contains(form["only"]) { query[form["only"]] = "true" }
        return query
    }

    private func makeAuditColumns(redactor: AnswerRedactor?) -> [TableColumn<AuditEntry>] {
        [
            TableColumn("When") { redactor?.renderDateTime($0.at) ?? renderDateTime($0.at) },
            TableColumn("Who") { .userText($0.operatorName) },
            TableColumn("Did") { entry in
                let outcome = entry.outcome == "failed" ? "failed" : "refused: \(entry.outcome.underscoresAsSpaces)"
                return "<code>\(entry.action)</code> \(if: entry.outcome != "done", .badge(outcome, .bad))"
            },
            TableColumn("To") { entry in
                if let account = entry.accountId { return .accountLink(account) }
                return entry.subject.map(HTML.userText) ?? ""
            },
            TableColumn("Reason") { $0.reason.map(HTML.userText) ?? "" },
        ]
    }
}
