import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases in which operators list and manage other operators. Adding an operator requires the server's database
/// credentials, not an operator key, so that a stolen key cannot create another key.
package struct TeamUseCases: Sendable {
    let service: Service

    package func listOperators(for call: OperatorCall) async throws -> OperatorList {
        try await service.withTransaction(for: call) { OperatorList(operators: try $0.operators.fetchOperators()) }
    }

    package func resetBinding(as call: OperatorCall, _ request: OperatorBindingReset) async throws -> OperatorEntry {
        try await service.withTransaction(for: call) { tx in
            let entry = try tx.operators.resetBinding(ofOperatorNamed: request.name)
            call.subject = entry.name
            return entry
        }
    }

    /// Revokes an operator. Admins may revoke their own key in case it leaked; the last admin must set
    /// `request.lastAdmin`.
    package func revokeOperator(as call: OperatorCall, _ request: OperatorRevocation) async throws -> OperatorEntry {
        try await service.withTransaction(for: call) { tx in
            let admins = try tx.operators.lockAdmins()
            // If two admins revoke each other concurrently, the second request fails this check.
            try tx.operators.recheckCredential(of: call)
            let matchingEntries = try tx.operators.fetchOperators().filter { $0.name == request.name }
            guard var entry = matchingEntries.first(where: { $0.revokedAt == nil }) ?? matchingEntries.last else {
                throw RequestError.notFound("No operator has that name.").withCause(.unknownOperator)
            }
            call.subject = entry.name
            if admins == [entry.name], request.lastAdmin != true {
                throw RequestError(
                    .conflict, "last_admin",
                    "You are the only admin. After this, only someone with the server's settings could add another.")
            }
            try tx.operators.keys.revokeKey(named: entry.name)
            entry.revokedAt = entry.revokedAt ?? tx.now
            return entry
        }
    }
}

extension Service {
    package var team: TeamUseCases { TeamUseCases(service: self) }
}
