import AirmailDomain
import AirmailWire

extension Service {
    /// Validates the sync server's `key`, then runs `body` in the same transaction.
    func withTransaction<Value: Sendable>(
        for key: ServiceKey, _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await withTransaction { tx in
            guard try tx.serviceKeys.isActiveKey(key) else { throw RequestError.serviceKeyUnknown }
            return try body(tx)
        }
    }
}

extension RequestError {
    package static let serviceKeyUnknown = unauthorized(
        "This service key is unknown or revoked. Ask whoever runs Airmail for a new one.")
}
