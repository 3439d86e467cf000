import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension FormAction {
    static let createCodes = FormAction("/promotions/codes", "Make promo codes", Admin.createPromoCodes.action) {
        context in
        let plan = try await context.fetchPlanFields()
        return Form(
            inPromotions: .paragraph("The codes are shown only once. An account can redeem each code once."),
            fields: [
                .makeLengthField(isRequired: true), Field("count", "How many codes", .number, initialValue: "1"),
                Field("uses", "How many accounts can redeem each", .number, initialValue: "1"),
                Field("expires_at", "Last day to redeem them", .date, hint: "Leave it empty for no last day."),
                Field("label", "Label", hint: "Optional. What the list calls them."),
                Field(
                    "code", "A code of your own",
                    hint: "Optional, such as PODCAST30. It can be guessed, so limit its uses and its days."),
            ] + plan)
    } perform: { context in
        let form = context.form
        let length = try form.parseRequiredTimeSpan()
        let request = NewPromoCodes(
            length: length.seconds, count: try form.parseInteger("count"), uses: try form.parseInteger("uses"),
            expiresAt: try form.parseDate("expires_at"), code: form.nonEmptyValue("code").map { PromoCode($0) },
            label: form.nonEmptyValue("label"), plan: form.nonEmptyValue("plan"))
        let issued = try await context.execute(Admin.createPromoCodes, body: request)
        return FlashMessage(
            at: Tab.promotions.link, .good,
            """
            <p>Each code of batch \(HTML.id(issued.batchId)) gives <strong>\(length.displayText)\(request.plan.planSuffix)</strong>. Copy them now: \
            they are not shown again.</p>\(HTML.copyableText(issued.codes.map(\.text).joined(separator: "\n"), isCode: true))
            """)
    }

    static let disableCodes = FormAction(
        "/promotions/codes/{id}/disable", "Disable the code", Admin.disablePromoCodes.action
    ) { context in
        let batch = context.form["batch"]
        let batchFields: [Field] = [
            .hidden("batch", batch), Field("whole_batch", "Disable all of batch \(batch.prefix(8))", .checkbox),
        ]
        return Form(
            inPromotions: .renderConsequence(
                "Nobody can redeem the code with the id \(String(context.id.prefix(8)), .bold) after this.",
                redeemedTimeNote
            ),
            fields: batch.isEmpty ? [] : batchFields, isIrreversible: true)
    } perform: { context in
        try await disablePromoCodes(
            PromoCodeSelector(id: context.form.isChecked("whole_batch") ? context.form["batch"] : context.id),
            for: context)
    }

    static let disableEnteredCode = FormAction(
        "/promotions/codes/disable", "Disable a code", Admin.disablePromoCodes.action
    ) { _ in
        Form(
            inPromotions: .renderConsequence("Nobody can redeem the code after this.", redeemedTimeNote),
            fields: [promoCodeField],
            isIrreversible: true)
    } perform: { context in
        try await context.withFieldErrors(promoCodeField.name) {
            try await disablePromoCodes(
                PromoCodeSelector(code: PromoCode(context.form[promoCodeField.name])), for: context)
        }
    }

    static let redeemCode = FormAction("/accounts/{id}/redeem", "Redeem a promo code", Admin.redeemPromoCode.action) {
        context in
        let account = try await context.fetchAccount()
        return Form(
            on: account.accountId, .paragraphs([account.formatSubscriptionStatus(at: context.now)]),
            fields: [promoCodeField])
    } perform: { context in
        let request = PromoRedemption(code: PromoCode(context.form[promoCodeField.name]))
        let response = try await context.withFieldErrors(promoCodeField.name) {
            try await context.execute(Admin.redeemPromoCode, context.id, body: request)
        }
        return FlashMessage(
            at: .account(response.accountId), message: response.formatResult("Redeemed", at: context.now))
    }

    private static let promoCodeField = Field("code", "Promo code", .code, isRequired: true)
    private static let redeemedTimeNote = "Time that was already redeemed is not affected."

    private static func disablePromoCodes(_ selector: PromoCodeSelector, for context: RequestContext) async throws
        -> FlashMessage
    {
        FlashMessage(
            at: Tab.promotions.link,
            message: try await context.execute(Admin.disablePromoCodes, body: selector).displayText)
    }
}
