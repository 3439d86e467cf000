import Foundation

/// An HTTP request that follows no redirects, stores no cookies and caches no responses.
package struct OutboundRequest: Sendable {
    /// The default maximum response size in bytes. A larger response is a transport error.
    package static let maxResponseBytes = 32 << 20

    package var method: String
    package var url: URL
    package var headers: [String: String]
    package var body: [UInt8]?
    /// The timeout for the entire request and response.
    package var timeout: Duration
    package var maxResponseBytes = OutboundRequest.maxResponseBytes
    /// Whether to use a keep-alive connection. Enable it only for idempotent requests, because libcurl resends a
    /// request if a reused connection closes without a response.
    package var reusesConnections = false

    package init(
        _ method: String, _ url: URL, headers: [String: String] = [:], body: [UInt8]? = nil,
        timeout: Duration = .seconds(10)
    ) {
        self.method = method
        self.url = url
        self.headers = headers
        self.body = body
        self.timeout = timeout
    }

    /// Sends the request once. Returns the response for any status code, and throws `TransportError` if none is
    /// received.
    package func send() async throws -> OutboundResponse {
        try await withThrowingTaskGroup(of: OutboundResponse?.self) { group in
            group.addTask { try await performTransfer() }
            group.addTask {
                try await Task.sleep(for: timeout)
                return nil
            }
            defer { group.cancelAll() }
            guard case let response?? = try await group.next() else { throw TransportError.timedOut }
            return response
        }
    }

    var isLoopback: Bool {
        guard let host = url.host?.lowercased() else { return false }
        let octets = host.split(separator: ".").map { UInt8($0) }
        return ["localhost", "::1"].contains(host) || octets.count == 4 && octets[0] == 127 && !octets.contains(nil)
    }

    /// Runs the transfer on its own thread, so that a slow DNS lookup cannot block other requests.
    private func performTransfer() async throws -> OutboundResponse {
        let transfer = Transfer(self)
        let (responses, result) = AsyncThrowingStream.makeStream(of: OutboundResponse.self)
        Thread.detachNewThread { result.yield(with: Result { try transfer.perform() }) }
        for try await response in responses { return response }
        transfer.cancel()
        throw CancellationError()
    }
}

package struct OutboundResponse: Sendable {
    package let status: Int
    package let body: [UInt8]
    /// The response headers, keyed by lower-case name.
    let headers: [String: String]

    package var isSuccess: Bool { (200..<300).contains(status) }

    package func header(_ name: String) -> String? { headers[name.lowercased()] }
}
