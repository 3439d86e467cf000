import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Derives a purchase from its transactions, renewal info and status. Few rules depend on the notification type, so
/// types that Apple adds later need no special handling.
extension AppStore {
    package func derivePurchase(from messages: [ProviderMessage]) throws(MessageParseError) -> Purchase {
        let reports = try AppStoreReport.parseReports(from: messages)
        let payments = AppStorePayment.makePayments(from: reports)
        let periods = AppStorePeriod.makePeriods(from: payments, reports: reports)
        let oneTimePayments = payments.filter { $0.expiresAt == nil }

        var purchase = Purchase(claims: Self.makeClaims(from: periods.flatMap(\.payments) + oneTimePayments))
        purchase.predecessor =
            payments.flatMap(\.transactions).compactMap { transaction in
                transaction.previousPurchaseId.map { Purchase.Predecessor(id: $0, replacedAt: transaction.purchasedAt) }
            }.first
        purchase.isShared = payments.last?.primaryTransaction.isShared == true
        purchase.isSandbox = messages.contains { $0.purchase?.hasPrefix("sandbox-") == true }
        Self.addReferences(of: payments, in: messages, to: &purchase)
        for payment in oneTimePayments {
            let term = products.term(
                of: payment.primaryTransaction.product, quantity: payment.primaryTransaction.quantity)
            let entry = makeEntry(for: payment, term: term)
            if term == nil { purchase.withholdTime(.listedTerm, of: entry) }
            purchase.entries.append(entry)
            purchase.incidents += Self.makeRevocationIncidents(for: payment, hasUnrevokedPayments: false)
        }
        var hasPaid = false
        for period in periods {
            hasPaid = hasPaid || !period.firstTransaction.isFreeTrial && period.revokedAt == nil
            for payment in period.payments {
                let term = LedgerEntry.Term.period(until: max(payment.purchasedAt, period.end))
                let isListed = products.includes(payment.primaryTransaction.product)
                var entry = makeEntry(for: payment, term: isListed ? term : nil)
                if !isListed { purchase.withholdTime(.term(term), of: entry) }
                entry.earnsGrace = entry.earnsGrace || hasPaid
                purchase.entries.append(entry)
                purchase.incidents += Self.makeRevocationIncidents(
                    for: payment, hasUnrevokedPayments: period.revokedAt == nil)
            }
        }
        let subscribed = Set(periods.flatMap(\.payments).map(\.primaryTransaction.product))
        purchase.unlistedProducts = subscribed.filter { !products.includes($0) }.sorted()
        if let latest = periods.last {
            applyRenewalState(in: latest, from: reports, to: &purchase)
        } else if !oneTimePayments.isEmpty {
            purchase.state = .ended
        }
        purchase.incidents.sort { $0.at < $1.at }
        return purchase
    }

    /// `term` is nil for a product that grants no subscription time.
    private func makeEntry(for payment: AppStorePayment, term: LedgerEntry.Term?) -> LedgerEntry {
        LedgerEntry(
            source: source, start: payment.purchasedAt, term: term ?? .period(until: payment.purchasedAt),
            cutOffAt: payment.revokedAt, earnsGrace: !payment.primaryTransaction.isFreeTrial,
            isSandbox: payment.primaryTransaction.isSandbox,
            key: payment.primaryTransaction.id, products: [payment.primaryTransaction.product])
    }

    private func applyRenewalState(
        in period: AppStorePeriod, from reports: [AppStoreReport], to purchase: inout Purchase
    ) {
        let renewalState = AppStoreRenewalState(in: period, reports: reports)
        let key = period.mainPayment.primaryTransaction.id
        let renewal = reports.last { $0.renewal != nil }
        let grantsTime = products.includes(period.firstTransaction.product)
        let nextProductGrantsTime = renewal?.nextProduct.map(products.includes)
        purchase.state = renewalState.state
        if !grantsTime {
            purchase.problem =
                "The product \(period.firstTransaction.product) gives no time, since AIRMAIL_APP_STORE_PRODUCTS does not list it."
        }
        if renewalState.isDeclined {
            purchase.incidents.append(.init(.declinedPayment, at: period.expiresAt, reference: key))
        }
        if let since = renewalState.priceConsentPendingSince {
            purchase.incidents.append(.init(.priceRise, at: since, reference: key))
        }

        guard renewal?.isSetToRenew == true, purchase.state != .ended, renewalState.priceConsentPendingSince == nil
        else { return }
        purchase.renewsAt = period.expiresAt
        guard grantsTime, nextProductGrantsTime != false,
            let index = purchase.entries.lastIndex(where: { $0.key == key })
        else { return }
        purchase.entries[index].willRenew = true
    }

    /// Returns the account ids that `payments` specify in `appAccountToken`, as claims. Renewals, and plan changes or
    /// resubscriptions in the App Store's settings, keep the previous token. Only a purchase with a new token shows
    /// that the customer selected an account.
    private static func makeClaims(from payments: [AppStorePayment]) -> [Purchase.Claim] {
        var claims: [Purchase.Claim] = []
        // A new `appAccountToken` can first appear on a renewal if the purchase that set it was missed. That renewal
        // does not count as an account selection.
        var selectedAccount: ID<Account>?
        for transaction in payments.flatMap(\.transactions) {
            guard let account = transaction.account else { continue }
            let isFresh =
                transaction.isCustomerInitiated && (account != selectedAccount || account != claims.last?.account)
            if isFresh || selectedAccount == nil { selectedAccount = account }
            claims.append(
                .init(
                    account: account, at: transaction.purchasedAt, isNewPurchase: isFresh,
                    isCustomerInitiated: transaction.isCustomerInitiated))
        }
        return claims
    }

    private static func addReferences(
        of payments: [AppStorePayment], in messages: [ProviderMessage], to purchase: inout Purchase
    ) {
        let orders = Dictionary(grouping: messages.filter { $0.body["orderId"] != nil }) {
            $0.body["transaction"]?["transactionId"]?.string
        }
        for payment in payments {
            for transaction in payment.transactions {
                let orderIds = orders[transaction.id, default: []].compactMap { $0.body["orderId"]?.string }
                purchase.references[payment.primaryTransaction.id, default: []] +=
                    [transaction.id, transaction.originalId] + orderIds
                if transaction.id != payment.primaryTransaction.id {
                    purchase.aliases[transaction.id] = payment.primaryTransaction.id
                }
            }
        }
    }

    private static func makeRevocationIncidents(for payment: AppStorePayment, hasUnrevokedPayments: Bool)
        -> [PurchaseIncident]
    {
        let main = payment.primaryTransaction
        guard let revokedAt = payment.revokedAt else {
            return main.hasRefundedSeats ? [.init(.partialRefund, at: main.signedAt, reference: main.id)] : []
        }
        let kind: PurchaseIncident.Kind =
            main.isShared ? .sharingEnded : hasUnrevokedPayments ? .partialRefund : .refund
        return [.init(kind, at: revokedAt, reference: main.id)]
    }
}
