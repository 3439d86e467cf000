import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let plan = Command(
        "plan", "Define the plans that the app sells",
        details: "An account has the highest-ranked plan of those that cover it. The lowest rank is the default.",
        subcommands: [planSet, planList, planRemove])

    private static let planName = Argument("NAME", "The plan's name, as sync servers see it")

    private static let planSet = Command(
        "set", "Create or replace a plan and apply it to every account",
        details: """
            Specify the whole plan each time: an omitted product or limit is removed. PROVIDER is app_store or \
            google_play with a product id, or stripe with a price or product id. If interrupted, rerun the command.
            """,
        example: "plan set family --rank 2 --product stripe:prod_Fam --reason Launch",
        takes: planName,
        Option("rank", "N", "The plan's priority: the highest wins, and the lowest is the default").parsed(
            as: "a whole number"
        ) {
            Int($0)
        },
        Option("devices", "N", "The plan's device limit (default: AIRMAIL_MAX_DEVICES)").positiveInteger.optional,
        Option("product", "PROVIDER:ID", "A product that grants the plan (repeatable)").repeated
            .map { try $0.map(Plan.Product.init(argument:)) },
        ReasonOptions.input
    ) { console, name, rank, devices, products, options in
        let admin = try console.makeAdminClient()
        let request = NewPlan(name: name, rank: rank, devices: devices, products: products)
        let change = try await admin.send(Admin.setPlan, body: request, reason: options.reason)
        return try await change.applyPlansToAccounts(
            "Set the plan \(name.lowercased(), .bold).", with: admin, options, on: console)
    }

    private static let planList = Command("list", "List the plans, lowest rank first", example: "plan list") {
        console in
        let list = try await console.makeAdminClient().send(Admin.listPlans)
        if !list.applied, !console.isJSONOutput {
            console.printMessage("The last plan change has not been applied to every account. Rerun its command.")
        }
        let table = console.renderTable(
            list.plans,
            [
                Column("PLAN", .fixed) { "\($0.name)\($0.name == list.plans.first?.name ? " (default)" : "", .dim)" },
                Column("RANK", .number) { "\($0.rank)" },
                Column("DEVICES", .number) { "\($0.devices.map(String.init) ?? "-")" },
            ],
            footnote: { $0.products.isEmpty ? nil : StyledText($0.products.map(\.description).joined(separator: " ")) })
        return Report(json: list, text: list.plans.isEmpty ? "No plan is defined." : table)
    }

    private static let planRemove = Command(
        "remove", "Remove a plan and move its accounts to the default plan",
        details: "No account loses time or a device. To undo the removal, set the plan again with its products.",
        example: "plan remove family --reason 'No longer sold'", takes: planName, ReasonOptions.input
    ) { console, name, options in
        let admin = try console.makeAdminClient()
        try console.confirm("Accounts on the plan \(name, .bold) will move to the default plan.", yes: options.yes)
        let change = try await admin.send(Admin.removePlan, body: PlanSelector(name: name), reason: options.reason)
        let headline: StyledText =
            change.before == change.plans
            ? "Plan \(name.lowercased(), .bold) does not exist." : "Removed the plan \(name.lowercased(), .bold)."
        return try await change.applyPlansToAccounts(headline, with: admin, options, on: console)
    }
}

extension Option {
    /// The `--plan` option of commands that add time to an account.
    static let plan = Option("plan", "NAME", "The plan (default: the account's current or last)").optional
}

extension Plan.Product {
    fileprivate init(argument text: String) throws {
        let parts = text.split(separator: ":", maxSplits: 1)
        let source = parts.first.map { Subscription.Source(rawValue: String($0).replacing("-", with: "_")) }
        guard parts.count == 2, let source, Self.sources.contains(source) else {
            let names = Self.sources.map(\.rawValue).joined(separator: ", ")
            throw CommandError.usage("'\(text)' is not PROVIDER:ID, where PROVIDER is one of \(names).")
        }
        self.init(source: source, id: String(parts[1]))
    }
}
