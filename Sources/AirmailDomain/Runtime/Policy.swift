/// The configurable business rules, with their default values.
package struct Policy: Sendable {
    package var trial = TimeSpan.days(14)
    package var grace = TimeSpan.days(14)
    package var retention = TimeSpan.days(90)
    /// The device limit for an account whose plan sets none.
    package var maxDevices = 10
    /// The maximum number of removals in any 24 hours, including erasures.
    package var maxRemovals = 1000
    package var recoveryWait = TimeSpan.hours(24)
    /// The delay between verification in the app and recovery without an operator, or nil if every case requires
    /// support.
    package var selfRecovery: TimeSpan?
    package var factRounds = 100_000
    /// If true, the operator who opened or verified a case cannot approve it.
    package var requiresTwoPersonApproval = false
    /// Whether an App Store API key is configured, without which an order id from an Apple receipt cannot be checked.
    package var canLookUpAppStoreOrders = false
    package var isRateLimitingEnabled = true
    /// The login link of Stripe's customer portal.
    package var stripePortalURL: String?
    /// The relying party settings, or nil if passkey registration and sign-in are disabled.
    package var passkeys: PasskeySettings?

    package static let deviceLimits = 1...10_000

    package init() {}
}
