import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import HTTPServer

extension MountedRoute {
    static let search: [MountedRoute] = [
        makePageRoute("/search") { $0.renderSearchPage() },
        makeAuthenticatedRoute("POST", "/search") { try await $0.handleSearch() },
        makePageRoute("/accounts") { try await $0.renderAccountList() },
    ]
}

extension RequestContext {
    /// Searches for accounts. If exactly one matches, redirects to its account or case page, with a flash message that
    /// describes which identifier matched.
    fileprivate func handleSearch() async throws -> HTTPResponse {
        let matches: [AccountSummary]
        do {
            matches = try await execute(Admin.findAccounts, body: AccountSearch(text: form["text"])).accounts
        } catch let requestError as RequestError {
            var problem = request.reportProblem(for: requestError)
            problem.field = "text"
            return renderSearchPage(problem: problem).makeResponse(for: self)
        }
        guard matches.count == 1, let onlyMatch = matches.first else {
            let columns = accountColumns + [TableColumn("Matched") { $0.matchDescription ?? "Its id." }]
            let table = HTML.table(matches, columns, empty: "Accounts that match appear here.")
            return WebPage("Search", tab: .accounts, .section("Several accounts match", table)).makeResponse(for: self)
        }
        let destination =
            onlyMatch.matched == "case_code" ? Link.recovery(onlyMatch.matchedId ?? "") : .account(onlyMatch.accountId)
        guard let matchDescription = onlyMatch.matchDescription else { return .redirect(to: destination) }
        return try await performOperationOnce {
            FlashMessage(
                at: destination, onlyMatch.matched == "support_code" ? .good : .plain, .paragraph(matchDescription))
        }
    }

    fileprivate func renderSearchPage(problem: MountedProblem? = nil) -> WebPage {
        let field = Field("text", "What the customer gave you", .code, isRequired: true)
        let searchHelp = HTML.definitionList([
            ("Support code", "The app shows one on request. It proves that the caller holds one of the devices."),
            ("Case code", "The app shows it to someone who has asked for recovery. It opens their case."),
            ("Id", "Of an account, a device or a case. Its first 8 characters will do."),
            ("Payment", "A receipt or order number, or an id from the provider."),
            ("E-mail address", "Airmail keeps none, but asks Stripe if it has been given a key."),
        ])
        let searchForm = renderPostForm(
            to: .console.appending("search"), [field], problem: problem, #"<button class="main">Find</button>"#)
        return WebPage(
            "Search", tab: .accounts, status: problem?.status ?? 200, isNarrow: true,
            "\(searchForm)\(HTML.section("What you can search by", searchHelp))")
    }

    fileprivate func renderAccountList() async throws -> WebPage {
        var query: QueryParameters = ["state": form.nonEmptyValue("state"), "after": form.nonEmptyValue("after")]
        let statusFilters: [(value: String, label: String)] = [
            ("frozen", "Frozen"), ("held", "Held"), ("erasing", "Being erased"),
            ("overdue", "Renewal overdue"), ("disputed", "With an open dispute"),
        ]
        for statusFilter in statusFilters where form["only"] == statusFilter.value {
            query[statusFilter.value] = "true"
        }
        let list = try await execute(Admin.listAccounts, query: query)
        let states: [(value: String, label: String)] = [
            ("", "Any"), ("active", "Active"), ("grace", "In grace"), ("expired", "Expired"),
            ("removed", "Removed"),
        ]
        let filterForm = renderFilterForm([
            Field("state", "State", .choice(states)),
            Field("only", "Only", .choice([(value: "", label: "All")] + statusFilters)),
        ])
        let table = HTML.table(list.accounts, accountColumns, empty: "Accounts that match appear here.")
        return WebPage(
            "Accounts", tab: .accounts,
            .section("Newest first", "\(filterForm)\(table)\(renderNextPageLink(list.cursor))"))
    }

    /// The list's columns. Dates are omitted, because they are recovery answers that the account page shows only on
    /// request.
    private var accountColumns: [TableColumn<AccountSummary>] {
        [
            TableColumn("Account") { .accountLink($0.accountId) },
            TableColumn("State") { "\(HTML.badge($0.state.styledText)) \(if: $0.frozen, .badge("frozen", .bad))" },
            TableColumn("Devices", isNumber: true) { "\($0.deviceCount)" },
        ]
    }
}

extension AccountSummary {
    /// A description of what the search text matched, or nil if it matched the account ID.
    fileprivate var matchDescription: HTML? {
        guard let matched, matched != "account" else { return nil }
        let id: HTML = "<code>\((matchedId ?? "").prefix(8))</code>"
        switch matched {
        case "support_code": return "<strong>The support code is valid.</strong> It is from device \(id), a member."
        case "case_code": return "That is the case code of case \(id)."
        case "email_address":
            return "Someone with that address paid for this account. That proves nothing about a caller."
        default: return "Found by its \(matched.underscoresAsSpaces). That proves nothing about a caller."
        }
    }
}
