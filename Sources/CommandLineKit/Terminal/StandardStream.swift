import Foundation

/// Standard input, output or error. I/O errors are thrown, whereas `print` ignores them and `FileHandle` traps.
struct StandardStream: Sendable {
    let descriptor: Int32

    var isTerminal: Bool { isatty(descriptor) == 1 }

    /// The terminal's width in columns, or nil if the stream is not a terminal.
    var columnCount: Int? {
        var size = winsize()
        return ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : nil
    }

    func writeString(_ string: String) throws(POSIXError) {
        var remaining = Array(string.utf8)[...]
        while !remaining.isEmpty {
            let written = remaining.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
            if written >= 0 { remaining = remaining.dropFirst(written) } else { try waitForRetry(awaiting: POLLOUT) }
        }
    }

    /// Reads one byte, or returns nil at EOF. Reads are unbuffered, so input for the next prompt is not consumed.
    func readByte() throws(POSIXError) -> UInt8? {
        var byte: UInt8 = 0
        while true {
            let count = read(descriptor, &byte, 1)
            if count >= 0 { return count == 1 ? byte : nil }
            try waitForRetry(awaiting: POLLIN)
        }
    }

    /// Polls for `event` if `errno` is EINTR or EAGAIN, and throws otherwise. EAGAIN occurs if the parent process left
    /// the descriptor non-blocking.
    private func waitForRetry(awaiting event: Int32) throws(POSIXError) {
        let code = POSIXErrorCode(rawValue: errno) ?? .EIO
        guard code == .EINTR || code == .EAGAIN else { throw POSIXError(code) }
        var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
        poll(&request, 1, -1)
    }
}
