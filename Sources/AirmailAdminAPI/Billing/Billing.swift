import AirmailWire

package struct ProviderList: Codable, Sendable {
    package struct Provider: Codable, Sendable {
        package var source: Subscription.Source
        @Nullable package var lastHeardAt: Instant?

        package init(source: Subscription.Source, lastHeardAt: Instant?) {
            self.source = source
            self.lastHeardAt = lastHeardAt
        }
    }

    /// The configured providers.
    package var providers: [Provider]
    package var unlistedProducts: [UnlistedProduct]

    package init(providers: [Provider], unlistedProducts: [UnlistedProduct]) {
        self.providers = providers
        self.unlistedProducts = unlistedProducts
    }
}

/// Requests the messages that a provider sent between `since` and `until`. To continue, send the response's `next`.
package struct ReconciliationRequest: Codable, Sendable {
    package var provider: Subscription.Source
    package var since: Instant?
    package var until: Instant?
    package var cursor: String?

    package init(provider: Subscription.Source, since: Instant? = nil, until: Instant? = nil, cursor: String? = nil) {
        self.provider = provider
        self.since = since
        self.until = until
        self.cursor = cursor
    }
}

package struct Reconciliation: Codable, Sendable {
    package var fetched: Int
    /// The number of fetched messages that had not been received before.
    package var missed: Int
    /// The error for each fetched message that was rejected.
    package var refused: [String]
    package var next: ReconciliationRequest?

    package init(fetched: Int, missed: Int, refused: [String], next: ReconciliationRequest? = nil) {
        self.fetched = fetched
        self.missed = missed
        self.refused = refused
        self.next = next
    }
}

package struct UnmatchedPayments: Codable, Sendable {
    package struct Payment: Codable, Sendable {
        package var source: Subscription.Source
        /// The provider's id for the subscription or order.
        package var purchase: String
        package var references: [String]
        package var paidAt: Instant
        @Nullable package var endsAt: Instant?
        package var willRenew: Bool
        package var sandbox: Bool
        /// The removed account that the purchase was linked to, if any.
        @Nullable package var removedAccountId: ID<Account>?
        /// The problem that prevents the purchase from being linked to an account, or nil if there is none.
        package var problem: String?
        /// Whether lapse removals wait until this purchase is linked or dismissed.
        package var pausesLapseRemovals: Bool
        package var dismissedAt: Instant?

        package init(
            source: Subscription.Source, purchase: String, references: [String], paidAt: Instant, endsAt: Instant?,
            willRenew: Bool, sandbox: Bool, removedAccountId: ID<Account>?, problem: String? = nil,
            pausesLapseRemovals: Bool, dismissedAt: Instant?
        ) {
            self.source = source
            self.purchase = purchase
            self.references = references
            self.paidAt = paidAt
            self.endsAt = endsAt
            self.willRenew = willRenew
            self.sandbox = sandbox
            self.removedAccountId = removedAccountId
            self.problem = problem
            self.pausesLapseRemovals = pausesLapseRemovals
            self.dismissedAt = dismissedAt
        }
    }

    package var payments: [Payment]
    /// The number of messages in the last 30 days, such as refunds, that refer to an unknown purchase.
    package var waitingMessages: Int
    package var cursor: String?

    package init(payments: [Payment], waitingMessages: Int, cursor: String? = nil) {
        self.payments = payments
        self.waitingMessages = waitingMessages
        self.cursor = cursor
    }
}

package struct PurchaseLinkRequest: Codable, Sendable {
    /// The purchase's id, or any of its payment references.
    package var reference: String
    /// If true, transfers the purchase from the account that it is linked to.
    package var transfer: Bool?

    package init(reference: String, transfer: Bool? = nil) {
        self.reference = reference
        self.transfer = transfer
    }
}

package struct LinkedPurchase: Codable, Sendable {
    package var source: Subscription.Source
    package var purchase: String
    package var accountId: ID<Account>
    package var subscription: Subscription

    package init(source: Subscription.Source, purchase: String, accountId: ID<Account>, subscription: Subscription) {
        self.source = source
        self.purchase = purchase
        self.accountId = accountId
        self.subscription = subscription
    }
}

package struct PurchaseDismissalRequest: Codable, Sendable {
    /// The purchase's id, or any of its payment references.
    package var reference: String

    package init(reference: String) {
        self.reference = reference
    }
}

package struct DismissedPurchase: Codable, Sendable {
    package var source: Subscription.Source
    package var purchase: String
    package var dismissedAt: Instant

    package init(source: Subscription.Source, purchase: String, dismissedAt: Instant) {
        self.source = source
        self.purchase = purchase
        self.dismissedAt = dismissedAt
    }
}
