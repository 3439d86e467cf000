import AirmailWire

extension Admin {
    package static let grantTime = AdminOperation<GrantTerms, GrantResponse>(
        "POST", "/accounts/{id}/grants", .change("promo.grant", role: .support), on: .account, status: 201)
    package static let showGrant = AdminOperation<NoContent, EntryDetail>(
        "GET", "/grants/{id}", .read("promo.show"), on: .grant)
    package static let revokeGrant = AdminOperation<NoContent, GrantResponse>(
        "POST", "/grants/{id}/revoke", .change("promo.revoke", role: .support), on: .grant)
    package static let splitAccount = AdminOperation<NoContent, SplitResponse>(
        "POST", "/accounts/{id}/split", .change("account.split", role: .support), on: .account, status: 201)
    package static let advanceCampaign = AdminOperation<CampaignBatchRequest, CampaignProgress>(
        "POST", "/campaigns/grant", .change("promo.campaign", role: .admin))
    /// The dry run is a separate operation so that the audit trail does not record it as a grant.
    package static let dryRunCampaign = AdminOperation<CampaignBatchRequest, CampaignProgress>(
        "POST", "/campaigns/dry-run", .read("promo.campaign_dry_run"))
    package static let revokeCampaign = AdminOperation<CampaignRevocation, RevocationProgress>(
        "POST", "/campaigns/revoke", .change("promo.campaign_revoke", role: .admin))
    package static let listCampaigns = AdminOperation<NoContent, CampaignList>(
        "GET", "/campaigns", .read("promo.campaign_list"))
    package static let createPromoCodes = AdminOperation<NewPromoCodes, IssuedPromoCodes>(
        "POST", "/promo-codes", .change("promo_code.create", role: .admin), status: 201)
    package static let listPromoCodes = AdminOperation<NoContent, PromoCodeList>(
        "GET", "/promo-codes", .read("promo_code.list"))
    package static let disablePromoCodes = AdminOperation<PromoCodeSelector, DisabledPromoCodes>(
        "POST", "/promo-codes/disable", .change("promo_code.disable", role: .admin))
    package static let redeemPromoCode = AdminOperation<PromoRedemption, GrantResponse>(
        "POST", "/accounts/{id}/redemptions", .change("promo_code.redeem", role: .support), on: .account)
    package static let recordPayment = AdminOperation<NewPayment, PaymentDetail>(
        "POST", "/accounts/{id}/payments", .change("payment.record", role: .admin), on: .account)
    package static let showPayment = AdminOperation<NoContent, PaymentDetail>(
        "GET", "/payments", .read("payment.show"))
    package static let refundPayment = AdminOperation<PaymentSelector, PaymentDetail>(
        "POST", "/payments/refund", .change("payment.refund", role: .admin))
    package static let transferPayment = AdminOperation<PaymentSelector, PaymentDetail>(
        "POST", "/accounts/{id}/payment-transfers", .change("payment.transfer", role: .admin), on: .account)
    package static let listPlans = AdminOperation<NoContent, PlanList>("GET", "/plans", .read("plan.list"))
    package static let setPlan = AdminOperation<NewPlan, PlanChange>(
        "POST", "/plans", .change("plan.set", role: .admin))
    package static let removePlan = AdminOperation<PlanSelector, PlanChange>(
        "POST", "/plans/remove", .change("plan.remove", role: .admin))
    package static let applyPlans = AdminOperation<PlanBatchRequest, PlanProgress>(
        "POST", "/plans/apply", .change("plan.apply", role: .admin))
}
