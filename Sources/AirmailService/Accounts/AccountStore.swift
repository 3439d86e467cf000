import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Owns the `accounts` table. Other features compute an account's dates and write them through this store.
struct AccountStore {
    let tx: Transaction

    static let export = AccountTable.ExportDefinition(
        title: "account",
        columns: """
            unix_seconds(created_at) AS created_at, unix_seconds(frozen_at) AS frozen_at, unix_seconds(held_at) AS held_at,
            unix_seconds(erasure_at) AS erasure_at, unix_seconds(removed_at) AS removed_at
            """, order: "id")

    func fetchAccount(_ id: ID<Account>) throws -> AccountRecord {
        try AccountRecord(
            tx.memoized.query("SELECT \(AccountRecord.columns) FROM accounts WHERE id = \(id)").requireFirstRow())
    }

    func fetchSubscription(of id: ID<Account>) throws -> Subscription {
        let row = try tx.memoized.query(
            """
            SELECT \(AccountRecord.columns), \(currentSource) AS source, renews_at, \(tx.plans.accountPlanExpression) AS plan,
                   coalesce(\(Self.billingSource), \(currentSource)) AS managed_at
            FROM accounts WHERE id = \(id)
            """
        ).requireFirstRow()
        let account = try AccountRecord(row)
        return Subscription(
            state: account.state(at: tx.now), access: account.access(at: tx.now), expiresAt: account.dates.expiresAt,
            graceEndsAt: account.dates.graceEndsAt, removalAt: account.removalAt(at: tx.now, policy: tx.policy),
            source: try row["source"],
            willRenew: account.willRenew, renewsAt: try row["renews_at"], plan: try row["plan"],
            manageUrl: (try row["managed_at"] as Subscription.Source?).flatMap(tx.policy.manageURL))
    }

    /// A subquery for the provider that may still charge the customer, even if another source or none covers the
    /// account. The subquery excludes subscriptions to other products of a shared Stripe account.
    private static let billingSource: SQL = """
        (SELECT source FROM purchases
         WHERE account_id = accounts.id AND removed_at IS NULL AND coalesce(state <> 'ended', purchases.will_renew)
           AND (source <> 'stripe' OR refused_products = '{}' OR purchases.will_renew)
         ORDER BY is_sandbox, is_shared, purchases.will_renew DESC, position DESC LIMIT 1)
        """

    /// An expression on `accounts` for the source that currently covers the account, or null.
    var currentSource: SQL {
        "CASE WHEN removed_at IS NULL THEN sources[width_bucket(\(tx.now.seconds), source_ends) + 1] END"
    }

    /// Returns the SQL equivalent of `AccountRecord.state(at:)` as a condition on `accounts`.
    func makeStateCondition(_ state: Subscription.State) throws -> SQL {
        switch state {
        case .active: "removed_at IS NULL AND (accounts.expires_at IS NULL OR accounts.expires_at > \(tx.now))"
        case .grace: "removed_at IS NULL AND accounts.expires_at <= \(tx.now) AND grace_ends_at > \(tx.now)"
        case .expired: "removed_at IS NULL AND grace_ends_at <= \(tx.now)"
        case .removed: "removed_at IS NOT NULL"
        default: throw RequestError.invalidField("state", "must be active, grace, expired or removed")
        }
    }

    /// Returns a condition on `accounts` that matches any of `states`. The condition is false if `states` is empty.
    func makeStateCondition(anyOf states: [Subscription.State]) throws -> SQL {
        try Set(states).reduce("false" as SQL) { condition, state in
            "(\(condition) OR (\(try makeStateCondition(state))))"
        }
    }
}

extension Transaction {
    var accounts: AccountStore { AccountStore(tx: self) }
}

extension AccountRecord {
    static let columns: SQL = """
        accounts.id, accounts.created_at, accounts.expires_at, grace_ends_at, removal_at, erasure_at,
        frozen_at IS NOT NULL AS is_frozen, removed_at IS NOT NULL AS is_removed, held_at IS NOT NULL AS is_held,
        flagged_at IS NOT NULL AS is_flagged, accounts.will_renew,
        \(warningDate) AS warned_at, \(PurchaseState.openPurchaseCondition) AS has_open_purchase
        """
    static let warningDate: SQL = "CASE WHEN lapse_notice = 'removal_warning' THEN lapse_noticed_at END"

    init(_ row: Row) throws {
        self.init(
            id: try row["id"], createdAt: try row["created_at"],
            dates: SubscriptionDates(
                expiresAt: try row["expires_at"], graceEndsAt: try row["grace_ends_at"],
                removalAt: try row["removal_at"]),
            isFrozen: try row["is_frozen"], isRemoved: try row["is_removed"], erasureAt: try row["erasure_at"])
        isHeld = try row["is_held"]
        willRenew = try row["will_renew"]
        warnedAt = try row["warned_at"]
        isFlagged = try row["is_flagged"]
        hasOpenPurchase = try row["has_open_purchase"]
    }
}
