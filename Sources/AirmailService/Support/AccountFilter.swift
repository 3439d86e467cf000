import AirmailDomain
import AirmailWire
import Postgres

/// The criteria for an account list. An account must match every criterion that is set.
package struct AccountFilter: Sendable {
    /// The subscription states to match, or nil for any state.
    let states: [Subscription.State]?
    /// The source of the account's current subscription, or nil for any source.
    let source: Subscription.Source?
    let onlyFrozen: Bool
    let onlyHeld: Bool
    let onlyErasing: Bool
    let onlyOverdue: Bool
    let onlyDisputed: Bool

    package init(
        states: [Subscription.State]? = nil, source: Subscription.Source? = nil, onlyFrozen: Bool = false,
        onlyHeld: Bool = false, onlyErasing: Bool = false, onlyOverdue: Bool = false, onlyDisputed: Bool = false
    ) {
        self.states = states
        self.source = source
        self.onlyFrozen = onlyFrozen
        self.onlyHeld = onlyHeld
        self.onlyErasing = onlyErasing
        self.onlyOverdue = onlyOverdue
        self.onlyDisputed = onlyDisputed
    }

    /// A SQL condition on `purchases` that matches purchases with an open dispute.
    static let disputedCondition: SQL = #"incidents @> '[{"kind": "open_dispute"}]'"#

    /// Returns a SQL condition on `accounts` that matches renewals more than one day late. A provider may take hours to
    /// charge.
    static func makeOverdueCondition(at now: Instant) -> SQL {
        "accounts.will_renew AND removed_at IS NULL AND accounts.renews_at < \(now - .days(1))"
    }

    /// Returns the filter as a SQL condition on `accounts`.
    func makeCondition(in tx: Transaction) throws -> SQL {
        // Reject an unknown `source`, because a misspelling would otherwise return an empty list.
        if let source, !Self.validSources.contains(source.rawValue) {
            throw RequestError.invalidField("source", "must be one of \(Self.validSources.joined(separator: ", "))")
        }
        return """
            \(try states.map(tx.accounts.makeStateCondition) ?? "true")
            AND (\(source) IS NULL OR \(tx.accounts.currentSource) = \(source))
            AND (NOT \(onlyFrozen) OR frozen_at IS NOT NULL) AND (NOT \(onlyHeld) OR held_at IS NOT NULL)
            AND (NOT \(onlyErasing) OR erasure_at IS NOT NULL)
            AND (NOT \(onlyOverdue) OR \(Self.makeOverdueCondition(at: tx.now)))
            AND (NOT \(onlyDisputed) OR accounts.id = ANY(ARRAY(SELECT account_id FROM purchases WHERE \(Self.disputedCondition))))
            """
    }

    private static let validSources = ["trial", "promo", "manual", "import", "app_store", "google_play", "stripe"]
}
