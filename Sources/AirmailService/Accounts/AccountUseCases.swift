import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Creates and reads accounts, and sets freezes, flags and holds. Setting or removing a safeguard is idempotent.
package struct AccountUseCases: Sendable {
    let service: Service

    package func createAccount(_ request: NewDevice, from call: PublicCall) async throws -> Membership {
        try await service.performJoin(call) { tx in
            let name = try Name(optional: request.deviceName, field: "device_name")
            try tx.rateLimits.consumeQuota(.newAccounts, for: call)
            let account = try tx.accounts.insertAccount()
            try tx.ledger.startTrial(of: account)
            let member = try tx.members.insertMember(into: account, invitedBy: nil)
            var membership = try tx.devices.addDevice(named: name, to: account, member: member, invitedBy: nil)
            membership.recoveryKey = try tx.recoveryKeys.issueKey(for: member, in: account).key
            return membership
        }
    }

    package func fetchAccount(of caller: DeviceCall) async throws -> Account {
        try await service.performRead(as: caller) { tx, authenticatedDevice in
            let account = authenticatedDevice.account
            let member = authenticatedDevice.memberId
            try tx.prefetch(
                { try tx.accounts.fetchSubscription(of: account.id) },
                { try tx.recoveryKeys.fetchPendingKey(of: member) },
                { try tx.cases.fetchOpenCases(of: account.id) },
                { try tx.notices.fetchVisibleNotices(to: authenticatedDevice) },
                { try tx.recoveryKeys.fetchCurrentKeyId(of: member) })
            var response = Account(
                accountId: account.id, createdAt: account.createdAt,
                subscription: try tx.accounts.fetchSubscription(of: account.id),
                frozen: account.isFrozen, erasureAt: account.erasureAt,
                pendingKeyAt: try tx.recoveryKeys.fetchPendingKey(of: member)?.effectiveAt,
                openCases: try tx.cases.fetchOpenCases(of: account.id).map { $0.deviceView },
                notices: try tx.notices.fetchVisibleNotices(to: authenticatedDevice))
            if try tx.recoveryKeys.fetchCurrentKeyId(of: member) == nil { response.needsRecoveryKey = true }
            return response
        }
    }

    /// Returns the status of an account, even a removed one, so that a caller can distinguish it from an unknown id.
    package func fetchStatus(for key: ServiceKey, of id: ID<Account>) async throws -> AccountStatus {
        try await service.withTransaction(for: key) { tx in
            guard
                let isFrozen: Bool = try tx.fetchOptionalValue(
                    "SELECT frozen_at IS NOT NULL FROM accounts WHERE id = \(id)")
            else { throw RequestError.notFound("No account has this id.") }
            return AccountStatus(
                accountId: id, subscription: try tx.accounts.fetchSubscription(of: id), frozen: isFrozen)
        }
    }

    package func freezeAccount(as call: OperatorCall) async throws -> AccountDetail {
        try await service.performChangeAndFetchDetail(as: call) { tx, account in
            let since = try tx.sweepState.fetchState(locking: false).freezeTimestamp(at: tx.clocks.earlier)
            try tx.accounts.setSafeguard(
                .freeze, on: account, role: call.staffMember.role, since: min(since, tx.clocks.later))
        }
    }

    package func unfreezeAccount(as call: OperatorCall) async throws -> AccountDetail {
        try await updateSafeguard(.freeze, isSet: false, as: call)
    }

    package func setFlag(as call: OperatorCall, to isFlagged: Bool) async throws -> AccountDetail {
        try await updateSafeguard(.flag, isSet: isFlagged, as: call)
    }

    package func setHold(as call: OperatorCall, to isHeld: Bool) async throws -> AccountDetail {
        try await updateSafeguard(.hold, isSet: isHeld, as: call)
    }

    private func updateSafeguard(_ kind: SafeguardKind, isSet: Bool, as call: OperatorCall) async throws
        -> AccountDetail
    {
        try await service.performChangeAndFetchDetail(as: call) { tx, account in
            if isSet {
                try tx.accounts.setSafeguard(kind, on: account, role: call.staffMember.role, since: tx.now)
            } else {
                try tx.accounts.removeSafeguard(kind, from: account, by: call.staffMember)
            }
        }
    }
}

extension Service {
    package var accounts: AccountUseCases { AccountUseCases(service: self) }
}
