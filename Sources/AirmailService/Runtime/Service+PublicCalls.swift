import AirmailDomain
import AirmailWire

extension Service {
    /// Runs a read for a device without locking the account. Reads are allowed while the account is frozen.
    func performRead<Value: Sendable>(
        as caller: DeviceCall, _ body: @escaping @Sendable (Transaction, AuthenticatedDevice) throws -> Value
    ) async throws -> Value {
        try await withTransaction(on: publicDatabase) { tx in try body(tx, tx.devices.authenticateDevice(caller.token))
        }
    }

    /// Runs a change for a device. A retry with the same `Idempotency-Key` returns the saved response.
    ///
    /// The account is locked before the token is validated, so a concurrently revoked device cannot make a change.
    ///
    /// - Parameters:
    ///   - isRateLimited: False for a change that a device must always be able to make, and that adds nothing to the
    ///     history when it is repeated.
    ///   - acquireEarlierLocks: Acquires the locks that precede account locks in the lock order, and returns any other
    ///     accounts that `body` changes. Those accounts are locked together with the caller's.
    func performChange<Value: Codable & Sendable>(
        as caller: DeviceCall, evenIfFrozen: Bool = false, isRateLimited: Bool = true,
        lockingFirst acquireEarlierLocks: @escaping @Sendable (Transaction) throws -> [ID<Account>] = { _ in [] },
        _ body: @escaping @Sendable (Transaction, LockedDeviceContext) throws -> Value
    ) async throws -> Value {
        try await withTransaction(on: publicDatabase) { tx in
            try tx.performChange(
                as: caller, evenIfFrozen: evenIfFrozen, isRateLimited: isRateLimited,
                lockingFirst: { try acquireEarlierLocks(tx) }, { try body(tx, $0) })
        }
    }

    /// Runs a change for a caller without a device token. A retry with the same `Idempotency-Key` returns the saved
    /// response.
    func performChange<Response: Codable & Sendable>(
        from call: PublicCall, caller: [UInt8] = [],
        _ body: @escaping @Sendable (Transaction) throws -> ChangeOutcome<Response>
    ) async throws -> Response {
        try await withTransaction(on: publicDatabase) { tx in
            try tx.savedResponses.runIdempotently(in: tx.savedResponses.lockSlot(call.idempotencyKey, caller: caller)) {
                try body(tx)
            }
        }
    }

    /// Runs a change that adds a device and returns its `Membership`, including the device token.
    func performJoin(
        _ call: PublicCall, caller: [UInt8] = [], _ body: @escaping @Sendable (Transaction) throws -> Membership
    ) async throws -> Membership {
        try await performChange(from: call, caller: caller) { tx in
            let membership = try body(tx)
            return ChangeOutcome(reply: membership, accountId: membership.accountId, deviceId: membership.deviceId)
        }
    }
}

extension Transaction {
    /// The body of `Service.performChange(as:)`, for a use case whose two closures share state.
    func performChange<Value: Codable>(
        as caller: DeviceCall, evenIfFrozen: Bool, isRateLimited: Bool,
        lockingFirst acquireEarlierLocks: () throws -> [ID<Account>], _ body: (LockedDeviceContext) throws -> Value
    ) throws -> Value {
        let slot = try savedResponses.lockSlot(caller.call.idempotencyKey, caller: caller.token.hash)
        guard let (deviceId, accountId) = try devices.findDevice(for: caller.token) else {
            throw RequestError.tokenUnknown
        }
        // A change that is exempt from rate limits still has a limit on the responses that it saves.
        let limit: RateLimit? = isRateLimited ? .changes : slot == nil ? nil : .savedResponses
        let fetchQuota = { try limit.map { try self.rateLimits.fetchQuota($0, of: deviceId) } }
        let account = try accounts.lockAccount(accountId, togetherWith: acquireEarlierLocks()) {
            try prefetch(fetchQuota, { try self.devices.authenticateDevice(caller.token) })
        }
        let quota = try fetchQuota()
        let device = try devices.authenticateDevice(caller.token)
        let deviceContext = LockedDeviceContext(deviceId: device.deviceId, memberId: device.memberId, account: account)
        return try savedResponses.runIdempotently(in: slot) {
            if !evenIfFrozen { try account.record.checkNotFrozen() }
            if isRateLimited { try quota?.consume() }
            let shouldSave = try isRateLimited || quota?.consumeIfAvailable() == true
            return ChangeOutcome(
                reply: try body(deviceContext), accountId: account.id, deviceId: deviceId, isSaved: shouldSave)
        }
    }
}
