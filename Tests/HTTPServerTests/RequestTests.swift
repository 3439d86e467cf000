import CMicroHTTPD
import HTTPServer
import Testing

/// Since version 1.0, libmicrohttpd handles some malformed headers itself, before the handler can build an error
/// response.
private let libraryValidatesHeaders = !String(cString: MHD_get_version()).hasPrefix("0.")

extension HTTPServerTests {
    struct Requests {
        let testServer: EchoServer

        init() throws { testServer = try EchoServer() }

        @Test func handlerReceivesDecodedRequest() throws {
            let headers = "X-Tag: one \r\nx-TAG:\ttwo\r\nX-Empty:\r\nContent-Length: 2\r\n"
            _ = try testServer.connect().post("/caf%C3%A9+?a=1+%2B&flag&a=2&z=%2500", headers: headers, body: "hi")
                .readResponse()
            let request = try #require(testServer.requests.first)
            #expect(request.method == "POST")
            #expect(request.path == "/café+")
            #expect(request.query == ["a": "1 +", "flag": "", "z": "%00"])
            #expect(request.header("x-tag") == "one, two")
            #expect(request.header("x-empty") == "")
            #expect(request.header("x-absent") == nil)
            #expect(request.body == Array("hi".utf8))
            #expect(request.peer == IPAddress("127.0.0.1"))
        }

        @Test(arguments: [
            "GET / HTTP/1.0\r\n\r\n", "GET / HTTP/1.1\nHost: a\n\n", "\r\nGET /? HTTP/1.1\r\nHost:a\r\n\r\n",
        ])
        func uncommonRequestSyntaxIsAccepted(request: String) throws {
            #expect(try testServer.connect().write(request).readResponse().status == 200)
        }

        @Test func headersSentByteByByteAreAccepted() throws {
            let client = try testServer.connect()
            #expect(try !client.closesDuringSlowWrite(of: "GET / HTTP/1.1\r\nHost: a\r\nA: b\r\n\r\n"))
            #expect(try client.readResponse().status == 200)
        }

        @Test func chunksAreConcatenatedAndTrailersIgnored() throws {
            let body = encodeChunk("one ") + encodeChunk("two") + "0\r\nX-Late: yes\r\n\r\n"
            #expect(
                try testServer.connect().post("/", headers: chunkedHeader, body: body).readResponse().body == "one two")
            #expect(testServer.requests.map { $0.header("x-late") } == [nil])
        }

        @Test func expectContinueReturns100() throws {
            let client = try testServer.connect().post(
                "/", headers: "Expect: 100-continue\r\nContent-Length: 2\r\n", body: "")
            #expect(try client.readResponse().status == 100)
            #expect(try client.write("hi").readResponse().body == "hi")
        }

        @Test func pipelinedResponsesPreserveOrder() throws {
            let client = try testServer.connect()
            try client.write(
                (10..<40).map {
                    "POST /\($0 % 3 == 0 ? "" : "later") HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n\($0)"
                }
                .joined())
            for number in 10..<40 { #expect(try client.readResponse().body == "\(number)") }
        }

        @Test(arguments: [
            ("Content-Length: 5\r\nContent-Length: 6\r\n", "Content-Length"),
            ("Content-Length: 5\r\n" + chunkedHeader, "both"),
            (chunkedHeader + "Content-Length: 5\r\n", "both"),
            (chunkedHeader + chunkedHeader, "Transfer-Encoding"),
            ("Transfer-Encoding: gzip, chunked\r\n", "Transfer-Encoding"),
            ("Transfer-Encoding: identity\r\n", "Transfer-Encoding"),
            ("Content-Length : 5\r\n", "name"),
            ("X-A: b\rContent-Length: 5\r\n", "control"),
            ("X-A: b\u{1B}[2J\r\n", "control"),
            ("X-A: b\0c\r\n", "NUL"),
            ("X-A: b\0c\r\nX-B: d\r\n", "NUL"),
            ("X-A: b\0c\n\n", "NUL"),
            ("\0Content-Length: 5\r\n", "NUL"),
        ])
        func ambiguousHeadersAreRejectedAndCloseConnection(headers: String, expectedCause: String) throws {
            let client = try testServer.connect().post(
                "/", headers: headers, body: "0\r\n\r\nGET / HTTP/1.1\r\nHost: a\r\n\r\n")
            let response = try client.readResponse()
            if libraryValidatesHeaders {
                #expect([400, 501].contains(response.status))
            } else {
                #expect(response.status == 400)
                #expect(response.body.contains(expectedCause))
            }
            #expect(try client.waitForClose())
            #expect(testServer.requests.isEmpty)
        }

        @Test func foldedHeaderIsNotParsedAsContentLength() throws {
            let response = try testServer.connect().post("/", headers: "Content-: 2\r\n Length\r\n", body: "hi")
                .readResponse()
            #expect(response.status == (libraryValidatesHeaders ? 200 : 400))
            #expect(testServer.requests.allSatisfy { $0.body.isEmpty })
        }

        @Test(arguments: [":", ": b"])
        func emptyHeaderNameIsRejected(line: String) throws {
            let client = try testServer.connect().post(
                "/", headers: "X-A: b\r\n\(line)\r\nContent-Length: 2\r\n", body: "hi")
            #expect(try client.readResponse().status == 400)
            #expect(testServer.requests.isEmpty)
        }

        @Test(arguments: ["/a\0b", "/?a=\0b"])
        func rawNULInTargetIsRejected(target: String) throws {
            let client = try testServer.connect().get(target)
            #expect(try (libraryValidatesHeaders && client.waitForClose()) || client.readResponse().status == 400)
            #expect(testServer.requests.isEmpty)
        }

        @Test(arguments: ["-1", "+2", "two", "2, 2", "0x2", "", "18446744073709551615", "99999999999999999999999"])
        func invalidContentLengthIsRejected(contentLength: String) throws {
            let client = try testServer.connect().post("/", headers: "Content-Length: \(contentLength)\r\n", body: "hi")
            #expect([400, 413].contains(try client.readResponse().status))
            #expect(testServer.requests.isEmpty)
        }

        @Test(arguments: ["zz\r\nhi\r\n0\r\n\r\n", "-2\r\nhi\r\n0\r\n\r\n", "fffffffffffffffffff\r\nhi\r\n0\r\n\r\n"])
        func invalidChunkSizeIsRejected(body: String) throws {
            #expect(
                [400, 413].contains(
                    try testServer.connect().post("/", headers: chunkedHeader, body: body).readResponse().status))
            #expect(testServer.requests.isEmpty)
        }

        @Test(arguments: ["/a%00b", "/?a=%00", "/?%00=1", "/%FF", "/%C0%AF", "/?a=%E2%82", "/?%FF"])
        func targetWithNULOrInvalidUTF8IsRejected(target: String) throws {
            #expect(try testServer.connect().get(target).readResponse().status == 400)
            #expect(testServer.requests.isEmpty)
        }
    }
}
