import AirmailWire

/// A leased delivery of one event to one webhook.
struct WebhookDelivery: Sendable {
    /// The event's account id, which partitions the queue. Partitions are served round-robin, and an instance sends one
    /// delivery per partition at a time.
    let partitionKey: ID<Account>
    /// Whether the partition is served out of round-robin order, because it contains an urgent event.
    let isPrioritized: Bool
    let event: EncodedEvent
}

struct DeliveryResult: Sendable {
    let delivery: WebhookDelivery
    /// The reason for the failure, or nil if the endpoint accepted the delivery.
    let failure: DeliveryFailure?
}

/// The leased deliveries of one webhook that have not been started, in sending order.
struct DeliveryBatch: Sendable {
    let endpoint: WebhookEndpoint
    private(set) var deliveries: [WebhookDelivery]

    mutating func removeFirstDelivery(skipping partitionKeys: Set<ID<Account>>) -> WebhookDelivery? {
        deliveries.firstIndex { !partitionKeys.contains($0.partitionKey) }.map { deliveries.remove(at: $0) }
    }
}
