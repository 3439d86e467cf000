import AirmailWire
import Postgres

package struct ServiceKeyEntry: Codable, Sendable {
    package var name: String
    package var createdAt: Instant
    @Nullable package var revokedAt: Instant?
    package var forImport: Bool
}

/// Manages the keys with which sync servers authenticate.
package struct ServiceKeyUseCases: Sendable {
    let service: Service

    /// Creates a service key. If `forImport` is true, the key may also sign in imported customers.
    package func createKey(named name: String, forImport: Bool = false, key: ServiceKey = .random()) async throws
        -> ServiceKey
    {
        try await service.withTransaction {
            try $0.serviceKeys.addKey(named: name, key: key, with: ("for_import", "\(forImport)"))
        }
    }

    package func listKeys() async throws -> [ServiceKeyEntry] {
        try await service.withTransaction { tx in
            try tx.serviceKeys.fetchKeyRows().map {
                ServiceKeyEntry(
                    name: try $0["name"], createdAt: try $0["created_at"], revokedAt: try $0["revoked_at"],
                    forImport: try $0["for_import"])
            }
        }
    }

    package func revokeKey(named name: String) async throws {
        try await service.withTransaction { try $0.serviceKeys.revokeKey(named: name) }
    }

    /// Returns whether `key` exists and is not revoked.
    package func isKeyValid(_ key: ServiceKey) async throws -> Bool {
        try await service.withTransaction { try $0.serviceKeys.isActiveKey(key) }
    }
}

extension Service {
    package var serviceKeys: ServiceKeyUseCases { ServiceKeyUseCases(service: self) }
}

extension Transaction {
    /// The store for the `service_keys` table.
    var serviceKeys: NamedKeyStore<SecretKind.ServiceKey> {
        NamedKeyStore(tx: self, table: "service_keys", entityName: "service key", notFoundCause: .unknownServiceKey)
    }
}
