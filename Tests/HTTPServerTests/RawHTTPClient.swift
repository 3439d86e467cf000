import Foundation
import Testing

@testable import HTTPServer

/// A socket client that sends bytes verbatim, including malformed requests that an HTTP library would reject.
final class RawHTTPClient {
    struct Response {
        var status: Int
        var headerLines: [String]
        var body: String
    }

    private let descriptor: Int32
    private var readBuffer: [UInt8] = []

    init(to address: ListenAddress) throws {
        #if os(Linux)
            let stream = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        #else
            let stream = SOCK_STREAM
        #endif
        let descriptor = socket(address.host.isV6 ? AF_INET6 : AF_INET, stream, 0)
        self.descriptor = descriptor
        var socketTimeout = timeval(tv_sec: 120, tv_usec: 0)
        for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
            setsockopt(descriptor, SOL_SOCKET, option, &socketTimeout, socklen_t(MemoryLayout<timeval>.size))
        }
        guard address.withSocketAddress({ connect(descriptor, $0, $1) }) == 0 else { throw Self.lastError }
    }

    deinit { close(descriptor) }

    private static var lastError: POSIXError { POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }

    @discardableResult
    func write(_ text: String) throws -> RawHTTPClient {
        var remaining = Array(text.utf8)[...]
        while !remaining.isEmpty {
            let count = remaining.withUnsafeBytes { send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
            guard count >= 0 || errno == EINTR else { throw Self.lastError }
            remaining = remaining.dropFirst(max(count, 0))
        }
        return self
    }

    @discardableResult
    func get(_ target: String, headers: String = "") throws -> RawHTTPClient {
        try write("GET \(target) HTTP/1.1\r\nHost: test\r\n\(headers)\r\n")
    }

    @discardableResult
    func post(_ target: String, headers: String? = nil, body: String) throws -> RawHTTPClient {
        let headers = headers ?? "Content-Length: \(body.utf8.count)\r\n"
        return try write("POST \(target) HTTP/1.1\r\nHost: test\r\n\(headers)\r\n\(body)")
    }

    func readResponse() throws -> Response {
        var lines: [String] = []
        while case let line = try readHeaderLine(), !line.isEmpty { lines.append(line) }
        let status = try #require(lines.first.flatMap { Int($0.dropFirst(9).prefix(3)) })
        let length = lines.first { $0.hasPrefix("Content-Length: ") }.flatMap { Int($0.dropFirst(16)) } ?? 0
        while readBuffer.count < length { try #require(try fillBuffer(), "closed in the middle of a body") }
        return Response(status: status, headerLines: Array(lines.dropFirst()), body: consumeBytes(length))
    }

    /// Blocks until the socket is readable, and returns whether the server closed it without sending more data.
    func waitForClose() throws -> Bool { try readBuffer.isEmpty && !fillBuffer() }

    /// Sends one character of `text` every 20 ms until the socket is readable. Returns whether the server closed the
    /// connection before the last character.
    func closesDuringSlowWrite(of text: String) throws -> Bool {
        for character in text {
            if pollSocketReadable() { return try waitForClose() }
            _ = try? write(String(character))
        }
        return false
    }

    /// Returns whether the server sends data or closes the connection within 20 ms.
    func pollSocketReadable() -> Bool {
        var readable = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        return poll(&readable, 1, 20) > 0
    }

    private func readHeaderLine() throws -> String {
        while true {
            if let end = readBuffer.firstIndex(of: 0x0A) {
                return consumeBytes(end + 1).trimmingCharacters(in: .newlines)
            }
            try #require(try fillBuffer(), "closed with no response")
        }
    }

    private func consumeBytes(_ byteCount: Int) -> String {
        defer { readBuffer.removeFirst(byteCount) }
        return String(decoding: readBuffer.prefix(byteCount), as: UTF8.self)
    }

    private func fillBuffer() throws -> Bool {
        var buffer = [UInt8](repeating: 0, count: 64 << 10)
        let count = recv(descriptor, &buffer, buffer.count, 0)
        if count < 0, errno == EINTR { return true }
        guard count >= 0 || errno == ECONNRESET else { throw Self.lastError }
        readBuffer += buffer.prefix(max(count, 0))
        return count > 0
    }
}
