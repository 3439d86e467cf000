import AirmailAdminAPI
import AirmailWire

/// What a provider's product settings say about a product.
package enum ProductClass: Sendable, Equatable {
    case oneTime(LedgerEntry.Term)
    /// The settings have an allowlist that omits the product.
    case excluded
    case unknown

    var term: LedgerEntry.Term? { if case .oneTime(let term) = self { term } else { nil } }
}

/// One payment, derived from all of an account's records about it. The result depends on the set of records, and not on
/// their order.
package struct ImportedPayment: Sendable {
    /// The record that determines the payment's time.
    package let record: ImportRecord
    /// The time and position of the payment's first record.
    package let firstRecord: (at: Instant, position: Int)
    /// The ledger entry, with an empty period if the payment gives no time. `willRenew` is false, because it depends on
    /// the subscription's other payments.
    package private(set) var entry: LedgerEntry
    /// Whether the subscription was set to renew after this payment, or nil if no file says.
    package private(set) var renews: Bool?
    /// Whether the records leave open if the payment gives access forever. It gives no time until an admin decides.
    package let needsReview: Bool
    /// Whether an admin ended the payment's time.
    package let isEnded: Bool

    package var statement: ImportedRow { record.statement }
    package var isSetToRenew: Bool {
        renews ?? (entry.term.end.map { $0 > entry.start + TimeSpan(seconds: 1) } ?? false)
    }

    /// Derives an account's payments from all of its records.
    package static func derivePayments(
        from allRecords: [ImportRecord], classifyProduct: (Subscription.Source, String) -> ProductClass
    ) -> [ImportedPayment] {
        func classify(_ row: ImportedRow) -> ProductClass {
            row.baseProduct.map { classifyProduct(row.source, $0) } ?? .unknown
        }
        let records = allRecords.current.flatMap { record -> [ImportRecord] in
            let row = record.statement
            guard row.origin == .customerList, row.product != nil, let end = row.endsAt else { return [record] }
            let (expiry, product) = record.splitExpiryFromProduct()
            if classify(row).term != nil || row.startsAt ?? end > end { return [expiry, product] }
            // The product may be a lifetime purchase made during a subscription. The row keeps its time and plan, and
            // the product also waits for a review.
            let isBillingPeriod = row.startsAt.map { Self.isBillingPeriod(end - $0) } ?? true
            return isBillingPeriod || row.kind == .promotional || row.hasEntitlement == false
                ? [record] : [record, product]
        }
        // A payment's records without a purchase are obsolete once a record links that payment to one.
        let linkedIds = Set(records.filter { $0.purchase != nil }.compactMap(\.statement.paymentId))
        let entitledProducts = Set(records.filter { $0.statement.hasEntitlement == true }.map(\.statement.baseProduct))
        let versions = records.filter { $0.purchase != nil || $0.statement.paymentId.map(linkedIds.contains) != true }
        return Dictionary(grouping: versions, by: PaymentKey.init).values.compactMap {
            let usesEntitlements = !entitledProducts.isSubset(of: $0.map(\.statement.baseProduct))
            return ImportedPayment(versions: $0, usesEntitlements: usesEntitlements, classify: classify)
        }
        .sorted {
            ($0.entry.key ?? "", $0.record.purchase ?? "", $0.endBound) < (
                $1.entry.key ?? "", $1.record.purchase ?? "", $1.endBound
            )
        }
    }

    /// Returns whether a store sells a subscription or trial of `length`. The 3-hour tolerance covers daylight saving
    /// time and renewal delays. Each range has an extra day, because an expiry without a time is the end of its day.
    private static func isBillingPeriod(_ length: TimeSpan) -> Bool {
        let tolerance = 3 * 3600
        let (dayCount, remainder) = (length.seconds + tolerance).quotientAndRemainder(dividingBy: 86400)
        let dayCounts = [3...4, 7...8, 14...15, 28...32, 59...63, 89...93, 180...185, 365...367]
        return remainder <= 2 * tolerance && dayCounts.contains { $0.contains(dayCount) }
    }

    private init?(versions: [ImportRecord], usesEntitlements: Bool, classify: (ImportedRow) -> ProductClass) {
        let statements = versions.filter { $0.decision == nil }
        guard let record = statements.max(by: { $0.statement.isSuperseded(by: $1.statement) }) else { return nil }
        let row = record.statement
        self.record = record
        firstRecord = (
            statements.map(\.recordedAt).min() ?? record.recordedAt, statements.map(\.position).min() ?? .max
        )

        // A payment without a start date starts when it is first imported. If it had already ended, it covers its last
        // second, so that the account receives a grace period.
        var start = row.periodStart ?? min(firstRecord.at, row.endsAt.map { $0 - TimeSpan(seconds: 1) } ?? .never)
        var end: Instant? = max(start, row.endsAt ?? start)
        var isUndetermined = false
        if row.isForever == true || versions.contains(where: { $0.decision == .confirmed }) {
            end = nil
        } else if row.endsAt == nil, row.origin != .table, row.isAutoRenewable != true {
            let productClass = classify(row)
            // The newest version from a file with an entitlement column applies. Of equally new ones, true wins.
            let hasEntitlement = statements.map(\.statement).filter { $0.hasEntitlement != nil }.max {
                ($0.statedTime, $0.hasEntitlement == true ? 1 : 0) < ($1.statedTime, $1.hasEntitlement == true ? 1 : 0)
            }?.hasEntitlement
            if let length = productClass.term?.length, let purchasedAt = row.startsAt {
                (start, end) = (purchasedAt, purchasedAt + length)
            } else if let term = productClass.term {
                if term.length == nil { end = nil } else { isUndetermined = true }
            } else if row.origin == .customerList {
                isUndetermined = productClass != .excluded || hasEntitlement == true
            } else if hasEntitlement ?? (row.product == nil || row.kind == .promotional) {
                end = nil
            } else {
                let isTip = hasEntitlement == false && usesEntitlements
                isUndetermined = productClass != .excluded && !isTip && row.refundedAt == nil
            }
        }
        let endedAt = versions.filter { $0.decision == .ended && $0.statement.statedEnd >= row.statedEnd }
            .map(\.recordedAt).min()
        isEnded = endedAt != nil
        needsReview = isUndetermined && !isEnded
        // A newer customer list can set `renews` to true but not to false, because it may describe a past payment.
        let isRenewedLater =
            row.origin == .customerList
            && statements.contains { $0.statement.renewalStatus == true && $0.statement.statedTime > row.statedTime }
        renews = isEnded ? false : isRenewedLater ? true : row.renewalStatus
        entry = LedgerEntry(
            source: row.source, start: start, term: .period(until: end),
            cutOffAt: [row.refundedAt, endedAt].compactMap(\.self).min(), earnsGrace: row.kind != .trial,
            key: PaymentKey(record).ledgerKey,
            products: Set([row.baseProduct, row.product].compactMap(\.self)).sorted(),
            plan: row.plan)
        entry.isUnpaid = row.kind == .promotional || row.kind == .familyShared
    }

    /// Returns whether the two payments give the same time, plan and renewal status.
    package func hasSameEffect(as other: ImportedPayment) -> Bool {
        var otherEntry = other.entry
        otherEntry.id = entry.id
        return entry == otherEntry && renews == other.renews && needsReview == other.needsReview
    }

    private var endBound: Instant { entry.term.end ?? .never }
}

extension [ImportedPayment] {
    /// The payment that determines whether a subscription renews. The order of unexpired payments without a start date
    /// is unknown, so one that renews takes precedence.
    package var latest: ImportedPayment? {
        let lastImportTime = map(\.record.recordedAt).max() ?? .never
        func makeSortKey(_ payment: ImportedPayment) -> (Instant, Int, Int, String) {
            let time = payment.statement.periodStart ?? Swift.min(payment.entry.term.end ?? .never, lastImportTime)
            return (time, payment.isSetToRenew ? 1 : 0, payment.renews == false ? 0 : 1, payment.entry.key ?? "")
        }
        return self.max { makeSortKey($0) < makeSortKey($1) }
    }

    /// Groups payments that have no purchase by subscription. Each seller, file type and product renews separately.
    package func groupBySubscription() -> [[ImportedPayment]] {
        let groups = Dictionary(grouping: self) { payment -> [String?] in
            let row = payment.statement
            // A customer list's product without an expiry must not supersede the subscription in the same row.
            let origin = row.origin == .customerList && row.endsAt == nil ? nil : row.origin.rawValue
            return [origin, row.store, row.seller, row.unlinkedSubscription, row.baseProduct]
        }
        return [[ImportedPayment]](groups.values)
    }
}
