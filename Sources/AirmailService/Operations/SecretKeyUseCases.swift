/// Completes a rotation of `AIRMAIL_SECRET_KEY`. `Keyring` starts the rotation when the database is opened.
package struct SecretKeyUseCases: Sendable {
    let service: Service

    /// Retires every secret key except the newest in `keys`, and returns the number retired.
    package func retireOldKeys(keepingNewestOf keys: SecretKeys) async throws -> Int {
        try await service.withTransaction { tx in
            let newestKeyPosition: Int? = try tx.fetchOptionalValue(
                "SELECT position FROM sealed_data_keys WHERE fingerprint = \(keys.newestFingerprint) FOR UPDATE")
            // A concurrent call has retired the newest key in `keys`. Continuing would delete every key.
            guard let newestKeyPosition else { throw InstallationError.wrongSecretKey }
            let newerKeyRows = try tx.query(
                "SELECT FROM sealed_data_keys WHERE position > \(newestKeyPosition) AND fingerprint <> ALL(\(keys.olderFingerprints))"
            )
            guard newerKeyRows.isEmpty else { throw InstallationError.outdatedSecretKey }
            return try tx.query("DELETE FROM sealed_data_keys WHERE fingerprint <> \(keys.newestFingerprint)")
                .affectedRowCount
        }
    }

}

extension Service {
    package var secretKeys: SecretKeyUseCases { SecretKeyUseCases(service: self) }
}
