/// A Google Play purchase that an Android app submits to Airmail.
package struct GooglePlayPurchase: Codable, Sendable {
    package var purchaseToken: String
    /// An optional hint that saves one API call. The product that Google reports takes precedence.
    package var productId: String?
    /// If true, transfers the purchase from the account that it is linked to. Ask the customer first.
    package var transfer: Bool?

    package init(purchaseToken: String, productId: String? = nil, transfer: Bool? = nil) {
        self.purchaseToken = purchaseToken
        self.productId = productId
        self.transfer = transfer
    }
}
