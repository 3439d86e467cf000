import AirmailDomain
import AirmailWire

extension AccountReplay {
    /// Replays each member's sequence of keys. Keys whose events precede migration 0036 have no member, and form one
    /// sequence for the whole account, which is replayed first.
    mutating func replayKeyChanges(of account: LockedAccount) throws {
        let events = eventsBeforeFeedStart + savedEvents
        let waitCutoff = try fetchWaitCutoff()
        let membersWithKeyEvents = Set(events.filter(\.createsKey).compactMap(\.memberId))
        // Members that joined after the backup are absent from the database.
        let members: [ID<Member>] = try tx.fetchValues(
            "SELECT id FROM members WHERE account_id = \(accountId) AND id = ANY(\(Array(membersWithKeyEvents))) ORDER BY position"
        )
        for member in [nil] + members.map(Optional.some) {
            let history = KeyHistory(events.filter { !$0.createsKey || $0.memberId == member }, until: waitCutoff)
            try replayRequestedKeys(history, of: account)
            try replaceKeysWithLostSuccessor(history, of: member, in: account)
        }
    }

    /// Cancels, postpones or activates the stored keys that were requested without the previous key.
    private mutating func replayRequestedKeys(_ history: KeyHistory, of account: LockedAccount) throws {
        let requestedKeys = try tx.recoveryKeys.fetchRequestedKeys(of: accountId)
        guard !requestedKeys.isEmpty else { return }
        let keyIdsChangedByCases = Set(savedEvents.filter { $0.data?["by_case"] == .bool(true) }.compactMap(\.keyId))
        for (key, member) in requestedKeys where history.cancelled.contains(key) {
            if keyIdsChangedByCases.contains(key) {
                try tx.recoveryKeys.archiveKey(key, of: member, in: account)
            } else {
                try tx.recoveryKeys.cancelKey(key, of: member, in: account)
            }
            report.keysChanged += 1
        }
        // A frozen account is skipped, because unfreezing the account will postpone its pending recovery keys.
        if !account.isFrozen {
            for key in history.replacements + [history.pending].compactMap(\.self) where requestedKeys[key.id] != nil {
                try tx.recoveryKeys.postponeKey(key.id, of: account, to: key.effectiveAt)
            }
        }
        for pendingKey in try tx.recoveryKeys.fetchPendingKeys(of: accountId)
        where pendingKey.effectiveAt <= tx.clocks.earlier {
            guard let key = history.replacements.first(where: { $0.id == pendingKey.id }) else { continue }
            try tx.recoveryKeys.activateKey(key.id, of: account, since: key.effectiveAt)
            report.keysChanged += 1
        }
    }

    /// Marks the stored keys of `member` as replaced if `history` ends with a key that the backup lacks. That key cannot
    /// be restored, because no event contains its hash.
    ///
    /// The same applies to a key issued by a recovery: the backup lacks the recovery's device and new key, so the
    /// customer must use an old key with an admin's approval.
    private mutating func replaceKeysWithLostSuccessor(
        _ history: KeyHistory, of member: ID<Member>?, in account: LockedAccount
    ) throws {
        let keyCreationEvents = storedEvents.filter(\.createsKey)
        let knownKeys = Set(keyCreationEvents.compactMap(\.keyId))
        if let key = history.pending, !knownKeys.contains(key.id) { report.accountsWithLostRequests = [accountId] }
        // A key that is absent from the feed may have been created since the restore, and must stay current.
        let savedKeys = Set(savedEvents.compactMap(\.keyId))
        let newest = keyCreationEvents.filter {
            (member == nil || $0.memberId == member) && $0.keyId.map(savedKeys.contains) != true
        }.map(\.at).max()
        let missingKeys = history.replacements.reversed().prefix {
            !knownKeys.contains($0.id) && $0.createdAt >= newest ?? $0.createdAt
        }
        guard let last = missingKeys.first, let firstDate = missingKeys.map(\.effectiveAt).min() else { return }
        let since = min(firstDate, tx.now)
        if let member {
            // A member with no key gets no placeholder, so that it can obtain a key without a waiting period.
            guard try tx.recoveryKeys.fetchCurrentKeyId(of: member) != nil else { return }
            try tx.recoveryKeys.cancelPendingKey(of: member, in: account)
            try tx.recoveryKeys.activatePlaceholderKey(id: last.id, of: member, in: account, since: since)
        } else {
            try tx.recoveryKeys.supersedeAllKeys(of: account, by: last.id, since: since)
        }
        report.keysChanged += missingKeys.count
    }

    /// The stored events that precede the saved feed, which may start after a key request or a freeze.
    private var eventsBeforeFeedStart: [SavedFeed.SavedEvent] {
        guard let first = savedEvents.first else { return [] }
        return Array(
            storedEvents.prefix {
                $0.at < first.at || ($0.at == first.at && ($0.type, $0.keyId) != (first.type, first.keyId))
            }
        )
    }

    /// Returns the end of the elapsed part of a pending key's waiting period. The result is the current time, or the
    /// start of the freeze if the account is frozen and the feed has no later unfreeze event.
    private func fetchWaitCutoff() throws -> Instant {
        guard
            let frozenAt: Instant = try tx.fetchOptionalValue("SELECT frozen_at FROM accounts WHERE id = \(accountId)"),
            !savedEvents.contains(where: { $0.type == .accountUnfrozen && $0.at >= frozenAt })
        else { return tx.clocks.earlier }
        return min(frozenAt, tx.clocks.earlier)
    }
}

extension SavedFeed.SavedEvent {
    fileprivate var createsKey: Bool { type == .recoveryKeyReplaced || type == .recoveryKeyRequested }
}
