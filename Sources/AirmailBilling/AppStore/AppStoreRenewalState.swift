import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// A subscription's state in its latest period. The state is `ended` only if Apple reported the end of that period.
struct AppStoreRenewalState {
    private(set) var state = PurchaseState.unknown
    private(set) var isDeclined = false
    /// The time when a price increase began to await the customer's consent.
    private(set) var priceConsentPendingSince: Instant?

    init(in period: AppStorePeriod, reports: [AppStoreReport]) {
        let ids = period.transactionIds
        let activeState: PurchaseState = period.firstTransaction.isFreeTrial ? .trialing : .active
        for report in reports {
            let isForPeriod = report.transaction.map { ids.contains($0.id) } ?? (report.signedAt >= period.start)
            guard isForPeriod || report.signedAt >= period.start else { continue }
            if report.renewal != nil {
                priceConsentPendingSince = report.awaitsPriceConsent ? priceConsentPendingSince ?? report.signedAt : nil
            }
            switch report.status {
            case .active:
                state = activeState
                isDeclined = false
            case .billingRetry:
                state = .pastDue
                isDeclined = true
            case .expired: if isForPeriod { state = .ended }
            case .other: state = .unknown
            case .revoked: if report.isSetToRenew { state = activeState }
            case nil: if state == .unknown, report.renewal != nil { state = activeState }
            }
            if isForPeriod, Self.isTerminalReport(report, forRevoked: period) { state = .ended }
        }
        if state == .ended { priceConsentPendingSince = nil }
    }

    /// Returns whether `report` shows that the subscription ended with the revoked `period`. Apple may not send
    /// `EXPIRED` after a revocation.
    ///
    /// A revocation ends the subscription only if the purchase is shared, auto-renewal is off, a bundle switch caused
    /// the revocation, or `billingRetryDuration` has passed since `period` expired.
    private static func isTerminalReport(_ report: AppStoreReport, forRevoked period: AppStorePeriod) -> Bool {
        guard let revokedAt = period.revokedAt, report.signedAt >= revokedAt else { return false }
        // A status other than `revoked` means that added seats or a later period, not yet reported to Airmail, are
        // still active.
        guard report.status == nil || report.status == .revoked else { return false }
        return period.firstTransaction.isShared || period.firstTransaction.isRevokedByBundleSwitch
            || report.isSetNotToRenew
            || report.status == .revoked && report.signedAt > period.expiresAt + billingRetryDuration
    }

    private static let billingRetryDuration = TimeSpan.days(60)
}
