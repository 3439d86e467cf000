import AirmailAdminAPI
import AirmailWire
import Cryptography
import Foundation
import OutboundHTTP

/// The destination of a webhook's messages, which are signed according to Standard Webhooks.
struct WebhookEndpoint: Sendable {
    /// The request timeout, short enough for a delivery to finish during server shutdown.
    static let requestTimeout = Duration.seconds(7)

    let id: ID<Webhook>
    let url: URL
    let signingKey: [UInt8]

    var secret: Secret<Webhook> { Secret("whsec_" + Data(signingKey).base64EncodedString()) }

    /// Signs and posts `message`. Returns nil on success, or the failure.
    func sendMessage(_ message: WebhookMessage) async -> DeliveryFailure? {
        do {
            let sentAt = Instant.now
            let signature = Digest.hmac(Array("\(message.id).\(sentAt).".utf8) + message.body, key: signingKey)
            let headers = [
                "Content-Type": "application/json", "webhook-id": message.id.description,
                "webhook-timestamp": sentAt.description,
                "webhook-signature": "v1," + Data(signature).base64EncodedString(),
            ]
            var request = OutboundRequest(
                "POST", url, headers: headers, body: message.body, timeout: Self.requestTimeout)
            // A repeated request is harmless, because receivers deduplicate by `webhook-id`.
            request.reusesConnections = true
            let response = try await request.send()
            if response.isSuccess { return nil }
            return DeliveryFailure(status: response.status, retryAfter: response.header("Retry-After"), at: .now)
        } catch {
            return DeliveryFailure(
                error as? TransportError == .timedOut
                    ? "no answer in \(Self.requestTimeout.components.seconds) s" : "\(error)")
        }
    }
}
