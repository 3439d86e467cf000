import AirmailDomain
import AirmailWire
import Postgres

extension SecretKind {
    package enum SignIn: TokenKind { package static let prefix = "amb_" }
}

/// The session token that a signed-in browser stores instead of the operator's key.
package typealias SignInToken = Secret<SecretKind.SignIn>

/// The store for the `sign_ins` table.
struct SignInStore {
    /// The number of newest sessions kept per operator, which exceeds normal daily use.
    private static let maxSessionsPerOperator = 20

    let tx: Transaction

    /// Creates a session for an operator whom the caller has authenticated. The sign-in is audited unless `isLink` is
    /// true.
    ///
    /// - Parameter operatorKeyHash: The `key_hash` of the operator's row.
    func startSession(for operatorKeyHash: [UInt8], isLink: Bool = false, usesRealTime: Bool = false) throws
        -> SignInToken
    {
        let operatorName =
            try tx.fetchOptionalValue(
                "SELECT name FROM operators WHERE key_hash = \(operatorKeyHash) AND revoked_at IS NULL") as String?
        guard let name = operatorName else {
            throw RequestError.unauthorized("This operator has been revoked. Ask an admin.")
        }
        try tx.execute(
            """
            DELETE FROM sign_ins WHERE token_hash IN (
                SELECT token_hash FROM sign_ins WHERE NOT \(unexpiredCondition) OR position IN (
                    SELECT position FROM sign_ins WHERE operator_key = \(operatorKeyHash)
                    ORDER BY position DESC OFFSET \(Self.maxSessionsPerOperator - 1))
                FOR UPDATE SKIP LOCKED)
            """)
        let token = SignInToken.random()
        let expiry = (usesRealTime ? .now : tx.clocks.earlier) + SignInUseCases.sessionLifetime
        try tx.execute(
            """
            INSERT INTO sign_ins (token_hash, operator_key, is_link, on_real_time, expires_at)
            VALUES (\(token.hash), \(operatorKeyHash), \(isLink), \(usesRealTime), \(expiry))
            """)
        guard !isLink else { return token }
        try tx.withActor(.operator(name: name, reason: nil)) {
            try tx.audit.recordRequest(SignInUseCases.signInAction, "done", of: nil)
        }
        return token
    }

    /// Returns a subquery for the `key_hash` of the operator of an unexpired session. The operator may have been
    /// revoked.
    func makeOperatorKeyHashQuery(for token: SignInToken) -> SQL {
        "(SELECT operator_key FROM sign_ins WHERE token_hash = \(token.hash) AND NOT is_link AND \(unexpiredCondition))"
    }

    /// Deletes the single-use `link`, and returns its operator's `key_hash`, or nil if the link is unknown or expired.
    func consumeLink(_ link: SignInToken) throws -> [UInt8]? {
        try tx.fetchOptionalValue(
            "DELETE FROM sign_ins WHERE token_hash = \(link.hash) AND is_link AND \(unexpiredCondition) RETURNING operator_key"
        )
    }

    func deleteSession(_ token: SignInToken) throws {
        try tx.execute("DELETE FROM sign_ins WHERE token_hash = \(token.hash)")
    }

    func deleteAllSessions(ofOperator keyHash: [UInt8]) throws {
        try tx.execute("DELETE FROM sign_ins WHERE operator_key = \(keyHash)")
    }

    /// Deletes all sessions after a restore, because a session may have ended or its operator been revoked since the
    /// backup.
    func deleteAllSessions() throws { try tx.execute("DELETE FROM sign_ins") }

    private var unexpiredCondition: SQL { "(expires_at > CASE WHEN on_real_time THEN now() ELSE \(tx.now) END)" }
}

extension Transaction {
    var signIns: SignInStore { SignInStore(tx: self) }
}
