import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases that manage operators, the users of the admin API.
package struct OperatorUseCases: Sendable {
    let service: Service

    package func addOperator(named name: String, role: Role, email: StaffAddress? = nil, key: OperatorKey = .random())
        async throws -> OperatorKey
    {
        try await service.withTransaction {
            try $0.operators.addOperator(named: name, role: role, email: email, key: key)
        }
    }

    package func listOperators() async throws -> [OperatorEntry] {
        try await service.withTransaction { try $0.operators.fetchOperators() }
    }

    package func revokeOperator(named name: String) async throws {
        try await service.withTransaction { try $0.operators.keys.revokeKey(named: name) }
    }

    package func resetBinding(ofOperatorNamed name: String) async throws {
        _ = try await service.withTransaction { try $0.operators.resetBinding(ofOperatorNamed: name) }
    }

    /// Whether `key` belongs to an operator, active or revoked.
    package func hasIssuedKey(_ key: OperatorKey) async throws -> Bool {
        try await service.withTransaction { try $0.operators.findOperator(by: .key(key)) != nil }
    }

    /// Returns whether `key` belongs to an active operator.
    package func isActiveKey(_ key: OperatorKey) async throws -> Bool {
        try await service.withTransaction { try $0.operators.keys.isActiveKey(key) }
    }
}

extension Service {
    package var operators: OperatorUseCases { OperatorUseCases(service: self) }
}
