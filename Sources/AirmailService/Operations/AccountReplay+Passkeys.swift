import AirmailDomain
import AirmailWire

extension AccountReplay {
    /// Deletes the credentials that have ended since the backup.
    ///
    /// Besides `passkey.removed`, the replay applies revocations and recoveries, because a feed that was saved from
    /// webhooks or written by hand may lack that event type. The replay tracks each sign-in, so a passkey survives if
    /// its owner used it on a new device and then revoked the old one. The backup lacks the new device, so that passkey
    /// may be the owner's only way to sign in.
    mutating func deleteEndedPasskeys(of account: LockedAccount) throws {
        let storedPasskeys = try tx.passkeys.fetchPasskeys(of: accountId)
        guard !storedPasskeys.isEmpty else { return }
        let storedCaseIds = Set(storedEvents.filter { $0.type == .recoveryCompleted }.compactMap(\.caseId))
        let endedIds = storedPasskeys.filter { hasEnded($0, storedCaseIds: storedCaseIds) }.map(\.passkeyId)
        try tx.passkeys.deletePasskeys(endedIds, in: account, cause: .restore)
        report.passkeysRemoved += endedIds.count
    }

    /// - Parameter storedCaseIds: The recovery cases whose completion is in the database.
    private func hasEnded(_ storedPasskey: Passkey, storedCaseIds: Set<CaseID>) -> Bool {
        var passkey = storedPasskey
        for event in savedEvents {
            switch event.type {
            case .passkeyRemoved where event.passkeyId == passkey.passkeyId:
                return true
            case .passkeyUsed where event.passkeyId == passkey.passkeyId:
                if passkey.kind == .restoreKey { return true }
                passkey.deviceId = event.deviceId ?? passkey.deviceId
            case .deviceRevoked where event.data?["keeps_passkeys"] != .bool(true):
                let revoker: ID<Device>? = event.parseId("revoked_by")
                guard let device = event.deviceId, device != revoker else { continue }
                if passkey.isEnded(byRevoking: device, as: revoker) { return true }
                if passkey.registeredBy == device { passkey.registeredBy = nil }
            case .recoveryCompleted where event.memberId == passkey.memberId:
                if event.caseId.map(storedCaseIds.contains) != true, passkey.createdAt < event.at { return true }
            default:
                continue
            }
        }
        return false
    }
}
