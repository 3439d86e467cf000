import Foundation

/// Thrown when the job queue is full. The error is internal, and a later retry may succeed.
package struct WorkerPoolOverloadedError: Error {}

/// Runs PBKDF2 on a few low-priority threads with bounded queues, so that hashing never slows token validation.
final class PBKDF2WorkerPool: @unchecked Sendable {
    private static let maxQueueLength = 16
    private static let maxThreadCount = min(4, max(1, ProcessInfo.processInfo.activeProcessorCount / 2))

    /// Guards the variables below.
    private let lock = NSLock()
    private var urgentJobs: [@Sendable () -> Void] = []
    private var normalJobs: [@Sendable () -> Void] = []
    private var threadCount = 0

    /// Runs `work` on a worker thread. Set `isUrgent` if a customer is waiting: urgent jobs run first and have a
    /// separate queue that a busy sync server cannot fill.
    func run<Value: Sendable>(isUrgent: Bool, _ work: @escaping @Sendable () -> Value) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            let job: @Sendable () -> Void = { continuation.resume(returning: work()) }
            lock.withLock {
                guard (isUrgent ? urgentJobs : normalJobs).count < Self.maxQueueLength else {
                    return continuation.resume(throwing: WorkerPoolOverloadedError())
                }
                if isUrgent { urgentJobs.append(job) } else { normalJobs.append(job) }
                guard threadCount < Self.maxThreadCount else { return }
                threadCount += 1
                Thread.detachNewThread { self.drainQueues() }
            }
        }
    }

    private func drainQueues() {
        #if os(Linux)
            // On Linux, unlike other platforms, the nice value is per thread.
            _ = nice(10)
        #endif
        while let job = dequeueJob() { job() }
    }

    private func dequeueJob() -> (@Sendable () -> Void)? {
        lock.withLock {
            if !urgentJobs.isEmpty { return urgentJobs.removeFirst() }
            if !normalJobs.isEmpty { return normalJobs.removeFirst() }
            threadCount -= 1
            return nil
        }
    }
}
