import Foundation
import HTTPServer
import Testing

extension HTTPServerTests {
    /// Tests the server's optimizations: response polling in each event loop iteration, memory reuse and multiple I/O
    /// threads.
    struct Reuse {
        /// A one-hour timeout, so that no timer fires and each response must wake the event loop itself.
        private let longTimeoutLimits = HTTPLimits(requestTimeout: .seconds(3600))

        /// Uses more clients than the server polls, so that the remaining connections are suspended.
        @Test(arguments: [1, 3], ["/later?soon=1", "/together?soon=1", "/together"])
        func concurrentClientsReceiveMatchingResponses(threadCount: Int, target: String) throws {
            let testServer = try EchoServer(longTimeoutLimits, threadCount: threadCount)
            let clients = try (0..<280).map { _ in try testServer.connect() }
            for iteration in 0..<5 {
                for (index, client) in clients.enumerated() { try client.post(target, body: "\(iteration) \(index)") }
                for (index, client) in clients.enumerated() {
                    #expect(try client.readResponse().body == "\(iteration) \(index)")
                }
            }
        }

        @Test func polledResponseIsDeliveredAfterDelay() throws {
            let testServer = try EchoServer(longTimeoutLimits)
            let client = try testServer.connect().get("/hold?soon=1")
            let pendingResponse = try testServer.waitForHeldResponse()
            for _ in 0..<5 { #expect(!client.pollSocketReadable()) }
            #expect(try testServer.connect().get("/").readResponse().status == 200)
            pendingResponse.send(HTTPResponse(text: "late"))
            #expect(try client.readResponse().body == "late")
        }

        @Test func stopReturns503ForPolledRequest() throws {
            let testServer = try EchoServer(longTimeoutLimits, threadCount: 2)
            let client = try testServer.connect().get("/hold?soon=1")
            let pendingResponse = try testServer.waitForHeldResponse()
            defer { withExtendedLifetime(pendingResponse) {} }
            testServer.server.stop(timeout: .zero)
            #expect(try client.readResponse().status == 503)
        }

        @Test func reusedResponseHasNoStaleData() throws {
            let testServer = try EchoServer(longTimeoutLimits)
            let headerSets: [[(name: String, value: String)]] = [
                [("X-Account", "adam"), ("X-Cookie", "a"), ("X-Cookie", "b")],
                [("X-Account", "betty"), ("X-Cookie", "b"), ("X-Cookie", "c")],
                [("X-Other", "1"), ("X-Cookie", ""), ("X-Cookie", "c")],
                [("X-Other", "1")], [], [("X-Account", "adam")],
            ]
            let client = try testServer.connect()
            for (index, headers) in headerSets.enumerated() {
                try client.get("/hold")
                try testServer.waitForHeldResponse().send(
                    HTTPResponse(status: 200 + index % 2, headers: headers, body: [UInt8(97 + index)]))
                let response = try client.readResponse()
                let expected = headers.filter { !$0.value.isEmpty }.map { "\($0.name): \($0.value)" }
                #expect(response.headerLines.filter { $0.hasPrefix("X-") }.sorted() == expected.sorted())
                #expect(response.status == 200 + index % 2)
                #expect(Array(response.body.utf8) == [UInt8(97 + index)])
            }
        }

        @Test func requestOnReusedConnectionHasNoStaleData() throws {
            let testServer = try EchoServer(longTimeoutLimits)
            let client = try testServer.connect()
            _ = try client.post("/first?a=1", headers: "Authorization: adam\r\nContent-Length: 4\r\n", body: "body")
                .readResponse()
            _ = try client.get("/second").readResponse()
            let first = testServer.requests[0]
            let second = testServer.requests[1]
            #expect([first.path, first.header("authorization"), first.query["a"]] == ["/first", "adam", "1"])
            #expect(first.body == Array("body".utf8))
            #expect([second.method, second.path, second.header("authorization")] == ["GET", "/second", nil])
            #expect(second.body.isEmpty && second.query.isEmpty)
        }

        @Test func inFlightLimitIsSharedAcrossThreads() throws {
            let testServer = try EchoServer(
                HTTPLimits(requestTimeout: .seconds(3600), maxConnections: 8, maxRequestsInFlight: 4), threadCount: 4)
            // Each thread accepts at most two connections, so these four span several threads.
            let held = try (0..<4).map { _ in
                (try testServer.connect().get("/hold"), try testServer.waitForHeldResponse())
            }
            defer { withExtendedLifetime(held) {} }
            #expect(try testServer.connect().get("/").readResponse().status == 503)
        }
    }
}
