import AirmailWire

extension Admin {
    package static let listProviders = AdminOperation<NoContent, ProviderList>(
        "GET", "/billing/providers", .read("billing.status"))
    package static let listFetchJobs = AdminOperation<NoContent, FetchJobList>(
        "GET", "/billing/jobs", .read("billing.jobs"))
    package static let dropFetchJob = AdminOperation<FetchJobReference, FetchJobReference>(
        "POST", "/billing/jobs/drop", .change("billing.drop_job", role: .admin))
    package static let listUnmatched = AdminOperation<NoContent, UnmatchedPayments>(
        "GET", "/billing/unmatched", .read("billing.unmatched"))
    package static let dismissPurchase = AdminOperation<PurchaseDismissalRequest, DismissedPurchase>(
        "POST", "/billing/dismissals", .change("billing.dismiss", role: .admin))
    package static let reconcile = AdminOperation<ReconciliationRequest, Reconciliation>(
        "POST", "/billing/reconciliations", .change("billing.reconcile", role: .admin))
    package static let linkPurchase = AdminOperation<PurchaseLinkRequest, LinkedPurchase>(
        "POST", "/accounts/{id}/purchases", .change("billing.link", role: .admin), on: .account)
}
