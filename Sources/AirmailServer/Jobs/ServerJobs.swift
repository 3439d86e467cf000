import AirmailService

extension Service {
    /// Every job that `serve` runs. A `sweepInterval` of zero disables the sweep.
    func makeBackgroundJobs(sweepInterval: Duration) -> [any BackgroundJob] {
        let isSweepEnabled = sweepInterval > .zero
        // A `sweepInterval` under 60 s also shortens the interval at which billing jobs are polled.
        let reconciliationInterval: Duration = isSweepEnabled ? min(sweepInterval, .seconds(60)) : .seconds(60)
        var jobs: [any BackgroundJob] = [
            ReconciliationJob(service: self, schedule: JobSchedule(interval: reconciliationInterval)),
            PurchaseFetchJob(service: self),
            WebhookDeliveryJob(dispatcher: WebhookDispatcher(service: self)),
            ReportAggregationJob(service: self),
            InvalidationPruningJob(service: self),
        ]
        if isSweepEnabled { jobs.append(SweepJob(service: self, interval: sweepInterval)) }
        return jobs
    }
}

/// Runs the due rows of `billing_jobs`.
private struct ReconciliationJob: BackgroundJob {
    let service: Service
    let schedule: JobSchedule
    let failureLogging = JobFailureLogging.error("reconciliation job failed")

    func run() async throws { try await service.reconciliation.runDueJobs() }
}

/// Runs the due rows of `provider_errands`.
private struct PurchaseFetchJob: BackgroundJob {
    let service: Service
    let schedule = JobSchedule(interval: .seconds(1), retryDelay: .seconds(11))
    let failureLogging = JobFailureLogging.error("fetch job polling failed")

    func run() async throws { try await service.fetchJobs.runDueJobs() }
}

/// Sends the due rows of `webhook_deliveries`.
private struct WebhookDeliveryJob: BackgroundJob {
    let dispatcher: WebhookDispatcher
    let schedule = JobSchedule(interval: WebhookDispatcher.pollInterval, initialDelay: .zero)
    let failureLogging = JobFailureLogging.warnOnce("webhook dispatch failed")

    func run() async throws { try await dispatcher.dispatchDueDeliveries() }
    func drain() async { await dispatcher.drain() }
}

/// Deletes the old rows of `token_invalidations`.
private struct InvalidationPruningJob: BackgroundJob {
    let service: Service
    let schedule = JobSchedule(interval: .seconds(60))
    let failureLogging = JobFailureLogging.warnOnce("pruning the invalidation log failed")

    func run() async throws { try await service.pruneInvalidationLog() }
}

/// Aggregates changed accounts ahead of time, so that a report request has few left to aggregate.
private struct ReportAggregationJob: BackgroundJob {
    let service: Service
    let schedule = JobSchedule(interval: .seconds(60))
    let failureLogging = JobFailureLogging.error("counting for reports failed")

    func run() async throws { try await service.reports.aggregateChangedAccounts() }
}
