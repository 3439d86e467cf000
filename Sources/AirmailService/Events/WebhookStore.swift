import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Cryptography
import Foundation
import Postgres

/// Owns `webhooks`, except for `feed_position`, which `DeliveryStore` advances.
struct WebhookStore {
    let tx: Transaction

    private struct CorruptWebhookError: Error {}

    var sealingKey: SymmetricKey { tx.keyring.deriveKey(for: "webhook secret") }

    func insertWebhook(_ endpoint: WebhookEndpoint, at url: String, types: [Event.Kind], after start: FeedCursor) throws
    {
        try tx.execute(
            """
            INSERT INTO webhooks (id, url, types, sealed_secret, created_at, feed_position)
            VALUES (\(endpoint.id), \(url), \(types), \(sealingKey.seal(endpoint.signingKey)), \(tx.now), \(start.position))
            """)
    }

    func deleteWebhook(_ id: ID<Webhook>) throws { try tx.execute("DELETE FROM webhooks WHERE id = \(id)") }

    /// The extra time that a partition (one account's deliveries) stays suspended after a backoff that it caused, so
    /// that other partitions are served first.
    private static let partitionPenalty = TimeSpan(seconds: 10)

    /// Disables or pauses the webhook if `failure` requires it.
    func applyBackoff(_ failure: DeliveryFailure, in partitionKey: ID<Account>, of id: ID<Webhook>) throws {
        if failure.isGone {
            try tx.execute("UPDATE webhooks SET disabled_at = coalesce(disabled_at, \(tx.now)) WHERE id = \(id)")
        } else if let backoff = failure.endpointBackoff {
            try tx.execute(
                """
                UPDATE webhooks SET paused_until = greatest(paused_until, \(tx.now + backoff)),
                                    paused_by = (\(partitionKey)::uuid || array_remove(\(suspendedPartitionKeys), \(partitionKey)))[:64]
                WHERE id = \(id)
                """)
        }
    }

    /// Also waits for the transactions that are updating the webhook's deliveries, and blocks new ones.
    func resumeWebhook(_ id: ID<Webhook>) throws {
        try tx.execute("SELECT FROM webhooks WHERE id = \(id) FOR UPDATE")
        try tx.execute("UPDATE webhooks SET disabled_at = NULL, paused_until = NULL WHERE id = \(id)")
    }

    /// An expression on `webhooks` for the accounts whose deliveries are still suspended. Without suspension, an
    /// account whose deliveries always fail would start a new backoff as soon as the previous backoff ends.
    var suspendedPartitionKeys: SQL {
        "CASE WHEN paused_until > \(tx.now - Self.partitionPenalty) THEN paused_by ELSE '{}' END"
    }

    /// A condition on `webhooks`: the webhook is neither disabled nor paused.
    var activeCondition: SQL { "disabled_at IS NULL AND (paused_until IS NULL OR paused_until <= \(tx.now))" }

    /// Returns the webhook's endpoint, or nil if the webhook was deleted.
    func fetchEndpoint(_ id: ID<Webhook>) throws -> WebhookEndpoint? {
        guard let row = try tx.query("SELECT url, sealed_secret FROM webhooks WHERE id = \(id)").first else {
            return nil
        }
        guard let url = URL(string: try row["url"]), let key = sealingKey.open(try row["sealed_secret"]) else {
            throw CorruptWebhookError()
        }
        return WebhookEndpoint(id: id, url: url, signingKey: key)
    }

    /// Returns the webhook whose id equals `name` or has it as a unique prefix.
    func resolveWebhook(_ name: String) throws -> Webhook {
        guard let range = IDPrefix(name)?.range(of: Webhook.self) else { throw RequestError.webhookNotFound }
        let matches = try fetchWebhooks(where: "id BETWEEN \(range.lowerBound) AND \(range.upperBound)")
        guard matches.count == 1 else { throw RequestError.webhookNotFound }
        return matches[0]
    }

    func fetchWebhooks(where condition: SQL) throws -> [Webhook] {
        try tx.query(
            """
            SELECT id, url, types, created_at, waiting, failed, disabled_at,
                   CASE WHEN paused_until > \(tx.now) THEN paused_until END AS paused_until,
                   (SELECT last_error FROM webhook_deliveries WHERE webhook_id = id AND failed_at = latest LIMIT 1) AS last_error
            FROM webhooks, LATERAL (
                SELECT count(due_at) AS waiting, count(*) - count(due_at) AS failed, max(failed_at) AS latest
                FROM webhook_deliveries WHERE webhook_id = id) AS deliveries
            WHERE \(condition) ORDER BY created_at, id
            """
        ).map { row in
            Webhook(
                webhookId: try row["id"], url: try row["url"], types: try row.decodeArray("types"),
                createdAt: try row["created_at"],
                waiting: try row["waiting"], failed: try row["failed"], lastError: try row["last_error"],
                disabledAt: try row["disabled_at"], pausedUntil: try row["paused_until"])
        }
    }

}

extension Transaction {
    var webhooks: WebhookStore { WebhookStore(tx: self) }
}

extension RequestError {
    static let webhookNotFound = notFound("That names no webhook, or more than one.").withCause(.unknownWebhook)
}
