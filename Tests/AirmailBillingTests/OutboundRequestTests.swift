import Foundation
import HTTPServer
import OutboundHTTP
import TestSupport
import Testing

@Suite struct OutboundRequestTests {
    private final class UnresponsiveHandler: HTTPHandler, @unchecked Sendable {
        private var pendingResponses: [PendingResponse] = []

        func handle(_ request: HTTPRequest, response: PendingResponse) { pendingResponses.append(response) }
        func maxBodySize(method: String, path: String) -> Int { 0 }
        func makeResponse(for rejection: HTTPRejection) -> HTTPResponse { HTTPResponse(status: 503) }
    }

    @Test(arguments: [200, 302, 401]) func returnsAnyStatusWithoutRedirectOrRetry(status: Int) async throws {
        let server = try LoopbackServer()
        await server.setResponder { _ in
            let headers = [("Location", "/elsewhere"), ("WWW-Authenticate", "Basic realm=\"shop\"")]
            return HTTPResponse(status: status, headers: headers, body: Array("Hello".utf8))
        }
        let request = OutboundRequest("GET", try #require(URL(string: server.url)), timeout: .seconds(120))
        let response = try await request.send()
        #expect(response.status == status && response.body == Array("Hello".utf8))
        #expect(await server.requests.count == 1)
        try await server.stop()
    }

    @Test(arguments: [
        ("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nok\r\n0\r\nX-Trailer: 1\r\n\r\n", 200),
        ("HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 204 No Content\r\n\r\n", 204),
        ("HTTP/1.1 302 Found\r\nLocation: //[::1]:1/\r\nContent-Length: 0\r\n\r\n", 302),
        ("HTTP/1.1 200 OK\r\nServer: cut short\r\n", nil), ("HTTP/1.1 200 OK\r\n", nil),
        ("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nok", nil), ("SSH-2.0\r\n", nil), ("", nil),
    ]) func parsesUnusualResponsesAndRejectsMalformedOnes(response: String, status: Int?) async throws {
        let server = try FlakyProxy(to: 0)
        server.setActions(.raw(response))
        let url = try #require(URL(string: server.url))
        #expect(await (try? OutboundRequest("POST", url, timeout: .seconds(120)).send())?.status == status)
        #expect(server.requests.map(\.line) == ["POST /"])
    }

    @Test func headerValueWithCRLFIsRejected() async throws {
        let server = try FlakyProxy(to: 0)
        let request = OutboundRequest("GET", try #require(URL(string: server.url)), headers: ["A": "1\r\nB: 2"])
        await #expect(throws: TransportError.self) { try await request.send() }
        #expect(server.requests.isEmpty)
    }

    @Test func unresponsiveServerCausesTimeout() async throws {
        let server = try HTTPServer(address: try #require(ListenAddress("127.0.0.1:0")), handler: UnresponsiveHandler())
        defer { withExtendedLifetime(server) {} }
        let request = OutboundRequest(
            "GET", try #require(URL(string: "http://\(server.address)")), timeout: .milliseconds(100))
        await #expect(throws: TransportError.timedOut) {
            try await request.send(retrying: Backoff(maxAttempts: 2, initialDelay: .zero))
        }
    }

    @Test func oversizedResponseThrows() async throws {
        let server = try LoopbackServer()
        await server.setResponder { _ in
            HTTPResponse(status: 200, body: [UInt8](repeating: 0, count: 2 * OutboundRequest.maxResponseBytes))
        }
        let request = OutboundRequest("GET", try #require(URL(string: server.url)), timeout: .seconds(120))
        await #expect(throws: TransportError.responseTooLarge) { try await request.send().status }
        try await server.stop()
    }

    @Test func backoffDoublesHonorsRetryAfterAndStopsAtLimit() throws {
        let backoff = Backoff()
        let now = Date(timeIntervalSince1970: 1_800_000_000)
        let fourthDelay = try #require(backoff.computeDelay(afterAttempt: 4, retryAfter: "soon"))
        #expect(fourthDelay >= .seconds(3) && fourthDelay <= .seconds(4))
        #expect(backoff.computeDelay(afterAttempt: 5, retryAfter: nil) == nil)
        #expect(backoff.computeDelay(afterAttempt: 1, retryAfter: "7") == .seconds(7))
        #expect(backoff.computeDelay(afterAttempt: 1, retryAfter: "1800000009000", now: now) == .seconds(9))
        #expect(backoff.computeDelay(afterAttempt: 1, retryAfter: "\(UInt64.max)") == nil)
    }
}
