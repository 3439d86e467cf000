import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import CommandLineKit

extension Command {
    static let webhook = Command(
        "webhook", "Send events to your own services (admins only)",
        details: "Deliveries are signed according to Standard Webhooks, and retried for three days.",
        subcommands: [webhookAdd, webhookList, webhookTest, webhookRetry, webhookRemove])

    private static let id = Argument.makeIDArgument("ID", of: "webhook")

    private static let webhookAdd = Command(
        "add", "Add a webhook endpoint and show its signing secret once",
        example: "webhook add https://push.example/in --types notice.created --reason Push",
        takes: Argument("URL", "Where to POST each event"),
        Option("types", "LIST", "Only events of these types, separated by commas").optional, ReasonOptions.input
    ) { console, url, list, options in
        let types = list?.split { $0 == "," || $0.isWhitespace }.map { Event.Kind(rawValue: String($0)) }
        guard types != [] else {
            throw CommandError.usage("--types is empty. Specify an event type, or omit --types to send all events.")
        }
        let webhook = try await console.makeAdminClient().send(
            Admin.addWebhook, body: NewWebhook(url: url, types: types), reason: options.reason)
        if !console.isJSONOutput {
            console.printMessage(
                "Added \(webhook.webhookId.short, .bold). Store its signing secret now: it cannot be shown again.")
            console.printMessage("Then try it with `airmail webhook test \(webhook.webhookId.short)`.")
        }
        return Report(json: webhook, text: "\(webhook.secret?.text ?? "")")
    }

    private static let webhookList = Command(
        "list", "List webhooks and their delivery status", example: "webhook list"
    ) { console in
        let list = try await console.makeAdminClient().send(Admin.listWebhooks)
        let lines = list.webhooks.flatMap { webhook -> [StyledText] in
            let types = webhook.types.isEmpty ? "every event" : webhook.types.map(\.rawValue).joined(separator: ", ")
            let errorSuffix = webhook.lastError.map { " (\($0))" } ?? ""
            return [
                "\(webhook.webhookId.short, .bold)  \(webhook.url)", "          \(types)",
                "          \(webhook.waiting) pending, \(webhook.failed) failed\(errorSuffix)",
            ] + formatSuspension(of: webhook)
        }
        return Report(
            json: list,
            text: lines.isEmpty
                ? "There are no webhooks. Add one with `airmail webhook add URL`." : StyledText(lines: lines))
    }

    private static func formatSuspension(of webhook: Webhook) -> [StyledText] {
        let resumeHint = "`airmail webhook retry \(webhook.webhookId.short)` resumes it."
        if webhook.disabledAt != nil { return ["          Disabled: the endpoint returned 410. \(resumeHint)"] }
        return webhook.pausedUntil == nil ? [] : ["          Paused at the endpoint's request. \(resumeHint)"]
    }

    private static let webhookTest = Command(
        "test", "Send one webhook.test message and show the result", example: "webhook test 7c1f09ab",
        takes: id, ReasonOptions.reason.optional, Flag.yes
    ) { console, id, reason, _ in
        let result = try await console.makeAdminClient().send(Admin.testWebhook, id, reason: reason)
        guard let error = result.error else {
            return Report(json: result, text: "The endpoint accepted the test message.")
        }
        throw CommandError(
            "delivery_failed", "Delivery failed (\(error)). The endpoint must return 2xx. Fix it and test again.")
    }

    private static let webhookRetry = Command(
        "retry", "Resume a webhook and retry the failed deliveries of the last 30 days",
        example: "webhook retry 7c1f09ab --reason 'Endpoint fixed'", takes: id, ReasonOptions.input
    ) { console, id, options in
        let result = try await console.makeAdminClient().send(Admin.retryWebhook, id, reason: options.reason)
        return Report(
            json: result,
            text: "Deliveries queued for retry: \(result.retried). `airmail webhook list` shows their status.")
    }

    private static let webhookRemove = Command(
        "remove", "Delete a webhook and its pending deliveries",
        example: "webhook remove 7c1f09ab --reason Retired", takes: id, ReasonOptions.input
    ) { console, id, options in
        try console.confirm(
            "This permanently deletes webhook \(id, .bold), its secret and its pending deliveries.",
            yes: options.yes)
        let webhook = try await console.makeAdminClient().send(Admin.removeWebhook, id, reason: options.reason)
        return Report(json: webhook, text: "Removed the webhook for \(webhook.url).")
    }
}
