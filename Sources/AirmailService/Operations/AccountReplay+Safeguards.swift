import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// A freeze, hold, flag or erasure cancellation that protects an account. A restore reapplies a safeguard and never
/// clears one.
struct Safeguard: Sendable {
    let setEventType: Event.Kind
    let clearEventType: Event.Kind
    let isActive: @Sendable (Transaction, LockedAccount) throws -> Bool
    let restore: @Sendable (Transaction, LockedAccount, SavedFeed.SavedEvent) throws -> Void
    /// The safeguard's kind, or nil for a cancelled erasure, which has no required role.
    var kind: SafeguardKind?

    static let all = [
        Safeguard(.freeze), Safeguard(.hold), Safeguard(.flag),
        Safeguard(
            setEventType: .erasureCancelled, clearEventType: .erasureRequested, isActive: { $1.erasureAt == nil },
            restore: { tx, account, _ in try tx.erasures.cancelErasure(of: account) }),
    ]
}

extension Safeguard {
    fileprivate init(_ kind: SafeguardKind) {
        self.init(
            setEventType: kind.setEventType, clearEventType: kind.removalEventType,
            isActive: { tx, account in try tx.accounts.fetchRequiredRole(toRemove: kind, from: account.id) != nil },
            restore: { tx, account, event in
                let since = kind == .freeze ? min(event.frozenAt, tx.now) : tx.now
                try tx.accounts.setSafeguard(kind, on: account, role: event.requiredRole, since: since)
            }, kind: kind)
    }
}

extension SavedFeed.SavedEvent {
    /// The role required to remove the safeguard. Events from earlier releases have no `data.role` and require the
    /// admin role.
    fileprivate var requiredRole: Role { data?["role"]?.string == Role.support.rawValue ? .support : .admin }
}

extension AccountReplay {
    mutating func restoreSafeguards(of account: LockedAccount) throws {
        for safeguard in Safeguard.all {
            guard
                let lastEvent = savedEvents.last(where: {
                    $0.type == safeguard.setEventType || $0.type == safeguard.clearEventType
                })
            else {
                continue
            }
            let isActive = try safeguard.isActive(tx, account)
            let storedClearTimes = storedEvents.filter { $0.type == safeguard.clearEventType }.map(\.at)
            // Timestamps may come from a wrong clock, so an event in the saved feed that clears the safeguard is
            // ordered against `lastEvent` by feed position instead of by time.
            let savedClearTimes = Set(savedEvents.filter { $0.type == safeguard.clearEventType }.map(\.at))
            if lastEvent.type == safeguard.clearEventType {
                if isActive, storedClearTimes.allSatisfy({ $0 < lastEvent.at }) {
                    report.accountsWithLostRequests = [accountId]
                }
            } else if try !isActive || raisesRequiredRole(lastEvent, of: safeguard),
                storedClearTimes.allSatisfy({ $0 <= lastEvent.at || savedClearTimes.contains($0) })
            {
                try safeguard.restore(tx, account, lastEvent)
                report.safeguards += 1
            }
        }
    }

    /// Returns whether `event` requires a higher role to remove the active `safeguard` than the role stored in the
    /// database.
    private func raisesRequiredRole(_ event: SavedFeed.SavedEvent, of safeguard: Safeguard) throws -> Bool {
        guard let kind = safeguard.kind,
            let currentRole = try tx.accounts.fetchRequiredRole(toRemove: kind, from: accountId)
        else { return false }
        // If the backup has an event without `data.role`, the migration has already derived the role from its operator.
        if event.data?["role"] == nil, storedEvents.contains(where: { $0.type == event.type && $0.at >= event.at }) {
            return false
        }
        return currentRole < event.requiredRole
    }
}
