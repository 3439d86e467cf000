import Foundation

package protocol DatabaseJob: Sendable {
    var deadline: ContinuousClock.Instant { get }
    /// Reports `error` for a job that will not be run.
    func fail(_ error: PostgresError)
}

/// Worker threads that run jobs from one bounded queue on a shared set of connections, so that blocking libpq calls
/// never run on the cooperative thread pool.
///
/// Every job is performed or failed exactly once, by approximately its deadline. Connections are opened on demand,
/// reopened after a failure, and closed after an idle timeout.
package final class ConnectionWorkers<Job: DatabaseJob>: @unchecked Sendable {
    private let database: ConnectionString
    private let queueLimit: Int
    private let perform: @Sendable (Job, Connection) -> Void
    private let threads = DispatchGroup()
    private let reaper = DispatchSource.makeTimerSource()

    /// Guards the variables below.
    private let condition = NSCondition()
    private var queue: [Job] = []
    private var connections = OpenConnections()
    private var isClosed = false
    private var reconnectAllowedAt = ContinuousClock.now

    package init(
        to database: ConnectionString, threads threadCount: Int, queueLimit: Int,
        idleTimeout: Duration = .seconds(10), perform: @escaping @Sendable (Job, Connection) -> Void
    ) {
        self.database = database
        self.queueLimit = queueLimit
        self.perform = perform
        // A timer enforces the queue's deadlines, because a thread may be blocked connecting to an unresponsive host.
        reaper.setEventHandler { [weak self] in
            guard let self else { return }
            failJobs(with: .timedOut) { $0.deadline <= .now }
            condition.withLock { connections.closeIdleConnections(since: .now - idleTimeout) }
        }
        reaper.schedule(deadline: .now(), repeating: .milliseconds(250))
        reaper.activate()
        for _ in 0..<threadCount {
            threads.enter()
            Thread.detachNewThread {
                self.runWorkerLoop()
                self.threads.leave()
            }
        }
    }

    package func submit(_ job: Job) {
        let error: PostgresError? = condition.withLock {
            if isClosed { return .closed }
            if queue.count >= queueLimit { return .overloaded }
            queue.append(job)
            condition.signal()
            return nil
        }
        if let error { job.fail(error) }
    }

    /// Fails the queued jobs, waits for the running jobs, and closes all connections.
    package func close() async {
        condition.withLock {
            isClosed = true
            condition.broadcast()
        }
        reaper.cancel()
        failJobs(with: .closed) { _ in true }
        await withCheckedContinuation { continuation in
            threads.notify(queue: .global()) { continuation.resume() }
        }
        condition.withLock { connections.retireAllConnections() }
    }

    /// Closes each connection when it becomes idle and opens none for 500 ms, so that another pool can connect. Returns
    /// false if this pool had no connection to release.
    package func releaseConnections() -> Bool {
        condition.withLock {
            if connections.count > 0 { reconnectAllowedAt = .now + .milliseconds(500) }
            connections.retireAllConnections()
            return .now < reconnectAllowedAt
        }
    }

    private func runWorkerLoop() {
        while waitForWork() {
            if let connection = leaseIdleConnection() ?? openConnection() {
                performNextJob(on: connection)
            } else {
                // The server may have reached `max_connections`, so leave the jobs to threads that have a connection.
                condition.broadcast()
                Thread.sleep(forTimeInterval: 0.1)
            }
        }
    }

    private func performNextJob(on connection: Connection) {
        let start = ContinuousClock.now
        if let job = dequeueJob() {
            connection.deadline = job.deadline
            perform(job, connection)
        }
        let end = ContinuousClock.now
        // Connections to an unreachable host still appear open. Retire all of them, so that each does not cause another
        // job to time out.
        let isHostUnresponsive = end - start > .seconds(2) && !connection.isUsable
        condition.withLock {
            if isHostUnresponsive { connections.retireAllConnections() }
            connections.releaseConnection(connection, at: end)
        }
    }

    private func waitForWork() -> Bool {
        condition.withLock {
            while queue.isEmpty && !isClosed { condition.wait() }
            return !isClosed
        }
    }

    private func leaseIdleConnection() -> Connection? {
        while let connection = condition.withLock({ connections.leaseConnection() }) {
            if connection.isUsable { return connection }
            condition.withLock { connections.recordClosedConnection() }
        }
        return nil
    }

    private func openConnection() -> Connection? {
        guard condition.withLock({ reconnectAllowedAt <= .now }) else { return nil }
        do {
            let connection = try Connection(to: database)
            condition.withLock { connections.recordOpenedConnection() }
            return connection
        } catch {
            if condition.withLock({ connections.count == 0 }) {
                failJobs(with: error) { _ in true }
            }
            return nil
        }
    }

    /// Returns nil if another thread took the job while this one obtained its connection.
    private func dequeueJob() -> Job? {
        condition.withLock {
            if queue.count > 1 { condition.signal() }
            return queue.isEmpty ? nil : queue.removeFirst()
        }
    }

    private func failJobs(with error: PostgresError, where shouldFail: (Job) -> Bool) {
        var failed: [Job] = []
        condition.withLock {
            queue.removeAll { job in
                guard shouldFail(job) else { return false }
                failed.append(job)
                return true
            }
        }
        for job in failed { job.fail(error) }
    }
}
