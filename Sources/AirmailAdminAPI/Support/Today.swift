import AirmailWire

/// The items that currently need an operator's attention.
package struct Today: Codable, Sendable {
    package struct Kind: OpenEnum {
        package let rawValue: String
        package init(rawValue: String) { self.rawValue = rawValue }

        /// At most one item, whose code is the halt's cause and whose `since` is the last successful sweep.
        package static let haltedSweep = Kind(rawValue: "halted_sweep")
        /// Cases that only an admin can decide. An item's codes are the reasons, and the case lapses at `dueAt`.
        package static let casesToEscalate = Kind(rawValue: "cases_to_escalate")
        package static let casesToApprove = Kind(rawValue: "cases_to_approve")
        package static let casesToVerify = Kind(rawValue: "cases_to_verify")
        /// The codes are `account_removed`, `will_renew`, `sandbox` and `pauses_lapse_removals`.
        package static let unmatchedPayments = Kind(rawValue: "unmatched_payments")
        /// An item's id is the Stripe charge, and its code is `chargeback` for a lost dispute.
        package static let unmatchedRefunds = Kind(rawValue: "unmatched_refunds")
        package static let disputes = Kind(rawValue: "disputes")
        /// The renewal was due at `since`, and grace ends at `dueAt`.
        package static let overdueRenewals = Kind(rawValue: "overdue_renewals")
        /// An item's code is `disabled` if the endpoint responded with 410, and `since` is the latest failure.
        package static let failingWebhooks = Kind(rawValue: "failing_webhooks")
        /// Imported accounts that are kept until an admin decides. The code is `unknown_product`, with the product in
        /// `detail`, or `shared_subscription`, with the purchase in `id` and one item for each of its accounts.
        package static let importsToReview = Kind(rawValue: "imports_to_review")
        package static let frozenAccounts = Kind(rawValue: "frozen_accounts")
        package static let heldAccounts = Kind(rawValue: "held_accounts")
        /// Accounts that are erased at `dueAt`, unless the item has the code `frozen` or `held`.
        package static let erasingAccounts = Kind(rawValue: "erasing_accounts")
    }

    package struct Item: Codable, Sendable {
        /// The id of the case, purchase, charge or webhook.
        package var id: String?
        package var accountId: ID<Account>?
        package var source: Subscription.Source?
        /// When the condition began.
        package var since: Instant?
        package var dueAt: Instant?
        package var codes: [String]
        /// The problem with a purchase, or a webhook's last error.
        package var detail: String?

        package init(
            id: String? = nil, accountId: ID<Account>? = nil, source: Subscription.Source? = nil, since: Instant? = nil,
            dueAt: Instant? = nil, codes: [String] = [], detail: String? = nil
        ) {
            self.id = id
            self.accountId = accountId
            self.source = source
            self.since = since
            self.dueAt = dueAt
            self.codes = codes
            self.detail = detail
        }
    }

    package struct Section: Codable, Sendable {
        package var kind: Kind
        package var count: Int
        /// Whether counting stopped at its limit, so that the total may exceed `count`.
        package var more: Bool
        /// The section's first few items.
        package var items: [Item]

        package init(kind: Kind, count: Int, more: Bool, items: [Item]) {
            self.kind = kind
            self.count = count
            self.more = more
            self.items = items
        }
    }

    /// One section for every kind, including empty ones, most urgent first.
    package var sections: [Section]

    package init(sections: [Section]) {
        self.sections = sections
    }
}
