import AirmailAPI
import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension MountedRoute {
    static let promotions: [MountedRoute] = {
        let overview = makePageRoute("/promotions") { try await PromotionsPage(context: $0).render() }
        let forms = makeRoutes(
            ReadOnlyForm.chooseGrantee, FormAction.grant, FormAction.revokeGrant, FormAction.split,
            FormAction.recordPayment,
            FormAction.refundPayment,
            ReadOnlyForm.movePayment, FormAction.createCodes, FormAction.disableCodes, FormAction.disableEnteredCode,
            FormAction.redeemCode,
            FormAction.revokeCampaign)
        let uploads: [MountedRoute] =
            ReadOnlyForm.campaign.routes
            + FormAction.runCampaign.makeRoutes(redirectingTo: { _ in Tab.promotions.link })
        let transferRoutes = FormAction.movePayment.makeRoutes(redirectingTo: { .account($0.id) })
        return [overview] + transferRoutes + forms + uploads.map(\.allowingUploads)
    }()
}

extension Form {
    init(inPromotions preview: HTML, fields: [Field] = [], submitLabel: String? = nil, isIrreversible: Bool = false) {
        self.init(
            subject: ("Promotions", Tab.promotions.link), tab: .promotions, preview: preview, fields: fields,
            submitLabel: submitLabel,
            isIrreversible: isIrreversible)
    }
}

/// The page that lists grants, campaigns and promo codes.
private struct PromotionsPage {
    let context: RequestContext

    func render() async throws -> WebPage {
        let sections = try await [renderGrants(), renderCampaigns(), renderCodes()]
        return WebPage("Promotions", tab: .promotions, HTML(joining: sections))
    }

    private func renderGrants() async throws -> HTML {
        let auditLog = try await context.execute(
            Admin.listAudit, query: ["action": Admin.grantTime.action.name, "changes": true, "limit": 10])
        let table = HTML.table(
            auditLog.entries.filter { $0.outcome == "done" },
            [
                TableColumn("When") { context.renderDate($0.at) },
                TableColumn("Account") { $0.accountId.map(HTML.accountLink) ?? "" },
                TableColumn("By") { .userText($0.operatorName) },
                TableColumn("Reason") { $0.reason.map(HTML.userText) ?? "" },
            ], empty: "Time that a colleague gives to one account appears here.")
        return .section("Latest grants", aside: ReadOnlyForm.chooseGrantee.renderButton(for: context), table)
    }

    private func renderCampaigns() async throws -> HTML {
        let list = try await context.execute(
            Admin.listCampaigns, query: ["after": context.form.nonEmptyValue("campaigns"), "limit": 10])
        let columns: [TableColumn<CampaignSummary>] = [
            TableColumn("Name") { .userText($0.name) },
            TableColumn("Gives") { renderGrantLength($0.length, of: $0.plan) },
            TableColumn("Accounts") { "\($0.granted)" }, TableColumn("Started") { context.renderDate($0.createdAt) },
            TableColumn("Status") { campaign in
                // Repeating an interrupted revocation completes it.
                let linkLabel = campaign.revokedAt == nil ? "Revoke" : "Revoke again"
                let state = campaign.revokedAt == nil ? "granted" : "revoked"
                let revoke = HTML.link(
                    HTML(linkLabel), to: FormAction.revokeCampaign.makeLink().withQuery(["name": campaign.name]))
                return """
                    <span class="apart">\(HTML.badge(state, campaign.revokedAt == nil ? .good : .plain)) \
                    \(if: context.isAllowed(FormAction.revokeCampaign.action), revoke)</span>
                    """
            },
        ]
        let table = HTML.table(
            list.campaigns, columns, empty: "Time that was given to many accounts at once appears here.")
        let nextPageLink = list.cursor.map {
            HTML.buttonGroup([.button("Show older", to: context.link.withQuery(["campaigns": $0]))])
        }
        return .section("Campaigns", aside: ReadOnlyForm.campaign.renderButton(for: context), "\(table)\(nextPageLink)")
    }

    private func renderGrantLength(_ seconds: Int, of plan: String?) -> HTML {
        HTML(TimeSpan(seconds: seconds).displayText + plan.planSuffix)
    }

    private func renderCodes() async throws -> HTML {
        let list = try await context.execute(
            Admin.listPromoCodes, query: ["after": context.form.nonEmptyValue("after")])
        let table = HTML.table(
            list.codes,
            [
                TableColumn("Code’s id") { .id($0.codeId) },
                TableColumn("Batch") { $0.label.map(HTML.userText) ?? HTML.id($0.batchId) },
                TableColumn("Gives") { renderGrantLength($0.length, of: $0.plan) },
                TableColumn("Used") { "\($0.used) of \($0.uses)" },
                TableColumn("Expires") { $0.expiresAt.map(context.renderDate) ?? "never" },
                TableColumn("Made by") { .userText($0.createdBy) }, TableColumn("Status", cell: renderStatus),
            ],
            empty: "Codes that customers redeem for free time appear here. A code itself is shown only when it is made."
        )
        let buttons = HTML.buttonGroup([
            FormAction.createCodes.renderButton(for: context), FormAction.disableEnteredCode.renderButton(for: context),
        ])
        return .section("Promo codes", aside: buttons, "\(table)\(context.renderNextPageLink(list.cursor))")
    }

    private func renderStatus(of code: PromoCodeDetail) -> HTML {
        let disable = HTML.link(
            "Disable", to: FormAction.disableCodes.makeLink(code.codeId).withQuery(["batch": code.batchId.description]))
        let isOpen = code.status == .open
        return """
            <span class="apart">\(HTML.badge(code.status.rawValue, isOpen ? .good : .plain)) \
            \(if: isOpen && context.isAllowed(FormAction.disableCodes.action), disable)</span>
            """
    }
}
