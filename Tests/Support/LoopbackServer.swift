import HTTPServer

/// A mock HTTP server for an external service, on an ephemeral loopback port.
package final class LoopbackServer: Sendable {
    package typealias Responder = @Sendable (HTTPRequest) async throws -> HTTPResponse

    private actor Handler: HTTPHandler {
        var requests: [HTTPRequest] = []
        var responder: Responder = { _ in HTTPResponse(status: 404) }

        func setResponder(_ newResponder: @escaping Responder) { self.responder = newResponder }

        nonisolated func maxBodySize(method: String, path: String) -> Int { 1 << 20 }
        nonisolated func makeResponse(for rejection: HTTPRejection) -> HTTPResponse { HTTPResponse(status: 400) }

        nonisolated func handle(_ request: HTTPRequest, response: PendingResponse) {
            Task(executorPreference: DedicatedThreadExecutor()) {
                response.send(await self.recordRequestAndRespond(to: request))
            }
        }

        private func recordRequestAndRespond(to request: HTTPRequest) async -> HTTPResponse {
            requests.append(request)
            do {
                return try await responder(request)
            } catch {
                print("A loopback server failed: \(error)")
                return HTTPResponse(status: 500)
            }
        }
    }

    private let handler = Handler()
    private let server: HTTPServer

    package init() throws {
        guard let address = ListenAddress("127.0.0.1:0") else { throw TestSupportError("No loopback address.") }
        server = try HTTPServer(address: address, handler: handler)
    }

    package var url: String { "http://\(server.address)" }
    package var requests: [HTTPRequest] { get async { await handler.requests } }

    /// Sets the closure that handles subsequent requests.
    package func setResponder(_ newResponder: @escaping Responder) async { await handler.setResponder(newResponder) }

    /// Stops the server, so that subsequent connections are refused.
    package func stop() async throws { try await runBlocking { [server] in server.stop(timeout: .zero) } }
}

extension HTTPResponse {
    package init(status: Int = 200, json: JSON) {
        self.init(status: status, headers: [("Content-Type", "application/json")], body: Array(json.text.utf8))
    }
}
