import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Applies the saved events of one account that a backup lacks. Events that the backup already has change nothing.
///
/// The replay computes and writes only the final state, so the statement count does not grow with the history's length.
struct AccountReplay {
    let tx: Transaction
    let accountId: ID<Account>
    let savedEvents: [SavedFeed.SavedEvent]
    /// The events of the replayed types that are already in the database, oldest first.
    let storedEvents: [SavedFeed.SavedEvent]
    var report = RestoreReport()

    static func replayEvents(_ savedEvents: [SavedFeed.SavedEvent], of id: ID<Account>, in tx: Transaction) throws
        -> RestoreReport
    {
        let removal = savedEvents.first { $0.type == .accountRemoved }
        if removal != nil { _ = try tx.sweepState.fetchState(locking: true) }
        let account = try tx.accounts.lockAccountForRemoval(id, waiting: true)
        var replay = AccountReplay(
            tx: tx, accountId: id, savedEvents: savedEvents, storedEvents: try fetchStoredEvents(of: id, in: tx))
        try replay.redeemPromoCodes(for: removal == nil ? account : nil)
        guard let account else { return replay.report }
        if let removal {
            try tx.removals.removeAccount(
                account, because: removal.data?["cause"]?.string.flatMap(RemovalCause.init) ?? .lapse)
            replay.report.removed = 1
            return replay.report
        }
        // A revocation or recovery ends sign-in through the import. The check reads `savedEvents` instead of the
        // `devices` table, because the revoked device may have joined after the backup.
        if savedEvents.contains(where: \.closesImport) {
            try tx.accounts.closeImport(for: account)
        }
        try replay.redactNotes(of: account)
        try replay.restoreSafeguards(of: account)
        // Must run after freezes, which pause a key's waiting period, and before revocations, which cancel a pending
        // key.
        try replay.replayKeyChanges(of: account)
        try replay.deleteEndedPasskeys(of: account)
        try replay.revokeDevices(of: account)
        try replay.removeMembers(of: account)
        try replay.withdrawErasureRequests(of: account)
        try replay.undoRecoveries(of: account)
        // Must run after undos, which restore keys.
        try replay.retireKeys(of: account)
        try replay.postponeRemoval(of: account)
        return replay.report
    }

    private static func fetchStoredEvents(of id: ID<Account>, in tx: Transaction) throws -> [SavedFeed.SavedEvent] {
        let types = SavedFeed.replayedEventTypes.subtracting([.deviceRevoked, .passkeyUsed, .passkeyRemoved]).union([
            .grantCreated
        ])
        return try tx.query(
            "SELECT type, member_id, at, data FROM events WHERE account_id = \(id) AND type = ANY(\(Array(types))) ORDER BY id"
        ).map { row in
            SavedFeed.SavedEvent(
                type: try row["type"], accountId: id, deviceId: nil, memberId: try row["member_id"], at: try row["at"],
                data: (try row["data"] as JSONValue).object)
        }
    }

    /// Replays promo code redemptions. Each redemption counts against the code's use limit, even if the account is
    /// removed. An account that still exists is granted the time again.
    private mutating func redeemPromoCodes(for account: LockedAccount?) throws {
        let countedCodeIds = Set(storedEvents.compactMap(\.promoCodeId))
        let revokedGrantIds = Set(
            savedEvents.filter { $0.type == .grantRevoked }.compactMap { $0.parseId("grant_id") as ID<EntryDetail>? })
        for entry in savedEvents {
            guard let code = entry.promoCodeId, !countedCodeIds.contains(code),
                let promoGrant = try tx.promoCodes.replayRedemption(of: code, by: accountId)
            else { continue }
            report.promoCodesUsed += 1
            guard let account, entry.parseId("grant_id").map(revokedGrantIds.contains) != true else { continue }
            // If the promo code names no plan, use the plan recorded in the event, which may come from a purchase that
            // the backup lacks.
            let plan = promoGrant.plan ?? entry.data?["plan"]?.string
            try tx.ledger.grantTime(.credit(promoGrant.length), plan: plan, to: account, cause: .promoCode, code: code)
        }
    }

    private func redactNotes(of account: LockedAccount) throws {
        for entry in savedEvents where entry.type == .accountNoteRedacted {
            guard let noteId = entry.noteId, let writtenAt = entry.writtenAt else { continue }
            try tx.events.redactNote(noteId, writtenAt: writtenAt, of: account)
        }
    }

    private mutating func revokeDevices(of account: LockedAccount) throws {
        let revocations = savedEvents.filter { $0.type == .deviceRevoked }
        guard !revocations.isEmpty else { return }
        var activeDeviceIds = Set(try tx.devices.fetchActiveDevices(of: accountId).ids)
        for entry in revocations {
            guard let device = entry.deviceId, activeDeviceIds.remove(device) != nil else { continue }
            // The revoking actor determines whether a pending erasure is cancelled or postponed.
            // `deleteEndedPasskeys` has already decided which of the device's passkeys end.
            try tx.withActor(entry.parseId("revoked_by").map(Transaction.Actor.device) ?? .system) {
                try tx.devices.revokeDevices([device], in: account, keepingPasskeys: true)
            }
            if entry.memberId == nil { try removeMember(afterLegacyRevocation: entry, of: device, in: account) }
            report.revoked += 1
        }
        if activeDeviceIds.isEmpty, try report.revoked > 0 || hasReplayedRevocation(revocations) {
            report.emptiedAccounts = [accountId]
        }
    }

    /// Returns whether an earlier replay applied any of `revocations`, in which case the device's `revoked_at` is later
    /// than the event's time.
    private func hasReplayedRevocation(_ revocations: [SavedFeed.SavedEvent]) throws -> Bool {
        try tx.fetchValue(
            """
            SELECT EXISTS (
                SELECT FROM unnest(\(nullable: revocations.map(\.deviceId)), \(revocations.map(\.at))) AS saved (id, at)
                JOIN devices USING (id) WHERE revoked_at > at)
            """)
    }

    /// Deletes the erasure requests that precede the last cancellation. `restoreSafeguards` handles a scheduled erasure.
    private func withdrawErasureRequests(of account: LockedAccount) throws {
        guard let cancellation = savedEvents.last(where: { $0.type == .erasureCancelled }),
            try tx.accounts.fetchAccount(accountId).erasureAt == nil,
            try tx.erasureRequests.deleteRequests(of: account, where: "requested_at <= \(cancellation.at)")
        else { return }
        try tx.notices.withdrawNotices(.erasureNeedsConsent, of: account)
    }

    private func postponeRemoval(of account: LockedAccount) throws {
        let dates = savedEvents.filter { [.erasureRequested, .erasurePostponed].contains($0.type) }.compactMap(
            \.effectiveAt)
        if let date = dates.max(), let currentErasureTime = try tx.accounts.fetchAccount(accountId).erasureAt {
            try tx.erasures.postponeErasure(of: account, from: currentErasureTime, to: date)
        }
        if let recovery = savedEvents.last(where: { [.recoveryCompleted, .recoveryUndone].contains($0.type) }),
            let warnedAt = account.warnedAt,
            warnedAt < recovery.at
        {
            try tx.lapses.restartRemovalWarning(of: account)
        }
    }
}
