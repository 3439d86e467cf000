import AirmailAdminAPI
import AirmailWire

/// Sends one webhook's due deliveries, until none is left.
///
/// One transaction records the results of a batch, releases its unsent deliveries and leases the next batch. One
/// account's events are sent sequentially, so they arrive in order unless one fails.
struct WebhookSender {
    private static let maxConcurrentRequests = 8
    private static let maxBatchSize = 256
    /// How long a batch is used. This bounds how late the sender notices an urgent delivery, a removed webhook or a
    /// pause that another instance recorded.
    private static let maxBatchAge = Duration.milliseconds(200)

    /// A request's result, or nil from the timer.
    private typealias RequestGroup = TaskGroup<DeliveryResult?>

    private let service: Service
    private let webhookId: ID<Webhook>
    private let isStopping: @Sendable () async -> Bool
    /// The round-robin position: the partition that was served last.
    private(set) var lastPartitionKey: ID<Account>?
    private var batch: DeliveryBatch?
    private var batchDeadline = ContinuousClock.now
    /// The number of requests started from `batch`.
    private var startedCount = 0
    private var inFlightKeys = Set<ID<Account>>()
    private var unrecordedResults: [DeliveryResult] = []

    init(
        service: Service, webhookId: ID<Webhook>, after partitionKey: ID<Account>?,
        isStopping: @escaping @Sendable () async -> Bool
    ) {
        self.service = service
        self.webhookId = webhookId
        self.isStopping = isStopping
        lastPartitionKey = partitionKey
    }

    mutating func sendDueDeliveries() async {
        await withTaskGroup(of: DeliveryResult?.self) { group in
            var isTimerSet = false
            var mustReplaceBatch = true
            while true {
                if mustReplaceBatch {
                    await replaceBatch()
                    startRequests(in: &group)
                }
                guard !inFlightKeys.isEmpty else { return group.cancelAll() }
                if !isTimerSet {
                    group.addTask { [batchDeadline] in
                        try? await Task.sleep(until: batchDeadline)
                        return nil
                    }
                }
                let result = await group.next() ?? nil
                isTimerSet = result != nil
                mustReplaceBatch = .now >= batchDeadline
                guard let result else { continue }
                inFlightKeys.remove(result.delivery.partitionKey)
                unrecordedResults.append(result)
                // A request slot that the batch cannot fill may be of use to a delivery outside the batch.
                mustReplaceBatch =
                    mustReplaceBatch || result.failure?.stopsDeliveries == true || startRequests(in: &group) == 0
            }
        }
    }

    /// Starts as many of the batch's deliveries as the concurrency limits allow, and returns their number.
    @discardableResult
    private mutating func startRequests(in group: inout RequestGroup) -> Int {
        let initialCount = startedCount
        while inFlightKeys.count < Self.maxConcurrentRequests, let endpoint = batch?.endpoint,
            let delivery = batch?.removeFirstDelivery(skipping: inFlightKeys)
        {
            inFlightKeys.insert(delivery.partitionKey)
            startedCount += 1
            if !delivery.isPrioritized { lastPartitionKey = delivery.partitionKey }
            group.addTask { [logger = service.logger] in
                let failure = await endpoint.sendMessage(delivery.event.webhookMessage)
                if let failure {
                    logger.warning(
                        "webhook delivery failed",
                        ["webhook_id": endpoint.id, "event_id": delivery.event.id, "error": failure.message])
                }
                return DeliveryResult(delivery: delivery, failure: failure)
            }
        }
        return startedCount - initialCount
    }

    /// If the transaction fails, no delivery is lost: it stays due, or becomes due when its lease expires.
    private mutating func replaceBatch() async {
        let results = unrecordedResults
        let unsentDeliveries = batch?.deliveries ?? []
        let batchSize = await isStopping() ? 0 : nextBatchSize
        unrecordedResults = []
        batch = nil
        startedCount = 0
        defer { batchDeadline = .now + Self.maxBatchAge }
        guard batchSize > 0 || !results.isEmpty || !unsentDeliveries.isEmpty else { return }
        do {
            batch = try await service.withTransaction { [webhookId, lastPartitionKey] tx in
                try tx.deliveries.finishBatch(of: webhookId, recording: results, releasing: unsentDeliveries)
                guard batchSize > 0 else { return nil }
                return try tx.deliveries.acquireBatch(ofSize: batchSize, for: webhookId, after: lastPartitionKey)
            }
        } catch {
            service.logger.warning(
                "webhook deliveries were interrupted", ["webhook_id": webhookId, "error": "\(error)"])
        }
    }

    /// Twice what the endpoint took from the current batch, so that a slow endpoint holds few leases. The partitions in
    /// flight are added, because their deliveries cannot fill a free slot.
    private var nextBatchSize: Int {
        guard inFlightKeys.count < Self.maxConcurrentRequests else { return 0 }
        return min(Self.maxBatchSize, max(Self.maxConcurrentRequests, 2 * startedCount + inFlightKeys.count))
    }
}
