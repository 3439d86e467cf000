import AirmailDomain
import AirmailWire
import Cryptography

extension CaseStore {
    func insertCase(
        for id: ID<Account>, with key: RecoveryKey, inApp secrets: (code: CaseCode, token: ClaimToken)?,
        isRateLimited: Bool
    ) throws -> RecoveryCase {
        // A recovery or a removal may have invalidated `key` while this transaction waited for the account lock.
        guard let account = try tx.accounts.lockAccountUnlessRemoved(id) else {
            throw RequestError.recoveryKeyOfRemovedAccount
        }
        guard let usableKey = try tx.recoveryKeys.findUsableKey(key) else { throw RequestError.recoveryKeyUnknown }
        let (keyId, member) = (usableKey.id, usableKey.memberId)
        try tx.recoveryKeys.checkClockSkew(about: member)
        if isRateLimited {
            let openingTimes: [Instant] = try tx.fetchValues(
                "SELECT opened_at FROM recovery_cases WHERE member_id = \(member)")
            try RateLimit.recoveryCases.checkWithinLimit(
                expiries: openingTimes.map { $0 + RateLimit.recoveryCases.window }, at: tx.now)
        }
        let recovery = RecoveryCase(
            id: .random(), accountId: id, memberId: member, keyId: keyId, openedAt: tx.now,
            openedBy: tx.actor.operatorName)
        try tx.execute(
            """
            INSERT INTO recovery_cases (id, account_id, member_id, key_id, opened_at, opened_by, case_code_mac, claim_token_hash, lapses_at)
            VALUES (\(recovery.id), \(account.id), \(member), \(keyId), \(tx.now), \(recovery.openedBy), \(secrets.map { tx.keyring.computeMAC(of: $0.code) }),
                    \(secrets?.token.hash), \(recovery.lapsesAt))
            """)
        try tx.events.record(
            .recoveryOpened, of: account, member: member,
            ["case_id": JSONValue(recovery.id), "key_id": JSONValue(keyId), "in_app": .bool(secrets != nil)])
        try tx.notices.postNotice(
            .recoveryOpened, of: account, ["case_id": JSONValue(recovery.id), "member_id": JSONValue(member)])
        try tx.recoveryKeys.archivePendingKey(of: member, in: account)
        // Stores the waiting period, so that it remains if the devices are revoked.
        try updateOpenCases(of: account)
        return try fetchCase(recovery.id, of: id)
    }

    /// Checks `providedCode` against the code issued to the app that opened `recovery`, so that the real customer's
    /// answers cannot verify an attacker's case. A wrong code does not count as a verification attempt.
    func checkCaseCode(_ providedCode: CaseCode?, of recovery: RecoveryCase) throws {
        let expected: [UInt8]? = try tx.fetchOptionalValue(
            "SELECT case_code_mac FROM recovery_cases WHERE id = \(recovery.id)")
        switch (expected, providedCode) {
        case (nil, nil):
            return
        case (nil, .some):
            throw RequestError.caseCodeWrong(
                "An operator opened this case, so it has no case code: the caller means another case.")
        case (.some, nil):
            throw RequestError.caseCodeWrong(
                "This case was opened in the app. Ask for the case code shown there."
            ).withCause(.caseCodeMissing)
        case (let expected?, let providedCode?):
            guard let code = try? providedCode.corrected() else {
                throw RequestError.caseCodeWrong("That case code is mistyped. Ask for its 8 characters again.")
            }
            guard Digest.areEqual(tx.keyring.computeMAC(of: code), expected) else {
                throw RequestError.caseCodeWrong("That is not this case's code, so the caller did not open this case.")
            }
        }
    }

    /// Completes `recovery`, which replaces its member's devices and key, even if the account is frozen or at its device
    /// limit.
    func completeCase(_ recovery: RecoveryCase, of account: LockedAccount, deviceName: Name?) throws -> Membership {
        var recovery = try evaluateCase(recovery).recovery
        try recovery.checkOpen(at: tx.now)
        try recovery.checkMayClaim(at: tx.clocks.earlier)
        let member = recovery.memberId
        // Archive the pending recovery key first. Revoking the device that requested the key could delete the key, and
        // `undoCase` could then not restore it.
        try tx.recoveryKeys.archivePendingKey(of: member, in: account)
        try tx.passkeys.deletePasskeys(ofMembers: [member], in: account, cause: .recovery)
        // If this case was completed before, always revoke the device added then, because the client never received
        // that device's token.
        let ownDevices = try tx.devices.fetchActiveDevices(of: account.id, member: member).ids
        try tx.devices.revokeDevices(
            ownDevices.filter { !recovery.keepsDevices || $0 == recovery.deviceId }, in: account)
        if recovery.revokesOthers {
            let otherMembers: [ID<Member>] = try tx.fetchValues(
                "SELECT id FROM members WHERE account_id = \(account.id) AND removed_at IS NULL AND id <> \(member)")
            try tx.members.removeMembers(otherMembers, from: account, cause: .recovery)
        }
        try cancelCases(of: account) { $0.id != recovery.id && (recovery.revokesOthers || $0.memberId == member) }
        try cancelInvitationsWithoutCase(of: account)
        try tx.erasures.cancelErasure(of: account)
        try tx.lapses.restartRemovalWarning(of: account)

        let remainingDevices = try tx.devices.fetchActiveDevices(of: account.id).ids
        let previousKey = try tx.recoveryKeys.fetchCurrentKeyId(of: member)
        try tx.recoveryKeys.archiveAllKeys(
            of: member, in: account, by: recovery.id, isCompletedAgain: recovery.completedAt != nil)
        let (keyId, key) = try tx.recoveryKeys.issueKey(for: member, in: account)
        try tx.members.reinstateMember(member, in: account)
        var membership = try tx.devices.addDevice(named: deviceName, to: account, member: member, invitedBy: nil)
        membership.recoveryKey = key

        if recovery.deviceId == nil { recovery.firstDeviceId = membership.deviceId }
        recovery.outcome = .completed
        recovery.completedAt = tx.now
        recovery.deviceId = membership.deviceId
        let details = ["case_id": JSONValue(recovery.id), "device_id": JSONValue(membership.deviceId)]
        try tx.events.record(
            .recoveryKeyReplaced, of: account, member: member,
            ["key_id": JSONValue(keyId), "previous_key_id": JSONValue(previousKey), "case_id": JSONValue(recovery.id)])
        try saveCase(
            recovery, of: account, recording: .recoveryCompleted, details.merging(["key_id": JSONValue(keyId)]) { $1 })
        try tx.notices.postNotice(
            .recoveryCompleted, of: account, only: remainingDevices, details)
        try tx.notices.withdrawCaseNotices(of: account, except: fetchOpenCases(of: account.id).map(\.id))
        // The new device can contest another member's case, or start its waiting period.
        try updateOpenCases(of: account)
        return membership
    }

}
