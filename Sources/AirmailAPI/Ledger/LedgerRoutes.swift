import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

extension Route {
    static let promoCodes: [Route] = [
        Route("POST", "/v1/promo-codes/redeem") {
            try await $0.service.promoCodes.redeemCode(as: $0.makeDeviceCall(), $0.decodeBody())
        }
    ]

    static let adminLedger: [Route] = [
        .admin(Admin.grantTime) { try await $0.service.grants.grantTime(as: $0.call, $0.decodeBody()) },
        .admin(Admin.showGrant) { try await $0.service.grants.fetchGrant(for: $0.call) },
        .admin(Admin.revokeGrant) { try await $0.service.grants.revokeGrant(as: $0.call) },
        .admin(Admin.splitAccount) { try await $0.service.grants.splitAccount(as: $0.call) },
        .admin(Admin.advanceCampaign) { try await $0.service.campaigns.grantBatch(as: $0.call, $0.decodeBody()) },
        .admin(Admin.dryRunCampaign) {
            try await $0.service.campaigns.grantBatch(as: $0.call, $0.decodeBody(), isDryRun: true)
        },
        .admin(Admin.revokeCampaign) { try await $0.service.campaigns.revokeBatch(as: $0.call, $0.decodeBody()) },
        .admin(Admin.listCampaigns) {
            try await $0.service.campaigns.listCampaigns(for: $0.call, page: $0.request.parsePage())
        },
        .admin(Admin.createPromoCodes) { try await $0.service.promoCodes.createCodes(as: $0.call, $0.decodeBody()) },
        .admin(Admin.listPromoCodes) {
            try await $0.service.promoCodes.listCodes(for: $0.call, page: $0.request.parsePage())
        },
        .admin(Admin.disablePromoCodes) { try await $0.service.promoCodes.disableCodes(as: $0.call, $0.decodeBody()) },
        .admin(Admin.redeemPromoCode) { try await $0.service.promoCodes.redeemCode(as: $0.call, $0.decodeBody()) },
        .admin(Admin.recordPayment) { try await $0.service.manualPayments.recordPayment(as: $0.call, $0.decodeBody()) },
        .admin(Admin.showPayment) {
            try await $0.service.manualPayments.fetchPayment(
                for: $0.call, PaymentSelector(reference: $0.request.queryValue("reference") ?? ""))
        },
        .admin(Admin.refundPayment) { try await $0.service.manualPayments.refundPayment(as: $0.call, $0.decodeBody()) },
        .admin(Admin.transferPayment) {
            try await $0.service.manualPayments.transferPayment(as: $0.call, $0.decodeBody())
        },
        .admin(Admin.listPlans) { try await $0.service.plans.listPlans(for: $0.call) },
        .admin(Admin.setPlan) { try await $0.service.plans.setPlan(as: $0.call, $0.decodeBody()) },
        .admin(Admin.removePlan) { try await $0.service.plans.removePlan(as: $0.call, $0.decodeBody()) },
        .admin(Admin.applyPlans) { try await $0.service.plans.applyPlans(as: $0.call, $0.decodeBody()) },
    ]
}
