import StructuredLog

/// Runs background jobs concurrently, each on its own schedule.
struct JobRunner: Sendable {
    let jobs: [any BackgroundJob]
    let logger: Logger

    /// Returns after the task is cancelled and every job has finished its current iteration and drained.
    func runUntilCancelled() async {
        await withDiscardingTaskGroup { group in
            for job in jobs {
                group.addTask {
                    await runLoop(of: job)
                    await job.drain()
                }
            }
        }
    }

    private func runLoop(of job: any BackgroundJob) async {
        var delay = job.schedule.initialDelay
        var didLastRunFail = false
        while (try? await Task.sleep(for: delay)) != nil {
            do {
                try await job.run()
                delay = job.schedule.interval
                didLastRunFail = false
            } catch {
                if Task.isCancelled { return }
                switch job.failureLogging {
                case .error(let message):
                    logger.error(message, ["error": "\(error)"])
                case .warnOnce(let message):
                    if !didLastRunFail { logger.warning(message, ["error": "\(error)"]) }
                }
                delay = job.schedule.retryDelay
                didLastRunFail = true
            }
        }
    }
}
