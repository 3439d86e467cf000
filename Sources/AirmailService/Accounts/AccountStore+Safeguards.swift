import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Freezes, holds and flags, each stored with the minimum role that can remove it.
extension AccountStore {
    /// Returns nil if the safeguard is not set.
    func fetchRequiredRole(toRemove kind: SafeguardKind, from id: ID<Account>) throws -> Role? {
        try tx.fetchOptionalValue(
            "SELECT \(kind.roleColumn) FROM accounts WHERE id = \(id) AND \(kind.timeColumn) IS NOT NULL")
    }

    /// If the safeguard is already set, keeps its start time and can raise its required role, but never lowers it.
    func setSafeguard(_ kind: SafeguardKind, on account: LockedAccount, role: Role, since: Instant) throws {
        if let currentRole = try fetchRequiredRole(toRemove: kind, from: account.id), currentRole >= role { return }
        let startTime: Instant = try tx.fetchValue(
            """
            UPDATE accounts SET \(kind.timeColumn) = coalesce(\(kind.timeColumn), \(since)), \(kind.roleColumn) = \(role)
            WHERE id = \(account.id) RETURNING \(kind.timeColumn)
            """)
        var data: [String: JSONValue] = ["role": .string(role.rawValue)]
        if kind == .freeze { data["frozen_at"] = JSONValue(startTime) }
        try tx.events.record(kind.setEventType, of: account, data)
        // A freeze stops self-recovery, and a flag makes every open recovery case require an admin's approval.
        if kind != .hold { try tx.cases.updateOpenCases(of: account) }
    }

    /// Does nothing if the safeguard is not set.
    func removeSafeguard(_ kind: SafeguardKind, from account: LockedAccount, by staffMember: Operator) throws {
        guard let requiredRole = try fetchRequiredRole(toRemove: kind, from: account.id) else { return }
        try kind.checkMayRemoveSafeguard(by: staffMember, requiredRole: requiredRole)
        if kind == .freeze {
            // No device can cancel a pending recovery key or erasure during a freeze, so both are postponed by the
            // freeze's duration.
            let frozenAt: Instant = try tx.fetchValue("SELECT frozen_at FROM accounts WHERE id = \(account.id)")
            try tx.recoveryKeys.postponePendingKeys(of: account, by: max(.zero, tx.now - frozenAt))
            try tx.erasures.resumeErasure(of: account)
        }
        try tx.execute("UPDATE accounts SET \(kind.timeColumn) = NULL WHERE id = \(account.id)")
        try tx.events.record(kind.removalEventType, of: account)
        if kind == .flag { try tx.cases.updateOpenCases(of: account) }
    }
}

extension SafeguardKind {
    var setEventType: Event.Kind {
        switch self {
        case .freeze: .accountFrozen
        case .hold: .accountHeld
        case .flag: .accountFlagged
        }
    }

    var removalEventType: Event.Kind {
        switch self {
        case .freeze: .accountUnfrozen
        case .hold: .accountReleased
        case .flag: .accountUnflagged
        }
    }

    fileprivate var timeColumn: SQL {
        switch self {
        case .freeze: "frozen_at"
        case .hold: "held_at"
        case .flag: "flagged_at"
        }
    }

    fileprivate var roleColumn: SQL {
        switch self {
        case .freeze: "freeze_role"
        case .hold: "hold_role"
        case .flag: "flag_role"
        }
    }
}
