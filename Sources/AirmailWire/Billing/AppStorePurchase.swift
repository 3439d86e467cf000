/// An App Store purchase that an app submits to Airmail.
package struct AppStorePurchase: Codable, Sendable {
    /// StoreKit's `jwsRepresentation`.
    package var signedTransaction: String
    /// If true, transfers the purchase from the account that it is linked to. Ask the customer first.
    package var transfer: Bool?

    package init(signedTransaction: String, transfer: Bool? = nil) {
        self.signedTransaction = signedTransaction
        self.transfer = transfer
    }
}
