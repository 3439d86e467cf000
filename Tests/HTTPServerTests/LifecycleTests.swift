import Foundation
import HTTPServer
import Testing

extension HTTPServerTests {
    struct Lifecycle {
        let testServer: EchoServer

        init() throws { testServer = try EchoServer() }

        @Test func portInUseThrowsSpecificError() throws {
            let address = testServer.server.address
            #expect(address.port != 0)
            #expect(throws: ListenError.inUse(address)) { try EchoServer(at: address.description) }
            #expect("\(ListenError.inUse(address))".contains("127.0.0.1:\(address.port)"))
        }

        @Test func stopDrainsInFlightRequests() throws {
            let idle = try testServer.connect()
            #expect(try idle.get("/").readResponse().status == 200)
            let uploadingClient = try testServer.connect().post(
                "/", headers: "Expect: 100-continue\r\nContent-Length: 2\r\n", body: "")
            #expect(try uploadingClient.readResponse().status == 100)
            let waiting = try testServer.connect().get("/hold")
            let pendingResponse = try testServer.waitForHeldResponse()

            Thread.detachNewThread { [testServer] in testServer.server.stop(timeout: .seconds(60)) }
            while try !idle.get("/").readResponse().headerLines.contains("Connection: close") {}

            pendingResponse.send(HTTPResponse(text: "done"))
            try uploadingClient.write("do")
            for (client, body) in [(waiting, "done"), (uploadingClient, "do")] {
                let response = try client.readResponse()
                #expect(response.body == body)
                #expect(response.headerLines.contains("Connection: close"))
                #expect(try client.waitForClose())
            }
        }

        @Test(.timeLimit(.minutes(1))) func stopDoesNotWaitForIdleConnections() throws {
            let idle = try testServer.connect()
            #expect(try idle.get("/").readResponse().status == 200)
            testServer.server.stop(timeout: .seconds(100))
            #expect(try idle.waitForClose())
        }

        @Test func stopReturns503ForUnresponsiveHandler() throws {
            let waiting = try testServer.connect().get("/hold")
            let pendingResponse = try testServer.waitForHeldResponse()
            testServer.server.stop(timeout: .milliseconds(20))
            #expect(try waiting.readResponse().status == 503)
            #expect(try waiting.waitForClose())
            pendingResponse.send(HTTPResponse(status: 200))
            testServer.server.stop(timeout: .zero)
        }

        @Test func stopIsSafeDuringConcurrentResponses() throws {
            for _ in 0..<10 {
                let testServer = try EchoServer()
                let clients = try (0..<20).map { _ in try testServer.connect().get("/hold") }
                for pendingResponse in try clients.map({ _ in try testServer.waitForHeldResponse() }) {
                    DispatchQueue.global().async { pendingResponse.send(HTTPResponse(status: 200)) }
                }
                testServer.server.stop(timeout: .zero)
                for client in clients { #expect([200, 503].contains(try client.readResponse().status)) }
            }
        }

        @Test func stopReleasesPortImmediately() throws {
            let client = try testServer.connect()
            #expect(try client.get("/").readResponse().status == 200)
            testServer.server.stop(timeout: .zero)
            let next = try EchoServer(at: testServer.server.address.description)
            #expect(try next.connect().get("/").readResponse().status == 200)
        }

        @Test func childProcessesInheritNoSocket() throws {
            let client = try testServer.connect()
            #expect(try client.get("/").readResponse().status == 200)
            let sockets = (0..<Int32(8192)).filter { getLocalPort(of: $0) == testServer.server.address.port }
            #expect(sockets.count >= 2)
            #expect(sockets.allSatisfy { fcntl($0, F_GETFD) & FD_CLOEXEC != 0 })
            #expect(try client.get("/").readResponse().status == 200)
        }

        private func getLocalPort(of descriptor: Int32) -> UInt16? {
            var address = sockaddr_in()
            var size = socklen_t(MemoryLayout<sockaddr_in>.size)
            let result = withUnsafeMutablePointer(to: &address) {
                $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { getsockname(descriptor, $0, &size) }
            }
            return result == 0 && address.sin_family == AF_INET ? address.sin_port.bigEndian : nil
        }
    }
}
