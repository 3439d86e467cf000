import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The credential that authenticates an operator's request.
package enum OperatorCredential: Sendable {
    case key(OperatorKey)
    case signIn(SignInToken)
}

/// An operator's request before validation.
package struct OperatorRequest: Sendable {
    package let credential: OperatorCredential
    package let action: OperatorAction
    package let target: (kind: TargetKind, text: String)?
    /// Parses the operator's reason from the request body. The closure is called only after the credential is matched
    /// to an operator. A parse error is reported after the key and role checks, and is audited like any other
    /// rejection.
    let reason: @Sendable () -> Result<String?, RequestError>

    package init(
        credential: OperatorCredential, action: OperatorAction, target: (kind: TargetKind, text: String)? = nil,
        reason: @autoclosure @escaping @Sendable () -> Result<String?, RequestError>
    ) {
        self.credential = credential
        self.action = action
        self.target = target
        self.reason = reason
    }
}

extension Service {
    /// The single entry point for operator requests. Validates the credential, role and reason, resolves the target,
    /// and audits the request whether it succeeds, is rejected or fails.
    package func performOperatorRequest<Value>(_ request: OperatorRequest, _ body: (OperatorCall) async throws -> Value)
        async throws
        -> Value
    {
        let (call, requestError) = try await withOperatorTransaction { try $0.operators.authorizeRequest(request) }
        do {
            if let requestError { throw requestError }
            let value = try await body(call)
            if !call.isAudited { try await withTransaction(for: call) { _ in } }
            return value
        } catch let requestError as RequestError {
            try await withOperatorTransaction { try $0.audit.recordRequest(call, outcome: requestError.code) }
            throw requestError
        } catch {
            // If the database caused `error`, the audit write may fail too. The original error is the one to report.
            try? await withOperatorTransaction { try $0.audit.recordRequest(call, outcome: "failed") }
            throw error
        }
    }

    /// Rejects a request with an unknown or revoked credential exactly as `performOperatorRequest` does, and otherwise
    /// does nothing.
    package func checkCredential(of request: OperatorRequest) async throws {
        let isValid = try await withOperatorTransaction {
            try $0.operators.findOperator(by: request.credential)?.isRevoked == false
        }
        if !isValid { try await performOperatorRequest(request) { _ in } }
    }

    /// Runs `body` after acquiring a semaphore permit, so that slow admin requests cannot exhaust the connection pool.
    func withOperatorTransaction<Value: Sendable>(
        _ isolation: Database.Isolation = .readCommitted, within timeout: Duration = Database.defaultTimeout,
        _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        func runWithPermit(within timeout: Duration) async throws -> Value {
            try await operatorSemaphore.run(within: timeout) { try await withTransaction(isolation, within: $0, body) }
        }
        guard timeout > Database.defaultTimeout else { return try await runWithPermit(within: timeout) }
        return try await longRunningSemaphore.run(within: timeout, runWithPermit)
    }

    /// Runs a transaction with the operator as its actor. The first transaction to commit writes the request's audit
    /// record.
    func withTransaction<Value: Sendable>(
        for call: OperatorCall, within timeout: Duration = Database.defaultTimeout,
        _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        let value = try await withOperatorTransaction(within: timeout) { tx in
            tx.actor = .operator(name: call.staffMember.name, reason: call.reason)
            let value = try body(tx)
            if !call.isAudited { try tx.audit.recordRequest(call, outcome: "done") }
            return value
        }
        call.isAudited = true
        return value
    }

    /// Runs an operator's change with the target account locked.
    ///
    /// - Parameter acquireEarlierLocks: Acquires the locks that precede account locks in the lock order, and returns
    ///   any other accounts that `body` changes. Those accounts are locked together with the target.
    func performChange<Value: Sendable>(
        as call: OperatorCall,
        lockingFirst acquireEarlierLocks: @escaping @Sendable (Transaction) throws -> [ID<Account>] = { _ in [] },
        _ body: @escaping @Sendable (Transaction, LockedAccount) throws -> Value
    ) async throws -> Value {
        try await withTransaction(for: call) { tx in
            let account = try tx.accounts.lockAccount(
                call.requireTargetAccountId(), togetherWith: acquireEarlierLocks(tx))
            guard !account.isRemoved else {
                throw RequestError(
                    .gone, "account_removed", "This account has been removed, for good. The customer needs a new one.")
            }
            return try body(tx, account)
        }
    }
}
