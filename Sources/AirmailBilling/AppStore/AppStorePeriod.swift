import AirmailDomain
import AirmailWire

/// One period of an auto-renewing subscription: the initial payment and any later payments that added seats.
struct AppStorePeriod {
    /// The maximum interval by which Apple charges a renewal early. Apple dates the charge at the start of the period.
    private static let maxEarlyChargeInterval = TimeSpan.days(1)

    private(set) var payments: [AppStorePayment]
    private(set) var expiresAt: Instant
    /// The start of the period that replaced this one. After an upgrade, this precedes `expiresAt`.
    private(set) var replacedAt: Instant?
    private var billingGraceEnd: Instant?

    var start: Instant { payments[0].purchasedAt }
    var firstTransaction: AppStoreTransaction { payments[0].primaryTransaction }
    var transactionIds: Set<String> { Set(payments.flatMap(\.transactions).map(\.id)) }
    /// The first unrevoked payment, or the first payment if all are revoked.
    var mainPayment: AppStorePayment { payments.first { $0.revokedAt == nil } ?? payments[0] }

    /// The latest revocation time, or nil unless every payment is revoked.
    var revokedAt: Instant? {
        let dates = payments.compactMap(\.revokedAt)
        return dates.count == payments.count ? dates.max() : nil
    }

    /// The end of coverage, including billing grace and ignoring refunds.
    var end: Instant {
        let covered = max(expiresAt, billingGraceEnd ?? expiresAt)
        return min(covered, replacedAt ?? covered)
    }

    /// Groups `payments` into periods, ordered so that each period replaces the previous one.
    static func makePeriods(from payments: [AppStorePayment], reports: [AppStoreReport]) -> [AppStorePeriod] {
        var periods: [AppStorePeriod] = []
        for payment in payments {
            guard let expiresAt = payment.expiresAt else { continue }
            var index = periods.count
            while index > 0, periods[index - 1].isUpgrade(ofRenewal: payment) { index -= 1 }
            if index > 0, periods[index - 1].shouldInclude(payment) {
                periods[index - 1].payments.append(payment)
                periods[index - 1].expiresAt = max(periods[index - 1].expiresAt, expiresAt)
            } else {
                periods.insert(AppStorePeriod(payments: [payment], expiresAt: expiresAt), at: index)
            }
        }
        for index in periods.indices.dropLast().reversed() {
            let next = periods[index + 1]
            periods[index].replacedAt = min(next.start, next.replacedAt ?? next.start)
        }
        addBillingGrace(to: &periods, from: reports)
        return periods
    }

    /// Returns whether this period is an upgrade purchased after `renewal` was charged, although `renewal` has the
    /// later `purchaseDate`.
    private func isUpgrade(ofRenewal renewal: AppStorePayment) -> Bool {
        renewal.primaryTransaction.isRenewal && !firstTransaction.isRenewal
            && firstTransaction.product != renewal.primaryTransaction.product
            && renewal.purchasedAt <= start + Self.maxEarlyChargeInterval && renewal.purchasedAt < expiresAt
    }

    private func shouldInclude(_ payment: AppStorePayment) -> Bool {
        payment.primaryTransaction.product == firstTransaction.product && payment.purchasedAt < expiresAt
            && (payment.expiresAt == expiresAt || payment.hasAddedSeats)
    }

    /// Assigns each billing grace to the latest period that had started when the grace was first reported. Matching
    /// uses dates because renewal info also accompanies refunds of old transactions. Expiration of the subscription
    /// ends the grace early.
    private static func addBillingGrace(to periods: inout [AppStorePeriod], from reports: [AppStoreReport]) {
        let expiries = Dictionary(
            reports.filter { $0.status == .expired }.compactMap { report in
                report.transaction.map { ($0.id, report.signedAt) }
            }, uniquingKeysWith: min)
        var reported: Set<Instant> = []
        for report in reports {
            guard let end = report.billingGraceEnd, reported.insert(end).inserted,
                let index = periods.lastIndex(where: { $0.start <= report.signedAt && $0.expiresAt < end })
            else { continue }
            periods[index].billingGraceEnd = periods[index].transactionIds.compactMap { expiries[$0] }.reduce(end, min)
        }
    }
}
