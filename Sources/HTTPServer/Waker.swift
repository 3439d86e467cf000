import CMicroHTTPD

/// Lets other threads wake the I/O thread. libmicrohttpd supports this only for threads that it creates.
///
/// A burst of responses costs one system call, or none while the I/O thread is awake.
final class Waker: @unchecked Sendable {
    private let lock = Lock()
    private let readEnd: Int32
    private let writeEnd: Int32
    private var isWaitingInPoll = false
    private var hasWork = false

    init?() {
        var ends: [Int32] = [-1, -1]
        guard shim_socket_pair(&ends) == 0 else { return nil }
        readEnd = ends[0]
        writeEnd = ends[1]
    }

    deinit {
        close(readEnd)
        close(writeEnd)
    }

    func wake() {
        let wasWaitingInPoll = lock.withLock {
            defer {
                isWaitingInPoll = false
                hasWork = true
            }
            return isWaitingInPoll
        }
        if wasWaitingInPoll { _ = write(writeEnd, "!", 1) }
    }

    /// Blocks until the daemon has work, `interest` is met, `wake` has been called since the last return, or the
    /// timeout expires. If `evenIfBusy` is true, only socket events count as work.
    func waitForEvents(
        on daemon: OpaquePointer, and interest: EventInterest?, timeout: Duration, evenIfBusy: Bool = false
    ) {
        let timeout = min(timeout, interest?.timeout ?? timeout)
        let milliseconds = Int32(min((timeout / .milliseconds(1)).rounded(.up), Double(Int32.max)))
        let maySleep = lock.withLock {
            isWaitingInPoll = !hasWork
            return isWaitingInPoll
        }
        if maySleep, evenIfBusy || !shim_is_busy(daemon),
            shim_wait(daemon, readEnd, interest?.descriptor ?? -1, interest?.waitsForWrite ?? false, milliseconds)
        {
            var signals: UInt64 = 0
            _ = read(readEnd, &signals, MemoryLayout<UInt64>.size)
        }
        lock.withLock {
            isWaitingInPoll = false
            hasWork = false
        }
    }
}
