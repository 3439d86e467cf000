import AirmailWire

package struct Webhook: Codable, Sendable {
    package var webhookId: ID<Webhook>
    package var url: String
    /// The subscribed event types. Empty means all types.
    package var types: [Event.Kind]
    package var createdAt: Instant
    /// The number of deliveries that are queued or awaiting a retry.
    package var waiting: Int
    /// The number of deliveries whose retries are exhausted.
    package var failed: Int
    /// The error of the most recent delivery that is still failing.
    @Nullable package var lastError: String?
    /// When the endpoint responded with 410. No deliveries are sent until an admin retries the webhook.
    package var disabledAt: Instant?
    /// The end of a pause that the endpoint requested.
    package var pausedUntil: Instant?
    /// The signing secret, present only in the response that creates the webhook.
    package var secret: Secret<Webhook>?

    package init(
        webhookId: ID<Webhook>, url: String, types: [Event.Kind], createdAt: Instant, waiting: Int, failed: Int,
        lastError: String?, disabledAt: Instant? = nil, pausedUntil: Instant? = nil, secret: Secret<Webhook>? = nil
    ) {
        self.webhookId = webhookId
        self.url = url
        self.types = types
        self.createdAt = createdAt
        self.waiting = waiting
        self.failed = failed
        self.lastError = lastError
        self.disabledAt = disabledAt
        self.pausedUntil = pausedUntil
        self.secret = secret
    }
}

package struct WebhookList: Codable, Sendable {
    package var webhooks: [Webhook]

    package init(webhooks: [Webhook]) {
        self.webhooks = webhooks
    }
}

package struct NewWebhook: Codable, Sendable {
    package var url: String
    package var types: [Event.Kind]?

    package init(url: String, types: [Event.Kind]? = nil) {
        self.url = url
        self.types = types
    }
}

package struct WebhookTest: Codable, Sendable {
    package var delivered: Bool
    @Nullable package var error: String?

    package init(delivered: Bool, error: String?) {
        self.delivered = delivered
        self.error = error
    }
}

package struct WebhookRetry: Codable, Sendable {
    package var retried: Int

    package init(retried: Int) {
        self.retried = retried
    }
}
