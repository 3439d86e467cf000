import AirmailDomain
import AirmailWire
import Postgres

/// The dates in a saved `subscription.changed` event. The event lacks the ledger entries, so a restore cannot grant the
/// lost subscription time again, but can postpone the account's removal.
struct SavedSubscription: Sendable {
    let accountId: ID<Account>
    let changedAt: Instant
    /// The expiry time, or nil for permanent access.
    let expiresAt: Instant?
    let graceEndsAt: Instant?

    /// Returns the subscriptions whose event is missing from the database and whose account now expires earlier.
    static func findLostSubscriptions(among subscriptions: [SavedSubscription], in tx: Transaction) throws
        -> [SavedSubscription]
    {
        let ordinals: [Int] = try tx.fetchValues(
            """
            SELECT ordinal
            FROM unnest(\(subscriptions.map(\.accountId)), \(subscriptions.map(\.changedAt)),
                        \(nullable: subscriptions.map(\.expiresAt)), \(nullable: subscriptions.map(\.graceEndsAt)))
                WITH ORDINALITY AS saved (id, changed_at, expires_at, grace_ends_at, ordinal)
            JOIN accounts USING (id)
            WHERE removed_at IS NULL
              AND (accounts.expires_at < coalesce(saved.expires_at, 'infinity') OR accounts.grace_ends_at < saved.grace_ends_at)
              AND NOT EXISTS (
                  SELECT FROM events
                  WHERE account_id = saved.id AND type = \(Event.Kind.subscriptionChanged) AND at = saved.changed_at
                    AND to_timestamp((data ->> 'expires_at')::bigint) IS NOT DISTINCT FROM saved.expires_at)
            """)
        return ordinals.map { subscriptions[$0 - 1] }
    }

    /// Postpones the account's removal until the saved expiry time, the grace period and the retention period have
    /// passed.
    func postponeRemoval(in tx: Transaction) throws {
        let account = try tx.accounts.lockAccount(accountId)
        let removalAt = expiresAt.map { (graceEndsAt ?? $0 + tx.policy.grace) + tx.policy.retention }
        if try tx.accounts.postponeRemoval(of: account, until: min(removalAt ?? .never, SavedFeed.SavedEvent.maxTime)) {
            try tx.lapses.withdrawRemovalWarning(of: account)
        }
    }
}
