import AirmailAdminAPI
import AirmailDomain
import AirmailWire
import Postgres

extension ReportUseCases {
    /// Aggregates pending changes before reading the report, so that the report is never stale.
    package func fetchPeriodReport(for call: OperatorCall, since: Instant?, until: Instant?) async throws
        -> PeriodReport
    {
        let period = try ReportPeriod(since: since, until: until, now: call.now)
        let deadline = ContinuousClock.now + .seconds(15)
        while try await aggregateBatch() {
            guard .now < deadline else {
                throw RequestError(
                    .conflict, "report_not_ready",
                    "Many accounts have just been added or changed, and are still being counted. "
                        + "Try again in a few minutes.")
            }
        }
        return try await runThrottledWork { timeout in
            try await service.withTransaction(for: call, within: timeout) {
                try $0.reportMetrics.fetchReport(of: period)
            }
        }
    }

    /// Adds every account in `uncounted_accounts` to the daily totals, in batches.
    package func aggregateChangedAccounts() async throws {
        while try await aggregateBatch() {}
    }

    private func aggregateBatch() async throws -> Bool {
        try await runThrottledWork { timeout in
            try await service.withOperatorTransaction(within: timeout) { try $0.reportMetrics.aggregateBatch() }
        }
    }

    /// Runs `work` serially, then sleeps for three times its duration (at most 2 s), so that frequent reports leave
    /// database capacity for token validation.
    private func runThrottledWork<Value>(_ work: (Duration) async throws -> Value) async throws -> Value {
        try await service.reportSemaphore.run(within: .seconds(20)) { timeout in
            let start = ContinuousClock.now
            let value = try await work(timeout)
            try await Task.sleep(for: min(start.duration(to: .now) * 3, .seconds(2)))
            return value
        }
    }
}
