import Dispatch

/// Runs a task outside the cooperative thread pool, for clients and mocks that are subject to short server timeouts.
///
/// In the pool, the task would queue behind CPU-bound tests.
final class DedicatedThreadExecutor: TaskExecutor {
    /// A serial queue gets a thread even if all other threads are busy.
    private let queue = DispatchQueue(label: "mock-server")

    func enqueue(_ job: UnownedJob) {
        queue.async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
    }
}
