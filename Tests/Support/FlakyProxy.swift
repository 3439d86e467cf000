import Foundation

/// A loopback proxy that drops or replaces responses to simulate network failures.
///
///     let proxy = try FlakyProxy(to: airmail.server.public.port)
///     proxy.setActions(.dropResponse, .dropResponse)  // for the next two requests; later ones pass
///
/// The proxy handles one request per connection, so that the client's HTTP library never retries automatically.
package final class FlakyProxy: Sendable {
    package enum ProxyAction: Sendable {
        case pass
        /// Forwards the request and discards the response.
        case dropResponse
        /// Closes the connection without forwarding the request.
        case dropRequest
        /// Responds with the given status, body and headers without forwarding the request.
        case respond(Int, String, headers: [String: String] = [:])
        /// Responds with the given raw bytes without forwarding the request.
        case raw(String)
    }

    package struct Request: Sendable {
        /// The method and target, such as `POST /v1/accounts`.
        package let line: String
        /// The headers, keyed by lowercase name.
        package let headers: [String: String]
    }

    private final class ProxyState: @unchecked Sendable {
        let lock = NSLock()
        var actions: [ProxyAction] = []
        var requests: [Request] = []

        func takeAction(for request: Request) -> ProxyAction {
            lock.withLock {
                requests.append(request)
                return actions.isEmpty ? .pass : actions.removeFirst()
            }
        }
    }

    package let port: Int
    private let listener: Int32
    private let state = ProxyState()

    package init(to targetPort: Int) throws {
        let listener = try RawConnection.makeSocket()
        guard RawConnection.withLoopbackAddress(port: 0, { bind(listener, $0, $1) }).result == 0,
            listen(listener, 128) == 0
        else { throw TestSupportError("The proxy cannot listen.") }
        self.listener = listener
        port = RawConnection.getLocalPort(of: listener)
        Thread.detachNewThread { [state] in
            defer { close(listener) }
            while case let client = accept(listener, nil, nil), client >= 0 || errno == EINTR {
                guard client >= 0 else { continue }
                Task(executorPreference: DedicatedThreadExecutor()) {
                    try await Self.forwardRequest(RawConnection(accepted: client), to: targetPort, state)
                }
            }
        }
    }

    deinit { shutdown(listener, Int32(SHUT_RDWR)) }

    package var url: String { "http://127.0.0.1:\(port)" }

    /// Sets the actions for the next requests and clears the recorded requests.
    package func setActions(_ actions: ProxyAction...) { setActions(actions) }

    package func setActions(_ actions: [ProxyAction]) {
        state.lock.withLock {
            state.actions = actions
            state.requests = []
        }
    }

    /// The requests received since the last call to `setActions`.
    package var requests: [Request] { state.lock.withLock { state.requests } }

    private static func forwardRequest(_ client: RawConnection, to targetPort: Int, _ state: ProxyState) async throws {
        defer { client.disconnect() }
        // Requests and responses have the same framing, so the response parser reads both.
        guard let request = try await client.readResponseOrEOF() else { return }
        let line = request.startLine.split(separator: " ").prefix(2).joined(separator: " ")
        let action = state.takeAction(for: Request(line: line, headers: request.headers))
        switch action {
        case .dropRequest: return
        case .respond(let status, let body, let headers):
            try await client.send(serializeMessage("HTTP/1.1 \(status) Proxy", headers, Array(body.utf8)))
        case .raw(let text): try await client.send(Array(text.utf8))
        case .pass, .dropResponse:
            let server = try await RawConnection(port: targetPort)
            try await server.send(serializeMessage(request.startLine, request.headers, request.body))
            let response = try await server.readResponse()
            if case .pass = action {
                try await client.send(serializeMessage(response.startLine, response.headers, response.body))
            }
        }
    }

    private static func serializeMessage(_ firstLine: String, _ headers: [String: String], _ body: [UInt8]) -> [UInt8] {
        let mergedHeaders = headers.filter { $0.key != "expect" }.merging([
            "connection": "close", "content-length": "\(body.count)",
        ]) { $1 }
        return ([firstLine] + mergedHeaders.map { "\($0): \($1)" } + ["", ""]).joined(separator: "\r\n").utf8 + body
    }
}
