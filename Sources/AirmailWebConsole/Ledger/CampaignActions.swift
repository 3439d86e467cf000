import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension ReadOnlyForm {
    /// The dry-run form, which is the only entry point for running a campaign.
    static let campaign = ReadOnlyForm("/promotions/campaign", "Plan a campaign", Admin.dryRunCampaign.action) {
        context in
        let plan = try await context.fetchPlanFields()
        return Form(
            inPromotions: .paragraph(
                "A campaign gives many accounts free time. A dry run comes first, which grants nothing."),
            fields: [
                Field(
                    "name", "Name", hint: "An account gets a campaign of one name once, however often it is run.",
                    isRequired: true),
                .makeLengthField(isRequired: true), Field("audience", "Who gets it", .choice(CampaignForm.audiences)),
                Field(
                    "file", "File", .file,
                    hint: "One account id a line, or a spreadsheet saved as CSV. At most 100,000 accounts."),
                Field("column", "Column", hint: "Its title or number. Only needed if several columns hold ids."),
            ] + plan, submitLabel: "Do the dry run")
    } respond: { context in
        let campaign = try CampaignForm(context)
        let (total, words) = try await campaign.run(isDryRun: true)
        let result = HTML.notice(.plain, .paragraphs(campaign.audienceSummary + words))
        guard total.granted > 0, context.isAllowed(FormAction.runCampaign.action) else {
            let explanation: HTML =
                total.granted > 0 ? "Only an admin can run it. Ask an admin." : "There is nobody to grant it to."
            return WebPage(
                "Dry run", tab: .promotions, breadcrumb: .link("Promotions", to: Tab.promotions.link), isNarrow: true,
                "\(result)<p>\(explanation)</p>"
            ).makeResponse(for: context)
        }
        return campaign.makeConfirmationForm(dryRunResult: result)
            .renderPage(
                FormAction.runCampaign.title, postingTo: FormAction.runCampaign.makeLink(), adding: [.reason],
                for: context
            )
            .makeResponse(for: context)
    }
}

extension FormAction {
    static let runCampaign = FormAction("/promotions/campaign/run", "Run the campaign", Admin.advanceCampaign.action) {
        context in
        let campaign = try CampaignForm(context)
        let summary: [StyledText]
        do {
            summary = try await campaign.run(isDryRun: true).words
        } catch is RequestError {
            // Ignore the dry run's error. The page that redisplays this form already shows why the run was rejected.
            return campaign.makeConfirmationForm(dryRunResult: "")
        }
        return campaign.makeConfirmationForm(
            dryRunResult: .notice(.plain, .paragraphs(campaign.audienceSummary + summary)))
    } perform: { context in
        FlashMessage(
            at: Tab.promotions.link, .good, .paragraphs(try await CampaignForm(context).run(isDryRun: false).words))
    }

    static let revokeCampaign = FormAction(
        "/promotions/campaign/revoke", "Revoke the campaign", Admin.revokeCampaign.action
    ) { context in
        let name = context.form["name"]
        return Form(
            inPromotions: .renderConsequence(
                HelpText.formatCampaignRevocationWarning(name), "The name cannot be used again."),
            fields: [.hidden("name", name)], isIrreversible: true)
    } perform: { context in
        var step = CampaignRevocation(name: context.form["name"])
        var revoked = 0
        repeat {
            let response = try await context.execute(Admin.revokeCampaign, body: step)
            step.after = response.cursor
            revoked += response.revoked
        } while step.after != nil
        return FlashMessage(
            at: Tab.promotions.link, message: "Revoked the grants of \(revoked.formatCount("account"), .bold).")
    }
}
