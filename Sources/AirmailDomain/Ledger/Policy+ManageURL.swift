import AirmailWire

extension Policy {
    /// Returns the provider's subscription management page. Each page requires its own login, so members cannot see
    /// each other's payment details.
    package func manageURL(at source: Subscription.Source) -> String? {
        switch source {
        case .appStore: "https://apps.apple.com/account/subscriptions"
        case .googlePlay: "https://play.google.com/store/account/subscriptions"
        case .stripe: stripePortalURL
        default: nil
        }
    }
}
