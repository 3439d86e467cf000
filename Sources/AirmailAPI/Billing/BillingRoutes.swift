import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire

extension Route {
    static let providers: [Route] = [
        .makeNotificationRoute("/v1/providers/app-store", from: .appStore),
        .makeNotificationRoute("/v1/providers/google-play", from: .googlePlay),
        .makeNotificationRoute("/v1/providers/stripe", from: .stripe),
    ]

    static let purchases = [
        Route("POST", "/v1/purchases/app-store") { request in
            let caller = try request.makeDeviceCall()
            let purchase: AppStorePurchase = try request.decodeBody()
            return SubscriptionResponse(
                subscription: try await request.service.purchases.restorePurchase(
                    as: caller, proof: purchase.signedTransaction, from: .appStore,
                    transfer: purchase.transfer == true))
        },
        Route("POST", "/v1/purchases/google-play") { request in
            let caller = try request.makeDeviceCall()
            let purchase: GooglePlayPurchase = try request.decodeBody()
            return SubscriptionResponse(
                subscription: try await request.service.purchases.restorePurchase(
                    as: caller, proof: purchase.purchaseToken, product: purchase.productId, from: .googlePlay,
                    transfer: purchase.transfer == true))
        },
    ]

    static let adminBilling: [Route] = [
        .admin(Admin.listFetchJobs) { try await $0.service.fetchJobs.listJobs(for: $0.call) },
        .admin(Admin.dropFetchJob) { try await $0.service.fetchJobs.dropJob($0.decodeBody(), as: $0.call) },
        .admin(Admin.listProviders) { try await $0.service.purchases.listProviders(for: $0.call) },
        .admin(Admin.listUnmatched) {
            try await $0.service.purchases.listUnmatchedPayments(for: $0.call, page: $0.request.parsePage())
        },
        .admin(Admin.dismissPurchase) { try await $0.service.purchases.dismissPurchase(as: $0.call, $0.decodeBody()) },
        .admin(Admin.reconcile) { try await $0.service.reconciliation.fetchHistory($0.decodeBody(), as: $0.call) },
        .admin(Admin.linkPurchase) { try await $0.service.purchases.linkPurchase(as: $0.call, $0.decodeBody()) },
    ]
}
