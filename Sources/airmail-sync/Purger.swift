import AirmailClient
import StrictJSON
import StructuredLog

/// Deletes the databases of removed accounts.
///
/// A write that was validated just before the removal can recreate the database. The writer then deletes it, unless it
/// crashes or cannot reach Airmail. Each purge therefore stores a tombstone and is repeated after all such writes have
/// finished.
struct Purger: Sendable {
    private static let tombstoneDatabase = "airmail-purged"
    private static let repeatDelaySeconds = 600

    let couch: CouchDB
    let airmail: SyncServerClient
    let consumer: String?
    let logger: Logger

    @Sendable func purgeDueAccounts() async {
        await runAndLogErrors {
            for purge in try await airmail.purges(consumer: consumer) {
                await runAndLogErrors { try await self.purgeAccount(purge.accountId) }
            }
        }
        await runAndLogErrors { try await repeatOldPurges() }
    }

    private func purgeAccount(_ account: ID<Account>) async throws {
        try await couch.createDatabase(Self.tombstoneDatabase)
        // The tombstone ID starts with the timestamp, so that a range query returns only the due tombstones.
        let tombstonePath = "\(Self.tombstoneDatabase)/\(Instant.now.seconds)_\(account)"
        guard try await couch.sendRequest("PUT", tombstonePath, .object([]), tolerating: [409]) != nil else {
            throw CouchDB.CouchDBError(description: "A new database is not ready.")
        }
        try await AccountDatabase(of: account, in: couch).delete()
        try await airmail.confirmPurge(of: account, consumer: consumer)
        logger.info("purged", ["account_id": account])
    }

    private func repeatOldPurges() async throws {
        let cutoff = Instant.now.seconds - Self.repeatDelaySeconds
        let response = try await couch.sendRequest(
            "GET", "\(Self.tombstoneDatabase)/_all_docs?limit=100&end_key=%22\(cutoff)%22")
        for row in response?["rows"]?.items ?? [] {
            guard let id = row["id"]?.string, let revision = row["value"]?["rev"]?.string,
                let account = ID<Account>(String(id.suffix(36)))
            else { continue }
            try await AccountDatabase(of: account, in: couch).delete()
            try await couch.sendRequest("DELETE", "\(Self.tombstoneDatabase)/\(id)?rev=\(revision)", tolerating: [409])
        }
    }

    /// Runs `operation` and logs any error. A failed purge remains due and is retried in the next iteration.
    private func runAndLogErrors(_ operation: () async throws -> Void) async {
        do {
            try await operation()
        } catch {
            logger.error("purge failed", ["error": "\(error)"])
        }
    }
}
