import AirmailAdminAPI
import TabularFile

/// The columns that an import reads. Other columns are ignored.
enum ImportColumn: String, CaseIterable {
    case externalId = "external_id"
    case createdAt = "created_at"
    case expiresAt = "expires_at"
    case forever, plan
    case token = "token_sha256"
    case appStoreTransaction = "app_store_transaction_id"
    case googlePlayToken = "google_play_token"
    case stripeSubscription = "stripe_subscription"

    case originalUser = "rc_original_app_user_id"
    case lastAlias = "rc_last_seen_app_user_id_alias"
    case store
    case product = "product_identifier"
    case transaction = "store_transaction_id"
    case originalTransaction = "original_store_transaction_id"
    case renewalNumber = "renewal_number"
    case firstSeenTime = "first_seen_time"
    case startTime = "start_time"
    case endTime = "end_time"
    case effectiveEndTime = "effective_end_time"
    case refundedAt = "refunded_at"
    case updatedAt = "updated_at"
    case isSandbox = "is_sandbox"
    case isAutoRenewable = "is_auto_renewable"
    case unsubscribedAt = "unsubscribe_detected_at"
    case ownership = "ownership_type"
    case entitlements = "entitlement_identifiers"
    case isTrial = "is_trial_period"
    case currency = "purchased_currency"
    case purchasePrice = "purchase_price_in_purchased_currency"
    case price = "price_in_purchased_currency"
    case purchasePriceInUSD = "purchase_price_in_usd"
    case priceInUSD = "price_in_usd"

    case appUser = "app_user_id"
    case firstSeenAt = "first_seen_at"
    case lastSeenAt = "last_seen_at"
    case latestStore = "latest_store"
    case latestProduct = "latest_product"
    case latestEntitlement = "latest_entitlement"
    case latestExpiration = "latest_expiration_at"
    case renewIntent = "latest_auto_renew_intent"
    case isPromotional = "is_rc_promo"
    case hasSandboxPurchase = "has_made_sandbox_purchase"
    case totalSpent = "total_spent"
    case latestPurchaseAt = "most_recent_purchase_at"
    case latestOwnership = "latest_ownership_type"
    case trialEndAt = "trial_end_at"

    private static let columnsByNormalizedName = Dictionary(
        uniqueKeysWithValues: allCases.map { (RowReader.Cell($0.rawValue.utf8).normalizedTitle, $0) })

    /// Matches a header cell to a column, ignoring case, spaces and punctuation.
    init?(title: RowReader.Cell) {
        guard let column = Self.columnsByNormalizedName[title.normalizedTitle] else { return nil }
        self = column
    }
}

/// The supported file formats, each identified by its customer ID column.
extension ImportedRow.Origin {
    /// The format's columns. The first is the customer ID.
    var columns: [ImportColumn] {
        switch self {
        case .table:
            [
                .externalId, .createdAt, .expiresAt, .forever, .plan, .token, .appStoreTransaction, .googlePlayToken,
                .stripeSubscription,
            ]
        case .transactions:
            [
                .originalUser, .lastAlias, .store, .product, .transaction, .originalTransaction, .renewalNumber,
                .firstSeenTime, .startTime, .endTime, .effectiveEndTime, .refundedAt, .updatedAt, .isSandbox,
                .isAutoRenewable, .unsubscribedAt, .ownership, .entitlements, .isTrial, .currency, .purchasePrice,
                .price,
                .purchasePriceInUSD, .priceInUSD,
            ]
        case .customerList:
            [
                .appUser, .firstSeenAt, .lastSeenAt, .latestStore, .latestProduct, .latestEntitlement,
                .latestExpiration, .renewIntent, .isPromotional, .isSandbox, .hasSandboxPurchase, .totalSpent,
                .latestPurchaseAt, .latestOwnership, .trialEndAt,
            ]
        }
    }

    /// The expiration columns, of which at least one is required. RevenueCat uses an empty cell for a lifetime
    /// purchase, so a missing column must not be treated as empty.
    var endColumns: [ImportColumn] {
        switch self {
        case .table: []
        case .transactions: [.endTime, .effectiveEndTime]
        case .customerList: [.latestExpiration]
        }
    }

    /// Columns that are optional in a RevenueCat export, but without which the import is incomplete.
    var recommendedColumns: [ImportColumn] {
        switch self {
        case .table: []
        case .transactions:
            [
                .lastAlias, .store, .product, .transaction, .originalTransaction, .refundedAt, .updatedAt, .isSandbox,
                .isAutoRenewable, .unsubscribedAt, .entitlements, .startTime, .isTrial,
            ]
        case .customerList: [.latestStore, .latestProduct, .renewIntent, .hasSandboxPurchase]
        }
    }

    var displayText: String {
        switch self {
        case .table: "Airmail's own columns"
        case .transactions: "RevenueCat's scheduled data export"
        case .customerList: "RevenueCat's customer list"
        }
    }
}
