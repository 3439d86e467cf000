import AirmailDomain
import AirmailWire
import Foundation
import StrictJSON

/// The App Store provider. Handles StoreKit 2 transactions and App Store Server Notifications V2 for all configured
/// apps.
package struct AppStore: PaymentProvider {
    package static let source = Subscription.Source.appStore
    package static let name = "the App Store"
    package static let requiredSettings = "AIRMAIL_APP_STORE_BUNDLE_ID and AIRMAIL_APP_STORE_APP_ID"

    let bundleIds: [String]
    /// May be empty before the app's release, because sandbox notifications omit `appAppleId`.
    let appIds: [Int]
    let acceptsSandbox: Bool
    let products: StoreProducts
    var signatureVerifier: AppStoreSignatureVerifier
    let api: API?
    /// The bundle id for API requests. Each request is scoped to one app.
    private(set) var requestBundleId: String

    package init(
        bundleIds: [String], appIds: [Int], acceptsSandbox: Bool = true, products: StoreProducts = .subscriptions,
        signatureVerifier: AppStoreSignatureVerifier, api: API? = nil
    ) {
        self.bundleIds = bundleIds
        self.appIds = appIds
        self.acceptsSandbox = acceptsSandbox
        self.products = products
        self.signatureVerifier = signatureVerifier
        self.api = api
        requestBundleId = bundleIds.first ?? ""
    }

    package var listedProducts: [String]? { products.listed }

    package func classifyProduct(_ product: String) -> ProductClass { products.classifyProduct(product) }

    func scoped(toBundleId bundleId: String) -> AppStore {
        var store = self
        store.requestBundleId = bundleId
        return store
    }

    package func verifyNotification(from delivery: IncomingNotification) async throws -> ProviderMessage {
        // Avoid `JSONDecoder` for this unauthenticated body. Hashing a key with many combining marks takes quadratic
        // time.
        let envelope = try? JSONNode(
            parsing: delivery.body, maxDepth: 32, maxValueCount: 1000, duplicateKeys: .keepFirst)
        guard let signedPayload = envelope?["signedPayload"]?.string else {
            throw RequestError.signatureInvalid(
                "The body must be JSON with a `signedPayload`. Choose Version 2 notifications.")
        }
        do {
            return try await verifyNotification(signedPayload, at: delivery.receivedAt)
        } catch let rejection as AppStoreVerificationError {
            throw RequestError.signatureInvalid("The notification failed verification. \(rejection)")
        }
    }

    /// Verifies `signedTransaction`, the `jwsRepresentation` of a StoreKit transaction that a device submitted.
    package func verifyPurchaseProof(fromDevice signedTransaction: String) async throws -> ProviderMessage {
        do {
            return try await makeMessage(fromTransaction: signedTransaction, at: .now)
        } catch  where error is AppStoreVerificationError || error is RequestError {
            throw RequestError(.invalid(), "purchase_invalid", "The transaction failed verification. \(error)")
        }
    }

    struct NotificationEnvelope: Decodable {
        let signedPayload: String
    }
}
