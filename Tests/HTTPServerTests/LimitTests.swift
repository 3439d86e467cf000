import HTTPServer
import Testing

extension HTTPServerTests {
    struct Limits {
        @Test func bodyLimitIsInclusiveAndPerRoute() throws {
            let testServer = try EchoServer()
            #expect(
                try testServer.connect().post("/", body: makeFillerText(EchoServer.bodyLimit)).readResponse().status
                    == 200)
            #expect(
                try testServer.connect().post("/", body: makeFillerText(EchoServer.bodyLimit + 1)).readResponse().status
                    == 413)
            #expect(
                try testServer.connect().post("/large", body: makeFillerText(1 << 20)).readResponse().body.utf8.count
                    == 1 << 20)
        }

        @Test(arguments: ["", "Expect: 100-continue\r\n"])
        func oversizedContentLengthIsRejectedBeforeBody(expectation: String) throws {
            let testServer = try EchoServer()
            let client = try testServer.connect().post(
                "/", headers: expectation + "Content-Length: 9000000000\r\n", body: "")
            #expect(try client.readResponse().body == "body over 100000")
            #expect(try client.waitForClose())
        }

        @Test func oversizedChunkedBodyIsRejectedEarly() throws {
            let testServer = try EchoServer()
            let client = try testServer.connect().post(
                "/", headers: chunkedHeader, body: encodeChunk(makeFillerText(EchoServer.bodyLimit)) + encodeChunk("x"))
            #expect(try client.readResponse().status == 413)
            #expect(testServer.requests.isEmpty)
        }

        @Test func clientReceivesErrorAfterSendingOversizedRequest() throws {
            let testServer = try EchoServer()
            let oversizedText = makeFillerText(16 << 20)
            #expect(try testServer.connect().post("/", body: oversizedText).readResponse().status == 413)
            #expect(
                try testServer.connect().post("/", headers: chunkedHeader, body: encodeChunk(oversizedText))
                    .readResponse().status == 413)
            #expect(
                try testServer.connect().get("/", headers: "X-A: \(oversizedText)\r\n").readResponse().status == 431)
        }

        @Test func headerSizeLimitIsInclusive() throws {
            let testServer = try EchoServer()
            let maxValueLength = 16384 - "GET / HTTP/1.1\r\nHost: test\r\nX-A: \r\n\r\n".utf8.count
            #expect(
                try testServer.connect().get("/", headers: "X-A: \(makeFillerText(maxValueLength))\r\n").readResponse()
                    .status == 200)
            for size in [maxValueLength + 1, 20_000, 30_000] {
                let response = try testServer.connect().get("/", headers: "X-A: \(makeFillerText(size))\r\n")
                    .readResponse()
                #expect(response.body == "headers over 16384")
            }
        }

        @Test func requestsOverInFlightLimitReturn503() throws {
            let testServer = try EchoServer(HTTPLimits(maxRequestsInFlight: 1))
            let waiting = try testServer.connect().get("/hold")
            let pendingResponse = try testServer.waitForHeldResponse()
            #expect(try testServer.connect().get("/").readResponse().status == 503)
            pendingResponse.send(HTTPResponse(status: 204))
            #expect(try waiting.readResponse().status == 204)
            #expect(try testServer.connect().get("/").readResponse().status == 200)
        }

        @Test func bufferLimitAppliesOnlyToLargeBodies() throws {
            let testServer = try EchoServer(HTTPLimits(bufferedBodyBytes: 60_000))
            let waiting = try testServer.connect().post("/hold", body: makeFillerText(64_000))
            let pendingResponse = try testServer.waitForHeldResponse()
            #expect(try testServer.connect().post("/", body: makeFillerText(10_000)).readResponse().status == 503)
            #expect(try testServer.connect().post("/", body: makeFillerText(4_000)).readResponse().status == 200)
            pendingResponse.send(HTTPResponse(status: 204))
            #expect(try waiting.readResponse().status == 204)
            // A body that is rejected after a partial read also releases its buffered bytes.
            #expect(try testServer.connect().post("/", body: makeFillerText(90_000)).readResponse().status == 503)
            #expect(try testServer.connect().post("/", body: makeFillerText(64_000)).readResponse().status == 200)
        }

        @Test func stalledConnectionsDoNotBlockNewRequests() throws {
            let testServer = try EchoServer(HTTPLimits(requestTimeout: .seconds(120)))
            let stalled = try (0..<2000).map { _ in try testServer.connect().write("GET / HTTP/1.1\r\nHo") }
            #expect(try testServer.connect().get("/").readResponse().status == 200)
            #expect(try stalled[0].write("st: a\r\n\r\n").readResponse().status == 200)
        }
    }
}
