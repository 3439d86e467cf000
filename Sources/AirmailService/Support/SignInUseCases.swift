import AirmailAdminAPI
import AirmailDomain
import AirmailWire

/// Use cases for web console sessions. A session only identifies its operator; `performOperatorRequest` still
/// authorizes each request.
package struct SignInUseCases: Sendable {
    /// The session lifetime, one working day.
    package static let sessionLifetime = TimeSpan.hours(8)
    static let signInAction = OperatorAction.read("console.sign_in")

    let service: Service

    package func startSession(with key: OperatorKey) async throws -> SignInToken {
        try await service.checkCredential(
            of: OperatorRequest(credential: .key(key), action: Self.signInAction, reason: .success(nil)))
        return try await service.withOperatorTransaction { try $0.signIns.startSession(for: key.hash) }
    }

    /// Returns a single-use token for `startSession(withLink:)`.
    package func makeLink(for key: OperatorKey) async throws -> SignInToken {
        try await service.withOperatorTransaction {
            try $0.signIns.startSession(for: key.hash, isLink: true, usesRealTime: true)
        }
    }

    package func startSession(withLink link: SignInToken) async throws -> SignInToken {
        try await service.withOperatorTransaction { tx in
            guard let key = try tx.signIns.consumeLink(link) else {
                throw RequestError.unauthorized("This link has been used, or has expired. Sign in with your key.")
            }
            return try tx.signIns.startSession(for: key, usesRealTime: true)
        }
    }

    /// Returns the session's operator and the service time, or nil if the session has ended or the operator is revoked.
    package func findSession(_ token: SignInToken) async throws -> (person: Operator, now: Instant)? {
        try await service.withOperatorTransaction { tx in
            guard let match = try tx.operators.findOperator(by: .signIn(token)), !match.isRevoked else { return nil }
            return (match.person, tx.now)
        }
    }

    package func endSession(_ token: SignInToken) async throws {
        try await service.withOperatorTransaction { try $0.signIns.deleteSession(token) }
    }
}

extension Service {
    package var signIns: SignInUseCases { SignInUseCases(service: self) }
}
