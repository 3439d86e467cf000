import AirmailDomain
import AirmailWire
import Postgres

/// Owns `oidc_issuer` and `oidc_subject` in `operators`, which bind an operator to an identity provider account.
/// Lookups lock the operator's row, so that a concurrent `resetBinding` also ends a session that is being created.
struct IdentityBindingStore {
    struct OperatorCandidate {
        let keyHash: [UInt8]
        let name: String
        let isRevoked: Bool
        let boundIssuer: String?
    }

    let tx: Transaction

    /// Returns the `key_hash` of the active operator who is bound to `identity`.
    func lockOperator(boundTo identity: ProviderIdentity) throws -> [UInt8]? {
        try tx.fetchOptionalValue(
            """
            SELECT key_hash FROM operators
            WHERE oidc_issuer = \(identity.issuer) AND oidc_subject = \(identity.subject) AND revoked_at IS NULL
            FOR NO KEY UPDATE
            """)
    }

    /// Locks and returns the active operator with the e-mail `address`, or a revoked operator with that address if none
    /// is active.
    func lockOperator(with address: StaffAddress) throws -> OperatorCandidate? {
        let rows = try tx.query(
            """
            SELECT key_hash, name, revoked_at IS NOT NULL, oidc_issuer FROM operators
            WHERE email = \(address.text) ORDER BY revoked_at DESC NULLS FIRST LIMIT 1 FOR NO KEY UPDATE
            """)
        guard let row = rows.first else { return nil }
        return OperatorCandidate(
            keyHash: try row[0], name: try row[1], isRevoked: try row[2], boundIssuer: try row[3])
    }

    func bindOperator(_ keyHash: [UInt8], to identity: ProviderIdentity) throws {
        try tx.execute(
            """
            UPDATE operators SET oidc_issuer = \(identity.issuer), oidc_subject = \(identity.subject)
            WHERE key_hash = \(keyHash)
            """)
    }

    /// Returns the operator's `key_hash`, or nil if no active operator has `name`.
    func unbindOperator(named name: String) throws -> [UInt8]? {
        try tx.fetchOptionalValue(
            """
            UPDATE operators SET oidc_issuer = NULL, oidc_subject = NULL
            WHERE name = \(name) AND revoked_at IS NULL RETURNING key_hash
            """)
    }
}

extension Transaction {
    var identityBindings: IdentityBindingStore { IdentityBindingStore(tx: self) }
}
