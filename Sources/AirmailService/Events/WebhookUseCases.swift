import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Cryptography
import Foundation

/// Manages webhook endpoints.
package struct WebhookUseCases: Sendable {
    let service: Service

    /// Creates a webhook that receives the events committed from now on.
    package func createWebhook(as call: OperatorCall, _ request: NewWebhook) async throws -> Webhook {
        guard request.url.utf8.count <= 2000, let url = URL(string: request.url, encodingInvalidCharacters: false),
            ["http", "https"].contains(url.scheme?.lowercased()), url.host?.isEmpty == false, url.user == nil,
            (1...65535).contains(url.port ?? 1)
        else {
            throw RequestError.invalidField("url", "must be an http or https address, with no user name or password")
        }
        let types = request.types ?? []
        guard types.allSatisfy(Event.Kind.all.contains) else {
            throw RequestError.invalidField(
                "types", "must each be one of \(Event.Kind.all.map(\.rawValue).sorted().joined(separator: ", "))")
        }
        let start = try await service.feed.advanceToLatestCursor()
        let endpoint = WebhookEndpoint(id: .random(), url: url, signingKey: Random.generateBytes(32))
        return try await service.withTransaction(for: call) { tx in
            try tx.webhooks.insertWebhook(endpoint, at: request.url, types: types, after: start)
            var webhook = try tx.webhooks.resolveWebhook(endpoint.id.description)
            webhook.secret = endpoint.secret
            return webhook
        }
    }

    package func listWebhooks(for call: OperatorCall) async throws -> WebhookList {
        try await service.withTransaction(for: call) {
            WebhookList(webhooks: try $0.webhooks.fetchWebhooks(where: "true"))
        }
    }

    /// Deletes a webhook and its pending deliveries.
    package func deleteWebhook(as call: OperatorCall, _ name: String) async throws -> Webhook {
        try await service.withTransaction(for: call, within: .seconds(25)) { tx in
            let webhook = try tx.webhooks.resolveWebhook(name)
            try tx.webhooks.deleteWebhook(webhook.webhookId)
            return webhook
        }
    }

    /// Sends one `webhook.test` message immediately, without retries.
    package func sendTestEvent(as call: OperatorCall, _ name: String) async throws -> WebhookTest {
        let endpoint = try await service.withTransaction(for: call) {
            try $0.webhooks.fetchEndpoint($0.webhooks.resolveWebhook(name).webhookId)
        }
        guard let endpoint else { throw RequestError.webhookNotFound }
        let error = await endpoint.sendMessage(.makeTestMessage(at: call.now))?.message
        return WebhookTest(delivered: error == nil, error: error)
    }

    /// Retries the failed deliveries, and resumes the webhook if it is disabled or paused.
    package func retryFailedDeliveries(as call: OperatorCall, _ name: String) async throws -> WebhookRetry {
        try await service.withTransaction(for: call, within: .seconds(25)) { tx in
            let id = try tx.webhooks.resolveWebhook(name).webhookId
            try tx.webhooks.resumeWebhook(id)
            return WebhookRetry(retried: try tx.deliveries.retryFailedDeliveries(of: id))
        }
    }
}

extension Service {
    package var webhooks: WebhookUseCases { WebhookUseCases(service: self) }
}
