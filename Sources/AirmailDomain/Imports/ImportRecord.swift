import AirmailAdminAPI
import AirmailWire

/// An immutable statement about one of an account's payments, from an import file or an admin.
package struct ImportRecord: Sendable {
    /// A decision about the payment in `statement`.
    package enum Decision: String, Sendable {
        /// An admin ended the payment's time at `recordedAt`.
        case ended
        /// An admin confirmed that the payment gives access forever.
        case confirmed
        /// The statement was copied to the customer's other account, and no longer applies to this one.
        case moved
    }

    /// The row without its line number and the fields that identify the customer.
    package private(set) var statement: ImportedRow
    /// The id of the provider's purchase that `statement.reference` names.
    package let purchase: String?
    package var recordedAt: Instant
    /// The insertion order, or `Int.max` if the record is not stored yet.
    package var position = Int.max
    package var decision: Decision?

    package init(_ row: ImportedRow, purchase: String?, recordedAt: Instant) {
        statement = row
        (statement.line, statement.customer) = (0, "")
        (statement.alias, statement.createdAt, statement.tokenHash) = (nil, nil, nil)
        self.purchase = purchase
        self.recordedAt = recordedAt
    }

    package var isStored: Bool { position != .max }

    package func makeDecision(_ decision: Decision?, at now: Instant) -> ImportRecord {
        var record = ImportRecord(statement, purchase: purchase, recordedAt: now)
        record.decision = decision
        return record
    }

    /// Returns one record for the expiry and one for the product, for a customer list row in which they may be
    /// different purchases.
    func splitExpiryFromProduct() -> (expiry: ImportRecord, product: ImportRecord) {
        var (expiry, product) = (self, self)
        (expiry.statement.product, expiry.statement.startsAt, product.statement.endsAt) = (nil, nil, nil)
        return (expiry, product)
    }
}

extension [ImportRecord] {
    /// The records that have not moved to another account.
    package var current: [ImportRecord] {
        let moved = Set(filter { $0.decision == .moved }.map(\.statement))
        return moved.isEmpty ? self : filter { !moved.contains($0.statement) }
    }
}

extension ImportedRow {
    /// The provider named by `store`, or `imported` for any other seller.
    package var source: Subscription.Source { Import.providers.first { $0.rawValue == store } ?? .imported }

    /// The provider's id for the subscription or order, or nil if the row has none that can be linked.
    package var reference: String? {
        guard source != .imported, let id = subscription ?? payment, source.isValidReference(id) else { return nil }
        return id.withoutRenewalSuffix
    }

    /// Whether the row describes a purchase or time, and not only a customer.
    package var hasStatement: Bool {
        origin == .transactions || endsAt != nil || isForever == true || product != nil || reference != nil
    }

    /// The product without the base plan that RevenueCat appends to a Google Play product.
    var baseProduct: String? {
        source == .googlePlay ? product?.split(separator: ":").first.map(String.init) : product
    }
}
