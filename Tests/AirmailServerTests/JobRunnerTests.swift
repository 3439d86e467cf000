import Foundation
import StructuredLog
import TestSupport
import Testing

@testable import AirmailServer

struct JobRunnerTests {
    private final class Recorder: @unchecked Sendable {
        private let lock = NSLock()
        private var storage: [String] = []

        var entries: [String] { lock.withLock { storage } }

        func append(_ entry: String) { lock.withLock { storage.append(entry) } }
    }

    private struct StubJob: BackgroundJob {
        var schedule = JobSchedule(interval: .zero)
        var failureLogging = JobFailureLogging.error("job failed")
        let onRun: @Sendable () async throws -> Void
        var onDrain: @Sendable () async -> Void = {}

        func run() async throws { try await onRun() }
        func drain() async { await onDrain() }
    }

    private static let oneDay = Duration.seconds(86400)

    /// Runs `jobs` until `condition` holds, then cancels and awaits the runner. Returns the log lines.
    private func runJobs(_ jobs: [any BackgroundJob], until condition: () -> Bool) async throws -> [String] {
        let log = Recorder()
        let runner = JobRunner(jobs: jobs, logger: Logger(format: .readable) { log.append($0) })
        let task = Task { await runner.runUntilCancelled() }
        defer { task.cancel() }
        try await waitUntil("the jobs have run") { () -> Bool in condition() }
        task.cancel()
        await task.value
        // Drops the timestamp.
        return log.entries.map { String($0.drop { $0 != " " }.dropFirst()) }
    }

    @Test func cancellationStopsAndDrainsEveryJobWithoutLogging() async throws {
        let events = Recorder()
        let jobs = (0..<3).map { index in
            StubJob(
                onRun: {
                    events.append("\(index) started")
                    defer { events.append("\(index) cancelled") }
                    try await Task.sleep(for: Self.oneDay)
                },
                onDrain: {
                    // Sleeps in an unstructured task, because the drain's own task is cancelled and would not sleep.
                    await Task { _ = try? await Task.sleep(for: .milliseconds(20 * index)) }.value
                    events.append("\(index) drained")
                })
        }
        let logLines = try await runJobs(jobs) { events.entries.count == jobs.count }
        for index in jobs.indices {
            let expected = ["started", "cancelled", "drained"].map { "\(index) \($0)" }
            #expect(events.entries.filter { $0.hasPrefix("\(index)") } == expected)
        }
        #expect(logLines.isEmpty)
    }

    @Test func failedRunIsLoggedAndRetriedAfterRetryDelay() async throws {
        let runs = Recorder()
        let job = StubJob(
            schedule: JobSchedule(interval: Self.oneDay, initialDelay: .zero, retryDelay: .zero),
            onRun: {
                runs.append("run")
                if runs.entries.count < 3 { throw TestSupportError("outage") }
            })
        let logLines = try await runJobs([job]) { runs.entries.count >= 3 }
        #expect(runs.entries.count == 3)
        #expect(logLines == ["error job failed error=outage", "error job failed error=outage"])
    }

    @Test func warnOnceLogsFirstOfConsecutiveFailures() async throws {
        let runs = Recorder()
        let job = StubJob(
            failureLogging: .warnOnce("job failed"),
            onRun: {
                runs.append("run")
                let runCount = runs.entries.count
                if [1, 2, 4, 5].contains(runCount) { throw TestSupportError("run\(runCount)") }
            })
        let logLines = try await runJobs([job]) { runs.entries.count > 5 }
        #expect(logLines == ["warning job failed error=run1", "warning job failed error=run4"])
    }
}
