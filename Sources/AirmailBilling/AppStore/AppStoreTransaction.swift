import AirmailDomain
import AirmailWire

/// One version of one transaction: a first purchase, a renewal or an upgrade.
struct AppStoreTransaction {
    let id: String
    let purchaseId: String
    let product: String
    let purchasedAt: Instant
    /// The `signedDate` in milliseconds. A higher version supersedes a lower one.
    let version: Int
    /// The `version` of the latest `REFUND_REVERSED` notification for this transaction.
    var reversedInVersion: Int?
    private let fields: JSONValue

    init(_ fields: JSONValue) throws(RequestError) {
        guard let id = fields["transactionId"]?.string, let purchaseId = fields.purchaseId,
            let product = fields["productId"]?.string, let purchasedAt = Instant(milliseconds: fields["purchaseDate"])
        else {
            throw .messageUnreadable(
                "A transaction needs a transactionId, an originalTransactionId, a productId and a purchaseDate.")
        }
        // Ignoring a malformed date would lose paid time or a refund.
        for name in ["expiresDate", "revocationDate"] where fields[name] ?? .null != .null {
            guard fields[name]?.milliseconds != nil else { throw .messageUnreadable("\(name) is not a timestamp.") }
        }
        self.id = id
        self.purchaseId = purchaseId
        self.product = product
        self.purchasedAt = purchasedAt
        self.fields = fields
        version = fields["signedDate"]?.milliseconds ?? 0
    }

    var originalId: String { fields["originalTransactionId"]?.string ?? id }
    /// The purchase that this one replaced, after a switch to or from a bundle or a migration to Advanced Commerce.
    var previousPurchaseId: String? {
        fields["previousOriginalTransactionId"]?.string.map { isSandbox ? "sandbox-\($0)" : $0 }
    }
    /// Whether Apple revoked the transaction because the customer switched to or from a bundle.
    var isRevokedByBundleSwitch: Bool { fields["revocationReason"]?.integer == 2 }
    /// The expiration time. Only auto-renewing subscriptions have one.
    var expiresAt: Instant? { Instant(milliseconds: fields["expiresDate"]) }
    /// The time when the transaction was refunded or Family Sharing ended.
    var revokedAt: Instant? { Instant(milliseconds: fields["revocationDate"]) }
    var account: ID<Account>? { fields["appAccountToken"]?.string.flatMap { ID($0) } }
    var quantity: Int { fields["quantity"]?.integer ?? 1 }
    var isSandbox: Bool { fields.isSandbox }
    var isFreeTrial: Bool { fields["offerDiscountType"]?.string == "FREE_TRIAL" }
    /// Whether a family member or an organization pays for the transaction.
    var isShared: Bool { ["FAMILY_SHARED", "ASSIGNED"].contains(fields["inAppOwnershipType"]?.string) }
    var signedAt: Instant { Instant(seconds: version / 1000) }
    var lineItem: String? { fields["webOrderLineItemId"]?.string }
    /// Whether seats were added in this period. Apple marks every transaction of the period, including the first.
    var hasAddedSeats: Bool { fields["additionalTransactionReason"]?.string == "SEAT_ADDITION" }
    var hasRefundedSeats: Bool { fields["multiSeatInfo"]?["revokedSeatQuantity"]?.integer ?? 0 > 0 }
    var isRenewal: Bool { fields["transactionReason"]?.string == "RENEWAL" }
    /// Whether the customer initiated the transaction, as opposed to an automatic renewal.
    var isCustomerInitiated: Bool { fields["transactionReason"]?.string.map { $0 == "PURCHASE" } ?? (id == originalId) }

    func isEarlier(than other: AppStoreTransaction) -> Bool {
        (fields["purchaseDate"]?.milliseconds ?? 0, id.count, id)
            < (other.fields["purchaseDate"]?.milliseconds ?? 0, other.id.count, other.id)
    }
}

extension JSONValue {
    /// The purchase id of a transaction or renewal info. Sandbox ids are prefixed because they can collide with
    /// production ids.
    var purchaseId: String? { self["originalTransactionId"]?.string.map { isSandbox ? "sandbox-\($0)" : $0 } }

    fileprivate var isSandbox: Bool { self["environment"]?.string == AppStore.Environment.sandbox.rawValue }

    /// An Apple timestamp rounded down to whole milliseconds, or nil outside the years 1970 to 9999, which prevents
    /// overflow.
    var milliseconds: Int? {
        let whole = if case .number(let number) = self { Int(exactly: number.rounded(.down)) } else { integer }
        return whole.flatMap { (0..<253_402_300_800_000).contains($0) ? $0 : nil }
    }
}

extension Instant {
    init?(milliseconds value: JSONValue?) {
        guard let milliseconds = value?.milliseconds else { return nil }
        self.init(seconds: milliseconds / 1000)
    }
}
