import HTTPServer
import Testing

extension HTTPServerTests {
    struct Responses {
        let testServer: EchoServer

        /// Uses a one-hour timeout, so that no timer fires and each response must wake the event loop itself.
        init() throws { testServer = try EchoServer(HTTPLimits(requestTimeout: .seconds(3600))) }

        @Test func crossThreadResponsesReachCorrectClients() throws {
            let clients = try (0..<50).map { _ in try testServer.connect() }
            for iteration in 0..<20 {
                for (index, client) in clients.enumerated() { try client.post("/later", body: "\(iteration) \(index)") }
                for (index, client) in clients.enumerated() {
                    #expect(try client.readResponse().body == "\(iteration) \(index)")
                }
            }
        }

        @Test func duplicateResponseIsIgnored() throws {
            let client = try testServer.connect().get("/hold")
            let first = try testServer.waitForHeldResponse()
            first.send(HTTPResponse(text: "first"))
            first.send(HTTPResponse(text: "again"))
            #expect(try client.readResponse().body == "first")

            try client.get("/hold")
            let second = try testServer.waitForHeldResponse()
            first.send(HTTPResponse(text: "stale"))
            second.send(HTTPResponse(text: "second"))
            #expect(try client.readResponse().body == "second")
        }

        @Test func droppedPendingResponseReturns500() throws {
            let client = try testServer.connect().get("/hold")
            _ = try testServer.waitForHeldResponse()
            #expect(try client.readResponse().status == 500)
        }

        @Test func responseToDisconnectedClientKeepsServerRunning() throws {
            try testServer.connect().get("/hold")
            try testServer.waitForHeldResponse().send(HTTPResponse(text: makeFillerText(4 << 20)))
            #expect(try testServer.connect().get("/").readResponse().status == 200)
        }

        @Test func responseHeadersAreSanitized() throws {
            let client = try testServer.connect().get("/hold")
            let headers = [("X-A", "a\r\nX-Evil: 1\0b"), ("X-B: 1\r\nX-Evil", "1"), ("X-C", "é")]
            try testServer.waitForHeldResponse().send(HTTPResponse(status: 204, headers: headers))
            let lines = try client.readResponse().headerLines.filter { $0.hasPrefix("X-") }
            #expect(lines.sorted() == ["X-A: a  X-Evil: 1 b", "X-C: é"])
        }

        @Test(arguments: [-1, 100, 1000])
        func invalidStatusReturns500(status: Int) throws {
            let client = try testServer.connect().get("/hold")
            try testServer.waitForHeldResponse().send(HTTPResponse(status: status))
            #expect(try client.readResponse().status == 500)
        }
    }
}
