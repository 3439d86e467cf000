import AirmailWire

package struct AccountSummary: Codable, Sendable {
    package var accountId: ID<Account>
    package var createdAt: Instant
    package var state: Subscription.State
    @Nullable package var expiresAt: Instant?
    package var frozen: Bool
    package var deviceCount: Int
    /// In search results, the kind of value that matched, such as `device` or `support_code`.
    package var matched: String?
    /// The id of the matched resource. For a support code, the id of the device that created it.
    package var matchedId: String?

    package init(
        accountId: ID<Account>, createdAt: Instant, state: Subscription.State, expiresAt: Instant?, frozen: Bool,
        deviceCount: Int, matched: String? = nil, matchedId: String? = nil
    ) {
        self.accountId = accountId
        self.createdAt = createdAt
        self.state = state
        self.expiresAt = expiresAt
        self.frozen = frozen
        self.deviceCount = deviceCount
        self.matched = matched
        self.matchedId = matchedId
    }
}

package struct AccountList: Codable, Sendable {
    package var accounts: [AccountSummary]
    package var cursor: String?

    package init(accounts: [AccountSummary], cursor: String? = nil) {
        self.accounts = accounts
        self.cursor = cursor
    }
}

package struct AccountSearch: Codable, Sendable {
    package var text: String

    package init(text: String) {
        self.text = text
    }
}
