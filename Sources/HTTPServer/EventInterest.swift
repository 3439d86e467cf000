/// What an I/O thread waits for on behalf of its handler, in addition to its own sockets.
package struct EventInterest: Sendable {
    /// A descriptor that ends the wait when it is readable.
    let descriptor: Int32?
    /// Whether `descriptor` also ends the wait when it is writable.
    let waitsForWrite: Bool
    /// The maximum wait before the next call of `HTTPHandler.processEvents`.
    let timeout: Duration

    package init(descriptor: Int32?, waitsForWrite: Bool, timeout: Duration) {
        self.descriptor = descriptor
        self.waitsForWrite = waitsForWrite
        self.timeout = timeout
    }
}
