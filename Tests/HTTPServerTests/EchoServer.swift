import Foundation
import HTTPServer
import Testing

/// A server on an ephemeral loopback port that echoes request bodies. The test itself responds to `/hold`.
final class EchoServer: Sendable {
    static let bodyLimit = 100_000

    private final class EchoHandler: HTTPHandler, @unchecked Sendable {
        let condition = NSCondition()
        var requests: [HTTPRequest] = []
        var heldResponses: [PendingResponse] = []
        var batchedResponses: [(PendingResponse, HTTPResponse)] = []

        func maxBodySize(method: String, path: String) -> Int { path == "/large" ? 8 << 20 : EchoServer.bodyLimit }

        func handle(_ request: HTTPRequest, response: PendingResponse) {
            if request.query["soon"] != nil { response.enablePolling() }
            condition.withLock {
                requests.append(request)
                if request.path == "/hold" { heldResponses.append(response) }
                condition.broadcast()
            }
            let echoResponse = HTTPResponse(status: 200, body: request.body)
            switch request.path {
            case "/hold": break
            case "/later": DispatchQueue.global().async { response.send(echoResponse) }
            case "/together": condition.withLock { batchedResponses.append((response, echoResponse)) }
            default: response.send(echoResponse)
            }
        }

        func processEvents(isIdle: Bool) -> EventInterest? {
            let waiting = condition.withLock {
                defer { batchedResponses = [] }
                return batchedResponses
            }
            for (pendingResponse, response) in waiting {
                DispatchQueue.global().async { pendingResponse.send(response) }
            }
            return nil
        }

        func makeResponse(for rejection: HTTPRejection) -> HTTPResponse {
            switch rejection {
            case .malformed(let cause): HTTPResponse(status: 400, text: cause)
            case .bodyTooLarge(let limit): HTTPResponse(status: 413, text: "body over \(limit)")
            case .headersTooLarge(let limit): HTTPResponse(status: 431, text: "headers over \(limit)")
            case .overloaded: HTTPResponse(status: 503, text: "overloaded")
            }
        }
    }

    private let handler = EchoHandler()
    let server: HTTPServer

    init(_ limits: HTTPLimits = HTTPLimits(), at address: String = "127.0.0.1:0", threadCount: Int = 1) throws {
        server = try HTTPServer(
            address: try #require(ListenAddress(address)), handler: handler, limits: limits, threadCount: threadCount)
    }

    /// Every request that reached the handler.
    var requests: [HTTPRequest] { handler.condition.withLock { handler.requests } }

    func connect() throws -> RawHTTPClient { try RawHTTPClient(to: server.address) }

    /// Connects, sends a GET for `path` and waits until the handler receives it. Retries, because on a loaded machine a
    /// short read timeout can expire between connecting and sending.
    func connect(getting path: String) throws -> RawHTTPClient {
        let initialRequestCount = requests.count
        for _ in 0..<100 {
            guard let client = try? connect().get(path) else { continue }
            while requests.count == initialRequestCount, !client.pollSocketReadable() {}
            if requests.count > initialRequestCount { return client }
        }
        throw POSIXError(.ECONNRESET)
    }

    /// Waits for the next request to `/hold`.
    func waitForHeldResponse() throws -> PendingResponse {
        try handler.condition.withLock {
            while handler.heldResponses.isEmpty { try #require(handler.condition.wait(until: Date() + 120)) }
            return handler.heldResponses.removeFirst()
        }
    }
}

extension HTTPResponse {
    init(status: Int = 200, text: String) { self.init(status: status, body: Array(text.utf8)) }
}

func makeFillerText(_ byteCount: Int) -> String { String(repeating: "x", count: byteCount) }

func encodeChunk(_ text: String) -> String { "\(String(text.utf8.count, radix: 16))\r\n\(text)\r\n" }

let chunkedHeader = "Transfer-Encoding: chunked\r\n"

/// The suite is serialized because its tests block on sockets and would otherwise exhaust the cooperative thread pool.
@Suite(.serialized) enum HTTPServerTests {}
