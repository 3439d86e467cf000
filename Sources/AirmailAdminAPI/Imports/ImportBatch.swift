import AirmailWire

package struct ImportBatch: Codable, Sendable {
    package var rows: [ImportedRow]

    package init(rows: [ImportedRow]) { self.rows = rows }
}

package struct ImportBatchResult: Codable, Sendable {
    /// The effect of a batch on one account.
    package enum Outcome: String, Codable, Sendable {
        case created, updated, unchanged
        /// The customer's account was removed, and the row has nothing later than the removal.
        case skipped
    }

    /// A fact about one row that the command reports.
    package struct Finding: Codable, Sendable, Hashable {
        package struct Cause: OpenEnum {
            package let rawValue: String
            package init(rawValue: String) { self.rawValue = rawValue }

            package static let tokenInUse = Cause(rawValue: "token_in_use")
            package static let tokenWithheld = Cause(rawValue: "token_withheld")
            /// Another account also names the row's subscription.
            package static let purchaseInUse = Cause(rawValue: "purchase_in_use")
            package static let aliasInUse = Cause(rawValue: "alias_in_use")
            /// The row gives access forever. `subject` is the product, if any.
            package static let lifetime = Cause(rawValue: "lifetime")
            /// The row gives no time until an admin decides. `subject` is the product.
            package static let needsReview = Cause(rawValue: "needs_review")
            /// The row names a subscription at a provider that is not configured. `subject` is the provider.
            package static let providerNotConfigured = Cause(rawValue: "provider_not_configured")
        }

        /// The row's zero-based index in the batch.
        package var index: Int
        package var cause: Cause
        package var subject: String?

        package init(index: Int, cause: Cause, subject: String? = nil) {
            self.index = index
            self.cause = cause
            self.subject = subject
        }
    }

    /// The account of each row, in batch order. A dry run returns the ids that the import will assign.
    package var accountIds: [ID<Account>] = []
    /// The outcome of each row, in batch order.
    package var outcomes: [Outcome] = []
    package var findings: [Finding] = []

    package init() {}
}

/// An admin's decision about an account's imported time.
package struct ImportDecisionRequest: Codable, Sendable {
    package enum Decision: String, Codable, Sendable {
        /// Ends the imported time now, and closes its reviews.
        case end
        /// Makes each purchase that awaits a review give access forever.
        case confirm
    }

    package var decision: Decision
    /// Limits the decision to one product.
    package var product: String?

    package init(decision: Decision, product: String?) {
        self.decision = decision
        self.product = product
    }
}

extension ChangeCause {
    package static let imported = ChangeCause(rawValue: "import")
}
