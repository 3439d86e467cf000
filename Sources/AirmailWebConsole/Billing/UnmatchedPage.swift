import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension MountedRoute {
    static let billing: [MountedRoute] =
        [
            makePageRoute("/payments", renderUnmatchedPage),
            // Once a purchase is linked, its ID can prove account ownership in a recovery case, so the row's button
            // sends the ID by POST, not in the URL.
            makeAuthenticatedRoute("POST", "/payments") {
                try await ReadOnlyForm.linkPurchase.renderPage(for: $0).makeResponse(for: $0)
            },
        ] + FormAction.linkPurchase.makeRoutes(redirectingTo: { _ in .unmatchedPayments })
        + makeRoutes(
            ReadOnlyForm.linkPurchase, ReadOnlyForm.linkToAccount, FormAction.dismissPurchase, FormAction.reconcile)

    @Sendable private static func renderUnmatchedPage(for context: RequestContext) async throws -> WebPage {
        let list = try await context.execute(Admin.listUnmatched, query: ["after": context.form.nonEmptyValue("after")])
        let table = HTML.table(
            list.payments,
            [
                TableColumn("Purchase") { payment in
                    let references = payment.references.filter { $0 != payment.purchase }.suffix(3).joined(
                        separator: ", ")
                    let remarks = (references.isEmpty ? [] : [references]) + payment.remarks
                    return """
                        \(payment.source.displayText) \(HTML.userText(payment.purchase))\(if: payment.sandbox, " (sandbox)")\
                        \(remarks.map { HTML.paragraph(.mutedText(.userText($0))) })
                        """
                },
                TableColumn("Paid") { context.renderDate($0.paidAt) },
                TableColumn("Renews") { $0.willRenew ? "yes" : "no" },
                TableColumn("Account") { payment in
                    let previousAccount: HTML =
                        payment.removedAccountId.map { "\(HTML.accountLink($0)), removed" } ?? "none"
                    return
                        #"<div class="apart"><span>\#(previousAccount)</span> \#(context.renderLinkButton(for: payment.purchase))</div>"#
                },
            ], empty: "A payment that names no account, or one that is gone, appears here.")
        let pendingMessagesNotice: HTML =
            "<p>Messages whose purchase is not known yet: \(list.waitingMessages). Reconciling may find it.</p>"
        return WebPage(
            "Unmatched payments", tab: .today, breadcrumb: .link("Today", to: .console),
            titleAccessory: .buttonGroup([
                FormAction.dismissPurchase.renderButton(for: context), FormAction.reconcile.renderButton(for: context),
            ]),
            """
            \(if: list.waitingMessages > 0, .notice(.warning, pendingMessagesNotice))\
            \(HTML.section("Newest first", "\(table)\(context.renderNextPageLink(list.cursor))"))
            """)
    }
}

extension Link {
    static let unmatchedPayments = console.appending("payments")
}

extension RequestContext {
    /// Renders the button that starts linking `purchase`, or nothing if the operator's role lacks the permission.
    func renderLinkButton(for purchase: String) -> HTML {
        guard isAllowed(Admin.linkPurchase.action) else { return "" }
        return renderPostForm(
            to: .unmatchedPayments, [.hidden("reference", purchase)],
            #"<button class="link">Link to an account</button>"#)
    }
}
