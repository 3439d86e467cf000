import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let payment = Command(
        "payment", "Record payments received outside a payment provider",
        details: "A payment's reference can be used to find its account, and as an answer in a recovery case.",
        subcommands: [paymentRecord, paymentRefund, paymentTransfer])

    private static let reference = Argument("REFERENCE", "The reference that the payment was recorded with")

    private static let paymentRecord = Command(
        "record", "Record a payment and add the time that it bought",
        details: HelpText.recordPayment,
        example: "payment record 3f2a9c1e --reference INV-7 --for 1y --reason Bank",
        takes: Argument.account, Option("reference", "TEXT", "The reference on the customer's receipt"),
        OneOf(TermsArgument.length, TermsArgument.until), Option.plan, ReasonOptions.input
    ) { console, id, reference, termsArgument, plan, options in
        let admin = try console.makeAdminClient()
        try termsArgument.length?.confirmAmbiguousUnit(on: console, yes: options.yes)
        let request = NewPayment(
            reference: reference, length: termsArgument.terms.length, until: termsArgument.terms.until, plan: plan)
        let payment = try await admin.send(Admin.recordPayment, id, body: request, reason: options.reason)
        return Report(json: payment, text: console.wrapParagraph(payment.formatRecordResult(at: admin.now)))
    }

    private static let paymentRefund = Command(
        "refund", "Record a refund and end the payment's time", details: HelpText.refundPayment,
        example: "payment refund INV-7 --reason 'Ticket 4411'", takes: reference, ReasonOptions.input
    ) { console, reference, options in
        let admin = try console.makeAdminClient()
        if !options.yes {
            try console.confirm(await admin.fetchLedgerEntry(forPayment: reference).endWarning, yes: false)
        }
        let payment = try await admin.send(
            Admin.refundPayment, body: PaymentSelector(reference: reference), reason: options.reason)
        return Report(json: payment, text: console.wrapParagraph(payment.formatRefundResult(at: admin.now)))
    }

    private static let paymentTransfer = Command(
        "transfer", "Transfer a payment's remaining time to another account",
        example: "payment transfer INV-7 3f2a9c1e --reason 'Wrong account'",
        takes: reference, Argument.account, ReasonOptions.input
    ) { console, reference, id, options in
        let admin = try console.makeAdminClient()
        if !options.yes {
            try console.confirm(
                await admin.fetchLedgerEntry(forPayment: reference).formatTransferWarning(to: id), yes: false)
        }
        let payment = try await admin.send(
            Admin.transferPayment, id, body: PaymentSelector(reference: reference), reason: options.reason)
        return Report(json: payment, text: console.wrapParagraph(payment.formatTransferResult(at: admin.now)))
    }
}

extension AdminClient {
    fileprivate func fetchLedgerEntry(forPayment reference: String) async throws -> EntryDetail {
        try await send(Admin.showPayment, query: ["reference": reference]).entry
    }
}
