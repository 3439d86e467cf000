/// The account state that a sync server can read without a device token.
public struct AccountStatus: Codable, Sendable, Equatable {
    public var accountId: ID<Account>
    public var subscription: Subscription
    public var frozen: Bool

    package init(accountId: ID<Account>, subscription: Subscription, frozen: Bool) {
        self.accountId = accountId
        self.subscription = subscription
        self.frozen = frozen
    }
}
