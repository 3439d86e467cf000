import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension PromoCodeList: PaginatedResponse {
    static var items: WritableKeyPath<Self, [PromoCodeDetail]> { \.codes }
}

extension Command {
    static let promoCode = Command(
        "promo-code", "Manage codes that customers redeem for free time",
        subcommands: [promoCodeCreate, promoCodeList, promoCodeDisable, promoCodeRedeem])

    private static let promoCodeCreate = Command(
        "create", "Create promo codes",
        details: """
            The codes are printed one per line, and cannot be shown again. An account can redeem each code once. \
            A custom code can be guessed, so limit it with --uses and --expires.
            """,
        example: "promo-code create --for 3mo --count 50 --reason Podcast",
        takes: TimeSpanArgument.input,
        InputPair(
            Option("count", "N", "Number of codes (default: 1)").positiveInteger.withDefault(1),
            InputPair(
                Option("code", "CODE", "A single custom code, such as PODCAST30").optional,
                Option("label", "TEXT", "A label to show in `promo-code list`").optional)),
        Option("uses", "N", "Number of accounts that can redeem each code (default: 1)").positiveInteger.withDefault(1),
        Option("expires", "DATE", "When the codes expire (default: never)").date().optional, Option.plan,
        ReasonOptions.input
    ) { console, lengthArgument, codeOptions, uses, expiry, plan, options in
        let (count, (code, label)) = codeOptions
        guard code == nil || count == 1 else {
            throw CommandError.usage("--code creates a single code. Use --uses to set how many accounts can redeem it.")
        }
        try lengthArgument.confirmAmbiguousUnit(on: console, yes: options.yes)
        let request = NewPromoCodes(
            length: lengthArgument.length.seconds, count: count, uses: uses, expiresAt: expiry,
            code: code.map { PromoCode($0) },
            label: label, plan: plan)
        let issued = try await console.makeAdminClient().send(
            Admin.createPromoCodes, body: request, reason: options.reason)
        try console.printReport(Report(json: issued, text: StyledText(lines: issued.codes.map { StyledText($0.text) })))
        if !console.isJSONOutput {
            console.printMessage("Each code gives \(lengthArgument.length.displayText, .bold).")
            if code != nil, uses == 1 { console.printMessage("Only one account can redeem it, since --uses is 1.") }
            if let plan { console.printMessage(console.wrapParagraph(.formatBankingNote(plan: plan))) }
            console.printMessage(
                "Codes are shown only once. To disable: airmail promo-code disable \(issued.batchId.short) --reason TEXT"
            )
        }
        return .alreadyPrinted
    }

    private static let promoCodeList = Command(
        "list", "List promo codes and their redemptions, newest first", example: "promo-code list",
        takes: ListOptions.input
    ) { console, listing in
        let admin = try console.makeAdminClient()
        let list = try await listing.fetchPages(Admin.listPromoCodes, from: admin)
        return try listing.printList(
            list, on: console, emptyMessage: "There are no promo codes.", csv: PromoCodeDetail.csv
        ) {
            console.renderTable($0, PromoCodeDetail.makeColumns(at: admin.now)) { code in
                code.label.map { StyledText($0, .dim) }
            }
        }
    }

    private static let promoCodeDisable = Command(
        "disable", "Disable a promo code or a batch of codes",
        details:
            "Without ID, prompts for the code or reads it from standard input. Time already redeemed is not affected.",
        example: "promo-code disable 91c07e55 --reason 'Posted on a forum'",
        takes: Argument.makeIDArgument("ID", of: "code or batch").optional, ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        let selector = PromoCodeSelector(id: id, code: id == nil ? try console.promptForPromoCode() : nil)
        let response = try await admin.send(Admin.disablePromoCodes, body: selector, reason: options.reason)
        return Report(json: response, text: response.displayText)
    }

    private static let promoCodeRedeem = Command(
        "redeem", "Redeem a promo code on a customer's behalf",
        details: "Prompts for the code, or reads it from standard input.",
        example: "promo-code redeem 3f2a9c1e --reason 'Ticket 4411'", takes: Argument.account, ReasonOptions.input
    ) { console, id, options in
        let admin = try console.makeAdminClient()
        let request = PromoRedemption(code: try console.promptForPromoCode())
        let response = try await admin.send(Admin.redeemPromoCode, id, body: request, reason: options.reason)
        return response.makeReport("Redeemed", on: console, at: admin.now)
    }
}

extension Console {
    fileprivate func promptForPromoCode() throws -> PromoCode {
        guard let text = try promptSecret("Promo code:"), !text.isEmpty else {
            throw CommandError.usage("No promo code was given. Enter it at the prompt, or pipe it to standard input.")
        }
        return PromoCode(text)
    }
}

extension PromoCodeDetail {
    fileprivate static func makeColumns(at now: Instant) -> [Column<Self>] {
        [
            Column("ID", .fixed) { "\($0.codeId.short)" }, Column("BATCH", .fixed) { "\($0.batchId.short)" },
            Column("STATUS", .fixed) { StyledText($0.status.rawValue, $0.status == .open ? .green : .dim) },
            Column("GIVES", .wrapping) { "\(TimeSpan(seconds: $0.length))\($0.plan.planSuffix)" },
            Column("USED", .number) { "\($0.used)/\($0.uses)" },
            Column("EXPIRES", .wrapping) { $0.expiresAt?.formatDate(at: now) ?? "never" },
            Column("BY") { "\($0.createdBy)" },
        ]
    }

    fileprivate static var csv: [CSVField<Self>] {
        [
            CSVField("code_id") { $0.codeId }, CSVField("batch_id") { $0.batchId },
            CSVField("status") { $0.status.rawValue }, CSVField("length") { $0.length }, CSVField("uses") { $0.uses },
            CSVField("used") { $0.used }, CSVField("created_at") { $0.createdAt.iso8601String },
            CSVField("created_by") { $0.createdBy }, CSVField("expires_at") { $0.expiresAt?.iso8601String },
            CSVField("label") { $0.label }, CSVField("plan") { $0.plan },
        ]
    }
}
