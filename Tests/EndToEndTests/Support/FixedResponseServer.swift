import HTTPServer
import TestSupport

/// Returns the same response to every request, to simulate a proxy or an unrelated server at the configured URL.
final class FixedResponseServer {
    private struct Handler: HTTPHandler {
        let fixedResponse: HTTPResponse

        func maxBodySize(method: String, path: String) -> Int { 65_536 }
        func handle(_ request: HTTPRequest, response: PendingResponse) { response.send(fixedResponse) }
        func makeResponse(for rejection: HTTPRejection) -> HTTPResponse { fixedResponse }
    }

    private let server: HTTPServer

    init(status: Int, headers: [(name: String, value: String)] = []) throws {
        let fixedResponse = HTTPResponse(status: status, headers: headers, body: Array("<html></html>".utf8))
        server = try HTTPServer(
            address: ListenAddress(host: .loopbackV4, port: 0), handler: Handler(fixedResponse: fixedResponse),
            limits: HTTPLimits())
    }

    var url: String { "http://\(server.address)" }
}
