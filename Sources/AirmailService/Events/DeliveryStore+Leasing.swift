import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

/// Selects and leases the deliveries to send next.
extension DeliveryStore {
    /// The lease duration, which is well above the time to send a delivery and record its result.
    private static let leaseDuration = TimeSpan(seconds: 90)

    /// Leases about `size` due deliveries. Returns nil if there is nothing to send.
    ///
    /// Partitions with an urgent event come first, and then the others in round-robin order after `lastKey`. Within a
    /// partition the order is always the feed's, so an urgent event never overtakes an event of its own account.
    func acquireBatch(ofSize size: Int, for id: ID<Webhook>, after lastKey: ID<Account>?) throws -> DeliveryBatch? {
        // The table's statistics are usually from when it was empty. With those, PostgreSQL would read and sort the
        // whole backlog once per partition.
        try tx.disableSequentialScans()
        try tx.execute("SET LOCAL enable_sort = off")
        let partitionRows = try tx.enqueue(
            """
            SELECT ARRAY(\(makePartitionQuery(for: id, where: "is_urgent", after: lastKey, limit: size))),
                   ARRAY(\(makePartitionQuery(for: id, where: "true", after: lastKey, limit: size)))
            FROM (SELECT \(tx.webhooks.suspendedPartitionKeys) AS suspended_keys FROM webhooks
                  WHERE id = \(id) AND \(tx.webhooks.activeCondition)) AS webhook
            """)
        guard let endpoint = try tx.webhooks.fetchEndpoint(id), let row = try tx.wait(for: partitionRows).first else {
            return nil
        }
        let urgentKeys: [ID<Account>] = try row.decodeArray(0)
        let urgentKeySet = Set(urgentKeys)
        let otherKeys = try (row.decodeArray(1) as [ID<Account>]).filter { !urgentKeySet.contains($0) }
        guard !urgentKeys.isEmpty || !otherKeys.isEmpty else { return nil }

        let selections = [urgentKeys, otherKeys].map { makeDeliveryQuery(for: id, in: $0, limit: size) }
        let leasedRows = try queue.acquireLeases(
            where: "webhook_id = \(id) AND feed_position = ANY(ARRAY(\(selections[0])) || ARRAY(\(selections[1])))",
            for: Self.leaseDuration, returning: "feed_position, lane"
        ).rows
        let keysByPosition: [Int: ID<Account>] = try Dictionary(
            uniqueKeysWithValues: leasedRows.map { (try $0[0], try $0[1]) })
        let events = try tx.feed.fetchEvents(where: "position = ANY(\(Array(keysByPosition.keys)))")
        let eventsByKey = Dictionary(grouping: events) { keysByPosition[$0.position] }

        func interleavePartitions(_ keys: [ID<Account>], isPrioritized: Bool) -> [WebhookDelivery] {
            let partitions = keys.map { (key: $0, events: eventsByKey[$0] ?? []) }
            return (0..<(partitions.map(\.events.count).max() ?? 0)).flatMap { index in
                partitions.filter { index < $0.events.count }.map {
                    WebhookDelivery(partitionKey: $0.key, isPrioritized: isPrioritized, event: $0.events[index])
                }
            }
        }
        return DeliveryBatch(
            endpoint: endpoint,
            deliveries: interleavePartitions(urgentKeys, isPrioritized: true)
                + interleavePartitions(otherKeys, isPrioritized: false))
    }

    /// Returns a query for the keys of the partitions that have a due delivery that matches `condition`, in round-robin
    /// order after `lastKey`. The outer query must provide `suspended_keys`.
    private func makePartitionQuery(for id: ID<Webhook>, where condition: SQL, after lastKey: ID<Account>?, limit: Int)
        -> SQL
    {
        // Each recursive step is one index lookup, however many deliveries the previous partition has.
        func makeRangeQuery(_ range: SQL) -> SQL {
            let dueKeys: SQL = """
                SELECT lane FROM webhook_deliveries
                WHERE webhook_id = \(id) AND \(condition) AND \(queue.dueCondition) AND \(range)
                """
            return """
                WITH RECURSIVE keys (key) AS (
                    (\(dueKeys) ORDER BY lane LIMIT 1)
                    UNION ALL SELECT (\(dueKeys) AND lane > key ORDER BY lane LIMIT 1) FROM keys WHERE key IS NOT NULL)
                SELECT key FROM keys WHERE key IS NOT NULL AND key <> ALL(suspended_keys)
                """
        }
        let boundary = lastKey ?? ID(high: .max, low: .max)
        return """
            (\(makeRangeQuery("lane > \(boundary)"))) UNION ALL (\(makeRangeQuery("lane <= \(boundary)"))) LIMIT \(limit)
            """
    }

    /// Returns a query that locks the first due deliveries of each partition, an equal share of `limit` for each.
    private func makeDeliveryQuery(for id: ID<Webhook>, in keys: [ID<Account>], limit: Int) -> SQL {
        // With `lane = key`, the primary key would also provide the order, by a scan of all partitions.
        """
        SELECT feed_position FROM unnest(\(keys)) AS key, LATERAL (
            SELECT feed_position FROM webhook_deliveries
            WHERE webhook_id = \(id) AND lane BETWEEN key AND key AND \(queue.dueCondition)
            ORDER BY lane, feed_position LIMIT \(limit / max(1, keys.count)) FOR UPDATE SKIP LOCKED) AS due
        """
    }
}
