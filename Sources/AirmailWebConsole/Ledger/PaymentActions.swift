import AirmailAdminAPI
import AirmailDomain
import AirmailPresentation
import AirmailWire
import HTML
import TextOutput

extension FormAction {
    static let recordPayment = FormAction("/accounts/{id}/payment", "Record a payment", Admin.recordPayment.action) {
        context in
        let plan = try await context.fetchPlanFields()
        let reference = Field("reference", "Reference", hint: "What the customer’s receipt shows.", isRequired: true)
        return Form(
            on: try await context.fetchAccount().accountId,
            "<p>For a payment collected outside a store. \(HelpText.recordPayment)</p>",
            fields: [reference, .makeLengthField(isRequired: false), .until] + plan)
    } perform: { context in
        let request = NewPayment(
            reference: context.form["reference"], length: try context.form.parseTimeSpan("length")?.seconds,
            until: try context.form.parseDate("until"), plan: context.form.nonEmptyValue("plan"))
        let payment = try await context.execute(Admin.recordPayment, context.id, body: request)
        return FlashMessage(at: .account(payment.accountId), message: payment.formatRecordResult(at: context.now))
    }

    static let refundPayment = FormAction("/accounts/{id}/refund", "Refund the payment", Admin.refundPayment.action) {
        context in
        let entry = try await context.fetchPaymentEntry().withoutReference
        return Form(
            on: entry.accountId, .renderConsequence(entry.endWarning, HelpText.refundPayment),
            fields: [entry.hiddenField], isIrreversible: true)
    } perform: { context in
        let payment = try await context.execute(Admin.refundPayment, body: context.fetchPaymentEntry().paymentSelector)
        return FlashMessage(at: .account(payment.accountId), message: payment.formatRefundResult(at: context.now))
    }

    static let movePayment = FormAction(
        "/accounts/{id}/move-payment/confirm", "Move the payment", Admin.transferPayment.action
    ) { context in
        let entry = try await context.fetchPaymentEntry().withoutReference
        let recipient = try await context.fetchEnteredAccount()
        return Form(
            on: entry.accountId,
            .renderConsequence(
                entry.formatTransferWarning(to: recipient.accountId.short),
                recipient.formatSubscriptionStatus(at: context.now).plain),
            fields: [entry.hiddenField, .hidden(Field.account.name, recipient.accountId.description)],
            isIrreversible: true)
    } perform: { context in
        let payment = try await context.execute(
            Admin.transferPayment, context.form[Field.account.name], body: context.fetchPaymentEntry().paymentSelector)
        return FlashMessage(at: .account(payment.accountId), message: payment.formatTransferResult(at: context.now))
    }
}

extension ReadOnlyForm {
    static let movePayment = ReadOnlyForm(
        "/accounts/{id}/move-payment", "Move the payment", Admin.transferPayment.action
    ) {
        context in
        let entry = try await context.fetchPaymentEntry().withoutReference
        return Form(
            on: entry.accountId, "<p>Which account should get what is left of the \(entry.displayText)?</p>",
            fields: [entry.hiddenField, .account], submitLabel: "Continue")
    } respond: { context in
        try await FormAction.movePayment.makeFormResponse(for: context)
    }
}

extension RequestContext {
    /// Fetches the payment by ledger entry ID. Payment references are recovery answers and must not appear in URLs.
    fileprivate func fetchPaymentEntry() async throws -> EntryDetail {
        let entry = try await fetchAccount().ledger.entries.first { $0.entryId.description == form["entry"] }
        // Reject an entry that has ended. A transferred payment keeps its reference, so a stale page could otherwise
        // end the payment on its new account.
        guard let entry, entry.source == .manual, entry.endedAt == nil else {
            throw RequestError.notFound("This account has no such payment now. It may have been refunded or moved.")
        }
        return entry
    }
}

extension EntryDetail {
    fileprivate var hiddenField: Field { .hidden("entry", entryId.description) }
    fileprivate var paymentSelector: PaymentSelector { PaymentSelector(reference: reference ?? "") }
}
