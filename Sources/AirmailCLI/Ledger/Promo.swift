import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let promo = Command(
        "promo", "Grant free time to one or many accounts",
        subcommands: [promoGrant, promoRevoke, promoCampaign, promoCampaignList, promoCampaignRevoke])

    private static let promoGrant = Command(
        "grant", "Grant free time to an account",
        details: """
            Time granted with --for is deferred while a trial or a paid period covers the account, and used afterwards. \
            A grant does not postpone a store's billing. Support can grant an account 93 days in a year. A longer \
            grant, or --forever, requires the admin role.
            """,
        example: "promo grant 3f2a9c1e --for 1mo --reason 'Ticket 4411: outage'",
        takes: Argument.account,
        OneOf(TermsArgument.length, TermsArgument.until, TermsArgument.forever), Option.plan, ReasonOptions.input
    ) { console, id, termsArgument, plan, options in
        let admin = try console.makeAdminClient()
        try termsArgument.length?.confirmAmbiguousUnit(on: console, yes: options.yes)
        var terms = termsArgument.terms
        terms.plan = plan
        let response = try await admin.send(Admin.grantTime, id, body: terms, reason: options.reason)
        return response.makeReport("Granted", on: console, at: admin.now)
    }

    private static let promoRevoke = Command(
        "revoke", "Revoke a grant immediately",
        details: """
            Time already used and other ledger entries are not affected. The support role can revoke only grants \
            made by support. `airmail account show` lists an account's grants.
            """,
        example: "promo revoke 7be04d12 --reason 'Wrong account'",
        takes: Argument.makeIDArgument("GRANT", of: "grant"), ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        if !options.yes {
            let grant = try await admin.send(Admin.showGrant, id)
            try console.confirm(grant.endWarning, yes: false)
        }
        let response = try await admin.send(Admin.revokeGrant, id, reason: options.reason)
        return Report(
            json: response,
            text:
                "Revoked. Account \(response.accountId.short, .bold) \(response.subscription.formatStatus(at: admin.now))."
        )
    }
}

extension GrantResponse {
    func makeReport(_ verb: String, on console: Console, at now: Instant) -> Report {
        let lines: [StyledText] = [
            console.wrapParagraph(formatResult(verb, at: now)),
            "To undo it: airmail promo revoke \(grantId.short) --reason TEXT",
        ]
        return Report(json: self, text: StyledText(lines: lines))
    }
}
