import CMicroHTTPD

/// One server's timeouts and memory limits.
package struct HTTPLimits: Sendable {
    /// A body larger than this is read only after the handler has authorized the request's headers.
    package static let maxUnauthorizedBodyBytes = 128 << 10

    /// The maximum size of the request line and headers. Each connection has a buffer of twice this size. Headers that
    /// overflow the buffer get libmicrohttpd's own 431 or 414 response instead of the handler's.
    package var headerBytes: Int
    /// The maximum time to receive a complete request.
    package var requestTimeout: Duration
    /// The maximum time between requests, and for a client to read a response. The default exceeds the keep-alive
    /// timeout of common proxies, so that the proxy closes first and never sends on a closing connection.
    package var idleTimeout: Duration
    /// The maximum number of connections, capped at a third of the open file limit. Further clients wait in the
    /// kernel's backlog.
    package var maxConnections: Int
    /// The maximum number of requests that await the handler's response.
    package var maxRequestsInFlight: Int
    /// The maximum total size of buffered request bodies. The first 4 KiB of each body is not counted, so that large
    /// uploads cannot block ordinary requests.
    package var bufferedBodyBytes: Int

    package init(
        headerBytes: Int = 16 << 10, requestTimeout: Duration = .seconds(10), idleTimeout: Duration = .seconds(130),
        maxConnections: Int = 4096, maxRequestsInFlight: Int = 2048, bufferedBodyBytes: Int = 32 << 20
    ) {
        self.headerBytes = headerBytes
        self.requestTimeout = requestTimeout
        self.idleTimeout = idleTimeout
        self.maxConnections = maxConnections
        self.maxRequestsInFlight = maxRequestsInFlight
        self.bufferedBodyBytes = bufferedBodyBytes
    }

    /// Tries to raise the open file limit, and returns these limits with the connection count capped to fit it.
    package func clampToFileLimit() -> HTTPLimits {
        var limits = self
        // One saturated server must leave descriptors for a second server and for the database connections.
        limits.maxConnections = min(maxConnections, shim_raise_file_limit(max(maxConnections, 4096) * 3) / 3)
        return limits
    }
}
