import AirmailService

/// Runs the sweep and logs its report.
struct SweepJob: BackgroundJob {
    let service: Service
    let interval: Duration
    let failureLogging = JobFailureLogging.error("sweep failed")

    /// The first run starts within 60 s, so that a server that restarts more often than `interval` still sweeps.
    var schedule: JobSchedule { JobSchedule(interval: interval, initialDelay: min(interval, .seconds(60))) }

    func run() async throws {
        let report = try await service.sweeps.runSweep()
        if let halt = report.halt {
            let advice = "Check the clock, then run `airmail sweep --confirm-clock`."
            service.logger.error("removals are halted", ["cause": halt, "detail": advice])
        }
        if report.isCapped { service.logger.warning("removals have reached AIRMAIL_MAX_REMOVALS for the day") }
        if report.awaitsProvider { service.logger.warning("removals wait for a purchase to be fetched") }
        if report.isPausedByUnmatchedPurchase {
            service.logger.warning(
                "lapse removals are paused by an unmatched purchase",
                ["detail": "Run `airmail billing unmatched`, then `billing link` or `billing dismiss`."])
        }
        guard report.noticeCount + report.removedCount + report.failureCount > 0 else { return }
        service.logger.info(
            "swept", ["notices": report.noticeCount, "removed": report.removedCount, "failures": report.failureCount])
    }
}
