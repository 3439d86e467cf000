import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Owns `webhook_deliveries`, and advances each webhook's feed position as it enqueues deliveries.
struct DeliveryStore {
    let tx: Transaction

    static let retentionRules = RetentionRule(
        name: "webhook_deliveries", table: "webhook_deliveries", timeColumn: "failed_at", retentionPeriod: .days(30),
        condition: { _ in "due_at IS NULL" })

    /// The events that end a device's access. A receiver closes connections on these, so they precede a backlog.
    private static let urgentEventTypes: [Event.Kind] = [.deviceRevoked, .accountFrozen, .accountRemoved]

    var queue: LeaseQueue {
        LeaseQueue(tx: tx, table: "webhook_deliveries", ownerColumn: nil, errorColumn: "last_error", maxDelay: nil)
    }

    /// Enqueues deliveries for one batch of new events. A disabled webhook keeps its feed position.
    ///
    /// - Returns: The webhooks that have a delivery due, and whether the batch was full, so that more events may wait.
    func enqueueNewEvents() throws -> (dueWebhookIds: [ID<Webhook>], hasMore: Bool) {
        // If no webhook exists, feed positions are assigned only when more than one batch of events lacks a position.
        // Limiting that backlog bounds the latency of a later feed read.
        let isNeeded: Bool = try tx.fetchValue(
            "SELECT EXISTS (SELECT FROM webhooks) OR EXISTS (SELECT FROM feed_backlog OFFSET \(FeedStore.batchSize))")
        guard isNeeded else { return ([], false) }
        let endPosition = try tx.feed.assignPositions().end.position
        let advancedCounts = try tx.enqueue(
            """
            WITH behind AS (
                SELECT id, types, feed_position AS start, least(\(endPosition), feed_position + \(FeedStore.batchSize)) AS stop
                FROM webhooks WHERE feed_position < \(endPosition) AND disabled_at IS NULL FOR NO KEY UPDATE SKIP LOCKED
            ), moved AS (
                UPDATE webhooks SET feed_position = stop FROM behind WHERE webhooks.id = behind.id
            ), enqueued AS (
                INSERT INTO webhook_deliveries (webhook_id, feed_position, lane, due_at, is_urgent)
                SELECT behind.id, position, event.account_id, \(tx.now), event.type = ANY(\(Self.urgentEventTypes))
                FROM behind JOIN feed ON position > start AND position <= stop,
                    LATERAL (SELECT type, account_id FROM events WHERE events.id = event_id LIMIT 1) AS event
                WHERE types = '{}' OR event.type = ANY(types))
            SELECT stop - start FROM behind
            """)
        let dueWebhookIds: [ID<Webhook>] = try tx.fetchValues(
            """
            SELECT id FROM webhooks WHERE \(tx.webhooks.activeCondition)
                AND (SELECT min(due_at) FROM webhook_deliveries WHERE webhook_id = id) <= \(tx.now)
            """)
        return (dueWebhookIds, try tx.wait(for: advancedCounts).contains { try $0[0] as Int == FeedStore.batchSize })
    }

    /// Deletes the accepted deliveries, schedules retries for the failed ones, and makes `unsentDeliveries` due again.
    func finishBatch(
        of id: ID<Webhook>, recording results: [DeliveryResult], releasing unsentDeliveries: [WebhookDelivery]
    ) throws {
        func makeLease(on deliveries: [WebhookDelivery]) -> JobLease {
            let positions = deliveries.map(\.event.position)
            return JobLease(rowCondition: "webhook_id = \(id) AND feed_position = ANY(\(positions))", ownerId: nil)
        }
        // Locks the webhook's row before its delivery rows, in the same order as deleting or retrying the webhook does.
        try tx.execute("SELECT FROM webhooks WHERE id = \(id) FOR KEY SHARE")
        var failedJobs: [FailedJob] = []
        for result in results {
            guard let failure = result.failure else { continue }
            try tx.webhooks.applyBackoff(failure, in: result.delivery.partitionKey, of: id)
            failedJobs.append(
                FailedJob(lease: makeLease(on: [result.delivery]), errorMessage: failure.message) { failureCount in
                    DeliverySchedule.retryDelay(afterFailures: failureCount).map { max($0, failure.retryAfter ?? $0) }
                })
        }
        try queue.deleteJob(makeLease(on: results.filter { $0.failure == nil }.map(\.delivery)))
        try queue.releaseLease(makeLease(on: unsentDeliveries), dueAfter: .zero)
        try queue.scheduleRetries(for: failedJobs, setting: "failed_at = \(tx.now)")
    }

    /// Makes every failed delivery due now, resets its failure count, and returns the number of deliveries.
    func retryFailedDeliveries(of id: ID<Webhook>) throws -> Int {
        try tx.query(
            "UPDATE webhook_deliveries SET due_at = \(tx.now), failures = 0 WHERE webhook_id = \(id) AND failures > 0"
        ).affectedRowCount
    }
}

extension Transaction {
    var deliveries: DeliveryStore { DeliveryStore(tx: self) }
}
