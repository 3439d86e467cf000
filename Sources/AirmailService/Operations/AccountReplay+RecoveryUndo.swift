import AirmailDomain
import AirmailWire

extension AccountReplay {
    /// Replays each recovery undo at its original time, so that the reinstated keys keep their original expiry.
    mutating func undoRecoveries(of account: LockedAccount) throws {
        let now = tx.now
        defer { tx.now = now }
        // `handledCaseIds` starts with the cases whose completion or replayed undo is already in the database.
        var handledCaseIds = Set(storedEvents.filter { $0.type == .recoveryKeyReplaced }.compactMap(\.caseId))
        let completionTimes = Dictionary(
            savedEvents.filter { $0.type == .recoveryCompleted }.map { ($0.caseId, $0.at) }, uniquingKeysWith: min)
        for entry in savedEvents where entry.type == .recoveryUndone {
            guard let caseId = entry.caseId else { continue }
            if handledCaseIds.insert(caseId).inserted {
                // The backup has none of the devices and keys that the recovery created, so the undo changes only the
                // recovery keys that predate the recovery.
                tx.now = min(completionTimes[caseId] ?? entry.at, now)
                let members = try fetchRecoveredMembers(of: entry)
                for member in members {
                    try tx.recoveryKeys.cancelPendingKey(of: member, in: account)
                    try tx.recoveryKeys.archiveAllKeys(of: member, in: account, by: caseId, isCompletedAgain: false)
                }
                tx.now = min(entry.at, now)
                for member in members { try tx.recoveryKeys.restoreKeys(endedBy: caseId, of: member, in: account) }
            } else {
                guard let recovery = try tx.cases.fetchCase(where: "id = \(caseId) AND account_id = \(accountId)"),
                    recovery.undoDeadline != nil
                else { continue }
                tx.now = min(entry.at, now)
                try tx.cases.undoCase(recovery, of: account)
            }
            report.recoveriesUndone += 1
        }
    }

    /// Returns the members in the backup whose keys the undone case ended. An event from an earlier release names no
    /// member, because a case then ended all of the account's keys.
    private func fetchRecoveredMembers(of undo: SavedFeed.SavedEvent) throws -> [ID<Member>] {
        try tx.fetchValues(
            """
            SELECT DISTINCT member_id FROM recovery_keys
            WHERE account_id = \(accountId) AND member_id = coalesce(\(undo.memberId), member_id)
            """)
    }
}
