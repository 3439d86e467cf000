import AirmailDomain
import AirmailWire
import Foundation
import WebTokens

/// Google Play's subscriptions and one-time products, for one app.
///
/// A purchase is a chain of purchase tokens, each of which replaces or follows its predecessor. A token authorizes a
/// transfer of its purchase, so ids and logs contain only `PlayToken.id`.
package struct GooglePlay: FetchingProvider {
    package static let source = Subscription.Source.googlePlay
    package static let name = "Google Play"
    package static let requiredSettings =
        "AIRMAIL_GOOGLE_PLAY_PACKAGE, AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT, AIRMAIL_GOOGLE_PLAY_PUSH_AUDIENCE and "
        + "AIRMAIL_GOOGLE_PLAY_PUSH_EMAIL"

    /// The token verifier and service account email that authenticate Pub/Sub push requests.
    package struct PushAuthentication: Sendable {
        let verifier: TokenVerifier
        let email: String

        package init(audience: String, email: String, keysURL: URL) {
            verifier = TokenVerifier(
                keys: JWKSCache(at: keysURL), issuers: ["https://accounts.google.com", "accounts.google.com"],
                audience: audience, algorithms: ["RS256"])
            self.email = email
        }
    }

    package let hasAPIKey = true
    let api: PlayAPI
    let push: PushAuthentication
    let products: StoreProducts

    package init(
        packageName: String, account: ServiceAccount, apiURL: URL, push: PushAuthentication,
        products: StoreProducts = .subscriptions
    ) {
        api = PlayAPI(url: apiURL, packageName: packageName, accessTokens: AccessTokenCache(for: account))
        self.push = push
        self.products = products
    }

    package var listedProducts: [String]? { products.listed }

    package func classifyProduct(_ product: String) -> ProductClass { products.classifyProduct(product) }
}
