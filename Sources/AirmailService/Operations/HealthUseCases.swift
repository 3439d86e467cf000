import AirmailDomain
import AirmailWire

/// Metrics on background work, which are cheap to collect.
package struct HealthMetrics: Sendable {
    /// This machine's time minus the database server's time. This is the only metric that differs between instances.
    package let clockDifference: TimeSpan
    /// The time since the last successful sweep: nil before the first, and negative if its timestamp is in the future.
    package let sweepAge: TimeSpan?
    package let halt: Halt?
    /// Whether the removal of lapsed accounts is paused by a purchase that is linked to no account.
    package let hasRemovalBlocker: Bool
    /// The largest number of removed accounts whose data any one sync server has not yet confirmed deleting.
    package let pendingPurgeCount: Int
    package let oldestPurgeAge: TimeSpan
    /// The time since each configured provider's last notification, or nil if it has sent none.
    package let lastNotificationAges: [(source: Subscription.Source, silence: TimeSpan?)]
    /// The errors of each configured provider's last background reconciliation.
    package let reconciliationFailures: [(source: Subscription.Source, causes: [String])]
    /// The fetch job backlog of each provider that uses fetch jobs.
    package let fetchJobBacklogs: [FetchJobBacklog]
    /// The number of webhooks with a failed delivery that has not succeeded since.
    package let failingWebhookCount: Int
    package let abandonedDeliveryCount: Int
    /// The age of the oldest event that is not yet written to a saved feed file, or zero if there is none.
    package let unsavedFeedAge: TimeSpan
}

/// Collects health data for the metrics endpoint and `airmail doctor`.
package struct HealthUseCases: Sendable {
    let service: Service

    package func fetchMetrics() async throws -> HealthMetrics {
        try await service.withTransaction(.snapshot) {
            [providers = service.providers.configuredProviders, fetchingProviders = service.providers.fetchingProviders]
            tx in
            let sweep = try tx.sweepState.fetchState(locking: false)
            let purges = try tx.purges.fetchBacklogs()
            return HealthMetrics(
                clockDifference: tx.clocks.difference,
                sweepAge: sweep.lastSuccessfulSweepAt.map { tx.now - $0 }, halt: sweep.detectHalt(at: tx.now),
                hasRemovalBlocker: try tx.purchases.hasRemovalBlocker(),
                pendingPurgeCount: purges.map(\.waiting).max() ?? 0,
                oldestPurgeAge: tx.now - (purges.compactMap(\.oldestRemovedAt).min() ?? tx.now),
                lastNotificationAges: try providers.map {
                    ($0.source, try tx.messages.fetchLastNotificationTime(from: $0.source).map { tx.now - $0 })
                },
                reconciliationFailures: try providers.map {
                    ($0.source, try tx.billingJobs.fetchErrorMessages(for: $0.source, among: $0.billingJobs))
                },
                fetchJobBacklogs: try tx.fetchJobs.fetchBacklogs(for: fetchingProviders.map(\.source)),
                failingWebhookCount: try tx.fetchValue(
                    "SELECT count(*) FROM webhooks WHERE EXISTS (SELECT FROM webhook_deliveries WHERE webhook_id = id AND failures > 0)"
                ),
                abandonedDeliveryCount: try tx.fetchValue(
                    "SELECT count(*) FROM webhook_deliveries WHERE due_at IS NULL"),
                unsavedFeedAge: max(.zero, tx.now - (try tx.savedPosition.fetchOldestUnsavedEventTime() ?? tx.now)))
        }
    }

}

extension Service {
    package var health: HealthUseCases { HealthUseCases(service: self) }
}
