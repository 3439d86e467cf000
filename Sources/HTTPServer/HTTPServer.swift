import CMicroHTTPD
import Foundation

/// An HTTP/1.1 server that listens on one address from `init` until `stop` is called or the server is deinitialized.
package final class HTTPServer: Sendable {
    /// The listening address, with port 0 resolved to the assigned port.
    package let address: ListenAddress
    private let daemons: [Daemon]
    private let eventLoopGroup = DispatchGroup()

    /// Starts `threadCount` I/O threads, which share `limits`. Each connection stays on the thread that accepted it.
    package init(
        address: ListenAddress, handler: any HTTPHandler, limits: HTTPLimits = HTTPLimits(), threadCount: Int = 1
    ) throws(ListenError) {
        let listener = try Listener(address)
        defer { close(listener.socket) }
        self.address = listener.address
        let limits = limits.clampToFileLimit()
        let usage = ResourceUsage(connections: limits.maxConnections)
        var daemons: [Daemon] = []
        for index in 0..<threadCount {
            var threadLimits = limits
            threadLimits.maxConnections = max(1, (limits.maxConnections + index) / threadCount)
            do {
                daemons.append(try Daemon(listener: listener, handler: handler, limits: threadLimits, usage: usage))
            } catch {
                for daemon in daemons { daemon.requestStop(timeout: .zero) }
                throw error
            }
            // The loop needs a dedicated thread. On a dispatch queue it would permanently occupy one of 255 workers.
            eventLoopGroup.enter()
            Thread.detachNewThread { [daemon = daemons[index], eventLoopGroup] in
                daemon.runEventLoop()
                eventLoopGroup.leave()
            }
        }
        self.daemons = daemons
    }

    deinit { for daemon in daemons { daemon.requestStop(timeout: .zero) } }

    /// Stops accepting connections, completes in-flight requests with `Connection: close`, and closes idle connections.
    ///
    /// Requests still pending at the timeout get the handler's `.overloaded` response. This method blocks, so do not
    /// call it from the handler. Concurrent calls wait for the first one.
    package func stop(timeout: Duration) {
        for daemon in daemons { daemon.requestStop(timeout: timeout) }
        eventLoopGroup.wait()
    }
}
