import AirmailDomain
import AirmailWire

/// One payment. Apple can report it under several transaction ids, which share a `webOrderLineItemId`.
struct AppStorePayment {
    /// The newest version of each transaction, in purchase order.
    private(set) var transactions: [AppStoreTransaction]
    /// The last element of `transactions`. Its id is the ledger entry's key.
    private(set) var primaryTransaction: AppStoreTransaction

    var purchasedAt: Instant { transactions[0].purchasedAt }
    var expiresAt: Instant? { transactions.compactMap(\.expiresAt).max() }
    var hasAddedSeats: Bool { transactions.contains(where: \.hasAddedSeats) }

    /// The earliest revocation time among `transactions`, ignoring revocations that precede a refund reversal on any of
    /// them.
    var revokedAt: Instant? {
        let reversal = transactions.compactMap(\.reversedInVersion).max() ?? .min
        return transactions.filter { $0.version >= reversal }.compactMap(\.revokedAt).min()
    }

    /// Groups transactions into payments, in purchase order. The newest version of each transaction is used, and a
    /// revoked version wins a tie.
    static func makePayments(from reports: [AppStoreReport]) -> [AppStorePayment] {
        func makeSortKey(for version: AppStoreTransaction) -> (Int, Int) {
            (version.version, version.revokedAt == nil ? 0 : 1)
        }
        let newest = Dictionary(reports.compactMap(\.transaction).map { ($0.id, $0) }) { one, other in
            var newer = makeSortKey(for: one) > makeSortKey(for: other) ? one : other
            newer.reversedInVersion = [one, other].compactMap(\.reversedInVersion).max()
            return newer
        }
        var payments: [AppStorePayment] = []
        var indexByLineItem: [String: Int] = [:]
        for transaction in newest.values.sorted(by: { $0.isEarlier(than: $1) }) {
            if let index = transaction.lineItem.flatMap({ indexByLineItem[$0] }),
                payments[index].isSamePayment(transaction)
            {
                payments[index].transactions.append(transaction)
                payments[index].primaryTransaction = transaction
            } else {
                if let item = transaction.lineItem { indexByLineItem[item] = payments.count }
                payments.append(AppStorePayment(transactions: [transaction], primaryTransaction: transaction))
            }
        }
        return payments
    }

    /// Returns whether `other` belongs to this payment. Added seats are charged and refunded separately, even if they
    /// share a `webOrderLineItemId`.
    private func isSamePayment(_ other: AppStoreTransaction) -> Bool {
        guard other.product == primaryTransaction.product, let expiresAt, other.purchasedAt < expiresAt else {
            return false
        }
        return other.purchasedAt == purchasedAt || !(hasAddedSeats || other.hasAddedSeats)
    }
}
