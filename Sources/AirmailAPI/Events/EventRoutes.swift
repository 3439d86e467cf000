import AirmailAdminAPI
import AirmailDomain
import AirmailService
import AirmailWire
import HTTPServer

extension Route {
    static let feed: [Route] = [
        Route("GET", "/v1/events") { request -> HTTPResponse in
            .json(
                try await request.service.feed.fetchEvents(for: request.parseServiceKey(), request.parseFeedRequest()))
        }
    ]

    static let adminEvents: [Route] = [
        .admin(Admin.followEvents) {
            try await $0.service.recordSavedPosition(
                upTo: $0.request.parseQueryValue("saved", "must be a cursor") { FeedCursor($0) })
            return try await $0.service.feed.fetchEvents(for: $0.call, $0.request.parseFeedRequest())
        } respond: {
            .json($0)
        },
        .admin(Admin.addWebhook) { try await $0.service.webhooks.createWebhook(as: $0.call, $0.decodeBody()) },
        .admin(Admin.listWebhooks) { try await $0.service.webhooks.listWebhooks(for: $0.call) },
        .admin(Admin.removeWebhook) { try await $0.service.webhooks.deleteWebhook(as: $0.call, $0.idText) },
        .admin(Admin.testWebhook) { try await $0.service.webhooks.sendTestEvent(as: $0.call, $0.idText) },
        .admin(Admin.retryWebhook) { try await $0.service.webhooks.retryFailedDeliveries(as: $0.call, $0.idText) },
    ]
}

extension QuerySource {
    fileprivate func parseFeedRequest() throws -> FeedRequest {
        let after = queryValue("after")
        let limit = try parseInteger("limit")
        let wait = try parseInteger("wait")
        return try FeedRequest(after: after, limit: limit, wait: wait, maxLongPolls: api.longPollLimit) { [api] in
            api.isStopping
        }
    }
}
