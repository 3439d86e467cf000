import AirmailWire

/// A subscription tier, such as Basic or Family.
package struct Plan: Codable, Sendable, Equatable {
    /// A provider's product, identified by the provider's id.
    package struct Product: Codable, Sendable, Hashable, CustomStringConvertible {
        package var source: Subscription.Source
        package var id: String

        package init(source: Subscription.Source, id: String) {
            self.source = source
            self.id = id
        }

        package var description: String { "\(source):\(id)" }
    }

    package var name: String
    /// The plan's priority. An account has the highest-ranked plan that covers it, and the lowest-ranked plan is the
    /// default.
    package var rank: Int
    /// The device limit per account, or nil to use `AIRMAIL_MAX_DEVICES`.
    @Nullable package var devices: Int?
    package var products: [Product]

    package init(name: String, rank: Int, devices: Int? = nil, products: [Product] = []) {
        self.name = name
        self.rank = rank
        self.devices = devices
        self.products = products
    }
}

package struct PlanList: Codable, Sendable {
    /// The plans in ascending rank. The first is the default.
    package var plans: [Plan]
    /// Whether the last change to the plans has been applied to every account.
    package var applied: Bool

    package init(plans: [Plan], applied: Bool) {
        self.plans = plans
        self.applied = applied
    }
}

package struct NewPlan: Codable, Sendable {
    package var name: String
    package var rank: Int
    package var devices: Int?
    package var products: [Plan.Product]?

    package init(name: String, rank: Int, devices: Int? = nil, products: [Plan.Product]? = nil) {
        self.name = name
        self.rank = rank
        self.devices = devices
        self.products = products
    }
}

package struct PlanSelector: Codable, Sendable {
    package var name: String

    package init(name: String) {
        self.name = name
    }
}

/// The plans before and after a change, each in ascending rank.
package struct PlanChange: Codable, Sendable {
    package var before: [Plan]
    package var plans: [Plan]

    package init(before: [Plan], plans: [Plan]) {
        self.before = before
        self.plans = plans
    }
}

/// A request to apply the plans to the next batch of accounts.
package struct PlanBatchRequest: Codable, Sendable {
    package var after: String?

    package init(after: String? = nil) {
        self.after = after
    }
}

package struct PlanProgress: Codable, Sendable {
    package enum Phase: String, Codable, Sendable {
        /// Backfills the products of purchases that an earlier release stored.
        case purchases
        case accounts
    }

    package var stage: Phase
    /// The cursor's progress through `stage`, from 0 to 100.
    package var percent: Int
    /// The number of accounts whose plan changed.
    package var changed: Int
    /// The error for each purchase that could not be parsed and was left unchanged.
    package var failures: [String]
    package var cursor: String?

    package init(stage: Phase, percent: Int, changed: Int = 0, failures: [String] = [], cursor: String?) {
        self.stage = stage
        self.percent = percent
        self.changed = changed
        self.failures = failures
        self.cursor = cursor
    }
}

/// A product that customers have bought, but that is missing from the plans or from the provider's product setting.
package struct UnlistedProduct: Codable, Sendable {
    package var source: Subscription.Source
    /// The provider's ids for the product, such as a price id and a product id. Empty if unknown.
    package var ids: [String]
    package var accounts: Int
    /// Whether the product grants time. True if no plan lists the product, so the default plan applies. False if the
    /// provider's product setting omits the product.
    package var givesTime: Bool

    package init(source: Subscription.Source, ids: [String], accounts: Int, givesTime: Bool) {
        self.source = source
        self.ids = ids
        self.accounts = accounts
        self.givesTime = givesTime
    }
}
