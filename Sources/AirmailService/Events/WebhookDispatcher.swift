import AirmailAdminAPI
import AirmailWire

/// Sends webhook deliveries. Each endpoint has its own task, so an unresponsive endpoint delays no other.
package struct WebhookDispatcher: Sendable {
    package static let pollInterval = Duration.milliseconds(500)

    private let service: Service
    private let senders = SenderTaskRegistry()

    package init(service: Service) {
        self.service = service
    }

    /// Enqueues new events, and starts a task for each endpoint that has a delivery due. Does not await the tasks.
    package func dispatchDueDeliveries() async throws {
        var hasMore = true
        while hasMore, !Task.isCancelled {
            let enqueued = try await service.withTransaction { try $0.deliveries.enqueueNewEvents() }
            hasMore = enqueued.hasMore
            for id in enqueued.dueWebhookIds {
                await senders.startTaskIfIdle(id) { lastKey in
                    var sender = WebhookSender(service: service, webhookId: id, after: lastKey) {
                        await senders.isStopping
                    }
                    await sender.sendDueDeliveries()
                    return sender.lastPartitionKey
                }
            }
        }
    }

    /// Stops acquiring deliveries, and waits for the requests in flight.
    package func drain() async {
        await senders.stopAndWait()
    }
}

/// Tracks the sender task of each endpoint. The tasks are never cancelled, because that would abort an in-flight
/// request.
private actor SenderTaskRegistry {
    private var tasks: [ID<Webhook>: Task<Void, Never>] = [:]
    /// Each webhook's round-robin position. A backoff ends the sender task, so without this state the same partitions
    /// would go first after every backoff.
    private var lastPartitionKeys: [ID<Webhook>: ID<Account>] = [:]
    private(set) var isStopping = false

    func startTaskIfIdle(
        _ id: ID<Webhook>, _ operation: @escaping @Sendable (_ lastKey: ID<Account>?) async -> ID<Account>?
    ) {
        guard tasks[id] == nil else { return }
        tasks[id] = Task {
            let lastKey = await operation(lastPartitionKeys[id])
            lastPartitionKeys[id] = lastKey
            tasks[id] = nil
        }
    }

    func stopAndWait() async {
        isStopping = true
        for task in tasks.values { await task.value }
    }
}
