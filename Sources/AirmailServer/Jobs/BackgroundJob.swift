/// Work that every server instance repeats until shutdown. `JobRunner` schedules it and logs its errors.
protocol BackgroundJob: Sendable {
    var schedule: JobSchedule { get }
    var failureLogging: JobFailureLogging { get }

    /// Runs one iteration. The task is cancelled at shutdown. Other instances may run the same job concurrently.
    func run() async throws

    /// Waits for work that outlives `run()`. Called once, at shutdown, after the last iteration.
    func drain() async
}

extension BackgroundJob {
    func drain() async {}
}

struct JobSchedule: Sendable {
    let initialDelay: Duration
    /// The delay between the end of one iteration and the start of the next.
    let interval: Duration
    /// Replaces `interval` after an iteration that threw.
    let retryDelay: Duration

    /// `initialDelay` and `retryDelay` default to `interval`.
    init(interval: Duration, initialDelay: Duration? = nil, retryDelay: Duration? = nil) {
        self.interval = interval
        self.initialDelay = initialDelay ?? interval
        self.retryDelay = retryDelay ?? interval
    }
}

/// The level and message with which `JobRunner` logs an error that `BackgroundJob.run()` throws.
enum JobFailureLogging: Sendable {
    /// Logs every failure as an error.
    case error(StaticString)
    /// Logs only the first of consecutive failures, as a warning, so that a short interval does not flood the log.
    case warnOnce(StaticString)
}
