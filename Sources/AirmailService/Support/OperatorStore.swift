import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// The store for the `operators` table.
struct OperatorStore {
    let tx: Transaction

    private static let keyRevokedError = RequestError.unauthorized(
        "This operator key has been revoked. Ask an admin for a new one."
    )
    .withCause(.badOperatorKey)

    var keys: NamedKeyStore<SecretKind.OperatorKey> {
        NamedKeyStore(tx: tx, table: "operators", entityName: "operator", notFoundCause: .unknownOperator)
    }

    func addOperator(named name: String, role: Role, email: StaffAddress? = nil, key: OperatorKey = .random()) throws
        -> OperatorKey
    {
        _ = try keys.addKey(named: name, key: key, with: ("role", "\(role)"))
        guard let email else { return key }
        guard try fetchKeyHash(of: email) == nil else {
            throw RequestError(.conflict, "email_in_use", "Another operator has that address. Revoke that key first.")
        }
        try tx.execute("UPDATE operators SET email = \(email.text) WHERE key_hash = \(key.hash)")
        return key
    }

    /// Returns the `key_hash` of the active operator with `email`.
    private func fetchKeyHash(of email: StaffAddress) throws -> [UInt8]? {
        try tx.fetchOptionalValue("SELECT key_hash FROM operators WHERE email = \(email.text) AND revoked_at IS NULL")
    }

    /// Returns all operators, including revoked ones, oldest first.
    func fetchOperators() throws -> [OperatorEntry] {
        try keys.fetchKeyRows().map {
            OperatorEntry(
                name: try $0["name"], role: try $0["role"], createdAt: try $0["created_at"],
                revokedAt: try $0["revoked_at"], email: try $0["email"], oidcIssuer: try $0["oidc_issuer"],
                oidcSubject: try $0["oidc_subject"])
        }
    }

    /// Unbinds the operator `name` from its identity provider account and ends its web console sessions, which the
    /// wrong person may have started.
    func resetBinding(ofOperatorNamed name: String) throws -> OperatorEntry {
        guard let entry = try fetchOperators().first(where: { $0.name == name && $0.revokedAt == nil }),
            let keyHash = try tx.identityBindings.unbindOperator(named: entry.name)
        else { throw RequestError.notFound("No active operator has that name.").withCause(.unknownOperator) }
        try tx.signIns.deleteAllSessions(ofOperator: keyHash)
        return OperatorEntry(
            name: entry.name, role: entry.role, createdAt: entry.createdAt, revokedAt: nil, email: entry.email)
    }

    /// Locks the rows of the active admins and returns their names. The locks serialize concurrent operator
    /// revocations.
    func lockAdmins() throws -> [String] {
        try tx.fetchValues(
            "SELECT name FROM operators WHERE role = 'admin' AND revoked_at IS NULL ORDER BY name FOR NO KEY UPDATE")
    }

    func findOperator(by credential: OperatorCredential) throws -> (person: Operator, isRevoked: Bool)? {
        let hash: SQL =
            switch credential {
            case .key(let key): "\(key.hash)"
            case .signIn(let token): tx.signIns.makeOperatorKeyHashQuery(for: token)
            }
        return try tx.query("SELECT name, role, revoked_at IS NOT NULL FROM operators WHERE key_hash = \(hash)").first
            .map { (Operator(name: try $0[0], role: try $0[1]), try $0[2]) }
    }

    /// Throws if the credential of `call` has become invalid since authorization, for example during a lock wait.
    func recheckCredential(of call: OperatorCall) throws {
        if try findOperator(by: call.credential)?.isRevoked != false { throw Self.keyRevokedError }
    }

    /// Throws for an unknown credential. Any other rejection is returned, so that it can be audited under the
    /// operator's name.
    func authorizeRequest(_ request: OperatorRequest) throws -> (OperatorCall, RequestError?) {
        guard let (person, isRevoked) = try findOperator(by: request.credential) else {
            throw RequestError.unauthorized("This operator key is not known. Ask an admin for a new one.").withCause(
                .badOperatorKey)
        }
        let call = OperatorCall(
            staffMember: person, credential: request.credential, action: request.action, now: tx.now)

        // Resolve the reason and target before any check, so that the audit record of a rejection includes them.
        let reason = Result { try FreeText(request.reason().get(), field: "reason") }
        let target = request.target.map { target in Result { try tx.search.resolveTarget(target.text, as: target.kind) }
        }
        var secretError: RequestError?
        if let text = try? reason.get().text {
            do {
                try tx.secretScanner.checkHasNoSecret(text, field: "reason")
                call.reason = text
            } catch let requestError as RequestError {
                secretError = requestError
            }
        }
        if let match = try? target?.get() { call.setTarget(match) }
        do {
            if isRevoked { throw Self.keyRevokedError }
            try request.action.checkRole(call.staffMember)
            if let secretError { throw secretError }
            if request.action.needsReason { _ = try reason.get() }
            _ = try target?.get()
            return (call, nil)
        } catch let requestError as RequestError {
            return (call, requestError)
        }
    }

}

extension Transaction {
    var operators: OperatorStore { OperatorStore(tx: self) }
}
