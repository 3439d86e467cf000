extension RequestError {
    /// A more specific error code, set only where `code` is too broad for a front end to suggest the next step.
    package enum Cause: String, Sendable {
        case unknownRoute = "unknown_route"
        case unknownId = "unknown_id"
        case unknownCampaign = "unknown_campaign"
        case unknownPlan = "unknown_plan"
        case unknownPromoCode = "unknown_promo_code"
        case unknownPurchase = "unknown_purchase"
        case unknownWebhook = "unknown_webhook"
        case unknownOperator = "unknown_operator"
        case unknownServiceKey = "unknown_service_key"
        case unknownPurgeConsumer = "unknown_purge_consumer"
        case badOperatorKey = "bad_operator_key"
        case providerNotSetUp = "provider_not_set_up"
        case unmatchedPayment = "unmatched_payment"
        case paymentOfAnotherAccount = "payment_of_another_account"
        case unknownKindOfAnswer = "unknown_kind_of_answer"
        case caseCodeMissing = "case_code_missing"
        case answersNeeded = "answers_needed"
    }
}
