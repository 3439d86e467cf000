import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import HTTPServer
import TextOutput

extension Field {
    static func makeLengthField(isRequired: Bool) -> Field {
        Field("length", "How much time", hint: "Such as 30 days, 6 months or 1 year.", isRequired: isRequired)
    }

    static let until = Field("until", "Or up to the end of this day", .date)
}

extension RequestContext {
    /// Returns the plan selector for a grant, or no fields if no plan is defined.
    func fetchPlanFields() async throws -> [Field] {
        let names = try await execute(Admin.listPlans).plans.map(\.name)
        guard !names.isEmpty else { return [] }
        let choices: [(value: String, label: String)] =
            [("", "The account’s current or last plan")] + names.map { ($0, $0) }
        return [Field("plan", "Plan", .choice(choices))]
    }
}

extension FormData {
    /// Parses the `length` field of a form that has no end-date alternative. Throws if the field is empty.
    func parseRequiredTimeSpan() throws(RequestError) -> TimeSpan {
        guard let length = try self.parseTimeSpan("length") else {
            throw .fieldError(in: "length", "Say how much time.")
        }
        return length
    }
}

extension AccountDetail {
    func formatSubscriptionStatus(at now: Instant) -> StyledText {
        "Account \(accountId.short, .bold) \(subscription.formatStatus(at: now))."
    }
}

extension FormAction {
    static let grant = FormAction("/accounts/{id}/grant", "Grant free time", Admin.grantTime.action) { context in
        let account = try await context.fetchAccount()
        let forever = context.currentOperator.role == .admin ? [Field("forever", "Or forever", .checkbox)] : []
        let plan = try await context.fetchPlanFields()
        let helpText: StyledText = """
            A length of time is kept while a trial or a paid period covers the account, and used after it. A grant does \
            not postpone a store’s billing.
            """
        let statusText = StyledText(
            joining: [account.formatSubscriptionStatus(at: context.now)] + account.ledger.balanceLines, with: " ")
        return Form(
            on: account.accountId, .paragraphs([statusText, helpText]),
            fields: [.makeLengthField(isRequired: false), .until] + forever + plan)
    } perform: { context in
        let terms = GrantTerms(
            length: try context.form.parseTimeSpan("length")?.seconds, until: try context.form.parseDate("until"),
            forever: context.form.isChecked("forever") ? true : nil, plan: context.form.nonEmptyValue("plan"))
        let response = try await context.execute(Admin.grantTime, context.id, body: terms)
        return FlashMessage(
            at: .account(response.accountId), message: response.formatResult("Granted", at: context.now))
    }

    static let revokeGrant = FormAction("/grants/{id}/revoke", "Revoke the grant", Admin.revokeGrant.action) {
        context in
        let grant = try await context.execute(Admin.showGrant, context.id)
        return Form(
            on: grant.accountId, .renderConsequence(grant.endWarning, "Time that it has covered stays covered."),
            isIrreversible: true)
    } perform: { context in
        let response = try await context.execute(Admin.revokeGrant, context.id)
        return FlashMessage(
            at: .account(response.accountId),
            message: "Revoked. The account \(response.subscription.formatStatus(at: context.now)).")
    }

    static let split = FormAction("/accounts/{id}/split", "Split off a new account", Admin.splitAccount.action) {
        context in
        let account = try await context.fetchAccount()
        let warning: StyledText =
            "This makes a new, empty account with the same time left. \(account.formatSubscriptionStatus(at: context.now))"
        return Form(on: account.accountId, .renderConsequence(warning, HelpText.split))
    } perform: { context in
        let response = try await context.execute(Admin.splitAccount, context.id)
        let remainingPurchases = response.purchasesLeft.map {
            "\($0.withoutReferences.remainingPurchaseWarning), by linking it here." as StyledText
        }
        let advice: [StyledText] =
            remainingPurchases.isEmpty || response.grant == nil
            ? remainingPurchases : remainingPurchases + ["\(response.revokeGrantHint)."]
        return FlashMessage(
            at: .account(response.accountId), .good,
            """
            \(HTML.paragraphs([response.formatHeadline(at: context.now)]))\(HTML.copyableText(response.code.text, isCode: true))\
            \(HTML.paragraphs(response.formatInstructions(at: context.now) + advice))
            """)
    }
}

extension ReadOnlyForm {
    static let chooseGrantee = ReadOnlyForm("/promotions/grant", "Grant free time", Admin.grantTime.action) { _ in
        Form(
            inPromotions: .paragraph("You can also do this from the account’s own page."), fields: [.account],
            submitLabel: "Continue")
    } respond: { context in
        .redirect(to: FormAction.grant.makeLink(try await context.fetchEnteredAccount().accountId))
    }
}
