import AirmailWire

/// The maximum number of uses of an operation within a sliding window.
package struct RateLimit: Sendable {
    package static let newAccounts = RateLimit(
        name: "new_account", count: 60, window: .hours(1), message: "Too many accounts were created from this address.")
    /// Each kind of credential has its own limit, so that mistakes with one kind never block another.
    package static let invitationGuesses = RateLimit(
        name: "invitation_guess", count: 10, window: .minutes(10),
        message: "Too many unknown invitation codes came from this address.")
    package static let recoveryKeyGuesses = RateLimit(
        name: "recovery_key_guess", count: 10, window: .minutes(10),
        message: "Too many unknown recovery keys came from this address.")
    package static let keyReplacementGuesses = RateLimit(
        name: "key_replacement_guess", count: 10, window: .minutes(10),
        message: "Too many wrong recovery keys came from this device.")
    package static let promoGuesses = RateLimit(
        name: "promo_guess", count: 10, window: .minutes(10),
        message: "Too many unknown promo codes came from this account.")
    /// Limits Google Play lookups, which consume an API quota that all customers share.
    package static let purchaseLookups = RateLimit(
        name: "purchase_lookup", count: 300, window: .minutes(10),
        message: "Too many purchase tokens came from this address.")
    /// Limits recovery cases per member, regardless of the client's address.
    package static let recoveryCases = RateLimit(
        name: "recovery_case", count: 3, window: .days(30),
        message: "This member has had 3 recovery cases in 30 days. Only an admin in support can open another now.")
    package static let changes = RateLimit(
        name: "change", count: 300, window: .hours(1), message: "This device has made 300 changes in an hour.")
    /// Limits the responses stored for idempotent retries of requests that are exempt from the `changes` limit.
    package static let savedResponses = RateLimit(
        name: "saved_reply", count: 300, window: .hours(1), message: "This device has had 300 replies kept in an hour.")
    package static let joins = RateLimit(
        name: "join", count: 100, window: .days(1),
        message: "100 devices have joined this account in a day. Recovery with the key still works.")
    /// Limits how many devices a member can add after the account reaches the `joins` limit. Only a device that has
    /// been a member for a day has this quota.
    package static let reservedJoins = RateLimit(
        name: "reserved_join", count: 5, window: .days(1), message: "This device has brought in 5 others in a day.")
    package static let signIns = RateLimit(
        name: "sign_in", count: 100, window: .days(1), message: "This member has signed in 100 times in a day.")
    /// Limits a credential's sign-ins after its member reaches the `signIns` limit, so that a thief cannot lock the
    /// member out. Only a credential that is at least a day old has this quota.
    package static let reservedSignIns = RateLimit(
        name: "reserved_sign_in", count: 5, window: .days(1), message: "This passkey has been used 5 times in a day.")

    package let name: String
    package let count: Int
    package let window: TimeSpan
    let message: String

    /// Throws if the limit is reached. `expiries` holds the time at which each earlier use leaves the window.
    package func checkWithinLimit(expiries: [Instant], at now: Instant) throws(RequestError) {
        let activeExpiries = expiries.filter { $0 > now }.sorted(by: >)
        if activeExpiries.count >= count { throw .rateLimited(message, retryAfter: activeExpiries[count - 1] - now) }
    }
}
