import AirmailDomain
import AirmailWire

/// Use cases in which a device replaces its member's recovery key or cancels a pending replacement.
package struct RecoveryKeyUseCases: Sendable {
    let service: Service

    private static let pendingKeyWaitingPeriod = TimeSpan.days(30)

    /// Issues a new key. The new key takes effect immediately if `request` has the current key or the member has none,
    /// and otherwise after a waiting period during which any of the member's devices can cancel it.
    package func replaceKey(as caller: DeviceCall, _ request: KeyReplacement) async throws -> IssuedRecoveryKey {
        try await service.performChange(as: caller) { tx, deviceContext in
            let account = deviceContext.account
            let member = deviceContext.memberId
            let providedKey = try request.recoveryKey?.validateCode(as: "recovery key")
            let ownCases = try tx.cases.fetchOpenCases(of: account.id).filter { $0.memberId == member }
            guard ownCases.allSatisfy({ $0.status(at: tx.clocks.earlier) == .open }) else {
                throw RequestError.recoveryInProgress
            }
            try tx.recoveryKeys.checkClockSkew(about: member)
            let currentKeyId = try tx.recoveryKeys.fetchCurrentKeyId(of: member)
            if let providedKey {
                _ = try tx.rateLimits.performLimitedLookup(
                    .keyReplacementGuesses, by: deviceContext.deviceId, orThrow: .recoveryKeyWrong
                ) {
                    try tx.query(
                        "SELECT FROM recovery_keys WHERE id = \(currentKeyId) AND key_hash = \(providedKey.hash)"
                    ).first
                }
            }
            try tx.recoveryKeys.cancelPendingKey(of: member, in: account)

            let waitingPeriod = providedKey == nil && currentKeyId != nil ? Self.pendingKeyWaitingPeriod : nil
            let (id, key) = try tx.recoveryKeys.issueKey(for: member, in: account, pendingFor: waitingPeriod)
            let effectiveAt = tx.now + (waitingPeriod ?? .zero)
            let details = ["key_id": JSONValue(id), "effective_at": JSONValue(effectiveAt)]
            try tx.events.record(
                waitingPeriod == nil ? .recoveryKeyReplaced : .recoveryKeyRequested, of: account, member: member,
                details.merging(["previous_key_id": JSONValue(currentKeyId)]) { $1 })
            try tx.notices.postNotice(
                waitingPeriod == nil ? .recoveryKeyReplaced : .recoveryKeyPending, of: account,
                only: waitingPeriod == nil
                    ? tx.devices.fetchActiveDevices(of: account.id, member: member).ids.filter {
                        $0 != deviceContext.deviceId
                    } : nil,
                toMember: member,
                details.merging(["device_id": JSONValue(deviceContext.deviceId)]) { $1 })
            return IssuedRecoveryKey(recoveryKey: key, effectiveAt: effectiveAt)
        }
    }

    package func cancelPendingKey(as caller: DeviceCall) async throws -> NoContent {
        try await service.performChange(as: caller, isRateLimited: false) { tx, deviceContext in
            if try tx.recoveryKeys.fetchPendingKey(of: deviceContext.memberId)?.isAffectedByClockSkew == true {
                throw ClockSkewError()
            }
            try tx.recoveryKeys.cancelPendingKey(of: deviceContext.memberId, in: deviceContext.account)
            return NoContent()
        }
    }

}

extension Service {
    package var recoveryKeys: RecoveryKeyUseCases { RecoveryKeyUseCases(service: self) }
}
