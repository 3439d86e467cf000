import AirmailAdminAPI
import AirmailWire

/// Identifies a payment within an account. Records with equal keys are versions of one payment.
struct PaymentKey: Hashable {
    private let origin: ImportedRow.Origin
    private let source: Subscription.Source
    private let seller: String?
    private let purchase: String?
    /// The store's id for the payment, with Stripe's renewal number.
    private var payment: [String] = []
    /// Identifies a payment that has no id: its time, plan and subscription.
    private var description: [String?] = []
    /// Set only without a purchase, because other stores may use one payment id for all products on an invoice.
    private let product: String?
    private let isOpenEnded: Bool

    init(_ record: ImportRecord) {
        let row = record.statement
        (origin, source, seller, purchase) = (row.origin, row.source, row.seller, record.purchase)
        product = purchase == nil ? row.baseProduct : nil
        isOpenEnded = row.isForever == true || origin == .customerList && row.endsAt == nil
        if let id = row.paymentId {
            payment = Array(id.dropFirst())
        } else {
            let time = origin == .transactions ? row.startsAt ?? row.endsAt : nil
            description = [time.map { "\($0.seconds)" }, row.plan, purchase == nil ? row.unlinkedSubscription : nil]
        }
    }

    /// The key of the payment's ledger entry. For a store purchase, it equals the key that the provider derives.
    var ledgerKey: String {
        let name = payment.isEmpty ? ["imported"] + description + [origin == .customerList ? "list" : nil] : payment
        return (seller.map { "\($0):" } ?? "") + (name + [product]).compactMap(\.self).joined(separator: "/")
    }
}

extension ImportedRow {
    /// The store, the payment id and, for Stripe, the renewal number. Nil if the row has no payment id.
    var paymentId: [String]? {
        payment.map { [store ?? "", $0] + (source == .stripe ? renewalNumber.map { ["\($0)"] } ?? [] : []) }
    }

    /// The name of the seller, unless it is a provider.
    var seller: String? {
        if kind == .promotional { return "promotional" }
        return source == .imported ? store ?? (origin == .table ? "table" : nil) : nil
    }

    var unlinkedSubscription: String? { kind == .promotional || isAutoRenewable == false ? nil : subscription }
    /// In a customer list, `startsAt` need not belong to the period that ends at `endsAt`.
    package var periodStart: Instant? { origin == .customerList ? nil : startsAt }
    var statedEnd: Instant { isForever == true ? .never : endsAt ?? Instant(seconds: 0) }
    var statedTime: Int { statedAt?.seconds ?? -1 }

    /// Whether the row says that the subscription renews, or nil if it does not say.
    var renewalStatus: Bool? {
        if renews == false || kind == .promotional || isForever == true { return false }
        return switch origin {
        case .table: reference == nil ? false : nil
        case .customerList: endsAt == nil ? false : renews
        case .transactions: isAutoRenewable ?? (endsAt == nil ? false : nil)
        }
    }

    /// Returns whether `other` takes precedence among the versions of one payment. Only a newer version of a
    /// transaction can shorten a period, so an outdated file removes no time.
    func isSuperseded(by other: ImportedRow) -> Bool {
        func makeSortKey(_ row: ImportedRow) -> (Int, Int, Instant, Int, Int) {
            (
                row.origin == .transactions ? row.statedTime : 0, row.refundedAt?.seconds ?? -1, row.statedEnd,
                row.statedTime, row.renewalStatus.map { $0 ? 2 : 0 } ?? 1
            )
        }
        let (key, otherKey) = (makeSortKey(self), makeSortKey(other))
        guard key == otherKey else { return key < otherKey }
        // Of otherwise equal versions, the one from the export with more columns wins. Comparing the text makes the order
        // total.
        let (text, otherText) = ("\(self)", "\(other)")
        return (text.utf8.count, text) < (otherText.utf8.count, otherText)
    }
}
