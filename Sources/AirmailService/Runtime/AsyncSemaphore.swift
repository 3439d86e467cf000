import Postgres

/// A FIFO semaphore that limits concurrent database operations to `maxConcurrency`.
actor AsyncSemaphore {
    private struct Waiter {
        let waiterId: Int
        let continuation: CheckedContinuation<Void, any Error>
    }

    private var availablePermits: Int
    private let maxWaiters: Int
    private var waiters: [Waiter] = []
    private var lastWaiterId = 0

    init(maxConcurrency: Int, maxWaiters: Int) {
        availablePermits = maxConcurrency
        self.maxWaiters = maxWaiters
    }

    /// Runs `work` with a permit. Time spent waiting counts towards `timeout`, and `work` receives the remaining time.
    nonisolated func run<Value>(within timeout: Duration, _ work: (Duration) async throws -> Value) async throws
        -> Value
    {
        let deadline = ContinuousClock.now + timeout
        try await acquirePermit(by: deadline)
        do {
            guard case let remainingTime = deadline - .now, remainingTime > .zero else { throw PostgresError.timedOut }
            let value = try await work(remainingTime)
            await releasePermit()
            return value
        } catch {
            await releasePermit()
            throw error
        }
    }

    private func acquirePermit(by deadline: ContinuousClock.Instant) async throws {
        guard availablePermits == 0 else { return availablePermits -= 1 }
        guard waiters.count < maxWaiters else { throw PostgresError.overloaded }
        lastWaiterId += 1
        let waiterId = lastWaiterId
        // Each waiter needs its own timer, because the operations ahead of it may have much longer timeouts.
        let timeoutTask = Task {
            try await Task.sleep(until: deadline)
            guard let index = waiters.firstIndex(where: { $0.waiterId == waiterId }) else { return }
            waiters.remove(at: index).continuation.resume(throwing: PostgresError.timedOut)
        }
        defer { timeoutTask.cancel() }
        try await withCheckedThrowingContinuation { waiters.append(Waiter(waiterId: waiterId, continuation: $0)) }
    }

    private func releasePermit() {
        if waiters.isEmpty { availablePermits += 1 } else { waiters.removeFirst().continuation.resume() }
    }
}
