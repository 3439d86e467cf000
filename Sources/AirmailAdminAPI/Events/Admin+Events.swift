import AirmailWire

extension Admin {
    package static let followEvents = AdminOperation<NoContent, EventPage>(
        "GET", "/events", .read("events.follow"))
    package static let addWebhook = AdminOperation<NewWebhook, Webhook>(
        "POST", "/webhooks", .change("webhook.add", role: .admin), status: 201)
    package static let listWebhooks = AdminOperation<NoContent, WebhookList>(
        "GET", "/webhooks", .read("webhook.list", role: .admin))
    package static let removeWebhook = AdminOperation<NoContent, Webhook>(
        "POST", "/webhooks/{id}/remove", .change("webhook.remove", role: .admin))
    package static let testWebhook = AdminOperation<NoContent, WebhookTest>(
        "POST", "/webhooks/{id}/test", .read("webhook.test", role: .admin))
    package static let retryWebhook = AdminOperation<NoContent, WebhookRetry>(
        "POST", "/webhooks/{id}/retry", .change("webhook.retry", role: .admin))
}
