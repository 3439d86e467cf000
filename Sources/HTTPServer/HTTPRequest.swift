/// A completely received request that is within the server's limits.
package struct HTTPRequest: Sendable {
    package var method: String
    /// Percent-decoded, valid UTF-8 and free of NUL, as are the names and values of `query`.
    package var path: String
    /// The query parameters. If a name is repeated, the first value is used.
    package var query: [String: String]
    package var headers: HTTPHeaders
    package var body: [UInt8]
    /// The remote end of the connection, which may be a proxy: see `resolveClientAddress(trusting:)`.
    package var peer: IPAddress

    package init(
        method: String, path: String, query: [String: String] = [:], headers: [(name: String, value: String)] = [],
        body: [UInt8] = [], peer: IPAddress
    ) {
        self.method = method
        self.path = path
        self.query = query
        self.headers = HTTPHeaders(headers)
        self.body = body
        self.peer = peer
    }

    /// The value of the header whose lower-case name is `name`. Repeated headers are joined with ", ".
    package func header(_ name: String) -> String? {
        headers.valueBytes(forName: name).map { String(decoding: $0, as: UTF8.self) }
    }

    /// Returns the client's address, using `X-Forwarded-For` entries that the trusted `proxies` added.
    ///
    /// Each proxy appends its peer's address, so the header is read from right to left until an untrusted hop is
    /// reached. The client controls the remaining entries.
    package func resolveClientAddress(trusting proxies: [IPNetwork]) -> IPAddress {
        var client = peer
        let hops = header("x-forwarded-for")?.utf8.split(separator: UInt8(ascii: ",")) ?? []
        for hop in hops.reversed() {
            guard proxies.contains(where: { $0.contains(client) }) else { break }
            let text = String(decoding: hop.trimmingWhitespace, as: UTF8.self)
            // Some load balancers add the client's port.
            guard let address = IPAddress(text) ?? ListenAddress(text)?.host else { break }
            client = address
        }
        return client
    }
}
