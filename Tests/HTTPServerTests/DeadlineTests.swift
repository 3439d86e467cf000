import HTTPServer
import Testing

extension HTTPServerTests {
    struct Deadlines {
        private let shortTimeoutLimits = HTTPLimits(requestTimeout: .milliseconds(500))

        @Test(arguments: [
            "GET /", "GET / HTTP/1.1\r\nX-A: ", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n",
        ])
        func slowRequestTimesOut(requestPrefix: String) throws {
            let testServer = try EchoServer(shortTimeoutLimits)
            #expect(try testServer.connect().write(requestPrefix).closesDuringSlowWrite(of: makeFillerText(1000)))
            #expect(testServer.requests.isEmpty)
        }

        #if os(Linux)
            @Test func slowRequestLineOnReusedConnectionTimesOut() throws {
                let testServer = try EchoServer(shortTimeoutLimits)
                let client = try testServer.connect(getting: "/")
                #expect(try client.readResponse().status == 200)
                #expect(try client.closesDuringSlowWrite(of: "GET /" + makeFillerText(1000)))
            }
        #endif

        @Test func readTimeoutExcludesIdleAndHandlerTime() throws {
            let testServer = try EchoServer(shortTimeoutLimits)
            let paused = try testServer.connect(getting: "/")
            #expect(try paused.readResponse().status == 200)
            let waiting = try testServer.connect(getting: "/hold")
            let pendingResponse = try testServer.waitForHeldResponse()

            // Waits for a new, silent connection to time out. By then, the read timeout has also elapsed for `paused`
            // and `waiting`.
            #expect(try testServer.connect().waitForClose())

            pendingResponse.send(HTTPResponse(status: 204))
            #expect(try waiting.readResponse().status == 204)
            #expect(try paused.get("/").readResponse().status == 200)
        }

        @Test func idleConnectionClosesAfterTimeout() throws {
            let testServer = try EchoServer(HTTPLimits(idleTimeout: .milliseconds(100)))
            let client = try testServer.connect(getting: "/")
            #expect(try client.readResponse().status == 200)
            #expect(try client.waitForClose())
        }

        @Test func idleConnectionIsEvictedAtConnectionLimit() throws {
            let testServer = try EchoServer(HTTPLimits(requestTimeout: .milliseconds(500), maxConnections: 1))
            let idle = try testServer.connect(getting: "/")
            #expect(try idle.readResponse().status == 200)
            #expect(try testServer.connect(getting: "/").readResponse().status == 200)
            #expect(try idle.waitForClose())
        }
    }
}
