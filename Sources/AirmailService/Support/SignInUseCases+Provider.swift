import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Cryptography

/// Sign-in through an identity provider. The e-mail address selects the operator only at the first sign-in, which binds
/// the operator to the provider's account.
extension SignInUseCases {
    package enum FirstSignInResult: Sendable {
        case signedIn(SignInToken)
        /// The identity provider has not verified the e-mail address. Pass `pendingBinding` to `completeBinding` with
        /// the operator's key.
        case keyRequired(reason: String, pendingBinding: String)
    }

    private struct PendingBinding: Codable, Sendable {
        let identity: ProviderIdentity
        let email: String
        let expiresAt: Instant
    }

    /// The time limit for signing in at the identity provider, and separately for entering the operator's key
    /// afterwards.
    package static let attemptLifetime = TimeSpan.minutes(15)
    private static let bindAction = OperatorAction.change("operator.bind", role: .viewer)

    /// Returns nil if no active operator is bound to `identity`.
    package func startSession(for identity: ProviderIdentity) async throws -> SignInToken? {
        try await service.withOperatorTransaction { tx in
            try tx.identityBindings.lockOperator(boundTo: identity).map { try tx.signIns.startSession(for: $0) }
        }
    }

    /// - Parameter browserSecret: A random value that only this browser has. `completeBinding` needs the same value.
    package func startFirstSession(for identity: ProviderIdentity, email: EmailClaim, browserSecret: String)
        async throws -> FirstSignInResult
    {
        let sealingKey = deriveSealingKey(for: browserSecret)
        return try await service.withOperatorTransaction { tx in
            let candidate = try Self.lockCandidateOperator(with: email.address, for: identity, in: tx)
            guard let reason = email.unverifiedReason else {
                return .signedIn(try Self.bindAndStartSession(candidate, identity, in: tx))
            }
            let pending = PendingBinding(
                identity: identity, email: email.address.text, expiresAt: tx.now + Self.attemptLifetime)
            return .keyRequired(reason: reason, pendingBinding: sealingKey.seal(try WireJSON.encode(pending)).hex)
        }
    }

    /// Binds the identity provider account in `pendingBinding` to an operator and starts a session. Throws a
    /// `RequestError` if `key` does not belong to the operator with the e-mail address in `pendingBinding`.
    ///
    /// - Returns: The session token, or nil if `pendingBinding` has expired, was altered, or belongs to another
    ///   `browserSecret`.
    package func completeBinding(_ pendingBinding: String, key: OperatorKey, browserSecret: String) async throws
        -> SignInToken?
    {
        guard let sealed = [UInt8](hex: pendingBinding), let json = deriveSealingKey(for: browserSecret).open(sealed)
        else { return nil }
        let pending = try WireJSON.decode(PendingBinding.self, from: json)
        try await service.checkCredential(
            of: OperatorRequest(credential: .key(key), action: Self.signInAction, reason: .success(nil)))
        return try await service.withOperatorTransaction { tx -> SignInToken? in
            guard tx.now < pending.expiresAt else { return nil }
            let candidate = try Self.lockCandidateOperator(
                with: StaffAddress(pending.email), for: pending.identity, in: tx)
            guard candidate.keyHash == key.hash else {
                throw RequestError.unauthorized(
                    "This key is not that of the operator with your work account's address.")
            }
            return try Self.bindAndStartSession(candidate, pending.identity, in: tx)
        }
    }

    private func deriveSealingKey(for browserSecret: String) -> SymmetricKey {
        service.keyring.deriveKey(for: "pending binding").deriveKey(for: browserSecret)
    }

    /// Returns the operator with `address`. Throws if there is none, or if it is bound to another identity.
    private static func lockCandidateOperator(
        with address: StaffAddress, for identity: ProviderIdentity, in tx: Transaction
    )
        throws -> IdentityBindingStore.OperatorCandidate
    {
        guard let candidate = try tx.identityBindings.lockOperator(with: address) else {
            throw RequestError.unauthorized("No operator has the address that you signed in with. Ask an admin.")
        }
        guard !candidate.isRevoked else {
            throw RequestError.unauthorized("The operator with this address has been revoked. Ask an admin.")
        }
        let boundKeyHash = try tx.identityBindings.lockOperator(boundTo: identity)
        if boundKeyHash == candidate.keyHash { return candidate }
        let advice = "Use your key, or ask an admin to run `airmail operator unbind`."
        guard boundKeyHash == nil else {
            throw RequestError.unauthorized("Your work account is bound to another operator. \(advice)")
        }
        guard let boundIssuer = candidate.boundIssuer else { return candidate }
        let difference = boundIssuer == identity.issuer ? "account (sub)" : "identity provider (iss)"
        throw RequestError.unauthorized("The operator with this address is bound to another \(difference). \(advice)")
    }

    private static func bindAndStartSession(
        _ candidate: IdentityBindingStore.OperatorCandidate, _ identity: ProviderIdentity, in tx: Transaction
    ) throws -> SignInToken {
        guard candidate.boundIssuer == nil else { return try tx.signIns.startSession(for: candidate.keyHash) }
        try tx.identityBindings.bindOperator(candidate.keyHash, to: identity)
        let token = try tx.signIns.startSession(for: candidate.keyHash)
        try tx.withActor(.operator(name: candidate.name, reason: nil)) {
            try tx.audit.recordRequest(bindAction, "done", of: nil)
        }
        return token
    }
}
