import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import HTML
import TextOutput

extension FormAction {
    static let retryWebhook = FormAction("/webhooks/{id}/retry", "Retry the webhook", Admin.retryWebhook.action) {
        context in
        let webhooks = try await context.execute(Admin.listWebhooks).webhooks
        guard let webhook = webhooks.first(where: { $0.webhookId.description == context.id }) else {
            throw RequestError.notFound("There is no such webhook.")
        }
        let details = HTML.definitionList([
            ("URL", .userText(webhook.url)), ("Last error", webhook.lastError.map(HTML.userText)),
            ("Pending", "\(webhook.waiting)"), ("Failed", "\(webhook.failed)"),
        ])
        return Form(
            subject: ("Today", .console), tab: .today,
            preview:
                "<p>Fix the endpoint first. This resumes the webhook and retries the failed deliveries of the last 30 days.</p>\(details)"
        )
    } perform: { context in
        let result = try await context.execute(Admin.retryWebhook, context.id)
        return FlashMessage(at: .console, message: "Deliveries queued for retry: \(result.retried).")
    }
}
