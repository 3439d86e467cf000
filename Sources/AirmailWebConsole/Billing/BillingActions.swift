import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension ReadOnlyForm {
    static let linkPurchase = makeLinkPrompt(at: "/payments/link")
    static let linkToAccount = makeLinkPrompt(at: "/accounts/{id}/link")

    private static func makeLinkPrompt(at path: String) -> ReadOnlyForm {
        ReadOnlyForm(path, "Link a purchase", Admin.linkPurchase.action) { context in
            let reference = Field(
                "reference", "Purchase", hint: "Its id at the provider, or a number from the receipt.",
                isRequired: true,
                initialValue: context.form["reference"])
            let preview: HTML =
                "<p>The account gets the purchase, with its renewals and refunds. \(HelpText.linkPurchase)</p>"
            guard context.id.isEmpty else {
                let account = try await context.fetchAccount().accountId
                return Form(
                    on: account, preview, fields: [reference, .hidden(Field.account.name, account.description)],
                    submitLabel: "Continue")
            }
            return Form(
                subject: ("Unmatched payments", .unmatchedPayments), tab: .today, preview: preview,
                fields: [reference, .account], submitLabel: "Continue")
        } respond: { context in
            try await FormAction.linkPurchase.makeFormResponse(for: context)
        }
    }
}

extension FormAction {
    static let linkPurchase = FormAction(
        "/payments/link/confirm", "Link the purchase", Admin.linkPurchase.action, rejectsStaleForm: true
    ) { context in
        let account = try await context.fetchEnteredAccount()
        let reference = context.form["reference"]
        let linkedAccounts = try await context.searchAccounts(matching: reference).filter {
            $0.accountId != account.accountId && $0.state != .removed
        }
        let linkedAccountIds = linkedAccounts.map(\.accountId.short).joined(separator: " and ")
        let transfer = Field("transfer", "Transfer it from its current account, which is notified", .checkbox)
        let summary: StyledText =
            "Purchase \(reference, .bold) will be linked to this account. \(account.formatSubscriptionStatus(at: context.now))"
        return Form(
            on: account.accountId,
            "\(HTML.paragraphs([summary]))\(if: !linkedAccounts.isEmpty, .renderConsequence("It has paid for account \(linkedAccountIds, .bold), which would lose its time."))",
            fields: [
                .hidden("reference", reference), .hidden(Field.account.name, account.accountId.description), transfer,
            ],
            isIrreversible: !linkedAccounts.isEmpty, stateFingerprint: linkedAccountIds)
    } perform: { context in
        let request = PurchaseLinkRequest(
            reference: context.form["reference"], transfer: context.form.isChecked("transfer"))
        let linked = try await context.execute(Admin.linkPurchase, context.form[Field.account.name], body: request)
        return FlashMessage(
            at: .account(linked.accountId),
            message:
                "The purchase is linked to this account, which \(linked.subscription.formatStatus(at: context.now)).")
    }

    static let dismissPurchase = FormAction("/payments/dismiss", "Dismiss a purchase", Admin.dismissPurchase.action) {
        _ in
        let reference = Field(
            "reference", "Purchase", hint: "Its id at the provider, or a number from the receipt.", isRequired: true)
        return Form(
            subject: ("Unmatched payments", .unmatchedPayments), tab: .today,
            preview: "<p>\(DismissedPurchase.helpText)</p>", fields: [reference], isIrreversible: true)
    } perform: { context in
        let request = PurchaseDismissalRequest(reference: context.form["reference"])
        _ = try await context.execute(Admin.dismissPurchase, body: request)
        return FlashMessage(at: .unmatchedPayments, message: "The purchase is dismissed and no longer pauses removals.")
    }

    static let reconcile = FormAction("/payments/reconcile", "Fetch missed notifications", Admin.reconcile.action) {
        context in
        let providers = try await context.execute(Admin.listProviders).providers
        let table = HTML.table(
            providers,
            [
                TableColumn("Provider") { HTML($0.source.displayText) },
                TableColumn("Last notification") { $0.lastHeardAt.map(context.renderDateTime) ?? "never" },
            ], empty: "The server has no payment provider.")
        return Form(
            subject: ("Today", .console), tab: .today,
            preview: """
                <p>Airmail reads the provider’s history and imports any missed notifications. This can take minutes and is \
                safe to repeat.</p>\(HTML.section("Providers", table))
                """,
            fields: [
                Field("provider", "Provider", .choice(providers.map { ($0.source.rawValue, $0.source.displayText) })),
                Field("since", "From this day", .date, hint: "Leave it empty for all that the provider keeps."),
            ])
    } perform: { context in
        var next: ReconciliationRequest? = .init(
            provider: Subscription.Source(rawValue: context.form["provider"]),
            since: try context.form.parseDate("since", .startOfDay))
        var fetched = 0
        var missed = 0
        var refused: [String] = []
        while let request = next {
            let batch = try await context.execute(Admin.reconcile, body: request)
            fetched += batch.fetched
            missed += batch.missed
            refused += batch.refused
            next = batch.next
        }
        let rejectionMessages = refused.prefix(1).map { "\(refused.count) refused. The first: \($0)" as StyledText }
        return FlashMessage(
            at: .console, rejectionMessages.isEmpty ? .good : .warning,
            .paragraphs(["\(fetched) fetched, of which \(missed) had been missed."] + rejectionMessages))
    }
}
