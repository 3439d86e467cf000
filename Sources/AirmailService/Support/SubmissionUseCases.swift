import AirmailDomain
import AirmailWire
import Cryptography

/// Owns `submissions`, which makes form submissions idempotent across instances.
///
/// A submission is claimed before its change and completed after it. If the server crashes in between, the submission
/// stays in progress permanently: the change may have been applied, so it is never repeated.
package struct SubmissionUseCases: Sendable {
    package enum SubmissionState: Sendable {
        case inProgress
        case finished(result: [UInt8], age: TimeSpan)
    }

    let service: Service
    let signIn: SignInToken

    private var sealingKey: SymmetricKey { SymmetricKey(secret: Array(signIn.text.utf8), purpose: "submission") }

    /// Claims submission `id`. Returns false if it is already claimed or the session has ended.
    package func claimSubmission(_ id: String) async throws -> Bool {
        try await service.withOperatorTransaction { tx in
            try tx.query(
                """
                INSERT INTO submissions (sign_in, id, sent_at)
                SELECT token_hash, \(id), now() FROM sign_ins WHERE token_hash = \(signIn.hash) FOR KEY SHARE
                ON CONFLICT DO NOTHING
                """
            ).affectedRowCount == 1
        }
    }

    /// Deletes the claim on `id` after a rejected change, so that the form can be resubmitted.
    package func releaseSubmission(_ id: String) async throws {
        try await service.withOperatorTransaction { tx in
            _ = try tx.query("DELETE FROM submissions WHERE sign_in = \(signIn.hash) AND id = \(id)")
        }
    }

    package func completeSubmission(_ id: String, with result: [UInt8]) async throws {
        let sealed = sealingKey.seal(result)
        try await service.withOperatorTransaction { tx in
            _ = try tx.query(
                """
                UPDATE submissions SET sealed_result = \(sealed), sent_at = now()
                WHERE sign_in = \(signIn.hash) AND id = \(id)
                """)
        }
    }

    package func fetchState(of id: String) async throws -> SubmissionState? {
        try await service.withOperatorTransaction { tx in
            let rows = try tx.query(
                "SELECT sealed_result, sent_at, now() FROM submissions WHERE sign_in = \(signIn.hash) AND id = \(id)")
            guard let row = rows.first else { return nil }
            guard let result = (try row[0] as [UInt8]?).flatMap(sealingKey.open) else { return .inProgress }
            let sentAt: Instant = try row[1]
            let now: Instant = try row[2]
            return .finished(result: result, age: now - sentAt)
        }
    }
}

extension Service {
    package func submissions(of signInToken: SignInToken) -> SubmissionUseCases {
        SubmissionUseCases(service: self, signIn: signInToken)
    }
}
