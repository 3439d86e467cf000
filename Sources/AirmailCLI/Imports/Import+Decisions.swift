import AirmailAdminAPI
import AirmailWire
import CommandLineKit

extension Command {
    static let importEnd = makeDecisionCommand(
        .end, "End an account's imported time",
        details: """
            Also removes the account from the imports to review in `today`. Time from a provider's own messages and \
            from later payments is not affected.
            """)
    static let importConfirm = makeDecisionCommand(
        .confirm, "Give access forever for an imported purchase that `today` lists",
        details: "Use it after you have checked in the previous system that the customer bought a lifetime product.")

    private static func makeDecisionCommand(
        _ decision: ImportDecisionRequest.Decision, _ summary: String, details: String
    )
        -> Command
    {
        Command(
            decision.rawValue, summary, details: details,
            example: "import \(decision.rawValue) 3f2a9c1e --product pro --reason 'Checked in RevenueCat'",
            takes: Argument.account, Option("product", "ID", "Decide only about this product").optional,
            ReasonOptions.input
        ) { console, id, product, options in
            let admin = try console.makeAdminClient()
            let subscription = try await admin.send(
                Admin.decideImport, id, body: ImportDecisionRequest(decision: decision, product: product),
                reason: options.reason)
            let expiryText = subscription.expiresAt?.formatDate(at: admin.now) ?? "never"
            return Report(json: subscription, text: "The decision is recorded. Expires: \(expiryText).")
        }
    }
}
