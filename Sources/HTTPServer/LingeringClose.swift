import CMicroHTTPD
import Dispatch

/// Keeps a rejected connection open briefly, and discards the data that the client still sends.
///
/// Closing a socket with unread data resets the connection, so an uploading client would see a broken pipe instead of
/// the error response.
enum LingeringClose {
    private static let queue = DispatchQueue(label: "http.linger")
    private static let socketLimit = DispatchSemaphore(value: 256)
    private static let lingerTimeout = DispatchTimeInterval.seconds(5)

    /// Drains a duplicate of `socket`. The caller must still close `socket`.
    static func drainSocket(_ socket: Int32) {
        guard socketLimit.wait(timeout: .now()) == .success else { return }
        let duplicate = shim_duplicate(socket)
        guard duplicate >= 0 else {
            socketLimit.signal()
            return
        }
        shutdown(duplicate, Int32(SHUT_WR))
        queue.async {
            let source = DispatchSource.makeReadSource(fileDescriptor: duplicate, queue: queue)
            source.setEventHandler { if !discardInput(of: duplicate) { source.cancel() } }
            source.setCancelHandler {
                close(duplicate)
                socketLimit.signal()
            }
            queue.asyncAfter(deadline: .now() + lingerTimeout, execute: DispatchWorkItem { source.cancel() })
            source.activate()
        }
    }

    /// Reads and discards available input, and returns whether more input may follow.
    private static func discardInput(of socket: Int32) -> Bool {
        withUnsafeTemporaryAllocation(byteCount: 64 << 10, alignment: 1) { buffer in
            let count = recv(socket, buffer.baseAddress, buffer.count, 0)
            return count > 0 || (count < 0 && (shim_errno() == EAGAIN || shim_errno() == EINTR))
        }
    }
}
