import Foundation
import Testing

/// A loopback TCP connection for requests that an HTTP library would not send. Not safe for concurrent use.
///
/// A response that violates the `Contract` fails the test.
package final class RawConnection: @unchecked Sendable {
    private let descriptor: Int32
    private var received: [UInt8] = []
    /// The method and target of the most recent request.
    private var request: (method: String, target: String)?

    package init(port: Int) async throws {
        descriptor = try Self.makeSocket()
        var socketTimeout = timeval(tv_sec: Int(defaultTimeout.components.seconds), tv_usec: 0)
        for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
            setsockopt(descriptor, SOL_SOCKET, option, &socketTimeout, socklen_t(MemoryLayout<timeval>.size))
        }
        try await runBlocking { [descriptor] in
            guard Self.withLoopbackAddress(port: port, { connect(descriptor, $0, $1) }).result == 0 else {
                throw TestSupportError("Cannot connect to port \(port): \(String(cString: strerror(errno))).")
            }
        }
    }

    init(accepted descriptor: Int32) {
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    func disconnect() { shutdown(descriptor, Int32(SHUT_RDWR)) }

    /// Returns a currently unused port, for a program that cannot bind to port 0.
    package static func findFreePort() throws -> Int {
        let descriptor = try makeSocket()
        defer { close(descriptor) }
        guard withLoopbackAddress(port: 0, { bind(descriptor, $0, $1) }).result == 0 else {
            throw TestSupportError("No port is free.")
        }
        return getLocalPort(of: descriptor)
    }

    static func getLocalPort(of descriptor: Int32) -> Int {
        withLoopbackAddress(port: 0) { address, size in
            var size = size
            return getsockname(descriptor, address, &size)
        }.port
    }

    /// Sends `bytes`. Returns false if the server closed the connection first, as it may after rejecting the request.
    @discardableResult
    package func send(_ bytes: some Sequence<UInt8>) async throws -> Bool {
        let bytes = Array(bytes)
        let requestLineParts = bytes.prefix { $0 != UInt8(ascii: "\r") }.split(separator: UInt8(ascii: " "))
            .map { String(decoding: $0, as: UTF8.self) }
        if requestLineParts.count == 3, requestLineParts[2].hasPrefix("HTTP/") {
            request = (requestLineParts[0], requestLineParts[1])
        }
        return try await runBlocking { [descriptor] in
            var remaining = bytes[...]
            while !remaining.isEmpty {
                let count = remaining.withUnsafeBytes {
                    Foundation.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
                }
                guard count >= 0 || errno == EINTR else { return false }
                remaining = remaining.dropFirst(max(count, 0))
            }
            return true
        }
    }

    /// Reads the next response. Throws if the server closes the connection first.
    package func readResponse() async throws -> TestResponse {
        guard let response = try await readResponseOrEOF() else {
            throw TestSupportError("The server closed the connection without a response.")
        }
        return response
    }

    /// Reads the next response, or returns nil if the server has closed the connection.
    package func readResponseOrEOF() async throws -> TestResponse? {
        guard let response = try await receiveResponse() else { return nil }
        guard let (method, target) = request, response.status >= 200 else { return response }
        // libmicrohttpd rejects some malformed request headers itself, so Airmail does not produce those responses.
        if [400, 414, 431].contains(response.status), response.headers["x-airmail-server-timestamp"] == nil {
            return response
        }
        // Web console pages are not part of the API.
        if target.hasPrefix("/console") { return response }
        let violations = try Contract.current.get().findViolations(
            method: method, target: target, status: response.status, contentType: response.headers["content-type"],
            body: response.body)
        if !violations.isEmpty {
            let list = Set(violations).sorted().joined(separator: "; ")
            Issue.record("\(method) \(target.prefix(200)) gave a \(response.status) outside the OpenAPI file: \(list)")
        }
        return response
    }

    private func receiveResponse() async throws -> TestResponse? {
        try await runBlocking { [self] in
            var chunk = [UInt8](repeating: 0, count: 65_536)
            while true {
                if let response = TestResponse(consuming: &received) { return response }
                let count = recv(descriptor, &chunk, chunk.count, 0)
                if count == 0 || (count < 0 && errno == ECONNRESET) { return nil }
                guard count > 0 || errno == EINTR else {
                    throw TestSupportError("recv timed out or failed before a complete response arrived.")
                }
                received += chunk.prefix(max(count, 0))
            }
        }
    }

    static func makeSocket() throws -> Int32 {
        #if canImport(Glibc)
            let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        #else
            let descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        guard descriptor >= 0 else {
            throw TestSupportError("Cannot make a socket: \(String(cString: strerror(errno))).")
        }
        return descriptor
    }

    static func withLoopbackAddress(
        port: Int, _ body: (UnsafeMutablePointer<sockaddr>, socklen_t) -> Int32
    ) -> (result: Int32, port: Int) {
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(port).bigEndian
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        let result = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { body($0, socklen_t(MemoryLayout<sockaddr_in>.size)) }
        }
        return (result, Int(UInt16(bigEndian: address.sin_port)))
    }
}
