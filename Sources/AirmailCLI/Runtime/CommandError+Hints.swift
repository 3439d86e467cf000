import AirmailDomain
import CommandLineKit

extension CommandError {
    /// Creates an error from a rejected request and appends a hint that names the relevant command. The CLI adds the
    /// hint because server messages do not refer to commands.
    init(requestErrorCode code: String, _ detail: String, cause: RequestError.Cause?, subject: String?) {
        let hint = cause.map { Self.makeHint(for: $0, subject: subject) } ?? Self.hintsByErrorCode[code]
        self.init(code, [detail, hint].compactMap { $0 }.joined(separator: " "))
    }

    private static let hintsByErrorCode = [
        "case_code_wrong": "`airmail account find CODE` finds the case that a code belongs to.",
        "last_admin": "To proceed anyway, add --last-admin.",
        "migrations_pending": "Run `airmail migrate`.",
        "purchase_in_use": "To transfer the purchase, add --transfer.",
        "recovery_already_approved": "If its code was lost, run `airmail recovery reissue`.",
        "recovery_already_verified": "`airmail recovery show` has its next step.",
        "recovery_changed": "Read it again with `airmail recovery show`.",
        "recovery_not_completed": "`airmail recovery deny` closes an open case.",
        "recovery_not_undoable": "`airmail account freeze` blocks all access to the data.",
        "recovery_unapproved": "Run `airmail recovery approve`.",
        "recovery_waiting": "To skip the waiting period, add --waive-wait.",
    ]

    private static func makeHint(for cause: RequestError.Cause, subject: String?) -> String {
        switch cause {
        case .unknownRoute: "Check that the address is the internal listener, and that the server runs this version."
        case .unknownId: "`airmail account find` accepts any type of id."
        case .unknownCampaign: "`airmail promo campaign-list` lists the campaigns."
        case .unknownPlan: "`airmail plan list` lists the plans."
        case .unknownPromoCode: "`airmail promo-code list` lists the codes."
        case .unknownPurchase: "See `airmail billing unmatched`, or run `airmail billing reconcile`."
        case .unknownWebhook: "`airmail webhook list` lists the webhook ids."
        case .unknownOperator: "`airmail operator list` lists the operators."
        case .unknownServiceKey: "`airmail service-key list` lists the service keys."
        case .unknownPurgeConsumer: "`airmail purge-consumer list` lists the consumers."
        case .badOperatorKey: "An admin creates a key with `airmail operator add`. Then run `airmail login`."
        case .providerNotSetUp: "`airmail billing status` lists the configured providers."
        case .unmatchedPayment:
            "Once you know the customer's account, link it: `airmail billing link \(subject ?? "PURCHASE") ID --reason TEXT`"
        case .paymentOfAnotherAccount: "`airmail payment transfer` moves it."
        case .unknownKindOfAnswer: "`airmail recovery show` lists the kinds."
        case .caseCodeMissing: "Pass the code with --case-code."
        case .answersNeeded: "Run `airmail recovery verify` first."
        }
    }
}
