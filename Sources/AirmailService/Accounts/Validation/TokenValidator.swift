import AirmailWire
import Foundation
import Postgres

/// Validates tokens on one I/O thread, with a database connection of its own. Only `submit` may be called from another
/// thread. No method blocks.
///
/// A job joins only a query that has not been sent, and that query's barrier reports every change that was committed
/// before it. Every acknowledged revocation is therefore visible, even if the job's tokens are cached.
package final class TokenValidator: @unchecked Sendable {
    /// What the event loop must wait for before it calls `processEvents` again.
    package struct WaitCondition {
        package let socket: Int32?
        package let waitsForWrite: Bool
        package let timeout: Duration
    }

    /// The number of jobs at which a query's fixed cost is amortized. Waiting for more would reduce parallelism,
    /// because the clients, the server and the database would wait for each other.
    private static var efficientJobCount: Int { 24 }
    /// The number of busy loop iterations after which a smaller batch is sent, so that other routes cannot starve it.
    private static var maxDeferralCount: Int { 4 }
    private static var maxQueuedWeight: Int { 65_536 }
    /// The maximum wait while jobs are pending, which sets the precision of timeouts and reconnection delays.
    private static var pollInterval: Duration { .milliseconds(10) }

    private let context: ValidationContext
    private let connection: EventLoopConnection
    private let wake: @Sendable () -> Void
    private var queue: [ValidationJob] = []
    private var queuedWeight = 0
    private var deferralCount = 0
    /// The batch whose query is in flight. It has no jobs if there is no such query.
    private var batch = ValidationBatch()
    /// The other of two batches that alternate, so that a query can start before the previous batch is serialized.
    private var previousBatch = ValidationBatch()
    private var nextTimeoutCheck = ContinuousClock.now

    /// Guards `submittedJobs`, which is nil after `close`.
    private let lock = NSLock()
    private var submittedJobs: [ValidationJob]? = []

    init(context: ValidationContext, wake: @escaping @Sendable () -> Void) {
        self.context = context
        self.wake = wake
        connection = EventLoopConnection(to: context.url, wake: wake) { [pools = context.lowerPriorityPools] in
            pools.map { $0.releaseConnections() }.contains(true)
        }
    }

    /// Queues a lookup. Its query may not start until `processEvents` is called, so that concurrent lookups share one.
    package func enqueue(
        _ lookup: TokenLookupRequest, within timeout: Duration? = nil, completion: @escaping ValidationCompletion
    ) {
        guard queuedWeight < Self.maxQueuedWeight else { return completion(.failure(PostgresError.overloaded)) }
        let job = ValidationJob(lookup: lookup, deadline: .now + (timeout ?? context.timeout), completion: completion)
        queuedWeight += job.weight
        queue.append(job)
        if isBatchFull { sendQuery() }
    }

    /// Queues a lookup from any thread.
    func submit(_ lookup: TokenLookupRequest, completion: @escaping ValidationCompletion) {
        let job = ValidationJob(lookup: lookup, deadline: .now + context.timeout, completion: completion)
        let isAccepted = lock.withLock { submittedJobs?.append(job) != nil }
        if isAccepted { wake() } else { completion(.failure(PostgresError.closed)) }
    }

    /// Reads the database's response, completes jobs, and starts the next query. Returns nil if no job is pending.
    ///
    /// - Parameter isIdle: Whether the loop's last iteration found no input, so that waiting would not fill the batch.
    package func processEvents(isIdle: Bool) -> WaitCondition? {
        requeueJobs(lock.withLock { takeSubmittedJobs() })
        do {
            try connection.finishConnecting()
        } catch {
            failQueuedJobs(with: error)
        }
        if !batch.jobs.isEmpty { receiveResult() }
        if queue.isEmpty, batch.jobs.isEmpty { return nil }
        failOverdueJobs()
        if !queue.isEmpty, batch.jobs.isEmpty {
            deferralCount += 1
            if isIdle || isBatchFull || deferralCount >= Self.maxDeferralCount { sendQuery() }
        }
        if !batch.jobs.isEmpty {
            return WaitCondition(
                socket: connection.socket, waitsForWrite: connection.hasUnsentOutput, timeout: Self.pollInterval)
        }
        if queue.isEmpty { return nil }
        connection.startConnecting()
        return WaitCondition(
            socket: nil, waitsForWrite: false, timeout: connection.isConnected ? .zero : Self.pollInterval)
    }

    /// Fails the pending jobs, and closes the connection.
    package func close() {
        context.removeValidator(self)
        requeueJobs(batch.jobs + (lock.withLock { submittedJobs.take() } ?? []))
        batch.jobs = []
        failQueuedJobs(with: PostgresError.closed)
        connection.disconnect()
    }

    private var isBatchFull: Bool {
        queue.count >= Self.efficientJobCount || queuedWeight >= ValidationBatch.maxMissCount
    }

    private func takeSubmittedJobs() -> [ValidationJob] {
        guard let jobs = submittedJobs, !jobs.isEmpty else { return [] }
        submittedJobs = []
        return jobs
    }

    /// Starts a query for the oldest jobs, unless a query is in flight or there is no connection.
    private func sendQuery() {
        guard batch.jobs.isEmpty, connection.isConnected else { return }
        deferralCount = 0
        batch.takeJobs(from: &queue, cache: context.cache)
        recomputeQueuedWeight()
        do {
            try connection.send(batch.query)
        } catch {
            failBatch(with: error)
        }
    }

    private func receiveResult() {
        do {
            guard let rows = try connection.receiveRows() else { return }
            let (barrier, now) = try batch.applyRows(rows, cache: context.cache, machineTime: context.clock.realTime())
            swap(&batch, &previousBatch)
            if isBatchFull { sendQuery() }
            requeueJobs(previousBatch.completeJobs(after: barrier, at: now, context: context))
        } catch {
            failBatch(with: error)
        }
    }

    /// Fails the batch's jobs. If the connection was lost, each job is retried once on a new connection, because the
    /// server may have closed the connection while it was idle.
    private func failBatch(with error: any Error) {
        let isRestorePending = (error as? PostgresError)?.sqlState == RestorePendingError.sqlState
        var retriedJobs: [ValidationJob] = []
        for var job in batch.jobs where job.completion != nil {
            if connection.isConnected || job.hasLostConnection {
                job.completion?(.failure(isRestorePending ? RestorePendingError() : error))
            } else {
                job.hasLostConnection = true
                retriedJobs.append(job)
            }
        }
        batch.jobs = []
        requeueJobs(retriedJobs)
    }

    /// Fails each job whose deadline has passed. The query in flight is abandoned when no job waits for it.
    private func failOverdueJobs() {
        let now = ContinuousClock.now
        guard now >= nextTimeoutCheck else { return }
        nextTimeoutCheck = now + Self.pollInterval
        func failJobs(in jobs: inout [ValidationJob]) {
            for index in jobs.indices where jobs[index].deadline <= now {
                jobs[index].completion.take()?(.failure(PostgresError.timedOut))
            }
        }
        failJobs(in: &queue)
        queue.removeAll { $0.completion == nil }
        recomputeQueuedWeight()
        failJobs(in: &batch.jobs)
        if !batch.jobs.isEmpty, batch.jobs.allSatisfy({ $0.completion == nil }) {
            batch.jobs = []
            connection.disconnect()
        }
    }

    private func failQueuedJobs(with error: any Error) {
        for job in queue { job.completion?(.failure(error)) }
        queue = []
        queuedWeight = 0
    }

    /// Inserts `jobs` at the front of the queue.
    private func requeueJobs(_ jobs: [ValidationJob]) {
        guard !jobs.isEmpty else { return }
        queue.insert(contentsOf: jobs, at: 0)
        recomputeQueuedWeight()
    }

    private func recomputeQueuedWeight() { queuedWeight = queue.reduce(0) { $0 + $1.weight } }
}
