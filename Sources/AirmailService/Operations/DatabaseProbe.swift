import AirmailDomain
import AirmailWire
import Postgres

/// A readiness check that runs the token validation query on the same connections as token validation, so that the
/// check succeeds exactly when a validation would.
///
/// Concurrent callers share the in-flight check, so a flood of unauthenticated `/readyz` requests causes one query at a
/// time on each connection.
actor DatabaseProbe {
    private var inFlightCheck: Task<Void, any Error>?

    func checkValidation(_ service: Service) async throws {
        if let inFlightCheck { return try await inFlightCheck.value }
        let task = Task {
            let validators = service.validation.validators
            if validators.isEmpty { throw PostgresError.closed }
            try await withThrowingDiscardingTaskGroup { group in
                for validator in validators { group.addTask { try await Self.checkValidator(validator) } }
            }
        }
        inFlightCheck = task
        defer { inFlightCheck = nil }
        try await task.value
    }

    private static func checkValidator(_ validator: TokenValidator) async throws {
        let lookup = TokenLookupRequest(key: ArraySlice(ServiceKey.random().text.utf8))
        do {
            try await withCheckedThrowingContinuation { continuation in
                validator.submit(lookup) { continuation.resume(with: $0.map { _ in }) }
            }
        } catch is RequestError {
            // The random key was rejected, which shows that the database responded.
        }
    }
}
